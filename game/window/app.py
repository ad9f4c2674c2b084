"""The window: a stack of screens, and the loop that feeds them."""

import os
import time
from collections.abc import Iterable
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import Event, Rect

from art import theme
from art.sound.speaker import Speaker
from game import folders, lengths
from game.window import keys
from game.window.chores import Rota
from game.window.page import ROOMY, Page
from game.window.steering import ARROWS, Mode, Steering
from game.window.ui import Action, Control, Pixel, Ui
from scenarios.files import FileProblem
from scenarios.settings import Settings, load_settings, save_settings

BREATH = 0.001
"""Seconds of rest even between late frames. Without any, the threads that sculpt and think may never get to run."""

_NO_PICTURE = ("dummy", "offscreen")
_TOAST_SECONDS = 4.0
_TOAST_TOPS = range(18, 140, 8)
_DOZE_AFTER, _DOZE_MILLISECONDS = 2.0, 80
_SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_REPEATING = (*ARROWS, pygame.K_BACKSPACE, pygame.K_DELETE)
_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.05


class NoDisplay(Exception):
    pass


def start_display() -> None:
    """X11 can show our pixels as they are. SDL would send them through OpenGL, which is slow where it is emulated."""
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Screen:
    modal = False
    """A modal screen is drawn over the one beneath, which stands still meanwhile."""
    least = ROOMY
    """The room that it needs, in pixels at 1280x720. With less than that, it scrolls."""
    raw_keys = False
    """It is given keys just as they are pressed, before anything else has a use for them."""

    def __init__(self, app: "App") -> None:
        self.app, self.page = app, Page()

    def update(self, seconds: float) -> None:
        pass

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def preview(self, event: Event) -> bool:
        """Sees input before the buttons do. True swallows it."""
        return False

    def handle(self, event: Event) -> None:
        """Input that no button took. Where the arrows have no other use, they bring up the focus."""
        if event.type == pygame.KEYDOWN and event.key in ARROWS:
            self.app.steering.begin()

    def back(self) -> None:
        """Esc."""
        self.app.close(self)

    def may_quit(self) -> bool:
        """False if it has something to ask first."""
        return True

    def closed(self) -> None:
        """It has left the stack for good."""

    def dropped(self, path: Path) -> bool:
        """A file was dropped on the window. False leaves it to the screens beneath."""
        return False

    @property
    def lively(self) -> bool:
        """Whether it needs every frame even while nobody touches anything."""
        return not self.settled

    @property
    def settled(self) -> bool:
        """Nothing more will change until there is input, so a picture taken now is the finished one."""
        return not self.app.rota.waiting


class App:
    """Only one made by `in_window` reads and stores the settings, or makes a sound."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.settings, self.speaker = Settings(), Speaker(muted=True)
        self.settings_file: Path | None = None
        self._seen = False
        self._window_size = surface.size
        self.ui = Ui(surface)
        self.rota = Rota()
        self.steering = Steering(self.ui, self._run, self._deliver)
        self._shown: Screen | None = None
        self._mouse: Pixel | None = None
        """In the window, whereas the Ui has it on the page."""
        self._held: tuple[Event, float] | None = None
        self.screens: list[Screen] = []
        self.toast, self._toast_until = "", 0.0
        self._pressed: str | None = None
        self._stale = True
        self._behind: tuple[Screen, pygame.Surface] | None = None
        self._apply(self.settings)

    @classmethod
    def in_window(cls) -> "App":
        """Raises NoDisplay where nobody could see it, unless SDL_VIDEODRIVER asks for just that."""
        try:
            start_display()
            if pygame.display.get_driver() in _NO_PICTURE and os.environ.get("SDL_VIDEODRIVER") not in _NO_PICTURE:
                raise NoDisplay
            width, height = pygame.display.get_desktop_sizes()[0]
            pygame.display.set_caption("Warclock")
            size = min(max(1280, width * 5 // 6), width), min(max(720, height * 5 // 6), height)
            app = cls(pygame.display.set_mode(size, pygame.RESIZABLE))
        except pygame.error:
            raise NoDisplay from None
        app._seen = pygame.display.get_driver() not in _NO_PICTURE
        app.keep_settings_in(folders.settings_file())
        return app

    def keep_settings_in(self, path: Path) -> None:
        settings, problems, _ = load_settings(path)
        self.settings_file = path
        self._apply(settings)
        if said := [*map(str, problems), *(f"{path}: {problem}" for problem in self.ui.keys.problems)]:
            self.say(said[0] + f" (and {len(said) - 1} more)" * (len(said) > 1))

    def change(self, settings: Settings) -> None:
        """Apply and store them. They hold until the window closes even if they cannot be stored."""
        self._apply(settings)
        try:
            if self.settings_file and (copy := save_settings(self.settings_file, settings)):
                self.say(f"The earlier settings file had problems. It is kept as {copy.name}.")
        except FileProblem as problem:
            self.say(f"The settings were not stored. {problem}")

    def _apply(self, settings: Settings) -> None:
        if settings.full_screen != self.settings.full_screen and self.surface is pygame.display.get_surface():
            self._fill_screen(settings.full_screen)
        self.settings, self._stale, self._behind = settings, True, None
        self.ui.keys, self.ui.settings = keys.Keys(settings.keys), settings
        self.speaker.adjust(settings.volume / 100, settings.mute or not self._seen)
        theme.use(settings.colour_blind, not settings.no_flashes)
        lengths.use(settings.units)

    def _fill_screen(self, full: bool) -> None:
        try:
            if full:
                self._window_size = self.surface.size
                self.surface = pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
            else:
                self.surface = pygame.display.set_mode(self._window_size, pygame.RESIZABLE)
                # Left to itself, it comes back a title bar lower each time.
                pygame.display.set_window_position((pygame.WINDOWPOS_CENTERED, pygame.WINDOWPOS_CENTERED))
        except pygame.error as problem:
            self.say(f"The window could not be changed: {problem}")

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._stale = True

    def close(self, screen: Screen) -> None:
        """Close a screen and any above it."""
        while screen in self.screens:
            self.screens.pop().closed()
        self._stale, self._behind = True, None

    def close_above(self, screen: Screen) -> None:
        while self.top is not screen:
            self.close(self.top)

    def replace(self, screen: Screen, successor: Screen) -> None:
        self.close(screen)
        self.open(successor)

    def quit(self) -> None:
        if all(screen.may_quit() for screen in reversed(self.screens)):
            self.close(self.screens[0])

    def quit_past(self, screen: Screen) -> None:
        """Go on quitting, now that this screen's question is answered. Those beneath may have their own."""
        self.close(screen)
        if self.screens:
            self.quit()

    def say(self, message: str) -> None:
        self.toast, self._toast_until = message, self.ui.seconds + _TOAST_SECONDS + len(message) / 40

    def run(self) -> None:
        """A window in which nothing is happening draws only a few frames a second."""
        clock, stirred = pygame.time.Clock(), 0.0
        while self.screens:
            events = pygame.event.get()
            if events or self._held or self.rota.waiting or self.top.lively:
                stirred = self.ui.seconds
            elif self.ui.seconds > stirred + _DOZE_AFTER and (event := pygame.event.wait(_DOZE_MILLISECONDS)):
                events, stirred = [event], self.ui.seconds
            time.sleep(BREATH)
            self.frame(min(clock.tick(60) / 1000, 0.1), events)

    def frame(self, seconds: float, events: Iterable[Event]) -> None:
        """A step against the clock: the picture is shown first, and slow previews get what time is left."""
        with self.rota.frame():
            self.step(seconds, events)
            pygame.display.flip()

    def step(self, seconds: float, events: Iterable[Event] = ()) -> None:
        """Take the input, let time pass, and draw."""
        self.ui.seconds += seconds
        for event in events:
            if self.screens:
                self._route(event)
        if self.screens and self._held and self.ui.seconds >= self._held[1]:
            self._held = self._held[0], self.ui.seconds + _REPEAT_EVERY
            if self.ui.typing or self.steering.pointer or self.steering.focused:
                self._press(self._held[0])
        if self.screens:
            self.top.update(seconds)
        if self.screens:
            self.draw()

    def _route(self, event: Event) -> None:
        if event.type in _PRESSES and self._stale:
            # Quick input is aimed at what the last press brought up, even if that has not been shown yet.
            self.draw()
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            if event.key in _SHIFTS:
                self.ui.shift = event.type == pygame.KEYDOWN
            elif event.type == pygame.KEYDOWN:
                self._held = (event, self.ui.seconds + _REPEAT_AFTER) if event.key in _REPEATING else None
            elif self._held and self._held[0].key == event.key:
                self._held = None
            self._press(event)
        elif event.type in _MOUSE:
            self._use_mouse(event)
        elif event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            next((screen for screen in reversed(self.screens) if screen.dropped(Path(event.file))), None)
        else:
            if event.type == pygame.WINDOWFOCUSLOST:
                self.ui.shift, self._held = False, None
            elif event.type == pygame.MOUSEWHEEL and not any(r.collidepoint(self.ui.mouse) for r in self.ui.wheeled):
                under = (pane for pane in self.ui.panes if pane.place.collidepoint(self.ui.mouse))
                next(under, self.top.page.scroller).turn(event, self.ui.shift)
            self._deliver(event)

    def _use_mouse(self, event: Event) -> None:
        self.steering.rest()
        self._mouse, scroller = event.pos, self.top.page.scroller
        moved = Event(event.type, event.dict | {"pos": scroller.to_content(event.pos)})
        if not scroller.handle(event) and not any(pane.handle(moved) for pane in self.ui.panes):
            self._deliver(moved)
        else:
            self._stale = True

    def _press(self, event: Event) -> None:
        pressed = event.key
        if self.top.raw_keys:
            self.top.handle(event)
            return
        if not (self.ui.typing or getattr(event, "mod", 0) & _COMMAND):
            event = Event(event.type, event.dict | {"key": self.ui.keys.meant(pressed)})
        if event.type == pygame.KEYDOWN and event.key == keys.FULL_SCREEN:
            self.change(replace(self.settings, full_screen=not self.settings.full_screen))
        elif event.type == pygame.KEYDOWN and pressed in ARROWS and getattr(event, "mod", 0) & pygame.KMOD_ALT:
            scroller, (x, y) = next(iter(self.ui.panes), self.top.page.scroller), ARROWS[pressed]
            scroller.scroll(x * scroller.view.w / 3, y * scroller.view.h / 3)
            self._stale = True
        elif self.steering.handle(event, pressed):
            self._stale |= bool(self.ui.panes)  # The focus may have scrolled one.
            self._mouse = None
        else:
            self._deliver(event)

    def _deliver(self, event: Event) -> None:
        if event.type in _MOUSE:
            self.ui.mouse = event.pos
        if self.top.preview(event):
            self._stale = True
        elif not self._work_controls(event):
            self._stale |= event.type in _PRESSES
            if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
                self.top.back()
            else:
                self.top.handle(event)

    def _work_controls(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            key = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
            keyed = [control.action for control in self.ui.controls if control.action.key == key]
            if keyed:
                self._run(keyed[-1])
            return bool(keyed)
        if event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) or event.button != pygame.BUTTON_LEFT:
            return False
        under = next((c.action for c in reversed(self.ui.controls) if c.rect.collidepoint(event.pos)), None)
        pressed, self._pressed = self._pressed, None
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed = under.id if under else None
            return under is not None
        if under and under.id == pressed:
            self._run(under)
        return pressed is not None

    def _run(self, action: Action) -> None:
        self._stale = True
        self.speaker.play("refusal" if action.refusal else "click")
        if action.refusal:
            self.say(action.refusal)
        else:
            action.run()

    def control(self, id: str) -> Control | None:
        return next((control for control in self.ui.controls if control.action.id == id), None)

    def draw(self) -> None:
        ui, page, steering = self.ui, self.top.page, self.steering
        self.rota.waiting.clear()
        if self._shown is not self.top:
            self._shown = self.top
            steering.new_screen()
        self._draw_page(page)
        mouse, view = ui.mouse, ui.view
        aimed = steering.aim()
        page.settle(ui, aimed if steering.moved else None)
        steering.moved = False
        if (mouse, view) != (ui.mouse, page.scroller.view):
            self._draw_page(page)
        steering.draw()
        ui.finish()
        if self.toast and ui.seconds < self._toast_until:
            self._draw_toast()
        page.show(ui, self.surface)
        page.scroller.draw_bars(self.surface)
        self._stale = False

    def _draw_page(self, page: Page) -> None:
        page.begin(self.ui, self.surface, self.settings.scale, self.top.least)
        if self._mouse and self.steering.mode is Mode.MOUSE:
            on_page = page.scroller.place.collidepoint(self._mouse)
            self.ui.mouse = page.scroller.to_content(self._mouse) if on_page else (-1, -1)
        if self.top.modal:
            self._draw_behind()
        else:
            self._behind = None
        self.top.draw(self.ui)

    def _draw_behind(self) -> None:
        """The screen beneath a dialog is drawn once, dimmed, and kept."""
        beneath = next((screen for screen in reversed(self.screens) if not screen.modal), None)
        if beneath is None:
            self.ui.surface.fill(theme.NIGHT, self.ui.view)
            return
        if not (self._behind and self._behind[0] is beneath and self._behind[1].size == self.surface.size):
            picture, page = pygame.Surface(self.surface.size, 0, self.surface), beneath.page
            ui = self.ui.like(picture, self.ui.scale)
            page.begin(ui, picture, self.settings.scale, beneath.least)
            beneath.draw(ui)
            page.show(ui, picture)
            picture.fill((96, 96, 104), special_flags=pygame.BLEND_RGB_MULT)
            self._behind = beneath, picture
        self.ui.surface.blit(self._behind[1], self.ui.view)

    def _draw_toast(self) -> None:
        ui = self.ui
        width = min(ui.width_of(self.toast, 14, True), ui.px(560))
        plate = Rect(0, 0, width + ui.px(32), ui.height_of(self.toast, width, 14, True) + ui.px(20))
        # As high as it can go without hiding a button.
        places = [plate.move_to(midtop=(ui.view.centerx, ui.view.y + ui.px(top))) for top in _TOAST_TOPS]
        buttons = [control.rect for control in ui.controls]
        plate = min(places, key=lambda place: len(place.inflate(0, ui.px(12)).collidelistall(buttons)))
        ui.box(plate, theme.NIGHT, theme.ACCENT)
        ui.paragraph(self.toast, plate.inflate(-ui.px(32), -ui.px(20)), 14, bold=True, align="center")
