"""All that a miniature's look depends on."""

from dataclasses import dataclass

from art.livery import Livery

BASE_RADIUS = 0.4
"""In hex widths."""


@dataclass(frozen=True)
class Figure:
    kind: str
    livery: Livery
    weapons: tuple[str, ...] = ()
    """Families of attack. A suit shows the first four that it has room for."""
    damage: float = 0.0
    """From 0 to 1."""
    wrecked: bool = False
    tracked: bool = False
    """Whether a suit rides in an R.T.O., which tows its gun."""
