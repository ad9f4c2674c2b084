"""A token is 40 mm across, so its radius is 0.787 in."""

import math

from rules.core.messages import Fault
from rules.wolves.battle import Phase
from rules.wolves.deployment import WhichEdge
from rules.wolves.evading import Evade
from rules.wolves.events import NoRoom, SalvagePlaced
from rules.wolves.refusals import Why
from rules.wolves.salvage import PlaceToken
from tests.rules.wolves.rig import new_game, wall


def test_the_winner_places_the_central_token_and_then_each_side_two():
    game = new_game(dice=[2, 5])
    for at in (24, 24), (14, 24), (34, 24), (24, 14):
        game.do(PlaceToken(at))
    game.do(PlaceToken((24, 34)), dice=[6, 1])
    assert [event.side for event in game.all(SalvagePlaced)] == [1, 0, 1, 0, 1]
    assert len(game.state.loose) == 5
    assert game.decision == WhichEdge(0)


def test_the_first_is_within_six_of_the_centre_and_the_rest_within_fourteen():
    game = new_game(dice=[5, 2])
    assert game.why(PlaceToken((24, 30.8))) is Why.FAR_FROM_CENTRE
    game.do(PlaceToken((24, 30.78)))
    assert game.why(PlaceToken((24, 9.2))) is Why.FAR_FROM_CENTRE
    assert game.why(PlaceToken((24, 9.22))) is None


def test_tokens_lie_over_six_apart_and_off_impassable_terrain():
    game = new_game(dice=[5, 2], terrain=[wall(12, 20, 16, 28)]).do(PlaceToken((24, 24)))
    assert game.why(PlaceToken((31.5, 24))) is Why.NEAR_SALVAGE
    assert game.why(PlaceToken((31.6, 24))) is None
    assert game.why(PlaceToken((14, 24))) is Why.OCCUPIED
    assert game.why(PlaceToken((math.nan, 24))) is Why.OFF_TABLE
    assert game.why(Evade()) is Fault.NOT_ON_OFFER


def test_a_refusal_points_at_the_nearest_token():
    game = new_game(dice=[5, 2]).do(PlaceToken((24, 24))).do(PlaceToken((32, 24)))
    assert game.check(PlaceToken((30, 24))).causes[0].at == (32, 24)


def test_tokens_with_no_room_are_left_out():
    game = new_game(dice=[5, 2, 5, 2], terrain=[wall(8, 8, 40, 40)])
    assert [event.phase for event in game.all(NoRoom)] == [Phase.SET_UP] * 5
    assert game.decision == WhichEdge(0)
