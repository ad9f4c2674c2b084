"""Whole seeded games of every bundled scenario, with what must always hold checked at each decision.

Illegal choices are tried once a Round for each kind of decision and of answer.
"""

import math
from itertools import combinations
from pathlib import Path
from random import Random
from typing import get_args

import pytest
import shapely
from msgspec.json import encode
from msgspec.structs import fields, replace

from game.players import ask, play_out
from game.systems import KITS
from game.wolves.builder.lottery import random_crew
from geometry.ground import footprint
from geometry.table import Kind
from rules.core.game import Game, known_to
from rules.core.messages import Choice, Fault, GameEnded, Refusal
from rules.wolves.hooks import Action
from rules.wolves.legality import Allowance
from rules.wolves.missions import MISSIONS
from rules.wolves.stats import ARCOLOGIES
from scenarios.library import bundled, system_of
from scenarios.saves import Sitting, load_sitting, save_sitting
from scenarios.scenario import load_scenario
from scenarios.systems import SYSTEMS
from tests.rules.probe import SLACK
from tests.rules.probes import PROBES

SAMPLES = Path(__file__).parents[1] / "samples"
MOST_DECISIONS = 5000
ONE_FOR_EACH_SYSTEM = ["first-contact", "knights-of-the-road", "repossession", "meeting-at-the-cross", "disputed-claim"]

GAMES = [
    # The missions meet the random player below, with random crews.
    *((name, None, "random", 1) for name in bundled("scenarios") if name not in MISSIONS),
    *(
        (name, None, "normal", 3)
        for name, path in bundled("scenarios").items()
        if "normal" in KITS[system_of(path)].players
    ),
    ("first-contact", "sight/scatter-01.toml", "random", 4),
    ("first-contact", "sight/scatter-03.toml", "random", 5),
    ("first-contact", "terraces.toml", "random", 5),
    ("first-contact", "terraces.toml", "random", 12),
    ("first-contact", "terraces.toml", "normal", 7),
]


def apart(a, b):
    """Square bases lie true to the table, so they are clear of each other if they are so along either axis."""
    return max(abs(a.at[0] - b.at[0]), abs(a.at[1] - b.at[1])) if a.square and b.square else math.dist(a.at, b.at)


class Referee:
    def __init__(self, game, folder):
        self.game, self.save = game, folder / "game.json"
        self.probe, self.kit = PROBES[game.system.name], KITS[game.system.name]
        self.readers = [*range(len(self.kit.side_names(self.state))), None]
        self.pauses, self.probed = set(), set()

    @property
    def state(self):
        return self.game.position.state

    def play(self, player):
        game = self.game
        self.check_position(game.events)
        for _ in range(MOST_DECISIONS):
            if not game.decision:
                break
            before = self.fingerprint()
            choice = ask(game, player)
            assert self.fingerprint() == before, "choosing changed the game"
            if (occasion := (type(game.decision), type(choice), len(game.round_starts))) not in self.probed:
                self.probed.add(occasion)
                self.check_refusals(self.probe.illegal(self.state, game.decision.side, choice))
            twin = self.reloaded()
            events = game.apply(choice)
            assert encode(twin.apply(choice)) == encode(events)
            assert encode(twin.position) == encode(game.position)
            self.check_position(events)
        self.check_refusals([choice])

    def fingerprint(self):
        return encode(self.game.position), len(self.game.events), len(self.game.round_starts)

    def copy(self):
        game = self.game
        return Game(game.system, game.setup, game.seed, game.system.read_position(encode(game.position)), [], [])

    def reloaded(self):
        """Through a file at each new kind of pause. Otherwise only the position, which is all that play reads."""
        game = self.game
        pause = type(game.decision), *map(type, game.position.stack)
        if pause in self.pauses:
            return self.copy()
        self.pauses.add(pause)
        save_sitting(self.save, Sitting("Test", (), game))
        loaded = load_sitting(self.save).game
        assert loaded == game
        return loaded

    def check_refusals(self, choices):
        game, before = self.game, self.fingerprint()
        view = game.view(game.decision.side) if game.decision else None
        for choice in (*choices, None, "pass", 7, Choice()):
            assert game.check(choice), choice
            with pytest.raises(Refusal) as refused:
                game.apply(choice)
            if view:
                # A refusal that needed the true state would give a secret away.
                assert repr(view.decision.check(view.state, choice)) == repr(refused.value)
                assert self.probe.explain(view.state, refused.value)
        assert self.fingerprint() == before, "a refusal changed the game"

    def check_position(self, events):
        self.check_overlaps()
        for side in self.readers:
            self.check_secrets(side, known_to(side, events))

    def check_overlaps(self):
        scene = self.game.system.scene(self.state)
        solids = [piece for piece in scene.table.terrain if piece.kind is Kind.IMPASSABLE]
        outlines = [footprint(piece) for piece in solids]
        for a, b in combinations(scene.bodies, 2):
            assert apart(a, b) >= a.radius + b.radius - 1e-5 or self.probe.may_overlap(a, b), (a, b)
        for body in scene.bodies:
            assert scene.table.margin(body.at) >= body.radius - 1e-5, body
            gaps = shapely.distance(outlines, shapely.Point(body.at))
            under = [piece for piece, gap in zip(solids, gaps, strict=True) if gap < body.radius - SLACK]
            assert not under or self.probe.may_stand_on(body, under), (body, under)

    def check_secrets(self, side, events):
        view, other = self.game.view(side), self.copy()
        self.probe.disguise(other.position.state, side)
        other.position.dice.roll()
        assert encode(other.view(side)) == encode(view)
        assert view.decision is None or view.decision.side == side

        told = [self.kit.tell(view.state, event) for event in events]
        assert all(lines and all(line.text for line in lines) for lines in told), events
        shown = encode([view, events, [line.text for lines in told for line in lines]]).decode()
        assert [word for word in self.probe.secret_words(self.state, side) if word in shown] == []
        assert [told for told in (*events, view.decision) if self.probe.betrays(self.state, side, told)] == []


@pytest.mark.parametrize(("scenario", "table", "player", "seed"), GAMES)
@pytest.mark.slow
def test_a_whole_game_keeps_every_promise_and_ends(scenario, table, player, seed, tmp_path):
    game = load_scenario(scenario, table and str(SAMPLES / table)).start(seed)
    Referee(game, tmp_path).play(KITS[game.system.name].players[player])
    assert game.outcome
    assert game.events[-1] == GameEnded(game.outcome)
    assert {type(event) for event in game.events} <= set(get_args(game.system.events))


def anything_goes(mission, crews, seed):
    """Random legal crews with Old-Tech, on a table that the players sometimes lay themselves."""
    scenario, luck = load_scenario(mission), Random(seed)
    arcologies = [list(ARCOLOGIES)[seed % len(ARCOLOGIES)], *[None] * (crews - 1)]
    forces = tuple(random_crew(luck, arcology, Allowance(old_tech=True)) for arcology in arcologies)
    return Game.new(
        scenario.system, replace(scenario.setup, crews=forces, ejection=True, place_terrain=seed % 2 == 1), seed
    )


MISSION_GAMES = [
    (id, crews) for id, mission in MISSIONS.items() for crews in range(2, 3 if mission.has_attacker else 5)
]


@pytest.mark.parametrize("careful", [False, True])
@pytest.mark.parametrize(("seed", "game"), list(enumerate(MISSION_GAMES)), ids=str)
@pytest.mark.slow
def test_so_does_every_mission_with_random_legal_crews_and_old_tech(seed, game, careful, tmp_path):
    game, player = anything_goes(*game, seed), ("hard", "normal", "easy", "normal")[seed % 4] if careful else "random"
    Referee(game, tmp_path).play(KITS["wolves"].players[player])
    assert game.events[-1] == GameEnded(game.outcome)


def test_secrets_last_a_whole_game_when_the_crews_never_meet(tmp_path):
    game = load_scenario("first-contact", str(SAMPLES / "divided.toml")).start(3)
    Referee(game, tmp_path).play(KITS["wolves"].players["random"])
    assert game.outcome
    assert {event.only for event in game.events} == {0, 1, None}


def test_every_system_has_a_probe_and_a_scenario():
    played = {load_scenario(name).system.name for name in bundled("scenarios")}
    assert set(SYSTEMS) == set(PROBES) == set(KITS) == played


@pytest.mark.parametrize("scenario", ["first-contact"])
def test_every_kind_of_event_has_words_even_if_it_is_rare(scenario):
    """Each is put together from the parts of one game's events, matched by name where possible, or else by type."""
    game = load_scenario(scenario).start(1)
    kit = KITS[game.system.name]
    play_out(game, [kit.players["normal"]] * len(kit.side_names(game.position.state)))
    named = {(part.name, part.type): getattr(event, part.name) for event in game.events for part in fields(event)}
    named |= {("action", Action): Action.BOARD, ("rule", str): "lightning-reflexes", ("loadout", str): "heat-sink"}
    typed = {float: 1.0} | {kind: value for (_, kind), value in named.items()}
    for kind in get_args(game.system.events):
        needed = [part for part in fields(kind) if part.required]
        event = kind(**{part.name: named.get((part.name, part.type), typed.get(part.type, ())) for part in needed})
        assert kit.tell(game.position.state, event), event


@pytest.mark.parametrize("scenario", ONE_FOR_EACH_SYSTEM)
def test_every_reason_for_refusal_has_its_own_message(scenario):
    game = load_scenario(scenario).start(1)
    probe, state = PROBES[game.system.name], game.position.state
    causes = game.system.scene(state).table.terrain[:1]
    reasons = [*probe.reasons, *Fault]
    messages = {probe.explain(state, Refusal(reason, 3.5, 2, causes)) for reason in reasons}
    assert len(messages) == len(reasons)
    assert all(message.endswith(".") and "{" not in message for message in messages)
