"""Personal combat's rarer controls: what is offered after a roll, the odd jobs, and the view."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.sittings import sit_down
from game.window.battle import BattleScreen
from game.window.keys import COMMANDS, rebound
from game.window.ui import Ui
from rules.fulton.ground import events as e
from rules.fulton.ground.armoury import VEHICLES
from rules.fulton.ground.battle import Phase
from rules.fulton.ground.blasts import Deviating, Warhead
from rules.fulton.ground.choices import Mode
from rules.fulton.ground.machines import Affecting, Escaping
from rules.fulton.ground.stats import Form
from rules.fulton.ground.turns import Turns
from rules.fulton.ground.units import Fate, Fault, Guard, Harm, Wound
from scenarios.saves import Sitting
from scenarios.scenario import load_scenario
from tests.game.window.driver import Person
from tests.game.window.ground_rig import PLAYERS
from tests.game.window.test_fulton_ground import FAR, act, seated
from tests.rules.fulton.ground import rig
from tests.rules.fulton.ground.rig import at, block, person, told

CAR = VEHICLES["ground-car"]


def offered(player):
    return [action.label for action in player.screen.tool.tray()[0].actions]


def press_labelled(player, label):
    player.press(next(control.action.id for control in player.app.ui.controls if control.action.label == label))


def during(procedure, ours, theirs, *dice):
    state = rig.battle(ours, theirs)
    state.table = replace(state.table, size=at(60, 40))
    state.change_side(0, tactics=2)
    game = rig.game(state, *dice, stack=[Turns(), rig.Acting(), procedure])
    player = Person(lambda app: BattleScreen(app, Sitting("Test", ("human", "human"), game)))
    player.screen.session.autosave = None  # The rig's games have no set-up to save.
    return player, game


def test_an_offer_on_a_wound_counts_the_shift_of_an_attack_to_wound():
    player, game = seated([(person(), 5)], [(person(), 25)], dice=(6, 6, 3, 4), tactics=2)
    player.press("mode-wound")
    player.press("rounds-1") if player.sees_button("rounds-1") else None
    act(player, at(25))
    # 7 and a penetration of 3 is a Serious Wound on the table, and one level less to wound.
    assert "10, Moderate Wound" in player.screen.tool.prompt()
    assert offered(player) == ["+2: Serious Wound"]
    player.press("spend-2")
    assert told(game, e.Wounded)[0].wound is Wound.SERIOUS


def test_an_offer_on_a_table_of_effects_names_the_effect():
    roll = Affecting(e.Severity.MAJOR, 9, 2, side=0, purpose=e.Purpose.EFFECT, target="B1")
    player, game = during(roll, [(person(), 5)], [(CAR, 25)], 4, 5)
    player.press("policy-always") if player.sees_button("policy-always") else None
    player.wait()
    label = offered(player)[0]
    press_labelled(player, label)
    assert label.endswith(told(game, e.Damaged)[0].harm.replace("-", " "))


def test_an_offer_on_a_deviation_says_who_is_caught():
    roll = Deviating(at(25), 0, 0, Warhead(5, 2, 5, False), True, side=0, purpose=e.Purpose.DEVIATION)
    player, _ = during(roll, [(person(), 25)], [FAR], 1, 1, 1, 2)
    assert "5, 1 in the blast" in player.screen.tool.prompt()
    assert offered(player) == ["+1: nobody in the blast"]


def test_a_miss_is_rolled_again_for_a_point_of_experience():
    player, game = seated([(person(experience=1), 5)], [(person(), 25)], dice=(1, 2, 4, 4))
    act(player, at(25))
    player.press("reroll")
    assert (told(game, e.Scored)[0].hits, game.position.state["A1"].experience) == (1, 0)


@pytest.mark.parametrize(("button", "fate", "left"), [("escape", Fate.ACTIVE, 0), ("decline", Fate.DEAD, 5)])
def test_five_experience_escapes_an_explosion(button, fate, left):
    ours = [(person(name="Driver", experience=5), 10), (replace(CAR, crew=("Driver",)), 10), (person(), 5, 5)]
    player, game = during(Escaping("A1"), ours, [FAR])
    player.press(button)
    assert (game.position.state["A1"].fate, game.position.state["A1"].experience) == (fate, left)


def test_a_spotter_is_picked_and_the_picks_outlive_a_change_of_policy():
    helpers = [(person(skills={"forward-observer": n}), 5, 21 + 2 * n) for n in (2, 1)]
    player, game = seated([(person(gear=["telescopic-sight"]), 5), *helpers], [(person(), 25)], tactics=2)
    for button in "mode-precise", "spotter", "spotter", "points-more", "policy-never":
        player.press(button)
    player.wait()
    player.click(at(25))
    shot = told(game, e.Fired)[0].solution
    assert shot.mode is Mode.PRECISE
    assert rig.labels(shot.aims[0].modifiers).items() >= {"spotter": 1, "tactics": 1}.items()


def test_a_bomb_is_aimed_at_whoever_is_under_the_flyer_and_has_no_special_attacks():
    bomber = next(card for card in VEHICLES.values() if any(gun.form is Form.BOMB for gun in card.guns))
    ours = [(replace(bomber, crew=("Pilot",)), 25), (person(name="Pilot"), 25)]
    player, game = seated(ours, [(person(), 25.3)])
    player.press(f"weapon-{[gun.form for gun in bomber.guns].index(Form.BOMB)}")
    player.point(at(25.05))
    assert "Blast" in player.note()
    player.press("mode-face")
    assert "cannot make that attack" in player.app.toast
    player.click(at(25.05))
    assert told(game, e.Fired)[0].solution.mode is Mode.NORMAL


def test_a_roll_that_the_enemy_has_turned_says_so():
    player, game = seated([(person(), 5)], [(person(), 25)], dice=(4, 4), tactics=2)
    game.position.state.change_side(1, tactics=1)
    act(player, at(25))
    player.wait()
    player.press("spend-1")
    player.wait()
    assert "7 against 8+ after enemy Tactics, a miss" in player.screen.tool.prompt()


def test_a_repair_and_the_slow_drug():
    ours = [(person(skills={"mechanical": 2}, gear=["tool-kit"]), 10), (CAR, 11.6), (person(gear=["slow-drug"]), 30)]
    changes = {"A2": {"faults": (Fault(Harm.ENGINE_IMPEDED),)}}
    player, game = seated(ours, [FAR], phase=Phase.COMMAND, changes=changes, dice=(6, 5))
    press_labelled(player, "Repair: engine impeded")
    player.wait()
    assert not game.position.state["A2"].faults
    press_labelled(player, "Take the slow drug")
    assert [dose.drug for dose in game.position.state["A3"].doses] == ["slow-drug"]


def test_a_jammed_door_is_blown_open():
    ours, door = (
        [(person(skills={"demolitions": 1}, gear=["small-charge"]), 10)],
        block("Hatch", 10.6, 19, 11, 21, door="jammed"),
    )
    player, game = seated(ours, [FAR], door, phase=Phase.COMMAND, dice=(5, 5))
    press_labelled(player, "Blow open Hatch")
    assert told(game, e.TerrainChanged)[0].change is e.Change.BLOWN_OPEN


def test_point_defence_is_stood_down():
    ours = [(replace(VEHICLES["atv"], crew=("Driver",)), 10), (person(name="Driver"), 10)]
    player, game = seated(ours, [FAR], phase=Phase.COMMAND, changes={"A1": {"guard": Guard(at=at(30))}})
    press_labelled(player, "End point defence")
    assert game.position.state["A1"].guard is None


def test_a_move_accounts_for_every_enemy_who_would_see_it():
    foes = [(person(), 40, 4 + 6 * n) for n in range(6)]
    player, _ = seated([(person(), 5)], foes, phase=Phase.MOVEMENT)
    player.point(at(10))
    assert "From 2 others no cover" in player.note()


def test_the_view_opens_on_the_squad_and_a_rebound_key_returns_to_it():
    player = Person(lambda app: BattleScreen(app, sit_down(load_scenario("repossession"), ("human", "random"), 1)))
    camera = player.screen.table.camera
    opening = camera.key
    assert all(camera.viewport.collidepoint(player.pixel(body.at)) for body in player.screen.presenter.bases())
    player.key(pygame.K_f)
    assert opening[-1] > 1.8 * camera.scale
    player.app.change(rebound(player.app.settings, {COMMANDS["follow"]: pygame.K_y}))
    player.frame()
    player.key(pygame.K_y)
    assert camera.key == opening


def test_the_result_has_room_for_every_name_in_a_squad_of_ten(monkeypatch):
    game, luck, room, text = load_scenario("payroll-run").start(1), Random(1), {}, Ui.text
    while game.decision:
        game.apply(PLAYERS["random"](game.view(game.decision.side), luck))
    player = Person(lambda app: BattleScreen(app, Sitting("Test", ("human", "random"), game)))

    def measured(ui, words, rect, size=13, *more, **how):
        room[words] = rect.w - ui.width_of(words, size, True)
        return text(ui, words, rect, size, *more, **how)

    monkeypatch.setattr(Ui, "text", measured)
    player.frame()
    assert min(room[career.name] for career in player.screen.summary.annals.careers) >= 0


def test_the_decisive_offer_is_beside_the_question():
    player, game = seated([(person(), 5)], [(person(), 25)], dice=(3, 3, 1, 1), tactics=4)
    act(player, at(25))
    player.press("accept")
    assert [event.change for event in told(game, e.TacticsSpent)] == [2]


def test_picking_a_passenger_in_the_set_up_picks_his_vehicle():
    sitting = sit_down(load_scenario("payroll-run"), ("human", "random"), 1)
    player = Person(lambda app: BattleScreen(app, sitting))
    player.press("model-A1")
    assert "to move Strongbox" in player.screen.tool.prompt()
    assert player.screen.tool.shown == "A1"


def test_the_note_for_a_bomb_keeps_clear_of_its_rings():
    bomber = [(person(name="Pilot"), 10), (replace(VEHICLES["speeder"], crew=("Pilot",)), 10)]
    state = rig.battle(bomber, [(person(), 13.5)])
    state.table = replace(state.table, size=at(90, 60), scale=100 / 0.0254)
    game = rig.game(state, stack=[Turns(), rig.Acting()])
    player = Person(lambda app: BattleScreen(app, Sitting("Test", ("human", "human"), game)))
    player.key(pygame.K_f)
    player.press("weapon-1")
    player.point(at(13.5))
    assert "Deviation on a miss 20 to 120 m" in player.note()
    kept_clear = player.screen.tool.focus().target
    assert (kept_clear.at, kept_clear.radius) == (at(13.5), pytest.approx(1.2))


def test_suppressing_in_return_fire_is_said_to_come_too_late():
    player, _ = seated([(person(), 5)], [(person("smg"), 25)], phase=Phase.RETURN_FIRE)
    player.press("mode-suppress")
    player.point(at(5))
    assert "before the target can fire again" in player.note()
