"""Rules that the book gives in passing: what hiding costs and gains, contact hits, and points of a move."""

import pytest

from rules.core.messages import Modifier
from rules.striker import morale
from rules.striker.battle import Arms, Control
from rules.striker.choices import Done
from rules.striker.command import chain_of_command
from rules.striker.command_phase import would_rally
from rules.striker.crews import Relieve
from rules.striker.events import Fired, Rolled, Struck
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


@pytest.mark.parametrize(
    ("arms", "fired"),
    [
        (Arms.WEAPONS, {"Disposable ATGL-7 (HEAP)": 1, "7mm semi-automatic rifle": 3}),
        (Arms.SMALL_ARMS, {"7mm semi-automatic rifle": 4}),
        (Arms.SUPPORT, {"Disposable ATGL-7 (HEAP)": 1}),
    ],
)
def test_some_of_a_team_may_hold_their_fire_and_so_keep_a_disposable_launcher(arms, fired):
    rig = firing(team("A1", 100, 100, gear=kit(support="disposable-atgl-7-heap")), team("B1", 250, 100))
    rig.do(Fire(("A1",), "B1", arms))
    assert {event.weapon: event.troops for event in rig.all(Fired)} == fired
    assert bool(rig["A1"].kit.support) == (arms is Arms.SMALL_ARMS)


def test_small_arms_that_fire_alone_still_combine_with_the_rest():
    gunners = team("A3", 100, 160, gear=kit(support="7mm-light-mg"))
    rig = firing(team("A1", 100, 100), team("A2", 100, 130), gunners, team("B1", 300, 130))
    rig.do(Fire(("A1", "A2"), "B1"), Fire(("A3",), "B1", Arms.SMALL_ARMS))
    assert [event.troops for event in rig.all(Fired)] == [12]
    assert rig.all(Rolled)[0].shifts == (Modifier("weight-of-fire", -1),)


def test_a_lone_crew_is_asked_to_fire_where_only_its_small_arms_reach():
    """The launcher reaches 500 m, and the rifle 900 m."""
    last = team("A1", 100, 100, gear=kit(support="4cm-gl-he"), troopers=(3,))
    assert firing(last, team("B1", 800, 100)).game.decision == WhoFires(0, ("A1",))


@pytest.mark.parametrize(("gun", "light"), [("7mm-gatling-8", True), ("13mm-gatling", False), ("vrf-gauss-gun", False)])
def test_only_a_light_weapon_is_concealed_or_can_hide(gun, light):
    """At 490 m a still team is spotted in the open, but not in dense forest."""
    rig = moving(team("A1", 110, 100, gear=kit(support=gun), spotted=False), team("B1", 600, 100), terrain=WOOD)
    assert rig.why(Hide(("A1",))) is (None if light else Why.TOO_HEAVY)
    assert (Modifier("concealed", 2) in morale.modifiers(rig.state, rig["A1"])) == light
    assert rig.do(Done())["A1"].spotted != light


def test_a_burst_of_1_m_spares_a_team_that_the_target_passed_through():
    thrower = team("B1", 125, 140, gear=kit(grenade="hand-grenade-7-he"))
    rig = moving(team("A1", 100, 100), team("A2", 125, 100), thrower).do(Move((step("A1", (150, 100)),)), Done())
    rig.do(Done(), Fire(("B1",), "A1", Arms.GRENADES, aim=at(125, 100)))
    assert [roll.target for roll in rig.all(Rolled)] == ["A1", "A1"]


@pytest.mark.parametrize(("newcomers", "why"), [((0, 1, 2, 3), Why.CREW_PINNED), ((0, 1), None)])
@pytest.mark.parametrize("pinned", [True, False])
def test_a_crew_that_is_suppressed_or_has_moved_can_be_joined_but_cannot_change_places(pinned, newcomers, why):
    crew = team("A2", 130, 100, gear=kit(support="7mm-light-mg"), troopers=(0,), crew=(0,), gunner=0)
    rig = moving(team("A1", 100, 100, troopers=newcomers), crew, team("B1", 3000, 100))
    if pinned:
        rig.state.change("A2", suppressed_until=99)
    else:
        rig.do(Move((step("A2", (130, 120)),)))
    assert rig.why(Relieve("A1", "A2")) is why


@pytest.mark.parametrize(("die", "told"), [(1, True), (2, False)])
def test_the_log_says_when_a_leader_falls(die, told):
    rig = firing(team("A1", 100, 100), team("B1", 200, 100), dice=[5, 5, die, 6, 6]).do(Fire(("A1",), "B1"))
    assert ("B1 (1HQ) has lost the platoon officer" in rig.log()) == told


@pytest.mark.parametrize(("count", "lines"), [(3, 3), (4, 1)])
def test_the_log_folds_the_move_of_more_than_a_squad(count, lines):
    teams = [team(f"A{n}", 100, 100 + 20 * n) for n in range(5)]
    rig = moving(*teams, team("B1", 900, 100))
    rig.do(Move(tuple(step(f"A{n}", (140, 100 + 20 * n)) for n in range(count))))
    assert rig.log().splitlines()[1:][-1].endswith("west: 4 counters move." if lines == 1 else "walks 40 m.")
    assert len(rig.log().splitlines()[1:]) == lines
