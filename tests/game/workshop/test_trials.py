import math
from itertools import product

import numpy as np
import pytest

from game.workshop.chance import by_luck, wilson
from game.workshop.results import Score, Trial, Trials
from game.workshop.trials import Series, record, run_trials, squares_along
from geometry.table import Edge, Table
from geometry.units import Unit
from rules.wolves.battle import Setup
from rules.wolves.events import Deployed, Detonated, RolledOff, WentInert
from scenarios.tables import Layout
from scenarios.wolves.crews import load_crew

NORTH, EAST, SOUTH, WEST = Edge
YARD = Layout(Table("Yard", (24, 24)), tokens=((12, 12),))
CREW = load_crew("ember-pact")


def with_winners(*winners):
    return Trials((24, 24), "Crew", 1, len(winners), tuple(Trial(1, NORTH, won, 3, "", {}, ()) for won in winners))


@pytest.fixture(scope="module")
def four_games():
    return run_trials(YARD, CREW, 4, seed=7, jobs=1)


@pytest.mark.parametrize(("successes", "tries"), [(0, 10), (5, 10), (81, 263), (3.5, 4), (20, 20)])
def test_the_interval_holds_the_rates_that_a_score_test_would_accept(successes, tries):
    rates = np.linspace(0, 1, 100_001)
    accepted = rates[np.abs(successes / tries - rates) <= 1.959964 * np.sqrt(rates * (1 - rates) / tries)]
    assert wilson(successes, tries) == pytest.approx((accepted.min(), accepted.max()), abs=2e-5)


@pytest.mark.parametrize(("wins", "losses"), [(0, 0), (4, 0), (3, 3), (2, 7)])
def test_luck_is_the_share_of_all_coin_tosses_that_are_as_uneven(wins, losses):
    runs = list(product((1, -1), repeat=wins + losses))
    assert by_luck(wins, losses) == pytest.approx(np.mean([abs(sum(run)) >= abs(wins - losses) for run in runs]))


@pytest.mark.parametrize("games", [1, 4, 5, 6, 11, 25, 60])
def test_a_fair_axis_is_called_unfair_at_most_one_time_in_twenty(games):
    accused = [wins for wins in range(games + 1) if Score(NORTH, wins, 0, games - wins).favoured]
    assert 2 * sum(math.comb(games, wins) for wins in accused) / 2**games <= 0.05


def test_a_draw_is_half_a_win():
    trials = with_winners(NORTH, NORTH, None, SOUTH)
    assert (trials.score(NORTH).rate, trials.score(SOUTH).rate, trials.score(EAST).rate) == (0.625, 0.375, None)


@pytest.mark.parametrize(
    ("winners", "words"),
    [
        ([SOUTH] * 18 + [NORTH] * 2, "favour south over north: south won 18 and lost 2 of 20 games"),
        ([NORTH] * 5 + [SOUTH] * 5, "cannot tell north from south: north won 5 and lost 5 of 10 games"),
        ([NORTH] * 5 + [SOUTH] * 5, "from 24% to 76%"),
        ([NORTH] * 4, "luck alone can do that"),
        ([None] * 3, "every game was drawn"),
        ([], "No game was played"),
    ],
)
def test_the_verdict_says_no_more_than_the_games_show(winners, words):
    assert words in with_winners(*winners).verdict(NORTH)


def test_a_path_counts_each_square_once():
    there_and_back = [(0.5, 0.5), (2.5, 0.5), (2.5, 1.5), (2.5, -3)]
    assert squares_along(there_and_back, (9.5, 6)).tolist() == [0, 1, 2, 12]
    assert squares_along([], (9.5, 6)).tolist() == []


@pytest.mark.slow
def test_each_edge_takes_its_turn_to_win_the_roll_off(four_games):
    assert [(game.seed, game.first) for game in four_games.games] == [(7, NORTH), (8, SOUTH), (9, EAST), (10, WEST)]
    assert [score.games for score in four_games.scores()] == [2] * 4
    assert not four_games.interrupted


def test_the_record_agrees_with_the_events():
    game = Series(Setup(YARD.table, (CREW, CREW), YARD.tokens), 7).play(8)
    trial = record(game, SOUTH)
    roll_off = next(event for event in game.events if isinstance(event, RolledOff))
    placed = [event for event in game.events if isinstance(event, Deployed)]
    assert placed[0].side == roll_off.winner
    edges = {event.side: SOUTH if event.body.at[1] < 12 else NORTH for event in placed}
    assert edges[roll_off.winner] is SOUTH
    assert trial.winner is edges.get(game.outcome.winner)
    assert all(int(e.body.at[1]) * 24 + int(e.body.at[0]) in trial.went[edges[e.side]] for e in placed)
    lost = {event.frame for event in game.events if isinstance(event, WentInert)}
    lost |= {event.body.id for event in game.events if isinstance(event, Detonated)}
    assert lost
    assert sorted(fall.edge for fall in trial.fell) == sorted(edges["AB".index(id[0])] for id in lost)


@pytest.mark.slow
def test_other_processes_play_the_very_same_games(four_games):
    assert run_trials(YARD, CREW, 4, seed=7, jobs=2).as_json(Unit.INCH) == four_games.as_json(Unit.INCH)


@pytest.mark.slow
def test_a_failed_game_is_named_and_the_rest_are_kept(monkeypatch, four_games):
    play = Series.play
    monkeypatch.setattr(Series, "play", lambda series, seed: 1 / 0 if seed == 7 else play(series, seed))
    trials = run_trials(YARD, CREW, 2, seed=7, jobs=1)
    assert [(game.seed, game.winner) for game in trials.games] == [(8, four_games.games[1].winner)]
    (note,) = trials.notes()
    assert "seed 7" in note
    assert "ZeroDivisionError" in note
