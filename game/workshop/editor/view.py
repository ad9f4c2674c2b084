"""The table as the editor shows it: painted or, when it is too crowded to repaint at each edit, as a plan."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import pygame
from msgspec.structs import replace

from art.backdrop import Marks
from art.camera import Camera
from art.noise import blank
from art.overlays import Marker
from game.window.table_view import TableView
from game.window.tool import Tool
from game.window.ui import Ui
from game.workshop.editor.draft import Draft
from game.workshop.hexes.plan import HexPlan
from geometry.table import Table

MOST_PAINTED_PIECES = 120
_MOST_PAINTED_CORNERS = 4000


def crowded(table: Table) -> bool:
    corners = (len(ring) for piece in table.terrain for ring in (piece.polygon, *piece.holes))
    return len(table.terrain) > MOST_PAINTED_PIECES or sum(corners) > _MOST_PAINTED_CORNERS


def _plan_of(table: Table) -> Marks | HexPlan:
    return HexPlan(table) if table.grid else Marks(list(table.terrain))


class DraftView(TableView):
    def __init__(self, draft: Draft) -> None:
        super().__init__(replace(draft.table, terrain=()), lambda: draft.layout.models, tracing=True)
        self._marks: Marks | HexPlan | None = None
        self._plan: tuple[tuple[float, ...], pygame.Surface] | None = None
        self._motion: Callable[[], None] | None = None
        self.show(draft.table)

    def show(self, table: Table) -> None:
        if table is self.table:
            return
        self._marks, self._plan = _plan_of(table) if crowded(table) else None, None
        self.table = self.tabletop.table
        super().show(replace(table, terrain=()) if self._marks else table)
        self.table = table

    def handle(self, event: pygame.Event, ui: Ui, tool: Tool) -> None:
        """A drag follows only the last motion of each frame, as a mouse reports faster than pieces can slide."""
        act = partial(super().handle, event, ui, tool)
        if event.type == pygame.MOUSEMOTION and self.dragging:
            self._motion = act
        else:
            self.catch_up()
            act()

    def catch_up(self) -> None:
        motion, self._motion = self._motion, None
        if motion:
            motion()

    def let_go(self, tool: Tool) -> None:
        """Abandon any drag, whose button may be released over something else."""
        if self.dragging:
            self.back(tool)

    @contextmanager
    def drawing(self, ui: Ui) -> Iterator[Marker]:
        with super().drawing(ui) as marker:
            camera = self.camera
            if self._marks and min(camera.viewport.size) > 0:
                if not self._plan or self._plan[0] != camera.key:
                    plan = blank(camera.viewport.size, translucent=True)
                    self._marks.draw(plan, Camera(plan.get_rect(), camera.centre, camera.scale))
                    self._plan = camera.key, plan
                ui.surface.blit(self._plan[1], camera.viewport)
            yield marker
