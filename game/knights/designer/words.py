"""What the designer says of options and faults."""

from game.knights.words import about_weapon
from game.story import capital, counted, listed
from rules.knights.design.fielding import changes_play
from rules.knights.design.legality import Violation
from rules.knights.design.suit import Suit
from rules.knights.design.tables import OPTIONS, Fitting, Group, Spread
from rules.knights.stats import WEAPONS
from scenarios.knights.suits import describe, spoken

GROUPS = {
    Group.RANGED: "Guns",
    Group.CLOSE: "Close combat",
    Group.SENSOR: "Sensors",
    Group.DEFENCE: "Defences",
    Group.FIELD: "Force fields",
    Group.LOCOMOTION: "Moving",
    Group.STRENGTH: "Strength",
    Group.COMPUTER: "Computer",
    Group.COUPLING: "Power",
    Group.PLATE: "Plates",
    Group.OTHER: "Other",
}
IDLE = "only uses slots and power"
BUILT_IN = (
    "Every powered suit also has, at no cost, a dehumidifier, a loudspeaker, a gyroscope, rust proofing, "
    "and sealing against vacuum and water."
)
_EFFECTS = {
    Group.SENSOR: "any one keeps the suit's sensor values",
    Group.FIELD: "any one keeps the suit's own force field value",
    "medikit": "heals wounds",
    "repair-system": "repairs are easier by 1",
    "antigrav-flight": "the suit can fly",
    "computer": "runs one program",
    "computer-upgrade": "runs a second program",
    "rto": "10 AP moving; tows a heavy gun",
}


def sentence(violation: Violation) -> str:
    text = describe(violation)
    return f"{capital(text).removesuffix('.')}."


def title(id: str) -> str:
    return spoken(id).capitalize()


def effect(id: str) -> str:
    """Of anything but a weapon that the battle game knows."""
    option = OPTIONS[id]
    if option.gives:
        return f"gives {option.gives} {'power' if option.group is Group.COUPLING else 'slots'}"
    return (_EFFECTS.get(id) or _EFFECTS[option.group]) if changes_play(option) else IDLE


def cost(suit: Suit, fitting: Fitting) -> str:
    slots, power = sum(suit.footprint(fitting).values()), suit.draw(fitting)
    return counted(slots, "slot") + f", {power} power" * bool(power)


def _whereabouts(suit: Suit, fitting: Fitting) -> str:
    """Empty for an option that sits in one location."""
    if OPTIONS[fitting.option].spread is Spread.NONE:
        return ""
    shares = listed([f"{n} on the {spoken(place)}" for place, n in suit.footprint(fitting).items()])
    return f"Slots: {shares}." + f" It jumps {suit.chassis.size.jump} metres." * (fitting.option == "jet-assist")


def aside(suit: Suit, fitting: Fitting) -> str:
    """What there is no room for in an option's row."""
    special = about_weapon(WEAPONS[fitting.option]) if fitting.option in WEAPONS else ""
    return f"{special} {_whereabouts(suit, fitting)}".strip()


def idle_note(suit: Suit) -> str:
    idle = (option for option in suit.options() if not option.gives and not changes_play(option))
    names = listed(list(dict.fromkeys(option.name for option in idle)))
    return names and f"These only use slots and power: {names}."
