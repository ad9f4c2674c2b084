"""Command, control and communication (rule 5)."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from geometry.plane import Flags
from rules.core.procedure import Play
from rules.striker.battle import Battle, Control, Team
from rules.striker.events import Commanded
from rules.striker.forces import Initiative, Rank
from rules.striker.sight import arrays, in_sight, ranges, station
from rules.striker.terrain import BASE

VOICE = 250.0
STEADYING = 100.0
TOUCHING = 1.08 * BASE
"""Bases a millimetre apart still touch."""


class Means(StrEnum):
    OWN_INITIATIVE = "own-initiative"
    TOUCH = "touch"
    CHAIN = "chain"
    VOICE = "voice"
    RADIO = "radio"


class Lack(StrEnum):
    """From the furthest from being led to the nearest."""

    NO_LEADER = "no-leader"
    LEADER_UNLED = "leader-unled"
    NO_COMMUNICATION = "no-communication"
    OUT_OF_RANGE = "out-of-range"
    """And out of sight."""


class Link(NamedTuple):
    control: Control
    leader: str = ""
    """Who leads it or, if there is a `lack`, comes nearest to doing so."""
    means: Means | None = None
    lack: Lack | None = None
    metres: float = 0.0
    reach: float = 0.0
    """That leader's command range to it."""


def commands(leader: Team, team: Team) -> bool:
    """Whether a team is among those that a leader may lead (4A1, 5A2)."""
    if not leader.card or not team.card or leader.rank <= team.rank:
        return False
    ours, theirs = leader.card, team.card
    match leader.rank:
        case Rank.SQUAD_NCO:
            return (ours.platoon, ours.squad) == (theirs.platoon, theirs.squad)
        case Rank.SECTION_NCO:
            return (ours.platoon, ours.section) == (theirs.platoon, theirs.section)
        case Rank.PLATOON_NCO:
            return ours.platoon == theirs.platoon
    return True


def command_range(leader: Team, team: Team) -> float:
    if leader.rank >= Rank.OFFICER or team.rank >= Rank.SECTION_NCO:
        return 400.0
    return 200.0 if team.rank is Rank.SQUAD_NCO else 100.0


def in_range(leader: Team, team: Team, metres: float) -> bool:
    """The book has "less than" for an NCO's own squad, and "within" for the rest (5A2a)."""
    assert leader.card and team.card
    squad = (leader.card.platoon, leader.card.squad) == (team.card.platoon, team.card.squad)
    reach = command_range(leader, team)
    return metres < reach if squad and leader.rank < Rank.OFFICER else metres <= reach


def chain_of_command(battle: Battle, side: int) -> dict[str, Link]:
    """For each of a side's real teams, as they stand now."""
    return next(links for links in trace_orders(battle, side) if links is not None)


def trace_orders(battle: Battle, side: int) -> Iterator[dict[str, Link] | None]:
    """The chain of command, after pauses in which a frame can be drawn. Orders pass down, so seniors come first."""
    teams = sorted(battle.troops(side), key=lambda team: -team.rank)
    places = [station(battle, team) for team in teams]
    leaders = [team for team in teams if team.rank]
    metres, chained = ranges(battle.table, places, places), _chains(battle, teams)
    yield None
    under = np.array([[commands(a, b) for b in teams] for a in leaders], dtype=bool).reshape(len(leaders), len(teams))
    alert = np.array([not (leader.suppressed or leader.hiding) for leader in leaders], dtype=bool)
    yield None
    seen = in_sight(battle, places[: len(leaders)], places, under & alert[:, None])
    officered = {team.card.platoon for team in teams if team.card and team.rank is Rank.OFFICER}
    links: dict[str, Link] = {}
    sections: dict[str, tuple[int, int]] = {}

    def link(a: int, b: int) -> Link:
        leader, team, far = teams[a], teams[b], float(metres[a, b])
        assert leader.card and team.card
        reach, radio = command_range(leader, team), min(leader.card.radio, team.card.radio)
        means = {
            Means.TOUCH: chained[0][a, b],
            Means.CHAIN: chained[1][a, b],
            Means.VOICE: seen[a, b] and far <= VOICE,
            Means.RADIO: far <= radio,
        }
        by = next((way for way, works in means.items() if works), None)
        lacks = {
            Lack.LEADER_UNLED: leader.routed or links[leader.id].control is not Control.LED,
            Lack.NO_COMMUNICATION: not by,
            Lack.OUT_OF_RANGE: not (seen[a, b] or in_range(leader, team, far)),
        }
        lack = next((lack for lack, holds in lacks.items() if holds), None)
        return Link(Control.UNLED if lack else Control.LED, leader.id, by, lack, far, reach)

    def free_to_lead(leader: Team, unit: tuple[int, int]) -> bool:
        """The company's senior NCO takes one section, or a whole platoon that has lost its officer."""
        taken = sections.get(leader.id, unit)
        return taken == unit or (taken[0] == unit[0] and unit[0] not in officered)

    for b, team in enumerate(teams):
        yield None
        assert team.card
        unit = team.card.platoon, team.card.section
        if team.initiative is Initiative.HIGH or (team.rank is Rank.PLATOON_NCO and unit[0] not in officered):
            links[team.id] = Link(Control.LED, means=Means.OWN_INITIATIVE)
            continue
        able = [a for a, one in enumerate(leaders) if under[a, b] and free_to_lead(one, unit)]
        # Of those who can lead it, the most junior does; but the company's NCO only if nobody else can.
        able.sort(key=lambda a: (teams[a].rank is Rank.COMPANY_NCO, teams[a].rank, metres[a, b]))
        best = _nearest_to_leading(link(a, b) for a in able)
        if not best.lack and battle.teams[best.leader].rank is Rank.COMPANY_NCO:
            sections[best.leader] = unit
        if best.lack and _steadied(team, teams, metres[b] <= STEADYING):
            best = best._replace(control=Control.STEADY)
        links[team.id] = best
    yield links


def _nearest_to_leading(offers: Iterator[Link]) -> Link:
    """The first that lacks nothing, without weighing the rest."""
    best = Link(Control.UNLED, lack=Lack.NO_LEADER)
    for offer in offers:
        if not offer.lack:
            return offer
        best = max(best, offer, key=lambda link: list(Lack).index(link.lack or Lack.NO_LEADER))
    return best


def _steadied(team: Team, teams: list[Team], near: Flags) -> bool:
    others = (other for other, close in zip(teams, near, strict=True) if close and not other.routed)
    return any(other.initiative >= Initiative.AVERAGE for other in (team, *others))


def _chains(battle: Battle, teams: list[Team]) -> tuple[Flags, Flags]:
    """Which teams touch, and which are joined by a short enough chain of teams that do (5B1)."""
    at, _ = arrays([station(battle, team) for team in teams])
    run = at[:, None] - at
    touching: Flags = np.maximum(np.abs(run.real), np.abs(run.imag)) <= TOUCHING
    length = np.where(touching, np.abs(run) * battle.table.metres(1), np.inf)
    for via in (touching.sum(axis=0) > 2).nonzero()[0]:
        length = np.minimum(length, length[:, via, None] + length[via])
    return touching, length <= VOICE + 1e-6


def pass_orders(play: Play[Battle], side: int) -> None:
    """Fixes who has orders for a whole phase or step, so that it does not matter who moves first."""
    links = chain_of_command(play.state, side)
    if any(play.state.teams[id].control is not link.control for id, link in links.items()):
        steady, unled = (
            tuple(id for id, link in links.items() if link.control is control)
            for control in (Control.STEADY, Control.UNLED)
        )
        play.emit(Commanded(side, steady, unled, only=side))
