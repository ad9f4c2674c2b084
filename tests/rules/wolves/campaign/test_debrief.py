"""Reports read from real battles. Each Frame and its Pilot are named by the model's id."""

from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from game.players import play_out
from game.systems import KITS
from game.window.replay.record import Record
from game.wolves.builder.lottery import random_crew
from game.wolves.history.historian import WolvesHistorian
from rules.core.game import Game
from rules.wolves import events as e
from rules.wolves.battle import MILITARY, RELIC, Nature, Setup, Status
from rules.wolves.campaign.advances import advance
from rules.wolves.campaign.crawler import Assignment, Career, Crawler, Hull
from rules.wolves.campaign.debrief import debrief
from rules.wolves.campaign.report import Cargo, Plight, Ruin, Token, battle_setup, report_flaws
from rules.wolves.campaign.state import Campaign, Fixture
from rules.wolves.crew import Crew, fitting_id
from rules.wolves.damage import damage, stress_reactor
from rules.wolves.evading import StandFast
from rules.wolves.hooks import Action
from rules.wolves.legality import Allowance
from rules.wolves.missions import MISSIONS
from rules.wolves.models import ancient_drone
from rules.wolves.operations import Operate
from rules.wolves.rounds import RoundStep
from rules.wolves.salvage import PlaceToken
from rules.wolves.snap_fire import Volley
from rules.wolves.stats import Location
from rules.wolves.system import WOLVES
from scenarios.scenario import load_scenario
from tests.rules.wolves import rig
from tests.rules.wolves.campaign.roster import crawler, seat
from tests.rules.wolves.rig import BODY, SENSORS, gunnery, manoeuvre, move, pool, rounds, shot, small

HIT = pool(1, of=6)


def frame(id, at, facing=None, **details):
    model = rig.frame(id, at, facing, **details)
    model.card = replace(model.card, name=id, pilot=replace(model.card.pilot, name=id))
    return model


def away(id="B1", at=(44, 44)):
    return frame(id, at, 45, holding=True)


def told(game, side=0):
    """A rigged position has no set-up, so one is made for it."""
    models = [model for model in game.state.frames if model.nature is Nature.FRAME]
    cards = [[replace(m.card, pilot=replace(m.card.pilot, name=m.id)) for m in models if m.side == n] for n in (0, 1)]
    game.setup = Setup(game.state.table, tuple(Crew("", "ronin", tuple(own)) for own in cards))
    return debrief(game).crews[side]


def deeds(game, id="A1"):
    return told(game, "AB".index(id[0])).pilots[id].deeds


def after(game, *events):
    """As if these had happened first."""
    game.events[:0] = events
    return game


def duel(*others, position=None, **target):
    return gunnery(frame("A1", (24, 10)), frame("B1", (24, 20), **target), *others, **position or {})


@pytest.mark.parametrize(
    ("target", "dice", "earned", "plight"),
    [
        ({}, pool(0, of=6), {}, Plight.SURVIVED),
        ({}, [*HIT, 4], {"damage": 1}, Plight.SURVIVED),
        ({"damage": {SENSORS: 7}}, [*HIT, 1], {"damage": 1, "cripple": 1}, Plight.SURVIVED),
        ({"damage": {BODY: 18}}, [*HIT, 4], {"damage": 1}, Plight.SURVIVED),
        ({"damage": {SENSORS: 7}, "injuries": 3}, [*HIT, 1], {"damage": 1, "kill": 1}, Plight.OUT_OF_ACTION),
        ({"damage": {BODY: 17}, "reactor_stress": 5}, [*HIT, 4, 6], {"damage": 1, "kill": 1}, Plight.DETONATED),
    ],
)
def test_gunnery(target, dice, earned, plight):
    game = duel(**target).attack(dice=dice)
    enemy = told(game, 1)
    assert (deeds(game), enemy.pilots["B1"].plight, enemy.pilots["B1"].deeds) == (earned, plight, {})
    ruin = {Plight.OUT_OF_ACTION: Ruin.STRIPPED, Plight.DETONATED: Ruin.DESTROYED}.get(plight, Ruin.RECOVERED)
    assert (enemy.frames["B1"].ruin, enemy.frames["B1"].damage) == (ruin, game["B1"].damage)


@pytest.mark.parametrize(("dice", "earned"), [(pool(1, of=3), {"evasion": 1}), ([*pool(0, of=3), 4], {})])
def test_an_evade_earns_a_point_if_nothing_gets_through(dice, earned):
    assert deeds(duel().attack(dice=[*HIT, *dice], evade=True), "B1") == earned


def test_snap_fire():
    game = manoeuvre(frame("A1", (24, 10)), frame("B1", (24, 22))).do(move((24, 12)))
    game.do(Volley((shot(frame="B1", target="A1"),)), dice=[*pool(1, of=4), *pool(0, of=3), 4])
    assert deeds(game, "B1") == {"snap-damage": 1}


@pytest.mark.parametrize("cause", [e.Cause.WEIGHT, e.Cause.OVERLOADING, e.Cause.STRESSFUL])
def test_what_a_frame_does_to_itself_just_after_a_miss_earns_nobody_anything(cause):
    game = duel(reactor_stress=9).attack(dice=pool(0, of=6))
    del game.events[game.events.index(game.last(e.Resolved)) + 1 :]
    assert game.run(stress_reactor, game["B1"], cause)["B1"].damage and deeds(game) == {}


def test_a_blast_counts_each_enemy_and_no_friend():
    models = frame("B1", (24, 26)), frame("B2", (27.5, 26), injuries=3), frame("A2", (20.5, 26), injuries=3)
    game = gunnery(frame("A1", (24, 10), primary=["rocket-pack"]), *models).attack(dice=[*pool(1, of=7), 4])
    assert game["A2"].status is Status.INERT and deeds(game) == {"damage": 2, "kill": 1}


def test_mines_earn_for_the_pilot_who_laid_them():
    layer = away()
    game = manoeuvre(frame("A1", (24, 10)), layer, small("B2", (26, 13), Nature.MINES, layer))
    assert deeds(game.do(move((24, 16)), dice=[3] * 5 + [2] * 4 + pool(2, of=3)), "B1") == {"snap-damage": 1}


def test_the_ancient_drone_is_an_objective():
    drone = replace(ancient_drone((24, 24), 0), damage={BODY: 27})
    game = gunnery(frame("A1", (24, 10)), away(at=(44, 4)), drone).do(shot(target="X1"), dice=[*HIT, 4])
    assert deeds(game) == {"damage": 1, "kill": 1, "objective": 1}


def test_salvage_goes_to_its_carrier_or_the_nearest_frame_and_the_rare_kinds_are_objectives():
    models = frame("A1", (10, 10), tokens=(RELIC,)), frame("A2", (30, 10)), frame("B1", (4, 44), status=Status.INERT)
    game = rounds(*models, loose={1: (12, 14), MILITARY: (30, 30)})
    assert set(told(game).tokens) == {Token(Cargo.RELIC, "A1"), Token(pilot="A1"), Token(Cargo.MILITARY, "A2")}
    assert (deeds(game), deeds(game, "A2")) == ({"salvage": 2, "objective": 1}, {"salvage": 1, "objective": 1})


@pytest.mark.parametrize(("attacker", "laden", "objective"), [(0, True, 1), (0, False, 0), (1, True, 0)])
def test_hunting_grounds_rewards_the_attacker_for_felling_a_carrier(attacker, laden, objective):
    game = duel(position={"mission": "hunting-grounds", "attacker": attacker}, injuries=3, tokens=(1,) * laden)
    after(game, *[e.Loaded("B1", 1)] * laden).attack(dice=[*HIT, 4])
    assert deeds(game).get("objective", 0) == objective


@pytest.mark.parametrize(
    ("mission", "attacker", "tokens", "earned"),
    [
        ("hunting-grounds", 1, (1, 2), {"objective": 1, "salvage": 2}),
        ("hunting-grounds", 1, (), {}),
        ("hunting-grounds", 0, (1,), {"salvage": 1}),
        ("loading-zone", 0, (), {"objective": 1, "salvage": 1}),
    ],
)
def test_leaving_by_the_far_edge(mission, attacker, tokens, earned):
    game = manoeuvre(frame("A1", (10, 46), tokens=tokens), away(), mission=mission, attacker=attacker)
    after(game, *(e.Loaded("A1", token) for token in tokens)).do(move((10, 48)))
    assert deeds(game) == earned
    assert told(game).tokens == (Token(pilot="A1"),) * (2 if mission == "loading-zone" else len(tokens))


def test_the_loading_zone_rewards_a_defenders_kill_and_not_an_attacker_who_runs_out_of_time():
    zone = {"mission": "loading-zone", "attacker": 1}
    game = duel(position=zone, injuries=3).attack(dice=[*HIT, 4])
    assert (deeds(game), told(game).score) == ({"damage": 1, "kill": 1, "objective": 1, "salvage": 1}, 5)
    assert deeds(rounds(away("A1", (4, 4)), away(), step=RoundStep.WAR_CLOCK, clocks=(9, 0), **zone), "B1") == {}


def test_felling_the_fugitive_and_ending_nearest_to_them_are_an_objective_each():
    game = duel(away("A2", (30, 20)), position={"mission": "trial-by-combat", "attacker": 0}, injuries=3, fugitive=True)
    after(game, e.Deployed(1, game["B1"].body, fugitive=True)).attack(dice=[*HIT, 4])
    assert (deeds(game), deeds(game, "A2")) == ({"damage": 1, "kill": 1, "objective": 1}, {"objective": 1})


def test_a_frame_that_the_fugitive_boards_only_later_was_no_objective():
    game = duel(away("B2", (28, 20)), position={"mission": "trial-by-combat", "attacker": 0}, injuries=3)
    after(game, e.Deployed(1, game["B2"].body, fugitive=True)).attack(dice=[*HIT, 4])
    game["B1"].fugitive = True
    assert deeds(game) == {"damage": 1, "kill": 1}


def bailed_out():
    """A2's Pilot is senseless, and A1's, with one Injury, stands beside them as A4."""
    models = frame("A1", (24, 10), injuries=1), frame("A2", (28, 10), injuries=3), away("A3", (4, 4)), away()
    game = manoeuvre(*models, ejection=True)
    game.run(damage, game["A2"], BODY, 1, e.Cause.DROP)
    return game.do(Operate("A1", Action.DISEMBARK)).do(PlaceToken((26, 10))).do(StandFast())


def test_a_pilot_who_bails_out_survives_and_keeps_their_injuries_in_a_frame_that_they_board():
    game = bailed_out()
    for _ in "on foot", "aboard":
        pilots = told(game).pilots
        assert (pilots["A1"].plight, pilots["A1"].injuries, pilots["A2"].plight) == ("survived", 1, "out-of-action")
        if game["A4"].active:
            game.do(Operate("A4", Action.BOARD, "A2"), dice=[6, 1, 1])
    assert game["A2"].active


def test_a_detonation_catches_the_senseless_passenger_too():
    game = bailed_out().do(Operate("A4", Action.BOARD, "A2"), dice=[6, 1, 1])
    game.run(damage, game["A2"], BODY, 23, e.Cause.DROP, dice=[6])
    assert [told(game).pilots[id].plight for id in ("A1", "A2")] == [Plight.DETONATED] * 2


def fought(campaign, fixture, player, seed):
    setup = battle_setup(campaign, fixture, load_scenario(fixture.mission).setup.table)
    battle = Game.new(WOLVES, setup, seed)
    play_out(battle, [KITS["wolves"].players[player]] * 2)
    report = debrief(battle)
    assert list(report_flaws(campaign, fixture, report)) == []
    assert tuple(crew.score for crew in report.crews) == battle.outcome.scores
    return battle


def enlisted(crew):
    """A one-off crew as a Crawler and its force."""
    aboard, force = Crawler(crew.name, crew.arcology, [], []), []
    for n, card in enumerate(crew.cards):
        aboard.pilots.append(Career(replace(card.pilot, name=f"P{n}", master="")))
        aboard.frames.append(Hull(f"F{n}", card.chassis.id, card.propulsion.id))
        arms = (tuple(card.mounted(group)) for group in (Location.PRIMARIES, Location.SECONDARIES))
        force.append(Assignment(f"P{n}", f"F{n}", *arms, tuple(map(fitting_id, card.technical))))
    return aboard, tuple(force)


def check_random_battle(seed, player):
    luck = Random(seed)
    crews, forces = zip(*(enlisted(random_crew(luck, None, Allowance(old_tech=True))) for _ in "AB"), strict=True)
    fixture = Fixture(1, (0, 1), forces, list(MISSIONS)[seed % 6])
    return fought(Campaign(list(crews), 12, 20, ejection=True), fixture, player, seed)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_a_whole_battle_gives_a_report_that_the_campaign_accepts_with_the_same_scores(seed):
    assert check_random_battle(seed, "random").outcome


def test_a_legend_fights_with_old_damage_and_injuries_which_a_contact_keeps_secret():
    crew = crawler("vt")
    for gain in "gunnery", "deadly", "agile":
        advance(crew.pilots[0], gain)
    crew.pilots[0].injuries, crew.frames[0].damage = 2, {BODY: 7}
    fixture = Fixture(1, (0, 1), ((seat(0),), (seat(1),)), "salvage-yard")
    battle = fought(Campaign([crew, crawler()], 12, 20), fixture, "normal", 1)
    assert all(KITS["wolves"].tell(battle.position.state, event) for event in battle.events)
    states = [moment.state for moment in Record(battle, WolvesHistorian()).moments]
    first = states[0].frame("A1")
    assert (first.card.pilot.level, first.damage, first.injuries) == ("legendary", {BODY: 7}, 2)
    hidden = [state for state in states if state.frame("A1").on_table and not state.frame("A1").revealed]
    assert hidden and not any(b'"body":7' in json.encode(WOLVES.view(state, 1)) for state in hidden)
    assert crew.frames[0].damage == {BODY: 7}
