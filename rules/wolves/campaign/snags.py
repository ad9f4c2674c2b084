"""Why a campaign refuses a choice."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rules.core.messages import Refusal
from rules.wolves.legality import Violation


class Snag(StrEnum):
    NAMELESS = "nameless"
    NAME_TAKEN = "name-taken"
    # Mustering.
    UNDER_STRENGTH = "under-strength"
    """Less than 12 PV is fit."""
    TOO_MANY_PILOTS = "too-many-pilots"
    BAYS = "bays"
    NO_MASTER = "no-master"
    NO_APPRENTICE = "no-apprentice"
    CARRIED_OVER = "carried-over"
    """More than one Pilot, or one from another Arcology."""
    # Choosing a force.
    NOT_ABOARD = "not-aboard"
    TWICE = "twice"
    RESTING = "resting"
    CRIPPLED = "crippled"
    NOT_ADAPTED = "not-adapted"
    # A report.
    REPORT = "report"
    TOO_MUCH_SALVAGE = "too-much-salvage"
    BOTH_STRIPPED = "both-stripped"
    # After a mission.
    PARTS = "parts"
    MUST_GO_HOME = "must-go-home"
    GHOSTS = "ghosts"
    TRIBUTE = "tribute"
    NO_VACANCY = "no-vacancy"
    ROOKIES_ONLY = "rookies-only"
    NO_ACES = "no-aces"
    FEW_FRAMES = "few-frames"
    SIZE_WANTED = "size-wanted"
    """The Arcology's least number of some other size comes first."""
    MOTH_BALLED = "moth-balled"
    CAN_PAY = "can-pay"


class Objection(NamedTuple):
    """Like a `Violation`, of a rule that only campaigns have."""

    snag: Snag
    subject: str = ""
    amount: float = 0
    limit: float = 0


Flaw = Violation | Objection


def refuse(flaws: Iterable[Flaw]) -> None:
    """Raise the first, if there is one."""
    for flaw in flaws:
        raise Refusal(flaw.snag if isinstance(flaw, Objection) else flaw.breach, flaw.amount, flaw.limit)


def _plain(name: str) -> list[str]:
    return name.casefold().split()


def naming(name: str, taken: Iterable[str]) -> list[Objection]:
    """Pilots and Frames are known by their names."""
    if not name.strip():
        return [Objection(Snag.NAMELESS)]
    return [Objection(Snag.NAME_TAKEN, name)] * (_plain(name) in map(_plain, taken))
