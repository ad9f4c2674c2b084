"""Fulton Galactic's personal combat, and how its scenarios are read."""

from rules.fulton.ground.system import FULTON
from scenarios.fulton.skirmishes import KEYS, read_setup
from scenarios.systems import Entry

ENTRY = Entry(FULTON, KEYS, read_setup)
