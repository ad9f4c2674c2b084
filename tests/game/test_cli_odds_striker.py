"""`warclock odds striker`, against an enumeration that has its own copy of the book's Hit Table."""

from collections import Counter
from itertools import product

import pytest

from tests.game.commands import warclock

COLUMNS = ["simple", "routine", "difficult", "formidable", "impossible", "impossible+1", "impossible+2"]
ROWS = {3: "1M-----", 7: "21M----", 11: "321M---", 15: "4321M--", 19: "54321M-", 23: "654321M"}
RIFLE = "--weapon 7mm-assault-rifle"


def odds(flags):
    return warclock("odds", "striker", *flags.split())


def cell(column, roll):
    return next((ROWS[row][COLUMNS.index(column)] for row in reversed(ROWS) if roll >= row), "-")


def count(entry):
    return int(entry) if entry.isdigit() else 0


def spread(found):
    return pytest.approx({str(n): ways / len(found) for n, ways in Counter(found).items()})


@pytest.mark.parametrize(
    ("flags", "column", "modifier", "deadly"),
    [
        (f"{RIFLE} --range 180", "difficult", 2, True),
        (f"{RIFLE} --range 181 --firers 11 --armour flak-jacket", "formidable", 1, False),
        (f"{RIFLE} --range 100 --firers 12 --cover forest --target-moved 350", "routine", 0, True),
        (f"{RIFLE} --range 100 --firers 20 --cover building --hiding --initiative average", "simple", 1, False),
        (f"{RIFLE} --range 750 --moved --initiative high", "impossible+1", 2, True),
        (f"{RIFLE} --range 50 --firers 16 --unspotted --cover forest", "routine", -2, True),
        ("--weapon 9mm-acr-ds --range 400 --firers 12 --moved --target-moved 351 --armour cloth", "difficult", 2, True),
        ("--weapon auto-shotgun-pellets --range 50 --firers 24", "simple", 12, True),
        ("--weapon laser-rifle-9 --range 100 --armour reflec", "difficult", 0, False),
        ("--weapon laser-carbine-13 --range 99 --armour battle-dress-13 --cover building", "difficult", -1, False),
    ],
)
def test_direct_fire(flags, column, modifier, deadly):
    entries = [cell(column, a + b + modifier) for a, b in product(range(1, 7), repeat=2)]
    found = odds(f"{flags} --json").json
    assert (found["profile"], sum(found["modifiers"].values())) == (column, modifier)
    assert found["hits"] == spread([count(entry) for entry in entries])
    assert found["casualties"] == spread([min(count(entry), 4) * deadly for entry in entries])
    assert found["morale_check"] == pytest.approx(sum(entry != "-" for entry in entries) / 36)


def test_one_round_strikes_one_trooper_and_its_fragments_the_rest():
    fallen = []
    for a, b, c, d in product(range(1, 7), repeat=4):
        struck = min(count(cell("difficult", a + b + 6)), 1)
        fallen.append(struck + min(count(cell("difficult", c + d + 3)), 3 - struck))
    flags = "--weapon 4cm-ram-auto-gl-8-he --firers 1 --range 250 --initiative high --troopers 3 --json"
    assert odds(flags).json["casualties"] == spread(fallen)


def test_the_table_is_readable():
    said = odds(f"{RIFLE} --range 100").out
    assert "Needs 9+ on two dice (autofire +2)" in said
    assert ["1", "27.78%", "27.78%"] in [line.split() for line in said.splitlines()]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (f"{RIFLE} --range 751", "reaches 750 m"),
        (f"{RIFLE} --range 9 --hiding", "only in cover"),
        (f"{RIFLE} --range 9 --armour flack-jacket", "flak-jacket"),
        ("--weapon pgmp-12 --range 9 --moved", "high recoil"),
        ("--weapon chemical-smoke-grenade --range 9", "not known"),
    ],
)
def test_an_impossible_attack_gives_the_reason(flags, said):
    assert said in odds(flags).complaint
