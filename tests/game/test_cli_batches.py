"""What `sim` and `analyse` do with a run of games: seats, failures, interruptions and CSV files."""

import csv
import json
import os
import re
import tracemalloc
from contextlib import redirect_stdout

import pytest

from game.batch import Match, Played, play_each
from game.cli import main
from game.cli.batches import write_csv
from game.problems import BadCall
from game.sittings import open_save
from game.workshop.results import Fall, Trial
from game.workshop.trials import Series
from geometry.table import Edge
from rules.core.messages import Outcome
from tests.game.commands import warclock
from tests.scenarios.typed import CREW, write

SIM = "sim", "first-contact", "--players", "normal,random", "--jobs", 1


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def script(monkeypatch, *endings):
    """From seed 1, each game has this winner or raises this error. After the last they begin again."""

    def played(match, seed, **_):
        ending = endings[(seed - 1) % len(endings)]
        if isinstance(ending, BaseException):
            raise ending
        return Played(Outcome(ending, "war-clock", 3, (5, 1)), b"{}")

    monkeypatch.setattr(Match, "played", played)


@pytest.mark.slow
def test_swapped_players_keep_their_own_wins_and_scores(tmp_path):
    swapped = warclock(*SIM, "--swap", "--games", 2, "--seed", 6, "--json", "--save", tmp_path).json
    (first,) = warclock(*SIM, "--seed", 6, "--json").json["games"]
    (second,) = warclock("sim", "first-contact", "--players", "random,normal", "--seed", 7, "--json").json["games"]
    assert (first["winner"], second["winner"]) == (0, 1)
    assert swapped["games"] == [first, second | {"winner": 0, "scores": second["scores"][::-1], "seats": [1, 0]}]
    assert swapped["wins"] == [2, 0]
    assert open_save(tmp_path / "game-7.json").players == ("random", "normal")


def test_three_players_each_take_every_seat():
    match = Match("", "wolves", None, ("a", "b", "c"), swap_from=5)
    assert ["".join(match.seated(seed)) for seed in range(5, 9)] == ["abc", "cab", "bca", "abc"]


def test_win_rates_come_with_their_intervals(monkeypatch):
    script(monkeypatch, *[0] * 5, *[1] * 5, *[None] * 10)
    line = next(line for line in warclock(*SIM, "--games", 20).out.splitlines() if line.startswith("Ember Pact"))
    # The published Wilson intervals for 5 of 20 and 5 of 10.
    assert re.split(r"\s\s+", line)[1:] == ["5", "25.0%", "11.2% to 46.9%", "50.0%", "23.7% to 76.3%"]


def test_a_failed_game_is_named_everywhere_and_the_rest_are_kept(monkeypatch, tmp_path):
    script(monkeypatch, 1, KeyError("lost"), None)
    ran = warclock(*SIM, "--games", 3, "--swap", "--json", "--csv", tmp_path / "a.csv")
    assert [game["seed"] for game in ran.json["games"]] == [1, 3]
    assert ran.json["failures"] == [{"seed": 2, "seats": [1, 0], "error": "KeyError: 'lost'"}]
    assert (ran.json["wins"], ran.json["draws"], ran.json["interrupted"]) == ([0, 1], 1, False)
    assert "seed 2 and players random,normal failed" in ran.err
    assert (tmp_path / "a.csv").read_text("utf-8-sig").splitlines() == [
        "seed,result,winner,rounds,reason,player_1,crew_1,score_1,player_2,crew_2,score_2,error",
        "1,win,2,3,war-clock,normal,Ember Pact,5,random,Blue Meridian,1,",
        "2,failed,,,,normal,Blue Meridian,,random,Ember Pact,,KeyError: 'lost'",
        "3,draw,,3,war-clock,normal,Ember Pact,5,random,Blue Meridian,1,",
    ]
    for call in ("--games", 3), ("--seed", 2):
        assert re.search(r"^2 +failed .* KeyError: 'lost'$", warclock(*SIM, *call).out, re.MULTILINE)


def test_ctrl_c_keeps_the_games_so_far_and_with_none_keeps_the_earlier_file(monkeypatch, tmp_path):
    script(monkeypatch, 0, 1, KeyboardInterrupt())
    call = *SIM, "--games", 1_000_000, "--csv", tmp_path / "a.csv"
    ran = warclock(*call, "--json")
    assert (ran.json["wins"], ran.json["interrupted"]) == ([1, 1], True)
    assert "Stopped after 2 of 1,000,000 games." in ran.err
    assert "Played: 0." in warclock(*call, "--seed", 3).out
    assert [row["seed"] for row in rows_of(tmp_path / "a.csv")] == ["1", "2"]


def test_a_run_that_breaks_down_prints_its_games_before_it_complains(monkeypatch, tmp_path):
    script(monkeypatch, 0)
    (tmp_path / "game-3.json").mkdir()
    ran = warclock(*SIM, "--games", 9, "--save", tmp_path, "--json")
    assert (ran.status, json.loads(ran.out)["wins"]) == (2, [2, 0])
    assert "game-3.json: it cannot be written" in ran.err


@pytest.mark.parametrize("form", [[], ["--json"]])
@pytest.mark.slow
def test_a_game_costs_only_a_few_bytes_to_keep_and_print(monkeypatch, tmp_path, form):
    def peak(games):
        tracemalloc.start()
        with (tmp_path / "out").open("w") as out, redirect_stdout(out), pytest.raises(SystemExit):
            main([*map(str, SIM), "--games", str(games), *form])
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    script(monkeypatch, 0, 1, None)
    peak(2)
    assert peak(10_000) - peak(1000) < 9000 * 30


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\tx", "\rx", " =1"])
def test_a_name_that_looks_like_a_formula_stays_text(tmp_path, name):
    write_csv(tmp_path / "a.csv", ["name", "score"], [[name, -3]])
    assert rows_of(tmp_path / "a.csv") == [{"name": f"'{name}", "score": "-3"}]


def test_a_formula_cannot_hide_behind_a_semicolon(tmp_path):
    write_csv(tmp_path / "a.csv", ["name"], [["a;=1;b-c"]])
    assert rows_of(tmp_path / "a.csv") == [{"name": "a;'=1;b-c"}]


def test_a_crew_s_name_reaches_a_spreadsheet_whole(monkeypatch, tmp_path):
    script(monkeypatch, 0)
    crew = write(tmp_path, CREW, "Slag Choir", '=Équipe, \\"狼\\"', "crew.toml")
    assert warclock(*SIM, "--crews", f"{crew},ember-pact", "--csv", tmp_path / "new/a.csv").status == 0
    assert (tmp_path / "new/a.csv").read_bytes().startswith(b"\xef\xbb\xbfseed,")
    assert rows_of(tmp_path / "new/a.csv")[0]["crew_1"] == '\'=Équipe, "狼"'


def test_a_full_disk_leaves_the_earlier_file_and_the_games_are_still_printed(monkeypatch, tmp_path):
    def full(_):
        raise OSError(28, "No space left on device")

    script(monkeypatch, 0)
    earlier = write(tmp_path, "earlier", name="a.csv")
    monkeypatch.setattr(os, "fsync", full)
    ran = warclock(*SIM, "--games", 2, "--csv", earlier)
    assert (ran.status, earlier.read_text(), list(tmp_path.iterdir())) == (2, "earlier", [earlier])
    assert "no space left" in ran.err
    assert "Played: 2." in ran.out


@pytest.mark.parametrize("command", [SIM, ("analyse", "cinder-square")])
def test_a_bad_destination_is_refused_before_the_games(tmp_path, command):
    table = write(tmp_path, "", name="table.toml")
    slips = {tmp_path: "a folder", table / "a.csv": "its folder", table: "end it in .csv"}
    slips[tmp_path / f"{'a' * 300}.csv"] = "cannot be written"
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        slips[tmp_path / "pipe"] = "not an ordinary file"
    for path, words in slips.items():
        assert words in warclock(*command, "--games", 100_000, "--csv", path).complaint


def test_analyse_writes_a_row_for_each_game_even_if_the_run_breaks_down(monkeypatch, tmp_path):
    def trial(series, seed):
        fell = Fall(Edge.SOUTH, (1, 1)), Fall(Edge.SOUTH, (2, 2))
        return 1 / 0 if seed == 2 else Trial(seed, series.first(seed), Edge.NORTH, 4, "war-clock", {}, fell)

    def breaking(play, seeds, *_):
        yield from play_each(play, seeds[:2], 1)
        raise BadCall("the cluster has gone")

    monkeypatch.setattr(Series, "trial", trial)
    monkeypatch.setattr("game.workshop.trials.play_each", breaking)
    table = write(tmp_path, 'name = "@Yard"\nsize = [18, 18]')
    ran = warclock("analyse", table, "--games", 4, "--csv", tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text("utf-8-sig").splitlines() == [
        "seed,result,winner,rounds,reason,first,second,first_fallen,second_fallen,table,crew,error",
        "1,win,north,4,war-clock,north,south,0,2,'@Yard,Ember Pact,",
        "2,failed,,,,south,north,,,'@Yard,Ember Pact,ZeroDivisionError: division by zero",
    ]
    assert "seed 2" in ran.out
    assert (ran.status, ran.err.splitlines()[-1]) == (2, "warclock: the cluster has gone")
    assert "--games 100" in warclock("analyse", table, "--csv", tmp_path / "a.csv").complaint
