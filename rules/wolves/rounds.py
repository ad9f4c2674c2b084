"""The sequence of a Round, and who goes first in it ("Phases", "Determine Initiative")."""

from collections.abc import Sequence
from enum import StrEnum

from rules.core.messages import RoundBegan
from rules.core.procedure import Play, Procedure
from rules.wolves.battle import NEUTRAL, Battle, Nature
from rules.wolves.camouflage import Cloaking
from rules.wolves.contacts import in_sight, opposing_pairs
from rules.wolves.cool_down import CoolDown, breathe
from rules.wolves.events import InitiativeTaken, RolledOff
from rules.wolves.fugitive import judge_fugitive
from rules.wolves.gunnery_phase import GunneryPhase
from rules.wolves.manoeuvre_phase import ManoeuvrePhase
from rules.wolves.testing import roll_off
from rules.wolves.victory import is_over, outcome
from rules.wolves.war_clock import check_war_clocks


class RoundStep(StrEnum):
    BEGIN = "begin"
    CAMOUFLAGE = "camouflage"
    INITIATIVE = "initiative"
    MANOEUVRE = "manoeuvre"
    GUNNERY = "gunnery"
    COOL_DOWN = "cool-down"
    TOXIC_AIR = "toxic-air"
    WAR_CLOCK = "war-clock"


def begin_round(play: Play[Battle]) -> None:
    play.state.round += 1
    for frame in play.state.frames:
        frame.manoeuvred = frame.only_drove = frame.holding = frame.evaded = frame.pushed = frame.tinkering = False
        frame.spare_evades_used, frame.fired, frame.lapsed = 0, (), ()
    play.emit(RoundBegan(play.state.round))


def hold_roll_off(play: Play[Battle], prize: str, among: Sequence[int] = ()) -> int:
    sides = among or range(len(play.state.sides))
    place, rolls = roll_off(play.dice, len(sides))
    play.emit(RolledOff(prize, rolls, sides[place]))
    return sides[place]


def determine_initiative(play: Play[Battle]) -> None:
    """The fewer Frames that a crew has in sight of another's models, the earlier it goes."""
    battle, sides = play.state, range(len(play.state.sides))
    pairs = in_sight(battle, [(a, b) for a, b in opposing_pairs(battle) if NEUTRAL not in (a.side, b.side)])
    exposed = {frame.id: frame.side for pair in pairs for frame in pair if frame.nature is Nature.FRAME}
    counts = tuple(list(exposed.values()).count(side) for side in sides)
    left, order = [side for side in sides if battle.active(side)], []
    while left:
        tied = [side for side in left if counts[side] == min(counts[other] for other in left)]
        order.append(hold_roll_off(play, "initiative", tied) if len(tied) > 1 else tied[0])
        left.remove(order[-1])
    battle.order = *order, *(side for side in sides if side not in order)
    battle.initiative = battle.order[0]
    play.emit(InitiativeTaken(battle.initiative, counts, tuple(order) * (len(sides) > 2)))


_STEPS = {
    RoundStep.BEGIN: begin_round,
    RoundStep.CAMOUFLAGE: Cloaking.begin,
    RoundStep.INITIATIVE: determine_initiative,
    RoundStep.MANOEUVRE: ManoeuvrePhase.begin,
    RoundStep.GUNNERY: GunneryPhase.begin,
    RoundStep.COOL_DOWN: CoolDown.begin,
    RoundStep.TOXIC_AIR: breathe,
    RoundStep.WAR_CLOCK: check_war_clocks,
}


class Rounds(Procedure[Battle], tag="rounds"):
    """Plays Round after Round until the mission ends. `step` is the one that comes next."""

    step: RoundStep = RoundStep.BEGIN

    def advance(self, play: Play[Battle]) -> None:
        if is_over(play.state):
            judge_fugitive(play, out_of_time=False)
            play.state.contacts.clear()
            play.end(outcome(play.state))
            return
        step, order = self.step, list(RoundStep)
        self.step = order[(order.index(step) + 1) % len(order)]
        _STEPS[step](play)
