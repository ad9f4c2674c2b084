import pytest

from rules.striker.battle import Control
from rules.striker.command import Lack, Means, chain_of_command
from rules.striker.events import Declared
from rules.striker.fire import Fire
from rules.striker.forces import Platoon, Rank, organise
from rules.striker.movement_phase import Move
from rules.striker.refusals import Why
from tests.rules.striker.rig import battle, box, firing, kit, moving, step, team

WALL = [box("building", 104, 0, 108, 900, 6)]


def link(id, *teams, terrain=()):
    return chain_of_command(battle(*teams, terrain=terrain), 0)[id]


@pytest.mark.parametrize(("platoons", "teams"), [(1, 13), (2, 27), (3, 41)])
def test_a_company_has_its_command_group(platoons, teams):
    cards = organise(8, [Platoon(kit(), [[kit()] * 3] * 4)] * platoons, kit())
    assert len(cards) == teams
    assert [card.morale for card in cards[-13:]] == [9, *[7, 5, 5] * 4]


@pytest.mark.parametrize(("level", "radios"), [(4, 0), (5, 1), (6, 3), (7, 7), (8, 7), (9, 27)])
def test_radios_by_tech_level(level, radios):
    assert sum(card.radio > 0 for card in organise(level, [Platoon(kit(), [[kit()] * 3] * 4)] * 2, kit())) == radios


@pytest.mark.parametrize(
    ("x", "level", "terrain", "means", "lack"),
    [
        (112.5, 4, WALL, Means.TOUCH, None),
        (350, 4, (), Means.VOICE, None),
        (351, 4, (), None, Lack.NO_COMMUNICATION),
        (500, 9, WALL, Means.RADIO, None),
        (501, 9, WALL, Means.RADIO, Lack.OUT_OF_RANGE),
        (900, 9, (), Means.RADIO, None),
    ],
)
def test_an_officer_needs_communication_and_either_sight_or_400_m(x, level, terrain, means, lack):
    teams = team("A1", 100, 100, tech_level=level), team("A2", x, 100, "1A2", tech_level=level)
    found = link("A2", *teams, terrain=terrain)
    assert (found.means, found.lack) == (means, lack)


def test_orders_pass_along_touching_teams():
    row = [
        team(f"A{n}", 100 + 12.5 * n, 100, code, tech_level=4) for n, code in enumerate(["1HQ", "1A2", "1B2", "1C2"])
    ]
    assert link("A3", *row, terrain=WALL).means is Means.CHAIN
    assert link("A3", row[0], *row[2:], terrain=WALL).lack is Lack.NO_COMMUNICATION


def test_a_squad_nco_passes_orders_only_to_his_own_squad_and_only_if_he_has_them():
    places = {"1HQ": 100, "1B1": 340, "1B2": 400, "1D2": 420}
    teams = [team(f"A{n}", x, 100, code, tech_level=4) for n, (code, x) in enumerate(places.items())]
    assert (link("A2", *teams).leader, link("A2", *teams).control) == ("A1", Control.LED)
    assert link("A3", *teams).control is Control.STEADY
    assert link("A2", *teams[1:]).lack is Lack.LEADER_UNLED


def test_the_platoon_senior_nco_takes_over_from_a_fallen_officer():
    officer = team("A1", 100, 100, troopers=(1, 2), initiative=1)
    assert officer.rank is Rank.NONE
    assert link("A3", officer, team("A2", 200, 100, "1A1"), team("A3", 250, 100, "1D2")).leader == "A2"


def test_unled_troops_stay_put_and_must_fire_within_100_m_but_no_further():
    teams = team("A1", 100, 100, "1A2"), team("B1", 200, 100), team("B2", 100, 201)
    assert moving(*teams, team("A3", 3900, 100, tech_level=4)).why(Move((step("A1", (90, 100)),))) is Why.NO_ORDERS
    rig = firing(*teams, dice=[1, 1])
    assert rig.why(Fire(("A1",), "B2")) is Why.ONLY_CLOSE_FIRE
    assert [(one.orders[0].target, one.compelled) for one in rig.finish().all(Declared)] == [("B1", True)]
