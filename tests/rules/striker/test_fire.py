from collections import Counter
from itertools import product

import pytest

from rules.core.messages import Modifier
from rules.striker import hit_table
from rules.striker.battle import Arms
from rules.striker.choices import Done
from rules.striker.damage import wounds
from rules.striker.events import Fired, MoraleChecked, Role, Rolled, Struck
from rules.striker.fire import Fire, LaySmoke
from rules.striker.movement_phase import Move
from rules.striker.odds import attack_odds
from rules.striker.refusals import Why
from rules.striker.sight import line_of_sight, station
from rules.striker.targeting import solve
from tests.rules.striker.rig import at, battle, box, dummy, firing, kit, moving, step, team

HOUSE = [box("building", 490, 80, 520, 120, 3)]
AT_B1 = Fire(("A1",), "B1")


def test_the_hit_table_as_printed():
    rows = {3: "1M-----", 7: "21M----", 11: "321M---", 15: "4321M--", 19: "54321M-", 23: "654321M"}
    for least, row in rows.items():
        for roll, (profile, cell) in product((least, least + 3), enumerate(row)):
            assert hit_table.hits(profile, roll) == (int(cell) if cell.isdigit() else 0)
            assert hit_table.shakes(profile, roll) == (cell != "-")


def test_the_books_volley_of_twelve_troopers_scores_one_hit():
    """The ARL has an autofire bonus of +2 at formidable range, and is gyrostabilised."""
    codes = "1HQ", "1A2", "1A3"
    teams = [team(f"A{n}", 100, 50 + 50 * n, code, kit("arl-slugs"), travelled=20) for n, code in enumerate(codes)]
    rig = firing(*teams, team("B1", 500, 100), terrain=HOUSE, dice=[4, 6, 2, 6, 6])
    (roll,) = rig.do(Done(), Fire(("A0", "A1", "A2"), "B1")).all(Rolled)
    assert roll.hits == 1
    assert (
        "Formidable (weight of fire: 1 step easier, firer moved: 1 step harder), so a hit needs 15. "
        "Rolled 10, gyrostabilised +2, initiative +2, autofire +2, target concealed -1: 15."
    ) in rig.log()


@pytest.mark.parametrize(("troops", "shift"), [(8, 0), (11, 0), (12, -1), (19, -1), (20, -2)])
def test_weight_of_fire_goes_by_whole_stands(troops, shift):
    assert hit_table.weight_of_fire(troops).value == shift


@pytest.mark.parametrize(
    ("penetration", "damage", "armour", "falls"), [(2, 9, 3, False), (3, 2, 3, True), (5, 1, 3, False), (6, 1, 3, True)]
)
def test_penetration(penetration, damage, armour, falls):
    assert wounds(penetration, damage, armour) == falls


def test_cover_adds_to_armour():
    teams = team("A1", 400, 100, gear=kit("laser-carbine-13")), team("B1", 500, 100, gear=kit(armour="battle-dress-13"))
    (struck,) = firing(*teams, terrain=HOUSE, dice=[6, 6]).do(AT_B1).all(Struck)
    assert (struck.penetration, struck.protection, struck.casualties) == (12, 13, ())


def test_each_weapon_type_makes_its_own_attack_and_at_most_six_teams_join():
    teams = [team(f"A{n}", 100, 100 + 20 * n, gear=kit(support="7mm-light-mg")) for n in range(7)]
    rig = firing(*teams, team("B1", 300, 100))
    rig.do(Fire(("A0", "A1", "A2"), "B1"), Fire(("A3", "A4", "A5"), "B1"))
    assert rig.why(Fire(("A6",), "B1")) is Why.TOO_MANY_TEAMS
    assert not rig.all(Fired)
    assert sorted(fired.troops for fired in rig.do(Done()).all(Fired)) == [6, 12]


def test_a_team_that_moved_fires_last_and_not_at_all_with_high_recoil():
    rig = firing(
        team("A1", 100, 100, busy=True), team("A2", 100, 150, gear=kit("13mm-rifle"), busy=True), team("B1", 300, 100)
    )
    assert rig.game.decision.side == 1
    assert rig.do(Done()).game.decision.teams == ("A1",)
    assert rig.why(Fire(("A2",), "B1")) is Why.RECOIL


def test_a_team_is_fired_at_in_the_gap_that_it_crossed():
    walls = [box("building", 110, 0, 120, 110, 6), box("building", 110, 135, 120, 300, 6)]
    rig = moving(team("A1", 100, 100), team("B1", 300, 122), terrain=walls, dice=[1, 1])
    (fired,) = rig.do(Move((step("A1", (100, 150)),)), Fire(("B1",), "A1")).all(Fired)
    assert fired.at == pytest.approx(at(100, 120))
    assert Modifier("target-moved", -1) in rig.all(Rolled)[0].modifiers


def test_the_danger_space_catches_the_nearest_to_the_target_whoever_they_are():
    others = team("A2", 200, 109), team("B2", 250, 111), team("B3", 150, 100), team("B4", 320, 100)
    rig = firing(team("A1", 100, 100, gear=kit("7mm-autorifle")), team("B1", 300, 100), *others, dice=[1] * 4)
    assert [roll.target for roll in rig.do(AT_B1, Done()).all(Rolled)] == ["B1", "A2"]


def test_flechettes_sweep_a_narrow_strip():
    others = team("B2", 345, 104), team("B3", 270, 106), team("B4", 360, 100)
    rig = firing(team("A1", 100, 100, gear=kit("4cm-ram-gl-8-flechette")), team("B1", 300, 100), *others, dice=[1] * 4)
    rolls = rig.do(AT_B1).all(Rolled)
    assert [roll.target for roll in rolls] == ["B1", "B2"]
    assert Modifier("flechettes", 4) in rolls[0].modifiers


def test_a_burst_attacks_all_near_the_target_even_if_it_misses():
    teams = team("A1", 100, 100, gear=kit(grenade="hand-grenade-11-he")), team("B1", 140, 100)
    rig = firing(*teams, team("B2", 160, 100, troopers=(0, 1)), team("B3", 140, 121), dice=[1, 1, 1, 1, 4, 5])
    rolls = rig.do(Fire(("A1",), "B1", Arms.GRENADES)).all(Rolled)
    assert [(roll.target, roll.role, roll.hits) for roll in rolls] == [
        ("B1", Role.TARGET, 0),
        ("B1", Role.FRAGMENTS, 0),
        ("B2", Role.FRAGMENTS, 1),
    ]


@pytest.mark.parametrize("real", [True, False])
def test_recon_by_fire_reveals_only_with_a_hit(real):
    marker = team("B1", 500, 100, spotted=False, hiding=True) if real else dummy("B1", 500, 100)
    firer = team("A1", 350, 100, gear=kit("7mm-autorifle"))
    missed = firing(firer, marker, terrain=HOUSE, dice=[4, 5, 6, 6]).do(AT_B1)
    assert not missed["B1"].spotted
    assert all(check.only == 1 for check in missed.all(MoraleChecked))
    hit = firing(firer, marker, terrain=HOUSE, dice=[5, 5, 1, 6, 6]).do(AT_B1)
    assert hit["B1"].spotted if real else "B1" not in hit.state.teams


def test_smoke_blocks_sight():
    rig = firing(team("A1", 100, 100, gear=kit(smoke="incendiary-smoke-grenade")), team("B1", 300, 100))
    state = rig.do(LaySmoke("A1", at(145, 100))).state
    assert line_of_sight(state, station(state, rig["A1"]), station(state, rig["B1"])).blocker.piece.name == "smoke"
    assert not rig.game.decision
    assert state.smoke[0].until == 6 + 2 * 6


def test_the_odds_are_what_every_fall_of_the_dice_gives():
    teams = team("A1", 100, 100, gear=kit("4cm-ram-auto-gl-9-he")), team("B1", 300, 100, morale=20)
    odds, fallen = attack_odds(state := battle(*teams), solve(state, Fire(("A1",), "B1").orders)), Counter()
    for a, b in product(range(2, 13), repeat=2):
        picks = [1] * hit_table.hits(2, a + 6)
        rig = firing(*teams, dice=[a // 2, a - a // 2, *picks, b // 2, b - b // 2]).do(AT_B1)
        fallen[sum(len(one.casualties) for one in rig.all(Struck))] += (6 - abs(a - 7)) * (6 - abs(b - 7)) / 36**2
    assert odds.casualties == pytest.approx(fallen)
    assert (odds.hit, odds.check) == (pytest.approx(30 / 36), 1)
