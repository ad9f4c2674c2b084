"""The line that a road, a river or a gully takes through its hexes."""

from collections.abc import Iterator
from itertools import combinations

from geometry.hexes import Hex, HexGrid

Links = dict[Hex, set[Hex]]


def links(hexes: set[Hex], grid: HexGrid, broad: bool = False) -> Links:
    """What each hex is joined to. A course that ends at the edge of the map runs off it.

    Three hexes that all touch are a fork, and lose the link that least continues a line, unless the course is `broad`.
    """
    joined = {hex: hexes.intersection(hex.neighbours()) for hex in hexes}
    for hex in () if broad else sorted(hexes):
        for one, other in combinations(sorted(joined[hex]), 2):
            if other in joined[one] and {one, other} <= joined[hex]:
                a, b = min(
                    ((hex, one), (hex, other), (one, other)), key=lambda pair: _continued(pair[0], pair[1], hexes)
                )
                joined[a].remove(b)
                joined[b].remove(a)
    for hex, others in joined.items():
        if len(others) == 1 and (beyond := [near for near in hex.neighbours() if near not in grid]):
            before = _centre(min(others), grid)
            others.add(max(beyond, key=lambda near: abs(_centre(near, grid) - before)))
    return joined


def _continued(a: Hex, b: Hex, hexes: set[Hex]) -> float:
    """Straight on counts for more than the zigzag that leads east or west."""
    way = a.neighbours().index(b)
    straight = (b.neighbours()[way] in hexes) + (a.neighbours()[way - 3] in hexes)
    zigzag = sum(Hex(2 * far.column - near.column, near.row) in hexes for near, far in ((a, b), (b, a)))
    return straight + (0.9 * zigzag if a.column != b.column else 0)


def _centre(hex: Hex, grid: HexGrid) -> complex:
    return complex(*grid.centre(hex))


def curves(joined: Links, grid: HexGrid, taut: float) -> Iterator[list[complex]]:
    """A stretch across each hex. At a `taut` of 1 a zigzag of hexes is a straight line; at 0 it winds."""

    def knot(hex: Hex) -> complex:
        centre, others = _centre(hex, grid), joined.get(hex, ())
        if len(others) < 2:
            return centre
        ends = max(combinations(sorted(others), 2), key=lambda ab: abs(_centre(ab[0], grid) - _centre(ab[1], grid)))
        return centre + (sum(_centre(end, grid) for end in ends) / 2 - centre) * taut / 2

    for hex, others in sorted(joined.items()):
        here = knot(hex)
        gates = [(here + knot(other)) / 2 for other in sorted(others)]
        if len(gates) == 2:
            shares = (step / 4 for step in range(5))
            yield [gates[0] * (1 - t) ** 2 + here * 2 * t * (1 - t) + gates[1] * t**2 for t in shares]
        else:
            yield from ([here, gate] for gate in gates or [here + 0.01])
        yield from ([(here + knot(other)) / 2, knot(other)] for other in others if other not in joined)
