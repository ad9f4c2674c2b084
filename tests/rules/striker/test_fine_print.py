"""Rules that the book gives in passing: what hiding costs and gains, contact hits, and points of a move."""

import pytest

from rules.core.messages import Modifier
from rules.striker import morale
from rules.striker.battle import Arms, Control
from rules.striker.choices import Done
from rules.striker.command import chain_of_command
from rules.striker.command_phase import would_rally
from rules.striker.events import Rolled, Struck
from rules.striker.fire import Fire, solutions
from rules.striker.fire_phase import WhoFires
from rules.striker.movement_phase import Hide, Move
from rules.striker.refusals import Why
from tests.rules.striker.rig import at, battle, box, dummy, firing, kit, moving, step, team

WOOD = [box("dense-forest", 80, 0, 125, 300, 12)]


def test_a_round_that_bursts_strikes_only_one_trooper():
    """12, +2 for initiative and +4 for autofire is 18: two hits when difficult."""
    firer = team("A1", 100, 100, gear=kit("4cm-ram-auto-gl-8-heap"), troopers=(0,))
    rig = firing(firer, team("B1", 200, 100), dice=[6, 6, 1, 1, 1, 6, 6]).do(Fire(("A1",), "B1"))
    assert rig.all(Rolled)[0].hits == 1
    assert [len(event.casualties) for event in rig.all(Struck)] == [1]


def test_the_best_initiative_at_a_target_serves_every_kind_of_arms():
    thrower = team("A2", 100, 120, "1A2", kit(grenade="hand-grenade-7-he"))
    rig = firing(team("A1", 100, 100), thrower, team("B1", 130, 110)).do(Fire(("A1",), "B1"))
    (shot,) = solutions(rig.state, 0, Fire(("A2",), "B1", Arms.GRENADES))
    assert shot.offence == (Modifier("initiative", 2),)


@pytest.mark.parametrize(("aim", "metres"), [(None, 280), ((403, 140), 303), ((500, 100), 330)])
def test_any_exact_point_of_a_move_may_be_fired_at(aim, metres):
    rig = moving(team("A1", 380, 100), team("B1", 100, 100)).do(Move((step("A1", (430, 100)),)), Done())
    (shot,) = solutions(rig.state, 1, Fire(("B1",), "A1", aim=aim and at(*aim)))
    assert shot.metres == pytest.approx(metres)


@pytest.mark.parametrize(("watcher", "label"), [(600, "recon-by-fire"), (180, "target-concealed")])
def test_a_team_that_hid_and_then_moves_must_be_spotted_afresh(watcher, label):
    """One that moves in dense forest is seen within 100 m."""
    rig = moving(team("A1", 110, 100, hiding=True), team("B1", watcher, 100), terrain=WOOD)
    rig.do(Move((step("A1", (110, 120)),)), Done())
    assert solutions(rig.state, 1, Fire(("B1",), "A1"))[0].defence[0].label == label
    assert "spotted afresh" in rig.log()


def test_a_team_with_no_orders_may_leave_hiding_but_not_enter_it():
    lost = team("A2", 110, 100, "1A2"), team("A3", 110, 200, "1A3", hiding=True)
    rig = moving(*lost, team("B1", 900, 100), terrain=WOOD)
    assert rig.why(Hide(("A2",))) is Why.NO_ORDERS
    assert not rig.why(Hide(("A3",), False))


@pytest.mark.parametrize("hiding", [False, True])
def test_a_leader_with_his_head_down_neither_leads_by_voice_nor_rallies_nor_inspires(hiding):
    leader, troops = team("A1", 110, 100, tech_level=6, hiding=hiding), team("A2", 160, 100, "1A2", tech_level=6)
    state = battle(leader, troops, team("A3", 160, 130, "1A3", routed=True), terrain=WOOD)
    assert (chain_of_command(state, 0)["A2"].control is Control.LED) != hiding
    assert bool(would_rally(state, leader)) != hiding
    assert (Modifier("officer", 2) in morale.modifiers(state, troops)) != hiding


@pytest.mark.parametrize("real", [False, True])
def test_a_side_is_asked_to_fire_whether_or_not_its_marker_is_a_dummy(real):
    marker = team("A1", 110, 100, spotted=False) if real else dummy("A1", 110, 100)
    rig, asked = firing(marker, team("B1", 400, 100), terrain=WOOD), []
    while rig.game.decision:
        asked.append(rig.game.decision)
        rig.do(Done())
    assert asked == [WhoFires(0, ("A1",)), WhoFires(1, ("B1",)), WhoFires(0, ("A1",))]
