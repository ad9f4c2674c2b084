"""All that a miniature's look depends on."""

from dataclasses import dataclass

from art.livery import Livery

POSES = "standing", "prone", "down"


@dataclass(frozen=True)
class Character:
    """Armour and weapon are given by their ids or names."""

    livery: Livery
    armour: str = "cloth"
    weapon: str = "rifle"
    pose: str = "standing"
    wounded: bool = False
    face: int = 0
    """Varies skin and hair."""


@dataclass(frozen=True)
class Machine:
    kind: str
    """One of `MACHINES`."""
    livery: Livery
    damaged: bool = False
    wrecked: bool = False
