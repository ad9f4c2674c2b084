from random import Random

import pytest

from game.systems import KITS
from scenarios.scenario import QUICK_BATTLE, load_scenario
from tests.game.window.monkey import Monkey
from tests.rules.test_random_play import anything_goes

SIZES = (1280, 720), (640, 360), (120, 90)


@pytest.mark.parametrize(
    ("seed", "players", "crews"),
    [
        (1, ("human", "human"), ("thaw-brigade", "carrier-wave")),
        (2, ("random", "human"), ("carrier-wave", "winter-orchard")),
    ],
)
@pytest.mark.slow
def test_random_input_breaks_nothing(seed, players, crews):
    monkey = Monkey(seed, players, load_scenario(QUICK_BATTLE, "proving-ground", crews).start(seed), SIZES)
    for _ in range(170):
        monkey.meddle()
    assert len(monkey.battle.session.game.events) > 5


@pytest.mark.parametrize(("seed", "mission"), [(2, "ghost-and-the-darkness"), (4, "relic-of-the-past")])
@pytest.mark.slow
def test_nor_does_it_with_old_tech_and_ejection(seed, mission):
    game = anything_goes(mission, 2, seed)
    dice, player = Random(seed), KITS["wolves"].players["random"]
    while not game.position.state.round:
        game.apply(player(game.view(game.decision.side), dice))
    before, monkey = len(game.events), Monkey(seed, ("human", "random"), game, SIZES, "random")
    for _ in range(170):
        monkey.meddle()
    assert len(game.events) > before + 10
