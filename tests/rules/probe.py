"""What the random-play suite must be told about a rule system."""

from collections.abc import Callable
from typing import NamedTuple

SLACK = 0.005
"""Circles are measured here as polygons, which fall this far short of them at most."""


class Probe(NamedTuple):
    may_overlap: Callable
    """(body, other body): whether two bases may share ground."""
    may_stand_on: Callable
    """(body, pieces): whether a base may overlap these impassable pieces."""
    illegal: Callable
    """(state, side, legal choice): choices that must all be refused."""
    disguise: Callable
    """(state, side): change, in place, everything that the side may not know."""
    secret_words: Callable
    """(state, side): text that the side must not meet anywhere."""
    betrays: Callable
    """(state, side, event or decision): whether it tells the side too much."""
    reasons: type
    explain: Callable
    """(state, refusal): its message."""
