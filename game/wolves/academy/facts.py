"""What is true of two models, each fact with a one-line reason and its evidence on the table.

The sandbox lists these, a lesson's goals test them and the quiz asks about them.
"""

from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from art import theme
from art.overlays import Marker
from game.academy.findings import Evidence, no_evidence
from game.lengths import Ruler, ruler_for
from game.story import listed
from game.window.lenses import draw_blast, draw_corridor, draw_sight
from game.window.tape import nearest_edges
from game.wolves import words
from game.wolves.verdicts import judge
from game.wolves.window.shooting import strongest
from game.wolves.window.stage import find_model
from geometry.arcs import Arc, reaches_ahead
from geometry.body import Body
from geometry.ground import footprint
from geometry.plane import advance, between, within
from geometry.scene import Obstacle
from geometry.section import Section, section
from geometry.table import Table
from rules.core.messages import Refusal
from rules.wolves.battle import Battle, Contact, Frame, Nature
from rules.wolves.refusals import Why
from rules.wolves.stats import Trait
from rules.wolves.targeting import (
    ATTACK_VECTOR,
    Aspect,
    Mounts,
    Shoot,
    Solution,
    arms_of,
    groupings,
    solution,
    unreachable,
    weapon_unready,
)

_LONGEST_PLATE = 24


class Fact(NamedTuple):
    label: str
    value: str
    reason: str
    truth: bool | None = None
    draw: Evidence = no_evidence


def _yes(truth: bool) -> str:
    return "Yes" if truth else "No"


def _height(table: Table, inches: float) -> str:
    return ruler_for(table).rough(inches).replace(".0 ", " ")


class Pairing:
    """One model looking at another. Make a new one whenever anything moves."""

    def __init__(self, battle: Battle, viewer: Contact, target: Contact) -> None:
        self.battle, self.viewer, self.target = battle, viewer, target
        self.scene, self.a, self.b = battle.scene(), viewer.body, target.body
        self.verdict = judge(self.scene, self.a, self.b)
        self.sees_all_round, self.has_no_arcs = (isinstance(m, Frame) and m.all_round for m in (viewer, target))
        if self.sees_all_round:
            self.verdict = replace(self.verdict, lock=self.verdict.sight)
        self.a_name, self.b_name = words.model_name(battle, self.a.id), words.model_name(battle, self.b.id)

    @property
    def ruler(self) -> Ruler:
        return ruler_for(self.battle.table)

    def length(self, inches: float) -> str:
        return _height(self.battle.table, inches)

    def _named(self, obstacles: tuple[Obstacle, ...], heights: bool = False) -> str:
        names = [
            words.obstacle_name(self.battle, thing) + f" ({self.length(thing.top)})" * heights for thing in obstacles
        ]
        return listed(names if len(names) < 4 else [*names[:2], f"{len(names) - 2} more"])

    @cached_property
    def section(self) -> Section:
        return section(self.scene, self.a, self.b, self.verdict.sight.line)

    @cached_property
    def aspect(self) -> Aspect:
        verdict, lock = self.verdict, self.verdict.lock.clear
        arc = Arc.FRONT if self.has_no_arcs else verdict.arc
        return Aspect(verdict.distance, lock, reaches_ahead(self.a, self.b, 90), arc, lock and verdict.vulnerable)

    def distance(self) -> Fact:
        shown = self.ruler.measured(self.verdict.distance)

        def draw(marker: Marker) -> None:
            ends = nearest_edges(self.a, self.b)
            marker.line(ends, theme.ACCENT, 1.5, dashed=True)
            for end in ends:
                marker.dot(end, theme.ACCENT, 3)
            marker.label(between(*ends, 0.5), shown, theme.ACCENT)

        return Fact("Distance", shown, f"{self.a_name} is {shown} from {self.b_name}, edge to edge.", None, draw)

    def sight(self) -> Fact:
        seen, found = self.verdict.sight, self.section
        between_them = [cut for cut in found.cuts if cut.end > found.viewer.end and cut.start < found.target.start]
        passed = tuple(dict.fromkeys(cut.obstacle for cut in between_them if cut.obstacle.top))
        if not seen.clear:
            reason = f"Every line from {self.a_name} to {self.b_name} meets {self._named(seen.blockers, heights=True)}."
        elif passed:
            reason = (
                f"A line from {self.a_name}'s top to {self.b_name}'s passes over {self._named(passed, heights=True)}."
            )
        else:
            reason = f"A clear line joins part of {self.a_name} to part of {self.b_name}."
        return Fact(
            "Sight",
            _yes(seen.clear),
            reason,
            seen.clear,
            partial(draw_sight, viewer=self.a, target=self.b, verdict=seen),
        )

    def lock(self) -> Fact:
        verdict, a = self.verdict, self.a
        if self.sees_all_round:
            reason = f"{self.a_name} has no arcs, so it has Lock on whatever it sees."
            return self.sight()._replace(label="Lock", reason=reason)
        if verdict.lock.clear:
            reason = f"{self.b_name} is in sight of {self.a_name}'s front half, and ahead of it."
        elif not verdict.sight.clear:
            reason = f"{self.a_name} cannot see {self.b_name} past {self._named(verdict.sight.blockers)}."
        elif verdict.behind:
            reason = f"{self.b_name} is in sight, but wholly behind {self.a_name}'s left-right line."
        else:
            reason = f"No clear line runs from {self.a_name}'s front half to a part of {self.b_name} that is ahead."

        def draw(marker: Marker) -> None:
            reach = max(verdict.distance + 2 * self.b.radius, 4) + a.radius
            marker.line([advance(a.at, a.facing + side, reach) for side in (-90, 90)], theme.LOCK, 1, dashed=True)
            draw_sight(marker, a, self.b, verdict.lock)

        return Fact("Lock", _yes(verdict.lock.clear), reason, verdict.lock.clear, draw)

    def arc(self, *, with_bonus: bool = True) -> Fact:
        if self.has_no_arcs:
            return Fact("Arc", "None", f"{self.b_name} has no arcs{': no bonus' * with_bonus}.")
        arc = self.verdict.arc
        bonus = "no bonus" if arc is Arc.FRONT else f"{ATTACK_VECTOR[arc].value:+d} on each die"
        reason = f"{self.a_name}'s centre is in {self.b_name}'s {arc} arc{f': {bonus}' * with_bonus}."

        def draw(marker: Marker) -> None:
            marker.arcs(self.b, max(self.verdict.distance + 2 * self.a.radius + 0.5, 4), lit=arc)
            marker.dot(self.a.at, theme.TEXT, 3)

        return Fact("Arc", arc.title(), reason, None, draw)

    def vulnerable(self) -> Fact:
        verdict = self.verdict
        if verdict.cover:
            reason = f"The corridor between them is broken by {self._named(verdict.cover)}."
        elif verdict.vulnerable:
            reason = "Nothing at all lies in the corridor between the two bases."
        else:
            reason = f"{self.a_name} cannot see {self.b_name}."
        draw = partial(draw_corridor, scene=self.scene, a=self.a, b=self.b)
        return Fact("Vulnerable", _yes(verdict.vulnerable), reason, verdict.vulnerable, draw)

    def blast(self, reach: float) -> Fact:
        """Of a Blast on the viewer."""
        caught = within(self.verdict.distance, reach)
        where = f"{'inside' if caught else 'outside'} the {self.ruler.exact(reach)} Blast"
        apart = self.ruler.measured(self.verdict.distance, [reach])
        reason = f"{self.b_name} is {apart} from {self.a_name}'s base: {where}."
        return Fact(
            "Caught", _yes(caught), reason, caught, partial(draw_blast, scene=self.scene, centre=self.a, reach=reach)
        )

    def attack(self, mounts: Mounts | None = None, snap: bool = False) -> Solution | Refusal:
        """With the given weapons or the best, and whatever the Pilot's stress."""
        frame = self.viewer
        if not isinstance(frame, Frame) or not isinstance(self.target, Frame):
            return Refusal(Why.ONLY_A_CONTACT)
        if not (frame.active and self.target.active):
            return Refusal(Why.NOT_A_TARGET if frame.active else Why.NOT_YOURS)
        if frame.nature is Nature.PILOT and self.target.nature is not Nature.PILOT:
            return Refusal(Why.ONLY_A_SIDEARM)
        shots, refusals = [], []
        for group in [mounts] if mounts else groupings(frame):
            weapon = frame.weapon(group[0])
            why = weapon_unready(frame, arms_of(frame, group), snap) or unreachable(frame, weapon, self.aspect, snap)
            if why:
                refusals.append((Trait.INDIRECT in weapon.traits, Refusal(why, self.aspect.distance, weapon.range[1])))
            else:
                shots.append(solution(frame, Shoot(frame.id, self.b.id, group), self.aspect, snap, self.target))
        return strongest(shots) or max(refusals, key=lambda refused: refused[0])[1]

    def can_attack(self) -> Fact:
        shot = self.attack()
        if isinstance(shot, Solution):
            how = (
                "indirectly" if shot.indirect else "in Effective Range" if shot.effective else "outside Effective Range"
            )
            reason = f"{self.a_name}'s {words.shot_name(shot)} fires {how}, with {words.pool(shot.test)}."
        else:
            reason = words.refusal(self.battle, shot)

        def draw(marker: Marker) -> None:
            if not self.aspect.lock:
                marker.arcs(self.a, max(self.verdict.distance, 4), lit=Arc.FRONT, named=False)
            self.distance().draw(marker)

        return Fact("Can attack", _yes(isinstance(shot, Solution)), reason, isinstance(shot, Solution), draw)


def name_plates(marker: Marker, battle: Battle, bodies: list[Body], *, heights: bool = False) -> None:
    for body in bodies:
        height = f", {_height(battle.table, body.height)} tall" * heights
        model = find_model(battle, body.id)
        counters = model and (model.pilot_stress or model.reactor_stress or model.tokens)
        below = advance(body.at, 180, body.radius + (34 if counters else 13) * marker.scale / marker.camera.scale)
        name = words.model_name(battle, body.id)
        short = name if len(name) <= _LONGEST_PLATE else f"{name[: _LONGEST_PLATE - 7]}…{name[-6:]}"
        marker.label(below, short + height, size=11)


def height_plates(marker: Marker, table: Table) -> None:
    for piece in table.terrain:
        if piece.top:
            west, _, east, north = footprint(piece).bounds
            height = _height(table, piece.top)
            marker.label(((west + east) / 2, north + 0.5), f"{piece.name}, {height}", theme.RANGE, 11)
