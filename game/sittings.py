"""Seating players at a new or a saved game."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from game.mishaps import using_stored
from game.players import ADVISER, HUMAN, ask
from game.problems import BadCall
from game.systems import KITS
from rules.core.game import Game
from scenarios.document import hint, slug
from scenarios.files import FileProblem
from scenarios.saves import Sitting, load_sitting
from scenarios.scenario import Scenario

USUAL_COMPUTER = "normal"


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


def seat(game: Game[object], players: Sequence[str] | None, *, people: bool = True) -> tuple[str, ...]:
    """The players' ids, checked against the game. With none given, a person faces the computer."""
    kit = KITS[game.system.name]
    known, sides = [HUMAN] * people + list(kit.players), len(kit.side_names(game.position.state))
    usual = [HUMAN] * people + [USUAL_COMPUTER] * (sides - people)
    players = usual if players is None else players
    if len(players) != sides:
        example = ",".join(usual)
        raise BadCall(f"this game needs {sides} players, not {len(players)}; write them as in --players {example}")
    for player in players:
        if slug(player) == HUMAN and not people:
            raise BadCall("a person needs the window; use warclock play")
        if slug(player) not in known:
            raise BadCall(f'there is no player called "{player}"; {hint(slug(player), known)}')
    return tuple(map(slug, players))


def sit_down(scenario: Scenario, players: Sequence[str] | None = None, seed: int | None = None) -> Sitting:
    game = scenario.start(fresh_seed() if seed is None else seed)
    return Sitting(scenario.title, seat(game, players), game)


def deployed(scenario: Scenario, seed: int = 1) -> Sitting:
    """A game that the computer has set up for both sides, at the first side's first decision of the first Round."""
    sitting = sit_down(scenario, seed=seed)
    game, adviser = sitting.game, KITS[scenario.system.name].players[ADVISER]
    while game.decision and (not game.round_starts or game.decision.side):
        game.apply(ask(game, adviser))
    return sitting


def open_save(path: Path) -> Sitting:
    sitting = load_sitting(path)
    try:
        with using_stored(path):
            sitting.players = seat(sitting.game, sitting.players)
    except BadCall as problem:
        raise FileProblem(path, str(problem), "players") from None
    return sitting
