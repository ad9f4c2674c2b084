"""The adviser's choice in words, with what it would come to."""

from enum import StrEnum
from random import Random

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
    Phase.FIRE: Explanation("Hold fire", "No other shot is worth what it would risk or give away."),
}
_MOTIVES: dict[StrEnum, str] = {
    Reason.ADVANCE: "It gains ground.",
    Reason.KEEP_COMMAND: "It keeps leaders and their troops in touch.",
    Reason.FIRING_POSITION: "It gives a better shot.",
    Reason.TAKE_COVER: "It is safer there.",
    Reason.POP_UP: "A pop-up gives a shot, and is back down before the enemy's own fire phase.",
    Reason.FEINT: "Dummies that move like real troops draw the enemy's eye.",
}


def explain(view: View[Battle], choice: Choice) -> Explanation:
    """The other choices speak for themselves, but a move has a motive."""
    told = describe(view.state, choice)
    if isinstance(choice, Move) and (own := computer.advise(view, Random(0))).choice == choice:
        return told._replace(reason=f"{_MOTIVES.get(own.reason, '')} {told.reason}".strip())
    return told


def describe(battle: Battle, choice: Choice) -> Explanation:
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
            sketch = actors(*ids)._replace(ghosts=ghosts, path=after.teams[ids[0]].path)
            return Explanation(f"Move {who(*ids)}", _gains(battle, after, ids), sketch)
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
        case Fire(teams, target) if odds := attacks.weigh(battle, side_of(teams[0]), choice).odds:
            hit, check = percent(odds.hit), percent(odds.check)
            reason = f"A hit: {hit}. A morale check: {check}. Expect {odds.mean_casualties:.1f} casualties."
            shots = tuple((body, battle.body(battle.teams[target])) for body in actors(*teams).actors)
            return Explanation(
                f"Fire {choice.arms} at {who(target)} with {who(*teams)}", reason, actors(*teams)._replace(shots=shots)
            )
    if battle.orders:
        return Explanation("Open fire", "The adviser would add nothing to the attacks that you have declared.")
    return _DONE[battle.phase]


def _gains(before: Battle, after: Battle, ids: list[str]) -> str:
    first, side, facts = after.teams[ids[0]], side_of(ids[0]), []
    if aim := min(after.objectives, key=lambda aim: apart(after.table, aim.at, first.at), default=None):
        was, now = (words.metres(apart(after.table, aim.at, state.teams[first.id].at)) for state in (before, after))
        facts.append(f"{aim.name} would be {now} away, from {was}.")
    if covered := sum(after.cover(after.teams[id]) is not Cover.OPEN for id in ids):
        facts.append(f"{covered} of {len(ids)} would be concealed.")
    lost = sum(link.control is not Control.LED for link in chain_of_command(after, side).values())
    return " ".join(
        [*facts, f"{counted(lost, 'team')} would have no orders." if lost else "Every team would have orders."]
    )
