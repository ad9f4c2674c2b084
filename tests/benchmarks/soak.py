"""Seeded random games of every bundled scenario, to find what is rare: `python -m tests.benchmarks.soak [N]`.

Each game must end, have words for every event, and come back whole from a save. Every twentieth is also watched by the
Referee of the random-play suite. A scenario whose games cost four times as much is played half as often. Its name and
a seed are all that is needed to play a game again, with --again.
"""

import argparse
import json
import signal
import tempfile
import time
import traceback
from collections import Counter
from functools import cache
from pathlib import Path

from game.players import ask
from game.systems import KITS
from rules.core.messages import GameEnded
from rules.wolves.missions import MISSIONS
from scenarios.library import bundled
from scenarios.saves import Sitting, load_sitting, save_sitting
from scenarios.scenario import load_scenario
from tests.rules.test_random_play import MOST_DECISIONS, Referee, anything_goes

REFEREED = 20
STALLED = 300
"""Seconds of the processor, after which a game is taken to be stuck between two decisions."""

scenario = cache(load_scenario)


def start(name, seed):
    """Every third game of a Gamma Wolves mission has random crews with Old-Tech, and as many as it allows in turn."""
    if name in MISSIONS and seed % 3 == 0:
        return anything_goes(name, 2 if MISSIONS[name].has_attacker else 2 + seed // 3 % 3, seed // 3)
    return scenario(name).start(seed)


def play(name, seed, refereed, folder):
    game = start(name, seed)
    kit = KITS[game.system.name]
    if refereed:
        Referee(game, folder).play(kit.players["random"])
    else:
        for _ in range(MOST_DECISIONS):
            if not game.decision:
                break
            game.apply(ask(game, kit.players["random"]))
    assert game.outcome, f"it has not ended after {MOST_DECISIONS} decisions"
    assert game.events[-1] == GameEnded(game.outcome), "something happened after the end"
    for event in game.events:
        lines = kit.tell(game.position.state, event)
        assert lines and all(line.text for line in lines), f"there are no words for {event}"
    save_sitting(folder / "end.json", Sitting(name, (), game))
    assert load_sitting(folder / "end.json").game == game, "its save holds a different game"


def _stalled(*_):
    raise TimeoutError(f"it has not ended after {STALLED} s")


def tried(name, seed, refereed, folder):
    scenario(name)
    started, failure = time.process_time(), None
    signal.setitimer(signal.ITIMER_VIRTUAL, STALLED)
    try:
        play(name, seed, refereed, folder)
    except Exception:
        failure = traceback.format_exc(limit=-4)
        print(f"FAILED: {name} {seed}\n{failure}", flush=True)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    seconds = round(time.process_time() - started, 3)
    return {"scenario": name, "seed": seed, "refereed": refereed, "seconds": seconds, "failure": failure}


def next_game(names, rows):
    """The Referee's time is left out of the reckoning, or a scenario would sit out long after each of its visits."""
    played, spent = Counter(), Counter()
    for row in rows:
        played[row["scenario"]] += 1
        spent[row["scenario"]] += 0 if row["refereed"] else row["seconds"]
    name = min(names, key=lambda name: played[name] * spent[name])
    return name, played[name] + 1, (len(rows) + 1) % REFEREED == 0


def report(rows):
    print(f"{'Scenario':26}{'Games':>7}{'Refereed':>10}{'Seconds':>9}  Seeds that failed")
    for name in [*sorted({row["scenario"] for row in rows}), "All"]:
        own = [row for row in rows if name in (row["scenario"], "All")]
        refereed, seconds = (sum(row[key] for row in own) for key in ("refereed", "seconds"))
        failed = [str(row["seed"]) for row in own if row["failure"]]
        print(f"{name:26}{len(own):7}{refereed:10}{seconds:9.0f}  {len(failed) if name == 'All' else ' '.join(failed)}")


def soak(names, games, log, folder):
    rows = [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []
    with log.open("a", buffering=1) as file:
        while len(rows) < games:
            rows.append(tried(*next_game(names, rows), folder))
            file.write(json.dumps(rows[-1]) + "\n")
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=2000, metavar="N")
    parser.add_argument("--log", type=Path, help="keeps a line for each game, and goes on from those that it has")
    parser.add_argument("--again", nargs=2, metavar=("SCENARIO", "SEED"), help="plays only this, with the Referee")
    asked = parser.parse_args()
    signal.signal(signal.SIGVTALRM, _stalled)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if asked.again:
            rows = [tried(asked.again[0], int(asked.again[1]), True, folder)]
        else:
            rows = soak(list(bundled("scenarios")), asked.games, asked.log or folder / "log", folder)
    report(rows)
    raise SystemExit(any(row["failure"] for row in rows))


if __name__ == "__main__":
    main()
