"""Where units may set up, written as the book's scenarios put it: by landmarks and by the edges of the map."""

from geometry.hexes import MOST_LINES, Hex, around
from geometry.table import Edge
from rules.knights.terrain import Field
from scenarios.document import Section, hint, slug
from scenarios.surfaces import read_hexes

_KEYS = ("hexes", "inside", "near", "edge", "west-of", "east-of")
_FARTHEST_NEAR = 20
MOST_LANDMARKS = 50


def read_landmarks(section: Section, key: str, field: Field) -> set[Hex]:
    if len(entries := section.items(key)) > MOST_LANDMARKS:
        section.fail(f"there are {len(entries)}, and the limit is {MOST_LANDMARKS}", key)
    hexes: set[Hex] = set()
    for name in dict.fromkeys(section.as_text(entry, key) for entry in entries):
        found = [landmark for known, landmark in field.landmarks.items() if slug(known) == slug(name)]
        if not found:
            section.fail(f'the map has nothing named "{name}"; {hint(name, field.landmarks)}', key)
        hexes.update(*found)
    return hexes


def read_zone(zone: Section, field: Field) -> tuple[Hex, ...]:
    """The hexes that meet every condition given, apart from the river."""
    zone.allow(*_KEYS, "within")
    if ("within" in zone) != ("near" in zone or "edge" in zone):
        zone.fail('"within" goes with "near" or "edge", as in { edge = "south", within = 4 }')
    hexes = {hex for hex, terrain in field.terrain.items() if terrain.cost}
    for key in _KEYS:
        if key in zone:
            hexes &= _meeting(zone, key, field)
    return tuple(sorted(hexes)) or zone.fail("no hex that a unit can stand in is in this zone")


def _meeting(zone: Section, key: str, field: Field) -> set[Hex]:
    if key == "hexes":
        return set(read_hexes(zone, key, field.grid))
    if key == "edge":
        edge, depth = zone.one_of(key, list(Edge)), zone.whole("within", between=(1, MOST_LINES))
        return {hex for hex in field.grid if _lines_from(edge, hex, field) < depth}
    landmark = read_landmarks(zone, key, field)
    if key == "inside" or not landmark:
        return landmark
    if key == "near":
        reach = zone.whole("within", between=(1, _FARTHEST_NEAR))
        reached, rim = set(landmark), landmark
        for _ in range(reach):
            rim = {near for hex in rim for near in around(hex, 1)} - reached
            reached |= rim
        return reached - landmark
    return _beside(landmark, 1 if key == "west-of" else -1, field)


def _lines_from(edge: Edge, hex: Hex, field: Field) -> int:
    north, east = field.grid.rows - 1 - hex.row, field.grid.columns - 1 - hex.column
    return {Edge.SOUTH: hex.row, Edge.WEST: hex.column, Edge.NORTH: north, Edge.EAST: east}[edge]


def _beside(landmark: set[Hex], sign: int, field: Field) -> set[Hex]:
    """Row by row. In a row that the landmark does not reach, its furthest column is the limit."""
    limits: dict[int, int] = {}
    for column, row in landmark:
        limits[row] = min(limits.get(row, sign * column), sign * column)
    furthest = min(limits.values())
    return {hex for hex in field.grid if sign * hex.column < limits.get(hex.row, furthest)}
