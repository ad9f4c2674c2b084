"""The report on a Striker II table."""

from functools import partial
from pathlib import Path

from art.overlays import Marker
from game.workshop.ground.maps import LAYERS, LEGEND, heat_map
from game.workshop.ground.outlook import LEFT_OUT, Outlook, survey
from game.workshop.ground.rules import metres
from game.workshop.page.markup import Html, grid, tag
from game.workshop.page.pictures import Studio, figure
from game.workshop.page.sheet import set_up_sheet
from game.workshop.report import tiles, write_page
from game.workshop.striker import STRIP
from game.workshop.summary import dimensions, share
from scenarios.tables import Layout


def write_report(path: Path, layout: Layout, outlook: Outlook | None = None) -> None:
    table, outlook, studio = layout.table, outlook or survey(layout.table), Studio(layout)
    ground = " by ".join(metres(table.metres(side)) for side in table.size)
    figures = {
        f"piece{'s' * (len(table.terrain) != 1)} of terrain": f"{len(table.terrain):,}",
        "of the table is under terrain": share(outlook.coverage),
        "is in sight of a typical spot": share(outlook.visible_share),
        "of watchers spot a still team": share(outlook.spotted_share),
    }
    findings = [tag("li", tag("span.badge", str(n)), each.text) for n, each in enumerate(outlook.findings, 1)]
    write_page(
        path,
        table.name,
        f"{ground} at 1:{table.scale:g} ({dimensions(table.size, table.units)}), for Striker II",
        outlook.verdict(),
        {"sight": "Sight", "checks": "Findings", "sheet": "Set-up sheet"},
        tiles(figures),
        _sight_section(outlook, studio),
        tag(
            "section",
            tag("h2", "Findings"),
            tag("ol.findings", *findings) if findings else tag("p", "Nothing to report."),
            tag("p.note", LEFT_OUT),
            id="checks",
        ),
        set_up_sheet(layout, zones=False),
    )


def _sight_section(outlook: Outlook, studio: Studio) -> Html:
    def draw(layer: str, marker: Marker) -> None:
        heat_map(outlook, layer).draw(marker.surface, marker.camera)

    maps = (figure(studio.picture(partial(draw, layer)), *words, LEGEND) for layer, words in LAYERS.items())
    covers = [[cover.replace("-", " ").capitalize(), share(part)] for cover, part in outlook.cover.items()]
    return tag(
        "section",
        tag("h2", "Sight"),
        tag("div.maps", *maps),
        tag(
            "div.maps",
            grid((f"Within {metres(STRIP)} of", "Hidden from the opposite edge"), outlook.edge_rows()),
            grid(("Cover", "Share of the dry ground"), covers),
        ),
        tag("p.note", f"Sight is sampled every {metres(outlook.table.metres(outlook.step))}, on ground floors."),
        id="sight",
    )
