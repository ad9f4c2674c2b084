"""The scenario file of personal combat."""

from pathlib import Path

from msgspec.structs import replace

from geometry.table import Kind, Table
from rules.fulton.ground.battle import Disposition, Force, Goal, Setup, Zone
from rules.fulton.ground.set_up import take_posts
from rules.fulton.ground.stats import Squad
from scenarios.changes import Changes
from scenarios.document import Section
from scenarios.files import FileProblem
from scenarios.fulton.squads import load_squad
from scenarios.library import locate, mentioned
from scenarios.tables import load_layout

KEYS = ("table", "crews", "turns", "dark", "sides")
MOST_POSTS = 50


def read_setup(document: Section, changes: Changes) -> Setup:
    swapped = changes.table is not None
    path = (
        locate(changes.table or "", "tables")
        if swapped
        else mentioned(document, "table", document.file("table"), "tables")
    )
    table = playable(load_layout(path, system="fulton").table, path)
    document.unit = table.units
    sections = document.sections("sides", "side", 2)
    if len(sections) != 2:
        document.fail("there must be two, each beginning with a line [[sides]]", "sides")
    forces = tuple(
        _read_force(side, table, squad) for side, squad in zip(sections, _read_squads(document, changes), strict=True)
    )
    first, second = (force.zone for force in forces)
    if all(first[0][n] < second[1][n] and second[0][n] < first[1][n] for n in (0, 1)):
        document.fail("their zones overlap; keep them apart", "sides")
    holders = [n for n, side in enumerate(sections) if side.flag("wins-on-time")]
    if len(holders) > 1:
        document.fail("only one can have wins-on-time", "sides")
    return Setup(
        table, forces, document.whole("turns", between=(1, 200)), next(iter(holders), None), document.flag("dark")
    )


def playable(table: Table, path: Path) -> Table:
    """With no two pieces of one name, since orders name them. Raises FileProblem for an impossible door."""
    pieces, taken = [], set[str]()
    for piece in table.terrain:
        door = piece.fact("door")
        if door and piece.kind is not (kind := Kind.OPEN if door == "open" else Kind.IMPASSABLE):
            raise FileProblem(path, f'a door that is {door} has kind = "{kind}"', piece.name)
        if piece.fact("lock") and door in ("", "open"):
            raise FileProblem(path, 'a lock needs door = "closed"', piece.name)
        name, number = piece.name, 1
        while name in taken:
            name = f"{piece.name} {(number := number + 1)}"
        taken.add(name)
        pieces.append(replace(piece, name=name))
    return replace(table, terrain=tuple(pieces))


def _read_squads(document: Section, changes: Changes) -> list[Squad]:
    if len(changes.crews or document.items("crews")) != 2:
        document.fail("personal combat is between two squads; name two", "crews")
    own = (mentioned(document, "crews", document.as_file(name, "crews"), "squads") for name in document.items("crews"))
    first, second = map(load_squad, [locate(name, "squads") for name in changes.crews] or own)
    return [first, replace(second, name=f"{second.name} II") if second.name == first.name else second]


def _read_zone(section: Section, table: Table) -> Zone:
    corners = section.items("zone")
    if len(corners) != 2:
        section.fail("this should be two opposite corners, as in [[0, 0], [10, 20]]", "zone")
    (west, east), (south, north) = map(sorted, zip(*(section.as_point(at, "zone") for at in corners), strict=True))
    if min(table.margin((west, south)), table.margin((east, north))) < -1e-6:
        section.fail("it runs off the table; its corners are in the table's units", "zone")
    return (west, south), (east, north)


def _read_force(section: Section, table: Table, squad: Squad) -> Force:
    section.allow("zone", "posts", "disposition", "goal", "objectives", "wins-on-time")
    zone, goal = _read_zone(section, table), section.one_of("goal", list(Goal), Goal.NONE)
    if len(wishes := section.items("posts")) > MOST_POSTS:
        section.fail(f"there are {len(wishes)}, and the limit is {MOST_POSTS}", "posts")
    posts = take_posts(table, squad, zone, [section.as_point(at, "posts") for at in wishes])
    if posts is None:
        section.fail(f"there is no room in it for {squad.name}", "zone")
    fit = {piece.name.casefold(): piece.name for piece in table.terrain if goal is Goal.REACH or piece.fact("security")}
    names = [section.as_text(name, "objectives") for name in section.items("objectives")]
    if bool(names) != (goal in (Goal.HACK, Goal.REACH)):
        section.fail('the goals "hack" and "reach" need objectives, and no other goal has any', "objectives")
    for name in names:
        if name.casefold() not in fit:
            section.fail(
                f'{table.name} has no {"console" if goal is Goal.HACK else "piece"} called "{name}"', "objectives"
            )
    disposition = section.one_of("disposition", list(Disposition), Disposition.NOISY)
    return Force(squad, zone, posts, disposition, goal, tuple(fit[name.casefold()] for name in names))
