"""Budgets, Old-Tech, Talents and lasting injuries in the builder, its lottery and the cards."""

from itertools import product
from random import Random

import pygame
import pytest

from game.sittings import sit_down
from game.window.ui import Ui
from game.wolves.builder import blurbs
from game.wolves.builder.draft import Draft
from game.wolves.builder.lottery import random_crew
from game.wolves.builder.printing import page
from game.wolves.window.cards import draw_card
from rules.wolves.crew import Card, Pilot, fitting_id
from rules.wolves.legality import Allowance, Breach, rarities, violations
from rules.wolves.stats import ARCOLOGIES, OLD_TECH, TALENTS, TECHNICAL, Affliction
from scenarios.scenario import QUICK_BATTLE, load_scenario
from scenarios.wolves.crews import MOST_FRAMES, load_crew, save_crew
from tests.game.wolves.test_builder import building, enter, press

OPEN = Allowance(old_tech=True)
# Two Trained; one Pilot; four Trained; a Veteran and a Rookie; a Rookie; two Veterans.
LEAST_VALUE = {"bolschev": 6, "the-burg": 2, "ghosts-of-tiamat": 12, "hinode": 6, "north-star": 2, "ronin": 8}


def fitted(draft):
    return [fitting_id(item) for item in draft.card.technical]


def with_rifles(size=(1280, 720)):
    person, draft = building(size=size)
    press(person, "old-tech", "hardpoint-primary-left", "weapon-rifle", "hardpoint-primary-right", "weapon-rifle")
    return person, draft


def test_everything_has_a_blurb_of_its_own():
    ids = [*ARCOLOGIES, *TECHNICAL, *OLD_TECH, *TALENTS, *Affliction]
    assert len({blurbs.blurb(id) for id in ids}) == len(ids) == 6 + 8 + 21 + 18 + 3


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.slow
def test_old_tech_is_chosen_saved_and_printed(home, size):
    person, draft = with_rifles(size)
    press(person, "choose-old-tech", "improved-powertrain", "explosive-round", "explosive-round-primary-right")
    press(person, "magnetic-accelerator", "magnetic-accelerator-primary-right", "particle-collider")
    assert "rapid fire energy weapon" in person.app.toast
    person.assert_controls_fit()
    press(person, "done", "choose-talents", "eagle-eyed", "tremors-2", "slowed-reaction-time")
    person.assert_controls_fit()
    press(person, "done", "veteran")
    person.assert_controls_fit()
    rounds = ["explosive-round primary-left", "explosive-round primary-right"]
    assert fitted(draft) == ["improved-powertrain", *rounds, "magnetic-accelerator primary-right"]
    assert draft.card.pilot.afflictions == ("tremors", "tremors", "slowed-reaction-time")
    enter(person, "save", "old")
    again = Draft.open(home / "crews" / "old.toml")
    assert (again.crew, again.allowance, again.faults) == (draft.crew, OPEN, [])
    html = page(draft.crew, OPEN)
    for said in ("<dd>7 in</dd>", "Tremors ×2", "Magnetic Accelerator (Right Primary)", blurbs.blurb("eagle-eyed")):
        assert said in html
    assert "Not legal" not in html
    assert html.count("+3 dice") == html.count("+2 dice") == 1


def test_an_attachment_follows_its_weapon():
    person, draft = with_rifles()
    press(person, "choose-old-tech", "explosive-round-primary-left", "explosive-round-primary-right", "done", "light")
    assert (fitted(draft), draft.faults) == (["explosive-round primary"], [])
    press(person, "hardpoint-primary", "weapon-autocannon")
    assert fitted(draft) == []


def test_illegal_choices_are_explained_and_the_switch_is_undone():
    person, draft = building()
    assert not person.sees_button("choose-talents")
    press(person, "old-tech", "choose-talents")
    assert "needs 3+ or better" in person.app.control("deadly").action.tip
    press(person, "agile", "done")
    assert "needs 4+ or better" in person.app.control("rookie").action.tip
    person.press("old-tech")
    assert [fault.breach for fault in draft.fresh] == [Breach.OLD_TECH]
    person.key(pygame.K_z)
    assert (draft.allowance, draft.faults) == (OPEN, [])


def test_budgets_bind_the_crew_the_lottery_and_the_enemy():
    person, draft = building("carrier-wave")
    for typed in ("0", "many", "1.5", "100"):
        enter(person, "budget-pv", typed)
        assert "from 1 to 99" in person.screen.complaint
        person.press("cancel")
    enter(person, "budget-pv", "9")
    assert [fault.breach for fault in draft.faults] == [Breach.PILOT_VALUE]
    person.press("random")
    assert "No legal crew of Ghosts of Tiamat" in person.app.toast
    enter(person, "budget-pv", "18")
    enter(person, "budget-materiel", "800")
    press(person, "random", "play")
    assert draft.allowance == Allowance(18, 800)
    assert [crew.pilot_value >= 17 for crew in person.screen.session.game.setup.crews] == [True, True]


@pytest.mark.parametrize("arcology", ARCOLOGIES)
def test_random_crews_keep_to_any_budget(arcology):
    for value in range(6, 25):
        allowance = Allowance(value, (200, 1000, 450)[value % 3], old_tech=value % 2 == 0)
        if value < LEAST_VALUE[arcology]:
            with pytest.raises(ValueError, match=f"for {value} PV"):
                random_crew(Random(value), arcology, allowance)
            continue
        crew = random_crew(Random(value), arcology, allowance)
        assert not any(violations(crew, allowance))
        assert len(crew.cards) <= MOST_FRAMES
        assert crew.pilot_value >= value - 3


def test_with_no_arcology_named_one_that_fits_is_found():
    assert {random_crew(Random(seed), None, Allowance(4)).arcology for seed in range(9)} == {"the-burg", "north-star"}


@pytest.mark.slow
def test_fifty_random_crews_have_everything_and_survive_saving(tmp_path):
    crews = [random_crew(Random(seed), allowance=OPEN) for seed in range(50)]
    assert {id for crew in crews for card in crew.cards for id in rarities(card)} == {*OLD_TECH, *TALENTS, *Affliction}
    for crew in crews:
        save_crew(tmp_path / "crew.toml", crew)
        assert load_crew(tmp_path / "crew.toml", allowance=OPEN) == crew


def told_by_card(card, height):
    """Every note that pointing about its battle card brings up."""
    battle = sit_down(load_scenario(QUICK_BATTLE), seed=1).game.position.state
    frame = battle.frames[0]
    frame.card = card
    ui, told = Ui(pygame.Surface((1280, 720))), set()
    ui.note = lambda rows, *_: told.update(row.text for row in rows)
    for ui.mouse in product(range(5, 236, 25), range(270, height, 14)):
        draw_card(ui, pygame.Rect(0, 0, 236, height), battle, frame)
    return told


@pytest.mark.parametrize("height", [330, 460])
def test_the_battle_card_explains_everything_however_little_room_it_has(height):
    pilot = Pilot.recruit("Osk", "veteran", talents=["deadly", "one-with-the-machine"], afflictions=["tremors"])
    card = Card.build("Bass", "medium", pilot, primary=["rifle"] * 2, technical=["optic-camouflage", "fuzzy-dice"])
    assert {blurbs.blurb(id) for id in rarities(card)} <= told_by_card(card, height)
