"""The less common things that a Gamma Knights player does by hand, and what is shown for them."""

import pygame
import pytest

from game.folders import folder
from game.knights import words
from game.knights.story import tell
from game.knights.window import hints
from game.story import Line, Tone, idle
from game.window.battle import BattleScreen
from game.window.more_games import MoreGames
from game.window.tape import Tape
from geometry.body import Body
from geometry.hexes import Hex
from geometry.table import Table
from geometry.units import Unit
from rules.knights import choices as c
from rules.knights import events as e
from rules.knights.battle import Cloud, Phase, Setup
from rules.knights.cups import Marker
from rules.knights.stats import WARHEADS, WEAPONS, Effect
from rules.knights.units import Part, Program, Task
from scenarios.saves import Sitting
from tests.game.window.driver import Person
from tests.game.window.test_knights import spot
from tests.rules.knights.rig import GRID, battle, launcher, one, row, unit
from tests.scenarios.typed import write

FOE = unit("B1", "battle-armour", 8)


def sit(*units, **more):
    return seat(battle(*units, **more))


def seat(game):
    game.setup = Setup(game.state.table, ())
    person = Person(lambda app: BattleScreen(app, Sitting("Test", ("human", "human"), game)))
    person.wait()
    return person, game


def right_click(person, hex):
    person.click(GRID.centre(hex), button=pygame.BUTTON_RIGHT)


def test_a_waypoint_steers_round_gas_and_can_be_taken_back():
    gas = Cloud(1, row(3), WARHEADS["grenade-launcher"]["poison-gas"])
    person, game = sit(unit("A1", "cavalry", 2), FOE, phase=Phase.MOVEMENT, clouds=(gas,))
    right_click(person, Hex(5, 3))
    person.key(pygame.K_ESCAPE)
    person.point(GRID.centre(row(4)))
    assert "poison gas" in person.note()
    right_click(person, Hex(5, 3))
    person.point(GRID.centre(row(4)))
    assert "poison gas" not in person.note()
    person.click(GRID.centre(row(4)))
    moved = one(game.events, e.Moved)
    assert (row(3) in moved.path, moved.cost, game["A1"].at) == (False, 3, row(4))


def test_a_waypoint_cannot_lead_through_an_enemy():
    person, _ = sit(unit("A1", "attack-armour", 7), FOE, phase=Phase.MOVEMENT)
    right_click(person, row(8))
    assert list(person.screen.tool.reach) == [row(8)]


def test_a_knight_gets_out_of_his_rto_and_another_gets_back_in():
    person, game = sit(
        unit("A1", "tandem-viii", 2), unit("A2", "tandem-viii", 5, parked=row(6)), FOE, phase=Phase.MOVEMENT
    )
    assert "get out" in person.app.control("flight-noe").action.refusal
    person.press("transfer")
    person.click(GRID.centre(row(3)))
    person.wait()
    person.press("transfer")
    person.click(GRID.centre(row(4)))
    assert f"end its move in {row(6).name}" in person.app.toast
    person.click(GRID.centre(row(6)))
    assert [(game[id].at, game[id].parked) for id in ("A1", "A2")] == [(row(3), row(2)), (row(6), None)]


def test_programs_are_started_and_cancelled():
    person, game = sit(unit("A1", "tandem-viii", 2, "maser-rifle", "maser-rifle"), FOE)
    assert person.app.control("weapon-0").action.label == "Maser rifle ×2"
    person.press("weapon-0")
    person.press(f"program-{Task.CIWS}")
    person.wait()
    person.press("weapon-1")
    person.press("program-target")
    person.point(spot(person, "B1"))
    assert "To start it 2 AP" in person.note()
    person.click(spot(person, "B1"))
    person.wait()
    assert game["A1"].programs == (Program(Task.CIWS, 0), Program(Task.TARGET, 1, "B1"))
    person.press("cancel-0")
    assert game["A1"].programs == (Program(Task.TARGET, 1, "B1"),)


def test_a_launcher_picks_its_best_warhead_and_each_result_has_a_line():
    person, game = sit(unit("A1", "attack-armour", 2, launcher("micromissile", smoke=1, chemex=1, torc=1)), FOE)
    person.press("weapon-0")
    person.point(spot(person, "B1"))
    results = [row.value for row in person.screen.tool.note() if row.text.startswith(" ") and "%" in row.value]
    assert len(results) == 6 and sum(int(chance.strip("<%")) for chance in results) == pytest.approx(100, abs=5)
    person.click(spot(person, "B1"))
    assert one(game.events, e.Fired).solution.shot.warhead == "torc"


@pytest.mark.parametrize("id", ["A1", "A2"])
def test_smoke_can_be_dropped_on_its_own_side(id):
    person, game = sit(
        unit("A1", "attack-armour", 2, launcher("grenade", smoke=1, photon=1)), unit("A2", "cavalry", 4), FOE
    )
    person.press("weapon-0")
    person.press("warhead-smoke")
    person.click(spot(person, id))
    assert [cloud.at for cloud in game.state.clouds] == [game[id].at]


def test_a_click_on_a_friend_selects_it_while_a_live_round_is_chosen():
    person, game = sit(unit("A1", "attack-armour", 2, launcher("grenade", photon=1)), unit("A2", "cavalry", 7), FOE)
    person.press("weapon-0")
    person.press("warhead-photon")
    person.click(spot(person, "A2"))
    assert (person.screen.tool.selected, game["A1"].launched) == ("A2", ())


def test_a_special_weapon_says_what_it_does():
    person, _ = sit(unit("A1", "attack-armour", 2, "gravity-gun", launcher("grenade", fission=1)), FOE)
    person.point(spot(person, "B1"))
    assert "passes through force fields" in person.note()
    person.press("weapon-1")
    assert "half the hits" in person.app.control("warhead-fission").action.tip
    assert set(words.SPECIALS) == set(Effect)


@pytest.mark.parametrize(
    ("weapon", "reach"), [("machine-pistol", "0/2/4"), ("grenade-launcher", "16"), ("vibro-blade", "")]
)
def test_a_weapon_shows_each_range_that_matters(weapon, reach):
    assert words.reach(WEAPONS[weapon]) == reach


def test_a_secondary_t_is_no_hit_and_the_log_says_so():
    knight = unit("A1", "sheath-armour", 2, launcher("micromissile", high_explosive=1))
    person, game = sit(knight, FOE, ruins=(row(8),))
    person.press("weapon-0")
    person.point(GRID.centre(row(6)))
    # Strength 4 needs 21 on the dice for L/1 in ruins: only doubles get there, 30 times in 1,000 and a little more.
    assert "strength 4, hit 3%" in person.note()
    attack = one(game.do(c.Fire("A1", 0, warhead="high-explosive", at=row(6)), 5, 4, 9, 7), e.Attacked)
    assert (attack.result.letters, game["A1"].locks) == ("T", ())
    assert "The T gains nothing" in tell(game.state, attack)[-1].text


@pytest.mark.parametrize(("heavy", "fate"), [(False, "is hit"), (True, "is destroyed")])
def test_the_choice_of_a_weapon_says_what_will_become_of_it(heavy, fate):
    game = battle(unit("A1", "battle-armour", 2), FOE)
    game.draw("A1", Marker.WEAPON, heavy=heavy)
    person, _ = seat(game)
    assert fate in person.screen.tool.prompt()


def test_hints_give_figures():
    state = battle(unit("A1", "attack-armour", 2, servo_hits=(3,)), FOE).state
    assert "Of the 15 markers, 8 take a hit away and 7 add one" in hints.explain(state, c.DrawMarkers(4)).reason
    assert "% of the time" in hints.explain(state, c.Done()).reason
    assert "gives back 3 AP" in hints.explain_upkeep(state, "A1", c.Repair(c.Job(Part.SERVOS))).reason
    state.phase = Phase.MOVEMENT
    assert "In cover: 0. In the enemy's sight: 1." in hints.explain(state, c.Done()).reason


def test_a_new_turn_is_no_longer_in_recovery_and_empty_phases_go_untold():
    state = battle(unit("A1", "cavalry", 2), FOE).state
    state.phase, state.side = Phase.RECOVERY, 1
    e.TurnBegan(2).mark(state)
    assert (state.side, state.phase) == (0, Phase.INITIAL_FIRE)
    (phase,) = tell(state, e.PhaseBegan(0, Phase.MOVEMENT))
    lines = [phase, phase, Line("It moves."), phase, Line("Turn 2", tone=Tone.HEADING), phase]
    assert [n for n in range(len(lines)) if idle(lines, n)] == [0, 3]


@pytest.mark.parametrize(("system", "inches"), [("wolves", 8), ("fulton", 8), ("striker", 10)])
def test_the_tape_measures_as_the_system_does(system, inches):
    bases = [Body("A", (5, 5), 1, 1), Body("B", (15, 5), 1, 1)]
    tape = Tape(lambda: bases, Table("Test", (20, 20), (), system=system), Unit.INCH)
    tape.grab((5.5, 5))
    tape.drag((15, 5.5))
    assert tape.length == pytest.approx(inches)


def test_more_games_comes_up_before_its_map_and_takes_the_second_suit_first():
    person = Person(MoreGames)
    screen = person.screen
    assert (list(screen.boxes), screen.settled) == (["knights"], False)
    folder("suits").mkdir(parents=True, exist_ok=True)
    write(folder("suits"), 'system = "knights"\nname = "Heron"\nchassis = "scout"')
    person.press("force-1")
    person.press("file-0")
    assert [force.entries[0].card.name for force in screen.scenario.setup.forces] == ["Isiah", "Heron"]


@pytest.mark.parametrize("kind", ["grenade", "micromissile"])
@pytest.mark.parametrize(("warhead", "fiery"), [("smoke", False), ("poison-gas", False), ("photon", True)])
def test_only_an_explosive_round_ends_in_a_fireball(monkeypatch, kind, warhead, fiery):
    person, game = sit(unit("A1", "attack-armour", 2, launcher(kind, **{warhead: 1})), FOE)
    fires = []
    for fire in "art.shots._detonate", "art.effects.fireball":
        monkeypatch.setattr(fire, lambda *_: fires.append(1))
    person.press("weapon-0")
    game.position.dice.loaded = 2, 3
    person.click(GRID.centre(row(5)))
    while person.screen.session.busy:
        person.frame(0.1)
    assert bool(fires) is fiery
