"""Resolving an attack that has been worked out (3.6 to 3.8)."""

from rules.core.procedure import Play
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.blasts import Incoming, blast_of, burst, deviate
from rules.fulton.ground.choices import Mode
from rules.fulton.ground.machines import inflict
from rules.fulton.ground.solutions import Aim, Solution
from rules.fulton.ground.spotting import reveal
from rules.fulton.ground.targeting import TO_DOGFIGHT, gunner
from rules.fulton.ground.trials import Trial, spend_before
from rules.fulton.ground.units import LIMB, Suppression


def attack(play: Play[Battle], solution: Solution, tactics: int = 0) -> None:
    """Whoever attacks is spotted."""
    reveal(play, solution.unit)
    side, target = play.state[solution.unit].side, solution.aims[0].target
    spend_before(play, side, tactics)
    if solution.dogfight is None:
        _deliver(play, solution)
        return
    play.start(
        Dogfight(
            solution,
            side=side,
            purpose=e.Purpose.DOGFIGHT,
            modifiers=solution.dogfight,
            needs=TO_DOGFIGHT,
            hand=play.state.crew(play.state[solution.unit])[0].id,
            unit=solution.unit,
            target=target,
        )
    )


def _deliver(play: Play[Battle], solution: Solution) -> None:
    unit, primary = play.state[solution.unit], play.state[solution.aims[0].target]
    if solution.gun == LIMB:
        play.emit(e.Struck(unit.id, primary.id, solution.mode))
    else:
        play.emit(e.Fired(solution))
    if solution.gun != LIMB and unit.card.guns[solution.gun].interceptable:
        Flying(solution, at=primary.at, side=primary.side, purpose=e.Purpose.POINT_DEFENCE).approach(play)
    else:
        _roll_to_hit(play, solution)


def _roll_to_hit(play: Play[Battle], solution: Solution) -> None:
    unit = play.state[solution.unit]
    purpose = e.Purpose.SUPPRESSION if solution.mode is Mode.SUPPRESS else e.Purpose.TO_HIT
    hand = unit if solution.gun == LIMB else gunner(play.state, unit, unit.card.guns[solution.gun])
    play.start(
        *(
            Attack(
                aim,
                solution.gun,
                side=unit.side,
                purpose=e.Purpose.MELEE if solution.gun == LIMB else purpose,
                hand=hand.id,
                unit=unit.id,
                target=aim.target,
                modifiers=aim.modifiers,
                needs=aim.needs,
            )
            for aim in solution.aims
        )
    )


class Flying(Incoming, tag="flying"):
    solution: Solution

    def arrive(self, play: Play[Battle]) -> None:
        _roll_to_hit(play, self.solution)


class Dogfight(Trial, tag="dogfight"):
    solution: Solution

    def conclude(self, play: Play[Battle]) -> None:
        play.emit(e.Dogfought(self.unit, self.target, self.roll.passed))
        if self.roll.passed:
            _deliver(play, self.solution)


class Attack(Trial, tag="attack"):
    aim: Aim
    gun: int

    def still_needed(self, battle: Battle) -> bool:
        return battle[self.target].on_table

    def result(self, battle: Battle, total: int) -> int:
        return total >= self.needs if self.purpose is e.Purpose.SUPPRESSION else self.aim.hits(total)

    def conclude(self, play: Play[Battle]) -> None:
        unit, target, hits = play.state[self.unit], play.state[self.target], self.aim.hits(self.roll.total)
        if self.purpose is e.Purpose.SUPPRESSION and hits:
            play.emit(e.Suppressed(target.id, Suppression(self.side, self.aim.hit)))
            return
        play.emit(e.Scored(unit.id, target.id, hits))
        if blast := blast_of(play.state, unit.id, self.gun, self.aim):
            if hits:
                burst(play, target.at, blast.warhead, spared=target.id)
            elif blast.strays:
                deviate(play, unit.side, target.at, blast.bearing, blast.warhead, grenade=blast.grenade)
        if hits:
            inflict(play, target.id, self.aim.hit, hits)
