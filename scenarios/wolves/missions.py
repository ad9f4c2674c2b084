"""The Gamma Wolves part of a scenario file."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rules.wolves.areas import AREAS, USUAL_TOKENS
from rules.wolves.battle import ATTACKER_CLOCK, MOST_CREWS, USUAL_MISSION, WAR_CLOCK, Setup
from rules.wolves.crew import Crew
from rules.wolves.legality import MATERIEL, PILOT_VALUE, Allowance, violations
from rules.wolves.missions import MISSIONS, TrialByCombat
from rules.wolves.zones import POST_REACH
from scenarios.changes import NO_CHANGES, Changes
from scenarios.document import Section, open_document
from scenarios.files import FileProblem
from scenarios.library import bundled, locate, mentioned
from scenarios.tables import Layout, load_layout
from scenarios.wolves.crews import load_crew, read_crew

RANGES = {"clock": (1, 999), "attacker-clock": (1, 999), "pilot-value": (1, 99), "materiel": (1, 9999)}
KEYS = ("mission", "table", "crews", *RANGES, "old-tech", "ejection", "place-terrain", "industrial")
FEWEST_CREWS = 2
SMALLEST_TABLE = 18.0
"""Room for two deployment zones that do not meet."""

_LARGER_TABLES = {
    "ghost-and-the-darkness": (22.0, "to hold the Ancient Drone between the deployment zones"),
    "loading-zone": (22.0, "since its Defender deploys 12 in deep"),
}


@dataclass(frozen=True)
class Plan:
    """All that is agreed before a battle. Unlike a `Setup` it knows the budgets, which matter only until then."""

    mission: str
    layout: Layout
    crews: tuple[Crew, ...]
    allowance: Allowance
    clock: int
    attacker_clock: int
    industrial: bool
    place_terrain: bool
    ejection: bool

    def setup(self) -> Setup:
        return Setup(
            self.layout.table,
            self.crews,
            self.layout.tokens,
            clock=self.clock,
            mission=self.mission,
            attacker_clock=self.attacker_clock,
            industrial=self.industrial,
            place_terrain=self.place_terrain,
            ejection=self.ejection,
        )

    def lack_of_room(self) -> str:
        """Empty if the table is large enough. Any edge may be chosen, so its shorter side counts."""
        needs = [(SMALLEST_TABLE, "a battle", "")]
        if self.mission in _LARGER_TABLES:
            side, reason = _LARGER_TABLES[self.mission]
            needs.append((side, "this mission", f", {reason}"))
        if self.mission == "trial-by-combat":
            widest = max((card.base for crew in self.crews for card in crew.cards), default=0)
            reason = f", to keep its Fugitive more than {TrialByCombat.fugitive_margin:g} in from both side edges"
            needs.append((math.floor(2 * TrialByCombat.fugitive_margin + widest) + 1, "this mission", reason))
        if len(self.crews) > FEWEST_CREWS:
            reason = f", since each deploys within {POST_REACH:g} in of its own point"
            needs.append((2 * POST_REACH, f"a battle of {len(self.crews)} crews", reason))
        side, what, reason = max(needs)
        if min(self.layout.table.size) >= side:
            return ""
        return f"{what} needs a table of at least {side:g} in each way{reason}"


def most_crews(mission: str) -> int:
    return FEWEST_CREWS if MISSIONS[mission].has_attacker else MOST_CREWS


def is_industrial(layout: Layout) -> bool:
    """A table shows that it is an Industrial Complex by having the extra token."""
    return len(layout.tokens) == USUAL_TOKENS + AREAS["industrial"].extra_tokens


def read_setup(document: Section, changes: Changes) -> Setup:
    return read_plan(document, changes).setup()


def read_allowance(document: Section) -> Allowance:
    return Allowance(
        document.whole("pilot-value", PILOT_VALUE, RANGES["pilot-value"]),
        document.whole("materiel", MATERIEL, RANGES["materiel"]),
        document.flag("old-tech"),
    )


def read_plan(document: Section, changes: Changes = NO_CHANGES) -> Plan:
    mission, allowance = document.one_of("mission", MISSIONS, USUAL_MISSION), read_allowance(document)
    if changes.table is None:
        path = mentioned(document, "table", document.file("table"), "tables")
    else:
        path = locate(changes.table, "tables")
    layout = load_layout(path)
    plan = Plan(
        mission,
        layout,
        _read_crews(document, changes, mission, allowance),
        allowance,
        document.whole("clock", WAR_CLOCK, RANGES["clock"]),
        document.whole("attacker-clock", ATTACKER_CLOCK, RANGES["attacker-clock"]),
        document.flag("industrial", is_industrial(layout)),
        document.flag("place-terrain"),
        document.flag("ejection"),
    )
    if lack := plan.lack_of_room():
        raise FileProblem(path, f"{lack}; use a larger one", "size")
    return plan


def _read_crews(document: Section, changes: Changes, mission: str, allowance: Allowance) -> tuple[Crew, ...]:
    names = changes.crews or [document.as_file(name, "crews") for name in document.items("crews")]
    if fault := _wrong_number(mission, len(names), "--crews A,B" if changes.crews else 'crews = ["A", "B"]'):
        document.fail(fault, "" if changes.crews else "crews")
    if changes.seats > len(names) and (fault := _wrong_number(mission, changes.seats, "--players A,B")):
        document.fail(fault)
    paths = [locate(name, "crews") if changes.crews else mentioned(document, "crews", name, "crews") for name in names]
    crews = [load_crew(path, allowance=allowance) for path in paths]
    while len(crews) < changes.seats:
        crews.append(crew := spare_crew(crews, allowance))
        if any(violations(crew, allowance)):
            document.fail("no bundled crew fits these budgets; name a crew for every player, as in --crews A,B,C")
    return tuple(crews)


def _wrong_number(mission: str, count: int, example: str) -> str:
    if FEWEST_CREWS <= count <= most_crews(mission):
        return ""
    if not MISSIONS[mission].has_attacker:
        return f"this mission is for two to four crews, not {count}; write them as in {example}"
    others = ", ".join(other for other in MISSIONS if count <= most_crews(other))
    remedy = f"name two, or play one of {others}" if others and count > FEWEST_CREWS else f"write them as in {example}"
    return f"this mission has an Attacker and a Defender, so it is for two crews, not {count}; {remedy}"


def spare_crew(seated: Sequence[Crew], allowance: Allowance) -> Crew:
    """A bundled crew for one more seat: if possible a legal one, not yet seated, of another Arcology."""
    arcologies = {crew.arcology for crew in seated}
    return min(
        (read_crew(open_document(path)).crew for path in bundled("crews", "wolves").values()),
        key=lambda crew: (any(violations(crew, allowance)), crew in seated, crew.arcology in arcologies),
    )
