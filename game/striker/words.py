"""The names of things, and why a choice was refused."""

import math
from collections.abc import Iterable

from game.story import counted, listed
from geometry.skyline import Screening, Sight
from geometry.table import Piece
from rules.core.messages import Fault, Modifier, Outcome, Refusal
from rules.striker.battle import Arms, Battle, Pace
from rules.striker.command import VOICE, Lack, Link, Means
from rules.striker.forces import Rank
from rules.striker.hit_table import PROFILES
from rules.striker.refusals import Why
from rules.striker.victory import Ending

RANKS = {
    Rank.NONE: "",
    Rank.SQUAD_NCO: "squad NCO",
    Rank.SECTION_NCO: "section NCO",
    Rank.PLATOON_NCO: "platoon senior NCO",
    Rank.COMPANY_NCO: "company senior NCO",
    Rank.OFFICER: "platoon officer",
    Rank.COMMANDER: "company commander",
}
PACES = {Pace.WALK: "Walk", Pace.RUN: "Run", Pace.NOE: "NOE", Pace.FOLLOWING: "Terrain following", Pace.HIGH: "High"}
DEEDS = {
    Arms.WEAPONS: "fire at",
    Arms.SMALL_ARMS: "fire only small arms at",
    Arms.SUPPORT: "fire only the support weapon at",
    Arms.GRENADES: "use grenades on",
}

_MEANS = {
    Means.TOUCH: "by touch",
    Means.CHAIN: "along a chain of teams",
    Means.VOICE: "by voice and signal",
    Means.RADIO: "by radio",
}
_LACKS = {
    Lack.NO_LEADER: "No leader is left to command it.",
    Lack.LEADER_UNLED: "{leader} has no orders to pass on.",
    Lack.NO_COMMUNICATION: "{leader} cannot reach it by touch, voice or radio.",
    Lack.OUT_OF_RANGE: "{leader} cannot see it, and at {metres} is not inside his command range of {reach}.",
}
_SCREENINGS = {
    Screening.HIGHER_THAN_BOTH: "is higher than both teams",
    Screening.DEAD_GROUND: "is higher than the lower team, and more than a quarter of the way from the higher",
    Screening.TOO_DEEP: "is too thick to see through",
}
_REFUSALS: dict[Why | Fault, str] = {
    Fault.GAME_OVER: "The battle is over.",
    Fault.NOT_ON_OFFER: "That is not possible just now.",
    Why.NOT_YOURS: "That is not one of your teams.",
    Why.NAMED_TWICE: "A team is named twice.",
    Why.OFF_TABLE: "That is off the table.",
    Why.OCCUPIED: "There is no room: another base is in the way.",
    Why.OUTSIDE_ZONE: "That is outside your set-up zone.",
    Why.ALREADY_MOVED: "That team has had its move.",
    Why.NO_ORDERS: "That team has no leader to give it orders.",
    Why.SUPPRESSED: "That team is suppressed.",
    Why.ROUTED: "That team is routing, and must be rallied first.",
    Why.RESTING: "Rallying has taken up that team's turn.",
    Why.EMPLACED: "That team must pack its weapon before it can move.",
    Why.AT_WORK: "That team is still setting up or packing its weapon.",
    Why.NO_SUCH_PACE: "Running needs battle dress, and flying a grav belt.",
    Why.GOES_NOWHERE: "That move goes nowhere.",
    Why.TOO_FAR: "That costs {length} of movement, and the team has {limit_length}.",
    Why.WATER: "On foot, water can be crossed only by a bridge or a ford.",
    Why.CLIFF: "That slope is too steep to cross on foot.",
    Why.NOT_ADJACENT: "A team must begin its move beside {cause} to enter it, and must stop inside.",
    Why.UPSTAIRS: "On foot, a building can be left only from its ground floor.",
    Why.NO_SUCH_FLOOR: "A team changes one floor at a time, in a building that it is already in.",
    Why.NO_POP_UP: "A pop-up is made in NOE mode without moving, and to at most {limit_length}.",
    Why.NO_COVER: "A team can hide only in a forest or a building, and not after popping up.",
    Why.TOO_HEAVY: "That team's weapon is too heavy to hide.",
    Why.NO_CHANGE: "That team is already doing so.",
    Why.NOTHING_TO_SET_UP: "That team has no weapon to set up here.",
    Why.CREW_NOT_SHORT: "Only a crew that is too small can be relieved, and only by a team with no support weapon.",
    Why.CREW_PINNED: "That crew cannot change places: it is suppressed or rallying, or has had its move.",
    Why.ONLY_A_DUMMY: "That counter is a dummy.",
    Why.NOT_A_TARGET: "That is not an enemy counter.",
    Why.ALREADY_FIRED: "That team has had its fire in this phase.",
    Why.HIDING: "A team that is hiding cannot fire.",
    Why.MOVED: "A team that moved must wait until the enemy has fired.",
    Why.TOO_MANY_TEAMS: "That makes {amount:g} teams firing at one target, and the limit is {limit:g}.",
    Why.NO_SIGHT: "There is no line of sight: {cause} is in the way.",
    Why.OUT_OF_RANGE: "That is {length} away, and the team's weapons reach {limit_length}.",
    Why.ONLY_CLOSE_FIRE: "That is {length} away, and a team with no leader fires only within {limit_length}.",
    Why.NO_SUCH_ARMS: "That team has no such weapon ready.",
    Why.RECOIL: "A high-recoil weapon cannot fire after its team has moved.",
    Why.NOBODY_TO_RALLY: "Rallying needs a steady leader who can see a routed team within {limit_length}.",
}


def side_names(battle: Battle) -> list[str]:
    first, second = (side.name for side in battle.sides)
    return [first, second] if first != second else [f"{first} (first)", f"{second} (second)"]


def team_name(battle: Battle, id: str) -> str:
    """Its counter's id and, if the reader knows it, the code on its card."""
    team = battle.teams.get(id)
    code = team.card.code if team and team.card else battle.names.get(id)
    return f"{id} ({code})" if code else f"Marker {id}"


def team_names(battle: Battle, ids: Iterable[str]) -> str:
    return listed([team_name(battle, id) for id in ids])


def metres(length: float, limit: float | None = None) -> str:
    """It is never rounded onto a limit that it misses."""
    decimals = 0
    while limit is not None and decimals < 4 and length != limit and round(length, decimals) == round(limit, decimals):
        decimals += 1
    return f"{length:,.{decimals}f} m" if math.isfinite(length) else "far"


def label(id: str) -> str:
    return id.replace("-", " ").replace("nco", "NCO") if id.endswith("nco") else id.replace("-", " ")


def modifiers(parts: Iterable[Modifier]) -> str:
    return ", ".join(f"{label(part.label)} {part.value:+d}" for part in parts)


def steps(shift: int) -> str:
    return f"{counted(abs(shift), 'step')} {'harder' if shift > 0 else 'easier'}"


def profile(index: int) -> str:
    return PROFILES[index].replace("+", " +")


def command(battle: Battle, link: Link) -> str:
    leader = link.leader and team_name(battle, link.leader)
    if link.lack is Lack.NO_COMMUNICATION and link.metres <= VOICE and battle.teams[link.leader].hiding:
        return f"{leader} is hiding, and so cannot call out or signal to it."
    if link.lack:
        return _LACKS[link.lack].format(leader=leader, metres=metres(link.metres, link.reach), reach=metres(link.reach))
    return f"Led by {leader} {_MEANS[link.means]}." if link.means in _MEANS else "Acts on its own initiative."


def sight(battle: Battle, found: Sight) -> str:
    if not (blocker := found.blocker):
        return "The line of sight is clear."
    height = metres(battle.table.metres(blocker.piece.top))
    return f"Blocked: {blocker.piece.name}, {height} high, {_SCREENINGS[blocker.why]}."


def refusal(battle: Battle, refused: Refusal) -> str:
    cause = next((cause.name for cause in refused.causes if isinstance(cause, Piece)), "terrain")
    return _REFUSALS[refused.reason].format(  # type: ignore[index]
        amount=refused.amount,
        limit=refused.limit,
        length=metres(refused.amount, refused.limit),
        limit_length=metres(refused.limit),
        cause=cause,
    )


def verdict(battle: Battle, outcome: Outcome) -> str:
    score = "{} to {}".format(*sorted(outcome.scores, reverse=True))
    if outcome.winner is None:
        return "Both sides are gone: a draw." if outcome.reason == Ending.SWEPT else f"A draw, {score}."
    how = ": no enemy is left on the field" if outcome.reason == Ending.SWEPT else f", {score}"
    return f"Victory for {side_names(battle)[outcome.winner]}{how}."
