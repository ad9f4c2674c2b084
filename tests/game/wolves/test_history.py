"""Following a battle by its events, against the states that the rules really went through."""

from collections import Counter
from functools import cache

import pytest
from msgspec.json import encode
from msgspec.structs import asdict

from game.players import ask
from game.systems import KITS
from game.window.replay.record import Record, Reel
from game.wolves.history.historian import WolvesHistorian
from rules.core.game import Game
from rules.wolves import events as e
from rules.wolves.deployment import WhereToDeploy
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.manoeuvre_phase import WhoManoeuvres
from rules.wolves.missions import MISSIONS
from scenarios.scenario import load_scenario
from tests.rules.probes import PROBES
from tests.rules.test_random_play import MISSION_GAMES, anything_goes

HISTORIAN = WolvesHistorian()
GAMES = [
    ("first-contact", 0, 3, "easy"),
    *((mission, 0, 3, "random") for mission in MISSIONS),
    *((mission, crews, seed, "random") for seed, (mission, crews) in enumerate(MISSION_GAMES)),
    ("trial-by-combat", 2, 27, "easy"),
    ("hunting-grounds", 2, 63, "random"),
]
whole_games = pytest.mark.parametrize("which", GAMES, ids=str)


@cache
def played(name, crews, seed, player):
    """The game, its first state, and the true state before each activation, by the number of events so far."""
    game = anything_goes(name, crews, seed) if crews else load_scenario(name).start(seed)
    first, truth = game.system.begin(game.setup, type(game.position.dice).seeded(seed))[0], {}
    while game.decision:
        if isinstance(game.decision, WhereToDeploy | WhoManoeuvres | WhoShoots):
            truth[len(game.events)] = HISTORIAN.copy(game.position.state)
        game.apply(ask(game, KITS["wolves"].players[player]))
    return game, first, truth


def shown(battle):
    """All of a state but the bookkeeping that the folding says it leaves out."""
    plain = asdict(battle)
    for name in "last_eventful_round", "last_secret_round", "aggressor", "stock":
        del plain[name]
    plain["frames"] = {frame.id: asdict(frame) | {"supported": None} for frame in battle.frames}
    return plain


@whole_games
@pytest.mark.slow
def test_folding_a_rounds_events_gives_the_next_stored_start(which):
    game, first, _ = played(*which)
    record = Record(game, HISTORIAN)
    assert shown(record.moments[0].state) == shown(first)
    stored = [*(game.system.read_position(start).state for start in game.round_starts), game.position.state]
    state, done = first, 0
    for n, end in zip([*record.round_starts, len(game.events)], stored, strict=True):
        *_, last = HISTORIAN.follow(game.setup, state, game.events[done:n], end)
        assert shown(last.state) == shown(end)
        state, done = end, n


@whole_games
@pytest.mark.slow
def test_so_it_does_the_state_before_every_activation(which):
    game, _, truth = played(*which)
    record = Record(game, HISTORIAN)
    for n, state in truth.items():
        assert shown(record.moments[n].state) == shown(state), game.events[n - 3 : n]


@whole_games
@pytest.mark.slow
def test_a_side_is_shown_and_told_nothing_that_it_did_not_know(which):
    game, _, truth = played(*which)
    record, probe = Record(game, HISTORIAN), PROBES["wolves"]
    for side in range(len(game.position.state.sides)):
        reel = Reel(record, side)
        assert [reel.event(n + 1) for n in range(reel.last)] == [x for x in game.events if x.only in (None, side)]
        for n, state in truth.items():
            step = reel.step_of(n)
            if secrets := probe.secret_words(state, side):
                seen = encode([reel.view(step), [line.text for line in reel.lines(step)]]).decode()
                assert [word for word in secrets if word in seen] == []


@pytest.mark.slow
def test_the_count_of_reserves_does_not_tell_a_frame_from_its_decoy():
    first_was_real = set()
    for which in GAMES:
        game, _, _ = played(*which)
        moments, end = Record(game, HISTORIAN).moments, game.position.state
        for n, (a, b) in enumerate(zip(game.events, game.events[1:], strict=False)):
            paired = isinstance(a, e.Deployed) and isinstance(b, e.Deployed) and a.side == b.side
            if paired and int(b.body.id[1:]) > len(game.setup.crews[a.side].cards):
                counts = [moment.state.sides[a.side].reserves for moment in moments[n : n + 3]]
                assert counts == [counts[0], counts[0] - 1, counts[0] - 1]
                first_was_real.add(bool(end.find(a.body.id)))
    assert first_was_real == {True, False}


def test_a_game_that_stopped_during_the_set_up_replays_from_a_bare_table():
    game = anything_goes("trial-by-combat", 2, 1)
    first = game.system.begin(game.setup, type(game.position.dice).seeded(1))[0]
    while not game.round_starts:
        record = Record(game, HISTORIAN)
        assert shown(record.moments[0].state) == shown(first)
        assert Reel(record, None).view(len(game.events)).state == game.position.state
        game.apply(ask(game, KITS["wolves"].players["random"]))


@pytest.mark.slow
def test_looking_back_runs_no_rules(monkeypatch):
    game, _, _ = played(*GAMES[0])
    for procedure in game.system.procedures.__args__:
        monkeypatch.setattr(procedure, "advance", None)
        monkeypatch.setattr(procedure, "answer", None)
    monkeypatch.setattr(Game, "new", None)
    monkeypatch.setattr(type(game.position.dice), "roll", None)
    record = Record(game, HISTORIAN)
    assert Reel(record, 0).view(Reel(record, 0).last) == game.view(0)
    assert record.annals().careers


@whole_games
@pytest.mark.slow
def test_the_annals_agree_with_the_final_state(which):
    game, _, _ = played(*which)
    end, annals = game.position.state, Record(game, HISTORIAN).annals()
    mended = sum(isinstance(event, e.Repaired) for event in game.events)
    assert sum(c.taken for c in annals.careers) == sum(sum(f.damage.values()) for f in end.frames) + mended
    assert sum(c.dealt for c in annals.careers) <= sum(c.taken for c in annals.careers)
    for career in annals.careers:
        assert not career.path or career.path[-1] == end.frame(career.id).body.at
    start = game.system.read_position(game.round_starts[0]).state
    for line, began, ended in zip(annals.gauges, start.sides, end.sides, strict=True):
        assert (line[0], line[-1]) == ((0, began.clock), (end.round, ended.clock))


def test_damage_dealt_and_luck_are_those_of_the_attacks_as_they_were_told():
    game, _, _ = played("first-contact", 0, 3, "easy")
    end, annals = game.position.state, Record(game, HISTORIAN).annals()
    direct, rolled, expected = Counter(), Counter(), Counter()
    for event in game.events:
        if isinstance(event, e.Resolved):
            attacker = end.frame(event.solution.shot.frame)
        elif isinstance(event, e.Damaged) and event.cause is e.Cause.ATTACK:
            direct[attacker.card.name] += event.amount
        elif roll := getattr(event, "roll", None):
            side = end.frame(event.solution.shot.frame if isinstance(event, e.Fired) else event.frame).side
            scores = [roll.test.score(face) for face in range(1, 7)]
            rolled[side] += sum(scores[face - 1] for face in roll.faces)
            expected[side] += len(roll.faces) * sum(scores) / 6 * (1 + roll.test.reroll_failures * scores.count(0) / 6)
    assert direct and all(career.dealt >= direct[career.name] for career in annals.careers)
    for side, luck in enumerate(annals.luck):
        assert (luck.rolled, luck.expected) == (rolled[side], pytest.approx(expected[side]))
        assert sum(c.dealt for c in annals.careers if c.side == side) <= sum(
            c.taken for c in annals.careers if c.side != side
        )
