"""A campaign as a person plays it in the window."""

import time
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.systems import KITS
from game.window.dialogs import Question
from game.wolves.campaign import keeping
from game.wolves.campaign.book import Book, latest
from game.wolves.campaign.window import open_campaigns
from game.wolves.campaign.window.force import still_possible
from rules.wolves.campaign.advances import WhatToLearn
from rules.wolves.campaign.crawler import Assignment, Find
from rules.wolves.campaign.events import Port
from rules.wolves.campaign.forces import WhomToSend
from rules.wolves.campaign.inventory import WhatIsIt
from rules.wolves.campaign.refitting import SetCourse, WhatToRefit
from rules.wolves.campaign.report import HowDidItGo
from rules.wolves.campaign.tables import Deed
from rules.wolves.stats import Location, Skill
from scenarios.files import FileProblem
from tests.game.window.campaign_rig import begun, docked, show, until, won
from tests.game.window.tour import Visitor


def at(book):
    show(person := Visitor(), book)
    return person


def press(person, *ids):
    for id in ids:
        person.press(id)
    return person


def refusal(person, id):
    return person.app.control(id).action.refusal


def saved(book):
    """The first crew, as the file has it."""
    return Book.open(book.path).campaign.crews[0]


def wait_for(person, id):
    for _ in range(20_000):
        if person.sees_button(id):
            return
        time.sleep(0.005)
        person.frame()
    raise AssertionError(f"{id} never came")


def test_three_clicks_begin_a_campaign_against_the_computer():
    person = press(Visitor(), "campaign", "new", "begin")
    book = person.screen.desk.book
    press(person, "back")
    assert Book.open(latest().path).ledger.players == ("human", "normal", "normal", "normal")
    assert press(person, "continue").screen.desk.book.path == book.path


def test_a_muster_says_what_is_wrong_and_is_kept_once_legal():
    person = press(Visitor(), "campaign", "new", "muster-0", "arcology-bolschev", "random", "drive-0-jet")
    assert "jet propulsion" in refusal(person, "done")
    press(person, "undo", "crew-name").type("Night Shift")
    press(person, "confirm", "done")
    assert (person.screen.crews[0].name, person.screen.crews[0].arcology) == ("Night Shift", "bolschev")
    assert press(person, "back").screen.title == "Leave without beginning?"


def test_a_pilot_is_carried_over_from_a_finished_campaign():
    hero = won().campaign.crews[0].pilots[0]
    person = press(Visitor(), "campaign", "new", "muster-0", "arcology-ronin", "random", "remove-0")
    carried = press(person, "carry-over", "file-0", "veteran-0").screen.crew.pilots[-1]
    assert (carried.name, carried.earned, carried.came_from) == (hero.name, hero.earned, "the-burg")


def test_a_force_is_armed_with_only_the_old_tech_that_is_owned():
    book = until(begun(), WhomToSend)
    person = at(book)
    draft = person.screen.step.draft
    holder = next(n for n, card in enumerate(draft.crew.cards) if any(i.id == "fuzzy-dice" for i in card.technical))
    press(person, f"seat-{int(not holder)}", "choose-old-tech")
    assert "no more" in refusal(person, "fuzzy-dice")
    assert not person.sees_button("sensor-spoof")
    press(person, "done", "add")
    assert refusal(person, "send")
    press(person, "undo", "seat-0", "hardpoint-primary-left", "bare", "send")
    (fixture,) = Book.open(book.path).campaign.fixtures
    assert fixture.forces[fixture.crews.index(0)][0].primary[0] == ""


def test_the_last_force_comes_back_without_what_is_gone():
    crawler = begun(hold=()).campaign.crews[0]
    (one, two, *_), (first, second, *_) = crawler.pilots, crawler.frames
    two.resting = True
    force = Assignment(one.name, first.name, ("rifle",), technical=("fuzzy-dice",)), Assignment(two.name, second.name)
    assert [(seat.pilot, seat.technical) for seat in still_possible(crawler, force)] == [(one.name, ())]


def test_people_hand_over_before_each_force():
    person = at(begun(("human", "human")))
    for _ in range(2):
        assert not person.sees_button("seat-0")
        press(person, "ready", "send")
    assert person.sees_button("play")


def test_a_result_from_a_real_table():
    book = until(begun(), HowDidItGo)
    person, side = at(book), book.ledger.fixture.crews.index(0)
    seat = book.ledger.fixture.forces[side][0]
    press(person, "by-hand", f"seat-{side}-0", "kill-more", "kill-more", "token-ordinary-more", "damage-body-more")
    press(person, "ruin-stripped", f"seat-{1 - side}-0", "ruin-stripped")
    assert "held the table" in refusal(person, "enter")
    assert press(person, "back").screen.title == "Leave this campaign?"
    press(person, "cancel", f"seat-{side}-0", "ruin-recovered", "enter", "confirm")
    assert person.screen.step.label == "Debrief"
    assert book.campaign.fixtures[0].scores[side] == 1
    assert saved(book).career(seat.pilot).deeds == {Deed.KILL: 2}
    assert saved(book).hull(seat.frame).damage == {Location.BODY: 1}


@pytest.mark.slow
def test_a_battle_is_kept_in_the_campaign_and_its_result_leads_back(home):
    book, luck = until(begun(), HowDidItGo), Random(1)
    person, anyone = press(at(book), "play"), KITS["wolves"].players["random"]
    person.set(practice_undo=True)

    def play(choices):
        session = person.screen.session
        while (decision := session.game.decision) and (choices := choices - 1):
            session.commit(anyone(session.game.view(decision.side), luck))
        session.skip()
        return session.game

    events = len(play(40).events)
    assert refusal(person, "key-load")
    person.app.draw()
    press(person, "menu", "leave", "back")
    assert not (home / "unfinished").exists()
    person = at(book := Book.open(book.path))
    assert len(book.ledger.battle.game.events) == events
    press(person, "play").screen.session.autosave = None
    play(100_000)
    wait_for(person, "leave")
    assert not person.sees_button("again")
    assert press(person, "leave").screen.step.label == "Debrief"
    assert len(Book.open(book.path).campaign.played(0)) == 1


def test_an_advance_is_taken_and_one_out_of_reach_says_why():
    book = until(begun(), WhatToLearn)
    person = at(book)
    name, before = person.screen.step.career.name, person.screen.step.career.pilot.skills[Skill.GUNNERY]
    assert "already" in refusal(person, "gain-old-tech-archaeologist")
    assert "An Advance costs" in refusal(press(person, "pilot-3"), "gain-gunnery")
    press(person, "pilot-0", "gain-gunnery")
    assert saved(book).career(name).pilot.skills[Skill.GUNNERY] == before - 1


@pytest.mark.parametrize("kind", [WhatToLearn, WhatIsIt, WhatToRefit])
def test_a_suggestion_can_be_followed_by_keyboard(kind):
    book = until(begun(), kind)
    person, before = at(book), len(book.game.events)
    person.key(pygame.K_i)
    assert len(book.game.events) == before
    person.key(pygame.K_RETURN)
    assert len(book.game.events) > before


def test_boxes_are_mended_one_at_a_time_or_all_together():
    book = until(begun(), WhatToRefit)
    n = next(n for n, hull in enumerate(book.campaign.crews[0].frames) if hull.damage)
    person = press(at(book), f"mend-{n}-body", f"mend-{n}-sensors-all")
    assert saved(book).frames[n].damage == {Location.BODY: 6}
    press(person, f"mend-{n}")
    assert saved(book).frames[n].damage == {}


def test_the_free_station():
    book = docked(Port.FREE_STATION)
    parts, offer = saved(book).parts, book.game.decision.offers[0]
    press(at(book), "adapt-1", "buy-0")
    assert saved(book).parts == parts - 100 - 500
    assert {Find("sensor-spoof", adapted=True), Find(offer)} <= set(saved(book).old_tech)


def test_the_arcology_and_its_warning_after_the_last_game():
    book = docked(Port.ARCOLOGY, games=1)
    before = saved(book)
    person = press(at(book), "rotate-0", "confirm", "requisition", "confirm", "done")
    assert person.screen.title == "Old-Tech is still aboard"
    press(person, "cancel", "deposit-all")
    after = saved(book)
    assert after.former[-1].name == before.pilots[0].name
    assert (len(after.frames), after.survival_points) == (6, len(before.old_tech) - 1)
    assert not isinstance(press(person, "done").screen, Question)


def test_a_ruined_crew_enlists_again():
    book = until(begun(), WhatToRefit)
    crawler = book.campaign.crews[0]
    crawler.pilots, crawler.old_tech = [replace(crawler.pilots[0])], []
    book.commit(SetCourse(Port.ARCOLOGY))
    person = at(book)
    assert refusal(person, "done")
    press(person, "disband", "done")
    assert len(saved(book).pilots) >= 4
    assert not refusal(person, "done")


def test_the_computer_can_be_paused():
    book = begun(("random", "random"))
    person = press(at(book), "pause")
    person.screen.desk.rest()
    stopped = book.path.read_bytes()
    person.frame()
    assert not person.screen.desk.working
    press(person, "pause", "back")
    assert book.path.read_bytes() != stopped


def test_a_failed_write_is_reported_once_and_loses_nothing(monkeypatch):
    def full(path, data):
        raise FileProblem(path, "the disk is full")

    book = docked(Port.ARCOLOGY)
    person = at(book)
    with monkeypatch.context() as patch:
        patch.setattr(keeping, "write_campaign", full)
        assert "the disk is full" in press(person, "deposit-0").screen.text
        press(person, "ok", "deposit-0", "back")
        assert person.screen.title == "Leave this campaign?"
    press(person, "cancel", "back")
    assert saved(book).survival_points == 2


def test_a_damaged_file_offers_the_previous_copy():
    book, person = docked(Port.ARCOLOGY), Visitor()
    book.path.write_bytes(book.path.read_bytes()[:500])
    open_campaigns(person.app, book.path)
    person.frame()
    assert person.screen.title == "That campaign is damaged"
    assert press(person, "restore").screen.step.label == "Refit"
