"""Carrying out a move that has been judged legal."""

from geometry.body import Body
from rules.core.procedure import Play
from rules.wolves.battle import Battle, Fate, Frame
from rules.wolves.contacts import spot, spot_along
from rules.wolves.damage import damage, injure, push_reactor
from rules.wolves.events import Cause, Fell, Moved, Secured
from rules.wolves.fugitive import seal_fate
from rules.wolves.missions import mission_of
from rules.wolves.movement import Move, Pace, drop_damage, judge_move
from rules.wolves.stats import Location
from rules.wolves.war_clock import spend_time, withdraw


def travel(play: Play[Battle], frame: Frame, move: Move, pace: Pace) -> list[Body]:
    """Gives the poses that it passed through."""
    course = judge_move(play.state, frame, move, pace)
    frame.body = course.end
    play.emit(Moved(frame.id, tuple(course.poses), pace.evading, move.burn, as_contact=not frame.revealed))
    if move.burn:
        push_reactor(play, frame)
        spend_time(play, frame.side, 1, Cause.JET_BURN)
    spot_along(play, frame, course.poses)
    for height in course.drops:
        play.emit(Fell(frame.id, height, as_contact=not frame.revealed))
        boxes, injuries = drop_damage(frame, height)
        damage(play, frame, Location.PROPULSION, boxes, Cause.DROP)
        injure(play, frame, injuries, Cause.DROP)
    if course.leaves and frame.targetable:
        leave(play, frame)
    spot(play)
    return course.poses


def leave(play: Play[Battle], frame: Frame) -> None:
    """By one of its exits, which is not the same as disengaging."""
    battle = play.state
    withdraw(play, frame)
    spend_time(play, frame.side, frame.reactor_stress, Cause.LEAVING)
    if prize := mission_of(battle).prize(battle, frame):
        battle.secured += prize
        play.emit(Secured(frame.side, prize))
    if frame.fugitive:
        seal_fate(play, Fate.ESCAPED)
