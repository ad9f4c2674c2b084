"""The log as it is told again, after a load or a hand-over, against the log as it was first told."""

import re

import pytest

from game.players import ask
from game.systems import KITS
from game.wolves.story import tell
from rules.core.game import known_to
from scenarios.scenario import load_scenario
from tests.rules.test_random_play import MISSION_GAMES, anything_goes


def told(game, side, events):
    """Less the ids that tell namesakes apart, which are added as soon as there are two."""
    state = game.view(side).state
    return [
        re.sub(r"(?<!Contact) [A-D]\d+", "", line.text)
        for event in known_to(side, events)
        for line in tell(state, event)
    ]


def assert_retold_alike(game, player):
    sides = [*range(len(game.position.state.sides)), None]
    logs = {side: told(game, side, game.events) for side in sides}
    while game.decision:
        events = game.apply(ask(game, KITS["wolves"].players[player]))
        for side in sides:
            logs[side] += told(game, side, events)
    for side in sides:
        assert told(game, side, game.events) == logs[side]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "player"), [("first-contact", "easy"), ("four-corners", "random")])
def test_a_later_reveal_does_not_rewrite_the_log(name, player):
    assert_retold_alike(load_scenario(name).start(3), player)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(len(MISSION_GAMES)))
def test_nor_with_decoys_drones_and_pilots_on_foot(seed):
    assert_retold_alike(anything_goes(*MISSION_GAMES[seed], seed), "random")
