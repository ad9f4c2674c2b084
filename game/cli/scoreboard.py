"""The results of `warclock sim`, as a table, as JSON and as rows for a spreadsheet."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.batch import Failed, Match, Played
from game.cli.batches import Cell
from game.cli.output import column_widths, print_json_in_parts, print_rows, print_table
from game.systems import KITS
from game.workshop.chance import wilson
from game.workshop.results import counted
from rules.core.messages import Outcome


class Scoreboard:
    def __init__(self, match: Match, crews: Sequence[str], seeds: Sequence[int]) -> None:
        self.match, self.crews, self.seeds = match, crews, seeds
        self.swapping = match.swap_from is not None
        self.names = [
            f"{f'Player {number}' if self.swapping else crew} ({player})"
            for number, (crew, player) in enumerate(zip(crews, match.players, strict=True), 1)
        ]
        self.results: list[Outcome | Failed] = []
        self.story = ""
        self._distinct: dict[Outcome | Failed, Outcome | Failed] = {}

    def add(self, result: Played | Failed) -> None:
        """Games end in few different ways, so by sharing those a million of them take 8 MB."""
        kept = result if isinstance(result, Failed) else result.outcome
        self.story = "" if isinstance(result, Failed) else result.story
        self.results.append(self._distinct.setdefault(kept, kept))

    def notes(self) -> Iterator[str]:
        """What keeps these from being the games that were asked for."""
        for seed, result in self._by_seed():
            if isinstance(result, Failed):
                seating = f" and players {','.join(self.match.seated(seed))}" * self.swapping
                yield f"The game with seed {seed}{seating} failed and is left out ({result.error})."
        if len(self.results) < len(self.seeds):
            yield f"Stopped after {len(self.results):,} of {counted(len(self.seeds), 'game')}."

    def print(self) -> None:
        if self.story:
            sides = [f"{crew} ({player})" for crew, player in zip(self.crews, self.match.players, strict=True)]
            print(f"{self.match.title}, seed {self.seeds[0]}: {' against '.join(sides)}", self.story, sep="\n")
            return
        print_rows(self._table(), column_widths(self._table()))
        wins, draws = self._tally()
        played = sum(wins) + draws
        print()
        print_table(
            ("Player", "Won", "Win rate", "95% interval", "Of decided games", "95% interval"),
            [
                (name, str(won), *_rate(won, played), *_rate(won, sum(wins)))
                for name, won in zip(self.names, wins, strict=True)
            ],
        )
        print(f"\nPlayed: {played}. Draws: {draws}. Failed: {len(self.results) - played}.")

    def print_json(self) -> None:
        wins, draws = self._tally()
        games = (
            {"seed": seed, "winner": o.winner, "rounds": o.rounds, "reason": o.reason, "scores": o.scores}
            | {"seats": self.match.seats(seed)}
            for seed, o in self._by_seed()
            if isinstance(o, Outcome)
        )
        failures = (
            {"seed": seed, "seats": self.match.seats(seed), "error": result.error}
            for seed, result in self._by_seed()
            if isinstance(result, Failed)
        )
        print_json_in_parts(
            players=self.match.players,
            games=games,
            wins=wins,
            draws=draws,
            failures=failures,
            interrupted=len(self.results) < len(self.seeds),
        )

    def csv_headings(self) -> list[str]:
        each = [f"{column}_{n}" for n in range(1, len(self.names) + 1) for column in ("player", "crew", "score")]
        return ["seed", "result", "winner", "rounds", "reason", *each, "error"]

    def csv_rows(self) -> Iterator[list[Cell]]:
        """Each score has a column to itself, because a spreadsheet would take 5-1 for a date."""
        for seed, result in self._by_seed():
            row: list[Cell]
            if isinstance(result, Failed):
                row = [seed, "failed", None, None, None]
            elif result.winner is None:
                row = [seed, "draw", None, result.rounds, result.reason]
            else:
                row = [seed, "win", result.winner + 1, result.rounds, result.reason]
            for player, side in enumerate(self.match.seats(seed)):
                score = None if isinstance(result, Failed) else result.scores[player]
                row += [self.match.players[player], self.crews[side], score]
            yield [*row, result.error if isinstance(result, Failed) else None]

    def _by_seed(self) -> Iterator[tuple[int, Outcome | Failed]]:
        return zip(self.seeds, self.results, strict=False)

    def _tally(self) -> tuple[list[int], int]:
        """Each player's wins, and the draws."""
        winners = Counter(result.winner for result in self.results if isinstance(result, Outcome))
        return [winners[player] for player in range(len(self.names))], winners[None]

    def _table(self) -> Iterator[Sequence[str]]:
        yield "Seed", "Winner", "Score", f"{KITS[self.match.system].round_word}s", "Ending"
        for seed, result in self._by_seed():
            if isinstance(result, Failed):
                yield str(seed), "failed", "-", "-", result.error
                continue
            winner = "draw" if result.winner is None else self.names[result.winner]
            if self.swapping and result.winner is not None:
                winner += f" as {self.crews[self.match.seats(seed)[result.winner]]}"
            yield str(seed), winner, "-".join(map(str, result.scores)), str(result.rounds), result.reason


def _rate(wins: int, games: int) -> tuple[str, str]:
    return (f"{wins / games:.1%}", "{:.1%} to {:.1%}".format(*wilson(wins, games))) if games else ("-", "-")
