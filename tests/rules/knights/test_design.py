"""The Design Book's first two chapters."""

from collections import Counter

import pytest
from msgspec.structs import replace

from rules.knights.cards import Card
from rules.knights.design.fielding import card_of, changes_play, row_of
from rules.knights.design.legality import Breach, violations
from rules.knights.design.suit import Suit
from rules.knights.design.tables import CHASSIS, OPTIONS, Fitting, Group, Place
from rules.knights.stats import WEAPONS

H, LA, RA, FP, BP, LL, RL = Place

PRINTED = {
    # Slots available, slots used, couplings, and the slots said to remain open.
    "sheath": (6, 0, 0, {FP: 2, BP: 4}),
    "plastic": (0, 0, 0, {}),
    "powered-plate": (15, 13, 1, {LA: 1, RA: 1}),
    "powered-alloy": (25, 24, 1, {H: 1}),
    "energized": (20, 20, 1, {}),
    "inertia": (30, 28, 2, {LA: 1, RA: 1}),
    "scout": (65, 61, 2, {LA: 1, RA: 1, BP: 2}),
    "battle": (70, 62, 2, {H: 3, LA: 1, RA: 1, FP: 3}),
    "attack": (85, 85, 2, {}),
    "assault": (120, 120, 3, {}),
}


def suit(chassis, *fittings):
    return Suit("Test", chassis, tuple(Fitting(*fitting) for fitting in fittings))


def powered(*fittings):
    return suit("assault", ("qpc", BP), ("qpc", BP), *fittings)


def breaches(design):
    return [violation.breach for violation in violations(design)]


def free(design):
    return {place: left for place, used in design.used().items() if (left := design.capacity(place) - used)}


def without(chassis, group):
    design = Suit.standard(chassis)
    return replace(design, fittings=tuple(f for f in design.fittings if OPTIONS[f.option].group is not group))


@pytest.mark.parametrize("chassis", PRINTED)
def test_a_standard_suit_has_its_printed_totals(chassis):
    design = Suit.standard(chassis)
    assert (design.slots, sum(design.used().values()), design.supply / 8, free(design)) == PRINTED[chassis]


def test_the_tandem_has_its_printed_totals_but_for_the_back_plate():
    design = Suit.standard("tandem-viii")
    assert (sum(design.chassis.slots.values()), design.supply) == (130, 24)
    assert free(design) == {LA: 1, RA: 5, FP: 6, BP: 36 + 12 - (4 + 2 + 1 + 6 + 10 + 24)}


@pytest.mark.parametrize("chassis", CHASSIS)
def test_a_standard_suit_is_legal_and_plays_as_its_row_of_the_battle_tables(chassis):
    design = Suit.standard(chassis)
    card, usual = card_of(design), Card.standard(row_of(design.chassis).id)
    assert not violations(design)
    assert Counter(replace(weapon, on_limb=False) for weapon in card.weapons) == Counter(
        replace(weapon, on_limb=False) for weapon in usual.weapons
    )
    assert (card.profile, card.flight, card.medikit) == (usual.profile, usual.flight, usual.medikit)
    assert (card.programs, card.rto) == (usual.programs, usual.rto)


def test_every_weapon_of_the_battle_game_can_be_fitted():
    assert set(WEAPONS) <= set(OPTIONS)
    assert {id for id, option in OPTIONS.items() if option.group is Group.RANGED and not changes_play(option)} == {
        "lamprey-disk",
        "tangler",
        "taser",
        "wrapper",
    }
    assert all((OPTIONS[id].needs == "rto") == weapon.heavy for id, weapon in WEAPONS.items())


@pytest.mark.parametrize("guns", [["plasma-gun"], ["shotgun", "needler"], ["needler"] * 3])
def test_three_slots_take_one_item_or_two_or_three(guns):
    design = suit("powered-alloy", ("qpc", BP), *((gun, LA) for gun in guns))
    assert (breaches(design), breaches(design.adding(Fitting("needler", LA)))) == ([], [Breach.OVERFULL])


@pytest.mark.parametrize("place", [LA, FP])
def test_one_slot_in_an_arm_and_three_in_front_do_not_take_a_four_slot_item(place):
    assert breaches(Suit.standard("battle").adding(Fitting("mk-vii-blaster", place))) == [Breach.OVERFULL]


def test_double_speed_takes_four_slots_of_a_suit_of_thirty_and_no_power():
    design = suit("inertia", ("movement-x2", FP))
    assert (design.footprint(design.fittings[0]), design.demand) == ({LL: 2, RL: 2}, 0)


def test_movement_fills_the_legs_before_a_plate():
    design = suit("inertia", ("movement-x4", BP), ("plate-b24", LL))
    assert design.footprint(design.fittings[0]) == {LL: 4, RL: 2, BP: 6}


@pytest.mark.parametrize(("chassis", "metres"), [("energized", 70), ("inertia", 60), ("scout", 20)])
def test_jumps_are_as_printed(chassis, metres):
    assert CHASSIS[chassis].size.jump == metres


def test_sheath_armour_holds_half_a_coupling_and_powers_two_weapons():
    design = suit("sheath", ("half-qpc", BP), ("maser-pistol", FP), ("needler", FP))
    assert (breaches(design), design.supply, design.demand, design.hot_plates) == ([], 2, 2, 2)


@pytest.mark.parametrize(
    ("option", "rounds"),
    [
        ("grenade-launcher", [6, 18, 30]),
        ("micromissile-launcher", [8, 28, 48]),
        ("minimissile-launcher", [6, 26, 46]),
        ("assault-rifle", [60, 360, 660]),
        ("flying-blades", [7, 27, 47]),
        ("heavy-crossbow", [1, 10, 40]),
    ],
)
def test_extra_slots_hold_more_rounds(option, rounds):
    assert [OPTIONS[option].capacity(extra) for extra in range(3)] == rounds


def test_an_extension_plate_stands_on_another_but_not_on_itself():
    assert breaches(suit("powered-plate", ("plate-b23", LA))) == [Breach.PLATE_TOO_BIG]
    stacked = suit("powered-plate", ("plate-b23", LA), ("plate-a12", LA))
    assert (breaches(stacked), free(stacked)[LA]) == ([], 3)


@pytest.mark.parametrize(
    ("fitting", "slots", "power"),
    [
        (("ejection-system", FP), dict.fromkeys((H, LA, RA, FP, LL, RL), 1), 6),
        (("strength-6", RA), {LA: 6, RA: 6}, 12),
        (("jet-assist", LL), {LL: 2, RL: 2}, 4),
        (("shrapneler", LA), {LA: 10, BP: 4}, 8),
        (("broadcast-power", H), {H: 1}, 10),
        (("em-pump", H), {H: 1}, 3),
        (("rto", BP), {BP: 0}, 5),
    ],
)
def test_special_costs(fitting, slots, power):
    design = powered(fitting)
    assert (design.footprint(design.fittings[-1]), design.demand) == (slots, power)


def test_the_underwater_sensor_takes_a_slot_for_every_two_others():
    design = powered(("radar", H), ("life-sensor", H), ("sound-sensor", H), ("underwater-sensor", FP))
    assert design.used()[FP] == 2


@pytest.mark.parametrize(
    ("design", "breach"),
    [
        (powered(("autosurgeon", FP)), Breach.WRONG_PLACE),
        (powered(("micromissile-launcher", LA)), Breach.WRONG_PLACE),
        (powered(("jet-assist", FP)), Breach.WRONG_PLACE),
        (suit("inertia", ("qpc", BP), ("medikit", H)), Breach.UNAVAILABLE),
        (powered(("computer-upgrade", H)), Breach.NEEDS),
        (powered(("rto", BP)), Breach.NEEDS),
        (powered(("fission-cannon", BP)), Breach.NEEDS),
        (powered(("medikit", H), ("medikit", FP)), Breach.REPEATED),
        (powered(("energy-field-10", H), ("energy-field-20", H)), Breach.RIVALS),
        (suit("battle", ("qpc", BP), ("broadcast-power", H)), Breach.UNDERPOWERED),
        (powered(("needler", H, 1)), Breach.NO_MAGAZINE),
        (powered(("heavy-crossbow", H, 3)), Breach.NO_MAGAZINE),
        (powered(("grenade-launcher", H, 0, (("smoke", 4), ("torc", 3)))), Breach.OVERLOADED),
        (powered(("grenade-launcher", H, 0, (("fusion", 1),))), Breach.WRONG_WARHEAD),
        (powered(*[("whip", LA)] * 119), Breach.TOO_MANY),
    ],
)
def test_each_rule_is_kept(design, breach):
    assert breaches(design) == [breach]


def test_a_stripped_suit_loses_its_field_or_its_sensors():
    fieldless = card_of(without("battle", Group.FIELD).adding(Fitting("repulsion-field-4", H))).profile
    blind = card_of(without("battle", Group.SENSOR).adding(Fitting("two-way-radio", H))).profile
    assert (fieldless.field, fieldless.field_signature, fieldless.primary) == (0, 0, 4)
    assert (blind.field, blind.primary, blind.secondary) == (12, 0, 0)


def test_options_reach_the_card():
    bare = card_of(powered())
    assert (bare.flight, bare.medikit, bare.programs, bare.rto, bare.profile.repair) == (False, False, 0, False, 7)
    options = "antigrav-flight", "medikit", "computer", "computer-upgrade", "rto", "repair-system"
    card = card_of(powered(*((option, BP) for option in options), ("needler", LA), ("shotgun", H)))
    assert (card.flight, card.medikit, card.programs, card.rto, card.profile.repair) == (True, True, 2, True, 6)
    assert [(weapon.id, weapon.on_limb) for weapon in card.weapons] == [("shotgun", False), ("needler", True)]


def test_an_option_said_only_to_use_slots_and_power_leaves_the_card_alone():
    idle = [option.id for option in OPTIONS.values() if not changes_play(option)]
    assert card_of(powered(*((id, BP) for id in idle))) == card_of(powered())
