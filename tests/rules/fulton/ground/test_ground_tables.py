"""Every table, typed again from the book."""

import pytest
from msgspec.structs import replace

from rules.fulton.ground import damage_tables as tables
from rules.fulton.ground.armoury import GUNS
from rules.fulton.ground.materials import MATERIALS, sheltered
from rules.fulton.ground.movement import allowance
from rules.fulton.ground.spotting import TO_SPOT
from rules.fulton.ground.targeting import VEHICLE_MOVEMENT
from rules.fulton.ground.units import Pace, Unit, Wound
from rules.fulton.tasks import Difficulty, ability_modifier
from rules.fulton.wounds import wound_for
from tests.rules.fulton.ground.rig import person


def test_tasks_abilities_and_dispositions():
    assert list(Difficulty) == [6, 8, 10, 12, 14, 16, 18]
    assert [ability_modifier(n) for n in range(1, 18)] == [-2] * 2 + [-1] * 3 + [0] * 3 + [1] * 3 + [2] * 4 + [3] * 2
    assert TO_SPOT == {"stealthy": 14, "totally-concealed": 14, "cautious": 10, "concealed": 10, "noisy": 6}


def test_movement_options_and_ammunition():
    unit = Unit.of("A1", 0, person(), (0, 0))
    assert [allowance(unit, pace) for pace in (Pace.STAND, Pace.EVADE, Pace.WALK, Pace.RUN)] == [0, 9, 18, 45]
    guns = "grenade-launcher", "laser-carbine", "shotgun", "smg", "heavy-machinegun", "medium-machinegun", "gatling"
    assert [GUNS[id].burst for id in guns] == [1, 3, 1, 10, 30, 100, 300]
    assert allowance(replace(unit, wounds=(Wound.MODERATE,)), Pace.WALK) == 15


def test_wounds():
    found = " ".join(wound_for(total).name[:3] for total in range(3, 20))
    assert found == "NON STU LIG LIG LIG MOD SER SER SER MOR DEA DEA DEA DEA DEA DES DES"
    assert [wound_for(3, 1), wound_for(4, 1), wound_for(4, -1), wound_for(18, 1)] == [0, 2, 0, 7]


def test_vehicle_movement():
    book = "1 -1 -3 0, 3 2 0 0, 1 -1 -3 0, 2 0 -2 2, 2 -9 -11 -7, 2 -5 -7 -3, 2 -12 -14 -10, 2 1 -1 2, 7 6 4 6"
    rows = f"{book}, 4 -11 -13 -9, 7 -8 -10 -6".split(",")
    assert list(VEHICLE_MOVEMENT.values()) == [tuple(map(int, row.split())) for row in rows]


def test_damage_results():
    found = [tables.severity_for(total).name for total in (0, 1, 7, 8, 13, 14)]
    assert found == ["NONE", "SURFACE", "SURFACE", "MINOR", "MINOR", "MAJOR"]


LOCOMOTION = "locomotion-impeded locomotion-jammed locomotion-destroyed"
WORSE = "minor-penetration major-penetration explode"
VEHICLE = {
    (2,): "engine-impeded engine-jammed engine-destroyed",
    (3,): "minor-weapon-destroyed minor-weapon-destroyed engine-destroyed",
    (4, 10): "exposed-crew-attacked one-crew-attacked all-crew-attacked",
    (5, 7): LOCOMOTION,
    (6,): "antenna-destroyed electronic-device-damaged electronics-destroyed",
    (8, 9): "minor-weapon-jammed main-weapon-jammed main-weapon-destroyed",
    (11, 12): WORSE,
}
ROBOT = {
    (1,): "lose-one-turn lose-turns power-plant-destroyed",
    (2,): "skills-minus-one skills-minus-two brain-destroyed",
    (3,): LOCOMOTION,
    (4,): "attacks-minus-one weapon-jammed weapon-destroyed",
    (5,): "electronics-impeded electronics-jammed senses-destroyed",
    (6,): WORSE,
}


@pytest.mark.parametrize(("table", "book"), [(tables.VEHICLE, VEHICLE), (tables.ROBOT, ROBOT)])
def test_damage_effects(table, book):
    assert {n: " ".join(row) for n, row in table.items()} == {n: row for rolls, row in book.items() for n in rolls}


def test_shelter_and_demolition():
    shelters = "wood", "brick", "concrete", "inner-hatch", "earthwork", "inner-wall", "bunker", "outer-hatch"
    assert [MATERIALS[id].shelter for id in shelters] == [4, 8, 15, 20, 24, 25, 28, 30]
    assert sheltered(5, 8) == sheltered(8, 5) == 10
    assert [(material.breach, material.open) for material in MATERIALS.values() if material.breach] == [
        (4, 1), (4, 0), (20, 15), (8, 0), (15, 0), (28, 0), (30, 25), (40, 0), (20, 15), (25, 0), (50, 0), (60, 0),
        (40, 30), (45, 35), (50, 40), (60, 45),
    ]  # fmt: skip


def test_hits_on_spacecraft():
    """A power plant or a small craft's drive is its engine, and a manoeuvre drive its locomotion."""

    def column(table, n):
        return " ".join(row[n].split("-")[0] for row in table.values())

    assert column(tables.SHIP, 0) == "engine locomotion jump fuel hull hull hold computer weapon weapon critical"
    assert column(tables.SHIP, 1) == "engine engine engine engine cabin computer cabin cabin weapon weapon critical"
    assert column(tables.SHIP_CRITICAL, 0) == "engine locomotion jump crew computer explode"
    assert column(tables.SHIP_CRITICAL, 1) == "engine engine engine crew computer explode"
