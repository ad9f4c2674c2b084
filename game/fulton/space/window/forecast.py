"""What a course, a shot or a salvo would come to, as rows for a note or a hint."""

import math
from collections.abc import Sequence

from art import theme
from game.fulton.space import words
from game.lengths import in_hexes
from game.story import counted, percent, signed
from game.window.ui import Row
from geometry.hexes import offset, steps
from rules.core.messages import total
from rules.fulton.space.battle import Battle, Phase
from rules.fulton.space.choices import Aim, Fire, Job
from rules.fulton.space.damage_control import REPAIR_NEEDS, repair_modifiers
from rules.fulton.space.designs import SHORT_RANGE
from rules.fulton.space.detection import ACTIVE_NEEDS, QUIET_NEEDS, SENSOR_RANGE, search_modifiers
from rules.fulton.space.odds import Spread, hit_chance, mean, missile_odds, together, turret_odds
from rules.fulton.space.ships import Ship
from rules.fulton.space.targeting import MOST_SAND, Profile, Solution, flight_time, solutions, solve
from rules.fulton.tasks import chance_of

_MOST_GUNS = 6
"""Of those that a note lists."""


def search_chance(ship: Ship, active: bool) -> float:
    return chance_of(ACTIVE_NEEDS if active else QUIET_NEEDS, total(search_modifiers(ship)))


def exposure(battle: Battle, ship: Ship) -> float:
    """That one of the known enemies finds a hidden ship at the start of a turn."""
    near = [enemy for enemy in battle.enemies(ship.side) if steps(ship.at, enemy.at) <= SENSOR_RANGE]
    return 1 - math.prod(1 - search_chance(enemy, True) for enemy in near)


def repair_chance(ship: Ship, job: Job, bonus: int = 0) -> float:
    return chance_of(REPAIR_NEEDS, total(repair_modifiers(ship, job) or ()) + bonus)


def distance(battle: Battle, count: int) -> Row:
    band = "Short range" if count <= SHORT_RANGE else "Long range" if flight_time(count) else "Out of range"
    return Row(band, in_hexes(count, battle.table))


def vector_row(ship: Ship) -> Row:
    return Row("Vector", words.vector(offset(ship.at, ship.future)))


def fire_odds(battle: Battle, order: Fire) -> Spread:
    ship = battle[order.ship]
    return together(turret_odds(solve(battle, ship, a.turret, a.target), a.points, a.chips) for a in order.aims)


def _outlook(spread: Spread, one: str, many: str) -> list[Row]:
    return [Row(one, percent(1 - spread.get(0, 0)), theme.ACCENT, True), Row(many, f"{mean(spread):.1f}")]


def fire_rows(battle: Battle, order: Fire) -> list[Row]:
    """For an order with one target. The modifiers that all its guns share are given once."""
    ship = battle[order.ship]
    found = [(aim, solve(battle, ship, aim.turret, aim.target)) for aim in order.aims]
    first, guns = found[0][1], [(aim, n, shot) for aim, one in found for n, shot in enumerate(one.shots)]
    shared = [one for one in first.shots[0].modifiers if all(one in shot.modifiers for _, _, shot in guns)]
    chasing = len(battle.locked_on(first.target))
    title = f"{counted(chasing, 'missile')} chasing " * first.at_missiles + words.ship_name(first.target)
    rows = [Row(title, bold=True), distance(battle, first.range), Row("Two dice need", f"{first.shots[0].needs}+")]
    rows += [Row(words.label(one.label).capitalize(), signed(one.value), theme.MUTED) for one in shared]
    lines: list[tuple[str, str, str]] = []
    for aim, n, shot in guns:
        bonus = aim.points * (n == 0) + (n < aim.chips)
        own = [words.modifiers((one,)) for one in shot.modifiers if one not in shared] + [f"+{bonus} tactics"] * bool(
            bonus
        )
        lines.append(
            (f"Turret {aim.turret + 1}: {words.noun(shot.weapon)}", percent(hit_chance(shot, bonus)), ", ".join(own))
        )
    for line in (distinct := list(dict.fromkeys(lines)))[:_MOST_GUNS]:
        rows.append(Row(line[0] + f" ×{lines.count(line)}" * (lines.count(line) > 1), line[1]))
        rows += [Row(line[2], colour=theme.MUTED)] * bool(line[2])
    rows += [Row(f"And {len(distinct) - _MOST_GUNS} more", colour=theme.MUTED)] * (len(distinct) > _MOST_GUNS)
    spread = fire_odds(battle, order)
    if first.at_missiles:
        spread = {
            n: sum(chance for kills, chance in spread.items() if min(kills, chasing) == n) for n in range(chasing + 1)
        }
        return rows + _outlook(spread, "At least one down", "Expected to fall")
    rows += _outlook(spread, "At least one hit", "Expected hits")
    answers = battle.phase is Phase.LASER_FIRE and battle[first.target].armed
    return rows + [Row("It may answer in Return Fire.", colour=theme.MUTED)] * answers + unmasking(ship)


def missile_rows(battle: Battle, ship: Ship, target: Ship, count: int) -> list[Row]:
    far, armour = steps(ship.at, target.at), target.design.armour.level
    rows = [Row(f"{counted(count, 'missile')} at {words.ship_name(target.id)}", bold=True), distance(battle, far)]
    due = battle.turn + (flight_time(far) or 0)
    rows.append(Row("Strikes in", f"turn {due}"))
    rows += [Row("The battle will be over by then.", colour=theme.BAD)] * (due > battle.objective.turns)
    rows += [Row("Its sand stops", f"{min(target.sand, MOST_SAND)} in 6", theme.MUTED)] * bool(target.sand)
    rows += [Row("Armour, from each", f"−{counted(armour, 'hit')}", theme.MUTED)] * bool(armour)
    rows += _outlook(together([missile_odds(Profile.of(target))] * count), "At least one hit", "Expected hits")
    return [*rows, Row("That is if none is shot down.", colour=theme.MUTED), *unmasking(ship)]


def unmasking(ship: Ship) -> list[Row]:
    return [Row("This ship is undetected, and would show itself.", colour=theme.BAD)] * (not ship.detected)


def suggested_fire(battle: Battle, ships: Sequence[str]) -> Fire | None:
    """For the first of these ships: each turret at whatever gives, or saves, the most hits. It spends no Tactics."""
    if not ships:
        return None
    ship, stopped = battle[ships[0]], dict.fromkeys(battle.ships, 0.0)

    def worth(one: Solution) -> float:
        expected = mean(turret_odds(one))
        if not one.at_missiles:
            return expected
        left = max(len(battle.locked_on(one.target)) - stopped[one.target], 0)
        return min(expected, left) * mean(missile_odds(Profile.of(battle[one.target])))

    found, aims = solutions(battle, ship), []
    for turret in dict.fromkeys(one.turret for one in found):
        best = max((one for one in found if one.turret == turret), key=worth)
        stopped[best.target] += mean(turret_odds(best))
        aims.append(Aim(turret, best.target))
    return Fire(ship.id, tuple(aims))
