"""Spoiling a file at random. For a long run: python -m tests.scenarios.spoiling FIRST_SEED SECONDS [EXAMPLE...]"""

import copy
import datetime
import json
import math
import re
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

import msgspec

from game.cli.checking import check
from game.players import ask
from game.systems import KITS
from scenarios.files import FileProblem
from scenarios.importers import import_map, write_imported
from scenarios.saves import checksum_of
from scenarios.scenario import Scenario
from scenarios.tables import load_layout
from tests.scenarios.formats import EXAMPLES, STAGES, at, entries_of, places, read, staged, unlike_places
from tests.scenarios.importers.maps import encoded, line, picture, svg, tmx, uvtt

FILE = "spoilt.toml"
DECISIONS = 12
NUMBERS = 0, 1, -1, 2, 0.5, 99, 99_999, 2**63, 1e-9, 1e-320, 1e308, -1e308, math.nan, math.inf
TEXTS = "", " ", "?", "none", "x" * 5000, "\x1b[2J", "\0", "²", "{0}{x}%s", FILE, ".", "~nobody", "0101", "1e999"
SHAPES = True, [], {}, [[]], [{}], [[[[[[0]]]]]], [0, 0], [[0, 0], [0, 0]], {"name": {"name": 1}}

_CORNERS = (1, 1), (4, 1), (4, 4), (1, 1)
_OBJECTS = [
    {"id": 1, "name": "Hut", "x": 10, "y": 10, "width": 30, "height": 20, "rotation": 15},
    {"id": 2, "x": 90, "y": 10, "width": 30, "height": 20, "ellipse": True, "type": "broken"},
    {"id": 3, "x": 50, "y": 50, "polygon": line(*_CORNERS[:3]), "properties": [{"name": "height", "value": 3}]},
]
_TILESET = {"firstgid": 1, "name": "Walls", "tilewidth": 10, "tileheight": 10, "tiles": [{"id": 0, "type": "wall"}]}
_TILES = {"type": "tilelayer", "name": "Walls", "width": 2, "height": 2, "data": [1, 0, 1, 1], "offsetx": 5}
_LAYERS = [{"type": "group", "layers": [_TILES]}, {"type": "objectgroup", "name": "Things", "objects": _OBJECTS}]
_DOOR = {"position": line((5, 5))[0], "bounds": line((5, 4), (5, 6)), "closed": True}
MAPS = {
    "map uvtt": uvtt(_CORNERS, portals=[_DOOR], objects_line_of_sight=[line(*_CORNERS)], image=encoded(picture())),
    "map tmj": json.dumps(
        {"orientation": "orthogonal", "width": 20, "height": 10, "tilewidth": 10, "tileheight": 10}
        | {"tilesets": [_TILESET], "layers": _LAYERS}
    ),
    "map tmx": tmx(
        '<object id="1" x="10" y="10" width="30" height="20" rotation="15"><ellipse/></object>'
        '<object id="2" x="50" y="50"><properties><property name="height" value="3"/></properties>'
        '<polygon points="0,0 30,0 30,30"/></object><object id="3" gid="1" x="90" y="40" width="10" height="10"/>',
        '<tileset firstgid="1" name="Walls" tilewidth="10" tileheight="10"><tile id="0" type="wall"/></tileset>'
        '<layer name="Walls" width="2" height="2"><data encoding="csv">1,0,1,1</data></layer>',
    ),
    "map svg": svg(
        '<style>.a { fill: #804000; stroke-width: 2 }</style><g id="g" transform="rotate(10 5 5) scale(1.5)">'
        '<rect class="a" x="1" y="1" width="4" height="3" rx="1"/><circle cx="12" cy="6" r="2"/></g>'
        '<use href="#g" x="3" y="12"/><polyline points="30,2 35,4 38,9" stroke="red" stroke-width="1" fill="none"/>'
        '<path d="M 20 20 l 5 0 a 3 3 0 0 1 0 6 c -1 2 -3 2 -5 0 z"/>',
        'viewBox="0 0 40 30" width="40in" height="30in"',
    ),
}


def spoilt(entries, luck, strangers=(*SHAPES, datetime.date(2000, 1, 1))):
    entries = copy.deepcopy(entries)
    for _ in range(luck.choice((1, 1, 2, 3))):
        routes = unlike_places(entries) if luck.random() < 0.7 else list(places(entries))
        if not routes:
            break
        route = luck.choice(routes)
        holder, key, value = at(entries, route[:-1]), route[-1], at(entries, route)
        namesakes = [other for other in places(entries) if other[-1] == key]
        if (roll := luck.random()) < 0.15:
            del holder[key]
        elif roll < 0.3:
            holder[key] = copy.deepcopy(at(entries, luck.choice(namesakes if roll < 0.25 else routes)))
        elif roll < 0.6 and isinstance(value, list):
            holder[key] = copy.deepcopy(luck.choice((value * 2, value[:1] * 300, value[:1], value[::-1])))
        elif roll < 0.7 and type(value) in (int, float):
            holder[key] = luck.choice((value + 1, value - 1, value * 2, value * 10, value // 2, *NUMBERS))
        else:
            holder[key] = copy.deepcopy(luck.choice((*NUMBERS, *TEXTS, *strangers)))
    return entries


def spoilt_json(text, luck):
    return json.dumps(spoilt(json.loads(text), luck, (*SHAPES, None, "\ud800", 10**400)))


def resealed(stored):
    """A save or a campaign, with the checksum that its values now have."""

    def checksum(*values):
        with suppress(msgspec.DecodeError):  # NaN is not JSON, and will be refused as that.
            return checksum_of(*(json.dumps(value).encode() for value in values))
        return 0

    parts = stored["setup"], stored["position"], stored["events"]
    if "battle" not in stored:
        return json.dumps(stored | {"checksum": checksum(*parts, *stored["round_starts"])})
    battle = stored["battle"] and json.loads(resealed(stored["battle"]))
    heading = stored["title"], stored["players"], stored["seed"], battle and (battle["seed"], battle["players"])
    return json.dumps(stored | {"battle": battle, "checksum": checksum(heading, *parts)})


def spoilt_and_resealed(text, luck):
    stored = json.loads(text)
    part = luck.choice(("setup", "position", "position", "events"))
    return resealed(stored | {part: spoilt({part: stored[part]}, luck, (*SHAPES, None)).get(part)})


def spoilt_markup(text, luck):
    for _ in range(luck.choice((1, 1, 2, 3))):
        found = luck.choice(
            list(re.finditer(luck.choice((r'(?<==")[^"]*', r"-?[\d.]+", r"<[^<>]*/>")), text)) or [None]
        )
        if found:
            new = luck.choice((*NUMBERS, *TEXTS, "#g", found[0] * 2, found[0] * 300))
            text = f"{text[: found.start()]}{new}{text[found.end() :]}"
    return text


def try_typed(example, folder, seed):
    """Whether it loaded. Anything that is raised is a fault."""
    try:
        result = read(example, folder / FILE, spoilt(entries_of(example), Random(f"{example} {seed}")))
        result = staged(example, folder / FILE) if example in STAGES else result
    except FileProblem:
        result = None
    with suppress(FileProblem):
        check(folder / FILE)
    if isinstance(result, Scenario):
        play_a_little(result.start(seed))
    return result is not None


def play_a_little(game):
    for _ in range(DECISIONS):
        if game.decision:
            game.apply(ask(game, KITS[game.system.name].players["random"]))


def try_map(example, folder, seed):
    """Whether it was imported. If so, the table that it makes must load."""
    spoil = spoilt_json if MAPS[example].startswith("{") else spoilt_markup
    (folder / "map.txt").write_text(spoil(MAPS[example], Random(f"{example} {seed}")), encoding="utf-8")
    try:
        imported = import_map(folder / "map.txt")
    except FileProblem:
        return False
    write_imported(imported, folder / "out.toml")
    assert len(load_layout(folder / "out.toml").table.terrain) == len(imported.layout.table.terrain)
    return True


def _hunt(first, seconds, examples):
    end, tried, loaded = time.monotonic() + seconds, 0, 0
    for seed in count(first):
        for example in examples:
            if time.monotonic() > end:
                print(f"{tried} tried, {loaded} loaded")
                return
            tried, start = tried + 1, time.process_time()
            with tempfile.TemporaryDirectory() as folder:
                try:
                    loaded += (try_map if example in MAPS else try_typed)(example, Path(folder), seed)
                except Exception:
                    print(example, seed, traceback.format_exc(-3)[-900:], flush=True)
            if time.process_time() - start > 3:
                print(example, seed, "is slow", flush=True)


if __name__ == "__main__":
    chosen = [name for name in (*EXAMPLES, *MAPS) if name.startswith(tuple(sys.argv[3:] or [""]))]
    _hunt(int(sys.argv[1]), float(sys.argv[2]), chosen)
