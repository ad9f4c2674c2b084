"""What `warclock check` says of a suit."""

from game.knights.designer.words import idle_note
from rules.knights.design.legality import violations
from rules.knights.design.suit import Suit
from scenarios.knights.suits import describe


def problems(suit: Suit) -> list[str]:
    return [describe(violation) for violation in violations(suit)]


def notes(suit: Suit) -> list[str]:
    idle = idle_note(suit)
    short = f"It cannot power everything at once ({suit.demand} from {suit.supply}), which is allowed."
    return [short] * (suit.demand > suit.supply) + [idle] * bool(idle)


def totals(suit: Suit) -> dict[str, object]:
    used = suit.used()
    return {
        "slots": suit.slots,
        "slots_used": sum(used.values()),
        "power": suit.supply,
        "power_used": suit.demand,
        "hot_plates": suit.hot_plates,
        "locations": {place: {"slots": suit.capacity(place), "slots_used": used[place]} for place in used},
    }
