"""The report: one page that needs nothing else, to read, send or print."""

from importlib.resources import files
from pathlib import Path

from game.workshop.measures import Analysis
from game.workshop.page.findings import findings_section
from game.workshop.page.games import games_section
from game.workshop.page.markup import Html, tag
from game.workshop.page.pictures import Studio
from game.workshop.page.sheet import set_up_sheet
from game.workshop.page.sizes import size_section
from game.workshop.results import Trials
from game.workshop.summary import dimensions, share, verdict
from scenarios.files import write_bytes
from scenarios.tables import Layout

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def write_report(path: Path, layout: Layout, analysis: Analysis, trials: Trials | None = None) -> None:
    """It needs no display. If it cannot be written it raises FileProblem, and any earlier file is left as it was."""
    table, studio = layout.table, Studio(layout)
    places = {"findings": "Findings"} | ({"games": "Games"} if trials else {})
    places |= {size: f"{size.title()} Frames" for size in analysis.sizes} | {"sheet": "Set-up sheet"}
    write_page(
        path,
        table.name,
        f"{dimensions(table.size, table.units)}, for Gamma Wolves",
        " ".join(verdict(analysis, trials)),
        places,
        _tiles(layout, analysis),
        findings_section(table, analysis.findings, studio),
        games_section(trials, studio) if trials else "",
        *(size_section(analysis, size, studio) for size in analysis.sizes),
        set_up_sheet(layout),
    )


def write_page(path: Path, name: str, about: str, gist: str, places: dict[str, str], *sections: str) -> None:
    """`places` are the titles of the sections that the header links to, by their ids."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{name}: table report"),
        tag("style", Html(files("game.workshop.page").joinpath("style.css").read_text("utf-8"))),
    )
    header = tag(
        "header",
        tag("p.kicker", "Warclock table report"),
        tag("h1", name),
        tag("p", about),
        tag("p.verdict", gist),
        tag("nav", *(tag("a", title, href=f"#{place}") for place, title in places.items())),
    )
    page = tag("html", head, tag("body", header, tag("main", *sections)), lang="en")
    write_bytes(path, f"<!DOCTYPE html>\n{page}\n".encode())


def _tiles(layout: Layout, analysis: Analysis) -> Html:
    pieces, breaches = len(layout.table.terrain), sum(finding.breach for finding in analysis.findings)
    figures = {
        f"piece{'s' * (pieces != 1)} of terrain": f"{pieces:,}",
        "of the table is under terrain": share(analysis.coverage),
        "is in view from a typical spot": share(analysis.visible_share),
        f"breach{'es' * (breaches != 1)} of the set-up rules": f"{breaches:,}",
    }
    return tiles(figures)


def tiles(figures: dict[str, str]) -> Html:
    return tag("div.tiles", *(tag("div", tag("b", figure), words) for words, figure in figures.items()))
