"""How far it is to walk."""

import heapq
from functools import lru_cache

from geometry.hexes import Hex
from rules.knights.terrain import Field


@lru_cache(maxsize=16)
def _ways_in(field: Field) -> dict[Hex, list[tuple[Hex, int]]]:
    return {
        end: [(start, cost) for start in near if field[start].cost and (cost := field.walking_cost(start, end))]
        for end, near in field.neighbours.items()
    }


@lru_cache(maxsize=256)
def walk_to(field: Field, goal: Hex) -> dict[Hex, int]:
    """The APs from each hex that has a way there. For a goal over the river, the way is to the nearest bank."""
    ways, costs = _ways_in(field), {goal: 0}
    frontier = [(0, goal)]
    while frontier:
        cost, at = heapq.heappop(frontier)
        if cost > costs[at]:
            continue
        wet = field.terrain[at].cost is None
        for start, step in [(near, 1) for near in field.neighbours[at]] if wet else ways[at]:
            if cost + step < costs.get(start, cost + step + 1):
                costs[start] = cost + step
                heapq.heappush(frontier, (cost + step, start))
    return costs
