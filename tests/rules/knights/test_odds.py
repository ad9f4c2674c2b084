from collections import Counter

import pytest

from rules.core.procedure import Play
from rules.knights import events as e
from rules.knights.attack import fire
from rules.knights.choices import Fire, Scan
from rules.knights.odds import reaching, rolls, scan_odds, shot_odds
from rules.knights.targeting import solve, solve_scan
from tests.rules.knights.rig import battle, launcher, of, unit


def test_open_ended_dice_by_hand():
    """Only 1 and 2 total under 4, since double 1 rolls on. One die never does."""
    assert sum(chance for _, chance in rolls(2)) == pytest.approx(1)
    assert reaching(2, 4) == pytest.approx(0.98)
    assert (reaching(1, 8), reaching(1, 11)) == (pytest.approx(0.3), 0)


def test_a_sensor_attack_by_hand():
    """It needs 10. Of 36 pairs that fall short, 32 are not doubles; 1, 2, 3 and 4 doubled roll on."""
    state = battle(unit("A1", "attack-armour", 0), unit("B1", "attack-armour", 4)).state
    ones = sum(count / 10**extra for extra, count in enumerate((6, 5, 4, 3, 2, 1), 1))
    twos, threes, fours = 0.4 + 0.02 + 0.001, 0.2, 0.1
    short = 0.32 + (ones + twos + threes + fours) / 100
    assert scan_odds(solve_scan(state, Scan("A1", "B1"))) == pytest.approx(1 - short)


@pytest.mark.parametrize(
    ("weapon", "warhead", "target", "locks"),
    [
        ("mk-v-blaster", "", "attack-armour", ()),
        ("fission-cannon", "", "attack-armour", ("B1",)),
        (launcher("grenade", torc=1), "torc", "heavy-infantry", ("B1",)),
        ("harmonic-disruptor", "", "heavy-tank", ()),
        ("black-ray-rifle", "", "cavalry", ()),
    ],
)
def test_the_odds_agree_with_play(weapon, warhead, target, locks):
    game = battle(unit("A1", "attack-armour", 0, weapon, locks=locks), unit("B1", target, 4))
    solution, tries, seen = solve(game.state, Fire("A1", 0, "B1", warhead)), 3000, Counter()
    for _ in range(tries):
        play = Play(game.state.copy(), game.position.dice, [])
        fire(play, solution)
        seen.update(type(event) for event in play.events)
        seen["hits"] += sum(hit.hits for hit in of(play.events, e.FieldHit))
    odds = shot_odds(game.state, solution)
    assert sum(odds.rows) + odds.fails == pytest.approx(1)
    assert seen["hits"] / tries == pytest.approx(odds.toll.field_hits, abs=0.08)
    kinds = e.LockGained, e.LockLost, e.Lost, e.Disrupted, e.FuseRolled
    expected = odds.lock_gained, odds.lock_lost, odds.toll.destroyed, odds.toll.disrupted, odds.dud
    assert [seen[kind] / tries for kind in kinds] == pytest.approx(expected, abs=0.03)
