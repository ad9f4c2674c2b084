"""How each rule system's tables are edited."""

from functools import partial

from game.knights.designer.trial import duel_on
from game.sittings import sit_down
from game.window.app import App
from game.window.battle import BattleScreen
from game.window.ui import Action
from game.workshop import fulton_space, knights
from game.workshop.editor import errands, keeping
from game.workshop.editor.bench import Bench, Material
from game.workshop.editor.craft import Craft, Inspection, Tools
from game.workshop.editor.draft import Draft
from game.workshop.editor.keys import HEX_KEYS, KEYS
from game.workshop.editor.properties import Properties
from game.workshop.editor.survey import Survey
from game.workshop.editor.toolbox import Toolbox
from game.workshop.hexes.brushes import BrushBox
from game.workshop.hexes.lookout import Lookout
from game.workshop.hexes.painting import plain_name
from game.workshop.hexes.rules import HexRules
from game.workshop.hexes.sizing import HexProperties, NewMap
from geometry.table import Kind
from scenarios.surfaces import SURFACES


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
    "fulton-space": Craft(
        "Fulton Galactic space map",
        lambda app, use: app.open(NewMap(app, "fulton-space", use, (79, 65), "space")),
        {Kind.WORLD: Material("World", "World", 0.0)},
        partial(_hex_panels, fulton_space.RULES),
        HEX_KEYS,
        errands.PICTURES,
        _knights_errands,
    ),
}
