"""Opening the salvage ("Inventory Salvage", "Parts", and the Relic's and Ancient Drone's own rules)."""

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.wolves.campaign.events import Inventoried
from rules.wolves.campaign.report import Cargo, Token
from rules.wolves.campaign.state import Campaign
from rules.wolves.campaign.tables import MILITARY_OLD_TECH, d3, old_tech_for

SCAVENGER, ARCHAEOLOGIST = "scavenger", "old-tech-archaeologist"
PARTS_A_PIP = 100

Faces = tuple[int, ...]


class ReadAs(Choice, frozen=True):
    faces: Faces


def readings(faces: Faces) -> tuple[Faces, ...]:
    """The dice as they fell, and one way to each other result that comes of changing a single die by one."""
    found = {old_tech_for(faces): faces}
    for n, face in enumerate(faces):
        for other in (face - 1, face + 1):
            if 1 <= other <= 6:
                found.setdefault(old_tech_for(changed := (*faces[:n], other, *faces[n + 1 :])), changed)
    return tuple(found.values())


class WhatIsIt(Decision[Campaign], frozen=True):
    """For an Old-Tech Archaeologist. The first option is the roll unchanged."""

    pilot: str
    options: tuple[Faces, ...]

    def verify(self, state: Campaign, choice: Choice) -> None:
        if not (isinstance(choice, ReadAs) and choice.faces in self.options):
            raise Refusal(Fault.NOT_ON_OFFER)


class Inventory(Procedure[Campaign], tag="inventory"):
    """`tokens` has an entry for each roll still to be made, and `military` what those rolls have already given."""

    crew: int
    tokens: list[Token]
    military: tuple[str, ...] = ()
    faces: Faces = ()

    def _knows(self, campaign: Campaign, talent: str) -> bool:
        career = campaign.crews[self.crew].career(self.tokens[0].pilot)
        return bool(career and any(known.id == talent for known in career.pilot.talents))

    def advance(self, play: Play[Campaign]) -> Decision[Campaign] | None:
        if not self.tokens:
            play.finish(self)
        elif self.tokens[0].cargo is Cargo.MILITARY:
            self.faces = play.dice.pool(2)
            if (item := MILITARY_OLD_TECH[sum(self.faces)]) not in self.military:
                self.military += (item,)
                self._stow(play, self.faces, (item,))
        else:
            self.faces = play.dice.pool(4)
            if self._knows(play.state, ARCHAEOLOGIST) and len(options := readings(self.faces)) > 1:
                return WhatIsIt(self.crew, self.tokens[0].pilot, options)
            self.answer(play, ReadAs(self.faces))
        return None

    def answer(self, play: Play[Campaign], choice: Choice) -> None:
        assert isinstance(choice, ReadAs)
        self._stow(play, choice.faces, old_tech_for(choice.faces))

    def _stow(self, play: Play[Campaign], faces: Faces, items: tuple[str, ...]) -> None:
        rolls = tuple(d3(play.dice) for _ in range(2 + self._knows(play.state, SCAVENGER)))
        parts, token = PARTS_A_PIP * (sum(sorted(rolls)[-2:]) + 1), self.tokens.pop(0)
        play.state.crews[self.crew].stow(items)
        play.state.crews[self.crew].parts += parts
        play.emit(Inventoried(self.crew, token.cargo, token.pilot, faces, faces != self.faces, items, rolls, parts))
