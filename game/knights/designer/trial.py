"""The battle in which a suit or a map is tried."""

import dataclasses

from msgspec.structs import replace

from geometry.table import Table
from rules.knights.design.suit import Suit
from rules.knights.terrain import field_of
from scenarios.knights.stand_ins import wearing
from scenarios.scenario import Scenario, load_scenario

TRIAL = "knights-of-the-road"


def trial_of(suit: Suit) -> Scenario:
    scenario = load_scenario(TRIAL)
    return dataclasses.replace(scenario, setup=wearing(scenario.setup, [suit]))


def duel_on(table: Table) -> Scenario | None:
    """The same knights, each in the outer quarter of another map's dry ground. None if there is too little of that."""
    scenario = load_scenario(TRIAL)
    dry = [hex for hex, terrain in field_of(table).terrain.items() if terrain.cost is not None]
    columns = sorted({hex.column for hex in dry})
    if len(columns) < 2:
        return None
    depth = max(len(columns) // 4, 1)
    forces = tuple(
        replace(force, zones=(tuple(hex for hex in dry if hex.column in own),))
        for force, own in zip(scenario.setup.forces, (columns[:depth], columns[-depth:]), strict=True)
    )
    return dataclasses.replace(scenario, title=table.name, setup=replace(scenario.setup, table=table, forces=forces))
