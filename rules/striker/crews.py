"""Crew-served weapons: setting them up (rule 6D1) and keeping them manned (8B6)."""

from msgspec.structs import replace

from rules.core.messages import Choice, Refusal
from rules.core.procedure import Play
from rules.striker.battle import Battle, Team
from rules.striker.choices import own
from rules.striker.events import Fate, Manned, Relieved, Removed, Spotted, Worked, audience
from rules.striker.forces import TROOPERS, Rank
from rules.striker.going import ALLOWANCES
from rules.striker.movement import best_pace, why_idle, why_immobile
from rules.striker.refusals import Why
from rules.striker.routes import way_to
from rules.striker.view import face_up


class Emplace(Choice, frozen=True):
    """Begin to set a weapon up or, if it is set up, to pack it."""

    team: str


class Relieve(Choice, frozen=True):
    """Join a crew that is too small for its weapon or, if they would be more than four, change places with it."""

    team: str
    crew: str


def manned(team: Team) -> bool:
    return bool(team.kit.support and team.gunner is not None and len(team.crew) >= team.kit.support.crew)


def verify_emplace(team: Team) -> None:
    if not team.card or not team.kit.support or not team.kit.support.set_up or team.pace.aloft:
        raise Refusal(Why.NOTHING_TO_SET_UP)
    if why := why_idle(team):
        raise Refusal(why)


def begin_work(play: Play[Battle], team: Team) -> None:
    assert team.kit.support
    play.emit(Worked(team.id, not team.emplaced, team.kit.support.set_up - 1, only=audience(team)))


def tend_weapons(play: Play[Battle]) -> None:
    """As a movement phase begins: gaps in the crews of both sides are filled, and the moving side's work goes on."""
    battle = play.state
    for team in list(battle.teams.values()):
        weapon = team.card and team.kit.support
        if weapon and not manned(team) and len(team.troopers) >= weapon.crew:
            spare = [n for n in reversed(team.troopers) if n not in team.crew]
            crew = (*team.crew, *spare)[: weapon.crew]
            gunner = crew[0] if team.gunner is None else team.gunner
            play.emit(Manned(team.id, crew, gunner, team.gunner is None, only=audience(team)))
        if team.work and team.side == battle.phasing and not team.suppressed:
            play.emit(Worked(team.id, team.emplaced, team.work - 1, only=audience(team)))


def short_handed(team: Team) -> bool:
    return bool(team.card and team.kit.support and len(team.troopers) < team.kit.support.crew and not team.routed)


def _can_combine(team: Team, crew: Team) -> bool:
    return len(team.troopers) + len(crew.troopers) <= TROOPERS


def verify_relief(battle: Battle, side: int, choice: Relieve) -> None:
    team, crew = own(battle, side, [choice.team, choice.crew])
    if not team.card:
        raise Refusal(Why.ONLY_A_DUMMY)
    if not short_handed(crew) or team.kit.support:
        raise Refusal(Why.CREW_NOT_SHORT)
    if why := why_immobile(team):
        raise Refusal(why)
    if not _can_combine(team, crew) and (crew.suppressed or crew.resting or crew.travelled):
        raise Refusal(Why.CREW_PINNED, at=crew.at)
    pace = best_pace(battle, team)
    if (cost := way_to(battle.table, team.at, crew.at, pace)[0]) > ALLOWANCES[pace]:
        raise Refusal(Why.TOO_FAR, cost, ALLOWANCES[pace]) if cost < float("inf") else Refusal(Why.WATER)


def relieve(play: Play[Battle], choice: Relieve) -> None:
    """The newcomers show themselves, since they take the place of a team that is in view."""
    battle = play.state
    if not battle.teams[choice.team].spotted:
        play.emit(Spotted(face_up(battle.teams[choice.team])))
    team, crew = face_up(battle.teams[choice.team]), face_up(battle.teams[choice.crew])
    weapon = crew.kit.support
    assert team.card and crew.card and weapon
    if _can_combine(team, crew):
        # A leader among the newcomers keeps his place, and so his card; otherwise the crew keeps its own.
        card = replace(team.card, kit=crew.kit) if team.rank > crew.rank else crew.card
        first = 0 if team.rank or crew.rank or not card.rank else 1
        troopers = tuple(range(first, first + len(team.troopers) + len(crew.troopers)))[: TROOPERS - first]
        if len(troopers) < len(team.troopers) + len(crew.troopers):
            card, troopers = replace(card, rank=Rank.NONE), tuple(range(TROOPERS))
        lower = min(team.morale, crew.morale), min(team.initiative, crew.initiative)
        joined = replace(crew, card=card, troopers=troopers, morale=lower[0], initiative=lower[1], acted=True)
        joined = replace(joined, crew=troopers[-weapon.crew :], gunner=troopers[-1], busy=crew.gunner is None)
        play.emit(Relieved(team.id, crew.id, (joined,)))
        play.emit(Removed(team.id, Fate.MERGED))
        return
    served = team.troopers[-weapon.crew :]
    relief = replace(_in_place_of(team, crew), crew=served, gunner=served[-1], emplaced=crew.emplaced, work=crew.work)
    relieved = replace(_in_place_of(crew, team), crew=(), gunner=None, emplaced=False, work=0)
    play.emit(Relieved(team.id, crew.id, (relief, relieved)))


def _in_place_of(team: Team, other: Team) -> Team:
    assert team.card
    card = replace(team.card, kit=replace(team.kit, support=other.kit.support))
    return replace(team, at=other.at, floor=other.floor, path=(), card=card, hiding=False, busy=True, acted=True)
