"""Reasons for shots, Snap Fire, Evades, countermeasures and Hit Locations."""

from collections.abc import Iterable

from game.lengths import ruler_for
from game.story import counted, listed
from game.window.hint import Explanation, Sketch
from game.wolves import words
from game.wolves.hints.moving import passing
from game.wolves.hints.outlook import arc_name, chances, sentences, some, stress_left, successes
from rules.core.messages import Choice
from rules.wolves.alternation import Pass
from rules.wolves.attack import WhetherToCounter
from rules.wolves.battle import Battle, Frame, Nature
from rules.wolves.evading import Evade, WhetherToEvade, can_evade, evade_test
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.hits import GROUPS, Aim, Strike, WhereToHit, shielded
from rules.wolves.luck import charm
from rules.wolves.odds import attack_odds
from rules.wolves.snap_fire import Volley, WhoSnapFires
from rules.wolves.targeting import Shoot, Solution, solve
from rules.wolves.testing import SkillTest


def _sketch(battle: Battle, attacks: Iterable[Solution]) -> Sketch:
    shots = tuple((battle.frame(a.shot.frame).body, battle.frame(a.shot.target).body) for a in attacks)
    return Sketch(tuple(attacker for attacker, _ in shots), shots=shots)


def _weapon(battle: Battle, attack: Solution) -> str:
    return f"{words.model_name(battle, attack.shot.frame)}'s {words.shot_name(attack)}"


def _stress(frame: Frame) -> str:
    spare = frame.spare_endurance
    return "the last Stress that its Pilot can take" if spare == 1 else f"1 Pilot Stress, of {spare} to spare"


def _shots_left(battle: Battle, attack: Solution) -> str:
    if not (attack.weapon.limited and attack.shot.mounts):
        return ""
    left = battle.frame(attack.shot.frame).shots_left(attack.shot.mounts[0])
    return f"that weapon has {counted(left, 'shot')} left" if left else ""


def _prospects(battle: Battle, attack: Solution) -> str:
    target = battle.frame(attack.shot.target)
    evade = evade_test(target, attack, battle)
    if target.nature is Nature.SPOTTER:
        return chances(battle, attack, evade)
    if not can_evade(target):
        return f"{chances(battle, attack)}, and the target cannot Evade"
    return f"{chances(battle, attack)}; if the target Evades, {chances(battle, attack, evade)}"


def shot(battle: Battle, decision: WhoShoots, choice: Choice) -> Explanation:
    if isinstance(choice, Pass):
        return passing(battle, decision.side)
    if not isinstance(choice, Shoot):
        best = max(decision.solutions, key=lambda attack: attack_odds(attack).mean_damage)
        reach = ruler_for(battle.table).exact(best.weapon.blast)
        blast = f"its Blast catches friend or foe within {reach}" * bool(best.weapon.blast)
        return Explanation(
            "End the phase",
            sentences(
                f"the strongest shot left is {_weapon(battle, best)}: {_prospects(battle, best)}",
                _shots_left(battle, best) or blast or "not firing keeps 1 Pilot Stress for an Evade",
            ),
        )
    attack, target = solve(battle, decision.side, choice), battle.frame(choice.target)
    seen = attack.aspect
    angle = [
        f"at {ruler_for(battle.table).measured(seen.distance)}",
        *[f"from the {arc_name(seen.arc)}"] * (not target.all_round),
        *["with the target in the open"] * seen.vulnerable,
        *["indirectly"] * attack.indirect,
    ]
    notes = [
        *[f"its shield absorbs the first {target.barrier_left}"] * bool(shielded(target, seen.arc)),
        *["it carries the Fugitive"] * target.fugitive,
        *[f"it carries {counted(len(target.tokens), 'token')}"] * bool(target.tokens),
    ]
    return Explanation(
        f"Attack {words.model_name(battle, target.id)} with {_weapon(battle, attack)}",
        sentences(
            f"{', '.join(angle)}, it rolls {words.pool(attack.test)}: {_prospects(battle, attack)}", listed(notes)
        ),
        _sketch(battle, [attack]),
    )


def snap_fire(battle: Battle, decision: WhoSnapFires, volley: Volley) -> Explanation:
    target = battle.frame(decision.target)

    def evade(attack: Solution) -> SkillTest | None:
        return evade_test(target, attack, battle) if decision.can_evade else None

    def damage(attack: Solution) -> float:
        return attack_odds(attack, evade(attack)).mean_damage

    firing = [attack for attack in decision.solutions if attack.shot in volley.shots]
    best = max(firing or decision.solutions, key=damage)
    odds = f"{chances(battle, best, evade(best))}{', after the free Evade' * decision.can_evade}"
    frame = battle.frame(best.shot.frame)
    if not firing:
        return Explanation(
            "Hold fire",
            sentences(
                f"the strongest shot is {_weapon(battle, best)}: {odds}",
                _shots_left(battle, best)
                or f"its Pilot has {stress_left(frame)}, and each later shot or Evade takes 1",
            ),
            Sketch((frame.body,)),
        )
    if len(firing) == 1:
        reason = sentences(f"it is {odds}", f"it costs {_stress(frame)}")
    else:
        reason = sentences(
            f"the strongest of the {len(firing)} shots is {odds}",
            f"together they average {sum(map(damage, firing)):.1f} Damage, for 1 Pilot Stress each",
        )
    weapons = some([_weapon(battle, attack) for attack in firing])
    return Explanation(
        f"Snap Fire at {words.model_name(battle, target.id)} with {weapons}", reason, _sketch(battle, firing)
    )


def evade(battle: Battle, decision: WhetherToEvade, choice: Choice) -> Explanation:
    attack = decision.solution
    frame, name = battle.frame(attack.shot.target), words.model_name(battle, attack.shot.target)
    test = evade_test(frame, attack, battle)
    odds = f"the attack is {chances(battle, attack)}; against an Evade, {chances(battle, attack, test)}"
    cost = _stress(frame) if frame.spare_endurance > 0 else "a Light Frame's extra Evade"
    if isinstance(choice, Evade):
        deed, price = f"Evade with {name}", f"that costs {cost}, and it may then move"
    else:
        deed, price = f"Let {name} take it", f"an Evade would cost {cost}"
    return Explanation(deed, sentences(odds, price), _sketch(battle, [attack]))


def counter(battle: Battle, decision: WhetherToCounter, use: bool) -> Explanation:
    attack, loadout = decision.solution, words.title(decision.loadout)
    frame = battle.frame(attack.shot.target)
    test = evade_test(frame, attack, battle) if attack.snap or can_evade(frame) else None
    plain, spoilt = (chances(battle, one, test) for one in (attack, decision.countered))
    cost = "it takes the place of an Evade, for 1 Pilot Stress" if decision.countered.jamming else "it works only once"
    return Explanation(
        f"Use the {loadout}" if use else f"Do not use the {loadout}",
        sentences(f"{'with only an Evade' if test else 'without it'}, the attack is {plain}; with it, {spoilt}", cost),
        _sketch(battle, [attack]),
    )


def aim(battle: Battle, decision: WhereToHit, choice: Choice) -> Explanation:
    target, sketch = battle.frame(decision.solution.shot.target), _sketch(battle, [decision.solution])

    def place(aim: Aim) -> str:
        return words.location_name(battle, target.id, aim.location)

    def effect(aim: Aim) -> str:
        if aim.location in GROUPS:
            return f"{aim.damage} Damage to the {place(aim)}, with another roll for where"
        left = counted(target.boxes_left(aim.location), "box", "boxes")
        return f"{aim.damage} Damage to the {place(aim)}, which has {left} left"

    rolled = next((aim for aim in decision.aims if not aim.shift), decision.aims[0])
    if not isinstance(choice, Strike):
        loadout = words.title(charm(battle.frame(decision.solution.shot.frame)))
        reason = sentences(f"as rolled, it does {effect(rolled)}", f"the reroll uses up the {loadout}")
        return Explanation("Reroll the Hit Location", reason, sketch)
    chosen = next(aim for aim in decision.aims if aim.location is choice.location)
    does = f"it does {effect(chosen)}"
    if decision.face is None:
        return Explanation(f"Strike the {place(chosen)}", sentences(does), sketch)
    if chosen is rolled:
        best = max((aim for aim in decision.aims if aim is not rolled), key=lambda aim: aim.damage, default=None)
        other = f"corrected, it would do at most {best.damage}" if best else ""
        return Explanation(f"Keep the hit on the {place(chosen)}", sentences(does, other), sketch)
    cost = abs(chosen.shift) - chosen.free
    price = f"for {successes(cost, 'Net ')}" if cost else "for nothing"
    reason = sentences(f"{price}, {does}", f"as rolled, it would do {effect(rolled)}")
    return Explanation(f"Correct the aim to the {place(chosen)}", reason, sketch)
