import math

import pygame
import pytest

from game.wolves.academy.board import Board
from game.wolves.academy.sandbox import Sandbox
from geometry.plane import advance
from geometry.transform import middle
from rules.wolves.battle import Status
from scenarios.tables import load_layout
from scenarios.wolves.positions import load_position
from tests.game.academy.learner import place
from tests.game.window.driver import Person
from tests.rules.wolves import rig
from tests.rules.wolves.rig import frame, wall


def sandbox(*frames, size=(1280, 720), **position):
    return Person(lambda app: Sandbox(app, Board(rig.battle(*frames, **position))), size)


def facts(person):
    return {fact.label: fact.value for fact in person.screen.facts}


def test_the_panel_follows_a_drag_and_a_turn():
    person = sandbox(frame("A1", (24, 10)), frame("B1", (24, 25)))
    # A Trained Pilot's Medium Autocannon in the open: 6 dice on 3+, each worth 3/6 + 2/6 of a Damage.
    assert facts(person) | {"If Evaded": ""} == {
        "Distance": "12.0 in",
        "Sight": "Yes",
        "Lock": "Yes",
        "Arc": "Front",
        "Vulnerable": "Yes",
        "Vulnerable target": "+1",
        "Bonus Dice": "+3",
        "Autocannon": "6 dice on 3+",
        "Odds": ">99%, 5.0 Dmg",
        "If Evaded": "",
    }
    assert all(fact.reason for fact in person.screen.facts)
    place(person, "A1", (24, 38))
    assert (facts(person)["Arc"], facts(person)["Lock"], facts(person)["Attack"]) == ("Rear", "No", "None")
    place(person, "A1", person.screen.board.model("A1").body.at, 180)
    assert facts(person)["Rear Arc"] == "+2"


def test_changing_a_wall_s_height_changes_the_verdict_and_the_side_view():
    person = sandbox(frame("A1", (10, 24), 90), frame("B1", (30, 24)), terrain=[wall(19, 10, 21, 38, 3)])
    person.click((20, 14))
    assert facts(person)["Sight"] == "Yes" and person.screen.pairing("A1", "B1").section.stop is None
    person.press("height-more")
    stop = person.screen.pairing("A1", "B1").section.stop
    assert facts(person)["Sight"] == "No" and (stop[0], stop[1].name) == (pytest.approx(7.5), "wall")
    person.click((30, 24))
    person.key(pygame.K_RIGHTBRACKET)
    assert facts(person)["Sight"] == "Yes"


def test_things_are_added_moved_turned_removed_and_undone():
    person = sandbox()
    board, empty = person.screen.board, rig.battle()
    for button in ("add-heavy", "side-0", "add-light", "add-wall"):
        person.press(button)
    assert len(board.models) == 2 and "Distance" in facts(person)
    person.drag(middle(board.table.terrain[0]), (8, 8))
    assert middle(board.table.terrain[0]) == pytest.approx((8, 8), abs=0.2)
    person.drag(person.screen.tool.handle, advance((8, 8), 90, 5))
    xs = [x for x, _ in board.table.terrain[0].polygon]
    assert max(xs) - min(xs) == pytest.approx(6, abs=0.01)
    person.key(pygame.K_DELETE)
    assert not board.table.terrain
    for _ in range(6):
        person.key(pygame.K_z)
    assert board.battle == empty


def test_a_dragged_base_slides_along_a_wall_and_terrain_never_covers_one():
    person = sandbox(frame("A1", (10, 24)), frame("B1", (40, 40)), terrain=[wall(19, 10, 21, 38)])
    board = person.screen.board
    person.drag((10, 24), (19.5, 30))
    assert board.model("A1").body.at == pytest.approx((17.5, 30), abs=0.1)
    person.drag((20, 14), (17.5, 14))
    assert middle(board.table.terrain[0])[0] == pytest.approx(20)


def test_clicks_choose_the_pair():
    person = sandbox(frame("A1", (10, 24)), frame("B1", (30, 24)), frame("B2", (30, 34)))
    tool = person.screen.tool
    person.click((30, 34), button=pygame.BUTTON_RIGHT)
    assert (tool.viewer, tool.target) == ("A1", "B2")
    person.click((30, 34))
    assert (tool.viewer, tool.target) == ("B2", "A1")


def test_a_sandbox_saves_as_a_table_file_that_opens_the_same(home):
    person = Person(Sandbox.starter)
    place(person, "A1", (5, 5), 30)
    for button in ("weapon", "pilot", "linked", "save"):
        person.press(button)
    person.type("club night")
    person.key(pygame.K_RETURN)
    path, before = home / "tables" / "club night.toml", person.screen.board.battle
    assert [model.id for model in load_layout(path).models] == ["Lancer", "Bastion", "Skirmisher"]
    again = load_position(path)
    assert again.table == before.table and [f.card for f in again.frames] == [f.card for f in before.frames]
    assert math.dist(again.frames[0].body.at, before.frames[0].body.at) < 1e-8


def test_leaving_asks_only_after_a_change():
    person = Person(Sandbox.starter)
    person.press("add-light")
    person.press("back")
    person.press("cancel")
    person.press("undo")
    person.press("back")
    assert not person.app.screens


def test_a_battle_opens_as_a_copy_that_keeps_its_contacts_secret(home):
    game = rig.manoeuvre(frame("A1", (24, 10)), frame("B1", (44, 44), revealed=False, primary=("laser",)))
    person = Person.playing(game, ("human", "normal"))
    person.press("menu")
    person.press("study")
    place(person, "A1", (40, 36))
    assert facts(person)["Sight"] == "Yes" and facts(person)["Attack"] == "None"
    person.key(pygame.K_F5)
    person.key(pygame.K_RETURN)
    text = next((home / "tables").iterdir()).read_text()
    assert "Contact B1" in text and "laser" not in text
    person.press("back")
    assert game["A1"].body.at == (24, 10) and not game["B1"].revealed and person.screen.session.game is game


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.slow
def test_presenting_hides_the_controls_and_one_key_saves_a_picture(home, size):
    person = Person(Sandbox.starter, size)
    person.click((7, 12.5))
    person.assert_controls_fit()
    person.key(pygame.K_p)
    assert not person.sees_button("add-light")
    person.assert_controls_fit()
    person.key(pygame.K_F12)
    person.key(pygame.K_F12)
    pictures = sorted((home / "pictures").iterdir())
    assert len(pictures) == 2 and pygame.image.load(pictures[0]).size == size


@pytest.mark.parametrize("key", [pygame.K_DELETE, pygame.K_z])
@pytest.mark.parametrize("button", ["add-light", "add-ruin"])
def test_a_thing_can_be_taken_away_while_it_is_held(button, key):
    person = sandbox()
    person.press(button)
    held = person.screen.tool.body.at if person.screen.tool.body else middle(person.screen.tool.piece)
    person.point(held)
    person.post(pygame.MOUSEBUTTONDOWN, pos=person.pixel(held), button=pygame.BUTTON_LEFT)
    person.key(key)
    person.point((10, 10))
    assert person.screen.board.battle == rig.battle()


def test_an_inert_frame_neither_attacks_nor_is_attacked():
    person = sandbox(frame("A1", (24, 10)), frame("B1", (24, 25), status=Status.INERT))
    for _ in range(2):
        assert facts(person)["Attack"] == "None"
        person.key(pygame.K_x)
