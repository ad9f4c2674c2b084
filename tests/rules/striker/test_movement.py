import pytest

from rules.striker.battle import Pace
from rules.striker.choices import Done
from rules.striker.crews import Emplace, Relieve
from rules.striker.fire_phase import FirePhase
from rules.striker.movement import judge
from rules.striker.movement_phase import Move, MovementPhase
from rules.striker.refusals import Why
from rules.striker.routes import together, towards
from rules.striker.targeting import armament
from rules.traveller.weapons import WEAPONS
from tests.rules.striker.rig import Rig, at, battle, box, kit, moving, step, team

GRAV = kit(armour="battle-dress-13", grav=True)
RIVER = box("river", 110, 0, 130, 900)
HILL = [box("open", 105 + 5 * n, 5 * n, 900 - 5 * n, 900 - 5 * n, 3) for n in range(3)]
HOUSE = box("building", 108, 80, 140, 120, 9)
GUN = kit(support="7mm-heavy-mg-6")


@pytest.mark.parametrize(
    ("terrain", "pace", "farthest"),
    [
        ([], Pace.WALK, 50),
        ([], Pace.RUN, 100),
        ([], Pace.NOE, 350),
        ([RIVER], Pace.NOE, 350),
        ([box("dense-forest", 110, 0, 900, 900, 12)], Pace.WALK, 30),
        ([box("dense-forest", 110, 0, 900, 900, 12)], Pace.NOE, 180),
        ([box("dense-forest", 110, 0, 900, 900, 12), HOUSE], Pace.FOLLOWING, 2000),
        ([box("dense-forest", 110, 0, 900, 900, 12), box("road", 0, 95, 900, 105)], Pace.WALK, 50),
        ([RIVER, box("road", 0, 95, 900, 105)], Pace.WALK, 50),
        ([RIVER, box("ford", 90, 90, 130, 110)], Pace.WALK, 10),
        (HILL[:2], Pace.WALK, 50),
        (HILL, Pace.WALK, 40),
        (HILL, Pace.HIGH, 2500),
    ],
)
def test_how_far_a_team_gets(terrain, pace, farthest):
    rig = moving(team("A1", 100, 100, gear=GRAV), terrain=terrain)
    assert not rig.why(Move((step("A1", (100 + farthest, 100), pace=pace),)))
    assert rig.why(Move((step("A1", (100.1 + farthest, 100), pace=pace),))) is Why.TOO_FAR


def test_a_team_may_just_cross_a_third_contour_and_going_down_is_free():
    state = battle(team("A1", 66, 100), team("A2", 140, 100), terrain=HILL)
    assert not judge(state, step("A1", (115.5, 100))).refusal
    assert judge(state, step("A2", (90, 100))).extras == ()


def test_each_turn_at_cruising_speed_costs_a_tenth():
    judged = judge(battle(team("A1", 100, 100, gear=GRAV)), step("A1", (900, 100), (900, 900), pace=Pace.HIGH))
    assert (judged.cost, judged.allowance) == (pytest.approx(1800), 2000)


@pytest.mark.parametrize(
    ("terrain", "move", "why"),
    [
        ([RIVER], step("A1", (140, 100)), Why.WATER),
        ([box("open", 110, 0, 900, 900, 3), box("open", 112, 9, 890, 890, 3)], step("A1", (120, 100)), Why.CLIFF),
        ([], step("A1", (140, 100), pace=Pace.RUN), Why.NO_SUCH_PACE),
        ([], step("A1", (112, 142)), Why.OCCUPIED),
        ([], step("A1", (112.5, 142)), None),
        ([box("building", 125, 80, 150, 120, 6)], step("A1", (130, 100)), Why.NOT_ADJACENT),
        ([HOUSE], step("A1", (120, 100)), None),
        ([HOUSE], step("A1", (145, 100)), Why.NOT_ADJACENT),
        ([HOUSE], step("A1", (120, 100), floor=1), Why.NO_SUCH_FLOOR),
    ],
)
def test_what_stops_a_team_on_foot(terrain, move, why):
    assert moving(team("A1", 100, 100), team("A2", 100, 130), terrain=terrain).why(Move((move,))) is why


def test_floors_are_climbed_one_at_a_time_and_only_grav_troops_leave_from_upstairs():
    rig = moving(team("A1", 120, 90, gear=GRAV, floor=1), team("A2", 120, 110), terrain=[HOUSE])
    assert rig.why(Move((step("A2", floor=2),))) is Why.NO_SUCH_FLOOR
    assert rig.why(Move((step("A1", (90, 90)),))) is Why.UPSTAIRS
    assert not rig.why(Move((step("A1", (90, 90), pace=Pace.NOE),)))
    assert rig.state.height(rig.do(Move((step("A1", floor=2),)))["A1"]) == 6


def test_the_planner_goes_round_by_the_bridge_and_into_a_house():
    terrain = [RIVER, box("road", 100, 195, 140, 205), box("building", 200, 80, 240, 120, 6)]
    state = battle(team("A1", 100, 100), terrain=terrain)
    for _ in range(7):
        if move := towards(state, state.teams["A1"], at(220, 100)):
            assert not judge(state, move).refusal
            state.change("A1", at=move.waypoints[-1])
    assert state.teams["A1"].at == pytest.approx(at(220, 100))


def test_a_group_moves_as_one_choice():
    rig = moving(*(team(f"A{n}", 100 + 12.5 * n, 100) for n in range(3)))
    rig.do(Move(together(rig.state, rig.state.counters(0), at(900, 100))))
    assert [rig[f"A{n}"].at for n in range(3)] == [pytest.approx(at(150 + 12.5 * n, 100)) for n in range(3)]


def test_a_heavy_machine_gun_takes_two_movement_phases_to_set_up():
    rig = Rig(battle(team("A1", 100, 100, gear=GUN), team("A2", 50, 50)), *(MovementPhase(0) for _ in range(3)))
    gun = WEAPONS["7mm-heavy-mg-6"]
    assert gun not in armament(rig["A1"])
    assert rig.do(Emplace("A1"))["A1"].work == 1
    assert (rig.do(Done())["A1"].work, rig["A1"].moved, armament(rig["A1"])[gun]) == (0, True, 1)
    assert rig.do(Done()).why(Move((step("A1", (110, 100)),))) is Why.EMPLACED


def test_a_fallen_gunner_is_replaced_in_the_next_movement_phase():
    crew = team("A1", 100, 100, gear=GUN, troopers=(0, 1, 2), crew=(2,), gunner=None)
    rig = Rig(battle(crew), MovementPhase(1), FirePhase(1))
    assert (len(rig["A1"].crew), rig["A1"].new_gunner) == (2, True)


@pytest.mark.parametrize(("troopers", "left"), [((0, 1), {"A1": 3}), ((0, 1, 2, 3), {"A1": 1, "A2": 4})])
def test_a_crew_that_is_too_small_is_joined_or_relieved(troopers, left):
    crew = team("A1", 100, 100, "1A3", GUN, troopers=(3,), crew=(3,), morale=2)
    rig = moving(crew, team("A2", 140, 100, troopers=troopers)).do(Relieve("A2", "A1"))
    assert {one.id: len(one.troopers) for one in rig.state.troops(0)} == left
    (served,) = [one for one in rig.state.troops(0) if one.kit.support]
    assert (served.at, len(served.crew), served.morale) == (at(100, 100), 2, 2 if len(left) == 1 else 9)
