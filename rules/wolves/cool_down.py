"""Managing Reactors and clearing Pilot Stress ("Cool-Down Phase", "Electronic Warfare Suite")."""

from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from geometry.body import gap
from geometry.plane import within
from rules.core.messages import Choice, Decision, Fault, Modifier, Refusal, total
from rules.core.procedure import Play, Procedure
from rules.wolves.battle import Battle, Frame, Phase, Status
from rules.wolves.damage import injure
from rules.wolves.events import Cause, Filtered, Interfered, PhaseBegan, ReactorManaged, RuleTested, Strained, Vented
from rules.wolves.hooks import Purpose
from rules.wolves.luck import offer_reroll, reroll
from rules.wolves.picks import DECLINE, USE, Pick, Take
from rules.wolves.repairs import Repairing
from rules.wolves.specials import granting, greatest
from rules.wolves.stats import Location, Skill
from rules.wolves.testing import Roll, pilot_test
from rules.wolves.war_clock import spend_time


class Cooling(Struct, frozen=True):
    """A Frame's Reactor Management Test. `most` counts the automatic Successes that Pilot Stress could buy."""

    frame: str
    successes: int
    most: int


class Vent(Choice, frozen=True):
    """The Reactor Stress to remove from each Frame, in the order of the decision's `coolings`."""

    amounts: tuple[int, ...]


class HowMuchToVent(Decision[Battle], frozen=True):
    coolings: tuple[Cooling, ...]

    def verify(self, state: Battle, choice: Choice) -> None:
        if not isinstance(choice, Vent) or len(choice.amounts) != len(self.coolings):
            raise Refusal(Fault.NOT_ON_OFFER)
        for amount, cooling in zip(choice.amounts, self.coolings, strict=True):
            if amount not in range(cooling.most + 1):
                raise Refusal(Fault.NOT_ON_OFFER, amount, cooling.most)


class WhomToJam(Pick, frozen=True):
    """The options are the enemy models whose Reactor Management this Frame could oppose."""

    frame: str


class Management(Struct):
    """A Test that has been rolled. `bonus` is its automatic Successes, less those that the enemy negated."""

    frame: str
    roll: Roll
    bonus: int


class CoolDownStep(StrEnum):
    SHUT_DOWN = "shut-down"
    INTERFERE = "interfere"
    REROLL = "reroll"
    PILOT_FOCUS = "pilot-focus"


class CoolDown(Procedure[Battle], tag="cool-down"):
    """One crew's part of the phase.

    Pilot Stress is cleared straight afterwards, so buying Successes with it costs nothing. The player
    is therefore asked once, after the rolls, how much to vent, and Pilots take Stress as that needs.
    """

    side: int
    step: CoolDownStep = CoolDownStep.SHUT_DOWN
    jamming: dict[str, str] = field(default_factory=dict)
    """The target of each enemy that has been asked."""
    tests: list[Management] = field(default_factory=list)
    settled: int = 0
    """How many of the tests can no longer be rerolled."""

    @classmethod
    def begin(cls, play: Play[Battle]) -> None:
        battle = play.state
        battle.phase = Phase.COOL_DOWN
        play.emit(PhaseBegan(Phase.COOL_DOWN))
        play.start(*(step for side in battle.in_order() for step in (*Repairing.each(battle, side), cls(side))))

    def advance(self, play: Play[Battle]) -> Decision[Battle] | None:
        battle = play.state
        match self.step:
            case CoolDownStep.SHUT_DOWN:
                self.step = CoolDownStep.INTERFERE
                _shut_down(play, self.side)
            case CoolDownStep.INTERFERE:
                if question := self._next_jammer(battle):
                    return question
                self.step = CoolDownStep.REROLL
                hot = [frame for frame in battle.active(self.side) if frame.reactor_stress and not frame.tinkering]
                self.tests = [self._manage_reactor(play, frame) for frame in hot]
            case CoolDownStep.REROLL if self.settled < len(self.tests):
                test = self.tests[self.settled]
                frame = battle.frame(test.frame)
                if _cooling(battle, test).most < frame.reactor_stress and (offer := offer_reroll(frame, test.roll)):
                    return offer
                self.settled += 1
            case CoolDownStep.REROLL:
                self.step = CoolDownStep.PILOT_FOCUS
                return HowMuchToVent(self.side, tuple(_cooling(battle, t) for t in self.tests)) if self.tests else None
            case CoolDownStep.PILOT_FOCUS:
                for frame in battle.frames:
                    frame.pilot_stress *= frame.side != self.side
                play.finish(self)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        if isinstance(choice, Vent):
            self._vent(play, choice)
        elif self.step is CoolDownStep.INTERFERE:
            question = self._next_jammer(play.state)
            assert question and isinstance(choice, Take)
            self.jamming[question.frame] = choice.option
        else:
            test, self.settled = self.tests[self.settled], self.settled + 1
            if choice == Take(USE):
                test.roll = reroll(play, play.state.frame(test.frame), test.roll)

    def _next_jammer(self, battle: Battle) -> WhomToJam | None:
        # Leaving out a Contact that is making repairs would give that away.
        hot = [f for f in battle.active(self.side) if f.reactor_stress and not (f.tinkering and f.revealed)]
        for enemy in (frame for side in battle.in_order() if side != self.side for frame in battle.active(side)):
            reach = greatest(enemy, lambda special: special.interference_range)
            near = [frame.id for frame in hot if reach and within(gap(enemy.body, frame.body), reach)]
            if near and enemy.id not in self.jamming:
                return WhomToJam(enemy.side, (*near, DECLINE), enemy.id)
        return None

    def _manage_reactor(self, play: Play[Battle], frame: Frame) -> Management:
        chassis, test = frame.card.chassis, pilot_test(frame, Skill.TECHNICAL, purpose=Purpose.COOLING)
        roll = replace(test, automatic=()).roll(play.dice)
        bonuses = Modifier(f"{chassis.id}-frame", chassis.cooling), *test.automatic
        play.emit(ReactorManaged(frame.id, roll, bonuses, only=frame.privy))
        management = Management(frame.id, roll, total(bonuses))
        for jammer in (play.state.frame(id) for id, target in self.jamming.items() if target == frame.id):
            _interfere(play, jammer, frame, management)
        return management

    def _vent(self, play: Play[Battle], choice: Vent) -> None:
        for amount, test in zip(choice.amounts, self.tests, strict=True):
            frame = play.state.frame(test.frame)
            if (bought := amount - _cooling(play.state, test).successes) > 0:
                play.emit(Strained(frame.id, bought, only=frame.privy))
            frame.reactor_stress -= amount
            play.emit(Vented(frame.id, amount, frame.reactor_stress, as_contact=not frame.revealed))
        spend_time(play, self.side, sum(choice.amounts), Cause.COOLING)


def _cooling(battle: Battle, test: Management) -> Cooling:
    frame, successes = battle.frame(test.frame), test.roll.successes + test.bonus
    return Cooling(frame.id, successes, min(successes + frame.spare_endurance, frame.reactor_stress))


def _shut_down(play: Play[Battle], side: int) -> None:
    for frame in play.state.frames:
        if frame.side == side and frame.status is Status.INERT and frame.reactor_stress:
            play.emit(Vented(frame.id, frame.reactor_stress, 0))
            spend_time(play, side, frame.reactor_stress, Cause.SHUTDOWN)
            frame.reactor_stress = 0


def _interfere(play: Play[Battle], jammer: Frame, frame: Frame, test: Management) -> None:
    """A negated Success costs time and removes no Stress."""
    rule = granting(jammer, lambda special: special.interference_range)
    jammer.lapsed += (rule,)
    roll = pilot_test(jammer, Skill.TECHNICAL, purpose=Purpose.INTERFERENCE).roll(play.dice)
    play.emit(RuleTested(jammer.id, rule, roll, only=jammer.privy))
    negated = min(roll.successes, test.roll.successes + test.bonus)
    test.bonus -= negated
    play.emit(Interfered(frame.id, negated, as_contact=not frame.revealed))
    spend_time(play, frame.side, min(negated, frame.reactor_stress), Cause.INTERFERENCE)


def breathe(play: Play[Battle]) -> None:
    """At the end of the phase the air gets to each Pilot whose Frame has a crippled Body."""
    for frame in play.state.frames:
        if not (frame.active and frame.crippled(Location.BODY)) or granting(frame, lambda s: s.keeps_air_out):
            continue
        if loadout := granting(frame, lambda special: special.filters_air):
            frame.used += (loadout,)
            play.emit(Filtered(frame.id, loadout, frame.charges_left(loadout), only=frame.privy))
        else:
            injure(play, frame, 1, Cause.TOXIC_AIR)
