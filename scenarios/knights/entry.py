"""Gamma Knights, and how its scenarios are read."""

from rules.knights.system import KNIGHTS
from scenarios.knights.missions import KEYS
from scenarios.knights.stand_ins import read_setup
from scenarios.systems import Entry

ENTRY = Entry(KNIGHTS, KEYS, read_setup)
