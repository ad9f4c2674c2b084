"""The `warclock` command. Each command loads what it needs when it runs, so only the window loads pygame."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli import odds
from game.cli.output import fail, names, warn
from game.problems import BadCall
from game.version import version
from scenarios.changes import Changes
from scenarios.files import FileProblem

if TYPE_CHECKING:
    from rules.wolves.legality import Allowance

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(odds.app, name="odds")

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Seed = Annotated[
    int | None,
    typer.Option(min=0, max=2**53, metavar="N", help="The same seed gives the same dice.", show_default=False),
]
Players = Annotated[
    str | None, typer.Option(metavar="A,B[,C,D]", help="Who plays each side: human, easy, normal, hard or random.")
]
Crews = Annotated[
    str | None,
    typer.Option(metavar="A,B[,C,D]", help="Crews, suits, forces, squads or squadrons in place of the scenario's."),
]
TableOption = Annotated[
    str | None, typer.Option("--table", metavar="TABLE", help="A table in place of the scenario's.")
]
OldTech = Annotated[bool, typer.Option("--old-tech", help="Crews may have Old-Tech, Talents and lasting injuries.")]
Ejection = Annotated[bool, typer.Option("--ejection", help="Pilots may leave their Frames.")]
PlaceTerrain = Annotated[bool, typer.Option("--place-terrain", help="The players place the table's pieces in turn.")]
PilotValue = Annotated[int | None, typer.Option(min=1, max=99, metavar="N", help="A crew's budget of Pilot Value.")]
Materiel = Annotated[int | None, typer.Option(min=1, max=9999, metavar="N", help="A crew's budget of Materiel.")]
Jobs = Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes to use. [default: every core]")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask scheduler at this address.")]
Csv = Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write a row for each game.")]


def _changes(
    table: str | None,
    crews: str | None,
    pilot_value: int | None,
    materiel: int | None,
    old_tech: bool,
    ejection: bool,
    place_terrain: bool,
) -> Changes:
    """A flag that is not given leaves the scenario's key as it is."""
    budgets = {"pilot-value": pilot_value, "materiel": materiel}
    flags = budgets | {"old-tech": old_tech, "ejection": ejection, "place-terrain": place_terrain}
    return Changes(table, tuple(names(crews)), keys={key: value for key, value in flags.items() if value})


def _allowance(pilot_value: int | None, materiel: int | None, old_tech: bool) -> "Allowance":
    from rules.wolves.legality import MATERIEL, PILOT_VALUE, Allowance

    return Allowance(pilot_value or PILOT_VALUE, materiel or MATERIEL, old_tech)


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context, show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Miniatures battles with exact line of sight. With no command, opens the main menu."""
    if show_version:
        print("Warclock", version())
        raise typer.Exit
    if context.invoked_subcommand is None:
        from game.cli import windows

        windows.menu()


@app.command()
def play(
    game: Annotated[str, typer.Argument(metavar="SCENARIO or SAVE")] = "first-contact",
    players: Players = None,
    crews: Crews = None,
    table: TableOption = None,
    seed: Seed = None,
    pilot_value: PilotValue = None,
    materiel: Materiel = None,
    old_tech: OldTech = False,
    ejection: Ejection = False,
    place_terrain: PlaceTerrain = False,
) -> None:
    """Play a scenario, or carry on with a saved game, in the window."""
    from game.cli import windows

    changes = _changes(table, crews, pilot_value, materiel, old_tech, ejection, place_terrain)
    windows.play(game, names(players), changes, seed)


@app.command()
def replay(
    save: Annotated[Path, typer.Argument(metavar="SAVE")],
    text: Annotated[bool, typer.Option("--text", help="Print the story instead. It needs no display.")] = False,
) -> None:
    """Step through a saved game. It is shown as any side knew it, or with no secrets."""
    from game.cli import replaying

    replaying.run(save, text)


@app.command()
def learn(
    lesson: Annotated[str | None, typer.Argument(metavar="LESSON", show_default=False)] = None,
    learner: Annotated[str | None, typer.Option(metavar="NAME", help="Whose progress to keep.")] = None,
) -> None:
    """Open the academy, or one lesson. Given a table or a save, open that in the sandbox."""
    from game.cli import windows

    windows.learn(lesson, learner)


@app.command()
def edit(table: Annotated[str | None, typer.Argument(metavar="TABLE", show_default=False)] = None) -> None:
    """Open the terrain workshop, on a table or on an empty one."""
    from game.cli import windows

    windows.edit(table)


@app.command()
def crew(
    file: Annotated[str | None, typer.Argument(metavar="FILE", show_default=False)] = None,
    pilot_value: PilotValue = None,
    materiel: Materiel = None,
    old_tech: OldTech = False,
) -> None:
    """Open the crew builder. Given a suit file or a standard suit, open the suit designer."""
    from game.cli import windows

    windows.crew(file, _allowance(pilot_value, materiel, old_tech))


@app.command()
def campaign(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", show_default=False)] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Play it out between computer crews, with no window.")] = False,
    seed: Seed = None,
    arcologies: Annotated[
        str | None, typer.Option(metavar="A,B[,...]", help="For a new file: each crew's. [default: all six]")
    ] = None,
    players: Annotated[
        str | None, typer.Option(metavar="A,B[,...]", help="For a new file: human, easy, normal, hard or random.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=99, metavar="N", help="For a new file: games for each crew. [default: 12]")
    ] = None,
    goal: Annotated[
        int | None, typer.Option(min=1, max=999, metavar="N", help="For a new file: Survival Points. [default: 20]")
    ] = None,
    restore: Annotated[bool, typer.Option("--restore", help="First go back to the file's previous copy.")] = False,
    text: Annotated[bool, typer.Option("--text", help="Print its story and standings, with no window.")] = False,
    json: Json = False,
) -> None:
    """Open the Gamma Wolves campaigns, or one of them. With --auto, play one out, starting it if FILE is new."""
    from game.cli import campaigning

    wishes = campaigning.Wishes(names(arcologies), names(players), games, goal, seed)
    campaigning.run(file, wishes, auto=auto, restore=restore, text=text, as_json=json)


@app.command()
def check(
    file: Annotated[str, typer.Argument(metavar="FILE")],
    pilot_value: PilotValue = None,
    materiel: Materiel = None,
    old_tech: OldTech = False,
    json: Json = False,
) -> None:
    """List what is wrong with any of Warclock's files. If anything is, the exit status is 1."""
    from game.cli import checking

    checking.run(file, json, _allowance(pilot_value, materiel, old_tech))


@app.command("list")
def list_(json: Json = False) -> None:
    """Name the bundled scenarios, tables, forces and lessons."""
    from game.cli import listing

    listing.run(json)


@app.command()
def sim(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO")],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many games to play.")] = 1,
    seed: Annotated[
        int, typer.Option(min=0, max=2**53, metavar="N", help="The first game's seed; each next adds 1.")
    ] = 1,
    players: Annotated[
        str | None,
        typer.Option(metavar="A,B[,C,D]", help="Who plays each side: easy, normal, hard or random. [default: normal]"),
    ] = None,
    swap: Annotated[bool, typer.Option("--swap", help="The players change seats from game to game.")] = False,
    crews: Crews = None,
    table: TableOption = None,
    pilot_value: PilotValue = None,
    materiel: Materiel = None,
    old_tech: OldTech = False,
    ejection: Ejection = False,
    place_terrain: PlaceTerrain = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    csv: Csv = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each finished game in this folder.")] = None,
    json: Json = False,
) -> None:
    """Play computer games with no window. One game prints its story."""
    from game.cli import simulation

    changes = _changes(table, crews, pilot_value, materiel, old_tech, ejection, place_terrain)
    simulation.run(
        scenario,
        range(seed, seed + games),
        names(players),
        changes,
        swap=swap,
        jobs=jobs,
        cluster=cluster,
        save_in=save,
        csv=csv,
        as_json=json,
    )


@app.command()
def sight(
    table: Annotated[str, typer.Argument(metavar="TABLE")],
    viewer: Annotated[str | None, typer.Argument(metavar="FROM", show_default=False)] = None,
    target: Annotated[str | None, typer.Argument(metavar="TO", show_default=False)] = None,
    json: Json = False,
) -> None:
    """Judge sight on a table, by the rules of its own game.

    FROM and TO are models; or hexes, as in 1014; or, on a table in metres, places written x,y[,height].
    With neither, every pair of models is judged.
    """
    from game.cli import sighting

    sighting.run(table, viewer, target, json)


@app.command()
def analyse(
    table: Annotated[str, typer.Argument(metavar="TABLE")],
    games: Annotated[
        int, typer.Option(min=0, max=100_000, metavar="N", help="Games to play, of one crew against itself.")
    ] = 0,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="REPORT.html", help="Write the maps and a set-up sheet.")
    ] = None,
    seed: Annotated[
        int, typer.Option(min=0, max=2**53, metavar="N", help="The first game's seed; each next adds 1.")
    ] = 1,
    jobs: Jobs = None,
    cluster: Cluster = None,
    csv: Csv = None,
    crew: Annotated[
        str | None, typer.Option("--crew", metavar="CREW", help="The crew that plays. [default: ember-pact]")
    ] = None,
    json: Json = False,
) -> None:
    """Test a Gamma Wolves or Striker II table.

    Both have their cover and sight measured. For Gamma Wolves, so are fire lanes, paths and, with --games, who wins
    from each edge.
    """
    from game.cli import analysing

    analysing.run(table, games, seed, crew, jobs=jobs, cluster=cluster, out=out, csv=csv, as_json=json)


@app.command()
def render(
    file: Annotated[str, typer.Argument(metavar="FILE")],
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="OUT.png", help="The PNG, or for a table the SVG, to write.")
    ],
    size: Annotated[str, typer.Option(metavar="WxH", help="In pixels.")] = "1920x1080",
) -> None:
    """Draw a table, scenario, lesson or save as the window would. It needs no display."""
    if out.suffix.lower() == ".svg":
        from game.cli import importing

        importing.export_svg(file, out)
        return
    from game.cli import windows

    windows.render(file, out, size)


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="OUT.toml", help="The table file to write.")],
    cell: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="One grid square, tile or SVG unit. [default: 1in]")
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="The table. Alone, the map is scaled to it.")] = None,
    height: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="Of impassable pieces that have none. [default: 6in]")
    ] = None,
    kind: Annotated[
        list[str] | None, typer.Option(metavar="NAME=KIND[:HEIGHT]", help="What a layer, id, class or colour is.")
    ] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Import nothing but these.")] = None,
    skip: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Leave these out.")] = None,
    thickness: Annotated[str | None, typer.Option(metavar="LENGTH", help="Of walls drawn as lines.")] = None,
    repair: Annotated[bool, typer.Option("--repair", help="Split polygons that cross themselves.")] = False,
    json: Json = False,
) -> None:
    """Make a table from a Universal VTT, Tiled or SVG map. It is for Gamma Wolves."""
    from game.cli import importing

    chosen = importing.choices(only or (), skip or (), kind or (), thickness, repair)
    importing.run(file, out, cell, size, height, chosen, json)


@app.command()
def generate(
    area: Annotated[str, typer.Option("--area", metavar="AREA", help="open, broken, urban or industrial.")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="OUT.toml", help="The table file to write.")],
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**53, metavar="N", help="The same seed gives the same table.")
    ] = None,
    fair: Annotated[bool, typer.Option("--fair", help="Search for a layout that favours no edge.")] = False,
    around: Annotated[
        str | None, typer.Option(metavar="TABLE", help="Keep this table's size, units and locked pieces.")
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="As in 48x48, 6x4ft or 120x120cm.")] = None,
    json: Json = False,
) -> None:
    """Make a Gamma Wolves table by the book's set-up rules."""
    from game.cli import generating

    generating.run(area, out, seed, fair, around, size, json)


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line with these arguments, or the process's own. It ends by raising SystemExit."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The arrays here are small: a pool of maths threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    try:
        app(arguments, prog_name="warclock")
    except (BadCall, FileProblem) as problem:
        fail(str(problem))
    except Exception as error:
        from game.mishaps import EXIT_STATUS, describe, file_report

        warn(f"an unexpected error ({error!r:.200}). {file_report(describe(error))}")
        raise SystemExit(EXIT_STATUS) from None
