"""The adviser's choice in words. Every reason is a figure worked out from the view."""

from game.knights import words
from game.knights.window.figures import alone, standing
from game.knights.window.forecast import expected, worth
from game.knights.window.moving import prospects
from game.story import counted, listed, percent
from game.window.hint import Explanation, Sketch
from geometry.hexes import steps
from rules.core.messages import Choice
from rules.knights import choices as c
from rules.knights.battle import Battle, Phase
from rules.knights.blasts import secondary_blows
from rules.knights.fire_phases import can_act
from rules.knights.movement import movers
from rules.knights.odds import repair_chance, scan_odds, shot_odds
from rules.knights.signature import in_sight
from rules.knights.targeting import shots, solve, solve_scan
from rules.knights.units import ARMOUR, Part, Unit


def explain(battle: Battle, choice: Choice) -> Explanation:
    places = standing(battle)
    match choice:
        case c.Fire():
            return _fire(battle, choice)
        case c.Move():
            return _move(battle, choice)
        case c.Scan(unit=id, target=target):
            chance = percent(scan_odds(solve_scan(battle, choice)))
            deed = f"Make a sensor attack on {words.unit_name(battle, target)} with {words.unit_name(battle, id)}."
            reason = f"The chance of a lock-on is {chance}, and with one its fire is pinpoint."
            return Explanation(deed, reason, Sketch((places[id],), shots=((places[id], places[target]),)))
        case c.Place(placings=placings):
            ghosts = tuple(alone(battle, battle[id], hex) for id, hex in placings)
            covered = sum(battle.field[hex].signature > 0 for _, hex in placings)
            reason = f"{covered} of {counted(len(placings), 'unit')} would start in cover."
            return Explanation("Set up as shown.", reason, Sketch(ghosts=ghosts))
        case c.DrawMarkers(count=count):
            reason = f"{words.marker_odds()} Each works once, and you cannot know which you will get."
            return Explanation(f"Draw {counted(count, 'system marker') if count else 'no system markers'}.", reason)
        case c.Run(unit=id, program=program):
            deed = f"Have the computer fire the {words.program_name(battle, battle[id], program)}."
            return Explanation(deed, "Once it is running, a program costs the knight no APs.", Sketch((places[id],)))
        case c.Cancel(unit=id, weapon=weapon):
            deed = f"Cancel the program of the {words.weapon_name(battle[id], weapon)}."
            return Explanation(deed, "That gives the weapon back to the knight.", Sketch((places[id],)))
        case c.Fight(at=at):
            reason = "Units that have not moved can then act on the result."
            return Explanation(f"Fight the close combat in {at.name} now.", reason)
    if battle.close_combat:
        return Explanation("Hold back.", "The units still to strike in this round give up their attacks.")
    return Explanation("End the phase.", _staying(battle) if battle.phase is Phase.MOVEMENT else _holding_fire(battle))


def _staying(battle: Battle) -> str:
    waiting = movers(battle, battle.side)
    covered = sum(battle.field[unit.hex].signature > 0 and not unit.high for unit in waiting)
    seen = sum(any(in_sight(battle.field, unit, enemy) for enemy in battle.enemies(unit)) for unit in waiting)
    return (
        f"The computer finds no better hex for the {counted(len(waiting), 'unit')} still to move. "
        f"In cover: {covered}. In the enemy's sight: {seen}."
    )


def _holding_fire(battle: Battle) -> str:
    ready = [unit for unit in battle.active(battle.side) if can_act(battle, unit)]
    aimed = [
        (shot, shot_odds(battle, solve(battle, shot))) for unit in ready for shot in shots(battle, unit) if shot.target
    ]
    reasons = ["No weapon has a target."]
    if aimed:
        shot, odds = max(aimed, key=lambda each: worth(each[1].toll))
        firer, target = (words.unit_name(battle, id) for id in (shot.unit, shot.target))
        reasons = [f"The best shot left, by {firer} at {target}, hits {percent(odds.hit)} of the time."]
        reasons += ["It would use up a round."] * bool(shot.warhead)
    if battle.phase is Phase.INITIAL_FIRE and (free := sum(not unit.attack_mode for unit in ready)):
        reasons.append(f"Holding fire leaves {counted(free, 'unit')} a whole move, and a shot after it.")
    return " ".join(reasons)


def _regained(unit: Unit, job: c.Job) -> str:
    profile, weapon = unit.card.profile, unit.card.weapons[job.weapon] if job.part is Part.WEAPON else None
    if weapon and weapon.ammunition:
        return f"This one frees {counted(sum(load.rounds for load in unit.ammunition(job.weapon)), 'round')}."
    if weapon:
        return f"This one brings back a weapon of strength {weapon.strength + unit.aps * weapon.by_aps}."
    if job.part is Part.SERVOS:
        return f"This one gives back {words.aps(unit.servo_hits[-1])}."
    if job.part in ARMOUR:
        return "One more hit there would be a breach."
    gains = {
        Part.PRIMARY: f"{profile.primary} to the strength of its guns",
        Part.SECONDARY: f"{profile.secondary} to the strength of its guns",
        Part.SENSORS_SCRAMBLED: f"{2 * (unit.primary + unit.secondary)} to the strength of its guns",
        Part.MASKING: f"{profile.armour_signature} to its signature",
        Part.MASKING_SCRAMBLED: f"{2 * profile.armour_signature} to its signature",
    }
    return f"This one adds {gains[job.part]}." if job.part in gains else "One more hit there would be beyond repair."


def explain_upkeep(battle: Battle, id: str, choice: c.LoseWeapon | c.Repair) -> Explanation:
    unit = battle[id]
    if isinstance(choice, c.Repair):
        chance = percent(repair_chance(unit))
        reason = f"Any repair has the same chance, {chance}. {_regained(unit, choice.job)}"
        return Explanation(f"Repair the {words.job_name(unit, choice.job)}.", reason)
    others = [n for n in range(len(unit.card.weapons)) if n != choice.weapon and not unit.weapon_hits(n)]
    kept = listed(list(dict.fromkeys(words.weapon_name(unit, n) for n in others)))
    reason = f"That keeps the {kept} working." if kept else "Its other weapons are out of action already."
    return Explanation(f"Give up the {words.weapon_name(unit, choice.weapon)}.", reason)


def _fire(battle: Battle, shot: c.Fire) -> Explanation:
    unit, aim, places = battle[shot.unit], solve(battle, shot), standing(battle)
    odds, warhead = shot_odds(battle, aim), aim.warhead
    arm = words.round_name(unit, shot.weapon, warhead) if warhead else words.weapon_name(unit, shot.weapon)
    mark = places[shot.target] if shot.target else alone(battle, unit, aim.at)
    target = words.unit_name(battle, shot.target) if shot.target else aim.at.name
    reasons = [f"The range is {words.hexes(aim.range)}."]
    if any(odds.rows):
        toll = [f"{name.lower()} {value}" for name, value in expected(odds.toll, battle[shot.target].flak_stopper)]
        reasons += [f"It hits {percent(odds.hit)} of the time.", *[f"Expect: {listed(toll)}."] * bool(toll)]
    if warhead and warhead.harmless:
        reasons.append(f"The {words.label(warhead.effect)} lasts until your next turn.")
    elif warhead and (caught := secondary_blows(battle, aim.at, warhead, shot.target)):
        reasons.append(f"The blast catches {listed([words.unit_name(battle, blow.target) for blow in caught])}.")
    deed = f"{words.unit_name(battle, unit.id)}: fire the {arm} at {target}."
    return Explanation(deed, " ".join(reasons), Sketch((places[unit.id],), shots=((places[unit.id], mark),)))


def _move(battle: Battle, move: c.Move) -> Explanation:
    unit, grid = battle[move.unit], battle.field.grid
    end = move.path[-1] if move.path else unit.hex
    reasons = [f"{row.text}: {row.value}." if row.value else row.text for row in prospects(battle, move)]
    if enemies := battle.enemies(unit):
        now, then = (min(steps(hex, enemy.hex) for enemy in enemies) for hex in (unit.hex, end))
        reasons.append(f"The nearest enemy would be {counted(then, 'hex', 'hexes')} off; now it is {now}.")
    deed = f"Move {words.unit_name(battle, unit.id)} to {words.place_name(battle, end)}, {words.FLIGHTS[move.flight]}."
    path = tuple(grid.centre(hex) for hex in (unit.hex, *move.path))
    return Explanation(deed, " ".join(reasons), Sketch((standing(battle)[unit.id],), path, (alone(battle, unit, end),)))
