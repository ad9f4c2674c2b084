"""Old-Tech and Pilots on foot in the Manoeuvre Phase, and the warnings of the move preview."""

import math

import pygame
import pytest

from rules.wolves import events
from rules.wolves.battle import RELIC, Nature, Status
from rules.wolves.manoeuvre_phase import ManoeuvrePhase, WhoManoeuvres
from rules.wolves.models import ancient_drone
from rules.wolves.salvage import WhereToDrop
from rules.wolves.steering import WhereToSteer
from tests.game.window.old_tech_rig import Player, far_foe, gifted, small
from tests.rules.wolves import rig
from tests.rules.wolves.rig import frame

HERE = (24, 10)


def manoeuvring(*frames, loose=(), **rules):
    """A1 is selected."""
    game = rig.idle(*frames, *[far_foe()] * all(model.side != 1 for model in frames))
    game.state.loose.update(loose)
    for name, value in rules.items():
        setattr(game.state, name, value)
    game.state.sides[1].finished = True
    person = Player.playing(game.run(ManoeuvrePhase.begin))
    game.state.sides[1].finished = True
    person.do("model-A1")
    return person, game


def near(a, b):
    return math.dist(a, b) < 0.15


def test_a_braced_frame_has_no_ghost_but_can_retract():
    person, game = manoeuvring(frame("A1", HERE, technical=["deployable-stabilisers"], braced=True))
    assert not person.note_at((24, 14)) and "retracted its Stabilisers" in person.prompt()
    person.tap((24, 14))
    assert not game.all(events.Moved)
    assert person.action("retract-stabilisers").detail == "1 Reactor Stress"
    person.do("retract-stabilisers", "model-A1")
    assert not game["A1"].braced and "Movement" in person.note_at((24, 14))
    assert "cannot Evade" in person.action("deploy-stabilisers").tip
    person.do("deploy-stabilisers")
    assert game["A1"].braced and game["A1"].reactor_stress == 2


def test_a_fallen_shield_is_raised():
    person, game = manoeuvring(frame("A1", HERE, technical=["energy-shield"], used=("energy-shield",)))
    person.do("raise-shield")
    assert not game["A1"].used


def test_mines_are_released_by_bearing_and_crawl_under_an_enemy():
    person, game = manoeuvring(
        frame("A1", HERE, technical=["crawler-mines"]), frame("B1", (32, 10), 90, pilot_stress=3)
    )
    person.do("release-mines")
    person.tap((40, 10))
    assert near(game["A2"].body.at, (26, 10)) and isinstance(game.decision, WhereToSteer)
    note = person.note_at((32, 10))
    assert "Under Medium B1" in note and "of 8 in" in note and "Turns" not in note
    person.tap((32, 10))
    assert near(game["A2"].body.at, (32, 10))
    person.do("model-A1", "steer-mines-A2")
    person.tap((32, 16))
    assert near(game["A2"].body.at, (32, 16)) and game["A1"].body.at == HERE


def test_a_drone_follows_its_frame_until_told_never_to():
    parent = frame("A1", HERE, technical=["remote-drone"])
    person, game = manoeuvring(parent, small("A2", (27, 10), Nature.SPOTTER, parent))
    person.tap((24, 13), (30, 13))
    assert near(game["A2"].body.at, (30, 13))
    person.do("model-A1")
    person.tap((24, 16))
    person.do("never-scout", "model-A1")
    person.tap((24, 19))
    assert isinstance(game.decision, WhoManoeuvres) and near(game["A2"].body.at, (30, 13))


def test_an_inert_frame_is_driven_home_at_no_cost_to_itself():
    wreck = frame("A2", (30, 4), 180, status=Status.INERT, reactor_stress=4)
    person, game = manoeuvring(frame("A1", HERE, technical=["remote-pilot-override"]), wreck)
    person.do("remote-override-A2")
    note = person.note_at((30, -0.3))
    assert "Leaves for good" in note and "Overloading" not in note and "last active" not in note
    person.tap((30, -0.3))
    assert game["A2"].status is Status.WITHDRAWN


def test_bailing_out_of_the_last_frame_warns_and_can_be_taken_back():
    person, game = manoeuvring(frame("A1", HERE), ejection=True)
    person.do("disembark")
    assert "the mission ends" in person.prompt()
    person.key(pygame.K_RETURN)
    person.do("stay-aboard")
    assert not game.all(events.Operated) and person.sees_button("disembark")


def test_a_redlined_frame_is_abandoned_and_its_pilot_walks_with_no_facing():
    person, game = manoeuvring(frame("A1", HERE, reactor_stress=4), frame("A2", (5, 5), holding=True), ejection=True)
    assert "Redlined" in person.prompt() and not person.note_at((24, 14))
    person.do("disembark")
    assert "the mission ends" not in person.prompt()
    person.do("bail-out")
    person.tap((24, 30), (24, 17))
    assert game["A1"].status is Status.INERT and near(game["A3"].body.at, (24, 17))
    person.tap((24.75, 17))
    note = person.note_at((20, 14))
    assert "5.0 of 6 in" in note and "Turns" not in note and "facing" not in person.prompt()
    person.tap((20, 14))
    assert near(game["A3"].body.at, (20, 14)) and game["A3"].pilot_stress == 2


@pytest.mark.parametrize(
    ("pointer", "landing", "status"),
    [
        ((30, 14), (30, 14), Status.ACTIVE),
        ((24, 40), (24, 24), Status.ACTIVE),
        ((24, -0.3), (24, -0.3), Status.WITHDRAWN),
    ],
)
def test_an_ejection_lands_within_twelve_inches_even_off_the_table(pointer, landing, status):
    person, game = manoeuvring(frame("A1", HERE, technical=["ejection-system"]), frame("A2", (5, 5)), ejection=True)
    person.do("eject", "bail-out")
    assert ("Off the table" in person.note_at(pointer)) == (status is Status.WITHDRAWN)
    person.tap(pointer)
    assert near(game["A3"].body.at, landing) and game["A3"].status is status


def test_a_pilot_boards_an_inert_frame():
    wreck = frame("A2", (24, 12.5), status=Status.INERT)
    person, game = manoeuvring(small("A1", HERE, Nature.PILOT, wreck), wreck, frame("A3", (5, 5)), ejection=True)
    assert "3 dice on 4+ (88%)" in person.action("board-A2").tip
    person.load(1, 1, 4)
    person.do("board-A2")
    assert game["A2"].active


@pytest.mark.parametrize(("token", "talents", "weight"), [(1, (), 10), (1, ("load-optimiser",), 5), (RELIC, (), 30)])
def test_a_grapple_claims_from_afar_and_the_weight_is_told(token, talents, weight):
    person, game = manoeuvring(
        gifted(frame("A1", HERE, technical=["magnetic-grapple"]), *talents), loose={token: (24, 18)}
    )
    assert f"It weighs {weight}," in person.note_at((24, 18))
    person.tap((24, 18))
    assert game["A1"].tokens == (token,)


@pytest.mark.parametrize(("facing", "risk"), [(180, "(3.3 Damage on average)"), (0, "draws no Snap Fire")])
def test_a_claim_shows_the_snap_fire_that_it_draws(facing, risk):
    """Four dice on 3+ at a Vulnerable target, with sixes counting twice and no Evade: 4 * 5/6."""
    person, _ = manoeuvring(frame("A1", HERE), frame("B1", (24, 30), facing=facing), loose={1: (26.6, 10)})
    assert risk in person.note_at((26.6, 10))


@pytest.mark.parametrize(("button", "kept"), [("unload-1", (RELIC,)), ("unload-relic-1", (1,))])
def test_the_relic_is_dropped_first_or_last(button, kept):
    person, game = manoeuvring(frame("A1", HERE, tokens=(RELIC, 1)))
    person.do(button)
    assert isinstance(game.decision, WhereToDrop)
    person.tap((24, 14))
    assert game["A1"].tokens == kept


def test_an_agile_pilot_turns_about_in_two_turns():
    person, game = manoeuvring(gifted(frame("A1", HERE), "agile"))
    assert "Turns of 90°" in person.note_at((24, 14))
    person.click((24, 14), 180)
    assert abs(game["A1"].body.facing - 180) < 2


def test_enemy_mines_are_warned_of_on_the_way_and_do_not_stop_a_click():
    foe = far_foe()
    person, game = manoeuvring(frame("A1", HERE), foe, small("B2", (24, 13), Nature.MINES, foe))
    assert "Enemy mines" in person.note_at((24, 15.5)) and "Enemy mines" not in person.note_at((24, 8))
    person.tap((24, 13))
    assert game.last(events.Fired).solution.shot.frame == "B2"


def test_the_ancient_drone_is_warned_of_within_eighteen_inches():
    person, _ = manoeuvring(frame("A1", HERE), ancient_drone((24, 35), 180))
    assert "No Snap Fire" in person.note_at((24, 12.7))
    assert "The Ancient Drone fires" in person.note_at((24, 13.3))


def test_a_pilot_on_foot_threatens_only_another_and_in_any_direction():
    own, foe = frame("A2", (10, 10)), far_foe()
    sentry = small("B2", (24, 20), Nature.PILOT, foe)
    person, _ = manoeuvring(small("A1", HERE, Nature.PILOT, own), own, foe, sentry)
    assert "Pilot B2 can Snap Fire" in person.note_at((24, 14))
    person.do("model-A2")
    assert "No Snap Fire" in person.note_at((10, 14))


@pytest.mark.parametrize(
    ("state", "rules", "told"),
    [
        ({"tokens": (RELIC,)}, {}, "takes home 3 salvage with the Relic"),
        ({}, {}, "with no salvage"),
        ({}, {"mission": "loading-zone", "attacker": 0}, "secures 2 salvage"),
        ({"fugitive": True}, {"mission": "trial-by-combat", "attacker": 1}, "the Fugitive escapes"),
    ],
)
def test_what_leaving_would_gain_is_told(state, rules, told):
    start, beyond = (
        (frame("A1", (24, 46), **state), (24, 48.3)) if rules else (frame("A1", (24, 2), 180, **state), (24, -0.3))
    )
    person, _ = manoeuvring(start, **rules)
    note = person.note_at(beyond)
    assert told in note and "the mission ends" in note
