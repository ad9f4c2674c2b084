"""The log: every event in words, with each roll and modifier."""

from game.fulton.ground import words
from game.fulton.ground.story.rolls import tell_roll, tell_shot
from game.story import Line, Tone, counted, listed, signed
from rules.core.messages import Event, GameEnded, Outcome
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle, Phase, Policy
from rules.fulton.ground.choices import Job, Mode
from rules.fulton.ground.units import LIMB, Fate, Harm, Pace, Wound

_PACES = {Pace.STAND: "stands", Pace.EVADE: "evades", Pace.WALK: "walks", Pace.RUN: "runs", Pace.DRIVE: "travels"}
_FATES = {
    Fate.ACTIVE: "is in the battle",
    Fate.UNCONSCIOUS: "is unconscious and out of the battle",
    Fate.DEAD: "is dead",
    Fate.WRECKED: "is wrecked",
    Fate.LEFT: "gets clear, and is out of the battle",
}
_JOBS = {
    Job.RELOAD: "reloads",
    Job.FIRST_AID: "gives first aid to {}, which takes two turns in all",
    Job.COMBAT_DRUG: "takes a combat drug, which works in two turns",
    Job.SLOW_DRUG: "takes a slow drug, which works in three turns",
    Job.PICK_LOCK: "works on the lock of {}",
    Job.BLOW_OPEN: "sets a charge to blow {} open",
    Job.BREACH: "sets a charge to breach {}",
    Job.HACK: "tries to hack {}",
    Job.REPAIR: "works on {}",
    Job.POINT_DEFENCE: "sets a weapon to point defence",
    Job.STAND_DOWN: "takes its weapon off point defence",
}
_CHANGES = {
    e.Change.OPENED: "{} opens.",
    e.Change.CLOSED: "{} closes.",
    e.Change.UNLOCKED: "{} is unlocked.",
    e.Change.LOCK_JAMMED: "A natural 2 jams the lock of {} for good.",
    e.Change.DOOR_JAMMED: "The charge fails, and jams {}.",
    e.Change.BLOWN_OPEN: "{} is blown open.",
    e.Change.BREACHED: "{} is breached.",
}
_POLICIES = {
    Policy.ALWAYS: "whenever they could change a result",
    Policy.DECISIVE: "only when they could be decisive",
    Policy.NEVER: "no more",
}
_ENDINGS = {
    "hack": "the network is theirs",
    "reach": "they have got through",
    "wreck": "every enemy vehicle is knocked out",
    "morale": "the enemy flees or surrenders",
    "last-standing": "no enemy is left to fight",
    "time": "they have held out to the last turn",
}


def ending(battle: Battle, outcome: Outcome) -> str:
    if outcome.winner is None:
        return "A draw: " + ("the turns have run out." if outcome.reason == "time" else "nobody is left to fight.")
    return f"Victory for {battle.sides[outcome.winner].name}: {_ENDINGS[outcome.reason]}."


def tell(battle: Battle, event: Event) -> list[Line]:
    if isinstance(event, e.Rolled):
        return tell_roll(battle, event)
    if isinstance(event, e.Fired):
        return tell_shot(battle, event.solution)
    unit = battle.units.get(getattr(event, "unit", ""))
    if unit and (told := _of_unit(battle, event, unit.card.name) or _of_harm(battle, event, unit.card.name)):
        return [told._replace(side=unit.side)]
    return [_of_battle(battle, event)]


def _of_battle(battle: Battle, event: Event) -> Line:
    names = words.side_names(battle)
    match event:
        case e.TurnBegan(number):
            return Line(f"Turn {number} of {battle.turns}", tone=Tone.HEADING)
        case e.PhaseBegan(side, phase):
            side = 1 - side if phase is Phase.RETURN_FIRE else side
            return Line(f"{names[side]}: {words.spoken(phase)}", side, Tone.PHASE)
        case e.Detected(side):
            return Line(f"{names[side]} can now be spotted on sight.", side, Tone.DETAIL)
        case e.Spotted(units):
            return Line(f"Spotted: {listed([unit.card.name for unit in units])}.", units[0].side if units else None)
        case e.SurpriseGained(side):
            return Line(f"Surprise: {names[side]} may move and attack before the first turn.", side, Tone.ALARM)
        case e.PoolsCounted(pools):
            return Line(f"Tactics pools: {listed([f'{name} {n}' for name, n in zip(names, pools, strict=False)])}.")
        case e.RolesTaken(intruder, chooser):
            why = "the pools being equal" if chooser is None else f"by the choice of {names[chooser]}"
            return Line(f"The Intruder is {names[intruder]}, {why}.", intruder)
        case e.PolicySet(side, policy):
            return Line(f"Tactics and experience will be offered {_POLICIES[policy]}.", side, Tone.DETAIL)
        case e.TacticsSpent(side, change, before):
            spent, when = counted(abs(change), "Tactics point"), "coming roll" if before else "roll"
            return Line(f"{spent} from {names[side]}: {signed(change)} on the {when}.", side)
        case e.TerrainChanged(piece, change):
            return Line(_CHANGES[change].format(piece))
        case e.RoundArrived(side, _, name):
            return Line(f"Incoming: {name}.", side, Tone.ALARM)
        case e.Deviated(clock, _, metres):
            return Line(f"It deviates {metres} m towards {clock} o'clock.", None, Tone.DETAIL)
        case e.Burst(_, metres):
            return Line(f"It bursts, throwing fragments {metres:g} m.")
        case e.MoraleChecked(side, losses, holds):
            lost = f"{losses} of {battle.sides[side].strength} down or wounded"
            text = f"The morale of {names[side]} {'holds' if holds else 'breaks'}, with {lost}."
            return Line(text, side, Tone.PLAIN if holds else Tone.ALARM)
        case e.Hacked(side, console):
            return Line(f"{console} is hacked by {names[side]}.", side, Tone.ALARM)
        case GameEnded(outcome):
            return Line(ending(battle, outcome), outcome.winner, Tone.HEADING)
    raise ValueError(f"no words for {event!r}")


def _of_unit(battle: Battle, event: Event, who: str) -> Line | None:
    match event:
        case e.Placed():
            return Line(f"{who} takes up a new post.")
        case e.Moved(_, pace, _, metres):
            return Line(f"{who} {_PACES[pace]} {f'{metres:.1f} m' if metres else 'on the spot'}.")
        case e.Boarded(_, vehicle):
            return Line(f"{who} boards {words.unit_name(battle, vehicle)}.")
        case e.Dismounted():
            return Line(f"{who} gets out.")
        case e.Carried(_, casualty, lifted):
            load = words.unit_name(battle, casualty)
            return Line(f"{who} lifts {load}, and is very encumbered." if lifted else f"{who} puts {load} down.")
        case e.ExperienceSpent(_, points, purpose):
            bought = {e.Purpose.WOUND_SAVE: f"a {25 * points}% wound save", e.Purpose.ESCAPE: "an escape"}
            return Line(f"{who} spends {points} experience on {bought.get(purpose, 'a reroll')}.")
        case e.Struck(id, target, mode):
            how = {Mode.FACE: ", at the face", Mode.WOUND: ", to wound"}.get(mode, "")
            blade = battle[id].card.blade
            return Line(
                f"{who} strikes at {words.unit_name(battle, target)} ({blade.name if blade else 'unarmed'}){how}."
            )
        case e.Scored(_, target, hits):
            return Line(f"{counted(hits, 'hit') if hits else 'No hit'} on {words.unit_name(battle, target)}.")
        case e.Dogfought(_, target, won):
            return Line(
                f"{who} {'gets a clear shot at' if won else 'is outflown by'} {words.unit_name(battle, target)}."
            )
        case e.Intercepted(stopped=stopped):
            return Line(f"The point defence of {who} {'shoots it down' if stopped else 'misses'}.")
        case e.FireCalled(mission=mission):
            return Line(f"{who} calls for fire, to land in turn {mission.due} on {mission.needs}+.")
        case e.ControlChecked(_, kept):
            return Line(f"{who} {'keeps control' if kept else 'is flailing, and cannot move or attack'}.")
        case e.Worked(_, job, target):
            on_unit = job in (Job.FIRST_AID, Job.REPAIR)
            return Line(f"{who} {_JOBS[job].format(words.unit_name(battle, target) if on_unit else target)}.")
        case e.Reloaded(id, gun):
            return Line(f"{battle[id].card.guns[gun].name}: full again.", tone=Tone.DETAIL)
        case e.DrugTurned(_, drug, working):
            return Line(f"The {words.spoken(drug)} of {who} {'takes effect' if working else 'wears off'}.")
        case e.Discovered():
            return Line(f"{who} fails by more than 3, and is discovered.", tone=Tone.ALARM)
        case e.GuardSet(_, guard):
            ward = "nothing" if not guard else words.unit_name(battle, guard.ward) if guard.ward else "50 m of ground"
            return Line(f"{who} now guards {ward}.", tone=Tone.DETAIL)
    return None


def _of_harm(battle: Battle, event: Event, who: str) -> Line | None:
    match event:
        case e.Suppressed():
            return Line(f"{who} is suppressed: −4 to attack, and a 1 in 6 chance of a hit on moving.")
        case e.Wounded(_, wound, rolled, numbed):
            notes = f" (the table gave {words.wound_name(rolled)})" * (rolled != wound) + ", hidden by the drug" * bool(
                numbed
            )
            return Line(
                f"{who}: {words.wound_name(wound)}{notes}.", tone=Tone.ALARM if wound >= Wound.SERIOUS else Tone.PLAIN
            )
        case e.Stunned(_, turns):
            return Line(f"{who} will lose {counted(turns, 'turn')}.")
        case e.Fell(_, fate):
            return Line(f"{who} {_FATES[fate]}.", tone=Tone.ALARM)
        case e.Damaged(id, severity, _, harm, fault):
            text = f"{who}: {words.spoken(severity)}"
            if harm:
                text += f", {words.harm_name(harm)}"
            if fault and fault.gun is not None:
                text += f" ({'its limb' if fault.gun == LIMB else battle[id].card.guns[fault.gun].name})"
            elif fault and fault.device:
                text += f" ({words.spoken(fault.device)})"
            return Line(f"{text}.")
        case e.Treated(_, healed):
            return Line(f"A Light Wound of {who} {'is healed' if healed else 'is beyond first aid'}.")
        case e.Repaired(_, fault) if fault.harm is Harm.ELECTRONICS_DESTROYED:
            return Line(f"Half of the electronics of {who} work again; the rest are beyond repair.")
        case e.Repaired(_, fault):
            return Line(f"{who} is repaired: no longer {words.spoken(fault.harm)}.")
    return None
