"""Each setting, changed on its screen."""

import pygame
import pytest

from art import theme
from game import folders
from game.window.app import App
from game.window.keys import COMMANDS, Keys
from game.window.pictures import settle
from game.window.ui import Ui
from scenarios.settings import Settings, Units, load_settings
from tests.game.window.tour import Visitor, go_to
from tests.rules.wolves import rig

pytestmark = pytest.mark.usefixtures("usual_look")


def skirmish(scale=100):
    game = rig.manoeuvre(rig.frame("A1", (24, 10)), rig.frame("A2", (6, 6)), rig.frame("B1", (30, 30)))
    return Visitor.playing(game, scale=scale)


def choose(person, *buttons):
    for button in ("menu", "settings", *buttons):
        person.press(button)
    person.app.close_above(person.app.screens[1])
    person.frame()


def rebind(person, command, key):
    person.press(f"bind-{command}")
    person.key(key)


@pytest.fixture
def written(monkeypatch):
    """Every line of text that is drawn, with its place."""
    lines, draw = {}, Ui.text

    def text(ui, words, *args, **kwargs):
        lines[words] = draw(ui, words, *args, **kwargs)
        return lines[words]

    monkeypatch.setattr(Ui, "text", text)
    return lines


def test_every_change_is_stored_and_is_there_next_time():
    person = go_to(Visitor(), "settings")
    person.app.keep_settings_in(folders.settings_file())
    for button in ("scale-150", "units-metric", "animation-speed-200", "quieter", "mute", "colour-blind"):
        person.press(button)
    for button in ("practice-undo", "full-screen", "choose-keys"):
        person.press(button)
    rebind(person, "hold", pygame.K_k)
    flags = dict.fromkeys(("full_screen", "mute", "colour_blind", "practice_undo"), True)
    wanted = Settings(scale=150, units=Units.METRIC, animation_speed=200, volume=60, keys={"hold": "k"}, **flags)
    assert App.in_window().settings == wanted


def test_every_action_can_be_rebound_in_the_file():
    person = Visitor()
    person.app.keep_settings_in(folders.settings_file())
    person.set(keys=dict.fromkeys(COMMANDS, "k"))
    assert load_settings(folders.settings_file()) == (person.app.settings, (), False)


def test_a_bad_file_is_explained_and_the_rest_of_it_holds(home):
    home.mkdir()
    folders.settings_file().write_text('volume = 20\n[keys]\nhold = "banana"\ndance = "k"\n')
    app = App.in_window()
    assert app.settings.volume == 20 and "settings.toml" in app.toast and "banana" in app.toast


def test_settings_that_cannot_be_stored_still_hold(home):
    home.write_text("a file where the folder should be")
    person = go_to(Visitor(), "settings")
    person.app.keep_settings_in(folders.settings_file())
    person.press("mute")
    assert person.app.settings.mute and "not stored" in person.app.toast


def test_f11_fills_the_screen_and_gives_the_window_back():
    person = Visitor((900, 600))
    person.key(pygame.K_F11)
    assert person.app.surface.size == pygame.display.get_desktop_sizes()[0]
    person.key(pygame.K_F11)
    assert person.app.surface.size == (900, 600) and not person.app.settings.full_screen


def test_buttons_click_and_refusals_buzz(monkeypatch):
    person, heard = go_to(Visitor(), "settings"), []
    monkeypatch.setattr(person.app.speaker, "play", heard.append)
    person.press("choose-keys")
    person.press("reset-keys")
    assert heard == ["click", "refusal"]


def test_the_speed_reaches_a_battle_under_way_and_its_key_changes_the_setting():
    person = skirmish()
    choose(person, "animation-speed-200")
    assert person.screen.session.speed == 2
    person.key(pygame.K_s)
    assert person.screen.session.speed == 4 and person.app.settings.animation_speed == 400


def test_metric_reaches_the_tape_the_edge_and_the_overlays(monkeypatch):
    person, labels = skirmish(), []
    for key in (pygame.K_TAB, pygame.K_r, pygame.K_t):
        person.key(key)
    person.drag((10, 30), (20, 30))
    choose(person, "units-metric")
    monkeypatch.setattr("art.overlays.Marker.label", lambda _, at, text, *rest: labels.append(text))
    person.frame()
    assert any(label.startswith("25.") and " cm (" in label for label in labels)
    assert any(" to " in label for label in labels) and not any(label.endswith(" in") for label in labels)
    assert person.screen.table.tabletop.table.units == "cm"


@pytest.mark.parametrize("place", ["battle", "sandbox", "replay"])
@pytest.mark.slow
def test_a_change_of_palette_leaves_nothing_in_the_old_one(place):
    def picture(at_first):
        person = Visitor()
        person.set(colour_blind=at_first)
        go_to(person, place)
        for key in (pygame.K_TAB, pygame.K_a, pygame.K_r):
            person.key(key)
        before = pygame.image.tobytes(settle(person.app), "RGB")
        person.set(colour_blind=True)
        return before, pygame.image.tobytes(settle(person.app), "RGB")

    (usual, changed), (_, fresh) = picture(False), picture(True)
    assert theme.COLOUR_BLIND["GOOD"] == theme.GOOD
    assert (changed == fresh, changed == usual) == (True, False)


def test_text_is_twice_the_size_at_200_percent(written):
    person = skirmish()
    small = written["End phase"]
    choose(person, "scale-200")
    assert written["End phase"].size == pytest.approx((2 * small.w, 2 * small.h), rel=0.06)


def test_at_200_percent_a_battle_keeps_its_table_and_prompt_in_the_window():
    person = skirmish(200)
    assert person.app.ui.window == person.app.surface.get_rect()
    assert min(person.screen.table.camera.viewport.size) > 540
    assert not person.app.control("lens-arcs").rect
    person.press("tab-overlays")
    assert person.app.control("lens-arcs").rect


def test_a_screen_scrolls_by_the_wheel_by_keys_and_by_its_bars():
    person = go_to(Visitor(scale=200), "academy")
    scroller = person.screen.page.scroller
    person.wheel((300, 300), -2)
    assert scroller.view.topleft == (0, 160)
    person.post(pygame.KEYDOWN, key=pygame.K_UP, mod=pygame.KMOD_LALT)
    person.frame()
    assert scroller.view.topleft == (0, 0)
    for axis in (0, 1):
        person.drag_pixels(scroller.thumb(axis).center, (1279, 719))
    assert scroller.view.bottomright == (2560, 1440)


def test_a_rebound_key_works_and_shows_and_the_old_one_does_not(written):
    person = go_to(Visitor(), "choose keys")
    rebind(person, "tape", pygame.K_F4)
    person.app.close_above(person.app.screens[0])
    go_to(person, "battle").key(pygame.K_t)
    assert not person.screen.table.tape
    person.key(pygame.K_F4)
    assert person.screen.table.tape
    for key in (pygame.K_F4, pygame.K_F1):
        written.clear()
        person.key(key)
        assert "F4" in written and "T" not in written


def test_a_key_that_is_taken_is_explained_and_can_be_swapped_and_reset():
    person = go_to(Visitor(), "choose keys")
    rebind(person, "hold", pygame.K_p)
    assert "Pass" in person.screen.text and not person.app.settings.keys
    person.press("swap")
    assert person.app.settings.keys == {"hold": "p", "pass-turn": "o"}
    rebind(person, "hold", pygame.K_LEFT)
    assert person.screen.complaint
    person.key(pygame.K_ESCAPE)
    person.press("reset-keys")
    assert not person.app.settings.keys


@pytest.mark.parametrize("wishes", [{"hold": "k"}, {"hold": "p"}, {"hold": "k", "no": "k"}, {"hold": "n", "no": "y"}])
def test_no_binding_leaves_a_usual_key_out_of_reach(wishes):
    letters = set(range(pygame.K_a, pygame.K_z + 1))
    assert {Keys(wishes).meant(key) for key in letters} == letters
