"""The ready-made pieces of terrain."""

from functools import cache

import msgspec
from msgspec.structs import replace

from geometry.table import Piece
from geometry.transform import mapped, placed
from geometry.units import Unit
from scenarios.library import BUNDLED


def palette() -> dict[str, list[Piece]]:
    """The pieces under the title of their group, each with its middle on the origin."""
    groups = msgspec.toml.decode((BUNDLED / "palette.toml").read_bytes(), type=dict[str, list[Piece]])
    return {title: [placed(piece, (0.0, 0.0)) for piece in pieces] for title, pieces in groups.items()}


@cache
def scaled_palette(system: str, scale: float) -> tuple[Piece, ...]:
    """Those of a system that measures in metres, at a table's scale."""
    systems = msgspec.toml.decode((BUNDLED / "palette-metres.toml").read_bytes(), type=dict[str, list[Piece]])
    metre = Unit.METRE.to_inches(1) / scale
    shrunk = (mapped(piece, lambda z: z * metre, metre) for piece in systems[system])
    return tuple(placed(replace(piece, height=piece.height * metre), (0.0, 0.0)) for piece in shrunk)
