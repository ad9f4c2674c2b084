"""Rule names, what they mean, and where a text mentions them."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from game.lengths import Ruler, ruler_for
from game.story import Line
from geometry.table import Table


class Term(NamedTuple):
    """Lengths in the `meaning` are in inches. `also` is a pattern for the other ways in which it is written."""

    name: str
    meaning: str
    also: str = ""


class Mention(NamedTuple):
    """With any figure that belongs to the name, as in "3 Damage" and "Side Arc +1"."""

    start: int
    end: int
    term: Term


class Glossary:
    def __init__(self, terms: Iterable[Term]) -> None:
        self.terms = {term.name: term for term in terms}

    def __getitem__(self, name: str) -> Term:
        return self.terms[name]

    def mentions(self, text: str) -> list[Mention]:
        """From left to right. Where two overlap the longer wins, so that "Net Success" is not taken for "Success"."""
        wanted = [(rf"{re.escape(name)}(?:e?s)?", term) for name, term in self.terms.items() if name in text]
        wanted[:0] = [(term.also, term) for term in self.terms.values() if term.also]
        found = [Mention(*at.span(), term) for pattern, term in wanted for at in _whole(pattern).finditer(text)]
        kept: list[Mention] = []
        for mention in sorted(found, key=lambda mention: mention.start - mention.end):
            if all(mention.end <= other.start or other.end <= mention.start for other in kept):
                kept.append(mention)
        return [_with_figures(text, mention) for mention in sorted(kept)]


@cache
def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-])(?:{pattern})(?![\w-])")


def _with_figures(text: str, mention: Mention) -> Mention:
    before = re.search(r"(?<!\S)[-+]?[\d.]*\d $", text[: mention.start])
    after = re.match(r" [-+]\d+", text[mention.end :])
    return Mention(
        before.start() if before else mention.start, mention.end + (after.end() if after else 0), mention.term
    )


class Passage(Line):
    """A line that knows its rule names, and can be told again when the units change."""

    glossary: Glossary
    table: Table
    ruler: Ruler
    retell: Callable[[], "Passage"]

    def up_to_date(self) -> "Passage":
        return self if self.ruler == ruler_for(self.table) else self.retell()
