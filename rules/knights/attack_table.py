"""The Attack Table and the Sensor Attack Table."""

from bisect import bisect_right

from msgspec import Struct

from rules.core.tables import read_table

HIGHEST_SIGNATURE = 10


class Result(Struct, frozen=True, array_like=True):
    heavy: int
    light: int
    lock: bool
    hits: int
    """On a force field."""

    @classmethod
    def printed(cls, text: str) -> "Result":
        letters, hits = text.split("/")
        return cls(letters.count("H"), letters.count("L"), "T" in letters, int(hits))

    @property
    def letters(self) -> str:
        return "H" * self.heavy + "L" * self.light + "T" * self.lock


_ROWS = read_table("rules.knights", "attack_table")["rows"]
SATURATION = tuple(Result.printed(row["saturation"]) for row in _ROWS)
PINPOINT = tuple(Result.printed(row["pinpoint"]) for row in _ROWS)
NEEDS: tuple[tuple[int, ...], ...] = tuple(zip(*(row["needs"] for row in _ROWS), strict=True))
"""By column, and then by row."""


def column_for(signature: int) -> int:
    return min(max(signature, 0), HIGHEST_SIGNATURE)


def row_reached(strength: int, column: int) -> int:
    """A strength between two rows takes the lesser result."""
    return max(bisect_right(NEEDS[column], strength) - 1, 0)


def results(pinpoint: bool) -> tuple[Result, ...]:
    return PINPOINT if pinpoint else SATURATION


def sensor_roll_needed(sensors: int, signature: int) -> int:
    return max(3, 10 + max(column_for(signature), 1) - min(sensors, 10))
