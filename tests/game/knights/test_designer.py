"""The suit designer, used as a person would use it."""

import pygame
import pytest

from game.folders import folder
from game.knights.designer.screen import Designer, open_designer
from game.knights.designer.trial import trial_of
from game.window.rescue import rescue
from rules.knights.design.fielding import card_of
from rules.knights.design.suit import Suit
from rules.knights.design.tables import CHASSIS, Group, Place
from scenarios.knights.suits import load_suit
from tests.game.window.tour import Visitor
from tests.scenarios.typed import write


def designing(name=None):
    person = Visitor()
    open_designer(person.app, name)
    person.frame()
    return person


def press(person, *ids):
    for id in ids:
        person.press(id)
        person.app.draw()


@pytest.mark.slow
def test_a_launcher_is_fitted_loaded_saved_and_opened_again():
    person = designing()
    press(person, "add-micromissile-launcher", f"load-{len(CHASSIS['battle'].standard)}")
    assert "holds 8 rounds" in person.app.control("more-torc").action.refusal
    assert "helmet would need 11" in person.app.control("more-slots").action.refusal
    press(person, "fewer-high-explosive", "more-torc", "cancel", "save", "confirm")
    launcher = card_of(load_suit(folder("suits") / "Battle armour.toml")).weapons[0]
    assert [(load.warhead.code, load.rounds) for load in launcher.ammunition] == [("HE", 7), ("TRC", 1)]
    press(person, "new", "suit-scout", "open", "file-0")
    assert person.screen.draft.suit.has("micromissile-launcher")


def test_an_option_that_does_not_fit_says_why_and_is_not_added():
    person = designing()
    assert person.app.control("add-mk-vii-blaster").action.refusal == "The helmet would need 11 slots, and has 10."
    press(person, "add-mk-vii-blaster")
    assert person.screen.draft.suit == Suit.standard("battle")


def test_a_removal_may_break_a_rule_and_is_undone():
    person = designing("powered-plate")
    press(person, "place-back-plate", "remove-3")
    assert "Infrared sensor draws 1 power, and the suit's couplings give 0." in person.screen.draft.faults
    assert "draws 1 power" in person.app.control("try").action.refusal
    person.key(pygame.K_z)
    assert person.screen.draft.suit == Suit.standard("powered-plate")
    person.key(pygame.K_y)
    assert not person.screen.draft.suit.has("qpc")


def test_a_suit_is_tried_against_the_guardian():
    forces = trial_of(Suit.standard("scout")).setup.forces
    assert [force.entries[0].card.name for force in forces] == ["Scout armour", "Guardian"]


def test_movement_can_be_added_at_a_leg():
    person = designing("inertia")
    press(person, "strip", "place-left-leg", "group-locomotion", "add-movement-x3")
    assert [person.screen.draft.suit.used()[place] for place in (Place.LEFT_LEG, Place.BACK_PLATE)] == [2, 4]


@pytest.mark.parametrize("way_out", ["back", "new", "open"])
def test_nothing_is_lost_on_leaving(way_out):
    person = designing()
    press(person, "strip", way_out, "cancel")
    assert isinstance(person.screen, Designer)
    assert not person.screen.may_quit()
    person.app.draw()
    press(person, "save")
    person.press("confirm")
    assert load_suit(folder("suits") / "Battle armour.toml").fittings == ()


def test_a_file_with_slips_is_not_saved_over(tmp_path):
    path = write(tmp_path, 'chassis = "scout"\nhelmet = ["radr", "zzzzzzzz"]')
    person = designing(path)
    assert 'did you mean "radar"?' in person.screen.text
    press(person, "ok")
    assert (person.screen.draft.path, person.screen.draft.suit.has("radar")) == (None, True)


@pytest.mark.parametrize("chassis", ["plastic", "tandem-viii"])
def test_every_location_and_every_shelf_can_be_shown(chassis):
    person = designing(chassis)
    for id in (*(f"place-{place}" for place in Place), *(f"group-{group}" for group in Group)):
        press(person, id)
        person.assert_all_in_reach()


def test_unsaved_work_is_rescued_after_an_error():
    person = designing()
    assert rescue(person.screen) is None
    press(person, "strip")
    what, path = rescue(person.screen)
    assert (what, path.parent, load_suit(path).fittings) == ("The suit", folder("suits"), ())
