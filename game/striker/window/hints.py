"""The adviser's choice in words, with what it would come to."""

from enum import StrEnum
from random import Random

from game.advice import Advice
from game.story import counted, percent
from game.striker import computer, words
from game.striker.computer.temper import Reason
from game.striker.window import attacks
from game.striker.window.figures import moved_to
from game.window.hint import Explanation, Sketch
from rules.core.game import View
from rules.core.messages import Choice
from rules.striker.battle import Battle, Control, Phase, side_of
from rules.striker.command import chain_of_command
from rules.striker.command_phase import Rally, would_rally
from rules.striker.crews import Emplace, Relieve
from rules.striker.deployment import Deploy
from rules.striker.fire import Fire, LaySmoke
from rules.striker.movement import moved
from rules.striker.movement_phase import Hide, Move
from rules.striker.terrain import Cover, apart

_DONE = {
    Phase.SET_UP: Explanation("Begin as you stand", "The adviser would change nothing more."),
    Phase.COMMAND: Explanation(
        "Rally no more", "The leaders' own turns are worth more than the teams that they could stop."
    ),
    Phase.MOVEMENT: Explanation("End your movement", "Teams that stand still fire first, and hit more easily."),
    Phase.FIRE: Explanation("Hold fire", "No team has a shot that is likely to do anything."),
}
_MOTIVES: dict[StrEnum, str] = {
    Reason.ADVANCE: "{actor} gains ground.",
    Reason.KEEP_COMMAND: "{actor} keeps the chain of command whole.",
    Reason.FIRING_POSITION: "{actor} gets a better shot.",
    Reason.TAKE_COVER: "{actor} is safer there.",
    Reason.POP_UP: "{actor} pops up for a shot, and is back down before the enemy's own fire phase.",
    Reason.FEINT: "Dummies that move like real troops draw the enemy's eye.",
    Reason.HEADS_DOWN: "{actor} risks far more from the enemy's fire than it could do with its own.",
    Reason.SET_UP: "This is a good post for it.",
    Reason.PACK: "It has no shot from here, and is wanted elsewhere.",
    Reason.GRENADES: "Grenades do more here than the teams' other weapons.",
    Reason.RECON_BY_FIRE: "This is recon by fire: a hit shows what is there.",
    Reason.SCREEN: "It should save {figure:.1f} casualties a phase, beyond any that it spares the enemy.",
}


def explain(view: View[Battle], choice: Choice) -> Explanation:
    """The adviser's motive comes first, and then the figures."""
    battle, advice = view.state, computer.advise(view, Random(0))
    if advice.choice != choice:
        return describe(battle, choice)
    told = describe(battle, choice, advice)
    if advice.reason is Reason.HOLD_FIRE and not battle.orders:
        return told._replace(reason="The shots on offer are too poor to be worth being seen for, or a risk to friends.")
    motive = _MOTIVES.get(advice.reason, "").format(actor=words.team_name(battle, advice.actor), figure=advice.figure)
    return told._replace(reason=f"{motive} {told.reason}".strip())


def describe(battle: Battle, choice: Choice, advice: Advice | None = None) -> Explanation:
    def who(*ids: str) -> str:
        return words.team_names(battle, ids) if len(ids) <= 3 else counted(len(ids), "team")

    def actors(*ids: str) -> Sketch:
        return Sketch(tuple(battle.body(battle.teams[id]) for id in ids))

    match choice:
        case Move(steps):
            ids, after = [step.team for step in steps], battle.copy()
            for step in steps:
                moved(battle, step).mark(after)
            ghosts = tuple(after.body(after.teams[id]) for id in ids)
            first, goal = (advice.actor, advice.about) if advice else (ids[0], "")
            sketch = actors(*ids)._replace(ghosts=ghosts, path=after.teams[first].path)
            return Explanation(f"Move {who(*ids)}", _gains(battle, after, ids, first, goal), sketch)
        case Deploy(placings):
            ghosts = tuple(moved_to(battle.body(battle.teams[one.team]), one.at) for one in placings)
            covered = sum(battle.cover(battle.teams[one.team], one.at) is not Cover.OPEN for one in placings)
            reason = f"{covered} of {len(placings)} would begin concealed."
            return Explanation(f"Set up {who(*(one.team for one in placings))} here", reason, Sketch(ghosts=ghosts))
        case Hide(teams, True):
            return Explanation(
                f"Hide {who(*teams)}", "Hiding teams cannot be spotted, and are harder to hurt.", actors(*teams)
            )
        case Hide(teams):
            return Explanation(
                f"Bring {who(*teams)} out of hiding", "Only then can they spot and fire.", actors(*teams)
            )
        case Emplace(id) if battle.teams[id].emplaced:
            return Explanation(f"Pack the weapon of {who(id)}", "The team cannot move until it has.", actors(id))
        case Emplace(id):
            return Explanation(f"Set up the weapon of {who(id)}", "It cannot fire until it is set up.", actors(id))
        case Relieve(id, crew):
            return Explanation(
                f"Send {who(id)} to {who(crew)}", "Too few are left there to serve the weapon.", actors(id, crew)
            )
        case Rally(id):
            helped = [team.id for team in would_rally(battle, battle.teams[id])]
            return Explanation(f"Rally with {who(id)}", f"That stops the rout of {who(*helped)}.", actors(id, *helped))
        case LaySmoke(id, at):
            return Explanation(
                f"Lay smoke with {who(id)}", "Nobody can see or fire through it.", actors(id)._replace(spots=(at,))
            )
        case Fire(teams, target) if odds := (attack := attacks.weigh(battle, side_of(teams[0]), choice)).odds:
            hit, check = percent(odds.hit), percent(odds.check)
            reason = f"A hit: {hit}. A morale check: {check}. Expect {odds.mean_casualties:.1f} casualties."
            reason += f" {attacks.FRAGMENTS}" * attack.bursts
            mark = moved_to(battle.body(battle.teams[target]), choice.aim or battle.teams[target].at)
            shots = tuple((body, mark) for body in actors(*teams).actors)
            deed = f"{who(*teams)}: {words.DEEDS[choice.arms]} {who(target)}"
            deed += ", at the marked point of its move" * bool(choice.aim)
            spots = (choice.aim,) if choice.aim else ()
            return Explanation(deed, reason, actors(*teams)._replace(shots=shots, spots=spots))
    if battle.orders:
        return Explanation("Open fire", "The adviser would add nothing to the attacks that you have declared.")
    return _DONE[battle.phase]


def _gains(before: Battle, after: Battle, ids: list[str], first: str, goal: str) -> str:
    """`goal` names the objective, if any, for which the `first` is making."""
    side, facts = side_of(first), []
    if aim := next((aim for aim in after.objectives if aim.name == goal), None):
        was, now = (words.metres(apart(after.table, aim.at, state.teams[first].at)) for state in (before, after))
        facts.append(f"{aim.name} would be {now} away, from {was}.")
    if covered := sum(after.cover(after.teams[id]) is not Cover.OPEN for id in ids):
        facts.append(f"{covered} of {len(ids)} would be concealed.")
    lost = sum(link.control is not Control.LED for link in chain_of_command(after, side).values())
    return " ".join(
        [*facts, f"{counted(lost, 'team')} would have no orders." if lost else "Every team would have orders."]
    )
