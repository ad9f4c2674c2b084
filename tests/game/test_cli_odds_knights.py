"""`warclock odds knights`, against an enumeration that has its own copy of the book's tables."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.game.commands import warclock

SATURATION = "T/0 L/1 LT/1 LL/2 LLT/2 H/2 HT/2 LLL/3 LLLT/3 HL/4 HLT/4"
PINPOINT = "L/1 L/2 H/2 LLL/3 HL/3 HLL/4 HH/4 HHL/5 HHLL/6 HHLLL/7 HHHL/8"
COLUMNS = {
    0: (11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 27),
    4: (18, 19, 20, 21, 22, 23, 25, 27, 29, 31, 34),
    6: (20, 21, 22, 23, 24, 25, 27, 29, 31, 33, 36),
    8: (20, 23, 24, 25, 26, 27, 29, 31, 33, 35, 38),
    9: (20, 24, 25, 26, 27, 28, 30, 32, 34, 36, 39),
    10: (20, 25, 26, 27, 28, 29, 31, 33, 35, 37, 40),
}
DUEL = "--attacker battle-armour --target attack-armour"
BLASTER = f"{DUEL} --weapon mk-v-blaster"
TORC = f"{DUEL} --weapon grenade-launcher --warhead TRC"


def odds(flags):
    return warclock("odds", "knights", *flags.split())


def throws(dice):
    """Followed as far as twelve dice alike."""
    waiting = list(product(range(1, 11), repeat=dice))
    while waiting:
        faces = waiting.pop()
        if dice == 2 and len(set(faces)) == 1 and len(faces) < 12:
            waiting += [(*faces, face) for face in range(1, 11)]
        else:
            yield faces, Fraction(1, 10 ** len(faces))


def enumerated(dice, strength, column, printed, launched=False):
    found = Counter()
    for faces, chance in throws(dice):
        if not (launched and faces[0] + faces[1] <= 3):
            reached = sum(strength + sum(faces) >= needed for needed in COLUMNS[column])
            found[["no effect", *printed.split()][reached]] += chance
    return {result: float(chance) for result, chance in found.items()}


@pytest.mark.parametrize(
    ("flags", "dice", "strength", "column"),
    [
        (f"{BLASTER} --range 4", 2, 14, 6),
        (f"{BLASTER} --range 1 --locked --terrain brush", 2, 16, 8),
        (f"{BLASTER} --range 6 --terminal --under-fire --flight noe", 1, 9, 4),
        (f"{BLASTER} --range 5 --terrain gully", 2, 14, 9),
        (f"{BLASTER} --range 5 --terrain ruins --flight high --smoke", 2, 14, 6),
        (f"{BLASTER} --range 5 --emp --terrain building", 2, 14, 10),
        (f"{DUEL} --weapon vibro-blade --range 0 --field 0", 2, 21, 4),
        (f"{TORC} --range 16 --terminal --terrain building", 2, 10, 8),
        (f"{TORC} --range 3 --locked", 2, 10, 0),
        ("--attacker heavy-infantry --target cavalry --range 5", 2, 10, 0),
    ],
)
def test_each_result_and_the_harm_that_it_does(flags, dice, strength, column):
    found = odds(f"{flags} --json").json
    expected = enumerated(dice, strength, column, PINPOINT if "locked" in flags else SATURATION, "TRC" in flags)
    assert (found["dice"], found["strength"], found["column"]) == (dice, strength, column)
    assert found["results"] == pytest.approx(expected)
    assert found["dud"] == pytest.approx(0.03 * ("TRC" in flags))
    expected.pop("no effect", None)
    assert found["lock_gained"] == pytest.approx(sum(p for result, p in expected.items() if "T" in result))
    if "cavalry" in flags:
        assert found["destroyed"] == pytest.approx(sum(p for result, p in expected.items() if "H" in result))
    elif "--field 0" in flags:
        assert found["heavy"] == pytest.approx(sum(p * result.count("H") for result, p in expected.items()))
    else:
        assert found["field_hits"] == pytest.approx(sum(p * int(result[-1]) for result, p in expected.items()))


@pytest.mark.parametrize(
    ("flags", "dice", "needs"), [("", 2, 10), ("--terrain ruins --target-under-fire", 2, 12), ("--terminal", 1, 10)]
)
def test_a_sensor_attack(flags, dice, needs):
    expected = sum(chance for faces, chance in throws(dice) if sum(faces) >= needs)
    assert odds(f"{DUEL} --sensors --range 9 {flags} --json").json["lock_gained"] == pytest.approx(float(expected))


def test_the_tables_that_people_read():
    said = odds(f"{BLASTER} --range 4").out
    assert "saturation fire: 2 dice + 14 (weapon 8 + primary sensors 4 + secondary sensors 2)" in said
    assert f"HLT/4      {enumerated(2, 14, 6, SATURATION)['HLT/4']:.2%}" in said
    assert "Needs 10 on 1 die: locks on 10%" in odds(f"{DUEL} --sensors --range 2 --terminal").out


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (f"{BLASTER} --range 11", "reaches 10"),
        (f"{BLASTER} --range 61", "--range"),
        (f"{BLASTER} --range 2 --warhead HE", "only a launcher"),
        (f"{BLASTER} --range 2 --field 17", "16 boxes"),
        (f"{BLASTER} --range 2 --terrain river", "river"),
        (f"{BLASTER} --range 2 --terrain ruin", 'did you mean "ruins"'),
        (f"{BLASTER} --range 0 --terminal", "close combat"),
        (f"{BLASTER} --range 2 --sensors", "no weapon"),
        (f"{DUEL} --range 2", "name a weapon"),
        (f"{DUEL} --range 2 --weapon vibro-blade", "only for close combat"),
        (f"{DUEL} --range 2 --weapon grenade-launcher", "needs a warhead"),
        (f"{DUEL} --range 2 --weapon grenade-launcher --warhead smoke", "without a roll"),
        ("--attacker cavalry --target cavalry --range 2 --sensors", "cannot make sensor attacks"),
    ],
)
def test_an_impossible_attack_is_refused(flags, said):
    assert said in odds(flags).complaint


def test_an_unknown_system_is_refused():
    assert "knigts" in warclock("odds", "knigts").complaint
