"""What a hit does: to force fields, armour, systems and whoever is inside."""

from game.knights import words
from game.knights.story.voice import Voice
from game.story import Line, Tone, counted
from rules.core.messages import Event
from rules.knights import events as e
from rules.knights.special_weapons import HARMONIC_ROLL
from rules.knights.stats import Effect
from rules.knights.system_markers import Struck
from rules.knights.units import ARMOUR, DESTROYED, Fate, Part

_FATES = {
    Fate.KILLED: "is killed.",
    Fate.INCAPACITATED: "is incapacitated, and out of the battle.",
    Fate.DESTROYED: "is destroyed.",
    Fate.DROWNED: "falls into the river, and is lost.",
}
_SCRAMBLED = {
    Part.MASKING_SCRAMBLED: "has its masking scrambled: its armour signature now counts against it.",
    Part.SENSORS_SCRAMBLED: "has its sensors scrambled: they now count against its attacks.",
}


def tell(voice: Voice, event: Event) -> list[Line]:
    return _getting_through(voice, event) or _damage(voice, event)


def _field_hit(voice: Voice, event: e.FieldHit) -> list[Line]:
    taken = f"takes {counted(event.hits, 'hit')}{' (halved, for fission)' * event.halved} on its force field"
    if event.left:
        return voice.says(event.unit, f"{taken}, which has {event.left} left.")
    over = f" That leaves {counted(event.excess, 'hit')} over, as light damage." if event.excess else ""
    return voice.says(event.unit, f"{taken}, which is gone for good.{over}", Tone.ALARM)


def _getting_through(voice: Voice, event: Event) -> list[Line]:
    match event:
        case e.Unaffected(unit, effect):
            return voice.detail(unit, f"{voice.name(unit)} is proof against {words.effect_name(effect)}.")
        case e.SpecialRolled(unit, Effect.BLACK_RAY, face, hits):
            text = f"The black ray kills on {hits} or less, and wounds on {2 * hits} or less."
            return voice.detail(unit, text, (face,), face <= 2 * hits)
        case e.SpecialRolled(unit, _, face):
            text = f"The disruptor does double damage on {HARMONIC_ROLL} or more, and otherwise none."
            return voice.detail(unit, text, (face,), face >= HARMONIC_ROLL)
        case e.FieldHit():
            return _field_hit(voice, event)
        case e.SystemMarkerRevealed(unit, marker):
            change = "one hit fewer" if any(marker is struck.value[0] for struck in Struck) else "one more hit"
            return voice.says(unit, f"turns up a system marker, {words.system_marker_name(marker)}: {change}.")
        case e.CupRefilled():
            return [Line("The cup is empty, so every damage marker goes back into it.", tone=Tone.DETAIL)]
        case e.MarkerDrawn(unit, _, heavy):
            weight = "heavy" if heavy else "light"
            return voice.says(unit, f"draws a {weight} damage marker: {words.marker_name(event.marker, heavy)}.")
        case e.MarkerWasted(unit):
            return voice.detail(unit, "It finds nothing to harm.")
        case e.MarkerPassedOn(unit, section):
            return voice.detail(unit, f"That is missing or destroyed, so the {words.label(section)} is hit instead.")
        case e.ArmourChecked(unit, section, face, needed):
            armour = f"The {words.label(section)} armour" if section else "The armour"
            if face is None:
                return voice.detail(unit, f"{armour} cannot stop fission.")
            text = f"{armour} needs {needed} or more, and {'holds' if event.held else 'gives way'}."
            return voice.detail(unit, text, (face,), event.held)
    return []


def _part_hit(voice: Voice, id: str, part: Part, hits: int) -> list[Line]:
    unit = voice.battle[id]
    if part in _SCRAMBLED:
        return voice.says(id, _SCRAMBLED[part])
    if part is Part.BODY and hits == DESTROYED:
        return voice.detail(id, f"That is a second hit to the {words.part_name(unit, part)}.")
    if part is Part.BODY:
        hurt = "has its circuitry damaged" if unit.card.robotic else "is wounded"
        return voice.says(id, f"{hurt}: each action now costs 1 AP more.", Tone.ALARM)
    if part in ARMOUR and hits == DESTROYED:
        return voice.says(id, f"has its {words.label(part)} armour breached.", Tone.ALARM)
    state = "destroyed" if hits == DESTROYED else "damaged"
    return voice.says(id, f"has its {words.part_name(unit, part)}{' armour' * (part in ARMOUR)} {state}.")


def _damage(voice: Voice, event: Event) -> list[Line]:
    match event:
        case e.PartHit(unit, part, hits):
            return _part_hit(voice, unit, part, hits)
        case e.WeaponHit(unit, weapon, hits):
            state = "destroyed" if hits == DESTROYED else "damaged"
            return voice.says(unit, f"has its {words.weapon_name(voice.battle[unit], weapon)} {state}.")
        case e.ServosHit(unit, lost, left):
            return voice.says(unit, f"loses {words.aps(lost)}, which leaves {words.number(left)}.")
        case e.Stunned(unit):
            return voice.says(unit, "is stunned until its next Recovery phase.", Tone.ALARM)
        case e.Disrupted(unit):
            return voice.says(unit, "is disrupted.")
        case e.Lost(unit, fate):
            return voice.says(unit, _FATES[fate], Tone.ALARM)
    return []
