"""Mustering a crew, and choosing a force from it."""

from itertools import product

import pytest
from msgspec.structs import replace

from rules.core.messages import Fault
from rules.wolves.campaign.crawler import Assignment, Find
from rules.wolves.campaign.forces import Send, fielded, value_allowed
from rules.wolves.campaign.mustering import may_carry_over, muster_flaws, pilot_flaws
from rules.wolves.campaign.snags import Snag
from rules.wolves.campaign.state import Campaign, Fixture
from rules.wolves.campaign.system import Encounter
from rules.wolves.legality import Breach
from tests.rules.wolves.campaign.roster import GHOSTS, LEGAL, at, crawler, pilots, seat
from tests.rules.wolves.rig import SENSORS


def flaws(crew):
    return {flaw[0] for flaw in muster_flaws(crew)}


@pytest.mark.parametrize(
    ("arcology", "levels", "flaw"),
    [
        *((arcology, levels, None) for arcology, levels in LEGAL.items()),
        ("bolschev", "vvvtr", Breach.TOO_FEW),
        ("bolschev", "vvvttr", Breach.PILOT_VALUE),
        ("bolschev", "TTtt", Breach.ACES),
        ("bolschev", "ttrrrrrr", None),
        ("bolschev", "ttrr", Snag.UNDER_STRENGTH),
        ("the-burg", "vvtt", Breach.TOO_MANY),
        ("the-burg", "ttttrr", Breach.TOO_MANY),
        (GHOSTS, "Tttt", Breach.ACES),
        (GHOSTS, "ttttr", Breach.TOO_MANY),
        (GHOSTS, "ttttv", Breach.TOO_MANY),
        ("hinode", "tttrrr", Breach.TOO_FEW),
        ("north-star", "vttrr", Breach.FEW_ROOKIES),
        ("north-star", "vvrr", Breach.TOO_MANY),
        ("north-star", "tttrrr", Breach.TOO_MANY),
        ("ronin", "Vttrr", Breach.TOO_FEW),
        ("ronin", "vvttt", Breach.TOO_MANY),
        ("ronin", "vvrrr", Breach.TOO_MANY),
    ],
)
def test_initial_pilots(arcology, levels, flaw):
    assert flaws(crawler(levels, arcology=arcology)) == {flaw} - {None}


def test_a_crawler_sleeps_eight():
    assert flaws(crawler("r" * 8, arcology="north-star")) == set()
    assert Snag.TOO_MANY_PILOTS in flaws(crawler("r" * 9, arcology="north-star"))


def test_every_hinode_senior_starts_with_an_apprentice():
    assert flaws(crawler("vvtrr", arcology="hinode")) == {Breach.FEW_ROOKIES, Snag.NO_APPRENTICE}


PREFERENCES = {
    "bolschev": (range(1, 7), range(1, 7), range(2), "tracked multi-limbed bipedal"),
    "hinode": (range(3), range(7), range(3), "multi-limbed bipedal jet"),
    "north-star": (range(2), range(7), range(3), "tracked multi-limbed bipedal jet"),
} | dict.fromkeys(("the-burg", GHOSTS, "ronin"), (range(3), range(5), range(3), "tracked multi-limbed bipedal jet"))


@pytest.mark.parametrize("arcology", LEGAL)
def test_frame_preferences(arcology):
    heavies, mediums, lights, kinds = PREFERENCES[arcology]
    for h, m in filter(lambda pair: sum(pair) <= 6, product(range(7), repeat=2)):
        crew = crawler(LEGAL[arcology], "h" * h + "m" * m + "l" * (6 - h - m), arcology)
        assert (not flaws(crew)) == (h in heavies and m in mediums and 6 - h - m in lights), (h, m)
    for kind in "tracked", "multi-limbed", "bipedal", "jet", "hover":
        crew = crawler(LEGAL[arcology], arcology=arcology)
        crew.frames[0].propulsion = kind
        assert (not flaws(crew)) == (kind in kinds.split()), kind
    assert flaws(crawler(LEGAL[arcology], "mmmmh", arcology)) == {Snag.BAYS}


def test_one_pilot_of_a_successful_crew_goes_on_and_a_legend_counts_as_a_veteran():
    old = crawler("vt", survival_points=19)
    old.pilots[0] = replace(old.pilots[0], injuries=1, experience=5)
    old.pilots[0].pilot = replace(old.pilots[0].pilot, name="Legend", level="legendary", value=5)
    old.pilots[1].pilot = replace(old.pilots[1].pilot, name="Friend")
    campaign = Campaign([old], 12, 20)
    assert may_carry_over(campaign, 0) == []
    old.survival_points = 20
    legend, friend = may_carry_over(campaign, 0)
    assert (legend.injuries, legend.experience, legend.pilot.value) == (1, 5, 5)

    def why(arcology, levels, *carried):
        return [flaw[0] for flaw in pilot_flaws(arcology, [*pilots(levels), *carried])]

    assert why("the-burg", "ttttr", legend) == why("ronin", "vtt", legend) == []
    assert why("the-burg", "vtt", legend) == [Breach.TOO_MANY]
    assert why("bolschev", "ttt", legend) == why("the-burg", "tt", legend, friend) == [Snag.CARRIED_OVER]


def why_not(crew, *force):
    return at(Encounter(0), crew, fixtures=[Fixture(1, (0, 1))]).why(Send(force))


@pytest.mark.parametrize(
    ("levels", "legal"), [("tttt", True), ("tttv", False), ("VVv", True), ("VVV", True), ("VVt", True), ("t", True)]
)
def test_only_three_pilots_or_fewer_may_go_over_twelve_pv(levels, legal):
    assert why_not(crawler(levels), *map(seat, range(len(levels)))) is (None if legal else Breach.PILOT_VALUE)


@pytest.mark.parametrize(
    ("levels", "sizes", "resting", "legal"),
    [
        ("VVtr", "mmmm", False, False),  # 5 + 5 + 2 is just 12.
        ("VVtr", "mmmm", True, True),
        ("VVtt", "mmmm", False, True),
        ("VVttt", "mmmm", False, True),
        ("VVtttt", "mmmm", False, False),
        ("VVtttt", "mmm", False, True),  # Four Trained Pilots would need four Frames.
    ],
)
def test_and_only_if_the_crew_cannot_send_exactly_twelve(levels, sizes, resting, legal):
    crew = crawler(levels, sizes)
    crew.pilots[-1].resting = resting
    assert why_not(crew, *map(seat, range(3))) is (None if legal else Breach.PILOT_VALUE)


@pytest.mark.parametrize(("values", "legal"), [((6, 5, 2), True), ((7, 6, 2), False)])
def test_and_then_by_no_more_than_the_lowest_of_them(values, legal):
    crew = crawler("ttt")
    for career, value in zip(crew.pilots, values, strict=True):
        career.pilot = replace(career.pilot, value=value)
    assert (why_not(crew, *map(seat, range(3))) is None) is legal
    assert value_allowed(crew, values) == 14


def test_only_what_is_aboard_and_fit_may_go():
    crew = crawler(old_tech=[Find("fuzzy-dice", adapted=True), Find("sensor-spoof")])
    crew.pilots[2].resting, crew.frames[3].damage = True, {SENSORS: 8}
    assert why_not(crew) is Breach.TOO_FEW
    assert (why_not(crew, seat(2)), why_not(crew, seat(3))) == (Snag.RESTING, Snag.CRIPPLED)
    assert (why_not(crew, seat(9)), why_not(crew, seat(0), seat(1, frame=0))) == (Snag.NOT_ABOARD, Snag.TWICE)
    assert why_not(crew, seat(0, "fuzzy-dice")) is None
    assert why_not(crew, seat(0, "fuzzy-dice"), seat(1, "fuzzy-dice")) is Snag.NOT_ADAPTED
    assert why_not(crew, seat(0, "sensor-spoof")) is Snag.NOT_ADAPTED
    assert why_not(crew, seat(0, "civilian-old-tech")) is Fault.NOT_ON_OFFER


@pytest.mark.parametrize("item", ["chaff-launcher body", "ablative-armour anywhere", "ablative-armour secondary-left"])
def test_only_armour_has_a_location_and_it_must_be_one_of_the_frames(item):
    assert why_not(crawler(), seat(0, item)) is Breach.NO_HOST


def test_the_budget_is_500_materiel():
    armour = [f"ablative-armour {at}" for at in ("sensors", "body", "propulsion", "secondary", "primary-left")]
    force = [Assignment(f"P{n}", f"F{n}", ("rifle", "rifle"), technical=tuple(armour)) for n in range(6)]
    crew = crawler("rrrrrr", "mmmmmm", "north-star")
    assert fielded(crew, force).materiel > 500 and why_not(crew, *force) is Breach.MATERIEL


def test_bolschev_field_a_heavy_and_a_medium_while_they_have_them():
    crew = crawler(arcology="bolschev")
    assert (why_not(crew, seat(0)), why_not(crew, seat(0), seat(4))) == (Breach.TOO_FEW, None)
    del crew.frames[4]
    assert why_not(crew, seat(0)) is None


def test_a_master_helps_only_from_the_same_size_of_frame():
    crew = crawler("vr", arcology="hinode")
    forces = [seat(0), seat(1)], [seat(0, frame=4), seat(1)], [seat(1)]
    assert [fielded(crew, force).cards[-1].pilot.master for force in forces] == ["P0", "", ""]


def test_a_force_is_secret_until_its_game_is_over():
    game = at(Encounter(0), crawler(), fixtures=[Fixture(1, (0, 1))]).do(Send((seat(0),)))
    assert [game.view(side).state.fixtures[0].forces for side in (0, 1, None)] == [((seat(0),),), ((),), ((),)]
