"""Rule names that explain themselves under the pointer."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import pygame
from pygame import Rect

from art import theme
from art.fonts import font
from game.glossary import Glossary, Mention, Term
from game.lengths import Ruler
from game.window.ui import Row, Ui, wrapped

EXPLAIN_KEY = pygame.K_F3
_NOTE_SIZE, _NOTE_WIDTH = 12, 240
"""A little narrower than a note is, since type does not scale evenly."""


def explanations(terms: Iterable[Term], ruler: Ruler) -> list[Row]:
    return [
        row
        for term in terms
        for row in (Row(term.name, colour=theme.ACCENT, bold=True), Row(ruler.prose(term.meaning)))
    ]


@lru_cache(maxsize=256)
def mentions(glossary: Glossary, text: str) -> Sequence[Mention]:
    """A text under the pointer is asked about in every frame."""
    return glossary.mentions(text)


def _places(ui: Ui, mention: Mention, lines: Sequence[str], room: Rect, size: float, bold: bool) -> Iterator[Rect]:
    """One for each line that it runs over."""
    face, pitch, first = font(max(ui.px(size), 1), bold), room.h // len(lines), 0
    for n, line in enumerate(lines):
        start, end = max(mention.start - first, 0), min(mention.end - first, len(line))
        if start < end:
            left, right = face.size(line[:start])[0], face.size(line[:end])[0]
            yield Rect(room.x + left, room.y + n * pitch, right - left, pitch)
        first += len(line) + 1


def term_under(
    ui: Ui, glossary: Glossary, lines: Sequence[str], room: Rect, size: float, bold: bool = False
) -> Term | None:
    """For lines that have been drawn to fill `room`. While the pointer is there, their rule names are underlined."""
    under = None
    for mention in mentions(glossary, " ".join(lines)) if ui.hovering(room) else ():
        places = list(_places(ui, mention, lines, room, size, bold))
        lit = under is None and any(map(ui.hovering, places))
        under = mention.term if lit else under
        for place in places:
            line = Rect(place.x, place.centery + ui.px(size * 0.55), place.w, max(ui.px(1), 1))
            ui.surface.fill(theme.ACCENT if lit else theme.FAINT, line)
    return under


def explain(ui: Ui, rect: Rect, rows: Sequence[Row], beside: Rect) -> None:
    """A note for as long as the pointer is in `rect`, level with it and clear of the column `beside`."""
    if rows and ui.hovering(rect):
        ui.note(rows, Rect(beside.x, rect.y, beside.w, rect.h), [beside.inflate(0, ui.window.h)])


def explain_words(
    ui: Ui, glossary: Glossary, ruler: Ruler, text: str, rect: Rect, beside: Rect, size: float, bold: bool = False
) -> None:
    """For a text that has been drawn from the left of `rect`, wrapped to its width and filling its height."""
    if ui.hovering(rect) and (
        term := term_under(ui, glossary, wrapped(text, ui.px(size), rect.w, bold), rect, size, bold)
    ):
        explain(ui, rect, explanations([term], ruler), beside)


def _lines(rows: Iterable[Row]) -> int:
    return sum(1 if row.value else len(wrapped(row.text, _NOTE_SIZE, _NOTE_WIDTH, row.bold)) for row in rows)


class Footnotes:
    """The note by the pointer cannot itself be pointed at, so a key turns through what its rule names mean."""

    def __init__(self, glossary: Glossary) -> None:
        self.glossary, self.page, self.room = glossary, 0, 36
        self._pages = 0

    def fit(self, height: float) -> None:
        """To so many pixels at 1280x720."""
        self.room = int(height / (_NOTE_SIZE * 1.36)) - 2

    def fits(self, rows: Iterable[Row]) -> bool:
        return _lines(rows) < self.room

    def turn(self) -> None:
        self.page = self.page + 1 if self.page < max(self._pages, 1) else 0

    def on(self, rows: list[Row], ruler: Ruler) -> list[Row]:
        texts = [*(row.text for row in rows), *(row.value for row in rows)]
        if not any(mentions(self.glossary, text) for text in texts):
            return rows
        if not self.page:
            return [*rows, Row("Explain this", colour=theme.FAINT, key=EXPLAIN_KEY)]
        found = (m.term for row in rows for text in (row.text, row.value) for m in mentions(self.glossary, text))
        pages = [list(rows)]
        for term in dict.fromkeys(found):
            told = explanations([term], ruler)
            if self.fits([*pages[-1], *told]):
                pages[-1] += told
            else:
                pages.append(told)
        pages = pages[pages[0] == rows :]
        self._pages, page = len(pages), min(self.page, len(pages))
        more = f"Page {page} of {len(pages)}: more" if page < len(pages) else "Put this away"
        return [*pages[page - 1], Row(more, colour=theme.FAINT, key=EXPLAIN_KEY)]
