"""The record sheet of a character, a robot or a vehicle."""

from collections import Counter
from collections.abc import Iterable

from art import theme
from art.fonts import Colour
from game.fulton.ground import words
from game.fulton.ground.window.names import condition, label
from game.window.marking.parts import Parts
from rules.fulton.ground.armoury import ROBOTS, VEHICLES
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.movement import allowance
from rules.fulton.ground.units import LIMB, Fate, Pace, Unit
from rules.fulton.ground.zero_g import weightless

_LINE = 15
_PACES = {Pace.STAND: "Stood", Pace.EVADE: "Evaded", Pace.WALK: "Walked", Pace.RUN: "Ran", Pace.DRIVE: "Moved"}


def conditions(battle: Battle, unit: Unit) -> list[str]:
    if unit.fate is not Fate.ACTIVE:
        return [condition(unit)]
    held = {
        "Unspotted": not unit.spotted,
        f"Aboard {words.unit_name(battle, unit.aboard)}": unit.aboard,
        f"{_PACES[unit.pace]}{f' {unit.moved:.0f} m' * bool(unit.moved)}": unit.pace is not Pace.STAND,
        "Flying": unit.flying,
        "Exhausted": not unit.able,
        "Suppressed": unit.suppressed,
        "Stunned": unit.idle or unit.lost_turns,
        "Flailing" if unit.flailing else "Zero-G": weightless(battle, unit),
        "Very encumbered" if unit.very_encumbered else "Encumbered": unit.encumbered or unit.very_encumbered,
        f"Carrying {words.unit_name(battle, unit.carrying)}": unit.carrying,
        "Point defence": unit.guard,
        "Giving first aid": unit.patient,
    }
    return [name for name, on in held.items() if on]


def _tally(names: Iterable[str]) -> str:
    return ", ".join(f"{name}{f' ×{count}' * (count > 1)}" for name, count in Counter(names).items())


def draw_sheet(parts: Parts, battle: Battle, unit: Unit) -> None:
    ui, room, card = parts.ui, parts.room, unit.card
    head = ui.take(room, 20)
    model = (VEHICLES | ROBOTS).get(card.model, card).name
    head.w -= ui.text(
        "Leader" if card.leader else model * (model != card.name), head, 11, theme.MUTED, align="midright"
    ).w
    ui.text(card.name, head, 15, bold=True)
    state = conditions(battle, unit)
    parts.paragraph(" · ".join(state) or condition(unit), 11, theme.ACCENT if state else theme.MUTED)
    ui.skip(room, ui.px(3))
    if card.chassis:
        aboard = sum(other.aboard == unit.id for other in battle.units.values())
        figures = [("Speed", f"{allowance(unit, Pace.DRIVE):g} m"), ("Seats", f"{aboard}/{card.chassis.seats}")]
    else:
        figures = [("STR", str(unit.strength)), ("DEX", str(unit.dexterity))]
    if unit.person:
        figures += [("END", str(unit.endurance)), ("INT", str(card.intelligence)), ("XP", str(unit.experience))]
    parts.figures([*figures, ("Armour", str(card.armour.value))])
    for n in range(len(card.guns)):
        _draw_gun(parts, unit, n)
    for text, colour in _notes(battle, unit):
        if room.h >= ui.height_of(text, room.w, 11):
            parts.paragraph(text, 11, colour)
            ui.skip(room, ui.px(3))


def _draw_gun(parts: Parts, unit: Unit, n: int) -> None:
    ui, gun = parts.ui, unit.card.guns[n]
    if parts.room.h < ui.px(2 * _LINE):
        return
    strip, colour = ui.take(parts.room, _LINE), theme.BAD if unit.broken(n) or not unit.loaded[n] else theme.TEXT
    left = (
        "out of action"
        if unit.broken(n)
        else f"{unit.loaded[n]}/{gun.magazine}{f' +{unit.spare[n]}' * bool(unit.spare[n])}"
    )
    parts.explain(strip.copy(), gun.name, "Its rounds, and then its spare magazines. Below are its three ranges.")
    strip.w -= ui.text(left, strip, 11, colour, align="midright").w + ui.px(6)
    ui.text(gun.name, strip, 12, colour, bold=True)
    ranges = "/".join(f"{band.metres:g}" for band in gun.bands)
    piercing = "/".join(str(band.penetration) for band in gun.bands)
    parts.line(f"{ranges} m · penetration {piercing}", ui.take(parts.room, _LINE - 1, 3), 10, theme.MUTED)


def _notes(battle: Battle, unit: Unit) -> list[tuple[str, Colour]]:
    card = unit.card
    crew = [other.card.name for other in battle.units.values() if other.aboard == unit.id and other.able]
    doses = [f"{label(dose.drug)} {'working' if dose.working else 'taken'}" for dose in unit.doses]
    blade = card.blade.name if card.blade and not unit.broken(LIMB) else ""
    notes = [
        ("", _tally(map(words.wound_name, unit.wounds)), theme.BAD),
        ("", _tally(label(fault.harm) for fault in unit.faults), theme.BAD),
        ("", ", ".join(doses), theme.LOCK),
        ("Aboard: ", ", ".join(crew), theme.TEXT),
        ("Melee: ", blade, theme.TEXT),
        ("Wears: ", card.armour.name * (unit.person and card.armour.id != "none"), theme.TEXT),
        ("Skills: ", ", ".join(f"{label(skill)} {level}" for skill, level in card.skills), theme.TEXT),
        ("Gear: ", _tally(map(words.spoken, unit.gear)), theme.MUTED),
    ]
    return [(f"{heading}{text}", colour) for heading, text, colour in notes if text]
