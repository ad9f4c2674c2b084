import pytest

from game.cli.checking import check
from scenarios.library import bundled
from scenarios.scenario import load_scenario
from scenarios.tables import load_layout, save_layout


@pytest.mark.parametrize(
    "path",
    [path for shelf in ("squads", "tables", "scenarios") for path in bundled(shelf, "fulton").values()],
    ids=lambda path: path.stem,
)
def test_bundled_files_pass_their_check(path):
    assert check(path).problems == []


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('guns = ["rifel"]', 'did you mean "rifle"'),
        ('guns = ["heavy-machinegun"]', "Strength 7 allows 21 kg"),
        ("skills = { rifles = 9 }", "from 0 to 6"),
        ('[[vehicles]]\nmodel = "atv"\ncrew = ["Bob"]', 'is called "Bob"'),
    ],
)
def test_a_faulty_squad_is_explained(text, problem, tmp_path):
    (path := tmp_path / "squad.toml").write_text(f'format = 1\n[[characters]]\nname = "Ann"\n{text}\n')
    assert problem in " ".join(check(path).problems)


def test_squads_can_be_swapped_in():
    setup = load_scenario("repossession", crews=["hill-partisans", "repossession-team"]).setup
    assert [force.squad.name for force in setup.forces] == ["Hill Partisans", "Repossession Team"]


def test_a_deck_plan_keeps_its_facts_and_squares_when_saved(tmp_path):
    layout = load_layout("far-trader-deck", system="fulton")
    save_layout(tmp_path / "deck.toml", layout)
    again = load_layout(tmp_path / "deck.toml", system="fulton").table
    assert again.squares == pytest.approx(1.5 / 2.54)
    assert [piece.facts for piece in again.terrain] == [piece.facts for piece in layout.table.terrain]
