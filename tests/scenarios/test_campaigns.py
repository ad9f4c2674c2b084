"""A campaign's file."""

import json
from pathlib import Path

import pytest

from game.wolves.campaign.book import Book
from rules.core.game import Game
from rules.wolves.campaign.free_station import WhatToTrade
from scenarios.files import FileProblem
from scenarios.wolves.campaigns import load_campaign, previous_copy, save_campaign
from tests.game.wolves.campaign.seasons import new_book, to_battle

SAMPLE = Path(__file__).parents[1] / "samples" / "campaign.json"


@pytest.fixture(scope="module")
def ledger(tmp_path_factory):
    book = to_battle(new_book(tmp_path_factory.mktemp("campaign") / "c.json"))
    book.battle()
    book.ledger.title = "Hiver à Köln"
    return book.ledger


@pytest.fixture
def path(tmp_path, ledger):
    save_campaign(tmp_path / "c.json", ledger)
    return tmp_path / "c.json"


def test_the_sample_of_format_1_opens_in_mid_shopping_and_plays_on(tmp_path):
    (path := tmp_path / "c.json").write_bytes(SAMPLE.read_bytes())
    book = Book.open(path)
    assert isinstance(book.game.decision, WhatToTrade)
    while book.campaign.round == 1:
        book.advance()
    assert book.campaign.round == 2


def test_it_holds_the_battle_and_opening_runs_no_rules(path, ledger, monkeypatch):
    monkeypatch.delattr(Game, "_run")
    assert load_campaign(path) == ledger and ledger.battle


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_survives_an_editor(path, ledger, encoding):
    text = json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True, ensure_ascii=False)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load_campaign(path) == ledger


@pytest.mark.parametrize(
    "change",
    [
        lambda file: file["position"]["state"]["crews"][0].update(parts=9000),
        lambda file: file.update(players=["human", "normal"]),
        lambda file: file.update(battle=None),
        lambda file: file["battle"].update(players=["nobody", "normal"]),
        lambda file: file["battle"]["position"]["dice"].update(state=1),
    ],
)
def test_a_changed_value_is_refused(path, change):
    change(file := json.loads(path.read_bytes()))
    path.write_text(json.dumps(file))
    with pytest.raises(FileProblem, match="changed since it was saved"):
        load_campaign(path)


def test_a_damaged_file_names_the_previous_copy_only_if_that_opens(tmp_path):
    book = new_book(path := tmp_path / "c.json")
    book.advance()
    whole = path.read_bytes()
    for length in (0, 1, 40, len(whole) - 1):
        path.write_bytes(whole[:length])
        with pytest.raises(FileProblem, match=r"damaged.*c\.json\.previous"):
            load_campaign(path)
    previous_copy(path).write_bytes(whole[:99])
    with pytest.raises(FileProblem) as raised:
        load_campaign(path)
    assert "previous" not in raised.value.problem and previous_copy(path) is None


def test_a_newer_format_is_not_taken_for_damage(tmp_path):
    new_book(path := tmp_path / "c.json")
    path.write_bytes(path.read_bytes().replace(b'"format":1', b'"format":2'))
    with pytest.raises(FileProblem, match="newer Warclock") as raised:
        load_campaign(path)
    assert "previous" not in raised.value.problem
