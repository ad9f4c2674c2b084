"""The adviser's choice in words. The reason is the computer's own, backed by figures from the view."""

from enum import StrEnum
from random import Random

from game.fulton.hinting import motivated, role_taken, sentences
from game.fulton.space import computer, words
from game.fulton.space.computer.temper import Reason
from game.fulton.space.window.figures import alone, standing
from game.fulton.space.window.forecast import fire_odds, missile_rows, repair_chance, search_chance
from game.fulton.space.window.questions import stakes
from game.fulton.space.window.steering import prospects
from game.story import counted, listed, percent
from game.window.hint import Explanation, Sketch
from geometry.hexes import steps
from rules.core.game import View
from rules.core.messages import Choice
from rules.fulton.space import choices as c
from rules.fulton.space.battle import Battle, Phase
from rules.fulton.space.detection import WhereToAmbush
from rules.fulton.space.odds import mean
from rules.fulton.space.tactics import WhetherToSpend
from rules.fulton.space.targeting import MOST_SAND

_DONE = {
    Phase.MOVEMENT: Explanation(
        "Let the rest coast.", "The computer prefers their present vectors, which keep any sand."
    ),
    Phase.ORDNANCE: Explanation(
        "End the phase.", "Idle gunners then reload, and each crew tries its most urgent repair."
    ),
}
_MOTIVES: dict[StrEnum, str] = {
    Reason.SEARCH: "One ship gives itself away, so that the squadron is not surprised.",
    Reason.STAY_QUIET: "Its sensors are good enough to play for surprise.",
    Reason.ESCAPE: "There is nothing to fight with, or nowhere to lie in wait.",
    Reason.FIRST_SHOT: "On present courses, that role fires first.",
    Reason.MOVE_FIRST: "It is a race to the goal.",
    Reason.AVOID_HAZARD: "Coasting would end in a world or off the map.",
    Reason.MAKE_FOR_GOAL: "That makes for the goal.",
    Reason.BRAKE: "It is time to brake for the goal.",
    Reason.HOLD_GOAL: "That holds the goal.",
    Reason.INTERCEPT: "That is a course to intercept {other}.",
    Reason.GOOD_RANGE: "That keeps {other} in range of its guns.",
    Reason.KEEP_AWAY: "That keeps it away from {other}.",
    Reason.KEEP_SAND: "Any thrust would lose its sand.",
    Reason.BEST_SHOT: "{other} is the most rewarding target.",
    Reason.STOP_MISSILES: "The missiles that chase {other} are the greater danger.",
    Reason.HOLD_FIRE: "The return fire would do more harm than the shot.",
    Reason.MISSILES: "{other} is the best target for missiles.",
    Reason.SAND: "Sand should save {figure:.1f} hits before the ship's next turn.",
    Reason.LAUNCH_CRAFT: "{other} is of no use in the hold.",
    Reason.MOST_MISSED: "That is the damage that the ship feels most.",
    Reason.WORTH_POINTS: "Each point is worth about {figure:.1f} hits here.",
    Reason.SAVE_POINTS: "Each point is worth only about {figure:.1f} hits here, and a better use should come.",
    Reason.CHIPS_ON_HITS: "There are missiles or batteries about, and a chip does most on their dice.",
    Reason.CHIPS_IN_DEFENCE: "The enemy has the heavier guns for a chip to spoil.",
}


def explain(view: View[Battle], choice: Choice) -> Explanation:
    """An ambush is drawn by lot, so the computer would not find it again."""
    told = _describe(view, choice)
    if isinstance(choice, c.Ambush):
        return told
    advised = computer.advise(view, Random(0))
    return motivated(told, choice, advised, _MOTIVES, words.ship_name(advised.about))


def _describe(view: View[Battle], choice: Choice) -> Explanation:
    battle, decision, places = view.state, view.decision, standing(view.state)
    assert decision
    match choice:
        case c.Steer(id, future):
            ship, thrust = battle[id], steps(battle[id].future, future)
            deed = f"{words.ship_name(id)}: {f'burn {thrust} G for the hex shown' if thrust else 'coast'}."
            ghost = alone(battle, ship, future)
            sketch = Sketch((places[id],), (places[id].at, ghost.at), (ghost,))
            return Explanation(deed, sentences(prospects(battle, ship, future)[1:]), sketch)
        case c.Fire(id, aims):
            orders = [
                f"turret {aim.turret + 1} at {'the missiles chasing ' * (battle[aim.target].side == decision.side)}"
                + words.ship_name(aim.target)
                for aim in aims
            ]
            spread, spent = fire_odds(battle, choice), _spent(sum(a.points for a in aims), sum(a.chips for a in aims))
            reason = f"The chance of a hit is {percent(1 - spread[0])}, and it can expect {mean(spread):.1f}."
            shots = tuple((places[id], places[aim.target]) for aim in aims if aim.target != id)
            return Explanation(
                f"{words.ship_name(id)}: fire {listed(orders)}{spent}.", reason, Sketch((places[id],), shots=shots)
            )
        case c.Launch():
            return _launch(battle, choice)
        case c.Repair(id, job, points, chips):
            reason = f"The chance is {percent(repair_chance(battle[id], job, points + chips))}."
            deed = f"{words.ship_name(id)}: repair the {words.job(job)}{_spent(points, chips)}."
            return Explanation(deed, reason, Sketch((places[id],)))
        case c.Listen(active):
            best = max(search_chance(ship, ship.id in active) for ship in battle.fleet(decision.side))
            deed = (
                f"Use active sensors on {listed([words.ship_name(id) for id in active])}." if active else "Stay quiet."
            )
            reason = f"The best chance to find each quiet enemy is then {percent(best)}. An active ship is seen."
            return Explanation(deed, reason, Sketch(tuple(places[id] for id in active)))
        case c.Ambush(hexes, intruder) if isinstance(decision, WhereToAmbush):
            ghosts = tuple(alone(battle, battle[id], hex) for id, hex in zip(decision.ships, hexes, strict=True))
            ranges = [steps(hex, enemy.at) for hex in hexes for enemy in battle.enemies(decision.side)]
            reason = f"The nearest enemy would be {words.hexes(min(ranges))} away." if ranges else "No ship may move."
            return Explanation(
                f"Set up as shown, as the {'Intruder' if intruder else 'Native'}.", reason, Sketch(ghosts=ghosts)
            )
        case c.Escape():
            return Explanation("Slip away.", "That ends the battle as a draw.")
        case c.TakeRole(intruder):
            return role_taken(intruder)
        case c.Spend(points) if isinstance(decision, WhetherToSpend):
            left = battle[decision.ship].points - points
            reason = f"It takes {decision.least} to {stakes(decision)[1]}. The Ship Pool would have {left} left."
            return Explanation(f"Spend {counted(points, 'ship point')}." if points else "Let it stand.", reason)
        case c.SetPolicy(policy):
            for name, order in words.CHIP_ORDERS.items():
                if (on := getattr(policy, name)) != getattr(battle.sides[decision.side].policy, name):
                    deed = f"Turn {'on' if on else 'off'} Chips on {order.label.lower()}."
                    return Explanation(deed, order.tip if on else "That saves chips.")
            reason = f"A roll may then cost up to {counted(policy.most, 'point')}."
            return Explanation(f"Set the policy for ship points to {policy.points.title()}.", reason)
    return _DONE.get(battle.phase, Explanation("Hold fire.", "No shot that is left is worth taking."))


def _spent(points: int, chips: int) -> str:
    spent = [counted(count, noun) for count, noun in ((points, "ship point"), (chips, "fleet chip")) if count]
    return f", with {listed(spent)}" * bool(spent)


def _launch(battle: Battle, order: c.Launch) -> Explanation:
    ship, places, deeds, reasons = battle[order.ship], standing(battle), [], []
    targets = dict.fromkeys(salvo.target for salvo in order.salvos if salvo.missiles)
    for id in targets:
        title, *rows = missile_rows(battle, ship, battle[id], sum(s.missiles for s in order.salvos if s.target == id))
        deeds.append(title.text)
        reasons.append(sentences(rows))
    if sand := sum(salvo.sand for salvo in order.salvos):
        deeds.append(f"{sand} sand")
        reasons.append(f"Lasers would fire at it at −{2 * min(ship.sand + sand, MOST_SAND)} until its vector changes.")
    deeds += [words.ship_name(id) for id in order.craft]
    reasons += ["A craft starts with its carrier's hex and vector."] * bool(order.craft)
    sketch = Sketch((places[ship.id],), shots=tuple((places[ship.id], places[id]) for id in targets))
    return Explanation(f"{words.ship_name(ship.id)}: launch {listed(deeds)}.", " ".join(reasons), sketch)
