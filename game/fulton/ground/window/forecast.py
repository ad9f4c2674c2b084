"""What an attack, a job or a call for fire would come to, as the rows of a note and as marks on the table."""

from art import theme
from art.overlays import Marker, curve
from game.fulton.ground import words
from game.fulton.ground.story.rolls import BANDS
from game.fulton.ground.window.figures import as_drawn
from game.fulton.ground.window.names import ATTACKS, job_name, modifier_rows, result_name, signed
from game.story import counted, listed, percent
from game.window.ui import Row
from geometry.plane import Point
from rules.core.messages import Modifier, total
from rules.fulton.ground.battle import Battle, Mission, Phase
from rules.fulton.ground.blasts import Warhead, blast_of, caught
from rules.fulton.ground.choices import Job, Mode, Work
from rules.fulton.ground.events import Severity
from rules.fulton.ground.indirect_fire import NEARBY
from rules.fulton.ground.jobs import Task
from rules.fulton.ground.odds import Odds, odds
from rules.fulton.ground.solutions import Solution
from rules.fulton.ground.targeting import TO_DOGFIGHT
from rules.fulton.ground.units import LIMB, Unit, Wound
from rules.fulton.tasks import chance_of

SHELL_SCATTER, GRENADE_SCATTER = (20, 120), (4, 24)
"""The least and the most metres by which a miss deviates."""
_NOTICED = 0.005


def roll_rows(needs: int, modifiers: tuple[Modifier, ...], name: str) -> list[Row]:
    chance = f"{max(needs - total(modifiers), 2)}+ on the dice, {percent(chance_of(needs, total(modifiers)))}"
    return [*modifier_rows(modifiers), Row(name, chance, theme.ACCENT, bold=True)]


def _results(chances: Odds) -> list[Row]:
    """Everything from a Serious Wound up puts a character out, and so is one line."""
    lesser = [
        Row(result_name(result), percent(chance))
        for result, chance in chances.worst.items()
        if chance >= _NOTICED
        and result not in (Wound.NONE, Severity.NONE)
        and not (isinstance(result, Wound) and result >= Wound.SERIOUS)
    ]
    if Wound.NONE in chances.worst and chances.to_fell >= _NOTICED:
        lesser.append(Row("Serious Wound or worse", percent(chances.to_fell), theme.GOOD, bold=True))
    return lesser or [Row("It has next to no chance of doing harm.", colour=theme.BAD)]


def attack_rows(battle: Battle, solution: Solution) -> list[Row]:
    unit, aim, (chances, *others) = battle[solution.unit], solution.aims[0], odds(battle, solution)
    melee, cover, suppressing = solution.gun == LIMB, aim.cover, solution.mode is Mode.SUPPRESS
    rows = [Row(words.unit_name(battle, aim.target), ATTACKS.get(solution.mode, ""), theme.ACCENT, bold=True)]
    if solution.dogfight is not None:
        rows.append(Row("Dogfight first", percent(chance_of(TO_DOGFIGHT, total(solution.dogfight))), theme.LOCK))
    rows.append(Row("Melee" if melee else f"{aim.metres:.1f} m, {BANDS[aim.band]} range", f"{aim.needs}+"))
    rows += roll_rows(aim.needs, aim.modifiers, "To suppress" if suppressing else "To hit")
    if cover.by:
        used = any(modifier.label == "cover" for modifier in aim.modifiers) or suppressing
        unused = ", but it moved too fast to use cover" * (not used)
        rows.append(Row(f"{percent(cover.share)} hidden by {cover.by}{unused}.", colour=theme.RANGE))
    if cover.obscured_by:
        rows.append(Row(f"Obscured by {cover.obscured_by}.", colour=theme.RANGE))
    if suppressing and battle.phase is Phase.RETURN_FIRE:
        rows.append(Row("It ends with your next movement phase, before the target can fire again.", colour=theme.BAD))
    if not suppressing:
        if several := [n for n, chance in chances.hits.items() if n > 1 and chance >= _NOTICED]:
            average = sum(n * chance for n, chance in chances.hits.items())
            rows.append(Row("Hits", f"{average:.1f} on average, up to {max(several)}"))
        damage = f"Damage {signed(total(aim.hit.modifiers))}: {words.modifiers(aim.hit.modifiers) or 'no modifiers'}"
        rows += [*[Row(damage, colour=theme.MUTED)] * (not aim.hit.majors), *_results(chances)]
    if others:
        rows.append(Row("Secondary targets", bold=True))
        rows += [
            Row(words.unit_name(battle, other.target), f"{percent(one.to_hit)} to hit, {percent(one.to_fell)} down")
            for other, one in zip(solution.aims[1:], others, strict=True)
        ]
    if not melee:
        rows.append(Row("Ammunition", f"{solution.rounds} of {counted(unit.loaded[solution.gun], 'round')}"))
    if blast := fallout(battle, solution):
        rows += blast_rows(battle, unit.side, battle[aim.target].at, *blast, spared=aim.target)
    return rows


def fallout(battle: Battle, solution: Solution) -> tuple[Warhead, tuple[int, int] | None] | None:
    """The warhead of a shot, and how far it strays if it misses."""
    if not (blast := blast_of(battle, solution.unit, solution.gun, solution.aims[0])):
        return None
    return blast.warhead, (GRENADE_SCATTER if blast.grenade else SHELL_SCATTER) if blast.strays else None


def _caught(battle: Battle, side: int, at: Point, warhead: Warhead) -> list[Unit]:
    return [unit for unit, _ in caught(battle, at, warhead, battle.known(side))]


def blast_rows(
    battle: Battle, side: int, at: Point, warhead: Warhead, scatter: tuple[int, int] | None, spared: str = ""
) -> list[Row]:
    rows, hit = [Row("Blast", f"{warhead.metres:g} m", theme.BLAST)], _caught(battle, side, at, warhead)
    for own, words_, colour in (False, "It catches", theme.BLAST), (True, "It catches your own", theme.BAD):
        if names := [unit.card.name for unit in hit if (unit.side == side) == own and unit.id != spared]:
            rows.append(Row(f"{words_} {listed(names)}.", colour=colour))
    if scatter:
        rows.append(Row("Deviation on a miss", f"{scatter[0]} to {scatter[1]} m"))
        rows.append(Row("That is between the dashed rings.", colour=theme.MUTED))
    return rows


def draw_blast(
    marker: Marker, battle: Battle, side: int, at: Point, warhead: Warhead, scatter: tuple[int, int] | None
) -> None:
    """A miss lands between the two dashed rings."""
    inches = battle.table.inches
    marker.fill(curve(at, inches(warhead.metres)), theme.BLAST, 46)
    marker.ring(at, inches(warhead.metres), theme.BLAST, 1.5)
    for unit in _caught(battle, side, at, warhead):
        marker.halo(as_drawn(marker.camera, battle.body(unit)), theme.BAD if unit.side == side else theme.BLAST, 2.5)
    for limit in scatter or ():
        marker.ring(at, inches(limit), theme.BLAST, 1, dashed=True)


def shell_of(battle: Battle, side: int, battery: int) -> Warhead:
    return Warhead.of_shell(battle.sides[side].guns[battery].battery.shell)


def mission_rows(battle: Battle, side: int, mission: Mission) -> list[Row]:
    battery = battle.sides[side].guns[mission.battery].battery
    return [
        Row(battery.shell.name, f"{mission.needs}+", theme.ACCENT, bold=True),
        *roll_rows(mission.needs, mission.modifiers, "On target"),
        Row("Lands", f"in turn {mission.due}{' plus a die' * (battery.kilometres > NEARBY)}"),
        *[Row(f"It follows {words.unit_name(battle, mission.quarry)}.", colour=theme.LOCK)] * bool(mission.quarry),
        *blast_rows(battle, side, mission.at, shell_of(battle, side, mission.battery), SHELL_SCATTER),
    ]


def job_rows(battle: Battle, work: Work, task: Task) -> list[Row]:
    rows = [Row(job_name(battle, work), colour=theme.ACCENT, bold=True)]
    if task.needs:
        rows += [Row("Needs", f"{task.needs}+"), *roll_rows(task.needs, task.modifiers, "To succeed")]
    if work.job is Job.FIRST_AID and not task.purpose:
        rows.append(Row("The roll comes in the second command phase running.", colour=theme.MUTED))
    return rows + ([Row("Uses up", words.spoken(task.spends))] if task.spends else [])
