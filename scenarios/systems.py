"""The rule systems, and how each reads its scenarios."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rules.core.game import System
from rules.fulton.ground.system import FULTON
from rules.fulton.space.system import SPACE
from rules.knights.system import KNIGHTS
from rules.striker.system import STRIKER
from rules.wolves.system import WOLVES
from scenarios.changes import Changes
from scenarios.document import Section
from scenarios.fulton import skirmishes, voyages
from scenarios.knights import missions as knights
from scenarios.knights import stand_ins
from scenarios.striker import missions as striker
from scenarios.wolves import missions as wolves


class Entry(NamedTuple):
    rules: System[Any]
    keys: tuple[str, ...]
    read_setup: Callable[[Section, Changes], Any]


SYSTEMS = {
    "wolves": Entry(WOLVES, wolves.KEYS, wolves.read_setup),
    "knights": Entry(KNIGHTS, knights.KEYS, stand_ins.read_setup),
    "striker": Entry(STRIKER, striker.KEYS, striker.read_setup),
    FULTON.name: Entry(FULTON, skirmishes.KEYS, skirmishes.read_setup),
    SPACE.name: Entry(SPACE, voyages.KEYS, voyages.read_setup),
}
