"""Putting each force on the map, within its zones ("Scenarios")."""

from msgspec import Struct

from geometry.hexes import Hex
from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.knights import events as e
from rules.knights.battle import Battle, Force
from rules.knights.choices import Place
from rules.knights.refusals import Why


class Zone(Struct, frozen=True):
    """The hexes in which some units may set up. Any number of them may share one."""

    units: tuple[str, ...]
    hexes: tuple[Hex, ...]


class WhereToSetUp(Decision[Battle], frozen=True):
    """Asked until every unit is placed. `zones` holds only the units that are not, and only the hexes open to them."""

    zones: tuple[Zone, ...]

    def verify(self, state: Battle, choice: Choice) -> None:
        if not (isinstance(choice, Place) and choice.placings):
            raise Refusal(Fault.NOT_ON_OFFER)
        waiting = {id: zone for zone in self.zones for id in zone.units}
        for id, hex in choice.placings:
            if not (zone := waiting.pop(id, None)):
                raise Refusal(Why.NOT_YOURS)
            if hex not in zone.hexes:
                held = any(unit.side != self.side for unit in state.standing_in(hex))
                raise Refusal(Why.ENEMY_THERE if held else Why.OUTSIDE_ZONE)


class SettingUp(Procedure[Battle], tag="setting-up"):
    side: int
    zones: tuple[Zone, ...]

    @classmethod
    def of(cls, battle: Battle, side: int, force: Force) -> "SettingUp":
        ids = [unit.id for unit in battle.units.values() if unit.side == side]
        zones = (
            Zone(tuple(id for id, entry in zip(ids, force.entries, strict=True) if entry.zone == number), hexes)
            for number, hexes in enumerate(force.zones)
        )
        return cls(side, tuple(zones))

    def advance(self, play: Play[Battle]) -> WhereToSetUp | None:
        battle, zones = play.state, []
        held = {unit.hex for unit in battle.active(1 - self.side)}
        for zone in self.zones:
            units = tuple(id for id in zone.units if battle[id].at is None)
            # If the enemy has filled the whole zone, the battle opens hand to hand.
            hexes = tuple(hex for hex in zone.hexes if hex not in held) or zone.hexes
            if len(hexes) == 1:
                self.answer(play, Place(tuple((id, hexes[0]) for id in units)))
            elif units:
                zones.append(Zone(units, hexes))
        if zones:
            return WhereToSetUp(self.side, tuple(zones))
        play.finish(self)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        assert isinstance(choice, Place)
        for id, hex in choice.placings:
            play.emit(e.Placed(id, hex))
