"""Striker II in the window: what is kept, and what a newcomer is told."""

import math
from random import Random

import pytest
from pygame import Rect

from game.striker import computer, words
from game.striker.historian import StrikerHistorian
from game.striker.window import hints
from game.striker.window.sight_line import SightLine
from game.striker.window.stage import name_place
from game.window import hint_card
from game.window.replay.luck import HITS, Luck
from game.window.replay.record import Record
from rules.core.game import known_to
from rules.striker import events
from rules.striker.battle import Objective
from rules.striker.choices import Done
from rules.striker.command import Lack, chain_of_command
from rules.striker.deployment import Deploy, Placing
from rules.striker.fire import Fire
from rules.striker.fire_phase import Plan
from rules.striker.forces import Initiative
from rules.striker.movement_phase import Hide, MovementPhase
from scenarios.saves import load_sitting, save_sitting
from scenarios.scenario import load_scenario
from tests.game.window.test_striker import close_up, rest_on, sit
from tests.rules.striker import rig
from tests.rules.striker.rig import at, box, kit, team


def test_declared_attacks_are_saved_kept_secret_and_known_to_the_hint(tmp_path):
    played = rig.firing(team("A1", 100, 100), team("B1", 200, 100))
    played.game.setup = load_scenario("meeting-at-the-cross").start(1).setup
    person = close_up(played)
    person.click(at(200, 100))
    person.wait()
    assert not played.game.view(1).state.orders
    save_sitting(tmp_path / "battle.json", person.screen.session.sitting)
    person = sit(game := load_sitting(tmp_path / "battle.json").game)
    person.wait()
    assert [(order.team, order.target) for order in person.screen.tool.battle.orders] == [("A1", "B1")]
    person.press("take-back")
    person.press("undo")
    person.press("hint")
    assert person.screen.session.hint.explanation.deed == "Open fire"
    person.press("do-it")
    assert next(event for event in game.events if isinstance(event, events.Fired)).teams == ("A1",)


def test_a_plan_is_checked_as_a_whole_and_the_enemy_hears_nothing_of_it():
    played, shot = rig.firing(team("A1", 100, 100), team("B1", 200, 100)), Fire(("A1",), "B1")
    assert all(played.why(plan) for plan in (Plan(), Plan((shot, shot)), Plan(withdrawn=("A1",))))
    heard = list(known_to(1, played.game.events))
    played.do(Plan((shot,))).do(Plan(withdrawn=("A1",)))
    assert played.game.decision.teams == ("A1",) and not played.state.orders
    assert list(known_to(1, played.game.events)) == heard


def test_a_squad_must_be_less_than_100_m_from_an_nco_who_cannot_see_it():
    def lack(x):
        teams = (
            team("A1", 100, 100, "1B1", tech_level=9, initiative=Initiative.HIGH),
            team("A2", x, 100, "1B2", tech_level=9),
        )
        state = rig.battle(*teams, terrain=[box("building", 104, 0, 108, 900, 6)])
        return chain_of_command(state, 0)["A2"].lack

    assert [lack(199), lack(200)] == [None, Lack.OUT_OF_RANGE]


def test_a_defender_is_told_what_hiding_costs():
    teams = team("A1", 100, 100, tech_level=4, hiding=True), team("A2", 150, 100, "1A2", tech_level=4)
    played = rig.moving(*teams, team("B1", 3000, 100))
    assert "A1 (1HQ) is hiding" in words.command(played.state, chain_of_command(played.state, 0)["A2"])
    assert "1 team in hiding cannot spot or fire" in sit(played.game).screen.tool.prompt()
    village = sit(load_scenario("assault-on-ashwater").start(3), ("random", "human"))
    assert "in purple would have no orders" in village.screen.tool.prompt()


def test_terrain_is_as_high_as_it_is_on_the_ground():
    played = rig.moving(team("A1", 100, 100), team("B1", 3000, 100), terrain=[box("building", 280, 180, 320, 220, 6)])
    person = close_up(played)
    person.point(at(300, 200))
    assert person.app.ui._note[0][1].text.endswith(", 6 m high")


def test_squads_are_laid_out_together():
    """The slots are 25 m apart, so a neighbour is within 36 m. A squad that gets the last few may straggle."""
    teams = load_scenario("assault-on-ashwater").start(3).position.state.troops(0)
    squads = {}
    for one in teams:
        squads.setdefault((one.card.platoon, one.card.squad), []).append(one.at)
    spans = [max(math.dist(a, b) for a in places for b in places) for places in squads.values() if len(places) == 3]
    assert sum(span <= at(51, 0)[0] for span in spans) >= len(spans) - 2


def test_the_replay_opens_before_the_forces_are_rearranged():
    game = load_scenario("assault-on-ashwater").start(3)
    before = game.position.state.copy()
    first, second = before.troops(1)[:2]
    game.apply(Deploy((Placing(first.id, second.at), Placing(second.id, first.at))))
    game.apply(Hide((first.id,), False))
    while not game.position.state.turn:
        game.apply(Done())
    record = Record(game, StrikerHistorian())
    opening = record.moments[0].state.teams[first.id]
    assert (opening.at, opening.hiding) == (first.at, True)
    assert record.annals().luck[0].words == HITS


def test_luck_is_counted_in_the_system_s_own_word():
    assert Luck.of([(1, (0.5, 0.5))], HITS).account.startswith("1 hit against 0.5 expected.")


def test_an_objective_s_name_keeps_clear_of_counters():
    camera = close_up(rig.moving(team("A1", 100, 100), team("B1", 3000, 100))).screen.table.camera
    south = name_place(camera, at(300, 200), 2, (80, 12), [])
    assert not name_place(camera, at(300, 200), 2, (80, 12), [Rect(south)]).colliderect(south)


def test_the_side_view_keeps_out_from_under_a_hint(monkeypatch):
    person, plates = close_up(rig.firing(team("A1", 100, 100), team("B1", 300, 100))), []
    monkeypatch.setattr(SightLine, "draw_from_the_side", lambda line, surface, plate, scale: plates.append(plate))
    rest_on(person, 300, 100)
    card = plates[-1].inflate(30, -10)
    monkeypatch.setattr(hint_card, "draw_card", lambda *arguments: card)
    person.press("hint")
    rest_on(person, 300, 100)
    assert person.screen.session.hint and not plates[-1].colliderect(card)


def test_the_log_gives_a_whole_set_up_one_line():
    person = sit(game := load_scenario("meeting-at-the-cross").start(1), ("human", "normal"))
    person.wait()
    assert [len(event.placings) for event in game.events] == [26]
    assert [line.text for line in person.screen.session.lines] == ["Upland Fusiliers: 26 counters take their places."]


@pytest.mark.parametrize(("button", "troops"), [("arms-small-arms", [4]), ("arms-support", [1])])
def test_part_of_a_team_can_be_told_to_fire(button, troops):
    played = rig.firing(team("A1", 100, 100, gear=kit(support="7mm-light-mg")), team("B1", 200, 100))
    person = close_up(played)
    person.press(button)
    person.assert_controls_fit()
    person.click(at(200, 100))
    person.wait()
    person.press("done")
    assert [event.troops for event in played.all(events.Fired)] == troops


def test_a_step_with_only_smoke_to_offer_says_so():
    played = rig.firing(team("A1", 100, 100, gear=kit(smoke="chemical-smoke-grenade")), team("B1", 3000, 100))
    assert close_up(played).screen.tool.prompt().startswith("No team has a shot. You may lay smoke")


def hinted(played):
    view = played.game.view(played.game.decision.side)
    return hints.explain(view, computer.hard(view, Random(1))).reason


def test_a_hint_gives_the_advisers_own_reason():
    state = rig.battle(team("A1", 100, 100), team("B1", 3900, 1900))
    state.objectives = [Objective("Barn", at(100, 160), 10.0, 1, 0), Objective("Mill", at(400, 100), 40.0, 9)]
    reason = hinted(rig.Rig(state, MovementPhase(0)))
    assert reason.startswith("A1 (1HQ) gains ground. Mill would be 250 m away, from 300 m.")
    friend = team("A2", 200, 100, "1A2", suppressed_until=99)
    gunners = team("A1", 100, 100, gear=kit("7mm-autorifle"))
    assert "a risk to friends" in hinted(rig.firing(gunners, friend, team("B1", 300, 100)))
    marker, wood = team("B1", 200, 100, spotted=False, live=True), [box("light-forest", 190, 0, 400, 300, 12)]
    assert hinted(rig.firing(gunners, marker, terrain=wood)).startswith("This is recon by fire")
