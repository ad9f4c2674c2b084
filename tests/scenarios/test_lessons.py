import re

import pytest

from scenarios.files import FileProblem
from scenarios.lessons import STEP_KEYS, Task
from scenarios.progress import load_roll
from scenarios.syllabus import READERS, load_lesson
from scenarios.wolves import lessons
from tests.game.academy.example import block, example_in
from tests.game.commands import ROOT


def test_the_example_in_the_docs_loads_and_each_step_starts_from_the_table(tmp_path):
    lesson = load_lesson(example_in(tmp_path))
    assert [step.task for step in lesson.steps] == [Task.MEASURE, Task.PICK, Task.PLACE, Task.PLAY]
    assert [step.position.frame("B1").body.at for step in lesson.steps] == [(24, 11), (20, 14), (24, 11), (24, 11)]
    assert [len(step.position.frames) for step in lesson.steps] == [3, 3, 2, 2]


def test_the_docs_name_everything_that_the_reader_accepts():
    named = set(re.findall(r"`([\w-]+)`", (ROOT / "docs" / "lessons.md").read_text()))
    keys = [key for group in (*lessons._GOAL_KEYS.values(), *lessons._TASK_KEYS.values()) for key in group]
    words = *Task, *lessons.Check, *lessons.Deed, *lessons.Verb, *lessons.OVERLAYS, *lessons.MOMENTS
    assert {*keys, *STEP_KEYS, *lessons.PHASES, *words} <= named
    for reader in READERS.values():
        assert {*reader.checks, *reader.overlays, *(word for some in reader.words.values() for word in some)} <= named


def test_goals_and_answers_are_in_the_table_s_units_but_a_size_is_not(tmp_path):
    path = tmp_path / "metric.toml"
    path.write_text(
        'units = "cm"\nsize = [127, 127]\nmodels = [{ name = "A", size = "light", at = [25.4, 25.4] }]\n'
        '[[steps]]\ndo = "place"\nmodel = "a"\ntext = "Go."\nhint = "Go."\nshow = { at = [50.8, 50.8] }\n'
        'goals = [{ check = "zone", model = "A", at = [50.8, 50.8], radius = 5.08 }]'
    )
    (step,) = load_lesson(path).steps
    assert (step.goals[0].at, step.goals[0].most, step.move.to) == ((20, 20), 2, (20, 20))
    assert step.position.frames[0].body.radius == 1


@pytest.mark.parametrize(
    ("old", "new", "place", "remedy"),
    [
        ('do = "pick"', 'do = "choose"', "step 2, do", "choose from place, measure, pick, play"),
        ('hint = "Put', 'hnt = "Put', "step 3", 'did you mean "hint"?'),
        ('hint = "Put the ruin between them."', "", "step 3", '"hint" is missing; add it'),
        ("Put the ruin", "word " * 50, "step 3, hint", "shorten it"),
        ('to = "Raider" }', 'to = "Radier" }', "step 1, goal 1, to", 'did you mean "Raider"?'),
        ('to = "Raider" }', 'to = "Scout" }', "step 1, goal 1", "two different models"),
        ('to = "Raider" }', 'to = "?" }', "step 1, goal 1, to", "name a model"),
        ('to = "Raider" }', 'to = "Raider", min = 9, max = 3 }', "step 1, goal 1", "swap them"),
        ('check = "distance"', 'check = "sight"', "step 1, goals", 'check = "distance"'),
        ('from = "?"', 'from = "Imp"', "step 2, goal 1", 'write "?"'),
        ('check = "sight"', 'check = "distance"', "step 2, goal 1", "give it a min or a max"),
        ('check = "sight", from = "?", to = "Scout"', 'check = "won"', "step 2, goal 1, check", 'do = "play"'),
        ('goals = [{ check = "sight", from = "?", to = "Scout" }]', "", "step 2", "add at least one"),
        ("at = [20, 14]", "at = [17, 14]", "step 2", "Raider overlaps terrain"),
        ('name = "Raider", at', 'name = "Rader", at', "step 2, change 1", 'did you mean "raider"?'),
        ('name = "Raider", at', 'name = "Raider", spot', "step 2", 'unknown key "spot"'),
        ('without = ["Imp"]', 'without = ["Raider"]', "step 3, goal 1, to", "choose from Scout, Imp"),
        ('["sight"]', '["site"]', "step 3, overlays", "is not known"),
        ("show = { at = [10, 11] }", "", "step 3", '"show" is missing'),
        ('do = "play"', 'do = "pick"', "step 4", "remove it, or change do"),
        ("side = 1", "", "step 4", "side = 1"),
        ("choices = 1", "dice = [3, 7]", "step 4, dice", "from 1 to 6"),
        ("choices = 1", "side-view = true", "step 4, side-view", "remove this"),
        ('phase = "manoeuvre"', 'phase = "battle"\nfirst = "you"', "step 4, first", "remove this"),
        ('what = "shot-at"', 'what = "moved", dice = 2', "step 4, goal 2, dice", "remove this"),
        ('do = "move"', 'do = "walk"', "step 4, show 1, do", "choose from move"),
        ('name = "Imp"', 'name = "raider"', "models", "give each its own"),
        ('size = "medium"', "", 'model 2 ("Raider")', '"size" is missing'),
    ],
)
def test_a_mistake_is_named_with_its_place_and_remedy(tmp_path, old, new, place, remedy):
    with pytest.raises(FileProblem) as caught:
        load_lesson(example_in(tmp_path, old, new))
    assert caught.value.place.startswith(place) and remedy in caught.value.problem


def test_the_progress_file_in_the_docs_loads(tmp_path):
    (path := tmp_path / "learners.json").write_text(block("academy.md", "json"))
    assert load_roll(path).learners["Ada"].quiz["lock"].asked == 4
