"""The campaign's tables, read from the TOML file beside this one."""

from bisect import bisect_right
from enum import StrEnum

from rules.core.dice import Dice
from rules.core.tables import read_table

CIVILIAN = "civilian-old-tech"


class Deed(StrEnum):
    """A line of the "Pilot Experience Table", other than surviving."""

    DAMAGE = "damage"
    SNAP_DAMAGE = "snap-damage"
    CRIPPLE = "cripple"
    KILL = "kill"
    EVASION = "evasion"
    OBJECTIVE = "objective"
    SALVAGE = "salvage"


class Injury(StrEnum):
    DEAD = "dead"
    BLURRED_VISION = "blurred-vision"
    TREMORS = "tremors"
    NONE = "no-long-term-effects"
    SLOWED_REACTION_TIME = "slowed-reaction-time"
    SLOW_RECOVERY = "slow-recovery"
    VALUABLE_LESSON = "valuable-lesson"


_TABLES = read_table("rules.wolves.campaign", "tables")
EXPERIENCE: dict[Deed, int] = {Deed(deed): points for deed, points in _TABLES["experience"].items()}
ADVANCE_COSTS: dict[str, int] = _TABLES["advance-costs"]
INJURIES = {int(roll): Injury(result) for roll, result in _TABLES["injuries"].items()}
MILITARY_OLD_TECH: dict[int, str] = {int(roll): item for roll, item in _TABLES["military"].items()}


def d3(dice: Dice) -> int:
    """Read off a D6."""
    return (dice.roll() + 1) // 2


def old_tech_for(faces: tuple[int, ...]) -> tuple[str, ...]:
    """The "Old-Tech Table", by four dice: two for the column and then two for the row."""
    table = _TABLES["old-tech"]
    column, row = (bisect_right(table["bands"], sum(pair)) - 1 for pair in (faces[:2], faces[2:]))
    item, civilian, _ = table["rows"][row][column].partition("+")
    return (*[item] * bool(item), *[CIVILIAN] * bool(civilian))
