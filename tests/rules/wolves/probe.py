"""Gamma Wolves, for the random-play suite."""

from math import inf, nan

import shapely
from msgspec.structs import replace

from game.wolves import words
from geometry.ground import footprint
from rules.wolves import events
from rules.wolves.alternation import Pass, can_pass
from rules.wolves.cool_down import Vent, WhomToJam
from rules.wolves.crew import Card, Pilot
from rules.wolves.deployment import ChooseEdge, ChoosePost, Deploy
from rules.wolves.hits import Strike
from rules.wolves.hooks import Action
from rules.wolves.manoeuvre_phase import Claim, Hold, Unload
from rules.wolves.movement import Leg, Move
from rules.wolves.operations import Operate
from rules.wolves.picks import Take
from rules.wolves.refusals import Why
from rules.wolves.salvage import PlaceToken
from rules.wolves.snap_fire import Volley
from rules.wolves.stats import Location
from rules.wolves.targeting import Shoot
from rules.wolves.terrain import PlaceTerrain, SetAside
from tests.rules.probe import SLACK, Probe


def _wholly_on_a_roof(body, pieces):
    top = max(piece.top for piece in pieces)
    roof = shapely.union_all([footprint(piece) for piece in pieces if piece.top == top])
    return body.elevation >= top and roof.contains(shapely.Point(body.at).buffer(body.radius - SLACK))


def _illegal_for_wolves(battle, side, legal):
    own = next((frame for frame in battle.crew(side)), None) or next(f for f in battle.frames if f.side == side)
    enemy = next(frame for frame in battle.frames if frame.side != side)
    mount, step = (next(iter(own.card.weapons)),), (Leg(to=(enemy.body.at[0], enemy.body.at[1] + 1.5)),)
    for at in (nan, nan), (inf, 5.0), (5.0, -inf), (1e100, 1e100), (-50.0, -50.0):
        yield PlaceToken(at)
        yield Deploy(legal.frame if isinstance(legal, Deploy) else own.id, at, 0.0)
    for leg in Leg(to=(nan, 5.0)), Leg(to=(inf, inf)), Leg(nan), Leg(inf):
        yield Move(legal.frame if isinstance(legal, Move) else own.id, (leg,))
    for id in enemy.id, "Z9", "":
        yield from (Move(id, step), Hold(id), Claim(id, 1), Unload(id, 1), Deploy(id, (24.0, 4.0), 0.0))
        yield from (Shoot(id, own.id, mount), Volley((Shoot(id, own.id, mount),)))
    yield from (Shoot(own.id, own.id, mount), Shoot(own.id, enemy.id, ()), Shoot(own.id, enemy.id, (Location.BODY,)))
    yield from (Shoot(own.id, frame.id, mount) for frame in _hidden(battle, side))
    yield from (Claim(own.id, 999), Unload(own.id, 0), Unload(own.id, 99), ChooseEdge("up"), Strike(Location.ANYWHERE))
    yield from (Take("Z9"), ChoosePost((1.0, 1.0)), SetAside(99), PlaceTerrain(-1, (24.0, 24.0)))
    yield from (PlaceTerrain(0, (nan, 5.0)), PlaceTerrain(0, (5.0, nan)), PlaceTerrain(0, (24.0, 24.0), inf))
    yield from (Operate(enemy.id, action) for action in Action)
    yield from (Operate(own.id, Action.OVERRIDE, enemy.id), Shoot(own.id, enemy.id, mount, "fuzzy-dice"))
    if not can_pass(battle, side):
        yield Pass()
    match legal:
        case Deploy():
            yield from (replace(legal, facing=nan), replace(legal, at=battle.table.centre))
            yield from (replace(legal, at=model.body.at) for model in battle.fighters())
        case Move() if not battle.frame(legal.frame).all_round:
            yield replace(legal, legs=(Leg(3600.0),))
            yield replace(legal, legs=(Leg(90.0),) * 40 + legal.legs)
            others = [model for model in battle.fighters() if model.id != legal.frame]
            yield from (replace(legal, legs=(Leg(to=model.body.at),)) for model in others[:1])
        case Vent():
            yield from (Vent((amount,) * len(legal.amounts)) for amount in (-1, 99, 0.5, nan))
            yield Vent((*legal.amounts, 0))
        case Volley() if legal.shots:
            yield Volley(legal.shots * 2)


def _hidden(battle, side):
    return [frame for frame in battle.frames if frame.side != side and not frame.revealed]


def _disguise_wolves(battle, side):
    for frame in _hidden(battle, side):
        size = "light" if frame.card.chassis.id == "heavy" else "heavy"
        pilot, card = Pilot.recruit("Double", "rookie"), frame.card
        frame.card = Card.build("Impostor", size, pilot, "jet", ["laser"], base=card.base, height=card.height)
        frame.damage, frame.injuries, frame.absorbed = {Location.SENSORS: 1}, 2, 1
        frame.shots_taken, frame.used, frame.lapsed = (Location.PRIMARY,), ("fuzzy-dice",), ("energy-shield",)
        frame.braced = not frame.braced
    battle.last_secret_round += 1


def _wolves_secret_words(battle, side):
    def names(frames):
        return {name for frame in frames for name in (frame.card.name, frame.card.pilot.name) if not frame.all_round}

    hidden = _hidden(battle, side)
    public = names(frame for frame in battle.frames if frame not in hidden) | {crew.name for crew in battle.sides}
    public |= {battle.table.name, *(piece.name for pieces in (battle.table.terrain, *battle.stock) for piece in pieces)}
    return {word for word in names(hidden) if not any(word in known for known in public)}


_SEEN_OF_A_CONTACT = (
    events.Deployed | events.Moved | events.Held | events.Fell | events.Withdrew | events.Claimed
    | events.SalvageDropped | events.Vented | events.Blasted | events.Emerged | events.Interfered | WhomToJam
)  # fmt: skip


def _betrays_a_contact(battle, side, message):
    """Only what anyone at the table could watch a Contact do may mention one."""
    mentioned = any(repr(frame.id) in repr(message) for frame in _hidden(battle, side))
    return mentioned and not isinstance(message, _SEEN_OF_A_CONTACT)


PROBE = Probe(
    may_overlap=lambda body, other: False,
    may_stand_on=_wholly_on_a_roof,
    illegal=_illegal_for_wolves,
    disguise=_disguise_wolves,
    secret_words=_wolves_secret_words,
    betrays=_betrays_a_contact,
    reasons=Why,
    explain=words.refusal,
)
