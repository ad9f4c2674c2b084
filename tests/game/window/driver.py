"""A person at the window: everything here reaches the program as a posted mouse or key event."""

import itertools
import time
from types import SimpleNamespace

import pygame

from game.window import chores
from game.window.app import App
from game.window.battle import BattleScreen
from game.window.menu import MainMenu
from geometry.plane import advance
from rules.wolves.battle import Setup
from scenarios.saves import Sitting


def hurry(monkeypatch):
    """Leave each frame time for one step of a chore. It reads the clock twice, and then before each step."""
    monkeypatch.setattr(chores, "time", SimpleNamespace(perf_counter=itertools.count().__next__))
    monkeypatch.setattr(chores, "BUDGET", 2.5)


class Person:
    def __init__(self, screen=MainMenu, size=(1280, 720)):
        pygame.display.init()
        self.app = App(pygame.display.set_mode(size))
        self.app.open(screen(self.app))
        pygame.event.clear()
        self.frame()

    @classmethod
    def playing(cls, game, players=("human", "human"), size=(1280, 720)):
        """At a position from the rules' test rig, which has no set-up of its own."""
        game.setup = Setup(game.position.state.table, ())
        return cls(lambda app: BattleScreen(app, Sitting("Test", players, game)), size)

    @property
    def screen(self):
        return self.app.top

    def frame(self, seconds=1 / 60):
        self.app.frame(seconds, pygame.event.get())

    def catch_up(self):
        """Until the slow previews on show are exact."""
        while self.app.rota.waiting:
            self.frame()

    def settle(self):
        """Until the artwork is finished too."""
        self.frame()
        while not self.screen.settled:
            time.sleep(0.005)
            self.frame()

    def await_adviser(self):
        for _ in range(20_000):
            session = getattr(self.screen, "session", None) if self.app.screens else None
            if not (session and hasattr(self.screen, "table") and session.advising) or session.busy:
                return
            time.sleep(0.003)
            self.frame()
        raise AssertionError("the adviser never answered")

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def pixel(self, at):
        return tuple(round(n) for n in self.screen.table.camera.to_screen(at))

    def point(self, at):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(at))
        self.frame()

    def drag_pixels(self, *pixels, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEMOTION, pos=pixels[0])
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=button)
        for pixel in pixels[1:]:
            self.post(pygame.MOUSEMOTION, pos=pixel)
        self.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button)
        self.frame()

    def drag(self, *points, button=pygame.BUTTON_LEFT):
        self.drag_pixels(*map(self.pixel, points), button=button)

    def click(self, at, facing=None, button=pygame.BUTTON_LEFT):
        self.drag(at, *([] if facing is None else [advance(at, facing, 8)]), button=button)

    def sees_button(self, id):
        return self.app.control(id) is not None

    def press(self, id):
        control = self.app.control(id)
        assert control, f"no {id} among {[control.action.id for control in self.app.ui.controls]}"
        self.drag_pixels(control.rect.center)
        if id in ("for-me", "hint"):
            self.await_adviser()
            self.app.draw()

    def key(self, key):
        self.post(pygame.KEYDOWN, key=key, mod=0, unicode="")
        self.post(pygame.KEYUP, key=key, mod=0, unicode="")
        self.frame()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def wheel(self, pixel, notches):
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.frame()

    def wait(self):
        """Skip animations and let the computer think, until there is something to answer."""
        for _ in range(20_000):
            session = getattr(self.screen, "session", None)
            if not hasattr(self.screen, "table") or not session:
                return
            if session.busy or session.holding:
                self.key(pygame.K_SPACE)
                continue
            waiting_on = session.version, session.view.deciding
            self.frame()
            if waiting_on == (session.version, session.view.deciding) and not session.busy:
                if (session.view.decision and not session.delegating) or session.view.deciding is None:
                    return
                time.sleep(0.003)
        raise AssertionError("the game never came back to the person")

    def note(self):
        """The words of the note that floats by the pointer."""
        return " | ".join(f"{row.text} {row.value}".strip() for row in self.screen.tool.note())

    def assert_controls_fit(self):
        rects = [control.rect for control in self.app.ui.controls if control.rect]
        assert all(self.app.ui.window.contains(rect) for rect in rects)
        assert all(rect.collidelistall(rects) == [n] for n, rect in enumerate(rects))
