"""A campaign that is stopped anywhere goes on as if it had not been."""

import os
from pathlib import Path
from random import Random

import pytest

from game.folders import folder
from game.players import ask, play_out
from game.problems import BadCall
from game.wolves import random_player
from game.wolves.campaign import computer
from game.wolves.campaign.book import Book, latest
from rules.core.messages import Refusal
from rules.wolves.campaign.advances import Done
from rules.wolves.campaign.debrief import debrief
from rules.wolves.campaign.events import Fought
from scenarios.files import FileProblem
from scenarios.saves import load_sitting
from scenarios.wolves.campaigns import load_campaign, previous_copy
from tests.game.wolves.campaign.seasons import made_up, new_book, next_choice, terms, to_battle

PERSON = ("human", "normal")


class Killed(BaseException):
    pass


@pytest.fixture
def kill(monkeypatch):
    """Call it with a number, and the process dies just before so many more files have been put in place."""
    fuse, replace = [0], Path.replace

    def dying(self, target):
        fuse[0] -= 1
        if fuse[0] == 0:
            raise Killed
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", dying)
    return lambda writes: fuse.__setitem__(0, writes)


@pytest.mark.slow
def test_killed_in_every_step_it_comes_to_the_same_file(tmp_path, kill):
    steady, path = new_book(tmp_path / "steady.json", games=1), new_book(tmp_path / "killed.json", games=1).path
    steps = 0
    while steady.game.decision:
        before = path.read_bytes()
        steps += 1
        kill(1 + steps % 2)  # Before the previous copy is written, or between that and the file itself.
        with pytest.raises(Killed):
            Book.open(path).advance()
        assert path.read_bytes() == before
        Book.open(path).advance()
        steady.advance()
        assert path.read_bytes() == steady.path.read_bytes()
        assert previous_copy(path).read_bytes() == before
    assert steps > 10 and sum(isinstance(event, Fought) for event in steady.game.events) == 1


def test_reopened_at_every_choice_of_a_long_campaign_it_is_the_same(tmp_path):
    steady, path = new_book(tmp_path / "a.json", games=5), new_book(tmp_path / "b.json", games=5).path
    luck = Random(1)
    while steady.game.decision:
        choice = next_choice(steady.game, luck)
        assert Book.open(path).commit(choice) == steady.commit(choice)
    assert load_campaign(path) == steady.ledger


@pytest.mark.parametrize("writes", [1, 2, 3])
@pytest.mark.slow
def test_killed_while_settling_a_persons_battle_counts_once_and_leaves_one_replay(tmp_path, kill, writes):
    book = to_battle(new_book(tmp_path / "c.json", PERSON))
    outcome = play_out(book.battle().game, [random_player.choose] * 2)
    book.keeper().keep()
    assert book.keeper().finish() is None
    once = load_campaign(book.path)
    once.game.apply(debrief(once.battle.game))
    kill(writes)
    with pytest.raises(Killed):
        book.settle()
    Book.open(book.path).settle()
    again = Book.open(book.path)
    assert again.ledger.battle is None and again.game == once.game
    (replay,) = folder("finished").iterdir()
    assert load_sitting(replay).game.outcome == outcome


def test_a_persons_battle_is_kept_in_order_and_resumes(tmp_path):
    book = to_battle(new_book(tmp_path / "c.json", PERSON))
    assert book.waits_for_person and book.advance() == [] and book.ledger.battle is None
    battle = book.battle()
    for _ in range(20):
        battle.game.apply(ask(battle.game, random_player.choose))
        book.keeper().keep()
    book.keeper().finish()
    assert Book.open(book.path).battle() == battle


def test_a_typed_report_ends_the_battle_in_progress_and_a_refused_choice_does_not(tmp_path):
    book = to_battle(new_book(tmp_path / "c.json", PERSON))
    book.battle()
    with pytest.raises(Refusal):
        book.commit(Done())
    assert book.ledger.battle
    book.commit(made_up(book.game, Random(1)))
    assert Book.open(book.path).ledger.battle is None


def test_a_failed_write_loses_nothing(tmp_path, monkeypatch):
    book = new_book(tmp_path / "c.json")
    before = book.path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        book.advance()
    assert "no space left" in str(book.problem) and book.path.read_bytes() == before
    assert book.keeper().finish() is None
    assert load_campaign(book.path) == book.ledger and book.campaign.fixtures[0].forces


def test_restoring_goes_back_one_step_and_keeps_the_damaged_file(tmp_path):
    book = new_book(path := tmp_path / "c.json")
    book.advance()
    before = load_campaign(path)
    book.advance()
    path.write_bytes(cut := path.read_bytes()[:500])
    assert Book.restore(path).ledger == before == load_campaign(path)
    assert (tmp_path / "c.json.damaged").read_bytes() == cut


def test_a_new_campaign_writes_over_nothing(tmp_path):
    book = new_book(path := tmp_path / "c.json")
    book.advance()
    with pytest.raises(FileProblem, match="already a file"):
        new_book(path)
    orphan = previous_copy(path).read_bytes()
    path.unlink()
    fresh = new_book(path, games=3)
    assert (tmp_path / "c.json.old").read_bytes() == orphan
    assert load_campaign(previous_copy(path)) == fresh.ledger


def test_two_copies_playing_one_file_both_keep_their_work(tmp_path):
    first = to_battle(new_book(tmp_path / "c.json"))
    second = Book.open(first.path)
    first.commit(made_up(first.game, Random(1)))
    second.commit(made_up(second.game, Random(2)))
    assert second.path == tmp_path / "c 2.json"
    assert [load_campaign(book.path) for book in (first, second)] == [first.ledger, second.ledger]


def test_illegal_terms_are_refused_before_anything_is_written(tmp_path):
    agreed = terms()
    agreed.crews[0].frames.pop()
    with pytest.raises(BadCall, match="6 bays"):
        Book.new(tmp_path / "c.json", "Winter", agreed, PERSON, 1)
    assert not list(tmp_path.iterdir())


def test_latest_is_the_newest_unfinished():
    assert latest() is None
    for age, name in enumerate(("over", "newer", "older")):
        book = new_book(folder("campaigns") / f"{name}.json", games=1)
        while name == "over" and book.game.decision:
            book.commit(next_choice(book.game, Random(1)))
        os.utime(book.path, (1000 - age, 1000 - age))
    assert (latest().path.name, latest().title, latest().round) == ("newer.json", "Winter", 1)


def test_the_computer_does_not_choose_for_a_person(tmp_path):
    book = new_book(tmp_path / "c.json", ("human", "human"))
    assert book.advance() == [] and not book.campaign.fixtures[0].forces
    book.commit(ask(book.game, computer.choose))
    assert book.progress.text.endswith("chooses a force") and book.progress.share == 0
