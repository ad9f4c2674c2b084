"""A campaign's file, which holds the battle in progress too, and the copy of it from one step before."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from rules.core.game import Game
from rules.wolves.campaign.report import HowDidItGo
from rules.wolves.campaign.state import Campaign, Fixture
from rules.wolves.campaign.system import CAMPAIGN
from scenarios.document import LONGEST_NAME, plain
from scenarios.files import FORMAT, FileProblem, NewerFormat, read_bytes, read_text, write_bytes
from scenarios.saves import (
    CAMPAIGN_FILE,
    LARGEST,
    Sitting,
    Summary,
    checksum_of,
    decode_sitting,
    decoding,
    read_game,
    snapshot,
)

PREVIOUS = ".previous"
_NO_BATTLE = Raw(b"null")


@dataclass
class Ledger:
    """A campaign, who plays each of its crews, and the battle that is being fought."""

    title: str
    players: tuple[str, ...]
    game: Game[Campaign]
    battle: Sitting | None = None

    @property
    def fixture(self) -> Fixture | None:
        """The game whose battle is due."""
        decision = self.game.decision
        return self.game.position.state.fixtures[decision.fixture] if isinstance(decision, HowDidItGo) else None


class _Stored(Struct, forbid_unknown_fields=True):
    kind: str
    format: int
    title: str
    players: tuple[str, ...]
    seed: int
    checksum: int
    setup: Raw
    position: Raw
    events: Raw
    battle: Raw
    """A save, with a checksum of its own, or null."""


def _checksum(stored: _Stored, battle: tuple[int, tuple[str, ...]] | None) -> int:
    """`battle` is its seed and players, which its own checksum leaves out."""
    heading = Raw(msgspec.json.encode((stored.title, stored.players, stored.seed, battle)))
    return checksum_of(heading, stored.setup, stored.position, stored.events)


def _seating(battle: Sitting | None) -> tuple[int, tuple[str, ...]] | None:
    return (battle.game.seed, battle.players) if battle else None


def snapshot_campaign(ledger: Ledger) -> Callable[[], bytes]:
    """Quickly takes what play would change, and gives the slow part of encoding, which any thread may do later."""
    game, seating = ledger.game, _seating(ledger.battle)
    heading = CAMPAIGN_FILE, FORMAT, ledger.title, ledger.players, game.seed
    position, happened = Raw(msgspec.json.encode(game.position)), list(game.events)
    battle = snapshot(ledger.battle) if ledger.battle else None

    def encode() -> bytes:
        setup, events = (Raw(msgspec.json.encode(part)) for part in (game.setup, happened))
        stored = _Stored(*heading, 0, setup, position, events, Raw(battle()) if battle else _NO_BATTLE)
        stored.checksum = _checksum(stored, seating)
        return msgspec.json.encode(stored)

    return encode


def beside(path: Path, ending: str = PREVIOUS) -> Path:
    return path.parent / (path.name + ending)


def write_campaign(path: Path, data: bytes) -> None:
    """The file itself is whole at every moment, and what it held becomes the previous copy."""
    if os.path.isfile(path) and (before := read_bytes(path, LARGEST)) != data:  # noqa: PTH113 (this one never raises)
        write_bytes(beside(path), before)
    write_bytes(path, data)


def save_campaign(path: Path, ledger: Ledger) -> None:
    write_campaign(path, snapshot_campaign(ledger)())


def read_campaign(path: Path) -> Ledger:
    """With no word of the previous copy."""
    text = read_text(path, LARGEST)
    with decoding(path, text, CAMPAIGN_FILE):
        stored = msgspec.json.decode(text, type=_Stored)
        game = read_game(path, CAMPAIGN, stored.seed, stored.setup, stored.position, stored.events)
        battle = None if stored.battle == _NO_BATTLE else decode_sitting(path, stored.battle)
        if stored.checksum != _checksum(stored, _seating(battle)):
            raise FileProblem(path, "it has been changed since it was saved", "checksum")
    return Ledger(plain(stored.title)[:LONGEST_NAME], tuple(map(plain, stored.players)), game, battle)


def load_campaign(path: Path) -> Ledger:
    try:
        return read_campaign(path)
    except FileProblem as fault:
        if isinstance(fault, NewerFormat) or not (copy := previous_copy(path)):
            raise
        remedy = f"the previous copy, {copy.name}, is sound: go back to it with warclock campaign FILE --restore"
        raise FileProblem(path, f"{fault.problem}; {remedy}", fault.place) from None


def previous_copy(path: Path) -> Path | None:
    """Only if it opens."""
    with suppress(FileProblem):
        read_campaign(beside(path))
        return beside(path)
    return None


def is_campaign(path: Path) -> bool:
    """Even one that is cut short, emptied or gone."""
    if os.path.isfile(beside(path)):  # noqa: PTH113 (this one never raises)
        return True
    return bool(re.search(rf'"kind"\s*:\s*"{CAMPAIGN_FILE}"', read_text(path, LARGEST)))


class _Round(Struct):
    round: int = 0


class _Progress(Struct):
    state: _Round
    outcome: dict[str, object] | None = None


class _Outline(Struct):
    title: str
    position: _Progress


def summarise_campaign(path: Path) -> Summary:
    """Enough to list it, without checking it."""
    text = read_text(path, LARGEST)
    with decoding(path, text, CAMPAIGN_FILE):
        outline = msgspec.json.decode(text, type=_Outline)
    try:
        written = path.stat().st_mtime
    except OSError:
        raise FileProblem(path, "there is no such file") from None
    title, position = plain(outline.title)[:LONGEST_NAME], outline.position
    return Summary(path, title, position.state.round, position.outcome is not None, written)
