import pytest

from geometry.hexes import Hex
from rules.knights import events as e
from rules.knights.battle import Cloud, Phase
from rules.knights.choices import Done, Fire, Move
from rules.knights.lock_ons import locks_broken
from rules.knights.movement import move_cost, reach
from rules.knights.refusals import Why
from rules.knights.sight import sees
from rules.knights.stats import MICROMISSILES, WARHEADS
from rules.knights.units import Flight, Part
from tests.rules.knights.rig import battle, launcher, one, row, rows, unit

FAR = unit("B1", "battle-armour", Hex(11, 23))
SPARE = unit("A2", "cavalry", Hex(0, 0))


def moving(mover, *others, **terrain):
    return battle(mover, SPARE, FAR, *others, phase=Phase.MOVEMENT, **terrain)


def test_the_books_attack_armour_fires_three_times_and_moves_one_hex():
    knight = unit("A1", "attack-armour", 0, launcher("micromissile", torc=5), "uv-laser-pistol")
    game = battle(knight, unit("B1", "tandem-viii", 5))
    for shot in Fire("A1", 0, "B1", "torc"), Fire("A1", 0, "B1", "torc"), Fire("A1", 1, "B1"):
        game.do(shot, 2, 3)
    assert (game.state.phase, game["A1"].ammunition(0)[0].rounds) == (Phase.MOVEMENT, 3)
    assert game.why(Move("A1", rows(1, 2))) is Why.ONE_HEX_ONLY
    game.do(Move("A1", rows(1)))
    assert game.state.side == 1, "it has no terminal fire"


def test_or_it_crosses_woods_and_two_open_hexes_into_a_building_and_fires_once():
    knight = unit("A1", "attack-armour", 0, "uv-laser-pistol")
    game = battle(knight, unit("B1", "tandem-viii", 9), dense_forest=rows(1), building=rows(4))
    assert game.why(Move("A1", rows(1, 2, 3, 4, 5))) is Why.TOO_FEW_APS
    assert one(game.do(Move("A1", rows(1, 2, 3, 4))), e.Moved).cost == 6
    assert one(game.do(Fire("A1", 0, "B1"), 4), e.Attacked).roll == (4,)
    assert game.state.side == 1


@pytest.mark.parametrize(
    ("terrain", "cost"),
    [
        ({"light_forest": rows(1)}, 1),
        ({"brush": rows(1)}, 2),
        ({"slope": rows(1)}, 1),
        ({"hilltop": rows(1), "ruins": rows(1)}, 2),
        ({"gully": rows(0, 1)}, 1),
        ({"gully": rows(0), "dense_forest": rows(1)}, 3),
        ({"river": rows(1), "road": rows(1)}, 1),
    ],
)
def test_terrain_costs_on_foot_but_not_in_flight_and_a_wound_adds_one(terrain, cost):
    state = moving(unit("A1", "attack-armour", 0), **terrain).state
    assert move_cost(state, Move("A1", rows(1))) == cost
    assert move_cost(state, Move("A1", rows(1), Flight.NOE)) == 1
    state.change("A1", damage={Part.BODY: 1})
    assert move_cost(state, Move("A1", rows(1))) == cost + 1


def test_the_books_foot_unit_can_always_leave_a_gully_for_ruins():
    game = moving(unit("A1", "light-infantry", 0), gully=rows(0), ruins=rows(1))
    assert game.why(Move("A1", rows(1))) is None
    assert game.why(Move("A1", rows(1, 2))) is Why.TOO_FEW_APS


def test_the_river_is_only_flown_over():
    game = moving(unit("A1", "attack-armour", 0), river=rows(1))
    assert (game.why(Move("A1", rows(1))), game.why(Move("A1", rows(1), Flight.NOE))) == (Why.RIVER, None)
    assert (
        moving(unit("A1", "attack-armour", 1, flight=Flight.NOE), river=rows(1)).why(Move("A1", rows(2))) is Why.RIVER
    )


def test_high_altitude_adds_half_again_rounded_up():
    game = moving(unit("A1", "attack-armour", 0, servo_hits=(1,)))
    assert max(route.cost for route in reach(game.state, game["A1"], Flight.HIGH).values()) == 8
    assert moving(unit("A1", "scout-armour", 0)).why(Move("A1", rows(1), Flight.NOE)) is Why.CANNOT_FLY


def test_an_enemy_hex_costs_double_and_ends_the_move_except_at_high_altitude():
    game = moving(unit("A1", "attack-armour", 0), unit("B2", "cavalry", 1), brush=rows(1))
    assert move_cost(game.state, Move("A1", rows(1))) == 4
    assert game.why(Move("A1", rows(1, 2))) is Why.MUST_STOP
    assert move_cost(game.state, Move("A1", rows(1, 2), Flight.HIGH)) == 2


@pytest.mark.parametrize("flight", Flight)
def test_every_route_on_offer_is_legal_at_its_cost(flight):
    game = moving(unit("A1", "attack-armour", 3), unit("B2", "cavalry", 5), gully=rows(3), river=rows(2), ruins=rows(4))
    routes = reach(game.state, game["A1"], flight)
    assert len(routes) > 20
    assert all(move_cost(game.state, Move("A1", path, flight)) == cost for cost, path in routes.values())


def test_an_rto_draws_a_heavy_weapon_at_ten_aps_and_costs_four_to_leave_or_board():
    assert moving(unit("A1", "assault-armour", 0, "mk-xii-blaster")).why(Move("A1", rows(1))) is Why.IMMOBILE
    game = moving(unit("A1", "tandem-viii", 0, "mk-xii-blaster", card={"rto": True}))
    assert game.why(Move("A1", rows(*range(1, 11)))) is None
    assert game.why(Move("A1", rows(1), Flight.NOE)) is Why.CANNOT_FLY
    assert game.why(Move("A1", rows(1, 2, 3, 4, 5), Flight.NOE, transfer=True)) is Why.TOO_FEW_APS
    game.do(Move("A1", rows(1, 2, 3, 4), Flight.NOE, transfer=True))
    game.do(Done())
    assert game.why(Fire("A1", 0, "B1")) is Why.WEAPON_LEFT_BEHIND

    game = moving(unit("A1", "tandem-viii", 2, card={"rto": True}, parked=row(0)))
    assert game.why(Move("A1", rows(1), transfer=True)) is Why.NO_TRANSFER
    game.do(Move("A1", rows(1, 0), transfer=True))
    assert game["A1"].riding


def test_a_lock_on_is_lost_if_any_hex_of_a_move_is_out_of_sight():
    game = moving(unit("A1", "attack-armour", 0), unit("B2", "battle-armour", 8, locks=("A1",)), gully=rows(1))
    assert one(game.do(Move("A1", rows(1, 2))), e.LockLost).unit == "B2"


def test_a_road_bridges_a_gully():
    game = moving(unit("A1", "battle-armour", 2), gully=rows(2, 3), road=rows(3, 4))
    field = game.state.field
    assert (field[row(3)].bridge, field[row(3)].signature, field[row(3)].blast) == (True, 0, 0)
    assert (field.walking_cost(row(2), row(3)), field.walking_cost(row(3), row(4))) == (2, 1)
    assert (sees(field, row(3), row(9)), sees(field, row(2), row(9))) == (True, False)


def test_a_landing_out_of_sight_breaks_a_lock_on_wherever_the_walk_ends():
    flier, watcher = unit("A1", "attack-armour", 1, flight=Flight.HIGH), unit("B2", "battle-armour", 8, locks=("A1",))
    game = moving(flier, watcher, gully=rows(1))
    assert locks_broken(game.state, flier, rows(2), Flight.GROUND) == [("B2", "A1")]
    assert one(game.do(Move("A1", rows(2))), e.LockLost).unit == "B2"
    assert game["A1"].at == row(2)


def test_landing_on_an_enemy_ends_the_move():
    game = moving(unit("A1", "attack-armour", 1, flight=Flight.HIGH), unit("B2", "cavalry", 1))
    assert game.why(Move("A1", rows(2))) is Why.MUST_STOP
    assert list(reach(game.state, game["A1"])) == [row(1)]


@pytest.mark.parametrize("path", [(), rows(2)])
def test_landing_in_gas_is_entering_it(path):
    flier = unit("A1", "attack-armour", 1, flight=Flight.HIGH, field=0, damage={Part.TORSO: 2})
    game = moving(flier, clouds=(Cloud(1, row(1), WARHEADS[MICROMISSILES]["poison-gas"]),))
    assert one(game.do(Move("A1", path), 2, 3), e.Attacked).target == "A1"
    assert game["A1"].at == row(1 + len(path))
