"""The game without a mouse."""

import math

import pygame
import pytest

from game import sittings
from game.players import ask
from game.window.battle import BattleScreen
from game.window.menu import MainMenu
from game.window.result import ResultDialog
from game.window.steering import Mode
from geometry.plane import advance
from rules.wolves import events
from tests.game.window.hands import make
from tests.game.window.tour import WAYS, Visitor, go_to
from tests.game.workshop.editor_driver import no_analysis  # noqa: F401
from tests.rules.wolves import rig

pytestmark = pytest.mark.usefixtures("no_analysis")


class Typist(Visitor):
    """Whatever a person would do with the mouse, this one does with keys."""

    def post(self, kind, **details):
        assert kind in (pygame.KEYDOWN, pygame.KEYUP)
        super().post(kind, **details)

    def tap(self, key, times=1, *, shift=False):
        """Without waiting for a frame."""
        held = [pygame.K_LSHIFT] * shift
        for kind, keys in ((pygame.KEYDOWN, held), *[(kind, [key]) for kind in (pygame.KEYDOWN, pygame.KEYUP)] * times):
            for each in keys:
                self.post(kind, key=each, mod=0)
        for each in held:
            self.post(pygame.KEYUP, key=each, mod=0)

    def press(self, id):
        steering = self.app.steering
        if not steering.focused:
            self.key(pygame.K_F6)
        ids = [control.action.id for control in self.app.ui.controls if control.place]
        ahead = (ids.index(id) - ids.index(steering.focused.action.id)) % len(ids)
        self.tap(pygame.K_TAB, min(ahead, len(ids) - ahead), shift=ahead > len(ids) / 2)
        self.frame()
        assert steering.focused.action.id == id
        self.key(pygame.K_RETURN)
        if id in ("for-me", "hint"):
            self.await_adviser()
        if steering.mode is Mode.FOCUS and self.app.ui.table:
            self.key(pygame.K_ESCAPE)

    def point(self, at):
        if not self.app.steering.pointer:
            self.key(pygame.K_F7)
        for axis, (less, more) in enumerate(((pygame.K_LEFT, pygame.K_RIGHT), (pygame.K_DOWN, pygame.K_UP))):
            way = at[axis] - self.app.steering.pointer[axis]
            inches, tenths = divmod(round(abs(way) * 10), 10)
            self.tap(more if way > 0 else less, inches)
            self.tap(more if way > 0 else less, tenths, shift=True)
        self.frame()

    def click(self, at, facing=None):
        self.point(at)
        self.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
        if facing is not None:
            self.point(advance(at, facing, 2))
        self.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
        self.frame()
        if self.app.steering.pointer:
            self.key(pygame.K_F7)


@pytest.mark.slow
def test_a_whole_battle_is_played_from_the_menu_to_the_result_by_keys_alone(monkeypatch):
    monkeypatch.setattr(sittings, "fresh_seed", lambda: 3)
    person = Typist((640, 360))
    person.press("quick-battle")
    session, asked = person.screen.session, set()
    for _ in range(600):
        person.wait()
        if not isinstance(person.screen, BattleScreen):
            break
        asked.add(type(session.view.decision).__name__)
        before = session.version
        make(person, ask(session.game, session.kit.players["normal"]))
        assert session.version > before, person.app.toast
    assert isinstance(person.screen, ResultDialog) and session.game.outcome
    assert asked >= {"WhereToPlaceSalvage", "WhereToDeploy", "WhoManoeuvres", "WhoShoots", "HowMuchToVent"}
    assert any(isinstance(event, events.Moved) and event.frame[0] == "A" for event in session.game.events)
    person.press("leave")
    assert isinstance(person.screen, MainMenu)


@pytest.mark.parametrize("place", [place for place in WAYS if place != "await a key"])
@pytest.mark.slow
def test_tab_brings_every_control_into_the_window(place):
    person, seen = go_to(Visitor((640, 360), 200), place), set()
    wanted = [control.action.id for control in person.app.ui.controls if control.place]
    person.key(pygame.K_F6)
    for _ in wanted:
        control = person.app.steering.focused
        assert control.rect == control.place
        assert person.app.surface.get_rect().collidepoint(person.in_window(control.rect).center)
        seen.add(control.action.id)
        person.key(pygame.K_TAB)
    assert seen == set(wanted)


def test_the_focus_shows_follows_the_arrows_and_gives_way_to_the_mouse():
    person = go_to(Visitor(), "settings")
    beside = person.app.control("done").rect.move(-2, 0).midleft
    plain = person.app.surface.get_at(beside)
    person.key(pygame.K_TAB)
    assert person.app.surface.get_at(beside) != plain
    for key in (pygame.K_LEFT, *[pygame.K_UP] * 3, pygame.K_RIGHT, pygame.K_SPACE):
        person.key(key)
    assert person.app.settings.mute
    person.drag_pixels((0, 0))
    assert not person.app.steering.focused


def skirmish():
    return Typist.playing(rig.manoeuvre(rig.frame("A1", (24, 10)), rig.frame("A2", (6, 6)), rig.frame("B1", (44, 44))))


def test_the_pointer_jumps_between_models_and_the_table_pans_after_it():
    person, visited = skirmish(), []
    person.key(pygame.K_F7)
    for _ in range(5):
        person.key(pygame.K_EQUALS)
    camera = person.screen.table.camera
    assert camera.scale > 4 * camera.fitting_scale((48, 48))
    for key in (pygame.K_PERIOD, pygame.K_PERIOD, pygame.K_PERIOD, pygame.K_COMMA):
        person.key(key)
        visited.append(tuple(round(along, 1) for along in person.screen.table.pointer))
    assert visited == [(44, 44), (6, 6), (24, 10), (6, 6)]


def test_a_move_by_keys_has_a_waypoint_and_a_facing():
    person = skirmish()
    person.click((24, 10))
    person.point((24, 12))
    person.tap(pygame.K_SPACE, shift=True)
    person.click((26, 12), facing=90)
    frame = person.screen.session.game.position.state.frame("A1")
    assert math.dist(frame.body.at, (26, 12)) < 0.1 and frame.body.facing == pytest.approx(90, abs=3)
    moved = next(event for event in person.screen.session.game.events if isinstance(event, events.Moved))
    assert any(math.dist(pose.at, (24, 12)) < 0.1 for pose in moved.poses)


def test_a_held_arrow_keeps_the_pointer_moving():
    person = skirmish()
    person.key(pygame.K_F7)
    x = person.app.steering.pointer[0]
    person.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
    for _ in range(4):
        person.frame(0.5)
    person.post(pygame.KEYUP, key=pygame.K_RIGHT, mod=0)
    for _ in range(4):
        person.frame(0.5)
    assert person.app.steering.pointer[0] == x + 4


def test_until_it_is_asked_for_it_takes_no_key_from_a_screen():
    person = skirmish()
    centre = person.screen.table.camera.centre
    person.key(pygame.K_TAB)
    person.key(pygame.K_LEFT)
    assert person.screen.tool.selected and person.screen.table.camera.centre != centre
    assert person.app.steering.mode is Mode.MOUSE
