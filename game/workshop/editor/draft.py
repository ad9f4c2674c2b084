"""The table being edited, its history, and the rules that every change to it must keep."""

import re
from collections.abc import Iterable, Mapping, Sequence

import shapely
from msgspec.structs import replace

from game.workshop.ground.rules import metres
from geometry.ground import footprint
from geometry.plane import Point, as_point
from geometry.scene import Scene
from geometry.table import Piece, Table
from geometry.transform import shifted, turned
from geometry.units import show_length
from scenarios.tables import MOST_CORNERS, MOST_PIECES, SIDES, Layout, restacked

_SAME = 0.01
"""Outlines that differ by less than this many inches are the same piece."""
_HAIR = 1e-4
_QUALITIES = ("height", "look", "locked", "facts")


class BadEdit(Exception):
    """A change that would spoil the table, in words for whoever tried it."""


def ground_scale(table: Table) -> float:
    """By which lengths are shown and typed as metres on the ground. At 1 they are in the table's units."""
    return 1.0 if table.grid else table.scale


def length_on(table: Table, inches: float) -> str:
    return show_length(inches, table.units) if ground_scale(table) == 1 else metres(table.metres(inches))


def opposite(piece: Piece, table: Table) -> Piece:
    return turned(piece, table.centre, 180)


def _coincide(a: Piece, b: Piece) -> bool:
    return a.kind is b.kind and footprint(a).hausdorff_distance(footprint(b)) < _SAME


def _eased(piece: Piece) -> Piece:
    """With holes drawn back a hair from any edge that they touch, which the least rounding would make them cross."""
    if not piece.holes or len(piece.polygon) < 3:
        return piece
    rings = shapely.STRtree([shapely.LinearRing(ring) for ring in (*piece.holes, piece.polygon)])
    holes = list(piece.holes)
    for n, hole in enumerate(piece.holes):
        if len(rings.query(rings.geometries[n], "dwithin", _HAIR / 100)) > 1 and shapely.Polygon(hole).is_valid:
            smaller = shapely.Polygon(hole).buffer(-_HAIR, join_style="mitre")
            if isinstance(smaller, shapely.Polygon) and not smaller.is_empty:
                holes[n] = tuple((x, y) for x, y in smaller.exterior.coords[:-1])
    return replace(piece, holes=tuple(holes))


def check_piece(piece: Piece, table: Table) -> None:
    shape = footprint(piece) if piece.circle or len(set(piece.polygon)) > 2 else shapely.Polygon()
    as_saved = shapely.transform(shape, lambda corners: (corners * table.units.from_inches(1)).round(9))
    if not (shape.is_valid and as_saved.is_valid) and shape.convex_hull.area > 0:
        raise BadEdit(f"{piece.name}'s outline would cross itself. Keep its corners in order around it.")
    if shape.area < 1e-3:
        raise BadEdit(f"{piece.name} would have no size. Make it larger.")
    if shape.intersection(shapely.box(0, 0, *table.size)).area < 1e-4:
        raise BadEdit(f"{piece.name} would be off the table. Move it, or make the table larger.")
    if max(map(abs, shape.bounds)) > 2 * SIDES[1]:
        raise BadEdit(f"{piece.name} would be far larger than any table. Make it smaller.")


def check_amount(pieces: Sequence[Piece]) -> None:
    if len(pieces) > MOST_PIECES or sum(len(ring) for p in pieces for ring in (p.polygon, *p.holes)) > MOST_CORNERS:
        raise BadEdit(f"A table holds at most {MOST_PIECES:,} pieces and {MOST_CORNERS:,} corners.")


def check_size(size: Point, table: Table) -> None:
    if not all(SIDES[0] <= side <= SIDES[1] for side in size):
        raise BadEdit(f"Each side must be from {' to '.join(length_on(table, side) for side in SIDES)}.")


def check_standing(layout: Layout) -> None:
    tokens = [("A salvage token", at, 0.0) for at in layout.tokens]
    for name, at, radius in [(body.id, body.at, body.radius) for body in layout.models] + tokens:
        if layout.table.margin(at) < 0 or 2 * radius > min(layout.table.size):
            raise BadEdit(f"{name} would be off the table. Move it first.")


class Draft:
    """`layout` is what is shown. A drag previews changes to `committed`, and only its end goes into the history."""

    def __init__(self, layout: Layout) -> None:
        self.layout = self.committed = layout
        self.selection: list[int] = []
        self.symmetric = False
        self._selected_before: list[int] | None = None
        self._undone: list[Layout] = []
        self._done: list[Layout] = []

    @property
    def table(self) -> Table:
        return self.layout.table

    @property
    def selected(self) -> list[Piece]:
        return [self.table.terrain[n] for n in self.selection]

    @property
    def movable(self) -> dict[int, Piece]:
        """The selected pieces that are not locked, as they were before any drag now under way."""
        terrain = self.committed.table.terrain
        chosen = self.selection if self._selected_before is None else self._selected_before
        return {n: terrain[n] for n in chosen if not terrain[n].locked}

    # History

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def commit(self, layout: Layout | None = None) -> None:
        layout = layout or self._settled(self.layout)
        if layout != self.committed:
            self._done.append(self.committed)
            self._undone.clear()
        self._selected_before = None
        self._show(layout)

    def cancel(self) -> None:
        self.selection = self.selection if self._selected_before is None else self._selected_before
        self._selected_before = None
        self._show(self.committed)

    def undo(self) -> None:
        self._travel(self._done, self._undone)

    def redo(self) -> None:
        self._travel(self._undone, self._done)

    def _travel(self, source: list[Layout], trail: list[Layout]) -> None:
        self.cancel()
        if source:
            trail.append(self.committed)
            if len(source[-1].table.terrain) != len(self.table.terrain):
                self.selection = []
            self._show(source.pop())

    def _show(self, layout: Layout) -> None:
        self.layout = self.committed = layout
        self.selection = [n for n in self.selection if n < len(layout.table.terrain)]

    def _settled(self, layout: Layout) -> Layout:
        """Stand changed pieces and the stand-ins on whatever is under them now."""
        old, table = self.committed.table, layout.table
        if table.terrain == old.terrain:
            return layout
        table = replace(table, terrain=restacked(old.terrain, table.terrain))
        before, after = Scene(old), Scene(table)
        models = tuple(after.settled(body) if before.settled(body) == body else body for body in layout.models)
        return replace(layout, table=table, models=models)

    # Pieces

    def twins(self, indices: Iterable[int]) -> dict[int, int]:
        """For each of these pieces that has one, the other piece on which a half turn of the table would put it."""
        table, found = self.committed.table, dict[int, int]()
        ground = Scene(table).ground
        for n in indices:
            image = opposite(table.terrain[n], table)
            spot = footprint(image).point_on_surface()
            for other in ground.holding((spot.x, spot.y)).nonzero()[0].tolist():
                if other != n and _coincide(image, table.terrain[other]):
                    found[n] = other
        return found

    def preview(self, changes: Mapping[int, Piece | None], added: Sequence[Piece] = ()) -> None:
        """Change, remove and add pieces, and with symmetry on their twins too. Added pieces become the selection."""
        table = self.committed.table
        terrain: list[Piece | None] = [*table.terrain]
        names = {piece.name for piece in table.terrain}
        changes = dict(changes)
        for piece in added:
            changes[len(terrain)] = replace(piece, name=unused_name(piece.name, names), locked=False)
            terrain.append(None)
        twins = self.twins(n for n in changes if n < len(table.terrain)) if self.symmetric else {}
        followed: set[int] = set()
        for n, changed in changes.items():
            if n in followed:
                continue
            terrain[n] = eased = changed and _eased(changed)
            if eased:
                check_piece(eased, table)
            if self.symmetric:
                followed |= self._follow(terrain, n, twins.get(n), names)
        kept = [n for n, piece in enumerate(terrain) if piece]
        pieces = tuple(piece for piece in terrain if piece)
        check_amount(pieces)
        if self._selected_before is None:
            self._selected_before = self.selection
        chosen = range(len(table.terrain), len(table.terrain) + len(added)) if added else self._selected_before
        places = {old: new for new, old in enumerate(kept)}
        self.selection = [places[n] for n in chosen if n in places]
        self.layout = replace(self.committed, table=replace(table, terrain=pieces))

    def _follow(self, terrain: list[Piece | None], leader: int, twin: int | None, names: set[str]) -> set[int]:
        """A twin takes the leader's new outline and whatever else has just changed. It keeps the rest of its own."""
        table, piece = self.committed.table, terrain[leader]
        image = opposite(piece, table) if piece else None
        if piece and image and _coincide(piece, image):
            image = None
        if twin is None:
            terrain += [replace(image, name=unused_name(image.name, names))] if image else []
            return set()
        was, old = table.terrain[leader], table.terrain[twin]
        if old.locked and not (piece and was.locked and not piece.locked):
            return set()
        own = {key: getattr(old, key) for key in _QUALITIES if getattr(piece, key, None) == getattr(was, key)}
        terrain[twin] = replace(image, name=old.name, **own) if image else None
        return {twin}

    def edit(self, changes: Mapping[int, Piece | None], added: Sequence[Piece] = ()) -> None:
        self.preview(changes, added)
        self.commit()

    def make_symmetric(self) -> None:
        """Give every piece that lacks one its twin."""
        was, self.symmetric = self.symmetric, True
        try:
            terrain = self.table.terrain
            paired = self.twins(range(len(terrain)))
            self.edit({n: piece for n, piece in enumerate(terrain) if n not in paired})
        finally:
            self.symmetric = was

    # The table

    def change_table(self, **fields: object) -> None:
        self.commit(replace(self.layout, table=replace(self.table, **fields)))

    def resize(self, size: Point) -> None:
        """About the centre, so that a symmetrical table stays so."""
        table, layout = self.table, self.layout
        check_size(size, table)
        shift = (complex(*size) - complex(*table.size)) / 2

        def moved(at: Point) -> Point:
            return as_point(complex(*at) + shift)

        picture = replace(table.picture, at=moved(table.picture.at)) if table.picture else None
        table = replace(
            table, size=size, terrain=tuple(shifted(piece, shift) for piece in table.terrain), picture=picture
        )
        models, tokens = tuple(body.moved(moved(body.at)) for body in layout.models), tuple(map(moved, layout.tokens))
        for piece in table.terrain:
            check_piece(piece, table)
        check_standing(layout := replace(layout, table=table, models=models, tokens=tokens))
        self.commit(layout)


def unused_name(name: str, taken: set[str]) -> str:
    """The name or, if it is taken, the same with the next number. Adds it to `taken`."""
    stem, number = re.sub(r" \d+$", "", name)[:70], 1
    while name in taken:
        number += 1
        name = f"{stem} {number}"
    taken.add(name)
    return name
