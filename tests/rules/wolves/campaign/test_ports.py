"""Refitting, the Free Station and the Arcology."""

import pytest
from msgspec.structs import replace

from rules.core.messages import Fault
from rules.wolves.campaign.advances import Done
from rules.wolves.campaign.arcology import (
    Candidate,
    Deposit,
    Disband,
    Exchange,
    Homecoming,
    Recruit,
    Requisition,
    Rotate,
)
from rules.wolves.campaign.crawler import Find
from rules.wolves.campaign.events import Port
from rules.wolves.campaign.free_station import Adapt, Buy, Sell, Shopping
from rules.wolves.campaign.refitting import Refitting, Repair, SetCourse
from rules.wolves.campaign.report import crews_of
from rules.wolves.campaign.snags import Snag
from rules.wolves.legality import Breach
from rules.wolves.stats import Level, Size, Skill
from tests.rules.wolves.campaign.roster import GHOSTS, JUNK, LEVELS, at, crawler, fighting, report
from tests.rules.wolves.rig import BODY, LEFT, PROPULSION, RIGHT, SECONDARY, SENSORS


def home(*shape, **details):
    return (crew := crawler(*shape, **details)), at(Homecoming(0), crew)


def hire(level, name="New"):
    return Recruit(Candidate(name, Level(LEVELS[level.lower()]), Skill.GUNNERY if level.isupper() else None), JUNK)


def order(size="medium", tribute=JUNK, propulsion="bipedal", name="New"):
    return Requisition(name, Size(size), propulsion, tribute)


def test_the_books_twenty_five_points_cost_250_parts():
    crew = crawler(parts=249)
    crew.frames[0].damage = boxes = {LEFT: 6, RIGHT: 5, SECONDARY: 5, BODY: 6, PROPULSION: 3}
    assert at(Refitting(0, 0), crew).why(Repair("F0", boxes)) is Snag.PARTS
    crew.parts = 250
    at(Refitting(0, 0), crew).do(Repair("F0", boxes))
    assert (crew.parts, crew.frames[0].damage) == (0, {})


def test_unspent_materiel_repairs_any_frame_and_is_not_kept():
    crew = crawler(parts=100)
    crew.frames[3].damage = {BODY: 10}
    game = fighting(crew)
    spent = crews_of(game.state, game.state.fixtures[0])[0].materiel
    assert game.do(report(game), dice=[1]).decision.materiel == 500 - spent
    game = at(Refitting(0, 25), crew).do(Repair("F3", {BODY: 2}))
    assert crew.parts == 100
    game.do(Repair("F3", {BODY: 1})).do(SetCourse(Port.NONE))
    assert (crew.parts, crew.frames[3].damage) == (95, {BODY: 7})


def test_a_crew_needs_four_operational_frames_and_twelve_fit_pv_to_stay_out():
    crew = crawler("tttt", "mmmm")
    crew.frames[0].damage = {SENSORS: 8}
    game = at(Refitting(0, 10), crew)
    assert game.why(SetCourse(Port.NONE)) is game.why(SetCourse(Port.FREE_STATION)) is Snag.MUST_GO_HOME
    assert game.do(Repair("F0", {SENSORS: 1})).why(SetCourse(Port.FREE_STATION)) is None
    crew.pilots[0].resting = True
    assert (game.why(SetCourse(Port.NONE)), game.why(SetCourse(Port.ARCOLOGY))) == (Snag.MUST_GO_HOME, None)


def test_ghosts_never_visit_a_free_station():
    assert at(Refitting(0, 0), crawler(arcology=GHOSTS)).why(SetCourse(Port.FREE_STATION)) is Snag.GHOSTS


@pytest.mark.parametrize(("face", "offers"), [(1, 2), (4, 3), (6, 4)])
def test_the_market_has_d3_and_one_offers(face, offers):
    game = at(Refitting(0, 0), crawler()).do(SetCourse(Port.FREE_STATION), dice=[face, *[1] * 4 * offers])
    assert game.decision.offers == ("energy-shield",) * offers
    assert game.do(Done()).decision is None, "and there is no going on to the Arcology"


def test_buying_costs_500_and_adapting_100():
    game = at(Shopping(0, ["fuzzy-dice", "sensor-spoof"]), crew := crawler(parts=1099, junk=1)).do(Buy("fuzzy-dice"))
    assert game.why(Buy("fuzzy-dice")) is game.why(Adapt(JUNK.item)) is Fault.NOT_ON_OFFER
    game.do(Adapt("fuzzy-dice"))
    assert (crew.parts, crew.old_tech) == (499, [JUNK, Find("fuzzy-dice", adapted=True)])
    assert (game.why(Buy("sensor-spoof")), game.why(Adapt("fuzzy-dice"))) == (Snag.PARTS, Fault.NOT_ON_OFFER)


@pytest.mark.parametrize(("face", "parts"), [(2, 200), (3, 300), (5, 400)])
def test_selling(face, parts):
    at(Shopping(0, []), crew := crawler(junk=1)).do(Sell(JUNK), dice=[face])
    assert (crew.parts, crew.old_tech) == (parts, [])


@pytest.mark.parametrize(("arcology", "value"), [("the-burg", 4), ("ronin", 5)])
def test_rotation_is_free_and_gives_a_fresh_pilot_of_the_same_level(arcology, value):
    crew, game = home("Vttt", arcology=arcology)
    crew.pilots[0].experience, crew.pilots[0].advances, crew.pilots[0].injuries = 20, 2, 2
    assert (game.why(Rotate("P0", " p1 ")), game.why(Rotate("P0", " "))) == (Snag.NAME_TAKEN, Snag.NAMELESS)
    game.do(Rotate("P0", "New"))
    new = crew.career("New")
    assert (new.pilot.level, new.pilot.value, new.experience, new.advances, new.injuries) == ("veteran", value, 0, 0, 0)
    assert crew.career("P0") is None


def test_a_legend_is_replaced_by_a_veteran():
    crew, game = home()
    crew.pilots[0].pilot = replace(crew.pilots[0].pilot, level="legendary", value=5)
    game.do(Rotate("P0", "New"))
    assert crew.career("New").pilot.level == "veteran"


@pytest.mark.parametrize(
    ("levels", "arcology", "recruit", "why"),
    [
        ("vvtt", "the-burg", "v", None),
        ("vvvt", "the-burg", "v", Snag.ROOKIES_ONLY),
        ("vvvt", "the-burg", "t", None),
        ("vvvvv", "the-burg", "r", None),
        ("vvvvv", "ronin", "R", Snag.ROOKIES_ONLY),
        ("rrrrrr", "the-burg", "r", Snag.NO_VACANCY),
        ("tttt", "the-burg", "T", Snag.NO_ACES),
        ("VVt", "ronin", "V", None),
        ("tttt", GHOSTS, "v", Snag.GHOSTS),
        ("tttt", GHOSTS, "t", None),
    ],
)
def test_who_may_be_recruited(levels, arcology, recruit, why):
    assert home(levels, arcology=arcology, junk=1)[1].why(hire(recruit)) is why


def test_each_recruit_costs_one_piece_and_a_hinode_rookie_gets_a_master():
    crew, game = home("vvrr", arcology="hinode", junk=1)
    assert game.do(hire("r")).why(hire("r", "Other")) is Snag.TRIBUTE
    assert (crew.old_tech, crew.survival_points, crew.career("New").pilot.master) == ([], 0, "P0")


FRESH = Disband(tuple(Candidate(f"N{n}", Level.TRAINED) for n in range(6)))


def test_a_crew_under_twelve_pv_must_pay_if_it_can():
    _, game = home("vv", "mmm", junk=1)
    assert game.why(FRESH) is Snag.CAN_PAY
    for choice in Done(), Deposit((JUNK,)), order(), hire("t"):
        assert game.why(choice) is Snag.UNDER_STRENGTH
    assert game.do(hire("v")).do(order(tribute=None)).why(Done()) is None


def test_one_that_cannot_is_disbanded_and_mustered_as_at_the_start():
    crew, game = home("vt", junk=1)
    assert game.why(Disband((*FRESH.pilots, Candidate("X", Level.ROOKIE)))) is Breach.PILOT_VALUE
    assert game.why(Disband(tuple(replace(c, level=Level.VETERAN) for c in FRESH.pilots[:3]))) is Breach.TOO_MANY
    assert game.do(FRESH).why(Done()) is None
    assert (len(crew.pilots), len(crew.former), crew.old_tech) == (6, 2, [JUNK])


def test_an_ace_is_not_rotated_out_to_bring_on_a_disbanding_unless_they_are_resting():
    crew, game = home("Tvv")
    assert game.why(Rotate("P0", "New")) is Snag.UNDER_STRENGTH
    crew.pilots[0].resting = True
    assert game.do(Rotate("P0", "New")).why(FRESH) is None


def test_a_damaged_frame_is_exchanged_for_nothing():
    crew, game = home()
    crew.frames[4].damage, crew.frames[4].propulsion = {BODY: 28}, "jet"
    game.do(Exchange("F4"))
    assert (crew.frames[4].size, crew.frames[4].propulsion, crew.frames[4].damage) == ("heavy", "jet", {})


@pytest.mark.parametrize(
    ("sizes", "arcology", "choice", "why"),
    [
        ("mmmmhl", "the-burg", order("light"), Snag.BAYS),
        ("mmmm", "the-burg", order(), Breach.TOO_MANY),
        ("mmmm", "the-burg", order("light"), None),
        ("mmm", "the-burg", order(tribute=None), Snag.CAN_PAY),
        ("mmm", "bolschev", order(), Snag.SIZE_WANTED),
        ("mmm", "bolschev", order("heavy", propulsion="jet"), Breach.PROPULSION),
        ("mmm", "the-burg", Deposit((JUNK,)), Snag.FEW_FRAMES),
        ("mmm", "the-burg", hire("r"), Snag.FEW_FRAMES),
        ("mmm", "the-burg", Done(), Snag.FEW_FRAMES),
    ],
)
def test_requisitions(sizes, arcology, choice, why):
    assert home("tttt", sizes, arcology, junk=1)[1].why(choice) is why


def test_moth_balled_frames_are_half_damaged_and_only_make_up_four():
    crew, game = home("tttt", "mm", junk=1)
    game.do(order(name="Paid")).do(order("heavy", None))
    assert (crew.hull("Paid").damage, sorted(crew.hull("New").damage.values())) == ({}, [3, 3, 4, 4, 6, 9, 14])
    assert (game.why(order("light", None, name="X")), game.why(Exchange("New"))) == (Snag.TRIBUTE, Snag.MOTH_BALLED)


def test_each_piece_deposited_is_a_survival_point():
    crew, game = home(old_tech=[JUNK, JUNK, Find("fuzzy-dice", adapted=True)])
    assert game.why(Deposit((JUNK,) * 3)) is Snag.TRIBUTE
    game.do(Deposit((JUNK, Find("fuzzy-dice", adapted=True))))
    assert (crew.survival_points, crew.old_tech) == (2, [JUNK])
