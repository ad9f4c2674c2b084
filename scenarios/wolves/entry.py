"""Gamma Wolves, and how its scenarios are read."""

from rules.wolves.system import WOLVES
from scenarios.systems import Entry
from scenarios.wolves.missions import KEYS, read_setup

ENTRY = Entry(WOLVES, KEYS, read_setup)
