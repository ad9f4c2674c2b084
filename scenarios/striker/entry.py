"""Striker II, and how its scenarios are read."""

from rules.striker.system import STRIKER
from scenarios.striker.missions import KEYS, read_setup
from scenarios.systems import Entry

ENTRY = Entry(STRIKER, KEYS, read_setup)
