import json
import os
import re
import select
import signal
import subprocess
import sys

import pytest

from tests.game.commands import ROOT, python, warclock
from tests.scenarios.typed import CREW, write

YARD = """
name = "[red]Yard"
size = [20, 20]

[[terrain]]
kind = "impassable"
height = 1
polygon = [[0, 9], [4, 9], [4, 14], [0, 14]]
"""


@pytest.mark.slow
def test_the_json_has_the_promised_keys_and_needs_no_pygame(tmp_path):
    ran = python("-X", "importtime", "-m", "warclock", "analyse", write(tmp_path, YARD), "--games", 1, "--json")
    assert "pygame" not in ran.err
    assert ran.json["coverage"] == pytest.approx(20 / 400)
    assert ran.json["visible_share"] >= 0.95  # Nothing is tall enough to block.
    assert [game["first"] for game in ran.json["trials"]["games"]] == ["north"]


@pytest.mark.slow
def test_the_summary_is_in_plain_words(tmp_path):
    crew = write(tmp_path, CREW, name="crew.toml")
    out = warclock("analyse", write(tmp_path, YARD), "--games", 2, "--seed", 9, "--crew", crew).out
    assert out.startswith("[red]Yard: 20.0 by 20.0 in, 1 piece\n")
    assert "Coverage: 5%" in out
    assert "Slag Choir against itself, 2 games from seed 9" in out
    assert "2 games cannot tell the edges apart" in out


def test_a_table_too_small_for_a_battle_is_analysed_but_not_played_on(tmp_path):
    table = write(tmp_path, "size = [6, 12]")
    assert warclock("analyse", table, "--json").json["coverage"] == 0
    assert "leave out --games" in warclock("analyse", table, "--games", 2).complaint


def test_a_bad_file_leaves_the_earlier_report(tmp_path):
    report = write(tmp_path, "earlier", name="report.html")
    table = write(tmp_path, YARD, "height = 1", "height = -1")
    assert "terrain piece 1" in warclock("analyse", table, "-o", report).complaint
    assert "no-such-crew" in warclock("analyse", "cinder-square", "--crew", "no-such-crew", "-o", report).complaint
    assert report.read_text() == "earlier"


def test_a_report_that_could_not_be_written_is_refused_before_the_games(tmp_path):
    table = write(tmp_path, YARD)
    (tmp_path / "folder.html").mkdir()
    for out, words in (table, "end in .html"), (table / "a.html", "its folder"), (tmp_path / "folder.html", "a folder"):
        assert words in warclock("analyse", table, "--games", 100_000, "-o", out).complaint


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and a process group")
@pytest.mark.parametrize(("jobs", "reporting"), [(1, False), (2, True)])
@pytest.mark.slow
def test_ctrl_c_keeps_the_games_so_far(tmp_path, jobs, reporting):
    report, printed, (screen, terminal) = tmp_path / "report.html", tmp_path / "out.json", os.openpty()
    call = "analyse", write(tmp_path, YARD), "--games", 100, "--jobs", jobs, "--json"
    call += ("-o", report) * reporting
    with (
        printed.open("wb") as out,
        subprocess.Popen(
            [sys.executable, "-m", "warclock", *map(str, call)],
            cwd=ROOT,
            env=os.environ | {"TERM": "xterm"},
            stdout=out,
            stderr=terminal,
            start_new_session=True,
            # A test run in the background inherits an ignored SIGINT.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
    ):
        try:
            shown = b""
            while not re.search(rb" [1-9]\d?%", shown):
                assert select.select([screen], [], [], 60)[0], shown
                shown += os.read(screen, 4096)
            os.killpg(process.pid, signal.SIGINT)
            while process.poll() is None:
                if select.select([screen], [], [], 0.05)[0]:
                    shown += os.read(screen, 4096)
        finally:
            process.kill()
            os.close(screen)
            os.close(terminal)
    trials = json.loads(printed.read_text())["trials"]
    assert (process.returncode, trials["interrupted"], trials["failures"]) == (0, True, [])
    assert 1 <= trials["played"] < 100
    assert b"Traceback" not in shown
    assert not reporting or f"Stopped after {trials['played']} of 100 games." in report.read_text("utf-8")
