"""Dead reckoning: how soon a ship could be somewhere, and whether it could stop. Gravity is left to the helm."""

from functools import lru_cache

from geometry.hexes import DIRECTIONS, Hex, HexGrid, around, offset
from rules.fulton.space.ships import Vector

NEVER = 24
"""More moves than are worth counting."""


def length(vector: Vector) -> int:
    return max(abs(vector[0]), abs(vector[1]), abs(vector[0] + vector[1]))


@lru_cache(maxsize=65536)
def _timely(gap: int, speed: int, thrust: int, reach: int, slow: int) -> int:
    """Along one axis, a bit for each number of moves that could end within reach and slowly enough."""
    found = 0
    for moves in range(NEVER):
        if abs(speed) - thrust * moves <= slow:
            most = sum(min(speed + thrust * n, slow + thrust * (moves - n)) for n in range(1, moves + 1))
            least = sum(max(speed - thrust * n, -slow - thrust * (moves - n)) for n in range(1, moves + 1))
            found |= (least - reach <= gap <= most + reach) << moves
    return found


def moves_to(gap: Vector, last_move: Vector, thrust: int, reach: int, slow: int) -> int:
    """The fewest, each with thrust before it, to end within `reach` of a hex by a move of at most `slow`.

    It asks this of each of the three axes apart, and so may be a move too hopeful.
    """
    found = -1
    for far, speed in *zip(gap, last_move, strict=True), (sum(gap), sum(last_move)):
        found &= _timely(far, speed, thrust, reach, slow)
    return (found & -found).bit_length() - 1 if found else NEVER


def overshoot(grid: HexGrid, at: Hex, coasting_to: Hex, thrust: int) -> float:
    """How far off the map a ship would stop if it braked from now on in a straight line."""
    east, north = vector = offset(at, coasting_to)
    speed = length(vector)
    share = sum(range(speed - thrust, 0, -max(thrust, 1))) / max(speed, 1)
    column, row = at.column + east * share, at.row + (north + east / 2) * share
    margin = 1.0 if share else 0.0
    return max(0, margin - column, margin - row, column + margin + 1 - grid.columns, row + margin + 1 - grid.rows)


@lru_cache(maxsize=32)
def burns(thrust: int, every: bool) -> tuple[Vector, ...]:
    """The changes of vector, the smallest first: every one, or a spread that will do for later moves."""
    found = [hex.axes for hex in around(Hex(0, 0), thrust)]
    if not every and thrust > 2:
        half, rest = thrust // 2, thrust - thrust // 2
        found = [(0, 0)]
        for (east, north), (next_east, next_north) in zip(DIRECTIONS, DIRECTIONS[1:] + DIRECTIONS[:1], strict=True):
            between = east * half + next_east * rest, north * half + next_north * rest
            found += [(east * half, north * half), (east * thrust, north * thrust), between]
    return tuple(sorted(found, key=length))
