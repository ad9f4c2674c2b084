"""What a side makes of its view: who the enemy probably are, and roughly what each team could do to another."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.striker.computer.temper import Temper
from rules.core.messages import total
from rules.striker import hit_table
from rules.striker.battle import Battle, Team
from rules.striker.command import TOUCHING, VOICE, command_range, commands
from rules.striker.damage import COVER_ARMOUR
from rules.striker.forces import Equipment, Initiative
from rules.striker.odds import Odds, Volley, volley_odds
from rules.striker.sight import Station, in_sight, ranges, station
from rules.striker.targeting import Status, against, armament, bonuses
from rules.striker.terrain import Cover
from rules.traveller.armour import combined
from rules.traveller.weapons import Weapon

SHAKING = 0.2
"""What forcing a morale check is worth, in casualties."""
MAYBE_REAL = 0.35


class Guns(NamedTuple):
    weapons: tuple[tuple[Weapon, int], ...]
    skill: int
    moved: bool

    @classmethod
    def of(cls, team: Team, moved: bool = False) -> "Guns":
        posed = replace(team, travelled=float(moved), busy=False)
        return cls(tuple(armament(posed).items()), team.initiative, moved)


class Foe(NamedTuple):
    team: Team
    """A marker is given the card that it most likely has."""
    where: Station
    guns: Guns
    real: float
    """How likely it is to be troops."""
    menace: float


def worth(odds: Odds) -> float:
    return odds.mean_casualties + SHAKING * odds.check


def harm(guns: Guns, kit: Equipment, where: Station, metres: float, modifier: int = 0) -> float:
    """One team's fire at another, alone. It is quick rather than exact: ranges go up to the next 10 m."""
    return _harm(guns, kit, where.cover, where.hiding, 10 * math.ceil(metres / 10), modifier)


@lru_cache(maxsize=100_000)
def _harm(guns: Guns, kit: Equipment, cover: Cover, hiding: bool, metres: int, modifier: int) -> float:
    modifier += total(against(Status(True, cover, hiding, 0)))
    volleys = []
    for weapon, troops in guns.weapons:
        if found := [(n, band) for n, band in enumerate(weapon.bands) if metres <= band.reach]:
            (n, band), armour = found[0], combined(kit.armour.against(weapon), COVER_ARMOUR[cover][hiding])
            bonus = total(bonuses(weapon, band, guns.skill, guns.moved))
            profile = hit_table.DIFFICULT + n + guns.moved
            volleys.append(Volley.of(weapon, troops, profile, modifier + bonus, band.penetration, armour))
    return worth(volley_odds(volleys))


class Outlook:
    def __init__(self, battle: Battle, side: int, temper: Temper) -> None:
        self.battle, self.side, self.temper = battle, side, temper
        self.troops = battle.troops(side)
        self.turns_left = battle.turns - max(battle.turn, 1) + 1

    @cached_property
    def foes(self) -> dict[str, Foe]:
        battle = self.battle
        card = min(battle.troops(1 - self.side) or self.troops, key=lambda team: (team.rank, team.id)).card
        assert card
        foes = {}
        for seen in battle.counters(1 - self.side):
            team = seen if seen.card else replace(Team.fresh(seen.id, seen.side, seen.at, card), floor=seen.floor)
            real = 1.0 if seen.live else MAYBE_REAL
            menace = real * (0.0 if seen.routed else 0.4 if seen.suppressed or seen.work else 1.0)
            foes[seen.id] = Foe(team, station(battle, seen), Guns.of(team), real, menace)
        return foes

    def nearest_foes(self, team: Team) -> list[Foe]:
        """Those that may be dummies count as further off."""
        foes = sorted(self.foes.values(), key=lambda foe: math.dist(foe.team.at, team.at) / foe.real)
        return foes[: self.temper.enemies]

    def prospects(
        self, team: Team, places: Sequence[Station], moved: Sequence[bool]
    ) -> tuple[list[float], list[float]]:
        """At each place, the harm that it could do in one fire phase, and its share of what the enemy could do."""
        battle, foes = self.battle, self.nearest_foes(team)
        dealt, risked = [0.0] * len(places), [0.0] * len(places)
        there = [foe.where for foe in foes]
        metres, guns = ranges(battle.table, places, there).tolist(), (Guns.of(team), Guns.of(team, True))
        share = min(len(self.foes) / len(self.troops), 2.0) / max(len(foes), 1)
        rows, columns = in_sight(battle, places, there).nonzero()
        for a, b in zip(rows.tolist(), columns.tolist(), strict=True):
            foe, far, place = foes[b], metres[a][b], places[a]
            shot = harm(guns[moved[a]], foe.team.kit, foe.where, far, 0 if foe.team.located else -3)
            dealt[a] = max(dealt[a], shot * foe.real)
            unseen = not team.spotted and place.cover is not Cover.OPEN and not moved[a]
            risked[a] += harm(foe.guns, team.kit, place, far, -moved[a] - 2 * unseen) * foe.menace * share
        return dealt, risked


def in_touch(battle: Battle, team: Team, places: Sequence[Station], leaders: Sequence[Team]) -> list[bool]:
    """Whether it would have orders at each place, from one of these leaders who have them."""
    mine = [leader for leader in leaders if commands(leader, team)]
    if team.initiative is Initiative.HIGH or not mine:
        return [True] * len(places)
    there = [station(battle, leader) for leader in mine]
    metres = ranges(battle.table, places, there)
    radio = metres <= [min(one.card.radio, team.card.radio) if one.card and team.card else 0 for one in mine]
    led = (radio & (metres <= [command_range(one, team) for one in mine])) | (metres <= battle.table.metres(TOUCHING))
    asked = (radio | (metres <= VOICE)) & ~led.any(axis=1, keepdims=True)
    return [bool(row.any()) for row in led | in_sight(battle, places, there, asked)]
