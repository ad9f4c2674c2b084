import pytest

from rules.core.messages import total
from rules.knights import events as e
from rules.knights.attack_table import PINPOINT, SATURATION, Result, row_reached, sensor_roll_needed
from rules.knights.battle import Cloud, Phase
from rules.knights.choices import Cancel, Done, Fight, Fire, Move, Run, Scan
from rules.knights.close_combat import WhoStrikes
from rules.knights.refusals import Why
from rules.knights.stats import MICROMISSILES, WARHEADS
from rules.knights.targeting import solve, solve_scan
from rules.knights.units import Fate, Flight, Part, Program, Task
from tests.rules.knights.rig import battle, launcher, of, one, printed, row, rows, unit

SHOT = Fire("A1", 0, "B1")


def duel(at=4, sheet=None, target=None, **terrain):
    """Sensors 6 and a Mk V blaster (8, 1/5/10), against signature 6."""
    attacker = unit("A1", "attack-armour", 0, "mk-v-blaster", **sheet or {})
    return battle(attacker, unit("B1", "attack-armour", at, **target or {}), **terrain)


def cloud(warhead, at):
    return (Cloud(1, row(at), WARHEADS[MICROMISSILES][warhead]),)


@pytest.mark.parametrize(
    ("strength", "column", "saturation", "pinpoint"),
    [(-5, 0, "/0", "/0"), (11, 0, "T/0", "L/1"), (17, 0, "H/2", "HLL/4"), (22, 6, "LT/1", "H/2"),
     (24, 10, "T/0", "L/1"), (39, 10, "HL/4", "HHLLL/7"), (99, 10, "HLT/4", "HHHL/8")],
)  # fmt: skip
def test_the_attack_table(strength, column, saturation, pinpoint):
    row = row_reached(strength, column)
    assert (SATURATION[row], PINPOINT[row]) == (Result.printed(saturation), Result.printed(pinpoint))


def test_the_sensor_attack_table():
    assert [sensor_roll_needed(1, signature) for signature in (0, 1, 10, 12)] == [10, 10, 19, 19]
    assert [sensor_roll_needed(10, signature) for signature in range(1, 11)] == [3, 3, 3, 4, 5, 6, 7, 8, 9, 10]


@pytest.mark.parametrize(
    ("at", "sheet", "strength"),
    [(1, {}, 16), (5, {}, 14), (6, {}, 11), (5, {"under_fire": True}, 12), (5, {"damage": {Part.PRIMARY: 1}}, 10),
     (5, {"damage": {Part.SENSORS_SCRAMBLED: 1}}, 2)],
)  # fmt: skip
def test_attack_strength(at, sheet, strength):
    assert total(solve(duel(at, sheet).state, SHOT).strength) == strength


@pytest.mark.parametrize(
    ("target", "terrain", "column"),
    [
        ({}, {"brush": rows(4)}, 8),
        ({}, {"ruins": rows(4)}, 10),
        ({"field": 0}, {"slope": rows(4)}, 5),
        ({"flight": Flight.NOE}, {"building": rows(4)}, 8),
        ({"flight": Flight.HIGH}, {"building": rows(2, 4)}, 4),
        ({"damage": {Part.MASKING: 1}}, {}, 2),
        ({"damage": {Part.MASKING_SCRAMBLED: 1}}, {}, 0),
        ({}, {"clouds": cloud("smoke", 2)}, 8),
        ({}, {"clouds": cloud("emp", 5)}, 10),
    ],
)
def test_signature(target, terrain, column):
    assert solve(duel(target=target, **terrain).state, SHOT).column == column


def test_doubles_roll_on_and_a_t_gains_the_lock_on_that_a_one_loses():
    game = duel()
    assert printed(game.do(SHOT, 2, 2, 2, 4)) == ["LLT/2"]
    assert (game["A1"].locks, game["B1"].field, game["B1"].under_fire) == (("B1",), 14, True)
    assert printed(game.do(SHOT, 1, 9)) == ["HL/3"]
    assert (game["A1"].locks, game["B1"].field) == ((), 11)


def test_a_sensor_attack_costs_one_ap_and_is_helped_by_fire():
    game = duel()
    assert not one(game.do(Scan("A1", "B1"), 4, 5), e.Scanned).success
    game.do(SHOT, 1, 2)
    assert one(game.do(Scan("A1", "B1"), 3, 5), e.Scanned).success
    assert (game["A1"].spent, game.why(Scan("A1", "B1"))) == (4, Why.ALREADY_LOCKED)


def test_a_new_lock_on_beyond_the_limit_replaces_the_oldest():
    others = (unit(f"B{n}", "cavalry", n) for n in (1, 2, 3))
    game = battle(unit("A1", "powered-alloy-armour", 0, locks=("B1", "B2")), *others)
    game.do(Scan("A1", "B3"), 9, 10)
    assert game["A1"].locks == ("B2", "B3")


def test_range_and_sight_are_needed():
    assert duel(11).why(SHOT) is Why.OUT_OF_RANGE
    game = battle(unit("A1", "attack-armour", 0), unit("B1", "cavalry", 4), building=rows(2))
    assert game.why(SHOT) is game.why(Scan("A1", "B1")) is Why.NO_SIGHT
    game.state.change("B1", sees_through=rows(2))
    assert game.why(SHOT) is None


def launching(kind, warhead, *others, **terrain):
    knight = unit("A1", "attack-armour", 0, launcher(kind, **{warhead: 3}))
    return battle(knight, unit("B1", "attack-armour", 6), *others, **terrain), Fire("A1", 0, "B1", warhead)


def test_the_books_micromissile_has_strength_eight_and_four_two_hexes_away_where_trees_shelter():
    others = unit("B2", "attack-armour", 8), unit("B3", "attack-armour", 9), unit("A2", "attack-armour", 4)
    game, shot = launching("micromissile", "high-explosive", *others, light_forest=rows(7))
    attacks = of(game.do(shot, 2, 3, 9, 8, 3, 4), e.Attacked)
    assert [(a.target, total(a.strength), total(a.signature)) for a in attacks] == [
        ("B1", 8, 0),
        ("B2", 4, 4),
        ("A2", 4, 0),
    ]
    assert printed(attacks) == ["LT/1", "LL/2", "T/0"]
    assert game["A1"].locks == ("B1",)


def test_a_blast_does_not_pass_a_building_and_armour_piercing_has_none():
    game, shot = launching("micromissile", "high-explosive", unit("B2", "cavalry", 8), building=rows(7))
    assert len(printed(game.do(shot, 2, 3))) == 1
    game, shot = launching("micromissile", "armour-piercing", unit("B2", "cavalry", 6))
    assert len(printed(game.do(shot, 2, 3))) == 1


@pytest.mark.parametrize("dice", [(1, 2), (1, 1, 9)])
def test_a_two_or_three_is_a_dud(dice):
    game, shot = launching("grenade", "torc", unit("B2", "cavalry", 6))
    events = game.do(shot, *dice)
    assert one(events, e.FuseRolled).dud and not printed(events)


@pytest.mark.parametrize(
    ("kind", "screen", "at", "astray"),
    [("grenade", "smoke", 3, True), ("grenade", "smoke", 6, False), ("micromissile", "smoke", 3, False),
     ("micromissile", "emp", 0, True), ("minimissile", "emp", 3, False)],
)  # fmt: skip
def test_smoke_and_emp_send_light_rounds_astray(kind, screen, at, astray):
    game, shot = launching(kind, "torc", clouds=cloud(screen, at))
    assert bool(of(game.do(shot), e.WentAstray)) == astray


def test_smoke_lands_unrolled_and_lasts_until_the_players_next_turn():
    game, _ = launching("grenade", "smoke")
    game.do(Fire("A1", 0, warhead="smoke", at=row(3)))
    assert game.position.dice.state == 1
    while game.state.turn == 1:
        assert game.state.clouds
        game.do(Done())
    assert not game.state.clouds


def test_gas_attacks_whoever_walks_into_it():
    units = unit("A1", "cavalry", 0), unit("A2", "heavy-infantry", 1), unit("B1", "cavalry", 20)
    game = battle(*units, phase=Phase.MOVEMENT, clouds=cloud("poison-gas", 3))
    assert not printed(game.do(Move("A2", rows(2))))
    assert printed(game.do(Move("A1", rows(1, 2, 3)), 8, 9)) == ["H/2"]
    assert (game["A1"].fate, game["A1"].at) == (Fate.DESTROYED, row(2))


def test_close_combat_alternates_from_the_defender_until_all_aps_are_spent():
    game = battle(unit("A1", "attack-armour", 0, "axe-hand"), unit("B1", "battle-armour", 3), phase=Phase.MOVEMENT)
    game.do(Move("A1", rows(1, 2, 3)))
    order = []
    while isinstance(game.decision, WhoStrikes):
        order.append(game.decision.side)
        game.do(Done())
    assert order == [1, 0, 1, 0, 0]
    assert game.why(SHOT) is Why.CLOSE_COMBAT_ONLY


@pytest.mark.parametrize(("suit", "strength"), [("attack-armour", 6), ("plastic-armour", 2)])
def test_the_books_axe_hand_is_as_strong_as_the_suits_aps(suit, strength):
    units = unit("A1", suit, 0, "axe-hand"), unit("A2", "cavalry", 9), unit("B1", "attack-armour", 1, stunned=True)
    game = battle(*units, phase=Phase.MOVEMENT)
    game.do(Move("A1", rows(1)))
    game.do(Fight(row(1)))
    parts = {part.label: part.value for part in solve(game.state, SHOT).strength}
    assert (parts["weapon"], parts["close-range"]) == (strength, 5)


def computed(*others):
    return battle(unit("A1", "attack-armour", 0, "uv-laser-rifle", "maser-rifle", card={"programs": 1}), *others)


def test_a_program_has_its_own_aps_and_the_secondary_sensors():
    game = computed(unit("B1", "tandem-viii", 9), unit("B2", "tandem-viii", 6))
    game.do(Run("A1", Program(Task.PROXIMITY, 0)))
    assert game.why(SHOT) is Why.WEAPON_ON_PROGRAM
    assert game.why(Run("A1", Program(Task.CIWS, 1))) is Why.COMPUTER_BUSY
    assert total(solve(game.state, Fire("A1", 1, "B1")).strength) == 9 + 4
    attacks = of(game.do(Done(), 2, 3, 2, 3, 2, 3), e.Attacked)
    assert [(attack.target, total(attack.strength)) for attack in attacks] == [("B2", 7 + 2)] * 3


def test_a_program_costs_two_aps_to_start_and_two_to_cancel():
    game = computed(unit("B1", "tandem-viii", 9))
    game.do(Run("A1", Program(Task.TARGET, 0, "B1")))
    game.do(Cancel("A1", 0))
    assert (game["A1"].spent, game["A1"].programs) == (4, ())


@pytest.mark.parametrize(("kind", "needed"), [("grenade", 7), ("micromissile", 8), ("minimissile", 9)])
def test_an_antimissile_program_guards_the_next_hex(kind, needed):
    game, shot = launching(kind, "torc", unit("B2", "tandem-viii", 7, programs=(Program(Task.CIWS, 0),)))
    assert not printed(game.do(shot, needed))
    assert printed(game.do(shot, needed - 1, 2, 3))


def test_a_program_takes_the_secondary_sensors_from_sensor_attacks_too():
    game = computed(unit("B1", "tandem-viii", 9))
    game.do(Run("A1", Program(Task.PROXIMITY, 0)))
    assert solve_scan(game.state, Scan("A1", "B1")).sensors == 4


@pytest.mark.parametrize(("weapon", "column"), [("vl-laser-rifle", 4), ("gravity-gun", 6)])
def test_a_vl_laser_attacks_as_if_there_were_no_force_field(weapon, column):
    game = battle(unit("A1", "battle-armour", 0, weapon), unit("B1", "battle-armour", 3))
    assert solve(game.state, SHOT).column == column
