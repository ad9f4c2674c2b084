"""Gamma Knights, played through the window's own controls."""

from random import Random

import pygame
import pytest

from art.sound.recipes import _RECIPES
from game.knights.cues import cues
from game.knights.designer.trial import duel_on
from game.sittings import deployed, sit_down
from game.systems import KITS
from game.window.battle import BattleScreen
from game.window.replay.screen import ReplayScreen
from game.window.result import HandOver, ResultDialog
from rules.knights import choices as c
from rules.knights import events as e
from rules.knights.battle import Phase
from scenarios.scenario import load_scenario
from tests.game.window.driver import Person
from tests.game.window.monkey import Monkey

ROAD, PLAYERS = "knights-of-the-road", KITS["knights"].players


def seated(sitting):
    person = Person(lambda app: BattleScreen(app, sitting))
    person.wait()
    return person


def spot(person, id):
    return next(body.at for body in person.screen.tool.bodies() if body.id == id)


def by_hand(person, choice):
    tool = person.screen.tool
    centre = tool.battle.field.grid.centre
    if getattr(choice, "unit", tool.selected) != tool.selected:
        person.press(f"model-{choice.unit}")
    match choice:
        case c.DrawMarkers():
            person.press(f"markers-{choice.count}")
        case c.Fire():
            person.press(f"weapon-{choice.weapon}")
            if choice.warhead:
                person.press(f"warhead-{choice.warhead}")
            person.click(spot(person, choice.target) if choice.target else centre(choice.at))
        case c.Scan():
            person.press("scan")
            person.click(spot(person, choice.target))
        case c.Move():
            if choice.flight is not tool.flight:
                person.press(f"flight-{choice.flight}")
            person.click(centre(choice.path[-1])) if choice.path else person.press("stay")
        case c.Fight():
            person.press(f"fight-{choice.at.name}")
        case c.Done():
            person.press("end-phase")
        case _:
            person.press("option-0")


@pytest.mark.slow
def test_a_whole_battle_from_the_menu_to_the_replay(monkeypatch):
    monkeypatch.setattr("game.sittings.fresh_seed", lambda: 3)
    person, luck = Person(), Random(1)
    for button in "more-games", "system-knights", f"scenario-{ROAD}", "player-1-easy", "start":
        person.press(button)
        person.assert_controls_fit()
    session = person.screen.session
    person.wait()
    while not session.game.outcome:
        before, choice = session.choices_made, PLAYERS["easy"](session.view, luck)
        assert session.presenter.explain(session.view, choice).reason
        by_hand(person, choice)
        assert session.choices_made == before + 1, choice
        person.wait()
    person.frame()
    assert isinstance(person.screen, ResultDialog)
    isiah, guardian = person.screen.summary.annals.careers
    assert 0 < isiah.dealt <= guardian.taken
    heard = {name for event in session.game.events for name, _ in cues(session.view.state, event, 1)}
    assert {"round", "dice", "shield"} <= heard <= set(_RECIPES)
    person.press("replay")
    assert isinstance(person.screen, ReplayScreen)
    assert "Turn" in person.app.control("play-on").action.label


def test_a_shot_is_previewed_and_takes_one_click():
    person = seated(sit_down(load_scenario(ROAD), seed=1))
    person.press("markers-0")
    person.wait()
    person.point(spot(person, "B1"))
    # From 1014 to 1810 is eight columns, which carry the four rows with them.
    assert "Range 8 hexes (200 m)" in person.note()
    assert "Attack Table, saturation" in person.note()
    person.click(spot(person, "B1"))
    shot = next(event for event in person.screen.session.game.events if isinstance(event, e.Fired)).solution.shot
    assert (shot.target, shot.warhead) == ("B1", "")


@pytest.mark.slow
def test_a_move_can_be_undone_and_a_refused_one_says_why():
    person = seated(deployed(load_scenario("road-to-ruin")))
    while person.screen.tool.battle.phase is not Phase.MOVEMENT:
        person.key(pygame.K_x)
        person.wait()
    first = person.screen.tool.selected
    person.key(pygame.K_TAB)
    tool, game = person.screen.tool, person.screen.session.game
    unit, grid = tool.unit, tool.battle.field.grid
    assert unit.id != first
    person.click(grid.centre(next(hex for hex in grid if hex not in tool.reach and not tool.battle.standing_in(hex))))
    assert "cannot get there" in person.app.toast
    goal = next(hex for hex in tool.reach if not tool.battle.standing_in(hex))
    person.click(grid.centre(goal))
    assert game.position.state[unit.id].at == goal
    person.key(pygame.K_u)
    assert game.position.state[unit.id].at == unit.at


def test_people_look_away_only_once_a_system_marker_is_held():
    person = seated(sit_down(load_scenario(ROAD), ("human", "human"), 1))
    person.press("markers-2")
    for _ in range(3):
        person.frame(1)
    assert isinstance(person.screen, HandOver)


def test_a_duel_on_any_map_is_set_up_by_hand_or_by_the_computer():
    person = seated(sit_down(duel_on(load_scenario("road-to-ruin").setup.table), seed=1))
    tool = person.screen.tool
    person.click(tool.battle.field.grid.centre(max(tool.battle.field.grid)))
    assert "outside its set-up zone" in person.app.toast
    person.press("set-up")
    person.wait()
    person.wait()
    assert person.screen.session.game.position.state["A1"].at in tool.zones["A1"]


@pytest.mark.parametrize(("seed", "name"), [(1, "slave-gun"), (2, ROAD)])
@pytest.mark.slow
def test_random_input_breaks_nothing(seed, name):
    monkey = Monkey(seed, ("human", "random"), load_scenario(name).start(seed), ((1280, 720), (640, 360)), "random")
    for _ in range(150):
        monkey.meddle()
    assert len(monkey.battle.session.game.events) > 10


@pytest.mark.parametrize(
    "way", [("more-games", "system-knights", "designer", "try"), ("workshop", "new", "new-knights", "begin", "play")]
)
def test_the_designer_and_the_workshop_lead_to_a_battle(way):
    person = Person()
    for button in way:
        person.press(button)
    assert person.screen.session.game.system.name == "knights"
