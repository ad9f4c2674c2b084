"""What the editor's tools share: the draft, the settings for dragging, and a way to complain."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

import numpy as np

from art.camera import Camera
from game.workshop.editor.draft import BadEdit, Draft, ground_scale
from game.workshop.ground.rules import round_length
from geometry.ground import ground_of
from geometry.plane import Point, as_point
from geometry.table import Kind
from geometry.units import Unit

BOOK_GAP = 3.0
ANGLE_STEP = 15
_GRIP_PIXELS = 9
_LEAST_STEP = 0.15


class Contact(Enum):
    """What a dragged piece does when it meets another."""

    SLIDE = "Slide"
    GAP = "3 in gap"
    OVERLAP = "Overlap"


class Material(NamedTuple):
    """A kind of terrain as the editor offers it: on its button, and as a new piece's name and height."""

    label: str
    name: str
    height: float
    width: float = 0.5
    """Of a line of it."""
    scale: float = 0.0
    """If they follow the ground scale, the one at which those are table inches."""


@dataclass
class Bench:
    draft: Draft
    camera: Camera
    say: Callable[[str], None]
    materials: Mapping[Kind, Material]
    mats: Sequence[str]
    looks: Sequence[str]
    scale: float = 1.0
    snapping: bool = True
    contact: Contact = Contact.SLIDE
    kind: Kind = field(init=False)
    """Of whatever is drawn next."""
    _widths: dict[Kind, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.kind = next(iter(self.materials))

    def material(self, kind: Kind) -> Material:
        """At the table's own scale."""
        table, usual = self.draft.table, self.materials[kind]
        factor = usual.scale / table.scale if usual.scale else 1.0
        return usual._replace(height=usual.height * factor, width=usual.width * factor)

    @property
    def line_width(self) -> float:
        return self._widths.get(self.kind, self.material(self.kind).width)

    def set_line_width(self, inches: float) -> None:
        self._widths[self.kind] = inches

    @property
    def grip(self) -> float:
        """How near, in inches, the pointer must be to take hold of a handle."""
        return _GRIP_PIXELS * self.scale / self.camera.scale

    @property
    def step(self) -> float:
        """Of the grid, in inches: half an inch, a centimetre, or a round length of ground such as 5 m."""
        if ground_scale(table := self.draft.table) != 1:
            return table.inches(round_length(table.metres(_LEAST_STEP)))
        return 0.5 if self.draft.table.units is Unit.INCH else Unit.CENTIMETRE.to_inches(1)

    def near(self, a: Point | None, b: Point) -> bool:
        return a is not None and math.dist(a, b) <= self.grip

    def snapped(self, at: Point, besides: Collection[int] = ()) -> Point:
        """To a corner within reach, unless it belongs to one of these pieces, or else to the grid."""
        if not self.snapping:
            return at
        corners = ground_of(self.draft.committed.table).capsules
        away = np.where(np.isin(corners.owner, list(besides)), np.inf, np.abs(corners.start - complex(*at)))
        if away.min(initial=np.inf) <= self.grip * 0.7:
            return as_point(corners.start[away.argmin()])
        return round(at[0] / self.step) * self.step, round(at[1] / self.step) * self.step

    @contextmanager
    def trying(self) -> Iterator[None]:
        """A bad edit is explained, and changes nothing."""
        try:
            yield
        except BadEdit as problem:
            self.draft.cancel()
            self.say(str(problem))
