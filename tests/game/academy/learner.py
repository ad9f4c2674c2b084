"""A learner who knows the answers, and one who does not. Both use only the mouse and keys."""

import pygame

from game.academy.coach import Standing
from game.academy.home import Academy
from game.players import luck_for
from game.wolves.academy.arranging import handle_of
from game.wolves.academy.exercise import Exercise
from geometry.plane import advance
from scenarios.lessons import Task
from tests.game.window.driver import Person
from tests.game.window.hands import make


def at_the_academy(name=None, size=(1280, 720)):
    return Person(lambda app: Academy(app, name), size)


def place(person, id, at, facing=None):
    board = getattr(person.screen, "bench", person.screen).board
    start = board.model(id).body.at
    if at != start:
        person.drag(start, at)
    if facing is not None:
        body = board.model(id).body
        person.drag(handle_of(body), advance(body.at, facing, 6))


def play_on(person, choose):
    screen = person.screen
    for _ in range(300):
        person.wait()
        person.frame()
        if screen.coach.standing is not Standing.TRYING:
            return
        if screen.session.view.decision and not screen.session.busy:
            choose(screen.session)
    raise AssertionError("the step never ended")


def do_it_right(person):
    step, bench = person.screen.step, getattr(person.screen, "bench", None)
    match step.task:
        case Task.PLACE if step.move.facing is not None:
            place(person, *step.move)
        case Task.PLACE:
            person.drag(bench.body(step.move.model).at, step.move.to)
        case Task.MEASURE:
            person.drag(*(bench.body(id).at for id in (step.goals[0].subject, step.goals[0].other)))
        case Task.PICK:
            for id in bench.right_picks() ^ person.screen.tool.picked:
                person.click(bench.body(id).at)
            person.press("check")
        case Task.ANSWER:
            person.press(f"option-{step.options.index(bench.findings()[0].value)}")
        case Task.PLAY:
            script = Exercise(step).demonstrator
            play_on(person, lambda session: make(person, script(session.view, luck_for(session.game))))


def do_it_wrong(person):
    step, bench = person.screen.step, getattr(person.screen, "bench", None)
    match step.task:
        case Task.PLACE:
            at = bench.body(step.move.model).at
            person.drag(at, advance(at, 0, 1), at)
        case Task.MEASURE:
            person.drag(bench.body(step.goals[0].subject).at, (1, 1))
        case Task.PICK:
            person.click(bench.body(min(set(bench.candidates()) - bench.right_picks())).at)
            person.press("check")
        case Task.ANSWER:
            person.press(f"option-{int(step.options[0] == bench.findings()[0].value)}")
        case Task.PLAY:
            play_on(person, lambda session: _blunder(person, session))


def _blunder(person, session):
    """Spend every move going west, decline everything, and vent until the clock runs out."""
    if ready := getattr(session.view.decision, "ready", None):
        body, before = session.view.state.frame(ready[0]).body, session.version
        person.click(body.at)
        person.click((-0.6, body.at[1]))
        if session.version == before:
            person.press("end-phase")
    elif person.sees_button("vent"):
        person.press("vent")
    elif person.sees_button("end-phase"):
        person.press("end-phase")
    else:
        person.key(pygame.K_n)
