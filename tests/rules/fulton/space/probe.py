"""Fulton Galactic's space combat under the random-play suite."""

from msgspec.structs import replace

from game.fulton.space import words
from geometry.hexes import Hex
from rules.fulton.space import choices as c
from rules.fulton.space.battle import Habit, Policy
from rules.fulton.space.refusals import Why
from rules.fulton.space.ships import Part
from tests.rules.probe import Probe


def _hidden(battle, side):
    return [ship for ship in battle.ships.values() if ship.side != side and not ship.detected]


def _illegal(battle, side, legal):
    own = next(ship.id for ship in battle.ships.values() if ship.side == side)
    for id in *(ship.id for ship in battle.ships.values() if ship.side != side), "Z9", "":
        yield from (c.Listen((id,)), c.Steer(id, Hex(5, 5)), c.Fire(id, (c.Aim(0, own),)))
        yield from (c.Launch(id, (c.Salvo(0, sand=1),)), c.Repair(id, c.Job(Part.HULL)), c.Launch(own, craft=(id,)))
        yield from (c.Fire(own, (c.Aim(0, id, *boost),)) for boost in ((99, 0), (-1, 0), (0, 4), (0, -1)))
        yield from (c.Fire(own, (c.Aim(-1, id),)), c.Launch(own, (c.Salvo(0, 4, id),)))
    for ship in _hidden(battle, side):
        yield from (c.Fire(own, (c.Aim(0, ship.id),)), c.Launch(own, (c.Salvo(0, 1, ship.id),)))
    yield from (c.Steer(own, Hex(10**9, 0)), c.Fire(own, ()), c.Launch(own), c.Launch(own, (c.Salvo(0, sand=-1),)))
    yield from (c.Repair(own, c.Job(Part.FUEL)), c.Spend(-1), c.Spend(99), c.Ambush((Hex(-1, -1),)))
    yield c.SetPolicy(Policy(most=-1))
    if isinstance(legal, c.Fire):
        yield replace(legal, aims=legal.aims * 2)


def _disguise(battle, side):
    for ship in _hidden(battle, side):
        del battle.ships[ship.id]
    for other in {0, 1} - {side}:
        battle.change_side(other, chips=77, policy=Policy(Habit.NEVER, 77))


def _secret_words(battle, side):
    return {ship.design.name for ship in _hidden(battle, side)}


PROBE = Probe(
    may_overlap=lambda body, other: True,
    may_stand_on=lambda body, pieces: False,
    illegal=_illegal,
    disguise=_disguise,
    secret_words=_secret_words,
    betrays=lambda battle, side, message: any(repr(ship.id) in repr(message) for ship in _hidden(battle, side)),
    reasons=Why,
    explain=words.refusal,
)
