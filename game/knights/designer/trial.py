"""The battle in which a suit is tried."""

import dataclasses
from contextlib import suppress
from importlib.util import find_spec

from game.systems import KITS
from rules.knights.design.suit import Suit
from scenarios.knights.stand_ins import wearing
from scenarios.scenario import Scenario, load_scenario

TRIAL = "knights-of-the-road"


def trial_of(suit: Suit) -> Scenario:
    scenario = load_scenario(TRIAL)
    return dataclasses.replace(scenario, setup=wearing(scenario.setup, [suit]))


def no_window() -> str:
    """Why no suit can be tried, while Gamma Knights has no presenter."""
    with suppress(ModuleNotFoundError):
        if find_spec(KITS["knights"].presenter_module):
            return ""
    return "Gamma Knights cannot be played in the window yet."
