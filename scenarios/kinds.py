"""Telling one kind of file from another, so that a file given in the wrong place is named for what it is."""

import re
from collections.abc import Collection
from typing import NamedTuple


class FileKind(NamedTuple):
    noun: str
    use: str
    marks: tuple[str, ...] = ()
    """Keys that give a TOML file away."""
    opening: str = ""
    """A pattern that gives any other away."""


_SUIT_PLACES = "helmet", "left-arm", "right-arm", "front-plate", "back-plate", "left-leg", "right-leg"
_SETTINGS = "full-screen", "animation-speed", "volume", "mute", "colour-blind", "practice-undo", "keys"
_SNIFFED = 4096

KINDS = {
    "lesson": FileKind("a lesson", "open it with warclock learn", ("steps",)),
    "crew": FileKind("a crew", "to play Gamma Wolves with it, pass it with --crews", ("frames", "arcology")),
    "scenario": FileKind("a scenario", "open it with warclock play", ("table", "crews", "mission", "forces", "sides")),
    "table": FileKind("a table", "to play on it, pass it with --table", ("size", "terrain", "models", "tokens")),
    "suit": FileKind(
        "a suit", "to play in it, pass it with --crews to knights-of-the-road", ("chassis", *_SUIT_PLACES)
    ),
    "squadron": FileKind("a squadron", "to play Fulton Galactic in space with it, pass it with --crews", ("ships",)),
    "squad": FileKind(
        "a squad", "to play Fulton Galactic on the ground with it, pass it with --crews", ("characters", "robots")
    ),
    "force": FileKind("a force", "to play Striker II with it, pass it with --crews", ("platoons", "tech-level")),
    "settings": FileKind("a settings file", "it is read from Warclock's own folder", _SETTINGS),
    "campaign": FileKind("a campaign", "open it with warclock campaign", (), r'\{\s*"kind"\s*:\s*"warclock-campaign"'),
    "save": FileKind("a saved game", "open it with warclock play", (), r'\{\s*"kind"\s*:\s*"warclock-save"'),
    "progress": FileKind("the learners' progress", "it is read from Warclock's own folder", (), r'\{.*"learners"\s*:'),
    "map": FileKind(
        "another program's map",
        "make a table of it with warclock import",
        (),
        r'(?=<).*<(?:svg|map)\b|\{.*"(?:resolution|line_of_sight|layers)"\s*:',
    ),
}
"""Of two that fit a file, the earlier is meant: a lesson has all the keys of a table."""


def kind_by_keys(keys: Collection[str]) -> str:
    """Empty if they show nothing."""
    return next((name for name, kind in KINDS.items() if any(mark in keys for mark in kind.marks)), "")


def kind_by_opening(text: str) -> str:
    """Of a file that is not TOML. Empty if its start shows nothing."""
    start = text.lstrip()[:_SNIFFED]
    return next((name for name, kind in KINDS.items() if kind.opening and re.match(kind.opening, start, re.DOTALL)), "")


def mistaken(found: str, wanted: str = "") -> str:
    """What to tell someone who gave one kind of file for another."""
    instead = f", not {KINDS[wanted].noun}" if wanted else ""
    return f"this is {KINDS[found].noun}{instead}; {KINDS[found].use}"
