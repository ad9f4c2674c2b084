"""A teacher's own lesson, from the command line and in the window."""

import json

import pygame
import pytest

from game.academy import proofing
from game.academy.coach import Standing
from game.academy.course import open_lesson
from scenarios.syllabus import syllabus
from tests.game.academy.example import example_in
from tests.game.academy.learner import at_the_academy, do_it_right, play_on
from tests.game.commands import warclock


def studying(path):
    person = at_the_academy("Ada")
    person.screen.study(open_lesson(path))
    person.frame()
    return person


def test_the_example_in_the_docs_is_proofread_and_completed(tmp_path, home):
    person = studying(example_in(tmp_path))
    for _ in range(4):
        do_it_right(person)
        assert person.screen.coach.standing is Standing.PASSED
        person.press("onward")
    kept = json.loads((home / "learners.json").read_text())
    assert kept["learners"]["Ada"]["lessons"] == {"own/Taking cover": [1, 2, 3, 4]}


@pytest.mark.parametrize(
    ("old", "new", "step", "remedy"),
    [
        ('hint = "Put', 'hnt = "Put', 3, 'did you mean "hint"?'),
        ('to = "Raider" }', 'to = "Raider", max = 6 }', 1, "change one or the other"),
        ('check = "sight"', 'check = "distance", max = 1', 2, "move a model"),
        ('to = "Raider", is = false', 'to = "Raider"', 3, "met before anything is moved; change them"),
        ("at = [10, 11]", "at = [14, 11]", 3, "move that clear of terrain"),
        ("at = [10, 11]", "at = [20, 4]", 3, "Goal 1: A clear line"),
        ("to = [10, 10.5]", "to = [10, 5]", 4, "change it, the seed or the goals. Goal 1"),
        ("to = [10, 10.5]", "to = [28, 3]", 4, "show 1 (move) is never played; check"),
        ('phase = "manoeuvre"', 'phase = "gunnery"', 4, "in this phase"),
    ],
)
def test_a_teacher_s_mistake_stops_the_command_before_any_window(tmp_path, old, new, step, remedy):
    complaint = " ".join(warclock("learn", example_in(tmp_path, old, new)).complaint.split())
    assert f"cover.toml: step {step}" in complaint and remedy in complaint


def test_proofreading_gives_up_on_a_lesson_that_takes_too_long(tmp_path, monkeypatch):
    monkeypatch.setattr(proofing, "MOST_SECONDS", 0)
    assert "step 4: playing the lesson through takes over" in warclock("learn", example_in(tmp_path)).complaint


def test_a_goal_is_not_met_by_a_model_that_has_left_the_table(tmp_path):
    zone = '{ check = "zone", model = "Scout", at = [10, 10.5], radius = 2 }'
    person = studying(example_in(tmp_path, zone, '{ check = "sight", from = "Raider", to = "Scout", is = false }'))
    for _ in range(3):
        person.press("onward")
    play_on(person, lambda _: (person.click((7, 4)), person.click((-0.6, 4))))
    assert person.screen.coach.remark == "Scout is no longer on the table."


def test_list_names_every_lesson():
    listed = {entry["name"]: entry["title"] for entry in warclock("list", "--json").json["lessons"]}
    assert listed == {lesson.path.stem: lesson.title for lesson in syllabus()}


@pytest.mark.parametrize("name", ["height", "guided-battle", "proving-ground", None])
@pytest.mark.slow
def test_render_draws_a_lesson_or_a_table_and_keeps_no_progress(tmp_path, home, name):
    out = tmp_path / "out.png"
    assert warclock("render", name or example_in(tmp_path), "-o", out, "--size", "640x360").status == 0
    picture = pygame.image.load(out)
    assert picture.get_size() == (640, 360) and len({picture.get_at((x, 200))[:3] for x in range(640)}) > 50
    assert not home.exists()


def test_a_lesson_has_no_hint_button_of_the_battle_screen(tmp_path):
    person = studying(example_in(tmp_path))
    for _ in range(3):
        do_it_right(person)
        person.press("onward")
    person.wait()
    assert person.sees_button("end-phase")
    person.key(pygame.K_i)
    assert not person.screen.session.hinting
