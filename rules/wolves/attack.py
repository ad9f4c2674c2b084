"""From declaring attacks to rolling them ("Gunnery Phase", "Net Successes", "Snap Fire")."""

from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from rules.core.messages import Choice, Decision, Fault, Modifier, Refusal, total
from rules.core.procedure import Play, Procedure
from rules.wolves.battle import Battle, Frame, Nature, charge_of
from rules.wolves.contacts import reveal
from rules.wolves.damage import stress_reactor, wreck
from rules.wolves.evading import Evade, EvasiveMove, WhetherToEvade, can_evade, declare_evade, distraction, evade_test
from rules.wolves.events import Cause, Countered, Distracted, Evaded, Fired, Jammed
from rules.wolves.hits import Hit, graze
from rules.wolves.hooks import Countermeasure
from rules.wolves.luck import offer_reroll, reroll
from rules.wolves.mines import tripped
from rules.wolves.movement import Pace
from rules.wolves.picks import USE, Take
from rules.wolves.specials import specials
from rules.wolves.stats import Skill, Trait
from rules.wolves.targeting import Solution
from rules.wolves.testing import Roll, net_successes, pilot_test


class Counter(Choice, frozen=True):
    use: bool


class WhetherToCounter(Decision[Battle], frozen=True):
    """`countered` is the attack as it would be if the Loadout were used."""

    loadout: str
    solution: Solution
    countered: Solution

    def verify(self, state: Battle, choice: Choice) -> None:
        if not isinstance(choice, Counter):
            raise Refusal(Fault.NOT_ON_OFFER)


def take_aim(play: Play[Battle], solution: Solution) -> None:
    """What any attack costs before a die is rolled."""
    frame = play.state.frame(solution.shot.frame)
    reveal(play, frame)
    frame.pilot_stress += frame.nature is not Nature.ANCIENT
    if (using := solution.shot.using) and specials(frame)[using].single_use:
        spent = (item for item in frame.working if item.id == using and item.location in (None, *solution.shot.mounts))
        frame.used += tuple(map(charge_of, spent))
    if solution.weapon.limited:
        frame.shots_taken += solution.shot.mounts
    if not solution.snap:
        frame.fired += solution.shot.mounts


def countered(target: Frame, solution: Solution, loadout: str, measure: Countermeasure) -> Solution:
    if measure.jamming is not None:
        solution = replace(solution, jamming=pilot_test(target, Skill.TECHNICAL, Modifier(loadout, measure.jamming)))
    modifiers = (*solution.test.modifiers, Modifier(loadout, measure.penalty))
    return replace(solution, test=replace(solution.test, modifiers=modifiers)) if measure.penalty else solution


class AttackStep(StrEnum):
    COUNTER = "counter"
    EVADE = "evade"
    REROLL = "reroll"


class Throw(Struct):
    """One Pilot's dice. An attack's `opposed_by` is the number of the throw that answers it."""

    frame: str
    roll: Roll
    opposed_by: int | None = None


class Attack(Procedure[Battle], tag="attack"):
    """One attack in the Gunnery Phase, or a whole volley of Snap Fire, waiting on the target's answers.

    `free_evade` is for Snap Fire. `offered` holds each countermeasure already asked about, with the number of its shot.
    `throws` has each attack's dice and then the target's, and the first `settled` of them can no longer be rerolled.
    """

    solutions: list[Solution]
    free_evade: bool = False
    step: AttackStep = AttackStep.COUNTER
    offered: tuple[tuple[int, str], ...] = ()
    throws: list[Throw] = field(default_factory=list)
    settled: int = 0
    distraction: str = ""

    def _target(self, battle: Battle) -> Frame:
        return battle.frame(self.solutions[0].shot.target)

    def _next_offer(self, target: Frame) -> tuple[int, str, Countermeasure] | None:
        offers = (
            (n, loadout, measure)
            for n, solution in enumerate(self.solutions)
            for loadout, special in specials(target).items()
            if target.active and (measure := special.countermeasure(solution)) and (n, loadout) not in self.offered
        )
        return next((offer for offer in offers if offer[2].pilot_stress <= target.spare_endurance), None)

    def advance(self, play: Play[Battle]) -> Decision[Battle] | None:
        target, first = self._target(play.state), self.solutions[0]
        if self.step is AttackStep.REROLL:
            return self._offer_reroll(play)
        if offer := self._next_offer(target):
            n, loadout, measure = offer
            return WhetherToCounter(
                target.side, loadout, self.solutions[n], countered(target, self.solutions[n], loadout, measure)
            )
        self.step = AttackStep.EVADE
        automatic = target.nature is Nature.SPOTTER
        if not (first.snap or first.jamming or automatic) and can_evade(target):
            return WhetherToEvade(target.side, first)
        self._roll(play, target, self.free_evade or automatic)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        target = self._target(play.state)
        match choice:
            case Counter():
                self._counter(play, target, choice.use)
            case Take():
                throw, self.settled = self.throws[self.settled], self.settled + 1
                if choice.option == USE:
                    throw.roll = reroll(play, play.state.frame(throw.frame), throw.roll)
            case Evade():
                self.solutions += tripped(play.state, target, [target.body])
                self._roll(play, target, evading=True)
                declare_evade(target)
                play.start_after(self, EvasiveMove(target.id, Pace.of(target, evading=True)))
            case _:
                self._roll(play, target, evading=False)

    def _counter(self, play: Play[Battle], target: Frame, use: bool) -> None:
        offer = self._next_offer(target)
        assert offer
        n, loadout, measure = offer
        self.offered += ((n, loadout),)
        if use:
            self.solutions[n] = countered(target, self.solutions[n], loadout, measure)
            target.pilot_stress += measure.pilot_stress
            target.used += (loadout,) * measure.once
            play.emit(Countered(target.id, loadout))

    def _roll(self, play: Play[Battle], target: Frame, evading: bool) -> None:
        battle, self.step = play.state, AttackStep.REROLL
        self.throws = [Throw(solution.shot.frame, solution.test.roll(play.dice)) for solution in self.solutions]
        attacks = list(zip(self.solutions, self.throws, strict=True))
        for solution, throw in attacks:
            play.emit(Fired(solution, throw.roll))
        if dodged := [(solution, throw) for solution, throw in attacks if evading and not solution.jamming]:
            # One Evade answers them all, and any attacker that a friend can distract will do.
            against = next((solution for solution, _ in dodged if distraction(battle, target, solution)), dodged[0][0])
            roll = evade_test(target, against, battle).roll(play.dice)
            play.emit(Evaded(target.id, roll))
            self._oppose(target, roll, *(throw for _, throw in dodged))
            self.distraction = found[1].id if (found := distraction(battle, target, against)) else ""
        for solution, throw in attacks:
            if solution.jamming:
                play.emit(Jammed(target.id, roll := solution.jamming.roll(play.dice)))
                self._oppose(target, roll, throw)

    def _oppose(self, target: Frame, roll: Roll, *attacks: Throw) -> None:
        for attack in attacks:
            attack.opposed_by = len(self.throws)
        self.throws.append(Throw(target.id, roll))

    def _net(self, attack: Throw) -> int:
        return net_successes(attack.roll, None if attack.opposed_by is None else self.throws[attack.opposed_by].roll)

    def _could_cancel_more(self, n: int) -> bool:
        return any(self._net(t) > total(t.roll.test.automatic) for t in self.throws if t.opposed_by == n)

    def _offer_reroll(self, play: Play[Battle]) -> Decision[Battle] | None:
        """The target is asked only about dice that let through something that they could have stopped."""
        for n in range(self.settled, len(self.throws)):
            throw, self.settled = self.throws[n], n
            matters = n < len(self.solutions) or self._could_cancel_more(n)
            if matters and (offer := offer_reroll(play.state.frame(throw.frame), throw.roll)):
                return offer
        self._resolve(play)
        return None

    def _resolve(self, play: Play[Battle]) -> None:
        battle = play.state
        play.finish(self)
        hits = []
        for solution, throw in zip(self.solutions, self.throws, strict=False):
            free_choice = Trait.MELEE in solution.weapon.traits and not solution.snap and throw.opposed_by is None
            hits.append(Hit(solution, self._net(throw), free_choice))
        play.start(*hits)
        if self.distraction:
            play.emit(Distracted(self.distraction, self._target(battle).id))
            graze(play, battle.frame(self.distraction), Cause.DISTRACTION)
        for solution in self.solutions:
            attacker = battle.frame(solution.shot.frame)
            for _ in solution.shot.mounts if Trait.STRESSFUL in solution.weapon.traits else ():
                stress_reactor(play, attacker, Cause.STRESSFUL)
            if attacker.nature is Nature.MINES:
                wreck(play, attacker)
