"""What sets the three levels apart, and what none of them may do. Win rates are in tests/benchmarks/players.py."""

import msgspec
import pytest

from game.players import ask, play_out
from game.systems import KITS
from geometry.arcs import Arc, arc_of
from geometry.sight import can_see
from geometry.table import Edge
from rules.wolves.alternation import Done
from rules.wolves.deployment import ChooseEdge
from rules.wolves.events import Claimed, Moved, NoRoom
from rules.wolves.manoeuvre_phase import Claim, WhoManoeuvres
from rules.wolves.rounds import RoundStep
from scenarios.scenario import load_scenario
from tests.benchmarks.exploits import camper
from tests.rules.wolves.rig import frame, gunnery, manoeuvre, new_game, rounds, wall

PLAYERS = KITS["wolves"].players
easy, normal, hard = LEVELS = [PLAYERS[name] for name in ("easy", "normal", "hard")]
YARD = [wall(20, 6, 28, 7), wall(20, 13, 28, 14), wall(20, 7, 21, 13), wall(27, 7, 28, 13)]
GUNS = {"pilot": "veteran", "primary": ("autocannon", "autocannon")}


def manoeuvres_against_one_who_stands(player, *frames, **position):
    game = manoeuvre(*frames, **position)
    while game.decision:
        standing = game.decision.side == 1 and isinstance(game.decision, WhoManoeuvres)
        game.apply(Done() if standing else ask(game, player))
    return game


def test_easy_shoots_the_nearest_where_the_others_take_the_rear_shot():
    game = gunnery(frame("A1", (24, 10)), frame("B1", (20, 16)), frame("B2", (30, 22), facing=30))
    assert [ask(game, level).target for level in LEVELS] == ["B1", "B2", "B2"]


def test_hard_gets_behind_an_enemy_that_has_finished_moving():
    ours, theirs = frame("A1", (16, 18), **GUNS | {"pilot": "rookie"}), frame("B1", (24, 24))
    game = manoeuvres_against_one_who_stands(hard, ours, theirs, initiative=1)
    ours, theirs = ours.body, theirs.body
    assert len(game.all(Moved)) > 1
    assert arc_of(theirs, ours.at) is Arc.REAR
    assert can_see(game.state.scene(), ours, theirs, ahead=True)
    assert not can_see(game.state.scene(), theirs, ours, ahead=True)


def test_hard_hides_a_light_behind_a_wall_that_would_not_hide_a_heavy():
    light = frame("A1", (17, 18), size="light", primary=("melee-weapon",), tokens=(1,), reactor_stress=1)
    enemy = frame("B1", (24, 34), size="light", pilot="veteran", primary=("rifle",), secondary=("rotary-cannon",))
    game = manoeuvres_against_one_who_stands(hard, light, enemy, terrain=[wall(21, 21, 30, 22, 2.5)], initiative=1)
    assert not can_see(game.state.scene(), enemy.body, light.body)


@pytest.mark.parametrize(("stress", "claims"), [(0, False), (4, True)])
def test_hard_claims_only_once_the_enemy_cannot_snap_fire(stress, claims):
    game = manoeuvre(frame("A1", (24, 16)), frame("B1", (24, 28), pilot_stress=stress, **GUNS), tokens=[(24, 19)])
    assert ask(game, normal) == Claim("A1", 1)
    assert (ask(game, hard) == Claim("A1", 1)) is claims


def test_hard_shoots_what_is_dangerous_and_frail():
    tough = frame("B1", (18, 20), size="heavy", pilot="rookie", primary=("melee-weapon",))
    assert ask(gunnery(frame("A1", (24, 10)), tough, frame("B2", (30, 20), **GUNS)), hard).target == "B2"


def test_hard_beats_a_crew_that_never_moves_without_a_fight():
    enemies = frame("B1", (20, 44), **GUNS), frame("B2", (28, 44), **GUNS)
    position = {"terrain": [wall(6, 22, 42, 23)], "tokens": [(24, 17), (24, 32), (14, 32)]}
    game = rounds(frame("A1", (24, 6)), frame("A2", (18, 6)), *enemies, step=RoundStep.MANOEUVRE, **position)
    assert play_out(game, [hard, camper]).winner == 0
    assert [claimed.token for claimed in game.all(Claimed)] == [1]
    assert not any(model.damage for model in game.state.frames)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("tokens", [[], [(24, 24)]])
def test_a_game_ends_with_one_frame_walled_in_and_no_enemy_in_sight(level, tokens):
    frames = frame("A1", (24, 10), revealed=False), frame("B1", (24, 40), revealed=False)
    game = rounds(*frames, step=RoundStep.MANOEUVRE, terrain=YARD, tokens=tokens)
    assert play_out(game, [level, level]).rounds < 15


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_ends_when_a_crew_has_no_room_to_deploy(level):
    game = new_game(dice=[6, 1], terrain=[wall(0, 0, 48, 9)], tokens=[(24, 24)])
    game.do(ChooseEdge(Edge.SOUTH))
    assert play_out(game, [level, level]).winner == 1
    assert game.last(NoRoom).side == 0


@pytest.mark.slow
def test_a_seed_repeats_and_the_dice_to_come_make_no_difference():
    game, twin = (load_scenario("mirror-match").start(2) for _ in range(2))
    while game.decision and game.position.state.round < 3:
        player, dice = (hard, easy)[game.decision.side], twin.position.dice.state
        twin.position.dice.state = 12345
        choice = ask(twin, player)
        twin.position.dice.state = dice
        assert choice == ask(game, player)
        assert msgspec.json.encode(twin.apply(choice)) == msgspec.json.encode(game.apply(choice))


def test_the_mirror_match_is_the_same_from_every_edge():
    setup = load_scenario("mirror-match").setup
    corners = {corner for piece in setup.table.terrain for corner in piece.polygon}
    assert {(round(y, 6), round(48 - x, 6)) for x, y in corners} == corners
    assert setup.crews[0] == setup.crews[1]
