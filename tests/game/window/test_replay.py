"""The replay and the result's story, worked by mouse and keys."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pygame
import pytest

from game.players import ask, play_out
from game.sittings import deployed
from game.systems import KITS
from game.window.battle import BattleScreen
from game.window.replay.luck import Luck
from game.window.replay.screen import ReplayScreen
from game.window.result import ResultDialog
from rules.wolves import events as e
from rules.wolves.battle import Phase
from scenarios.saves import Sitting, encode_sitting
from scenarios.scenario import load_scenario
from tests.game.window.driver import Person
from tests.rules.test_random_play import anything_goes

FIRST = Phase.MANOEUVRE
RANDOM = KITS["wolves"].players["random"]


@cache
def finished(crews=2):
    game = load_scenario("first-contact").start(1) if crews == 2 else anything_goes("relic-of-the-past", crews, crews)
    play_out(game, [RANDOM] * crews)
    return Sitting("Test", ("random",) * crews, game)


def watching(sitting):
    return Person(lambda app: ReplayScreen(app, sitting))


def at_the_result(sitting, size=(1280, 720)):
    person = Person(lambda app: BattleScreen(app, sitting, saved=True), size)
    person.frame()
    assert isinstance(person.screen, ResultDialog)
    return person


def let_it_run(person):
    while person.screen.head.busy:
        person.frame(5)


@pytest.mark.parametrize("by_key", [True, False])
def test_it_steps_both_ways_by_event_activation_and_round(by_key):
    person, events = watching(finished()), finished().game.events
    head = person.screen.head

    def go(button, key):
        person.key(key) if by_key else person.press(button)
        let_it_run(person)
        return head.step

    rounds = [n for n, event in enumerate(events, 1) if isinstance(event, e.PhaseBegan) and event.phase is FIRST]
    moves = [n for n, event in enumerate(events) if isinstance(event, e.Moved) and not event.evading]
    assert go("event-back", pygame.K_LEFT) == 0
    assert [go("round-on", pygame.K_PAGEDOWN) for _ in range(2)] == rounds[:2]
    assert (head.view.state.round, head.view.state.phase) == (2, FIRST)
    assert go("round-back", pygame.K_PAGEUP) == rounds[0]
    assert go("event-on", pygame.K_RIGHT) == rounds[0] + 1
    assert go("event-back", pygame.K_LEFT) == rounds[0]
    assert {go("activation-on", pygame.K_DOWN) for _ in range(6)} >= set(moves[:2])
    head.seek(moves[0] + 1)
    assert go("activation-back", pygame.K_UP) == moves[0]


def test_a_step_that_is_still_being_acted_out_is_not_lost_to_the_next():
    person = watching(finished())
    for _ in range(5):
        person.key(pygame.K_RIGHT)
    let_it_run(person)
    assert person.screen.head.step == 5


def test_the_timeline_scrubs_and_keeps_the_drag_when_the_pointer_strays():
    person = watching(finished())
    head, strip, centre = person.screen.head, person.screen.timeline.rect, person.screen.table.camera.centre
    person.drag_pixels(strip.center)
    assert head.step == pytest.approx(head.reel.last / 2, abs=1)
    step = head.step
    person.wheel(strip.center, -3)
    assert head.step == step + 3
    person.drag_pixels(strip.center, (900, 300), (1279, 300))
    assert head.view.state == finished().game.position.state
    person.post(pygame.MOUSEMOTION, pos=strip.center)
    person.frame()
    assert (head.step, person.screen.table.camera.centre) == (head.reel.last, centre)


def test_it_plays_faster_at_a_higher_speed_pauses_and_stops_at_the_end():
    person, reached = watching(finished()), []
    head = person.screen.head
    for _ in range(2):
        person.key(pygame.K_HOME)
        person.key(pygame.K_SPACE)
        person.frame(4)
        person.press("play")
        reached.append(head.step)
        person.frame(4)
        assert head.step == reached[-1]
        person.key(pygame.K_s)
    assert 0 < reached[0] < reached[1]
    person.key(pygame.K_SPACE)
    person.frame(10_000)
    assert (head.playing, head.view.outcome) == (False, finished().game.outcome)


@pytest.mark.parametrize("side", [None, 0, 3])
@pytest.mark.slow
def test_every_event_of_four_crews_with_old_tech_can_be_acted_out_and_nothing_is_changed(side):
    sitting = finished(4)
    before, person = encode_sitting(sitting), watching(sitting)
    person.press(f"side-{side}")
    person.press("play")
    person.assert_controls_fit()
    while person.screen.head.playing:
        person.frame(30)
    game = sitting.game
    assert person.screen.head.view.state == (game.position.state if side is None else game.view(side).state)
    assert encode_sitting(sitting) == before


def test_an_unfinished_battle_opens_with_its_secrets_kept():
    sitting = deployed(load_scenario("first-contact"))
    person, state = watching(sitting), sitting.game.position.state
    head, hidden = person.screen.head, [frame for frame in state.frames if frame.side == 1 and not frame.revealed]
    person.key(pygame.K_END)

    def named():
        log = " ".join(line.text for line in head.reel.lines(head.step))
        return [bool(head.view.state.find(frame.id)) or frame.card.name in log for frame in hidden]

    assert hidden and not any(named())
    person.press("side-None")
    assert all(named())
    person.key(pygame.K_TAB)
    assert head.view.state == sitting.game.view(0).state and not any(named())


def test_a_selection_and_the_tape_outlast_a_step():
    person = watching(finished())
    person.key(pygame.K_PAGEDOWN)
    a = person.screen.head.view.state.frames[0]
    person.click(a.body.at)
    person.key(pygame.K_LEFT)
    assert person.screen.tool.selected == a.id
    person.key(pygame.K_t)
    person.drag((1, 1), (1, 13))
    person.key(pygame.K_LEFT)
    assert person.screen.table.tape.length == pytest.approx(12, abs=0.2)


def test_playing_on_from_a_round_gives_that_game_again_and_leaves_the_old_one_alone():
    sitting = finished()
    before, person = encode_sitting(sitting), watching(sitting)
    person.press("play-on")
    assert isinstance(person.screen, ReplayScreen) and "No Round" in person.app.toast
    person.press("side-1")
    for key in pygame.K_PAGEDOWN, pygame.K_PAGEDOWN, pygame.K_RIGHT:
        person.key(key)
    person.app.control("play-on").action.run()
    resumed = person.screen.session.sitting
    assert (resumed.players, resumed.game.position.state.round) == (("random", "human"), 2)
    while resumed.game.decision:
        resumed.game.apply(ask(resumed.game, RANDOM))
    assert resumed.game.events == sitting.game.events
    assert encode_sitting(sitting) == before


@pytest.mark.slow
def test_a_shot_is_heard_when_it_is_acted_out_but_not_when_it_is_scrubbed_past(monkeypatch):
    person, heard = watching(finished(4)), []
    monkeypatch.setattr(person.app.speaker, "play", heard.append)
    person.key(pygame.K_END)
    person.screen.head.seek(next(n for n, event in enumerate(finished(4).game.events) if isinstance(event, e.Fired)))
    assert not heard
    person.key(pygame.K_RIGHT)
    let_it_run(person)
    assert heard


@pytest.mark.slow
def test_idle_frames_make_the_art_and_then_the_window_may_doze():
    person = watching(finished(3))
    assert person.screen.lively
    for _ in range(2000):
        if person.screen.lively:
            person.frame(0.2)
    assert not person.screen.lively and person.screen.head.step == 0


@pytest.mark.slow
def test_random_input_raises_nothing():
    person, luck = watching(finished(4)), Random(1)
    screen = person.screen
    keys = [
        getattr(pygame, f"K_{name}")
        for name in ["LEFT", "RIGHT", "UP", "DOWN", "PAGEUP", "PAGEDOWN", "SPACE", "TAB", "s", "t", "r", "a"]
    ]
    for _ in range(60):
        person.key(luck.choice(keys))
        person.drag_pixels(*((luck.randrange(1000), luck.randrange(720)) for _ in range(luck.randint(1, 2))))
        assert person.screen is screen and 0 <= screen.head.step <= screen.head.reel.last


@pytest.mark.parametrize("crews", [2, 3, 4])
@pytest.mark.slow
def test_the_result_fits_and_leads_to_the_replay_and_back(crews):
    person = at_the_result(finished(crews))
    result = person.screen
    person.assert_controls_fit()
    person.press("replay")
    assert isinstance(person.screen, ReplayScreen)
    person.key(pygame.K_ESCAPE)
    assert person.screen is result
    person.key(pygame.K_r)
    person.key(pygame.K_PAGEDOWN)
    person.app.control("play-on").action.run()
    assert [type(screen) for screen in person.app.screens] == [BattleScreen]


def test_luck_is_what_counting_every_fall_of_the_dice_gives():
    """Two dice on 4+, and then three on 5+."""
    needs = 4, 4, 5, 5, 5
    falls = Counter(sum(map(int.__ge__, faces, needs)) for faces in product(range(1, 7), repeat=5))
    two, three = (1 / 4, 1 / 2, 1 / 4), (8 / 27, 12 / 27, 6 / 27, 1 / 27)
    good, bad = Luck.of([(2, two), (3, three)]), Luck.of([(0, two), (0, three)])
    assert good.chances == pytest.approx([falls[n] / 6**5 for n in range(6)])
    assert good.verdict == "Very lucky"
    assert good.account == "5 Successes against 2.0 expected. Luck this good comes 1 time in 108."
    assert (bad.verdict, bad.rarity) == ("Unlucky", pytest.approx(2 / 27))
    assert Luck.of([(1, two), (1, three)]).verdict == "Ordinary luck"
    assert Luck.of([]).verdict == "No dice rolled"
