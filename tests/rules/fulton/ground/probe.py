"""What the random-play suite must know of Fulton Galactic's personal combat."""

from math import inf, nan

from msgspec.structs import replace

from game.fulton.ground import words
from rules.fulton.ground import choices as c
from rules.fulton.ground.battle import ALTITUDE, Policy
from rules.fulton.ground.refusals import Why
from rules.fulton.ground.units import Pace
from tests.rules.probe import Probe


def hidden(battle, side):
    return [unit for unit in battle.units.values() if unit.side != side and not unit.spotted]


def illegal(battle, side, legal):
    own, foe = battle.squad(side)[0].id, battle.squad(1 - side)[0].id
    for at in (nan, nan), (inf, 5.0), (1e100, 1e100), (-50.0, -50.0):
        yield from (c.Place(own, at), c.Move(own, Pace.WALK, (at,)), c.CallFire(own, 0, at))
        yield c.Work(own, c.Job.POINT_DEFENCE, at=at)
    for id in foe, "Z9", "":
        yield from (c.Move(id, Pace.EVADE), c.Fire(id, own), c.Strike(id, own), c.Dismount(id), c.Board(own, id))
        yield from (c.Work(id, c.Job.RELOAD), c.Work(own, c.Job.FIRST_AID, id), c.UseDoor(own, id))
    for unit in hidden(battle, side):
        yield from (c.Fire(own, unit.id), c.Strike(own, unit.id))
    yield from (c.SpendTactics(0), c.SpendTactics(99), c.SpendExperience(-1), c.SetPolicy(battle.sides[side].policy))
    if isinstance(legal, c.Fire):
        yield from (replace(legal, **{key: value}) for key in ("gun", "rounds", "tactics") for value in (-1, 99))
        yield replace(legal, others=(legal.target,))


def disguise(battle, side):
    for unit in hidden(battle, side):
        battle.change(unit.id, at=(1.0, 1.0), card=replace(unit.card, name="Impostor"), pace=Pace.RUN)
    for other in {0, 1} - {side}:
        battle.change_side(other, guns=(), missions=(), policy=Policy.NEVER)


PROBE = Probe(
    may_overlap=lambda body, other: False,
    may_stand_on=lambda body, pieces: body.elevation == ALTITUDE,
    illegal=illegal,
    disguise=disguise,
    secret_words=lambda battle, side: {unit.card.name for unit in hidden(battle, side)},
    betrays=lambda battle, side, message: any(repr(unit.id) in repr(message) for unit in hidden(battle, side)),
    reasons=Why,
    explain=words.refusal,
)
