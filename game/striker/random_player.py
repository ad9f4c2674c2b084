"""A player that tries anything legal, though with a leaning towards the objectives so that its games are fought."""

from collections.abc import Iterator
from random import Random

from geometry.plane import Point, advance
from rules.core.game import View
from rules.core.messages import Choice
from rules.striker.battle import Arms, Battle, Pace, Team
from rules.striker.choices import Done
from rules.striker.command_phase import Rally, WhoRallies
from rules.striker.crews import Emplace, Relieve, short_handed
from rules.striker.deployment import Deploy, Placing, WhereToDeploy
from rules.striker.fire import Fire, LaySmoke
from rules.striker.fire_phase import WhoFires
from rules.striker.movement import Step, paces, why_immobile
from rules.striker.movement_phase import Hide, Move, why_not_hide
from rules.striker.routes import together
from rules.striker.targeting import MOST_TEAMS, targets


def choose(view: View[Battle], luck: Random) -> Choice:
    battle, decision = view.state, view.decision
    assert decision
    match decision:
        case WhereToDeploy(side):
            ideas = _placings(battle, side, luck)
        case WhoRallies(_, leaders):
            ideas = iter([Rally(luck.choice(leaders))] * (luck.random() < 0.7))
        case WhoFires(_, teams):
            ideas = _attacks(battle, [battle.teams[id] for id in teams], luck)
        case _:
            ideas = _moves(battle, decision.side, luck)
    return next((choice for choice in ideas if not decision.check(battle, choice)), Done())


def _within(zone: tuple[float, ...], luck: Random) -> Point:
    return luck.uniform(zone[0], zone[2]), luck.uniform(zone[1], zone[3])


def _placings(battle: Battle, side: int, luck: Random) -> Iterator[Choice]:
    while luck.random() < 0.7:
        team = luck.choice(battle.counters(side))
        yield Deploy((Placing(team.id, _within(battle.sides[side].zone, luck), luck.choice((0, 0, 1))),))


def _moves(battle: Battle, side: int, luck: Random) -> Iterator[Choice]:
    counters = battle.counters(side)
    for crew in filter(short_handed, counters):
        yield Relieve(luck.choice(counters).id, crew.id)
    if luck.random() < 0.3:
        team, hiding = luck.choice(counters), luck.random() < 0.3
        able = [other.id for other in counters if not why_not_hide(battle, other, hiding)]
        ideas = [
            Hide(tuple(luck.sample(able, (len(able) + 1) // 2)), hiding),
            Emplace(team.id),
            Move((Step(team.id, (), team.pace, team.floor + luck.choice((-1, 1))),)),
            Move((Step(team.id, (), Pace.NOE, rise=luck.uniform(5, 40)),)),
        ]
        yield from luck.sample(ideas, len(ideas))
    free = [team for team in counters if not why_immobile(team)]
    if free and luck.random() < 0.75:
        first = luck.choice(free)
        group = sorted(free, key=lambda team: battle.range(first, team))[: luck.randint(3, 13)]
        aimless = not battle.objectives or luck.random() < 0.25
        goal = _within((0, 0, *battle.table.size), luck) if aimless else luck.choice(battle.objectives).at
        yield Move(together(battle, group, goal, luck.choice(paces(battle, first))))


def _attacks(battle: Battle, teams: list[Team], luck: Random) -> Iterator[Choice]:
    if luck.random() < 0.15:
        return
    if luck.random() < 0.1:
        team = luck.choice(teams)
        yield LaySmoke(team.id, advance(team.at, luck.uniform(0, 360), battle.table.inches(luck.uniform(20, 50))))
    arms = luck.choice((Arms.GRENADES, Arms.SMALL_ARMS, Arms.SUPPORT)) if luck.random() < 0.15 else Arms.WEAPONS
    found = targets(battle, luck.sample(teams, min(len(teams), MOST_TEAMS)), arms)
    if seen := sorted({target for known in found.values() for target in known}):
        spotted = [id for id in seen if battle.teams[id].spotted]
        target = luck.choice(spotted if spotted and luck.random() < 0.8 else seen)
        firers = tuple(id for id, known in found.items() if target in known)
        yield from (Fire(firers, target, arms), Fire(firers[:1], target, arms))
