"""Building Striker II tables and Fulton Galactic deck plans."""

import tomllib

import pygame
import pytest

from game.window.battle import BattleScreen
from game.workshop.editor import keeping
from game.workshop.editor.keeping import Opened, open_file
from game.workshop.ground.outlook import survey
from game.workshop.ground.watch import AnalysingWatch
from geometry.ground import footprint
from geometry.table import Kind
from rules.striker.terrain import field_of
from scenarios.library import locate
from scenarios.tables import Layout
from tests.game.workshop.editor_driver import Builder, no_analysis  # noqa: F401
from tests.game.workshop.test_outlook import MM, table_of

pytestmark = pytest.mark.usefixtures("no_analysis", "no_outlook")
REVIEW = AnalysingWatch.review


@pytest.fixture
def no_outlook(monkeypatch):
    monkeypatch.setattr(AnalysingWatch, "review", lambda self, table: None)


def m(x, y):
    return x * MM, y * MM


def at_work(*boxes):
    return Builder(opened=Opened(Layout(table_of(*boxes))))


def metres(piece):
    return pytest.approx([side / MM for side in footprint(piece).bounds])


def test_new_offers_a_table_in_metres_without_the_tools_of_gamma_wolves():
    person = Builder()
    person.press("new")
    person.press("new-striker")
    table = person.screen.draft.table
    assert (table.system, [table.metres(side) for side in table.size]) == ("striker", pytest.approx([800, 600]))
    assert not any(map(person.sees_button, ("tool-salvage", "generate", "contact-gap", "size-heavy")))
    person.assert_controls_fit()


def test_a_river_and_a_road_are_drawn_as_lines_and_make_a_bridge():
    person = at_work()
    person.press("tool-line")
    for kind, width, ends in ("river", "30", [(1, 151), (399, 149)]), ("road", "", [(201, 21), (199, 279)]):
        person.press(f"draw-{kind}")
        if width:
            person.enter("line-width", width)
        for end in ends:
            person.click(m(*end))
        person.key(pygame.K_RETURN)
    river, road = person.pieces
    assert (metres(river), metres(road)) == ([0, 135, 400, 165], [195, 20, 205, 280])
    field = field_of(person.editor.draft.table)
    assert (field.place(m(100, 150)).water, field.place(m(200, 150)).water) == (True, False)


def test_contours_stack_and_still_follow_each_other_after_saving(tmp_path):
    person = at_work()
    person.press("tool-box")
    person.drag(m(50, 50), m(100, 100), m(350, 280))
    for _ in range(6):
        person.press("add-contour")
    assert [piece.top / MM for piece in person.pieces] == pytest.approx([3, 6, 9, 12, 15, 18, 21])
    assert metres(person.pieces[1]) == [65, 65, 335, 265]
    person.editor.keeper.save(tmp_path / "hill.toml", person.editor.draft.committed)
    person = Builder(opened=open_file(tmp_path / "hill.toml"))
    person.click(m(55, 150))
    person.press("delete")
    assert [piece.top / MM for piece in person.pieces] == pytest.approx([3, 6, 9, 12, 15, 18])
    person.press("undo")
    assert person.pieces[-1].top / MM == pytest.approx(21)


def test_a_building_is_sized_in_metres_and_floors_at_any_scale_and_outlives_a_crash():
    person = at_work()
    person.editor.draft.change_table(scale=500.0)
    person.press("draw-building")
    person.press("tool-box")
    person.drag(m(100, 100), m(120, 120), m(160, 140))
    table = person.editor.draft.table
    assert table.metres(person.pieces[0].height) == pytest.approx(6)
    person.enter("floors", "4")
    person.enter("width", "45")
    person.frame()
    _, kept = keeping.Keeper.recovering(person.editor.keeper.place)
    assert (kept.table.system, kept.table.scale) == ("striker", 500)
    assert table.metres(kept.table.terrain[0].height) == pytest.approx(12)
    assert metres(kept.table.terrain[0]) == [85, 100, 175, 140]
    person.enter("floors", "0")
    assert table.metres(person.pieces[0].height) == pytest.approx(12)


def test_the_sight_check_names_the_blocker_and_follows_the_viewer_upwards():
    person = at_work(("building", 6, 60, 0, 80, 300))
    person.press("tool-sight")
    person.click(m(30, 150))
    person.point(m(330, 150))
    person.until(lambda: person.editor.survey.painted)
    assert "building 1, which is higher than both" in person.editor.toolbox.tool.note()[-1].text
    assert person.editor.survey.prospect.share == pytest.approx(80 / 400, abs=0.01)
    person.enter("eye", "6")
    person.point(m(330, 150))
    person.until(lambda: person.editor.survey.painted)
    assert person.editor.toolbox.tool.note()[-1].text == "In sight"
    # The far wall is 50 m off, so the dead ground ends at 200 m.
    assert person.editor.survey.prospect.share == pytest.approx((80 + 170) / 400, abs=0.01)


def test_the_analysis_arrives_from_its_process(monkeypatch):
    monkeypatch.setattr(AnalysingWatch, "review", REVIEW)
    person = at_work(("river", 0, 0, 80, 400, 100))
    watch = person.editor.survey
    try:
        person.until(lambda: watch.current)
        person.press("layer-sight")
        assert watch.outlook.coverage == pytest.approx(survey(person.editor.draft.table, 10).coverage)
        assert "Water cuts off" in watch.remarks[0].text
    finally:
        watch.close()


def test_a_table_can_be_played_on_unless_an_edge_is_flooded():
    person = at_work(("river", 0, 0, 0, 400, 150))
    person.press("play")
    assert person.screen is person.editor
    person.click(m(200, 50))
    person.press("delete")
    person.press("play")
    assert isinstance(person.screen, BattleScreen)
    person.app.close(person.screen)


def test_editing_a_deck_plan_loses_none_of_its_keys(tmp_path):
    person, saved = Builder(opened=open_file("far-trader-deck")), tmp_path / "deck.toml"
    hatch = next(n for n, piece in enumerate(person.pieces) if piece.fact("lock"))
    person.editor.draft.selection = [hatch]
    person.frame()
    person.key(pygame.K_LEFT)
    person.key(pygame.K_RIGHT)
    person.editor.keeper.save(saved, person.editor.draft.committed)
    before, after = (tomllib.loads(path.read_text()) for path in (locate("far-trader-deck", "tables"), saved))
    for old, new in zip([before, *before.pop("terrain")], [after, *after.pop("terrain")], strict=True):
        assert {key: new.get(key) for key in old} == old
    for button in ("facts", "fact-door", "value-open"):
        person.press(button)
    door = person.pieces[hatch]
    assert (door.kind, door.height, door.fact("door"), door.fact("lock")) == (Kind.OPEN, 0, "open", "")
    person.press("kind-impassable")
    person.frame()
    assert [remark.pieces for remark in person.editor.survey.remarks] == [(hatch,)]


@pytest.mark.parametrize(("system", "mats"), [("knights", 5), ("fulton-space", 0)])
def test_a_new_map_offers_only_the_mats_that_suit_it(system, mats):
    person = Builder()
    person.press("new")
    person.press(f"new-{system}")
    assert sum(person.sees_button(f"mat-{mat}") for mat in ("ash", "desert", "snow", "city", "grass")) == mats
    assert not person.sees_button("mat-deck") and not person.sees_button("mat-space")
