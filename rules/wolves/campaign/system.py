"""The order of a campaign, and the campaign as the engine sees it."""

from copy import deepcopy

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.game import System
from rules.core.messages import Choice, Decision
from rules.core.procedure import Play, Procedure
from rules.wolves.campaign.advances import Learning, WhatToLearn
from rules.wolves.campaign.arcology import Homecoming, WhatToAsk
from rules.wolves.campaign.casualties import count_frames, count_pilots
from rules.wolves.campaign.events import AnyEvent, Fought, MissionRolled, Paired
from rules.wolves.campaign.forces import Send, WhomToSend
from rules.wolves.campaign.free_station import Shopping, WhatToTrade
from rules.wolves.campaign.inventory import Inventory, WhatIsIt
from rules.wolves.campaign.pairings import pair_off
from rules.wolves.campaign.refitting import Refitting, WhatToRefit
from rules.wolves.campaign.report import HowDidItGo, Report, crews_of
from rules.wolves.campaign.standings import outcome
from rules.wolves.campaign.state import Campaign, Fixture, Terms
from rules.wolves.legality import MATERIEL
from rules.wolves.missions import MISSIONS

_SEEDS = 2**31


class Season(Procedure[Campaign], tag="season"):
    """Round after round, until every crew has played its games."""

    def advance(self, play: Play[Campaign]) -> None:
        campaign = play.state
        if not (pairs := pair_off(campaign, play.dice)):
            play.end(outcome(campaign))
            return
        campaign.round += 1
        play.emit(Paired(campaign.round, pairs))
        play.start(*(Encounter(len(campaign.fixtures) + n) for n in range(len(pairs))))
        campaign.fixtures += [Fixture(campaign.round, pair) for pair in pairs]


class Encounter(Procedure[Campaign], tag="encounter"):
    """One game: both forces, the mission, the battle, and then each crew's Post-Game Sequence."""

    fixture: int

    def advance(self, play: Play[Campaign]) -> Decision[Campaign]:
        fixture = play.state.fixtures[self.fixture]
        if len(fixture.forces) < len(fixture.crews):
            return WhomToSend(fixture.crews[len(fixture.forces)], self.fixture)
        face = play.dice.roll()
        fixture.mission, fixture.seed = list(MISSIONS)[face - 1], play.dice.roll(_SEEDS)
        play.emit(MissionRolled(fixture.crews, face, fixture.mission))
        return HowDidItGo(fixture.crews[0], self.fixture)

    def answer(self, play: Play[Campaign], choice: Choice) -> None:
        campaign, fixture = play.state, play.state.fixtures[self.fixture]
        if isinstance(choice, Send):
            fixture.forces += (choice.force,)
            return
        assert isinstance(choice, Report)
        play.finish(self)
        forces, sequences = crews_of(campaign, fixture), list[Procedure[Campaign]]()
        fixture.scores = tuple(report.score for report in choice.crews)
        play.emit(Fought(fixture.crews, fixture.mission, fixture.scores))
        for n, (crew, force, report) in enumerate(zip(fixture.crews, forces, choice.crews, strict=True)):
            campaign.crews[crew].last_force = fixture.forces[n]
            count_pilots(play, crew, report)
            count_frames(play, crew, fixture.crews[1 - n], force, report)
            rolls = [token for token in report.tokens for _ in range(token.worth)]
            sequences += Learning(crew), Inventory(crew, rolls), Refitting(crew, MATERIEL - force.materiel)
        play.start(*sequences)


def begin(terms: Terms, dice: Dice) -> tuple[Campaign, list[Procedure[Campaign]]]:
    return Campaign(deepcopy(list(terms.crews)), terms.games, terms.goal, terms.ejection), [Season()]


def view(campaign: Campaign, side: int | None) -> Campaign:
    """Rosters are open. A force is secret until its game is over, and so is the seed of its battle."""

    def seen(fixture: Fixture) -> Fixture:
        forces = tuple(force * (crew == side) for crew, force in zip(fixture.crews, fixture.forces, strict=False))
        return replace(fixture) if fixture.scores else replace(fixture, forces=forces, seed=0)

    return replace(campaign, crews=deepcopy(campaign.crews), fixtures=[*map(seen, campaign.fixtures)])


AnyProcedure = Season | Encounter | Learning | Inventory | Refitting | Shopping | Homecoming
AnyDecision = WhomToSend | HowDidItGo | WhatToLearn | WhatIsIt | WhatToRefit | WhatToTrade | WhatToAsk
CAMPAIGN = System("wolves-campaign", Terms, Campaign, AnyProcedure, AnyDecision, AnyEvent, begin, view)
