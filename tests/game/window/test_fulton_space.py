"""Fulton Galactic's space combat, played through the window's own controls."""

from random import Random

import pygame
import pytest

from art.sound.recipes import _RECIPES
from game.fulton.space.cues import cues
from game.fulton.space.random_player import choose
from game.sittings import open_save, sit_down
from game.window.battle import BattleScreen
from game.window.replay.screen import ReplayScreen
from game.window.result import HandOver, ResultDialog
from geometry.hexes import steps
from rules.fulton.space import choices as c
from rules.fulton.space import events as e
from rules.fulton.space.battle import Habit
from rules.fulton.space.laser_fire import WhoFires
from rules.fulton.space.movement import WhoSteers
from scenarios.saves import Sitting, save_sitting
from scenarios.scenario import load_scenario
from tests.game.window.driver import Person
from tests.game.window.monkey import Monkey
from tests.game.window.space_rig import at_ambush, at_decision

DUEL, CONVOY = "disputed-claim", "tamber-convoy"


def seated(game):
    players = tuple("human" if side == game.decision.side else "random" for side in (0, 1))
    return Person(lambda app: BattleScreen(app, Sitting("Test", players, game)))


def spot(person, id):
    return next(body.at for body in person.screen.tool.bodies() if body.id == id)


def press(person, id, times=1):
    for _ in range(times):
        person.press(id)


def by_hand(person, choice):
    """Gives the order that was meant, which for fire and missiles is the first turret's share of the choice."""
    tool = person.screen.tool
    centre = tool.battle.grid.centre
    if getattr(choice, "ship", tool.selected) != tool.selected:
        person.press(f"model-{choice.ship}")
    match choice:
        case c.Listen(active):
            for id in active:
                person.press(f"sensors-{id}")
            person.press("listen")
        case c.Ambush(places, intruder):
            person.key(pygame.K_f)
            for hex in places:
                person.click(centre(hex))
            person.key(pygame.K_z)
            person.press("intruder" if intruder else "native")
        case c.TakeRole(intruder):
            person.press("intruder" if intruder else "native")
        case c.Steer(_, future):
            person.click(centre(future))
        case c.Fire(ship, (aim, *_)):
            press(person, f"turret-{aim.turret}", person.sees_button(f"turret-{aim.turret}"))
            press(person, "promise-points", aim.points)
            press(person, "promise-chips", aim.chips)
            person.press(f"target-{aim.target}")
            return c.Fire(ship, (aim,))
        case c.Launch(ship, _, (craft, *_)):
            person.press(f"craft-{craft}")
            return c.Launch(ship, craft=(craft,))
        case c.Launch(ship, (salvo, *_)):
            for n, load in enumerate(tool.loads[ship]):
                while load[0] != salvo.missiles * (n == salvo.turret):
                    person.press(f"missiles-{n}")
            press(person, f"sand-{salvo.turret}", salvo.sand)
            person.press(f"target-{salvo.target}" if salvo.missiles else "cast-sand")
            return c.Launch(ship, (salvo,))
        case c.Repair(_, job, points, chips):
            press(person, "promise-points", points)
            press(person, "promise-chips", chips)
            person.press(f"repair-{job.part}-{job.turret}")
        case c.Spend(points):
            person.press(f"spend-{points}")
        case _:
            person.press("end-phase")
    return choice


def test_a_whole_battle_from_the_menu_to_the_replay(monkeypatch):
    monkeypatch.setattr("game.sittings.fresh_seed", lambda: 3)
    person, luck, made = Person(), Random(1), []
    for button in "more-games", "system-fulton-space", f"scenario-{DUEL}", "player-1-random", "start":
        person.press(button)
    session, apply = person.screen.session, person.screen.session.history.apply
    monkeypatch.setattr(session.history, "apply", lambda choice, *more: made.append(choice) or apply(choice, *more))
    person.wait()
    while not session.game.outcome:
        before, choice = len(made), choose(session.view, luck)
        assert session.presenter.explain(session.view, choice).reason
        person.assert_controls_fit()
        if not isinstance(choice, c.SetPolicy):
            assert by_hand(person, choice) == made[before]
            person.wait()
    person.frame()
    assert isinstance(person.screen, ResultDialog)
    careers, sides = person.screen.summary.annals.careers, session.game.position.state.sides
    assert [sum(one.dealt for one in careers if one.side == n) for n in (0, 1)] == [side.hits for side in sides]
    heard = {name for event in session.game.events for name, _ in cues(session.view.state, event, 1)}
    assert {"round", "jets", "laser"} <= heard <= set(_RECIPES)
    person.press("replay")
    assert isinstance(person.screen, ReplayScreen)
    person.screen.head.seek(len(session.game.events) // 2)
    person.frame()


def test_a_burn_is_previewed_takes_one_click_and_can_be_undone(tmp_path):
    person = seated(game := at_decision(WhoSteers))
    ship, centre = person.screen.tool.own, game.position.state.grid.centre
    person.click(centre(ship.future.shifted(ship.thrust + 1, 0)))
    assert f"needs {ship.thrust + 1} G" in person.app.toast
    person.point(centre(goal := ship.future.shifted(0, 1)))
    assert f"Thrust 1 of {ship.thrust} G" in person.note()
    assert f"Speed {steps(ship.at, goal)}" in person.note()
    person.click(centre(goal))
    save_sitting(tmp_path / "burn.save", person.screen.session.sitting)
    assert open_save(tmp_path / "burn.save").game.position.state[ship.id].future == goal
    person.key(pygame.K_u)
    assert game.position.state[ship.id].future == ship.future


def test_one_click_fires_every_ship_and_only_in_that_phase():
    game = at_decision(WhoFires, lambda decision: len(decision.ships) > 1)
    person, asked, before = seated(game), game.decision, len(game.events)
    tool = person.screen.tool
    target = next(one.target for one in tool._chosen() if not one.at_missiles)
    person.point(spot(person, target))
    assert f"({60_000 * steps(tool.own.at, tool.battle[target].at):,} km)" in person.note()
    person.press("policy-never")
    assert game.position.state.sides[asked.side].policy.points is Habit.NEVER
    person.press("fire-all")
    person.wait()
    events = game.events[before:]
    end = next(n for n, event in enumerate(events) if isinstance(event, e.PhaseBegan))
    fired = [(n < end, event.solution.ship) for n, event in enumerate(events) if isinstance(event, e.Aimed)]
    assert {one for one in fired if tool.is_own(one[1])} == {(True, id) for id in asked.ships}


def test_an_ambush_is_placed_by_hand_and_a_refused_hex_says_why():
    person = seated(game := at_ambush())
    tool = person.screen.tool
    person.key(pygame.K_f)
    person.click(spot(person, tool.battle.enemies(tool.side)[0].id))
    assert "no nearer than 6" in person.app.toast
    by_hand(person, c.Ambush(places := tuple(sorted(tool.zone)[: len(tool.ready)]), intruder=False))
    assert tuple(event.at for event in game.events if isinstance(event, e.Placed)) == places
    assert game.position.state.intruder != tool.side


def test_the_view_opens_on_the_action_and_a_key_returns_to_it():
    person = seated(at_decision(WhoSteers))
    camera = person.screen.table.camera
    opening = camera.key
    person.key(pygame.K_f)
    assert camera.scale < opening[-1]
    person.key(pygame.K_z)
    assert camera.key == opening


def test_people_hand_over_for_as_long_as_either_has_a_hidden_ship():
    person = Person(lambda app: BattleScreen(app, sit_down(load_scenario(CONVOY), ("human", "human"), 1), saved=True))
    assert isinstance(person.screen, HandOver)
    person.key(pygame.K_RETURN)
    person.frame()
    presenter, game = person.screen.presenter, person.screen.session.game
    assert all(body.id.startswith("A") for body in presenter.bases())
    person.press("all-active")
    person.frame(1)
    assert isinstance(person.screen, HandOver)
    presenter.show(game.view(1))
    state = game.position.state.copy()
    for ship in state.ships.values():
        state.change(ship.id, detected=True)
    assert not presenter.has_secrets(game.system.view(state, 0), (0, 1))
    state.change(state.fleet(1)[0].id, detected=False)
    assert presenter.has_secrets(game.system.view(state, 0), (0, 1))


@pytest.mark.parametrize(("seed", "name", "players"), [(1, DUEL, ("human", "human")), (2, CONVOY, ("random", "human"))])
def test_random_input_breaks_nothing(seed, name, players):
    game = at_decision(WhoFires, name=name)
    before, monkey = len(game.events), Monkey(seed, players, game, ((1280, 720), (640, 360)), "random")
    for _ in range(130):
        if not game.outcome:  # The result has a button that leads out of the battle.
            monkey.meddle()
    assert len(game.events) > before
