"""Damage and all that follows from it ("Apply Damage to the Target Frame", "Pilot Injuries")."""

from collections.abc import Callable

from geometry.body import caught_in_blast
from rules.core.messages import Modifier, total
from rules.core.procedure import Play
from rules.wolves.battle import Battle, Frame, Nature, Status
from rules.wolves.contacts import reveal, spot
from rules.wolves.events import (
    AmmunitionChecked,
    Blasted,
    Cause,
    Damaged,
    Detonated,
    DieChecked,
    Injured,
    ReactorChecked,
    ReactorStressed,
    WentInert,
    Wrecked,
)
from rules.wolves.hooks import Special
from rules.wolves.luck import charm, reroll_die
from rules.wolves.salvage import Dropping
from rules.wolves.specials import granting, renew_support
from rules.wolves.spoils import Plundering
from rules.wolves.stats import Location
from rules.wolves.war_clock import recall_drone, spend_time

SURVIVABLE_INJURIES = 3
DETONATION = 11
UNMANNED = "unmanned-reactor"
"""The die that an Inert Frame rolls when Snap Fire damages its Body."""


def damage(play: Play[Battle], frame: Frame, location: Location, amount: int, cause: Cause) -> None:
    """Fill boxes. What a location cannot take goes to the Body, and what the Body cannot take to the Pilot."""
    if not frame.targetable or amount <= 0:
        return
    if frame.all_round:
        injure(play, frame, amount, cause)
        return
    if frame.nature is Nature.ANCIENT and location is Location.PROPULSION:
        location = Location.BODY
    if 0 < frame.boxes_left(location) <= amount and _die_says(play, frame, lambda s: s.jerks_clear, (4, 5, 6)):
        amount = frame.boxes_left(location) - 1
    if amount:
        _fill(play, frame, location, amount, cause)


def _fill(play: Play[Battle], frame: Frame, location: Location, amount: int, cause: Cause) -> None:
    _put_off_stalemate(play.state, frame)
    last_straw = frame.injuries >= SURVIVABLE_INJURIES
    filled = min(amount, frame.boxes_left(location))
    excess = amount - filled
    if filled:
        frame.damage[location] = frame.damage.get(location, 0) + filled
        play.emit(Damaged(frame.id, location, filled, frame.boxes_left(location), cause, only=frame.privy))
    newly_crippled = filled > 0 and frame.crippled(location)
    if location is Location.BODY:
        _breach(play, frame, newly_crippled, excess, cause)
    else:
        damage(play, frame, Location.BODY, excess, Cause.OVERFLOW)
        if newly_crippled and location in frame.card.weapons and frame.active:
            _check_ammunition(play, frame)
    if newly_crippled and _die_says(play, frame, lambda special: special.feeds_back, (1, 2, 3)):
        injure(play, frame, 1, Cause.FEEDBACK)
    if last_straw:
        # A Pilot with three Injuries passes out at the next Damage, wherever it lands.
        injure(play, frame, 1, cause)


def _breach(play: Play[Battle], frame: Frame, newly_crippled: bool, excess: int, cause: Cause) -> None:
    """What follows from Damage to the Body."""
    if not frame.active:
        face = play.dice.roll()
        play.emit(DieChecked(frame.id, UNMANNED, face, face >= 5))
        if face >= 5:
            _detonate(play, frame)
    elif frame.nature is not Nature.ANCIENT:
        if newly_crippled:
            _check_reactor(play, frame, excess)
        injure(play, frame, excess, cause)
    elif newly_crippled:
        put_out_of_action(play, frame, Status.INERT)
        play.emit(WentInert(frame.id))
        play.start(Plundering(play.state.aggressor, frame.id))


def _die_says(play: Play[Battle], frame: Frame, hook: Callable[[Special], bool], faces: tuple[int, ...]) -> bool:
    """Whether the Pilot has a special rule, and a die makes it act."""
    if not (frame.active and (rule := granting(frame, hook))):
        return False
    face = play.dice.roll()
    play.emit(DieChecked(frame.id, rule, face, face in faces, only=frame.privy))
    return face in faces


def injure(play: Play[Battle], frame: Frame, amount: int, cause: Cause) -> None:
    """Drones and mines take no Injuries: any harm is the end of them."""
    if not frame.active or amount <= 0:
        return
    _put_off_stalemate(play.state, frame)
    suffered = frame.injuries + amount
    if frame.nature in (Nature.FRAME, Nature.PILOT) and frame.injuries < SURVIVABLE_INJURIES:
        frame.injuries = min(suffered, SURVIVABLE_INJURIES)
        play.emit(Injured(frame.id, frame.injuries, cause, only=frame.privy))
    if frame.nature in (Nature.FRAME, Nature.PILOT) and suffered <= SURVIVABLE_INJURIES:
        return
    if frame.all_round:
        wreck(play, frame)
    else:
        put_out_of_action(play, frame, Status.INERT)
        play.emit(WentInert(frame.id))


def wreck(play: Play[Battle], model: Frame) -> None:
    """Take a small model off the table."""
    put_out_of_action(play, model, Status.DESTROYED)
    play.emit(Wrecked(model.id))
    spot(play)


def stress_reactor(play: Play[Battle], frame: Frame, cause: Cause) -> None:
    """Stress that a Frame cannot refuse: a full Reactor passes it to the Body."""
    if not frame.active or frame.all_round:
        return
    if frame.spare_reactor > 0:
        frame.reactor_stress += 1
        play.emit(ReactorStressed(frame.id, cause, only=frame.privy))
    else:
        damage(play, frame, Location.BODY, 1, cause)


def push_reactor(play: Play[Battle], frame: Frame) -> None:
    """Stress that a Frame has chosen to take. On a full Reactor that is Overloading, which only some may do."""
    if frame.spare_reactor > 0:
        frame.reactor_stress += 1
    else:
        frame.pushed = True
        damage(play, frame, Location.BODY, 1, Cause.OVERLOADING)


def blast(play: Play[Battle], centre: Frame, reach: float, cause: Cause = Cause.BLAST) -> None:
    """One Damage to the Body of a Frame and of every other, friend or foe, within reach."""
    battle = play.state
    near = caught_in_blast(centre.body, reach, (model.body for model in battle.lookouts()))
    caught = tuple(body.id for body in near)
    play.emit(Blasted(centre.body, reach, caught, tuple(id for id in caught if not battle.frame(id).revealed)))
    damage(play, centre, Location.BODY, 1, cause)
    for body in near:
        damage(play, battle.frame(body.id), Location.BODY, 1, Cause.BLAST)


def _put_off_stalemate(battle: Battle, hurt: Frame) -> None:
    if hurt.revealed:
        battle.last_eventful_round = battle.round
    else:
        battle.last_secret_round = battle.round


def _check_ammunition(play: Play[Battle], frame: Frame) -> None:
    face = play.dice.roll()
    play.emit(AmmunitionChecked(frame.id, face, face == 1, only=frame.privy))
    if face == 1:
        blast(play, frame, frame.card.chassis.ammunition_blast, Cause.AMMUNITION)


def _check_reactor(play: Play[Battle], frame: Frame, breach: int) -> None:
    face = play.dice.roll()
    modifiers = Modifier("reactor-stress", frame.reactor_stress), Modifier("damage-past-the-body", breach)
    if face + total(modifiers) >= DETONATION > 1 + total(modifiers) and charm(frame):
        # There will be no later use for it.
        face = reroll_die(play, frame, face)
    explodes = face + total(modifiers) >= DETONATION
    play.emit(ReactorChecked(frame.id, face, modifiers, explodes, only=frame.privy))
    if explodes:
        _detonate(play, frame)


def _detonate(play: Play[Battle], frame: Frame) -> None:
    put_out_of_action(play, frame, Status.DESTROYED)
    play.emit(Detonated(frame.body))
    spend_time(play, frame.side, frame.reactor_stress, Cause.DETONATION)
    frame.reactor_stress = 0
    spot(play)


def put_out_of_action(play: Play[Battle], frame: Frame, status: Status) -> None:
    reveal(play, frame)
    frame.status = status
    recall_drone(play, frame)
    renew_support(play.state)
    if frame.tokens:
        play.start(Dropping(frame.id))
