"""Soldiers of the far future, told apart by their armour."""

from art.livery import Livery
from art.people.person import SKINS, Outfit, add_fallen, add_person
from art.sculpt.paints import BLACK, CYAN_LIGHT, IRON, OLIVE, SILVER, STEEL, WHITE, Paint
from art.sculpt.pen import Pen

ARMOURS = "none", "cloth", "flak", "vacc-suit", "combat-armour", "battle-dress"
WEAPONS = "none", "pistol", "rifle", "shotgun", "laser", "heavy", "launcher", "plasma", "blade"

_HELD = {"none": "", "heavy": "machine-gun", "plasma": "blaster", "blade": "sword"}
_KHAKI = Paint((176, 156, 108), 0.1)
_HAIR = Paint((70, 48, 32), 0.3), Paint((34, 30, 30), 0.3), Paint((150, 104, 50), 0.3)
_ARMOUR_SIGNS = {
    "battle-dress": ("battle",),
    "combat-armour": ("combat",),
    "vacc-suit": ("vacc",),
    "flak": ("flak", "mesh", "ablat"),
    "cloth": ("cloth", "jack", "reflec"),
}
_WEAPON_SIGNS = {
    "pistol": ("pistol", "revolver"),
    "shotgun": ("shotgun",),
    "laser": ("laser",),
    "plasma": ("plasma", "fusion", "pgmp", "fgmp"),
    "launcher": ("launcher", "rocket", "missile", "mortar", "recoilless", "atgl", "-gl-"),
    "rifle": ("submachine",),
    "heavy": ("machine", "gatling", "cannon", "vrf", "-mg", "support"),
    "blade": ("blade", "sword", "cutlass", "dagger", "knife", "foil", "club", "axe"),
    "none": ("none", "fist", "hands", "unarmed"),
}


def armour_look(name: str) -> str:
    """The one of `ARMOURS` that suits a name or an id."""
    return _suited(name, _ARMOUR_SIGNS, "none")


def weapon_look(name: str) -> str:
    """The one of `WEAPONS` that suits a name or an id."""
    return name if name in WEAPONS else _suited(name or "none", _WEAPON_SIGNS, "rifle")


def _suited(name: str, signs: dict[str, tuple[str, ...]], otherwise: str) -> str:
    return next(
        (look for look, words in signs.items() if any(word in name.lower().replace(" ", "-") for word in words)),
        otherwise,
    )


def add_trooper(pen: Pen, livery: Livery, armour: str, weapon: str, pose: str = "standing", face: int = 0) -> None:
    """The `pose` may be "prone" or "fallen", when the body lies about the pen. `face` varies skin and hair."""
    armour = armour_look(armour)
    outfit = _outfit(livery, armour, face)._replace(weapon=_HELD.get(look := weapon_look(weapon), look))
    pen = pen.at(scale=1.14 if armour == "battle-dress" else 1)
    if pose == "fallen":
        add_fallen(pen, outfit)
        return
    prone = pose == "prone"
    pen = pen.at(0, 0.2 * prone)
    add_person(pen, outfit, prone)
    top = pen.up(0.4 if prone else 0.75)
    if armour == "battle-dress":
        for side in top.pair:
            side.block(0.46, 0, 0.36, 0.5, Paint(livery.colour, 0.7), 0.1)
            side.stripe(0.48, 0, 0.08, 0.4, Paint(livery.trim))
            side.disc(0.16, -0.42, 0.13, BLACK)
            side.on.dome(0.16, -0.42, 0.085, CYAN_LIGHT)
    elif armour == "vacc-suit":
        for side in top.pair:
            side.tube((0.03, -0.42), (0.32, -0.42), 0.11, SILVER)


def _outfit(livery: Livery, armour: str, face: int) -> Outfit:
    colour, skin = Paint(livery.colour, 0.35, 0.12), SKINS[face % 3]
    return {
        "none": Outfit(colour, _HAIR[face % 3], "hair", skin=skin),
        "cloth": Outfit(_KHAKI, colour, skin=skin, pack=_KHAKI.darker(0.3)),
        "flak": Outfit(OLIVE.darker(0.3), colour, skin=skin, pack=_KHAKI, pads=OLIVE.darker(0.5)),
        "vacc-suit": Outfit(WHITE.darker(0.08), WHITE, "bubble", skin=IRON, pack=colour, pads=colour),
        "combat-armour": Outfit(IRON, colour.lighter(0.15), "visor", skin=IRON, pack=STEEL, pads=colour),
        "battle-dress": Outfit(STEEL, SILVER, "visor", skin=IRON, pack=IRON, pads=colour),
    }[armour]
