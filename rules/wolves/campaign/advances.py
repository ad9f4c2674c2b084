"""Spending Experience ("Pilot Advances", "Pilot Talents")."""

from msgspec.structs import replace

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.wolves.campaign.casualties import LEVELS, end_apprenticeships
from rules.wolves.campaign.crawler import Career
from rules.wolves.campaign.events import Advanced
from rules.wolves.campaign.state import Campaign
from rules.wolves.campaign.tables import ADVANCE_COSTS
from rules.wolves.crew import BEST_SKILL
from rules.wolves.stats import TALENTS, Skill

ADVANCES_A_LEVEL = 3


class Advance(Choice, frozen=True):
    """`gain` is a Skill or a Talent."""

    pilot: str
    gain: str


class Done(Choice, frozen=True):
    """With this step of the sequence."""


def gains_open_to(career: Career) -> list[str]:
    """Whether or not the Pilot can pay."""
    pilot = career.pilot
    skills = [skill.value for skill in Skill if skill not in career.improved and pilot.skills[skill] > BEST_SKILL]
    known = {talent.id for talent in pilot.talents}
    talents = [id for id, talent in TALENTS.items() if id not in known and pilot.skills[talent.skill] <= talent.needs]
    return skills + talents if pilot.level in ADVANCE_COSTS else []


def can_advance(career: Career) -> bool:
    return bool(gains_open_to(career)) and career.experience >= ADVANCE_COSTS[career.pilot.level]


class WhatToLearn(Decision[Campaign], frozen=True):
    """Experience that is not spent is kept."""

    def verify(self, state: Campaign, choice: Choice) -> None:
        if isinstance(choice, Done):
            return
        if not (isinstance(choice, Advance) and (career := state.crews[self.side].career(choice.pilot))):
            raise Refusal(Fault.NOT_ON_OFFER)
        if not can_advance(career) or choice.gain not in gains_open_to(career):
            raise Refusal(Fault.NOT_ON_OFFER)


def advance(career: Career, gain: str) -> str:
    """Gives the level that it brings, if any."""
    pilot = career.pilot
    career.experience -= ADVANCE_COSTS[pilot.level]
    career.advances += 1
    if gain in TALENTS:
        pilot = replace(pilot, talents=(*pilot.talents, TALENTS[gain]))
    else:
        skill = Skill(gain)
        pilot = replace(pilot, skills=pilot.skills | {skill: pilot.skills[skill] - 1})
        career.improved += (skill,)
    career.pilot = pilot
    if career.advances < ADVANCES_A_LEVEL:
        return ""
    level = str(LEVELS[LEVELS.index(pilot.level) + 1])
    career.pilot = replace(pilot, level=level, endurance=pilot.endurance + 1, value=pilot.value + 1)
    career.advances, career.improved = 0, ()
    return level


class Learning(Procedure[Campaign], tag="learning"):
    crew: int

    def advance(self, play: Play[Campaign]) -> Decision[Campaign] | None:
        if any(map(can_advance, play.state.crews[self.crew].pilots)):
            return WhatToLearn(self.crew)
        self.answer(play, Done())
        return None

    def answer(self, play: Play[Campaign], choice: Choice) -> None:
        if not isinstance(choice, Advance):
            play.finish(self)
            # Only now, since a Master who is about to rise too should not be overtaken for a moment.
            end_apprenticeships(play, self.crew)
            return
        career = play.state.crews[self.crew].career(choice.pilot)
        assert career
        cost = ADVANCE_COSTS[career.pilot.level]
        play.emit(Advanced(self.crew, career.name, choice.gain, cost, advance(career, choice.gain)))
