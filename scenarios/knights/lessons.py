"""What a Gamma Knights lesson may ask, and its models."""

from typing import ClassVar

from rules.knights.battle import Battle, Phase
from rules.knights.cards import Card
from rules.knights.sight import Block
from rules.knights.stats import PROFILES
from rules.knights.terrain import field_of
from rules.knights.units import Flight, Unit
from scenarios.document import Section, slug
from scenarios.lessons import PAIR, Cast, StepReader, bare_table, read_spot


class KnightsReader(StepReader[Battle]):
    checks: ClassVar = {
        "distance": (*PAIR, "min", "max"),
        "sight": (*PAIR, "is"),
        "block": (*PAIR, "is"),
        "signature": ("model", "min", "max"),
        "lock-roll": (*PAIR, "min", "max"),
    }
    words: ClassVar = {"block": (*map(slug, Block), "nothing")}
    overlays = ("sight",)

    @classmethod
    def read_cast(cls, table: Section, models: list[Section]) -> Cast[Battle]:
        field, units = field_of(bare_table(table)), dict[str, Unit]()
        for model in models:
            model.allow("name", "side", "at", "profile", "flight", "field", "under-fire")
            card, side = Card.standard(model.one_of("profile", PROFILES), model.name()), model.whole("side", 2, (1, 2))
            hex = field.grid.hex_at(read_spot(model, "at", field.table))
            flight = model.one_of("flight", list(Flight), Flight.GROUND)
            if any(unit.at == hex for unit in units.values()):
                model.fail("another model is in this hex; move one", "at")
            if field[hex].cost is None and flight is Flight.GROUND:
                model.fail("nobody can stand in the river; move it", "at")
            strength, id = card.profile.field * model.flag("field", True), f"{'AB'[side - 1]}{len(units) + 1}"
            units[id] = Unit(
                id, side - 1, card, hex, flight=flight, field=strength, under_fire=model.flag("under-fire")
            )
        battle = Battle(field.table, ("Yours", "Enemy"), units, turn=1, phase=Phase.INITIAL_FIRE)
        return Cast(field.table, battle, {id: unit.card.name for id, unit in units.items()})
