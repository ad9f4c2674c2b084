"""Setting up and playing each mission in the window."""

import math
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.players import ask
from game.window.battle import BattleScreen
from game.window.result import HandOver, ResultDialog
from game.wolves import random_player
from game.wolves.academy.sandbox import Sandbox
from game.wolves.window import aims, marks
from game.wolves.window.stage import Stage, badges, miniature, on_table
from geometry.plane import advance
from geometry.table import Edge, Table
from geometry.transform import middle
from rules.core.game import Game
from rules.wolves import events as e
from rules.wolves.battle import MILITARY, RELIC, Fate, Nature, Status
from rules.wolves.deployment import WhereToDeploy, WhichEdge, WhichPost
from rules.wolves.manoeuvre_phase import ManoeuvrePhase
from rules.wolves.missions import MISSIONS
from rules.wolves.models import ancient_drone, small_body, small_model
from rules.wolves.roles import WhichRole, WhoCarries
from rules.wolves.set_up import Surveying, WhereToPlaceSalvage
from rules.wolves.spoils import Plundering
from rules.wolves.system import WOLVES
from rules.wolves.terrain import WhereToPlaceTerrain
from rules.wolves.view import view
from scenarios.library import bundled
from scenarios.saves import Sitting
from scenarios.scenario import load_scenario
from tests.game.window import hands, set_up_hands
from tests.game.window.driver import Person
from tests.rules.wolves import rig
from tests.rules.wolves.rig import frame, wall

BARE = Table("Bare", (48, 48), ())


def new_game(scenario, seed=1, crews=None, **changes):
    setup = load_scenario(bundled("scenarios")[scenario]).setup
    return Game.new(WOLVES, replace(setup, crews=setup.crews[:crews], **changes), seed)


def played_to(game, kind):
    while not isinstance(game.decision, kind):
        game.apply(ask(game, random_player.choose))
    return game


def seated(game, people=None, saved=False, size=(1280, 720)):
    """By default, the one person is whoever must decide now."""
    people = [game.decision.side] if people is None else people
    players = tuple("human" if side in people else "random" for side in range(len(game.position.state.sides)))
    return Person(lambda app: BattleScreen(app, Sitting("Test", players, game), saved), size)


def at_decision(kind, scenario, **changes):
    game = played_to(new_game(scenario, **changes), kind)
    return seated(game), game.position.state, game.decision.side


def test_a_role_is_chosen_with_both_tasks_and_clocks_on_show():
    person, battle, side = at_decision(WhichRole, "loading-zone")
    assert [person.app.control(f"role-{role}").action.detail for role in ("attacker", "defender")] == [
        "War-Clock 30",
        "War-Clock 40",
    ]
    assert {"The Attacker", "The Defender"} <= {row.text for row in aims.brief(battle, side)}
    person.press("role-defender")
    assert battle.attacker == 1 - side
    assert aims.brief(battle, side)[1].text == "You are the Defender"


def test_terrain_is_picked_turned_kept_apart_and_shown_on_the_table():
    pieces = [replace(wall(x, 10, x + 1, 16), name=f"Wall {x}") for x in (5, 15, 25)]
    game = new_game("salvage-yard", table=replace(BARE, terrain=tuple(pieces)), place_terrain=True)
    person, battle = seated(game, [0, 1]), game.position.state
    assert isinstance(game.decision, WhereToPlaceTerrain)
    person.press("piece-1")
    for _ in range(6):
        person.key(pygame.K_e)
    person.click((5, 40))
    person.wait()
    (first,) = person.screen.table.table.terrain
    assert (first.name, middle(first)) == ("Wall 15", pytest.approx((24, 24)))
    assert max(x for x, _ in first.polygon) == pytest.approx(27)

    person.point((29.5, 24))
    assert "from Wall 15; pieces must be 3 in apart" in person.screen.tool.prompt()
    assert person.screen.tool.refusal.causes == (first,)
    person.click((29.5, 24))
    assert len(battle.stock) == 2
    person.click((24, 30), facing=90)
    person.wait()
    assert max(y for _, y in battle.table.terrain[1].polygon) == pytest.approx(30.5, abs=0.15)
    person.key(pygame.K_DELETE)
    person.wait()
    assert isinstance(game.decision, WhereToPlaceSalvage)
    assert person.screen.table.table == battle.table
    assert len(battle.table.terrain) == 2


def test_every_piece_of_a_large_stock_can_be_reached():
    person, battle, _ = at_decision(WhereToPlaceTerrain, "four-corners", place_terrain=True)
    assert len(battle.stock) > 7
    for feature in reversed(range(len(battle.stock))):
        set_up_hands.take_piece(person, feature)
        assert person.screen.tool.feature == feature
        person.assert_controls_fit()


def test_the_first_token_of_a_relic_hunt_is_shown_as_the_relic():
    person, battle, _ = at_decision(WhereToPlaceSalvage, "relic-of-the-past", table=BARE, tokens=())
    assert "the Relic" in person.screen.tool.prompt()
    person.click((25, 25))
    assert list(battle.loose) == [RELIC]


@pytest.mark.parametrize(("crews", "at", "post"), [(4, (44, 5), (48, 0)), (3, (22, 44), (24, 48))])
def test_a_post_is_chosen_by_clicking_near_it(crews, at, post):
    person, battle, side = at_decision(WhichPost, "four-corners", crews=crews, table=BARE)
    person.click((24, 24))
    assert battle.sides[side].post is None
    person.click(at)
    assert battle.sides[side].post == post


def test_a_crew_in_a_corner_deploys_round_it_facing_inwards():
    person, battle, side = at_decision(WhereToDeploy, "four-corners", table=BARE)
    post = battle.sides[side].post
    inward = math.degrees(math.atan2(24 - post[0], 24 - post[1])) % 360
    person.point(advance(post, inward, 16))
    assert "within 12 in" in person.note()
    chosen = person.screen.tool.frame.id
    person.click(advance(post, inward, 8))
    if person.sees_button("no-decoy"):
        person.press("no-decoy")
    assert battle.frame(chosen).body.facing == pytest.approx(inward)


def test_the_fugitive_is_kept_18_inches_from_the_sides_but_its_decoy_is_not():
    person, battle, side = at_decision(WhereToDeploy, "trial-by-combat", table=BARE)
    tool, edge = person.screen.tool, battle.sides[side].edge
    assert "is the Fugitive" in tool.prompt()
    middle_of_zone = advance((24, 24), edge.outward, 20)
    person.point(advance(middle_of_zone, edge.outward + 90, 14))
    assert "inside the marked zone" in person.note()
    person.click(middle_of_zone)
    person.click(advance(middle_of_zone, edge.outward + 90, 7))
    assert battle.frame(tool.frame.id).active
    assert len(battle.contacts) == 1
    assert any("fugitive" in badges(contact) for contact in view(battle, 1 - side).contacts)


@pytest.mark.parametrize(
    ("mission", "attacker", "defender"),
    [
        ("salvage-yard", {Edge.SOUTH}, {Edge.NORTH}),
        ("hunting-grounds", {Edge.NORTH}, {Edge.SOUTH}),
        ("trial-by-combat", {Edge.EAST, Edge.WEST}, set(Edge)),
        ("loading-zone", {Edge.NORTH}, set()),
    ],
)
def test_exits_are_known_even_for_a_crew_that_is_out_of_sight(mission, attacker, defender):
    battle = replace(rig.battle(), mission=mission, attacker=0)
    assert [{stretch.edge for stretch in marks.crew_exits(battle, side)} for side in (0, 1)] == [attacker, defender]


def test_the_attacker_loads_a_frame_by_clicking_it():
    person, battle, side = at_decision(WhoCarries, "hunting-grounds", table=BARE)
    person.click(battle.active(side)[0].body.at)
    assert "Only the Defender's" in str(person.app.toast)
    carrier = battle.frame(person.screen.session.view.decision.options[-1])
    person.point(carrier.body.at)
    assert f"Weight {carrier.weight + 10}/" in person.note()
    person.click(carrier.body.at)
    assert len(carrier.tokens) == 1


@pytest.mark.parametrize("declines", [False, True])
def test_a_survey_system_adds_a_token_or_declines(declines):
    state = rig.battle(frame("A1", (10, 4), technical=["survey-system"]), frame("B1", (40, 44)))
    game = rig.Rig.of(state, Surveying(0), ManoeuvrePhase(0)).run()
    person = Person.playing(game)
    person.point((40, 20))
    assert "within 14 in" in person.note()
    person.press("no-token") if declines else person.click((10, 15))
    assert len(state.loose) == (not declines)
    assert person.screen.session.choices_made == 1


def test_military_salvage_goes_in_three_arcs_of_the_wreck():
    wreck = replace(ancient_drone((24, 24), 0), status=Status.INERT)
    state = rig.battle(frame("A1", (10, 4)), frame("B1", (40, 44)), wreck)
    game = rig.Rig.of(state, Plundering(0, wreck.id), ManoeuvrePhase(0)).run()
    person = Person.playing(game)
    person.click(advance((24, 24), -40, 4))
    person.wait()
    assert "2 Military Salvage tokens" in person.screen.tool.prompt()
    person.point(advance((24, 24), 40, 4))
    assert "different arc" in person.note()
    for bearing in (90, 180):
        person.click(advance((24, 24), bearing, 4))
        person.wait()
    assert list(state.loose) == [MILITARY, MILITARY + 1, MILITARY + 2]


def menagerie():
    fittings = ["optic-camouflage", "energy-shield", "deployable-stabilisers"]
    owner = frame("A1", (10, 10), technical=fittings, braced=True, revealed=False, tokens=(RELIC,), fugitive=True)
    state = rig.battle(owner, frame("B1", (40, 44)), ancient_drone((24, 24), 0), terrain=[wall(0, 16, 30, 17)])
    for n, nature in enumerate((Nature.PILOT, Nature.SPOTTER, Nature.MINES)):
        body = small_body(state, owner, nature).moved((14 + 3 * n, 10))
        state.frames.append(small_model(owner, nature, body))
    return state


def test_each_kind_of_model_has_its_own_miniature_and_a_contact_only_public_badges():
    state = menagerie()
    assert [miniature(state, model).size for model in state.frames[3:]] == ["pilot", "remote-drone", "crawler-mines"]
    assert miniature(state, state.ancient).propulsion == "buried"
    assert badges(view(state, 0).frame("A1")) == ["cloaked", "shielded", "braced", "fugitive", "relic"]
    assert badges(view(state, 1).contacts[0]) == ["fugitive", "relic"]


@pytest.mark.parametrize("four", [False, True])
@pytest.mark.slow
def test_any_position_opens_in_the_sandbox_and_every_model_can_be_picked(four):
    if four:
        game = new_game("four-corners", mission="ghost-and-the-darkness")
        while not game.round_starts:
            game.apply(ask(game, random_player.choose))
        person = seated(game)
    else:
        person = Person.playing(rig.Rig.of(menagerie(), ManoeuvrePhase(0)).run(), ("human", "random"))
    position = person.screen.session.view.state
    person.press("menu")
    person.press("study")
    assert isinstance(person.screen, Sandbox)
    assert person.screen.board.battle.scene().bodies == position.scene().bodies
    for model in person.screen.board.models:
        person.click(model.body.at)
        person.assert_controls_fit()
        for other in person.screen.board.models:
            person.point(other.body.at)


def test_scores_count_the_relic_the_fugitive_and_the_loading_zone():
    relic = replace(rig.battle(frame("A1", (9, 9), tokens=(RELIC, 2))), mission="relic-of-the-past")
    relic.sides[0].retrieved = (1,)
    assert aims.standing(relic, 0)[0] == "Salvage 1+4"
    assert [row.value for row in aims.reckoning(relic, 0, 5)] == ["1", "1", "3"]
    trial = replace(rig.battle(), mission="trial-by-combat", attacker=0, fate=Fate.ESCAPED)
    assert [aims.standing(trial, side)[0] for side in (0, 1)] == ["Salvage 0+0", "Salvage 2+0"]
    raid = replace(rig.battle(), mission="loading-zone", attacker=1, secured=2)
    assert [aims.standing(raid, side)[0] for side in (0, 1)] == ["Tokens 3", "Tokens 2"]


def test_a_reopened_battle_remembers_what_its_clocks_started_at():
    game = new_game("loading-zone", clock=12, attacker_clock=9)
    while len({event.side for event in game.events if isinstance(event, e.ClockFell)}) < 2:
        game.apply(ask(game, random_player.choose))
    attacker = game.position.state.attacker
    assert seated(game, [0]).screen.presenter._starting_clocks == {attacker: 9, 1 - attacker: 12}


def test_the_mission_can_be_called_up_in_place_of_any_card(monkeypatch):
    person, _, _ = at_decision(WhereToDeploy, "loading-zone")
    read = []
    monkeypatch.setattr(aims, "brief", lambda battle, viewer: read.append(viewer) or [])
    person.point((24, 24))
    assert not read
    person.key(pygame.K_F2)
    assert read[0] == person.screen.session.view.side
    person.key(pygame.K_F2)
    assert not person.app.control("mission").action.selected


def test_a_pilot_who_boards_or_falls_is_acted_off_the_table():
    stage, after = Stage(), menagerie()
    stage.show(menagerie())
    stage.battle.frame("A1").status = Status.INERT
    for event in (e.Boarded("A1", "A2"), e.Wrecked("A3")):
        assert stage.begin(event, after) > 0
        assert stage.subject == event.frame
        stage.act(1)
    assert sorted(model.id for model in on_table(stage.battle) if model.active) == ["A1", "A4", "B1", "X1"]


def play_on(person, session):
    """One decision. In a Round it is mostly the quickest, since other tests cover those tools."""
    choice, before = random_player.choose(session.view, person.luck), session.version
    if set_up_hands.make(person, choice):
        pass
    elif isinstance(session.view.decision, WhichEdge):
        hands.make(person, choice)
    elif person.sees_button("for-me"):
        person.press("for-me")
    else:
        session.commit(choice)
    assert session.version > before, person.app.toast


@pytest.mark.parametrize("mission", MISSIONS)
@pytest.mark.slow
def test_a_short_battle_is_played_to_a_result_whose_parts_add_up(mission):
    game = new_game(mission, clock=4, attacker_clock=3)
    person = seated(game)
    session, person.luck = person.screen.session, Random(1)
    person.wait()
    while isinstance(person.screen, BattleScreen):
        person.assert_controls_fit()
        assert person.screen.tool.prompt()
        play_on(person, session)
        person.wait()
    assert isinstance(person.screen, ResultDialog)
    person.assert_controls_fit()
    for side, score in enumerate(game.outcome.scores):
        parts = aims.reckoning(session.view.state, side, score)
        assert all(row in person.screen.sides[side] and int(row.value) >= 0 for row in parts)
        assert sum(int(row.value) for row in parts) == score


@pytest.mark.parametrize(
    ("scenario", "crews", "people"),
    [
        ("trial-by-combat", 2, [0, 1]),
        ("four-corners", 3, [0, 1, 2]),
        ("four-corners", 4, [0, 1, 2, 3]),
        ("four-corners", 4, [1, 3]),
    ],
)
@pytest.mark.slow
def test_nobody_sees_a_secret_until_the_others_have_been_told_to_look_away(scenario, crews, people):
    game = new_game(scenario, crews=crews, clock=2, attacker_clock=2)
    person = seated(game, people)
    screen, person.luck = person.screen, Random(2)
    session, alone, called = screen.session, None, set()
    draw = screen.presenter.draw_models

    def watched(marker, seconds):
        secret = [f for f in screen.presenter.stage.battle.frames if not f.revealed and (f.on_table or f.fugitive)]
        assert all(model.side == alone for model in secret if not session.view.outcome)
        draw(marker, seconds)

    screen.presenter.draw_models = watched
    while not game.outcome and game.position.state.round < 2:
        person.wait()
        if isinstance(person.screen, HandOver):
            alone = person.screen.side
            called.add(alone)
            person.press("ready")
        elif session.view.decision:
            play_on(person, session)
    assert called == set(people)


@pytest.mark.slow
def test_nobody_is_called_to_the_screen_for_a_set_up_that_they_have_handed_over():
    game = played_to(new_game("salvage-yard"), WhereToDeploy)
    person, calls = seated(game, [0, 1], saved=True), 0
    while not game.round_starts:
        if isinstance(person.screen, HandOver):
            calls += 1
            person.press("ready")
            person.press("set-up")
        person.wait()
    assert calls == 2
