from game.striker import words
from rules.core.messages import Fault, Refusal
from rules.striker.command import chain_of_command
from rules.striker.refusals import Why
from rules.striker.sight import line_of_sight, station
from tests.rules.striker.rig import battle, box, team


def test_every_reason_for_refusal_has_its_own_message():
    messages = {words.refusal(battle(), Refusal(reason, 50.02, 50)) for reason in (*Why, *Fault)}
    assert len(messages) == len(Why) + len(Fault)
    assert "That costs 50.02 m of movement, and the team has 50 m." in messages


def test_a_broken_chain_and_a_blocked_line_are_explained():
    state = battle(team("A1", 100, 100), team("A2", 550, 100, "1A2"), terrain=[box("building", 200, 0, 220, 200, 6)])
    why = words.command(state, chain_of_command(state, 0)["A2"])
    assert why == "A1 (1HQ) cannot see it, and at 450 m is not inside his command range of 400 m."
    sight = line_of_sight(state, *(station(state, one) for one in state.teams.values()))
    assert words.sight(state, sight) == "Blocked: building, 6 m high, is higher than both teams."
