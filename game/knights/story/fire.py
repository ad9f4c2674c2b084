"""Attacks of every kind, lock-ons and computer programs."""

from game.knights import words
from game.knights.story.voice import Voice
from game.story import Line, Tone, capital, listed
from rules.core.messages import Event, Modifier, total
from rules.knights import events as e
from rules.knights.attack_table import NEEDS, column_for, row_reached
from rules.knights.lock_ons import KEEPS_LOCK
from rules.knights.rolls import HIGHEST_DUD, Roll
from rules.knights.stats import Effect, WeaponType
from rules.knights.targeting import Solution

_CAUSES = {
    e.Cause.OUT_OF_SIGHT: "the line of sight was broken",
    e.Cause.ROLLED_A_ONE: "a die showed 1",
    e.Cause.SENSORS_OUT: "its sensors are out",
    e.Cause.REPLACED: "it needs the room for a new one",
    e.Cause.CANCELLED: "the order is cancelled",
    e.Cause.TARGET_LOST: "the target is gone from sight",
    e.Cause.WEAPON_OUT: "the weapon is out of action",
}


def tell(voice: Voice, event: Event) -> list[Line]:
    return _firing(voice, event) or _sensing(voice, event) or _close_combat(voice, event)


def _dice(roll: Roll) -> str:
    return f"dice {sum(roll)} (with doubles)" if len(roll) > 2 else f"{'dice' if len(roll) > 1 else 'die'} {sum(roll)}"


def _sum(roll: Roll, applied: tuple[Modifier, ...]) -> str:
    terms = words.modifiers(applied)
    return f"{_dice(roll)}{'' if not terms else ' ' if terms[0] == '−' else ' + '}{terms}"


def _signature(applied: tuple[Modifier, ...]) -> str:
    value, column = total(applied), column_for(total(applied))
    kept = f", which counts as {column}" if value != column else ""
    return f"Signature {words.number(value)}{f' = {words.modifiers(applied)}' if applied else ''}{kept}."


def _fired(voice: Voice, solution: Solution) -> list[Line]:
    shot, unit = solution.shot, voice.battle[solution.shot.unit]
    target = voice.name(shot.target) if shot.target else words.place_name(voice.battle, solution.at)
    weapon = words.weapon_name(unit, shot.weapon)
    if solution.warhead:
        name = words.round_name(unit, shot.weapon, solution.warhead)
        deed = f"launches {'an' if name[0].lower() in 'aeiou' else 'a'} {name} at {target}"
    elif unit.flak_stopper or unit.card.weapons[shot.weapon].type is WeaponType.CLOSE:
        deed = f"attacks {target} with its {weapon}"
    else:
        deed = f"{'has its computer fire' if solution.automatic else 'fires'} its {weapon} at {target}"
    away = f", {words.hexes(solution.range)} away" if solution.range else ""
    return voice.says(unit.id, f"{deed}{away}{f', for {words.aps(solution.cost)}' if solution.cost else ''}.")


def _attacked(voice: Voice, event: e.Attacked) -> list[Line]:
    by, strength = event.attacker or event.target, sum(event.roll) + total(event.strength)
    column, blast = column_for(total(event.signature)), event.strength[0].label == "blast"
    row = row_reached(strength, column)
    reached = f"reaches {NEEDS[column][row]}" if row else f"is short of {NEEDS[column][1]}"
    where = (
        f"Blast column {column}, for {words.label(event.signature[0].label)}." if blast else _signature(event.signature)
    )
    table = f"{'Pinpoint' if event.pinpoint else 'Saturation'}: {words.number(strength)} {reached} in column {column}"
    caught = "is caught in the blast." if event.attacker else "runs into the gas."
    stray_lock = event.result.lock and (event.secondary or event.attacker == event.target)
    return [
        *(voice.says(event.target, caught) if event.secondary else ()),
        *voice.detail(by, f"Strength {words.number(strength)} = {_sum(event.roll, event.strength)}.", event.roll),
        *voice.detail(by, where),
        *voice.detail(by, f"{table}, so {words.result_name(event.result)}."),
        *(voice.detail(by, "The T gains nothing: only an aimed attack can.") if stray_lock else ()),
    ]


def _firing(voice: Voice, event: Event) -> list[Line]:
    match event:
        case e.Fired(solution):
            return _fired(voice, solution)
        case e.Attacked():
            return _attacked(voice, event)
        case e.WentAstray(unit, cause):
            return voice.detail(unit, f"The {words.label(cause)} sends it off course.")
        case e.InterceptRolled(unit, face, needed):
            deed = "shoots it down" if face >= needed else "misses it"
            text = f"The computer of {voice.name(unit)} needs {needed} or more, and {deed}."
            return voice.detail(unit, text, (face,), face >= needed)
        case e.FuseRolled(unit, roll, dud):
            return voice.detail(unit, f"A 2 or {HIGHEST_DUD} is a dud, and this {'is one' if dud else 'is not'}.", roll)
        case e.Jettisoned(unit, weapon, warhead):
            name = words.round_name(voice.battle[unit], weapon, warhead)
            return voice.says(unit, f"drops a live {name} in its own hex.", Tone.ALARM)
        case e.Detonated(side, at, warhead, high):
            area = f"{at.name} and all within {words.hexes(warhead.radius)}" if warhead.radius else at.name
            area = f"the air high above {area}" if high else area
            if warhead.effect is Effect.FLARE:
                text = f"The flare lights {area}, which changes nothing by day."
            elif warhead.harmless or warhead.effect is Effect.GAS:
                text = f"{capital(words.label(warhead.effect))} fills {area} until this side's next turn."
            else:
                text = "It strikes its target alone." if warhead.piercing else f"The blast covers {area}."
            return [Line(text, side, Tone.DETAIL)]
    return []


def _scanned(voice: Voice, event: e.Scanned) -> list[Line]:
    solution, unit = event.solution, event.solution.scan.unit
    price = f", for {words.aps(solution.cost)}" if solution.cost else ""
    rolled = f"{_sum(event.roll, solution.bonus)} {'succeeds' if event.success else 'fails'}"
    return [
        *voice.says(unit, f"makes a sensor attack on {voice.name(solution.scan.target)}{price}."),
        *voice.detail(unit, _signature(solution.signature)),
        *voice.detail(unit, f"Sensors {solution.sensors} need {solution.needed}: {rolled}.", event.roll, event.success),
    ]


def _sensing(voice: Voice, event: Event) -> list[Line]:
    battle = voice.battle
    match event:
        case e.Scanned():
            return _scanned(voice, event)
        case e.LockGained(unit, target):
            return voice.says(unit, f"locks on to {voice.name(target)}.")
        case e.LockMissed(unit, _, full):
            reason = "holds all the lock-ons that it can" if full else "has no working sensors"
            return voice.detail(unit, f"The T gains nothing: {voice.name(unit)} {reason}.")
        case e.LockLost(unit, target, cause):
            return voice.says(unit, f"loses its lock-on to {voice.name(target)}: {_CAUSES[cause]}.")
        case e.LockTested(unit, target, face, kept):
            said = voice.says(unit, f"{'keeps' if kept else 'loses'} its lock-on to {voice.name(target)}.")
            return said + voice.detail(
                unit, f"After a sensor hit, keeping it needs {KEEPS_LOCK} or more.", (face,), kept
            )
        case e.ProgramStarted(unit, program, cost):
            task = words.program_name(battle, battle[unit], program)
            return voice.says(unit, f"sets its computer to fire the {task}, for {words.aps(cost)}.")
        case e.ProgramEnded(unit, program, cause, cost):
            task, price = words.program_name(battle, battle[unit], program), f", for {words.aps(cost)}" if cost else ""
            return voice.says(unit, f"stops firing the {task}: {_CAUSES[cause]}{price}.")
    return []


def _close_combat(voice: Voice, event: Event) -> list[Line]:
    match event:
        case e.CloseCombatBegan(at, attackers, defenders):
            first, second = (listed([voice.name(id) for id in ids]) for ids in (attackers, defenders))
            return [Line(f"Close combat in {at.name}: {first} against {second}.", voice.battle[attackers[0]].side)]
        case e.CloseCombatRound(side, units):
            return [Line(f"A round for {listed([voice.name(id) for id in units])}.", side, Tone.DETAIL)]
        case e.CloseCombatEnded(at):
            return [Line(f"The close combat in {at.name} is over.", tone=Tone.DETAIL)]
    return []
