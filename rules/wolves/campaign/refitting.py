"""Repairs, and where the Crawler goes next ("Refitting Frames")."""

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.wolves.campaign.arcology import Homecoming, shortfalls
from rules.wolves.campaign.casualties import PARTS_A_BOX
from rules.wolves.campaign.events import Docked, Port, Refitted
from rules.wolves.campaign.free_station import Shopping
from rules.wolves.campaign.snags import Snag
from rules.wolves.campaign.state import Campaign
from rules.wolves.stats import Location


class Repair(Choice, frozen=True):
    frame: str
    boxes: dict[Location, int]


class SetCourse(Choice, frozen=True):
    port: Port


class WhatToRefit(Decision[Campaign], frozen=True):
    """Repair, as often as wanted, and then set a course. `materiel` is left from the mission, and is spent first."""

    materiel: int

    def verify(self, state: Campaign, choice: Choice) -> None:
        crawler = state.crews[self.side]
        match choice:
            case Repair() if (hull := crawler.hull(choice.frame)) and choice.boxes:
                if not all(0 < boxes <= hull.damage.get(at, 0) for at, boxes in choice.boxes.items()):
                    raise Refusal(Fault.NOT_ON_OFFER)
                if (cost := PARTS_A_BOX * sum(choice.boxes.values())) > self.materiel + crawler.parts:
                    raise Refusal(Snag.PARTS, cost, self.materiel + crawler.parts)
            case SetCourse():
                if choice.port is Port.FREE_STATION and crawler.ghosts:
                    raise Refusal(Snag.GHOSTS)
                if choice.port is not Port.ARCOLOGY and shortfalls(crawler):
                    raise Refusal(Snag.MUST_GO_HOME)
            case _:
                raise Refusal(Fault.NOT_ON_OFFER)


class Refitting(Procedure[Campaign], tag="refitting"):
    crew: int
    materiel: int

    def advance(self, play: Play[Campaign]) -> Decision[Campaign]:
        return WhatToRefit(self.crew, self.materiel)

    def answer(self, play: Play[Campaign], choice: Choice) -> None:
        if isinstance(choice, Repair):
            self._repair(play, choice)
            return
        assert isinstance(choice, SetCourse)
        play.finish(self)
        if choice.port is Port.FREE_STATION:
            Shopping.begin(play, self.crew)
        else:
            play.emit(Docked(self.crew, choice.port))
            play.start(*[Homecoming(self.crew)] * (choice.port is Port.ARCOLOGY))

    def _repair(self, play: Play[Campaign], choice: Repair) -> None:
        crawler = play.state.crews[self.crew]
        hull, boxes = crawler.hull(choice.frame), sum(choice.boxes.values())
        assert hull
        hull.damage = {at: left for at, marked in hull.damage.items() if (left := marked - choice.boxes.get(at, 0))}
        materiel = min(self.materiel, PARTS_A_BOX * boxes)
        parts = PARTS_A_BOX * boxes - materiel
        self.materiel, crawler.parts = self.materiel - materiel, crawler.parts - parts
        play.emit(Refitted(self.crew, hull.name, boxes, materiel, parts))
