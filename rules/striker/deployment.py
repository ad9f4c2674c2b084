"""Setting up (rules 1C and 3A1). Each force is laid out in its zone, and its player may then rearrange it."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from geometry.plane import EPSILON, Point
from geometry.table import Edge, Table
from rules.core.dice import Dice
from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.striker.battle import Battle, Deployment, Team, Zone, bases_overlap
from rules.striker.choices import Done, own
from rules.striker.events import Deployed, Placed
from rules.striker.forces import SQUAD_TEAMS, Card
from rules.striker.movement import on_table, verify_room
from rules.striker.movement_phase import Hide, hide, verify_hide
from rules.striker.refusals import Why
from rules.striker.terrain import BASE, Cover, field_of

_PITCHES = 2.0, 1.6, 1.3, 1.1
"""In bases, from the roomiest."""


class Placing(Struct, frozen=True, omit_defaults=True):
    team: str
    at: Point
    floor: int = 0


class Deploy(Choice, frozen=True):
    placings: tuple[Placing, ...]


def in_zone(zone: Zone, at: Point) -> bool:
    return zone[0] - EPSILON <= at[0] <= zone[2] + EPSILON and zone[1] - EPSILON <= at[1] <= zone[3] + EPSILON


def slots(table: Table, plan: Deployment) -> list[Point]:
    """Room for the counters that have no place given, from one flank to the other. Too few if the zone is too small."""
    wanted = len(plan.force.cards) + plan.dummies - len(plan.places)
    (west, south, east, north), place = plan.zone, field_of(table).place
    middle = (west + east) / 2, (south + north) / 2
    for pitch in (n * BASE for n in _PITCHES[2 * plan.hidden :]):
        xs, ys = (_spaced(low, high, pitch) for low, high in ((west, east), (south, north)))
        free = [(x, y) for x in xs for y in ys if on_table(table, (x, y)) and not place((x, y)).water]
        free = [at for at in free if not any(bases_overlap(at, taken) for taken in plan.places)]
        if len(free) >= wanted:
            break
    free.sort(key=lambda at: (plan.hidden and place(at).cover is Cover.OPEN, math.dist(at, middle)))
    # A hidden force spreads itself over all the cover, rather than crowd into the nearest.
    used = max(wanted, sum(place(at).cover is not Cover.OPEN for at in free) * plan.hidden)
    line = sorted(free[:used], key=lambda at: at if plan.edge in (Edge.NORTH, Edge.SOUTH) else at[::-1])
    return line if len(line) <= wanted else [line[n * len(line) // wanted] for n in range(wanted)]


def _spaced(low: float, high: float, pitch: float) -> list[float]:
    count = int((high - low) / pitch) + 1
    return [(low + high) / 2 + (n - (count - 1) / 2) * pitch for n in range(count)]


def muster(table: Table, side: int, plan: Deployment, dice: Dice) -> list[Team]:
    """Ids are dealt at random, and dummies form squads among the real ones, so that neither gives anything away."""
    cards = plan.force.cards
    placed: list[tuple[Card | None, Point]] = list(zip(cards, plan.places, strict=False))
    free = slots(table, plan)
    for squad in _line_up(cards[len(plan.places) :], plan.dummies, dice):
        together = sorted(free, key=partial(math.dist, free[0]))[: len(squad)]
        placed += zip(squad, together, strict=True)
        free = [at for at in free if at not in together]
    teams = []
    for n, (card, at) in enumerate(dice.shuffled(placed), 1):
        id = f"{chr(ord('A') + side)}{n}"
        team = Team.fresh(id, side, at, card) if card else Team(id, side, at)
        ready = bool(plan.emplaced and card and card.kit.support and card.kit.support.set_up)
        hiding = plan.hidden and team.cover(field_of(table), at) is not Cover.OPEN
        teams.append(replace(team, emplaced=ready, hiding=hiding))
    return teams


def _line_up(cards: Sequence[Card], dummies: int, dice: Dice) -> list[list[Card | None]]:
    """A platoon stays together, with its share of the dummies and any headquarters team somewhere among its squads."""
    squads: list[list[Card | None]] = [list(squad) for _, squad in groupby(cards, lambda c: (c.platoon, c.squad))]
    numbers = sorted({card.platoon for card in cards if card.platoon}) or [0]
    platoons: dict[int, list[list[Card | None]]] = {number: [] for number in numbers}
    for squad in squads:
        platoons[(squad[0] and squad[0].platoon) or numbers[len(numbers) // 2]].append(squad)
    for n, first in enumerate(range(0, dummies, SQUAD_TEAMS)):
        platoons[numbers[n % len(numbers)]].append([None] * min(SQUAD_TEAMS, dummies - first))
    return [dice.shuffled(squad) for platoon in platoons.values() for squad in dice.shuffled(platoon)]


class WhereToDeploy(Decision[Battle], frozen=True):
    """Answered by `Deploy` and `Hide` as often as the side likes, and then by `Done`."""

    def verify(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Deploy):
            own(state, self.side, [placing.team for placing in choice.placings])
            for placing in choice.placings:
                if not on_table(state.table, placing.at):
                    raise Refusal(Why.OFF_TABLE)
                if not in_zone(state.sides[self.side].zone, placing.at):
                    raise Refusal(Why.OUTSIDE_ZONE)
                place = field_of(state.table).place(placing.at)
                if place.water or not 0 <= placing.floor < place.floors:
                    raise Refusal(Why.WATER if place.water else Why.NO_SUCH_FLOOR)
            verify_room(state, {placing.team: placing.at for placing in choice.placings})
        elif isinstance(choice, Hide):
            verify_hide(state, self.side, choice)
        elif not isinstance(choice, Done):
            raise Refusal(Fault.NOT_ON_OFFER)


class Deploying(Procedure[Battle], tag="deploying"):
    side: int

    def advance(self, play: Play[Battle]) -> Decision[Battle]:
        return WhereToDeploy(self.side)

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        battle = play.state
        if isinstance(choice, Deploy):
            # Ids are dealt at random, whereas the order in which they were named might single the dummies out.
            placings = sorted(choice.placings, key=lambda one: one.team)
            placed = tuple(Placed(one.team, one.at, one.floor, battle.teams[one.team].at) for one in placings)
            play.emit(Deployed(placed) if len(placed) > 1 else placed[0])
            exposed = [t.id for t in battle.counters(self.side) if t.hiding and battle.cover(t) is Cover.OPEN]
            hide(play, exposed, False)
        elif isinstance(choice, Hide):
            hide(play, choice.teams, choice.hiding)
        else:
            play.finish(self)
