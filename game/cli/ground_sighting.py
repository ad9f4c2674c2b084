"""`warclock sight` on a table with a ground scale, between models or places."""

import math
from itertools import permutations

from msgspec.structs import replace

from game.cli.output import progress
from game.cli.sighted import Sighted
from game.problems import BadCall
from game.workshop.ground.rules import GroundRules, Verdict, metres
from geometry.body import Body, gap
from geometry.table import Table
from scenarios.document import hint, slug
from scenarios.files import FileProblem
from scenarios.tables import Layout

MOST_PAIRS = 2500
_HIGHEST = 10_000
_ADVICE = "as in: warclock sight TABLE 10,20 40,15"


def sighted(rules: GroundRules, layout: Layout, file: str, viewer: str | None, target: str | None) -> Sighted:
    table, scene = layout.table, layout.scene()
    # A model with no elevation of its own stands where the system puts it: under the trees, and not on them.
    models = [
        replace(model, elevation=rules.stand(table, model.at, 0).elevation) if scene.settled(model) == model else model
        for model in layout.models
    ]
    if viewer is None:
        pairs = list(permutations(models, 2))
    elif target is None:
        raise BadCall(f"name two models or places, {_ADVICE}")
    else:
        pairs = [(_end(rules, table, models, file, viewer), _end(rules, table, models, file, target))]
        if pairs[0][0] is pairs[0][1]:
            raise BadCall("name two different models")
    if len(pairs) > MOST_PAIRS:
        raise FileProblem(file, f"{len(pairs):,} pairs is over the limit of {MOST_PAIRS:,}; name one pair, {_ADVICE}")
    alone = f"{file}: there are not two models to judge; name two places in metres east and north, {_ADVICE}"
    judged = [(a, b, rules.judge(table, a, b)) for a, b in progress(pairs, "Judging", len(pairs))]
    entries, rows = [_entry(table, *each) for each in judged], [_row(*each) for each in judged]
    return Sighted(entries, ("From", "To", "Range", "Sight", "Evidence"), rows, [alone] * (not pairs))


def _end(rules: GroundRules, table: Table, models: list[Body], file: str, name: str) -> Body:
    """A model's name wins over a place."""
    found = [each for each in models if each.id == name] or [each for each in models if slug(each.id) == slug(name)]
    if len(found) == 1:
        return found[0]
    try:
        numbers = [float(part.strip().removesuffix("m")) for part in name.strip(" ()[]").split(",")]
    except ValueError:
        numbers = []
    if len(numbers) not in (2, 3) or not all(map(math.isfinite, numbers)):
        others = f"; {hint(name, [model.id for model in models])}" if models else ""
        raise FileProblem(file, f'"{name}" is neither a model nor metres east and north, such as 10,20{others}')
    at, raised = (table.inches(numbers[0]), table.inches(numbers[1])), sum(numbers[2:])
    if table.margin(at) < -1e-9:
        size = " by ".join(metres(table.metres(side)) for side in table.size)
        raise FileProblem(file, f"{name} is off the table, which is {size}")
    if not 0 <= raised <= _HIGHEST:
        raise BadCall(f"{name}: the third number is a height above the ground, from 0 to {metres(_HIGHEST)}")
    return replace(rules.stand(table, at, raised), id=name.strip())


def _entry(table: Table, a: Body, b: Body, verdict: Verdict) -> dict[str, object]:
    return {
        "from": a.id,
        "to": b.id,
        "distance": round(table.units.from_inches(max(gap(a, b), 0)), 9),
        "metres": round(verdict.metres, 6),
        "sight": verdict.clear,
        "lock": None,
        "vulnerable": None,
        "arc": None,
        "blockers": list(dict.fromkeys(piece.name for piece in verdict.blockers)),
        "reason": verdict.reason,
    }


def _row(a: Body, b: Body, verdict: Verdict) -> list[str]:
    answer = ("yes", "clear") if verdict.clear else ("no", f"blocked by {verdict.reason}")
    return [a.id, b.id, metres(verdict.metres), *answer]
