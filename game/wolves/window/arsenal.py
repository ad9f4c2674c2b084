"""A model's ways of attacking, as a person chooses among them."""

from collections.abc import Iterable

from game.wolves import words
from rules.wolves.battle import Frame, Nature
from rules.wolves.odds import attack_odds
from rules.wolves.specials import SPECIALS
from rules.wolves.targeting import Arms, Shoot, Solution, armaments, weapon_unready


def strongest(solutions: Iterable[Solution]) -> Solution | None:
    return max(solutions, key=lambda solution: attack_odds(solution).mean_damage, default=None)


def is_fragile(target: Frame) -> bool:
    """Any hit is the end of it."""
    return target.nature in (Nature.SPOTTER, Nature.MINES)


def is_futile(solution: Solution, target: Frame) -> bool:
    """Even a hit would do nothing, as with a Shot Cannon beyond its range."""
    weapon = solution.weapon
    return not (solution.damage_each or weapon.shock or weapon.blast or is_fragile(target))


def one_use(attack: Shoot | Arms) -> bool:
    return bool(attack.using) and SPECIALS[attack.using].single_use


def best_against(target: Frame, solutions: Iterable[Solution]) -> Solution | None:
    """A small model is not worth a Limited weapon's shot, if anything else can fire."""
    options = list(solutions)
    if target.all_round:
        options = [solution for solution in options if not solution.weapon.limited] or options
    return max(options, key=lambda s: attack_odds(s).hit, default=None) if is_fragile(target) else strongest(options)


def fires(arms: Arms, shot: Shoot) -> bool:
    return (arms.mounts, arms.using) == (shot.mounts, shot.using)


def _brief(arms: Arms) -> str:
    """The first word of an Old-Tech name, where the whole would not fit on a button."""
    return words.title(arms.using).split()[0]


def _kind(frame: Frame, arms: Arms) -> str:
    if arms.using:
        return f"Linked {_brief(arms)}s" if len(arms.mounts) > 1 else words.title(arms.using)
    weapon = frame.card.weapons[arms.mounts[0]]
    return words.weapon_name(weapon, len(arms.mounts)) + " (strike)" * bool(weapon.barrier)


def named_arms(frame: Frame) -> list[tuple[str, Arms]]:
    """Two share a name only if they are alike, which Old-Tech on one of a pair of weapons prevents."""
    kinds = [(_kind(frame, arms), arms) for arms in armaments(frame)]
    named = []
    for kind, arms in kinds:
        unlike = any(k == kind and (other.weapon, other.bonus) != (arms.weapon, arms.bonus) for k, other in kinds)
        places = ", ".join(hardpoint.rpartition("-")[2] for hardpoint in arms.mounts)
        named.append((f"{_brief(arms) if arms.using else kind} ({places})" if unlike else kind, arms))
    return named


def distinct_arms(frame: Frame) -> dict[str, Arms]:
    """One entry for each name, preferring hardpoints that can still fire."""
    found: dict[str, Arms] = {}
    for name, arms in named_arms(frame):
        if name not in found or not weapon_unready(frame, arms):
            found[name] = arms
    return found


def on_a_button(name: str) -> str:
    """The longest names would be cut short beside their odds."""
    return name.replace("Energy Weapons", "Energy").replace("Energy Weapon", "Energy")


def name_of(frame: Frame, shot: Shoot) -> str:
    return next(name for name, arms in named_arms(frame) if fires(arms, shot))
