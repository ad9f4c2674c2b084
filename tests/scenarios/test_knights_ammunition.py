"""Rolling for rounds, and files that are not scenarios."""

import pytest

from game.knights.story import tell
from rules.knights import events as e
from rules.knights.ammunition import dealt
from scenarios.files import FileProblem
from scenarios.saves import Sitting, load_sitting, save_sitting
from scenarios.scenario import load_scenario
from tests.rules.knights.rig import launcher, one
from tests.scenarios.typed import write

DUEL = """
system = "knights"
table = "knights-city"
[[forces]]
name = "Red"
zone = { hexes = "0101" }
[[forces.units]]
profile = "assault-armour"
weapons = [{ weapon = "grenade-launcher", ammunition = { HE = 13, SMK = 2 }, rolled = true }]
[[forces]]
name = "Blue"
zone = { hexes = "0909" }
[[forces.units]]
suit = "scout"
"""


@pytest.mark.parametrize(("rounds", "kept"), [(0, []), (1, [1]), (5, [3, 2]), (11, [9, 2]), (18, [13, 2])])
def test_rounds_are_dealt_in_turn_and_the_excess_is_lost(rounds, kept):
    assert [load.rounds for load in dealt(launcher("grenade", photon=13, smoke=2).ammunition, rounds)] == kept


@pytest.mark.parametrize("seed", range(3))
def test_a_launcher_brings_two_dice_less_two(tmp_path, seed):
    game = load_scenario(write(tmp_path, DUEL)).start(seed)
    save_sitting(tmp_path / "save", Sitting("Duel", ("human", "human"), game))
    state, rolled = load_sitting(tmp_path / "save").game.position.state, one(game.events, e.AmmunitionRolled)
    assert sum(load.rounds for load in state["A1"].ammunition(0)) == min(sum(rolled.roll) - 2, 15)
    assert "for its grenade launcher" in tell(state, rolled)[0].text


def test_a_suit_given_as_a_scenario_is_told_where_to_go(tmp_path):
    with pytest.raises(FileProblem, match=r"this is a suit.*--crews"):
        load_scenario(write(tmp_path, 'system = "knights"\nchassis = "battle"'))
