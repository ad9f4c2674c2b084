"""Draws the screenshots in the README and the guides, or only those named: `python -m docs.pictures.screens [NAME]`."""

import math
import os
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game.folders import folder
from game.players import HUMAN, ask, play_out
from game.sittings import sit_down
from game.systems import KITS
from game.window.app import App, Screen
from game.window.battle import BattleScreen
from game.window.desk import DeskTool
from game.window.lenses import Lens
from game.window.overlays import Switch
from game.window.pictures import settle
from game.wolves.academy.sandbox import Sandbox
from game.wolves.campaign.book import CAMPAIGNS, Book
from game.wolves.campaign.computer.mustering import muster_rivals
from game.wolves.campaign.window.home import CampaignScreen
from game.workshop.editor.keeping import open_file
from game.workshop.editor.screen import Editor
from game.workshop.editor.survey import Survey
from geometry.body import Body
from geometry.plane import Point
from rules.fulton.ground.choices import Fire as GroundFire
from rules.fulton.space.choices import Fire as SpaceFire
from rules.knights.choices import Fire as KnightsFire
from rules.striker.fire import Fire as StrikerFire
from rules.wolves.campaign.forces import WhomToSend
from rules.wolves.campaign.state import Terms
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.manoeuvre_phase import WhoManoeuvres
from rules.wolves.movement import Move
from scenarios.saves import Sitting
from scenarios.scenario import QUICK_BATTLE, load_scenario

FOLDER = Path(__file__).parent
SIZE = 1600, 900
_SEED = 7
_MARGIN = 1.8
"""Inches of table to be seen round the models."""
_PLAYER = KITS["wolves"].players["normal"]


def opened(screen: Callable[[App], Screen]) -> App:
    app = App(pygame.Surface(SIZE, depth=32))
    app.open(screen(app))
    app.draw()
    return app


def until(sitting: Sitting, due: Callable[[], bool], rounds: int = 2) -> None:
    """The computer plays on until the first side, in that round or later, has a decision that is `due`."""
    game = sitting.game
    while not (len(game.round_starts) >= rounds and game.view(0).decision and due()):
        game.apply(ask(game, KITS[game.system.name].players["normal"]))


def battle(sitting: Sitting) -> BattleScreen:
    screen = opened(lambda app: BattleScreen(app, sitting)).top
    assert isinstance(screen, BattleScreen)
    return screen


def looking(screen: BattleScreen, model: str, framed: list[Body], spot: Point, *toggled: Switch) -> pygame.Surface:
    """With a model selected, the view as close as shows all that is `framed`, and the pointer on a spot."""
    app, camera, tool = screen.app, screen.table.camera, screen.tool
    assert isinstance(tool, DeskTool)
    tool.pick(model)
    screen.lenses.on ^= set(toggled)
    # A table that has never been zoomed is fitted to the window on every frame.
    app.step(0, [pygame.Event(pygame.MOUSEMOTION, pos=camera.viewport.center), pygame.Event(pygame.MOUSEWHEEL, y=1)])
    first, *rest = (pygame.FRect(body.at, (0, 0)).inflate(2 * body.radius, 2 * body.radius) for body in framed)
    bounds = first.unionall(rest).inflate(2 * _MARGIN, 2 * _MARGIN)
    camera.centre, camera.scale = bounds.center, min(camera.viewport.w / bounds.w, camera.viewport.h / bounds.h)
    camera.centre = _on_the_table(screen, 0), _on_the_table(screen, 1)
    app.step(0, [pygame.Event(pygame.MOUSEMOTION, pos=pygame.Rect(camera.to_screen(spot), (0, 0)).topleft)])
    return settle(app)


def _on_the_table(screen: BattleScreen, axis: int) -> float:
    """The view's centre, moved so that it shows as little as it can beyond the table's edge."""
    camera, length = screen.table.camera, screen.table.table.size[axis]
    half = min(camera.viewport.size[axis] / camera.scale, length) / 2
    return min(max(camera.centre[axis], half), length - half)


def aiming() -> pygame.Surface:
    """The largest Frame that can shoot aims at the largest that it can hit."""
    sitting = sit_down(load_scenario(QUICK_BATTLE, "winter-barracks", ("ninth-furnace", "blue-meridian")), seed=3)
    until(sitting, lambda: isinstance(sitting.game.decision, WhoShoots))
    decision, state = sitting.game.decision, sitting.game.position.state
    assert isinstance(decision, WhoShoots)
    pairs = [(state.frame(each.shot.frame).body, state.frame(each.shot.target).body) for each in decision.solutions]
    attacker, target = max(pairs, key=lambda pair: pair[0].radius + pair[1].radius)
    live = [frame.body for frame in state.frames if frame.active]
    return looking(battle(sitting), attacker.id, live, target.at, Lens.SIGHT, Lens.LOCK)


def moving() -> pygame.Surface:
    sitting = sit_down(load_scenario(QUICK_BATTLE), seed=_SEED)
    game = sitting.game
    until(sitting, lambda: isinstance(game.decision, WhoManoeuvres) and isinstance(ask(game, _PLAYER), Move))
    move = ask(game, _PLAYER)
    assert isinstance(move, Move)
    live = [frame.body for frame in game.position.state.frames if frame.active]
    spot = [leg.to for leg in move.legs if leg.to][-1]
    room_for_the_note = [Body("", (spot[0] + side * 14, spot[1]), 1, 0) for side in (-1, 1)]
    return looking(battle(sitting), move.frame, [*live, *room_for_the_note], spot)


def firing(scenario: str, seed: int, rounds: int, fire: type, around: float) -> pygame.Surface:
    """The first side aims where the computer would. The view takes in the models within `around` inches of the shot."""
    sitting = sit_down(load_scenario(scenario), seed=seed)
    game = sitting.game
    player = KITS[game.system.name].players["normal"]
    until(sitting, lambda: isinstance(ask(game, player), fire), rounds)
    screen = battle(sitting)
    ends = attacker, target = screen.presenter.explain(game.view(0), ask(game, player)).sketch.shots[0]
    near = [body for body in screen.presenter.bases() if any(math.dist(body.at, end.at) <= around for end in ends)]
    return looking(screen, attacker.id, [*ends, *near], target.at)


def campaign() -> pygame.Surface:
    """After two games played by the computer, the first crew is given the suggested force for its third."""
    crews = muster_rivals(Random(_SEED), ("bolschev", "the-burg"))
    book = Book.new(folder(CAMPAIGNS) / "winter.json", "The Long Winter", Terms(crews), ("normal", "normal"), _SEED)
    while not (book.campaign.round > 2 and isinstance(due := book.game.decision, WhomToSend) and due.side == 0):
        book.advance()
    book.ledger.players = HUMAN, "normal"
    app = opened(lambda app: CampaignScreen(app, book))
    app.step(0, [pygame.Event(pygame.KEYDOWN, key=pygame.K_i, mod=0, unicode="i")])
    return settle(app)


def result() -> pygame.Surface:
    sitting = sit_down(load_scenario(QUICK_BATTLE), seed=_SEED)
    play_out(sitting.game, [_PLAYER] * 2)
    app = opened(lambda app: BattleScreen(app, sitting))
    app.step(0)
    return settle(app)


def sandbox() -> pygame.Surface:
    return settle(opened(Sandbox.starter))


def editor() -> pygame.Surface:
    app = opened(lambda app: Editor(app, open_file("cinder-square")))
    screen = app.top
    assert isinstance(screen, Editor) and isinstance(screen.survey, Survey)
    screen.survey.layer, screen.draft.selection = "exposure", [1]
    while not screen.survey.current:
        time.sleep(0.1)
        app.step(0)
    picture = settle(app)
    app.close(screen)
    return picture


PICTURES: dict[str, Callable[[], pygame.Surface]] = {
    "battle": aiming,
    "moving": moving,
    "result": result,
    "sandbox": sandbox,
    "editor": editor,
    "knights": partial(firing, "road-to-ruin", 1, 4, KnightsFire, 5),
    "striker": partial(firing, "assault-on-ashwater", 2, 4, StrikerFire, 3),
    "fulton": partial(firing, "payroll-run", 2, 2, GroundFire, 6),
    "fulton-space": partial(firing, "tamber-convoy", 1, 3, SpaceFire, 9),
    "campaign": campaign,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        # Nobody's own settings show in the pictures, and nothing is left among their saves.
        os.environ["WARCLOCK_HOME"] = home
        for name in sys.argv[1:] or PICTURES:
            pygame.image.save(PICTURES[name](), FOLDER / f"{name}.jpg")
