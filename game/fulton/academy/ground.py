"""Personal combat as the academy teaches it: what terrain does to a shot."""

from collections.abc import Callable

from art import theme
from art.fulton import ground as art
from art.livery import LIVERIES
from art.overlays import Marker
from game.academy.plain_bench import Fact, PlainBench, Question
from game.academy.subject import Subject
from game.story import percent
from geometry.body import Body
from geometry.ground import footprint
from geometry.plane import Point, advance, bearing_to
from rules.core.messages import Refusal, total
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Fire
from rules.fulton.ground.materials import material_of
from rules.fulton.ground.sight import LARGE_AMOUNT, sees
from rules.fulton.ground.solutions import Aim
from rules.fulton.ground.targeting import solve
from rules.fulton.ground.units import Pace
from rules.fulton.tasks import chance_of

Bench = PlainBench[Battle]

_PACES = {Pace.EVADE: "evading", Pace.WALK: "walking", Pace.RUN: "running"}
_BANDS = "Effective", "Long", "Extreme"


def _signed(value: float) -> str:
    return f"{value:+g}".replace("-", "−") if value else "0"


def _distance(bench: Bench, a: str, b: str) -> Fact:
    metres = bench.position.metres(bench.position[a], bench.position[b])
    return Fact(metres, f"{bench.name(b)} is {metres:.1f} m from {bench.name(a)}.")


def _sight(bench: Bench, a: str, b: str) -> Fact:
    clear, ends = sees(bench.position, bench.position[a], bench.position[b]), [bench.body(a).at, bench.body(b).at]
    reason = f"{bench.name(a)} sees {bench.name(b)}."
    if not clear:
        reason = f"{bench.name(b)} is wholly hidden from {bench.name(a)}, so neither can shoot at the other."
    return Fact(clear, reason, lambda marker: marker.line(ends, theme.GOOD if clear else theme.BAD, dashed=not clear))


def _of_a_shot(ask: Callable[[Bench, str, Aim], Fact]) -> Callable[[Bench, str, str], Fact]:
    """Adds the field of fire to a fact's evidence, and says so if there can be no shot."""

    def fact(bench: Bench, a: str, b: str) -> Fact:
        battle, eye, target = bench.position, bench.body(a).at, bench.body(b)
        if not (seen := _sight(bench, a, b)).value:
            return seen._replace(value=None)
        try:
            aim = solve(battle, battle[a].side, Fire(a, b)).aims[0]
        except Refusal:
            return Fact(None, f"{bench.name(a)} cannot fire at {bench.name(b)}.")
        found, bearing = ask(bench, bench.name(b), aim), bearing_to(eye, target.at)

        def draw(marker: Marker) -> None:
            wedge = [eye, *(advance(target.at, bearing + turn, target.radius) for turn in (90, -90))]
            marker.fill(wedge, theme.CORRIDOR, 70)
            marker.line([*wedge[1:], eye, wedge[1]], theme.CORRIDOR, 1)
            for piece in map(battle.piece, filter(None, (aim.cover.by, aim.cover.obscured_by))):
                if piece:
                    marker.outline(piece, theme.RANGE, 2)
            found.draw(marker)

        return found._replace(draw=draw)

    return fact


@_of_a_shot
def _cover(bench: Bench, name: str, aim: Aim) -> Fact:
    cover, value = aim.cover, sum(part.value for part in aim.modifiers if part.label == "cover")
    hidden, body = f"{cover.share:.0%}", bench.body(aim.target)
    reason = (
        f"Only {hidden} of {name} is hidden, which is too little to count." if cover.share else f"Nothing hides {name}."
    )
    if piece := bench.position.piece(cover.by):
        kind = f"{'a large' if cover.share >= LARGE_AMOUNT else 'a small'} amount of"
        kind += f" {'solid' if material_of(piece).solid else 'poor'} cover"
        worth = f"worth {_signed(value)}" if value else f"but {name} is moving too fast to use it"
        reason = f"{piece.name} hides {hidden} of {name}: {kind}, {worth}."
    brief = f"{hidden} hidden, {_signed(value)}" if value else "No cover"
    working = (f"Share of {name} hidden", hidden), ("Cover", _signed(value))
    return Fact(value, reason, lambda marker: marker.tag(body, brief, theme.RANGE), working)


@_of_a_shot
def _hit_roll(bench: Bench, name: str, aim: Aim) -> Fact:
    needed, chance = aim.needs - total(aim.modifiers), percent(chance_of(aim.needs, total(aim.modifiers)))
    parts = [(part.label.replace("target-", "target "), _signed(part.value)) for part in aim.modifiers]
    body, applied = bench.body(aim.target), ", ".join(map(" ".join, parts)) or "no modifiers"
    unused = f" {name} is moving, and gets no cover." * (aim.cover.value != 0 and "cover" not in dict(parts))
    return Fact(
        needed,
        f"A shot at {name} must total {aim.needs}. With {applied}, the dice must show {needed} ({chance}).{unused}",
        lambda marker: marker.tag(body, f"{needed}+, {chance}", theme.RANGE),
        (
            (f"{_BANDS[aim.band]} range", f"{aim.needs}+"),
            *((label.capitalize(), value) for label, value in parts),
            ("Needed on two dice", f"{needed} ({chance})"),
        ),
    )


class GroundBench(PlainBench[Battle]):
    noun = "character"
    questions = {  # noqa: RUF012
        "distance": Question(_distance, "{a} is {bounds} m from {b}"),
        "sight": Question(_sight, "{a} sees {b}", "{a} cannot see {b}"),
        "cover": Question(_cover, "{b}'s cover from {a} is {bounds}"),
        "hit-roll": Question(_hit_roll, "{a} needs {bounds} to hit {b}"),
    }

    def bodies(self) -> list[Body]:
        return list(map(self.position.body, self.position.units.values()))

    def fits(self, body: Body) -> bool:
        return not self.position.scene().in_the_way(body, roofs=False)

    def moved(self, id: str, to: Point) -> Battle:
        battle = self.position.copy()
        battle.change(id, at=to)
        return battle

    def plate(self, id: str) -> str:
        return ", ".join(filter(None, (self.name(id), _PACES.get(self.position[id].pace))))

    def draw_models(self, marker: Marker, seconds: float) -> None:
        for piece in self.table.terrain:
            west, south, east, _ = footprint(piece).bounds
            marker.label(((west + east) / 2, south - 0.2), piece.name, theme.MUTED, 11)
        for face, unit in enumerate(self.position.units.values()):
            figure = art.Character(LIVERIES[unit.side], unit.card.armour.id, unit.card.guns[0].id, face=face)
            art.draw_figure(marker.surface, marker.camera, self.position.body(unit), figure)


SUBJECT = Subject("Fulton Galactic", GroundBench)
