"""Whole battles with random Old-Tech crews and ejection, in which every choice is made by mouse and keys."""

from random import Random

import pytest

from game.systems import KITS
from game.window.battle import BattleScreen
from game.wolves.window.tools import TOOLS
from rules.core.messages import Decision
from rules.wolves.evading import FreeMove
from rules.wolves.picks import Pick
from scenarios.saves import Sitting
from tests.game.window.driver import Person
from tests.game.window.hands import play_to_the_end
from tests.rules.test_random_play import anything_goes


def played(mission, crews, seed, player="random"):
    game = anything_goes(mission, crews, seed)
    players = "human", "human", *["random"] * (crews - 2)
    person = Person(lambda app: BattleScreen(app, Sitting("Anything goes", players, game)))
    return game, play_to_the_end(person, KITS["wolves"].players[player], Random(seed))


@pytest.mark.parametrize(("mission", "crews", "seed"), [("ghost-and-the-darkness", 2, 2), ("trial-by-combat", 2, 4)])
@pytest.mark.slow
def test_a_battle_is_played_to_its_end(mission, crews, seed):
    game, asked = played(mission, crews, seed)
    assert game.outcome
    assert {kind.__name__ for kind in asked} >= {"WhoManoeuvres", "WhereToEmerge", "WhereToSteer"}


def kinds_of(kind):
    return {found for child in kind.__subclasses__() for found in (child, *kinds_of(child))}


def test_every_decision_has_a_tool():
    asked = {kind for kind in kinds_of(Decision) if kind.__module__.rpartition(".")[0] == "rules.wolves"}
    assert asked - {Pick, FreeMove} == set(TOOLS)
