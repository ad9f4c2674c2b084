"""Playing a game between computer players, which may be another program's."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from game.offered.problems import Problem, as_problem
from game.players import ask
from game.sittings import USUAL_COMPUTER, seat
from game.systems import KITS
from rules.core.game import Game, known_to
from rules.core.messages import Choice
from scenarios.changes import Changes
from scenarios.document import hint, slug
from scenarios.saves import Sitting, save_sitting
from scenarios.scenario import load_changed

_LARGEST_SEED = 2**53


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _kinds(kind: type[Choice]) -> Iterator[type[Choice]]:
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _kinds(subclass)


def _story(game: Game[Any], side: int | None, state: object) -> str:
    events = game.events if side is None else known_to(side, game.events)
    return "\n".join(line.plain() for event in events for line in KITS[game.system.name].tell(state, event))


class Question:
    """What a player is asked. It holds only what that side may know, and is good until the player answers."""

    def __init__(self, game: Game[Any]) -> None:
        assert game.decision
        self._game, self._decision, self._view = game, game.decision, game.view(game.decision.side)
        self.side: int = game.decision.side
        self.kind: str = str(game.decision.__struct_config__.tag)

    @cached_property
    def details(self) -> dict[str, Any]:
        """The decision, as a save holds it."""
        return dict(_plain(self._decision))

    @cached_property
    def position(self) -> dict[str, Any]:
        """The state, as a save holds it, but without the other sides' secrets."""
        return dict(_plain(self._view.state))

    @cached_property
    def story(self) -> str:
        """The log so far."""
        return _story(self._game, self.side, self._view.state)

    def advice(self, player: str = USUAL_COMPUTER) -> dict[str, Any]:
        """What one of Warclock's own players would answer."""
        players = KITS[self._game.system.name].players
        if slug(player) not in players:
            raise Problem(f'there is no player called "{player}"; {hint(slug(player), players)}')
        if self._game.decision is not self._decision:
            raise Problem("this question has been answered; ask the latest one")
        return dict(_plain(ask(self._game, players[slug(player)])))

    def refusal(self, answer: Mapping[str, Any]) -> str | None:
        """Why an answer is not allowed, or None if it is."""
        judged = self._judged(answer)
        return judged if isinstance(judged, str) else None

    def _judged(self, answer: object) -> Choice | str:
        """Systems may use one tag for choices of their own, so each that has it is tried."""
        if not (isinstance(answer, Mapping) and isinstance(tag := answer.get("choice"), str)):
            return 'An answer is a dict with a "choice", like those that advice() gives.'
        why, state = f'There is no choice called "{tag}" in this game.', self._view.state
        home = type(self._decision).__module__.split(".")[:2]
        kinds = [k for k in _kinds(Choice) if k.__struct_config__.tag == tag and k.__module__.split(".")[:2] == home]
        for kind in sorted(kinds, key=lambda kind: _package(kind) == _package(type(self._decision))):
            if unknown := set(answer) - {"choice", *kind.__struct_fields__}:
                why = f'"{tag}" has no {", ".join(sorted(map(repr, unknown)))}.'
                continue
            try:
                choice = msgspec.convert(dict(answer), kind, str_keys=True)
            except msgspec.ValidationError as error:
                why = f"{error}."
                continue
            if not (refused := self._decision.check(state, choice)):
                return choice
            why = KITS[self._game.system.name].refusal(state, refused)
        return why


def _package(kind: type) -> str:
    return kind.__module__.rpartition(".")[0]


Player = str | Callable[[Question], Mapping[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Result:
    winner: int | None
    """An index into the players, or None for a draw."""
    rounds: int
    reason: str
    story: str
    """The whole log, with nothing kept secret."""


def play(
    scenario: str | os.PathLike[str],
    players: Sequence[Player] = (),
    *,
    seed: int = 1,
    table: str | os.PathLike[str] | None = None,
    crews: Sequence[str | os.PathLike[str]] = (),
    save: str | os.PathLike[str] | None = None,
) -> Result:
    """One game, as `warclock sim` plays it. A player is one of Warclock's, by name, or a function.

    Raises Problem if a function gives an answer that is not allowed.
    """
    if isinstance(players, str) or isinstance(crews, str):
        raise Problem('give the players and the crews as lists, as in ["normal", "hard"]')
    if not (isinstance(seed, int) and 0 <= seed <= _LARGEST_SEED):
        raise Problem(f"the seed is a whole number from 0 to {_LARGEST_SEED}")
    changes = Changes(None if table is None else os.fspath(table), [os.fspath(c) for c in crews], len(players))
    with as_problem():
        chosen = load_changed(os.fspath(scenario), changes)
        game = chosen.start(seed)
        names = seat(game, [USUAL_COMPUTER if callable(p) else str(p) for p in players] or None, people=False)
    while game.decision:
        side = game.decision.side
        if players and callable(player := players[side]):
            question = Question(game)
            if isinstance(choice := question._judged(player(question)), str):
                raise Problem(f"player {side}'s answer to {question.kind} was refused: {choice}")
        else:
            choice = ask(game, KITS[game.system.name].players[names[side]])
        game.apply(choice)
    if save is not None:
        with as_problem():
            save_sitting(Path(save), Sitting(chosen.title, names, game))
    outcome = game.outcome
    assert outcome
    story = _story(game, None, game.position.state)
    return Result(winner=outcome.winner, rounds=outcome.rounds, reason=outcome.reason, story=story)
