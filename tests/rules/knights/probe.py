"""Gamma Knights, for the random-play suite."""

from collections import Counter

from msgspec.structs import replace

from game.knights import words
from geometry.hexes import Hex
from rules.knights.choices import Cancel, DrawMarkers, Fight, Fire, Job, LoseWeapon, Move, Place, Repair, Run, Scan
from rules.knights.cups import SYSTEM_MARKERS, SystemMarker
from rules.knights.events import SystemMarkersSeen
from rules.knights.refusals import Why
from rules.knights.units import Part, Program, Task
from tests.rules.probe import Probe

NOWHERE = Hex(-1, 10**12)


def _illegal(battle, side, legal):
    own, enemy = (next(unit for unit in battle.units.values() if unit.side == each) for each in (side, 1 - side))
    for id in enemy.id, "Z9":
        yield from (Fire(id, 0, own.id), Scan(id, own.id), Move(id, (Hex(1, 1),)), Place(((id, Hex(1, 1)),)))
    yield from (Fire(own.id, 0, own.id), Fire(own.id, -1, enemy.id), Fire(own.id, 0, enemy.id, "custard"))
    yield from (Fire(own.id, 0, at=NOWHERE), Move(own.id, (NOWHERE,)), Move(own.id, (), "orbit"), Fight(NOWHERE))
    yield from (Place(()), Place(((own.id, NOWHERE),)), DrawMarkers(-1), DrawMarkers(5), LoseWeapon(-1))
    yield from (Repair(Job(Part.REPAIR)), Run(own.id, Program(Task.CIWS, 99)), Cancel(own.id, 99))
    match legal:
        case Place():
            yield Place(legal.placings * 2)
        case Move() if legal.path:
            yield replace(legal, path=legal.path + (battle[legal.unit].at, legal.path[0]) * 20)


def _hidden(battle, side):
    return [unit for unit in battle.units.values() if unit.side != side and unit.system_markers]


def _disguise(battle, side):
    for unit in _hidden(battle, side):
        battle.change(unit.id, system_markers=(SystemMarker.FRAGILE_FIELD,) * len(unit.system_markers))


def _secret_words(battle, side):
    """The kinds of system marker of which every one is still face down on another side's sheets."""
    held = Counter(marker for unit in _hidden(battle, side) for marker in unit.system_markers)
    secret = [marker for marker, count in held.items() if count == SYSTEM_MARKERS.count(marker)]
    return {word for marker in secret for word in (marker.value, words.system_marker_name(marker))}


PROBE = Probe(
    may_overlap=lambda body, other: body.at == other.at,
    may_stand_on=lambda body, pieces: False,
    illegal=_illegal,
    disguise=_disguise,
    secret_words=_secret_words,
    betrays=lambda battle, side, told: isinstance(told, SystemMarkersSeen) and battle[told.unit].side != side,
    reasons=Why,
    explain=words.refusal,
)
