"""Warheads that burst on a unit at high altitude."""

import pytest

from rules.knights import events as e
from rules.knights.battle import Cloud, Phase
from rules.knights.choices import Fire, Move
from rules.knights.movement_phase import gas_entered
from rules.knights.stats import WARHEADS
from rules.knights.targeting import solve
from rules.knights.units import Flight
from tests.rules.knights.rig import battle, launcher, of, row, rows, unit

GAS = Cloud(1, row(3), WARHEADS["micromissile-launcher"]["poison-gas"], high=True)


def test_smoke_screens_the_flier_and_not_the_ground_below():
    firer = unit("A1", "attack-armour", 0, launcher("micromissile", smoke=1), "maser-rifle")
    game = battle(firer, unit("B1", "attack-armour", 4, flight=Flight.HIGH), unit("B2", "light-infantry", 4))
    game.do(Fire("A1", 0, "B1", "smoke"))
    assert [
        ("smoke", 2) in [(m.label, m.value) for m in solve(game.state, Fire("A1", 1, id)).signature]
        for id in ("B1", "B2")
    ] == [True, False]


@pytest.mark.parametrize(("flight", "gassed"), [(Flight.GROUND, False), (Flight.NOE, False), (Flight.HIGH, True)])
def test_gas_is_met_only_at_its_own_height(flight, gassed):
    flier = unit("A1", "light-infantry", 1, card={"flight": True})
    game = battle(flier, unit("B1", "light-infantry", 20), phase=Phase.MOVEMENT, clouds=(GAS,))
    assert bool(gas_entered(game.state, flier, *rows(1, 2), flight)) is gassed


def test_climbing_straight_into_gas():
    flier = unit("A1", "light-infantry", 3, card={"flight": True})
    game = battle(flier, unit("B1", "light-infantry", 20), phase=Phase.MOVEMENT, clouds=(GAS,))
    assert [each.target for each in of(game.do(Move("A1", (), Flight.HIGH), 1, 2), e.Attacked)] == ["A1"]
