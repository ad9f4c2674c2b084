"""Weapons, armour, shells, vehicles and robots, by their ids. The figures are in armoury.toml."""

from collections.abc import Iterable
from typing import Any

from msgspec import convert, to_builtins

from rules.core.tables import read_table
from rules.fulton.ground.stats import Armour, Blade, Card, Gear, Gun, Nature, Shell
from rules.traveller import armour as striker
from rules.traveller.weapons import WEAPONS

_DATA = read_table("rules.fulton.ground", "armoury")
_CONTACT = 1.0
"""The metres of a range that Striker II gives as contact."""


def _striker_gun(id: str, row: dict[str, Any]) -> Gun:
    weapon = WEAPONS[row.get("table", id)]
    shared = {
        "id": id,
        "name": weapon.name,
        "bands": [(band.reach or _CONTACT, band.penetration, band.autofire) for band in weapon.bands],
        "targets": weapon.targets,
        "recoil": "low" if id == "accelerator-rifle" else weapon.recoil.value,
        "energy": weapon.energy,
        "blast": weapon.burst / 2,
        "fragments": weapon.fragments,
    }
    return convert(shared | {key: value for key, value in row.items() if key != "table"}, Gun)


def _armour(worn: striker.Armour) -> Armour:
    sealed = any(kind in worn.id for kind in ("vacc-suit", "combat-armour", "battle-dress"))
    face = worn.value if sealed else int(worn.id == "combat-environment-suit")
    return Armour(
        worn.id, worn.name, worn.value or worn.melee, face, worn.energy, bool(worn.melee), worn.id == "reflec"
    )


GUNS = {id: _striker_gun(id, row) for id, row in _DATA["striker"].items()}
GUNS |= {id: convert(row | {"id": id}, Gun) for id, row in _DATA["guns"].items()}
BLADES = {id: convert(row | {"id": id}, Blade) for id, row in _DATA["blades"].items()}
SHELLS = {id: convert(row | {"id": id}, Shell) for id, row in _DATA["shells"].items()}
ARMOURS = {id: _armour(worn) for id, worn in striker.ARMOURS.items()}
ARMOURS["bomb-suit"] = Armour("bomb-suit", "Bomb suit", 9, 1, bomb_suit=True)
CHARGES: dict[Gear, int] = {Gear(id): penetration for id, penetration in _DATA["charges"].items()}


def _machine(id: str, row: dict[str, Any], nature: Nature) -> Card:
    parts = {
        "guns": [GUNS[gun] for gun in row.get("guns", ())],
        "blade": BLADES[row["blade"]] if "blade" in row else None,
        "armour": Armour("plating", "Plating", row["armour"]),
    }
    return convert(row | to_builtins(parts) | {"model": id, "nature": nature.value, "magazines": 4}, Card)


VEHICLES = {id: _machine(id, row, Nature.VEHICLE) for id, row in _DATA["vehicles"].items()}
ROBOTS = {id: _machine(id, row, Nature.ROBOT) for id, row in _DATA["robots"].items()}


def weight_of(guns: Iterable[Gun], blade: Blade, gear: Iterable[Gear]) -> float:
    """Armour does not count (3.5), and nor do spare magazines."""
    kit: float = sum(_DATA["kilograms"].get(item.value, 0.0) for item in gear)
    return round(sum(gun.kilograms for gun in guns) + blade.kilograms + kit, 2)
