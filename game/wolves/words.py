"""The names of things, and why a choice was refused."""

import math

from game.lengths import Ruler, ruler_for
from game.story import counted, listed
from geometry.body import Body
from geometry.plane import Point
from geometry.scene import Obstacle
from geometry.table import Edge, Table
from geometry.units import Unit, show_length
from rules.core.messages import Fault, Modifier, Outcome, Refusal
from rules.wolves.battle import MILITARY, RELIC, Battle, Frame, Phase
from rules.wolves.refusals import Why
from rules.wolves.stats import Location, Weapon
from rules.wolves.targeting import Solution
from rules.wolves.testing import SkillTest
from rules.wolves.victory import Ending

CLOAKED_BEYOND = 12
"""The range at which Optic Camouflage starts to tell."""

_TITLES = {
    "anti-tank-missile": "Anti-Tank Missile",
    "multi-limbed": "Multi-Limbed",
    "rapid-fire-energy-weapon": "Rapid-Fire Energy Weapon",
    "north-star": "North-Star",
    "ghosts-of-tiamat": "Ghosts of Tiamat",
    "damage-past-the-body": "Damage past the Body",
    "auto-repair-system": "Auto-Repair System",
    "emp-grenade": "EMP Grenade",
    "jury-rig-repairs": "Jury-Rig Repairs",
    "old-tech-archaeologist": "Old-Tech Archaeologist",
    "one-with-the-machine": "One with the Machine",
    "relic-of-the-past": "Relic of the Past",
    "trial-by-combat": "Trial by Combat",
    "ghost-and-the-darkness": "Ghost and the Darkness",
    Phase.SET_UP: "Set-Up",
    Phase.COOL_DOWN: "Cool-Down",
    Phase.WAR_CLOCK: "War-Clock",
    Location.PRIMARY_LEFT: "Left Primary",
    Location.PRIMARY_RIGHT: "Right Primary",
    Location.SECONDARY_LEFT: "Left Secondary",
    Location.SECONDARY_RIGHT: "Right Secondary",
}

_REFUSALS: dict[Why | Fault, str] = {
    Fault.GAME_OVER: "The battle is over.",
    Fault.NOT_ON_OFFER: "That is not possible just now.",
    Why.NOT_YOURS: "That is not one of your active Frames.",
    Why.OFF_TABLE: "That goes over the table's edge, and not by one of this model's exits.",
    Why.OCCUPIED: "There is no room: {causes} is in the way.",
    Why.FAR_FROM_CENTRE: "That is {length} from the centre; this token must be within {limit_length}.",
    Why.FAR_FROM_FRAME: "That is {length} from the Frame; it must be within {limit_length}.",
    Why.SAME_ARC: "Each of these tokens must lie in a different arc of the wreck.",
    Why.NOT_IN_CENTRE: "The first piece goes in the centre of the table.",
    Why.NEAR_TERRAIN: "That is {length} from {causes}; pieces must be {limit_length} apart.",
    Why.TERRAIN_OFF_TABLE: "The whole piece must be on the table.",
    Why.NEAR_SALVAGE: "That is {length} from another token; they must be more than {limit_length} apart.",
    Why.NOT_IN_CONTACT: "It must touch the Frame's base.",
    Why.OUTSIDE_ZONE: "The whole base must be within {limit_length} of where you enter; this reaches {length}.",
    Why.BESIDE_ZONE: "The whole base must be inside the marked zone.",
    Why.IN_THE_GATEWAY: "The Attacker must keep more than {limit_length} from the middle of its own edge.",
    Why.FIRST_IS_CONTACT: "The first model on the table must be a Contact.",
    Why.DECOY_NEEDS_CONTACT: "Only a Frame that goes down as a Contact, out of sight, can have a decoy.",
    Why.DECOY_TOO_FAR: "That is {length} from its Frame; a decoy must be within {limit_length}.",
    Why.DECOY_IN_LOCK: "{causes} has Lock on that spot, and would see through the decoy at once.",
    Why.NO_PASSES: "You have no Pass to use.",
    Why.REDLINED: "Its Reactor is Redlined: it cannot take the Stress of moving.",
    Why.HOLDING: "It is holding, and is out of this phase.",
    Why.IMMOBILE: "Its Speed is 0.",
    Why.BRACED: "It cannot move until it has retracted its Stabilisers.",
    Why.OTHERS_FIRST: "It can go again once {causes} has moved or held.",
    Why.PATH_BLOCKED: "The way is blocked by {causes}.",
    Why.OVERHANG: "The base must be wholly on {causes} or wholly clear of it.",
    Why.TOO_FAR: "Too far: this costs {length} of movement, and it has {limit_length}.",
    Why.TOO_SHORT: "A Manoeuvre must end at least {limit_length} from where it began.",
    Why.TOO_MANY_TURNS: "That takes {amount:g} Turns, and it has {limit:g}.",
    Why.TOO_MANY_ARCS: "A Manoeuvre may use only two arcs, side by side.",
    Why.NO_JETS: "Only working Jets can burn, and only in the Manoeuvre Phase.",
    Why.NO_ROOM_TO_BURN: "A jet burn needs room for 2 Reactor Stress.",
    Why.SALVAGE_OUT_OF_REACH: "The token is {length} away; it must be within {limit_length}.",
    Why.HOLD_FULL: "It already carries all it can ({limit:g}).",
    Why.ON_FOOT: "Only a Frame can carry salvage.",
    Why.TOO_HEAVY: "It would weigh {amount:g}, over triple its tolerance ({limit:g}).",
    Why.NOTHING_CARRIED: "It does not carry that much salvage.",
    Why.EXHAUSTED: "Its Pilot is Exhausted and can take no more Stress.",
    Why.NOT_A_TARGET: "That is not an active enemy.",
    Why.ONLY_A_CONTACT: "A Contact cannot be attacked until it is revealed.",
    Why.NOT_A_PAIR: "Only two Loadouts of the same kind can be linked.",
    Why.ONLY_A_SIDEARM: "A sidearm can harm only a Pilot on foot.",
    Why.DISABLED: "That Loadout is disabled.",
    Why.ALREADY_FIRED: "That Loadout has already attacked in this phase.",
    Why.OUT_OF_SHOTS: "That Loadout has no shots left.",
    Why.TOO_SLOW: "A Slow weapon cannot Snap Fire.",
    Why.NOT_STATIONARY: "Artillery cannot fire after its Frame has moved or Evaded.",
    Why.OUT_OF_REACH: "The target is {length} away; this Melee weapon reaches {limit_length}.",
    Why.NO_LOCK: "No Lock: the target must be ahead, with a clear line to it.",
    Why.OUTSIDE_FRONT_ARC: "Indirect fire needs the target in the 90° front arc.",
    Why.SENSORS_DOWN: "With crippled Sensors it cannot fire indirectly.",
    Why.ONE_SHOT_EACH: "Each Frame may Snap Fire only once at a Manoeuvre.",
}


def title(id: str) -> str:
    return _TITLES.get(id) or id.replace("-", " ").title()


def inches(length: float, unit: Unit = Unit.INCH) -> str:
    """Every limit in this game is a whole number of inches, so a length is never rounded onto one."""
    return show_length(length, unit, [round(length)] if math.isfinite(length) else [])


def drop(ruler: Ruler, frame: Frame | None, height: float) -> str:
    """Its harm goes up at each half of the Frame's height."""
    step = frame.body.height / 2 if frame else 1
    return ruler.measured(height, [round(height / step) * step])


def crew_name(battle: Battle, side: int) -> str:
    name = battle.sides[side].name
    return f"{name} {chr(ord('A') + side)}" if [crew.name for crew in battle.sides].count(name) > 1 else name


def side_of(id: str) -> int | None:
    """None for the Ancient Drone."""
    return "ABCD".index(id[0]) if id[0] in "ABCD" else None


def token_name(token: int) -> str:
    return "the Relic" if token == RELIC else "a Military Salvage token" if token >= MILITARY else "a salvage token"


def post_name(table: Table, post: Point) -> str:
    edges = [edge for edge in (Edge.NORTH, Edge.SOUTH, Edge.EAST, Edge.WEST) if table.depth(post, edge) < 1]
    return f"{'-'.join(edges)} {'corner' if len(edges) > 1 else 'edge'}"


def model_name(battle: Battle, id: str) -> str:
    frame = battle.find(id)
    if not frame:
        return f"Contact {id}"
    twins = sum(other.card.name == frame.card.name for other in battle.frames) > 1
    return f"{frame.card.name} {id}" if twins else frame.card.name


def obstacle_name(battle: Battle, obstacle: Obstacle) -> str:
    if not isinstance(obstacle, Body):
        return obstacle.name
    return "a salvage token" if obstacle.id == "salvage" else model_name(battle, obstacle.id)


def location_name(battle: Battle, frame: str, location: Location) -> str:
    found = battle.find(frame)
    weapon = found.card.weapons.get(location) if found else None
    return f"{title(weapon.id)} ({title(location).lower()})" if weapon else title(location)


def weapon_name(weapon: Weapon, links: int = 1) -> str:
    return f"{'Linked ' if links > 1 else ''}{title(weapon.id)}{'s' if links > 1 else ''}"


def shot_name(solution: Solution) -> str:
    name, using = weapon_name(solution.weapon, len(solution.shot.mounts)), solution.shot.using
    return f"{name} ({title(using)})" if using and using != solution.weapon.id else name


def traits(weapon: Weapon, ruler: Ruler | None = None) -> list[str]:
    """With a ruler, a Blast's reach has its unit."""
    numbered = ("Barrier", weapon.barrier), ("Blast", weapon.blast), ("Limited", weapon.limited)
    return [title(trait) for trait in weapon.traits if trait != "secondary-system"] + [
        f"{name} {ruler.exact(value) if ruler and name == 'Blast' else f'{value:g}'}"
        for name, value in numbered
        if value
    ]


def modifiers(applied: tuple[Modifier, ...]) -> str:
    return ", ".join(f"{title(modifier.label)} {modifier.value:+d}" for modifier in applied)


def pool(test: SkillTest) -> str:
    return f"{counted(test.dice, 'die', 'dice')} on {test.lowest_success}+"


def refusal(battle: Battle, refused: Refusal) -> str:
    assert isinstance(refused.reason, Why | Fault)
    causes = [obstacle_name(battle, cause) for cause in refused.causes]
    text, ruler = _REFUSALS[refused.reason], ruler_for(battle.table)
    return (text.replace("} has", "} have") if len(causes) > 1 else text).format(
        amount=refused.amount,
        limit=refused.limit,
        length=ruler.measured(refused.amount, [refused.limit]),
        limit_length=ruler.exact(refused.limit),
        causes=listed(causes),
    )


def verdict(battle: Battle, outcome: Outcome) -> tuple[str, str]:
    """Who won, and how it came to an end."""
    score = " to ".join(map(str, sorted(outcome.scores, reverse=True)))
    headline = f"A draw, {score}" if outcome.winner is None else f"{crew_name(battle, outcome.winner)} wins, {score}"
    out_of_time = listed([crew_name(battle, n) for n, side in enumerate(battle.sides) if not side.clock])
    gone = listed([crew_name(battle, n) for n in range(len(battle.sides)) if n not in _present(battle)])
    ending = {
        Ending.WAR_CLOCK: f"The War-Clock ran out for {out_of_time}",
        Ending.NO_FRAMES: f"{gone} had no active Frames left",
        Ending.STALEMATE: "After three Rounds with no time spent and no Damage, every crew left",
    }[Ending(outcome.reason)]
    return headline, f"{ending} {f'in Round {outcome.rounds}' if outcome.rounds else 'before the first Round'}."


def _present(battle: Battle) -> set[int]:
    frames = (side for side in range(len(battle.sides)) if battle.active(side))
    return {*frames, *(contact.side for contact in battle.contacts)}


def side_names(battle: Battle) -> list[str]:
    return [crew_name(battle, side) for side in range(len(battle.sides))]
