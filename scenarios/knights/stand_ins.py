"""Designed suits in place of a scenario's own knights."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.knights.battle import Force, Setup
from rules.knights.design.fielding import card_of
from rules.knights.design.suit import Suit
from rules.knights.stats import Nature
from scenarios.changes import Changes
from scenarios.document import Section
from scenarios.knights import missions
from scenarios.knights.suits import load_suit


def read_setup(document: Section, changes: Changes) -> Setup:
    """The scenario, with each of --crews in place of a side's first knight. A side with none is unchanged."""
    setup = missions.read_setup(document, changes)
    if len(changes.crews) > len(setup.forces):
        document.fail(f"--crews takes a suit for each of two sides, not {len(changes.crews)}")
    for force, name in zip(setup.forces, changes.crews, strict=False):
        if name and _first_knight(force) is None:
            document.fail(f'{force.name} has no knight to wear "{name}"; leave that suit out of --crews')
    return wearing(setup, [load_suit(name) if name else None for name in changes.crews])


def wearing(setup: Setup, suits: Sequence[Suit | None]) -> Setup:
    """A stand-in sets up where the knight would have, and is as vital."""
    forces = list(setup.forces)
    for side, suit in enumerate(suits):
        if suit is None:
            continue
        knight = _first_knight(forces[side])
        entries = (replace(e, card=card_of(suit)) if n == knight else e for n, e in enumerate(forces[side].entries))
        forces[side] = replace(forces[side], entries=tuple(entries))
    return replace(setup, forces=tuple(forces))


def _first_knight(force: Force) -> int | None:
    return next((n for n, entry in enumerate(force.entries) if entry.card.profile.nature is Nature.SUIT), None)
