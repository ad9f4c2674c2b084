"""What the adviser would do and why, as plain data that can pass between threads. Nothing here loads pygame."""

from typing import NamedTuple

from geometry.body import Body
from geometry.plane import Point
from geometry.table import Piece
from rules.core.messages import Choice


class Sketch(NamedTuple):
    """What to draw on the table. Each of the `ghosts` has the id of the model that would stand there."""

    actors: tuple[Body, ...] = ()
    path: tuple[Point, ...] = ()
    ghosts: tuple[Body, ...] = ()
    shots: tuple[tuple[Body, Body], ...] = ()
    spots: tuple[Point, ...] = ()
    pieces: tuple[Piece, ...] = ()


class Explanation(NamedTuple):
    deed: str
    reason: str
    sketch: Sketch = Sketch()


class Hint(NamedTuple):
    choice: Choice
    explanation: Explanation
