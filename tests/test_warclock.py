"""What is promised to other programs. A name or a signature here may be added to, and never changed."""

import doctest
import inspect
import json
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

import warclock
from scenarios.saves import load_sitting
from tests.game import commands

ROOT = Path(__file__).parents[1]
SCENARIOS = "first-contact", "knights-of-the-road", "meeting-at-the-cross", "repossession", "disputed-claim"


def parameters(function):
    signature = inspect.signature(function)
    bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    return str(inspect.Signature(bare))


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def test_the_names_and_signatures():
    assert warclock.__all__ == ["Problem", "Question", "Result", "Sight", "Table", "load_table", "main", "play"]
    assert parameters(warclock.main) == "(arguments=None)"
    assert parameters(warclock.load_table) == "(name)"
    assert parameters(warclock.play) == "(scenario, players=(), *, seed=1, table=None, crews=(), save=None)"
    assert parameters(warclock.Table.sight) == "(self, viewer, target)"
    assert parameters(warclock.Question.advice) == "(self, player='normal')"
    assert parameters(warclock.Question.refusal) == "(self, answer)"
    assert [f.name for f in fields(warclock.Sight)] == ["clear", "distance", "blockers", "lock", "vulnerable", "arc"]
    assert [f.name for f in fields(warclock.Result)] == ["winner", "rounds", "reason", "story"]
    assert public(warclock.load_table("cinder-square")) == {"name", "system", "units", "size", "models", "sight"}


def test_the_examples_in_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.slow
def test_a_player_that_takes_advice_plays_the_same_game_as_its_adviser(scenario):
    def follower(question):
        assert public(question) == {"side", "kind", "details", "position", "story", "advice", "refusal"}
        assert question.details["decision"] == question.kind
        return json.loads(json.dumps(question.advice("random")))

    assert warclock.play(scenario, [follower] * 2, seed=3) == warclock.play(scenario, ["random"] * 2, seed=3)


def test_a_game_is_the_one_that_sim_plays_and_can_be_saved(tmp_path):
    result = warclock.play("first-contact", ["random", "Easy"], seed=5, save=tmp_path / "game.json")
    (game,) = commands.warclock("sim", "first-contact", "--players", "random,easy", "--seed", 5, "--json").json["games"]
    assert (result.winner, result.rounds, result.reason) == (game["winner"], game["rounds"], game["reason"])
    assert load_sitting(tmp_path / "game.json").game.outcome.rounds == result.rounds


def test_a_player_is_told_no_secrets_and_is_told_why_an_answer_is_refused():
    def wrong(question):
        assert {frame["side"] for frame in question.position["frames"]} == {question.side}
        assert question.refusal(question.advice()) is None
        assert "no choice called" in question.refusal({"choice": "surrender"})
        assert "'colour'" in question.refusal(question.advice() | {"colour": "red"})
        assert "Expected" in question.refusal({"choice": "place-token", "at": "here"})
        assert "dict" in question.refusal(None)
        return {"choice": "pass"}

    with pytest.raises(warclock.Problem, match="was refused"):
        warclock.play("first-contact", [wrong, wrong])


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: warclock.load_table("nowhere"), "no such file"),
        (lambda: warclock.load_table("knights-city").sight("0101", "9999"), "off the map"),
        (lambda: warclock.play("first-contact", ["normal"]), "needs 2 players"),
        (lambda: warclock.play("first-contact", "normal,hard"), "as lists"),
        (lambda: warclock.play("first-contact", ["human", "normal"]), "needs the window"),
        (lambda: warclock.play("first-contact", seed=-1), "whole number"),
    ],
)
def test_a_bad_request_is_a_problem(call, said):
    with pytest.raises(warclock.Problem, match=said):
        call()


def test_none_of_it_loads_pygame():
    code = "import sys, warclock; warclock.load_table('knights-city').sight('0101', '0303')"
    code += "; warclock.play('knights-of-the-road')"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'pygame' not in sys.modules"], cwd=ROOT, check=True)
