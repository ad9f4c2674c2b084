"""Lasers (2.7), missiles (2.8 and 2.9), sand (2.10) and the Tactics pools (2.4)."""

from itertools import product

import pytest

from rules.core.messages import total
from rules.fulton.space import events as e
from rules.fulton.space.battle import Habit, Missile, Phase, Policy
from rules.fulton.space.choices import Aim, Done, Fire, Launch, Salvo, SetPolicy, Spend, Steer
from rules.fulton.space.designs import Armour, Weapon
from rules.fulton.space.odds import hit_chance, mean, missile_odds, shot_odds, turret_odds
from rules.fulton.space.refusals import Why
from rules.fulton.space.ships import Mount, Part
from rules.fulton.space.tactics import WhetherToSpend
from rules.fulton.space.targeting import Profile, shot, solution
from tests.rules.fulton.space.staging import MIDDLE, A, B, battle, hand, of, ship, staged, until

FIRE = Fire(A, (Aim(0, B),))
HOLD = (4, 4) * 8


def modifier(weapon="beam-laser", own_sand=False, **target):
    return total(shot(Weapon(weapon), 1, 0, 0, Profile(**{"tons": 100} | target), own_sand).modifiers)


def incoming(count, target=B, due=1):
    side = int(target[0] == "A")
    return tuple(Missile(n, side, (A, B)[side], target, due) for n in range(count))


@pytest.mark.parametrize(
    ("weapon", "bonus", "hits", "reach"),
    [
        ("beam-laser", 0, 1, 15),
        ("pulse-laser", -1, 2, 15),
        ("plasma-gun", 1, 2, 5),
        ("fusion-gun", 2, 3, 5),
        ("particle-accelerator", 2, 3, 15),
        ("laser-battery", 6, 4, 15),
    ],
)
def test_each_weapon(weapon, bonus, hits, reach):
    assert modifier(weapon) == bonus
    game = staged(battle(ship(A, weapon), ship(B, north=reach)), dice=(6, 6, *HOLD))
    assert len(of(e.Struck, game.apply(FIRE))) == hits
    state = battle(ship(A, weapon), ship(B, north=reach + 1))
    assert solution(state, state[A], 0, B).reason is Why.OUT_OF_RANGE


def test_the_modifiers_of_the_target():
    sizes = {10: -2, 20: -2, 30: -1, 95: -1, 100: 0, 900: 0, 1000: 1, 1900: 1, 2000: 2, 5000: 2}
    assert {tons: modifier(tons=tons) for tons in sizes} == sizes
    assert [modifier(armour=armour) for armour in Armour] == [0, -1, -2]
    assert [modifier(sand=sand) for sand in range(5)] == [0, -2, -4, -6, -6]
    assert (modifier(own_sand=True), modifier("particle-accelerator", True, sand=3)) == (-1, 2)


@pytest.mark.parametrize(("range", "needs"), [(0, 8), (5, 8), (6, 12), (15, 12)])
def test_crews_computers_and_range(range, needs):
    gunner = ship(A, "beam-laser", built={"crew": (hand("gunner", gunnery=3),), "computer": 5})
    state = battle(gunner, ship(B, north=range, built={"crew": (hand("pilot", pilot=1),)}))
    found = solution(state, gunner, 0, B).shots[0]
    assert (found.needs, total(found.modifiers)) == (needs, 3 + 5 - 1 - 2)


@pytest.mark.parametrize(
    ("state", "why"),
    [
        ({"damage": {Part.POWER_PLANT: 1}}, Why.NO_POWER),
        ({"damage": {Part.COMPUTER: 2}}, Why.NO_COMPUTER),
        ({"mounts": (Mount(1),)}, Why.TURRET_DAMAGED),
        ({"wounds": (0, 0, None)}, Why.NO_GUNNER),
    ],
)
def test_what_stops_a_turret(state, why):
    gunner = ship(A, "beam-laser", **state)
    assert solution(battle(gunner, ship(B)), gunner, 0, B).reason is why


def test_naturals_decide_whatever_the_modifiers_and_no_points_are_offered():
    for weapon, sand, dice, hit in ("laser-battery", 0, (1, 1), False), ("beam-laser", 3, (6, 6), True):
        game = staged(battle(ship(A, weapon, points=9), ship(B, sand=sand, points=9)), dice=dice + HOLD)
        assert of(e.Fired, game.apply(FIRE))[0].hit is hit


def test_the_odds_are_those_of_every_throw():
    for gunnery in range(-8, 9):
        throws = [a + b for a, b in product(range(1, 7), repeat=2)]
        hits = sum(score == 12 or (score != 2 and score + gunnery >= 8) for score in throws)
        assert hit_chance(shot(Weapon.BEAM_LASER, 1, gunnery, 0, Profile(100))) == pytest.approx(hits / 36)
    assert mean(shot_odds(shot(Weapon.LASER_BATTERY, 9, 0, 0, Profile(100)))) == pytest.approx(26 / 36 * 3.5)
    assert mean(missile_odds(Profile(100, sand=2, armour=Armour.HEAVY))) == pytest.approx(4 / 6 * 10 / 6)
    state = battle(ship(A, "beam-laser pulse-laser"), ship(B))
    assert turret_odds(solution(state, state[A], 0, B), 1)[3] == pytest.approx(21 / 36 * 10 / 36)


def test_return_fire_is_only_for_a_ship_that_was_fired_on_and_at_its_attacker():
    game = staged(
        battle(ship(A, "beam-laser"), ship("A:c"), ship(B, "beam-laser"), ship("B:d", "beam-laser")), dice=(1, 2)
    )
    game.apply(FIRE)
    assert (game.position.state.phase, game.decision.ships) == (Phase.RETURN_FIRE, (B,))
    assert game.check(Fire(B, (Aim(0, "A:c"),))).reason is Why.DID_NOT_FIRE


@pytest.mark.parametrize(("range", "turn"), [(5, 2), (6, 3), (15, 3)])
def test_a_missile_strikes_in_its_launchers_ordnance_phase(range, turn):
    game = staged(battle(ship(A, "missile-rack"), ship(B, north=range)), Phase.ORDNANCE, HOLD)
    assert game.check(Launch(A, (Salvo(0, 2, B),))).reason is Why.TOO_FEW_MISSILES
    game.apply(Launch(A, (Salvo(0, 1, B),)))
    until(game, lambda game: of(e.MissileArrived, game.events))
    state = game.position.state
    assert (state.turn, state.phase, state.acting, len(of(e.Struck, game.events))) == (turn, Phase.ORDNANCE, 0, 4)


@pytest.mark.parametrize(
    ("sand", "armour", "dice", "hits"),
    [
        (0, "armoured", [3], 2),
        (0, "heavy", [1], 0),
        (1, "none", [1], 0),
        (1, "none", [2, 5], 5),
        (5, "none", [3], 0),
        (5, "none", [4, 1], 1),
    ],
)
def test_sand_and_armour_against_a_missile(sand, armour, dice, hits):
    state = battle(ship(A), ship(B, sand=sand, built={"armour": Armour(armour)}), missiles=incoming(1))
    assert len(of(e.Struck, staged(state, Phase.ORDNANCE, (*dice, *HOLD)).events)) == hits


@pytest.mark.parametrize(
    ("turret", "dice", "left"),
    [("fusion-gun", (3, 3), 4), ("beam-laser beam-laser", (4, 4, 4, 3), 4), ("laser-battery", (1, 2, 3), 2)],
)
def test_counter_fire_is_at_short_range_with_2_off_for_size(turret, dice, left):
    game = staged(battle(ship(A, north=14), ship(B, turret), missiles=incoming(5, due=2)), Phase.RETURN_FIRE, dice)
    game.apply(Fire(B, (Aim(0, B),)))
    assert len(game.position.state.missiles) == left


def test_a_friend_within_6_hexes_is_covered_but_not_in_return_fire():
    def cover(north, phase):
        state = battle(ship(A, "beam-laser"), ship("A:c", north=north), missiles=incoming(1, "A:c"), phase=phase)
        return solution(state, state[A], 0, "A:c")

    assert cover(6, Phase.LASER_FIRE).shots[0].needs == 8
    assert cover(7, Phase.LASER_FIRE).reason is Why.OUT_OF_RANGE
    assert cover(1, Phase.RETURN_FIRE).reason is Why.OWN_MISSILES_ONLY


def test_sand_lasts_until_the_vector_changes():
    game = staged(battle(ship(A, "sandcaster sandcaster"), ship(B)), Phase.ORDNANCE)
    game.apply(Launch(A, (Salvo(0, sand=2),)))
    until(game, lambda game: game.position.state.turn == 2)
    assert game.position.state[A].sand == 2
    game.apply(Steer(A, MIDDLE.shifted(1, 0)))
    assert game.position.state[A].sand == 0


@pytest.mark.parametrize(("gunners", "ready"), [(1, 1), (9, 9)])
def test_the_books_empty_triple_turret_is_loaded_a_missile_a_gunner(gunners, ready):
    built = {"crew": (hand("gunner"),) * gunners, "spare_missiles": 20}
    assert ship(A, "missile-rack " * 3).mounts[0].missiles == 9
    game = staged(battle(ship(A, "missile-rack " * 3, built=built, mounts=(Mount(),)), ship(B)), Phase.ORDNANCE)
    assert (game.position.state[A].mounts[0].missiles, game.position.state[A].spare_missiles) == (ready, 20 - ready)


def test_a_gunner_who_launches_does_not_load():
    game = staged(battle(ship(A, "missile-rack", spare_missiles=5), ship(B)), Phase.ORDNANCE)
    assert not of(e.Reloaded, game.apply(Launch(A, (Salvo(0, 1, B),))))


def test_points_are_offered_only_when_they_could_turn_the_roll_and_can_be_outbid():
    assert of(e.Fired, staged(battle(ship(A, "beam-laser", points=2), ship(B)), dice=(2, 3)).apply(FIRE))
    game = staged(battle(ship(A, "beam-laser", points=2), ship(B, points=1)), dice=(3, 3))
    game.apply(FIRE)
    assert (game.decision.least, game.check(Spend(1)).reason) == (2, Why.CHANGES_NOTHING)
    game.apply(Spend(2))
    assert (type(game.decision), game.decision.side, game.decision.least) == (WhetherToSpend, 1, 1)
    fired = of(e.Fired, game.apply(Spend(1)))[0]
    assert (fired.roll.total, fired.hit, game.position.state[A].points) == (7, False, 0)


@pytest.mark.parametrize(
    ("policy", "hit"), [(Policy(Habit.ALWAYS), True), (Policy(Habit.NEVER), False), (Policy(most=1), False)]
)
def test_a_policy_answers_for_its_side(policy, hit):
    game = staged(battle(ship(A, "beam-laser", points=2), ship(B)), dice=(3, 3, *HOLD))
    game.apply(FIRE)
    assert of(e.Fired, game.apply(SetPolicy(policy)))[0].hit is hit
    assert game.view(1).state.sides[0].policy == Policy()


def test_each_side_spends_at_most_one_chip_and_before_the_roll():
    state = battle(ship(A, "beam-laser", points=1), ship(B))
    state.change_side(0, chips=3)
    state.change_side(1, chips=3, policy=Policy(chips_in_defence=True))
    game = staged(state, dice=(4, 3, *HOLD))
    assert game.check(Fire(A, (Aim(0, B, chips=2),))).reason is Why.ONE_CHIP_A_ROLL
    assert of(e.Fired, game.apply(Fire(A, (Aim(0, B, 1, 1),))))[0].roll.total == 7 + 1 + 1 - 1
    assert ([side.chips for side in state.sides], game.check(Done())) == ([2, 2], None)
