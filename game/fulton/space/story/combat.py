"""Fire, ordnance, damage and repairs."""

from game.fulton.space import words
from game.fulton.space.story.lines import about, rolled
from game.story import Line, Tone, counted, listed
from rules.core.messages import Event
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle
from rules.fulton.space.designs import SHORT_RANGE, Design, Weapon
from rules.fulton.space.events import Harm, Injury
from rules.fulton.space.ships import Part

_INJURIES = {
    Injury.NONE: "is unhurt",
    Injury.LIGHT: "is lightly wounded, for −1",
    Injury.MODERATE: "is moderately wounded, for −2",
    Injury.OUT: "is out of the battle",
    Injury.BLOWN_OUT: "is blown into space",
    Injury.VACUUM: "has no vacc suit, and dies",
}


def _damage(design: Design, hit: e.Struck) -> str:
    """What a part is left with."""
    return {
        Part.POWER_PLANT: "no lasers or thrust until it is repaired",
        Part.DRIVE: "no lasers or thrust until it is repaired",
        Part.MANOEUVRE: f"down to {design.manoeuvre - hit.hits} G",
        Part.JUMP: f"down to jump-{design.jump - hit.hits}",
        Part.COMPUTER: f"down to model {design.computer - hit.hits}",
        Part.HULL: f"{design.hull_points - hit.hits} of {design.hull_points} hull points left",
        Part.FUEL: f"{max(design.fuel - 10 * hit.hits, 0)} tons left",
        Part.HOLD: f"{max(design.cargo - 10 * hit.hits, 0)} tons of cargo left",
        Part.CABIN: "it loses its air",
        Part.CREW: "everyone aboard is attacked",
    }.get(hit.part, "out of action until repaired")


def _struck(battle: Battle, hit: e.Struck) -> Line:
    part, critical = words.part(hit.part, hit.turret), len(hit.dice) == 1
    if hit.part in (Part.CRITICAL, Part.EXPLODE):
        text = "an explosion" if critical else "a critical hit"
    else:
        results = {Harm.DESTROYED: "destroyed", Harm.NOTHING: "nothing left to harm", Harm.CRITICAL: "already breached"}
        text = f"{part}, {results.get(hit.harm) or _damage(battle[hit.ship].design, hit)}"
        text += ", so the hit is critical" * (hit.harm is Harm.CRITICAL)
    lead = f"{'Critical' if critical else 'Hit'} on {words.ship_name(hit.ship)} ({sum(hit.dice)})"
    tone = Tone.ALARM if critical else Tone.DETAIL
    return Line(f"{lead}: {text}.", words.side_of(hit.ship), tone, tuple((face, None) for face in hit.dice))


def _rounds(missiles: int, sand: int) -> str:
    return listed([counted(count, noun) for count, noun in ((missiles, "missile"), (sand, "canister")) if count])


def tell(battle: Battle, event: Event) -> list[Line]:
    match event:
        case e.ChipSpent(side):
            return [Line(f"{battle.sides[side].name} spends a fleet chip.", side, Tone.DETAIL)]
        case e.PointsSpent(ship, points):
            return [about(ship, f"spends {counted(points, 'point')} from its Ship Pool", Tone.DETAIL)]
        case e.Aimed(aim):
            band = f"{words.hexes(aim.range)} away ({'short' if aim.range <= SHORT_RANGE else 'long'} range)"
            target = words.ship_name(aim.target)
            at = f"the missiles locked on to {target}" if aim.at_missiles else f"{target}, {band}"
            return [about(aim.ship, f"aims turret {aim.turret + 1} at {at}")]
        case e.Fired(ship, _, weapon, roll, hit):
            natural = f" on a natural {roll.natural}" * (hit != roll.passed)
            return [rolled(ship, f"The {words.noun(weapon)} {'hits' if hit else 'misses'}{natural}", roll, hit)]
        case e.HitsCounted(ship, _, weapon, roll, count, at_missiles):
            source = "missile" if weapon is Weapon.MISSILE_RACK else "battery"
            result = f"can destroy {counted(count, 'missile')}" if at_missiles else f"scores {counted(count, 'hit')}"
            return [rolled(ship, f"The {source} {result}", roll)]
        case e.MissilesDestroyed(target, missiles):
            return [about(target, f"is rid of {counted(len(missiles), 'missile')}", Tone.DETAIL)]
        case e.MissilesLaunched(ship, turret, missiles, range):
            target = (
                f"{words.ship_name(missiles[0].target)}, {words.hexes(range)} away, to strike in turn {missiles[0].due}"
            )
            return [about(ship, f"launches {_rounds(len(missiles), 0)} from turret {turret + 1} at {target}")]
        case e.MissileArrived(missile):
            text = f"A missile from {words.ship_name(missile.launcher)} reaches {words.ship_name(missile.target)}."
            return [Line(text, missile.side)]
        case e.SandMet(target, roll):
            text = "It gets through the sand" if roll.passed else "The sand sets it off early"
            return [rolled(target, text, roll, roll.passed)]
        case e.SandCast(ship, turret, canisters):
            return [about(ship, f"casts {_rounds(0, canisters)} of sand from turret {turret + 1}")]
        case e.CraftLaunched(ship, craft):
            return [about(ship, f"launches {words.ship_name(craft)}")]
        case e.Reloaded(ship, turret, missiles, sand):
            return [about(ship, f"loads {_rounds(missiles, sand)} into turret {turret + 1}", Tone.DETAIL)]
        case e.Struck():
            return [_struck(battle, event)]
        case e.CraftDamaged(craft):
            return [about(craft, "is damaged in the hold, and cannot be launched", Tone.DETAIL)]
        case e.CrewHurt(ship, hand, injury, roll, die):
            text = f"{battle[ship].design.crew[hand].name} {_INJURIES[injury]}"
            if not roll:
                return [Line(f"{text}.", words.side_of(ship), Tone.DETAIL)]
            return [rolled(ship, f"{text}, with a {die} on the die that blows one out on a 1", roll)]
        case e.RepairTried(ship, job, roll):
            text = f"{words.ship_name(ship)} {'repairs' if roll.passed else 'fails to repair'} its {words.job(job)}"
            return [rolled(ship, text, roll, roll.passed)._replace(tone=Tone.PLAIN)]
    return []
