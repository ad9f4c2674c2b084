"""The editor's sight shading, on a machine so slow that a frame has time for only one step of it."""

import pygame
import pytest

from game.workshop.hexes.painting import resized
from tests.game.window.driver import hurry
from tests.game.workshop.editor_driver import no_analysis  # noqa: F401
from tests.game.workshop.test_ground_editor import at_work, m, no_outlook  # noqa: F401
from tests.game.workshop.test_painter import Painter

pytestmark = pytest.mark.usefixtures("no_analysis", "no_outlook")


@pytest.fixture(autouse=True)
def one_step_a_frame(monkeypatch):
    hurry(monkeypatch)


def test_the_shading_of_hexes_stays_up_during_a_stroke_and_ends_exact():
    person = Painter()
    person.paint("building", "0304")
    person.key(pygame.K_v)
    person.click(person.at("0301"))
    person.catch_up()
    lookout = person.editor.survey
    before = lookout.shadow
    person.paint("building", "0303")
    assert lookout.shadow is before and not lookout.painted
    person.catch_up()
    assert {hex.name for hex in lookout.shadow.hexes if hex.column == 2} == {"0304", "0305", "0306", "0307"}
    assert lookout.painted


def test_the_shading_of_ground_is_renewed_while_the_viewer_keeps_moving():
    person = at_work(("building", 6, 60, 0, 80, 300))
    person.press("tool-sight")
    watch, shown = person.editor.survey, set()
    for n in range(70):
        person.click(m(30, 100 + n))
        shown.add(watch.prospect)
    assert len(shown - {None}) >= 2
    person.click(m(330, 150))
    person.catch_up()
    assert watch.painted and watch.prospect.share == pytest.approx((400 - 60) / 400, abs=0.01)


def test_a_viewer_is_forgotten_if_the_map_shrinks_from_under_it_as_a_dialog_opens():
    person = Painter()
    person.click(person.at("0707"))
    person.catch_up()
    draft = person.editor.draft
    draft.change_table(**{key: getattr(resized(draft.table, 4, 4), key) for key in ("grid", "size")})
    person.key(pygame.K_F1)
    for _ in range(5):
        person.frame()
    assert person.screen.modal and person.editor.survey.viewer is None
