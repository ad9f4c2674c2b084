"""What the tools for setting up and for moving share."""

from collections.abc import Iterable, Sequence

import pygame

from art import theme
from art.overlays import Marker
from game.striker.window.desk import Looking
from game.striker.window.figures import draw_counter, frame, livery_of, moved_to, spot
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action
from geometry.body import Body
from geometry.plane import Point
from rules.striker.battle import Battle, Team
from rules.striker.movement_phase import Hide, why_not_hide
from rules.striker.routes import routes_of
from rules.striker.terrain import BASE, field_of

_GHOST = 170


def bounding(places: Sequence[Point]) -> Body:
    middle = sum(complex(*at) for at in places) / len(places)
    return spot((middle.real, middle.imag), max(abs(complex(*at) - middle) for at in places) + BASE)


class Arranging(Looking):
    """What setting up and moving share."""

    def __init__(self, desk: Desk[Battle]) -> None:
        super().__init__(desk)
        # Worked out once for a table, and better now than under a moving pointer.
        for pace in {pace for side in self.battle.sides for pace in side.paces if not pace.aloft}:
            routes_of(self.table, pace)
        self._buttons: tuple[object, list[Choices]] | None = None

    def tray(self) -> list[Choices]:
        """Kept, since every button is checked against the rules."""
        if not self._buttons or self._buttons[0] != self.setting():
            self._buttons = self.setting(), [group for group in self.orders() if group.actions] if self.group else []
        return [*self._buttons[1], *super().tray()]

    def setting(self) -> object:
        return tuple(self.memory.group)

    def orders(self) -> list[Choices]:
        raise NotImplementedError

    def hiding(self) -> list[Action]:
        offers = []
        for hiding, id, label, key in (True, "hide", "Hide", pygame.K_o), (False, "show", "Come out", pygame.K_g):
            teams = [team for team in self.group if team.hiding != hiding]
            able = [team for team in teams if not why_not_hide(self.battle, team, hiding)] or teams
            if able:
                offers.append(self.offer(id, label, Hide(tuple(team.id for team in able), hiding), key))
        return offers

    def indoors(self, teams: Iterable[Team]) -> list[Team]:
        return [team for team in teams if field_of(self.table).place(team.at).floors > 1]

    def draw_ghosts(self, marker: Marker, ghosts: Iterable[tuple[Team, Point]]) -> None:
        for team, at in ghosts:
            body = moved_to(self.battle.body(self.battle.teams[team.id]), at)
            draw_counter(marker, team, body, livery_of(self.battle, team.side), _GHOST)
            frame(marker, at, theme.BAD if self.refusal else theme.REACH, 1)
