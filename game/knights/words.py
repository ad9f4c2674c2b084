"""The names of things, and why a choice was refused."""

from game.story import counted, listed
from geometry.hexes import Hex
from geometry.table import Kind
from rules.core.messages import Fault, Modifier, Outcome, Refusal
from rules.knights.attack_table import Result
from rules.knights.battle import Battle, Phase
from rules.knights.choices import Job
from rules.knights.cups import SYSTEM_MARKERS, Marker, SystemMarker
from rules.knights.refusals import Why
from rules.knights.sight import Block
from rules.knights.signature import SCREENS
from rules.knights.special_weapons import HARMONIC_ROLL, SOFT_ARMOUR
from rules.knights.stats import Effect, Warhead, Weapon, WeaponType
from rules.knights.system_markers import Struck
from rules.knights.terrain import HEX_METRES, Terrain
from rules.knights.units import Flight, Part, Program, Task, Unit
from rules.knights.victory import QUIET_TURNS, Ending

PHASES = {
    Phase.SET_UP: "Set-up",
    Phase.INITIAL_FIRE: "Initial Fire",
    Phase.MOVEMENT: "Movement",
    Phase.TERMINAL_FIRE: "Terminal Fire",
    Phase.RECOVERY: "Recovery",
}
FLIGHTS = {Flight.GROUND: "on the ground", Flight.NOE: "NOE", Flight.HIGH: "at high altitude"}
BLOCKS = {
    Block.SOLID: "A building or dense forest is in the way.",
    Block.LIGHT_FOREST: "More than three hexes of light forest are in the way.",
    Block.GULLY: "A gully can be seen into, or out of, only from high ground or the next hex.",
    Block.HILL: "High ground lies between them, and neither is on any.",
    Block.CREST: "More than one hilltop hex lies between the hilltop and the lower ground.",
}
_SOFT = f"a breach, or armour of {SOFT_ARMOUR}+ or none"
SPECIALS = {
    Effect.PLAIN: "",
    Effect.BLACK_RAY: "It kills or wounds outright, but only the living, and never through a force field.",
    Effect.FISSION: "No armour stops it, but a force field takes only half the hits.",
    Effect.GRAVITY: "It passes through force fields.",
    Effect.HARMONIC: f"It passes through force fields. A further die of {HARMONIC_ROLL}+ doubles the harm; less, none.",
    Effect.NEEDLER: "It harms only the living with no force field, through a breach or with no armour.",
    Effect.STUN: f"It stuns the living who have no force field, and {_SOFT}.",
    Effect.VISIBLE_LIGHT: "It ignores a force field, and the field's signature.",
    Effect.GAS: f"For a turn it harms the living who have no force field, and {_SOFT}.",
    Effect.SMOKE: f"For a turn it adds {SCREENS[Effect.SMOKE]} to signatures, and grenades cannot cross or leave it.",
    Effect.EMP: (
        f"For a turn it adds {SCREENS[Effect.EMP]} to signatures, and grenades and micromissiles cannot cross or "
        "leave it."
    ),
    Effect.FLARE: "It changes nothing by day.",
}

_LABELS = {
    "emp": "EMP",
    "under-fire": "Under Fire",
    "target-under-fire": "target Under Fire",
    "fall-off": "fall-off",
    "counter": "unit",
    "close-range": "close combat range",
    "open": "open ground",
    "jettisoned": "its own warhead",
    "visible-light": "VL laser",
    "gas": "poison gas",
}
_PARTS = {
    Part.MASKING: "masking system",
    Part.REPAIR: "repair servos",
    Part.PRIMARY: "primary sensors",
    Part.SECONDARY: "secondary sensors",
    Part.FLIGHT: "flight system",
    Part.MASKING_SCRAMBLED: "scrambled masking",
    Part.SENSORS_SCRAMBLED: "scrambled sensors",
}
_MARKERS = {
    Marker.CLOSE_WEAPON: "close combat weapon",
    Marker.REPAIR: "repair servos",
    Marker.MASKING: "masking system",
    Marker.PRIMARY: "primary sensors",
    Marker.SECONDARY: "secondary sensors",
}
_WHOLE_MARKERS = {
    Marker.SERVOS_1: "servos hit, −1 AP",
    Marker.SERVOS_2: "servos hit, −2 APs",
    Marker.SERVOS_3: "servos hit, −3 APs",
    Marker.SERVOS_4: "servos hit, −4 APs",
    Marker.FLIGHT: "flight destroyed",
    Marker.MASKING_SCRAMBLED: "masking scrambled",
    Marker.SENSORS: "both sensors hit",
    Marker.SENSORS_SCRAMBLED: "sensors scrambled",
    Marker.STUNNED: "stunned",
    Marker.JETTISON: "warhead jettison",
}

_REFUSALS: dict[Why | Fault, str] = {
    Fault.GAME_OVER: "The battle is over.",
    Fault.NOT_ON_OFFER: "That is not possible just now.",
    Why.NOT_YOURS: "That is not a unit that you can use now.",
    Why.STUNNED: "It is stunned until its Recovery phase.",
    Why.DISRUPTED: "It is disrupted, and can do nothing until it recovers.",
    Why.NO_POWER: "Servo hits have left it no APs.",
    Why.TOO_FEW_APS: "That takes {amount:g} AP, and it has {limit:g}.",
    Why.OFF_MAP: "That is off the map.",
    Why.OUTSIDE_ZONE: "That hex is outside its set-up zone.",
    Why.ENEMY_THERE: "It cannot set up in an enemy's hex.",
    Why.ALREADY_MOVED: "It has finished moving for this turn.",
    Why.IMMOBILE: "It cannot move: it is an emplacement, or has a heavy weapon and no R.T.O.",
    Why.GOING_NOWHERE: "It is there already.",
    Why.NOT_ADJACENT: "Each hex of a move must be next to the last.",
    Why.RIVER: "The river can be crossed only by a bridge or in flight, and nobody can land in it.",
    Why.CANNOT_FLY: "It cannot fly.",
    Why.ONE_HEX_ONLY: "It is in attack mode, so it can move only one hex.",
    Why.MUST_STOP: "It must stop and fight when it enters an enemy's hex.",
    Why.NO_TRANSFER: "Getting into or out of an R.T.O. is done in movement mode, in the R.T.O.'s hex.",
    Why.NO_CLOSE_COMBAT: "No close combat is due in that hex.",
    Why.IN_ATTACK_MODE: "It acted in the Initial Fire phase, so it has no terminal fire.",
    Why.ALREADY_ATTACKED: "It has made its one attack of this phase.",
    Why.NOT_A_TARGET: "That is not an enemy unit.",
    Why.NO_SUCH_WEAPON: "It has no such weapon.",
    Why.WEAPON_DAMAGED: "That weapon is out of action.",
    Why.WEAPON_LEFT_BEHIND: "That weapon was left with the R.T.O.",
    Why.WEAPON_ON_PROGRAM: "The computer is running that weapon.",
    Why.CLOSE_COMBAT_ONLY: "That weapon is only for close combat.",
    Why.SAME_HEX_ONLY: "In close combat it can attack only an enemy in its own hex.",
    Why.NOT_IN_THIS_ROUND: "It has no attack to make in this round of close combat.",
    Why.NO_AMMUNITION: "That weapon has no such round.",
    Why.NEEDS_A_UNIT: "Only a launcher can fire at a hex, and then at no unit.",
    Why.HEX_NOT_EMPTY: "That hex is not empty: aim at an enemy in it.",
    Why.OUT_OF_RANGE: "The range is {amount:g}, and the weapon reaches {limit:g}.",
    Why.NO_SIGHT: "There is no line of sight.",
    Why.NO_SENSORS: "It cannot make sensor attacks.",
    Why.ALREADY_LOCKED: "It already has a lock-on to that unit.",
    Why.COMPUTER_BUSY: "The computer is running all the programs that it can.",
    Why.CANNOT_PROGRAM: "A program needs a computer and a ranged weapon on the helmet or a plate, in Initial Fire.",
    Why.NO_PROGRAM: "No program is running that weapon.",
}


def label(id: str) -> str:
    """Of a modifier, a kind of terrain, an effect or a system marker, for the middle of a sentence."""
    return _LABELS.get(id, id.replace("-", " "))


def lowered(name: str) -> str:
    """A weapon or a warhead, for the middle of a sentence. Abbreviations keep their capitals."""
    return name if name[:2].isupper() or name.startswith("Mk ") else name[:1].lower() + name[1:]


def number(value: int) -> str:
    return str(value).replace("-", "−")


def aps(count: int) -> str:
    return counted(count, "AP").replace("-", "−")


def hexes(count: int) -> str:
    return f"{counted(count, 'hex', 'hexes')} ({count * HEX_METRES} m)"


def modifiers(applied: tuple[Modifier, ...]) -> str:
    """As a sum: weapon 8 + primary sensors 4 + short range 2."""
    terms = " ".join(f"{'−' if each.value < 0 else '+'} {label(each.label)} {abs(each.value)}" for each in applied)
    return terms.removeprefix("+ ")


def side_names(battle: Battle) -> list[str]:
    first, second = battle.names
    return [first, second] if first != second else [f"{first} (A)", f"{second} (B)"]


def unit_name(battle: Battle, id: str) -> str:
    """With its id, if another unit has the same name."""
    name = battle[id].card.name
    return f"{name} ({id})" if sum(unit.card.name == name for unit in battle.units.values()) > 1 else name


def terrain_name(terrain: Terrain) -> str:
    if terrain.bridge:
        return "bridge"
    return " and ".join(label(kind) for kind in Kind if kind in terrain.kinds) or label(Kind.OPEN)


def place_name(battle: Battle, hex: Hex) -> str:
    return f"{hex.name} ({terrain_name(battle.field[hex])})"


def part_name(unit: Unit, part: Part) -> str:
    return "circuitry" if part is Part.BODY and unit.card.robotic else _PARTS.get(part, label(part))


def weapon_name(unit: Unit, weapon: int) -> str:
    return lowered(unit.card.weapons[weapon].name)


def reach(weapon: Weapon) -> str:
    """In hexes, or empty for a blade. A launcher is no better or worse at any range that it reaches."""
    ranges = weapon.ranges[2:] if weapon.type is WeaponType.LAUNCHER else weapon.ranges
    return "/".join(map(str, ranges)) * any(ranges)


def about_weapon(weapon: Weapon) -> str:
    """What its figures leave out."""
    return SPECIALS[weapon.effect] if weapon.thrown is None else f"Thrown, its strength is {weapon.thrown}."


def warhead_figures(warhead: Warhead) -> str:
    return f"strength {warhead.strength}, " * (not warhead.harmless) + f"radius {warhead.radius}"


def about_warhead(warhead: Warhead) -> str:
    special = "It strikes its target alone." if warhead.piercing else SPECIALS[warhead.effect]
    return f"{warhead.name}: {warhead_figures(warhead)}. {special}".strip()


def round_name(unit: Unit, weapon: int, warhead: Warhead) -> str:
    """Such as photon grenade."""
    return f"{lowered(warhead.name)} {unit.card.weapons[weapon].id.removesuffix('-launcher')}"


def job_name(unit: Unit, job: Job) -> str:
    return weapon_name(unit, job.weapon) if job.part is Part.WEAPON else part_name(unit, job.part)


def marker_name(marker: Marker, heavy: bool) -> str:
    return _WHOLE_MARKERS.get(marker) or f"{_MARKERS.get(marker, label(marker))} hit{' ×2' * heavy}"


def system_marker_name(marker: SystemMarker) -> str:
    return label(marker).replace("field", "force field")


def marker_odds() -> str:
    helpful = sum(marker is struck.value[0] for marker in SYSTEM_MARKERS for struck in Struck)
    return (
        f"Of the {len(SYSTEM_MARKERS)} markers, {helpful} take a hit away and {len(SYSTEM_MARKERS) - helpful} add one."
    )


def effect_name(effect: Effect) -> str:
    return {Effect.NEEDLER: "needles", Effect.STUN: "stun weapons", Effect.BLACK_RAY: "black rays"}.get(
        effect, label(effect)
    )


def result_name(result: Result) -> str:
    """As the Attack Table prints it."""
    return f"{result.letters}/{result.hits}" if result.letters else "no effect"


def program_name(battle: Battle, unit: Unit, program: Program) -> str:
    aim = {Task.PROXIMITY: "the nearest enemy", Task.CIWS: "incoming rounds"}.get(program.task)
    return f"{weapon_name(unit, program.weapon)} at {aim or unit_name(battle, program.target)}"


def refusal(battle: Battle, refused: Refusal) -> str:
    assert isinstance(refused.reason, Why | Fault)
    return _REFUSALS[refused.reason].format(amount=refused.amount, limit=refused.limit)


def verdict(battle: Battle, outcome: Outcome) -> tuple[str, str]:
    """Who won, and how it came to an end."""
    names, ending, winner = side_names(battle), Ending(outcome.reason), outcome.winner
    headline = "A draw" if winner is None else f"{names[winner]} wins"
    if ending is Ending.TIME:
        return headline, f"Time ran out after {counted(outcome.rounds, 'turn')}."
    if ending is Ending.STALEMATE:
        return headline, f"{QUIET_TURNS} turns in a row passed without damage."
    if winner is None:
        return headline, f"Both sides fell together in turn {outcome.rounds}."
    beaten = [unit for unit in battle.units.values() if unit.side != winner]
    vital = [unit_name(battle, unit.id) for unit in beaten if unit.vital]
    if len(vital) == len(beaten) > 1:
        return headline, f"{names[1 - winner]} lost its last unit in turn {outcome.rounds}."
    return headline, f"{listed(vital)} had fallen by turn {outcome.rounds}."
