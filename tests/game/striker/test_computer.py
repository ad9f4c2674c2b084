"""The computer players of Striker II, in small positions where one thing is plainly right."""

from random import Random

import pytest

from game.players import ask
from game.striker import computer
from game.striker.computer.temper import NORMAL, Reason
from rules.striker.battle import Arms, Control, Objective, Pace
from rules.striker.choices import Done
from rules.striker.command import chain_of_command
from rules.striker.command_phase import Rally, Rallying
from rules.striker.crews import Emplace, Relieve
from rules.striker.deployment import WhereToDeploy
from rules.striker.fire import Fire
from rules.striker.movement_phase import Move, MovementPhase
from rules.striker.sight import in_sight, station
from rules.striker.terrain import Cover
from scenarios.scenario import load_scenario
from tests.rules.striker.rig import Rig, at, battle, box, dummy, firing, kit, moving, step, team

FAR_OFF = team("B9", 3900, 1900)


def advice(rig):
    return computer.advise(rig.game.view(rig.game.decision.side), Random(1), NORMAL)


def phase(*teams, goal, holder=None, terrain=()):
    state = battle(*teams, terrain=terrain)
    state.objectives = [Objective("Goal", at(*goal), 40.0, 5, holder)]
    return Rig(state, MovementPhase(0))


def played(rig):
    while rig.game.decision:
        rig.do(advice(rig).choice)
    return rig


def squad(x, y, **gear):
    codes = "1HQ", "1A1", "1A2", "1A3"
    return [team(f"A{n}", x, y + 15 * n, code, kit(**gear), tech_level=6) for n, code in enumerate(codes)]


def test_a_squad_and_its_dummy_make_for_the_objective_and_stay_under_command():
    rig = phase(*squad(100, 100), dummy("A7", 100, 200), FAR_OFF, goal=(400, 120))
    assert advice(rig)[1:3] == (Reason.ADVANCE, "Goal")
    played(rig)
    assert all(rig[id].at[0] > at(125, 0)[0] for id in ("A1", "A2", "A3", "A7"))
    assert {link.control for link in chain_of_command(rig.state, 0).values()} == {Control.LED}


def test_an_officer_goes_back_for_a_team_with_no_orders():
    wall = [box("building", 140, 0, 160, 130, 6)]
    stray = team("A2", 100, 100, "1A2", tech_level=6)
    rig = phase(team("A1", 180, 140, tech_level=6), stray, FAR_OFF, goal=(400, 100), terrain=wall)
    assert rig["A2"].control is not Control.LED
    assert chain_of_command(played(rig).state, 0)["A2"].control is Control.LED


def test_a_guard_under_fire_steps_into_the_building_beside_it():
    foe = team("B1", 300, 100, gear=kit("7mm-autorifle"))
    rig = phase(team("A1", 125, 100), foe, goal=(110, 100), holder=0, terrain=[box("building", 90, 80, 120, 120, 6)])
    assert advice(rig).reason is Reason.TAKE_COVER
    assert played(rig).state.cover(rig["A1"]) is Cover.BUILDING


def test_a_team_hides_from_fire_that_it_cannot_return():
    foe, wood = team("B1", 400, 100, gear=kit("4mm-gauss-rifle")), [box("light-forest", 0, 0, 125, 300, 12)]
    pinned = team("A2", 120, 100, "1A2", kit("9mm-smg", "flak-jacket"))
    found = advice(phase(team("A1", 20, 100), pinned, foe, goal=(110, 100), holder=0, terrain=wood))
    assert (found.reason, found.actor) == (Reason.HEADS_DOWN, "A2")


def test_a_grav_team_pops_up_to_fire_over_a_wood():
    flier = team("A1", 100, 500, gear=kit("4mm-gauss-rifle", grav=True), pace=Pace.NOE)
    foe, wood = team("B1", 600, 500, gear=kit("9mm-smg")), [box("dense-forest", 150, 0, 210, 1000, 12)]
    assert advice(phase(flier, foe, goal=(100, 500), holder=0, terrain=wood)).reason is Reason.POP_UP


@pytest.mark.parametrize(("x", "pace"), [(1800, Pace.FOLLOWING), (2500, Pace.HIGH)])
def test_grav_troops_fly_to_a_distant_objective_and_high_only_for_the_reach(x, pace):
    rig = played(phase(team("A1", 100, 100, gear=kit(grav=True)), FAR_OFF, goal=(x, 100)))
    assert rig["A1"].pace is pace


def test_a_heavy_weapon_is_set_up_at_its_post_and_its_crew_relieved():
    gun, post = kit(support="13mm-heavy-mg-6"), {"goal": (100, 100), "holder": 0}
    assert advice(phase(team("A1", 100, 100, gear=gun), FAR_OFF, **post)).choice == Emplace("A1")
    remnant = team("A3", 100, 120, "1A3", gun, troopers=(3,), crew=(3,))
    rig = phase(team("A1", 100, 100), team("A2", 120, 120, "1A2"), remnant, FAR_OFF, **post)
    assert advice(rig).choice == Relieve("A2", "A3")


def test_three_teams_combine_for_weight_of_fire():
    """Twelve rifles at 200 m are routine, and the officer adds 2, so that 30 throws of 36 hit."""
    found = advice(firing(*squad(100, 100)[:3], team("B1", 300, 115)))
    assert (sorted(found.choice.teams), found.reason) == (["A0", "A1", "A2"], Reason.BEST_SHOT)
    assert found.figure == pytest.approx(30 / 36)


@pytest.mark.parametrize(("aside", "fires"), [(0, False), (30, True)])
def test_it_does_not_fire_through_friends(aside, fires):
    friend = team("A2", 200, 100 + aside, "1A2", suppressed_until=99)
    found = advice(firing(team("A1", 100, 100, gear=kit("7mm-autorifle")), friend, team("B1", 300, 100)))
    assert found[:2] == ((Fire(("A1",), "B1"), Reason.BEST_SHOT) if fires else (Done(), Reason.HOLD_FIRE))


def test_it_fires_at_the_point_of_a_move_that_is_clear_of_friends():
    friend = team("B2", 200, 100, "1A2", suppressed_until=99)
    rig = moving(team("A1", 300, 145), team("B1", 100, 100, gear=kit("7mm-autorifle")), friend)
    found = advice(rig.do(Move((step("A1", (300, 100)),))))
    assert found.choice == Fire(("B1",), "A1", aim=at(300, 145))


def test_it_keeps_a_machine_gun_silent_rather_than_fire_it_through_friends():
    friend = team("A2", 200, 100, "1A2", suppressed_until=99)
    found = advice(firing(team("A1", 100, 100, gear=kit(support="7mm-light-mg")), friend, team("B1", 300, 100)))
    assert found.choice == Fire(("A1",), "B1", Arms.SMALL_ARMS)


def test_grenades_are_thrown_at_those_whom_bullets_cannot_hurt():
    thrower = team("A1", 100, 100, gear=kit(grenade="hand-grenade-7-he"))
    rig = firing(thrower, team("B1", 118, 100), terrain=[box("building", 110, 80, 140, 120, 6)])
    assert advice(rig).choice == Fire(("A1",), "B1", Arms.GRENADES)


def test_a_live_marker_draws_recon_by_fire():
    marker, wood = team("B1", 300, 115, spotted=False, live=True), [box("light-forest", 290, 0, 400, 300, 12)]
    assert advice(firing(*squad(100, 100), marker, terrain=wood)).reason is Reason.RECON_BY_FIRE


def test_smoke_screens_a_team_from_a_gun_that_outranges_it():
    caught = team("A1", 100, 100, gear=kit("9mm-smg", smoke="incendiary-smoke-grenade"))
    rig = firing(caught, team("B1", 500, 100, gear=kit("4mm-gauss-rifle"))).do(Done())
    assert advice(rig).reason is Reason.SCREEN
    assert not in_sight(played(rig).state, [station(rig.state, rig["A1"])], [station(rig.state, rig["B1"])]).any()


def test_the_routed_are_rallied():
    rig = Rig(battle(team("A1", 100, 100), team("A2", 150, 100, "1A2", routed=True), FAR_OFF), Rallying(0))
    assert advice(rig).choice == Rally("A1")


@pytest.mark.parametrize("scenario", ["meeting-at-the-cross", "assault-on-ashwater", "raid-on-the-relay"])
def test_a_force_is_deployed_with_every_team_under_command(scenario):
    game = load_scenario(scenario).start(4)
    while isinstance(game.decision, WhereToDeploy):
        game.apply(ask(game, computer.hard))
    links = [link for side in (0, 1) for link in chain_of_command(game.position.state, side).values()]
    assert {link.control for link in links} == {Control.LED}
