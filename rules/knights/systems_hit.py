"""What a damage marker does to a suit's systems and weapons ("Light Damage Effects", "Heavy Damage Results")."""

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.knights import events as e
from rules.knights.armour import hit_armour
from rules.knights.battle import Battle
from rules.knights.choices import LoseWeapon
from rules.knights.cups import Marker
from rules.knights.lock_ons import break_locks, shake_locks
from rules.knights.stats import Effect, WeaponType
from rules.knights.system_markers import Struck, adjusted
from rules.knights.units import DAMAGED, DESTROYED, Fate, Flight, Part, Unit

SERVO_HITS = {Marker.SERVOS_1: 1, Marker.SERVOS_2: 2, Marker.SERVOS_3: 3, Marker.SERVOS_4: 4}
WEAPON_HITS = {
    Marker.RANGED_WEAPON: WeaponType.RANGED,
    Marker.LAUNCHER: WeaponType.LAUNCHER,
    Marker.CLOSE_WEAPON: WeaponType.CLOSE,
    Marker.WEAPON: None,
}
SYSTEM_HITS = {
    Marker.MASKING: ((Part.MASKING,), Part.TORSO),
    Marker.MEDIKIT: ((Part.MEDIKIT,), Part.RIGHT_LEG),
    Marker.REPAIR: ((Part.REPAIR,), Part.TORSO),
    Marker.PRIMARY: ((Part.PRIMARY,), Part.HELMET),
    Marker.SECONDARY: ((Part.SECONDARY,), Part.HELMET),
    Marker.SENSORS: ((Part.PRIMARY, Part.SECONDARY), Part.HELMET),
    Marker.FLIGHT: ((Part.FLIGHT,), Part.TORSO),
}
"""The systems that each hits, and the armour that is hit instead when they are gone."""
SCRAMBLES = {
    Marker.MASKING_SCRAMBLED: (Part.MASKING_SCRAMBLED, (Part.MASKING,)),
    Marker.SENSORS_SCRAMBLED: (Part.SENSORS_SCRAMBLED, (Part.PRIMARY, Part.SECONDARY)),
}


def fitted(unit: Unit, part: Part) -> bool:
    """Whether the unit began with it."""
    card = unit.card
    optional = {
        Part.MEDIKIT: card.medikit and card.profile.medikit,
        Part.REPAIR: card.repair and card.profile.repair,
        Part.PRIMARY: card.profile.primary,
        Part.SECONDARY: card.profile.secondary,
        Part.FLIGHT: card.flight,
    }
    return bool(optional.get(part, True))


def _surviving(unit: Unit, parts: tuple[Part, ...]) -> list[Part]:
    return [part for part in parts if fitted(unit, part) and unit.hits(part) < DESTROYED]


def _damage(play: Play[Battle], id: str, parts: list[Part], hits: int) -> None:
    for part in parts:
        now = DESTROYED if part is Part.FLIGHT else min(play.state[id].hits(part) + hits, DESTROYED)
        play.emit(e.PartHit(id, part, now))
    if Part.PRIMARY in parts or Part.SECONDARY in parts:
        shake_locks(play, id)
    unit = play.state[id]
    if Part.FLIGHT in parts and unit.flight is not Flight.GROUND:
        play.emit(e.Grounded(id))
        if play.state.field[unit.hex].cost is None:
            play.emit(e.Lost(id, Fate.DROWNED))
        else:
            break_locks(play, id)


def hit_system(play: Play[Battle], id: str, marker: Marker, heavy: bool, effect: Effect) -> None:
    named, instead = SYSTEM_HITS[marker]
    hits = 2 if heavy and marker is Marker.REPAIR else 1
    if not (parts := _surviving(play.state[id], named)):
        play.emit(e.MarkerPassedOn(id, instead))
        hit_armour(play, id, instead, hits, effect)
    elif hits := adjusted(play, id, Struck.SYSTEM, hits):
        _damage(play, id, parts, hits)


def scramble(play: Play[Battle], id: str, marker: Marker) -> None:
    """The second scrambling destroys the system."""
    scrambled, named = SCRAMBLES[marker]
    if not (parts := _surviving(play.state[id], named)):
        play.emit(e.MarkerWasted(id))
    elif hits := adjusted(play, id, Struck.SYSTEM, 1):
        if play.state[id].hits(scrambled) + hits == DAMAGED:
            play.emit(e.PartHit(id, scrambled, DAMAGED))
        else:
            _damage(play, id, parts, DESTROYED)


def hit_servos(play: Play[Battle], id: str, marker: Marker) -> None:
    for _ in range(adjusted(play, id, Struck.SYSTEM, 1)):
        play.emit(e.ServosHit(id, SERVO_HITS[marker], play.state[id].aps - SERVO_HITS[marker]))


def distinct_weapons(unit: Unit, weapons: list[int]) -> tuple[int, ...]:
    """One of each that differ in any way that matters."""
    programs = {program.weapon: program.task for program in unit.programs}
    kinds = {
        (unit.card.weapons[n], unit.weapon_hits(n), tuple(unit.ammunition(n)), programs.get(n)): n
        for n in reversed(weapons)
    }
    return tuple(sorted(kinds.values()))


def hit_weapon(play: Play[Battle], id: str, marker: Marker, heavy: bool) -> None:
    """A towed weapon cannot be hit."""
    unit = play.state[id]
    left = [n for n in range(len(unit.card.weapons)) if unit.weapon_hits(n) < DESTROYED and not unit.towed(n)]
    named = [n for n in left if unit.card.weapons[n].type is WEAPON_HITS[marker]]
    if not left:
        play.emit(e.MarkerWasted(id))
    elif hits := adjusted(play, id, Struck.WEAPON, 1 + heavy):
        play.start(LosingWeapon(id, distinct_weapons(unit, named or left), hits))


class WhichWeapon(Decision[Battle], frozen=True):
    """The owner chooses the one that takes the hits."""

    unit: str
    options: tuple[int, ...]
    hits: int

    def verify(self, state: Battle, choice: Choice) -> None:
        if not (isinstance(choice, LoseWeapon) and choice.weapon in self.options):
            raise Refusal(Fault.NOT_ON_OFFER)


class LosingWeapon(Procedure[Battle], tag="losing-weapon"):
    unit: str
    options: tuple[int, ...]
    hits: int

    def advance(self, play: Play[Battle]) -> WhichWeapon | None:
        if len(self.options) > 1:
            return WhichWeapon(play.state[self.unit].side, self.unit, self.options, self.hits)
        self.answer(play, LoseWeapon(self.options[0]))
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        assert isinstance(choice, LoseWeapon)
        unit = play.state[self.unit]
        play.emit(e.WeaponHit(unit.id, choice.weapon, min(unit.weapon_hits(choice.weapon) + self.hits, DESTROYED)))
        for program in unit.programs:
            if program.weapon == choice.weapon:
                play.emit(e.ProgramEnded(unit.id, program, e.Cause.WEAPON_OUT))
        play.finish(self)
