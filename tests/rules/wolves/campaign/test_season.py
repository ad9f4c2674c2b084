"""Pairings, the ending, and whole campaigns of made-up battles."""

from collections import Counter
from itertools import combinations, count
from random import Random

import pytest
from msgspec import Struct, json
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.game import Game
from rules.core.messages import Choice, Refusal
from rules.wolves.campaign import events as e
from rules.wolves.campaign.advances import Advance, Done, WhatToLearn, gains_open_to
from rules.wolves.campaign.arcology import (
    Candidate,
    Deposit,
    Disband,
    Exchange,
    Recruit,
    Requisition,
    Rotate,
    shortfalls,
)
from rules.wolves.campaign.crawler import Assignment
from rules.wolves.campaign.forces import Send, WhomToSend
from rules.wolves.campaign.free_station import Adapt, Buy, Sell, WhatToTrade
from rules.wolves.campaign.inventory import ReadAs, WhatIsIt
from rules.wolves.campaign.pairings import pair_off
from rules.wolves.campaign.refitting import Repair, SetCourse, WhatToRefit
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
from rules.wolves.campaign.standings import outcome
from rules.wolves.campaign.state import Campaign, Fixture, Terms
from rules.wolves.campaign.system import CAMPAIGN, Season
from rules.wolves.campaign.tables import Deed
from rules.wolves.stats import ARCOLOGIES, Level, Size, Skill
from tests.rules.wolves.campaign.roster import LEGAL, at, crawler, pilots


@pytest.mark.parametrize("games", [1, 5, 12])
@pytest.mark.parametrize("crews", range(2, 9))
def test_everyone_plays_each_round_and_the_extra_game_goes_round(crews, games):
    campaign, dice, twice = Campaign([crawler() for _ in range(crews)], games, 20), Dice.seeded(crews), []
    while pairs := pair_off(campaign, dice):
        playing = Counter(crew for pair in pairs for crew in pair)
        assert all(a != b for a, b in pairs) and all(playing[n] for n in range(crews) if campaign.games_left(n))
        twice += [crew for crew, times in playing.items() if times > 1]
        campaign.fixtures += [Fixture(0, pair, scores=(0, 0)) for pair in pairs]
    played = sorted(len(campaign.played(crew)) for crew in range(crews))
    assert played == [games] * (crews - 1) + [games + crews * games % 2]
    assert len(set(twice[:crews])) == len(twice[:crews]) and not (twice and crews % 2 == 0)
    met = Counter(frozenset(fixture.crews) for fixture in campaign.fixtures)
    assert games < 12 or all(met[frozenset(pair)] for pair in combinations(range(crews), 2))


@pytest.mark.parametrize(
    ("points", "levels", "winner"), [(8, "vvvv", 0), (9, "vvvv", 1), (9, "tttt", 0), (9, "vvtt", None)]
)
def test_most_survival_points_win_and_then_most_pv(points, levels, winner):
    crews = [crawler("vvtt", survival_points=9), crawler(levels, survival_points=points)]
    assert outcome(Campaign(crews, 12, 20)).winner == winner


def test_twenty_survival_points_are_a_success_that_does_not_cut_it_short():
    for points, reason in (19, "games"), (20, "goal"):
        game = at(Season(), crawler(survival_points=points), dice=[1, 1])
        assert game.outcome is None
        assert outcome(game.position.state).reason == reason


def brutal(luck, crew, may_be_stripped, poor):
    plights = [Plight.SURVIVED, *[Plight.OUT_OF_ACTION] * 4, Plight.DETONATED]
    ruins = luck.choice([[Ruin.RECOVERED], [Ruin.RECOVERED, Ruin.DESTROYED], [Ruin.DESTROYED]])
    ruins += [Ruin.STRIPPED] * may_be_stripped * (Ruin.DESTROYED in ruins)
    told = CrewReport({}, {}, (Token(pilot=crew.cards[0].pilot.name),) * luck.randint(0, 0 if poor else 2))
    for card in crew.cards:
        deeds = {luck.choice(list(Deed)): luck.randint(0, 9)}
        told.pilots[card.pilot.name] = PilotReport(deeds, luck.randint(0, 3), luck.choice(plights))
        damage = {at: luck.randint(0, card.boxes(at)) for at in card.chassis.boxes}
        told.frames[card.name] = FrameReport(damage, luck.choice(ruins))
    return told


def forces(luck, crew):
    for size in 6, 6, 5, 4, 4, 3, 3, *[2] * 60:
        pairs = zip(
            luck.sample(crew.fit, len(crew.fit)), luck.sample(crew.operational, len(crew.operational)), strict=False
        )
        force = [Assignment(career.name, hull.name, ("autocannon",)) for career, hull in pairs][:size]
        for kit in [*(find.item for find in crew.old_tech[:2]), "ablative-armour"]:
            yield Send((replace(force[0], technical=(kit,)), *force[1:]))


def requests(crew, name):
    tributes = crew.old_tech[:1]
    fresh = pilots(LEGAL[crew.arcology])
    return [
        Disband(tuple(Candidate(name + c.name, Level(c.pilot.level), c.pilot.ace) for c in fresh)),
        *(Rotate(c.name, name) for n, c in enumerate(crew.pilots) if c.resting or not n),
        *(
            Recruit(Candidate(name, level, ace), t)
            for level in Level
            for ace in (None, Skill.GUNNERY)
            for t in tributes
        ),
        *(Exchange(hull.name) for hull in crew.frames),
        *(Requisition(name, size, "bipedal", tribute) for size in Size for tribute in (None, *tributes)),
        Deposit(tuple(tributes)),
        *[Done()] * 3,
    ]


def candidates(luck, game, name, poor):
    decision, state = game.decision, game.position.state
    crew = state.crews[decision.side]
    match decision:
        case WhomToSend():
            assert not shortfalls(crew)
            return forces(luck, crew)
        case HowDidItGo():
            loser, crews = luck.randint(0, 1), crews_of(state, state.fixtures[decision.fixture])
            return [Report(tuple(brutal(luck, force, n == loser, poor) for n, force in enumerate(crews)))]
        case WhatToLearn():
            options = [Done(), *(Advance(c.name, gain) for c in crew.pilots for gain in gains_open_to(c))]
        case WhatIsIt():
            options = [*map(ReadAs, decision.options)]
        case WhatToRefit():
            options = [*map(SetCourse, e.Port), *(Repair(hull.name, dict(hull.damage)) for hull in crew.frames)]
        case WhatToTrade():
            options = [Done(), *map(Buy, decision.offers), *map(Sell, crew.old_tech[:1])]
            options += [Adapt(find.item) for find in crew.old_tech]
        case _:
            options = requests(crew, name)
    return luck.sample(options, len(options))


NONSENSE = None, -1, 10**30, 0.5, True, "", "nobody", (), ("nothing",), {"anywhere": 1}, {"body": -1}, object(), Done()


def spoilt(luck, value):
    """With one part, however deep, replaced by nonsense."""
    if luck.random() < 0.85:
        if isinstance(value, Struct) and value.__struct_fields__:
            name = luck.choice(value.__struct_fields__)
            return replace(value, **{name: spoilt(luck, getattr(value, name))})
        if isinstance(value, tuple) and value:
            n = luck.randrange(len(value))
            return *value[:n], spoilt(luck, value[n]), *value[n + 1 :]
        if isinstance(value, dict) and value:
            key = luck.choice(list(value))
            return value | {key: spoilt(luck, value[key])}
    return luck.choice(NONSENSE)


def check_stores(crew):
    assert crew.parts >= 0 and len(crew.pilots) <= 8 and len(crew.frames) <= 6
    assert all(0 < n <= hull.boxes[at] for hull in crew.frames for at, n in hull.damage.items())
    assert all(career.experience >= 0 and 0 <= career.injuries <= 3 for career in crew.pilots)
    for size, number in Counter(hull.size for hull in crew.frames).items():
        assert number <= ARCOLOGIES[crew.arcology].limits[size][1]


def calamity(luck, crew):
    """Worse than the dice are likely to do."""
    match luck.randrange(25):
        case 0:
            crew.pilots.clear()
        case 1:
            crew.frames.clear()
        case 2:
            for career in crew.pilots:
                career.resting = True


@pytest.mark.parametrize("seed", range(6))
def test_there_is_always_a_way_on_and_a_refusal_changes_nothing(seed):
    luck, names = Random(seed), (f"N{n}" for n in count())
    arcologies = (list(LEGAL) * 2)[seed : seed + 2 + seed % 2]
    game = Game.new(CAMPAIGN, Terms(tuple(crawler(LEGAL[a], arcology=a) for a in arcologies)), seed)
    for _ in range(3000):
        if not game.decision:
            break
        if isinstance(game.decision, WhatToRefit):
            calamity(luck, game.position.state.crews[game.decision.side])
        before = json.encode(game.position)
        game.position = CAMPAIGN.read_position(before)
        choice = next(c for c in candidates(luck, game, next(names), poor=seed % 3 == 0) if not game.check(c))
        for hostile in spoilt(luck, choice), spoilt(luck, choice), Choice():
            if game.check(hostile):
                with pytest.raises(Refusal):
                    game.apply(hostile)
            else:
                twin = Game(CAMPAIGN, None, 0, CAMPAIGN.read_position(before), [], [])
                twin.apply(hostile)
                check_stores(CAMPAIGN.read_position(json.encode(twin.position)).state.crews[game.decision.side])
        assert json.encode(game.position) == before
        game.apply(choice)
        for crew in game.position.state.crews:
            check_stores(crew)
    assert game.outcome and json.decode(json.encode(game.events), type=list[e.AnyEvent]) == game.events
