"""What a lesson on Fulton Galactic's space combat may ask, and its ships and markers."""

from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from geometry.hexes import Hex
from rules.fulton.space.battle import Battle, Mission, Objective, Phase, Side
from rules.fulton.space.courses import gravity
from rules.fulton.space.designs import Class, Design, Hand, Role
from rules.fulton.space.events import Moved
from rules.fulton.space.ships import Ship
from scenarios.document import Section, slug
from scenarios.lessons import ANY, PAIR, Cast, Goal, Step, StepReader, bare_table, read_spot


class Plot(NamedTuple):
    """A hex where a ship's future marker might go."""

    ship: str
    at: Hex


class Chart(NamedTuple):
    battle: Battle
    plots: dict[str, Plot]


class SpaceReader(StepReader[Chart]):
    checks: ClassVar = {
        "distance": (*PAIR, "min", "max"),
        "coasts": ("model", "is"),
        "reachable": ("model", "is"),
        "speed": ("model", "min", "max"),
        "leads-to": (*PAIR, "is"),
    }
    overlays = ("drift", "thrust")

    @classmethod
    def read_cast(cls, table: Section, models: list[Section]) -> Cast[Chart]:
        """Each ship has just moved from its `past` hex, so gravity on the way has had its effect."""
        space, names, plots = bare_table(table), dict[str, str](), dict[str, Plot]()
        sides, objective = (Side("Yours"), Side("Enemy")), Objective(Mission.DUEL, Hex(0, 0), 0, 1)
        battle = Battle(space, objective, sides, {}, turn=1, phase=Phase.MOVEMENT)

        def hex_of(model: Section, key: str) -> Hex:
            return battle.grid.hex_at(read_spot(model, key, space))

        for model in (model for model in models if "marker-of" not in model):
            model.allow("name", "side", "at", "past", "thrust")
            at, past = hex_of(model, "at"), hex_of(model, "past" if "past" in model else "at")
            if at in battle.worlds:
                model.fail("a ship cannot be in a world's own hex; move it", "at")
            thrust, crew = model.whole("thrust", 2, (0, 6)), (Hand("Pilot", Role.PILOT),)
            design = Design(model.name(), Class.STARSHIP, 200, thrust, 1, crew)
            ship = Ship.launched(model.whole("side", 2, (1, 2)) - 1, design, at, (0, 0))
            battle.ships[ship.id], names[ship.id] = replace(ship, detected=True), design.name
            Moved(ship.id, past, at, gravity(battle.worlds, past, at)).mark(battle)
        ships = {slug(name): id for id, name in names.items()}
        for model in (model for model in models if "marker-of" in model):
            model.allow("name", "at", "marker-of")
            names[id := f"marker {len(plots) + 1}"] = model.name()
            plots[id] = Plot(ships[model.one_of("marker-of", ships)], hex_of(model, "at"))
        return Cast(space, Chart(battle, plots), names)

    def goal(self, section: Section) -> Goal:
        goal = super().goal(section)
        if goal.check != "distance" and goal.subject not in (ANY, *self.position.plots):
            section.fail(f'"{goal.check}" is asked of a marker; name a model that has marker-of')
        return goal

    def read(self) -> Step[Chart]:
        step = super().read()
        if step.move and step.move.model not in self.position.plots:
            self.section.fail("a ship goes where its vector takes it; place a model that has marker-of", "model")
        return step
