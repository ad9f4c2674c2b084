"""Firing a weapon ("Saturation and Pinpoint Attacks", "Launchers")."""

from rules.core.procedure import Play
from rules.knights import events as e
from rules.knights.battle import Battle
from rules.knights.blasts import interceptors
from rules.knights.choices import Fire, Scan
from rules.knights.damage import detonate, look_up, suffer
from rules.knights.lock_ons import offer_lock, sensor_attack
from rules.knights.rolls import Roll, attack_roll, d10, is_dud
from rules.knights.stats import Warhead
from rules.knights.targeting import Solution, solve


def attack(play: Play[Battle], choice: Fire | Scan) -> None:
    if isinstance(choice, Scan):
        sensor_attack(play, choice)
    else:
        fire(play, solve(play.state, choice))


def fire(play: Play[Battle], solution: Solution) -> None:
    play.emit(e.Fired(solution))
    if solution.warhead:
        _launch(play, solution, solution.warhead)
    else:
        _strike(play, solution, attack_roll(play.dice, solution.dice))


def _launch(play: Play[Battle], solution: Solution, warhead: Warhead) -> None:
    shot = solution.shot
    if solution.astray:
        play.emit(e.WentAstray(shot.unit, solution.astray))
        return
    if _shot_down(play, solution):
        return
    if warhead.harmless:
        detonate(play, shot.unit, solution.at, warhead, shot.target)
        return
    roll = attack_roll(play.dice, solution.dice)
    if is_dud(roll) or not shot.target:
        play.emit(e.FuseRolled(shot.unit, roll, is_dud(roll)))
    if is_dud(roll):
        _ones_lose_the_lock(play, solution, roll)
        return
    detonate(play, shot.unit, solution.at, warhead, shot.target)
    if shot.target:
        _strike(play, solution, roll)


def _shot_down(play: Play[Battle], solution: Solution) -> bool:
    unit = play.state[solution.shot.unit]
    needed = unit.card.weapons[solution.shot.weapon].intercept
    for defender in interceptors(play.state, unit, solution.at):
        play.emit(e.InterceptRolled(defender.id, face := d10(play.dice), needed))
        if face >= needed:
            return True
    return False


def _strike(play: Play[Battle], solution: Solution, roll: Roll) -> None:
    shot, strength, signature = solution.shot, solution.strength, solution.signature
    result = look_up(roll, strength, signature, solution.pinpoint)
    play.emit(e.Attacked(shot.unit, shot.target, roll, strength, signature, solution.pinpoint, result))
    if result.lock:
        offer_lock(play, play.state[shot.unit], shot.target)
    _ones_lose_the_lock(play, solution, roll)
    suffer(play, shot.target, result, solution.effect)


def _ones_lose_the_lock(play: Play[Battle], solution: Solution, roll: Roll) -> None:
    if solution.pinpoint and 1 in roll:
        play.emit(e.LockLost(solution.shot.unit, solution.shot.target, e.Cause.ROLLED_A_ONE))
