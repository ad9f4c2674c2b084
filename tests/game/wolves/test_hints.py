"""Hints: a reason for every decision, true of the position, and no secrets."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from game.players import ask
from game.systems import KITS
from game.wolves.hints import explain
from rules.wolves.cool_down import Vent
from rules.wolves.manoeuvre_phase import Hold
from rules.wolves.models import ancient_drone
from rules.wolves.movement import Leg, Move
from rules.wolves.picks import DECLINE, Take
from rules.wolves.repairs import WhatToRepair
from rules.wolves.snap_fire import WhoSnapFires
from rules.wolves.stats import Skill
from rules.wolves.testing import SkillTest
from scenarios.scenario import load_scenario
from tests.rules.probes import PROBES
from tests.rules.test_random_play import anything_goes
from tests.rules.wolves.rig import frame, manoeuvre

PLAYERS = KITS["wolves"].players
GAMES = [
    ("first-contact", 0, 3, "hard"),
    ("trial-by-combat", 2, 1, "hard"),
    ("ghost-and-the-darkness", 3, 2, "normal"),
    ("hunting-grounds", 2, 5, "random"),
    ("salvage-yard", 4, 6, "random"),
]


def hinted(mission, crews, seed, player):
    """Each decision's view, choice and advice, before the choice is made."""
    game = anything_goes(mission, crews, seed) if crews else load_scenario(mission).start(seed)
    while game.decision:
        view, choice = game.view(game.decision.side), ask(game, PLAYERS[player])
        yield game, view, choice, explain(view, choice)
        game.apply(choice)


@pytest.mark.parametrize("setting", GAMES, ids=str)
@pytest.mark.slow
def test_every_decision_gets_a_legal_choice_and_a_true_reason_that_names_no_secret(setting):
    clock = promised = None
    for game, view, choice, advice in hinted(*setting):
        state, said = game.position.state, f"{advice.deed} {advice.reason}"
        assert not game.check(choice)
        assert advice.deed and advice.reason.endswith(".") and not re.search(r"[{}]|None|\bnan\b|\binf\b|  ", said)
        assert [word for word in PROBES["wolves"].secret_words(state, view.side) if word in said] == []
        assert view == game.view(view.side), "explaining changed the view"

        # What the last hint foretold is held against what the rules then did.
        if promised and isinstance(game.decision, WhoSnapFires):
            assert game.decision.target != promised, "it was to draw no Snap Fire"
        promised = choice.frame if isinstance(choice, Move) and "draws no Snap Fire" in said else None
        if clock:
            fell = [event for event in game.events[clock[0] :] if type(event).__name__ == "ClockFell"]
            assert fell[0].left == clock[1]
        falls = re.search(r"falls from \d+ to (\d+)", said) if isinstance(choice, Vent) else None
        clock = falls and (len(game.events), int(falls[1]))
    assert game.outcome


def test_the_words_need_no_window():
    check = "import sys, game.wolves.hints; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_a_move_names_the_arc_that_it_gains_and_the_snap_fire_that_it_draws():
    """B1 faces north, away from the mover; B2 faces it. The token is 12 in ahead, centre to centre."""
    game = manoeuvre(frame("A1", (24, 10)), frame("B1", (24, 30), 0), frame("B2", (32, 30)), tokens=[(24, 22)])
    advice = explain(game.view(0), Move("A1", (Leg(0, (24, 14)),)))
    apart = 12 - game["A1"].body.radius - 20 / 25.4
    assert advice.deed == "Move Medium A1 4.0 in"
    assert f"{apart:.1f} in away now and {apart - 4:.1f} in after" in advice.reason
    assert "Lock on Medium B1 from the rear, on Medium B2 from the front" in advice.reason
    assert "Snap Fire from Medium B2 (" in advice.reason
    assert [ghost.at for ghost in advice.sketch.ghosts] == [(24, 14)]


def test_a_repair_gives_its_chance():
    """A Trained Pilot's three dice on 4+ all fail one time in eight."""
    game = manoeuvre(frame("A1", (24, 10), reactor_stress=2), frame("B1", (24, 30)))
    test = SkillTest(Skill.TECHNICAL, 4)
    view = replace(game.view(0), decision=WhatToRepair(0, ("body", DECLINE), "A1", "jury-rig-repairs", test))
    for option in view.decision.options:
        reason = explain(view, Take(option)).reason
        assert "88% on 3 dice on 4+" in reason and "2 Reactor Stress" in reason


def test_it_promises_no_rear_arc_of_an_ancient_drone_that_will_turn():
    game = manoeuvre(frame("A1", (24, 6)), frame("B1", (44, 44)), ancient_drone((24, 24), 20))
    assert "Ancient Drone from the rear" not in explain(game.view(0), Move("A1", (Leg(0, (24, 10)),))).reason
    assert "Ancient Drone from the rear" in explain(game.view(0), Hold("A1")).reason
