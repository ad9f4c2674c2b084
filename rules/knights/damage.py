"""From a roll on the Attack Table to the damage done ("Damage", "Force Fields", "Damage Markers")."""

from geometry.hexes import Hex
from rules.core.messages import Modifier, total
from rules.core.procedure import Play, Procedure
from rules.knights import events as e
from rules.knights import systems_hit
from rules.knights.armour import hit_armour, hit_body, hit_flak_stopper
from rules.knights.attack_table import Result, column_for, results, row_reached
from rules.knights.battle import Battle
from rules.knights.blasts import Blow, secondary_blows
from rules.knights.cups import Marker
from rules.knights.rolls import Roll, attack_roll, d10
from rules.knights.special_weapons import HARMONIC_ROLL, NEED_AN_OPENING, harm, immune, openings, shielded
from rules.knights.stats import Effect, Warhead
from rules.knights.system_markers import Struck, adjusted
from rules.knights.units import ARMOUR, Fate, Part

_SECTIONS = {Marker(section.value): section for section in ARMOUR}


def look_up(roll: Roll, strength: tuple[Modifier, ...], signature: tuple[Modifier, ...], pinpoint: bool) -> Result:
    return results(pinpoint)[row_reached(sum(roll) + total(strength), column_for(total(signature)))]


def suffer(play: Play[Battle], id: str, result: Result, effect: Effect) -> None:
    if not result.hits:
        return
    unit = play.state[id]
    field_hits, heavy, light = harm(unit, effect, result)
    if immune(unit, effect):
        play.emit(e.Unaffected(id, effect))
    elif effect is Effect.BLACK_RAY:
        _black_ray(play, id, result.hits)
    elif shielded(unit, effect):
        hits = field_hits and adjusted(play, id, Struck.FIELD, field_hits)
        excess = max(hits - unit.field, 0)
        play.emit(e.FieldHit(id, hits, max(unit.field - hits, 0), excess, effect is Effect.FISSION))
        _take_markers(play, id, 0, excess, effect)
    elif effect is Effect.HARMONIC:
        play.emit(e.SpecialRolled(id, effect, face := d10(play.dice)))
        if face >= HARMONIC_ROLL:
            _take_markers(play, id, 2 * heavy, 2 * light, effect)
    elif effect is Effect.STUN and len(openings(unit, effect)) == len(ARMOUR):
        play.emit(e.Stunned(id))
    else:
        _take_markers(play, id, heavy, light, effect)


def _take_markers(play: Play[Battle], id: str, heavy: int, light: int, effect: Effect) -> None:
    if play.state[id].flak_stopper:
        hit_flak_stopper(play, id, heavy, light, effect)
    elif heavy or light:
        play.start(DrawingDamage(id, heavy, light, effect))


def _black_ray(play: Play[Battle], id: str, hits: int) -> None:
    play.emit(e.SpecialRolled(id, Effect.BLACK_RAY, face := d10(play.dice), hits))
    if face <= hits:
        play.emit(e.Lost(id, Fate.KILLED))
    elif face <= 2 * hits and play.state[id].flak_stopper:
        play.emit(e.Disrupted(id))
    elif face <= 2 * hits:
        hit_body(play, id, Part.TORSO)


class DrawingDamage(Procedure[Battle], tag="drawing-damage"):
    """So many markers are still to be drawn, one at a time and the heavy ones first."""

    unit: str
    heavy: int
    light: int
    effect: Effect

    def advance(self, play: Play[Battle]) -> None:
        if not play.state[self.unit].active or not self.heavy + self.light:
            play.finish(self)
            return
        heavy = self.heavy > 0
        self.heavy, self.light = self.heavy - heavy, self.light - (not heavy)
        if not play.state.cup():
            play.emit(e.CupRefilled())
        cup = play.state.cup()
        play.emit(drawn := e.MarkerDrawn(self.unit, cup[play.dice.roll(len(cup)) - 1], heavy))
        if self.effect in NEED_AN_OPENING:
            self._find_opening(play, drawn.marker)
        else:
            self._take(play, drawn.marker, heavy)

    def _find_opening(self, play: Play[Battle], marker: Marker) -> None:
        section = _SECTIONS.get(marker)
        if not section or section not in openings(play.state[self.unit], self.effect):
            play.emit(e.MarkerWasted(self.unit))
        elif self.effect is Effect.STUN:
            play.emit(e.Stunned(self.unit))
        else:
            hit_body(play, self.unit, section)

    def _take(self, play: Play[Battle], marker: Marker, heavy: bool) -> None:
        if marker in _SECTIONS:
            hit_armour(play, self.unit, _SECTIONS[marker], 1 + heavy, self.effect)
        elif marker in systems_hit.WEAPON_HITS:
            systems_hit.hit_weapon(play, self.unit, marker, heavy)
        elif marker in systems_hit.SYSTEM_HITS:
            systems_hit.hit_system(play, self.unit, marker, heavy, self.effect)
        elif marker in systems_hit.SCRAMBLES:
            systems_hit.scramble(play, self.unit, marker)
        elif marker in systems_hit.SERVO_HITS:
            systems_hit.hit_servos(play, self.unit, marker)
        elif marker is Marker.STUNNED:
            play.emit(e.Stunned(self.unit))
        else:
            _jettison(play, self.unit)


def _jettison(play: Play[Battle], id: str) -> None:
    """The strongest warhead goes off, or of those the widest. It is never a dud."""
    unit = play.state[id]
    rounds = [(load.warhead, n) for n in range(len(unit.card.weapons)) for load in unit.ammunition(n)]
    if not rounds:
        play.emit(e.MarkerWasted(id))
        return
    warhead, launcher = max(rounds, key=lambda each: (not each[0].harmless, each[0].strength, each[0].radius))
    play.emit(e.Jettisoned(id, launcher, warhead))
    detonate(play, id, unit.hex, warhead, id)
    if not warhead.harmless:
        own = Blow(id, (Modifier("blast", warhead.strength),), Modifier("jettisoned", 0))
        play.start(Blasting(id, own, warhead.effect, secondary=False))


def detonate(play: Play[Battle], by: str, at: Hex, warhead: Warhead, primary: str) -> None:
    """The secondary attacks wait for whatever is started after this."""
    play.emit(e.Detonated(play.state[by].side, at, warhead, bool(primary) and play.state[primary].high))
    play.start(*(Blasting(by, blow, warhead.effect) for blow in secondary_blows(play.state, at, warhead, primary)))


class Blasting(Procedure[Battle], tag="blasting"):
    attacker: str
    blow: Blow
    effect: Effect
    secondary: bool = True

    def advance(self, play: Play[Battle]) -> None:
        play.finish(self)
        target, strength, column = self.blow.target, self.blow.strength, (self.blow.shelter,)
        if play.state[target].active:
            roll = attack_roll(play.dice, 2)
            result = look_up(roll, strength, column, pinpoint=False)
            play.emit(e.Attacked(self.attacker, target, roll, strength, column, False, result, self.secondary))
            suffer(play, target, result, self.effect)
