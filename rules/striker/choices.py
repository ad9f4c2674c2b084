"""What several decisions share."""

from collections.abc import Sequence

from rules.core.messages import Choice, Fault, Refusal
from rules.striker.battle import Battle, Team
from rules.striker.refusals import Why


class Done(Choice, frozen=True):
    """Ends the set-up, the rallying, the movement phase or the fire step."""


def own(battle: Battle, side: int, ids: Sequence[str]) -> list[Team]:
    """One or more of a side's counters, each named once."""
    if not ids:
        raise Refusal(Fault.NOT_ON_OFFER)
    if any(id not in battle.teams or battle.teams[id].side != side for id in ids):
        raise Refusal(Why.NOT_YOURS)
    if len(set(ids)) < len(ids):
        raise Refusal(Why.NAMED_TWICE)
    return [battle.teams[id] for id in ids]


def out_of_action(team: Team) -> Why | None:
    """What keeps it from both moving and firing."""
    reasons = {Why.ROUTED: team.routed, Why.SUPPRESSED: team.suppressed, Why.RESTING: team.resting}
    return next((why for why, holds in reasons.items() if holds), Why.AT_WORK if team.work else None)
