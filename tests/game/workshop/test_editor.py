"""The editor, worked with posted mouse and key events."""

import json
import math
from random import Random

import pygame
import pytest

from game.window.battle import BattleScreen
from game.workshop.editor import keeping, survey
from game.workshop.editor.keeping import Opened
from game.workshop.editor.screen import Editor
from geometry.ground import footprint
from geometry.table import Kind, Table
from geometry.transform import middle
from scenarios.palette import palette
from scenarios.tables import Layout, load_layout, save_layout
from scenarios.wolves.positions import load_position
from tests.game.workshop.editor_driver import FOLLOW, Builder, no_analysis
from tests.rules.wolves.rig import hill, wall

pytestmark = pytest.mark.usefixtures(no_analysis.__name__)


def test_a_piece_from_the_palette_goes_where_it_is_clicked():
    person = Builder()
    person.assert_controls_fit()
    person.press("palette-0")
    person.click((10, 30))
    person.click((30, 30))
    assert sum(map(len, palette().values())) >= 20
    assert middle(person.pieces[0]) == pytest.approx((10, 30))
    assert len({piece.name for piece in person.pieces}) == 2


def test_the_four_shapes_are_drawn_on_the_grid():
    person = Builder()
    person.press("tool-box")
    person.drag((4.1, 4.1), (10.1, 7.9))
    person.press("tool-circle")
    person.press("draw-broken")
    person.drag((20, 20), (23.1, 20))
    person.press("tool-polygon")
    for corner in ((30, 30), (36, 30), (30, 38), (30, 30)):
        person.click(corner)
    person.press("tool-wall")
    for corner in ((5, 30), (15, 30), (15, 36)):
        person.click(corner)
    person.key(pygame.K_RETURN)
    box, disc, triangle, bend = person.pieces
    assert footprint(box).bounds == (4, 4, 10, 8) and box.kind is Kind.IMPASSABLE
    assert disc.circle.radius == 3 and disc.kind is Kind.BROKEN
    assert footprint(triangle).area == 24
    assert footprint(bend).area == pytest.approx(16 * 0.5)


def test_a_polygon_that_crosses_itself_is_refused_and_can_be_mended():
    person = Builder()
    person.press("tool-polygon")
    for corner in ((10, 10), (20, 10), (10, 20), (22, 22)):
        person.click(corner)
    person.key(pygame.K_RETURN)
    assert "cross itself" in person.app.toast and not person.pieces
    person.key(pygame.K_BACKSPACE)
    person.key(pygame.K_RETURN)
    assert footprint(person.pieces[0]).area == 50


@pytest.mark.parametrize(("contact", "east"), [("slide", 20), ("gap", 17), ("overlap", 23)])
def test_a_dragged_piece_slides_keeps_its_gap_or_overlaps(contact, east):
    person = Builder(wall(10, 10, 14, 14), wall(20, 2, 30, 46))
    person.press(f"contact-{contact}")
    person.drag((12, 12), (21, 17))
    assert person.bounds() == (east - 4, 15, east, 19)


def test_handles_turn_and_resize():
    person = Builder(wall(10, 10, 18, 14))
    person.click((14, 12))
    tool = person.editor.toolbox.tool
    person.drag(tool.knob(), (30, 12))
    assert person.bounds() == (12, 8, 16, 16)
    x, y = tool.grips()[1, 0.5]
    person.drag((x, y), (x + 6, y))
    assert person.bounds() == (12, 8, 22, 16)


def test_corners_are_moved_added_and_removed():
    person = Builder(wall(10, 10, 20, 20))
    person.click((15, 15))
    person.press("tool-corners")
    person.drag((20, 20), (24, 20))
    person.drag((10, 15), (6, 15))
    assert footprint(person.pieces[0]).area == 100 + 20 + 20
    person.click((6, 15), button=pygame.BUTTON_RIGHT)
    person.drag((10, 10), (15, 30))
    assert "cross itself" in person.app.toast and footprint(person.pieces[0]).area == 120


def test_exact_numbers_are_typed_in_any_unit():
    person = Builder(wall(10, 10, 18, 14))
    person.click((14, 12))
    for field, text in (("width", "254mm"), ("x", "2ft"), ("height", '3.5"'), ("name", "Zoë's shed"), ("turn", "90")):
        person.enter(field, text)
    assert person.bounds() == (22, 7, 26, 17)
    assert (person.pieces[0].height, person.pieces[0].name) == (3.5, "Zoë's shed")


@pytest.mark.parametrize(
    ("field", "text", "says"),
    [
        ("height", "-2", "0 or more"),
        ("width", "nan", "not a length"),
        ("x", "400", "off the table"),
        ("turn", "inf", "angle"),
    ],
)
def test_a_bad_number_is_explained_and_changes_nothing(field, text, says):
    person = Builder(wall(10, 10, 18, 14))
    person.click((14, 12))
    person.enter(field, text)
    assert says in person.screen.complaint and person.pieces == (wall(10, 10, 18, 14),)


def test_the_table_takes_any_size_in_metric_and_keeps_its_pieces():
    person = Builder(wall(22, 22, 26, 26), wall(1, 1, 3, 3))
    person.press("units-cm")
    person.enter("table-width", "150")
    assert person.editor.draft.table.size == pytest.approx((150 / 2.54, 48))
    assert middle(person.pieces[0]) == pytest.approx(person.editor.draft.table.centre)
    person.enter("table-depth", "60")
    assert "off the table" in person.screen.complaint


def test_several_pieces_are_selected_duplicated_and_deleted():
    person = Builder(wall(4, 4, 6, 6), wall(8, 4, 10, 6), wall(4, 30, 6, 32))
    person.drag((2, 2), (12, 8))
    person.key(pygame.K_d)
    assert len(person.pieces) == 5 and person.editor.draft.selection == [3, 4]
    person.click((5, 31), button=pygame.BUTTON_RIGHT)
    person.key(pygame.K_DELETE)
    assert person.pieces == (wall(4, 4, 6, 6), wall(8, 4, 10, 6))


def test_with_symmetry_a_twin_is_made_follows_and_goes():
    person = Builder()
    person.press("symmetry")
    person.press("tool-box")
    person.drag((4, 4), (10, 8))
    assert person.bounds(1) == (38, 40, 44, 44)
    person.key(pygame.K_ESCAPE)
    person.drag((7, 6), (9, 16))
    person.enter("height", "2")
    assert person.bounds(1) == (36, 30, 42, 34) and person.pieces[1].height == 2
    person.drag((9, 16), (24, 24))
    assert len(person.pieces) == 1, "a piece that is its own twin needs no other"
    person.drag((24, 24), (9, 16))
    person.key(pygame.K_DELETE)
    assert not person.pieces


def test_a_twin_that_is_only_moved_keeps_its_own_height():
    person = Builder(wall(4, 4, 10, 8, 3), wall(38, 40, 44, 44, 5))
    person.press("symmetry")
    person.drag((7, 6), (9, 6))
    assert person.bounds(1) == (36, 40, 42, 44) and person.pieces[1].height == 5


def test_a_locked_piece_stays_and_a_piece_stands_on_a_hill():
    person = Builder(hill(20, 20, 40, 40, 2), wall(4, 4, 8, 8))
    person.click((22, 22))
    person.key(pygame.K_l)
    person.drag((22, 22), (12, 12))
    person.drag((6, 6), (30, 30))
    assert person.bounds() == (20, 20, 40, 40) and person.pieces[1].elevation == 2


def test_undo_and_redo_have_no_limit_and_a_drag_is_one_step():
    person = Builder(wall(10, 10, 14, 14))
    draft, start = person.editor.draft, person.editor.draft.layout
    person.drag((12, 12), (14, 14), (16, 12), (20, 20))
    for n in range(300):
        person.editor.properties.nudge(0.01 * (n % 7 + 1) * (-1) ** n)
    end = draft.layout
    for key, expected in ((pygame.K_z, start), (pygame.K_y, end)):
        for _ in range(299):
            (draft.undo if key == pygame.K_z else draft.redo)()
        person.key(key)
        assert draft.layout != expected
        person.key(key)
        assert draft.layout == expected


def test_escape_abandons_a_drag():
    person = Builder(wall(10, 10, 14, 14))
    person.post(pygame.MOUSEBUTTONDOWN, pos=person.pixel((12, 12)), button=1)
    person.point((30, 30))
    person.key(pygame.K_ESCAPE)
    assert person.bounds() == (10, 10, 14, 14) and not person.editor.draft.can_undo


def test_closing_asks_first_and_saving_writes_the_table(home):
    person = Builder(wall(10, 10, 14, 14))
    person.press("tool-salvage")
    person.click((24, 30))
    person.post(pygame.QUIT)
    person.frame()
    person.press("save")
    person.key(pygame.K_RETURN)
    assert load_layout(home / "tables" / "Yard.toml").tokens == ((24, 30),)
    assert not person.app.screens and not list((home / "recovery").iterdir())


def test_a_bundled_table_opens_as_a_copy_and_its_stand_ins_keep_their_details(home):
    person = Builder(opened=keeping.open_file("proving-ground"))
    person.press("save")
    person.key(pygame.K_RETURN)
    assert load_position(home / "tables" / "Proving Ground.toml") == load_position("proving-ground")


def test_one_click_plays_a_battle_on_the_table():
    person = Builder(wall(10, 10, 14, 14))
    person.press("play")
    assert isinstance(person.screen, BattleScreen)
    assert person.screen.session.game.setup.table == person.editor.draft.table


@pytest.mark.slow
def test_the_analysis_follows_each_edit_while_frames_go_on(monkeypatch):
    monkeypatch.setattr(survey.Survey, "follow", FOLLOW)
    person = Builder(wall(12, 12, 24, 24))
    found = person.editor.survey
    person.press("layer-exposure")
    person.until(lambda: found.current)
    assert found.analysis.coverage == pytest.approx(1 / 16)
    person.click((18, 18))
    person.enter("width", "24")
    assert not found.current and isinstance(person.screen, Editor)
    person.until(lambda: found.current)
    assert found.analysis.coverage == pytest.approx(1 / 8)
    person.assert_controls_fit()
    person.app.close(person.editor)


def test_generating_keeps_locked_pieces_and_can_be_undone():
    person = Builder(wall(8, 20, 12, 24), wall(30, 30, 34, 34))
    person.click((10, 22))
    person.press("lock")
    before = person.pieces
    person.press("generate")
    person.press("area-urban")
    person.finish_job()
    assert 6 <= len(person.pieces) <= 9 and before[0] in person.pieces and before[1] not in person.pieces
    person.key(pygame.K_z)
    assert person.pieces == before


def test_a_map_dropped_on_the_menu_is_imported(tmp_path):
    corners = [{"x": x, "y": y} for x, y in ((2, 2), (10, 2))]
    grid = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 20, "y": 15}, "pixels_per_grid": 10}
    (tmp_path / "hall.dd2vtt").write_text(json.dumps({"format": 0.3, "resolution": grid, "line_of_sight": [corners]}))
    person = Builder()
    person.press("back")
    person.drop(tmp_path / "hall.dd2vtt")
    person.type("2")
    person.key(pygame.K_RETURN)
    person.finish_job()
    person.press("ok")
    table = person.screen.draft.table
    assert table.size == (40, 30) and math.dist(middle(table.terrain[0]), (12, 26)) < 0.1


def test_a_dropped_picture_lies_under_the_table_and_a_bad_file_is_explained(tmp_path):
    picture = pygame.Surface((200, 100))
    picture.fill((250, 0, 250))
    pygame.image.save(picture, tmp_path / "plan.png")
    (tmp_path / "cut.png").write_bytes(b"\x89PN")
    person = Builder()
    person.drop(tmp_path / "plan.png")
    red, green, *_ = person.app.surface.get_at(person.pixel((24, 24)))
    assert red > green + 60 and person.editor.draft.table.picture.size == (48, 24)
    person.drop(tmp_path / "cut.png")
    assert "cut.png" in person.screen.text


@pytest.mark.parametrize(("kind", "begins"), [("png", b"\x89PNG"), ("svg", b"<")])
@pytest.mark.slow
def test_exports(home, kind, begins):
    person = Builder(opened=Opened(Layout(Table("Yard", (60, 6), (wall(10, 1, 14, 4),)))))
    person.press("export")
    person.press(f"export-{kind}")
    person.key(pygame.K_RETURN)
    person.finish_job()
    assert (home / "exports" / f"Yard.{kind}").read_bytes().startswith(begins)


@pytest.mark.slow
def test_whatever_is_clicked_and_dragged_the_table_can_be_saved_and_opened(tmp_path):
    person, luck = Builder(wall(10, 10, 14, 14), hill(20, 20, 30, 30)), Random(4)
    keys = [*map(ord, "vvvnkprcwgmdlqezya"), pygame.K_DELETE, pygame.K_RETURN]
    for _ in range(250):
        spots = [(luck.uniform(-1, 49), luck.uniform(-1, 49)) for _ in range(luck.choice((1, 1, 2, 3)))]
        if person.pieces and luck.random() < 0.4:
            spots[0] = luck.choice(luck.choice(person.pieces).polygon or spots)
        if luck.random() < 0.4:
            person.key(luck.choice(keys))
        elif person.editor.table.camera.viewport.collidepoint(person.pixel(spots[0])):
            person.drag(*spots, button=luck.choice((1, 1, 1, 3)) if len(spots) == 1 else 1)
    layout = person.editor.draft.committed
    save_layout(tmp_path / "out.toml", layout)
    assert len(load_layout(tmp_path / "out.toml").table.terrain) == len(layout.table.terrain) > 2
