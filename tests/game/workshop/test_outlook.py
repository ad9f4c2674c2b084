"""The analysis of a Striker II table, against the rule worked by hand on rectangles."""

import math

import numpy as np
import pytest

from game.workshop import striker
from game.workshop.ground.outlook import survey
from geometry.table import Edge, Kind, Piece, Table
from scenarios.tables import stack_on_hills

MM = 1 / 25.4


def table_of(*boxes, size=(400, 300)):
    """Each is a kind, a height, and west, south, east and north, in metres."""
    pieces = [
        Piece(f"{kind} {n}", Kind(kind), h * MM, tuple((x * MM, y * MM) for x, y in ((w, s), (e, s), (e, t), (w, t))))
        for n, (kind, h, w, s, e, t) in enumerate(boxes, 1)
    ]
    return Table("Field", (size[0] * MM, size[1] * MM), stack_on_hills(pieces), system="striker", scale=1000)


BOXES = [
    ("open", 3, 21.3, 31.7, 161.9, 172.3),
    ("open", 3, 52.1, 61.3, 121.7, 131.1),
    ("light-forest", 12, 222.3, 151.9, 341.1, 263.7),
    ("building", 6, 241.7, 42.9, 293.3, 91.3),
    ("building", 3, 171.1, 101.9, 196.3, 122.7),
    ("river", 0, 352.1, 0, 400, 103.3),
]
TOPS = [3, 6, 12, 6, 3, 0]


def inside(box, at):
    return box[2] < at[0] < box[4] and box[3] < at[1] < box[5]


def level(at):
    return 3 * sum(inside(box, at) for box in BOXES[:2])


def crossing(box, a, b):
    """The shares of the way at which a line enters and leaves a rectangle. Grazing a corner is not entering."""
    first, last = 0, 1
    for start, end, low, high in zip(a, b, box[2:4], box[4:], strict=True):
        if start == end and not low < start < high:
            return None
        if start != end:
            near, far = sorted((side - start) / (end - start) for side in (low, high))
            first, last = max(first, near), min(last, far)
    return (first, last) if first < last - 1e-9 else None


def in_sight(a, b):
    high, low = sorted((a, b), key=level, reverse=True)
    for box, top in zip(BOXES, TOPS, strict=True):
        if not (span := crossing(box, high, low)) or top <= level(low):
            continue
        if box[0] != "open" and (inside(box, a) or inside(box, b)):
            if box[0] != "building" and (span[1] - span[0]) * math.dist(a, b) > 30:
                return False
        elif top > level(high) or (span[1] > 0.25 and not (inside(box, high) and top < level(high))):
            return False
    return True


def test_every_figure_agrees_with_the_rule_worked_by_hand():
    outlook = survey(table_of(*BOXES), 192)
    spots = [(12.5 + 25 * x, 12.5 + 25 * y) for y in range(12) for x in range(16)]
    dry = [at for at in spots if not inside(BOXES[5], at)]
    seen = {a: {b for b in spots if a == b or in_sight(a, b)} for a in spots}

    def spotters(at):
        reach = 100 if any(inside(box, at) for box in BOXES[2:5]) else 1500
        return sum(other in seen[at] and math.dist(at, other) <= reach for other in dry)

    shares = [len(seen[at]) / 192 if at in dry else np.nan for at in spots]
    assert outlook.sight.ravel() == pytest.approx(shares, nan_ok=True)
    assert outlook.visible_share == pytest.approx(np.nanmean(shares))
    assert outlook.spotted_share == pytest.approx(np.mean([spotters(at) / len(dry) for at in dry]))
    south, north = [at for at in dry if at[1] < 100], {at for at in dry if at[1] > 200}
    assert outlook.hidden[Edge.SOUTH] == pytest.approx(np.mean([not seen[at] & north for at in south]))
    areas = [(box[4] - box[2]) * (box[5] - box[3]) for box in BOXES]
    assert outlook.coverage == pytest.approx((sum(areas) - areas[1]) / 120_000)


def test_a_bare_table_is_all_in_sight_and_a_flooded_one_has_nowhere_to_stand():
    assert survey(table_of(), 50).visible_share == 1
    flooded = survey(table_of(("river", 0, 0, 0, 400, 300)), 50).as_json()
    assert (flooded["visible_share"], flooded["vantage"], flooded["edges"]["north"]) == (0, None, {"hidden": None})


RIVER = "river", 0, 0, 80, 400, 100


@pytest.mark.parametrize(
    ("boxes", "words"),
    [
        ([RIVER], "Water cuts off 27% of the table"),
        ([RIVER, ("road", 0, 100, 70, 110, 110)], None),
        ([RIVER, ("ford", 0, 100, 70, 110, 110)], None),
        ([("ford", 0, 100, 70, 110, 110)], "crosses no water"),
        ([("open", 6, 100, 100, 200, 200)], "make a cliff"),
        ([("open", 4, 100, 100, 200, 200)], "is 4 m high"),
        ([("open", 3, 100, 100, 200, 200), ("building", 6, 190, 120, 220, 140)], "is partly on open 1"),
    ],
)
def test_remarks(boxes, words):
    assert [words in remark.text for remark in striker.remarks(table_of(*boxes))] == [True] * bool(words)


def test_a_meeting_is_laid_out_on_any_table_with_room():
    meeting = striker.meeting_on(table_of(*BOXES))
    assert meeting.start(1).decision
    assert meeting.setup.objectives[0].at == pytest.approx((200 * MM, 150 * MM))
    assert striker.meeting_on(table_of(("river", 0, 0, 0, 400, 150))) is None
