"""The hit and critical tables of 2.11, and damage control."""

import pytest
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.procedure import Play
from rules.fulton.space import events as e
from rules.fulton.space.battle import Phase
from rules.fulton.space.choices import Job, Repair
from rules.fulton.space.damage import injury, score_hits
from rules.fulton.space.damage_control import jobs, repair_modifiers
from rules.fulton.space.designs import Armour
from rules.fulton.space.refusals import Why
from rules.fulton.space.ships import Fate, Mount, Part
from tests.rules.fulton.space.staging import A, B, battle, hand, of, ship, staged

CLASSES = "starship", "spaceship", "small-craft"
HITS = """
2 power-plant power-plant drive
3 manoeuvre manoeuvre drive
4 jump manoeuvre drive
5 fuel fuel drive
6 hull hull cabin
7 hull hull computer
8 hold hold cabin
9 computer computer cabin
10 turret turret weapons
11 turret turret weapons
12 critical critical critical"""
CRITICALS = """
1 power-plant power-plant drive
2 manoeuvre manoeuvre drive
3 jump manoeuvre drive
4 crew crew crew
5 computer computer computer
6 explode explode explode"""


def cells(table):
    rows = map(str.split, table.strip().splitlines())
    return [(int(roll), kind, part) for roll, *parts in rows for kind, part in zip(CLASSES, parts, strict=True)]


def struck(*scores, then=(), others=(), **built):
    dice = (*(face for score in scores for face in (score // 2, score - score // 2)), *then)
    play = Play(battle(ship(B, "beam-laser", built=built), *others), Dice(1, dice), [])
    score_hits(play, B, len(scores))
    return play.state[B], play.events


@pytest.mark.parametrize(("roll", "kind", "part"), cells(HITS))
def test_the_hit_table(roll, kind, part):
    assert struck(roll, kind=kind)[1][0].part == part


@pytest.mark.parametrize(("roll", "kind", "part"), cells(CRITICALS))
def test_the_critical_table(roll, kind, part):
    after, events = struck(12, then=[roll], kind=kind)
    assert events[1].part == part
    assert part in ("crew", "explode") or after.destroyed(Part(part))
    fates = {"power-plant": Fate.CRIPPLED, "drive": Fate.CRIPPLED, "explode": Fate.EXPLODED}
    assert part == "crew" or after.fate == fates.get(part)


@pytest.mark.parametrize(("score", "part"), [(3, Part.MANOEUVRE), (4, Part.JUMP), (9, Part.COMPUTER)])
def test_a_rating_falls_to_0_and_the_next_hit_destroys_it(score, part):
    after = [struck(*[score] * count)[0] for count in (1, 2, 3)]
    assert [(one.level(part), Job(part) in jobs(one)) for one in after] == [(1, True), (0, True), (0, False)]


def test_one_hit_stops_the_power_plant_or_a_turret_and_two_destroy_it():
    assert (struck(2)[0].thrust, struck(2)[0].fate, struck(2, 2)[0].fate) == (0, None, Fate.CRIPPLED)
    assert (jobs(struck(10)[0]), jobs(struck(10, 11)[0])) == ([Job(Part.TURRET)], [])


@pytest.mark.parametrize(("armour", "points"), [(Armour.NONE, 2), (Armour.ARMOURED, 4), (Armour.HEAVY, 6)])
def test_hull_hits_are_critical_once_the_hull_points_are_gone(armour, points):
    assert struck(*[7] * points, tons=100, armour=armour)[0].fate is None
    assert struck(*[7] * (points + 1), then=[6], tons=100, armour=armour)[0].fate is Fate.EXPLODED


def test_fuel_and_cargo_go_ten_tons_at_a_time_and_then_a_carried_craft():
    assert (struck(5, 8)[0].fuel, struck(5, 8)[0].cargo, struck(5, 5)[0].thrust) == (10, 10, 0)
    events = struck(8, 8, 8, 8, others=[ship("B:boat", aboard=B)])[1]
    assert of(e.CraftDamaged | e.ShipOut, events) == [
        e.CraftDamaged("B:boat"),
        e.ShipOut("B:boat", Fate.WRECKED_IN_HOLD),
    ]


def test_a_cabin_hit_kills_those_without_suits_and_a_second_is_critical():
    crew = hand("pilot"), replace(hand("gunner"), vacc_suit=False)
    assert struck(6, kind="small-craft", crew=crew)[0].wounds == (0, None)
    assert struck(6, 8, then=[6], kind="small-craft")[0].fate is Fate.EXPLODED


def test_a_crew_critical_attacks_everyone_at_penetration_8():
    # With a suit's 5, the rolls of 2, 5 and 2 come to 5, 8 and 5. The last of the crew is blown out.
    assert struck(12, then=[4, 1, 1, 2, 2, 3, 6, 1, 1, 1])[0].wounds == (1, 2, None)
    assert [injury(score) for score in (4, 5, 7, 8, 9)] == ["none", "light", "light", "moderate", "out"]


@pytest.mark.parametrize(
    ("weapon", "part", "skill"),
    [
        *(("beam-laser", part, "engineering") for part in (Part.JUMP, Part.MANOEUVRE, Part.POWER_PLANT)),
        *(("beam-laser", part, "electronics") for part in (Part.COMPUTER, Part.TURRET)),
        *((weapon, Part.TURRET, "mechanical") for weapon in ("missile-rack", "sandcaster")),
        ("beam-laser", Part.HULL, "mechanical"),
    ],
)
def test_each_repair_has_its_skill(weapon, part, skill):
    one = ship(A, weapon, built={"crew": (hand("engineer", 9, engineering=2, electronics=2, mechanical=2),)})
    assert [(m.label, m.value) for m in repair_modifiers(one, Job(part))] == [(skill, 2), ("intelligence", 1)]


@pytest.mark.parametrize(("dice", "thrust"), [((4, 4), 1), ((4, 3), 0)])
def test_a_lone_repair_is_tried_unasked_and_mends_one_level_on_8(dice, thrust):
    game = staged(battle(ship(A, damage={Part.MANOEUVRE: 2}), ship(B)), Phase.ORDNANCE, dice)
    assert (game.decision.side, game.position.state[A].thrust) == (1, thrust)


def test_a_ship_makes_one_attempt_a_turn():
    hurt = ship(A, "beam-laser", "missile-rack", damage={Part.HULL: 1}, mounts=(Mount(1), Mount(missiles=3)))
    game = staged(battle(hurt, ship(B)), Phase.ORDNANCE, (6, 6))
    game.apply(Repair(A, Job(Part.TURRET)))
    assert game.position.state[A].mounts[0].hits == 0
    assert game.check(Repair(A, Job(Part.HULL))).reason is Why.ALREADY_REPAIRED
