"""Fulton Galactic's personal combat, played through the window's own controls."""

from copy import deepcopy
from functools import partial
from random import Random

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from art.sound.recipes import CUES
from game.fulton.ground.cues import cues
from game.fulton.ground.window.footing import Footing
from game.sittings import open_save, sit_down
from game.window.battle import BattleScreen
from game.window.replay.screen import ReplayScreen
from game.window.result import HandOver, ResultDialog
from geometry.paths import path_length
from geometry.viewshed import Region
from rules.fulton.ground import events as e
from rules.fulton.ground.armoury import GUNS, SHELLS, VEHICLES
from rules.fulton.ground.battle import Phase, Policy
from rules.fulton.ground.choices import Mode
from rules.fulton.ground.fixtures import opened
from rules.fulton.ground.stats import Battery
from rules.fulton.ground.turns import Turns
from rules.fulton.ground.units import Fate, Pace, Wound
from scenarios.saves import Sitting, save_sitting
from scenarios.scenario import load_scenario
from tests.game.window.driver import Person
from tests.game.window.ground_rig import PLAYERS, RIGHT, at_first, by_hand
from tests.game.window.monkey import Monkey
from tests.rules.fulton.ground import rig
from tests.rules.fulton.ground.rig import at, block, person, told

FAR = person(name="Far"), 55, 35


def seated(ours, theirs, *terrain, dice=(), changes=None, tactics=0, **more):
    """On a table of 60 by 40 m. The turn sequence follows the phase."""
    state = rig.battle(ours, theirs, *terrain, **more)
    state.table = replace(state.table, size=at(60, 40))
    state.change_side(0, tactics=tactics)
    for id, change in (changes or {}).items():
        state.change(id, **change)
    game = rig.game(state, *dice, stack=[Turns(), rig.Acting()])
    player = Person(lambda app: BattleScreen(app, Sitting("Test", ("human", "human"), game)))
    player.screen.session.autosave = None
    player.screen.table.fit()
    player.frame()
    return player, game


def act(player, where, **how):
    player.click(where, **how)
    player.key(pygame.K_SPACE)


@pytest.mark.slow
def test_a_whole_battle_from_the_menu_to_the_replay(monkeypatch):
    monkeypatch.setattr("game.sittings.fresh_seed", lambda: 3)
    player, luck = Person(), Random(1)
    for button in "more-games", "system-fulton", "scenario-salt-flat-raid", "player-1-easy", "start":
        player.press(button)
        player.assert_controls_fit()
    player.key(pygame.K_f)
    session = player.screen.session
    player.wait()
    while not session.game.outcome:
        before, choice = session.choices_made, PLAYERS["easy"](session.view, luck)
        assert session.presenter.explain(session.view, choice).reason
        by_hand(player, choice)
        assert session.choices_made == before + 1, choice
        player.wait()
    player.frame()
    assert isinstance(player.screen, ResultDialog)
    careers = player.screen.summary.annals.careers
    assert 0 < sum(career.dealt for career in careers) <= sum(career.taken for career in careers)
    heard = {name for event in session.game.events for name, _ in cues(session.game.position.state, event, 1)}
    assert {"round", "dice", "jets"} <= heard <= set(CUES)
    player.press("replay")
    assert isinstance(player.screen, ReplayScreen)


def test_the_laser_carbine_example_is_previewed_and_takes_one_click():
    player, game = seated([(person("laser-carbine", {"lasers": 2}), 5)], [(person(), 25)], dice=(4, 5))
    player.point(at(25))
    # 6 or more on two dice is 26 in 36.
    for words in "19.0 m, effective range 8+", "Lasers +2", "6+ on the dice, 72%", "Ammunition 3 of 50 rounds":
        assert words in player.note()
    player.click(at(25))
    assert told(game, e.Scored)[0].hits == 2


def test_cover_is_named_and_a_blocked_shot_points_at_the_wall():
    low, high = block("Sandbags", 23, 18, 24, 22, 1.2, material="brick"), block("Tower", 15, 26, 17, 34)
    player, _ = seated([(person(), 5)], [(person(), 25), (person(), 27, 38)], low, high)
    player.point(at(25))
    assert "hidden by Sandbags" in player.note()
    assert "Cover −4" in player.note()
    player.click(at(27, 38))
    assert "no line of sight" in player.app.toast
    assert player.screen.tool.refusal.causes == (high,)


def test_secondary_targets_are_the_nearest_unless_picked_or_turned_off():
    foes = [(person(), 30), (person(), 27, 22), (person(), 15, 17)]
    for way, others in (None, ["B2"]), (at(15, 17), ["B3"]), ("spread", []):
        player, game = seated([(person("smg"), 5)], foes)
        if way:
            player.press(way) if way == "spread" else player.click(way, button=RIGHT)
        player.click(at(30))
        assert [aim.target for aim in told(game, e.Fired)[0].solution.aims] == ["B1", *others]


@pytest.mark.parametrize("mode", [Mode.PRECISE, Mode.FACE, Mode.WOUND, Mode.SUPPRESS])
def test_each_special_attack_with_a_spotter_and_a_point_staked(mode):
    ours = [(person("assault-rifle", gear=["telescopic-sight"]), 5), (person(skills={"forward-observer": 2}), 5, 25)]
    player, game = seated(ours, [(person(), 9)], tactics=2)
    player.press(f"mode-{mode}")
    player.press("points-more")
    player.click(at(9))
    shot = told(game, e.Fired)[0].solution
    assert shot.mode is mode
    assert rig.labels(shot.aims[0].modifiers).items() >= {"spotter": 2, "tactics": 1}.items()


def test_a_miss_is_turned_after_the_roll_unless_the_policy_is_never():
    player, game = seated([(person(), 5)], [(person(), 25)], dice=(3, 3), tactics=2)
    act(player, at(25))
    assert "6 against 8+, a miss" in player.screen.tool.prompt()
    player.press("spend-2")
    assert told(game, e.Scored)[0].hits == 1
    player, game = seated([(person(), 5)], [(person(), 25)], dice=(3, 3), tactics=2)
    player.press("policy-never")
    act(player, at(25))
    assert (game.position.state.sides[0].policy, told(game, e.Scored)[0].hits) == (Policy.NEVER, 0)


def test_a_wound_save_is_bought_by_the_other_person():
    player, game = seated([(person(), 5)], [(person(experience=3), 25)], dice=(4, 4, 4, 4, 4))
    act(player, at(25))
    player.wait()
    player.press("save-2")
    assert told(game, e.Wounded)[0].wound is Wound.MODERATE


def test_a_move_walks_runs_or_stops_short_and_can_be_undone():
    player, game = seated([(person(), 5), (person(), 5, 5)], [FAR], phase=Phase.MOVEMENT)
    for x, words in (15, "of 18.0 m"), (35, "of 45.0 m"), (58, "It stops short"):
        player.point(at(x))
        assert words in player.note()
    act(player, at(58))
    assert game.position.state["A1"].moved == pytest.approx(45)
    assert player.screen.tool.selected == "A2"
    player.key(pygame.K_u)
    assert game.position.state["A1"].at == at(5)


def test_a_click_goes_to_a_door_and_another_opens_it_and_shows_who_is_behind():
    walls = block("South", 20, 0, 20.3, 19), block("North", 20, 21, 20.3, 40)
    door = block("Hatch", 20, 19, 20.3, 21, door="closed")
    hidden = {"B1": {"spotted": False}}
    player, _ = seated([(person(), 10)], [(person(), 30)], *walls, door, phase=Phase.MOVEMENT, changes=hidden)
    player.press("ready") if isinstance(player.screen, HandOver) else None
    player.click(at(30))
    assert "no way" in player.app.toast
    assert player.screen.tool.refusal.causes == (door,)
    assert [body.id for body in player.screen.presenter.bases()] == ["A1"]
    act(player, at(20.15))
    act(player, at(20.15))
    assert player.screen.table.table.terrain[-1].fact("door") == "open"
    assert [body.id for body in player.screen.presenter.bases()] == ["A1", "B1"]
    act(player, at(20.15), button=RIGHT)
    assert player.screen.tool.battle["A1"].at == pytest.approx(at(20.15), abs=0.05)


def test_the_reach_shown_is_where_the_rules_can_find_a_way():
    state, luck = load_scenario("repossession").start(1).position.state, Random(1)
    state.table = replace(state.table, terrain=tuple(opened(p) if p.fact("door") else p for p in state.table.terrain))
    footing = Footing(state, unit := state["B6"])
    spots = [(unit.at[0] + luck.uniform(-5, 5), unit.at[1] + luck.uniform(-5, 5)) for _ in range(400)]
    found = np.array([bool((way := footing.way_to(spot)) and path_length(unit.at, way) <= 4.5) for spot in spots])
    assert found.sum() > 50
    assert (Region(footing.reach((4.5,))[0]).covers(spots) != found).sum() <= 2


def test_boarding_getting_out_and_carrying():
    ours = [(person(), 10), (VEHICLES["ground-car"], 12.2), (person(), 10, 21.2)]
    player, game = seated(ours, [FAR], phase=Phase.MOVEMENT, changes={"A3": {"fate": Fate.UNCONSCIOUS}})
    act(player, at(10, 21.3))
    assert game.position.state["A1"].carrying == "A3"
    player.press(next(c.action.id for c in player.app.ui.controls if c.action.label.startswith("Put down")))
    player.key(pygame.K_SPACE)
    act(player, at(12.6), button=RIGHT)
    assert game.position.state["A1"].aboard == "A2"
    player.press("errand-0")
    assert game.position.state["A1"].pace is Pace.WALK


def test_a_click_on_an_enemy_closes_with_him_for_a_blow():
    player, game = seated([(person(), 10)], [(person(), 20)], phase=Phase.MOVEMENT)
    player.point(at(20))
    assert "in contact" in player.note()
    player, game = seated([(person(), 10)], [(person(), 11.1)], phase=Phase.MELEE)
    player.press("mode-wound")
    player.click(at(11.3))
    assert told(game, e.Struck)[0].mode is Mode.WOUND


@pytest.mark.parametrize(
    ("facts", "skill", "gear", "words", "kind"),
    [
        ({"door": "closed", "lock": 8}, "intrusion", "lock-picks", "Pick Thing", e.TerrainChanged),
        ({"material": "brick"}, "demolitions", "small-charge", "Breach Thing", e.TerrainChanged),
        ({"security": 8}, "computer", "network-assault-key", "Hack Thing", e.Hacked),
    ],
)
def test_a_job_is_done_by_clicking_the_thing(facts, skill, gear, words, kind):
    ours, thing = [(person(skills={skill: 1}, gear=[gear]), 10)], block("Thing", 10.6, 15, 11.4, 25, **facts)
    player, game = seated(ours, [FAR], thing, phase=Phase.COMMAND, dice=(5, 5))
    player.point(at(11, 23))
    assert words in player.note()
    player.click(at(11, 23))
    assert told(game, kind)


def test_first_aid_drugs_and_reloading():
    ours = [(person(skills={"medic": 1}), 10), (person(gear=["combat-drug"]), 11.2), (person(), 20)]
    changes = {"A2": {"wounds": (Wound.LIGHT,)}, "A3": {"loaded": (GUNS["rifle"].magazine - 1,)}}
    player, game = seated(ours, [FAR], phase=Phase.COMMAND, changes=changes)
    act(player, at(11.4))
    for id in "A3", "A2":
        player.press(f"model-{id}")
        player.press("job-0")
        player.key(pygame.K_SPACE)
    assert [work.job for work in told(game, e.Worked)] == ["first-aid", "reload", "combat-drug"]


def test_a_call_for_fire_shows_its_blast_and_its_deviation():
    mortar = Battery("Mortar", SHELLS["mortar"], 2, 3)
    ours = [(person(skills={"forward-observer": 1}, name="Eyes"), 10)]
    player, game = seated(ours, [(person(), 25)], phase=Phase.COMMAND, batteries=(mortar,))
    player.press("ready") if isinstance(player.screen, HandOver) else None
    player.point(at(25))
    for words in "Blast 20 m", "your own Eyes", "20 to 120 m":
        assert words in player.note()
    player.click(at(25))
    assert told(game, e.FireCalled)[0].mission.at == at(25)


def test_point_defence_guards_the_ground_that_is_clicked():
    ours = [(replace(VEHICLES["atv"], crew=("Driver",)), 10), (person(name="Driver"), 10)]
    player, game = seated(ours, [FAR], phase=Phase.COMMAND)
    player.press("guard-ground")
    player.click(at(30))
    assert told(game, e.GuardSet)[0].guard.at == pytest.approx(at(30), abs=0.05)


def test_a_save_made_after_a_roll_opens_at_the_same_question(tmp_path):
    game = deepcopy(at_first("payroll-run", "WhetherToSpend"))
    sittings = [Sitting("Test", ("human", "human"), game)]
    save_sitting(tmp_path / "battle.json", sittings[0])
    sittings.append(open_save(tmp_path / "battle.json"))
    before, after = (Person(partial(BattleScreen, sitting=one)).screen.tool.prompt() for one in sittings)
    assert before == after
    assert after.endswith("Change it?")


def test_two_people_look_away_while_anyone_is_unspotted():
    player = Person(lambda app: BattleScreen(app, sit_down(load_scenario("repossession"), ("human", "human"), 1)))
    assert not player.sees_button("model-B1")
    player.click(at(5, 15))
    player.key(pygame.K_SPACE)
    assert player.screen.session.game.position.state["A1"].at == pytest.approx(at(5, 15), abs=0.05)
    player.press("begin")
    player.frame()
    assert isinstance(player.screen, HandOver)
    player.press("ready")
    assert {body.id[0] for body in player.screen.presenter.bases()} == {"B"}
    assert not player.sees_button("model-A1")


@pytest.mark.parametrize(("seed", "name"), [(1, "repossession"), (2, "payroll-run")])
@pytest.mark.slow
def test_random_input_breaks_nothing(seed, name):
    monkey = Monkey(seed, ("human", "random"), load_scenario(name).start(seed), ((1280, 720), (640, 360)), "random")
    for _ in range(120):
        monkey.meddle()
    assert len(monkey.battle.session.game.events) > 10
