import pytest

from rules.core.messages import Modifier
from rules.core.procedure import Play
from rules.striker.battle import Objective
from rules.striker.choices import Done
from rules.striker.command_phase import Rally, Rallying
from rules.striker.events import MoraleChecked, Recovered
from rules.striker.fire import Fire
from rules.striker.fire_phase import FirePhase
from rules.striker.forces import Initiative, Rank
from rules.striker.morale import modifiers
from rules.striker.movement_phase import Move, MovementPhase
from rules.striker.refusals import Why
from rules.striker.victory import outcome, take_objectives
from tests.rules.striker.rig import Rig, at, battle, box, dummy, firing, step, team

FIRER, AT_B1, NEAR_MISS = team("A1", 100, 100), Fire(("A1",), "B1"), [3, 3]


@pytest.mark.parametrize(("roll", "verdict"), [(3, "routed"), (4, "suppressed"), (8, "suppressed"), (9, "passed")])
def test_a_check_passes_on_14_and_routs_under_9(roll, verdict):
    rig = firing(FIRER, team("B1", 300, 100, "1A2"), dice=[*NEAR_MISS, roll // 2, roll - roll // 2]).do(AT_B1)
    assert [check.verdict for check in rig.all(MoraleChecked)] == [verdict]


def test_own_leaders_in_sight_and_cover_help():
    codes = {"B2": "1A1", "B3": "1C1", "B4": "2HQ", "B5": "CO"}
    leaders = [team(id, 320, 60 + 20 * n, code) for n, (id, code) in enumerate(codes.items())]
    state = battle(team("B1", 300, 100, "1A2"), *leaders, terrain=[box("building", 290, 90, 310, 110, 3)])
    assert {part.label: part.value for part in modifiers(state, state.teams["B1"], failed=["B4"])} == {
        "morale": 5, "nco": 1, "shaken-officer": -2, "commander": 3, "concealed": 2,
    }  # fmt: skip


def test_a_fallen_leader_costs_morale_and_initiative_and_shakes_those_near():
    rig = firing(
        FIRER, team("B1", 300, 100), team("B2", 300, 150, "1A2"), team("B3", 300, 49), dice=[5, 5, 1, *[6] * 4]
    )
    rig.do(AT_B1)
    assert (rig["B1"].morale, rig["B1"].initiative, rig["B1"].rank) == (8, Initiative.AVERAGE, Rank.NONE)
    checks = {check.team: check.modifiers for check in rig.all(MoraleChecked)}
    assert set(checks) == {"B1", "B2"}
    assert Modifier("casualties-nearby", -1) in checks["B2"]


def test_suppression_hides_a_team_and_lasts_until_the_same_step_of_the_next_turn():
    state = battle(FIRER, team("B1", 300, 100, "1A2"), terrain=[box("building", 290, 90, 310, 110, 3)])
    assert Rig(state, FirePhase(0), dice=[*NEAR_MISS, 2, 2]).do(AT_B1).finish()["B1"].hiding
    assert Rig(state, FirePhase(1)).finish()["B1"].suppressed
    state.turn += 1
    rig = Rig(state, FirePhase(0))
    assert rig["B1"].suppressed
    assert rig.do(Done()).all(Recovered)


def test_a_routed_leader_runs_at_once_then_misses_a_move_and_alarms_those_within_200_m():
    state = battle(FIRER, team("B1", 300, 100, morale=3), team("B2", 300, 300, "1A2"), team("B3", 300, 320, "1A3"))
    rig = Rig(state, FirePhase(0), MovementPhase(1), dice=[*NEAR_MISS, 1, 1, 6, 6]).do(AT_B1).finish()
    assert [check.team for check in rig.all(MoraleChecked)] == ["B1", "B2"]
    assert (rig["B1"].at, rig["B1"].morale, rig["B1"].moved) == (pytest.approx(at(350, 100)), 2, True)
    assert Rig(state, MovementPhase(1))["B1"].at == pytest.approx(at(400, 100))


def test_a_team_that_routs_off_the_table_is_lost():
    rig = Rig(battle(team("A1", 40, 100, routed=True)), MovementPhase(0))
    assert (rig.state.teams, rig.state.sides[0].lost) == ({}, 1)


def test_rallying_costs_both_teams_their_turn():
    teams = FIRER, team("A2", 200, 100, "1A2", routed=True), team("A3", 100, 201, "1A3", routed=True), dummy("A4", 9, 9)
    rig = Rig(battle(*teams), Rallying(0), MovementPhase(0)).do(Rally("A1"))
    assert (rig["A2"].routed, rig["A3"].routed) == (False, True)
    assert {rig.why(Move((step(id, (150, 100)),))) for id in ("A1", "A2")} == {Why.RESTING}


@pytest.mark.parametrize(("dice", "routed"), [((2, 2), True), ((2, 3), False)])
def test_a_routed_leader_rallies_by_passing_a_check(dice, routed):
    assert Rig(battle(team("A1", 900, 100, routed=True)), Rallying(0), dice=dice)["A1"].routed == routed


def test_only_a_real_team_that_is_alone_there_takes_an_objective():
    state = battle(FIRER, dummy("B1", 120, 100), team("A2", 500, 100), team("B2", 520, 100))
    state.objectives, state.turn = [Objective("", at(100, 100), 40, 5), Objective("", at(500, 100), 40, 3, 1)], 10
    take_objectives(Play(state, None, []))
    assert (outcome(state, True).winner, outcome(state, True).scores) == (0, (5, 3))
