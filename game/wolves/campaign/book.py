"""An open campaign: every step is played here, and saved before the next."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.autosaves import FINISHED
from game.folders import file_name, folder
from game.players import HUMAN, ask
from game.problems import BadCall
from game.systems import KITS
from game.wolves.campaign import computer, words
from game.wolves.campaign.keeping import CAMPAIGNS, Keeper, latest, set_aside
from game.wolves.words import title as title_of
from game.workshop.generator import generate
from rules.core.dice import Dice
from rules.core.game import Game
from rules.core.messages import Choice, Event
from rules.wolves.areas import AREA_TABLE, AREAS
from rules.wolves.campaign.debrief import debrief
from rules.wolves.campaign.mustering import muster_flaws
from rules.wolves.campaign.report import battle_setup
from rules.wolves.campaign.state import FEWEST_CREWS, MOST_CREWS, Campaign, Terms
from rules.wolves.campaign.system import CAMPAIGN
from rules.wolves.system import WOLVES
from scenarios.document import hint
from scenarios.files import FileProblem, read_bytes, write_bytes
from scenarios.saves import LARGEST, SUFFIX, Sitting, save_sitting
from scenarios.wolves.campaigns import Ledger, beside, load_campaign, previous_copy, save_campaign

__all__ = ["CAMPAIGNS", "Book", "Progress", "latest"]

DECISIONS_A_STEP = 25
_TABLES = 1_000_000
_COMPUTERS = KITS[WOLVES.name].players


class Progress(NamedTuple):
    text: str
    share: float
    """Of this round's battles."""


class Book:
    def __init__(self, path: Path, ledger: Ledger) -> None:
        self.ledger, self._keeper = ledger, Keeper(path, ledger)
        self.progress = self._progress()
        """Replaced whole after each step, so that another thread may read it."""
        self.replay: Path | None = None
        """Where a person's latest battle was kept, if it could be."""

    @classmethod
    def new(cls, path: Path, title: str, terms: Terms, players: Sequence[str], seed: int) -> "Book":
        """Raises BadCall for illegal terms, and FileProblem if the file is there already or cannot be written."""
        if fault := _wrong_players(players, len(terms.crews)) or _wrong_terms(terms):
            raise BadCall(fault)
        if os.path.lexists(path):
            raise FileProblem(path, "there is already a file of this name; choose another")
        ledger = Ledger(title, tuple(players), Game.new(CAMPAIGN, terms, seed))
        # A previous copy without its file may be all that is left of another campaign.
        set_aside(beside(path), beside(path, ".old"))
        save_campaign(path, ledger)
        write_bytes(beside(path), read_bytes(path, LARGEST))
        return cls(path, ledger)

    @classmethod
    def open(cls, path: Path) -> "Book":
        ledger = load_campaign(path)
        if fault := _wrong_players(ledger.players, len(ledger.game.position.state.crews)):
            raise FileProblem(path, fault, "players")
        return cls(path, ledger)

    @classmethod
    def restore(cls, path: Path) -> "Book":
        """Go back to the previous copy. The file that it replaces is kept beside it."""
        if not (copy := previous_copy(path)):
            raise FileProblem(path, "there is no previous copy that can be opened")
        set_aside(path, beside(path, ".damaged"))
        write_bytes(path, read_bytes(copy, LARGEST))
        return cls.open(path)

    @property
    def path(self) -> Path:
        return self._keeper.path

    @property
    def game(self) -> Game[Campaign]:
        return self.ledger.game

    @property
    def campaign(self) -> Campaign:
        return self.game.position.state

    @property
    def problem(self) -> FileProblem | None:
        """Why the latest write failed. Nothing is lost by it, and the next write tries again."""
        return self._keeper.problem

    def keeper(self) -> Keeper:
        return self._keeper

    def is_person(self, crew: int) -> bool:
        return self.ledger.players[crew] == HUMAN

    @property
    def waits_for_person(self) -> bool:
        if fixture := self.ledger.fixture:
            return any(map(self.is_person, fixture.crews))
        return bool(self.game.decision and self.is_person(self.game.decision.side))

    def commit(self, choice: Choice) -> list[Event]:
        """An illegal choice raises its Refusal. A Report ends any battle in progress, in the same save."""
        events = self.game.apply(choice)
        self.ledger.battle = None
        self._save()
        return events

    def battle(self) -> Sitting:
        """The battle that is due. Its table and dice come from a seed that was rolled with its mission."""
        fixture = self.ledger.fixture
        assert fixture, "no battle is due"
        if not self.ledger.battle:
            dice = Dice.seeded(~fixture.seed)
            area = AREA_TABLE[dice.roll() - 1]
            table = generate(area, dice.roll(_TABLES)).table
            setup = battle_setup(self.campaign, fixture, table, bool(AREAS[area].extra_tokens))
            players = tuple(self.ledger.players[crew] for crew in fixture.crews)
            self.ledger.battle = Sitting(title_of(fixture.mission), players, Game.new(WOLVES, setup, fixture.seed))
            self._save()
        return self.ledger.battle

    def settle(self) -> list[Event]:
        """Enter the finished battle's result."""
        battle = self.ledger.battle
        assert battle and battle.game.outcome, "no battle has been finished"
        if HUMAN in battle.players:
            self._keep_replay(battle)
        return self.commit(debrief(battle.game))

    def advance(self) -> list[Event]:
        """A little of the computer's work, if it has any. Gives the campaign's events, not a battle's."""
        if self.waits_for_person or not self.game.decision:
            return []
        if not self.ledger.fixture:
            return self.commit(ask(self.game, computer.choose))
        if not (battle := self.ledger.battle):
            self.battle()
        elif battle.game.outcome:
            return self.settle()
        else:
            for _ in range(DECISIONS_A_STEP):
                if decision := battle.game.decision:
                    battle.game.apply(ask(battle.game, _COMPUTERS[battle.players[decision.side]]))
            self._save()
        return []

    def _keep_replay(self, battle: Sitting) -> None:
        """The name is the same each time, so that settling again after a crash leaves one file."""
        name = f"{file_name(self.ledger.title)[:40] or 'Campaign'} round {self.campaign.round} {battle.game.seed:08x}"
        self.replay = folder(FINISHED) / f"{name}{SUFFIX}"
        try:
            save_sitting(self.replay, battle)
        except FileProblem:
            self.replay = None

    def _save(self) -> None:
        self._keeper.save()
        self.progress = self._progress()

    def _progress(self) -> Progress:
        campaign, decision = self.campaign, self.game.decision
        if not decision:
            return Progress("The campaign is over", 1.0)
        games = [fixture for fixture in campaign.fixtures if fixture.round == campaign.round]
        done = sum(bool(fixture.scores) for fixture in games) + _share_fought(self.ledger.battle)
        if fixture := self.ledger.fixture:
            doing = " against ".join(campaign.crews[crew].name for crew in fixture.crews)
        else:
            doing = words.doing(campaign, decision)
        return Progress(f"Round {campaign.round}: {doing}", done / len(games))


def _share_fought(battle: Sitting | None) -> float:
    """By the War-Clock that is nearest to running out."""
    if not battle:
        return 0.0
    left = min(side.clock for side in battle.game.position.state.sides)
    return 1.0 if battle.game.outcome else min(max(1 - float(left / battle.game.setup.clock), 0.0), 1.0)


def _wrong_players(players: Sequence[str], crews: int) -> str:
    known = [HUMAN, *_COMPUTERS]
    if len(players) != crews:
        return f"this campaign has {crews} crews, and so needs {crews} players, not {len(players)}"
    return next((f'there is no player called "{one}"; {hint(one, known)}' for one in players if one not in known), "")


def _wrong_terms(terms: Terms) -> str:
    if not FEWEST_CREWS <= len(terms.crews) <= MOST_CREWS:
        return f"a campaign is for {FEWEST_CREWS} to {MOST_CREWS} crews, not {len(terms.crews)}"
    if terms.games < 1 or terms.goal < 1:
        return "a campaign needs at least one game, and a goal of at least one Survival Point"
    return next((f"{crew.name}: {words.flaw(crew, flaw)}" for crew in terms.crews for flaw in muster_flaws(crew)), "")
