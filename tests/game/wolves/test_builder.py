"""The crew builder, worked by posted events."""

from html.parser import HTMLParser
from random import Random

import pygame
import pytest

from art.livery import LIVERIES, liveries
from game.window.battle import BattleScreen
from game.window.menu import MainMenu
from game.wolves.builder import edits
from game.wolves.builder.draft import Draft
from game.wolves.builder.lottery import random_crew
from game.wolves.builder.printing import page
from game.wolves.builder.screen import Builder, open_builder
from rules.wolves.legality import Breach, violations
from rules.wolves.stats import ARCOLOGIES, PROPULSION, TECHNICAL, Location
from scenarios.files import FileProblem
from scenarios.wolves.crews import load_crew, save_crew
from tests.game.window.driver import Person
from tests.scenarios.typed import CREW, write


def building(name=None, size=(1280, 720)):
    draft = Draft.open(name) if name else Draft(edits.blank_crew())
    return Person(lambda app: Builder(app, draft), size), draft


def press(person, *ids):
    for id in ids:
        person.press(id)


def enter(person, id, text):
    person.press(id)
    person.type(text)
    person.key(pygame.K_RETURN)


@pytest.mark.slow
def test_a_crew_is_built_saved_and_played(home):
    person = Person()
    person.press("crews")
    draft = person.screen.draft
    press(person, "veteran", "ace-gunnery", "heavy", "tracked", "hardpoint-primary-right", "weapon-howitzer")
    press(person, "heat-sink", "plate-sensors", "base-more", "height-less", "colour-teal", "add", "light")
    enter(person, "crew-name", 'The "Few"')
    enter(person, "base", "40mm")
    heavy, light = draft.crew.cards
    assert (draft.crew.pilot_value, draft.crew.materiel) == (5 + 3, 50 + 60 + 30 + 10 + 10 + 20)
    assert (heavy.weight, heavy.boxes(Location.SENSORS), heavy.base, heavy.height) == (19, 13, 5.25, 4.75)
    assert light.base == pytest.approx(40 / 25.4, abs=1e-3)
    enter(person, "save", "few")
    assert load_crew(home / "crews" / "few.toml") == draft.crew
    person.press("play")
    assert isinstance(person.screen, BattleScreen)
    assert person.screen.session.game.setup.crews[0] == draft.crew
    assert person.screen.presenter.livery(0).colour == (0x1C, 0xB4, 0xB0)


def test_an_illegal_choice_is_explained_before_and_after_and_can_be_undone():
    person, draft = building()
    person.press("heavy")
    assert "only a Light or Medium" in person.app.control("decoy-beacon").action.tip
    press(person, "decoy-beacon", "play")
    assert [fault.breach for fault in draft.fresh] == [Breach.NOT_FOR_HEAVIES]
    assert "only a Light or Medium" in person.app.toast
    person.key(pygame.K_z)
    assert not draft.faults
    person.key(pygame.K_y)
    assert draft.faults


def test_what_cannot_be_fitted_says_why():
    person, draft = building()
    for weapon, said in (("rifle", "not a Secondary System"), ("howitzer", "Only a Heavy")):
        press(person, "hardpoint-secondary", f"weapon-{weapon}")
        assert said in person.app.toast
        person.press("cancel")
    for typed, said in (("5", "from 3 to 4 in"), ("wide", "Write a length"), ("nan", "length"), ("0", "from 3")):
        enter(person, "base", typed)
        assert said in person.screen.complaint
        person.press("cancel")
    press(person, "base-less", "remove")
    assert not draft.past


def test_unsaved_work_is_asked_about_and_an_illegal_crew_reopens(home):
    person = Person()
    press(person, "crews", "ronin")
    crew = person.screen.draft.crew
    for leave in (lambda: person.post(pygame.QUIT), lambda: person.press("new"), lambda: person.press("open")):
        leave()
        person.frame()
        assert person.sees_button("discard")
        person.press("cancel")
    person.key(pygame.K_ESCAPE)
    enter(person, "save", "short")
    assert isinstance(person.screen, MainMenu)
    with pytest.raises(FileProblem, match="not legal"):
        load_crew(home / "crews" / "short.toml")
    press(person, "crews", "open", "file-0")
    assert person.screen.draft.crew == crew


def test_a_bundled_or_misspelt_crew_is_never_saved_over(tmp_path):
    assert Draft.open("ember-pact").path is None
    person, draft = building()[0], Draft.open(write(tmp_path, CREW, '"rifle"', '"riffle"'))
    open_builder(person.app, draft)
    assert draft.path is None
    assert 'did you mean "rifle"' in person.screen.text


def test_hinode_rookies_keep_their_masters():
    person, draft = building()
    press(person, "hinode", "veteran", "copy", "add", "rookie", "copy")
    assert [card.pilot.master for card in draft.crew.cards] == ["", "", "Adaeze", "Bram"]
    press(person, "master-0", "frame-0")
    enter(person, "pilot-name", "Sensei")
    assert [card.pilot.master for card in draft.crew.cards] == ["", "", "Bram", "Sensei"]
    assert not draft.faults
    person.press("ronin")
    assert not draft.faults


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_fullest_screen_fits(size):
    person, draft = building("winter-orchard", size)
    press(person, "frame-1", *["copy"] * 5)
    assert len(draft.crew.cards) == 8
    person.assert_controls_fit()
    person.press("hardpoint-primary-left")
    person.assert_controls_fit()


def test_a_random_crew_keeps_the_arcology_and_can_be_undone():
    person, draft = building("last-orders")
    person.press("random")
    assert (draft.crew.arcology, draft.faults, draft.unsaved) == ("ronin", [], True)
    person.press("undo")
    assert not draft.unsaved


def test_random_crews_are_legal_varied_and_survive_saving(tmp_path):
    crews = [random_crew(Random(seed), arcology) for seed in range(8) for arcology in ARCOLOGIES]
    assert not any(fault for crew in crews for fault in violations(crew))
    cards = [card for crew in crews for card in crew.cards]
    assert {item.id for card in cards for item in card.technical} == set(TECHNICAL)
    assert {card.propulsion.id for card in cards} == set(PROPULSION)
    assert random_crew(Random(3)) == random_crew(Random(3))
    for crew in crews[:12]:
        save_crew(tmp_path / "crew.toml", crew)
        assert load_crew(tmp_path / "crew.toml") == crew


def test_cards_are_printed_with_names_as_text(home):
    name = '<script>"A" & B</script>'
    person, draft = building()
    for field in ("crew-name", "frame-name", "pilot-name"):
        enter(person, field, name)
    enter(person, "print", "cards")
    html = (home / "cards" / "cards.html").read_text(encoding="utf-8")
    assert html == page(draft.crew)
    tags, text, parser = [], [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda *tag: tags.append(tag), text.append
    parser.feed(html)
    assert "script" not in dict(tags)
    assert "".join(text).count(name) == 5
    assert all(dict(attributes)["src"].startswith("data:") for tag, attributes in tags if tag == "img")
    # Damage, then Reactor, salvage, Stress and Injuries.
    assert html.count("<i>") == (8 + 6 + 6 + 5 + 18 + 12) + 4 + 2 + 3 + 3


def test_sides_are_always_told_apart():
    red, blue = LIVERIES[:2]
    assert liveries(("", "")) == (red, blue)
    assert [one.colour for one in liveries(("#2c74e8", "#2c74e0"))] == [blue.colour, red.colour]
    assert [one.colour for one in liveries(("", "#e24c24"))] == [blue.colour, red.colour]
    four = liveries(("#34a860",) * 4)
    assert len({one.colour for one in four}) == len({one.emblem for one in four}) == 4
