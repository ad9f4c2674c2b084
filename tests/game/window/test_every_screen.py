"""Every screen at every size and scale, and under random input."""

from random import Random

import pygame
import pytest

from game.window import browser, files
from game.window.ui import Ui, shortened
from game.wolves.campaign.window.home import STEPS
from rules.core.messages import Decision
from tests.game.window import campaign_rig
from tests.game.window.tour import WAYS, Visitor, decisions, go_to, sit_at
from tests.game.workshop.editor_driver import no_analysis  # noqa: F401
from tests.rules.wolves import rig

pytestmark = pytest.mark.usefixtures("no_analysis", "usual_look")

LOOKS = ((1280, 720), 100), ((1280, 720), 200), ((1920, 1080), 100), ((3840, 2160), 100)


@pytest.fixture
def cut_short(monkeypatch):
    """The labels that their buttons had no room for."""
    labels, draw_button, draw_text, drawing = set(), Ui.button, Ui.text, []

    def button(ui, rect, action, *size):
        drawing.append(action.label)
        draw_button(ui, rect, action, *size)
        drawing.clear()

    def text(ui, words, rect, size=13, *colour, bold=False, **align):
        if words in drawing and shortened(words, ui.px(size), rect.w, bold) != words:
            labels.add(words)
        return draw_text(ui, words, rect, size, *colour, bold=bold, **align)

    monkeypatch.setattr(Ui, "button", button)
    monkeypatch.setattr(Ui, "text", text)
    return labels


@pytest.mark.parametrize("place", WAYS)
@pytest.mark.slow
def test_every_control_of_a_screen_is_in_reach(place, cut_short):
    person = go_to(Visitor(), place)
    for size, scale in LOOKS:
        cut_short.clear()
        person.resize(size, scale)
        person.assert_all_in_reach()
        assert not cut_short


@pytest.mark.parametrize(("size", "scale"), [*LOOKS, ((1280, 720), 125)])
@pytest.mark.slow
def test_and_of_a_battle_at_each_kind_of_decision(size, scale, cut_short):
    person = Visitor(size, scale)
    for game in decisions().values():
        sit_at(person, game)
        person.assert_all_in_reach()
        person.app.close(person.app.screens[1])
    assert not cut_short


@pytest.mark.slow
def test_no_kind_of_decision_is_left_out():
    def leaves(kind):
        return {leaf for each in kind.__subclasses__() for leaf in leaves(each)} or {kind}

    ours = {kind.__name__ for kind in leaves(Decision) if kind.__module__.startswith("rules.wolves")}
    assert {*decisions(), *(kind.__name__ for kind in STEPS)} >= ours > {"WhoShoots"}


@pytest.mark.parametrize(("size", "scale"), [*LOOKS, ((1920, 1080), 150), ((3840, 2160), 200)])
@pytest.mark.slow
def test_a_click_lands_on_the_base_that_is_drawn_there(size, scale):
    spots = {"A1": (20, 24), "A2": (23.2, 24), "A3": (21.6, 26.8)}
    game = rig.manoeuvre(*(rig.frame(id, at) for id, at in spots.items()), rig.frame("B1", (44, 44)))
    person = Visitor.playing(game, size, scale)
    for id, (x, y) in spots.items():
        person.click((x + 0.8 * game.position.state.frame(id).body.radius, y))
        assert person.screen.tool.selected == id
        person.key(pygame.K_ESCAPE)
    person.assert_all_in_reach()


@pytest.mark.parametrize("name", ["lesson", "played lesson"])
@pytest.mark.slow
def test_a_lesson_fits_the_window_at_twice_the_scale(name):
    person = go_to(Visitor(scale=200), name)
    assert person.app.ui.window.size == person.app.surface.size
    person.press("hint")
    assert person.screen.coach.hinting


def test_a_click_lands_on_a_screen_that_has_been_scrolled():
    person = go_to(Visitor(scale=200), "sandbox")
    page, camera = person.screen.page.scroller, person.screen.table.camera
    for model in person.screen.board.models:
        page.reveal(person.screen.table.covering(model.body))
        person.app.draw()
        x, y = camera.to_screen(model.body.at)
        assert page.view.topleft != (0, 0)
        person.post(pygame.MOUSEMOTION, pos=(round(x) - page.view.x, round(y) - page.view.y))
        person.frame()
        assert person.screen.tool.hovered == model.id


KEYS = [
    *map(ord, "abcdefghijklmnopqrstuvwxyz0123456789,.[]-=\b   \t\t\r\r\x1b"),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_F6, pygame.K_F7) * 3,
    *(getattr(pygame, f"K_{name}") for name in "F1 F2 F3 F5 F9 F11 DELETE HOME END PAGEUP PAGEDOWN LSHIFT".split()),  # noqa: SIM905
]
SIZES = (640, 360), (640, 360), (500, 500), (900, 200), (120, 90), (1, 1)
INPUTS_EACH, STAY = 400, 50
INPUTS = {place: INPUTS_EACH // 4 if place in campaign_rig.WAYS else INPUTS_EACH for place in WAYS}
"""A campaign's screens lead into one another, and so share their inputs."""


def meddle(person, luck):
    """One input. Presses and releases come apart, so that anything may arrive in the middle of a drag."""
    app, roll = person.app, luck.random()
    pixel = tuple(luck.randint(-3, side + 3) for side in app.surface.size)
    controls = [control for control in app.ui.controls if control.place]
    if roll < 0.2 and controls:
        control = luck.choice(controls)
        person.scroll_to(control)
        pixel = person.in_window(control.rect).center
    elif roll < 0.3 and app.ui.table and (bases := app.ui.table.bases()):
        pixel = person.in_window(app.ui.table.covering(luck.choice(bases))).center
    if roll < 0.4:
        button = luck.choice((1, 1, 1, 1, 3))
        person.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        person.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
    elif roll < 0.5:
        kind = luck.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.MOUSEMOTION))
        person.post(kind, pos=pixel, button=1)
    elif roll < 0.92:
        key, mod = luck.choice(KEYS), luck.choice((0, 0, 0, 0, 0, pygame.KMOD_LCTRL))
        for kind in luck.choice([(pygame.KEYDOWN, pygame.KEYUP)] * 4 + [(pygame.KEYDOWN,), (pygame.KEYUP,)]):
            person.post(kind, key=key, mod=mod, unicode="")
    elif roll < 0.95:
        person.post(pygame.TEXTINPUT, text=luck.choice(("7", "Zoë", "鋼鉄の狼", "ذئب", "-1e9", " ")))
    elif roll < 0.985:
        person.post(pygame.MOUSEWHEEL, x=0, y=luck.randint(-3, 3))
    else:
        person.resize(luck.choice(SIZES), luck.choice((100, 100, 150, 200)))
    if luck.random() < 0.15:
        person.frame(luck.choice((0.016, 0.5)))
    else:
        # The window draws by itself before a press that needs it.
        for event in pygame.event.get():
            if app.screens:
                app._route(event)


@pytest.mark.parametrize("place", WAYS)
@pytest.mark.slow
def test_ten_thousand_random_inputs_raise_nothing(place, tmp_path, monkeypatch):
    assert sum(INPUTS.values()) >= 10_000
    enter = browser.FilePicker._enter
    # The monkey is kept to the test's own folder.
    monkeypatch.setattr(browser.FilePicker, "_enter", lambda self, folder: enter(self, tmp_path))
    monkeypatch.setattr(files.Path, "cwd", lambda: tmp_path)
    monkeypatch.setattr("webbrowser.open", lambda page: True)
    person, luck, home = None, Random(place), None
    for n in range(INPUTS[place]):
        screens = person.app.screens if person else []
        if not screens or (n % STAY == 0 and home not in screens):
            if screens:
                person.app.close(screens[0])
            person = go_to(Visitor(SIZES[0]), place)
            home = person.screen
        meddle(person, luck)
    if person.app.screens:
        person.app.close(person.app.screens[0])
