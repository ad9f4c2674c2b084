"""The names of things, and the reasons for refusal."""

from enum import StrEnum

from game.story import capital, signed
from geometry.scene import Obstacle
from geometry.table import Piece
from rules.core.messages import Fault, Modifier, Refusal
from rules.fulton.ground.battle import Battle, Goal
from rules.fulton.ground.refusals import Why
from rules.fulton.ground.units import Harm, Wound

_LABELS = {
    "auto-fire": "auto-fire",
    "zero-g": "Zero-G Combat",
    "wound-shot": "attacking to wound",
    "wound-blow": "attacking to wound",
    "anti-aircraft-pod": "anti-aircraft pod",
    "half-lost": "half or more lost",
}
_HARMS = {
    Harm.LOSE_TURNS: "loses a die of turns",
    Harm.SKILLS_1: "skills −1",
    Harm.SKILLS_2: "skills −2",
    Harm.ATTACKS_1: "attacks −1",
}
REFUSALS: dict[StrEnum, str] = {
    Fault.GAME_OVER: "The battle is over.",
    Fault.NOT_ON_OFFER: "That cannot be done now.",
    Why.NOT_YOURS: "Choose one of your own that is fit for this.",
    Why.CANNOT_ACT: "It cannot act: it is down, exhausted, stunned, flailing or without a crew.",
    Why.ABOARD: "A character aboard a vehicle must get out first.",
    Why.BROKEN: "Your side's morale has broken, and it must rally first.",
    Why.NO_SUCH_TARGET: "Choose an enemy that has been spotted and is still on the table.",
    Why.TOO_FEW_TACTICS: "That takes {amount:g} Tactics points, and you have {limit:g}.",
    Why.OUTSIDE_ZONE: "The whole base must be inside your zone.",
    Why.OFF_TABLE: "That is off the table.",
    Why.BLOCKED: "The way is blocked by {cause}.",
    Why.OCCUPIED: "There is no room there, because of {cause}.",
    Why.NO_WAY: "There is no way to get there. A door may need opening.",
    Why.TOO_FAR: "That is {amount:.1f} m, and it has {limit:.1f} m left.",
    Why.TOO_MANY_LEGS: "A move may have {limit:g} legs, not {amount:g}.",
    Why.GOES_NOWHERE: "That move goes nowhere.",
    Why.WRONG_PACE: "A vehicle drives; anyone else evades, walks or runs.",
    Why.PACE_CHOSEN: "It has already taken another movement option this turn.",
    Why.ENCUMBERED: "It is too encumbered to move that way.",
    Why.ENGAGED: "The only way out of a melee is to Evade.",
    Why.IMMOBILE: "It is too damaged to move.",
    Why.OUT_OF_REACH: "It must be right beside that.",
    Why.NOT_A_DOOR: "That is not a door.",
    Why.LOCKED: "The door is locked: pick it or blow it in the command phase.",
    Why.JAMMED: "It is jammed, and only a charge will shift it.",
    Why.NO_SEAT: "There is no seat for it.",
    Why.CANNOT_DISMOUNT: "Getting out needs a vehicle on the ground, room beside it, and no move made yet.",
    Why.NO_SUCH_WEAPON: "It has no such weapon.",
    Why.WEAPON_OUT: "That weapon is out of action.",
    Why.NO_AMMUNITION: "There is not enough ammunition: {amount:g}, where {limit:g} would do.",
    Why.BAD_ROUNDS: "This weapon fires at most {limit:g} single shots.",
    Why.ALREADY_ATTACKED: "It has already attacked in this phase.",
    Why.EVADING: "Whoever Evades cannot attack.",
    Why.DID_NOT_STAND: "Return fire is for those who Stood, and for vehicles with fire control.",
    Why.HIGH_RECOIL: "A high-recoil weapon cannot be fired after walking or running.",
    Why.ON_POINT_DEFENCE: "That weapon is set to point defence until a command phase changes it.",
    Why.NO_SIGHT: "There is no line of sight.",
    Why.OUT_OF_RANGE: "That is {amount:.1f} m away, and the weapon reaches {limit:g} m.",
    Why.TOO_MANY_TARGETS: "This attack can have at most {limit:g} different targets.",
    Why.OFF_THE_LINE: "A secondary target must be within {limit:g} m of the line of fire, not {amount:.1f} m.",
    Why.NEEDS_AIMED_RIFLE: "That needs a rifle with a sight, fired while Standing.",
    Why.WRONG_WEAPON: "This weapon, or this setting of it, cannot make that attack.",
    Why.WRONG_TARGET: "That attack cannot be made on such a target.",
    Why.FACE_RANGE: "A Face Shot is from {limit:g} m or less, and at least 1 m with a rifle; this is {amount:.1f} m.",
    Why.NO_SPOTTER: "A spotter must be another character who sees the target and has skill or a scanner to offer.",
    Why.NOT_IN_CONTACT: "Melee needs the bases to be in contact.",
    Why.ALREADY_WORKED: "It has done its job for this command phase.",
    Why.TOO_BUSY: "It has attacked or run this turn, which leaves no time for that.",
    Why.UNSKILLED: "It lacks the skill for that.",
    Why.NO_GEAR: "It lacks the equipment for that.",
    Why.CHARGE_TOO_SMALL: "The charge's penetration is {amount:g}, and must exceed {limit:g}.",
    Why.NOTHING_TO_DO: "There is nothing of that kind to do there.",
    Why.VEHICLE_MOVING: "The vehicle must be stopped for that repair.",
    Why.NO_BATTERY: "That battery has no rounds left, or one is still on its way.",
}


def side_names(battle: Battle) -> list[str]:
    return [side.name for side in battle.sides]


def unit_name(battle: Battle, id: str) -> str:
    return battle[id].card.name if id in battle.units else "Someone unseen"


def spoken(id: str) -> str:
    return _LABELS.get(id, id.replace("-", " "))


def modifiers(all: tuple[Modifier, ...]) -> str:
    return ", ".join(f"{signed(modifier.value)} {spoken(modifier.label)}" for modifier in all)


def harm_name(harm: Harm) -> str:
    return _HARMS.get(harm) or spoken(harm)


def wound_name(wound: Wound) -> str:
    plain = {Wound.NONE: "No effect", Wound.STUN: "Stun", Wound.DEAD: "Dead", Wound.DESTROYED: "Destroyed"}
    return plain.get(wound, f"{wound.name.title()} Wound")


def goal(battle: Battle, side: int) -> str:
    """How a side wins, besides breaking the enemy."""
    own = battle.sides[side]
    aims = {
        Goal.NONE: [],
        Goal.HACK: [f"hack {' and '.join(own.objectives)}"],
        Goal.REACH: [f"get {'a vehicle' if own.vehicles else 'anyone'} to {' or '.join(own.objectives)}"],
        Goal.WRECK: ["knock out every enemy vehicle"],
    }[own.goal] + [f"hold out for {battle.turns} turns"] * (battle.holder == side)
    text = ", or ".join(aims) or "defeat the enemy"
    return f"{capital(text)}."


def _obstacle(battle: Battle, obstacle: Obstacle) -> str:
    return obstacle.name if isinstance(obstacle, Piece) else unit_name(battle, obstacle.id)


def refusal(battle: Battle, refused: Refusal) -> str:
    cause = _obstacle(battle, refused.causes[0]) if refused.causes else "something"
    return REFUSALS[refused.reason].format(amount=refused.amount, limit=refused.limit, cause=cause)
