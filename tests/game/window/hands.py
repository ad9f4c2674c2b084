"""How a person makes each kind of Gamma Wolves choice with the mouse."""

import pygame

from game.wolves.window.arsenal import distinct_arms, name_of
from geometry.plane import advance
from geometry.table import Edge
from rules.wolves.alternation import Done, Pass
from rules.wolves.attack import Counter
from rules.wolves.battle import RELIC
from rules.wolves.camouflage import WhetherToCloak
from rules.wolves.cool_down import Vent, WhomToJam
from rules.wolves.deployment import ChooseEdge, Deploy
from rules.wolves.evading import Evade, StandFast
from rules.wolves.hits import Strike
from rules.wolves.manoeuvre_phase import Claim, Hold, Unload
from rules.wolves.movement import Move, Pace, judge_move
from rules.wolves.operations import BAILING_OUT, Operate
from rules.wolves.picks import Take
from rules.wolves.repairs import WhatToRepair
from rules.wolves.salvage import PlaceToken
from rules.wolves.snap_fire import Volley
from rules.wolves.targeting import Shoot
from tests.game.window import set_up_hands


def make(person, choice):
    """A pixel is about a twelfth of an inch, so what is chosen is only as near to `choice` as a hand would get."""
    session = person.screen.session
    battle, decision, before = session.view.state, session.view.decision, session.version
    if set_up_hands.make(person, choice):
        return
    match choice:
        case PlaceToken():
            person.click(choice.at)
            if session.version == before:
                person.press("for-me")
        case ChooseEdge():
            person.press(f"edge-{choice.edge}")
        case Deploy():
            person.press(f"model-{choice.frame}")
            person.click(choice.at, choice.facing)
            if session.version == before:
                person.press("no-decoy" if person.sees_button("no-decoy") else "for-me")
        case Move():
            _move(person, battle, choice, getattr(decision, "pace", None))
        case Claim():
            person.press(f"model-{choice.frame}")
            person.click(battle.loose[choice.token])
        case Hold():
            person.press(f"model-{choice.frame}")
            person.press("hold")
        case Unload():
            tokens = battle.frame(choice.frame).tokens
            relic = RELIC in tokens and (choice.relic_first or choice.count == len(tokens))
            person.press(f"model-{choice.frame}")
            person.press(f"unload-{'relic-' * relic}{choice.count}")
        case Operate():
            person.press(f"model-{choice.frame}")
            person.press(f"{choice.action}-{choice.subject}".rstrip("-"))
            if choice.action in BAILING_OUT:
                person.press("bail-out")
        case Take():
            person.press(_button(decision, choice.option))
        case Pass():
            person.key(pygame.K_p)
        case Done():
            person.press("end-phase")
        case Shoot():
            frame = battle.frame(choice.frame)
            person.press(f"model-{choice.frame}")
            person.press(f"weapon-{list(distinct_arms(frame)).index(name_of(frame, choice)) + 2}")
            person.click(battle.frame(choice.target).body.at)
        case Volley():
            _snap_fire(person, battle, choice)
        case Counter():
            person.press("counter" if choice.use else "keep")
        case Evade():
            person.key(pygame.K_RETURN)
        case StandFast():
            person.key(pygame.K_n)
        case Strike():
            person.press(f"strike-{choice.location}")
        case Vent():
            for amount, cooling in zip(choice.amounts, decision.coolings, strict=True):
                person.press(f"vent-{cooling.frame}-{amount}")
            person.press("vent")


def _button(decision, option):
    match decision:
        case WhetherToCloak():
            return "cloak" if option else "no-cloak"
        case WhatToRepair():
            return f"repair-{option}" if option else "no-repair"
        case WhomToJam():
            return f"jam-{option}" if option else "no-jam"
    return "reroll" if option else "keep"


def _snap_fire(person, battle, volley):
    for shot in volley.shots:
        name = name_of(battle.frame(shot.frame), shot)
        for action in [control.action for control in person.app.ui.controls]:
            if action.id.startswith(f"snap-{shot.frame}-") and action.label == name and not action.selected:
                person.press(action.id)
    person.press("fire" if volley.shots else "hold-fire")


def _move(person, battle, move, pace):
    frame, session = battle.frame(move.frame), person.screen.session
    course, before = judge_move(battle, frame, move, pace or Pace.of(frame)), session.version
    person.press(f"model-{move.frame}")
    if move.burn:
        person.key(pygame.K_j)
    if course.leaves:
        table = battle.table
        edge = min(Edge, key=lambda edge: table.depth(course.end.at, edge))
        person.click(advance(course.end.at, edge.outward, table.depth(course.end.at, edge) + 0.3))
    else:
        person.point(course.end.at)
        reached = person.screen.tool.mover.shown
        person.click(course.end.at, course.end.facing if reached and reached.legal else None)
    if session.version == before:
        person.press(f"model-{move.frame}")
        person.press("stay" if pace else "hold")


def play_to_the_end(person, player, luck):
    """Make `player`'s choices by hand for every person at the screen, and give each kind of decision that was met."""
    screen, asked = person.screen, set()
    session = screen.session
    for _ in range(3000):
        person.wait()
        if session.game.outcome:
            return asked
        if person.screen is not screen:
            person.key(pygame.K_RETURN)
        elif session.view.decision:
            person.assert_controls_fit()
            assert screen.tool.prompt()
            asked.add(type(session.view.decision))
            before, choice = session.choices_made, player(session.view, luck)
            make(person, choice)
            assert session.choices_made > before, (choice, person.app.toast)
    raise AssertionError("the battle never ended")
