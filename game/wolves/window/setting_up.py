"""Tools for the choices that shape a battle before it starts: roles, edges, posts and who carries what."""

import math
from functools import partial

import pygame
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.story import counted
from game.window.tool import Choices
from game.window.ui import Action, Row
from game.wolves import words
from game.wolves.window.aims import AIMS
from game.wolves.window.desk import Desk, Looking, Order
from game.wolves.window.marks import Patch, draw_exits, zone_patch
from geometry.plane import Point, advance, bearing_to
from geometry.table import Edge
from rules.wolves.battle import Battle, Side
from rules.wolves.deployment import ChooseEdge, ChoosePost, WhichEdge, WhichPost
from rules.wolves.picks import Take
from rules.wolves.roles import ATTACKER, DEFENDER, WhichRole, WhoCarries
from rules.wolves.salvage import fresh_token
from rules.wolves.zones import POST_REACH, ZONE_DEPTH, Zone

TURN_KEYS = {pygame.K_q: -15, pygame.K_e: 15}


class SettingUp(Looking):
    def delegating(self) -> list[Action]:
        tip = "The computer makes all your remaining choices up to the first Round."
        return [
            Action("for-me", "Choose for me", self.desk.delegate, pygame.K_RETURN),
            self.ordering(Order.SET_UP, "Set up for me", tip),
        ]


def _supposing(battle: Battle, changed: dict[int, Side]) -> Battle:
    return replace(battle, sides=[changed.get(number, side) for number, side in enumerate(battle.sides)])


class ChoosingRole(SettingUp):
    def __init__(self, desk: Desk, decision: WhichRole) -> None:
        super().__init__(desk)
        self.decision = decision

    def prompt(self) -> str:
        return "You won the roll-off: attack or defend? The panel on the left says what each must do."

    def actions(self) -> list[Action]:
        clock, tasks = self.battle.sides[self.decision.side].clock, AIMS[self.battle.mission].tasks
        roles = (ATTACKER, "Attack", clock - self.decision.handicap), (DEFENDER, "Defend", clock)
        offers = [
            self.offer(f"role-{role}", label, Take(role), detail=f"War-Clock {time}", tip=tasks[role])
            for role, label, time in roles
        ]
        return [*offers, *self.delegating()]


class ChoosingEdge(SettingUp):
    def __init__(self, desk: Desk, decision: WhichEdge) -> None:
        super().__init__(desk)
        self.side, self.enemy = decision.side, self.battle.after(decision.side)
        self.edge: Edge | None = None
        self._zones: dict[Edge, list[Patch]] = {}

    def prompt(self) -> str:
        return "Point at an edge to see both crews' zones and exits, and click to enter by it."

    def actions(self) -> list[Action]:
        return [*(self.offer(f"edge-{edge}", edge.title(), ChooseEdge(edge)) for edge in Edge), *self.delegating()]

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        table = self.battle.table
        self.edge = (
            min(Edge, key=lambda edge: table.depth(at, edge)) if at and table.margin(at) < 1.5 * ZONE_DEPTH else None
        )

    def click(self, at: Point) -> None:
        if self.edge:
            self.attempt(ChooseEdge(self.edge))

    def draw_under(self, marker: Marker) -> None:
        table, sides = self.battle.table, self.battle.sides
        if self.edge:
            edges = {self.side: self.edge, self.enemy: self.edge.opposite}
            supposed = _supposing(self.battle, {side: replace(sides[side], edge=edge) for side, edge in edges.items()})
            if self.edge not in self._zones:
                self._zones[self.edge] = [zone_patch(supposed, side, 80) for side in edges]
            for zone in self._zones[self.edge]:
                zone.draw(marker)
            draw_exits(marker, supposed, self.side)
        for edge in Edge:
            middle = advance(table.centre, edge.outward, table.depth(table.centre, edge) - ZONE_DEPTH * 0.75)
            whose = {self.edge: ": you", self.edge and self.edge.opposite: ": the enemy"}.get(edge, "")
            marker.label(middle, f"{edge.title()}{whose}", theme.ACCENT if edge is self.edge else theme.TEXT, 15)


class ChoosingPost(SettingUp):
    def __init__(self, desk: Desk, decision: WhichPost) -> None:
        super().__init__(desk)
        battle, own = self.battle, self.battle.sides[decision.side]
        self.posts = decision.posts
        self.post: Point | None = None
        self._taken = [zone_patch(battle, number, 70) for number, side in enumerate(battle.sides) if side.post]
        self._open = [
            Patch(Zone(depth=POST_REACH, post=at).area(battle.table), lambda: theme.TEXT, 22) for at in self.posts
        ]
        self._mine = {
            at: zone_patch(_supposing(battle, {decision.side: replace(own, post=at)}), decision.side, 100)
            for at in self.posts
        }

    def _name(self, post: Point) -> str:
        return words.post_name(self.battle.table, post)

    def prompt(self) -> str:
        reach = self.ruler.exact(POST_REACH)
        return f"Click where your crew starts. You deploy within {reach} of that point, and leave beside it."

    def actions(self) -> list[Action]:
        return self.delegating()

    def tray(self) -> list[Choices]:
        posts = sorted(enumerate(self.posts), key=lambda post: self._name(post[1]))
        offers = [self.offer(f"post-{n}", self._name(at).capitalize(), ChoosePost(at)) for n, at in posts]
        return [Choices("Start from", offers, listed=True)]

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        near = [(math.dist(at, post), post) for post in self.posts if at and math.dist(at, post) <= POST_REACH]
        self.post = min(near)[1] if near else None

    def click(self, at: Point) -> None:
        if self.post:
            self.attempt(ChoosePost(self.post))

    def draw_under(self, marker: Marker) -> None:
        for patch in (*self._taken, *self._open, *([self._mine[self.post]] if self.post else [])):
            patch.draw(marker)
        named = [(at, self._name(at).capitalize()) for at in self.posts]
        named += [(side.post, words.crew_name(self.battle, n)) for n, side in enumerate(self.battle.sides) if side.post]
        for at, name in named:
            inside = advance(at, bearing_to(at, self.battle.table.centre), POST_REACH * 0.6)
            marker.label(inside, name, theme.ACCENT if at == self.post else theme.TEXT, 12)


class ChoosingCarrier(SettingUp):
    def __init__(self, desk: Desk, decision: WhoCarries) -> None:
        super().__init__(desk)
        self.decision = decision

    def prompt(self) -> str:
        return f"Click the enemy Frame that must carry the next token: {counted(self.decision.left, 'token')} to load."

    def actions(self) -> list[Action]:
        return self.delegating()

    def _load(self, id: str) -> str:
        frame = self.battle.frame(id)
        return f"{len(frame.tokens)} of {frame.card.chassis.holds}"

    def tray(self) -> list[Choices]:
        offers = [
            Action(f"carrier-{id}", self.name(id), partial(self.attempt, Take(id)), detail=self._load(id))
            for id in self.decision.options
        ]
        return [Choices("Load a token onto", offers, listed=True)]

    def _objection(self, id: str) -> str:
        frame = self.battle.find(id)
        if frame and frame.side != self.decision.side and frame.card.chassis.holds:
            return f"{self.name(id)} already carries all it can."
        return "Only the Defender's Frames start with salvage."

    def click(self, at: Point) -> None:
        if self.hovered in self.decision.options:
            self.attempt(Take(self.hovered))
        elif self.hovered:
            self.desk.say(self._objection(self.hovered))

    def remarks(self) -> list[Row]:
        if not self.hovered:
            return []
        if self.hovered not in self.decision.options:
            return [Row(self._objection(self.hovered), colour=theme.BAD)]
        frame = self.battle.frame(self.hovered)
        laden = replace(frame, tokens=(*frame.tokens, fresh_token(self.battle)))
        burden = "Overloaded" if laden.overloaded else "Encumbered" if laden.encumbered else ""
        return [
            Row(f"{self.name(frame.id)}, with one more token", bold=True),
            Row("Weight", f"{laden.weight}/{frame.card.tolerance}"),
            Row("Speed", self.ruler.exact(laden.speed)),
            *[Row(burden, colour=theme.ACCENT)] * bool(burden),
        ]

    def focus(self) -> None:
        return None

    def draw_over(self, marker: Marker) -> None:
        for id in self.decision.options:
            body = self.battle.frame(id).body
            marker.halo(body, theme.GOOD, 3 if id == self.hovered else 1.5)
            marker.tag(body, self._load(id), theme.GOOD)
