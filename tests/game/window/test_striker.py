"""Striker II through the window's own controls."""

from random import Random

import pygame
import pytest

from art.sound.recipes import CUES
from game.striker import random_player
from game.striker.cues import cues
from game.striker.window import hints
from game.striker.window.desk import Echelon
from game.striker.window.lenses import Lens
from game.window.battle import BattleScreen
from game.window.replay.screen import ReplayScreen
from game.window.result import HandOver, ResultDialog
from geometry.cuts import Outlines
from rules.striker import events
from rules.striker.battle import Pace
from rules.striker.command_phase import Rallying
from rules.striker.movement_phase import Move, MovementPhase, WhoMoves
from scenarios.saves import Sitting, load_sitting, save_sitting
from scenarios.scenario import load_scenario
from tests.game.window.driver import Person
from tests.game.window.monkey import Monkey
from tests.rules.striker import rig
from tests.rules.striker.rig import at, box, dummy, kit, team

RIGHT = pygame.BUTTON_RIGHT
GRAV = kit(grav=True)


def sit(game, players=("human", "random")):
    return Person(lambda app: BattleScreen(app, Sitting("Test", players, game)))


def close_up(played):
    person = sit(played.game)
    person.screen.lenses.on.clear()
    view = person.screen.table
    view._fitted, view.camera.centre, view.camera.scale = False, at(300, 200), 28.0
    person.frame()
    return person


def rest_on(person, x, y):
    person.point(at(x, y))
    person.catch_up()
    return person.note()


def where(played, id):
    return pytest.approx([played.state.table.metres(n) for n in played[id].at], abs=2.5)


def platoon():
    squads = [(f"1{squad}{n + 1}", 100 + 20 * n, 100 + 30 * row) for row, squad in enumerate("ABC") for n in range(3)]
    return [team("A0", 60, 130), *(team(f"A{n}", x, y, code) for n, (code, x, y) in enumerate(squads, 1))]


def test_clicking_again_widens_the_selection_and_a_box_takes_what_is_in_it():
    person, sizes = close_up(rig.moving(*platoon(), team("B1", 3000, 100))), []
    for _ in range(5):
        person.click(at(100, 100))
        sizes.append(len(person.screen.tool.group))
    assert sizes == [1, 3, 6, 10, 1]
    person.drag(at(110, 85), at(160, 145))
    assert sorted(person.screen.tool.memory.group) == ["A2", "A3", "A5", "A6"]
    person.click(at(120, 100), button=RIGHT)
    assert sorted(person.screen.tool.memory.group) == ["A3", "A5", "A6"]


def test_a_squad_moves_in_formation_all_at_once_and_one_undo_takes_it_back():
    played = rig.moving(*platoon(), team("B1", 3000, 100))
    person = close_up(played)
    person.press("squad-A")
    assert "3 teams: Walk" in rest_on(person, 120, 60)
    person.click(at(120, 60))
    assert [where(played, id) for id in ("A1", "A2", "A3")] == [[100, 60], [120, 60], [140, 60]]
    person.frame(0.3)
    shown = [body.at[1] for body in person.screen.presenter.bases() if body.id in ("A1", "A2", "A3")]
    assert all(at(0, 65)[1] < y < at(0, 95)[1] for y in shown)
    person.frame(0.4)
    assert not person.screen.session.busy
    person.key(pygame.K_u)
    assert person.screen.session.view.state.teams["A1"].at == at(100, 100)


def test_waypoints_are_costed_and_a_refusal_says_why():
    played = rig.moving(
        team("A1", 100, 100), team("B1", 3000, 100), terrain=[box("light-forest", 110, 50, 300, 300, 12)]
    )
    person = close_up(played)
    person.click(at(100, 100))
    person.click(at(100, 120), button=RIGHT)
    assert "and the team has 50 m" in rest_on(person, 150, 120)
    person.click(at(150, 120))
    assert not played.all(events.Moved)
    assert "Forest +" in rest_on(person, 116, 120)
    person.click(at(116, 120))
    assert len(played["A1"].path) == 3


def test_a_move_warns_of_who_would_lose_their_orders():
    teams = team("A1", 100, 100, tech_level=5), team("A2", 330, 100, "1A2", tech_level=5), team("B1", 3000, 100)
    person = close_up(rig.moving(*teams))
    person.click(at(100, 100))
    assert "Without orders" not in rest_on(person, 140, 100)
    assert "A2 (1A2): A1 (1HQ) cannot reach it" in rest_on(person, 60, 100)


def test_every_other_order_of_a_movement_phase_has_its_button():
    gun = kit(support="13mm-heavy-mg-6")
    played = rig.moving(
        team("A1", 100, 100, gear=GRAV),
        team("A2", 200, 100, "2HQ"),
        team("A3", 300, 100, "3HQ", gun),
        team("A4", 400, 100, "CO", GRAV),
        team("A5", 100, 200, "1A1"),
        team("A6", 130, 200, "1A3", gun, troopers=(3,), crew=(3,)),
        dummy("A7", 300, 200),
        team("B1", 3900, 1900),
        terrain=[box("building", 180, 80, 220, 120, 9)],
    )
    person = close_up(played)
    for place, steps in {
        (100, 100): ("pop-up", "higher", "pop"),
        (200, 100): ("up", "hide"),
        (300, 100): ("emplace-A3",),
        (400, 100): ("pace-high", "stay"),
        (300, 200): ("pace-walk", (330, 200)),
        (100, 200): ("relieve-A6",),
    }.items():
        person.click(at(*place))
        for step in steps:
            person.press(step) if isinstance(step, str) else person.click(at(*step))
            person.wait()
    assert (played["A1"].rise, played["A2"].floor, played["A2"].hiding) == (13, 1, True)
    assert (played["A3"].emplaced, played["A4"].pace, [330, 200]) == (True, Pace.HIGH, where(played, "A7"))
    assert played.all(events.Relieved)


def test_a_volley_is_previewed_declared_taken_back_and_fired():
    firers = [team(f"A{n}", 100, 60 + 30 * n, f"{n}HQ") for n in (1, 2, 3)]
    played = rig.firing(*firers, team("B1", 200, 120), team("B2", 200, 300))
    person = close_up(played)
    note = rest_on(person, 200, 120)
    # Routine needs 7, and high initiative makes that 5: 30 ways in 36.
    assert all(part in note for part in ("3 teams", "Weight of fire 1 step easier", "need 5+", "A hit 83%"))
    person.click(at(200, 120))
    assert len(person.screen.tool.battle.orders) == 3
    person.click(at(100, 90), button=RIGHT)
    assert sorted(order.team for order in person.screen.tool.battle.orders) == ["A2", "A3"]
    person.press("take-back")
    assert not person.screen.tool.battle.orders and not played.all(events.Fired)
    person.press("suggest")
    person.press("done")
    assert (played.all(events.Fired)[0].target, played.all(events.Fired)[0].troops) == ("B1", 12)


def test_a_team_fires_from_the_chosen_point_of_its_move():
    played = rig.moving(team("A1", 100, 100), team("B1", 300, 100, suppressed_until=99))
    played.do(_move("A1", 150, 100))
    while isinstance(played.game.decision, WhoMoves):
        played.do(rig.Done())
    person = close_up(played)
    person.click(at(150, 100))
    assert "150 m" in rest_on(person, 300, 100)
    person.click(at(110, 100), button=RIGHT)
    assert "190 m" in rest_on(person, 300, 100)
    person.click(at(300, 100))
    person.press("done")
    assert played.all(events.Fired)[0].metres == pytest.approx(190)


def test_the_reply_is_aimed_at_the_chosen_point_of_a_move():
    played = rig.moving(team("A1", 100, 100), team("B1", 300, 100)).do(_move("A1", 150, 100))
    while played.game.decision.side == 0:
        played.do(rig.Done())
    person = sit(played.game, ("random", "human"))
    view = person.screen.table
    view._fitted, view.camera.centre, view.camera.scale = False, at(300, 200), 28.0
    person.click(at(110, 100))
    person.press("done")
    assert played.all(events.Fired)[0].at == pytest.approx(at(110, 100))


def _move(id, *to):
    return Move((rig.step(id, to),))


def test_smoke_grenades_and_recon_by_fire():
    gear = kit(grenade="hand-grenade-7-he", smoke="chemical-smoke-grenade")
    teams = [team(f"A{n}", 100, 100 * n, f"{n}HQ", gear) for n in (1, 2, 3)]
    played = rig.firing(*teams, team("B1", 135, 100), team("B2", 300, 200, spotted=False))
    person = close_up(played)
    person.click(at(100, 200))
    note = rest_on(person, 300, 200)
    assert "Recon by fire -4" in note and "Marker B2" in note and "B2 (" not in note
    person.click(at(300, 200))
    assert "Fragments" not in note
    person.press("arms-grenades")
    note = rest_on(person, 135, 100)
    assert "A direct hit" in note and "Fragments attack it even after a miss" in note
    person.click(at(135, 100))
    person.press("arms-smoke")
    person.click(at(125, 300))
    person.press("done")
    assert {(fired.teams, fired.target) for fired in played.all(events.Fired)} == {
        (("A1",), "B1"),
        (("A2",), "B2"),
        (("A3",), ""),
    }


def test_a_leader_rallies_with_a_click():
    state = rig.battle(team("A1", 100, 100), team("A2", 150, 100, "1A2", routed=True), team("B1", 3000, 100))
    played = rig.Rig(state, Rallying(0), MovementPhase(1))
    person = close_up(played)
    assert "Click to rally A2 (1A2)" in rest_on(person, 100, 100)
    person.click(at(100, 100))
    assert not played["A2"].routed


def test_a_real_marker_and_a_dummy_look_and_read_the_same():
    def seen(marker):
        person = close_up(rig.firing(team("A1", 100, 100), marker))
        person.screen.lenses.on = set(Lens)
        person.click(at(100, 100))
        note = rest_on(person, 300, 100)
        person.screen.table.tabletop.draw = lambda surface, camera: surface.fill(0, camera.viewport)
        for _ in range(2):
            person.frame()
            person.catch_up()
        return note, pygame.image.tobytes(person.app.surface, "RGB")

    assert seen(team("B1", 300, 100, gear=GRAV, spotted=False)) == seen(dummy("B1", 300, 100))


def test_the_order_of_the_log_does_not_single_the_dummies_out():
    person = sit(game := load_scenario("meeting-at-the-cross").start(1), ("random", "human"))
    person.press("for-me")
    person.wait()
    placed = [one.team for event in game.events if isinstance(event, events.Deployed) for one in event.placings]
    assert len(placed) > 13 and placed == sorted(placed)


def test_two_people_hand_the_screen_over():
    person = sit(load_scenario("meeting-at-the-cross").start(1), ("human", "human"))
    person.press("done")
    person.wait()
    assert isinstance(person.screen, HandOver)


def test_a_pointer_at_rest_costs_no_rules_work(monkeypatch):
    person, calls = close_up(rig.moving(*platoon(), team("B1", 400, 100))), []
    person.screen.lenses.on = set(Lens)
    person.screen.tool.widen(Echelon.ALL)
    person.point(at(200, 200))
    person.frame()
    person.catch_up()
    monkeypatch.setattr(Outlines, "cut", lambda *arguments: calls.append(arguments))
    for _ in range(3):
        person.frame()
    assert person.screen.tool.march and not calls


@pytest.mark.slow
def test_a_whole_battle_with_its_result_save_and_replay(tmp_path):
    game = load_scenario("meeting-at-the-cross").start(2)
    game.position.state.turns = 4
    person = sit(game)
    person.screen.lenses.on.clear()
    person.wait()
    while not game.outcome:
        if isinstance(game.decision, WhoMoves):
            person.press("select-all")
            person.click(game.position.state.objectives[0].at)
            person.wait()
        elif person.sees_button("suggest"):
            person.press("suggest")
        if not game.outcome:
            person.press("done")
        person.wait()
    assert isinstance(person.screen, ResultDialog)
    assert {events.Marched, events.Fired} <= {type(event) for event in game.events}
    save_sitting(tmp_path / "battle.json", person.screen.sitting)
    assert load_sitting(tmp_path / "battle.json").game.events == game.events
    person.press("replay")
    assert isinstance(person.screen, ReplayScreen)
    for step in range(0, person.screen.head.reel.last, 40):
        person.screen.head.seek(step)
        person.frame()
    assert person.screen.record.moments[-1].state == game.position.state


def test_a_hint_is_drawn_and_can_be_taken():
    played = rig.firing(team("A1", 100, 100), team("B1", 200, 100))
    person = close_up(played)
    person.press("hint")
    # Difficult needs 11, and high initiative makes that 9: 10 ways in 36.
    assert "A hit: 28%" in person.screen.session.hint.explanation.reason
    person.press("do-it")
    assert played.all(events.Fired)


def test_markers_bluff_only_against_a_person():
    for players, asked in (("human", "human"), True), (("human", "random"), False):
        played = rig.firing(team("A1", 100, 100, spotted=False), team("B1", 3000, 100))
        person = sit(played.game, players)
        if isinstance(person.screen, HandOver):
            person.press("ready")
        person.frame()
        assert (played.state.step == 0) is asked


def test_every_choice_has_words_and_every_sound_exists():
    game, luck, heard = load_scenario("meeting-at-the-cross").start(4), Random(4), set()
    while game.decision and game.position.state.turn < 4:
        view = game.view(game.decision.side)
        choice = random_player.choose(view, luck)
        assert hints.describe(view.state, choice).reason
        heard |= {name for event in game.apply(choice) for name, _ in cues(view.state, event, 1.0)}
    assert {"footstep", "dice", "reveal"} <= heard <= set(CUES)


@pytest.mark.parametrize(("seed", "players"), [(1, ("human", "human")), (2, ("random", "human"))])
@pytest.mark.slow
def test_random_input_breaks_nothing(seed, players):
    game = load_scenario("meeting-at-the-cross").start(seed)
    monkey = Monkey(seed, players, game, ((1280, 720), (640, 360), (120, 90)), "random")
    for _ in range(90):
        monkey.meddle()
    assert len(game.events) > 5
