"""What a Striker II lesson may ask, and its models."""

from typing import ClassVar

from msgspec.structs import replace

from geometry.table import Edge
from rules.striker.battle import Battle, Pace, Phase, Side, Team, bases_overlap
from rules.striker.forces import PLATOON_SQUADS, SQUAD_TEAMS, Equipment, Platoon, organise
from rules.striker.terrain import field_of
from rules.traveller.armour import ARMOURS
from rules.traveller.weapons import WEAPONS, Signature
from scenarios.document import Section, slug
from scenarios.lessons import PAIR, Cast, StepReader, bare_table, read_spot

_KIT = Equipment(WEAPONS["7mm-assault-rifle"], ARMOURS["flak-jacket"])
_PLATOON = Platoon(_KIT, [[_KIT] * SQUAD_TEAMS] * PLATOON_SQUADS)
_WITHOUT_RADIOS = 4


class StrikerReader(StepReader[Battle]):
    checks: ClassVar = {
        "distance": (*PAIR, "min", "max"),
        "sight": (*PAIR, "is"),
        "concealed": ("model", "is"),
        "spots": (*PAIR, "is"),
        "spotting-range": (*PAIR, "min", "max"),
        "led": ("model", "is"),
        "command-range": (*PAIR, "min", "max"),
    }
    has_side_view = True

    @classmethod
    def read_cast(cls, table: Section, models: list[Section]) -> Cast[Battle]:
        """Each side is part of one full platoon of riflemen."""
        field, teams, names = field_of(bare_table(table)), dict[str, Team](), dict[str, str]()
        for model in models:
            model.allow("name", "side", "at", "team", "tech-level", "floor", "moving", "fired", "hiding")
            side, at = model.whole("side", 2, (1, 2)) - 1, read_spot(model, "at", field.table)
            level, place = model.whole("tech-level", _WITHOUT_RADIOS, (1, 16)), field.place(at)
            cards = {slug(card.code): card for card in organise(level, [_PLATOON], _KIT)}
            if place.water or any(bases_overlap(at, team.at) for team in teams.values()):
                model.fail("it is in the water, or overlaps another model; move it", "at")
            if model.flag("hiding") and place.cover == "open":
                model.fail("a team can hide only in a forest or a building; move it, or remove this", "hiding")
            id = f"{'AB'[side]}{len(teams) + 1}"
            names[id], teams[id] = (
                model.name(),
                replace(
                    Team.fresh(id, side, at, cards[model.one_of("team", cards, "1a2")]),
                    floor=model.whole("floor", 0, (0, place.floors - 1)),
                    busy=model.flag("moving"),
                    fired=model.one_of("fired", list(Signature)) if "fired" in model else None,
                    hiding=model.flag("hiding"),
                ),
            )
        whole = 0.0, 0.0, *field.table.size
        sides = [
            Side(name, _WITHOUT_RADIOS, edge, whole, (Pace.WALK,))
            for name, edge in (("Yours", Edge.WEST), ("Enemy", Edge.EAST))
        ]
        return Cast(field.table, Battle(field.table, sides, teams, [], 1, 1, Phase.COMMAND), names)
