"""The state of a campaign."""

from msgspec import Struct, field

from rules.wolves.campaign.crawler import Assignment, Crawler

FEWEST_CREWS, MOST_CREWS = 2, 8
GAMES, GOAL = 12, 20


class Terms(Struct, frozen=True):
    """How a campaign starts. It ends when every crew has played its `games`. Any that has met the `goal` succeeds."""

    crews: tuple[Crawler, ...]
    games: int = GAMES
    goal: int = GOAL
    ejection: bool = False


class Fixture(Struct, omit_defaults=True):
    """One game. Each tuple is in the order of `crews`, and each field is filled in as the game comes to it."""

    round: int
    crews: tuple[int, int]
    forces: tuple[tuple[Assignment, ...], ...] = ()
    mission: str = ""
    seed: int = 0
    """For the battle's table and dice, so that starting it again changes neither."""
    scores: tuple[int, ...] = ()

    @property
    def winner(self) -> int | None:
        """One of `crews`."""
        return self.crews[self.scores.index(max(self.scores))] if len(set(self.scores)) > 1 else None


class Campaign(Struct):
    crews: list[Crawler]
    games: int
    goal: int
    ejection: bool = False
    round: int = 0
    fixtures: list[Fixture] = field(default_factory=list)
    """Those of this round too, whether played or not."""

    def played(self, crew: int) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.scores and crew in fixture.crews]

    def games_left(self, crew: int) -> int:
        return max(self.games - len(self.played(crew)), 0)

    @property
    def goal_reached(self) -> bool:
        return any(crew.survival_points >= self.goal for crew in self.crews)
