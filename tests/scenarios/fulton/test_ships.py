"""The squadron file, space scenarios and tables, and the commands that read them."""

import pytest

from game.cli.checking import check
from game.cli.odds.fulton_space import Query, run
from game.lengths import in_hexes
from game.problems import BadCall
from rules.fulton.space.designs import Armour, Class, Weapon
from scenarios.files import FileProblem
from scenarios.fulton.ships import load_squadron
from scenarios.library import bundled
from scenarios.scenario import load_scenario
from scenarios.tables import load_layout, save_layout

SHIP = """name = "Mine"
[[ships]]
name = "Wren"
class = "starship"
tons = 200
manoeuvre = 2
jump = 1
computer = 2
armour = "armoured"
turrets = [["beam-laser", "sandcaster"]]
crew = [{ role = "pilot" }, { role = "gunner", skills = { gunnery = 1 } }]
"""


def written(folder, text, name="mine.toml"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_the_bundled_ships_cover_every_class_hull_and_weapon_and_pass_the_check():
    ships = [ship for name in bundled("squadrons") for ship in load_squadron(name).ships]
    assert ({ship.kind for ship in ships}, {ship.armour for ship in ships}) == (set(Class), set(Armour))
    assert {weapon for ship in ships for turret in ship.turrets for weapon in turret} == set(Weapon)
    for shelf in "squadrons", "tables", "scenarios":
        assert [check(path).problems for path in bundled(shelf, "fulton-space").values()] in ([[]] * 2, [[]] * 4)


def test_spelling_is_forgiven(tmp_path):
    typed = SHIP.replace("manoeuvre", "Maneuver").replace("armour", "armor").replace("beam-laser", "Beam Laser")
    assert load_squadron(written(tmp_path, typed, "typed.toml")) == load_squadron(written(tmp_path, SHIP))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("beam-laser", "fusion-gun", "must be alone"),
        ("beam-laser", "beem-laser", 'did you mean "beam-laser"'),
        ('"beam-laser", "sandcaster"', '"laser-battery"', "room for 2, and these need 3"),
        ('role = "gunner"', 'role = "engineer"', "each turret needs a gunner"),
        ('role = "pilot"', 'role = "captain"', "needs a pilot"),
        ("tons = 200", "tons = 6000", "from 100 to 5000"),
        ("starship", "spaceship", "only a starship"),
        ("gunnery", "gunery", 'did you mean "gunnery"'),
        ("tons = 200", "tons = 200\ncargo = 190", "come to 230 tons"),
        ("tons = 200", 'tons = 200\ncarried-by = "Wren"', "only a small craft"),
        ('name = "Mine"', 'system = "fulton"\ntheatre = "ground"', "theatre"),
    ],
)
def test_a_faulty_ship_is_explained(tmp_path, old, new, said):
    report = check(written(tmp_path, SHIP.replace(old, new)))
    assert (report.kind, said in report.problems[0]) == ("squadron", True)


def test_ships_can_be_swapped_in_but_a_convoy_needs_merchants(tmp_path):
    mine = str(written(tmp_path, SHIP))
    assert list(load_scenario("disputed-claim", crews=[mine, mine]).start(1).position.state.ships) == [
        "A:Wren",
        "B:Wren",
    ]
    with pytest.raises(FileProblem, match="Mine has none"):
        load_scenario("tamber-convoy", crews=[mine, mine])
    with pytest.raises(FileProblem, match="not a squadron"):
        load_scenario("disputed-claim", crews=[mine, str(bundled("crews")["ember-pact"])])


def test_a_table_keeps_its_theatre_and_its_scale(tmp_path):
    layout = load_layout("tamber-approaches", system="fulton-space")
    save_layout(tmp_path / "copy.toml", layout)
    assert 'system = "fulton"\ntheatre = "space"' in (tmp_path / "copy.toml").read_text()
    assert load_layout(tmp_path / "copy.toml", system="fulton-space") == layout
    assert in_hexes(5, layout.table) == "5 hexes (300,000 km)"
    with pytest.raises(FileProblem, match=r"for fulton \(space\), and one for wolves"):
        load_scenario("first-contact", "deep-space")


def test_the_odds_command(capsys):
    run(Query("pulse laser", 3, gunnery=2, sand=1), as_json=False)
    assert f"({10 / 36:.6f}), for a mean of {20 / 36:.3f} hits" in capsys.readouterr().out
    with pytest.raises(BadCall, match="reaches 5 hexes"):
        run(Query("fusion-gun", 6), as_json=False)
