"""Rule names under the pointer, an enemy's odds, the units, the palette, and the clicks that routine things take."""

import re
from itertools import product
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

import rules.wolves
from art import theme
from game import lengths, sittings
from game.lengths import Ruler
from game.players import ask
from game.window.battle import BattleScreen
from game.wolves import words
from game.wolves.glossary import GLOSSARY
from game.wolves.window.cards import likeness
from geometry.units import Unit
from rules.wolves import events
from rules.wolves.battle import Phase
from rules.wolves.specials import SPECIALS
from rules.wolves.stats import CHASSIS, Level, Location, Trait
from scenarios.scenario import QUICK_BATTLE, load_scenario
from scenarios.settings import Units
from tests.game.window.driver import Person
from tests.rules.wolves import rig
from tests.rules.wolves.rig import frame, wall

RULES = Path(rules.wolves.__file__).parent


@pytest.fixture(autouse=True)
def usual_settings():
    yield
    lengths.use(Units.TABLE)
    theme.use(False)


def sit(game, **settings):
    person = Person.playing(game)
    choose(person, **settings)
    person.wait()
    return person


def choose(person, **settings):
    person.app.change(replace(person.app.settings, **settings))
    person.frame()


def duel(phase, apart=12.0, **position):
    """Two Medium Frames with Rifles face each other, with so many inches between their bases."""
    ours = frame("A1", (24, 10), 0, primary=["rifle"])
    return phase(ours, frame("B1", (24, 13 + apart), 180, primary=["rifle"]), **position)


def floating(person, pixel):
    person.post(pygame.MOUSEMOTION, pos=pixel)
    person.frame()
    return [row.text for row in person.app.ui._note[0]] if person.app.ui._note else []


def named_by_the_rules():
    source = "".join(path.read_text() for path in RULES.glob("*.py"))
    labels = re.findall(r'Modifier\("([a-z-]+)"', source)
    assert {"vulnerable", "rear-arc", "injuries"} <= set(labels)
    computed = ["bonus-dice", "snap-fire", "outside-effective-range", "indirect-fire", *(f"{c}-frame" for c in CHASSIS)]
    weapons = re.findall(r"^([a-z-]+) = .*(?:dice|barrier) =", (RULES / "weapons.toml").read_text(), re.MULTILINE)
    return sorted({*labels, *computed, *weapons, *SPECIALS, *Trait, *Level, *Phase, "barrier", "blast", "limited"})


def test_every_trait_modifier_weapon_and_special_has_an_entry():
    def whole(name):
        return [(mention.start, mention.end) for mention in GLOSSARY.mentions(name)] == [(0, len(name))]

    assert [id for id in named_by_the_rules() if not whole(words.title(id))] == []


def test_the_longer_name_wins_and_takes_its_figure_with_it():
    text = "2 Net Successes (Gunnery 4+, Side Arc +1) with a Rapid-Fire Energy Weapon, for 1.5 Damage"
    assert [(text[start:end], term.name) for start, end, term in GLOSSARY.mentions(text)] == [
        ("2 Net Successes", "Net Success"),
        ("Gunnery 4+", "Gunnery Skill"),
        ("Side Arc +1", "Side Arc"),
        ("Rapid-Fire Energy Weapon", "Rapid-Fire Energy Weapon"),
        ("1.5 Damage", "Damage"),
    ]


def headings(person, xs, ys):
    return {rows[0] for pixel in product(xs, ys) if (rows := floating(person, pixel))}


@pytest.mark.slow
def test_the_panel_and_the_card_explain_themselves():
    person = sit(duel(rig.gunnery))
    told = headings(person, (20, 45, 85, 135, 180, 225), [22, *range(95, 125, 14), *range(315, 560, 14)])
    assert told >= {"Round", "Gunnery Phase", "War-Clock", "Salvage", "Medium Frame", "Bipedal", "Speed", "Weight"}
    assert told >= {"Gunnery Skill", "Pilot Stress", "Reactor Stress", "Injuries", "Sensors", "Body", "Propulsion"}
    assert told >= {"Rifle", "Bonus Dice", "Damage", "Effective Range", "Accurate"}


def test_an_enemys_card_can_be_reached_while_a_frame_is_selected():
    person = sit(duel(rig.gunnery))
    person.press("model-B1")
    floating(person, (100, 500))
    assert (person.screen.tool.shown, person.screen.tool.selected) == ("B1", "A1")
    person.point((5, 5))
    assert person.screen.tool.shown == "A1"


def shoot(person, game):
    person.click(game["B1"].body.at)
    person.wait()
    if person.sees_button("stand-fast"):
        person.press("stand-fast")
        person.wait()


def test_the_log_explains_the_name_under_the_pointer():
    person = sit(game := duel(rig.gunnery))
    shoot(person, game)
    log = person.screen.log.rect
    told = headings(person, range(log.x + 20, log.right, 30), range(log.y + 5, log.y + 130, 14))
    assert told >= {"Rifle", "Effective Range", "Success", "Gunnery Skill", "Vulnerable"}


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_a_key_turns_through_the_notes_explanations_and_each_page_fits(size):
    person = Person.playing(game := duel(rig.gunnery), size=size)
    person.wait()
    person.point(game["B1"].body.at)
    plain, read = person.note(), ""
    assert plain.endswith("Explain this")
    for _ in range(6):
        person.key(pygame.K_F3)
        if person.note() == plain:
            break
        read += person.note()
        ui = person.app.ui
        assert ui.rows_height(person.screen.tool.note(), ui.px(250)) < person.screen.table.camera.viewport.h
    assert person.note() == plain
    assert all(GLOSSARY[name].meaning in read for name in ("Basic Pool", "Vulnerable", "Accurate", "Evade", "Odds"))


def test_pointing_at_an_enemy_gives_its_odds_against_the_selected_frame():
    person = sit(game := duel(rig.manoeuvre))
    person.click(game["A1"].body.at)
    person.point(game["B1"].body.at)
    # Five dice on 3+, with failures rerolled: each succeeds 8 times in 9, for 1.5 Damage, rounded down in all.
    each = [(8 / 9) ** n * (1 / 9) ** (5 - n) * ways for n, ways in enumerate((1, 5, 10, 10, 5, 1))]
    plain = sum(chance * (3 * n // 2) for n, chance in enumerate(each))
    evaded = sum(
        chance * ways / 8 * (3 * max(n - cancelled, 0) // 2)
        for n, chance in enumerate(each)
        for cancelled, ways in enumerate((1, 3, 3, 1))
    )
    assert re.search(
        rf"odds against Medium A1 \| Rifle >99%, {plain:.1f} Dmg \| If you Evade \d+%, {evaded:.1f}", person.note()
    )


def test_the_odds_are_against_the_ghost_once_a_waypoint_holds_it():
    person = sit(game := duel(rig.manoeuvre, terrain=[wall(25, 16, 34, 17)]))
    person.click(game["A1"].body.at)
    person.point(game["B1"].body.at)
    assert "Rifle" in person.note()
    person.click((28, 13.5), button=pygame.BUTTON_RIGHT)
    person.point(game["B1"].body.at)
    assert "has no shot at Medium A1 there" in person.note()


def test_a_contact_gives_no_odds_away():
    game = duel(rig.manoeuvre, terrain=[wall(14, 16, 34, 17)])
    game["B1"].revealed = False
    person = sit(
        game,
    )
    person.click(game["A1"].body.at)
    person.point(game["B1"].body.at)
    assert person.screen.tool.hovered == "B1" and person.note() == ""


@pytest.mark.parametrize("unit", Unit)
def test_a_shown_distance_is_on_the_same_side_of_a_shown_limit_as_the_true_one(unit):
    ruler = Ruler(unit)
    for limit, off in product(range(1, 37), (-0.04, -0.004, -1e-5, 0, 1e-5, 0.004, 0.04)):
        shown, mark = (float(text.split()[0]) for text in (ruler.measured(limit + off), ruler.exact(limit)))
        assert (shown > mark, shown < mark) == (off > 0, off < 0)
        assert (float(ruler.spent(limit + off, limit).split()[0]) > mark) == (off > 0)


def test_a_note_and_the_log_so_far_follow_the_units():
    person = sit(game := duel(rig.gunnery, 30.004), units=Units.METRIC)
    person.point(game["B1"].body.at)
    assert "Range (effective 15.24–76.2) 76.21 cm" in person.note() and "Outside Effective Range" in person.note()
    shoot(person, game)
    fired = next(line for line in person.screen.session.lines if "fires at" in line.text)
    assert "76.21 cm away" in fired.text
    choose(person, units=Units.INCHES)
    assert "30.004 in away" in fired.up_to_date().text


@pytest.mark.slow
def test_nothing_is_left_in_inches_or_named_by_its_colour_in_a_metric_battle():
    person = Person(lambda app: BattleScreen(app, sittings.sit_down(load_scenario(QUICK_BATTLE), seed=3)))
    choose(person, units=Units.METRIC)
    session, said = person.screen.session, []
    while not any(isinstance(event, events.Vented) for event in session.game.events):
        person.wait()
        choice = ask(session.game, session.kit.players["normal"])
        advice, tool = session.presenter.explain(session.view, choice), person.screen.tool
        said += [tool.prompt(), advice.deed, advice.reason, *(action.tip for action in tool.actions())]
        session.commit(choice)
    said += [line.text for line in session.lines]
    assert sum(" cm" in text for text in said) > 20
    # "3 in all" is a count.
    assert [text for text in said if re.search(r"\d in\b(?! all)|\b(green|red)\b", text)] == []


def test_a_zone_on_the_table_follows_the_palette(monkeypatch):
    person = Person(lambda app: BattleScreen(app, sittings.sit_down(load_scenario(QUICK_BATTLE), seed=3)))
    person.wait()
    x, y = person.pixel(person.screen.tool.room.representative_point().coords[0])
    before = person.app.surface.get_at((x, y))
    monkeypatch.setattr(theme, "REACH", (0, 0, 255))
    person.frame()
    after = person.app.surface.get_at((x, y))
    assert after.g < before.g and after.b > before.b


def test_an_alarm_in_the_log_follows_the_palette():
    person = sit(duel(rig.gunnery), colour_blind=True)
    session = person.screen.session
    session.lines = session.kit.tell(session.view.state, events.WentInert("A1"))
    person.frame()
    log = pygame.surfarray.array3d(person.app.surface.subsurface(person.screen.log.rect))
    assert (log == theme.COLOUR_BLIND["BAD"]).all(axis=2).any()


def test_damage_sculpts_no_new_portrait():
    person = sit(game := duel(rig.gunnery))
    fresh = likeness(person.app.ui, game.state, game["A1"])
    game["A1"].damage[Location.BODY] = 12
    assert likeness(person.app.ui, game.state, game["A1"]) is fresh


def clicks_for(person, deed):
    presses, post = [], person.post
    person.post = lambda kind, **details: presses.append(kind) or post(kind, **details)
    deed()
    assert pygame.KEYDOWN not in presses
    return presses.count(pygame.MOUSEBUTTONDOWN)


def test_a_move_with_a_facing_takes_two_clicks():
    game = rig.manoeuvre(frame("A1", (10, 10)), frame("A2", (24, 10)), frame("B1", (44, 44)))
    person = sit(game)
    assert clicks_for(person, lambda: (person.click((24, 10)), person.click((24, 14), facing=270))) == 2
    assert game["A2"].body.at == pytest.approx((24, 14), abs=0.1) and game["A2"].body.facing == pytest.approx(
        270, abs=1
    )


@pytest.mark.parametrize(
    ("shooter", "button", "weapon", "clicks"),
    [("A1", "", "rifle", 1), ("A2", "", "rifle", 2), ("A2", "weapon-3", "autocannon", 3)],
)
def test_a_shot_takes_at_most_three_clicks(shooter, button, weapon, clicks):
    ours = [frame(id, (x, 10), 0, primary=["rifle", "autocannon"]) for id, x in (("A1", 20), ("A2", 28))]
    game = rig.gunnery(*ours, frame("B1", (24, 25), 180, pilot_stress=3))
    person = sit(game)

    def fire():
        if shooter != person.screen.tool.selected:
            person.click(game[shooter].body.at)
        if button:
            person.press(button)
        person.click(game["B1"].body.at)

    assert clicks_for(person, fire) == clicks
    fired = game.last(events.Fired).solution
    assert (fired.shot.frame, fired.weapon.id) == (shooter, weapon)
