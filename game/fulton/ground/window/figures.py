"""How each unit looks."""

from zlib import crc32

from msgspec.structs import replace

from art.camera import Camera
from art.fulton.ground import Character, Machine, machine_look, shown_radius
from art.livery import LIVERIES
from geometry.body import Body
from rules.fulton.ground.battle import Battle, Phase
from rules.fulton.ground.units import Fate, Pace, Unit

_FACES, _WORST_FAULTS = 12, 5
FLYING = 0.45
"""How high a flyer is drawn, of the most that the art allows."""


def figure(unit: Unit) -> Character | Machine:
    card, livery, out = unit.card, LIVERIES[unit.side], unit.fate is not Fate.ACTIVE
    if not unit.person:
        plain = card.chassis.hull.value if card.chassis else "robot" if card.guns else "work-robot"
        return Machine(machine_look(card.model, plain), livery, bool(unit.faults), out)
    pose = "down" if out or not unit.able else "prone" if unit.pace is Pace.EVADE else "standing"
    weapon = card.guns[0].id if card.guns else "blade"
    return Character(livery, card.armour.id, weapon, pose, bool(unit.wounds), crc32(card.name.encode()) % _FACES)


def altitude(unit: Unit) -> float:
    return FLYING * (unit.flying and unit.fate is Fate.ACTIVE)


def standing(battle: Battle) -> list[Body]:
    return [battle.body(unit) for unit in battle.units.values() if unit.on_table]


def as_drawn(camera: Camera, body: Body) -> Body:
    """A small figure is drawn larger than its base, and rings must go round what is seen."""
    return replace(body, radius=shown_radius(camera, body))


def health(unit: Unit) -> float:
    if unit.person:
        return max(1 - 2 * unit.pain / max(unit.card.endurance, 1), 0.1) if unit.able else 0.0
    return max(1 - len(unit.faults) / _WORST_FAULTS, 0.1)


def chips(battle: Battle, unit: Unit) -> list[str]:
    worn = {
        "hidden": not unit.spotted and battle.phase is not Phase.SET_UP,
        "moved": unit.pace in (Pace.WALK, Pace.RUN),
        "suppressed": unit.suppressed,
        "stunned": unit.idle or unit.lost_turns,
        "tumbling": unit.flailing,
        "wounded": unit.wounds,
        "empty": unit.loaded and not unit.loaded[0],
        "busy": unit.patient,
        "aiming": unit.guard,
        "routed": battle.sides[unit.side].broken,
    }
    return [kind for kind, on in worn.items() if on]
