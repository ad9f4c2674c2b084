"""`warclock campaign`, and what the other commands make of its file."""

import json

import pytest

from tests.game.commands import python, warclock
from tests.game.wolves.campaign.seasons import new_book


@pytest.mark.slow
def test_auto_plays_all_six_arcologies_without_pygame_and_again_only_reports(tmp_path):
    script = "import sys; sys.modules['pygame'] = None; from game.cli import main; main(sys.argv[1:])"
    call = "campaign", tmp_path / "c.json", "--auto", "--seed", 1, "--json"
    ran = python("-c", script, *call, "--games", 1)
    rows = json.loads(ran.out)["standings"]
    assert ran.status == 0 and ran.err.count("Round 1: ") == 3
    assert len({row["arcology"] for row in rows}) == len({row["crew"] for row in rows}) == 6
    assert [row["games"] for row in rows] == [1] * 6
    points = [row["survival_points"] for row in rows]
    assert points == sorted(points, reverse=True) and points[0] > 0
    again = warclock(*call)
    assert (again.out, again.err) == (ran.out, "")
    assert "Not used: --games" in warclock(*call, "--games", 3).err
    assert "== Round 1" in warclock("campaign", tmp_path / "c.json", "--text").out


def test_auto_will_not_play_for_a_person(tmp_path):
    book = new_book(tmp_path / "c.json", ("normal", "human"))
    before = book.path.read_bytes()
    ran = warclock("campaign", book.path, "--auto")
    assert ran.status == 2 and book.campaign.crews[1].name in ran.err and book.path.read_bytes() == before


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--arcologies", "hinode,ronnin"), 'did you mean "ronin"'),
        (("--arcologies", "hinode"), "2 to 8 crews, not 1"),
        (("--arcologies", "Hinode,The Burg", "--players", "easy"), "needs 2 players, not 1"),
        (("--players", "easy,hrad"), 'no player called "hrad"'),
        (("--players", "human,easy"), "computer crews alone"),
        (("--restore",), "no previous copy"),
    ],
)
def test_a_bad_call_writes_nothing(tmp_path, flags, message):
    ran = warclock("campaign", tmp_path / "c.json", "--auto", *flags)
    assert ran.status == 2 and message in ran.err and not list(tmp_path.iterdir())


def test_a_damaged_or_missing_file_is_never_started_afresh_and_can_be_restored(tmp_path):
    new_book(path := tmp_path / "c.json").advance()
    assert json.loads(warclock("check", path, "--json").out)["kind"] == "campaign"
    for spoil in (lambda: path.write_text(""), path.unlink):
        spoil()
        for ran in (warclock("check", path), warclock("campaign", path, "--auto")):
            assert ran.status == 2 and "c.json.previous" in ran.err and "--restore" in ran.err
        assert warclock("campaign", path, "--restore", "--text").status == 0
        assert warclock("check", path).status == 0


@pytest.mark.parametrize("command", [("play",), ("replay",), ("learn",), ("render", "-o", "never.png")])
def test_other_commands_say_what_it_is(tmp_path, command):
    ran = warclock(*command, new_book(tmp_path / "c.json").path)
    assert ran.status == 2 and "this is a campaign" in ran.err and "warclock campaign" in ran.err
