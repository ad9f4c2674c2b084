"""A battle's events, in words. Each module knows one family of events, and says nothing of the rest."""

from game.story import Line
from game.striker.story import fire, movement, sequence
from rules.core.messages import Event
from rules.striker.battle import Battle


def tell(battle: Battle, event: Event) -> list[Line]:
    """`battle` supplies the names, so pass the reader's own view."""
    return [line for family in (sequence, movement, fire) for line in family.tell(battle, event)]
