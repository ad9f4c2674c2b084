"""The Recovery phase ("Repairs", "Medikits", "Regenerating Force Fields", "Recovery Value")."""

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.knights import events as e
from rules.knights.battle import Battle
from rules.knights.choices import Job, Repair
from rules.knights.rolls import d10
from rules.knights.systems_hit import SCRAMBLES, distinct_weapons, fitted
from rules.knights.units import DAMAGED, DESTROYED, Part, Unit


def jobs(unit: Unit) -> tuple[Job, ...]:
    """What its repair servos could try. They mend a robot's circuitry, but no wound, and never themselves."""
    if not fitted(unit, Part.REPAIR) or unit.hits(Part.REPAIR) == DESTROYED:
        return ()
    barred = {Part.REPAIR} if unit.card.robotic else {Part.REPAIR, Part.BODY}
    for scrambled, systems in SCRAMBLES.values():
        if all(unit.hits(system) == DESTROYED or not fitted(unit, system) for system in systems):
            barred.add(scrambled)
    weapons = distinct_weapons(unit, sorted(n for n, hits in unit.weapon_damage.items() if hits == DAMAGED))
    return (
        *(Job(part) for part in Part if unit.hits(part) == DAMAGED and part not in barred),
        *(Job(Part.WEAPON, weapon) for weapon in weapons),
        *[Job(Part.SERVOS)] * bool(unit.servo_hits),
    )


def repair_penalty(unit: Unit) -> int:
    return int(unit.hits(Part.REPAIR) > 0)


def recover(play: Play[Battle]) -> None:
    units = play.state.active(play.state.side)
    for unit in units:
        profile = unit.card.profile
        if unit.stunned:
            play.emit(e.Woke(unit.id))
        if unit.disrupted:
            play.emit(e.RecoveryRolled(unit.id, d10(play.dice), profile.recovery))
        if 0 < unit.field < profile.field:
            play.emit(e.FieldRegenerated(unit.id, unit.field + 1))
        if unit.wounded and fitted(unit, Part.MEDIKIT) and not unit.hits(Part.MEDIKIT):
            play.emit(e.RepairRolled(unit.id, Job(Part.BODY), d10(play.dice), profile.medikit, medikit=True))
    play.start(*(Repairing(unit.id) for unit in units if jobs(unit)))


class WhatToRepair(Decision[Battle], frozen=True):
    unit: str
    options: tuple[Job, ...]

    def verify(self, state: Battle, choice: Choice) -> None:
        if not (isinstance(choice, Repair) and choice.job in self.options):
            raise Refusal(Fault.NOT_ON_OFFER)


class Repairing(Procedure[Battle], tag="repairing"):
    unit: str

    def advance(self, play: Play[Battle]) -> WhatToRepair | None:
        unit = play.state[self.unit]
        if len(options := jobs(unit)) > 1:
            return WhatToRepair(unit.side, unit.id, options)
        self.answer(play, Repair(options[0]))
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        assert isinstance(choice, Repair)
        unit = play.state[self.unit]
        play.emit(e.RepairRolled(unit.id, choice.job, d10(play.dice), unit.card.profile.repair, repair_penalty(unit)))
        play.finish(self)
