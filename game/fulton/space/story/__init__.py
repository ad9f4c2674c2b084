"""The log of a space battle. It reads only what never changes in the state, which may be later than the event."""

from game.fulton.space.story import combat, flight
from game.story import Line
from rules.core.messages import Event
from rules.fulton.space.battle import Battle


def tell(battle: Battle, event: Event) -> list[Line]:
    return flight.tell(battle, event) or combat.tell(battle, event)
