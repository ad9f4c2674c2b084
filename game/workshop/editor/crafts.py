"""How each rule system's tables are edited."""

from functools import partial

from game.knights.designer.trial import duel_on
from game.sittings import sit_down
from game.window.app import App
from game.window.battle import BattleScreen
from game.window.ui import Action
from game.workshop import fulton_ground, fulton_space, knights, striker
from game.workshop.editor import errands, keeping
from game.workshop.editor.bench import Bench, Material
from game.workshop.editor.craft import LANDS, Craft, Inspection, Tools
from game.workshop.editor.draft import Draft
from game.workshop.editor.keys import GROUND_KEYS, HEX_KEYS, KEYS
from game.workshop.editor.properties import Properties
from game.workshop.editor.survey import Survey
from game.workshop.editor.toolbox import Toolbox
from game.workshop.ground.outlook import survey
from game.workshop.ground.properties import FultonProperties, StrikerProperties
from game.workshop.ground.report import write_report
from game.workshop.ground.tools import GroundBox
from game.workshop.ground.watch import AnalysingWatch, Watch
from game.workshop.hexes.brushes import BrushBox
from game.workshop.hexes.lookout import Lookout
from game.workshop.hexes.painting import plain_name
from game.workshop.hexes.rules import HexRules
from game.workshop.hexes.sizing import HexProperties, NewMap
from geometry.plane import Point
from geometry.table import Kind, Table
from geometry.units import Unit
from rules.fulton.ground.battle import MINIATURE
from scenarios.surfaces import SURFACES
from scenarios.tables import LOOKS, Layout

_STRIKER, _SPACE = SURFACES["striker"], ("space",)


def _wolves_panels(app: App, bench: Bench) -> tuple[Tools, Properties, Inspection]:
    properties = Properties(app, bench)
    return Toolbox(bench, properties), properties, Survey()


def _wolves_errands(app: App, draft: Draft) -> list[Action]:
    play = partial(errands.play, app, draft.committed)
    return [
        Action("generate", "Generate", lambda: app.open(errands.GenerateDialog(app, draft))),
        Action("play", "Play on it", play, tip="A Quick Battle on this table.", primary=True),
    ]


def _hex_panels(rules: HexRules, app: App, bench: Bench) -> tuple[Tools, Properties, Inspection]:
    lookout = Lookout(rules)
    return BrushBox(app, bench, lookout), HexProperties(app, bench), lookout


def _knights_errands(app: App, draft: Draft) -> list[Action]:
    def play() -> None:
        if duel := duel_on(draft.committed.table):
            app.open(BattleScreen(app, sit_down(duel), saved=True))
        else:
            app.say("A duel needs two columns of hexes that can be stood in.")

    return [Action("play", "Play on it", play, tip="A duel of two knights, from the west and the east.", primary=True)]


def _blank(system: str, size: Point, unit: Unit, mat: str, squares: float = 0.0) -> Layout:
    sides, scale = (unit.to_inches(size[0]), unit.to_inches(size[1])), SURFACES[system].scale
    return Layout(Table("Untitled", sides, (), unit, mat, system=system, scale=scale, squares=unit.to_inches(squares)))


def _striker_panels(app: App, bench: Bench) -> tuple[Tools, Properties, Inspection]:
    properties, watch = StrikerProperties(app, bench, striker.RULES), AnalysingWatch(striker.RULES, survey)
    return GroundBox(bench, properties, watch), properties, watch


def _striker_errands(app: App, draft: Draft) -> list[Action]:
    def play() -> None:
        if meeting := striker.meeting_on(draft.committed.table):
            app.open(BattleScreen(app, sit_down(meeting), saved=True))
        else:
            app.say("A platoon needs more dry ground along the south and north edges.")

    return [Action("play", "Play on it", play, tip="Two platoons, from the south and the north.", primary=True)]


def _fulton_panels(app: App, bench: Bench) -> tuple[Tools, Properties, Inspection]:
    properties, watch = FultonProperties(app, bench, fulton_ground.RULES), Watch(fulton_ground.RULES)
    return GroundBox(bench, properties, watch), properties, watch


CRAFTS = {
    "wolves": Craft(
        "Gamma Wolves table",
        lambda app, use: use(keeping.BLANK),
        {
            Kind.IMPASSABLE: Material("Solid", "Block", 5.0),
            Kind.BROKEN: Material("Broken", "Rubble", 0.0),
            Kind.OPEN: Material("Hill", "Hill", 2.0),
        },
        _wolves_panels,
        KEYS,
        (*errands.PICTURES, errands.REPORT),
        _wolves_errands,
    ),
    "knights": Craft(
        "Gamma Knights hex map",
        lambda app, use: app.open(NewMap(app, "knights", use)),
        {
            kind: Material(plain_name(kind), plain_name(kind), height or 0.0)
            for kind, height in SURFACES["knights"].kinds.items()
        },
        partial(_hex_panels, knights.RULES),
        HEX_KEYS,
        errands.PICTURES,
        _knights_errands,
    ),
    "striker": Craft(
        "Striker II table",
        lambda app, use: use(_blank("striker", (800, 600), Unit.MILLIMETRE, "grass")),
        {
            kind: Material(label, label, _STRIKER.kinds[kind] or 0.0, Unit.MILLIMETRE.to_inches(width), _STRIKER.scale)
            for kind, label, width in (
                (Kind.OPEN, "Contour", 60),
                (Kind.BUILDING, "Building", 20),
                (Kind.ROAD, "Road", 10),
                (Kind.LIGHT_FOREST, "Light forest", 30),
                (Kind.DENSE_FOREST, "Dense forest", 30),
                (Kind.RIVER, "Water", 20),
                (Kind.FORD, "Ford", 20),
            )
        },
        _striker_panels,
        GROUND_KEYS,
        (*errands.PICTURES, errands.REPORT._replace(write=write_report)),
        _striker_errands,
        ("grass", "ash", "desert", "snow", "city"),
    ),
    "fulton": Craft(
        "Fulton Galactic deck plan",
        lambda app, use: use(_blank("fulton", (60, 30), Unit.CENTIMETRE, "deck", squares=1.5)),
        {
            Kind.IMPASSABLE: Material("Solid", "Wall", 3 * MINIATURE, 0.3 * MINIATURE),
            Kind.BROKEN: Material("Broken", "Rubble", 0.0, 1.5 * MINIATURE),
            Kind.OPEN: Material("Raised", "Platform", MINIATURE, 1.5 * MINIATURE),
        },
        _fulton_panels,
        GROUND_KEYS,
        errands.PICTURES,
        mats=("deck", *LANDS),
        looks=LOOKS,
    ),
    "fulton-space": Craft(
        "Fulton Galactic space map",
        lambda app, use: app.open(NewMap(app, "fulton-space", use, (79, 65), _SPACE)),
        {Kind.WORLD: Material("World", "World", 0.0)},
        partial(_hex_panels, fulton_space.RULES),
        HEX_KEYS,
        errands.PICTURES,
        mats=_SPACE,
    ),
}
