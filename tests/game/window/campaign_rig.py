"""A campaign at each of its steps, reached by entering a result rather than by playing a battle."""

from random import Random

from msgspec.structs import replace

from game.folders import folder, unused
from game.players import ask
from game.wolves.campaign import computer
from game.wolves.campaign.book import Book
from game.wolves.campaign.computer.mustering import muster_rivals
from game.wolves.campaign.window.home import CampaignScreen
from rules.wolves.campaign.advances import Done, WhatToLearn
from rules.wolves.campaign.arcology import Deposit
from rules.wolves.campaign.crawler import Find
from rules.wolves.campaign.events import Port
from rules.wolves.campaign.forces import WhomToSend
from rules.wolves.campaign.inventory import WhatIsIt
from rules.wolves.campaign.refitting import SetCourse, WhatToRefit
from rules.wolves.campaign.report import CrewReport, HowDidItGo, Plight, Report, Ruin, Token, crews_of
from rules.wolves.campaign.state import Terms
from rules.wolves.campaign.tables import CIVILIAN, Deed
from rules.wolves.stats import TALENTS, Location
from scenarios.saves import SUFFIX

HOLD = Find("fuzzy-dice", adapted=True), Find("sensor-spoof"), Find(CIVILIAN), Find(CIVILIAN)


def begun(players=("human", "random"), games=12, goal=20, arcology="the-burg", hold=HOLD):
    """The first crew has Parts, Old-Tech, and an Archaeologist in every seat."""
    luck = Random(4)
    homes = arcology, "hinode", "ronin", "bolschev", "north-star", "ghosts-of-tiamat", "the-burg", "hinode"
    crews = muster_rivals(luck, homes[: len(players)])
    crews[0].parts, crews[0].old_tech = 700, list(hold)
    for career in crews[0].pilots:
        career.pilot = replace(career.pilot, talents=(TALENTS["old-tech-archaeologist"],))
    path = unused(folder("campaigns") / f"Tour{SUFFIX}")
    return Book.new(path, "Tour", Terms(tuple(crews), games, goal), players, 1)


def bloody(book):
    """Each crew's first Pilot does well, and its last is put out of action in a Frame that is destroyed."""
    reports = []
    for crew in crews_of(book.campaign, book.ledger.fixture):
        told, (first, *_, last) = CrewReport.unscathed(crew), crew.cards
        hero, fallen = first.pilot.name, last.pilot.name
        told.pilots[hero] = replace(told.pilots[hero], deeds={Deed.DAMAGE: 9, Deed.KILL: 5}, injuries=1)
        told.pilots[fallen] = replace(told.pilots[fallen], plight=Plight.OUT_OF_ACTION)
        told.frames[first.name] = replace(told.frames[first.name], damage={Location.BODY: 7, Location.SENSORS: 2})
        told.frames[last.name] = replace(told.frames[last.name], ruin=Ruin.DESTROYED)
        reports.append(replace(told, tokens=(Token(pilot=hero),) * (2 if reports else 3)))
    return Report(tuple(reports))


def until(book, kind):
    """The first crew's next decision of a kind or, with None, the end."""
    while (decision := book.game.decision) and not (kind and isinstance(decision, kind) and _ours(book)):
        if isinstance(decision, HowDidItGo):
            book.commit(bloody(book))
        elif isinstance(decision, WhatToLearn):
            book.commit(Done())
        else:
            book.commit(ask(book.game, computer.choose))
    return book


def _ours(book):
    return 0 in (book.ledger.fixture.crews if book.ledger.fixture else [book.game.decision.side])


def docked(port, **terms):
    book = until(begun(**terms), WhatToRefit)
    book.commit(SetCourse(port))
    return book


def won():
    book = docked(Port.ARCOLOGY, games=1, goal=2)
    book.commit(Deposit(HOLD))
    return until(book, None)


def show(person, book):
    person.app.open(CampaignScreen(person.app, book))
    person.app.draw()
    return person.screen


def _at(kind, **terms):
    return lambda person: show(person, until(begun(**terms), kind))


def _in_port(port):
    return lambda person: show(person, docked(port))


def _debrief(person):
    desk = show(person, until(begun(), HowDidItGo)).desk
    desk.commit(bloody(desk.book))


def _waiting(person):
    show(person, begun(("random",) * 8)).step.paused = True


WAYS = {
    "campaigns": ("campaign",),
    "new campaign": ("campaign", "new", "add", "add", "add", "add"),
    "muster": ("campaign", "new", "muster-0", "arcology-hinode", "random"),
    "force": (_at(WhomToSend),),
    "mission": (_at(HowDidItGo),),
    "result by hand": (_at(HowDidItGo), "by-hand"),
    "debrief": (_debrief,),
    "advances": (_at(WhatToLearn),),
    "archaeologist": (_at(WhatIsIt),),
    "refit": (_at(WhatToRefit),),
    "crawler": (_at(WhatToRefit), "tab-crawler"),
    "records": (_at(WhatToRefit), "tab-records"),
    "free station": (_in_port(Port.FREE_STATION),),
    "arcology": (_in_port(Port.ARCOLOGY),),
    "recruit": (_in_port(Port.ARCOLOGY), "recruit"),
    "requisition": (_in_port(Port.ARCOLOGY), "requisition"),
    "rivals": (_waiting,),
    "campaign's end": (lambda person: show(person, won()),),
}
