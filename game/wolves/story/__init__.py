"""A battle's events, in words. Each module knows one family of events, and says nothing of the rest."""

from msgspec.structs import replace

from game.glossary import Passage
from game.story import Line
from game.wolves.glossary import GLOSSARY
from game.wolves.history.folding import subject_of
from game.wolves.story import gunnery, harm, movement, opening, sequence, specials
from game.wolves.story.voice import Voice
from rules.core.messages import Event
from rules.wolves import events as e
from rules.wolves.battle import Battle, Nature

_FAMILIES = opening.tell, sequence.tell, movement.tell, gunnery.tell, harm.tell, specials.tell


def tell(battle: Battle, event: Event) -> list[Line]:
    """`battle` supplies the names, so pass the reader's own view."""
    voice = Voice(_as_known_then(battle, event))
    return [_passage(voice, event, n, line) for n, line in enumerate(_lines(voice, event))]


def _as_known_then(battle: Battle, event: Event) -> Battle:
    """Without the models that were Contacts to the reader, and have been revealed only since."""
    hidden: tuple[str, ...]
    match event:
        case e.Deployed():
            hidden = (event.body.id,)
        case e.Emerged() if (model := battle.find(event.body.id)) and model.nature is Nature.SPOTTER:
            hidden = (model.id,)
        case e.Blasted():
            hidden = event.contacts
        case e.Overt(as_contact=True):
            hidden = (subject_of(event),)
        case _:
            return battle
    known = [f for f in battle.frames if not (f.id in hidden and f.revealed) or f.side == battle.seen_by]
    return replace(battle, frames=known)


def _lines(voice: Voice, event: Event) -> list[Line]:
    return [line for family in _FAMILIES for line in family(voice, event)]


def _passage(voice: Voice, event: Event, place: int, line: Line) -> Passage:
    def retell() -> Passage:
        afresh = Voice(voice.battle)
        return _passage(afresh, event, place, _lines(afresh, event)[place])

    passage = Passage(*line)
    passage.glossary, passage.table, passage.ruler, passage.retell = GLOSSARY, voice.battle.table, voice.ruler, retell
    return passage
