"""Setting up, the turns and phases, moving, and recovery."""

from game.knights import words
from game.knights.story.voice import Voice
from game.story import Line, Tone, counted, listed
from rules.core.messages import Event, GameEnded
from rules.knights import events as e
from rules.knights.ammunition import SHORTFALL
from rules.knights.units import Flight


def tell(voice: Voice, event: Event) -> list[Line]:
    return _opening(voice, event) or _moving(voice, event) or _recovering(voice, event)


def _opening(voice: Voice, event: Event) -> list[Line]:
    battle = voice.battle
    match event:
        case e.AmmunitionRolled(unit, weapon, roll, ammunition):
            rounds = listed([f"{load.rounds} {load.warhead.code}" for load in ammunition]) or "no rounds"
            said = voice.says(unit, f"has {rounds} for its {words.weapon_name(battle[unit], weapon)}.")
            return said + voice.detail(unit, f"Two dice less {SHORTFALL}, or as many as it holds.", roll)
        case e.Placed(unit, at):
            return voice.says(unit, f"sets up in {words.place_name(battle, at)}.")
        case e.SystemMarkersDrawn(unit, count):
            drawn = f"{counted(count, 'system marker')}, face down" if count else "no system markers"
            return voice.says(unit, f"draws {drawn}.")
        case e.SystemMarkersSeen(unit, markers):
            return voice.detail(unit, f"Kept secret: {listed([words.system_marker_name(each) for each in markers])}.")
        case e.TurnBegan(number):
            return [Line(f"Turn {number}{f' of {battle.turns}' if battle.turns else ''}", tone=Tone.HEADING)]
        case e.PhaseBegan(side, phase):
            return [Line(f"{words.side_names(battle)[side]}: {words.PHASES[phase]}", side, Tone.PHASE)]
        case e.CloudCleared(cloud):
            return [Line(f"The {words.label(cloud.effect)} at {cloud.at.name} is gone.", cloud.side, Tone.DETAIL)]
        case GameEnded(outcome):
            headline, ending = words.verdict(battle, outcome)
            return [Line(headline, outcome.winner, Tone.HEADING), Line(ending)]
    return []


def _moving(voice: Voice, event: Event) -> list[Line]:
    match event:
        case e.Moved(unit, start, (), flight):
            deed = "lands" if flight is Flight.GROUND else f"hovers {words.FLIGHTS[flight]}"
            return voice.says(unit, f"{deed} in {words.place_name(voice.battle, start)}.")
        case e.Moved(unit, start, path, flight, cost, allowance):
            going = "moves" if flight is Flight.GROUND else f"flies {words.FLIGHTS[flight]}"
            price = f"for {cost} of its {words.aps(allowance)}"
            if cost > allowance:
                price = "as one hex is always allowed" if allowance else "free in attack mode"
            end = words.place_name(voice.battle, path[-1])
            return voice.says(unit, f"{going} {words.hexes(len(path))} from {start.name} to {end}, {price}.")
        case e.Transferred(unit, parked, cost):
            return voice.says(unit, f"gets {'out of' if parked else 'into'} the R.T.O. for {words.aps(cost)}.")
        case e.Grounded(unit):
            return voice.says(unit, "comes down where it is.")
    return []


def _recovering(voice: Voice, event: Event) -> list[Line]:
    match event:
        case e.Woke(unit):
            return voice.says(unit, "is no longer stunned.")
        case e.RecoveryRolled(unit, face, needed):
            said = voice.says(unit, "recovers." if face >= needed else "stays disrupted.")
            return said + voice.detail(unit, f"Recovery needs {needed} or more.", (face,), face >= needed)
        case e.FieldRegenerated(unit, left):
            full = voice.battle[unit].card.profile.field
            return voice.says(unit, f"regenerates its force field to {left} of {full}.")
        case e.RepairRolled(unit, job, face, needed, penalty, medikit):
            mended = words.job_name(voice.battle[unit], job)
            if medikit:
                deed = "is healed by its medikit." if event.success else "stays wounded."
            else:
                deed = f"{'repairs' if event.success else 'fails to repair'} its {mended}."
            less = f", less {penalty} for damaged repair servos," if penalty else ""
            roll = f"The {'medikit' if medikit else 'repair'} roll{less} needs {needed} or more."
            return voice.says(unit, deed) + voice.detail(unit, roll, (face,), event.success)
    return []
