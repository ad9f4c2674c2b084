"""Lengths as the person has asked to read them. Like the palette, the choice holds for the whole program."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from geometry.plane import EPSILON
from geometry.table import Table
from geometry.units import Unit, show_length
from scenarios.settings import Units

_INCHES = re.compile(r"(\d+(?:\.\d+)?) in\b")
_wanted = Units.TABLE


class Ruler(NamedTuple):
    """A limit is written exactly and a distance stays on its own side of it, so that the two can be compared.

    >>> metric = Ruler(Unit.CENTIMETRE)
    >>> metric.exact(12), metric.measured(12), metric.measured(12.004), metric.measured(12.3)
    ('30.48 cm', '30.48 cm', '30.49 cm', '31.2 cm')
    """

    unit: Unit

    def figure(self, inches: float) -> str:
        return f"{self.unit.from_inches(inches):g}"

    def exact(self, inches: float) -> str:
        return f"{self.figure(inches)} {self.unit}"

    def band(self, least: float, most: float) -> str:
        return f"{self.figure(least)}–{self.exact(most)}"

    def area(self, square_inches: float) -> str:
        if self.unit is Unit.INCH:
            return f"{square_inches:.0f} square inches"
        return f"{square_inches * Unit.CENTIMETRE.from_inches(1) ** 2:.0f} square centimetres"

    def rough(self, inches: float) -> str:
        """For a length on which nothing hangs."""
        return show_length(max(inches, 0), self.unit)

    def measured(self, inches: float, limits: Iterable[float] | None = None) -> str:
        """Unless the limits are given, any whole inch may be one."""
        marks = list(limits) if limits is not None else [round(inches)] if math.isfinite(inches) else []
        shown = show_length(inches, self.unit, marks)
        met = next((mark for mark in marks if abs(mark - inches) <= EPSILON), None)
        return shown if met is None or float(shown.split()[0]) == float(self.figure(met)) else self.exact(met)

    def spent(self, inches: float, allowance: float) -> str:
        """So much of an allowance. A hair short of it reads as all of it."""
        nearly_all = allowance - 0.05 <= inches <= allowance
        return (
            f"{self.measured(allowance if nearly_all else inches, [allowance]).split()[0]} of {self.exact(allowance)}"
        )

    def prose(self, text: str) -> str:
        """Our own sentences are written in inches. Never pass one that holds a name."""
        return _INCHES.sub(lambda found: self.exact(float(found[1])), text)


def use(units: Units) -> None:
    global _wanted
    _wanted = units


def ruler_for(table: Table | None = None) -> Ruler:
    return Ruler(_wanted.on(table.units if table else Unit.INCH))


def in_hexes(count: int, table: Table) -> str:
    """A range on a table that has hexes, with its length on the ground."""
    assert table.grid
    return f"{count} hex{'es' * (count != 1)} ({on_the_ground(table.metres(count * table.grid.width))})"


def on_the_ground(metres: float) -> str:
    """In kilometres only for lengths that no battlefield has."""
    return f"{metres / 1000:,.0f} km" if metres >= 100_000 else f"{metres:,.0f} m"
