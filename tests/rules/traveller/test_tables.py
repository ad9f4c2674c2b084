from itertools import pairwise

import pytest

from rules.traveller.armour import ARMOURS, combined
from rules.traveller.weapons import WEAPONS, Band


def test_along_every_row_ranges_rise_and_autofire_never_does():
    for weapon in WEAPONS.values():
        assert 1 <= len(weapon.bands) <= 3, weapon.id
        assert all(a.reach < b.reach and a.autofire >= b.autofire for a, b in pairwise(weapon.bands)), weapon.id


@pytest.mark.parametrize(
    ("id", "bands", "figures"),
    [
        ("sling", [(40, 1, 0), (80, 0, 0), (150, 0, 0)], {"damage": 1, "signature": "low"}),
        ("body-pistol", [(0, 0, 0), (10, 0, 0), (25, 0, 0)], {"tech_level": 7}),
        ("13mm-rifle", [(350, 5, 0), (700, 4, 0), (1000, 3, 0)], {"recoil": "high", "damage": 5}),
        ("7mm-acr-ds", [(450, 3, 2), (900, 2, 1)], {"gyrostabilised": True, "targets": 2}),
        ("4mm-gauss-rifle", [(600, 7, 3), (1200, 3, 2)], {"damage": 4, "launches": True}),
        ("fgmp-14", [(450, 34, 0), (900, 22, 0), (1500, 4, 0)], {"needs_battle_dress": True}),
        ("7mm-heavy-mg-6", [(600, 3, 5), (1200, 2, 4), (1800, 2, 2)], {"targets": 16, "set_up": 2, "crew": 2}),
        ("vrf-gauss-gun", [(1500, 21, 8), (3000, 19, 6), (4500, 17, 3)], {"damage": 10, "set_up": 10}),
        ("hand-grenade-11-he", [(20, 13, 0), (50, 13, 0)], {"burst": 20, "fragments": 2, "damage": 8}),
        ("4cm-ram-rifle-grenade-10-heap", [(375, 32, 0), (750, 32, 0), (1500, 32, 0)], {"burst": 1}),
        ("4cm-ram-auto-gl-9-he", [(250, 9, 4), (500, 9, 3), (1000, 9, 2)], {"burst": 10, "targets": 2}),
        ("4cm-ram-gl-8-flechette", [(250, 6, 0)], {"swathe": 100, "bonus": 4, "damage": 2}),
    ],
)
def test_spot_values(id, bands, figures):
    assert WEAPONS[id].bands == tuple(Band(*band) for band in bands)
    assert {key: getattr(WEAPONS[id], key) for key in figures} == figures


def test_some_armour_stops_only_energy():
    laser, rifle = WEAPONS["laser-rifle-9"], WEAPONS["7mm-carbine"]
    values = {id: (ARMOURS[id].against(rifle), ARMOURS[id].against(laser)) for id in ("ablat", "jack", "cloth")}
    assert values == {"ablat": (1, 6), "jack": (0, 0), "cloth": (5, 5)}


def test_the_books_example_armour_4_with_10_makes_13():
    assert combined(4, 10) == 13
    assert (combined(0, 3), combined(3, 3), combined(8, 18)) == (3, 6, 21)
