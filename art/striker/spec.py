"""All that a team's look depends on."""

from dataclasses import dataclass

from art.livery import Livery

LEADERS = "nco", "officer", "commander"


@dataclass(frozen=True)
class Team:
    """Armour and weapons are given by their ids or names."""

    livery: Livery
    armour: str = "flak"
    weapon: str = "rifle"
    troopers: int = 4
    fallen: int = 0
    """Casualties who are shown lying on the base."""
    support: str = ""
    """A crew-served weapon."""
    emplaced: bool = False
    leader: str = ""
    """One of `LEADERS`, or empty."""
    grav: bool = False
    prone: bool = False
