"""What an attack would come to, in figures: for the note by the pointer, the choice of weapon, and hints."""

from collections.abc import Iterator

from art import theme
from game.knights import words
from game.story import capital, percent, signed
from game.window.ui import Row
from rules.core.messages import Modifier, total
from rules.knights.attack_table import SATURATION, column_for, results
from rules.knights.battle import Battle
from rules.knights.blasts import secondary_blows
from rules.knights.odds import Toll, blow_odds, scan_odds, shot_odds
from rules.knights.special_weapons import immune
from rules.knights.targeting import ScanSolution, Solution

_MOST_CAUGHT = 5
_MOST_RESULTS = 6


def worth(toll: Toll) -> float:
    """Only to rank one unit's weapons against one target."""
    return toll.field_hits + toll.light + 2 * toll.heavy + 6 * toll.destroyed + 2 * toll.disrupted


def _sum(name: str, value: str, parts: tuple[Modifier, ...]) -> list[Row]:
    terms = (Row(f"   {capital(words.label(part.label))}", signed(part.value)) for part in parts)
    return [Row(name, value, bold=True), *terms]


def _dice(count: int) -> str:
    return f"{count}d10"


def expected(toll: Toll, flak_stopper: bool) -> Iterator[tuple[str, str]]:
    if toll.field_hits >= 0.05:
        yield "Force field hits", f"{toll.field_hits:.1f} on average"
    if toll.heavy + toll.light >= 0.05 and not flak_stopper:
        yield "Damage markers", f"{toll.heavy + toll.light:.1f} on average"
    if toll.destroyed:
        yield "Destroyed", percent(toll.destroyed)
    if toll.disrupted:
        yield "Disrupted" if flak_stopper else "Wounded or stunned", percent(toll.disrupted)


def _likeliest(chances: dict[str, float]) -> list[tuple[str, float]]:
    """In the table's order. The unlikely results at either end are lumped together, so that the note stays short."""
    names = [name for name, chance in chances.items() if chance > 0]
    odds, low, high = [chances[name] for name in names], 0, len(names) - 1
    while high - low >= _MOST_RESULTS:
        if sum(odds[: low + 2]) < sum(odds[high - 1 :]):
            low += 1
        else:
            high -= 1
    rows = [(capital(names[n]), odds[n]) for n in range(low, high + 1)]
    if low:
        rows[0] = f"{names[low]} or worse", sum(odds[: low + 1])
    if high < len(names) - 1:
        rows[-1] = f"{names[high]} or better", sum(odds[high:])
    return rows


def shot_rows(battle: Battle, solution: Solution) -> list[Row]:
    shot, warhead, odds = solution.shot, solution.warhead, shot_odds(battle, solution)
    unit = battle[shot.unit]
    arm = words.round_name(unit, shot.weapon, warhead) if warhead else unit.card.weapons[shot.weapon].name
    aim = words.unit_name(battle, shot.target) if shot.target else solution.at.name
    rows = [
        Row(f"{capital(arm)} at {aim}", colour=theme.ACCENT, bold=True),
        Row("Range", words.hexes(solution.range)),
    ]
    if solution.astray:
        return [*rows, Row(f"The {words.label(solution.astray)} will send it astray.", colour=theme.BAD)]
    if special := words.SPECIALS[solution.effect]:
        rows.append(Row(special, colour=theme.MUTED))
    if any(odds.rows):
        target = battle[shot.target]
        rows += _sum(
            "Strength", f"{words.number(total(solution.strength))} + {_dice(solution.dice)}", solution.strength
        )
        rows += _sum("Shelter" if warhead else "Signature", str(solution.column), solution.signature)
        rows.append(Row(f"Attack Table, {'pinpoint' if solution.pinpoint else 'saturation'}", bold=True))
        chances: dict[str, float] = {}
        for chance, result in zip(odds.rows, results(solution.pinpoint), strict=True):
            chances[words.result_name(result)] = chances.get(words.result_name(result), 0) + chance
        rows += [Row(f"   {name}", percent(chance)) for name, chance in _likeliest(chances)]
        if immune(target, solution.effect):
            rows.append(Row("This weapon cannot harm it as it is now.", colour=theme.BAD))
        rows += [Row(name, value, theme.GOOD) for name, value in expected(odds.toll, target.flak_stopper)]
    for name, chance in ("Gains a lock-on", odds.lock_gained), ("Loses the lock-on", odds.lock_lost):
        rows += [Row(name, percent(chance), theme.LOCK)] * (chance > 0)
    rows += [Row("Dud or shot down" if odds.fails > odds.dud + 1e-9 else "Dud", percent(odds.fails))] * (odds.fails > 0)
    return rows + _caught(battle, solution)


def blast_worth(battle: Battle, solution: Solution) -> float:
    """Of the secondary attacks on the enemy."""
    if not (warhead := solution.warhead) or solution.astray:
        return 0
    return sum(
        worth(blow_odds(battle, blow, warhead.effect).toll)
        for blow in secondary_blows(battle, solution.at, warhead, solution.shot.target)
        if battle[blow.target].side != battle[solution.shot.unit].side
    )


def friends_caught(battle: Battle, solution: Solution) -> list[str]:
    if not solution.warhead:
        return []
    blows, side = (
        secondary_blows(battle, solution.at, solution.warhead, solution.shot.target),
        battle[solution.shot.unit].side,
    )
    return [blow.target for blow in blows if battle[blow.target].side == side]


def _caught(battle: Battle, solution: Solution) -> list[Row]:
    if not (warhead := solution.warhead):
        return []
    friends = friends_caught(battle, solution)
    blows = sorted(
        secondary_blows(battle, solution.at, warhead, solution.shot.target), key=lambda b: b.target not in friends
    )
    rows = [
        Row("Blast: friends at risk" if friends else "Blast", colour=theme.BAD if friends else theme.BLAST, bold=True)
    ]
    for blow in blows[:_MOST_CAUGHT]:
        outcomes = zip(blow_odds(battle, blow, warhead.effect).rows, SATURATION, strict=True)
        hit = sum(chance for chance, result in outcomes if result.hits)
        hit *= not immune(battle[blow.target], warhead.effect)
        figures = f"strength {total(blow.strength)}, hit {percent(hit)}"
        rows.append(
            Row(words.unit_name(battle, blow.target), figures, theme.BAD if blow.target in friends else theme.TEXT)
        )
    rows += [Row(f"And {len(blows) - _MOST_CAUGHT} more", colour=theme.MUTED)] * (len(blows) > _MOST_CAUGHT)
    return rows if blows else []


def scan_rows(battle: Battle, solution: ScanSolution) -> list[Row]:
    return [
        Row(f"Sensor attack on {words.unit_name(battle, solution.scan.target)}", colour=theme.ACCENT, bold=True),
        Row("Sensors", str(solution.sensors), bold=True),
        *_sum("Signature", str(column_for(total(solution.signature))), solution.signature),
        *_sum("Needs", f"{solution.needed} on {_dice(solution.dice)}", solution.bonus),
        Row("Gains a lock-on", percent(scan_odds(solution)), theme.LOCK, True),
    ]
