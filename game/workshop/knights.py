"""A Gamma Knights map as the workshop and the commands judge it. Nothing here loads pygame."""

from collections.abc import Iterator

from game.story import counted, listed
from game.workshop.hexes.painting import hexes_of, plain_name
from game.workshop.hexes.rules import HexRules, Remark, Verdict
from geometry.hexes import Hex
from geometry.table import Kind, Table
from rules.knights.sight import MOST_LIGHT_FOREST, Block, sight
from rules.knights.terrain import Field, field_of

_RIVALS = (
    frozenset({Kind.SLOPE, Kind.HILLTOP, Kind.GULLY, Kind.RIVER}),
    frozenset({Kind.RIVER, Kind.BRUSH, Kind.LIGHT_FOREST, Kind.DENSE_FOREST, Kind.RUINS, Kind.BUILDING}),
)
_REASONS = {
    Block.SOLID: "{what} at {where}",
    Block.LIGHT_FOREST: f"more than {MOST_LIGHT_FOREST} hexes of light forest, at {{where}}",
    Block.GULLY: "the gully at {where}, which is seen only from a hill or the next hex",
    Block.HILL: "high ground at {where}, with both ends below it",
    Block.CREST: "more than one hilltop hex, at {where}, with only one end on a hilltop",
}
_CAUSES = {
    Block.SOLID: {Kind.BUILDING, Kind.DENSE_FOREST},
    Block.LIGHT_FOREST: {Kind.LIGHT_FOREST},
    Block.GULLY: {Kind.GULLY},
    Block.HILL: {Kind.SLOPE, Kind.HILLTOP},
    Block.CREST: {Kind.HILLTOP},
}
_MOST_NAMED = 4


def _some(hexes: list[Hex]) -> str:
    more = len(hexes) - _MOST_NAMED
    return listed([hex.name for hex in hexes[:_MOST_NAMED]] + [f"{more} more"] * (more > 0))


def judge(table: Table, a: Hex, b: Hex) -> Verdict:
    field = field_of(table)
    found = sight(field, a, b)
    if not found.block:
        return Verdict()
    # Along an edge, each side may be blocked by a different rule. The words give the first of them.
    causes = _CAUSES[found.block]
    guilty = [hex for hex in found.blockers if field[hex].kinds & causes]
    kinds = sorted({kind for hex in guilty for kind in field[hex].kinds & causes})
    what = listed(["a " * (kind is Kind.BUILDING) + plain_name(kind).lower() for kind in kinds])
    return Verdict(_REASONS[found.block].format(what=what, where=_some(guilty)), found.blockers, causes)


def describe(table: Table, hex: Hex) -> list[tuple[str, str]]:
    terrain = field_of(table)[hex]
    if terrain.cost is None:
        return [("To enter", "only by flying")]
    entering = "To cross the bridge" if terrain.bridge else "To enter"
    return [(entering, counted(terrain.cost, "AP", "APs")), ("Signature", str(terrain.signature))]


def _regions(field: Field) -> Iterator[list[Hex]]:
    """Each is ground that can be walked from end to end."""
    left = {hex for hex, terrain in field.terrain.items() if terrain.cost is not None}
    while left:
        left.remove(first := min(left))
        region = [first]
        for hex in region:
            region += (reached := left.intersection(field.neighbours[hex]))
            left -= reached
        yield sorted(region)


def remarks(table: Table) -> list[Remark]:
    field = field_of(table)
    found = [
        Remark(f"{piece.name} covers the centre of no hex, so it has no effect.")
        for piece in table.terrain
        if not hexes_of(piece, field.grid)
    ]
    if mixed := [hex for hex in field.grid if any(len(field[hex].kinds & rivals) > 1 for rivals in _RIVALS)]:
        found.append(Remark(f"Kinds that do not go together share {_some(mixed)}.", mixed))
    for region in sorted(_regions(field), key=len, reverse=True)[1:]:
        size = counted(len(region), "hex", "hexes")
        advice = "Paint a road over it to make a bridge."
        found.append(Remark(f"The river cuts off {size}, from {region[0].name}. {advice}", region))
    return found


RULES = HexRules(_RIVALS, judge, describe, remarks)
