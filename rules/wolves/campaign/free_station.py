"""The market and the workshops ("Visiting a Free Station")."""

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.wolves.campaign.advances import Done
from rules.wolves.campaign.crawler import Find
from rules.wolves.campaign.events import Adapted, Bought, Docked, Port, Sold
from rules.wolves.campaign.snags import Snag
from rules.wolves.campaign.state import Campaign
from rules.wolves.campaign.tables import d3, old_tech_for

PRICE, ADAPTING, SALE_A_PIP = 500, 100, 100


class Buy(Choice, frozen=True):
    item: str


class Sell(Choice, frozen=True):
    find: Find


class Adapt(Choice, frozen=True):
    item: str


class WhatToTrade(Decision[Campaign], frozen=True):
    offers: tuple[str, ...]

    def verify(self, state: Campaign, choice: Choice) -> None:
        crawler = state.crews[self.side]
        match choice:
            case Buy() if choice.item in self.offers:
                cost = PRICE
            case Adapt() if Find(choice.item) in crawler.old_tech and Find(choice.item).adaptable:
                cost = ADAPTING
            case Sell() if choice.find in crawler.old_tech:
                cost = 0
            case Done():
                cost = 0
            case _:
                raise Refusal(Fault.NOT_ON_OFFER)
        if cost > crawler.parts:
            raise Refusal(Snag.PARTS, cost, crawler.parts)


class Shopping(Procedure[Campaign], tag="shopping"):
    crew: int
    offers: list[str]

    @classmethod
    def begin(cls, play: Play[Campaign], crew: int) -> None:
        offers = [item for _ in range(d3(play.dice) + 1) for item in old_tech_for(play.dice.pool(4))]
        play.emit(Docked(crew, Port.FREE_STATION, tuple(offers)))
        play.start(cls(crew, offers))

    def advance(self, play: Play[Campaign]) -> Decision[Campaign]:
        return WhatToTrade(self.crew, tuple(self.offers))

    def answer(self, play: Play[Campaign], choice: Choice) -> None:
        crawler = play.state.crews[self.crew]
        match choice:
            case Buy():
                self.offers.remove(choice.item)
                crawler.stow([choice.item])
                crawler.parts -= PRICE
                play.emit(Bought(self.crew, choice.item, PRICE))
            case Sell():
                crawler.old_tech.remove(choice.find)
                crawler.parts += (price := SALE_A_PIP * (d3(play.dice) + 1))
                play.emit(Sold(self.crew, choice.find.item, price))
            case Adapt():
                crawler.old_tech[crawler.old_tech.index(Find(choice.item))] = Find(choice.item, adapted=True)
                crawler.parts -= ADAPTING
                play.emit(Adapted(self.crew, choice.item, ADAPTING))
            case _:
                play.finish(self)
