"""Claiming and dropping salvage ("Claiming Salvage")."""

import math

from geometry.body import Body, gap, overlap
from geometry.plane import EPSILON, Point, advance, bearing_to, within
from geometry.scene import Scene
from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.wolves.battle import RELIC, TOKEN_RADIUS, Battle, Frame, Nature, token_body
from rules.wolves.events import Claimed, SalvageDropped
from rules.wolves.refusals import Why
from rules.wolves.specials import greatest

CLAIM_REACH = 1.0
IN_CONTACT = 0.01
"""The widest gap that counts as base contact."""


class PlaceToken(Choice, frozen=True):
    at: Point


def fresh_token(battle: Battle) -> int:
    """A number for an ordinary token, while none has left the table."""
    known = (*battle.loose, *(token for frame in battle.frames for token in frame.tokens))
    return max((token for token in known if token < RELIC), default=0) + 1


def claim_reach(frame: Frame) -> float:
    return max(CLAIM_REACH, greatest(frame, lambda special: special.claim_reach))


def claim_refusal(battle: Battle, frame: Frame, token: int) -> Refusal | None:
    if token not in battle.loose:
        return Refusal(Fault.NOT_ON_OFFER)
    distance, reach = gap(frame.body, token_body(battle.loose[token])), claim_reach(frame)
    if not within(distance, reach):
        return Refusal(Why.SALVAGE_OUT_OF_REACH, distance, reach, at=battle.loose[token])
    return load_refusal(frame, token)


def load_refusal(frame: Frame, token: int | None = None) -> Refusal | None:
    """Why a Frame could not take one more token aboard."""
    if frame.nature is not Nature.FRAME:
        return Refusal(Why.ON_FOOT)
    if len(frame.tokens) >= frame.card.chassis.holds:
        return Refusal(Why.HOLD_FULL, limit=frame.card.chassis.holds)
    if (weight := frame.weight + frame.burden(token)) > 3 * frame.card.tolerance:
        return Refusal(Why.TOO_HEAVY, weight, 3 * frame.card.tolerance)
    return None


def claimable(battle: Battle, frame: Frame) -> list[int]:
    return [token for token in battle.loose if not claim_refusal(battle, frame, token)]


def claim(play: Play[Battle], frame: Frame, token: int) -> None:
    del play.state.loose[token]
    # Tokens are put down from the end, so the Relic is the last to go.
    frame.tokens = (token, *frame.tokens) if token == RELIC else (*frame.tokens, token)
    play.emit(Claimed(frame.id, token, as_contact=not frame.revealed))


def put_down(play: Play[Battle], frame: Frame, at: Point) -> None:
    token, frame.tokens = frame.tokens[-1], frame.tokens[:-1]
    play.state.loose[token] = at
    play.emit(SalvageDropped(frame.id, token, at, as_contact=not frame.revealed))


def resting_refusal(battle: Battle, at: Point, *, roofs: bool) -> Refusal | None:
    """Why a token could not lie at a spot. It may lie under a Frame, but not on another token."""
    token = token_body(at)
    if not all(map(math.isfinite, at)) or battle.table.margin(at) < TOKEN_RADIUS - EPSILON:
        return Refusal(Why.OFF_TABLE)
    if obstacle := Scene(battle.table).in_the_way(token, roofs=roofs):
        return Refusal(Why.OCCUPIED, causes=(obstacle,))
    for other in map(token_body, battle.loose.values()):
        if overlap(token, other):
            return Refusal(Why.OCCUPIED, causes=(other,))
    return None


def beside(body: Body, bearing: float) -> Point:
    """Where a token lies when it touches a base in this direction."""
    return advance(body.at, bearing, body.radius + TOKEN_RADIUS)


def spots_beside(battle: Battle, body: Body) -> list[Point]:
    """Legal spots for a token in base contact, the nearest to the table's centre first."""
    inward = bearing_to(body.at, battle.table.centre)
    spots = [beside(body, inward + turn) for turn in sorted(range(-175, 181, 5), key=abs)]
    return [spot for spot in spots if not resting_refusal(battle, spot, roofs=body.elevation > 0)]


class WhereToDrop(Decision[Battle], frozen=True):
    frame: str

    def verify(self, state: Battle, choice: Choice) -> None:
        if not isinstance(choice, PlaceToken):
            raise Refusal(Fault.NOT_ON_OFFER)
        body = state.frame(self.frame).body
        if not abs(math.dist(choice.at, body.at) - body.radius - TOKEN_RADIUS) <= IN_CONTACT:
            raise Refusal(Why.NOT_IN_CONTACT)
        if refusal := resting_refusal(state, choice.at, roofs=body.elevation > 0):
            raise refusal

    def spots(self, battle: Battle) -> list[Point]:
        return spots_beside(battle, battle.frame(self.frame).body)


class Dropping(Procedure[Battle], tag="dropping"):
    """The owner sets tokens down beside a Frame until it carries only `keep`."""

    frame: str
    keep: int = 0

    def advance(self, play: Play[Battle]) -> Decision[Battle] | None:
        frame = play.state.frame(self.frame)
        if len(frame.tokens) <= self.keep:
            play.finish(self)
        elif spots_beside(play.state, frame.body):
            return WhereToDrop(frame.side, frame.id)
        else:
            put_down(play, frame, frame.body.at)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        assert isinstance(choice, PlaceToken)
        put_down(play, play.state.frame(self.frame), choice.at)
