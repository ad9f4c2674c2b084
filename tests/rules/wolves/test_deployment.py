import math

import pytest

from geometry.table import Edge
from rules.core.messages import Fault, Outcome
from rules.wolves.battle import Phase
from rules.wolves.deployment import ChooseEdge, Deploy, WhereToDeploy, WhichEdge
from rules.wolves.events import Deployed, NoRoom, Revealed
from rules.wolves.manoeuvre_phase import WhoManoeuvres
from rules.wolves.refusals import Why
from tests.rules.wolves.rig import card, new_game, wall

SCREEN = wall(0, 23, 48, 25)


def deploying(**table):
    return new_game(dice=[6, 1], tokens=[(24, 20)], **table).do(ChooseEdge(Edge.SOUTH))


def test_the_winner_picks_an_edge_and_deploys_first():
    game = new_game(dice=[4, 4, 1, 2], tokens=[(24, 24)])
    assert game.decision == WhichEdge(1)
    assert game.why(ChooseEdge("up")) is Fault.NOT_ON_OFFER
    game.do(ChooseEdge(Edge.EAST))
    assert [side.edge for side in game.state.sides] == [Edge.WEST, Edge.EAST]
    assert game.decision == WhereToDeploy(1, ("B1", "B2"), may_be_open=False)


@pytest.mark.parametrize(
    ("choice", "why"),
    [
        (Deploy("A1", (24, 6.5), 0), None),
        (Deploy("A1", (24, 6.6), 0), Why.OUTSIDE_ZONE),
        (Deploy("A1", (24, 1.4), 0), Why.OFF_TABLE),
        (Deploy("A1", (24, 4), math.inf), Why.OFF_TABLE),
        (Deploy("A1", (5, 4), 0), Why.OCCUPIED),
        (Deploy("A1", (24, 4), 0, openly=True), Why.FIRST_IS_CONTACT),
        (Deploy("B1", (24, 4), 0), Fault.NOT_ON_OFFER),
    ],
)
def test_the_first_base_is_a_contact_wholly_within_eight_and_on_the_ground(choice, why):
    assert deploying(terrain=[wall(0, 0, 10, 8, 2)]).why(choice) is why


def test_sides_alternate_and_the_larger_crew_finishes():
    game = deploying(cards=[[card()] * 3, [card()]], terrain=[SCREEN])
    game.do(Deploy("A2", (10, 4), 0)).do(Deploy("B1", (10, 44), 180))
    assert game.why(Deploy("A1", (12, 4), 0)) is Why.OCCUPIED
    game.do(Deploy("A1", (13, 4), 0)).do(Deploy("A3", (30, 4), 0), dice=[1, 6])
    assert [event.side for event in game.all(Deployed)] == [0, 1, 0, 0]
    assert game.decision == WhoManoeuvres(1, ("B1",))
    assert not game.all(Revealed)


def test_later_frames_may_go_down_openly():
    game = deploying(terrain=[SCREEN]).do(Deploy("A1", (10, 4), 0)).do(Deploy("B1", (10, 44), 180, openly=True))
    assert game.all(Revealed) == [Revealed("B1")]


def test_contacts_deployed_in_sight_reveal_each_other():
    game = deploying().do(Deploy("A1", (10, 4), 180)).do(Deploy("B1", (10, 44), 0))
    assert game.all(Revealed) == [Revealed("A1", "B1"), Revealed("B1", "A1")]


def test_a_crew_with_no_room_loses_rather_than_stalling():
    game = deploying(cards=[[card()], [card()]], terrain=[wall(0, 0, 48, 7)]).do(Deploy("B1", (10, 44), 0))
    assert game.all(NoRoom) == [NoRoom(0, Phase.DEPLOYMENT)]
    assert game.outcome == Outcome(1, "no-active-frames", 0, (0, 1))


def test_the_log_names_an_enemy_only_as_it_is_spotted():
    game = deploying().do(Deploy("A1", (24, 4), 0))
    assert game.log(0)[-1] == "Medium A1 deploys as Contact A1."
    game.do(Deploy("B1", (24, 44), 180))
    first, second = [line for line in game.log(0) if line.startswith(("Contact B1", "Medium B1"))]
    assert first == "Contact B1 deploys." and second.startswith("Contact B1 is spotted")
