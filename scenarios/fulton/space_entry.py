"""Fulton Galactic's space combat, and how its scenarios are read."""

from rules.fulton.space.system import SPACE
from scenarios.fulton.voyages import KEYS, read_setup
from scenarios.systems import Entry

ENTRY = Entry(SPACE, KEYS, read_setup)
