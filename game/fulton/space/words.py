"""The names of things in space combat, and why a choice was refused."""

from typing import NamedTuple

from game.story import counted, signed
from geometry.hexes import DIRECTIONS
from rules.core.messages import Fault, Modifier, Refusal
from rules.fulton.space.battle import Battle, Mission, Phase
from rules.fulton.space.choices import Job
from rules.fulton.space.designs import Turret
from rules.fulton.space.endings import Ending
from rules.fulton.space.refusals import Why
from rules.fulton.space.ships import Fate, Part, Vector
from rules.fulton.tasks import Roll
from scenarios.fulton.voyages import HEADINGS


class ChipOrder(NamedTuple):
    label: str
    rolls: str

    @property
    def tip(self) -> str:
        return f"A fleet chip goes on each {self.rolls}, in your favour, while any are left."


CHIP_ORDERS = {
    "chips_on_hits": ChipOrder("Hits", "die for a missile's or a battery's hits"),
    "chips_on_sand": ChipOrder("Sand", "die for a missile in sand"),
    "chips_on_searches": ChipOrder("Searches", "throw for detection"),
    "chips_in_defence": ChipOrder("Enemy shots", "enemy shot"),
    "chips_against_repairs": ChipOrder("Enemy repairs", "enemy repair"),
}
"""By the fields of a policy."""
PHASES = {
    Phase.DETECTION: "Detection",
    Phase.MOVEMENT: "Movement",
    Phase.LASER_FIRE: "Laser Fire",
    Phase.RETURN_FIRE: "Return Fire",
    Phase.ORDNANCE: "Ordnance",
}
FATES = {
    Fate.EXPLODED: "explodes",
    Fate.CRIPPLED: "is left drifting without power, and is out of the battle",
    Fate.UNMANNED: "has nobody left at a post, and is out of the battle",
    Fate.CRASHED: "crashes into the world",
    Fate.LEFT: "leaves the map, and the battle",
    Fate.DISENGAGED: "is over 60 hexes from every enemy, and disengages",
    Fate.ARRIVED: "arrives safely",
    Fate.WRECKED_IN_HOLD: "is wrecked in the hold",
}
ENDINGS = {
    Ending.LAST_IN_THE_FIGHT: "the enemy has no ship left in the fight",
    Ending.NOBODY_LEFT: "neither side has a ship left in the fight",
    Ending.ESCAPE: "one side slipped away unseen",
    Ending.HELD: "it held the goal for more turns",
    Ending.HITS: "the goal was held equally, and it scored more hits",
    Ending.EVEN: "the goal was held equally, and the hits were equal",
    Ending.DELIVERED: "the convoy got through",
    Ending.STOPPED: "too few merchants are left to get through",
    Ending.LATE: "the convoy did not arrive in time",
}
_LABELS = {
    "target-size": "target's size",
    "target-pilot": "target's pilot",
    "target-computer": "target's computer",
    "target-armour": "armoured hull",
    "target-sand": "target's sand",
    "enemy-ship-tactics": "enemy's ship tactics",
    "enemy-fleet-chip": "enemy's fleet chip",
}
_PARTS = {Part.MANOEUVRE: "manoeuvre drive", Part.JUMP: "jump drive"}
_REFUSALS = {
    Fault.GAME_OVER: "The battle is over.",
    Fault.NOT_ON_OFFER: "That cannot be done now.",
    Why.NOT_YOURS: "That is not one of your ships in flight.",
    Why.NOT_A_TARGET: "That is not an enemy ship that you have detected.",
    Why.NOTHING_ORDERED: "Choose something to fire or to launch.",
    Why.PLACE_EVERY_SHIP: "There are {limit} ships to place, and {amount} places were given.",
    Why.NOT_OPEN_SPACE: "Choose a hex on the map that has no world in it.",
    Why.AMBUSH_TOO_NEAR: "The nearest enemy is at a range of {amount}, and an ambush is no nearer than {limit}.",
    Why.AMBUSH_TOO_FAR: "The nearest enemy is at a range of {amount}, and an ambush is no further than {limit}.",
    Why.ALREADY_STEERED: "This ship has set its course for the turn.",
    Why.TOO_LITTLE_THRUST: "That needs {amount} G of thrust, and the ship has {limit}.",
    Why.NO_POWER: "Lasers cannot fire until the power is repaired.",
    Why.NO_COMPUTER: "Lasers cannot fire without a working computer.",
    Why.NO_SUCH_TURRET: "The ship has no such turret.",
    Why.TURRET_DAMAGED: "That turret is out of action.",
    Why.TURRET_USED: "A turret takes only one order in a phase.",
    Why.NO_GUNNER: "That turret has no gunner.",
    Why.NO_GUNS: "That turret has only missiles or sand, which are launched in the Ordnance phase.",
    Why.OUT_OF_RANGE: "The range is {amount} hexes, and the limit is {limit}.",
    Why.DID_NOT_FIRE: "Return fire is only at a ship that has just fired at this one.",
    Why.NO_MISSILES_LOCKED: "No missiles are locked on to that ship.",
    Why.OWN_MISSILES_ONLY: "In return fire, a ship shoots only at the missiles that are locked on to itself.",
    Why.TOO_FEW_MISSILES: "The most missiles that this turret can launch now is {limit}.",
    Why.TOO_LITTLE_SAND: "The most canisters that this turret can launch now is {limit}.",
    Why.CANNOT_LAUNCH_CRAFT: "The ship has no such craft fit to launch.",
    Why.ALREADY_REPAIRED: "The crew has made its one attempt at a repair this turn.",
    Why.CANNOT_REPAIR: "That is undamaged, or destroyed, or nobody aboard can repair it.",
    Why.TOO_FEW_POINTS: "The Ship Pool has {limit} left.",
    Why.TOO_FEW_CHIPS: "The Fleet Pool has {limit} left.",
    Why.ONE_CHIP_A_ROLL: "Only one fleet chip can go on each roll.",
    Why.CHANGES_NOTHING: "Spend from {amount} to {limit} points to change this roll, or none.",
}


def refusal(battle: Battle, why: Refusal) -> str:
    return _REFUSALS[why.reason].format(amount=round(why.amount), limit=round(why.limit))


def side_names(battle: Battle) -> list[str]:
    return [side.name for side in battle.sides]


def ship_name(ship: str) -> str:
    return ship.partition(":")[2]


def side_of(ship: str) -> int:
    return int(ship.startswith("B"))


def noun(id: str) -> str:
    return id.replace("-", " ")


def part(which: Part, turret: int | None = None) -> str:
    return f"turret {turret + 1}" if which is Part.TURRET and turret is not None else _PARTS.get(which, noun(which))


def job(work: Job) -> str:
    return part(work.part, work.turret)


def turret(weapons: Turret) -> str:
    return ", ".join(counted(weapons.count(weapon), noun(weapon)) for weapon in dict.fromkeys(weapons))


def hexes(count: int) -> str:
    return counted(count, "hex", "hexes")


def vector(step: Vector) -> str:
    """As the fewest steps in the six directions: "2 north and 1 north-east"."""
    for n, (first, second) in enumerate(zip(DIRECTIONS, DIRECTIONS[1:] + DIRECTIONS[:1], strict=True)):
        along, across = step[1] * second[0] - step[0] * second[1], step[0] * first[1] - step[1] * first[0]
        if along > 0 and across >= 0:
            return f"{along} {HEADINGS[n]}" + f" and {across} {HEADINGS[(n + 1) % 6]}" * bool(across)
    return "at rest"


def label(id: str) -> str:
    return _LABELS.get(id, noun(id))


def modifiers(all: tuple[Modifier, ...]) -> str:
    return ", ".join(f"{signed(one.value)} {label(one.label)}" for one in all)


def sum_of(roll: Roll) -> str:
    """As in "rolled 7, +2 gunnery: 9 against 8+"."""
    worked = f", {modifiers(roll.modifiers)}: {roll.total}".replace(": -", ": −") if roll.modifiers else ""
    return f"rolled {roll.natural}{worked}" + f" against {roll.needs}+" * bool(roll.needs)


def objective(battle: Battle) -> str:
    aim = battle.objective
    place = f"within {hexes(aim.reach)} of {aim.goal.name}"
    if aim.mission is Mission.DUEL:
        return f"Score for each turn that ends with an armed ship {place}. The battle lasts {aim.turns} turns."
    convoy = f"{battle.sides[0].name} must bring {counted(aim.needed, 'merchant')} {place}"
    return f"{convoy}, at a speed of {aim.arrival_speed} or less, by the end of turn {aim.turns}."
