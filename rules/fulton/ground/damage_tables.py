"""The damage tables for vehicles (3.13), robots (3.14) and spacecraft in ground combat (2.11 and 2.12)."""

from rules.fulton.ground.events import Severity
from rules.fulton.ground.units import Harm
from rules.fulton.ship_hits import CRITICALS, HITS
from rules.fulton.skills import Skill

COLUMNS = Severity.SURFACE, Severity.MINOR, Severity.MAJOR


def severity_for(total: int) -> Severity:
    return (Severity.NONE, *COLUMNS)[sum(total >= step for step in (1, 8, 14))]


_LOCOMOTION = Harm.LOCOMOTION_IMPEDED, Harm.LOCOMOTION_JAMMED, Harm.LOCOMOTION_DESTROYED
_CREW = Harm.EXPOSED_CREW, Harm.ONE_CREW, Harm.ALL_CREW
_WEAPON = Harm.MINOR_WEAPON_JAMMED, Harm.MAIN_WEAPON_JAMMED, Harm.MAIN_WEAPON_DESTROYED
_WORSE = Harm.MINOR_PENETRATION, Harm.MAJOR_PENETRATION, Harm.EXPLODE

VEHICLE = {
    2: (Harm.ENGINE_IMPEDED, Harm.ENGINE_JAMMED, Harm.ENGINE_DESTROYED),
    3: (Harm.MINOR_WEAPON_DESTROYED, Harm.MINOR_WEAPON_DESTROYED, Harm.ENGINE_DESTROYED),
    4: _CREW,
    5: _LOCOMOTION,
    6: (Harm.ANTENNA_DESTROYED, Harm.DEVICE_DAMAGED, Harm.ELECTRONICS_DESTROYED),
    7: _LOCOMOTION,
    8: _WEAPON,
    9: _WEAPON,
    10: _CREW,
    11: _WORSE,
    12: _WORSE,
}
ROBOT = {
    1: (Harm.LOSE_TURN, Harm.LOSE_TURNS, Harm.POWER_PLANT_DESTROYED),
    2: (Harm.SKILLS_1, Harm.SKILLS_2, Harm.BRAIN_DESTROYED),
    3: _LOCOMOTION,
    4: (Harm.ATTACKS_1, Harm.WEAPON_JAMMED, Harm.WEAPON_DESTROYED),
    5: (Harm.ELECTRONICS_IMPEDED, Harm.ELECTRONICS_JAMMED, Harm.SENSES_DESTROYED),
    6: _WORSE,
}

_PARTS = {
    "power-plant": (Harm.ENGINE_JAMMED, Harm.ENGINE_DESTROYED),
    "drive": (Harm.ENGINE_JAMMED, Harm.ENGINE_DESTROYED),
    "manoeuvre": (Harm.LOCOMOTION_IMPEDED, Harm.LOCOMOTION_DESTROYED),
    "computer": (Harm.COMPUTER_HIT, Harm.COMPUTER_DESTROYED),
    "jump": (Harm.JUMP_DRIVE_HIT,),
    "fuel": (Harm.FUEL_LOST,),
    "hull": (Harm.HULL_HOLED,),
    "cabin": (Harm.CABIN_HOLED,),
    "hold": (Harm.HOLD_HIT,),
    "turret": (Harm.WEAPON_JAMMED,),
    "weapons": (Harm.WEAPON_JAMMED,),
    "critical": (Harm.CRITICAL,),
    "crew": (Harm.CREW_BLASTED,),
    "explode": (Harm.EXPLODE,),
}
"""A hit on each part of a ship put as what it does to a vehicle, and then a critical hit if that differs."""


def _for_vehicles(table: dict[str, dict[int, str]], which: int) -> dict[int, tuple[Harm, Harm]]:
    """For a starship and for a small craft."""
    large, small = table["starship"], table["small-craft"]
    return {score: (_PARTS[large[score]][which], _PARTS[small[score]][which]) for score in large}


SHIP, SHIP_CRITICAL = _for_vehicles(HITS, 0), _for_vehicles(CRITICALS, -1)

REPAIRS = {
    Harm.ENGINE_IMPEDED: (Skill.MECHANICAL, 6),
    Harm.ENGINE_JAMMED: (Skill.MECHANICAL, 8),
    Harm.LOCOMOTION_IMPEDED: (Skill.MECHANICAL, 6),
    Harm.LOCOMOTION_JAMMED: (Skill.MECHANICAL, 8),
    Harm.MINOR_WEAPON_JAMMED: (Skill.MECHANICAL, 6),
    Harm.MAIN_WEAPON_JAMMED: (Skill.MECHANICAL, 8),
    Harm.WEAPON_JAMMED: (Skill.MECHANICAL, 8),
    Harm.DEVICE_DAMAGED: (Skill.ELECTRONICS, 8),
    Harm.ELECTRONICS_DESTROYED: (Skill.ELECTRONICS, 10),
    Harm.COMPUTER_HIT: (Skill.ELECTRONICS, 8),
}
