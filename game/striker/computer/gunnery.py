"""Choosing attacks. Rough figures make a shortlist, and exact odds choose from it."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.advice import Advice
from game.striker.computer.outlook import Guns, Outlook, harm, worth
from game.striker.computer.temper import Reason
from geometry.plane import between
from rules.core.messages import Refusal, total
from rules.striker.battle import Arms, Battle, Cloud, Team
from rules.striker.choices import Done
from rules.striker.damage import protection, wounds
from rules.striker.danger_space import exposures
from rules.striker.fire import Fire, LaySmoke, joined, solutions
from rules.striker.fire_phase import STEPS, WhoFires
from rules.striker.odds import Volley, attack_odds, volley_odds
from rules.striker.sight import in_sight, ranges, station, stations
from rules.striker.targeting import MOST_TEAMS, Solution, armament, reach, solve, targets
from rules.striker.terrain import Cover

FRIENDLY_FIRE = 4.0
"""What harm to a friend counts for, against the same to an enemy."""
WORTH_FIRING, WORTH_SHOWING, WORTH_SMOKE = 0.01, 0.05, 0.4
"""For each team that fires, for each that was not yet spotted, and for a cloud."""


class Attack(NamedTuple):
    gain: float
    """For each team that it uses, and from the target alone."""
    choice: Fire
    shots: list[Solution]
    hit: float

    @property
    def whole(self) -> float:
        return self.gain * len(self.choice.teams)


def fire(outlook: Outlook, decision: WhoFires) -> Advice:
    """Neighbours are considered together, beginning after the last to fire, since those before it have declined."""
    battle = outlook.battle
    waiting, ids = [battle.teams[id] for id in decision.teams], list(battle.teams)
    last = min((ids.index(order.team) for order in battle.orders[-1:]), default=0)
    left, passed = sorted(waiting, key=lambda team: (ids.index(team.id) - last) % len(ids)), False
    while left:
        group = sorted(left, key=lambda team: math.dist(team.at, left[0].at))[:MOST_TEAMS]
        left = [team for team in left if team not in group]
        attacks = list(_attacks(outlook, group))
        if advice := _best(outlook, attacks):
            return advice
        passed |= bool(attacks)
    if outlook.temper.cunning and battle.step == STEPS - 1 and (screen := _screen(outlook, decision, waiting)):
        return screen
    return Advice(Done(), Reason.HOLD_FIRE if passed else Reason.NOTHING_TO_GAIN)


def _best(outlook: Outlook, attacks: list[Attack]) -> Advice | None:
    """The first, in order of gain, that is still worth making once any harm to friends is counted."""
    battle = outlook.battle
    # Fire that is split up is seldom much better than it looks here, so large parties have the benefit of the doubt.
    for attack in sorted(attacks, key=lambda one: -one.gain * (1 + 0.06 * len(one.choice.teams))):
        if attack.gain > 0 and (found := _refined(outlook, attack)):
            choice = found.choice
            aimed = Reason.GRENADES if choice.arms is Arms.GRENADES else Reason.BEST_SHOT
            reason = aimed if battle.teams[choice.target].located else Reason.RECON_BY_FIRE
            return Advice(choice, reason, choice.target, found.hit, actor=choice.teams[0])
    return None


def _refined(outlook: Outlook, attack: Attack) -> Attack | None:
    """It, or whichever other way of making it does best, if that is worth the harm to friends."""

    def cost(one: Attack) -> float:
        return FRIENDLY_FIRE * sum(_to_friends(outlook.battle, shot) for shot in one.shots)

    best, net = attack, attack.whole - (risk := cost(attack))
    for choice in _variations(outlook.battle, attack, risk > 0) if outlook.temper.cunning else ():
        if (other := _price(outlook, choice)) and other.whole > net and (left := other.whole - cost(other)) > net:
            best, net = other, left
    return best if net > 0 else None


def _variations(battle: Battle, attack: Attack, risky: bool) -> Iterator[Fire]:
    """At other points of the target's move and, where friends are at risk, with only some of the weapons."""
    choice, firer = attack.choice, battle.teams[attack.choice.teams[0]]
    if choice.target not in _fired_at(battle):
        passed = [where.at for where in stations(battle, battle.teams[choice.target])]
        aims = dict.fromkeys((passed[0], passed[-1], min(passed, key=partial(math.dist, firer.at))))
        yield from (replace(choice, aim=at) for at in aims if at != attack.shots[0].aim.at)
    served = tuple(id for id in choice.teams if armament(battle.teams[id], Arms.SUPPORT))
    if risky and served and choice.arms is Arms.WEAPONS:
        yield replace(choice, arms=Arms.SMALL_ARMS)
        yield replace(choice, teams=served, arms=Arms.SUPPORT)


def _attacks(outlook: Outlook, group: list[Team]) -> Iterator[Attack]:
    battle, temper = outlook.battle, outlook.temper
    for arms in Arms.WEAPONS, Arms.GRENADES:
        able = [team for team in group if armament(team, arms)]
        shots: dict[str, list[tuple[float, str]]] = {}
        for id, found in targets(battle, able, arms).items():
            team = battle.teams[id]
            guns = Guns(tuple(armament(team, arms).items()), team.initiative, team.moved)
            for target, metres in found.items():
                foe = outlook.foes[target]
                if foe.team.spotted or (temper.cunning and target not in _fired_at(battle)):
                    # Three more stands for the weight of fire that others may bring.
                    rough = harm(guns, foe.team.kit, foe.where, metres, 3 if foe.team.spotted else 0)
                    shots.setdefault(target, []).append((rough * _prize(outlook, target), id))
        ranked = sorted(shots, key=lambda target: -sum(rough for rough, _ in shots[target]))
        ranked = [target for target in ranked if _fired_at(battle).count(target) < MOST_TEAMS]
        for target in ranked[: temper.targets]:
            ids = [id for rough, id in sorted(shots[target], reverse=True) if rough > 5 * WORTH_FIRING]
            ids = ids[: MOST_TEAMS - _fired_at(battle).count(target)]
            still = [id for id in ids if not battle.teams[id].moved]
            parties = (ids, ids[:3], still, ids[:1]) if temper.cunning else (ids[:1],)
            for party in dict.fromkeys(tuple(party) for party in parties if party):
                if priced := _price(outlook, Fire(party, target, arms)):
                    yield priced


def _fired_at(battle: Battle) -> list[str]:
    return [order.target for order in battle.orders]


def _prize(outlook: Outlook, target: str) -> float:
    """Leaders, weapon crews and those who hold an objective matter most. Finding out a dummy is worth a little."""
    battle, foe = outlook.battle, outlook.foes[target]
    team = battle.teams[target]
    holding = any(battle.range(team, replace(team, at=one.at)) <= one.radius for one in battle.objectives)
    prize = 1 + 0.3 * bool(team.rank) + 0.2 * bool(team.card and team.kit.support) + 0.4 * holding
    return prize * foe.real * (0.4 if team.routed else 1.0)


def _price(outlook: Outlook, choice: Fire) -> Attack | None:
    battle, target = outlook.battle, outlook.battle.teams[choice.target]
    try:
        shots = solutions(battle, outlook.side, choice)
    except Refusal:
        return None
    odds = attack_odds(battle, shots)
    added = worth(odds)
    if earlier := joined(battle, choice):
        added -= worth(attack_odds(battle, solve(battle, earlier)))
    shown = sum(not battle.teams[id].spotted for id in choice.teams) * outlook.temper.cunning
    gain = added * _prize(outlook, target.id) - WORTH_SHOWING * shown
    return Attack(gain / len(choice.teams) - WORTH_FIRING, choice, shots, odds.hit)


def _to_friends(battle: Battle, shot: Solution) -> float:
    """From the danger space and the burst."""
    value, side = 0.0, battle.teams[shot.teams[0]].side
    for roll in exposures(battle, shot):
        if (team := battle.teams[roll.team]).side == side and team.card:
            deadly = wounds(roll.penetration, shot.weapon.damage, protection(team, roll.where, shot.weapon).value)
            volley = Volley(roll.band + total(roll.shifts), total(roll.modifiers), deadly, most=roll.most)
            value += worth(volley_odds([volley], len(team.troopers)))
    return value


def _screen(outlook: Outlook, decision: WhoFires, teams: Sequence[Team]) -> Advice | None:
    """Smoke from teams with no shot, where it blinds more of the enemy's fire than of their own side's."""
    battle = outlook.battle
    layers = [team for team in teams if armament(team, Arms.SMOKE)]
    foes = [foe for foe in outlook.foes.values() if foe.real == 1 and foe.menace]
    if not layers or not foes or outlook.turns_left < 2:
        return None
    laid = (Cloud(o.at, smoke.cloud, 0) for o in battle.orders if o.at and (smoke := battle.teams[o.team].kit.smoke))
    now = replace(battle, smoke=(*battle.smoke, *laid))
    ours, theirs = [station(battle, team) for team in outlook.troops], [foe.where for foe in foes]
    metres = ranges(battle.table, ours, theirs)
    risked, dealt = metres * 0, metres * 0
    for a, team in enumerate(outlook.troops):
        guns = Guns.of(team)
        for b, foe in enumerate(foes):
            risked[a, b] = harm(foe.guns, team.kit, ours[a], metres[a, b]) * foe.menace
            dealt[a, b] = harm(guns, foe.team.kit, foe.where, metres[a, b], 0 if foe.team.spotted else -4)

    def balance(state: Battle) -> float:
        clear = in_sight(state, ours, theirs)
        return float((dealt * clear).max(axis=1).sum() - (risked * clear).max(axis=0).sum())

    before, ideas = balance(now), []
    for team in sorted(layers, key=lambda team: battle.cover(team) is not Cover.OPEN)[: outlook.temper.targets]:
        foe = min(foes, key=lambda foe: battle.range(team, foe.team))
        share = 0.95 * reach(battle, team, Arms.SMOKE) / battle.range(team, foe.team)
        choice = LaySmoke(team.id, between(team.at, foe.team.at, min(share, 0.85)))
        if team.kit.smoke and not decision.check(battle, choice):
            gain = balance(replace(now, smoke=(*now.smoke, Cloud(choice.at, team.kit.smoke.cloud, 0)))) - before
            ideas += [Advice(choice, Reason.SCREEN, foe.team.id, gain, actor=team.id)] * (gain > WORTH_SMOKE)
    return max(ideas, key=lambda idea: idea.figure or 0, default=None)
