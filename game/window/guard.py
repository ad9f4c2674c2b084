"""A window that outlives an unexpected error, and loses nothing to it."""

import sys
from contextlib import suppress

import pygame

from art import theme
from game.mishaps import EXIT_STATUS, Rescued, describe, file_report
from game.window.app import App
from game.window.dialogs import Dialog
from game.window.menu import MainMenu
from game.window.rescue import rescue
from game.window.ui import Action, Ui, shortened

_WIDTH = 720


class Apology(Dialog):
    def __init__(self, app: App, kept: list[Rescued]) -> None:
        super().__init__(app)
        self.kept = kept

    def draw(self, ui: Ui) -> None:
        places = [
            _folded(str(each.path or "It could not be saved."), ui.px(13), ui.px(_WIDTH - 44)) for each in self.kept
        ]
        room = self.frame(ui, "Something went wrong", _WIDTH, ui.px(82 + sum(30 + 18 * len(p) for p in places)))
        ui.text("This is a fault in Warclock. The report will help to mend it.", ui.take(room, 22, 10), 14)
        for each, lines in zip(self.kept, places, strict=True):
            ui.text(f"{each.what} is saved in" if each.path else each.what, ui.take(room, 20), 14, bold=True)
            for line in lines:
                ui.text(line, ui.take(room, 18), 13, theme.MUTED if each.path else theme.BAD)
            ui.skip(room, ui.px(10))
        self.footer(ui, room, [Action("ok", "OK", self.back, pygame.K_RETURN, primary=True)])


def _folded(path: str, size: int, width: int) -> list[str]:
    """A path is of no use unless all of it shows, and it may have no spaces to wrap at."""
    lines = [""]
    for letter in path:
        if lines[-1] and shortened(lines[-1] + letter, size, width).endswith("…"):
            lines.append("")
        lines[-1] += letter
    return lines


class GuardedApp(App):
    def run(self) -> None:
        """Exits if the window cannot even show what happened."""
        while self.screens:
            try:
                super().run()
            except Exception as error:
                self.recover(error)

    def recover(self, error: Exception) -> None:
        """Save what was open, close it, and start again from the main menu."""
        screens = list(self.screens)
        if apology := next((screen for screen in screens if isinstance(screen, Apology)), None):
            if screens == [apology]:
                raise SystemExit(EXIT_STATUS)
            # The menu beneath it may be what is broken.
            self.screens[:] = [apology]
            return
        text, kept = describe(error, f"Screens: {', '.join(type(screen).__name__ for screen in screens)}"), []
        for screen in reversed(screens):
            with suppress(Exception):
                rescued = rescue(screen)
                kept += [rescued] if rescued else []
                # Closing an editor discards its own recovery copy.
                if not rescued or rescued.path:
                    screen.closed()
        report = file_report(text)
        kept.append(report)
        with suppress(OSError):
            details = [] if report.path else [text]
            print(f"warclock: an unexpected error ({error!r:.200})", *kept, *details, sep="\n", file=sys.stderr)
        self.screens.clear()
        self.surface.set_clip(None)
        self.open(MainMenu(self))
        self.open(Apology(self, kept))
