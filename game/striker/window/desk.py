"""What Striker's tools share: selecting many teams at once, and telling what a counter is."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, partial
from typing import NamedTuple

import pygame

from art import theme
from art.overlays import Marker
from art.striker import shown_radius
from game.striker import words
from game.striker.glossary import GLOSSARY
from game.striker.window import cards
from game.striker.window.figures import frame, spot
from game.striker.window.sight_line import SightLine
from game.window.desk import Desk, DeskTool
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.body import Body
from geometry.plane import Point
from geometry.table import Table
from rules.core.messages import Refusal
from rules.striker.battle import Arms, Battle, Pace, Team
from rules.striker.command import Link, chain_of_command
from rules.striker.sight import station
from rules.striker.terrain import BASE


class Echelon(IntEnum):
    TEAM = 0
    SQUAD = 1
    SECTION = 2
    PLATOON = 3
    ALL = 4


_DUMMIES = {Echelon.SQUAD: 3, Echelon.SECTION: 6, Echelon.PLATOON: 13}


def unit_of(battle: Battle, team: Team, echelon: Echelon) -> list[str]:
    """The team comes first. A dummy's unit is made of the dummies nearest to it."""
    others = [other for other in battle.counters(team.side) if other.id != team.id]
    if echelon is Echelon.TEAM:
        others = []
    elif echelon is not Echelon.ALL and not team.card:
        others = sorted((t for t in others if not t.card), key=partial(battle.range, team))[: _DUMMIES[echelon] - 1]
    elif echelon is not Echelon.ALL:
        others = [other for other in others if _address(other, echelon) == _address(team, echelon)]
    return [team.id, *(other.id for other in others)]


def _address(team: Team, echelon: Echelon) -> tuple[int, int] | None:
    if not (card := team.card):
        return None
    return card.platoon, {Echelon.SQUAD: card.squad, Echelon.SECTION: card.section}.get(echelon, 0)


@dataclass
class Memory:
    """What one side keeps from each decision to the next."""

    group: list[str] = field(default_factory=list)
    pace: Pace | None = None
    arms: Arms = Arms.WEAPONS
    tick: int = -1
    """The fire step that `arms` was chosen in."""


class Focus(NamedTuple):
    """`battle` is as it would be after the move in hand, and `team` is the first selected, or its ghost."""

    subject: Body
    target: Body | None
    battle: Battle
    team: Team | None
    links: dict[str, Link]
    reaching: tuple[Team, Pace] | None = None


class Looking(DeskTool[Battle]):
    glossary = GLOSSARY

    def __init__(self, desk: Desk[Battle]) -> None:
        super().__init__(desk)
        self.side, self.memory = desk.view.side, Memory()
        self.pointer: Point | None = None
        self._box: list[Point] = []
        self._near = BASE / 2
        self._line: tuple[object, SightLine] | None = None

    def remember(self, memory: Memory) -> None:
        self.memory = memory
        self.select(memory.group)

    @property
    def table(self) -> Table:
        return self.battle.table

    def bodies(self) -> Sequence[Body]:
        return [self.battle.body(team) for team in self.battle.teams.values()]

    def why(self, refusal: Refusal | None) -> str:
        return words.refusal(self.battle, refusal) if refusal else ""

    def name(self, id: str) -> str:
        return cards.title(self.battle, id, self.side)

    @cached_property
    def links(self) -> dict[str, Link]:
        """Only for a side all of whose cards are in the view."""
        sides = [side for side in (0, 1) if self._knows(side) and self.battle.troops(side)]
        return {id: link for side in sides for id, link in chain_of_command(self.battle, side).items()}

    def _knows(self, side: int) -> bool:
        if self.side is not None:
            return side == self.side
        unspotted = [team for team in self.battle.counters(side) if not team.spotted]
        return not unspotted or any(team.card for team in unspotted)

    # Selecting

    @property
    def group(self) -> list[Team]:
        return [self.battle.teams[id] for id in self.memory.group if id in self.battle.teams]

    def mine(self, id: str | None) -> bool:
        return id in self.battle.teams and self.side in (None, self.battle.teams[id or ""].side)

    def select(self, ids: Iterable[str]) -> None:
        self.memory.group = [id for id in ids if self.mine(id)]
        self.selected = next(iter(self.memory.group), None)

    def pick(self, id: str) -> None:
        """Picking a team again takes its squad, then its section, then its platoon."""
        if not self.mine(id):
            self.studied = id
            return
        units = [unit_of(self.battle, self.battle.teams[id], echelon) for echelon in list(Echelon)[:-1]]
        wider = [unit for unit in units if set(unit) > set(self.memory.group)] if id == self.selected else []
        self.select([*wider, [id]][0])

    def widen(self, echelon: Echelon, id: str | None = None) -> None:
        by_rank = sorted(self.battle.teams.values(), key=lambda team: (not team.card, -team.rank))
        first = id or self.selected or next((team.id for team in by_rank if self.mine(team.id)), "")
        if first in self.battle.teams:
            self.select(unit_of(self.battle, self.battle.teams[first], echelon))

    def model_at(self, at: Point | None) -> str | None:
        if not at:
            return None
        (x, y), near = at, self._near
        under = [t for t in self.battle.teams.values() if abs(t.at[0] - x) <= near and abs(t.at[1] - y) <= near]
        return min(under, key=lambda team: math.dist(team.at, at)).id if under else None

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        self.pointer, self._box, self.refusal = at, [], None

    def grab(self, at: Point) -> bool:
        self._box = [at]
        return True

    def drag(self, at: Point) -> None:
        self._box = [*self._box[:1], at]

    @property
    def boxing(self) -> bool:
        return len(self._box) == 2

    def _boxed(self) -> list[str]:
        (west, east), (south, north) = (sorted(pair) for pair in zip(*self._box, strict=True))
        teams = sorted(self.battle.teams.values(), key=lambda team: -team.rank)
        return [t.id for t in teams if west <= t.at[0] <= east and south <= t.at[1] <= north and self.mine(t.id)]

    def click(self, at: Point) -> None:
        if self.boxing:
            self.select(self._boxed())
        else:
            self.hover(at)
            self.press(at)
        self._box = []

    def press(self, at: Point) -> None:
        """A click that drew no box."""
        if self.hovered:
            self.pick(self.hovered)
        else:
            self.select([])

    def alternative(self, at: Point) -> None:
        if (id := self.model_at(at)) and self.mine(id):
            group = self.memory.group
            self.select([other for other in group if other != id] if id in group else [*group, id])

    def back(self) -> bool:
        had, self._box = bool(self.selected), []
        self.select([])
        return had

    def key(self, key: int) -> None:
        if key == pygame.K_TAB:
            self.next()
        super().key(key)

    def next(self) -> None:
        self.step_through(lambda team: True, Echelon.TEAM)

    def step_through(self, able: Callable[[Team], object], echelon: Echelon) -> None:
        """To the next unit, in the order of the cards, that has a team that is able."""
        teams = [team for team in self.battle.teams.values() if self.mine(team.id)]
        teams.sort(key=lambda team: (not team.card, team.card.code if team.card else team.id))
        start = next((n + 1 for n, team in enumerate(teams) if team.id == self.selected), 0)
        for team in teams[start:] + teams[:start]:
            if able(team) and team.id not in self.memory.group:
                self.widen(echelon, team.id)
                return

    def tray(self) -> list[Choices]:
        actions = [
            Action(
                f"select-{echelon.name.lower()}",
                echelon.name.title(),
                partial(self.widen, echelon),
                pygame.K_1 + echelon,
                refusal="" if self.selected or echelon is Echelon.ALL else "Select a team first.",
            )
            for echelon in Echelon
        ]
        return [Choices("Select", actions[:3]), Choices("", actions[3:])] if self.desk.view.decision else []

    # Showing

    def sight_line(self) -> SightLine | None:
        """From the first selected team to the counter under the pointer."""
        ends = self.battle.teams.get(self.selected or ""), self.battle.teams.get(self.hovered or "")
        if not ends[0] or not ends[1] or ends[0].side == ends[1].side:
            return None
        if not self._line or self._line[0] != ends:
            self._line = ends, SightLine(self.battle, station(self.battle, ends[0]), station(self.battle, ends[1]))
        return self._line[1]

    def remarks(self) -> list[Row]:
        if self.hovered not in self.battle.teams or not self.hovered or self.boxing:
            return super().remarks()
        rows = cards.summary(self.battle, self.battle.teams[self.hovered], self.side, self.links.get(self.hovered))
        return rows + (line.rows() if (line := self.sight_line()) else []) + super().remarks()

    def focus(self) -> Focus:
        team = self.battle.teams.get(self.selected or "")
        return Focus(spot(self.pointer or (0, 0)), None, self.battle, team, self.links)

    def draw_over(self, marker: Marker) -> None:
        teams = self.battle.teams
        self.footnotes.fit(marker.camera.viewport.h / marker.scale)
        self._near = shown_radius(marker.camera, spot((0, 0)))
        if self.hovered and self.hovered in teams:
            frame(marker, teams[self.hovered].at, theme.TEXT, 1)
        for id in self._boxed() if self.boxing else self.memory.group:
            if id in teams:
                frame(marker, teams[id].at, theme.ACCENT)
        if self.boxing:
            (a, b), (c, d) = self._box
            marker.line([(a, b), (c, b), (c, d), (a, d), (a, b)], theme.ACCENT, 1)
        elif line := self.sight_line():
            line.draw(marker)
        if self.refusal:
            for cause in self.refusal.causes:
                marker.outline(cause, theme.BAD, 3)
            if self.refusal.at:
                marker.cross(self.refusal.at, theme.BAD)
