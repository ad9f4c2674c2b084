"""Placing the salvage ("Terrain Types"), and the further token of a "Survey System"."""

import math
from functools import partial

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.body import Body, gap
from geometry.plane import within
from geometry.room import free_ground, surround
from geometry.scene import Scene
from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.wolves.battle import TOKEN_RADIUS, Battle, Phase, token_body
from rules.wolves.events import NoRoom, SalvagePlaced
from rules.wolves.missions import Mission, mission_of
from rules.wolves.picks import DECLINE, Take
from rules.wolves.refusals import Why
from rules.wolves.rounds import hold_roll_off
from rules.wolves.salvage import PlaceToken, fresh_token, resting_refusal
from rules.wolves.specials import greatest

CENTRAL_REACH = 6.0
OUTER_REACH = 14.0
TOKEN_SPACING = 6.0


def token_reaches(mission: Mission, crews: int, industrial: bool) -> tuple[float, ...]:
    """How near the centre each token must be, in the order that they go down."""
    central = (mission.central_token is not None) + (industrial and mission.has_salvage)
    return (CENTRAL_REACH,) * central + (OUTER_REACH,) * (mission.tokens_each * crews)


class WhereToPlaceSalvage(Decision[Battle], frozen=True):
    """`reach` runs to the token's edge from the table's centre, or from any base of `surveyors`, who may decline."""

    reach: float
    surveyors: tuple[Body, ...] = ()

    def _anchors(self, battle: Battle) -> tuple[Body, ...]:
        return self.surveyors or (Body("centre", battle.table.centre, 0, 0),)

    def _ground(self, battle: Battle) -> Scene:
        return Scene(battle.table, [battle.ancient.body] if battle.ancient else [])

    def verify(self, state: Battle, choice: Choice) -> None:
        if self.surveyors and choice == Take(DECLINE):
            return
        if not isinstance(choice, PlaceToken):
            raise Refusal(Fault.NOT_ON_OFFER)
        if not all(map(math.isfinite, choice.at)):
            raise Refusal(Why.OFF_TABLE)
        token = token_body(choice.at)
        distance, anchor = min((gap(token, anchor), anchor.at) for anchor in self._anchors(state))
        if not within(distance, self.reach):
            raise Refusal(
                Why.FAR_FROM_FRAME if self.surveyors else Why.FAR_FROM_CENTRE, distance, self.reach, at=anchor
            )
        for other in map(token_body, sorted(state.loose.values(), key=partial(math.dist, choice.at))):
            if within(apart := gap(token, other), TOKEN_SPACING):
                raise Refusal(Why.NEAR_SALVAGE, apart, TOKEN_SPACING, (other,))
        if refusal := resting_refusal(state, choice.at, roofs=False):
            raise refusal
        if obstacle := self._ground(state).in_the_way(token):
            raise Refusal(Why.OCCUPIED, causes=(obstacle,))

    def room(self, battle: Battle) -> BaseGeometry:
        """Legal centres for the token."""
        reach = self.reach + TOKEN_RADIUS
        discs = [shapely.Point(one.at).buffer(reach + one.radius, quad_segs=32) for one in self._anchors(battle)]
        area = shapely.union_all(discs)
        for at in battle.loose.values():
            area = area.difference(surround(shapely.Point(at), TOKEN_SPACING + 2 * TOKEN_RADIUS))
        return free_ground(self._ground(battle), token_body(battle.table.centre), area)


def _place(play: Play[Battle], side: int, token: int, choice: PlaceToken) -> None:
    play.state.loose[token] = choice.at
    play.emit(SalvagePlaced(side, token, choice.at))


class PlacingSalvage(Procedure[Battle], tag="placing-salvage"):
    """The roll-off's winner places the first token; the rest go down in turn."""

    reaches: tuple[float, ...]
    turn: int | None = None

    def advance(self, play: Play[Battle]) -> Decision[Battle] | None:
        battle = play.state
        if not self.reaches:
            play.finish(self)
            return None
        if self.turn is None:
            self.turn = hold_roll_off(play, "central-salvage" if mission_of(battle).central_token else "first-salvage")
        decision = WhereToPlaceSalvage(self.turn, self.reaches[0])
        if not decision.room(battle).is_empty:
            return decision
        play.emit(NoRoom(self.turn, Phase.SET_UP))
        self.turn, self.reaches = battle.after(self.turn), self.reaches[1:]
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        assert isinstance(choice, PlaceToken) and self.turn is not None
        battle = play.state
        _place(play, self.turn, (not battle.loose and mission_of(battle).central_token) or fresh_token(battle), choice)
        self.turn, self.reaches = battle.after(self.turn), self.reaches[1:]


class Surveying(Procedure[Battle], tag="surveying"):
    """It follows deployment, since it is measured from a Frame."""

    side: int

    def advance(self, play: Play[Battle]) -> Decision[Battle] | None:
        reaches = {frame.body: greatest(frame, lambda s: s.survey_range) for frame in play.state.active(self.side)}
        if surveyors := tuple(body for body, reach in reaches.items() if reach):
            decision = WhereToPlaceSalvage(self.side, max(reaches.values()), surveyors)
            if not decision.room(play.state).is_empty:
                return decision
        play.finish(self)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        play.finish(self)
        if isinstance(choice, PlaceToken):
            _place(play, self.side, fresh_token(play.state), choice)
