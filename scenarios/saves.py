"""Saved games. Opening one never runs the rules, so a later change to them cannot break it."""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from geometry.table import Picture
from rules.core.game import Game, System
from scenarios import saved_pictures
from scenarios.document import LONGEST_NAME, plain, refuse_other_kind
from scenarios.files import FORMAT, MEGABYTE, FileProblem, check_format, read_text, write_bytes
from scenarios.kinds import KINDS, mistaken
from scenarios.systems import SYSTEMS
from scenarios.tables import past_limits

LARGEST = 32 * MEGABYTE
SUFFIX = ".json"
SAVE, CAMPAIGN_FILE = "warclock-save", "warclock-campaign"
_KINDS = {SAVE: "save", CAMPAIGN_FILE: "campaign"}
# As msgspec spells the characters that a terminal would obey.
_CONTROLS = re.compile(rb"\\(?:u00[01]|[bfr])|\x7f|\xc2[\x80-\x9f]")


@dataclass
class Sitting:
    """A game, and who is playing each side of it."""

    title: str
    players: tuple[str, ...]
    game: Game[Any]
    source: Path | None = field(default=None, compare=False)
    """The file that it was opened from."""

    @property
    def picture(self) -> Picture | None:
        picture: Picture | None = self.game.setup.table.picture
        return picture


class Summary(NamedTuple):
    path: Path
    title: str
    round: int
    """0 before the first."""
    finished: bool
    written: float
    system: str = ""


class _Heading(Struct):
    kind: str = ""
    format: int = FORMAT


class _Ending(Struct):
    outcome: dict[str, Any] | None = None


class _Outline(Struct):
    kind: str
    title: str
    position: _Ending
    round_starts: list[Raw]
    system: str = ""


class _Stored(Struct, forbid_unknown_fields=True):
    kind: str
    format: int
    system: str
    title: str
    players: tuple[str, ...]
    seed: int
    checksum: int
    setup: Raw
    position: Raw
    round_starts: list[Raw]
    events: Raw


def checksum_of(*parts: Raw) -> int:
    """Of the values, not their spelling, so that a save survives being opened and saved in an editor."""
    return zlib.crc32(b"[%b]" % b",".join(_plainly_spelt(bytes(part)) for part in parts))


@lru_cache(maxsize=32)
def _plainly_spelt(part: bytes) -> bytes:
    """Cached because the set-up and the Rounds' starts are the same in one autosave after another."""
    return msgspec.json.encode(msgspec.json.Decoder(float_hook=_plain_number).decode(part), order="sorted")


def _plain_number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def snapshot(sitting: Sitting) -> Callable[[], bytes]:
    """Quickly takes what play would change, and gives the slow part of encoding, which any thread may do later."""
    game = sitting.game
    heading = SAVE, FORMAT, game.system.name, sitting.title, sitting.players, game.seed
    now, happened, earlier = Raw(msgspec.json.encode(game.position)), list(game.events), list(game.round_starts)

    def encode() -> bytes:
        parts = *(Raw(msgspec.json.encode(part)) for part in (game.setup, happened)), now, *earlier
        setup, events, position, *starts = (saved_pictures.as_stored(part, sitting.picture) for part in parts)
        checksum = checksum_of(setup, position, events, *starts)
        return msgspec.json.encode(_Stored(*heading, checksum, setup, position, starts, events))

    return encode


def encode_sitting(sitting: Sitting) -> bytes:
    return snapshot(sitting)()


def save_sitting(path: Path, sitting: Sitting) -> None:
    write_save(path, encode_sitting(sitting), sitting.picture)


def write_save(path: Path, encoded: bytes, picture: Picture | None) -> None:
    write_bytes(path, encoded)
    saved_pictures.copy_beside(path, picture)


def is_save(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX or read_text(path, LARGEST).lstrip().startswith("{")


def summarise(path: Path) -> Summary:
    """Enough to list a save, without checking it."""
    try:
        outline = msgspec.json.decode(read_text(path, LARGEST), type=_Outline)
        written = path.stat().st_mtime
    except (msgspec.MsgspecError, RecursionError, OSError):
        raise FileProblem(path, "it is damaged or is not a saved game") from None
    if outline.kind != SAVE:
        raise FileProblem(path, "this is not a saved game")
    title = plain(outline.title)[:LONGEST_NAME]
    return Summary(
        path, title, len(outline.round_starts), outline.position.outcome is not None, written, outline.system
    )


@contextmanager
def decoding(path: Path, text: str | Raw, kind: str, remedy: str = "") -> Iterator[None]:
    """Checks that the text is of this kind and format, and turns whatever fails to decode into a FileProblem."""
    wanted, heading = _KINDS[kind], _Heading()
    noun = KINDS[wanted].noun
    try:
        try:
            heading = msgspec.json.decode(text, type=_Heading)
        finally:
            if heading.kind not in _KINDS and isinstance(text, str):
                refuse_other_kind(path, text, wanted)
        if heading.kind != kind:
            other = _KINDS.get(heading.kind)
            raise FileProblem(path, mistaken(other, wanted) if other else f"this is not {noun}")
        check_format(path, heading.format)
        yield
    except (msgspec.MsgspecError, RecursionError) as error:
        raise FileProblem(path, f"it is damaged or is not {noun} ({error!s:.120}){remedy}") from None


def _vetted(path: Path, part: Raw) -> Raw:
    spelt = _plainly_spelt(bytes(part))
    if _CONTROLS.search(spelt.replace(b"\\\\", b"")):
        raise msgspec.ValidationError("a name in it holds a control character")
    return saved_pictures.as_opened(part, path) if saved_pictures.MARK in spelt else part


def read_game(path: Path, system: System[Any], seed: int, *parts: Raw) -> Game[Any]:
    """The parts are the set-up, the position, the events and any Rounds' starts."""
    setup, position, events, *round_starts = (_vetted(path, part) for part in parts)
    return Game(
        system,
        msgspec.json.decode(setup, type=system.setup),
        seed,
        system.read_position(position),
        msgspec.json.decode(events, type=list[system.events]),  # type: ignore[name-defined]
        [start.copy() for start in round_starts],
    )


def decode_sitting(path: Path, text: str | Raw, remedy: str = "") -> Sitting:
    with decoding(path, text, SAVE, remedy):
        stored = msgspec.json.decode(text, type=_Stored)
        if stored.system not in SYSTEMS:
            raise FileProblem(path, "it needs a newer Warclock, which has its rule system", "system")
        parts = stored.setup, stored.position, stored.events, *stored.round_starts
        game = read_game(path, SYSTEMS[stored.system].rules, stored.seed, *parts)
        if stored.checksum != checksum_of(*parts):
            raise FileProblem(path, f"it has been changed since it was saved{remedy}", "checksum")
        if past_limits(game.setup.table) or past_limits(game.position.state.table):
            raise FileProblem(path, f"its table is past the limits of size{remedy}")
    return Sitting(plain(stored.title)[:LONGEST_NAME], tuple(map(plain, stored.players)), game)


def load_sitting(path: Path) -> Sitting:
    sitting = decode_sitting(path, read_text(path, LARGEST), "; open an earlier copy")
    sitting.source = path.absolute()
    return sitting
