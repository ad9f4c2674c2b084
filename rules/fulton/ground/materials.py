"""What terrain is made of (3.15 and 5.2), and the other facts that a table may give about a piece."""

from typing import NamedTuple

from geometry.table import Piece


class Material(NamedTuple):
    solid: bool
    shelter: int = 0
    breach: int = 0
    """The penetration that a charge must exceed to make a hole; 0 if none will."""
    open: int = 0
    """The same, to blow it open."""
    fortified: bool = False


MATERIALS = {
    "flimsy": Material(False),
    "building-door": Material(False, 4, 4, 1),
    "wood": Material(False, 4, 4),
    "security-door": Material(True, 20, 20, 15),
    "brick": Material(True, 8, 8),
    "concrete": Material(True, 15, 15),
    "earthwork": Material(True, 24, fortified=True),
    "bunker": Material(True, 28, 28, fortified=True),
    "outer-hatch": Material(True, 30, 30, 25),
    "hull": Material(True, 40, 40),
    "inner-hatch": Material(True, 20, 20, 15),
    "inner-wall": Material(True, 25, 25),
    "armoured-hull": Material(True, 50, 50),
    "heavy-hull": Material(True, 60, 60),
    "small-safe": Material(True, 40, 40, 30),
    "sturdy-safe": Material(True, 45, 45, 35),
    "bank-vault": Material(True, 50, 50, 40),
    "high-tech-vault": Material(True, 60, 60, 45),
    "machinery": Material(True, 15),
    "rock": Material(True, 24),
}

FACTS: dict[str, tuple[str, ...] | range] = {
    "material": tuple(MATERIALS),
    "door": ("closed", "open", "jammed"),
    "lock": range(2, 21),
    "lock-type": ("mechanical", "electronic", "jammed"),
    "security": range(2, 21),
    "obscures": range(2, 5, 2),
    "gravity": ("zero",),
    "roof": tuple(MATERIALS),
}
"""The keys that a table file may give a piece, and the values of each. A piece with `security` is a console."""


def material_of(piece: Piece) -> Material:
    return MATERIALS[piece.fact("material") or ("building-door" if piece.fact("door") else "rock")]


def sheltered(armour: int, shelter: int) -> int:
    """The larger and half the smaller (3.15)."""
    return max(armour, shelter) + min(armour, shelter) // 2
