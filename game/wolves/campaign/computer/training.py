"""What the computer's Pilots learn."""

from rules.core.messages import Choice
from rules.wolves.campaign.advances import Advance, Done, can_advance, gains_open_to
from rules.wolves.campaign.crawler import Crawler
from rules.wolves.stats import Skill

_BEST_FIRST = (
    Skill.GUNNERY, Skill.MANOEUVRE, "deadly", "lightning-reflexes", "marksmanship", "scavenger", Skill.TECHNICAL,
    "perfect-aim", "quick-draw", "superior-reflexes", "load-optimiser", "light-footed", "agile", "eagle-eyed",
)  # fmt: skip
"""A Skill helps with every roll, and opens the better Talents."""


def learn(crawler: Crawler) -> Choice:
    for career in filter(can_advance, crawler.pilots):
        gains = gains_open_to(career)
        return Advance(career.name, str(next((gain for gain in _BEST_FIRST if gain in gains), gains[0])))
    return Done()
