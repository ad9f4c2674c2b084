"""Attacks, from the roll to the Hit Location."""

from collections.abc import Iterator

from game.story import Line, Tone, counted
from game.wolves import words
from game.wolves.story.voice import Voice, faces, scored
from rules.core.messages import Event
from rules.wolves import events as e
from rules.wolves.battle import Nature
from rules.wolves.stats import Location, Trait


def tell(voice: Voice, event: Event) -> Iterator[Line]:
    match event:
        case e.Fired(solution=shot) if voice.nature(shot.shot.frame) is Nature.MINES:
            yield voice.model(shot.shot.frame, f" burst under {voice.name(shot.shot.target)}.", Tone.ALARM)
            yield Line(scored(event.roll), words.side_of(shot.shot.frame), Tone.DETAIL, faces(event.roll))
        case e.Fired(solution=shot):
            melee = Trait.MELEE in shot.weapon.traits
            verb = "Snap Fires at" if shot.snap else "strikes" if melee else "fires at"
            where = f"{voice.ruler.measured(shot.aspect.distance)} away{', indirectly' if shot.indirect else ''}"
            why = "" if shot.snap or shot.indirect else " outside Effective Range"
            halved = "" if shot.effective else f" Bonus Dice are halved{why}."
            text = f" {verb} {voice.name(shot.shot.target)}, {where}: {words.shot_name(shot)}.{halved}"
            yield voice.model(shot.shot.frame, text)
            yield Line(scored(event.roll), words.side_of(shot.shot.frame), Tone.DETAIL, faces(event.roll))
        case e.Evaded():
            yield voice.model(
                event.frame,
                f" {voice.verb(event.frame, 'Evades')}: {scored(event.roll)}",
                Tone.DETAIL,
                faces(event.roll),
            )
        case e.Countered():
            yield voice.model(event.frame, f" uses its {words.title(event.loadout)}.")
        case e.Jammed():
            yield voice.model(event.frame, f" jams: {scored(event.roll)}", Tone.DETAIL, faces(event.roll))
        case e.Distracted():
            yield voice.model(event.frame, f" draws fire to help {voice.name(event.friend)} Evade.")
        case e.Insulated():
            text = f"'s {words.title(event.loadout)} is used up: this attack cannot Stress its Reactor."
            yield voice.model(event.frame, text, Tone.DETAIL)
        case e.Resolved():
            yield voice.model(event.solution.shot.frame, _result(voice, event))
        case e.Absorbed():
            rest = f"{event.left} left" if event.left else "the shield is wrecked"
            yield voice.model(event.frame, f"'s shield absorbs {event.amount}; {rest}.")
        case e.Located():
            where = words.location_name(voice.battle, event.frame, event.location)
            if event.location is Location.PROPULSION and voice.nature(event.frame) is Nature.ANCIENT:
                where += ", which on the Ancient Drone means the Body"
            if event.face is None:
                yield Line(f"Not Evaded, so the attacker picks the {where}.", tone=Tone.DETAIL)
            else:
                cost = counted(abs(event.shift) - event.free, "Net Success", "Net Successes")
                cost += ", thanks to Perfect Aim" * event.free
                moved = f", corrected to {event.face + event.shift} at a cost of {cost}" if event.shift else ""
                yield Line(f"Hit Location{moved}: {where}", tone=Tone.DETAIL, dice=((event.face, None),))


def _result(voice: Voice, event: e.Resolved) -> str:
    shot, attacker = event.solution, event.solution.shot.frame
    if not event.net:
        return f" {voice.verb(attacker, 'misses', 'miss')}."
    hit = f" {voice.verb(attacker, 'hits')}: {counted(event.net, 'Net Success', 'Net Successes')}"
    hit += "".join(f" ({m.value} for {words.title(m.label)}, which nothing cancels)" for m in shot.test.automatic)
    if voice.nature(shot.shot.target) in (Nature.SPOTTER, Nature.MINES):
        return f"{hit}, and any hit destroys such a target."
    if shot.weapon.shock:
        return f"{hit}."
    beams, lost = len(shot.shot.mounts), shot.weapon.damage - shot.damage_each
    beam = f" (a Beam counts only {beams})" * (Trait.BEAM in shot.weapon.traits and event.net > beams)
    frag = f" (Frag loses {lost:g} outside Effective Range)" * bool(lost)
    where = f" to the {words.title(shot.weapon.strikes)}" if shot.weapon.strikes else ""
    return f"{hit}{beam} at {shot.damage_each:g} Damage each{frag}, for {event.damage or 'no'} Damage{where}."
