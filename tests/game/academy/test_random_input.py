"""Nothing that can be clicked, dragged or typed may raise an exception."""

from random import Random

import pygame
import pytest

from game.academy.home import Academy
from scenarios.syllabus import syllabus
from tests.game.academy.learner import at_the_academy

KEYS = [
    *map(ord, "abcelmnpqrtvwxyz1234[] "),
    *(pygame.K_TAB, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_DELETE, pygame.K_F1, pygame.K_F5, pygame.K_F9),
]
WAYS_OUT = ("back", "lessons", "open-lesson")


def somewhere(person, luck):
    """Mostly on a model or a piece, since that is where things happen."""
    screen = person.screen
    if hasattr(screen, "table") and luck.random() < 0.7:
        table = screen.table.table
        spots = [body.at for body in screen.table.bases()]
        spots += [piece.circle.at if piece.circle else piece.polygon[0] for piece in table.terrain[:3]]
        x, y = luck.choice(spots or [(0, 0)])
        spread = luck.choice((0.3, 3))
        return person.pixel((luck.gauss(x, spread), luck.gauss(y, spread)))
    return tuple(luck.randrange(side) for side in person.app.surface.get_size())


def fidget(person, luck):
    """The button is pressed and released apart, so that keys also arrive in the middle of a drag."""
    roll, at = luck.random(), somewhere(person, luck)
    controls = [control for control in person.app.ui.controls if control.rect and control.action.id not in WAYS_OUT]
    if roll < 0.25 and controls:
        person.drag_pixels(luck.choice(controls).rect.center)
    elif roll < 0.4:
        person.drag_pixels(at, button=luck.choice((pygame.BUTTON_LEFT, pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)))
    elif roll < 0.5:
        person.drag_pixels(at, somewhere(person, luck))
    elif roll < 0.75:
        person.post(pygame.MOUSEMOTION, pos=at)
        if roll < 0.65:
            person.post(luck.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), pos=at, button=pygame.BUTTON_LEFT)
        person.frame(0.4)
    elif roll < 0.99:
        person.key(luck.choice(KEYS))
    else:
        person.wheel(at, luck.choice((-1, 1)))


def fidget_in(door, seed, times):
    person, luck = at_the_academy(), Random(f"{door}/{seed}")
    for _ in range(times):
        if not person.app.screens:
            person = at_the_academy()
        if isinstance(person.screen, Academy):
            person.press(door)
        fidget(person, luck)


@pytest.mark.parametrize("door", ["sandbox", "quiz", "learner"])
@pytest.mark.slow
def test_random_input_outside_the_lessons(door):
    fidget_in(door, seed=1, times=120)


@pytest.mark.parametrize("lesson", [lesson.path.stem for lesson in syllabus()[::3]])
@pytest.mark.slow
def test_random_input_in_a_lesson(lesson):
    fidget_in(f"lesson-{lesson}", seed=1, times=50)
