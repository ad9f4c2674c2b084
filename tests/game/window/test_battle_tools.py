"""Each choice that the rules offer can be made, and is explained, in the window."""

import math

import pygame
import pytest

from game.window.result import HandOver
from rules.wolves import events
from rules.wolves.battle import Status
from rules.wolves.deployment import WhereToDeploy
from rules.wolves.evading import WhetherToEvade
from rules.wolves.manoeuvre_phase import WhoManoeuvres
from rules.wolves.movement import Leg, Move
from tests.game.window.driver import Person
from tests.rules.wolves import rig
from tests.rules.wolves.rig import frame, manoeuvre, rubble, wall

FAR = (44, 44)


def sit(game, players=("human", "human")):
    person = Person.playing(game, players)
    person.wait()
    return person


def moving(*frames, **position):
    game = rig.manoeuvre(*frames, **position)
    person = sit(game)
    person.click(game["A1"].body.at)
    return game, person


def test_the_ghost_stands_where_the_move_ends():
    game, person = moving(frame("A1", (24, 10)), frame("B1", FAR), terrain=[wall(22, 12.5, 24.5, 13)])
    person.point((26.4, 14.4))
    ghost = person.screen.tool.mover.plan.course.end
    assert "Movement" in person.note() and "of 6 in" in person.note()
    person.click((26.4, 14.4))
    assert game["A1"].body == ghost
    assert len(game.last(events.Moved).poses) > 3, "it went round the wall"


def test_dragging_sets_the_facing():
    game, person = moving(frame("A1", (24, 10)), frame("B1", FAR))
    person.click((24, 14), facing=270)
    assert game["A1"].body.facing == pytest.approx(270, abs=1)


def test_keys_set_the_facing():
    game, person = moving(frame("A1", (24, 10)), frame("B1", (24, 44)))
    person.point((24, 14))
    for _ in range(3):
        person.key(pygame.K_e)
    person.click((24, 14))
    assert game["A1"].body.facing == pytest.approx(45, abs=1)


def test_waypoints_are_followed():
    game, person = moving(frame("A1", (24, 10)), frame("B1", FAR))
    person.click((22.5, 12), button=pygame.BUTTON_RIGHT)
    person.click((24, 14))
    assert any(math.dist(pose.at, (22.5, 12)) < 0.1 for pose in game.last(events.Moved).poses)


def test_a_spot_too_far_says_so_and_a_click_goes_as_far_as_it_can():
    game, person = moving(frame("A1", (24, 10)), frame("B1", (24, 44)))
    person.point((24, 30))
    assert "Too far" in person.note()
    person.click((24, 30))
    assert game["A1"].body.at[1] == pytest.approx(16)


def test_broken_ground_and_snap_fire_are_shown_before_the_move():
    _, person = moving(frame("A1", (24, 10)), frame("B1", (24, 30)), terrain=[rubble(20, 12, 28, 13)])
    person.point((24, 14))
    assert "of 5 in" in person.note() and "Broken ground" in person.note()
    assert "can Snap Fire" in person.note()


def test_a_refused_move_names_and_outlines_what_is_in_the_way():
    game, person = moving(frame("A1", (24, 10)), frame("B1", FAR), terrain=[wall(18, 13, 30, 22)])
    person.click((24, 16))
    assert "wall" in person.app.toast
    assert person.screen.tool.refusal.causes == game.state.table.terrain
    assert game["A1"].body.at == (24, 10)


def test_only_a_click_beyond_the_home_edge_leaves():
    game, person = moving(frame("A1", (24, 3), tokens=(1,)), frame("A2", (10, 10)), frame("B1", FAR))
    person.point((24, 0.5))
    assert not person.screen.tool.mover.plan.course.leaves
    person.click((24, -0.6))
    assert game["A1"].status is Status.WITHDRAWN
    assert game.state.sides[0].retrieved == (1,)


def test_a_jet_burn_lands_on_a_roof():
    game, person = moving(frame("A1", (24, 10), propulsion="jet"), frame("B1", FAR), terrain=[wall(20, 13, 28, 20, 4)])
    person.press("burn")
    person.click((24, 15.5))
    assert (game["A1"].body.elevation, game.state.sides[0].clock) == (4, 39)


def test_salvage_is_dropped_where_the_person_points():
    game, person = moving(frame("A1", (24, 10), tokens=(1,)), frame("B1", FAR))
    person.press("unload-1")
    person.wait()
    person.click((34, 10))
    assert game.state.loose[1] == pytest.approx((24 + 1.5 + 20 / 25.4, 10), abs=0.02)


def test_holding_lets_another_frame_go_again():
    game, person = moving(frame("A1", (24, 10)), frame("A2", (10, 10), manoeuvred=True), frame("B1", FAR))
    person.click((10, 10))
    assert "moved or held" in person.app.toast
    person.click((24, 10))
    person.key(pygame.K_o)
    assert game.decision == WhoManoeuvres(0, ("A2",))


def test_pointing_at_a_target_shows_the_range_every_modifier_and_the_odds():
    person = sit(rig.gunnery(frame("A1", (24, 10)), frame("B1", (24, 25), 90)))
    person.point((24, 25))
    # Six dice that each fail only on a 1: 1 - 1/6**6 to hit, and 4/6 + 2/6 Successes from each.
    for part in ("12.0 in", "Side Arc +1", "Vulnerable +1", "6 dice on 2+", ">99%, 6.0 Dmg"):
        assert part in person.note()


def test_a_distance_just_over_the_limit_is_not_rounded_onto_it():
    person = sit(rig.gunnery(frame("A1", (24, 10)), frame("B1", (24, 31.004))))
    person.point((24, 31))
    assert "18.004 in" in person.note() and "Outside Effective Range" in person.note()


def test_the_chosen_weapon_is_the_one_fired():
    game = rig.gunnery(frame("A1", (24, 10), primary=("autocannon", "autocannon")), frame("B1", (24, 25)))
    person = sit(game)
    person.key(pygame.K_3)
    person.click((24, 25))
    assert isinstance(game.decision, WhetherToEvade) and len(game.decision.solution.shot.mounts) == 1


def test_a_standing_order_answers_until_it_is_cancelled():
    game = rig.gunnery(frame("A1", (24, 10)), frame("B1", (24, 25), primary=("autocannon", "rifle")), initiative=1)
    person = sit(game, ("human", "normal"))
    person.press("never-evade")
    person.wait()
    assert game.all(events.Fired) and not game.all(events.Evaded)
    person.press("cancel-NEVER_EVADE")
    assert not person.sees_button("cancel-NEVER_EVADE")


def test_a_contact_is_drawn_the_same_whatever_it_hides():
    def picture(**fittings):
        person = sit(
            rig.manoeuvre(frame("A1", (24, 10)), frame("B1", FAR, revealed=False, **fittings)), ("human", "normal")
        )
        person.point(FAR)
        person.settle()
        return pygame.image.tobytes(person.app.surface, "RGB")

    assert picture() == picture(propulsion="jet", primary=("laser", "rifle"), pilot="veteran")


def test_two_people_hand_over_while_there_are_contacts():
    game = rig.manoeuvre(frame("A1", (24, 10), revealed=False), frame("B1", (24, 40)), terrain=[wall(5, 24, 43, 25)])
    person = sit(game)
    person.press("end-phase")
    person.wait()
    assert isinstance(person.screen, HandOver)
    person.press("ready")
    assert [contact.id for contact in person.screen.session.view.state.contacts] == ["A1"]


def test_a_frame_can_be_deployed_openly():
    game = rig.new_game(dice=[6, 1], tokens=[(24, 24)])
    person = sit(game)
    person.press("edge-south")
    for at in ((24, 4), (24, 44)):
        person.wait()
        if isinstance(person.screen, HandOver):
            person.press("ready")
        assert isinstance(game.decision, WhereToDeploy)
        person.press("openly")
        assert ("must be a Contact" in person.app.toast) == (at == (24, 4)), "the first may not be shown"
        person.click(at)
    assert len(game.all(events.Deployed)) == 2
    assert game.all(events.Revealed)[0].spotter is None


def test_the_tape_measures_between_edges():
    person = sit(rig.manoeuvre(frame("A1", (24, 10)), frame("B1", (24, 25))))
    person.key(pygame.K_t)
    person.drag((24.5, 10.5), (23.5, 25.5))
    assert person.screen.table.tape.length == pytest.approx(12)


def test_the_wheel_zooms_about_the_pointer_and_a_key_fits_the_table_again():
    person = sit(rig.manoeuvre(frame("A1", (24, 10)), frame("B1", FAR)))
    camera, pixel = person.screen.table.camera, person.pixel((30, 20))
    fitted = camera.key
    person.wheel(pixel, 5)
    assert camera.scale > 2 * fitted[-1] and person.pixel((30, 20)) == pytest.approx(pixel, abs=2)
    person.drag_pixels((600, 300), (650, 320))
    assert person.pixel((30, 20)) == pytest.approx((pixel[0] + 50, pixel[1] + 20), abs=2)
    person.key(pygame.K_f)
    assert camera.key == fitted


def test_snap_fire_that_can_do_no_damage_is_not_chosen_to_begin_with():
    harmless = frame("B1", (24, 30), size="light", primary=("shot-cannon",))
    game = manoeuvre(frame("A1", (24, 10)), harmless, frame("B2", (30, 30)))
    game.do(Move("A1", (Leg(0, (24, 13)),)))
    assert {solution.shot.frame for solution in game.decision.solutions} == {"B1", "B2"}
    person = Person.playing(game)
    assert [id for id, shot in person.screen.tool.shots.items() if shot] == ["B2"]
