"""The set-up screen, worked by posted events."""

import dataclasses
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.systems import KITS
from game.window.battle import BattleScreen
from game.window.result import ResultDialog
from game.wolves.builder.lottery import random_crew
from game.wolves.set_up.agreement import Agreement
from game.wolves.set_up.screen import SetUpScreen
from game.workshop.generator import generate
from rules.core.messages import Outcome
from rules.wolves.areas import breaches
from rules.wolves.legality import Allowance, violations
from scenarios.library import bundled
from scenarios.scenario import load_scenario
from scenarios.wolves.crews import load_crew, save_crew
from tests.game.window.driver import Person
from tests.scenarios.typed import SCENARIO, write


class Loaded(Random):
    """Its dice come up as given."""

    def __init__(self):
        super().__init__(1)
        self.faces = []

    def randint(self, least, most):
        return self.faces.pop(0) if self.faces else super().randint(least, most)


def at_set_up(*buttons, size=(1280, 720)):
    person = Person(lambda app: SetUpScreen(app, seed=1), size)
    for button in buttons:
        person.press(button)
    return person


def enter(person, field, text):
    person.press(field)
    person.type(text)
    person.key(pygame.K_RETURN)


def choose(person, button, name):
    person.press(button)
    person.press(next(control.action.id for control in person.app.ui.controls if control.action.label == name))


def started(person):
    person.press("start")
    assert isinstance(person.screen, BattleScreen), person.app.toast
    return person.screen.session.sitting


def test_every_choice_reaches_the_battle():
    person = at_set_up("mission-loading-zone", "next-table", "ejection", "place-terrain", "industrial")
    enter(person, "clock", "25")
    enter(person, "attacker-clock", "15")
    sitting = started(person)
    setup = sitting.game.setup
    assert (sitting.title, setup.mission, setup.table.name) == ("Loading Zone", "loading-zone", "Dry Harbour")
    assert (setup.clock, setup.attacker_clock) == (25, 15)
    assert setup.ejection and setup.place_terrain and setup.industrial


def test_four_crews_each_have_their_own_player():
    person = at_set_up("crews-3", "add-crew", "player-2-human", "player-3-random")
    assert all(person.sees_button(f"player-3-{player}") for player in KITS["wolves"].players)
    sitting = started(person)
    assert sitting.players == ("human", "normal", "human", "random")
    assert len({crew.arcology for crew in sitting.game.setup.crews}) == 4


def test_a_mission_with_an_attacker_seats_two_and_the_others_can_come_back():
    person = at_set_up("crews-4", "roll-crew-3")
    agreed = person.screen.agreed
    four = agreed.plan.crews
    person.press("mission-hunting-grounds")
    person.press("crews-3")
    assert agreed.plan.crews == four[:2] and "for two crews" in person.app.toast
    person.press("mission-relic-of-the-past")
    person.press("crews-4")
    assert agreed.plan.crews == four


@pytest.mark.parametrize(
    ("face", "mission", "area", "name"),
    [
        (1, "salvage-yard", "open", "Open Wasteland"),
        (2, "hunting-grounds", "broken", "Broken Wasteland"),
        (3, "relic-of-the-past", "broken", "Broken Wasteland"),
        (4, "trial-by-combat", "urban", "Urban Wasteland"),
        (5, "ghost-and-the-darkness", "urban", "Urban Wasteland"),
        (6, "loading-zone", "industrial", "Industrial Complex"),
    ],
)
def test_the_rolls_follow_the_book_s_tables(face, mission, area, name):
    agreed = Agreement(luck := Loaded())
    luck.faces = [face, face]
    agreed.roll_mission()
    agreed.roll_table()
    plan = agreed.plan
    assert (plan.mission, plan.industrial) == (mission, face == 6)
    assert agreed.mission_roll == f"Rolled {face}: {agreed.title}."
    said, seed = agreed.table_roll.removesuffix(").").split(" (seed ")
    assert said == f"Rolled {face}: {name}"
    assert plan.layout == generate(area, int(seed))
    assert not breaches(plan.layout.table, plan.layout.tokens, area)


def test_with_three_crews_a_mission_for_two_is_rolled_again():
    agreed = Agreement(luck := Loaded())
    agreed.choose_count(3)
    luck.faces = [2, 6, 5]
    agreed.roll_mission()
    assert (agreed.plan.mission, len(agreed.seats)) == ("ghost-and-the-darkness", 3)
    assert "2, 6" in agreed.mission_roll


def test_rolling_for_everything_keeps_to_the_budgets():
    person = at_set_up("crews-4")
    enter(person, "materiel", "300")
    person.key(pygame.K_r)
    agreed = person.screen.agreed
    assert agreed.mission_roll and agreed.table_roll
    crews = started(person).game.setup.crews
    assert len({crew.name for crew in crews}) == 4
    assert max(crew.materiel for crew in crews) <= 300


def test_budgets_that_no_crew_fits_change_nothing():
    person = at_set_up()
    enter(person, "materiel", "1")
    before = person.screen.agreed.plan
    person.press("roll-all")
    assert person.screen.agreed.plan == before and "No legal crew" in person.app.toast


@pytest.mark.parametrize("typed", ["0", "100", "-3", "1.5", "²", "many"])
def test_a_budget_must_be_a_whole_number_in_range(typed):
    person = at_set_up()
    enter(person, "pilot-value", typed)
    assert "from 1 to 99" in person.screen.complaint


def test_a_crew_over_budget_is_explained_and_blocks_the_start():
    person = at_set_up()
    enter(person, "materiel", "350")
    person.key(pygame.K_RETURN)
    assert "Blue Meridian" in person.app.toast
    assert [person.screen.agreed.crew_faults(side) for side in (0, 1)] == [
        "",
        "Not legal: it costs 395 Materiel, over the budget of 350.",
    ]


def test_old_tech_needs_its_switch(home):
    crew = random_crew(Random(1), "ronin", Allowance(old_tech=True))
    assert any(violations(crew))
    save_crew(home / "crews" / "relics.toml", crew)
    person = at_set_up()
    choose(person, "open-crew-0", "relics")
    person.press("start")
    assert "Old-Tech and Talents switch" in person.screen.agreed.crew_faults(0)
    person.press("old-tech")
    assert started(person).game.setup.crews[0].name == crew.name


def test_a_table_that_is_too_small_blocks_the_start():
    person = at_set_up("mission-trial-by-combat")
    choose(person, "open-table", "proving-ground")
    person.press("start")
    assert "too small" in person.app.toast
    person.press("mission-salvage-yard")
    assert started(person).game.setup.table.name == "Proving Ground"


def test_next_reaches_saved_crews_and_passes_over_unreadable_ones(home):
    save_crew(home / "crews" / "b.toml", replace(load_crew("last-orders"), name="Mine"))
    (home / "crews" / "a.toml").write_text("frames = [")
    person = at_set_up()
    person.screen.agreed.open_crew(1, [*bundled("crews", "wolves").values()][-1])
    person.frame()
    person.press("next-crew-1")
    assert person.screen.agreed.plan.crews[1].name == "Mine"


def test_a_scenario_of_one_s_own_sets_everything_and_a_bad_one_nothing(home):
    keys = 'mission = "relic-of-the-past"\nclock = 7\nejection = true'
    own = write(home, SCENARIO, "format = 1", keys, "scenarios/own.toml")
    write(home, SCENARIO, "format = 1", "materiel = 5", "scenarios/bad.toml")
    person = at_set_up("crews-4", "player-1-human")
    before = person.screen.agreed.plan
    choose(person, "open-scenario", "bad")
    assert "over the budget of 5" in person.screen.text
    person.press("ok")
    person.press("cancel")
    assert person.screen.agreed.plan == before
    choose(person, "open-scenario", "own")
    sitting = started(person)
    assert (sitting.game.setup, sitting.players) == (load_scenario(own).setup, ("human", "human"))


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (900, 700), (200, 120)])
@pytest.mark.slow
def test_every_control_is_in_reach(size):
    person = at_set_up(size=size)
    for count in (2, 3, 4):
        person.screen.agreed.choose_count(count)
        person.frame()
        if size[0] >= 900:
            person.assert_controls_fit()
        assert person.sees_button(f"roll-crew-{count - 1}")


@pytest.mark.parametrize("count", [3, 4])
def test_the_result_fits_more_crews(count):
    person = at_set_up(f"crews-{count}", "start")
    session = person.screen.session
    session.view = dataclasses.replace(session.view, outcome=Outcome(2, "war-clock", 5, (1, 0, 4, 2)[:count]))
    person.screen.show_result()
    person.frame()
    assert isinstance(person.screen, ResultDialog) and len(person.screen.sides) == count
    person.assert_controls_fit()
