"""What a model would see and risk in a place, and how the chances of an attack are put."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.story import capital, counted, listed, percent
from game.wolves import words
from geometry.arcs import Arc, arc_of
from geometry.body import Body
from geometry.sight import can_see
from rules.wolves.ancient_drone import turned_on, waking_shot
from rules.wolves.battle import Battle, Contact, Frame, Nature
from rules.wolves.evading import evade_test
from rules.wolves.mines import tripped
from rules.wolves.odds import attack_odds
from rules.wolves.snap_fire import snap_shots
from rules.wolves.targeting import Solution
from rules.wolves.testing import SkillTest

_MOST_NAMED = 4


def sentences(*parts: str) -> str:
    return " ".join(f"{capital(part)}." for part in parts if part)


def some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED + 1
    return listed(list(names) if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], f"{more} more"])


def named(battle: Battle, models: Sequence[Contact]) -> str:
    return some([words.model_name(battle, model.id) for model in models])


def supposing(battle: Battle, model: Frame) -> Battle:
    """The position with this model in place of the one that has its id, if any."""
    return replace(battle, frames=[*(frame for frame in battle.frames if frame.id != model.id), model])


def has_no_arcs(model: Contact) -> bool:
    return isinstance(model, Frame) and model.all_round


def locks(battle: Battle, viewer: Contact, target: Contact) -> bool:
    return can_see(battle.scene(), viewer.body, target.body, ahead=not has_no_arcs(viewer))


def targets(battle: Battle, model: Frame) -> list[Contact]:
    return [enemy for enemy in battle.enemies(model.side) if locks(battle, model, enemy)]


def arc_name(arc: Arc) -> str:
    return "side" if arc in (Arc.LEFT, Arc.RIGHT) else arc.value


def lock_on(battle: Battle, model: Frame) -> str:
    """Grouped by the arc that each shows to the model, the weakest first."""
    groups: dict[str, list[Contact]] = {"rear": [], "side": [], "front": [], "": []}
    for enemy in targets(battle, model):
        groups["" if has_no_arcs(enemy) else arc_name(arc_of(enemy.body, model.body.at))].append(enemy)
    found = [named(battle, group) + f" from the {arc}" * bool(arc) for arc, group in groups.items() if group]
    return f"has Lock on {', on '.join(found) or 'nobody'}"


def watched(battle: Battle, model: Frame) -> str:
    watchers = [enemy for enemy in battle.enemies(model.side) if locks(battle, enemy, model)]
    if len(watchers) > 2:
        return f"{len(watchers)} enemies have Lock on it"
    return f"{named(battle, watchers) or 'no enemy'} {'have' if len(watchers) > 1 else 'has'} Lock on it"


def chances(battle: Battle, attack: Solution, evade: SkillTest | None = None) -> str:
    odds, target = attack_odds(attack, evade), battle.frame(attack.shot.target)
    if target.nature in (Nature.SPOTTER, Nature.MINES):
        return f"{percent(odds.hit)} to destroy"
    harm = (
        f"D{attack.weapon.shock} Reactor Stress" if attack.weapon.shock else f"{odds.mean_damage:.1f} Damage on average"
    )
    return f"{percent(odds.hit)} to hit, for {harm}"


def snap_fire_drawn(battle: Battle, model: Frame, way: Sequence[Body], *, evades: bool) -> str:
    """`battle` has the model at the end of its way."""
    scene, shots, unknown = battle.scene(), list[Solution](), list[Contact]()

    def damage(shot: Solution) -> float:
        return attack_odds(shot, evade_test(model, shot, battle) if evades else None).mean_damage

    for enemy in battle.enemies(model.side):
        if not isinstance(enemy, Frame):
            unknown += [enemy] * locks(battle, enemy, model)
        elif enemy.nature is Nature.ANCIENT:
            turned = turned_on(enemy, model) if way[0].at != model.body.at else None
            shots += [shot] if turned and (shot := waking_shot(scene, turned, model)) else []
        elif options := snap_shots(scene, enemy, way[0], model):
            shots.append(max(options, key=damage))
    shots += tripped(battle, model, way)
    risks = []
    if shots:
        who = named(battle, [battle.frame(shot.shot.frame) for shot in shots])
        risks.append(f"Snap Fire from {who} ({sum(map(damage, shots)):.1f} Damage on average)")
    if unknown:
        risks.append(f"whatever {named(battle, unknown)} can {'Snap Fire' if not shots else 'add'}")
    return f"risks {' and '.join(risks)}" if risks else "draws no Snap Fire"


def stress_left(frame: Frame) -> str:
    return f"{frame.spare_endurance} Pilot Stress to spare"


def successes(count: int, kind: str = "") -> str:
    return counted(count, f"{kind}Success", f"{kind}Successes")
