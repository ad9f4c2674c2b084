"""Detection (2.2), the turn sequence (2.3 to 2.5), movement (2.6) and the missions."""

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from game.fulton.space import random_player, words
from game.players import ask
from geometry.hexes import around, steps
from rules.core.game import known_to
from rules.core.messages import Fault, Refusal
from rules.fulton.space import events as e
from rules.fulton.space.battle import Mission, Objective, Phase
from rules.fulton.space.choices import Aim, Ambush, Escape, Fire, Launch, Listen, Steer, TakeRole
from rules.fulton.space.courses import course, courses, gravity, projected
from rules.fulton.space.detection import HowToListen, WhereToAmbush, WhichRole
from rules.fulton.space.refusals import Why
from rules.fulton.space.ships import Fate
from scenarios.scenario import load_scenario
from tests.rules.fulton.space.staging import DUEL, MIDDLE, A, B, battle, design, hand, meeting, of, ship, staged, until

NAVIGATOR = (hand("navigator", navigation=1),)


def listened(first, second, dice):
    game = meeting(
        (design("a", "beam-laser", crew=(*NAVIGATOR, hand("gunner"))),), (design("b", crew=NAVIGATOR),), dice
    )
    game.apply(Listen(first))
    game.apply(Listen(second))
    return game


@pytest.mark.parametrize(
    ("active", "dice", "decision", "side"),
    [
        ((A,), (2, 3, 6), WhichRole, 1),
        ((A,), (2, 2), WhereToAmbush, 1),
        ((), (6, 6, 6, 5), WhereToAmbush, 0),
        ((), (6, 5, 6, 5), HowToListen, 0),
    ],
)
def test_with_3_to_add_an_active_ship_needs_8_and_a_quiet_one_15(active, dice, decision, side):
    game = listened(active, (), dice)
    assert (type(game.decision), game.decision.side) == (decision, side)


def test_quiet_squadrons_meet_after_three_rounds():
    game = listened((), (), (1,) * 13)
    for _ in range(4):
        game.apply(Listen())
    assert isinstance(game.decision, WhichRole)


def test_an_ambusher_begins_6_to_30_hexes_away_and_is_secret_until_it_fires():
    game = listened((), (), (6, 6, 1, 1))
    places = {range: Ambush((MIDDLE.shifted(0, 15 - range),)) for range in (5, 6, 30, 31)}
    assert [game.check(place) is None for place in places.values()] == [False, True, True, False]
    game.apply(places[6])
    until(game, lambda game: game.position.state.phase is Phase.LASER_FIRE)
    assert A.encode() not in encode([game.view(1), known_to(1, game.events)])
    game.apply(Fire(A, (Aim(0, B),)))
    assert game.view(1).state[A].at == MIDDLE.shifted(0, 13)


def test_a_side_with_surprise_may_escape():
    game = listened((), (), (6, 6, 1, 1))
    game.apply(Escape())
    assert (game.outcome.winner, game.outcome.reason) == (None, "escape")


@pytest.mark.parametrize(("ships", "chips"), [(2, [0, 0]), (3, [4, 0])])
def test_ships_and_tactics_choose_the_intruder_and_fleet_pools_need_three_a_side(ships, chips):
    crew = hand("captain", 9, space_tactics=3), hand("gunner", space_tactics=1), hand("gunner", space_tactics=5)
    first, second = tuple(design(f"{n}", crew=crew) for n in range(ships)), tuple(design(f"{n}") for n in range(4))
    game = meeting(first, second)
    for side in 0, 1:
        game.apply(Listen(tuple(one.id for one in game.position.state.fleet(side))))
    assert game.decision == WhichRole(0)
    game.apply(TakeRole(intruder=False))
    state = game.position.state
    assert ([side.chips for side in state.sides], state["A:0"].points) == (chips, 4)
    until(game, lambda game: state.turn == 2)
    assert [(event.side, event.phase) for event in of(e.PhaseBegan, game.events)][:8] == [
        *((1, "movement"), (1, "laser-fire"), (0, "return-fire"), (1, "ordnance")),
        *((0, "movement"), (0, "laser-fire"), (1, "return-fire"), (0, "ordnance")),
    ]


def test_the_three_markers_advance_and_thrust_moves_only_the_future():
    game = staged(battle(ship(A, vector=(1, 2)), ship(B)), Phase.MOVEMENT)
    state = game.position.state
    assert (state[A].past, state[A].at, state[A].future) == (MIDDLE, MIDDLE.shifted(1, 2), MIDDLE.shifted(2, 4))
    legal = {hex for hex in around(state[A].future, 4) if not game.check(Steer(A, hex))}
    assert legal == {one.future for one in courses(state, state[A])} == set(around(state[A].future, 2))
    game.apply(Steer(A, MIDDLE.shifted(2, 6)))
    assert (state[A].at, state[A].vector) == (MIDDLE.shifted(1, 2), (1, 4))


def test_each_hex_beside_a_world_pulls_one_hex_towards_it():
    world, at = frozenset({MIDDLE}), MIDDLE.shifted
    assert gravity(world, at(0, 3), at(0, 1)) == (0, -1)
    assert gravity(world, at(0, 1), at(0, 3)) == gravity(world, at(2, -5), at(2, 5)) == (0, 0)
    assert gravity(world, at(1, -3), at(1, 3)) == (-2, 1)


def test_a_ship_can_orbit_and_does_as_projected():
    state = battle(ship(A, north=1, vector=(1, -1)), ship(B, north=9), worlds=[MIDDLE])
    path = [one.future for one in projected(state, state[A], 6)]
    assert path == [*MIDDLE.neighbours()[1:], MIDDLE.neighbours()[0]]
    game = staged(state, Phase.MOVEMENT)
    until(game, lambda game: state.turn == 6)
    assert [event.end for event in of(e.Moved, game.events) if event.ship == A] == path


@pytest.mark.parametrize(
    ("north", "enemy", "fate"), [(2, 0, Fate.CRASHED), (47, 0, Fate.LEFT), (40, -19, Fate.DISENGAGED), (40, -18, None)]
)
def test_a_world_the_edge_and_60_hexes_take_a_ship_out(north, enemy, fate):
    state = battle(ship(A, north=north, vector=(0, 2)), ship(B, north=enemy), worlds=[MIDDLE.shifted(0, 4)])
    game = staged(state, Phase.MOVEMENT)
    assert (state[A].fate, game.outcome and game.outcome.winner) == (fate, fate and 1)


def test_a_launched_craft_takes_its_carriers_vector():
    game = staged(battle(ship(A, vector=(2, 1)), ship("A:c", north=7, aboard=A), ship(B)), Phase.ORDNANCE)
    game.apply(Launch(A, craft=("A:c",)))
    craft = game.position.state["A:c"]
    assert (craft.flying, craft.at, craft.vector) == (True, MIDDLE, (2, 1))


@pytest.mark.parametrize(("speed", "result"), [(2, (0, "delivered")), (3, (1, "late"))])
def test_a_merchant_arrives_only_if_it_is_slow(speed, result):
    merchant = ship(A, north=-3, vector=(0, speed), built={"merchant": True})
    game = staged(battle(merchant, ship(B), objective=Objective(Mission.CONVOY, MIDDLE, 1, 2, 1)), Phase.MOVEMENT)
    until(game, lambda game: game.outcome)
    assert (game.outcome.winner, game.outcome.reason) == result


def test_a_duel_goes_to_the_side_that_held_the_goal():
    state = battle(ship(A, "fusion-gun", north=4), ship(B, "fusion-gun", north=-3), objective=replace(DUEL, turns=2))
    until(game := staged(state, Phase.MOVEMENT), lambda game: game.outcome)
    assert (game.outcome.winner, game.outcome.scores) == (1, (0, 2))


def test_the_usual_opening_is_30_hexes_apart_and_closing_at_4_each():
    first, second = load_scenario("disputed-claim").start(1).position.state.ships.values()
    assert (steps(first.at, second.at), steps(first.future, second.future), first.speed) == (30, 22, 4)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", ["disputed-claim", "tamber-convoy"])
def test_the_events_that_a_side_knows_make_its_view(name, seed):
    game = load_scenario(name).start(seed)
    seen = {side: game.view(side).state for side in (0, 1, None)}
    while game.decision:
        events = game.apply(ask(game, random_player.choose))
        for side, state in seen.items():
            for event in known_to(side, events):
                event.mark(state)
            assert state == game.view(side).state


def test_vectors_and_refusals_have_words():
    assert [words.vector(step) for step in ((0, 0), (0, -2), (1, 2))] == [
        "at rest",
        "2 south",
        "2 north and 1 north-east",
    ]
    assert len({words.refusal(None, Refusal(why, 3, 2)) for why in (*Why, *Fault)}) == len(Why) + len(Fault)


def test_a_merchant_of_the_tamber_convoy_can_arrive_with_a_turn_to_spare():
    state = load_scenario("tamber-convoy").start(1).position.state
    aim, merchant = state.objective, state["A:Long Haul"]
    moves, turn = {(merchant.at, merchant.future)}, 1
    while not any(steps(end, aim.goal) <= aim.reach and steps(start, end) <= aim.arrival_speed for start, end in moves):
        onward = {(end, to) for start, end in moves for to in around(course(state, start, end).then, merchant.thrust)}
        safe = (move for move in onward if move[1] not in state.worlds)
        by_speed = sorted(safe, key=lambda move: (steps(move[1], aim.goal) + steps(*move), move))
        moves, turn = set(by_speed[:150]), turn + 1
        assert turn < aim.turns
