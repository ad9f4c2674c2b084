"""`warclock list`."""

from pathlib import Path

from game.cli.output import print_json, print_table
from scenarios.document import open_document
from scenarios.library import SHELVES, bundled, system_of
from scenarios.theatres import naming


def _entry(name: str, path: Path) -> dict[str, str]:
    document = open_document(path)
    details = {"description": document.text("description", longest=600)} if "description" in document else {}
    return {"name": name, "title": document.text("name"), **naming(system_of(path)), **details}


def run(as_json: bool) -> None:
    shelves = {shelf: [_entry(*item) for item in bundled(shelf).items()] for shelf in SHELVES}
    if as_json:
        print_json(shelves)
        return
    rows = [
        (shelf.removesuffix("s"), entry["name"], entry["title"], entry["system"])
        for shelf, entries in shelves.items()
        for entry in entries
    ]
    print_table(("Kind", "Name", "Title", "System"), rows)
