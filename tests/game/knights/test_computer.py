"""The computer players for Gamma Knights: what they choose where the right choice is plain, and whole games."""

from random import Random

import pytest

from game.knights import computer
from game.knights.computer.temper import NORMAL, Reason
from game.players import ask, play_out
from game.systems import KITS
from geometry.hexes import Hex
from rules.knights import events as e
from rules.knights.battle import Cloud, Phase
from rules.knights.choices import Done, Fire, Job, LoseWeapon, Repair, Run, Scan
from rules.knights.cups import Marker
from rules.knights.stats import WARHEADS
from rules.knights.units import Flight, Part
from scenarios.library import bundled
from scenarios.saves import load_sitting
from scenarios.scenario import load_scenario
from tests.game.commands import warclock
from tests.rules.knights.rig import GRID, battle, launcher, of, row, rows, unit

PLAYERS = KITS["knights"].players
WALKER = {"flight": False}


def advice(game):
    advised = computer.advise(game.view(game.decision.side), Random(1), NORMAL)
    assert not game.check(advised.choice)
    return advised


def hiding(view, luck):
    """It never moves or fires, and leaves the rest to `normal`."""
    return PLAYERS["normal"](view, luck) if view.decision.check(view.state, Done()) else Done()


def test_it_locks_on_and_then_fires_its_best_weapon():
    game = battle(
        unit("A1", "assault-armour", 2, "slug-thrower", "mk-vii-blaster"), unit("B1", "battle-armour", 4)
    )  # fmt: skip
    first = advice(game)
    # Sensors 7 need 9 against signature 6. Two dice fall short 28 times in 100, less what doubles 1 to 4 make up.
    assert (first.choice, first.reason) == (Scan("A1", "B1"), Reason.LOCK_ON)
    assert first.figure == pytest.approx(0.72 + 0.01 * (0.4 + 0.1 * 0.5 + 0.6 + 0.1 * 0.8 + 0.8 + 0.1 + 1), abs=1e-3)
    game.do(first.choice, 9, 8)
    assert advice(game)[:3] == (Fire("A1", 1, "B1"), Reason.BEST_SHOT, "B1")


@pytest.mark.parametrize(("friend", "warhead"), [(2, "high-explosive"), (7, "armour-piercing")])
def test_it_blasts_a_crowd_unless_a_friend_is_beside_it(friend, warhead):
    missiles = launcher("micromissile", high_explosive=2, armour_piercing=2)
    crowd = (unit(f"B{n}", "cavalry", 8) for n in (1, 2, 3))
    game = battle(unit("A1", "sheath-armour", 2, missiles), unit("A2", "cavalry", friend, disrupted=True), *crowd)
    assert advice(game).choice.warhead == warhead


def test_it_wastes_no_gas_on_a_force_field():
    game = battle(unit("A1", "sheath-armour", 2, launcher("grenade", poison_gas=2)), unit("B1", "battle-armour", 5))
    assert advice(game).choice == Done()


def test_it_drops_a_round_beside_an_enemy_that_it_cannot_see():
    bomber = unit("A1", "sheath-armour", 2, launcher("micromissile", high_explosive=2))
    advised = advice(battle(bomber, unit("B1", "light-tank", 8), gully=rows(8), phase=Phase.TERMINAL_FIRE))
    assert (advised.reason, advised.choice.at in row(8).neighbours()) == (Reason.BLAST_THE_HIDDEN, True)


@pytest.mark.parametrize("screen", ["smoke", "emp"])
def test_it_screens_itself_when_it_can_do_no_harm(screen):
    knight = unit("A1", "sheath-armour", 2, launcher("grenade", **{screen: 1}))
    advised = advice(battle(knight, unit("B1", "light-infantry", 7), phase=Phase.TERMINAL_FIRE))
    assert (advised.choice.warhead, advised.reason) == (screen, Reason.SCREEN)


def test_it_gives_a_spare_gun_to_its_computer():
    knight = unit("A1", "assault-armour", 2, "mk-vii-blaster", "mk-vii-blaster", card={"programs": 1}, locks=("B1",))
    assert isinstance(advice(battle(knight, unit("B1", "warbot", 4))).choice, Run)


def test_it_charges_with_a_blade():
    knight = unit("A1", "battle-armour", 2, "vibro-blade")
    game = battle(knight, unit("B1", "gunpowder-artillery", 4), phase=Phase.MOVEMENT)
    advised = advice(game)
    assert (advised.choice.path[-1], advised.reason) == (row(4), Reason.CHARGE)


def test_it_takes_cover_if_time_is_on_its_side():
    units = unit("A1", "plastic-armour", 2), unit("B1", "light-infantry", 9)
    advised = advice(battle(*units, phase=Phase.MOVEMENT, turns=20, wins_on_time=0, gully=rows(1)))
    assert (advised.choice.path, advised.reason) == (rows(1), Reason.TAKE_COVER)


def test_it_does_not_flee_at_high_altitude_if_time_is_on_its_side():
    """Nine hexes would take it just beyond the grenades, until their owner moved."""
    units = unit("A1", "attack-armour", 14, "slug-thrower"), unit("B1", "battle-armour", 6, launcher("grenade", torc=1))
    advised = advice(battle(*units, phase=Phase.MOVEMENT, turns=20, wins_on_time=0, ruins=rows(16)))
    assert (advised.choice.path[-1], advised.choice.flight) == (row(16), Flight.GROUND)


def test_it_fires_at_an_emplacement_and_not_at_its_escort():
    knight = unit("A1", "battle-armour", 2, "conversion-beamer", locks=("B1", "B2"))
    game = battle(knight, unit("B1", "emplacement", 12), unit("B2", "light-tank", 11, vital=False), building=rows(12))
    assert advice(game).choice == Fire("A1", 0, "B1")


def test_it_walks_round_gas():
    gas = Cloud(1, row(3), WARHEADS["grenade-launcher"]["poison-gas"])
    game = battle(unit("A1", "cavalry", 2), unit("B1", "cavalry", 20), phase=Phase.MOVEMENT, clouds=(gas,))
    path = advice(game).choice.path
    assert (len(path), row(3) in path) == (4, False)


@pytest.mark.parametrize("level", computer.LEVELS)
@pytest.mark.parametrize("cover", ["gully", "ruins", "building"])
def test_it_hunts_down_an_enemy_that_hides(level, cover):
    hunter = unit("A1", "battle-armour", 1, "mk-v-blaster", card=WALKER)
    wall = tuple(Hex(column, 17) for column in range(1, 9))
    game = battle(
        hunter, unit("B1", "light-infantry", 20), turns=20, wins_on_time=1, dense_forest=wall, **{cover: rows(20)}
    )
    assert play_out(game, [PLAYERS[level], hiding]).winner == 0


@pytest.mark.parametrize("rto", [False, True])
def test_it_flies_over_a_river(rto):
    river = tuple(Hex(column, number) for column in range(GRID.columns) for number in (8, 9))
    knight = unit("A1", "battle-armour", 6, "vibro-blade", card={"rto": rto})
    game = battle(knight, unit("B1", "cavalry", 14), turns=20, river=river)
    assert play_out(game, [PLAYERS["normal"], hiding]).winner == 0
    assert any(move.flight is not Flight.GROUND for move in of(game.events, e.Moved))


def test_it_gives_up_its_worst_weapon_and_mends_what_matters():
    knight = unit("A1", "battle-armour", 2, "mk-v-blaster", "slug-thrower", damage={Part.LEFT_ARM: 1, Part.PRIMARY: 1})
    game = battle(knight, unit("B1", "cavalry", 20), phase=Phase.RECOVERY)
    assert advice(game).choice == Repair(Job(Part.PRIMARY))
    game.draw("A1", Marker.RANGED_WEAPON)
    assert advice(game).choice == LoseWeapon(1)


@pytest.mark.parametrize("name", bundled("scenarios", "knights"))
@pytest.mark.slow
def test_every_level_opens_every_scenario_and_keeps_nothing(name):
    game, players = load_scenario(name).start(3), list(computer.LEVELS.values())
    while game.decision and game.position.state.turn < 3:
        player = players[len(game.events) % len(players)]
        choice = ask(game, player)
        assert len(game.events) % 5 or ask(game, player) == choice
        game.apply(choice)
    assert of(game.events, e.Moved)


@pytest.mark.slow
def test_sim_tells_the_story_and_keeps_the_score(tmp_path):
    story = warclock("sim", "knights-of-the-road").out
    board = warclock(
        "sim", "knights-of-the-road", "--games=2", "--jobs=2", "--players=normal,random", "--save", tmp_path
    )
    assert ("== Turn 1 of 20" in story, "Turns" in board.out, "Failed: 0" in board.out) == (True, True, True)
    assert not any(word in story + board.out for word in ("Round", "Frame", "crew", "War-Clock"))
    assert load_sitting(tmp_path / "game-2.json").game.outcome.winner == 0


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.slow
def test_it_presses_a_siege_before_the_force_field_can_regenerate(level):
    outcome = play_out(load_scenario("slave-gun").start(1), [PLAYERS[level], PLAYERS["random"]])
    assert (outcome.winner, outcome.rounds <= 12) == (0, True)
