import pytest

from game.players import ask
from game.systems import KITS
from rules.knights.battle import Battle
from rules.knights.choices import Done, Fire
from scenarios.scenario import load_scenario
from tests.rules.knights.rig import battle, launcher, unit


@pytest.mark.parametrize(("turns", "on_time", "ending"), [(3, 1, (1, "time", 3)), (0, None, (None, "stalemate", 20))])
def test_a_battle_in_which_nothing_happens_ends(turns, on_time, ending):
    game = battle(unit("A1", "cavalry", 0), unit("B1", "cavalry", 9), turns=turns, wins_on_time=on_time)
    while game.decision:
        game.do(Done())
    assert (game.outcome.winner, game.outcome.reason, game.outcome.rounds) == ending


def test_one_blast_that_takes_both_vital_units_is_a_draw():
    firer = unit("A1", "cavalry", 0, launcher("minimissile", torc=1))
    game = battle(firer, unit("B1", "cavalry", 1), unit("B2", "cavalry", 9, vital=False))
    game.do(Fire("A1", 0, "B1", "torc"), 9, 8, 9, 8)
    assert (game.outcome.winner, game.outcome.reason) == (None, "mutual-destruction")


@pytest.mark.parametrize("name", ["knights-of-the-road", "slave-gun", "road-to-ruin"])
def test_the_marks_alone_rebuild_what_each_side_knows(name):
    game = load_scenario(name).start(2)
    while game.decision:
        game.apply(ask(game, KITS["knights"].players["random"]))
    for side in 0, 1, None:
        state = Battle.opening(game.setup)
        for event in game.events:
            if event.only in (None, side):
                event.mark(state)
        assert state == game.view(side).state
