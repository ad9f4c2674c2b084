"""Detection, the order of play, movement and the result."""

from game.fulton.space import words
from game.fulton.space.story.lines import about, rolled
from game.story import Line, Tone, counted, listed
from geometry.hexes import Hex, offset
from rules.core.messages import Event, GameEnded
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle, Habit, Mission, Policy
from rules.fulton.space.detection import MOST_ROUNDS
from rules.fulton.space.endings import Ending

_SIGNS = {
    e.Sign.SEARCH: "is detected",
    e.Sign.ACTIVE_SENSORS: "is given away by its active sensors",
    e.Sign.ACTION: "shows itself",
    e.Sign.PLAIN_SIGHT: "comes into plain sight",
    e.Sign.CARRIED: "is aboard it",
}
_HABITS = {Habit.ASK: "ask before spending", Habit.ALWAYS: "always spend", Habit.NEVER: "never spend"}


def _place(battle: Battle, hex: Hex) -> str:
    return hex.name if hex in battle.grid else "a hex off the map"


def _policy(policy: Policy) -> str:
    limit = f", up to {policy.most} on a roll" * (policy.points is not Habit.NEVER)
    rolls = [f"each {order.rolls}" for name, order in words.CHIP_ORDERS.items() if getattr(policy, name)]
    chips = f", and put a fleet chip on {listed(rolls)}" * bool(rolls)
    return f"{_HABITS[policy.points]} ship points after a roll{limit}{chips}"


def tell(battle: Battle, event: Event) -> list[Line]:
    sides = words.side_names(battle)
    match event:
        case e.TurnBegan(number):
            heading = Line(f"Turn {number} of {battle.objective.turns}", None, Tone.HEADING)
            return [heading, Line(words.objective(battle))] if number == 1 else [heading]
        case e.PhaseBegan(side, phase):
            return [Line(f"{sides[side]}: {words.PHASES[phase]}", side, Tone.PHASE)]
        case e.PolicySet(side, policy):
            return [Line(f"{sides[side]} will {_policy(policy)}.", side)]
        case e.SensorsSet(ship, active):
            return [about(ship, "uses active sensors" if active else "stays quiet")]
        case e.Searched(ship, needs, modifiers):
            added = f" with {words.modifiers(modifiers)}" * bool(modifiers)
            return [about(ship, f"searches, needing {needs}+{added} for any quiet ship", Tone.DETAIL)]
        case e.SearchSucceeded(ship, roll):
            return [rolled(ship, f"{words.ship_name(ship)} finds something", roll, True)]
        case e.Detected(ship, sign):
            design = f"a {words.noun(ship.design.kind)} of {ship.design.tons:,} tons"
            return [about(ship.id, f"{_SIGNS[sign]}: {design}{f' at {ship.at.name}' * ship.flying}", Tone.ALARM)]
        case e.NothingFound(round):
            return [Line(f"Neither side finds the other in detection round {round} of {MOST_ROUNDS}.")]
        case e.Surprised(by):
            return [Line(f"{sides[by]} is still unseen, and has surprise.", by, Tone.ALARM)]
        case e.Placed(ship, at, vector):
            return [about(ship, f"begins at {at.name}, {'moving ' * any(vector)}{words.vector(vector)}")]
        case e.InitiativeCounted(side, ships, tactics):
            count = f"{counted(ships, 'ship')} and Space Tactics {tactics} make {ships + tactics}"
            return [Line(f"{sides[side]}: {count}.", side, Tone.DETAIL)]
        case e.InitiativeWon(side, die):
            why = "wins the die for a tie" if die else "has the higher total"
            return [Line(f"{sides[side]} {why}, and chooses the Intruder.", side, dice=((die, None),) * bool(die))]
        case e.RolesTaken(intruder):
            return [Line(f"{sides[intruder]} is the Intruder, and {sides[1 - intruder]} the Native.", intruder)]
        case e.ChipsGiven(side, chips):
            return [Line(f"{sides[side]} has {counted(chips, 'chip')} in its Fleet Pool.", side)]
        case e.Moved(ship, start, end, pull):
            way = f"moves {words.vector(offset(start, end))} to" if start != end else "stays at"
            bent = about(ship, f"is pulled {words.vector(pull)} by gravity", Tone.DETAIL)
            return [about(ship, f"{way} {_place(battle, end)}"), *[bent] * any(pull)]
        case e.Steered(ship, future, thrust, speed):
            way = f"burns {thrust} G for" if thrust else "coasts on for"
            return [about(ship, f"{way} {_place(battle, future)}, at a speed of {speed}")]
        case e.SandLost(ship):
            return [about(ship, "has changed its vector, and leaves its sand behind", Tone.DETAIL)]
        case e.ShipOut(ship, fate):
            return [about(ship, words.FATES[fate], Tone.ALARM)]
        case e.Scored(side, score) if battle.objective.mission is Mission.CONVOY:
            return [Line(f"{sides[side]} has brought in {score} of the {battle.objective.needed} needed.", side)]
        case e.Scored(side, score):
            return [Line(f"{sides[side]} holds the goal, and has {counted(score, 'point')}.", side)]
        case GameEnded(outcome):
            verdict = "A draw" if outcome.winner is None else f"{sides[outcome.winner]} wins"
            return [Line(f"{verdict}: {words.ENDINGS[Ending(outcome.reason)]}.", outcome.winner, Tone.HEADING)]
    return []
