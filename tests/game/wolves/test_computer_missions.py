"""The computer at each mission's own objective, and with Old-Tech."""

from random import Random

import pytest

from game.players import ask
from game.wolves.computer import choose
from game.wolves.window.briefing import briefing
from rules.core.game import View
from rules.wolves.battle import RELIC, Fate, Nature, Status
from rules.wolves.events import Emerged, Operated
from rules.wolves.hooks import Action
from rules.wolves.manoeuvre_phase import Claim
from rules.wolves.models import ancient_drone
from rules.wolves.operations import Operate
from rules.wolves.picks import DECLINE, USE, Take
from rules.wolves.roles import ATTACKER, DEFENDER, WhichRole
from rules.wolves.rounds import RoundStep
from rules.wolves.targeting import Shoot
from tests.rules.wolves.rig import BODY, SENSORS, cool_down, frame, gunnery, manoeuvre, rounds, small, wall

PEN = [wall(38, 2, 48, 3), wall(38, 3, 39, 14), wall(39, 13, 48, 14)]


def penned():
    """An enemy that can take no part."""
    return frame("B1", (44, 8), primary=("melee-weapon",))


def play_until(done, *frames, last_round=6, **position):
    game = rounds(*frames, step=RoundStep.MANOEUVRE, **position)
    while game.decision and not done(game) and game.state.round <= last_round:
        game.apply(ask(game, choose))
    return game


def test_the_defender_of_hunting_grounds_carries_its_salvage_off_the_far_edge():
    carrier = frame("A1", (20, 20), tokens=(1, 2))
    game = play_until(lambda game: False, carrier, penned(), terrain=PEN, mission="hunting-grounds", attacker=1)
    assert game.state.sides[0].retrieved == (1, 2)
    assert carrier.body.at[1] > 44


def test_the_fugitive_runs_for_the_attackers_edge():
    fugitive = frame("A1", (20, 10), fugitive=True)
    game = play_until(lambda game: False, fugitive, penned(), terrain=PEN, mission="trial-by-combat", attacker=1)
    assert game.state.fate is Fate.ESCAPED


def test_a_slow_fugitive_goes_on_foot_if_pilots_may_bail_out():
    crew = frame("A1", (20, 10), size="heavy", fugitive=True), frame("A2", (8, 6))
    position = {"terrain": PEN, "mission": "trial-by-combat", "attacker": 1, "ejection": True}
    game = play_until(lambda game: game.state.fate, *crew, penned(), **position)
    assert game["A1"].status is Status.INERT
    assert game.state.fate is Fate.ESCAPED


def test_the_attacker_shoots_the_fugitive_before_a_nearer_frame():
    enemies = frame("B1", (20, 18)), frame("B2", (30, 22), fugitive=True)
    game = gunnery(frame("A1", (24, 10)), *enemies, mission="trial-by-combat", attacker=0)
    assert ask(game, choose).target == "B2"


def test_the_attacker_breaks_into_the_loading_zone():
    raider = frame("A1", (20, 10), size="heavy")
    game = play_until(lambda game: False, raider, penned(), terrain=PEN, mission="loading-zone", attacker=0)
    assert game.outcome.scores == (3, 2)


@pytest.mark.parametrize(
    ("mission", "sizes", "roles"),
    [
        ("hunting-grounds", ["light"], {ATTACKER}),
        ("loading-zone", ["light", "medium"], {ATTACKER}),
        ("loading-zone", ["light", "light"], {DEFENDER}),  # Two tokens of the five would lose.
        ("trial-by-combat", ["heavy"], {ATTACKER, DEFENDER}),
    ],
)
def test_it_takes_the_role_that_is_likelier_to_win(mission, sizes, roles):
    crew = [frame(f"A{n}", (10 * n, 10), size=size) for n, size in enumerate(sizes, 1)]
    battle = manoeuvre(*crew, frame("B1", (24, 40), size="heavy"), mission=mission, attacker=0).state
    view = View(0, battle, 0, WhichRole(0, (ATTACKER, DEFENDER), 10), None)
    assert {choose(view, Random(seed)).option for seed in range(10)} == roles


def test_the_relic_comes_before_a_nearer_token():
    game = manoeuvre(frame("A1", (24, 10)), frame("B1", (24, 40)), tokens=[(24, 12.4)])
    game.state.loose[RELIC] = (21, 10)
    assert ask(game, choose) == Claim("A1", RELIC)


def test_it_fells_the_ancient_drone_and_picks_up_what_is_left():
    drone = ancient_drone((24, 24), 0)
    drone.damage = {BODY: 24}
    hunter = frame("A1", (24, 12), pilot="veteran", primary=("autocannon", "autocannon"))
    position = {"terrain": PEN, "mission": "ghost-and-the-darkness"}
    game = play_until(lambda game: hunter.tokens, hunter, penned(), drone, **position)
    assert game["X1"].status is Status.INERT
    assert hunter.tokens[0] > RELIC


def test_it_sends_its_mines_under_an_enemy():
    game = manoeuvre(frame("A1", (24, 10), technical=["crawler-mines"]), frame("B1", (24, 19), pilot_stress=3))
    for _ in range(3):
        game.apply(ask(game, choose))
    assert game.last(Operated).action is Action.LAY_MINES
    mines = game[game.last(Emerged).body.id].body
    assert mines.at == pytest.approx(game["B1"].body.at, abs=2)


def test_a_pilot_on_foot_boards_a_sound_frame():
    left, wreck = frame("A1", (10, 10), status=Status.INERT), frame("A2", (24, 10), status=Status.INERT)
    pilot = small("A4", (21.5, 10), Nature.PILOT, left)
    game = manoeuvre(left, wreck, frame("A3", (5, 5), holding=True), pilot, frame("B1", (24, 40)))
    assert ask(game, choose) == Operate("A4", Action.BOARD, "A2")


@pytest.mark.parametrize(("enemy_at", "answer"), [((24, 40), USE), ((24, 18), DECLINE)])
def test_camouflage_is_powered_only_against_distant_enemies(enemy_at, answer):
    frames = frame("A1", (24, 10), technical=["optic-camouflage"]), frame("B1", enemy_at)
    assert ask(rounds(*frames, step=RoundStep.CAMOUFLAGE), choose) == Take(answer)


def test_the_body_is_repaired_first():
    hurt = frame("A1", (24, 10), technical=["auto-repair-system"], damage={SENSORS: 8, BODY: 18})
    assert ask(cool_down(hurt, frame("B1", (24, 40))), choose) == Take("body")


@pytest.mark.parametrize(("secured", "defenders", "fires"), [(2, 1, False), (3, 1, True), (2, 2, True)])
def test_a_raider_spares_the_last_defender_until_the_raid_is_won(secured, defenders, fires):
    guards = [frame(f"B{n + 1}", (24 + 6 * n, 22)) for n in range(defenders)]
    game = gunnery(frame("A1", (24, 10)), *guards, mission="loading-zone", attacker=0, secured=secured)
    assert isinstance(ask(game, choose), Shoot) is fires
    rows = briefing(game.state, game.decision.solutions[0])
    assert any("the Attacker loses" in row.text for row in rows) is not fires


@pytest.mark.parametrize(("campaign", "status"), [(True, Status.WITHDRAWN), (False, Status.ACTIVE)])
def test_a_beaten_crew_withdraws_only_in_a_campaign(campaign, status):
    survivor = frame("A1", (20, 12), damage={BODY: 15})
    play_until(lambda game: False, survivor, penned(), terrain=PEN, tokens=[(20, 40)], campaign=campaign, last_round=1)
    assert survivor.status is status
