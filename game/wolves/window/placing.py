"""Tools for putting down salvage and Frames, and the list of all the tools that set a battle up."""

import math
from collections.abc import Callable

import pygame
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from art import theme
from art.overlays import Marker
from game.story import counted, listed
from game.window.lenses import Focus
from game.window.ui import Action, Row
from game.wolves.window.desk import Desk, Looking
from game.wolves.window.landscaping import PlacingTerrain
from game.wolves.window.marks import Patch, zone_patch
from game.wolves.window.setting_up import (
    TURN_KEYS,
    ChoosingCarrier,
    ChoosingEdge,
    ChoosingPost,
    ChoosingRole,
    SettingUp,
)
from game.wolves.window.stage import draw_badges, draw_model, draw_token
from geometry.body import Body
from geometry.plane import Point, bearing_to
from geometry.room import nearest_in
from geometry.sight import sees
from rules.wolves.battle import MILITARY, RELIC, TOKEN_RADIUS, Contact
from rules.wolves.decoys import decoy_range
from rules.wolves.deployment import (
    Deploy,
    WhereToDeploy,
    WhichEdge,
    WhichPost,
    decoy_of,
    deployed,
    room_to_deploy,
    zone_of,
)
from rules.wolves.missions import home_edge, mission_of
from rules.wolves.picks import DECLINE, Take
from rules.wolves.roles import WhichRole, WhoCarries
from rules.wolves.salvage import PlaceToken, WhereToDrop, beside
from rules.wolves.set_up import TOKEN_SPACING, WhereToPlaceSalvage
from rules.wolves.spoils import SPOILS_SPACING, WhereToPlaceSpoils
from rules.wolves.terrain import WhereToPlaceTerrain

__all__ = ["TOOLS", "TURN_KEYS", "snapped"]

_SNAP = 1.0


def snapped(area: BaseGeometry, at: Point, within: float = _SNAP) -> Point:
    """A pointer just outside a legal area means its boundary."""
    shapely.prepare(area)
    if shapely.contains_xy(area, *at) or area.is_empty:
        return at
    nearest = nearest_in(area, at)
    return nearest if math.dist(nearest, at) <= within else at


class _Token(SettingUp):
    spot: Point | None = None
    token = 1

    def aim(self, at: Point) -> Point:
        raise NotImplementedError

    def hover(self, at: Point | None) -> None:
        self.spot = self.aim(at) if at else None
        self.refusal = self.check(PlaceToken(self.spot)) if self.spot else None

    def click(self, at: Point) -> None:
        self.attempt(PlaceToken(self.aim(at)))

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        if self.spot:
            draw_token(marker, self.token, self.spot, 110 if self.refusal else 220)
            marker.ring(self.spot, TOKEN_RADIUS + 0.1, theme.BAD if self.refusal else theme.GOOD)


class PlacingSalvage(_Token):
    def __init__(self, desk: Desk, decision: WhereToPlaceSalvage) -> None:
        super().__init__(desk)
        self.decision, self.room = decision, decision.room(self.battle)
        self._room = Patch(self.room, lambda: theme.REACH, 70, edged=False)
        if not (self.battle.loose or decision.surveyors):
            self.token = mission_of(self.battle).central_token or self.token

    def prompt(self) -> str:
        apart = f" and over {self.ruler.exact(TOKEN_SPACING)} from the others" if self.battle.loose else ""
        reach = self.ruler.exact(self.decision.reach)
        if self.decision.surveyors:
            return f"Survey System: add a token within {reach} of its Frame{apart}."
        what = "the Relic" if self.token == RELIC else "salvage"
        return f"Click the lit area to place {what}: within {reach} of the centre{apart}."

    def actions(self) -> list[Action]:
        declining = [self.offer("no-token", "No token", Take(DECLINE), pygame.K_n)] if self.decision.surveyors else []
        return [*declining, *self.delegating()]

    def aim(self, at: Point) -> Point:
        return snapped(self.room, at)

    def draw_under(self, marker: Marker) -> None:
        self._room.draw(marker)
        for body in self.decision.surveyors:
            marker.halo(body, theme.ACCENT)


class DroppingSalvage(_Token):
    def __init__(self, desk: Desk, decision: WhereToDrop) -> None:
        super().__init__(desk)
        self.selected, self.body = decision.frame, self.battle.frame(decision.frame).body
        self.token = (self.token, *self.battle.frame(decision.frame).tokens)[-1]

    def prompt(self) -> str:
        what = "the Relic" if self.token == RELIC else "its salvage"
        return f"Click beside {self.name(self.body.id)} to set down {what}."

    def actions(self) -> list[Action]:
        return self.delegating()[:1]

    def aim(self, at: Point) -> Point:
        return beside(self.body, bearing_to(self.body.at, at))

    def draw_under(self, marker: Marker) -> None:
        marker.ring(self.body.at, self.body.radius + TOKEN_RADIUS, theme.ACCENT, 1.5, dashed=True)


class PlacingSpoils(DroppingSalvage):
    def __init__(self, desk: Desk, decision: WhereToPlaceSpoils) -> None:
        super().__init__(desk, decision)
        self.token, self.spots = MILITARY, decision.spots(self.battle)
        self.left = len(self.battle.sides) + 1 - sum(token >= MILITARY for token in self.battle.loose)

    def prompt(self) -> str:
        left = counted(self.left, "Military Salvage token")
        return f"Place {left} on the dots by the wreck: one to an arc, over {self.ruler.exact(SPOILS_SPACING)} apart."

    def focus(self) -> None:
        return None

    def draw_under(self, marker: Marker) -> None:
        marker.arcs(self.body, 2.6, named=False)
        for at in self.spots:
            marker.dot(at, theme.GOOD, 1.5)


class Deploying(SettingUp):
    def __init__(self, desk: Desk, decision: WhereToDeploy) -> None:
        super().__init__(desk)
        battle, post = self.battle, self.battle.sides[decision.side].post
        self.decision, self.openly = decision, False
        self.facing = (
            bearing_to(post, battle.table.centre) if post else home_edge(battle, decision.side).opposite.outward
        )
        self._others = [zone_patch(battle, side, 20) for side in range(len(battle.sides)) if side != decision.side]
        self.spot: Point | None = None
        self.placed: Deploy | None = None
        """The Frame's own place, while its decoy is being placed."""
        self._pinned = False
        self.pick(decision.waiting[0])

    def pick(self, id: str) -> None:
        self.studied = id
        if id in self.decision.waiting:
            self.selected, self.frame = id, self.battle.frame(id)
            self._place(None)

    def _place(self, placed: Deploy | None) -> None:
        """The Fugitive's decoy has the whole of its crew's zone."""
        self.placed = placed
        model = replace(self.frame, fugitive=False) if placed else self.frame
        self.room, area = room_to_deploy(self.battle, model), zone_of(self.battle, model).area(self.battle.table)
        self._zone = Patch(area, lambda: theme.REACH, 70)

    @property
    def choice(self) -> Deploy | None:
        if self.placed and self.spot:
            return replace(self.placed, decoy=self.spot)
        return Deploy(self.frame.id, self.spot, self.facing, self.openly) if self.spot else None

    @property
    def ghost(self) -> Body | None:
        return decoy_of(self.battle, self.choice) or deployed(self.battle, self.choice) if self.choice else None

    def prompt(self) -> str:
        if self.placed:
            reach = self.ruler.exact(decoy_range(self.frame))
            return f"Now click where its decoy goes: within {reach}, and out of the enemy's Lock."
        if self.frame.fugitive:
            return (
                f"{self.name(self.frame.id)} is the Fugitive, and deploys first: click the lit zone. Drag to turn it."
            )
        return f"Click the lit zone to deploy {self.name(self.frame.id)}. Drag to set its facing."

    def actions(self) -> list[Action]:
        if self.placed:
            return [self.offer("no-decoy", "No decoy", self.placed, pygame.K_n)]
        waiting = list(self.decision.waiting)
        openly = Action(
            "openly",
            "Show it",
            lambda: setattr(self, "openly", not self.openly),
            tip="Deploy it as a Frame, which the enemy can identify, and not as a Contact.",
            refusal="" if self.decision.may_be_open else self.why(self.check(Deploy(self.frame.id, (0, 0), 0, True))),
            selected=self.openly,
        )
        following = Action("next", "Next Frame", lambda: self.cycle(waiting), pygame.K_TAB)
        return [*[following] * (len(waiting) > 1), openly, *self.delegating()]

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        self._pinned = False
        self.spot = snapped(self.room, at, self.frame.body.radius + _SNAP) if at and not self.hovered else None
        self.refusal = self.check(self.choice) if self.choice else None

    def grab(self, at: Point) -> bool:
        self._pinned = self.spot is not None and not self.refusal
        return self._pinned

    def drag(self, at: Point) -> None:
        if self.spot and math.dist(self.spot, at) > 0.6:
            self.facing = bearing_to(self.spot, at)

    def click(self, at: Point) -> None:
        if not (choice := self.choice):
            return
        if self._pinned and decoy_range(self.frame) and not (self.placed or self.openly or self._watchers()):
            self._place(choice)
        elif self._pinned or self.refusal:
            self.attempt(choice)

    def key(self, key: int) -> None:
        super().key(key)
        self.facing = (self.facing + TURN_KEYS.get(key, 0)) % 360

    def back(self) -> bool:
        placed = self.placed
        self._place(None)
        return placed is not None

    def focus(self) -> Focus | None:
        return (
            self.focus_on(self.frame.id, self.ghost) if self.ghost and not self.refusal else self.focus_on(self.hovered)
        )

    def _watchers(self) -> list[str]:
        enemies, ghost = self.battle.enemies(self.frame.side), self.ghost
        seen = sees(self.scene, [(enemy.body, ghost) for enemy in enemies if ghost])
        return [self.name(enemy.id) for enemy, clear in zip(enemies, seen, strict=False) if clear]

    def remarks(self) -> list[Row]:
        if self.refusal or self.placed or not self.ghost:
            return super().remarks()
        if watchers := self._watchers():
            return [Row(f"In sight of {listed(watchers)}: both will be revealed.", colour=theme.ACCENT)]
        return [Row("Out of sight here." if self.openly else "Out of sight: it stays a Contact.", colour=theme.GOOD)]

    def draw_under(self, marker: Marker) -> None:
        for zone in (*self._others, self._zone):
            zone.draw(marker)

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        if self.placed:
            draw_model(marker, self.battle, self.frame, deployed(self.battle, self.placed))
        if ghost := self.ghost:
            draw_model(
                marker,
                self.battle,
                Contact(side=self.frame.side, body=ghost) if self.placed else self.frame,
                ghost,
                110 if self.refusal else 215,
            )
            if not self.placed:
                draw_badges(marker, self.frame, ghost)
            marker.halo(ghost, theme.BAD if self.refusal else theme.GOOD)


TOOLS: dict[type, Callable[..., Looking]] = {
    WhichRole: ChoosingRole,
    WhereToPlaceTerrain: PlacingTerrain,
    WhereToPlaceSalvage: PlacingSalvage,
    WhichEdge: ChoosingEdge,
    WhichPost: ChoosingPost,
    WhereToDeploy: Deploying,
    WhoCarries: ChoosingCarrier,
    WhereToDrop: DroppingSalvage,
    WhereToPlaceSpoils: PlacingSpoils,
}
