"""What a Gamma Knights lesson can ask of the rules, each answer with its reason and its evidence on the table."""

from art import theme
from art.overlays import Marker
from game.academy.findings import Working
from game.academy.plain_bench import Fact, PlainBench, Question
from game.knights import words
from game.story import capital, counted, percent, signed
from game.window.hex_shading import outline_hexes
from geometry.table import Kind
from rules.core.messages import Modifier, Refusal, total
from rules.knights.attack_table import column_for
from rules.knights.battle import Battle
from rules.knights.choices import Scan
from rules.knights.odds import scan_odds
from rules.knights.sight import Block, Sight, sight
from rules.knights.signature import in_sight, range_between, signature
from rules.knights.targeting import solve_scan
from scenarios.document import slug

Bench = PlainBench[Battle]


def _line(bench: Bench, a: str, b: str) -> Sight:
    battle = bench.position
    return Sight(()) if battle[a].high or battle[b].high else sight(battle.field, battle[a].hex, battle[b].hex)


def _sight(bench: Bench, a: str, b: str) -> Fact:
    battle, line = bench.position, _line(bench, a, b)
    field, crossed = battle.field, [hex for stretch in line.crossed for hex in stretch]
    ends = [field.grid.centre(battle[id].hex) for id in (a, b)]
    edge = any(len(pair) > 1 and any(field[hex].kinds for hex in pair) for pair in line.crossed)

    def draw(marker: Marker) -> None:
        for hex in crossed:
            outline_hexes(marker, field.grid, [hex], theme.SIGHT, 1)
        for hex in line.blockers:
            marker.fill(field.grid.corners(hex), theme.BAD, 70)
            outline_hexes(marker, field.grid, [hex], theme.BAD, 2.5)
        marker.line(ends, theme.GOOD if line.clear else theme.BAD, 2.5, dashed=not line.clear)

    if line.block:
        reason = f"{bench.name(a)} cannot see {bench.name(b)}. {words.BLOCKS[line.block]}"
        reason += " It is blocked on both sides of the edge." * (edge and line.block is not Block.GULLY)
    elif battle[a].high or battle[b].high:
        reason = "Nothing blocks sight to or from high altitude."
    else:
        woods = sum(Kind.LIGHT_FOREST in field[hex].kinds for hex in crossed)
        how = f"through {counted(woods, 'hex', 'hexes')} of light forest, and it takes four to block" * bool(woods)
        how = "along a hex edge, where one open side is enough" if edge else how or "and none of the five rules applies"
        reason = f"{bench.name(a)} sees {bench.name(b)}, {how}."
    return Fact(in_sight(field, battle[a], battle[b]), reason, draw)


def _block(bench: Bench, a: str, b: str) -> Fact:
    return _sight(bench, a, b)._replace(value=slug(_line(bench, a, b).block or "nothing"))


def _distance(bench: Bench, a: str, b: str) -> Fact:
    count = range_between(bench.position[a], bench.position[b])
    return Fact(count, f"{bench.name(b)} is {words.hexes(count)} from {bench.name(a)}.")


def _ledger(parts: tuple[Modifier, ...]) -> Working:
    return tuple((capital(words.label(part.label)), signed(part.value)) for part in parts)


def _signature(bench: Bench, id: str) -> Fact:
    parts, body = signature(bench.position, bench.position[id]), bench.body(id)
    value = column_for(total(parts))
    kept = f", which counts as {value}" * (value != total(parts))
    return Fact(
        value,
        f"{bench.name(id)}'s signature is {words.modifiers(parts) or 'nothing'} = {words.number(total(parts))}{kept}.",
        lambda marker: marker.tag(body, f"Signature {value}", theme.LOCK, 12),
        (*_ledger(parts), ("Signature", str(value))),
    )


def _lock_roll(bench: Bench, a: str, b: str) -> Fact:
    """What the two dice must show."""
    seen = _sight(bench, a, b)
    try:
        scan = solve_scan(bench.position, Scan(a, b))
    except Refusal as refused:
        return Fact(None, words.refusal(bench.position, refused) if seen.value else seen.reason, seen.draw)
    needed, chance, body = scan.needed - total(scan.bonus), percent(scan_odds(scan)), bench.body(b)
    target = column_for(total(scan.signature))
    limit = scan.needed - (10 + target - scan.sensors)
    parts = (
        Modifier("base", 10),
        Modifier("signature", target),
        Modifier("sensors", -scan.sensors),
        *[Modifier("table's limit", limit)] * bool(limit),
        *(Modifier(part.label, -part.value) for part in scan.bonus),
    )

    def draw(marker: Marker) -> None:
        marker.line([bench.body(a).at, body.at], theme.LOCK, 2)
        marker.tag(body, f"{needed}+, {chance}", theme.LOCK, 12)

    reason = f"For {bench.name(b)}, {bench.name(a)} needs {words.modifiers(parts)} = {needed}: a chance of {chance}."
    return Fact(needed, reason, draw, (*_ledger(parts), ("Needed on two dice", f"{needed} ({chance})")))


QUESTIONS = {
    "distance": Question(_distance, "{a} is {bounds} hexes from {b}"),
    "sight": Question(_sight, "{a} sees {b}", "{a} cannot see {b}"),
    "block": Question(_block, "What blocks {a} from {b} is: {which}"),
    "signature": Question(_signature, "{a}'s signature is {bounds}"),
    "lock-roll": Question(_lock_roll, "{a} needs {bounds} to lock on to {b}"),
}
