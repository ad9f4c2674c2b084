import json
import struct

import pytest

from game.sittings import deployed
from geometry.table import Picture, Table
from scenarios.files import FileProblem
from scenarios.pictures import picture_size, picture_warning
from scenarios.saves import load_sitting, save_sitting
from scenarios.scenario import load_scenario
from scenarios.tables import Layout, load_layout, save_layout
from tests.scenarios.formats import at
from tests.scenarios.importers.maps import picture
from tests.scenarios.spoiling import resealed


def pictured(file):
    return Layout(Table("Yard", (24, 24), picture=Picture(str(file), (-1, 2), (20, 10), tracing=True)))


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_the_size_comes_from_the_header(tmp_path, suffix):
    (tmp_path / "any").write_bytes(picture((31, 17), suffix=suffix))
    assert picture_size(tmp_path / "any") == (31, 17)


def test_the_size_of_a_webp(tmp_path):
    (tmp_path / "any").write_bytes(b"RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f" + struct.pack("<I", 30 | 16 << 14))
    assert picture_size(tmp_path / "any") == (31, 17)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (picture()[:16] + struct.pack(">II", 20_000, 20_000) + picture()[24:], "limit"),
        (picture()[:40], "cut off"),
        (picture(suffix=".jpg")[:30], "cut off"),
        (b"GIF89a", "not a PNG"),
    ],
    ids=["huge", "short png", "short jpeg", "gif"],
)
def test_a_picture_that_cannot_be_shown_is_refused(tmp_path, data, said):
    (tmp_path / "any").write_bytes(data)
    with pytest.raises(FileProblem, match=said):
        picture_size(tmp_path / "any")


def test_saving_copies_a_picture_once_and_spares_other_files(tmp_path):
    (tmp_path / "photo.png").write_bytes(picture())
    folder = tmp_path / "tables"
    folder.mkdir()
    (folder / "yard.png").write_bytes(b"mine")
    for _ in range(2):
        save_layout(folder / "yard.toml", pictured(tmp_path / "photo.png"))
    assert sorted(path.name for path in folder.iterdir()) == ["yard-2.png", "yard.png", "yard.toml"]
    assert (folder / "yard.png").read_bytes() == b"mine"
    assert load_layout(folder / "yard.toml") == pictured((folder / "yard-2.png").resolve())


def test_a_failed_save_leaves_no_picture_behind(tmp_path):
    (tmp_path / "photo.png").write_bytes(picture())
    (tmp_path / "tables" / "yard.toml").mkdir(parents=True)
    with pytest.raises(FileProblem):
        save_layout(tmp_path / "tables" / "yard.toml", pictured(tmp_path / "photo.png"))
    assert [path.name for path in (tmp_path / "tables").iterdir()] == ["yard.toml"]


def test_a_table_outlives_its_picture(tmp_path):
    save_layout(tmp_path / "yard.toml", pictured(tmp_path / "art" / "lost.png"))
    assert "lost.png: there is no such file" in picture_warning(load_layout(tmp_path / "yard.toml").table)


@pytest.mark.parametrize("file", ["../photo.png", "/photo.png", "C:/photo.png", "..\\photo.png"])
def test_nothing_outside_the_folder_may_be_named(tmp_path, file):
    (tmp_path / "yard.toml").write_text(f"size = [24, 24]\n[picture]\nfile = '{file}'")
    with pytest.raises(FileProblem, match="picture, file: this must be in the table's folder"):
        load_layout(tmp_path / "yard.toml")


def pictured_battle(folder):
    (folder / "mat.png").write_bytes(picture())
    (folder / "yard.toml").write_text("size = [48, 48]\n[picture]\nfile = 'mat.png'")
    return deployed(load_scenario("first-contact", table=str(folder / "yard.toml")))


def pictures_in(game):
    starts = [game.system.read_position(start) for start in game.round_starts]
    return {table.picture.file for table in (game.setup.table, *(at.state.table for at in (game.position, *starts)))}


def test_a_save_takes_its_picture_along_and_does_not_say_where_it_was(tmp_path):
    sitting = pictured_battle(tmp_path)
    for name in ("one.json", "two.json"):
        save_sitting(tmp_path / "saves" / name, sitting)
    (tmp_path / "mat.png").unlink()
    moved = (tmp_path / "saves").rename(tmp_path / "sent")
    (copy,) = moved.glob("*.png")
    assert copy.read_bytes() == picture()
    assert tmp_path.name not in (moved / "one.json").read_text()

    opened = load_sitting(moved / "one.json")
    assert opened.game.round_starts and pictures_in(opened.game) == {str(copy)}
    save_sitting(moved / "three.json", opened)
    assert (moved / "three.json").read_bytes() == (moved / "one.json").read_bytes()


def test_a_save_outlives_its_picture_and_shows_it_again_when_it_returns(tmp_path):
    save_sitting(path := tmp_path / "saves" / "one.json", pictured_battle(tmp_path))
    (copy,) = path.parent.glob("*.png")
    copy.unlink()
    save_sitting(path, opened := load_sitting(path))
    assert "no such file" in picture_warning(opened.game.setup.table)
    copy.write_bytes(picture())
    assert picture_warning(load_sitting(path).game.setup.table) is None


@pytest.mark.parametrize("where", [("setup",), ("position", "state"), ("round_starts", 0, "state")])
def test_a_save_cannot_name_a_picture_outside_its_folder(tmp_path, where):
    save_sitting(path := tmp_path / "saves" / "one.json", pictured_battle(tmp_path))
    stored = json.loads(path.read_text())
    at(stored, where)["table"]["picture"]["file"] = "../mat.png"
    path.write_text(resealed(stored))
    with pytest.raises(FileProblem, match="picture: this must be in the save's folder"):
        load_sitting(path)
