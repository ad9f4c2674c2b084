"""Fulton Galactic's personal combat in the window: positions to start from, and each choice made by hand."""

from functools import cache
from random import Random

import pygame

from game.fulton.ground.window.stage import middle
from game.systems import KITS
from rules.fulton.ground import choices as c
from scenarios.scenario import load_scenario

PLAYERS = KITS["fulton"].players
RIGHT = pygame.BUTTON_RIGHT


@cache
def at_first(name, decision):
    """The game is shared, so copy it."""
    game, luck = load_scenario(name).start(2), Random(1)
    while type(game.decision).__name__ != decision:
        game.apply(PLAYERS["random"](game.view(game.decision.side), luck))
    return game


def _press_labelled(person, choice):
    """The button whose action is this very choice."""
    tool = person.screen.tool
    actions = [*tool.actions(), *(action for group in tool.tray() for action in group.actions)]
    person.press(next(action.id for action in actions if getattr(action.run, "args", None) == (choice,)))


def _attack(person, choice):
    tool = person.screen.tool
    firing = isinstance(choice, c.Fire)
    if firing and choice.gun != tool.gun:
        person.press(f"weapon-{choice.gun}")
    if choice.mode is not tool.mode:
        person.press(f"mode-{choice.mode}")
    if firing and choice.rounds != tool.rounds and person.sees_button(f"rounds-{choice.rounds}"):
        person.press(f"rounds-{choice.rounds}")
    person.click(tool.battle[choice.target].at)


def by_hand(person, choice):
    tool = person.screen.tool
    if getattr(choice, "unit", tool.selected) != tool.selected:
        person.press(f"model-{choice.unit}")
    for _ in range(getattr(choice, "tactics", 0)):
        person.key(pygame.K_e)
    match choice:
        case c.Fire() | c.Strike():
            _attack(person, choice)
        case c.Move(path=(*_, goal)):
            if not tool.unit.vehicle and tool.pace is not choice.pace:
                person.press(f"pace-{choice.pace}")
            person.click(goal, button=RIGHT)
        case c.Place():
            person.click(choice.at)
        case c.CallFire():
            if tool.aiming != choice.battery:
                person.press(f"battery-{choice.battery}")
            person.click(choice.at)
        case c.UseDoor():
            person.click(middle(tool.battle.piece(choice.door)))
        case _:
            _press_labelled(person, choice)
