"""`warclock campaign`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.cli.output import print_json, print_table, warn
from game.mishaps import using_stored
from game.players import HUMAN
from game.problems import BadCall
from game.sittings import USUAL_COMPUTER, fresh_seed
from game.story import listed
from game.wolves.campaign import story, words
from game.wolves.campaign.book import Book
from game.wolves.campaign.computer.mustering import muster_rivals
from rules.core.messages import Event
from rules.wolves.campaign.events import Fought
from rules.wolves.campaign.standings import standings
from rules.wolves.campaign.state import FEWEST_CREWS, GAMES, GOAL, MOST_CREWS, Terms
from rules.wolves.stats import ARCOLOGIES
from scenarios.document import LONGEST_NAME, hint, plain, slug
from scenarios.wolves.campaigns import load_campaign, previous_copy


class Wishes(NamedTuple):
    """For a new campaign. What is empty or None was not asked for."""

    arcologies: Sequence[str]
    players: Sequence[str]
    games: int | None
    goal: int | None
    seed: int | None

    @property
    def flags(self) -> list[str]:
        return [f"--{name}" for name, wish in self._asdict().items() if wish not in (None, [])]


def run(file: Path | None, wishes: Wishes, *, auto: bool, restore: bool, text: bool, as_json: bool) -> None:
    if as_json and text:
        raise BadCall("--json and --text both print to standard output; choose one")
    if file is None:
        if auto or restore or text or as_json or wishes.flags:
            raise BadCall("name the campaign's file, as in warclock campaign winter.json --auto")
        _open_window(None)
        return
    path = Path(os.path.expanduser(file))  # noqa: PTH111 (this one never raises)
    if restore:
        Book.restore(path)
        warn(f"{path}: gone back to the previous copy")
    elif not os.path.lexists(path) and not previous_copy(path) and (auto or wishes.flags):
        _start(path, wishes, auto)
        wishes = Wishes([], [], None, None, None)
    if not (auto or text or as_json):
        # The window itself offers the previous copy of a damaged file.
        if not previous_copy(path):
            load_campaign(path)
        _note_unused(path, wishes)
        _open_window(path)
        return
    with using_stored(path):
        book = Book.open(path)
    _note_unused(path, wishes._replace(seed=None) if wishes.seed == book.game.seed else wishes)
    with using_stored(path):
        if auto:
            _play_out(book)
        if text:
            _print_story(book)
        (_print_json if as_json else _print_standings)(book)


def _note_unused(path: Path, wishes: Wishes) -> None:
    if wishes.flags:
        warn(f"{path} has already begun, so it keeps its own terms and dice. Not used: {', '.join(wishes.flags)}")


def _open_window(path: Path | None) -> None:
    from game.cli import windows

    windows.campaign(path)


def _start(path: Path, wishes: Wishes, auto: bool) -> None:
    count = len(wishes.arcologies or wishes.players or ARCOLOGIES)
    if not FEWEST_CREWS <= count <= MOST_CREWS:
        raise BadCall(f"a campaign is for {FEWEST_CREWS} to {MOST_CREWS} crews, not {count}")
    for name in wishes.arcologies:
        if slug(name) not in ARCOLOGIES:
            raise BadCall(f'there is no Arcology called "{name}"; {hint(slug(name), ARCOLOGIES)}')
    arcologies = [*map(slug, wishes.arcologies)] or [*ARCOLOGIES, *ARCOLOGIES][:count]
    players = [*map(slug, wishes.players)] or [USUAL_COMPUTER if auto else HUMAN] + [USUAL_COMPUTER] * (count - 1)
    if auto and HUMAN in players:
        raise BadCall("--auto is for computer crews alone; leave it out to play in the window")
    seed = fresh_seed() if wishes.seed is None else wishes.seed
    terms = Terms(muster_rivals(Random(seed), arcologies), wishes.games or GAMES, wishes.goal or GOAL)
    Book.new(path, plain(path.stem)[:LONGEST_NAME] or "Campaign", terms, players, seed)


def _play_out(book: Book) -> None:
    people = [crew.name for n, crew in enumerate(book.campaign.crews) if book.is_person(n)]
    if people and not book.game.outcome:
        raise BadCall(f"{book.path}: --auto will not play for a person's crew ({listed(people)}); leave it out")
    path = book.path
    while book.game.decision:
        events = book.advance()
        if book.problem:
            raise book.problem
        if book.path != path:
            warn(f"{path} is being played elsewhere too, so this goes on as {(path := book.path)}")
        _report(book, events)


def _report(book: Book, events: Sequence[Event]) -> None:
    for event in events:
        for line in story.tell(book.campaign, event) if isinstance(event, Fought) else ():
            print(f"Round {book.campaign.round}: {line.text}", file=sys.stderr, flush=True)


def _print_story(book: Book) -> None:
    for event in book.game.events:
        for line in story.tell(book.campaign, event):
            print(line.plain())
    print()


def _rows(book: Book) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for row in standings(book.campaign):
        crew = book.campaign.crews[row.crew]
        about = {"crew": crew.name, "arcology": crew.arcology, "player": book.ledger.players[row.crew]}
        rows.append(row._asdict() | about)
    return rows


def _print_json(book: Book) -> None:
    campaign, outcome = book.campaign, book.game.outcome
    winner = campaign.crews[outcome.winner].name if outcome and outcome.winner is not None else None
    ending = {"finished": bool(outcome), "winner": winner, "reason": outcome.reason if outcome else None}
    print_json({"standings": _rows(book), "seed": book.game.seed, "rounds": campaign.round} | ending)


def _print_standings(book: Book) -> None:
    keys = "place", "crew", "arcology", "games", "won", "drawn", "pilot_value", "survival_points"
    rows = ([words.title(str(row[key])) if key == "arcology" else str(row[key]) for key in keys] for row in _rows(book))
    print_table(("", "Crew", "Arcology", "Games", "Won", "Drawn", "PV", "Survival Points"), rows)
    if outcome := book.game.outcome:
        print("\n{}. {}".format(*words.verdict(book.campaign, outcome)))
    else:
        print(f"\n{book.progress.text}.")
