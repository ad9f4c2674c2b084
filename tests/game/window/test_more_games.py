import pytest

from game.folders import folder
from game.window.more_games import MoreGames
from scenarios.library import bundled
from tests.game.window.driver import Person


@pytest.mark.parametrize(
    ("system", "shelf", "name", "title"),
    [
        ("striker", "forces", "upland-fusiliers", "Upland Fusiliers"),
        ("fulton", "squads", "defaulting-crew", "Defaulting Crew"),
        ("fulton-space", "squadrons", "claim-jumpers", "Claim Jumpers"),
    ],
)
def test_a_side_can_be_given_a_file_of_one_s_own(system, shelf, name, title):
    folder(shelf).mkdir(parents=True)
    text = bundled(shelf)[name].read_text(encoding="utf-8")
    (folder(shelf) / "mine.toml").write_text(text.replace(title, "My Own"), encoding="utf-8")
    person = Person(MoreGames)
    screen = person.screen
    person.press(f"system-{system}")
    first = screen.names[0]
    person.press("force-1")
    person.press("file-0")
    assert screen.names == [first, "My Own"]
