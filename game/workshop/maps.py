"""An analysis, drawn over its table."""

import numpy as np

from art import theme
from art.fonts import Colour
from art.overlays import Marker
from art.shading import Shading
from game.workshop.heat import VIRIDIS, Heat, heating, ramp_colour
from game.workshop.measures import Analysis, Finding, SizeReport
from geometry.plane import Point, between
from geometry.steps import at_once
from geometry.table import Edge, Table
from geometry.units import show_length
from rules.wolves.battle import TOKEN_RADIUS
from rules.wolves.stats import CHASSIS
from rules.wolves.zones import ZONE_DEPTH

LAYERS: dict[str, str] = {
    "exposure": "Exposure",
    "lanes": "Fire lanes",
    "gaps": "Gaps and pockets",
    "zones": "Zones and salvage",
}

# From Okabe and Ito, so that they survive colour blindness.
_LONGEST, _LANE = (240, 228, 66), (86, 180, 233)
_GAP, _POCKET = (255, 150, 40), (86, 180, 233)
_COVER = (20, 200, 150)
_EDGES = {Edge.NORTH: (86, 180, 233), Edge.EAST: (240, 228, 66), Edge.SOUTH: (240, 120, 30), Edge.WEST: (225, 150, 200)}
_MOST_LABELS = 12


def legend(layer: str) -> list[tuple[Colour, str]]:
    match layer:
        case "exposure":
            return [(ramp_colour(VIRIDIS, n / 4), f"{25 * n}%" if n else "Seen from 0% of the table") for n in range(5)]
        case "lanes":
            return [(_LONGEST, "Longest fire lane"), (_LANE, "Other long lanes")]
        case "gaps":
            return [(_GAP, "Too narrow for this base"), (_POCKET, "Fits, but cannot get there")]
        case _:
            paths = [(colour, f"From the {edge}") for edge, colour in _EDGES.items()]
            return [(_COVER, "Hidden from the opposite zone"), *paths]


def draw_finding(marker: Marker, table: Table, finding: Finding) -> None:
    """Point at the zone, the pieces and the spot that a finding is about."""
    colour = theme.BAD if finding.breach else theme.ACCENT
    if finding.edge:
        zone = _zone(table, finding.edge)
        marker.fill(zone, colour, 46)
        marker.line([*zone, zone[0]], colour, 2, dashed=True)
    for n in finding.pieces:
        # The editor may have removed a piece since the analysis.
        if n < len(table.terrain):
            marker.outline(table.terrain[n], colour, 3)
    if finding.at:
        marker.ring(finding.at, 18 * marker.scale / marker.camera.scale, colour, 3)
        marker.dot(finding.at, colour, 3)


def _zone(table: Table, edge: Edge) -> list[Point]:
    west, south, east, north = table.strip(edge, ZONE_DEPTH)
    return [(west, south), (east, south), (east, north), (west, north)]


class MapPainter:
    """Keep one for as long as its analysis stands, since it caches its pictures. Labels wait for `marker.finish`."""

    legend = staticmethod(legend)
    draw_finding = staticmethod(draw_finding)

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self._heat: dict[tuple[str, str], Heat] = {}
        self._pockets = Shading()
        self._pockets_key: tuple[str, tuple[float, ...]] | None = None

    def draw(self, marker: Marker, size: str, layer: str) -> None:
        report = self.analysis.sizes[size]
        match layer:
            case "exposure":
                self._picture(size, layer).draw(marker.surface, marker.camera)
            case "lanes":
                self._draw_lanes(marker, report)
            case "gaps":
                self._draw_pockets(marker, size)
                self._draw_gaps(marker, size)
            case "zones":
                self._picture(size, layer).draw(marker.surface, marker.camera)
                self._draw_zones(marker, report)

    def _picture(self, size: str, layer: str) -> Heat:
        if (size, layer) not in self._heat:
            report = self.analysis.sizes[size]
            if layer == "exposure":
                heat = at_once(heating(report.exposure, self.analysis.size, VIRIDIS, 170))
            else:
                hidden = np.any([zone.cover for zone in report.edges.values()], axis=0)
                heat = at_once(heating(np.where(hidden, 1.0, np.nan), self.analysis.size, (_COVER, _COVER), 150))
            self._heat[size, layer] = heat
        return self._heat[size, layer]

    def _draw_lanes(self, marker: Marker, report: SizeReport) -> None:
        for n, lane in reversed(list(enumerate(report.lanes))):
            colour = _LANE if n else _LONGEST
            marker.line([lane.start, lane.end], colour, 2 if n else 3)
            marker.dot(lane.start, colour)
            marker.dot(lane.end, colour)
            marker.label(between(lane.start, lane.end, 0.25), show_length(lane.length, self.analysis.units), colour)

    def _draw_pockets(self, marker: Marker, size: str) -> None:
        pockets = self.analysis.sizes[size].pockets
        if (size, marker.camera.key) != self._pockets_key:
            self._pockets_key = size, marker.camera.key
            self._pockets.paint(marker.camera, [([pocket.outline for pocket in pockets], (*_POCKET, 120))])
        self._pockets.blit(marker.surface)
        for pocket in pockets[:_MOST_LABELS]:
            marker.label(pocket.at, "No way in", _POCKET)

    def _draw_gaps(self, marker: Marker, size: str) -> None:
        report = self.analysis.sizes[size]
        if not report.gaps and not report.pockets:
            marker.label(between((0, 0), self.analysis.size, 0.5), f"No gap or pocket stops a {size.title()}")
        for gap in report.gaps:
            marker.line([gap.start, gap.end], _GAP, 4)
        for gap in report.gaps[:_MOST_LABELS]:
            # Beside the line, which a label would otherwise hide.
            way = complex(*gap.end) - complex(*gap.start)
            aside = way / abs(way) * 1j * marker.scale / marker.camera.scale
            at = gap.at[0] + 34 * aside.real, gap.at[1] + 18 * aside.imag
            marker.label(at, show_length(gap.width, self.analysis.units, [CHASSIS[size].base]), _GAP, 11)

    def _draw_zones(self, marker: Marker, report: SizeReport) -> None:
        board = Table("", self.analysis.size)
        for edge, zone in report.edges.items():
            corners, colour = _zone(board, edge), _EDGES[edge]
            marker.line([at for at in corners if board.depth(at, edge) > 0], colour, 1, dashed=True)
            for way in zone.tokens:
                if len(way.path) > 1:
                    marker.line(way.path, colour, 2)
                    marker.dot(way.path[0], colour, 3)
            words = f"{edge.title()}: {zone.hidden:.0%} hidden" if zone.deployable else f"{edge.title()}: no room"
            marker.label(between(corners[0], corners[2], 0.5), words, colour)
        for n, at in enumerate(self.analysis.tokens):
            reached = any(zone.tokens[n].distance is not None for zone in report.edges.values() if zone.tokens)
            marker.ring(at, TOKEN_RADIUS, theme.TEXT, 2)
            marker.label(at, str(n + 1) if reached else f"{n + 1}: out of reach", theme.TEXT, 11)
