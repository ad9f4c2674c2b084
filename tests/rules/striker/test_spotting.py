from random import Random

import pytest
from msgspec.json import encode

from game.players import ask
from game.striker import random_player
from rules.core.game import known_to
from rules.striker.battle import Pace
from rules.striker.choices import Done
from rules.striker.movement_phase import Move
from rules.striker.sight import in_sight, line_of_sight, standing, station
from rules.striker.spotting import sightings
from rules.striker.view import view
from rules.traveller.weapons import Signature
from scenarios.scenario import load_scenario
from tests.rules.striker.rig import at, battle, box, dummy, kit, moving, step, team


def seen(metres, kind=None, watcher=None, **state):
    terrain = [box(kind, 95 + metres, 0, 150 + metres, 200, 12)] if kind else []
    teams = team("A1", 100, 100, **watcher or {}), team("B1", 100 + metres, 100, **state)
    return bool(sightings(battle(*teams, terrain=terrain), teams[:1], teams[1:]))


@pytest.mark.parametrize(
    ("limit", "how"),
    [
        (1500, {}),
        (1000, {"watcher": {"travelled": 10}}),
        (3000, {"travelled": 10}),
        (100, {"kind": "building"}),
        (1000, {"kind": "building", "busy": True}),
        (50, {"kind": "dense-forest"}),
        (250, {"kind": "light-forest", "travelled": 10}),
        (1100, {"kind": "building", "fired": Signature.MEDIUM}),
        (1050, {"kind": "dense-forest", "fired": Signature.HIGH, "watcher": {"travelled": 10}}),
        (3000, {"kind": "light-forest", "pace": Pace.FOLLOWING}),
        (3000, {"pace": Pace.HIGH, "watcher": {"travelled": 10}}),
    ],
)
def test_the_visibility_ranges(limit, how):
    assert seen(limit, **how)
    assert not seen(limit + 1, **how)


def test_a_hiding_team_is_never_spotted_and_the_canopy_hides_from_above():
    assert not seen(20, "building", hiding=True)
    assert not seen(40, "light-forest", watcher={"pace": Pace.HIGH})


def test_a_team_sees_down_its_own_hill_but_not_past_a_far_crest():
    hill = [box("open", 0, 0, 300, 300, 3), box("open", 50, 50, 200, 200, 3)]
    for x, clear in (190, True), (60, False):
        state = battle(team("A1", x, 100), team("B1", 400, 100), terrain=hill)
        assert line_of_sight(state, *(station(state, one) for one in state.teams.values())).clear == clear


def test_spotting_removes_dummies_and_shows_the_watcher_to_be_live():
    house = box("building", 90, 90, 110, 110, 3)
    rig = moving(
        team("A1", 100, 100, spotted=False), team("B1", 500, 100, spotted=False), dummy("B2", 500, 200), terrain=[house]
    )
    rig.do(Done())
    assert (rig["B1"].spotted, "B2" in rig.state.teams) == (True, False)
    marker = view(rig.state, 1).teams["A1"]
    assert (marker.live, marker.card) == (True, None)


def test_a_pop_up_sees_over_a_wood_without_counting_as_a_move():
    teams = team("A1", 100, 100, gear=kit(grav=True)), team("B1", 600, 100, spotted=False)
    wood = [box("dense-forest", 120, 0, 200, 200, 12)]
    assert not moving(*teams, terrain=wood).finish()["B1"].spotted
    rig = moving(*teams, terrain=wood).do(Move((step("A1", pace=Pace.NOE, rise=10),)))
    assert rig["B1"].spotted and not rig["A1"].moved


def test_ids_say_nothing_of_which_counters_are_dummies():
    scenario = load_scenario("meeting-at-the-cross")
    dummies = [{id for id, one in scenario.start(n).position.state.teams.items() if not one.card} for n in range(16)]
    assert len(set.union(*dummies)) == 52
    assert not set.intersection(*dummies)


@pytest.mark.slow
def test_the_events_that_a_side_knows_of_carry_its_view_forward():
    game = load_scenario("assault-on-ashwater").start(5)
    folded = {side: game.view(side).state for side in (0, 1)}
    while game.decision:
        events = game.apply(ask(game, random_player.choose))
        for side, state in folded.items():
            for event in known_to(side, events):
                event.mark(state)
            assert encode(view(state, side)) == encode(game.view(side).state)


def test_sight_between_whole_forces_is_that_between_each_pair():
    state, luck = load_scenario("raid-on-the-relay").start(1).position.state, Random(1)
    places = [standing(state.table, at(luck.uniform(0, 1200), luck.uniform(200, 800))) for _ in range(80)]
    singly = [[line_of_sight(state, a, b).clear for b in places[40:]] for a in places[:40]]
    assert in_sight(state, places[:40], places[40:]).tolist() == singly
    assert 100 < sum(map(sum, singly)) < 1500
