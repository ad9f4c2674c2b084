"""How much room the table has, and what is always in view."""

import pygame
import pytest
from pygame import Rect

from art.camera import RIM, Camera
from art.detonation import BREACH, draw_detonation
from game.window import bars
from game.window.keys import Keys
from game.window.layout import lay_out
from game.wolves.glossary import GLOSSARY
from tests.game.window.test_settings import skirmish, written  # noqa: F401
from tests.game.window.tour import Visitor, decisions, go_to, sit_at
from tests.rules.wolves import rig

pytestmark = pytest.mark.usefixtures("usual_look")


def duel():
    return Visitor.playing(rig.gunnery(rig.frame("A1", (24, 10)), rig.frame("B1", (24, 20))))


def point_at(person, pixel):
    person.post(pygame.MOUSEMOTION, pos=pixel)
    person.frame(0)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_table_takes_most_of_the_window(size):
    person = skirmish()
    person.resize(size, 100)
    side = (48 + 2 * RIM) * person.screen.table.camera.scale
    assert side**2 > 0.55 * size[0] * size[1]


def test_the_prompt_stays_below_a_wide_table_or_when_asked():
    person = skirmish()
    layout = lay_out(person.app.ui, bars.PROMPT_HEIGHT, (72, 48))
    assert layout.prompt.topleft == layout.table.bottomleft
    person.set(prompt_below=True)
    assert person.app.control("hint").rect.top > person.screen.table.camera.viewport.bottom


@pytest.mark.slow
def test_no_prompt_is_cut_short(monkeypatch):
    person, prompts, draw = Visitor(), [], bars._draw_words

    def words(ui, room, plate, text, *rest):
        prompts.append(len(bars.wrapped(text, 11, room.w, True)) * 14 <= room.h)
        draw(ui, room, plate, text, *rest)

    monkeypatch.setattr(bars, "_draw_words", words)
    for game in decisions().values():
        sit_at(person, game)
        person.app.close(person.app.screens[1])
    assert len(prompts) >= len(decisions()) and all(prompts)


@pytest.mark.parametrize("sides", [2, 4])
@pytest.mark.slow
def test_at_200_percent_the_round_the_turn_and_the_clocks_never_scroll_away(sides, written):  # noqa: F811
    person = Visitor(scale=200)
    sit_at(person, next(g for g in decisions().values() if len(g.position.state.sides) == sides))
    battle = person.screen.presenter.stage.battle
    for n, side in enumerate(battle.sides):
        side.clock = 91 + n
    person.press("tab-log")
    person.screen.column.draw = lambda *_: None
    written.clear()
    person.frame()
    wanted = {f"Round {battle.round}" if battle.round else "Opening", "to play", *(str(91 + n) for n in range(sides))}
    assert all(Rect(0, 0, 200, 564).contains(written[text]) for text in wanted)


@pytest.mark.parametrize("place", ["result", "replay", "keys", "hand over"])
def test_at_200_percent_these_never_scroll_sideways(place):
    ui = go_to(Visitor(scale=200), place).app.ui
    assert ui.window.size == (1280, 720)


@pytest.mark.parametrize("below", [False, True])
def test_a_rule_name_in_the_prompt_explains_itself(below, written):  # noqa: F811
    person = skirmish()
    person.set(prompt_below=below)
    line = next(place for text, place in written.items() if text.endswith("Manoeuvre it.") and place.top > 640 * below)
    written.clear()
    point_at(person, (line.right - 40, line.centery))
    assert person.app.ui._note[0][0].text.startswith("Manoeuvre")


def test_and_one_in_the_commentary():
    person = skirmish()
    ui, rect = person.app.ui, Rect(1008, 544, 272, 176)
    ui.mouse = 1030, 588
    bars.draw_commentary(ui, rect, "Snap Fire!", [], person.screen.presenter.livery, person.screen.presenter.status())
    assert ui._note[0][0].text == GLOSSARY["Snap Fire"].name


def test_notes_and_prompts_name_a_key_as_it_is_bound(written):  # noqa: F811
    person = duel()
    person.wait()
    person.set(keys={"explain": "f4", "tape": "k"})
    person.point((24, 20))
    assert "Explain this (F4)" in written
    written.clear()
    person.key(pygame.K_k)
    assert "K puts it away." in " ".join(written)


@pytest.mark.parametrize(
    ("usual", "bound"),
    [
        ("Or press Q and E, to turn it.", "Or press Y and E, to turn it."),
        ("Put it down. Q and E turn it; Esc goes back.", "Put it down. Y and E turn it; Esc goes back."),
        ("Press A to check. A Frame has arcs. A wall blocks.", "Press K to check. A Frame has arcs. A wall blocks."),
        ("Press Quit, or move Contact Q now.", "Press Quit, or move Contact Q now."),
    ],
)
def test_only_the_keys_of_a_sentence_are_changed(usual, bound):
    assert Keys({"turn-left": "y", "arcs": "k"}).in_sentences(usual) == bound


def test_with_no_flashes_a_detonation_leaves_the_far_table_alone():
    def far_corner_changes():
        surface = pygame.Surface((600, 600), depth=32)
        pygame.draw.circle(surface, "grey", (30, 30), 12)
        before, camera = (
            pygame.image.tobytes(surface.subsurface(0, 0, 60, 60), "RGB"),
            Camera(surface.get_rect(), (0, 0), 20),
        )
        draw_detonation(surface, camera, (0, 0), 3, BREACH + 0.02, 1)
        return before != pygame.image.tobytes(surface.subsurface(0, 0, 60, 60), "RGB")

    person = go_to(Visitor(), "settings")
    assert far_corner_changes()
    person.press("no-flashes")
    assert not far_corner_changes()


def test_at_200_percent_the_list_of_saves_is_no_wider_than_the_window():
    assert go_to(Visitor(scale=200), "load").app.ui.extent.w <= 1280


def test_the_window_comes_back_from_full_screen_to_the_middle(monkeypatch):
    person, places = Visitor(), []
    monkeypatch.setattr(pygame.display, "set_window_position", places.append)
    person.key(pygame.K_F11)
    person.key(pygame.K_F11)
    assert places == [(pygame.WINDOWPOS_CENTERED,) * 2]
