import pytest

from game.cli.checking import check
from scenarios.files import FileProblem
from scenarios.library import SHELVES, bundled
from scenarios.scenario import load_scenario
from scenarios.striker.forces import load_force
from scenarios.tables import load_layout, save_layout

FORCE = 'system = "striker"\ntech-level = 10\nweapon = "7mm ACR (DS)"\n[[platoons]]\n'


def write(folder, text):
    (path := folder / "file.toml").write_text(text)
    return path


def test_every_bundled_file_passes_its_check():
    paths = [path for shelf in SHELVES for path in bundled(shelf, "striker").values()]
    assert len(paths) >= 12
    assert [problem for path in paths for problem in check(path).problems] == []


def test_equipment_is_handed_down_and_support_goes_to_each_squads_third_team(tmp_path):
    text = FORCE + 'squads = 2\nsupport = "7mm light MG"\nteams.b3 = { support = "none", armor = "Cloth" }'
    kits = {card.code: card.kit for card in load_force(write(tmp_path, text)).cards}
    assert {kit.weapon.id for kit in kits.values()} == {"7mm-acr-ds"}
    assert [code for code, kit in kits.items() if kit.support] == ["1A3"]
    assert [code for code, kit in kits.items() if kit.armour.value] == ["1B3"]


@pytest.mark.parametrize(
    ("more", "complaint"),
    [
        ('weapon = "pgmp-13"', "battle dress"),
        ("grav = true", "tech level 12"),
        ('weapon = "9mm-smg"\ngrenade = "4cm-rifle-grenade-7-he"', "needs a rifle"),
        ('support = "7mm-lite-mg"', 'did you mean "7mm-light-mg"'),
        ("squads = 5", "from 1 to 4"),
        ("squads = 1\nteams.C1 = {}", "unknown key"),
        ("[[platoons]]\n" * 5, "the limit is 5"),
    ],
)
def test_check_names_what_is_wrong_with_a_force(tmp_path, more, complaint):
    assert complaint in " ".join(check(write(tmp_path, FORCE + more)).problems)


def test_forces_can_be_swapped_in_but_not_those_of_another_system():
    setup = load_scenario("meeting-at-the-cross", crews=["drop-marines", "ashwater-militia"]).setup
    assert [side.force.name for side in setup.sides] == ["Drop Marines", "Ashwater Militia"]
    with pytest.raises(FileProblem, match="this is a crew, not a force"):
        load_scenario("meeting-at-the-cross", crews=["ember-pact", "drop-marines"])
    with pytest.raises(FileProblem, match="off the table, which is 800 by 600 m"):
        load_scenario("raid-on-the-relay", table="tanners-cross")


def test_a_scenario_can_fix_its_places(tmp_path):
    text = bundled("scenarios")["meeting-at-the-cross"].read_text()
    game = load_scenario(
        write(tmp_path, text.replace("[second]", "[second]\nfixed = true\nplaces = [[254, 508]]"))
    ).start(1)
    (officer,) = [team for team in game.position.state.troops(1) if team.card.code == "1HQ"]
    assert (officer.at, game.decision.side) == (pytest.approx((10, 20)), 0)


def test_a_table_keeps_its_scale_and_usual_heights_are_on_the_ground(tmp_path):
    text = 'system = "striker"\nscale = "1:500"\nsize = [24, 24]\n[[terrain]]\nkind = "light-forest"\n'
    layout = load_layout(write(tmp_path, text + "circle = { at = [9, 9], radius = 2 }"), system="striker")
    assert layout.table.metres(layout.table.terrain[0].height) == pytest.approx(12)
    save_layout(tmp_path / "again.toml", layout)
    assert load_layout(tmp_path / "again.toml", system="striker").table.scale == 500
