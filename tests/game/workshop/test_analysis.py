"""The analysis of tables simple enough to work out by hand."""

import json
import math
import pickle
import subprocess
import sys

import numpy as np
import pygame
import pytest

from art.camera import Camera
from art.overlays import Marker
from game.workshop.analysis import analyse, imbalance
from game.workshop.maps import LAYERS, MapPainter
from game.workshop.salvage_spots import representative_tokens
from geometry.body import Body
from geometry.scene import Scene
from geometry.sight import sees
from geometry.table import Circle, Edge, Kind, Piece, Table
from geometry.units import Unit
from rules.wolves.areas import breaches
from scenarios.tables import Layout
from tests.benchmarks import tables

CLAIM = 1 + 20 / 25.4
"""From the edge of a base to the centre of a token that it can claim."""


def ring(west, south, east, north):
    return (west, south), (east, south), (east, north), (west, north)


def block(name, *bounds, height=6.0, holes=()):
    return Piece(name, Kind.IMPASSABLE, height, ring(*bounds), holes)


def layout(*pieces, size=(30, 30), tokens=(), units=Unit.INCH):
    return Layout(Table("Test", size, pieces, units), tokens=tokens)


def texts(analysis):
    return [finding.text for finding in analysis.findings if not finding.breach]


@pytest.fixture(scope="module")
def yard():
    """A walled yard with a 4 in gate to the south, and a token in the middle."""
    walls = (
        block("West gatepost", 9, 9, 13, 10),
        block("East gatepost", 17, 9, 21, 10),
        block("West wall", 9, 10, 10, 21),
        block("East wall", 20, 10, 21, 21),
        block("Back wall", 10, 20, 20, 21),
    )
    return analyse(layout(*walls, tokens=((15, 15),)))


def test_an_empty_table():
    found = analyse(layout(size=(36, 24)))
    assert (found.step, found.coverage, found.visible_share, found.imbalance, found.favoured) == (1, 0, 1, 0, None)
    heavy = found.sizes["heavy"]
    assert heavy.exposure.shape == (24, 36)
    assert np.nansum(heavy.exposure) == np.isfinite(heavy.exposure).sum() == 20 * 32
    assert heavy.lanes[0].length == heavy.lanes[1].length == pytest.approx(math.hypot(31, 19))
    assert heavy.edges[Edge.WEST].tokens[0].distance == pytest.approx(18 - 8 - CLAIM)
    assert texts(found) == ["No zone has cover for any Frame."]


def test_a_gate_stops_only_the_heavy(yard):
    medium, heavy = yard.sizes["medium"], yard.sizes["heavy"]
    assert not medium.gaps and not medium.pockets
    assert [(gap.width, gap.pieces) for gap in heavy.gaps] == [(4, (0, 1))]
    (pocket,) = heavy.pockets
    assert math.dist(pocket.at, (15, 15)) < 2.5
    assert pocket.area == pytest.approx(100 - (4 - math.pi) * 2.5**2, abs=3)
    assert medium.edges[Edge.SOUTH].tokens[0].distance == pytest.approx(15 - 8 - CLAIM)
    assert all(zone.tokens[0].distance is None for zone in heavy.edges.values())


def test_the_findings_name_and_point_at_the_places(yard):
    first, second = yard.findings[:2]
    assert (first.text, first.at) == ("Salvage token 1 cannot be reached by a Heavy on foot from any zone.", (15, 15))
    assert second.text.startswith("The south edge is favoured over the north: the salvage is ")
    assert second.edge is yard.favoured is Edge.SOUTH
    assert "The 4.0 in gap between West gatepost and East gatepost is too narrow for a Heavy." in texts(yard)
    assert "A Heavy fits in this pocket but cannot walk there from any zone." in texts(yard)
    assert any(finding.breach and "1 salvage token" in finding.text for finding in yard.findings)


def test_gaps_reach_the_edge_and_never_cross_a_piece():
    tank = Piece("Tank", Kind.IMPASSABLE, 3, circle=Circle((4.5, 15), 2))
    found = analyse(layout(tank, block("Wall", 8, 10, 8.5, 20), block("Shed", 10.5, 10, 14, 20)), step=3)
    gaps = [(round(gap.width, 6), gap.pieces, gap.edge) for gap in found.sizes["heavy"].gaps]
    assert gaps == [(2.5, (0,), Edge.WEST), (2, (1, 2), None), (1.5, (0, 1), None)]
    assert [gap.pieces for gap in found.sizes["light"].gaps] == [(0, 1)]


def test_a_wall_across_the_table_hides_the_zones_from_frames_no_taller():
    found = analyse(layout(block("Wall", 0, 14, 30, 16, height=4)))
    assert [size.edges[Edge.NORTH].hidden for size in found.sizes.values()] == [1, 1, 0]
    assert "The north zone has no cover for a Heavy." in texts(found)
    assert found.imbalance == pytest.approx(0, abs=0.005)


def test_hidden_ground_is_hidden_in_the_game():
    scene = Scene(layout(block("Ruin", 8, 20, 22, 21)).table)
    zone = analyse(Layout(scene.table)).sizes["medium"].edges[Edge.NORTH]
    eyes = [Body("eye", (x + 0.5, y + 0.5), 1.5, 3.5) for x in range(1, 29) for y in range(1, 7)]
    for y in range(23, 29):
        for x in range(8, 22):
            target = Body("target", (x + 0.5, y + 0.5), 1.5, 3.5)
            assert zone.cover[y, x] != sees(scene, [(eye, target) for eye in eyes]).any()
    assert zone.hidden == zone.cover.sum() / len(eyes) > 0


def test_a_blocked_zone_comes_first():
    found = analyse(layout(block("Cliff", 0, 26, 30, 30)), step=2)
    assert found.findings[0].text == "The north zone has no room for a Heavy."
    assert found.favoured is Edge.SOUTH


@pytest.mark.parametrize("seed", range(6))
def test_representative_tokens_are_legal_and_paired(seed):
    table = tables.usual(seed).table
    tokens = representative_tokens(table)
    assert len(tokens) == 5
    assert not [breach for breach in breaches(table, tokens) if "token" in breach.kind]
    assert np.add(tokens[1::2], tokens[2::2]) == pytest.approx(48)


def test_a_symmetric_table_is_even_though_its_centre_is_blocked():
    even = layout(block("Keep", 12, 12, 18, 18), block("A", 3, 19, 11, 21), block("B", 19, 9, 27, 11))
    assert analyse(even).imbalance < 0.01
    assert imbalance(even) < 0.01


@pytest.mark.slow
def test_the_quick_imbalance_follows_the_full_one():
    layouts = [Layout(tables.usual(seed).table) for seed in range(4)]
    assert [imbalance(one) for one in layouts] == pytest.approx([analyse(one).imbalance for one in layouts], abs=0.12)


@pytest.mark.parametrize("odd", [layout(size=(6, 6)), layout(block("All", -1, -1, 31, 31)), layout(size=(240, 6))])
def test_odd_tables_give_plain_data(odd):
    found = pickle.loads(pickle.dumps(analyse(odd)))
    json.dumps(found.as_json(), allow_nan=False)
    assert imbalance(odd) == found.imbalance == 0


def test_json_is_in_the_tables_units():
    data = analyse(layout(tokens=((15, 20),), units=Unit.CENTIMETRE), step=2).as_json()
    assert (data["step"], data["tokens"]) == (5.08, [[38.1, 50.8]])
    assert data["sizes"]["light"]["edges"]["south"]["tokens"][0]["distance"] == pytest.approx(12 * 2.54 - 2.54 - 2)


def test_a_huge_table_gets_a_coarser_grid_and_says_so():
    found = analyse(layout(size=(240, 240)))
    assert found.step == 4
    assert found.sizes["light"].exposure.shape == (60, 60)


@pytest.mark.parametrize("step", [0, -1, math.nan, math.inf])
def test_a_step_is_a_positive_length(step):
    with pytest.raises(ValueError, match="positive length"):
        analyse(layout(), step)


def test_the_analysis_loads_no_pygame():
    code = "import sys, game.workshop.analysis; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def painted(analysis, layer, camera):
    surface = pygame.Surface((400, 300))
    marker = Marker(surface, camera, 1)
    MapPainter(analysis).draw(marker, "heavy", layer)
    marker.finish()
    return surface


@pytest.mark.parametrize("layer", LAYERS)
def test_each_layer_draws_and_has_a_legend(yard, layer):
    camera = Camera(pygame.Rect(50, 0, 300, 300), (15, 15), 9)
    assert pygame.surfarray.array3d(painted(yard, layer, camera)).any()
    assert MapPainter(yard).legend(layer)


@pytest.mark.parametrize("scale", [9, 40])
@pytest.mark.slow
def test_the_heat_lies_on_the_ground_that_it_describes(scale):
    found = analyse(layout(block("Wall", 0, 8, 30, 9)))
    camera = Camera(pygame.Rect(50, 0, 300, 300), (15, 8.5), scale)
    surface = painted(found, "exposure", camera)
    south, wall, north = (surface.get_at([*map(int, camera.to_screen((15, y)))]) for y in (5.2, 8.5, 12))
    assert wall == surface.get_at((20, 20)) == (0, 0, 0, 255)
    assert south.b > south.g and north.g > north.b
