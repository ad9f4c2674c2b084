"""A step of a lesson that is played under the real rules: its game, its enemy, and its answer."""

import math
import time
from collections.abc import Sequence
from copy import deepcopy
from random import Random

from game.academy.findings import Finding, unmet
from game.academy.proofing import MOST_SECONDS
from game.players import ask
from game.wolves import computer
from game.wolves.academy.goals import judge
from game.wolves.academy.situation import Situation
from game.wolves.window.reacting import usual_volley, volley_of
from game.wolves.window.shooting import strongest
from rules.core.dice import Dice
from rules.core.game import Game, Position, View
from rules.core.messages import Choice
from rules.core.procedure import Play
from rules.wolves.alternation import Done
from rules.wolves.battle import Battle, Setup
from rules.wolves.contacts import spot
from rules.wolves.cool_down import CoolDown, HowMuchToVent, Vent
from rules.wolves.evading import Evade, StandFast, WhereToEvade, WhetherToEvade
from rules.wolves.gunnery_phase import GunneryPhase, WhoShoots
from rules.wolves.hits import WhereToHit
from rules.wolves.manoeuvre_phase import Claim, ManoeuvrePhase, WhoManoeuvres
from rules.wolves.plotting import Plotter
from rules.wolves.rounds import Rounds
from rules.wolves.salvage import WhereToDrop, claimable
from rules.wolves.snap_fire import Volley, WhoSnapFires
from rules.wolves.system import WOLVES
from scenarios.wolves.lessons import Check, Cue, PlayedStep, Verb

_BEGINNINGS = {"manoeuvre": ManoeuvrePhase.begin, "gunnery": GunneryPhase.begin, "cool-down": CoolDown.begin}


def choice_for(cue: Cue, view: View[Battle]) -> Choice | None:
    """What a cue means at this decision, if it is meant for it."""
    battle, decision = view.state, view.decision
    frame = battle.find(cue.model)
    match cue.verb, decision:
        case Verb.MOVE, WhoManoeuvres() | WhereToEvade() if frame:
            pace = decision.pace if isinstance(decision, WhereToEvade) else None
            return Plotter(battle, frame, pace, cue.burn).plot(cue.to, cue.facing).move
        case Verb.CLAIM, WhoManoeuvres() if frame:
            return Claim(frame.id, next(iter(claimable(battle, frame)), 0))
        case Verb.SHOOT, WhoShoots():
            assert isinstance(decision, WhoShoots)
            best = strongest(
                found
                for found in decision.solutions
                if (found.shot.frame, found.shot.target, len(found.shot.mounts))
                == (cue.model, cue.target, 1 + cue.linked)
                and cue.weapon in ("", found.weapon.id)
            )
            return best.shot if best else None
        case Verb.SNAP_FIRE | Verb.HOLD_FIRE, WhoSnapFires():
            assert isinstance(decision, WhoSnapFires)
            return volley_of(usual_volley(decision)) if cue.verb is Verb.SNAP_FIRE else Volley()
        case Verb.EVADE, WhetherToEvade():
            return Evade()
        case Verb.STAY, WhetherToEvade() | WhereToEvade():
            return StandFast()
        case Verb.VENT, HowMuchToVent():
            assert isinstance(decision, HowMuchToVent)
            amounts: list[int] = []
            for cooling in decision.coolings:
                amounts.append(min(cooling.most, cue.amount - sum(amounts)))
            return Vent(tuple(amounts))
        case Verb.END_PHASE, WhoManoeuvres() | WhoShoots():
            return Done()
    return None


class Script:
    """A player that follows cues in order. Where the next has no place, the computer chooses, or it does nothing."""

    def __init__(self, cues: Sequence[Cue], *, passive: bool) -> None:
        self.cues, self.passive = list(cues), passive

    def __call__(self, view: View[Battle], luck: Random) -> Choice:
        decision = view.decision
        assert decision
        if self.cues and (choice := choice_for(self.cues[0], view)) and not decision.check(view.state, choice):
            del self.cues[0]
            return choice
        if self.passive:
            # Snap Fire is what makes a careless move a mistake, so even a passive enemy takes it.
            for verb in (Verb.END_PHASE, Verb.SNAP_FIRE, Verb.STAY):
                if choice := choice_for(Cue(verb), view):
                    return choice
        return computer.choose(view, luck)


class Exercise:
    def __init__(self, step: PlayedStep) -> None:
        self.step, self.playing = step, step.playing
        battle, dice = deepcopy(step.position), Dice(Dice.seeded(step.playing.seed).state, step.playing.dice)
        play = Play(battle, dice, [])
        spot(play)
        if step.playing.phase == "battle":
            play.start(Rounds())
        else:
            battle.round, battle.initiative = 1, int(step.playing.enemy_first)
            _BEGINNINGS[step.playing.phase](play)
        self.game = Game(
            WOLVES, Setup(battle.table, ()), step.playing.seed, Position(battle, dice, play.stack), play.events, []
        )
        self.game.resume()
        self.enemy = Script(step.playing.enemy or (), passive=step.playing.enemy is not None)
        self.demonstrator = Script(step.show, passive=False)

    def findings(self) -> list[Finding]:
        situation = Situation(self.game.position.state, self.game.events, self.game.outcome)
        return [judge(goal, situation) for goal in self.step.goals]

    def result(self, choices_made: int) -> bool | None:
        """True once the goals are met, False once they cannot be, and None while there is more to do."""
        decision = self.game.decision
        if decision and (decision.side != 0 or not choices_made or isinstance(decision, WhereToHit | WhereToDrop)):
            return None
        findings = self.findings()
        if all(finding.met for finding in findings):
            return True
        past_mending = any(
            goal.check is Check.DID and not goal.wanted and not finding.met
            for goal, finding in zip(self.step.goals, findings, strict=True)
        )
        return False if not decision or past_mending or choices_made >= (self.playing.choices or math.inf) else None

    def rehearse(self, deadline: float = math.inf) -> bool | None:
        """Play the step's own answer through, with no window. None means that `time.monotonic` passed the deadline."""
        made = 0
        while (result := self.result(made)) is None and time.monotonic() < deadline:
            assert self.game.decision
            made += (side := self.game.decision.side) == 0
            self.game.apply(ask(self.game, self.enemy if side else self.demonstrator))
        return result

    def problem(self, deadline: float) -> str:
        """What is wrong with the step as it is written, if anything."""
        passed, step = self.rehearse(deadline), self.step
        if passed is None:
            return f"playing the lesson through takes over {MOST_SECONDS} seconds; set choices, or use fewer models"
        scripts = ("enemy", self.playing.enemy or (), self.enemy), ("show", step.show, self.demonstrator)
        for key, cues, script in scripts:
            # The enemy's later cues may be there to answer a mistake, so they need not come up in the answer.
            if script.cues and (key == "show" or not passed):
                return (
                    f"{key} {len(cues) - len(script.cues) + 1} ({script.cues[0].verb}) is never played; "
                    "check that it is that side's model, that the rules allow it in this phase, "
                    "and that choices is high enough"
                )
        if not passed:
            return f"playing show does not meet the goals; change it, the seed or the goals. {unmet(self.findings())}"
        return ""
