"""`warclock check`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.cli.output import print_json
from game.knights import checking as suit_check
from game.mishaps import using_stored
from game.sittings import open_save
from game.story import counted
from game.systems import KITS
from game.workshop import fulton_space, knights, striker
from game.workshop.breaches import describe
from geometry.table import USUAL_SYSTEM, Table
from rules.wolves.areas import breaches
from rules.wolves.legality import USUAL_ALLOWANCE, Allowance
from scenarios.document import Section, nearest, open_document
from scenarios.files import FileProblem, printable
from scenarios.fulton import ships, skirmishes, squads
from scenarios.kinds import KINDS, kind_by_keys
from scenarios.knights import suits
from scenarios.library import BUNDLED, SHELVES, locate
from scenarios.pictures import picture_warning
from scenarios.saves import is_save
from scenarios.scenario import read_scenario
from scenarios.settings import load_settings
from scenarios.striker import forces
from scenarios.syllabus import read_lesson
from scenarios.tables import TABLE_KEYS, read_layout
from scenarios.theatres import read_game_name
from scenarios.wolves.crews import read_crew
from scenarios.wolves.missions import read_allowance
from scenarios.wolves.positions import read_position


@dataclass
class Report:
    kind: str
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    totals: dict[str, object] = field(default_factory=dict)
    spent: str = ""
    """The totals in words."""

    def add(self, problem: FileProblem, path: Path) -> None:
        """A problem in another file, which this one names, says which."""
        here = ": ".join(filter(None, (problem.place, problem.problem)))
        if (text := here if problem.file == path else str(problem)) not in self.problems:
            self.problems.append(text)


def run(name: str, as_json: bool, allowance: Allowance = USUAL_ALLOWANCE) -> None:
    report = check(locate(name, *SHELVES), allowance)
    if as_json:
        found = {"ok": not report.problems, "kind": report.kind, "problems": report.problems, "notes": report.notes}
        print_json(found | report.totals)
    else:
        verdict = counted(len(report.problems), "problem", "problems") if report.problems else "no problems"
        noun = "settings file" if report.kind == "settings" else report.kind
        print(f"{printable(name)}: a {noun}{report.spent and f' of {report.spent}'}, with {verdict}.")
        for line in [*(f"- {text}" for text in report.problems), *(f"Note: {text}" for text in report.notes)]:
            print(printable(line))
    if report.problems:
        raise SystemExit(1)


def check(path: Path, allowance: Allowance = USUAL_ALLOWANCE) -> Report:
    """Raises FileProblem only for a file that cannot be read at all."""
    if is_save(path):
        with using_stored(path):
            return _stored(path)
    document = open_document(path)
    report = Report(_kind(document))
    document.slips = []
    crew = partial(_crew, allowance=allowance)
    checks: dict[str, Callable[[Section, Report], None]]
    checks = {
        "crew": crew,
        "suit": _suit,
        "squadron": _squadron,
        "squad": _squad,
        "force": _force,
        "table": _table,
        "scenario": _scenario,
        "lesson": _lesson,
        "settings": _settings,
    }
    try:
        checks[report.kind](document, report)
    except FileProblem as problem:
        document.slips.append(problem)
    if allowance != USUAL_ALLOWANCE and report.kind != "crew":
        report.notes.append("--old-tech, --pilot-value and --materiel are for a crew file, and were not used.")
    breached, report.problems = report.problems, []
    for slip in document.slips:
        report.add(slip, path)
    report.problems += breached
    return report


def _stored(path: Path) -> Report:
    """Opens it, and reads all that a replay would."""
    from game.wolves.campaign.book import Book
    from scenarios.wolves.campaigns import is_campaign

    if is_campaign(path):
        Book.open(path)
        return Report("campaign")
    game, report = open_save(path).game, Report("save")
    for start in game.round_starts:
        game.system.read_position(start)
    for event in game.events:
        KITS[game.system.name].tell(game.position.state, event)
    _note_picture(game.setup.table, report)
    return report


def _kind(document: Section) -> str:
    """By its keys or, failing that, by the keys that it may have meant."""
    known = [*TABLE_KEYS, *(mark for kind in KINDS.values() for mark in kind.marks)]
    meant = (nearest(key, known) for key in document.entries)
    if kind := kind_by_keys(document.entries) or kind_by_keys(list(meant)):
        return kind
    raise FileProblem(
        document.path, "this is not a crew, suit, force, squad, squadron, table, scenario, lesson or save"
    )


def _settings(document: Section, report: Report) -> None:
    for problem in load_settings(document.path).problems:
        report.add(problem, document.path)


def _crew(document: Section, report: Report, allowance: Allowance) -> None:
    crew, _, report.problems = read_crew(document, allowance)
    report.totals = {"pilot_value": crew.pilot_value, "materiel": crew.materiel}
    report.spent = f"{crew.pilot_value}/{allowance.pilot_value} PV and {crew.materiel}/{allowance.materiel} Materiel"


def _suit(document: Section, report: Report) -> None:
    suit = suits.read_suit(document).suit
    report.problems, report.notes = suit_check.problems(suit), suit_check.notes(suit)
    report.totals = suit_check.totals(suit)
    report.spent = "{slots_used}/{slots} slots and {power_used}/{power} power".format(**report.totals)


def _force(document: Section, report: Report) -> None:
    force = forces.read_force(document)
    report.problems, report.totals = forces.problems(force), {"teams": len(force.cards), "tech_level": force.tech_level}
    report.spent = f"{len(force.cards)} teams at tech level {force.tech_level}"


def _squad(document: Section, report: Report) -> None:
    cards = squads.read_squad(document).cards
    report.totals, report.spent = {"models": len(cards)}, counted(len(cards), "model")
    heavy = [card for card in cards if card.kilograms >= card.strength + 1]
    report.notes = [f"{card.name} is encumbered: {card.kilograms:g} kg on Strength {card.strength}." for card in heavy]


def _squadron(document: Section, report: Report) -> None:
    designs = ships.read_squadron(document).ships
    tons = sum(ship.tons for ship in designs)
    report.totals, report.spent = (
        {"ships": len(designs), "tons": tons},
        f"{counted(len(designs), 'ship')} and {tons:,} tons",
    )


def _table(document: Section, report: Report) -> None:
    document.allow("format", "system", "theatre", *TABLE_KEYS)
    table, notes = _TABLE_CHECKS[read_game_name(document, _TABLE_CHECKS, USUAL_SYSTEM)](document)
    _note_picture(table, report)
    report.notes += notes


def _wolves_table(document: Section) -> tuple[Table, list[str]]:
    position = read_position(document)
    table = position.table
    return table, [describe(one, table) for one in breaches(table, list(position.loose.values()))]


def _knights_table(document: Section) -> tuple[Table, list[str]]:
    table = read_layout(document).table
    return table, [remark.text for remark in knights.remarks(table)]


def _striker_table(document: Section) -> tuple[Table, list[str]]:
    table = read_layout(document).table
    return table, [remark.text for remark in striker.remarks(table)]


def _space_table(document: Section) -> tuple[Table, list[str]]:
    table = read_layout(document).table
    return table, [remark.text for remark in fulton_space.remarks(table)]


def _fulton_table(document: Section) -> tuple[Table, list[str]]:
    return skirmishes.playable(read_layout(document).table, document.path), []


_TABLE_CHECKS = {
    "fulton": _fulton_table,
    "fulton-space": _space_table,
    "wolves": _wolves_table,
    "knights": _knights_table,
    "striker": _striker_table,
}


def _scenario(document: Section, report: Report) -> None:
    """The files that it names are checked in full, since loading it stops at their first problem."""
    faulty, allowance = set(), read_allowance(document)
    for key, shelf in (("table", "tables"), ("crews", "crews")):
        for name in document.items(key)[:4]:
            try:
                path = locate(document.as_file(name, key), shelf, beside=document.path)
                kind = "save" if is_save(path) else _kind(open_document(path))
                if kind in ("save", "scenario"):
                    continue
                inner = check(path, allowance if kind == "crew" else USUAL_ALLOWANCE)
            except FileProblem:
                continue
            if inner.problems and path not in faulty:
                faulty.add(path)
                report.problems += [f"{path}: {problem}" for problem in inner.problems]
            report.notes += inner.notes
    try:
        read_scenario(document)
    except FileProblem as problem:
        if problem.file not in faulty:
            raise


def _lesson(document: Section, report: Report) -> None:
    """A teacher's own is also played through, as the academy would. That alone needs the drawing code."""
    lesson = read_lesson(document)
    if not document.slips and BUNDLED not in document.path.parents:
        from game.academy.proofing import proofread

        proofread(lesson)


def _note_picture(table: Table, report: Report) -> None:
    if warning := picture_warning(table):
        report.notes.append(warning)
