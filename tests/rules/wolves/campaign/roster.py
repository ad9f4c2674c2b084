"""Crews and campaigns to test with. Crew 0 is under test, and its Pilots are P0, P1... and its Frames F0, F1..."""

from rules.core.dice import Dice
from rules.core.game import Position
from rules.wolves.campaign.crawler import Assignment, Career, Crawler, Find, Hull
from rules.wolves.campaign.mustering import with_masters
from rules.wolves.campaign.report import CrewReport, Report, crews_of
from rules.wolves.campaign.state import Campaign, Fixture
from rules.wolves.campaign.system import CAMPAIGN, Encounter
from rules.wolves.crew import Pilot
from rules.wolves.stats import Skill
from tests.rules.wolves.rig import Rig

JUNK = Find("civilian-old-tech")
GHOSTS = "ghosts-of-tiamat"
LEVELS = {"r": "rookie", "t": "trained", "v": "veteran"}
SIZES = {"l": "light", "m": "medium", "h": "heavy"}
LEGAL = {"bolschev": "vvttrr", "the-burg": "vttttr", GHOSTS: "tttttt", "hinode": "vvtrrr", "north-star": "vttrrrr"}
LEGAL["ronin"] = "VVtt"


def pilots(levels, arcology=""):
    """A letter for each level. A capital is a Gunnery Ace."""
    cards = [
        Pilot.recruit(f"P{n}", LEVELS[c.lower()], Skill.GUNNERY if c < "a" else None) for n, c in enumerate(levels)
    ]
    return with_masters(arcology, [Career(card) for card in cards])


def frames(sizes):
    return [Hull(f"F{n}", SIZES[size]) for n, size in enumerate(sizes)]


def crawler(levels="tttttt", sizes="mmmmhl", arcology="the-burg", junk=0, **stores):
    stores.setdefault("old_tech", [JUNK] * junk)
    return Crawler("Crew", arcology, pilots(levels, arcology), frames(sizes), **stores)


def seat(n, *technical, frame=None):
    return Assignment(f"P{n}", f"F{n if frame is None else frame}", ("autocannon",), technical=technical)


def at(procedure, crew, enemy=None, fixtures=(), dice=()):
    """A campaign in which only one procedure is under way. Every die must be foretold."""
    state = Campaign([crew, enemy or crawler()], 12, 20, round=1, fixtures=list(fixtures))
    return Rig(CAMPAIGN, None, 0, Position(state, Dice(0), [procedure] if procedure else []), [], []).run(dice=dice)


def fighting(crew, force=None, enemy=None, face=1):
    """Waiting for the report of a battle against one Ghost, for whom no dice are rolled."""
    fixture = Fixture(1, (0, 1), (tuple(force or [seat(0)]), (seat(0),)))
    return at(Encounter(0), crew, enemy or crawler(arcology=GHOSTS), [fixture], dice=[face, 99])


def report(game, pilot=None, frame=None, tokens=()):
    """Nothing happened, but for what is told of crew 0's P0 and F0."""
    ours, theirs = map(CrewReport.unscathed, crews_of(game.state, game.state.fixtures[0]))
    told = ours.pilots | ({"P0": pilot} if pilot else {}), ours.frames | ({"F0": frame} if frame else {})
    return Report((CrewReport(*told, tuple(tokens)), theirs))
