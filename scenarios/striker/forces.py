"""The force file. Equipment that is given for the force, a platoon or a team holds for all within it."""

import re
from pathlib import Path

from msgspec.structs import replace

from rules.striker.forces import MOST_PLATOONS, PLATOON_SQUADS, SQUAD_TEAMS, Equipment, Force, Platoon, organise
from rules.striker.legality import Breach, Flaw, breaches
from rules.traveller.armour import ARMOURS
from rules.traveller.weapons import WEAPONS, Family, Weapon
from scenarios.colours import read_colour
from scenarios.document import Section, open_document, slug
from scenarios.files import FileProblem
from scenarios.library import locate

_KIT_KEYS = ("weapon", "armour", "grenade", "smoke", "grav")
_GRENADES = Family.HAND_GRENADE, Family.RIFLE_GRENADE
_RACKS = {
    "weapon": [id for id, w in WEAPONS.items() if w.family not in _GRENADES and w.crew == 1 and not w.disposable],
    "support": [id for id, w in WEAPONS.items() if w.family not in _GRENADES],
    "grenade": [id for id, w in WEAPONS.items() if w.family in _GRENADES and not w.cloud],
    "smoke": [id for id, w in WEAPONS.items() if w.cloud],
}
_FLAWS = {
    Flaw.TOO_ADVANCED: "{item} is of tech level {level}; raise tech-level, or choose another",
    Flaw.NEEDS_BATTLE_DRESS: "{item} can be used only in battle dress",
    Flaw.NEEDS_RIFLE: "{item} needs a rifle to launch it",
}


def load_force(name: str | Path, beside: Path | None = None) -> Force:
    """Raises FileProblem for a force that is illegal, as for one that is unreadable."""
    path = locate(name, "forces", beside=beside)
    force = read_force(open_document(path))
    if found := problems(force):
        raise FileProblem(path, f"this force is not legal: {'; '.join(found)}")
    return force


def problems(force: Force) -> list[str]:
    """Each once, with the first team that has it."""
    firsts: dict[Breach, str] = {}
    for card in force.cards:
        for breach in breaches(card.kit, force.tech_level):
            firsts.setdefault(breach, card.code)
    return [f"team {code}: {_FLAWS[one.flaw].format(item=one.item, level=one.level)}" for one, code in firsts.items()]


def read_force(document: Section) -> Force:
    document.expect("force")
    if slug(document.text("system", "striker")) != "striker":
        document.fail('this is not a force for Striker II, which has system = "striker", a tech-level and platoons')
    document.allow("format", "system", "name", "colour", "tech-level", "headquarters", "platoons", *_KIT_KEYS)
    tech_level, kit = document.whole("tech-level", between=(1, 16)), _read_kit(document, None)
    platoons = [_read_platoon(section, kit) for section in document.sections("platoons", "platoon", MOST_PLATOONS)]
    if not platoons:
        document.fail("it has no platoons; add a [[platoons]] section for each")
    if "headquarters" in document:
        if len(platoons) == 1:
            document.fail("a single platoon has no company headquarters; remove this", "headquarters")
        kit = _read_team(document.section("headquarters"), kit)
    return Force(document.title(), tech_level, organise(tech_level, platoons, kit), read_colour(document))


def _read_platoon(section: Section, usual: Equipment) -> Platoon:
    section.allow("squads", "support", "teams", *_KIT_KEYS)
    armed = _read_kit(section, usual)
    kit, letters = replace(armed, support=None), "abcd"[: section.whole("squads", PLATOON_SQUADS, (1, PLATOON_SQUADS))]
    squads = [[f"{letter}{n}" for n in range(1, SQUAD_TEAMS + 1)] for letter in letters]
    kits = {"hq": kit} | {code: armed if code == squad[-1] else kit for squad in squads for code in squad}
    if "teams" in section:
        teams = section.section("teams")
        teams.allow(*kits)
        kits |= {code: _read_team(teams.section(code), kits[code]) for code in kits if code in teams}
    return Platoon(kits["hq"], [[kits[code] for code in squad] for squad in squads])


def _read_team(section: Section, usual: Equipment) -> Equipment:
    section.allow("support", *_KIT_KEYS)
    return _read_kit(section, usual)


def _read_kit(section: Section, usual: Equipment | None) -> Equipment:
    def option(key: str, options: list[str]) -> str:
        """A name may be typed as the log prints it, with its ammunition in brackets."""
        return section.as_option(re.sub(r"[()]", " ", section.text(key)), key, options)

    def extra(key: str, given: Weapon | None) -> Weapon | None:
        return WEAPONS.get(option(key, [*_RACKS[key], "none"])) if key in section else given

    weapon = usual.weapon if usual and "weapon" not in section else WEAPONS[option("weapon", _RACKS["weapon"])]
    kit = usual or Equipment(weapon, ARMOURS["none"])
    armour = ARMOURS[option("armour", list(ARMOURS))] if "armour" in section else kit.armour
    extras = extra("support", kit.support), extra("grenade", kit.grenade), extra("smoke", kit.smoke)
    return Equipment(weapon, armour, *extras, section.flag("grav", kit.grav))
