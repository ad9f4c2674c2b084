import re

import pytest

from game.batch import Match, Played
from game.sittings import open_save
from rules.core.messages import Outcome
from tests.game.commands import python, warclock
from tests.scenarios.typed import CREW, SCENARIO, write

QUICK = "sim", "first-contact", "--players", "random,random"


@pytest.fixture(scope="module")
def three_games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saves") / "new"
    call = "sim", "first-contact", "--players", "Normal, random", "--games", 3, "--seed", 5, "--json"
    return call, folder, warclock(*call, "--save", folder).json


@pytest.mark.slow
def test_the_report_has_the_promised_keys_and_normal_beats_random(three_games):
    *_, report = three_games
    assert [game["seed"] for game in report["games"]] == [5, 6, 7]
    assert all({"seed", "winner", "rounds", "reason"} <= set(game) for game in report["games"])
    winners = [game["winner"] for game in report["games"]]
    assert (report["wins"], report["draws"]) == ([winners.count(0), winners.count(1)], winners.count(None))
    assert report["wins"][0] >= 2


@pytest.mark.slow
def test_each_game_is_saved_finished(three_games):
    _, folder, report = three_games
    for game in report["games"]:
        sitting = open_save(folder / f"game-{game['seed']}.json")
        assert sitting.players == ("normal", "random")
        assert (sitting.game.outcome.winner, sitting.game.outcome.rounds) == (game["winner"], game["rounds"])


@pytest.mark.slow
def test_other_processes_play_the_very_same_games(three_games, tmp_path):
    call, folder, report = three_games
    assert python("-m", "warclock", *call, "--jobs", 2, "--save", tmp_path, PYTHONHASHSEED="4321").json == report
    for name in "game-5.json", "game-6.json", "game-7.json":
        there, here = open_save(tmp_path / name).game, open_save(folder / name).game
        assert (there.events, there.position) == (here.events, here.position)


def test_one_game_prints_its_story():
    story = warclock(*QUICK, "--seed", 4).out
    (game,) = warclock(*QUICK, "--seed", 4, "--json").json["games"]
    assert story.startswith("First Contact, seed 4: Ember Pact (random) against Blue Meridian (random)\n")
    assert story.count("== Round ") == game["rounds"]
    headline = "A draw" if game["winner"] is None else f"{('Ember Pact', 'Blue Meridian')[game['winner']]} wins"
    assert f"== {headline}, {max(game['scores'])} to {min(game['scores'])}" in story
    roll_offs = re.findall(r"wins the roll-off.* (\d) against (\d)\.", story)
    assert roll_offs
    assert all(winner > loser for winner, loser in roll_offs)


def test_several_games_print_a_table_that_tells_twin_crews_apart(tmp_path):
    crew = write(tmp_path, CREW, "Slag Choir", "[red]Choir", "crew.toml")
    scenario = write(tmp_path, SCENARIO, "format = 1", "clock = 2")
    ran = warclock("sim", scenario, "--players", "random,random", "--games", 2, "--crews", f"{crew},{crew}")
    lines = ran.out.splitlines()
    assert [line.split()[0] for line in lines[:3]] == ["Seed", "1", "2"]
    assert [line.split("  ")[0] for line in lines[5:7]] == ["[red]Choir A (random)", "[red]Choir B (random)"]


def test_a_table_with_no_room_on_it_still_ends(tmp_path):
    text = 'size = [20, 20]\n[[terrain]]\nkind = "impassable"\nheight = 3\ncircle = { at = [10, 10], radius = 20 }'
    story = warclock("sim", "first-contact", "--table", write(tmp_path, text)).out
    assert "has no room" in story
    assert "before the first Round" in story


def test_a_save_folder_that_cannot_be_made_is_reported(tmp_path):
    taken = write(tmp_path, "")
    assert "a file has the name of its folder" in warclock(*QUICK, "--save", taken, "--json").complaint


def opening(monkeypatch, *arguments):
    """The match that a call would play."""

    def stop(match, seed, **_):
        matches.append(match)
        return Played(Outcome(None, "war-clock", 1, (0,) * len(match.players)))

    matches = []
    monkeypatch.setattr(Match, "played", stop)
    report = warclock("sim", *arguments, "--json").json
    assert len(report["wins"]) == len(matches[0].setup.crews)
    return matches[0]


def test_the_players_follow_the_crews_and_the_crews_the_players(monkeypatch):
    assert opening(monkeypatch, "four-corners").players == ("normal",) * 4
    three = opening(monkeypatch, "salvage-yard", "--crews", "ember-pact,last-orders,thaw-brigade")
    assert three.players == ("normal",) * 3
    assert len(opening(monkeypatch, "first-contact", "--players", "random,normal,random").setup.crews) == 3
    assert "needs 4 players, not 2" in warclock("sim", "four-corners", "--players", "random,random").complaint


@pytest.mark.parametrize("flag", ["ejection", "place-terrain"])
def test_a_flag_switches_on_its_own_option(monkeypatch, flag):
    setup = opening(monkeypatch, "first-contact", f"--{flag}").setup
    assert (setup.ejection, setup.place_terrain) == (flag == "ejection", flag == "place-terrain")


@pytest.mark.parametrize(("flag", "said"), [("--pilot-value", "limit of 11"), ("--materiel", "budget of 11")])
def test_budgets_can_be_changed_by_flags(flag, said):
    assert said in warclock(*QUICK, flag, 11).complaint
    checked = warclock("check", "ember-pact", flag, 11)
    assert (checked.status, said in checked.out) == (1, True)


def test_an_option_of_another_system_is_refused():
    assert "--old-tech has no meaning" in warclock("sim", "meeting-at-the-cross", "--old-tech").complaint
