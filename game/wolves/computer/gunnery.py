"""Spending Pilot Stress on shots, Snap Fire and Evades, and correcting aim."""

from collections.abc import Iterable
from statistics import fmean

from game.wolves.computer.firepower import bounty, expected_damage, foes, life, working_mounts
from game.wolves.computer.standing import is_a_threat, spoils_the_raid
from game.wolves.computer.temper import Temper
from geometry.body import caught_in_blast
from rules.core.messages import Choice
from rules.wolves.alternation import Done, Pass, can_pass
from rules.wolves.attack import Counter, WhetherToCounter
from rules.wolves.battle import Battle, Frame
from rules.wolves.evading import Evade, StandFast, WhetherToEvade, can_evade, evade_test
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.hits import GROUPS, Strike, WhereToHit, location_table, shielded
from rules.wolves.odds import attack_odds
from rules.wolves.picks import USE, Take
from rules.wolves.snap_fire import Volley, WhoSnapFires
from rules.wolves.specials import specials
from rules.wolves.stats import Location, Trait
from rules.wolves.targeting import Mounts, Solution, aspect, solutions_against

_AMMUNITION = 1.8
"""What a Limited weapon's shot could be expected to do another time."""
_KEEPSAKE = 0.4
"""The same for Old-Tech that works once."""
_SHOCK = 2.0
_ONE_BLOW = 3.0
"""A small model falls to any solid hit, so further Damage is wasted on it."""
_LUCK = 2.0
"""What a reroll must gain."""
_LOST_MOVE = 1.2
"""Reactor Stress from Snap Fire leaves less for moving."""
_SHIELDED = 0.7
_FRIENDLY_FIRE = 1.5
_STILL_THERE = 0.8
"""The chance that a target seen in the Manoeuvre Phase can be shot in the Gunnery Phase."""
_DODGE = 0.4
"""For the free move that comes with an Evade."""
_OTHER_BOXES = 0.35
"""A box filled anywhere but the Body, which alone puts a Frame out of action."""
_DISARMING = 5.0
_LAMING = 3.0
_LAMING_A_CARRIER = 8.0
_BLINDING = 2.5


def shoot(battle: Battle, decision: WhoShoots, temper: Temper) -> Choice:
    """The best shot first: the target may not stay in sight, nor the weapon in one piece."""
    best = max(decision.solutions, key=lambda attack: _worth(battle, attack, temper))
    if _worth(battle, best, temper) > 0:
        return best.shot
    return Pass() if can_pass(battle, decision.side) else Done()


def snap_fire(battle: Battle, decision: WhoSnapFires, temper: Temper) -> Volley:
    target, shots = battle.frame(decision.target), []
    evasion = evade_test(target) if decision.can_evade else None
    for frame in battle.crew(decision.side):
        offers = [
            (_worth(battle, attack, temper, attack_odds(attack, evasion).mean_damage), attack)
            for attack in decision.solutions
            if attack.shot.frame == frame.id
        ]
        if offers:
            worth, attack = max(offers, key=lambda offer: offer[0])
            later = _best_of_each(battle, frame, solutions_against(frame, target, attack.aspect), temper)
            if worth > _price_of_stress(frame, [*(_STILL_THERE * value for value in later), *temper.evades]):
                shots.append(attack.shot)
    return Volley(tuple(shots))


def evade(battle: Battle, decision: WhetherToEvade, temper: Temper) -> Choice:
    """Evade unless the Stress is needed for a shot that would do more than the Evade would save."""
    attack = decision.solution
    frame = battle.frame(attack.shot.target)
    if not 0 < frame.spare_endurance <= len(working_mounts(frame)):
        return Evade()
    saved = attack_odds(attack).mean_damage - attack_odds(attack, evade_test(frame, attack)).mean_damage
    scene = battle.scene()
    attacks = [
        found
        for enemy in foes(battle, frame.side)
        if enemy.revealed and not battle.sides[frame.side].finished
        for found in solutions_against(frame, enemy, aspect(scene, frame.body, enemy.body))
    ]
    price = _price_of_stress(frame, _best_of_each(battle, frame, attacks, temper))
    return Evade() if saved * bounty(battle, frame, temper) + _DODGE >= price else StandFast()


def counter(battle: Battle, decision: WhetherToCounter) -> Counter:
    """Whenever it does better than the Evade that the Frame could make anyway."""
    attack = decision.solution
    frame = battle.frame(attack.shot.target)
    evasion = evade_test(frame, attack, battle) if attack.snap or can_evade(frame) else None
    saved = attack_odds(attack, evasion).mean_damage - attack_odds(decision.countered, evasion).mean_damage
    return Counter(saved > _DODGE * bool(decision.countered.jamming))


def correct_aim(battle: Battle, decision: WhereToHit) -> Choice:
    target = battle.frame(decision.solution.shot.target)
    harm, best = max(
        ((_harm(target, aim.location, aim.damage), aim) for aim in decision.aims), key=lambda pair: pair[0]
    )
    if decision.may_reroll and _harm(target, Location.ANYWHERE, decision.aims[0].damage) > harm + _LUCK:
        return Take(USE)
    return Strike(best.location)


def _worth(battle: Battle, attack: Solution, temper: Temper, damage: float | None = None) -> float:
    frame, target, weapon = battle.frame(attack.shot.frame), battle.frame(attack.shot.target), attack.weapon
    if spoils_the_raid(battle, target):
        return 0.0
    damage = expected_damage(attack, target) if damage is None else damage
    if weapon.shock or not is_a_threat(target):
        hit = attack_odds(attack, evade_test(target, attack)).hit
        damage = hit * (_SHOCK + max(2 - target.spare_reactor, 0) if weapon.shock else _ONE_BLOW)
    worth = damage * bounty(battle, target, temper) * (_SHIELDED if shielded(target, attack.aspect.arc) else 1)
    if weapon.blast:
        sides = {model.id: model.side for model in (target, *battle.fighters())}
        near = caught_in_blast(target.body, weapon.blast, (model.body for model in battle.fighters()))
        splash = sum(-_FRIENDLY_FIRE if sides[body.id] == frame.side else 1 for body in [target.body, *near])
        worth += splash * attack_odds(attack, evade_test(target, attack)).hit
    if Trait.STRESSFUL in weapon.traits:
        heat = len(attack.shot.mounts)
        worth -= max(heat - frame.spare_reactor, 0) + _LOST_MOVE * heat * attack.snap
    worth -= _KEEPSAKE * bool(attack.shot.using and specials(frame)[attack.shot.using].single_use)
    return worth - _AMMUNITION * len(attack.shot.mounts) * bool(weapon.limited)


def _best_of_each(battle: Battle, frame: Frame, attacks: Iterable[Solution], temper: Temper) -> list[float]:
    """The worth of each weapon's best attack."""
    best: dict[Mounts, float] = dict.fromkeys(working_mounts(frame), 0.0)
    for attack in attacks:
        if attack.shot.mounts in best:
            best[attack.shot.mounts] = max(best[attack.shot.mounts], _worth(battle, attack, temper))
    return list(best.values())


def _price_of_stress(frame: Frame, uses: list[float]) -> float:
    """The worth of the use that the Pilot would have to give up."""
    return [*sorted(uses, reverse=True), *[0.0] * frame.spare_endurance][frame.spare_endurance - 1]


def _harm(target: Frame, location: Location, damage: int) -> float:
    if location in GROUPS:
        return fmean(_harm(target, face, damage) for face in location_table(target, location))
    if location is Location.BODY:
        return damage + _DISARMING * len(working_mounts(target)) * (damage >= life(target))
    filled = min(damage, target.boxes_left(location))
    crippling = _crippling(target, location) if 0 < filled == target.boxes_left(location) else 0.0
    return _OTHER_BOXES * filled + crippling + _harm(target, Location.BODY, damage - filled)


def _crippling(target: Frame, location: Location) -> float:
    if location is Location.PROPULSION:
        return _LAMING_A_CARRIER if target.tokens else _LAMING
    if location is Location.SENSORS:
        return _BLINDING
    return _DISARMING * (target.shots_left(location) != 0)
