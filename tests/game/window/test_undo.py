"""Undo at the window, and the sounds of a battle."""

from random import Random
from threading import Event

import pygame
import pytest
from msgspec.structs import replace

from game.sittings import sit_down
from game.systems import KITS
from game.window.battle import BattleScreen
from game.window.result import HandOver
from rules.wolves import events
from rules.wolves.alternation import Done
from rules.wolves.evading import StandFast
from rules.wolves.manoeuvre_phase import Hold
from scenarios.scenario import load_scenario
from tests.game.window.driver import Person
from tests.rules.core.test_history import SCREEN, apart, record
from tests.rules.wolves import rig
from tests.rules.wolves.rig import frame

COMPUTER = ("human", "normal")


def walk(person, to=(24, 14)):
    person.screen.session.commit(rig.move(to))
    person.frame()


def practise(person):
    person.app.change(replace(person.app.settings, practice_undo=True))
    person.frame()


def control_z(person):
    person.post(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL, unicode="")
    person.frame()


@pytest.mark.parametrize("undo", [lambda p: p.press("undo"), lambda p: p.key(pygame.K_u), control_z])
def test_act_undo_act_undo_restores_the_position_and_the_log(undo):
    person = Person.playing(game := apart(), COMPUTER)
    session = person.screen.session
    start = record(game), list(session.lines)
    for to in (24, 14), (24, 13):
        person.click((24, 10))
        person.click(to)
        assert game.all(events.Moved) and session.busy
        undo(person)
        assert (record(game), session.lines) == start and not session.busy
        assert (24, 10) in [body.at for body in session.presenter.bases()]
    undo(person)
    assert person.app.toast == "There is nothing to undo."


def test_the_computer_waits_a_second_and_then_its_choice_stops_undo():
    person = Person.playing(game := apart(), COMPUTER)
    session = person.screen.session
    walk(person)
    session._thought.result()
    person.key(pygame.K_SPACE)
    for _ in range(9):
        person.frame(0.1)
    assert len(session.history) == 1 and not session.undo_refusal()
    for _ in range(3):
        person.frame(0.1)
    answered = record(game)
    person.press("undo")
    assert "an opponent has made a choice" in person.app.toast and record(game) == answered


def test_a_thought_begun_before_an_undo_is_never_used(monkeypatch):
    begun, go_on = Event(), Event()

    def slow(view, luck):
        begun.set()
        go_on.wait(30)
        return Hold("B1") if view.state.frame("A1").body.at == (24, 14) else Done()

    monkeypatch.setitem(KITS["wolves"].players, "normal", slow)
    person = Person.playing(game := apart(), COMPUTER)
    walk(person)
    assert begun.wait(30)
    person.press("undo")
    walk(person, (24, 13))
    go_on.set()
    person.wait()
    assert game.last(events.Finished).side == 1 and not game.all(events.Held)


def test_practice_goes_back_past_the_dice():
    person = Person.playing(game := rig.gunnery(frame("A1", (24, 10)), frame("B1", (24, 20))))
    person.screen.session.commit(rig.shot())
    person.wait()
    declared = record(game)
    person.screen.session.commit(StandFast())
    person.frame()
    person.press("undo")
    assert "dice have been rolled" in person.app.toast
    practise(person)
    person.press("undo")
    assert record(game) == declared


def test_people_with_no_secrets_can_undo_after_the_screen_has_passed_on():
    person = Person.playing(game := apart())
    start = record(game)
    walk(person)
    person.wait()
    assert person.screen.session.view.side == 1
    person.press("undo")
    assert record(game) == start and person.screen.session.view.side == 0


def test_undo_never_shows_another_persons_table():
    hidden = frame("A1", (24, 10), revealed=False), frame("B1", (24, 40), revealed=False)
    person = Person.playing(game := rig.manoeuvre(*hidden, terrain=SCREEN))
    practise(person)
    walk(person)
    person.wait()
    assert isinstance(person.screen, HandOver)
    person.press("ready")
    person.press("undo")
    assert game.all(events.Moved) and [f.id for f in person.screen.session.view.state.frames] == ["B1"]


@pytest.mark.slow
def test_a_battle_played_with_practice_undos_is_drawn_and_told_as_it_was():
    person = Person(lambda app: BattleScreen(app, sit_down(load_scenario("first-contact"), ["human", "random"], 3)))
    practise(person)
    session, luck, earlier = person.screen.session, Random(3), []
    person.wait()
    while len(session.game.round_starts) < 2:
        if earlier and luck.random() < 0.25:
            person.key(pygame.K_u)
            assert (record(session.game), session.lines) == earlier.pop()
        else:
            earlier.append((record(session.game), list(session.lines)))
            session.commit(session.kit.players["random"](session.view, luck))
            person.wait()


class Ear:
    def __init__(self):
        self.heard = []
        self.play = self.heard.append

    def hush(self):
        self.heard.append("hush")


def test_cues_are_played_as_the_animation_passes_them():
    person = Person.playing(game := rig.gunnery(frame("A1", (24, 10)), frame("B1", (24, 20))))
    session = person.screen.session
    session.commit(rig.shot())
    person.wait()
    session.speaker = ear = Ear()
    game.position.dice.loaded = (1,) * 6
    session.commit(StandFast())
    assert ear.heard == ["autocannon"]
    while session.busy:
        session.update(0.05)
    assert ear.heard == ["autocannon", "dice", "miss"]


def test_a_skip_hushes_and_plays_nothing_more():
    session = Person.playing(apart()).screen.session
    session.speaker = ear = Ear()
    session.commit(rig.move((24, 15)))
    session.skip()
    assert ear.heard == ["stride", "hush"]


def test_a_battle_starts_at_the_speed_in_the_settings():
    person = Person()
    person.app.change(replace(person.app.settings, animation_speed=150))
    person.press("quick-battle")
    assert person.screen.session.speed == 1.5
    person.press("speed")
    assert person.screen.session.speed == 2
