"""The analysis of a table with a ground scale, drawn over it."""

from art import theme
from art.fonts import Colour
from art.overlays import Marker
from game.workshop.ground.outlook import Outlook
from game.workshop.ground.rules import Remark
from game.workshop.heat import VIRIDIS, Heat, heating, ramp_colour
from geometry.steps import at_once
from geometry.table import Table

LAYERS = {
    "sight": ("In sight", "The share of the table that is in sight of a team on the ground there."),
    "spotted": ("Spotted", "The share of the dry ground from which a team that keeps still there is spotted."),
}
LEGEND: list[tuple[Colour, str]] = [(ramp_colour(VIRIDIS, n / 4), f"{25 * n}%") for n in range(5)]


def heat_map(outlook: Outlook, layer: str) -> Heat:
    return at_once(heating(outlook.sight if layer == "sight" else outlook.spotted, outlook.table.size, VIRIDIS, 170))


def draw_remark(marker: Marker, table: Table, remark: Remark) -> None:
    colour = theme.BAD if remark.grave else theme.ACCENT
    for n in remark.pieces:
        # The editor may have removed a piece since.
        if n < len(table.terrain):
            marker.outline(table.terrain[n], colour, 3)
    if remark.at:
        marker.ring(remark.at, 18 * marker.scale / marker.camera.scale, colour, 3)
        marker.dot(remark.at, colour, 3)
