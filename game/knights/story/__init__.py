"""A battle's events, in words. Each module knows one family of events, and says nothing of the rest."""

from game.knights.story import fire, harm, sequence
from game.knights.story.voice import Voice
from game.story import Line
from rules.core.messages import Event
from rules.knights.battle import Battle


def tell(battle: Battle, event: Event) -> list[Line]:
    """`battle` supplies only the names and the map, so that of any moment will do."""
    voice = Voice(battle)
    return sequence.tell(voice, event) or fire.tell(voice, event) or harm.tell(voice, event)
