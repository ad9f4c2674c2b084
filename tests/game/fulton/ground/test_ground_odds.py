"""`warclock odds fulton` for personal fire, against every throw of the dice."""

import json
from collections import Counter
from itertools import product

import pytest
from typer.testing import CliRunner

from game.cli.odds import app
from game.problems import BadCall

THROWS = [a + b for a, b in product(range(1, 7), repeat=2)]
LEVELS = ["none", "stun", "light", "moderate", "serious", "mortal", "dead", "destroyed"]
BY_SCORE = [0] * 4 + [1] + [2] * 3 + [3] + [4] * 3 + [5] + [6] * 5 + [7]


def ask(flags):
    return CliRunner().invoke(app, ["fulton", *flags.split()], catch_exceptions=False).stdout


def enumerated(needs, bonus, damage, laser):
    """Three shots, each with its own damage roll."""
    levels = [BY_SCORE[min(max(throw + damage, 0), 18)] for throw in THROWS]
    levels = [min(level + laser, 7) if level else 0 for level in levels]
    worst = Counter()
    for throw, ways in Counter(THROWS).items():
        hits = sum(throw + bonus >= needs + 2 * n for n in range(3))
        for wounds in product(levels, repeat=hits):
            worst[max(wounds, default=0)] += ways / 36 ** (hits + 1)
    return {name: worst[n] for n, name in enumerate(LEVELS)}


@pytest.mark.parametrize(
    ("flags", "needs", "bonus", "damage", "laser"),
    [
        ("--weapon laser-carbine --range 30 --skill 2 --cover 3 --armour cloth", 8, -1, 2, True),
        ("--weapon rifle --range 10.5 --skill 3 --dexterity 9 --movement walk --obscurement 2", 8, 0, 3, False),
        ("--weapon rifle --range 10 --cover 4 --target-movement run --armour cloth", 8, 0, -2, False),
        ("--weapon rifle --range 10 --skill 4 --cover 1 --target-movement evade", 8, 1, 3, False),
    ],
)
def test_against_every_throw(flags, needs, bonus, damage, laser):
    answer = json.loads(ask(f"{flags} --json"))
    assert answer["wounds"] == pytest.approx(enumerated(needs, bonus, damage, laser))
    assert answer["hit"] == pytest.approx(sum(throw + bonus >= needs for throw in THROWS) / 36)


def test_the_table_shows_its_working():
    assert "2d6 +2 for 8+ (+2 lasers)" in ask("--weapon laser-carbine --range 30 --skill 2")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--weapon rifle --range 9999", "no further"),
        ("--weapon rifle --range 9 --tons 100", "--tons is for a ship"),
        ("--weapon beam-laser --range 3 --cover 2", "--cover is for personal"),
        ("--weapon beam-laser --range 2.5", "whole number"),
        ("--weapon rifle --range 9 --movement evade", "cannot fire"),
        ("--weapon pgmp-12 --range 9 --movement run", "high-recoil"),
        ("--weapon rifle --range 9 --obscurement 3", "2 or 4"),
    ],
)
def test_an_impossible_shot_is_explained(flags, cause):
    with pytest.raises(BadCall, match=cause):
        ask(flags)
