"""An attack laid out before it is made: the range, every modifier, the pool and the odds."""

from art import theme
from art.overlays import Marker
from game.lengths import Ruler, ruler_for
from game.story import counted, percent
from game.window.lenses import draw_sight
from game.window.ui import Row
from game.wolves import words
from game.wolves.computer.standing import spoils_the_raid
from game.wolves.window.arsenal import is_fragile, one_use
from geometry.body import Body
from geometry.scene import Scene
from geometry.sight import sight
from rules.wolves.battle import Battle, Frame, Nature
from rules.wolves.evading import can_evade, evade_test
from rules.wolves.hits import shielded
from rules.wolves.odds import Odds, attack_odds
from rules.wolves.specials import specials
from rules.wolves.stats import Trait
from rules.wolves.targeting import Solution
from rules.wolves.testing import SkillTest


def chances(odds: Odds) -> str:
    return f"{percent(odds.hit)}, {odds.mean_damage:.1f} Dmg"


def outlook(solution: Solution, target: Frame, evade: SkillTest | None = None) -> str:
    """The `chances`, or what stands in for Damage where an attack does none."""
    odds = attack_odds(solution, evade)
    if is_fragile(target):
        return f"{percent(odds.hit)} to destroy"
    return f"{percent(odds.hit)}, D{shock} Stress" if (shock := solution.weapon.shock) else chances(odds)


def second_chances(test: SkillTest) -> list[Row]:
    """Whatever changes a Test once its dice are down."""
    return [
        *[Row("Accurate", "rerolls failures", theme.GOOD)] * test.reroll_failures,
        *[Row("Assault", "sixes count twice", theme.GOOD)] * test.sixes_count_twice,
        *(Row(words.title(m.label), f"rerolls {counted(m.value, 'failure')}", theme.GOOD) for m in test.rerolls),
        *(Row(words.title(m.label), f"rerolls {_successes(m.value)}", theme.BAD) for m in test.spoils),
        *(Row(words.title(m.label), f"+{m.value} Net Success", theme.GOOD) for m in test.automatic),
    ]


def _successes(count: int) -> str:
    return counted(count, "Success", "Successes")


def dice_rows(solution: Solution) -> list[Row]:
    test = solution.test
    basic, *further = test.pool
    rows = [Row(words.title(basic.label), f"{basic.value} dice")]
    rows += [Row(words.title(part.label), f"{part.value:+d}") for part in further]
    if test.only_sixes:
        rows.append(Row("A tiny target", "only sixes hit", theme.BAD))
    else:
        rows.append(Row(f"{words.title(test.skill)} Skill", f"{test.needs}+"))
    for modifier in test.modifiers:
        colour = theme.GOOD if modifier.value > 0 else theme.BAD
        rows.append(Row(words.title(modifier.label), f"{modifier.value:+d} on each die", colour))
    once = " (Beam: once)" if Trait.BEAM in solution.weapon.traits else ""
    harm = Row(f"Damage a Success{once}", f"{solution.damage_each:g}")
    if solution.weapon.shock:
        harm = Row("A hit gives", f"D{solution.weapon.shock} Reactor Stress")
    return [*rows, *second_chances(test), harm, Row("Rolls", words.pool(test), theme.ACCENT, True)]


def briefing(battle: Battle, solution: Solution) -> list[Row]:
    target, seen, weapon = battle.frame(solution.shot.target), solution.aspect, solution.weapon
    ruler = ruler_for(battle.table)
    band, distance = (
        "–".join(map(ruler.figure, weapon.range)),
        ruler.measured(seen.distance, (*weapon.range, words.CLOAKED_BEYOND)),
    )
    cover = "in the open" if seen.vulnerable else "in cover" if seen.lock else "unseen"
    return [
        Row(f"{words.shot_name(solution)} at {words.model_name(battle, target.id)}", bold=True),
        Row(f"Range (effective {band})", distance, theme.GOOD if solution.effective else theme.ACCENT),
        Row("It has no arcs, and is", cover) if target.all_round else Row("Its arc", f"{seen.arc.title()}, {cover}"),
        *dice_rows(solution),
        *_odds_rows(battle, solution, target),
        *_defences(solution, target),
        *_aids(ruler, battle.frame(solution.shot.frame), solution, target),
        *stress_rows(battle.frame(solution.shot.frame), solution),
        *[Row("If this last Defender falls now, the Attacker loses", colour=theme.BAD)]
        * spoils_the_raid(battle, target),
    ]


def stress_rows(attacker: Frame, solution: Solution) -> list[Row]:
    """What a Stressful weapon does to the Frame that fires it."""
    taken = len(solution.shot.mounts) * (Trait.STRESSFUL in solution.weapon.traits and not attacker.all_round)
    held = min(taken, attacker.spare_reactor)
    return [
        *[Row("Stressful", f"+{held} Reactor Stress", theme.ACCENT)] * bool(held),
        *[Row("Stressful, on a full Reactor", f"takes {taken - held} Damage", theme.BAD)] * (taken > held),
    ]


def unasked_evade(battle: Battle, solution: Solution) -> SkillTest | None:
    """A Remote Drone has no choice in the matter."""
    target = battle.frame(solution.shot.target)
    return evade_test(target, solution, battle) if target.nature is Nature.SPOTTER else None


def _odds_rows(battle: Battle, solution: Solution, target: Frame) -> list[Row]:
    if evade := unasked_evade(battle, solution):
        return [Row("It always Evades", outlook(solution, target, evade), bold=True)]
    plain = Row("Odds" if solution.weapon.shock else "Odds, mean Damage", outlook(solution, target), bold=True)
    if not can_evade(target):
        return [plain, Row("If it Evades", "it cannot")]
    evade = evade_test(target, solution, battle)
    rows = [plain, Row(f"If it Evades, {words.pool(evade)}", outlook(solution, target, evade))]
    return rows + [Row(f"Its {row.text}", row.value) for row in second_chances(evade)]


def _defences(solution: Solution, target: Frame) -> list[Row]:
    """What the odds leave out."""
    weapon, rows = solution.weapon, []
    if weapon.damage and shielded(target, solution.aspect.arc):
        rows.append(("Its shield absorbs the first", str(target.barrier_left)))
    for id, special in specials(target).items():
        its = f"Its {words.title(id)}"
        rows += [(f"{its} stops", f"{special.absorbs} Damage")] * bool(weapon.damage and special.absorbs)
        rows += [(its, "saves on 4+")] * bool(weapon.damage and special.jerks_clear)
        rows += [(f"{its} stops", "1 Stress")] * bool(
            special.insulates and (weapon.shock or Trait.ENERGY in weapon.traits)
        )
        rows += [(its, "may reroll a die")] * (special.lucky and can_evade(target))
    return [Row(*row, theme.ACCENT) for row in rows]


def _aids(ruler: Ruler, attacker: Frame, solution: Solution, target: Frame) -> list[Row]:
    aimed = not (solution.snap or Trait.MELEE in solution.weapon.traits or target.all_round)
    rows = [Row("Blast", f"{ruler.exact(solution.weapon.blast)}, friend or foe", theme.ACCENT)] * bool(
        solution.weapon.blast
    )
    for id, special in specials(attacker).items():
        rows += [Row(words.title(id), "one free shift", theme.GOOD)] * bool(special.free_aim and aimed)
        rows += [Row(words.title(id), "may reroll a die", theme.GOOD)] * special.lucky
    spent = Row(f"This uses up the {words.title(solution.shot.using)}.", colour=theme.ACCENT)
    return rows + [spent] * one_use(solution.shot)


def draw_line_of_fire(marker: Marker, scene: Scene, attacker: Frame, target: Body) -> None:
    draw_sight(marker, attacker.body, target, sight(scene, attacker.body, target, ahead=not attacker.all_round))
