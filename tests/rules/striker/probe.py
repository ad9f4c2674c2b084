"""Striker II, for the random-play suite."""

from math import inf, nan

from msgspec.structs import replace

from game.striker import words
from rules.striker import events
from rules.striker.battle import Arms, Control, Pace, Team
from rules.striker.command_phase import Rally
from rules.striker.crews import Emplace, Relieve
from rules.striker.deployment import Deploy, Placing
from rules.striker.fire import Fire, LaySmoke
from rules.striker.forces import Card, Equipment, Initiative, Rank
from rules.striker.movement import Step
from rules.striker.movement_phase import Hide, Move
from rules.striker.refusals import Why
from rules.traveller.armour import ARMOURS
from rules.traveller.weapons import WEAPONS
from tests.rules.probe import Probe

IMPOSTOR = Card(Equipment(WEAPONS["sling"], ARMOURS["jack"]), Rank.OFFICER, 9, 0, 0, 13, Initiative.HIGH)
SEEN_OF_A_MARKER = (
    events.Placed
    | events.Moved
    | events.ShownLive
    | events.Fired
    | events.Rolled
    | events.Removed
    | events.Declared
    | events.Deployed
    | events.Marched
)


def _illegal(battle, side, legal):
    own, enemy = battle.counters(side)[0], battle.counters(1 - side)[0]
    for at in (nan, 5.0), (5.0, inf), (-50.0, -50.0), (1e100, 1e100):
        yield from (Move((Step(own.id, (at,)),)), Deploy((Placing(own.id, at),)), LaySmoke(own.id, at))
    for id in enemy.id, "Z9", "":
        yield from (Move((Step(id, (own.at,)),)), Hide((id,)), Emplace(id), Rally(id), Relieve(id, own.id))
        yield from (Fire((id,), own.id), Deploy((Placing(id, own.at),)))
    yield from (Move(()), Hide(()), Deploy(()), Fire((), enemy.id), Fire((own.id,), own.id), Relieve(own.id, own.id))
    yield from (Fire((own.id,), enemy.id, Arms.SMOKE), Move((Step(own.id, (enemy.at,)),)))
    yield from (Move((Step(own.id, (), Pace.NOE, rise=rise),)) for rise in (nan, inf, -1.0))
    yield from (Move((Step(own.id, floor=99),)), Deploy((Placing(own.id, own.at, -1),)))
    match legal:
        case Move():
            yield Move(legal.steps * 2)
        case Fire():
            yield replace(legal, teams=legal.teams * 2)


def _markers(battle, side):
    return [team for team in battle.teams.values() if team.side != side and not team.spotted]


def _disguise(battle, side):
    """Real teams become dummies, and dummies real."""
    for team in _markers(battle, side):
        other = Team(team.id, team.side, team.at) if team.card else Team.fresh(team.id, team.side, team.at, IMPOSTOR)
        shown = {key: getattr(team, key) for key in ("floor", "pace", "path", "travelled", "rise", "live")}
        battle.teams[team.id] = replace(other, **shown, hiding=not team.hiding, busy=not team.busy, routed=True)
    for team in list(battle.teams.values()):
        if team.side != side:
            battle.change(team.id, control=Control.UNLED, acted=not team.acted)
    if battle.firing != side:
        battle.orders = ()


def _secret_words(battle, side):
    return {f"{team.id} ({team.card.code})" for team in _markers(battle, side) if team.card}


def _betrays(battle, side, told):
    """Only what anyone at the table could watch a marker do may mention one. Spotting names the watcher."""
    if isinstance(told, events.Spotted):
        return False
    if isinstance(told, events.Declared | events.Commanded) and told.only is None:
        return True
    text = repr(told)
    return not isinstance(told, SEEN_OF_A_MARKER) and any(repr(team.id) in text for team in _markers(battle, side))


PROBE = Probe(
    may_overlap=lambda body, other: False,
    may_stand_on=lambda body, pieces: False,
    illegal=_illegal,
    disguise=_disguise,
    secret_words=_secret_words,
    betrays=_betrays,
    reasons=Why,
    explain=words.refusal,
)
