"""Attacking with Old-Tech and Talents, the questions that they ask, and the cards that show them."""

import pygame
import pytest

from game.window.ui import Ui
from game.wolves.window.cards import draw_card
from game.wolves.window.desk import bands
from rules.wolves import events
from rules.wolves.battle import RELIC, Nature, Status
from rules.wolves.camouflage import Cloaking, WhetherToCloak
from rules.wolves.cool_down import HowMuchToVent
from rules.wolves.hits import WhereToHit
from rules.wolves.models import ancient_drone
from rules.wolves.snap_fire import WhoSnapFires
from tests.game.window.old_tech_rig import Player, far_foe, gifted, small
from tests.rules.wolves import rig
from tests.rules.wolves.rig import BODY, LEFT, PROPULSION, SENSORS, frame, pool

HERE, THERE, CLOSE = (24, 10), (24, 25), (24, 13.5)


def at(game):
    person = Player.playing(game)
    person.settle()
    return person, game


def weapons(person):
    actions = (control.action for control in person.app.ui.controls)
    return {action.label[3:]: action.id for action in actions if action.id.startswith("weapon-")}


@pytest.mark.parametrize(
    ("loadout", "label"),
    [("bayonet-system", "Bayonet System"), ("emp-grenade", "EMP Grenade"), ("explosive-round", "Explosive Round")],
)
def test_old_tech_attacks_are_listed_and_made(loadout, label):
    person, game = at(rig.gunnery(frame("A1", HERE, primary=["rifle"], technical=[loadout]), frame("B1", CLOSE)))
    person.do(weapons(person)[label])
    assert ("This uses up" in person.note_at(CLOSE)) == (loadout != "bayonet-system")
    person.tap(CLOSE)
    assert game.decision.solution.shot.using == loadout


def test_a_plain_click_never_spends_a_one_use_item():
    armed = frame("A1", HERE, primary=["rifle"], technical=["explosive-round", "emp-grenade"])
    person, game = at(rig.gunnery(armed, frame("B1", CLOSE, pilot_stress=3)))
    person.load(*[1] * 20)
    person.tap(CLOSE, CLOSE)
    assert len(game.all(events.Fired)) == 1 and not game["A1"].used
    assert "Only its EMP Grenade" in person.app.toast


def test_a_weapon_with_old_tech_is_told_from_its_twin():
    armed = frame("A1", HERE, primary=["autocannon"] * 2, technical=["magnetic-accelerator primary-right"])
    person, _ = at(rig.gunnery(armed, frame("B1", THERE)))
    for label, dice in (("Autocannon (left)", 6), ("Autocannon (right)", 7)):
        person.do(weapons(person)[label])
        assert f"Rolls {dice} dice" in person.note_at(THERE)


def with_only_a_grenade():
    game = rig.manoeuvre(frame("A1", (24, 17), 180), frame("B1", HERE, 0, primary=[], technical=["emp-grenade"]))
    return at(game.do(rig.move(CLOSE)))


def test_a_standing_order_replaces_its_opposite():
    person, game = with_only_a_grenade()
    person.do("always-snap", "never-snap")
    assert not isinstance(game.decision, WhoSnapFires) and not game["B1"].used


def test_always_snap_firing_asks_before_a_grenade_and_leaves_it_unchosen():
    person, game = with_only_a_grenade()
    person.do("always-snap")
    assert isinstance(game.decision, WhoSnapFires) and person.action("fire").detail == "nobody is chosen"
    assert "D3 Stress" in person.action("snap-B1-0").detail
    person.do("snap-B1-0", "fire")
    assert game["B1"].used == ("emp-grenade",)


@pytest.mark.parametrize(("nature", "told"), [(Nature.PILOT, "only sixes hit"), (Nature.SPOTTER, "to destroy")])
def test_a_small_model_is_attacked_by_a_click_just_off_its_base(nature, told):
    foe = far_foe()
    person, game = at(rig.gunnery(frame("A1", HERE), foe, small("B2", THERE, nature, foe)))
    assert told in person.note_at((24.75, 25))
    person.tap((24.75, 25))
    assert game["A1"].fired == (LEFT,)


def test_a_pilot_on_foot_shoots_another_behind_them():
    own, foe = frame("A2", (4, 4), pilot_stress=3), far_foe()
    pilots = small("A1", THERE, Nature.PILOT, own), small("B2", HERE, Nature.PILOT, foe)
    person, game = at(rig.gunnery(own, foe, *pilots))
    person.tap(HERE)
    assert game.decision.solution.weapon.id == "sidearm"


def test_the_ancient_drone_is_attacked():
    game = rig.idle(frame("A1", HERE), frame("B1", (44, 4)), ancient_drone(THERE, 0)).run(rig.GunneryPhase.begin)
    person, _ = at(game)
    assert "If it Evades it cannot" in person.note_at(THERE)
    person.tap(THERE)
    assert game.last(events.Fired).solution.shot.target == "X1"


def test_the_briefing_shows_every_reroll_success_and_shield():
    attacker = gifted(frame("A1", HERE, pilot_stress=1), "marksmanship", "deadly", afflictions=["blurred-vision"])
    target = gifted(frame("B1", (24, 28), technical=["energy-shield", "optic-camouflage"]), "superior-reflexes")
    person, _ = at(rig.gunnery(attacker, target))
    assert set(person.note_at((24, 28)).split(" | ")) >= {
        "Marksmanship rerolls 1 failure",
        "Deadly +1 Net Success",
        "Blurred Vision rerolls 1 Success",
        "Optic Camouflage -1 on each die",
        "Its Superior Reflexes rerolls 1 failure",
        "Its Energy Shield stops 2 Damage",
    }


def test_an_eagle_eyed_pilots_range_band_is_an_inch_longer():
    plain, keen = bands(frame("A1", HERE)), bands(gifted(frame("A1", HERE), "eagle-eyed"))
    assert keen[0].farthest == plain[0].farthest + 1


def shooting(attacker, *dice):
    person, game = at(rig.gunnery(attacker, frame("B1", THERE, pilot_stress=3)))
    person.load(*dice)
    person.tap(THERE)
    return person, game


def test_a_failure_is_rerolled_but_not_by_enter():
    person, game = shooting(frame("A1", HERE, technical=["fuzzy-dice"]), *pool(0, of=6))
    assert "attack has 0 Successes" in person.prompt()
    # A Trained Pilot needs 4+, and has +1 against a target in the open.
    assert person.action("reroll").detail.startswith("67%")
    person.key(pygame.K_RETURN)
    assert not game["A1"].used
    person.load(5, 3)
    person.do("reroll")
    assert game["B1"].damage == {BODY: 1}


def test_a_hit_location_is_rerolled():
    person, game = shooting(frame("A1", HERE, technical=["fuzzy-dice"]), *pool(1, of=6), 3, 6)
    person.do("keep")
    assert isinstance(game.decision, WhereToHit) and "Net Successes" not in person.prompt()
    person.do("reroll")
    assert game["B1"].damage == {PROPULSION: 1}


def test_never_rerolling_covers_both():
    person, game = shooting(frame("A1", HERE, technical=["fuzzy-dice"]), *pool(1, of=6), 3)
    person.do("never-reroll")
    assert game["B1"].damage == {BODY: 1} and not game["A1"].used


def test_perfect_aim_shifts_for_nothing():
    person, game = shooting(gifted(frame("A1", HERE), "perfect-aim"), *pool(1, of=6), 5)
    assert "Perfect Aim" in person.prompt() and person.action("strike-propulsion").label == "Propulsion (free)"
    person.do("strike-propulsion")
    assert game["B1"].damage == {PROPULSION: 1}


@pytest.mark.parametrize(
    ("buttons", "stress"), [(["cloak", "no-cloak"], [1, 0]), (["always-cloak"], [1, 1]), (["never-cloak"], [0, 0])]
)
def test_camouflage_is_powered_or_not(buttons, stress):
    crew = [frame(f"A{n}", (10 * n, 10), technical=["optic-camouflage"]) for n in (1, 2)]
    person, game = at(rig.idle(*crew, far_foe()).run(Cloaking.begin))
    person.do(*buttons)
    assert [model.reactor_stress for model in crew] == stress and not game.decision


def test_always_cloaking_asks_before_it_redlines():
    crew = [frame(f"A{n}", (10 * n, 10), technical=["optic-camouflage"], reactor_stress=n + 1) for n in (1, 2)]
    person, game = at(rig.idle(*crew, far_foe()).run(Cloaking.begin))
    person.do("always-cloak")
    assert game.decision == WhetherToCloak(0, ("use", ""), "A2") and "Redline" in person.prompt()
    person.do("never-cloak")
    assert not game.decision and [model.reactor_stress for model in crew] == [3, 3]


@pytest.mark.parametrize(
    ("button", "mended"), [("repair-sensors", SENSORS), ("repair", PROPULSION), ("always-repair", PROPULSION)]
)
def test_a_crippled_system_is_chosen_for_repair(button, mended):
    wreck = frame("A1", HERE, technical=["auto-repair-system"], damage={SENSORS: 8, PROPULSION: 12})
    person, game = at(rig.cool_down(wreck, far_foe()))
    assert person.action("repair").detail == "75%" and not person.sees_button("no-repair")
    person.load(4, 1)
    person.do(button)
    assert game.last(events.Repaired).location is mended


@pytest.mark.parametrize("button", ["no-repair", "never-repair"])
def test_jury_rigging_is_declined_in_order_to_cool(button):
    hot = gifted(frame("A1", HERE, damage={SENSORS: 8}, reactor_stress=2), "jury-rig-repairs")
    person, game = at(rig.cool_down(hot, far_foe()))
    person.do(button)
    assert isinstance(game.decision, HowMuchToVent)


@pytest.mark.parametrize(
    ("answer", "jammed"), [((20, 20), ["B1"]), ("jam", ["B2"]), ("always-jam", ["B2"]), ("never-jam", [])]
)
def test_an_enemy_is_jammed(answer, jammed):
    foes = frame("B1", (20, 20), reactor_stress=1), frame("B2", (28, 20), reactor_stress=3)
    person, game = at(rig.cool_down(frame("A1", HERE, technical=["electronic-warfare-suite"]), *foes))
    (person.do if isinstance(answer, str) else person.tap)(answer)
    assert [event.frame for event in game.all(events.Interfered)] == jammed


def card_of(model, *others):
    ui, said = Ui(pygame.Surface((1280, 720))), []
    text = ui.text
    ui.text = lambda words, *rest, **more: said.append(words) or text(words, *rest, **more)
    draw_card(ui, pygame.Rect(0, 0, 236, 440), rig.battle(model, *others), model)
    return " ".join(said)


def test_a_card_shows_what_is_on_and_off():
    gear = ["energy-shield", "optic-camouflage", "deployable-stabilisers"]
    fresh = card_of(frame("A1", HERE, technical=gear))
    assert "Energy Shield (up)" in fresh and "Optic Camouflage (on)" in fresh and "Braced" not in fresh
    state = {"used": ("energy-shield",), "lapsed": ("optic-camouflage",), "braced": True}
    worn = card_of(frame("A1", HERE, technical=gear, fugitive=True, tokens=(RELIC,), **state))
    assert all(said in worn for said in ("Shield (down)", "Camouflage (off)", "Braced", "Fugitive", "the Relic"))


@pytest.mark.parametrize(
    ("nature", "told"), [(Nature.PILOT, "Sidearm"), (Nature.SPOTTER, "Indirect"), (Nature.MINES, "+6 dice")]
)
def test_a_small_model_has_a_card_of_its_own(nature, told):
    parent = frame("A1", HERE, status=Status.INERT)
    said = card_of(small("A2", THERE, nature, parent), parent)
    assert told in said and "Reactor" not in said and "Weight" not in said


def test_so_has_the_ancient_drone():
    said = card_of(ancient_drone(THERE, 0))
    assert "Rifle" in said and "18 in" in said and "Propulsion" not in said and "Stress" not in said
