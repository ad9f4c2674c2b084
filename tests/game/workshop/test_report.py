import io
import math
from base64 import b64decode
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
import pygame
import pytest

from art.camera import Camera
from game.workshop.analysis import analyse
from game.workshop.maps import LAYERS
from game.workshop.measures import Finding
from game.workshop.placings import placing
from game.workshop.report import write_report
from game.workshop.results import Failure, Fall, Trial, Trials
from geometry.table import Circle, Edge, Kind, Piece, Table
from geometry.units import Unit
from scenarios.tables import Layout

NORTH, EAST, SOUTH, WEST = Edge
MARKUP = '<script>alert("x")</script> & <b>Café'
# A 10 by 5 oblong whose sides are the hypotenuses of 6-8-10 and 3-4-5 triangles, with its corner at (13, 7) cut off.
SHED = Piece(MARKUP, Kind.IMPASSABLE, 5, ((5, 1), (12.2, 6.4), (12.4, 7.8), (10, 11), (2, 5)))
POND = Piece("Pond", Kind.BROKEN, circle=Circle((25, 16), 2))
YARD = Layout(Table("</title><h1>Yard", (30, 20), (SHED, POND), Unit.CENTIMETRE), tokens=((20, 5),))


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.rows, self._in_row = [], [], [], False
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag == "tr":
            self.rows.append([])
            self._in_row = True

    def handle_endtag(self, tag):
        self._in_row &= tag != "tr"

    def handle_data(self, text):
        self.texts.append(text)
        if self._in_row:
            self.rows[-1].append(text)

    def row(self, first):
        return next(" ".join(" ".join(row).split()) for row in reversed(self.rows) if row[0] == first)

    def pictures(self):
        sources = {given["alt"]: given["src"] for tag, given in self.tags if tag == "img"}
        return {alt: pygame.image.load(io.BytesIO(b64decode(src.split(",")[1]))) for alt, src in sources.items()}


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    analysis = replace(analyse(YARD), findings=[Finding(f"{MARKUP} is too near.", (20, 10), (0,), breach=True)])
    # Four inch squares of the north-west corner, on a table 30 squares wide.
    went = {NORTH: np.array([17 * 30 + 2, 17 * 30 + 3, 18 * 30 + 2, 18 * 30 + 3]), SOUTH: np.array([25])}
    game = Trial(1, NORTH, NORTH, 3, "", went, (Fall(SOUTH, (15, 3)),))
    trials = Trials((30, 20), MARKUP, 1, 20, (game,) * 10, (Failure(11, EAST, MARKUP),))
    path = tmp_path_factory.mktemp("report") / "yard.html"
    write_report(path, YARD, analysis, trials)
    return Page(path)


def colour_at(picture, at):
    camera = Camera(picture.get_rect())
    camera.fit(YARD.table.size)
    return picture.get_at([int(n) for n in camera.to_screen(at)])


@pytest.mark.slow
def test_names_stay_text(page):
    tags = [tag for tag, _ in page.tags]
    assert (tags.count("script"), tags.count("h1")) == (0, 1)
    assert {MARKUP, f"{MARKUP} is too near.", "</title><h1>Yard"} <= set(page.texts)


def test_the_page_needs_nothing_else(page):
    links = [given[key] for _, given in page.tags for key in ("src", "href") if key in given]
    places = {f"#{given['id']}" for _, given in page.tags if "id" in given}
    assert all(link.startswith("data:image/") or link in places for link in links)
    assert not any("url(" in text or "@import" in text for text in page.texts)
    assert sum(tag == "img" for tag, _ in page.tags) == 1 + 1 + 3 * len(LAYERS)


def test_the_sheet_measures_from_the_nearest_edges_in_the_tables_units(page):
    assert page.row("1") == (
        f"1 {MARKUP} Impassable 12.7 cm 25.4 × 12.7 cm A B "
        "12.7 cm from west 25.4 cm from west 2.5 cm from south 27.9 cm from south"
    )
    assert page.row("2") == "2 Pond Broken flat 10.2 cm round centre 12.7 cm from east 10.2 cm from north"
    assert page.row("S1") == "S1 Salvage token centre 25.4 cm from east 12.7 cm from south"


def test_the_games_are_reported_with_what_they_lack(page):
    words = " ".join(page.texts)
    assert "The games favour north over south" in words
    assert "72% to 100%" in words  # Ten in ten: the low end is 10 / (10 + 1.96 ** 2).
    assert "Stopped after 11 of 20 games." in words
    assert "seed 11" in words


def test_the_maps_mark_the_right_places(page):
    pictures = page.pictures()
    finding = colour_at(pictures["Map: The table"], (20, 10))
    assert finding.r > finding.g + 80
    games = pictures["Map: North against south"]
    busy, quiet, fallen = colour_at(games, (3, 18)), colour_at(games, (14, 18)), colour_at(games, (15, 3))
    assert busy.r > busy.b + 80
    assert quiet.r < quiet.b + 30
    assert fallen.b > fallen.r + 60


def test_a_piece_that_overhangs_is_placed_by_corners_on_the_table():
    wall = Piece("Wall", Kind.IMPASSABLE, 2, ((-6, 4), (3, 4), (3, 6), (-6, 6)))
    assert [mark.at for mark in placing(YARD.table, wall).marks] == [(3, 4), (3, 6)]


def test_the_marks_are_far_enough_apart_to_fix_the_turn():
    ell = Piece("Ell", Kind.IMPASSABLE, 2, ((2, 2), (1, 2), (1, 9), (0, 9), (0, 0), (12, 0), (12, 2)))
    assert math.dist(*(mark.at for mark in placing(YARD.table, ell).marks)) == 15
