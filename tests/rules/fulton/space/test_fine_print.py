"""Rules that are easily missed, some of them from outside section 2."""

import pytest
from msgspec.structs import replace

from rules.fulton.space import events as e
from rules.fulton.space.battle import Missile, Mission, Phase, Policy
from rules.fulton.space.choices import Aim, Fire, Job, Launch, Listen, Repair, Salvo, SetPolicy
from rules.fulton.space.damage_control import repair_modifiers
from rules.fulton.space.ships import Fate, Mount, Part
from tests.rules.fulton.space.staging import DUEL, A, B, battle, design, hand, meeting, of, ship, staged, until

HOLD = (4, 4) * 6


def test_gravitics_repairs_a_manoeuvre_drive_and_nothing_else():
    one = ship(A, built={"crew": (hand("pilot", gravitics=2), hand("engineer", engineering=1))})
    used = [repair_modifiers(one, Job(part))[0] for part in (Part.MANOEUVRE, Part.JUMP, Part.POWER_PLANT)]
    assert [(m.label, m.value) for m in used] == [("gravitics", 2), ("engineering", 1), ("engineering", 1)]


@pytest.mark.parametrize(
    ("spenders", "die", "hits"), [((), 3, 3), ((0,), 3, 4), ((1,), 3, 2), ((0, 1), 6, 6), ((0,), 6, 6), ((1,), 1, 1)]
)
def test_a_fleet_chip_moves_a_die_for_hits_and_is_gone_even_if_it_could_not(spenders, die, hits):
    state = battle(ship(A), ship(B), missiles=(Missile(0, 0, A, B, 1),))
    for side in 0, 1:
        state.change_side(side, chips=2, policy=Policy(chips_on_hits=side in spenders))
    assert of(e.HitsCounted, staged(state, Phase.ORDNANCE, (die, *HOLD)).events)[0].count == hits
    assert [side.chips for side in state.sides] == [2 - (side in spenders) for side in (0, 1)]


def test_a_fleet_chip_can_go_on_a_ships_only_repair():
    state = battle(ship(A, damage={Part.POWER_PLANT: 1}), ship(B))
    state.change_side(0, chips=1)
    staged(state, Phase.ORDNANCE, (4, 3)).apply(Repair(A, Job(Part.POWER_PLANT), chips=1))
    assert state[A].powered


def test_sand_can_be_cast_while_the_enemy_is_still_closing():
    state = battle(ship(A, "sandcaster"), ship(B, north=26, vector=(0, -4)))
    staged(state, Phase.ORDNANCE).apply(Launch(A, (Salvo(0, sand=1),)))
    assert state[A].sand == 1


def test_a_pilot_who_serves_a_small_crafts_rack_also_loads_it():
    built = {"kind": "small-craft", "crew": (hand("pilot"),), "spare_missiles": 2}
    state = battle(ship(A, "missile-rack", built=built, mounts=(Mount(),)), ship(B))
    staged(state, Phase.ORDNANCE)
    assert (state[A].mounts[0].missiles, state[A].spare_missiles) == (1, 1)


@pytest.mark.parametrize("mission", Mission)
def test_a_missile_that_would_strike_after_the_last_turn_cannot_win_for_a_side_with_no_ships(mission):
    ships = ship(A, built={"merchant": True}, north=20), ship(B, fate=Fate.EXPLODED)
    objective = replace(DUEL, mission=mission, turns=1, needed=1)
    state = battle(*ships, objective=objective, missiles=(Missile(0, 1, B, A, 2),))
    state.change_side(1, score=5)
    game = staged(state)
    until(game, lambda game: game.outcome)
    assert game.outcome.winner == 0


def chipping(state, sides, **orders):
    for side in 0, 1:
        state.change_side(side, chips=2, policy=Policy(**orders) if side in sides else Policy())
    return state


@pytest.mark.parametrize(
    ("spenders", "die", "through"),
    [((), 2, False), ((0,), 2, True), ((), 3, True), ((1,), 3, False), ((0, 1), 3, True)],
)
def test_a_fleet_chip_moves_the_die_for_a_missile_in_sand(spenders, die, through):
    """Two canisters stop it 2 times in 6."""
    state = battle(ship(A), ship(B, sand=2), missiles=(Missile(0, 0, A, B, 1),))
    game = staged(chipping(state, spenders, chips_on_sand=True), Phase.ORDNANCE, (die, 1, *HOLD))
    assert bool(of(e.HitsCounted, game.events)) == through
    assert [side.chips for side in state.sides] == [2 - (side in spenders) for side in (0, 1)]


@pytest.mark.parametrize(
    ("spender", "dice", "found", "left"),
    [
        (None, (2, 3), False, [1, 1]),
        (0, (2, 3), True, [0, 1]),
        (None, (3, 3), True, [1, 1]),
        (1, (3, 3), False, [1, 0]),
    ],
)
def test_a_fleet_chip_goes_on_a_throw_for_detection_in_secret(spender, dice, found, left):
    """The active ship needs 8 with a computer of 2. The others cannot make 15 even with a chip, so none is wasted."""
    crew = (hand("captain", space_tactics=1),)
    fleets = [tuple(design(name, crew=crew, computer=1 + (name == "a")) for name in names) for names in ("cda", "bef")]
    game = meeting(*fleets, dice=(*(1, 1) * 6, *dice, *(1, 1) * 20))
    for side, active in enumerate(((A,), ())):
        if side == spender:
            game.apply(SetPolicy(Policy(chips_on_searches=True)))
        game.apply(Listen(active))
    assert game.position.state[B].detected == found
    assert [side.chips for side in game.position.state.sides] == left
    assert all(spent.only == spender for spent in of(e.ChipSpent, game.events))


@pytest.mark.parametrize("opposed", [False, True])
def test_a_fleet_chip_can_spoil_an_enemy_repair(opposed):
    state = chipping(battle(ship(A, damage={Part.HULL: 1}), ship(B)), [1] * opposed, chips_against_repairs=True)
    staged(state, Phase.ORDNANCE, (4, 4)).apply(Repair(A, Job(Part.HULL)))
    assert state[A].hits(Part.HULL) == opposed


@pytest.mark.parametrize("opposed", [False, True])
def test_a_fleet_chip_can_spoil_a_shot_at_a_missile(opposed):
    """8 with a computer of 2, at -2 for its size, just hits."""
    state = battle(ship(A, "beam-laser"), ship(B, north=30), missiles=(Missile(0, 1, B, A, 3),))
    staged(chipping(state, [1] * opposed, chips_in_defence=True), dice=(4, 4)).apply(Fire(A, (Aim(0, A),)))
    assert len(state.missiles) == opposed
