"""Activations that neither move a model nor handle salvage ("Old-Tech Loadouts", "Pilot Ejection")."""

from msgspec.structs import replace

from geometry.body import gap
from geometry.plane import within
from rules.core.messages import Choice
from rules.core.procedure import Play, Procedure
from rules.wolves.battle import Battle, Frame, Nature, Status
from rules.wolves.contacts import spot
from rules.wolves.emerging import Emerging, WhereToEmerge
from rules.wolves.events import Boarded, Operated, RuleTested
from rules.wolves.hooks import Action
from rules.wolves.old_tech import MINES, SHIELD
from rules.wolves.repairs import mend
from rules.wolves.specials import fitted, granting, greatest, reactor_room
from rules.wolves.stats import Location, Skill
from rules.wolves.steering import Steering
from rules.wolves.testing import pilot_test

BOARDING_REACH = 1.0
BAILING_OUT = Action.DISEMBARK, Action.EJECT


class Operate(Choice, frozen=True):
    """`subject` is the other model concerned: the mines to steer, or the Inert Frame to drive or board."""

    frame: str
    action: Action
    subject: str = ""


def operations(battle: Battle, model: Frame) -> list[Operate]:
    """What a model could do, and pay for, if it were its turn."""
    offers: list[tuple[Action, str]] = []
    if reactor_room(model) > 0:
        offers += [offer for special in fitted(model) for offer in special.actions(battle, model)]
    if model.spare_endurance > 0 and model.nature is Nature.PILOT:
        near = (wreck for wreck in battle.inert(model.side) if within(gap(model.body, wreck.body), BOARDING_REACH))
        offers += [(Action.BOARD, wreck.id) for wreck in near]
    elif model.spare_endurance > 0 and battle.ejection:
        offers += [(Action.DISEMBARK, ""), *[(Action.EJECT, "")] * bool(_ejection_range(model))]
    return [Operate(model.id, *offer) for offer in offers if _has_room(battle, model, offer[0])]


def _ejection_range(frame: Frame) -> float:
    return greatest(frame, lambda special: special.ejection_range)


def _emerging(frame: Frame, action: Action) -> Emerging | None:
    if action in BAILING_OUT:
        return Emerging(frame.id, Nature.PILOT, _ejection_range(frame) * (action is Action.EJECT))
    return Emerging(frame.id, Nature.MINES) if action is Action.LAY_MINES else None


def _has_room(battle: Battle, frame: Frame, action: Action) -> bool:
    emerging = _emerging(frame, action)
    return not emerging or WhereToEmerge(frame.side, frame.id, emerging.nature, emerging.reach).has_room(battle)


def operate(play: Play[Battle], frame: Frame, choice: Operate) -> None:
    """The Stress is paid, and Snap Fire at the model itself is waiting."""
    play.emit(Operated(frame.id, choice.action, choice.subject, only=frame.privy))
    if emerging := _emerging(frame, choice.action):
        play.start(emerging)
    match choice.action:
        case Action.BRACE:
            frame.braced = frame.holding = True
        case Action.UNBRACE:
            frame.braced = False
        case Action.RAISE_SHIELD:
            frame.used = tuple(id for id in frame.used if id != SHIELD)
        case Action.LAY_MINES:
            frame.used += (MINES,)
        case Action.STEER_MINES | Action.OVERRIDE:
            play.state.frame(choice.subject).exposed = choice.action is Action.OVERRIDE
            play.start(Steering(choice.subject, declared=True))


class Boarding(Procedure[Battle], tag="boarding"):
    """It follows the Snap Fire that the attempt draws."""

    pilot: str
    frame: str

    def advance(self, play: Play[Battle]) -> None:
        play.finish(self)
        pilot, frame = play.state.frame(self.pilot), play.state.frame(self.frame)
        if not pilot.active or frame.status is not Status.INERT:
            return
        roll = pilot_test(pilot, Skill.TECHNICAL).roll(play.dice)
        play.emit(RuleTested(pilot.id, Action.BOARD.value, roll))
        if not roll.successes:
            return
        frame.card = replace(frame.card, pilot=pilot.card.pilot)
        frame.injuries, frame.pilot_stress, frame.manoeuvred = pilot.injuries, pilot.pilot_stress, True
        frame.stowaway, frame.only_drove = frame.fugitive, False
        frame.fugitive, pilot.fugitive = frame.fugitive or pilot.fugitive, False
        if cloak := granting(frame, lambda special: special.cloaks):
            frame.lapsed += (cloak,)
        frame.status, pilot.status = Status.ACTIVE, Status.ABOARD
        play.emit(Boarded(frame.id, pilot.id))
        mend(play, frame, Location.BODY)
        spot(play)
