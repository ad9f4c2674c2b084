"""Where a unit should stand: the harm that it can do from there, the harm that it risks, and the way to its prey."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.advice import Advice
from game.knights.computer.outlook import Outlook
from game.knights.computer.routes import walk_to
from game.knights.computer.temper import Reason
from geometry.hexes import Hex, steps
from rules.knights.choices import Move
from rules.knights.movement import hindrance, reach
from rules.knights.movement_phase import gas_entered
from rules.knights.sight import sees
from rules.knights.units import Flight, Unit

URGE = 0.012
"""The share of its own worth that a unit gives for coming a turn's march nearer to its prey."""
CROWDING = 0.01
"""The share that it gives to be out of a friend's hex, where one blast would catch both."""
KEPT_LOCK = 1.3
GAS, TRANSFER = 0.2, 0.2
"""The shares that it gives to keep out of gas, and to get into its R.T.O. or, if that cannot reach its prey, out."""


class Stand(NamedTuple):
    """The parts of a place's score."""

    harm: float
    safety: float
    progress: float
    about: str = ""

    @property
    def score(self) -> float:
        return self.harm + self.safety + self.progress


class Footwork:
    def __init__(self, outlook: Outlook, unit: Unit) -> None:
        self.outlook, self.unit, self.worth = outlook, unit, outlook[unit].worth
        ranked = sorted(
            outlook.enemies, key=lambda enemy: (steps(unit.hex, enemy.hex) + 2) / outlook[enemy].worth ** 0.5
        )
        self.prey = next((enemy for enemy in ranked if enemy.vital), ranked[0])
        self.walk = walk_to(outlook.field, self.prey.hex)
        near = ranked[: outlook.temper.enemies]
        self.unheeded = {enemy.hex for enemy in ranked[len(near) :] if not enemy.high} - {enemy.hex for enemy in near}
        self.foes = [
            (
                enemy,
                enemy.hex,
                enemy.high,
                frozenset((*enemy.sees_through, *unit.sees_through)),
                outlook.duel(unit, enemy),
                outlook.duel(enemy, unit),
                outlook.exposure(enemy, enemy.hex, enemy.flight),
                outlook[enemy].worth * (KEPT_LOCK if enemy.id in unit.locks else 1),
                (KEPT_LOCK if unit.id in enemy.locks else 1) * enemy.able,
            )
            for enemy in near
        ]
        self.crowd = Counter(friend.hex for friend in outlook.friends if friend.id != unit.id)
        force = sum(outlook[friend].worth for friend in outlook.friends)
        self.fear = outlook.caution * self.worth * (self.worth / force) ** 0.5
        """The enemy's fire is shared out, and most of it goes to what is worth most."""
        self.urge = 0.0 if outlook.can_wait else URGE * self.worth * (1 + 4 * outlook.haste) / max(unit.aps, 2)

    def distance(self, at: Hex) -> float:
        straight = steps(at, self.prey.hex)
        if self.unit.can_fly and self.outlook.temper.cunning and not self.unit.riding:
            return straight
        return self.walk.get(at, 1000 + straight)

    def stand(self, at: Hex, flight: Flight, terminal: bool) -> Stand:
        """With `terminal`, the unit has its one shot of movement mode to take from there."""
        field, high = self.outlook.field, flight is Flight.HIGH
        signature, blast = self.outlook.exposure(self.unit, at, flight)
        harm, danger, about = 0.0, 0.0, ""
        for enemy, hex, aloft, ignored, mine, theirs, (hidden, sheltered), prize, menace in self.foes:
            distance = steps(at, hex) or int(high or aloft)
            if distance > mine.reach and distance > theirs.reach:
                continue
            if not (high or aloft or sees(field, at, hex, ignored)):
                continue
            volley, shot = mine.turn(distance, hidden, sheltered)
            rounds = 1 if distance else 2  # Close combat is fought as well as the fire phases.
            if (dealt := prize * min(volley * rounds + shot * terminal, 1.0)) > harm:
                harm, about = dealt, enemy.id
            danger += menace * rounds**2 * theirs.turn(distance, signature, blast)[0]
        risk = self.fear * danger + CROWDING * self.worth * self.crowd.get(at, 0) * bool(self.fear)
        return Stand(harm, -risk, -self.urge * self.distance(at), about)

    def moves(self, attack_mode: bool) -> Iterator[tuple[Hex, Move]]:
        battle, unit = self.outlook.battle, replace(self.unit, attack_mode=attack_mode)
        flights = list(Flight) if unit.can_fly and self.outlook.temper.cunning else [Flight.GROUND]
        if self.outlook.can_wait:
            # High altitude only looks safe: there is no cover from an enemy who moves up and then fires.
            flights = [flight for flight in flights if flight is not Flight.HIGH]
        ways = [(flight, False) for flight in flights]
        if unit.parked in self.walk:
            ways.append((Flight.GROUND, True))
        elif unit.riding and unit.hex not in self.walk:
            ways.append((Flight.NOE, True))
        for flight, transfer in ways:
            routes = reach(battle, unit, flight, transfer)
            for at in self._shortlist([at for at in routes if at not in self.unheeded], flight):
                yield at, Move(unit.id, routes[at].path, flight, transfer)

    def _shortlist(self, hexes: list[Hex], flight: Flight) -> list[Hex]:
        """The nearest to the prey, the best covered, and an even spread of the rest."""
        third, terrain = self.outlook.temper.destinations // 3, self.outlook.field.terrain
        if len(hexes) <= 3 * third:
            return hexes
        hexes.sort(key=self.distance)
        rest = hexes[third:]
        covered = [] if flight is Flight.HIGH else sorted(rest, key=lambda at: -terrain[at].signature)[:third]
        return list(dict.fromkeys([*hexes[:third], *covered, *rest[:: -max(len(rest) // third, 1)]]))

    def best(self, attack_mode: bool) -> tuple[Stand, Move | None]:
        """None for staying put."""
        best, chosen = self.stand(self.unit.hex, self.unit.flight, not attack_mode), None
        for at, move in () if hindrance(self.unit) else self.moves(attack_mode):
            stand = self.stand(at, move.flight, not attack_mode)
            if move.transfer:
                stand = stand._replace(progress=stand.progress + TRANSFER * self.worth)
            if self.outlook.battle.clouds and self._gassed(move):
                stand = stand._replace(safety=stand.safety - GAS * self.worth)
            if stand.score > best.score + 1e-9:
                best, chosen = stand, move
        return best, chosen

    def _gassed(self, move: Move) -> bool:
        legs = zip((self.unit.hex, *move.path), move.path, strict=False)
        return any(gas_entered(self.outlook.battle, self.unit, start, end, move.flight) for start, end in legs)

    def advice(self) -> Advice | None:
        """The reason is the part of the score that the move improves most."""
        unit = self.unit
        (there, move), here = self.best(unit.attack_mode), self.stand(unit.hex, unit.flight, not unit.attack_mode)
        if not move:
            return None
        met = [enemy for enemy in self.outlook.enemies if move.path[-1:] == (enemy.hex,) and not enemy.high]
        if met and move.flight is not Flight.HIGH:
            return Advice(move, Reason.CHARGE, met[0].id)
        _, reason, about = max(
            (there.harm - here.harm, Reason.FIRING_POSITION, there.about),
            (there.safety - here.safety, Reason.TAKE_COVER, ""),
            (there.progress - here.progress, Reason.CLOSE_IN, self.prey.id),
        )
        return Advice(move, reason, about)
