"""The tool for setting up."""

import pygame
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.story import counted
from game.striker.window.arranging import Arranging, bounding
from game.striker.window.desk import Focus
from game.striker.window.marching import offsets, shifted
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action
from geometry.plane import Point
from rules.striker.battle import Battle, Control
from rules.striker.choices import Done
from rules.striker.deployment import Deploy, Placing, WhereToDeploy
from rules.striker.terrain import field_of


class Deploying(Arranging):
    def __init__(self, desk: Desk[Battle], decision: WhereToDeploy) -> None:
        super().__init__(desk)
        self.zone = self.battle.sides[decision.side].zone
        self.choice: Deploy | None = None

    def prompt(self) -> str:
        if self.group:
            return "Click where they should stand, inside your zone. Esc lets go."
        if lost := sum(link.control is not Control.LED for link in self.links.values()):
            return (
                f"Set up: click or box teams to rearrange them. {counted(lost, 'team')} in purple would have no orders."
            )
        return "Set up: click a team or drag a box to rearrange your force, or begin as it stands."

    def actions(self) -> list[Action]:
        for_me = Action("for-me", "Arrange for me", self.desk.delegate, tip="The computer lays your force out.")
        return [for_me, self.offer("done", "Ready", Done(), pygame.K_RETURN, primary=True)]

    def orders(self) -> list[Choices]:
        floors = []
        for id, label, by in ("up", "Up a floor", 1), ("down", "Down a floor", -1):
            placings = [Placing(team.id, team.at, team.floor + by) for team in self.indoors(self.group)]
            able = [one for one in placings if not self.check(Deploy((one,)))] or placings
            floors += [self.offer(id, label, Deploy(tuple(able)))] if able else []
        return [Choices("Floors", floors), Choices("Cover", self.hiding())]

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        self.choice = None
        if at and self.group and not self.hovered:
            places, place = offsets(self.group), field_of(self.table).place
            ends = [(team, shifted([at], places[team.id])[0]) for team in self.group]
            self.choice = Deploy(tuple(Placing(t.id, end, min(t.floor, place(end).floors - 1)) for t, end in ends))
            self.refusal = self.check(self.choice)

    def press(self, at: Point) -> None:
        self.attempt(self.choice) if self.choice else super().press(at)

    def focus(self) -> Focus:
        focus = super().focus()
        if not self.choice or self.refusal or not focus.team:
            return focus
        first, subject = self.choice.placings[0], bounding([one.at for one in self.choice.placings])
        return focus._replace(subject=subject, team=replace(focus.team, at=first.at, floor=first.floor))

    def draw_under(self, marker: Marker) -> None:
        west, south, east, north = self.zone
        marker.line([(west, south), (east, south), (east, north), (west, north), (west, south)], theme.REACH)

    def draw_over(self, marker: Marker) -> None:
        if self.choice and not self.boxing:
            self.draw_ghosts(marker, ((self.battle.teams[one.team], one.at) for one in self.choice.placings))
        super().draw_over(marker)
