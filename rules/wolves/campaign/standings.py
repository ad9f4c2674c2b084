"""Who is ahead, and who has won ("Ending the Campaign")."""

from enum import StrEnum
from typing import NamedTuple

from rules.core.messages import Outcome
from rules.wolves.campaign.crawler import value_of
from rules.wolves.campaign.state import Campaign


class Ending(StrEnum):
    GOAL = "goal"
    GAMES = "games"


class Standing(NamedTuple):
    """Crews that are level on Survival Points and then on PV share a `place`."""

    place: int
    crew: int
    survival_points: int
    pilot_value: int
    games: int
    won: int
    drawn: int


def standings(campaign: Campaign) -> list[Standing]:
    merits = [(crew.survival_points, value_of(crew.pilots)) for crew in campaign.crews]
    table = []
    for crew, merit in enumerate(merits):
        winners, place = [fixture.winner for fixture in campaign.played(crew)], 1 + sum(m > merit for m in merits)
        table.append(Standing(place, crew, *merit, len(winners), winners.count(crew), winners.count(None)))
    return sorted(table)


def outcome(campaign: Campaign) -> Outcome:
    first, second, *_ = standings(campaign)
    ending = Ending.GOAL if campaign.goal_reached else Ending.GAMES
    points = tuple(crew.survival_points for crew in campaign.crews)
    return Outcome(first.crew if second.place > 1 else None, ending.value, campaign.round, points)
