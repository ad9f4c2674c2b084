"""Changes to a map, hex by hex. A piece that a change does not touch keeps its own shape."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from geometry.ground import footprint
from geometry.hexes import Hex, HexGrid
from geometry.plane import Point
from geometry.table import Kind, Piece, Table
from scenarios.surfaces import SURFACES, laid_on, on_hexes

USUAL_WIDTH = 1.5


def plain_name(kind: Kind) -> str:
    """Of a piece that is not a landmark."""
    return kind.replace("-", " ").capitalize()


def grid_of(table: Table) -> HexGrid:
    assert table.grid
    return table.grid


@lru_cache(maxsize=4096)
def hexes_of(piece: Piece, grid: HexGrid) -> frozenset[Hex]:
    return frozenset(grid.under(footprint(piece)))


def pieces_at(table: Table, hex: Hex) -> list[Piece]:
    """From the top down."""
    found = [piece for piece in table.terrain if hex in hexes_of(piece, grid_of(table))]
    return sorted(found, key=lambda piece: -list(Kind).index(piece.kind))


def _size_for(grid: HexGrid) -> Point:
    """Rounded up, so that it is tidy in the file."""
    width, length = (math.ceil(side * 100 - 1e-6) / 100 for side in grid.size)
    return width, length


def blank_map(system: str, columns: int, rows: int, mat: str) -> Table:
    grid = HexGrid(USUAL_WIDTH, columns, rows)
    return on_hexes(Table("Untitled", _size_for(grid), mat=mat), system, grid)


def erased(table: Table, hexes: Iterable[Hex], wanted: Callable[[Kind], bool] = lambda kind: True) -> Table:
    grid, gone, terrain = grid_of(table), set(hexes), list[Piece]()
    for piece in table.terrain:
        if wanted(piece.kind) and not piece.locked and gone & (own := hexes_of(piece, grid)):
            terrain += laid_on(piece, grid, list(own - gone))
        else:
            terrain.append(piece)
    return replace(table, terrain=tuple(terrain))


def painted(table: Table, hexes: Iterable[Hex], kind: Kind, rivals: Sequence[Collection[Kind]]) -> Table:
    """It takes the place of its rivals, unless they are locked. A hex that has this kind already keeps its name."""
    grid = grid_of(table)
    ousted = {other for group in rivals if kind in group for other in group} - {kind}
    fresh = {hex for hex in hexes if hex in grid}
    for piece in table.terrain:
        if piece.locked and piece.kind in ousted:
            fresh -= hexes_of(piece, grid)
    table = erased(table, fresh, ousted.__contains__)
    fresh = fresh.difference(*(hexes_of(piece, grid) for piece in table.terrain if piece.kind is kind))
    return _joined(table, Piece(plain_name(kind), kind, SURFACES[table.system].kinds[kind] or 0.0), fresh)


def named(table: Table, piece: Piece, name: str) -> Table:
    others = replace(table, terrain=tuple(other for other in table.terrain if other != piece))
    name = name or plain_name(piece.kind)
    return table if name == piece.name else _joined(others, replace(piece, name=name), hexes_of(piece, grid_of(table)))


def _joined(table: Table, like: Piece, hexes: Collection[Hex]) -> Table:
    """With these hexes added, as one piece with any that they touch and that differs only in shape."""
    grid, merged, kept = grid_of(table), set(hexes), list[Piece]()
    near = merged.union(*(hex.neighbours() for hex in hexes))
    for piece in table.terrain:
        if _shapeless(piece) == _shapeless(like) and near & hexes_of(piece, grid):
            merged |= hexes_of(piece, grid)
        else:
            kept.append(piece)
    return replace(table, terrain=(*kept, *laid_on(like, grid, list(merged))))


def _shapeless(piece: Piece) -> Piece:
    return replace(piece, polygon=(), holes=(), circle=None)


def resized(table: Table, columns: int, rows: int) -> Table:
    """At the east and north edges, so that every hex keeps its name."""
    old, terrain = grid_of(table), list[Piece]()
    grid = HexGrid(old.width, columns, rows)
    for piece in table.terrain:
        inside = [hex for hex in hexes_of(piece, old) if hex in grid]
        whole = inside and len(inside) == len(hexes_of(piece, old))
        terrain += [piece] if whole else laid_on(piece, grid, inside)
    return replace(table, size=_size_for(grid), grid=grid, terrain=tuple(terrain))
