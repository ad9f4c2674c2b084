"""The adviser's choice in words. The reason is the computer's own, backed by figures from the view."""

from enum import StrEnum
from random import Random

from game.fulton.ground import computer, words
from game.fulton.ground.computer.temper import Reason
from game.fulton.ground.window.forecast import job_rows, mission_rows
from game.fulton.ground.window.moving import errand_name, ghost, prospects
from game.fulton.ground.window.names import ATTACKS, job_name
from game.fulton.ground.window.questions import outcome
from game.fulton.hinting import motivated, role_taken, sentences
from game.story import counted, percent
from game.window.hint import Explanation, Sketch
from geometry.paths import path_length
from rules.core.game import View
from rules.core.messages import Choice
from rules.fulton.ground import choices as c
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.indirect_fire import plan_mission
from rules.fulton.ground.jobs import assess
from rules.fulton.ground.melee import solve_blow
from rules.fulton.ground.odds import odds
from rules.fulton.ground.phases import WhoMoves
from rules.fulton.ground.set_up import WhereToStand
from rules.fulton.ground.targeting import solve
from rules.fulton.ground.trials import WhetherToSpend
from rules.fulton.ground.wounds import WhetherToSave

_MOTIVES: dict[StrEnum, str] = {
    Reason.MOVE_FIRST: "Your side has no time to lose.",
    Reason.LET_THEM_COME: "Time is on your side, so let them show themselves first.",
    Reason.OBJECTIVE: "That makes for {other}.",
    Reason.CLOSE_IN: "That closes on {other}.",
    Reason.FIRING_POSITION: "That gives a better shot.",
    Reason.TAKE_COVER: "That is safer.",
    Reason.CHARGE: "A blow will do more than a shot.",
    Reason.OPEN_THE_WAY: "{other} is in the way.",
    Reason.GET_OUT: "{other} can go no further.",
    Reason.TAKE_THE_WHEEL: "{other} has nobody to drive it.",
    Reason.DROP_THE_LOAD: "Carrying {other} hinders every move and shot.",
    Reason.BEST_SHOT: "None of its other attacks would do more harm.",
    Reason.PIN_DOWN: "Pinning {other} down saves more than a shot would do.",
    Reason.BOMBARD: "A round does most harm on {other}.",
    Reason.HACK: "Getting into the network is worth more than any other job.",
    Reason.RELOAD: "The weapon has too little left for a full attack.",
    Reason.MEND: "{other} will fight better for it.",
    Reason.DRUG: "It will take effect in time, and outlast the battle.",
    Reason.GUARD: "The weapon is worth more against missiles than against any target that it has.",
    Reason.BACK_TO_THE_FIGHT: "The weapon is now of more use in the fight.",
    Reason.TURN_THE_ROLL: "This roll matters enough.",
    Reason.ROLL_AGAIN: "A new roll has a {figure:.0%} chance.",
    Reason.STAY_ALIVE: "Otherwise {other} is out of the battle.",
}


def explain(view: View[Battle], choice: Choice) -> Explanation:
    battle, advised = view.state, computer.advise(view, Random(0))
    other = words.unit_name(battle, advised.about) if advised.about in battle.units else advised.about
    return motivated(_describe(view, choice), choice, advised, _MOTIVES, other or "the enemy's ground")


def _describe(view: View[Battle], choice: Choice) -> Explanation:
    battle, side = view.state, view.side or 0
    unit = battle.units.get(getattr(choice, "unit", ""))
    who, actors = (unit.card.name, (battle.body(battle.outside(unit)),)) if unit else ("", ())
    match choice:
        case c.Fire() | c.Strike():
            return _attack(battle, side, choice)
        case c.Move(path=path) if unit:
            metres = battle.table.metres(path_length(unit.at, path))
            deed = f"{who}: {choice.pace} {f'{metres:.1f} m' if path else 'on the spot'}."
            return Explanation(
                deed, sentences(prospects(battle, choice)), Sketch(actors, (unit.at, *path), (ghost(battle, choice),))
            )
        case c.Place() if unit:
            reason = "The computer prefers that post to the present one."
            return Explanation(f"Post {who} as shown.", reason, Sketch(actors, ghosts=(battle.body(unit, choice.at),)))
        case c.Work():
            rows, piece = job_rows(battle, choice, assess(battle, side, choice))[1:], battle.piece(choice.target)
            sketch = Sketch(actors, pieces=(piece,) if piece else ())
            return Explanation(
                f"{who}. {job_name(battle, choice)}.", sentences(rows[-2:]) or "It needs no roll.", sketch
            )
        case c.CallFire():
            rows = [
                row
                for row in mission_rows(battle, side, plan_mission(battle, side, choice))[1:]
                if row.bold or not row.value
            ]
            return Explanation(
                f"{who}: call fire on the marked spot.", sentences(rows), Sketch(actors, spots=(choice.at,))
            )
        case c.TakeRole(intruder=intruder):
            return role_taken(intruder)
        case c.SetPolicy(policy=policy):
            return Explanation(
                f"Set the offers of Tactics to {policy.title()}.", "That changes only when you are asked."
            )
        case c.SpendTactics() | c.SpendExperience() | c.Done():
            return _answer(view, choice)
    piece = battle.piece(choice.door) if isinstance(choice, c.UseDoor) else None
    deed = errand_name(battle, choice)
    reason = "Getting out counts as walking." if isinstance(choice, c.Dismount) else "It takes none of the move."
    if isinstance(choice, c.Carry) and choice.casualty:
        reason = "Whoever carries a casualty is very encumbered."
    return Explanation(
        f"{deed}." if who in deed else f"{who}. {deed}.", reason, Sketch(actors, pieces=(piece,) if piece else ())
    )


def _attack(battle: Battle, side: int, choice: c.Fire | c.Strike) -> Explanation:
    unit = battle[choice.unit]
    if isinstance(choice, c.Fire):
        solution, verb = solve(battle, side, choice), f"fire the {unit.card.guns[choice.gun].name} at"
    else:
        solution, verb = solve_blow(battle, side, choice), "strike"
    reasons = [
        f"{words.unit_name(battle, aim.target)}: {percent(one.to_hit)} to hit"
        + (f", {percent(one.to_harm)} to harm." if one.to_harm else ".")
        for aim, one in zip(solution.aims, odds(battle, solution), strict=True)
    ]
    extras = [
        *([ATTACKS[choice.mode]] if choice.mode in ATTACKS else []),
        *[counted(choice.tactics, "Tactics point")] * bool(choice.tactics),
    ]
    asides = "".join(f" ({extra})" for extra in extras)
    deed = f"{unit.card.name}: {verb} {words.unit_name(battle, choice.target)}{asides}."
    shots = tuple((battle.body(unit), battle.body(battle[aim.target])) for aim in solution.aims)
    return Explanation(deed, " ".join(reasons), Sketch((battle.body(unit),), shots=shots))


def _answer(view: View[Battle], choice: c.SpendTactics | c.SpendExperience | c.Done) -> Explanation:
    battle, asked = view.state, view.decision
    pool = battle.sides[view.side or 0].tactics
    if isinstance(choice, c.SpendTactics) and isinstance(asked, WhetherToSpend):
        total = asked.roll.total + (choice.points if asked.own else -choice.points)
        reason = f"That makes it {total}, {outcome(asked, choice.points)}, and leaves {pool - choice.points}."
        return Explanation(f"Spend {counted(choice.points, 'Tactics point')}.", reason)
    if isinstance(choice, c.SpendExperience):
        bought = "It buys a reroll." if isinstance(asked, WhetherToSpend) else "It gets him clear."
        reason = f"It buys a {25 * choice.points}% save." if isinstance(asked, WhetherToSave) else bought
        return Explanation(f"Spend {choice.points} experience.", reason)
    if isinstance(asked, WhetherToSpend | WhetherToSave):
        return Explanation("Let it stand.", "The computer would keep the points for a roll that matters more.")
    if isinstance(asked, WhereToStand):
        return Explanation("Begin as you are.", "The computer would leave everyone at these posts.")
    if isinstance(asked, WhoMoves):
        return Explanation("End the phase.", "Those who Stand keep their cover and their aim, and can return fire.")
    return Explanation("End the phase.", "The computer finds nothing more that is worth doing.")
