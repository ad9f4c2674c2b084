"""Fulton Galactic's space combat, played through the window's own controls."""

import math
from dataclasses import replace
from itertools import combinations
from random import Random

import pygame
import pytest

from art.sound.recipes import _RECIPES
from game.fulton.space.computer import hard
from game.fulton.space.cues import cues
from game.fulton.space.random_player import choose
from game.fulton.space.window.presenter import SpacePresenter
from game.sittings import open_save, sit_down
from game.window.battle import BattleScreen
from game.window.replay.screen import ReplayScreen
from game.window.result import HandOver, ResultDialog
from geometry.hexes import steps
from rules.fulton.space import choices as c
from rules.fulton.space import events as e
from rules.fulton.space.battle import Habit, Policy
from rules.fulton.space.detection import HowToListen, WhereToAmbush
from rules.fulton.space.laser_fire import WhoFires
from rules.fulton.space.movement import WhoSteers
from rules.fulton.space.ordnance import WhoLaunches
from rules.fulton.space.ships import Part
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
            press(person, "points-more", aim.points)
            press(person, "chips-more", aim.chips)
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
            press(person, "points-more", points)
            press(person, "chips-more", chips)
            person.press(f"repair-{job.part}-{job.turret}")
        case c.Spend(points):
            person.press(f"spend-{points}")
        case _:
            person.press("end-phase")
    return choice


@pytest.mark.slow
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
    chart = person.screen.summary.map
    assert chart.cropped
    assert all(chart.camera.viewport.collidepoint(chart.camera.to_screen(one.path[0])) for one in chart.careers)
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
    press(person, "fold-policy", person.sees_button("fold-policy"))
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


def test_people_hand_over_for_as_long_as_either_has_a_hidden_ship_or_fleet_chips():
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
    for chips in 1, 0:
        for side in 0, 1:
            state.change_side(side, chips=chips * side)
            presenter.show(replace(game.view(side), state=game.system.view(state, side)))
        assert presenter.has_secrets(game.system.view(state, 0), (0, 1)) == bool(chips)
    state.change(state.fleet(1)[0].id, detected=False)
    assert presenter.has_secrets(game.system.view(state, 0), (0, 1))


@pytest.mark.parametrize(("seed", "name", "players"), [(1, DUEL, ("human", "human")), (2, CONVOY, ("random", "human"))])
@pytest.mark.slow
def test_random_input_breaks_nothing(seed, name, players):
    game = at_decision(WhoFires, name=name)
    before, monkey = len(game.events), Monkey(seed, players, game, ((1280, 720), (640, 360)), "random")
    for _ in range(130):
        if not game.outcome:  # The result has a button that leads out of the battle.
            monkey.meddle()
    assert len(game.events) > before


def test_a_change_of_policy_keeps_what_has_been_picked():
    person = seated(game := at_decision(HowToListen))
    for button in "sensors-A:Watchman", "fold-policy", "policy-never":
        person.press(button)
    person.wait()
    assert game.position.state.sides[0].policy.points is Habit.NEVER
    assert person.screen.tool.active == {"A:Watchman"}


def test_a_crowded_tray_takes_turns_with_the_policy():
    game = at_decision(WhoLaunches, lambda decision: "A:Watchman" in decision.ships)
    game.position.state.change("A:Watchman", damage={Part.COMPUTER: 1, Part.HULL: 1, Part.MANOEUVRE: 1})
    person = seated(game)
    assert not person.sees_button("policy-never")
    person.press("fold-policy")
    assert person.sees_button("policy-never")
    person.press("fold-policy")
    person.press("points-more")
    person.press("repair-computer-0")
    assert next(event for event in game.events[::-1] if isinstance(event, e.PointsSpent)).points == 1


def test_a_hint_gives_the_computers_own_reason():
    presenter, reasons = SpacePresenter(), []
    for kind in HowToListen, WhoLaunches:
        game = at_decision(kind, lambda decision: decision.side == 0)
        game.position.state.change_side(0, chips=2, policy=Policy())
        view = game.view(0)
        advice = presenter.explain(view, hard(view, Random(1)))
        reasons.append(f"{advice.deed} {advice.reason}")
    assert "so that the squadron is not surprised" in reasons[0]
    assert reasons[1].startswith("Turn on Chips on hits. There are missiles or batteries about")


def test_ships_in_formation_stand_apart_on_the_whole_map():
    person = seated(at_decision(WhoSteers))
    person.key(pygame.K_f)
    person.frame()
    bodies = person.screen.tool.bodies()
    assert len(bodies) > 3
    assert all(math.dist(a.at, b.at) > 1.8 * a.radius for a, b in combinations(bodies, 2))
    assert [body.at for body in person.screen.presenter.bases()] == [body.at for body in bodies]


def test_the_computers_corsair_sometimes_springs_an_ambush():
    """It stays quiet, and the cruiser misses it on 4 or less: 1 time in 6."""
    ambushes = 0
    for seed in range(60):
        game = load_scenario(DUEL).start(seed)
        while isinstance(game.decision, HowToListen):
            game.apply(hard(game.view(game.decision.side), Random(seed)))
        ambushes += isinstance(game.decision, WhereToAmbush)
    assert 4 <= ambushes <= 18


def test_fleet_chips_can_be_ordered_on_to_searches_and_sand_before_detection():
    person = seated(game := load_scenario(CONVOY).start(1))
    for button in "fold-policy", "policy-chips_on_searches", "policy-chips_on_sand":
        person.press(button)
        person.wait()
    person.assert_controls_fit()
    assert game.position.state.sides[0].policy == Policy(chips_on_searches=True, chips_on_sand=True)
