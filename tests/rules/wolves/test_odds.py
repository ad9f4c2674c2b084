"""The odds against a count of every way that the dice can fall."""

from collections import Counter
from itertools import product

import pytest

from rules.core.dice import Dice
from rules.core.messages import Modifier
from rules.wolves.battle import Nature
from rules.wolves.odds import attack_odds, success_chances
from rules.wolves.stats import Skill
from rules.wolves.targeting import solve
from rules.wolves.testing import SkillTest
from tests.rules.wolves.rig import battle, frame, shot, small


def tally(dice, needs, bonus=0, assault=False, accurate=False):
    """Each number of Successes with its chance. With `accurate`, a second die is thrown beside each."""

    def score(face):
        return 0 if face == 1 else 1 + assault if face == 6 else int(face + bonus >= needs)

    faces = range(1, 7)
    one = [score(a) or score(b) for a, b in product(faces, faces)] if accurate else list(map(score, faces))
    counts = Counter(map(sum, product(one, repeat=dice)))
    return {successes: count / len(one) ** dice for successes, count in counts.items()}


@pytest.mark.parametrize(("needs", "bonus"), [(3, 3), (4, 0), (5, 1), (5, -3)])
@pytest.mark.parametrize(("assault", "accurate"), list(product([False, True], repeat=2)))
def test_chances_of_a_test(needs, bonus, assault, accurate):
    modifiers = (Modifier("any", bonus),)
    test = SkillTest(Skill.GUNNERY, needs, modifiers=modifiers, reroll_failures=accurate, sixes_count_twice=assault)
    possible = {successes: chance for successes, chance in enumerate(success_chances(test)) if chance}
    assert possible == pytest.approx(tally(3, needs, bonus, assault, accurate))


def tally_with_second_throws(needs, assault, rerolls, spoils, automatic):
    """Three dice, by hand: every first throw, and every throw of the dice picked up again."""

    def score(face):
        return 1 + assault if face == 6 else int(face >= needs)

    chances = Counter()
    for first in product(range(1, 7), repeat=3):
        scores = sorted(map(score, first))
        failures, successes = scores.count(0), [value for value in scores if value]
        again = min(failures, rerolls) + len(successes[:spoils])
        for second in product(range(1, 7), repeat=again):
            chances[sum(successes[spoils:]) + sum(map(score, second)) + automatic] += 6.0 ** -(3 + again)
    return dict(chances)


def every_roll(test, faces=()):
    """The chance of each result of the real roll, by loading every run of dice that it could ask for."""
    dice = Dice(0, faces)
    roll = test.roll(dice)
    if not dice.state:
        return Counter({roll.successes: 6.0 ** -len(faces)})
    return sum((every_roll(test, (*faces, face)) for face in range(1, 7)), Counter())


@pytest.mark.parametrize(("needs", "assault"), [(3, False), (4, True), (6, True)])
@pytest.mark.parametrize(
    ("rerolls", "spoils", "automatic"), [(1, 0, 0), (2, 0, 1), (0, 1, 0), (0, 2, 0), (1, 1, 1), (3, 1, 0), (0, 0, 1)]
)
def test_chances_with_limited_rerolls_and_spoilt_and_automatic_successes(needs, assault, rerolls, spoils, automatic):
    helps = {"rerolls": rerolls * (rerolls < 3), "spoils": spoils, "automatic": automatic}
    helps = {name: (Modifier("any", value),) for name, value in helps.items() if value}
    test = SkillTest(Skill.GUNNERY, needs, reroll_failures=rerolls == 3, sixes_count_twice=assault, **helps)
    expected = tally_with_second_throws(needs, assault, rerolls, spoils, automatic)
    assert {n: chance for n, chance in enumerate(success_chances(test)) if chance} == pytest.approx(expected)
    if rerolls + spoils <= 2:
        assert dict(every_roll(test)) == pytest.approx(expected)


def test_the_chance_of_hitting_a_pilot_on_foot_is_that_of_a_six():
    attacker, wreck = frame("A1", (24, 10), talents=["deadly"]), frame("B1", (40, 40))
    solution = solve(battle(attacker, wreck, small("B2", (24, 20), Nature.PILOT, wreck)), 0, shot(target="B2"))
    assert attack_odds(solution).hit == pytest.approx(1 - (5 / 6) ** 6)


@pytest.mark.parametrize("evades", [False, True])
@pytest.mark.parametrize(
    ("weapon", "dice", "assault", "worth"),
    [
        ("autocannon", 6, True, lambda net: net),
        ("rapid-fire-energy-weapon", 5, True, lambda net: net * 3 // 2),
        ("laser", 4, False, lambda net: 5 * min(net, 1)),
        ("rocket-pack", 5, False, lambda net: net // 2),
    ],
)
def test_odds_of_an_attack(weapon, dice, assault, worth, evades):
    solution = solve(battle(frame("A1", (24, 10), primary=[weapon]), frame("B1", (24, 20))), 0, shot())
    hit, damage = 0, Counter()
    for (scored, p), (cancelled, q) in product(tally(dice, 4, 1, assault).items(), tally(3 * evades, 4).items()):
        hit += p * q * (scored > cancelled)
        damage[worth(max(scored - cancelled, 0))] += p * q
    odds = attack_odds(solution, SkillTest(Skill.MANOEUVRE, 4) if evades else None)
    assert odds.hit == pytest.approx(hit)
    assert odds.damage == pytest.approx(dict(damage))
    assert odds.mean_damage == pytest.approx(sum(amount * chance for amount, chance in damage.items()))


def test_a_deadly_shot_is_worth_one_more_net_success_whatever_the_evade():
    plain, deadly = (
        attack_odds(
            solve(battle(frame("A1", (24, 10), talents=talents), frame("B1", (24, 20))), 0, shot()),
            SkillTest(Skill.MANOEUVRE, 3),
        )
        for talents in ([], ["deadly"])
    )
    assert (deadly.hit, deadly.mean_damage) == pytest.approx((1, plain.mean_damage + 1))
