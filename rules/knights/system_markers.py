"""Drawing system markers, and turning them up ("System Markers")."""

from enum import Enum

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.knights import events as e
from rules.knights.battle import Battle
from rules.knights.choices import DrawMarkers
from rules.knights.cups import MOST_SYSTEM_MARKERS, SYSTEM_MARKERS, SystemMarker


class Struck(Enum):
    """What was hit, as the marker that takes a hit away and the one that adds one."""

    ARMOUR = SystemMarker.HEAVY_ARMOUR, SystemMarker.WEAK_ARMOUR
    WEAPON = SystemMarker.REINFORCED_WEAPON, SystemMarker.FRAGILE_WEAPON
    SYSTEM = SystemMarker.REINFORCED_SYSTEM, SystemMarker.FRAGILE_SYSTEM
    FIELD = SystemMarker.REINFORCED_FIELD, SystemMarker.FRAGILE_FIELD


def adjusted(play: Play[Battle], id: str, struck: Struck, hits: int) -> int:
    """The hits that are left once every marker for that kind of thing has been turned up."""
    stronger, weaker = struck.value
    for marker in play.state[id].system_markers:
        if marker in (stronger, weaker):
            play.emit(e.SystemMarkerRevealed(id, marker))
            hits += 1 if marker is weaker else -1
    return max(hits, 0)


def _left_in_cup(battle: Battle) -> list[SystemMarker]:
    cup = list(SYSTEM_MARKERS)
    for unit in battle.units.values():
        for marker in unit.system_markers:
            cup.remove(marker)
    return cup


class HowManyMarkers(Decision[Battle], frozen=True):
    unit: str
    most: int

    def verify(self, state: Battle, choice: Choice) -> None:
        if not (isinstance(choice, DrawMarkers) and 0 <= choice.count <= self.most):
            raise Refusal(Fault.NOT_ON_OFFER)


class DrawingMarkers(Procedure[Battle], tag="drawing-markers"):
    unit: str

    def advance(self, play: Play[Battle]) -> HowManyMarkers | None:
        if most := min(len(_left_in_cup(play.state)), MOST_SYSTEM_MARKERS):
            return HowManyMarkers(play.state[self.unit].side, self.unit, most)
        play.finish(self)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        assert isinstance(choice, DrawMarkers)
        cup = _left_in_cup(play.state)
        drawn = tuple(cup.pop(play.dice.roll(len(cup)) - 1) for _ in range(choice.count))
        play.emit(e.SystemMarkersDrawn(self.unit, choice.count))
        if drawn:
            play.emit(e.SystemMarkersSeen(self.unit, drawn, only=play.state[self.unit].side))
        play.finish(self)
