"""A player against `random`, and the time that its games take: `python -m tests.benchmarks.systems SYSTEM`.

Each seed is played twice, with the sides swapped. The seeds start at FIRST, far from those on which the players were
tuned. Times are of the processor, for games between two of a kind, and so a loaded machine alters them little.
"""

import argparse
import time
from functools import cache, partial

from game.batch import Failed, Match, play_each
from game.systems import KITS
from game.workshop.chance import wilson
from scenarios.library import bundled
from scenarios.scenario import load_scenario

FIRST = 20_000
BASELINE = "random"


@cache
def match(name, players):
    scenario = load_scenario(name)
    return Match(scenario.title, scenario.system.name, scenario.setup, players)


def won(name, pair, first, number):
    """Whether the first of the pair won, or None for a draw. It takes the first side in the even games."""
    side = number % 2
    winner = match(name, pair[::-1] if side else pair).play(first + number // 2).outcome.winner
    return None if winner is None else winner == side


def seconds(name, player, seed):
    mirrored, started = match(name, (player, player)), time.process_time()
    mirrored.play(seed)
    return time.process_time() - started


def tally(results):
    return "-".join(str(results.count(result)) for result in (True, None, False))


def rate(results):
    wins, decided = results.count(True), len(results) - results.count(None)
    return "{:.0%} ({:.0%} to {:.0%})".format(wins / decided, *wilson(wins, decided)) if decided else "-"


def print_wins(names, pair, asked):
    print(f"{pair[0]} against {pair[1]}: won-drawn-lost")
    print(f"{'Scenario':26}{'First side':12}{'Second side':13}Of decided games")
    for name in names:
        results = list(play_each(partial(won, name, pair, asked.first), range(asked.games), asked.jobs))
        if failures := {n: result.error for n, result in enumerate(results) if isinstance(result, Failed)}:
            raise SystemExit(f"{name}: {failures}")
        print(f"{name:26}{tally(results[::2]):12}{tally(results[1::2]):13}{rate(results)}", flush=True)


def print_times(names, player, asked):
    """The player goes first, so that it pays for whatever is worked out once for a table."""
    print(f"\n{'Seconds a game':26}{player + ': mean':15}{'longest':10}{BASELINE + ': mean':15}longest")
    for name in names:
        columns = ""
        for kind in player, BASELINE:
            times = [seconds(name, kind, asked.first + number) for number in range(asked.timed)]
            columns += f"{sum(times) / len(times):<15.2f}{max(times):<10.2f}"
        print(f"{name:26}{columns}".rstrip(), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=KITS)
    parser.add_argument("scenarios", nargs="*", help="by default, all of the system's bundled ones")
    parser.add_argument("--player", default="normal")
    parser.add_argument("--against", default=BASELINE)
    parser.add_argument("--games", type=int, default=20, help="for the wins")
    parser.add_argument("--timed", type=int, default=3, help="games for the times")
    parser.add_argument("--first", type=int, default=FIRST, help="the first seed")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    names = asked.scenarios or list(bundled("scenarios", asked.system))
    if asked.games:
        print_wins(names, (asked.player, asked.against), asked)
    if asked.timed:
        print_times(names, asked.player, asked)


if __name__ == "__main__":
    main()
