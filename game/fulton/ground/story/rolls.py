"""Rolls and shots in words."""

from game.fulton.ground import words
from game.story import Line, Tone, counted, listed, percent
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Mode
from rules.fulton.ground.events import Purpose, Rolled
from rules.fulton.ground.solutions import Aim, Solution

PURPOSES = {
    Purpose.SPOTTING: "Spotting by {side}",
    Purpose.TO_HIT: "To hit {target}",
    Purpose.SUPPRESSION: "To suppress {target}",
    Purpose.MELEE: "To strike {target}",
    Purpose.DOGFIGHT: "{unit} dogfights {target}",
    Purpose.POINT_DEFENCE: "Point defence by {unit}",
    Purpose.INDIRECT_FIRE: "To land on target",
    Purpose.FLIGHT_TIME: "Further turns of flight",
    Purpose.CROSSING_FIRE: "{unit} moves under fire",
    Purpose.WOUND: "Damage to {target}",
    Purpose.STUN: "To beat the Endurance of {target}, and stun",
    Purpose.WOUND_SAVE: "Wound save for {unit}",
    Purpose.PENETRATION: "Penetration of {target}",
    Purpose.MAJORS: "Major Penetrations of {unit}",
    Purpose.TURNS_LOST: "Turns lost by {unit}",
    Purpose.ESCAPE: "{unit} tries to escape",
    Purpose.FORCED_LANDING: "{unit} tries to land",
    Purpose.MORALE: "Morale of {side}",
    Purpose.RALLY: "To rally {side}",
    Purpose.CONTROL: "Zero-G control for {unit}",
    Purpose.FIRST_AID: "First aid by {unit}",
    Purpose.PICK_LOCK: "Lock picking by {unit}",
    Purpose.DEMOLITION: "Demolition by {unit}",
    Purpose.HACK: "Hacking by {unit}",
    Purpose.REPAIR: "Repair by {unit}",
    Purpose.COMEDOWN: "Endurance lost by {unit}",
    Purpose.EFFECT: "Effect on {target}",
    Purpose.DEVIATION: "Distance of the deviation",
}
BANDS = "effective", "long", "extreme"
_MODES = {
    Mode.PRECISE: " with a Precise Shot",
    Mode.FACE: " with a Face Shot",
    Mode.WOUND: " to wound",
    Mode.SUPPRESS: " to suppress",
}


def heading(battle: Battle, purpose: Purpose, side: int, unit: str, target: str) -> str:
    names = {
        "side": battle.sides[side].name,
        "unit": words.unit_name(battle, unit),
        "target": words.unit_name(battle, target),
    }
    return PURPOSES[purpose].format(**names)


def tell_roll(battle: Battle, event: Rolled) -> list[Line]:
    roll = event.roll
    text = f"{heading(battle, event.purpose, event.side, event.unit, event.target)}: {roll.natural}"
    if roll.modifiers:
        text += f", {words.modifiers(roll.modifiers)} = {roll.total}".replace("= -", "= −")
    passed = roll.passed if roll.needs else None
    if roll.needs:
        text += f", needing {roll.needs}+"
    dice = tuple((face, passed) for face in roll.dice)
    return [Line(f"{text}.", event.side, Tone.DETAIL, dice, 4 if event.purpose is Purpose.WOUND_SAVE else 6)]


def evidence(aim: Aim) -> str:
    """The range, and what hides the target."""
    cover, parts = aim.cover, [f"{aim.metres:.1f} m, {BANDS[aim.band]} range"]
    if cover.by:
        parts.append(f"{percent(cover.share)} hidden by {cover.by}")
    if cover.obscured_by:
        parts.append(f"obscured by {cover.obscured_by}")
    return "; ".join(parts)


def tell_shot(battle: Battle, solution: Solution) -> list[Line]:
    unit = battle[solution.unit]
    targets = listed([words.unit_name(battle, aim.target) for aim in solution.aims])
    weapon = f"{unit.card.guns[solution.gun].name}, {counted(solution.rounds, 'round')}"
    return [
        Line(f"{unit.card.name} fires at {targets}{_MODES.get(solution.mode, '')} ({weapon}).", unit.side),
        *(
            Line(f"{words.unit_name(battle, aim.target)}: {evidence(aim)}.", unit.side, Tone.DETAIL)
            for aim in solution.aims
        ),
    ]
