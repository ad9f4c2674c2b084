"""`warclock sight`."""

from collections.abc import Callable
from functools import partial
from itertools import permutations

from game.cli import ground_sighting, hex_sighting
from game.cli.output import print_json, print_table, progress, warn
from game.cli.sighted import Sighted
from game.problems import BadCall
from game.story import listed
from game.wolves import words
from game.wolves.verdicts import Verdict, judge, named
from game.workshop import fulton_ground, fulton_space, knights, striker
from geometry.body import Body
from geometry.plane import Point
from geometry.sight import Sight
from geometry.units import Unit
from scenarios.document import hint, slug
from scenarios.files import FileProblem
from scenarios.tables import Layout, load_layout

MOST_WORK = 10_000_000
"""The time to judge every pair grows with the pairs times the outlines (corners, circles and bases) on the table."""


def run(name: str, viewer: str | None, target: str | None, as_json: bool) -> None:
    layout = load_layout(name, system=None)
    found = sighted(layout, name, viewer, target)
    for warning in found.warnings:
        warn(warning)
    if as_json:
        print_json({"units": layout.table.units.value, "pairs": found.entries})
    elif found.rows:
        print_table(found.headings, found.rows)


def sighted(layout: Layout, name: str, viewer: str | None, target: str | None) -> Sighted:
    """By the rule of the table's own system. With no viewer, every pair of its models."""
    return _JUDGES[layout.table.system](layout, name, viewer, target)


def _between_bases(layout: Layout, name: str, viewer: str | None, target: str | None) -> Sighted:
    scene, unit = layout.scene(), layout.table.units
    if viewer is None:
        pairs = list(permutations(layout.models, 2))
        if len(pairs) * (outlines := len(scene.capsules.start)) > MOST_WORK:
            raise FileProblem(
                name,
                f"{len(pairs):,} pairs times {outlines:,} corners and bases is over the limit of {MOST_WORK:,}; "
                "name one pair, as in: warclock sight TABLE FROM TO",
            )
    elif target is None:
        raise BadCall("name both models, as in: warclock sight TABLE FROM TO")
    else:
        pairs = [(_model(layout, name, viewer), _model(layout, name, target))]
        if pairs[0][0] is pairs[0][1]:
            raise BadCall("name two different models")
    warnings = [f"{name}: there are not two models to judge; add a [[models]] section for each"] * (not pairs)
    for model in layout.models:
        if obstacle := scene.in_the_way(model):
            other = named((obstacle,))[0]
            warnings.append(f"{name}: {model.id} overlaps {other}, so it could not stand there in a game")
    verdicts = [judge(scene, *pair) for pair in progress(pairs, "Judging", len(pairs))]
    entries, rows = [_entry(verdict, unit) for verdict in verdicts], [_row(verdict, unit) for verdict in verdicts]
    return Sighted(
        entries, ("From", "To", "Distance", "Sight", "Lock", "Vulnerable", "Arc", "Evidence"), rows, warnings
    )


def _model(layout: Layout, file: str, name: str) -> Body:
    models = layout.models
    found = [model for model in models if model.id == name] or [
        model for model in models if slug(model.id) == slug(name)
    ]
    if len(found) != 1:
        raise FileProblem(file, f'there is no model called "{name}"; {hint(name, [model.id for model in models])}')
    return found[0]


def _entry(verdict: Verdict, unit: Unit) -> dict[str, object]:
    def line(seen: Sight) -> list[list[float]] | None:
        return [[round(unit.from_inches(n), 7) for n in end] for end in seen.line] if seen.line else None

    return {
        "from": verdict.viewer.id,
        "to": verdict.target.id,
        "distance": round(unit.from_inches(verdict.distance), 9),
        "sight": verdict.sight.clear,
        "lock": verdict.lock.clear,
        "vulnerable": verdict.vulnerable,
        "arc": verdict.arc.value,
        "blockers": named(verdict.sight.blockers),
        "line": line(verdict.sight),
        "lock_blockers": named(verdict.lock.blockers),
        "lock_line": line(verdict.lock),
        "cover": named(verdict.cover),
    }


def _row(verdict: Verdict, unit: Unit) -> list[str]:
    def place(at: Point) -> str:
        return "({:.{n}f}, {:.{n}f})".format(*map(unit.from_inches, at), n=4 if unit is Unit.METRE else 2)

    if line := verdict.lock.line or verdict.sight.line:
        evidence = [f"clear from {place(line[0])} to {place(line[1])}"]
        if not verdict.lock.clear:
            blockers = listed(named(verdict.lock.blockers))
            evidence.append(f"front half blocked by {blockers}" if blockers else "target is behind")
        evidence += [f"cover from {listed(named(verdict.cover))}"] * bool(verdict.cover)
    else:
        evidence = [f"blocked by {listed(named(verdict.sight.blockers))}"]
    answers = ["yes" if answer else "no" for answer in (verdict.sight.clear, verdict.lock.clear, verdict.vulnerable)]
    return [
        verdict.viewer.id,
        verdict.target.id,
        words.inches(verdict.distance, unit),
        *answers,
        verdict.arc,
        "; ".join(evidence),
    ]


_JUDGES: dict[str, Callable[[Layout, str, str | None, str | None], Sighted]] = {
    "wolves": _between_bases,
    "knights": partial(hex_sighting.sighted, knights.RULES),
    "striker": partial(ground_sighting.sighted, striker.RULES),
    "fulton": partial(ground_sighting.sighted, fulton_ground.RULES),
    "fulton-space": partial(hex_sighting.sighted, fulton_space.RULES),
}
