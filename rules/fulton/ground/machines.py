"""Hits on vehicles, robots and spacecraft (3.13 and 3.14)."""

from rules.core import messages
from rules.core.messages import Choice
from rules.core.procedure import Play, Procedure
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle, Policy
from rules.fulton.ground.choices import Done, SpendExperience
from rules.fulton.ground.damage_tables import COLUMNS, ROBOT, SHIP, SHIP_CRITICAL, VEHICLE, severity_for
from rules.fulton.ground.events import Severity
from rules.fulton.ground.movement import room_beside
from rules.fulton.ground.refusals import require
from rules.fulton.ground.solutions import hit_on
from rules.fulton.ground.spotting import look_around, report_roll, reveal
from rules.fulton.ground.stats import MAJORS_BY_DIE, Hull, Lift
from rules.fulton.ground.trials import Question, Trial, set_policy
from rules.fulton.ground.units import LIMB, STOPPED, Fate, Fault, Harm, Hit, Unit
from rules.fulton.ground.wounds import Wounding, wound_unarmoured
from rules.fulton.skills import Skill
from rules.fulton.tasks import Roll

ESCAPE_COST, TO_ESCAPE, CREW_CRITICAL = 5, 8, 8
TO_LAND = {Lift.WINGS: 8, Lift.ROTOR: 10}
_FURTHER = {
    Harm.MINOR_PENETRATION: Severity.MINOR,
    Harm.MAJOR_PENETRATION: Severity.MAJOR,
    Harm.CRITICAL: Severity.CRITICAL,
}
_FATAL = Harm.POWER_PLANT_DESTROYED, Harm.BRAIN_DESTROYED
_PASSING = (
    *_FURTHER, *_FATAL, Harm.EXPLODE, Harm.EXPOSED_CREW, Harm.ONE_CREW, Harm.ALL_CREW, Harm.CREW_BLASTED,
    Harm.LOSE_TURN, Harm.LOSE_TURNS,
)  # fmt: skip
_GRAVE = (
    *_FATAL, Harm.EXPLODE, Harm.ENGINE_DESTROYED, Harm.LOCOMOTION_DESTROYED, Harm.SENSES_DESTROYED,
    Harm.MAJOR_PENETRATION, Harm.CRITICAL,
)  # fmt: skip
_DESTROYED_GUN = Harm.MINOR_WEAPON_DESTROYED, Harm.MAIN_WEAPON_DESTROYED, Harm.WEAPON_DESTROYED


def inflict(play: Play[Battle], id: str, hit: Hit, count: int = 1) -> None:
    """Resolve so many like hits on any kind of unit."""
    reveal(play, id)
    target = play.state[id]
    if target.person:
        play.start(*(Wounding.of(target, hit.modifiers, hit.shift) for _ in range(count)))
    elif hit.majors:
        majors = hit.majors
        if majors == MAJORS_BY_DIE:
            majors = report_roll(play, id, e.Purpose.MAJORS, Roll(play.dice.pool(1))).total
        play.start(*(Damaging(id, Severity.MAJOR, hit.penetration) for _ in range(majors)))
    else:
        purpose, side = e.Purpose.PENETRATION, 1 - target.side
        play.start(
            *(
                Piercing(hit.penetration, side=side, purpose=purpose, target=id, modifiers=hit.modifiers)
                for _ in range(count)
            )
        )


def severity_on(target: Unit, total: int) -> Severity:
    """A spacecraft ignores anything less than a Major Penetration."""
    severity = severity_for(total)
    shrugs = target.card.chassis and target.card.chassis.spacecraft and severity is not Severity.MAJOR
    return Severity.NONE if shrugs else severity


class Piercing(Trial, tag="piercing"):
    penetration: int

    def still_needed(self, battle: Battle) -> bool:
        return battle[self.target].fate is Fate.ACTIVE

    def dice(self) -> int:
        return 1

    def result(self, battle: Battle, total: int) -> int:
        return list(Severity).index(severity_on(battle[self.target], total))

    def decisive(self, result: int) -> bool:
        return result >= list(Severity).index(Severity.MAJOR)

    def conclude(self, play: Play[Battle]) -> None:
        play.start(Damaging(self.target, severity_on(play.state[self.target], self.roll.total), self.penetration))


class Damaging(Procedure[Battle], tag="damaging"):
    """One roll on a table of effects."""

    unit: str
    severity: Severity
    penetration: int

    def advance(self, play: Play[Battle]) -> None:
        play.finish(self)
        unit = play.state[self.unit]
        if unit.fate is not Fate.ACTIVE:
            return
        if self.severity is Severity.NONE:
            play.emit(e.Damaged(unit.id, self.severity))
            return
        chassis, severity = unit.card.chassis, self.severity
        if chassis and chassis.spacecraft and severity is not Severity.CRITICAL:
            severity = Severity.SHIP
        count = 2 if chassis and severity is not Severity.CRITICAL else 1
        purpose = e.Purpose.EFFECT
        play.start(Affecting(severity, self.penetration, count, side=1 - unit.side, purpose=purpose, target=unit.id))


def effect(unit: Unit, severity: Severity, score: int) -> Harm:
    """A score that Tactics takes past the end of a table reads its last row."""
    chassis = unit.card.chassis
    if not chassis or not chassis.spacecraft:
        table = VEHICLE if chassis else ROBOT
        harm = table[min(max(score, min(table)), max(table))][COLUMNS.index(severity)]
        return Harm.BRAIN_DESTROYED if harm is Harm.SKILLS_2 and unit.suffers(harm) else harm
    rows = SHIP_CRITICAL if severity is Severity.CRITICAL else SHIP
    harm = rows[min(max(score, min(rows)), max(rows))][chassis.hull is Hull.SPACECRAFT]
    # Each 10 of armour over the standard 40 marks a hull that takes as many hits again.
    points = chassis.tons // 50 * max(unit.card.armour.value // 10 - 3, 1)
    spare = {Harm.HULL_HOLED: points, Harm.CABIN_HOLED: 1}.get(harm)
    if spare is not None and sum(fault.harm is harm for fault in unit.faults) >= spare:
        return Harm.CRITICAL
    return Harm.ENGINE_DESTROYED if harm is Harm.ENGINE_JAMMED and unit.suffers(harm) else harm


class Affecting(Trial, tag="affecting"):
    """The roll itself. Its results are in no order, so a step matters if it leads into or out of the grave ones."""

    severity: Severity
    penetration: int
    count: int

    def dice(self) -> int:
        return self.count

    def result(self, battle: Battle, total: int) -> int:
        return list(Harm).index(effect(battle[self.target], self.severity, total))

    def decisive(self, result: int) -> bool:
        return list(Harm)[result] in _GRAVE

    def conclude(self, play: Play[Battle]) -> None:
        unit = play.state[self.target]
        harm = effect(unit, self.severity, self.roll.total)
        fault = None if harm in _PASSING else _fault(play, unit, harm)
        play.emit(e.Damaged(unit.id, self.severity, self.roll.dice, harm, fault))
        self._follow(play, play.state[unit.id], harm)

    def _follow(self, play: Play[Battle], unit: Unit, harm: Harm) -> None:
        crew = _aboard(play.state, unit)
        if harm in _FURTHER:
            play.start(Damaging(unit.id, _FURTHER[harm], self.penetration))
        elif harm in _FATAL or harm is Harm.EXPLODE:
            play.emit(e.Fell(unit.id, Fate.WRECKED))
            for other in play.state.squad(unit.side):
                if other.aboard == unit.id and other.fate is Fate.UNCONSCIOUS:
                    play.emit(e.Fell(other.id, Fate.DEAD))
            play.start(*(Leaping.of(hand) if hand.able else Escaping(hand.id) for hand in crew))
        elif harm in (Harm.LOSE_TURN, Harm.LOSE_TURNS) and not (unit.lost_turns or unit.idle):
            turns = 1
            if harm is Harm.LOSE_TURNS:
                turns = report_roll(play, unit.id, e.Purpose.TURNS_LOST, Roll(play.dice.pool(1))).total
            play.emit(e.Stunned(unit.id, turns))
        elif harm is Harm.EXPOSED_CREW and crew and unit.card.chassis and unit.card.chassis.exposed:
            hand = crew[play.dice.roll(len(crew)) - 1]
            inflict(play, hand.id, hit_on(hand, self.penetration))
        elif harm is Harm.ONE_CREW and crew:
            wound_unarmoured(play, crew[play.dice.roll(len(crew)) - 1].id)
        elif harm is Harm.ALL_CREW:
            wound_unarmoured(play, *(hand.id for hand in crew))
        elif harm is Harm.CREW_BLASTED:
            play.start(*(Wounding.of(hand, hit_on(hand, CREW_CRITICAL).modifiers) for hand in crew))
        elif harm in STOPPED and unit.flying:
            come_down(play, unit)


def _aboard(battle: Battle, vehicle: Unit) -> list[Unit]:
    return [unit for unit in battle.units.values() if unit.aboard == vehicle.id and unit.fate is Fate.ACTIVE]


def _fault(play: Play[Battle], unit: Unit, harm: Harm) -> Fault | None:
    """None if the hit finds nothing to break."""
    guns = list(range(len(unit.card.guns)))
    if harm in (Harm.MAIN_WEAPON_JAMMED, Harm.MAIN_WEAPON_DESTROYED):
        guns = guns[:1]
    elif harm in (Harm.MINOR_WEAPON_JAMMED, Harm.MINOR_WEAPON_DESTROYED):
        guns = guns[1:]
    elif harm in (Harm.WEAPON_JAMMED, Harm.WEAPON_DESTROYED):
        guns += [LIMB] * bool(unit.card.blade)
    elif harm is Harm.DEVICE_DAMAGED:
        return Fault(harm, device=unit.devices[play.dice.roll(len(unit.devices)) - 1]) if unit.devices else None
    else:
        counted = harm in (Harm.HULL_HOLED, Harm.COMPUTER_HIT)
        return Fault(harm) if counted or not unit.suffers(harm) else None
    spared = {fault.gun for fault in unit.faults if fault.harm in _DESTROYED_GUN or harm not in _DESTROYED_GUN}
    guns = [gun for gun in guns if gun not in spared]
    return Fault(harm, guns[play.dice.roll(len(guns)) - 1]) if guns else None


def come_down(play: Play[Battle], unit: Unit) -> None:
    """A flyer that has lost its power or its pilot is out of the battle. In a crash, everyone aboard is wounded."""
    assert unit.card.chassis
    crew, needs = play.state.crew(unit), TO_LAND.get(unit.card.chassis.lift)
    if needs and crew:
        skill, purpose = crew[0].skilled(Skill.VEHICLE), e.Purpose.FORCED_LANDING
        play.start(Gliding(side=unit.side, purpose=purpose, unit=crew[0].id, modifiers=skill, needs=needs))
    else:
        _touch_down(play, unit, landed=False)


def _touch_down(play: Play[Battle], unit: Unit, *, landed: bool) -> None:
    play.emit(e.Fell(unit.id, Fate.WRECKED))
    ids = [hand.id for hand in _aboard(play.state, unit)]
    play.start(*(Escaping(id, clear=True) for id in ids))
    if not landed:
        wound_unarmoured(play, *ids)


class Gliding(Trial, tag="gliding"):
    def conclude(self, play: Play[Battle]) -> None:
        _touch_down(play, play.state.outside(play.state[self.unit]), landed=self.roll.passed)


class Leaping(Trial, tag="leaping"):
    """From a vehicle as it explodes."""

    @classmethod
    def of(cls, unit: Unit) -> "Leaping":
        skill = unit.skilled(Skill.VEHICLE)
        return cls(side=unit.side, purpose=e.Purpose.ESCAPE, unit=unit.id, modifiers=skill, needs=TO_ESCAPE)

    def conclude(self, play: Play[Battle]) -> None:
        play.start(Escaping(self.unit, clear=self.roll.passed))


class WhetherToEscape(Question, frozen=True):
    unit: str

    def judge(self, battle: Battle, choice: Choice) -> None:
        require(choice in (Done(), SpendExperience(ESCAPE_COST)), messages.Fault.NOT_ON_OFFER)


class Escaping(Procedure[Battle], tag="escaping"):
    """From a wreck. Unless he is already `clear` of it, it has exploded."""

    unit: str
    clear: bool = False

    def advance(self, play: Play[Battle]) -> WhetherToEscape | None:
        unit = play.state[self.unit]
        willing = play.state.sides[unit.side].policy is not Policy.NEVER
        if not self.clear and willing and unit.experience >= ESCAPE_COST:
            return WhetherToEscape(unit.side, unit.id)
        self._settle(play)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        if set_policy(play, play.state[self.unit].side, choice):
            return
        if isinstance(choice, SpendExperience):
            play.emit(e.ExperienceSpent(self.unit, ESCAPE_COST, e.Purpose.ESCAPE))
            self.clear = True
        self._settle(play)

    def _settle(self, play: Play[Battle]) -> None:
        play.finish(self)
        battle = play.state
        unit = battle[self.unit]
        if unit.fate is not Fate.ACTIVE:
            return
        present = [other for other in battle.units.values() if other.on_table]
        if not self.clear:
            play.emit(e.Fell(unit.id, Fate.DEAD))
        elif at := room_beside(battle, unit, battle[unit.aboard], present):
            play.emit(e.Dismounted(unit.id, at))
            look_around(play)
        else:
            play.emit(e.Fell(unit.id, Fate.LEFT))
