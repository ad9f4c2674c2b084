"""The computer in set positions that have an obviously right answer, and in a few whole games."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import pytest

from game.players import ask, luck_for, play_out
from game.wolves import random_player
from game.wolves.computer import choose
from geometry.arcs import Arc, arc_of
from geometry.table import Edge
from rules.wolves.battle import Status
from rules.wolves.cool_down import Vent
from rules.wolves.deployment import ChooseEdge
from rules.wolves.evading import Evade, StandFast, WhereToEvade
from rules.wolves.events import Moved
from rules.wolves.hits import Strike
from rules.wolves.manoeuvre_phase import Claim, Hold
from rules.wolves.movement import Move
from rules.wolves.rounds import RoundStep
from rules.wolves.snap_fire import WhoSnapFires
from scenarios.scenario import load_scenario
from tests.rules.wolves.rig import (
    BODY,
    LEFT,
    PROPULSION,
    cool_down,
    frame,
    gunnery,
    manoeuvre,
    move,
    new_game,
    pool,
    rounds,
    shot,
    wall,
)

ROOT = Path(__file__).parents[3]
YARD = [wall(20, 6, 28, 7), wall(20, 13, 28, 14), wall(20, 7, 21, 13), wall(27, 7, 28, 13)]
SCREEN = wall(0, 40, 48, 41)


def bystander():
    """An enemy that takes no part, being shut in behind SCREEN."""
    return frame("B1", (44, 45), primary=("melee-weapon",))


def answer(game):
    choice = ask(game, choose)
    assert game.check(choice) is None
    return choice


def play_until(game, done, last_round=6):
    while game.decision and not done() and game.state.round <= last_round:
        game.apply(answer(game))
    return done()


def from_manoeuvres(*frames, **position):
    return rounds(*frames, step=RoundStep.MANOEUVRE, **position)


def test_claims_salvage_within_reach():
    game = manoeuvre(frame("A1", (24, 10)), frame("B1", (24, 40)), tokens=[(24, 13)])
    assert answer(game) == Claim("A1", 1)


@pytest.mark.parametrize("size", ["light", "medium", "heavy"])
def test_walks_round_a_wall_to_salvage(size):
    terrain = [SCREEN, wall(16, 14, 32, 15), wall(16, 9, 17, 14), wall(31, 9, 32, 14)]
    game = from_manoeuvres(frame("A1", (24, 10), size=size), bystander(), terrain=terrain, tokens=[(24, 19)])
    assert play_until(game, lambda: game["A1"].tokens)


def test_walks_round_wrecks():
    wrecks = [frame(f"B{n}", (12 + 3.5 * n, 16), status=Status.INERT) for n in range(2, 6)]
    game = from_manoeuvres(frame("A1", (24, 12)), bystander(), *wrecks, terrain=[SCREEN], tokens=[(24, 22)])
    assert play_until(game, lambda: game["A1"].tokens, last_round=3)


def test_jets_over_a_wall_that_has_no_way_round():
    jet = frame("A1", (24, 10), size="light", propulsion="jet")
    game = from_manoeuvres(jet, bystander(), terrain=[SCREEN, wall(0, 13, 48, 14, height=3)], tokens=[(24, 22)])
    assert play_until(game, lambda: game["A1"].tokens, last_round=3)
    assert any(moved.burn for moved in game.all(Moved))


def test_comes_down_from_a_low_roof_for_salvage():
    terrain = [SCREEN, wall(20, 6, 28, 14, height=1.5)]
    game = from_manoeuvres(frame("A1", (24, 10)), bystander(), terrain=terrain, tokens=[(24, 26)])
    assert play_until(game, lambda: game["A1"].tokens, last_round=3)


def test_takes_the_winning_salvage_home_when_time_is_short():
    game = from_manoeuvres(frame("A1", (24, 14), tokens=(1,)), bystander(), terrain=[SCREEN], clocks=(12, 40))
    assert play_until(game, lambda: game.state.sides[0].retrieved)


def test_goes_looking_for_an_enemy_that_it_cannot_see():
    game = from_manoeuvres(frame("A1", (24, 16)), frame("B1", (24, 26), revealed=False), terrain=[wall(12, 20, 36, 21)])
    assert play_until(game, lambda: game["B1"].revealed, last_round=3)


def test_turns_to_face_an_enemy_behind_it():
    game = manoeuvre(frame("A1", (24, 20), facing=180), frame("B1", (24, 32), pilot_stress=3))
    game.apply(answer(game))
    assert arc_of(game["A1"].body, (24, 32)) is Arc.FRONT


def test_walled_in_it_holds():
    game = manoeuvre(frame("A1", (24, 10), size="heavy"), frame("B1", (24, 40)), terrain=YARD, tokens=[(24, 24)])
    assert answer(game) == Hold("A1")


@pytest.mark.parametrize(
    "details", [{}, {"size": "light", "propulsion": "jet"}, {"size": "heavy", "damage": {PROPULSION: 18}}]
)
@pytest.mark.parametrize("tokens", [[], [(24, 24)]])
def test_a_game_with_a_frame_walled_in_ends(details, tokens):
    game = from_manoeuvres(frame("A1", (24, 10), **details), frame("B1", (24, 40)), terrain=YARD, tokens=tokens)
    assert play_out(game, [choose, choose]).rounds < 15


def test_takes_the_rear_shot():
    game = gunnery(frame("A1", (24, 10)), frame("B1", (18, 20)), frame("B2", (30, 20), facing=30))
    assert answer(game).target == "B2"


def test_shoots_the_carrier():
    game = gunnery(frame("A1", (24, 10)), frame("B1", (18, 20)), frame("B2", (30, 20), tokens=(1,)))
    assert answer(game).target == "B2"


def test_evades_with_stress_to_spare_and_uses_the_move():
    hunted = frame("B1", (24, 24), size="light", primary=("melee-weapon",), tokens=(1,))
    heavy = frame("A1", (24, 10), size="heavy", pilot="veteran", primary=("autocannon", "rifle"))
    game = gunnery(heavy, hunted, terrain=[wall(25, 20, 34, 22)]).do(shot())
    assert answer(game) == Evade()
    game.do(Evade(), dice=[*pool(0, of=6), *pool(0, of=3)])
    assert isinstance(game.decision, WhereToEvade)
    assert isinstance(answer(game), Move)


def test_keeps_its_last_stress_for_a_heavy_blow():
    heavy = frame("B1", (24, 20), size="heavy", primary=("autocannon", "autocannon"), pilot_stress=2)
    game = gunnery(frame("A1", (24, 10)), heavy).do(shot())
    assert answer(game) == StandFast()


@pytest.mark.parametrize(("stress", "shots"), [(0, 1), (3, 0)])
def test_snap_fires_only_with_stress_to_spare(stress, shots):
    game = manoeuvre(frame("A1", (24, 10)), frame("B1", (24, 26), pilot="veteran", pilot_stress=stress))
    game.do(move((24, 14)))
    assert isinstance(game.decision, WhoSnapFires)
    assert len(answer(game).shots) == shots


def test_corrects_its_aim_to_finish_a_frame():
    game = gunnery(frame("A1", (24, 10)), frame("B1", (24, 20), damage={BODY: 18}, injuries=2))
    game.attack(shot(LEFT), dice=[*pool(4, of=6), 6])
    assert answer(game) == Strike(BODY)


def cooling(clock, **details):
    ours = frame("A1", (24, 10), pilot="veteran", reactor_stress=4, **details)
    return cool_down(ours, frame("B1", (24, 40)), clocks=(clock, 40), dice=pool(3, of=3))


def test_vents_freely_with_time_in_hand():
    assert answer(cooling(30)) == Vent((4,))


def test_does_not_vent_its_clock_to_zero_while_behind():
    game = cooling(3)
    game["B1"].tokens = (1,)
    assert sum(answer(game).amounts) < 3


def test_runs_its_clock_out_with_the_winning_salvage_aboard():
    assert sum(answer(cooling(3, tokens=(1,))).amounts) >= 3


def test_deploys_in_a_zone_with_one_gap():
    game = new_game(dice=[6, 1], terrain=[wall(0, 0, 40, 48), wall(44, 0, 48, 48)], tokens=[(42, 24)])
    game.do(ChooseEdge(Edge.SOUTH))
    assert play_until(game, lambda: game.state.round)
    assert all(model.active for model in game.state.frames)


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.slow
def test_beats_random(side):
    players = [choose if n == side else random_player.choose for n in range(2)]
    scenario = load_scenario("first-contact")
    assert [play_out(scenario.start(seed), players).winner for seed in range(2)] == [side] * 2


def test_plays_on_another_table():
    scenario = load_scenario("first-contact", table=str(ROOT / "tests/samples/sight/scatter-01.toml"))
    assert play_out(scenario.start(1), [choose, choose]).rounds < 15


def test_the_same_view_gives_the_same_choice_on_any_thread_and_is_left_unchanged():
    game = load_scenario("first-contact").start(3)
    with ThreadPoolExecutor(1) as worker:
        while game.decision and game.position.state.round < 2:
            view = game.view(game.decision.side)
            choice = choose(view, luck_for(game))
            assert view == game.view(game.decision.side)
            assert worker.submit(ask, game, choose).result() == choice
            game.apply(choice)


@pytest.mark.slow
def test_a_seed_gives_the_same_game_in_another_process():
    script = (
        "import sys, msgspec;"
        "from game.players import play_out;"
        "from game.wolves.computer import choose;"
        "from scenarios.scenario import load_scenario;"
        "game = load_scenario('first-contact').start(5);"
        "play_out(game, [choose, choose]);"
        "sys.stdout.buffer.write(msgspec.json.encode(game.events))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    there = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, check=True)
    game = load_scenario("first-contact").start(5)
    play_out(game, [choose, choose])
    assert there.stdout == msgspec.json.encode(game.events)
