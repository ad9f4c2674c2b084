"""Campaigns for tests, with battles that are made up rather than played."""

from random import Random

from game.players import ask
from game.wolves.campaign import computer
from game.wolves.campaign.book import Book
from game.wolves.campaign.computer.mustering import muster_rivals
from rules.core.game import Game
from rules.wolves.campaign.report import (
    CrewReport,
    FrameReport,
    HowDidItGo,
    PilotReport,
    Plight,
    Report,
    Ruin,
    Token,
    crews_of,
)
from rules.wolves.campaign.state import Terms
from rules.wolves.campaign.system import CAMPAIGN
from rules.wolves.campaign.tables import Deed


def terms(*arcologies, seed=1, **more):
    return Terms(muster_rivals(Random(seed), arcologies or ("the-burg", "hinode")), **more)


def new_book(path, players=("normal", "normal"), **more):
    return Book.new(path, "Winter", terms(**more), players, 7)


def made_up(game, luck, grimness=0.3):
    """A legal report, in which each Frame and Pilot falls with about this chance."""
    campaign, reports = game.position.state, []
    for side, crew in enumerate(crews_of(campaign, campaign.fixtures[game.decision.fixture])):
        pilots, frames = {}, {}
        for card in crew.cards:
            plight = luck.choice(list(Plight)[1:]) if luck.random() < grimness else Plight.SURVIVED
            pilots[card.pilot.name] = PilotReport({luck.choice(list(Deed)): luck.randrange(8)}, card.injuries, plight)
            at = luck.choice(list(card.chassis.boxes))
            ruin = (Ruin.STRIPPED if side else Ruin.DESTROYED) if luck.random() < grimness else Ruin.RECOVERED
            damage = card.damage | {at: luck.randint(card.damage.get(at, 0), card.boxes(at))}
            frames[card.name] = FrameReport(damage, ruin)
        tokens = [Token(pilot=luck.choice(list(pilots))) for _ in range(luck.randint(0, round(4 * (1 - grimness))))]
        reports.append(CrewReport(pilots, frames, tuple(tokens)))
    return Report(tuple(reports))


def next_choice(game, luck, grimness=0.3):
    return made_up(game, luck, grimness) if isinstance(game.decision, HowDidItGo) else ask(game, computer.choose)


def season(agreed, seed, grimness=0.3):
    game, luck = Game.new(CAMPAIGN, agreed, seed), Random(seed)
    for _ in range(5000):
        if game.outcome:
            return game
        game.apply(next_choice(game, luck, grimness))
    raise AssertionError(f"stuck at {game.decision}")


def to_battle(book):
    while not book.ledger.fixture:
        book.commit(ask(book.game, computer.choose))
    return book
