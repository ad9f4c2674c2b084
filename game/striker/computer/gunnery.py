"""Choosing attacks. Rough figures make a shortlist, and exact odds choose from it."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.striker.computer.outlook import Guns, Outlook, harm, worth
from game.striker.computer.temper import Advice, Reason
from geometry.plane import between
from rules.core.messages import Refusal, total
from rules.striker.battle import Arms, Battle, Cloud, Team
from rules.striker.choices import Done
from rules.striker.damage import protection, wounds
from rules.striker.danger_space import exposures
from rules.striker.fire import Fire, LaySmoke, solutions
from rules.striker.fire_phase import STEPS, WhoFires
from rules.striker.odds import Volley, attack_odds, volley_odds
from rules.striker.sight import in_sight, ranges, station
from rules.striker.targeting import MOST_TEAMS, Solution, armament, reach, solve, targets
from rules.striker.terrain import Cover

FRIENDLY_FIRE = 4.0
"""What harm to a friend counts for, against the same to an enemy."""
WORTH_FIRING, WORTH_SHOWING, WORTH_SMOKE = 0.004, 0.06, 0.4
"""For each team that fires, for each that was not yet spotted, and for a cloud."""


def fire(outlook: Outlook, decision: WhoFires) -> Advice:
    battle = outlook.battle
    waiting = [battle.teams[id] for id in decision.teams]
    left, passed = list(waiting), False
    while left:
        first = left[0]
        left = sorted(left, key=lambda team: math.dist(team.at, first.at))
        group, left = left[:MOST_TEAMS], left[MOST_TEAMS:]
        attacks = list(_attacks(outlook, group))
        if attacks and (best := max(attacks, key=lambda attack: attack[0]))[0] > 0:
            return best[1]
        passed |= bool(attacks)
    if outlook.temper.cunning and battle.step == STEPS - 1 and (screen := _screen(outlook, decision, waiting)):
        return screen
    return Advice(Done(), Reason.HOLD_FIRE if passed else Reason.NOTHING_TO_GAIN)


def _attacks(outlook: Outlook, group: list[Team]) -> Iterator[tuple[float, Advice]]:
    """Each with what it gains for a team that is used."""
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
            ids = [id for rough, id in sorted(shots[target], reverse=True) if rough]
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


def _price(outlook: Outlook, choice: Fire) -> tuple[float, Advice] | None:
    battle, target = outlook.battle, outlook.battle.teams[choice.target]
    try:
        shots = solutions(battle, outlook.side, choice)
    except Refusal:
        return None
    odds = attack_odds(battle, shots)
    gain = worth(odds) * _prize(outlook, target.id) + sum(_spill(battle, shot) for shot in shots)
    if earlier := tuple(o.team for o in battle.orders if (o.target, o.arms) == (target.id, choice.arms)):
        before = solve(battle, [battle.teams[id] for id in earlier], target, choice.arms)
        gain -= worth(attack_odds(battle, before)) * _prize(outlook, target.id)
        gain -= sum(_spill(battle, shot) for shot in before)
    shown = sum(not battle.teams[id].spotted for id in choice.teams) * outlook.temper.cunning
    reason = Reason.GRENADES if choice.arms is Arms.GRENADES else Reason.BEST_SHOT
    advice = Advice(choice, reason if target.located else Reason.RECON_BY_FIRE, choice.teams[0], target.id, odds.hit)
    return (gain - WORTH_SHOWING * shown) / len(choice.teams) - WORTH_FIRING, advice


def _spill(battle: Battle, shot: Solution) -> float:
    """What the danger space and the burst do to others, friends among them."""
    value, side = 0.0, battle.teams[shot.teams[0]].side
    for roll in exposures(battle, shot):
        team = battle.teams[roll.team]
        if roll.team != shot.target and team.card:
            deadly = wounds(roll.penetration, shot.weapon.damage, protection(team, roll.where, shot.weapon).value)
            volley = Volley(roll.band + total(roll.shifts), total(roll.modifiers), deadly, most=roll.most)
            value += worth(volley_odds([volley], len(team.troopers))) * (-FRIENDLY_FIRE if team.side == side else 1)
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
            ideas += [Advice(choice, Reason.SCREEN, team.id, foe.team.id, gain)] * (gain > WORTH_SMOKE)
    return max(ideas, key=lambda idea: idea.figure or 0, default=None)
