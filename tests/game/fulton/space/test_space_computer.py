"""The computer players of space combat, in positions where the right choice is plain."""

from random import Random

import pytest
from msgspec.structs import replace

from game.advice import Advice
from game.fulton.space import random_player
from game.fulton.space.computer import LEVELS, advise, normal
from game.fulton.space.computer.reckoning import burns, length, moves_to
from game.fulton.space.computer.temper import HARD, NORMAL, Reason
from game.players import ask, play_out
from geometry.hexes import steps
from rules.fulton.skills import Skill
from rules.fulton.space import events as e
from rules.fulton.space.battle import Missile, Mission, Phase
from rules.fulton.space.choices import Aim, Ambush, Done, Fire, Job, Listen, Spend, Steer
from rules.fulton.space.ships import Fate, Mount, Part
from scenarios.scenario import load_scenario
from tests.rules.fulton.space.staging import DUEL, MIDDLE, A, B, battle, design, hand, meeting, of, ship, staged

CONVOY = replace(DUEL, mission=Mission.CONVOY, reach=2, turns=12, needed=1)
ACE = {"crew": (hand("gunner", gunnery=3),) * 3}


def advice(game):
    return advise(game.view(game.decision.side), Random(0), NORMAL)


def passive(view, luck):
    return Done()


def test_the_moves_to_a_hex_are_those_found_by_trying_every_burn():
    for thrust, start in ((1, (0, 0)), (1, (3, -1)), (2, (-2, -2))):
        fewest, states = {}, {((0, 0), start)}
        for moves in range(5):
            for at, vector in states:
                if length(vector) <= 1:
                    fewest.setdefault(at, moves)
            turned = {(at, (v[0] + east, v[1] + north)) for at, v in states for east, north in burns(thrust, True)}
            states = {((at[0] + v[0], at[1] + v[1]), v) for at, v in turned}
        errors = {moves - moves_to(at, start, thrust, 0, 1) for at, moves in fewest.items()}
        assert 0 in errors and errors <= {0, 1}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("north", "vector"), [(-20, (0, 4)), (-12, (0, 8)), (-9, (3, 0)), (8, (-2, 5))])
@pytest.mark.slow
def test_a_merchant_brakes_in_time_and_misses_the_world(level, north, vector):
    merchant = ship(A, north=north, vector=vector, built={"merchant": True})
    state = battle(merchant, ship(B, north=30), worlds=[MIDDLE], objective=CONVOY)
    play_out(staged(state, Phase.MOVEMENT), [LEVELS[level], passive])
    assert state[A].fate is Fate.ARRIVED


@pytest.mark.parametrize("level", LEVELS)
def test_a_ship_that_is_rushing_at_the_edge_turns_back_and_takes_the_goal(level):
    state = battle(ship(A, "sandcaster beam-laser", north=27, vector=(0, 8)), ship(B, north=-10))
    game = staged(state, Phase.MOVEMENT)
    play_out(game, [LEVELS[level], passive])
    assert state[A].flying and game.outcome.winner == 0


def test_it_says_when_it_swerves_from_a_world():
    game = staged(battle(ship(A, north=-8, vector=(0, 4)), ship(B, north=30), worlds=[MIDDLE]), Phase.MOVEMENT)
    assert advice(game).reason is Reason.AVOID_HAZARD and advice(game).choice.future != MIDDLE


@pytest.mark.parametrize(
    ("own", "theirs", "band"), [("fusion-gun", "beam-laser", range(6)), ("laser-battery", "fusion-gun", range(6, 16))]
)
def test_an_escort_keeps_to_the_range_that_suits_its_guns(own, theirs, band):
    merchant = ship("A:m", north=-40, built={"merchant": True, "manoeuvre": 0})
    enemy = ship(B, theirs, theirs, theirs, built=ACE | {"manoeuvre": 0})
    state = battle(ship(A, own, north=7, built=ACE | {"manoeuvre": 3}), merchant, enemy, objective=CONVOY)
    assert steps(advice(staged(state, Phase.MOVEMENT)).choice.future, MIDDLE) in band


def test_it_coasts_to_keep_its_sand():
    state = battle(ship(A, "beam-laser", sand=3), ship(B, "laser-battery", north=3))
    assert advice(staged(state, Phase.MOVEMENT))[:2] == (Steer(A, MIDDLE), Reason.KEEP_SAND)


def test_it_fires_at_the_easier_target_and_gives_the_exact_odds():
    state = battle(ship(A, "beam-laser"), ship(B, north=9), ship("B:c", north=4))
    assert advice(staged(state)) == Advice(Fire(A, (Aim(0, "B:c"),)), Reason.BEST_SHOT, "B:c", pytest.approx(15 / 36))


def test_it_shoots_down_a_missile_that_is_about_to_strike():
    state = battle(ship(A, "beam-laser"), ship(B, north=9), missiles=(Missile(0, 1, B, A, 1),))
    assert advice(staged(state))[:2] == (Fire(A, (Aim(0, A),)), Reason.STOP_MISSILES)


def test_it_does_not_wake_a_battery_with_one_laser():
    state = battle(ship(A, "beam-laser"), ship(B, "laser-battery", north=9))
    assert advice(staged(state))[:3] == (Done(), Reason.HOLD_FIRE, B)


@pytest.mark.parametrize(
    ("gun", "reason"), [("laser-battery", Reason.SAND), ("particle-accelerator", Reason.NOTHING_TO_GAIN)]
)
def test_it_casts_sand_only_against_what_sand_stops(gun, reason):
    assert advice(staged(battle(ship(A, "sandcaster"), ship(B, gun, north=9)), Phase.ORDNANCE)).reason is reason


@pytest.mark.parametrize(("turns", "reason"), [(3, Reason.MISSILES), (2, Reason.NOTHING_TO_GAIN)])
def test_it_launches_only_missiles_that_will_strike_in_time(turns, reason):
    state = battle(ship(A, "missile-rack"), ship(B, north=9), objective=replace(DUEL, turns=turns))
    assert advice(staged(state, Phase.ORDNANCE)).reason is reason


def test_a_merchant_mends_its_drive_before_its_guns():
    hurt = ship(A, "beam-laser", built={"merchant": True}, damage={Part.MANOEUVRE: 1}, mounts=(Mount(1),), north=-9)
    game = staged(battle(hurt, ship(B), objective=CONVOY), Phase.ORDNANCE)
    assert advice(game).choice.job == Job(Part.MANOEUVRE)


@pytest.mark.parametrize(("gun", "dice", "points"), [("fusion-gun", (2, 3), 1), ("beam-laser", (3, 4), 0)])
def test_it_spends_a_point_to_gain_three_hits_but_not_one(gun, dice, points):
    game = staged(battle(ship(A, gun, points=3), ship(B)), dice=dice)
    game.apply(Fire(A, (Aim(0, B),)))
    assert advice(game).choice == Spend(points)


def test_a_keen_navigator_stays_quiet_and_springs_an_ambush():
    crew = hand("navigator", **{Skill.NAVIGATION: 7}), hand("gunner", gunnery=2)
    game = meeting((design("a", "fusion-gun", crew=crew),), (design("b", computer=1),), dice=(6, 6, 1, 1))
    assert ask(game, normal) == Listen()
    game.apply(Listen())
    game.apply(Listen())
    assert isinstance(ask(game, normal), Ambush)
    game.apply(ask(game, normal))
    assert play_out(game, [normal, passive]).winner == 0


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["disputed-claim", "tamber-convoy"])
@pytest.mark.slow
def test_no_ship_that_can_steer_is_lost_to_a_world_or_the_edge(name, level):
    for side in 0, 1:
        game, players = load_scenario(name).start(side), [random_player.choose] * 2
        players[side] = LEVELS[level]
        play_out(game, players)
        lost = [game.position.state[one.ship] for one in of(e.ShipOut, game.events) if one.fate in ("crashed", "left")]
        assert not [one for one in lost if one.side == side and not one.damage]
        assert of(e.Fired, game.events)


@pytest.mark.parametrize(("temper", "target"), [(NORMAL, "A:lame"), (HARD, "A:sound")])
def test_a_hard_raider_turns_from_a_lamed_merchant_to_one_that_can_still_brake(temper, target):
    hurt = {Part.MANOEUVRE: 1, Part.HULL: 2}
    merchants = [ship(id, built={"merchant": True}, damage=harm) for id, harm in (("A:lame", hurt), ("A:sound", {}))]
    game = staged(battle(*merchants, ship(B, "beam-laser", north=3), objective=CONVOY, intruder=1))
    assert advise(game.view(1), Random(0), temper).about == target
