"""Choosing a Pilot to carry over from a finished campaign."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.folders import folder
from game.window.app import App
from game.window.dialogs import Dialog, complain
from game.window.files import OpenFrom
from game.window.pane import Pane
from game.window.ui import Action, Ui
from game.wolves.campaign.book import CAMPAIGNS
from game.wolves.campaign.window import parts
from rules.wolves.campaign.crawler import Career
from rules.wolves.campaign.mustering import may_carry_over
from scenarios.saves import SUFFIX
from scenarios.wolves.campaigns import load_campaign


def ask_for_veteran(app: App, use: Callable[[Career], None]) -> None:
    asker = app.top

    def look_in(path: Path) -> None:
        game = load_campaign(path).game
        campaign = game.position.state
        careers = [career for crew in range(len(campaign.crews)) for career in may_carry_over(campaign, crew)]
        if not game.outcome:
            complain(app, "Nobody can come", "That campaign is not over yet.")
        elif not careers:
            complain(app, "Nobody can come", f"No crew there reached {campaign.goal} Survival Points.")
        else:
            app.close_above(asker)
            app.open(Veterans(app, careers, use))

    app.open(OpenFrom(app, "From which campaign?", folder(CAMPAIGNS), SUFFIX, look_in))


class Veterans(Dialog):
    def __init__(self, app: App, careers: list[Career], use: Callable[[Career], None]) -> None:
        super().__init__(app)
        self.careers, self.use, self.pane = careers, use, Pane()

    def draw(self, ui: Ui) -> None:
        rows = -(-len(self.careers) // 3)

        def paint(ui: Ui, room: Rect) -> None:
            for n, (career, cell) in enumerate(zip(self.careers, parts.grid(ui, room, 3, rows, 116), strict=False)):
                choose = self.closing(Action(f"veteran-{n}", career.name, partial(self.use, career)))
                parts.draw_pilot(ui, parts.plate(ui, cell, choose), career)

        pitch = ui.px(116) + ui.px(6)
        room = self.frame(ui, "Who is carried over?", 860, pitch * min(rows, 4) + ui.px(46))
        self.pane.draw(ui, room.move_to(h=pitch * min(rows, 4)), pitch * rows, paint)
        self.footer(ui, room, [self.cancel()])
