import pygame
import pytest
from msgspec.structs import replace

from game.workshop.editor import keeping
from game.workshop.editor.keeping import Opened, open_file
from game.workshop.editor.view import crowded
from game.workshop.hexes.painting import blank_map, painted
from game.workshop.hexes.plan import colour_of
from game.workshop.knights import RULES
from geometry.hexes import Hex
from geometry.table import Circle, Kind, Piece, Table
from rules.knights.terrain import field_of
from scenarios.surfaces import SURFACES
from scenarios.tables import Layout, load_layout
from tests.game.workshop.editor_driver import Builder, no_analysis  # noqa: F401

pytestmark = pytest.mark.usefixtures("no_analysis")
RIGHT = pygame.BUTTON_RIGHT


class Painter(Builder):
    def __init__(self, *pieces):
        super().__init__(opened=Opened(Layout(replace(blank_map("knights", 8, 7, "ash"), terrain=pieces))))

    @property
    def map(self):
        return self.screen.draft.table

    def at(self, name):
        return self.map.grid.centre(Hex.named(name))

    def paint(self, brush, *names, **how):
        self.press(f"brush-{brush}")
        self.drag(*map(self.at, names), **how)

    def kinds(self, name):
        return set(field_of(self.map)[Hex.named(name)].kinds)

    def having(self, kind):
        return " ".join(sorted(hex.name for hex in field_of(self.map).having(Kind(kind))))

    def name(self, hex, text):
        self.press("tool-name")
        self.click(self.at(hex))
        self.type(text)
        self.key(pygame.K_RETURN)

    def told(self):
        return " | ".join(f"{row.text} {row.value}".strip() for row in self.screen.toolbox.tool.note())


def test_new_offers_a_hex_map_and_a_plain_table():
    person = Builder()
    person.press("new")
    person.press("new-knights")
    person.enter("columns", "9")
    person.enter("rows", "6")
    person.press("mat-snow")
    person.press("begin")
    table = person.screen.draft.table
    assert (table.system, table.grid.columns, table.grid.rows, table.mat) == ("knights", 9, 6, "snow")
    assert table.metres(table.grid.width) == pytest.approx(25)
    person.assert_controls_fit()
    assert not person.sees_button("generate")
    person.press("new")
    person.press("new-wolves")
    assert person.screen.draft.layout == keeping.BLANK


def test_a_quick_stroke_leaves_no_gap_and_is_one_step_of_the_history():
    person = Painter()
    person.paint("road", "0301", "0305")
    assert person.having("road") == "0301 0302 0303 0304 0305"
    person.paint("road", "0306")
    assert len(person.pieces) == 1
    person.press("undo")
    person.press("undo")
    assert not person.pieces
    person.press("redo")
    assert person.having("road") == "0301 0302 0303 0304 0305"


def test_esc_abandons_a_stroke():
    person = Painter()
    person.press("brush-ruins")
    person.point(person.at("0303"))
    person.post(pygame.MOUSEBUTTONDOWN, pos=person.pixel(person.at("0303")), button=1)
    person.key(pygame.K_ESCAPE)
    person.post(pygame.MOUSEBUTTONUP, pos=person.pixel(person.at("0303")), button=1)
    person.frame()
    assert not person.pieces


def test_a_large_brush_stops_at_the_edge_and_the_eraser_can_leave_a_hole():
    person = Painter()
    person.key(pygame.K_RIGHTBRACKET)
    person.paint("brush", "0101")
    assert person.having("brush") == "0101 0102 0201"
    person.paint("building", "0504")
    person.press("radius-0")
    person.paint("eraser", "0504")
    assert person.having("building") == "0403 0404 0503 0505 0603 0604"


@pytest.mark.parametrize(
    ("strokes", "left"),
    [
        ("brush ruins", "ruins"),
        ("slope hilltop", "hilltop"),
        ("hilltop gully", "gully"),
        ("dense-forest slope road", "dense-forest slope road"),
        ("river road", "river road"),
        ("building slope road river", "river road"),
        ("river brush", "brush"),
    ],
)
def test_what_may_share_a_hex(strokes, left):
    table = blank_map("knights", 5, 5, "ash")
    for kind in strokes.split():
        table = painted(table, [Hex(2, 2)], Kind(kind), RULES.rivals)
    assert field_of(table)[Hex(2, 2)].kinds == set(left.split())


def test_a_right_click_removes_only_the_brushs_kind():
    person = Painter()
    person.paint("slope", "0303")
    person.paint("ruins", "0303")
    person.paint("slope", "0303", button=RIGHT)
    assert person.kinds("0303") == {"ruins"}


def test_a_locked_piece_stays_and_one_that_is_not_touched_keeps_its_shape():
    keep = Piece("Keep", Kind.BUILDING, 1.2, circle=Circle((3.46, 3.75), 0.5), locked=True)
    pond = Piece("Pond", Kind.RIVER, circle=Circle((8, 8), 1))
    person = Painter(keep, pond)
    person.paint("ruins", "0303")
    person.paint("eraser", "0303")
    assert person.pieces == (keep, pond)


def test_a_landmark_survives_painting_saving_and_reopening(tmp_path):
    person = Painter()
    person.paint("building", "0302", "0304")
    person.name("0303", "Town hall")
    person.paint("building", "0304", "0305")
    person.paint("eraser", "0303")
    landmarks = {"Town hall": {Hex(2, 1), Hex(2, 3)}, "Building": {Hex(2, 4)}}
    assert field_of(person.map).landmarks == landmarks
    person.editor.keeper.save(tmp_path / "map.toml", person.editor.draft.committed)
    assert open_file(tmp_path / "map.toml").layout.table == person.map


def test_unsaved_painting_is_recovered():
    person = Painter()
    person.paint("gully", "0201", "0203")
    person.frame()
    place, before = person.editor.keeper.place, person.map
    assert "“Untitled”" in keeping.describe(place)
    person.editor.recover(place)
    person.frame()
    assert (person.map, person.screen.unsaved) == (before, True)
    assert person.sees_button("brush-gully")


def test_resizing_keeps_the_names_of_hexes(tmp_path):
    person = Painter()
    person.paint("road", "0301", "0307")
    person.paint("ruins", "0707")
    person.enter("table-rows", "4")
    assert (person.having("road"), person.having("ruins")) == ("0301 0302 0303 0304", "")
    person.editor.keeper.save(tmp_path / "map.toml", person.editor.draft.committed)
    assert load_layout(tmp_path / "map.toml", system="knights").table.grid.rows == 4
    for bad in ("100", "two", "2"):
        person.enter("table-columns", bad)
        person.key(pygame.K_ESCAPE)
        assert person.map.grid.columns == 8


def test_the_sight_check_follows_the_painting_and_gives_the_reason():
    person = Painter()
    person.click(person.at("0301"))
    person.point(person.at("0306"))
    assert person.told().endswith("From 0301 5 hexes (125 m) | In sight")
    person.paint("building", "0304")
    lookout = person.editor.survey
    person.until(lambda: lookout.painted)
    assert {hex.name for hex in lookout.shadow.hexes if hex.column == 2} == {"0305", "0306", "0307"}
    person.key(pygame.K_ESCAPE)
    person.point(person.at("0306"))
    assert person.told().endswith("Blocked by a building at 0304")


def test_a_river_without_a_bridge_is_remarked_on():
    person = Painter()
    person.paint("river", "0201", "0207")
    person.frame()
    assert [remark.text[:35] for remark in person.editor.survey.remarks] == ["The river cuts off 7 hexes, from 01"]
    person.paint("road", "0204")
    person.frame()
    assert not person.editor.survey.remarks


def test_the_tape_counts_hexes_from_centre_to_centre_and_stays_on_the_map():
    person = Painter()
    person.key(pygame.K_t)
    x, y = person.at("0101")
    for end, reading in (person.at("0102"), "1 hex (25 m)"), (person.at("0505"), "6 hexes (150 m)"):
        person.drag((x + 0.4, y - 0.4), end)
        assert person.editor.table.tape.reading == reading
    person.drag((x, y), (x, person.map.size[1] - 0.1))
    assert person.editor.table.tape.reading == "6 hexes (150 m)"


def test_the_tools_follow_the_table_when_an_import_changes_its_system():
    person = Painter()
    person.click(person.at("0301"))
    person.editor.draft.commit(keeping.BLANK)
    person.frame()
    assert person.sees_button("tool-polygon")
    person.press("undo")
    person.frame()
    assert person.sees_button("brush-road")


def test_on_a_table_with_a_scale_heights_are_metres_on_the_ground():
    barn = Piece("Barn", Kind.IMPASSABLE, 1, circle=Circle((24, 24), 3))
    person = Builder(opened=Opened(Layout(Table("Farm", (48, 48), (barn,), scale=1000))))
    person.click((24, 24))
    assert person.app.control("height").action.detail == "25.4 m"
    person.enter("height", "12.7")
    assert person.pieces[0].height == pytest.approx(0.5)


def test_a_crowded_map_is_shown_as_a_plan_of_every_kind():
    kinds = list(SURFACES["knights"].kinds)
    table = blank_map("knights", 20, 26, "ash")
    for n, kind in enumerate(kinds):
        table = painted(table, [Hex(2 * n, row) for row in range(0, 26, 2)], kind, ())
    assert crowded(table)
    person = Builder(opened=Opened(Layout(table)))
    for n, kind in enumerate(kinds):
        shown = person.app.surface.get_at(person.pixel(table.grid.centre(Hex(2 * n, 4))))
        assert shown[:3] == colour_of(kind)


def test_a_picture_can_be_the_mat_of_a_hex_map(tmp_path):
    picture = pygame.Surface((40, 40))
    picture.fill((200, 0, 200))
    pygame.image.save(picture, tmp_path / "map.png")
    person = Painter()
    person.paint("building", "0303")
    person.drop(tmp_path / "map.png")
    person.press("picture-mat")
    person.frame()
    assert person.app.surface.get_at(person.pixel(person.at("0605")))[:3] == pytest.approx((200, 0, 200), abs=25)
