"""What a learner does with the mouse: carrying a model, measuring and picking."""

from collections.abc import Callable, Sequence

from art import theme
from art.fonts import Colour
from art.overlays import Marker
from game.academy.bench import Bench
from game.window.tape import Tape, body_at
from game.window.tool import Tool
from geometry.body import Body
from geometry.plane import Point, advance


class Carrier(Tool):
    """Moves one model, by dragging it or by clicking where it should go. It stays at the last place where it fitted."""

    def __init__(self, bench: Bench, id: str, let_go: Callable[[], None]) -> None:
        self.bench, self.id, self.let_go = bench, id, let_go
        self._held = self._dragged = False

    def prompt(self) -> str:
        return f"Drag {self.bench.name(self.id)} to move it, or click where it should go."

    def grab(self, at: Point) -> bool:
        body = self.bench.body(self.id)
        self._held, self._dragged = Body("", body.at, 1.5 * body.radius, 0).covers(at), False
        return self._held

    def drag(self, at: Point) -> None:
        self._dragged = True
        self._carry(at)

    def click(self, at: Point) -> None:
        if self._dragged if self._held else self._carry(at):
            self.let_go()
        self._held = False

    def _carry(self, at: Point) -> bool:
        grid, before = self.bench.step.table.grid, self.bench.body(self.id)
        body = before.moved(grid.centre(grid.hex_at(at)) if grid else at)
        if fits := body != before and self.bench.step.table.margin(body.at) >= body.radius and self.bench.fits(body):
            self.bench.put(body)
        return fits

    def draw_over(self, marker: Marker) -> None:
        draw_halo(marker, self.bench.body(self.id), theme.ACCENT, 2.5)


class Measurer(Tape):
    let_go: Callable[[], None]

    def click(self, at: Point) -> None:
        self.let_go()


class Picker(Tool):
    def __init__(self, choices: Sequence[Body], changed: Callable[[], None] = lambda: None) -> None:
        self.choices, self.changed = choices, changed
        self.picked: set[str] = set()
        self.hovered: str | None = None
        self.last_hovered: str | None = None

    def hover(self, at: Point | None) -> None:
        body = body_at(self.choices, at)
        self.hovered = body.id if body else None
        self.last_hovered = self.hovered or self.last_hovered

    def click(self, at: Point) -> None:
        if self.hovered:
            self.picked ^= {self.hovered}
            self.changed()

    def draw_over(self, marker: Marker) -> None:
        for body in self.choices:
            if body.id in self.picked:
                draw_halo(marker, body, theme.ACCENT, 4)
                above = body.radius + 17 * marker.scale / marker.camera.scale
                marker.label(advance(body.at, 0, above), "Picked", theme.ACCENT, 11)
            elif body.id == self.hovered:
                draw_halo(marker, body, theme.TEXT, 1.5)


def draw_halo(marker: Marker, body: Body, colour: Colour, width: float) -> None:
    """It clears the corners of a square base."""
    marker.halo(Body(body.id, body.at, body.radius * (2**0.5 if body.square else 1), 0), colour, width)
