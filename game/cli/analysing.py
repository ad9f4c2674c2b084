"""`warclock analyse`."""

from collections.abc import Iterator
from pathlib import Path

from game.cli.batches import Cell, Watch, check_csv, check_destination, write_csv
from game.cli.output import print_json, print_table, warn
from game.problems import BadCall
from game.workshop.analysis import analyse
from game.workshop.ground.outlook import LEFT_OUT, Outlook, survey
from game.workshop.ground.rules import metres
from game.workshop.measures import Analysis
from game.workshop.results import AXES, METHOD, Failure, Trial, Trials, counted
from game.workshop.striker import STRIP
from game.workshop.summary import EDGE_HEADINGS, EDGES, dimensions, edge_row, share, verdict
from game.workshop.trials import USUAL_CREW, run_trials
from geometry.table import USUAL_SYSTEM
from geometry.units import show_length
from scenarios.files import FileProblem
from scenarios.tables import Layout, load_layout
from scenarios.theatres import spoken
from scenarios.wolves.crews import load_crew
from scenarios.wolves.missions import SMALLEST_TABLE

_SURVEYS = {"striker": survey}
_CSV_HEADINGS = (
    "seed",
    "result",
    "winner",
    "rounds",
    "reason",
    "first",
    "second",
    "first_fallen",
    "second_fallen",
    "table",
    "crew",
    "error",
)


def run(
    name: str,
    games: int,
    seed: int,
    crew: str | None,
    *,
    jobs: int | None,
    cluster: str | None,
    out: Path | None,
    csv: Path | None,
    as_json: bool,
) -> None:
    if not games and (csv or cluster is not None):
        raise BadCall(f"{'--csv' if csv else '--cluster'} is for games; say how many, as in --games 100")
    layout = load_layout(name, system=None)
    if (system := layout.table.system) not in (USUAL_SYSTEM, *_SURVEYS):
        advice = "only Gamma Wolves and Striker II tables can be analysed; try warclock check or warclock sight"
        raise FileProblem(name, f"this table is for {spoken(system)}, and {advice}", "system")
    if out:
        if out.suffix.lower() not in (".html", ".htm"):
            raise BadCall(f"{out}: the report is a web page, so its name should end in .html")
        check_destination(out)
    if system in _SURVEYS:
        if games or crew is not None:
            raise BadCall("--games and --crew are for a Gamma Wolves table; try warclock sim SCENARIO --table TABLE")
        _tell_of_ground(layout, _SURVEYS[system](layout.table), out, as_json)
        return
    force = load_crew(USUAL_CREW if crew is None else crew)
    if games and min(layout.table.size) < SMALLEST_TABLE:
        smallest = show_length(SMALLEST_TABLE, layout.table.units)
        raise FileProblem(name, f"a battle needs a table of at least {smallest} each way; leave out --games", "size")
    if csv:
        check_csv(csv)
    analysis, trials, watch = analyse(layout), None, Watch(games)
    if games:
        trials = run_trials(layout, force, games, seed, jobs, cluster, watch)
        for note in trials.notes():
            warn(note)
    # The games may have taken hours, so each place that they go to is tried whatever became of the last.
    try:
        if csv and trials and (trials.games or trials.failures):
            write_csv(csv, _CSV_HEADINGS, _csv_rows(layout.table.name, trials))
    finally:
        try:
            if out:
                from game.workshop.report import write_report

                write_report(out, layout, analysis, trials)
        finally:
            if as_json:
                print_json(_as_json(layout, analysis, trials))
            else:
                _print_summary(layout, analysis, trials)
    if out and not as_json:
        print(f"\nThe report is in {out}.")
    watch.finish()


def _tell_of_ground(layout: Layout, outlook: Outlook, out: Path | None, as_json: bool) -> None:
    if out:
        from game.workshop.ground.report import write_report

        write_report(out, layout, outlook)
    if as_json:
        print_json(outlook.as_json())
        return
    table = layout.table
    size = " by ".join(metres(table.metres(side)) for side in table.size)
    print(f"{table.name}: {size}, {counted(len(table.terrain), 'piece')}\n{outlook.verdict()}")
    print(f"\nCoverage: {share(outlook.coverage)}. Visible share: {share(outlook.visible_share)}.")
    print(f"A team that keeps still is spotted from {share(outlook.spotted_share)} of the dry ground.")
    print(f"Sight is sampled every {metres(table.metres(outlook.step))}.\n")
    print_table((f"Within {metres(STRIP)} of", "Hidden from the opposite edge"), outlook.edge_rows())
    print("\nFindings:" if outlook.findings else "\nNo findings.")
    for number, finding in enumerate(outlook.findings, 1):
        print(f"{number}. {finding.text}")
    print(f"\n{LEFT_OUT}")
    if out:
        print(f"\nThe report is in {out}.")


def _csv_rows(table: str, trials: Trials) -> Iterator[list[Cell]]:
    games: list[Trial | Failure] = [*trials.games, *trials.failures]
    for game in sorted(games, key=lambda game: game.seed):
        edges = game.first, game.first.opposite
        if isinstance(game, Failure):
            yield [game.seed, "failed", None, None, None, *edges, None, None, table, trials.crew, game.error]
        else:
            result = "win" if game.winner else "draw"
            fallen = [sum(fall.edge is edge for fall in game.fell) for edge in edges]
            yield [game.seed, result, game.winner, game.rounds, game.reason, *edges, *fallen, table, trials.crew, None]


def _as_json(layout: Layout, analysis: Analysis, trials: Trials | None) -> dict[str, object]:
    return {
        "name": layout.table.name,
        "verdict": " ".join(verdict(analysis, trials)),
        **analysis.as_json(),
        "trials": trials.as_json(layout.table.units) if trials else None,
    }


def _print_summary(layout: Layout, analysis: Analysis, trials: Trials | None) -> None:
    table, unit = layout.table, layout.table.units
    print(f"{table.name}: {dimensions(table.size, unit, ' by ')}, {counted(len(table.terrain), 'piece')}")
    print(*verdict(analysis, trials), sep="\n")
    print(f"\nCoverage: {share(analysis.coverage)}. Visible share: {share(analysis.visible_share)}.")
    print(f"Sight is sampled every {show_length(analysis.step, unit)}.\n")
    print_table(
        ("Frame", "Exposure", "Longest lane", "Narrow gaps", "Pockets"),
        [
            (
                size.title(),
                share(report.mean_exposure),
                show_length(max(lane.length for lane in report.lanes), unit) if report.lanes else "-",
                str(len(report.gaps)),
                str(len(report.pockets)),
            )
            for size, report in analysis.sizes.items()
        ],
    )
    print()
    print_table(
        ("Frame", *EDGE_HEADINGS),
        [
            (size.title(), *edge_row(edge, report.edges[edge], unit))
            for size, report in analysis.sizes.items()
            for edge in EDGES
        ],
    )
    print("\nFindings:" if analysis.findings else "\nNo findings.")
    for number, finding in enumerate(analysis.findings, 1):
        print(f"{number}. {'Breach: ' * finding.breach}{finding.text}")
    if trials:
        _print_trials(trials)


def _print_trials(trials: Trials) -> None:
    print(f"\n{trials.crew} against itself, {counted(len(trials.games), 'game')} from seed {trials.seed}:")
    print_table(
        ("Edge", "Won", "Drawn", "Lost", "Win rate", "95% interval", "Frames fallen"),
        [
            (s.edge.title(), str(s.wins), str(s.draws), str(s.losses), *s.shown(), str(len(trials.fell(s.edge))))
            for s in trials.scores()
        ],
    )
    print(METHOD, *map(trials.verdict, AXES), *trials.failures, sep="\n")
