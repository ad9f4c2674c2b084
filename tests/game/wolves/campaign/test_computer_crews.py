"""The computer's choices between battles, and the words for what comes of them."""

from random import Random
from typing import get_args

import pytest

from game.wolves.builder.printing import page
from game.wolves.campaign import story, words
from game.wolves.campaign.computer import choose, fresh_name, muster, names_in, suggest_force
from rules.core.game import View
from rules.core.messages import Fault, Refusal
from rules.wolves.campaign import events as e
from rules.wolves.campaign.advances import Done
from rules.wolves.campaign.arcology import Deposit, WhatToAsk
from rules.wolves.campaign.crawler import Find, value_of
from rules.wolves.campaign.forces import fielded, force_flaws
from rules.wolves.campaign.free_station import Adapt, Buy, Sell, WhatToTrade
from rules.wolves.campaign.mustering import muster_flaws
from rules.wolves.campaign.refitting import Repair, SetCourse, WhatToRefit
from rules.wolves.campaign.report import Cargo
from rules.wolves.campaign.snags import Objection, Snag
from rules.wolves.campaign.standings import outcome
from rules.wolves.campaign.state import Campaign
from rules.wolves.campaign.tables import CIVILIAN, Deed
from rules.wolves.legality import Breach, Violation
from rules.wolves.stats import ARCOLOGIES, OLD_TECH, Location
from tests.game.wolves.campaign.seasons import season, terms


@pytest.fixture
def campaign():
    return Campaign(list(terms().crews), games=12, goal=20)


@pytest.fixture(scope="module")
def seasons():
    return [season(terms(*ARCOLOGIES, seed=n, goal=99), n, grim) for n, grim in enumerate((0.1, 0.5, 0.95))]


def answer(campaign, decision):
    return choose(View(0, campaign, 0, decision, None), Random(1))


@pytest.mark.parametrize("arcology", ARCOLOGIES)
def test_a_mustered_crew_is_legal_and_fields_a_full_force(arcology):
    for seed in range(8):
        crew = muster(luck := Random(seed), arcology)
        assert not muster_flaws(crew) and value_of(crew.pilots) >= 17 and crew.chief and crew.colour
        force = suggest_force(crew, luck)
        sent = fielded(crew, force)
        assert not list(force_flaws(crew, force)) and sent.pilot_value >= 10 and sent.materiel > 350
        assert all(card.weight <= card.tolerance for card in sent.cards)


def test_a_force_takes_sound_frames_and_only_adapted_old_tech(campaign):
    crew = campaign.crews[0]
    crew.frames[0].damage = {Location.BODY: crew.frames[0].boxes[Location.BODY] - 1}
    crew.old_tech = [Find("magnetic-accelerator", True), Find("energy-shield", True), Find("optic-camouflage")]
    cards = fielded(crew, suggest_force(crew, Random(1))).cards
    assert crew.frames[0].name not in [card.name for card in cards]
    mounted = {item.id for card in cards for item in card.technical}
    assert mounted & set(OLD_TECH) == {"magnetic-accelerator", "energy-shield"}


def test_it_pays_for_repairs_only_when_it_is_going_shopping(campaign):
    crew = campaign.crews[0]
    for hull in crew.frames:
        hull.damage = {Location.BODY: 3}
    crew.parts = 400
    assert answer(campaign, WhatToRefit(0, 0)) == SetCourse(e.Port.ARCOLOGY)
    crew.parts = 1500
    assert answer(campaign, WhatToRefit(0, 0)) == Repair(crew.frames[0].name, {Location.BODY: 3})
    campaign.games = 0
    assert answer(campaign, WhatToRefit(0, 0)) == SetCourse(e.Port.ARCOLOGY)


def test_it_buys_the_best_on_offer_and_adapts_what_is_useful(campaign):
    crew, market = campaign.crews[0], WhatToTrade(0, (CIVILIAN, "energy-shield"))
    crew.old_tech = [Find("optic-camouflage")]
    for crew.parts, choice in ((500, Buy("energy-shield")), (100, Adapt("optic-camouflage")), (99, Done())):
        assert answer(campaign, market) == choice


@pytest.mark.parametrize(
    ("held", "offers", "parts", "games", "sells"),
    [
        ("optic-camouflage", (), 99, 12, True),
        ("optic-camouflage", (), 99, 2, False),
        ("sensor-spoof", ("energy-shield",), 400, 12, True),  # The worst price, 200, makes the 500 and the 100.
        ("sensor-spoof", ("energy-shield",), 399, 12, False),
        ("sensor-spoof", (CIVILIAN,), 400, 12, False),
    ],
)
def test_it_sells_junk_only_to_fit_something_good_with_time_to_use_it(campaign, held, offers, parts, games, sells):
    crew = campaign.crews[0]
    crew.old_tech, crew.parts, campaign.games = [Find(held), Find(CIVILIAN)], parts, games
    assert answer(campaign, WhatToTrade(0, offers)) == (Sell(Find(CIVILIAN)) if sells else Done())


def test_it_keeps_its_adapted_old_tech_until_its_last_game(campaign):
    crew = campaign.crews[0]
    crew.old_tech = [Find(CIVILIAN), Find("energy-shield", True)]
    assert answer(campaign, WhatToAsk(0)) == Deposit((Find(CIVILIAN),))
    campaign.games = 0
    assert answer(campaign, WhatToAsk(0)) == Deposit(tuple(crew.old_tech))


def test_names_never_run_out():
    names = []
    for _ in range(60):
        names.append(fresh_name([name.upper() for name in names], Random(1)))
    assert len(set(names)) == 60


@pytest.mark.slow
def test_however_badly_it_goes_every_crew_plays_on_and_ends_with_nothing_undeposited(seasons):
    for game in seasons:
        campaign = game.position.state
        assert [(len(campaign.played(n)), crew.old_tech) for n, crew in enumerate(campaign.crews)] == [(12, [])] * 6


@pytest.mark.slow
def test_every_event_is_told(seasons):
    rare = [e.Sold(0, CIVILIAN, 300), e.Disbanded(0, ("Bram",)), e.Adapted(0, "fuzzy-dice", 100)]
    kinds = set()
    for game in seasons:
        for event in (*game.events, *rare):
            lines = story.tell(game.position.state, event)
            assert lines and all(line.text and "  " not in line.text for line in lines), event
            kinds.add(type(event))
    assert kinds == set(get_args(e.AnyEvent))


def test_the_story_shows_its_sums(campaign):
    def told(event):
        return " ".join(line.text for line in story.tell(campaign, event))

    earned = told(e.Earned(0, "Bram", {Deed.KILL: 2}, 1, 0, 7))
    assert "earns 7" in earned and "1 for surviving (D3) + 6 for" in earned and "(2 × 3)" in earned
    found = told(e.Inventoried(0, Cargo.ORDINARY, "Bram", (1, 2, 3, 4), False, ("fuzzy-dice",), (1, 3, 2), 600))
    assert "Column 3, row 7" in found and "(2 + 3 + 1) × 100" in found
    assert "(2 on a D3 + 1) × 100" in told(e.Sold(0, CIVILIAN, 300))


@pytest.mark.parametrize("reason", [*Snag, *Breach, *Fault])
@pytest.mark.slow
def test_every_flaw_and_refusal_is_a_sentence(campaign, reason):
    texts = [words.refusal(campaign, Refusal(reason, 3, 2))]
    subjects = {Breach.NO_HOST: "explosive-round", Breach.UNSKILLED: "deadly", Breach.NOT_AN_APPRENTICE: "Bram"}
    subject = subjects.get(reason, "heavy-frames")
    if isinstance(reason, Snag):
        texts.append(words.flaw(campaign.crews[0], Objection(reason, "Bram", 3, 2)))
    elif isinstance(reason, Breach):
        texts.append(words.flaw(campaign.crews[0], Violation(reason, "Anvil", subject, 3, 2)))
    assert all(not text[0].islower() and text.endswith(".") and "{" not in text and "  " not in text for text in texts)


def test_the_verdict_explains_a_tie_break(campaign):
    first, second = campaign.crews
    first.survival_points = second.survival_points = 20
    first.pilots.pop()
    headline, ending = words.verdict(campaign, outcome(campaign))
    assert headline == f"{second.name} wins the campaign, with 20 Survival Points"
    assert f"Pilot Value, {value_of(second.pilots)} to {value_of(first.pilots)}" in ending


@pytest.mark.slow
def test_rival_crews_share_no_names(seasons):
    full = terms(*ARCOLOGIES, "ronin", "hinode").crews
    for crews in (full, *(game.position.state.crews for game in seasons)):
        names = [one.name for crew in crews for one in (*crew.pilots, *crew.frames)]
        assert len(set(names)) == len(names)
    assert not any(character.isdigit() for name in names_in(full) for character in name)


def test_printed_cards_mark_the_damage_and_injuries_that_are_carried_over(campaign):
    crew = campaign.crews[0]
    force = suggest_force(crew, Random(1))[:1]
    crew.hull(force[0].frame).damage = {Location.BODY: 7, list(crew.hull(force[0].frame).boxes)[1]: 1}
    crew.career(force[0].pilot).injuries = 2
    frame_card, pilot_card = page(fielded(crew, force)).split('<article class="pilot">')
    assert (frame_card.count('<i class="marked">'), pilot_card.count('<i class="marked">')) == (8, 2)
