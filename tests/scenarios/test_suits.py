"""The suit file, and `warclock check` on it."""

import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from rules.knights.design.suit import Suit
from rules.knights.design.tables import CHASSIS
from scenarios.knights.suits import load_suit, save_suit
from scenarios.library import bundled
from scenarios.scenario import load_scenario
from tests.game.commands import warclock
from tests.scenarios.typed import complaint, write

MANUAL = (Path(__file__).parents[2] / "docs" / "suits.md").read_text(encoding="utf-8")
SUIT = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.mark.parametrize("chassis", CHASSIS)
def test_a_suit_is_read_back_as_it_was_written(tmp_path, chassis):
    suit = replace(Suit.standard(chassis), name='Æ "the" \\ {0}')
    save_suit(tmp_path / "suit.toml", suit)
    again = load_suit(tmp_path / "suit.toml")
    assert (again.name, again.chassis_id, Counter(again.fittings)) == (suit.name, chassis, Counter(suit.fittings))


def test_an_emptied_suit_stays_empty(tmp_path):
    save_suit(tmp_path / "suit.toml", Suit("Bare", "battle"))
    assert load_suit(tmp_path / "suit.toml") == Suit("Bare", "battle")


@pytest.mark.parametrize("name", ["battle", "Battle Armor", "powered_battle_armour"])
def test_a_standard_suit_is_found_by_name(name):
    assert load_suit(name) == Suit.standard("battle")


def test_names_may_be_typed_as_the_designer_shows_them(tmp_path):
    typed = SUIT.replace('"kinetic-field-75"', '"Kinetic field, 75"').replace("armour-piercing", "Armor_Piercing")
    typed = typed.replace("photon", "PH")
    assert load_suit(write(tmp_path, typed, name="typed.toml")) == load_suit(write(tmp_path, SUIT, name="clean.toml"))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"battle"', '"batle"', 'did you mean "battle"?'),
        ("helmet =", "helmit =", 'did you mean "helmet"?'),
        ("vibro-blade", "vibro-blad", 'did you mean "vibro-blade"?'),
        ("photon", "foton", 'did you mean "photon"?'),
        ("photon = 3", "photon = 4", "holds 8 rounds, not 9"),
        ("photon = 3", "photon = -1", "from 0 to 999"),
        ("format = 1", "format = 2", "format"),
        ('"vibro-blade"', '"whip", ' * 200, "the limit is 120"),
        ('"vibro-blade"', '"fusion-rifle"', "the right arm would need 15 slots, and has 9"),
    ],
)
def test_a_fault_is_named(tmp_path, old, new, said):
    assert said in str(complaint(load_suit, write(tmp_path, SUIT, old, new)))


def test_check_gives_the_totals(tmp_path):
    report = warclock("check", write(tmp_path, SUIT), "--json").json
    assert (report["ok"], report["kind"], report["problems"]) == (True, "suit", [])
    # The standard suit's 62 slots and 37 power, with a launcher of 3 and a rifle of 2 in place of a pistol of 1.
    assert [report[key] for key in ("slots", "slots_used", "power", "power_used")] == [70, 66, 16, 41]
    assert report["locations"]["helmet"] == {"slots": 10, "slots_used": 10}


def test_check_lists_every_problem(tmp_path):
    ran = warclock("check", write(tmp_path, SUIT, '"vibro-blade"', '"fusion-rifel", "autosurgeon"'))
    assert ran.status == 1
    assert "with 3 problems" in ran.out
    assert "Autosurgeon cannot go on the right arm, only on the back plate" in ran.out


def test_crews_stand_in_for_each_sides_first_knight(tmp_path):
    usual = load_scenario("knights-of-the-road").setup
    first, second = load_scenario("knights-of-the-road", crews=[str(write(tmp_path, SUIT)), "scout"]).setup.forces
    assert (first.entries[0].card.name, second.entries[0].card.profile.id) == ("Heron", "scout-armour")
    assert (first.zones, first.entries[0].vital) == (usual.forces[0].zones, usual.forces[0].entries[0].vital)
    assert load_scenario("knights-of-the-road", crews=["scout"]).setup.forces[1] == usual.forces[1]


@pytest.mark.parametrize(
    ("scenario", "crews", "said"),
    [
        ("knights-dawn", "scout,scout", "has no knight to wear"),
        ("knights-of-the-road", "scout,scout,scout", "not 3"),
        ("knights-of-the-road", "scoot,scout", 'did you mean "scout"?'),
    ],
)
def test_crews_that_cannot_stand_in_are_refused(scenario, crews, said):
    assert said in warclock("sim", scenario, "--crews", crews, "--players", "random,random").complaint


def test_a_scenarios_unit_names_a_suit_file_beside_it(tmp_path):
    write(tmp_path, SUIT, name="heron.toml")
    text = bundled("scenarios")["knights-of-the-road"].read_text(encoding="utf-8")
    text += '\n[[forces.units]]\nsuit = "heron.toml"\n'
    card = load_scenario(write(tmp_path, text)).setup.forces[1].entries[-1].card
    assert [weapon.id for weapon in card.weapons] == [
        "micromissile-launcher",
        "slug-thrower",
        "maser-rifle",
        "vibro-blade",
        "flame-thrower",
    ]
    assert "lost.toml" in str(complaint(load_scenario, write(tmp_path, text, "heron.toml", "lost.toml")))
