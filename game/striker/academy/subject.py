"""Striker II as the academy teaches it."""

from pygame import Rect

from art import striker as art
from art import theme
from art.livery import LIVERIES
from art.overlays import Marker
from game.academy.plain_bench import PlainBench
from game.academy.subject import Subject
from game.striker.academy.facts import QUESTIONS, metres
from game.striker.window.sight_line import SightLine
from game.window.ui import Ui
from geometry.body import Body
from geometry.plane import Point
from geometry.table import Kind
from geometry.transform import middle
from rules.striker.battle import Battle, bases_overlap
from rules.striker.forces import Rank
from rules.striker.sight import station
from rules.striker.terrain import field_of
from scenarios.lessons import Goal


class StrikerBench(PlainBench[Battle]):
    noun, questions = "team", QUESTIONS

    def bodies(self) -> list[Body]:
        return list(map(self.position.body, self.position.teams.values()))

    def fits(self, body: Body) -> bool:
        others = (team.at for team in self.position.teams.values() if team.id != body.id)
        return not field_of(self.table).place(body.at).water and not any(bases_overlap(body.at, at) for at in others)

    def moved(self, id: str, to: Point) -> Battle:
        battle = self.position.copy()
        battle.change(id, at=to)
        return battle

    def option(self, goal: Goal, value: float | str) -> str:
        return metres(float(value))

    def plate(self, id: str) -> str:
        team = self.position.teams[id]
        height = self.position.height(team) * self.step.side_view
        notes = [f"{metres(height)} up"] * bool(height) + ["moving"] * team.moved + ["hiding"] * team.hiding
        return ", ".join([self.name(id), *notes, *["fired"] * bool(team.fired)])

    def draw_models(self, marker: Marker, seconds: float) -> None:
        for piece in self.table.terrain if self.step.side_view else ():
            if piece.height and piece.kind is not Kind.OPEN:
                marker.tag(
                    Body("", middle(piece), 0.5, 0),
                    f"{piece.name}, {metres(self.table.metres(piece.top))}",
                    theme.RANGE,
                )
        for team in self.position.teams.values():
            leader = "officer" if team.rank >= Rank.OFFICER else "nco" * bool(team.rank)
            look = art.Team(
                LIVERIES[team.side], team.kit.armour.id, team.kit.weapon.id, leader=leader, prone=team.hiding
            )
            art.draw_team(marker.surface, marker.camera, self.position.body(team), look)

    def draw_from_the_side(self, ui: Ui, rect: Rect, viewer: str, target: str) -> None:
        line = SightLine(self.position, *(station(self.position, self.position.teams[id]) for id in (viewer, target)))
        line.draw_from_the_side(ui.surface, ui.inset(rect, 6), 1.15 * ui.scale, (self.name(viewer), self.name(target)))


SUBJECT = Subject("Striker II", StrikerBench)
