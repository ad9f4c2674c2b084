"""What a lesson on Fulton Galactic's personal combat may ask, and its models."""

from typing import ClassVar

from msgspec.structs import replace

from rules.fulton.ground.armoury import ARMOURS, GUNS
from rules.fulton.ground.battle import Battle, Force, Phase, Setup
from rules.fulton.ground.stats import Card, Squad
from rules.fulton.ground.units import Pace, Unit
from scenarios.document import Section
from scenarios.lessons import PAIR, Cast, StepReader, bare_table, read_spot

_PACES = Pace.STAND, Pace.EVADE, Pace.WALK, Pace.RUN


class GroundReader(StepReader[Battle]):
    checks: ClassVar = {
        "distance": (*PAIR, "min", "max"),
        "sight": (*PAIR, "is"),
        "cover": (*PAIR, "min", "max"),
        "hit-roll": (*PAIR, "min", "max"),
    }

    @classmethod
    def read_cast(cls, table: Section, models: list[Section]) -> Cast[Battle]:
        """Average characters with no skills, so that only the terrain and their pace modify a shot."""
        ground = bare_table(table)
        forces = tuple(Force(Squad(name, ()), ((0, 0), ground.size), ()) for name in ("Yours", "Enemy"))
        battle = replace(Battle.opening(Setup(ground, forces, 1)), turn=1, phase=Phase.DIRECT_FIRE)
        for model in models:
            model.allow("name", "side", "at", "pace")
            side, at = model.whole("side", 2, (1, 2)) - 1, read_spot(model, "at", ground)
            card = Card(model.name(), guns=(GUNS["assault-rifle"],), armour=ARMOURS["cloth"])
            unit = Unit.of(f"{'AB'[side]}{len(battle.units) + 1}", side, card, at)
            if battle.scene().in_the_way(battle.body(unit), roofs=False):
                model.fail("it overlaps terrain or another model; move it", "at")
            pace = model.one_of("pace", _PACES, Pace.STAND)
            battle.units[unit.id] = replace(unit, spotted=True, pace=pace, facing=270 if side else 90)
        return Cast(ground, battle, {id: unit.card.name for id, unit in battle.units.items()})
