"""Activating Frames to move, to handle salvage or to work their Loadouts ("Manoeuvre Phase")."""

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play
from rules.wolves.alternation import Alternation, Done, begin_phase, verify_waiting
from rules.wolves.battle import RELIC, Battle, Frame, Nature, Phase
from rules.wolves.damage import push_reactor, stress_reactor
from rules.wolves.events import Cause, Held
from rules.wolves.hooks import Action
from rules.wolves.movement import Move, Pace, judge_move
from rules.wolves.operations import BAILING_OUT, Boarding, Operate, operate, operations
from rules.wolves.refusals import Why
from rules.wolves.salvage import Dropping, claim, claim_refusal
from rules.wolves.snap_fire import SnapFire
from rules.wolves.specials import reactor_room
from rules.wolves.steering import Steering
from rules.wolves.targeting import own_frame
from rules.wolves.travel import travel


class Claim(Choice, frozen=True):
    frame: str
    token: int


class Unload(Choice, frozen=True):
    """The Relic is the last to go, unless `relic_first`."""

    frame: str
    count: int
    relic_first: bool = False


class Hold(Choice, frozen=True):
    """Takes a Frame out of this phase, so that the others may go again. It does not use up the turn."""

    frame: str


Activation = Move | Claim | Unload | Operate


def spent(frame: Frame) -> Why | None:
    """Why a model cannot move or handle salvage just now."""
    if frame.holding:
        return Why.HOLDING
    if frame.nature is Nature.PILOT:
        return Why.EXHAUSTED if frame.spare_endurance <= 0 else None
    if reactor_room(frame) <= 0:
        return Why.REDLINED
    return Why.BRACED if frame.braced else Why.IMMOBILE if frame.speed <= 0 else None


def _has_a_turn_due(battle: Battle, frame: Frame) -> bool:
    """Nobody waits for a Pilot whose only choice is to bail out."""
    if frame.manoeuvred or frame.holding:
        return False
    return not spent(frame) or any(choice.action not in BAILING_OUT for choice in operations(battle, frame))


def activation_refusal(battle: Battle, frame: Frame) -> Refusal | None:
    """Why a model cannot be activated at all."""
    if (why := spent(frame)) and (frame.holding or not operations(battle, frame)):
        return Refusal(why)
    waiting = [other.body for other in battle.crew(frame.side) if frame.manoeuvred and _has_a_turn_due(battle, other)]
    return Refusal(Why.OTHERS_FIRST, causes=tuple(waiting)) if waiting else None


class WhoManoeuvres(Decision[Battle], frozen=True):
    """A model that is `spent` may still be `ready` for one of its `operations`."""

    ready: tuple[str, ...]

    def verify(self, state: Battle, choice: Choice) -> None:
        if not isinstance(choice, Activation | Hold):
            verify_waiting(state, self.side, choice)
            return
        frame = own_frame(state, self.side, choice.frame)
        refusal = activation_refusal(state, frame)
        if not refusal and isinstance(choice, Move | Claim | Unload) and (why := spent(frame)):
            refusal = Refusal(why)
        match choice:
            case Hold() if refusal and refusal.reason is Why.OTHERS_FIRST:
                refusal = None
            case Move():
                refusal = refusal or judge_move(state, frame, choice, Pace.of(frame)).refusal
            case Claim():
                refusal = refusal or claim_refusal(state, frame, choice.token)
            case Unload() if not 0 < choice.count <= len(frame.tokens):
                refusal = refusal or Refusal(Why.NOTHING_CARRIED)
            case Operate() if choice not in operations(state, frame):
                refusal = refusal or Refusal(Fault.NOT_ON_OFFER)
        if refusal:
            raise refusal


class ManoeuvrePhase(Alternation, tag="manoeuvre-phase"):
    @classmethod
    def begin(cls, play: Play[Battle]) -> None:
        begin_phase(play, Phase.MANOEUVRE)
        play.start(cls(play.state.initiative))
        for frame in play.state.frames:
            if frame.overloaded:
                stress_reactor(play, frame, Cause.WEIGHT)

    def offer(self, battle: Battle) -> Decision[Battle] | Choice:
        ready = tuple(frame.id for frame in battle.crew(self.turn) if not activation_refusal(battle, frame))
        return WhoManoeuvres(self.turn, ready) if ready else Done()

    def activate(self, play: Play[Battle], choice: Choice) -> None:
        assert isinstance(choice, Activation | Hold)
        frame = play.state.frame(choice.frame)
        if isinstance(choice, Hold):
            frame.holding, self.turn = True, frame.side
            play.emit(Held(frame.id, as_contact=not frame.revealed))
            return
        frame.note_activation(driving=isinstance(choice, Operate) and choice.action is Action.OVERRIDE)
        on_foot = frame.nature is Nature.PILOT or (isinstance(choice, Operate) and choice.action in BAILING_OUT)
        # Overloading does its Damage afterwards, so that it cannot spoil a move that was legal when chosen.
        overloads = not on_foot and frame.spare_reactor <= 0
        frame.pilot_stress += on_foot
        frame.reactor_stress += not (on_foot or overloads)
        _carry_out(play, frame, choice, on_foot)
        if overloads:
            push_reactor(play, frame)


def _carry_out(play: Play[Battle], frame: Frame, choice: Activation, on_foot: bool) -> None:
    """What is started last happens first."""
    if isinstance(choice, Operate) and choice.action is Action.BOARD:
        play.start(Boarding(frame.id, choice.subject))
    snap_fire = SnapFire.at(play, frame, may_evade=isinstance(choice, Move) or frame.nature is Nature.PILOT)
    play.start(*(Steering(drone.id) for drone in play.state.run_by(frame, Nature.SPOTTER)))
    way = [frame.body]
    match choice:
        case Move():
            way = travel(play, frame, choice, Pace.of(frame))
        case Claim():
            claim(play, frame, choice.token)
        case Unload():
            frame.tokens = tuple(sorted(frame.tokens, key=lambda token: (token == RELIC) == choice.relic_first))
            play.start(Dropping(frame.id, keep=len(frame.tokens) - choice.count))
        case Operate():
            operate(play, frame, choice)
    if not on_foot:
        snap_fire.step_on_mines(play, way)
