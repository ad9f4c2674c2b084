"""The tool for rallying."""

import pygame

from art import theme
from art.overlays import Marker
from game.story import counted
from game.striker import words
from game.striker.window.desk import Looking
from game.striker.window.figures import frame
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.plane import Point
from rules.striker.battle import Battle
from rules.striker.choices import Done
from rules.striker.command_phase import Rally, WhoRallies, would_rally


class Rallying(Looking):
    def __init__(self, desk: Desk[Battle], decision: WhoRallies) -> None:
        super().__init__(desk)
        self.helped = {id: would_rally(self.battle, self.battle.teams[id]) for id in decision.leaders}

    def prompt(self) -> str:
        return "Click a marked leader to rally the routed teams near him. It takes his whole turn."

    def actions(self) -> list[Action]:
        return [self.offer("done", "Rally no more", Done(), pygame.K_x)]

    def tray(self) -> list[Choices]:
        offers = [
            self.offer(f"rally-{id}", self.name(id), Rally(id), detail=counted(len(teams), "team"))
            for id, teams in self.helped.items()
        ]
        return [Choices("Rally with", offers, listed=True)]

    def press(self, at: Point) -> None:
        self.attempt(Rally(self.hovered)) if self.hovered and self.mine(self.hovered) else super().press(at)

    def remarks(self) -> list[Row]:
        names = (
            words.team_names(self.battle, (team.id for team in teams))
            if (teams := self.helped.get(self.hovered or ""))
            else ""
        )
        return super().remarks() + [Row(f"Click to rally {names}.", colour=theme.GOOD)] * bool(names)

    def draw_over(self, marker: Marker) -> None:
        for id, teams in self.helped.items():
            frame(marker, self.battle.teams[id].at, theme.GOOD)
            for team in teams if id == self.hovered else ():
                marker.arrow(self.battle.teams[id].at, team.at, theme.GOOD)
        super().draw_over(marker)
