"""Win rates between the levels, and of one-idea players against `hard`: `python -m tests.benchmarks.players`.

Each seed is played twice, with the seats swapped. The generated tables and the seeds start at FIRST, far from
those on which the levels were tuned.
"""

import argparse
import time
from functools import cache, partial

from msgspec.structs import replace

from game.batch import Failed, play_each
from game.players import ask
from game.systems import KITS
from game.workshop.chance import wilson
from game.workshop.generator import generate
from rules.core.game import Game
from rules.wolves.areas import AREA_TABLE
from scenarios.library import bundled
from scenarios.scenario import load_scenario
from scenarios.wolves.crews import load_crew
from tests.benchmarks.exploits import EXPLOITS

FIRST = 10_000
PLAYERS = {**KITS["wolves"].players, **EXPLOITS}
PAIRS = ["normal,random", "normal,easy", "hard,normal", *(f"{exploit},hard" for exploit in EXPLOITS)]


@cache
def mirror_match():
    return load_scenario("mirror-match")


def setup(ground, seed):
    """A generated table is rolled for by the book, and both sides get the next bundled crew."""
    if ground == "mirror-match":
        return mirror_match().setup
    layout, crews = generate(AREA_TABLE[seed % 6], seed), list(bundled("crews", "wolves"))
    crew = load_crew(crews[(seed + seed // len(crews)) % len(crews)])
    return replace(mirror_match().setup, table=layout.table, tokens=layout.tokens, crews=(crew, crew))


def play(pair, ground, number):
    """Whether the first player won, or None for a draw; and its longest decision, in seconds of processor time."""
    seed, seat, longest = FIRST + number // 2, number % 2, 0.0
    game, names = Game.new(mirror_match().system, setup(ground, seed), seed), pair.split(",")
    while game.decision:
        first, started = game.decision.side == seat, time.process_time()
        choice = ask(game, PLAYERS[names[not first]])
        longest = max(longest, (time.process_time() - started) * first)
        game.apply(choice)
    return None if game.outcome.winner is None else game.outcome.winner == seat, longest


def rate(wins, games):
    low, high = wilson(wins, games)
    return f"{wins / max(games, 1):.1%} ({low:.0%} to {high:.0%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", default=PAIRS, metavar="A,B")
    parser.add_argument("--games", type=int, default=200)
    asked = parser.parse_args()
    print(f"{'':15}{'Ground':14}{'Won-drawn-lost':16}{'Of all games':23}{'Of decided games':23}Longest decision")
    for pair in asked.pairs:
        for ground in ("mirror-match", "generated"):
            results = list(play_each(partial(play, pair, ground), range(asked.games)))
            if failures := {n: result.error for n, result in enumerate(results) if isinstance(result, Failed)}:
                raise SystemExit(f"{pair} on {ground}: {failures}")
            won, drawn, lost = (sum(first is outcome for first, _ in results) for outcome in (True, None, False))
            score, longest = f"{won}-{drawn}-{lost}", max(seconds for _, seconds in results)
            rates = f"{rate(won, asked.games):23}{rate(won, won + lost):23}"
            print(f"{pair:15}{ground:14}{score:16}{rates}{longest:.2f} s", flush=True)


if __name__ == "__main__":
    main()
