from rules.core.messages import Fault
from rules.wolves.alternation import Done
from rules.wolves.events import Finished, Passed
from rules.wolves.refusals import Why
from tests.rules.wolves.rig import LEFT, RIGHT, frame, gunnery, move, shot


def duel(**position):
    return gunnery(frame("A1", (24, 10), primary=["autocannon"] * 2), frame("B1", (24, 20)), **position)


def test_the_side_with_the_initiative_fires_first():
    game = duel(initiative=1)
    assert game.why(shot()) is Why.NOT_YOURS
    assert game.why(shot(frame="B1", target="B1")) is Why.NOT_A_TARGET
    assert game.why(move((24, 18), frame="B1")) is Fault.NOT_ON_OFFER


def test_each_attack_costs_a_stress_and_each_loadout_fires_once():
    game = duel().attack(dice=[1] * 6)
    assert (game["A1"].pilot_stress, game.decision.side) == (1, 1)
    assert game.do(Done()).why(shot(LEFT, RIGHT)) is Why.ALREADY_FIRED
    game.attack(shot(RIGHT), dice=[1] * 6)
    assert (game["A1"].pilot_stress, game.decision) == (2, None)


def test_a_linked_pair_is_one_attack_that_uses_both():
    game = duel().attack(shot(LEFT, RIGHT), dice=[1] * 9)
    assert (game["A1"].pilot_stress, game["A1"].fired) == (1, (LEFT, RIGHT))


def test_a_side_with_no_target_passes_while_it_can_and_then_ends():
    game = gunnery(frame("A1", (24, 10), 180), frame("B1", (20, 20)), frame("B2", (28, 20)))
    assert game.all(Passed | Finished) == [Passed(0)]
    game.attack(shot(frame="B1", target="A1"), dice=[1] * 6)
    assert (game.last(Finished).side, game.decision.side) == (0, 1)
