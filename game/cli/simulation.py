"""`warclock sim`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from game.batch import Failed, Match, Played, play_each
from game.cli.batches import Watch, check_csv, check_destination, write_csv
from game.cli.output import warn
from game.cli.scoreboard import Scoreboard
from game.sittings import seat
from game.systems import KITS
from geometry.table import Picture
from scenarios.changes import Changes
from scenarios.saves import SUFFIX, write_save
from scenarios.scenario import load_changed


def run(
    name: str,
    seeds: Sequence[int],
    players: Sequence[str],
    changes: Changes,
    *,
    swap: bool,
    jobs: int | None,
    cluster: str | None,
    save_in: Path | None,
    csv: Path | None,
    as_json: bool,
) -> None:
    scenario = load_changed(name, changes._replace(seats=len(players)))
    opening = scenario.start(seeds[0])
    seated = seat(opening, players or None, people=False)
    match = Match(scenario.title, scenario.system.name, scenario.setup, seated, seeds[0] if swap else None)
    if save_in:
        check_destination(_save_path(save_in, seeds[0]))
    if csv:
        check_csv(csv)

    board = Scoreboard(match, KITS[match.system].side_names(opening.position.state), seeds)
    play = partial(match.played, save=bool(save_in), story=len(seeds) == 1 and not as_json)
    watch = Watch(len(seeds))
    with suppress(KeyboardInterrupt), closing(play_each(play, seeds, jobs, cluster)) as playing:
        for result in watch(_saved(playing, seeds, save_in, scenario.setup.table.picture) if save_in else playing):
            board.add(result)
    for note in board.notes():
        warn(note)
    try:
        if csv and board.results:
            write_csv(csv, board.csv_headings(), board.csv_rows())
    finally:
        # The games may have taken hours, so they are printed even if the file cannot be written.
        if as_json:
            board.print_json()
        else:
            board.print()
    watch.finish()


def _save_path(folder: Path, seed: int) -> Path:
    return folder / f"game-{seed}{SUFFIX}"


def _saved(
    results: Iterable[Played | Failed], seeds: Sequence[int], folder: Path, picture: Picture | None
) -> Iterator[Played | Failed]:
    """Saves are written here, and not where the games are played, which may be another machine."""
    for seed, result in zip(seeds, results, strict=True):
        if isinstance(result, Played):
            write_save(_save_path(folder, seed), result.save, picture)
        yield result
