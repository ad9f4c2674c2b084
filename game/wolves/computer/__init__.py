"""The computer's Gamma Wolves player: a pure function of one side's view and its luck.

`errands` gives each Frame a purpose, `footwork` lists where it could go, `appraisal` prices those places,
and `manoeuvres` takes the best. Everything is priced in points of expected Damage, with the weights of a `Temper`.
`hard` prices with `tactics` and looks further with `stations`; `easy` makes the mistakes of `beginner`.
"""

from random import Random

from game.wolves.computer import clock, gadgets, gunnery, manoeuvres, opening
from game.wolves.computer.beginner import blunder
from game.wolves.computer.temper import EASY, HARD, NORMAL, Temper
from game.wolves.random_player import with_decoy
from rules.core.game import View
from rules.core.messages import Choice
from rules.wolves.attack import WhetherToCounter
from rules.wolves.battle import Battle
from rules.wolves.camouflage import WhetherToCloak
from rules.wolves.cool_down import HowMuchToVent, WhomToJam
from rules.wolves.deployment import WhereToDeploy, WhichEdge, WhichPost
from rules.wolves.emerging import WhereToEmerge
from rules.wolves.evading import WhereToEvade, WhetherToEvade
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.hits import WhereToHit
from rules.wolves.luck import WhetherToReroll
from rules.wolves.manoeuvre_phase import WhoManoeuvres
from rules.wolves.repairs import WhatToRepair
from rules.wolves.roles import WhichRole, WhoCarries
from rules.wolves.salvage import WhereToDrop
from rules.wolves.set_up import WhereToPlaceSalvage
from rules.wolves.snap_fire import WhoSnapFires
from rules.wolves.steering import WhereToSteer
from rules.wolves.terrain import WhereToPlaceTerrain

__all__ = ["HARD", "LEVELS", "NORMAL", "Temper", "choose", "easy", "hard", "normal"]


def easy(view: View[Battle], luck: Random) -> Choice:
    assert view.decision
    return blunder(view.decision, luck) or choose(view, luck, EASY)


def normal(view: View[Battle], luck: Random) -> Choice:
    return choose(view, luck, NORMAL)


def hard(view: View[Battle], luck: Random) -> Choice:
    return choose(view, luck, HARD)


LEVELS = {"easy": easy, "normal": normal, "hard": hard}


def choose(view: View[Battle], luck: Random, temper: Temper = NORMAL) -> Choice:
    battle = view.state
    match decision := view.decision:
        case WhereToPlaceSalvage():
            return opening.place_salvage(battle, decision, luck)
        case WhichEdge():
            return opening.pick_edge(battle, luck)
        case WhereToDeploy():
            return with_decoy(battle, decision, opening.deploy(battle, decision, luck), luck)
        case WhoManoeuvres():
            return manoeuvres.activate(battle, decision, temper)
        case WhereToEvade():
            return manoeuvres.sidestep(battle, decision, temper)
        case WhereToDrop():
            return manoeuvres.drop_salvage(battle, decision)
        case WhoSnapFires():
            return gunnery.snap_fire(battle, decision, temper)
        case WhoShoots():
            return gunnery.shoot(battle, decision, temper)
        case WhetherToEvade():
            return gunnery.evade(battle, decision, temper)
        case WhetherToCounter():
            return gunnery.counter(battle, decision)
        case WhereToHit():
            return gunnery.correct_aim(battle, decision)
        case HowMuchToVent():
            return clock.vent(battle, decision)
        case WhichRole():
            return opening.pick_role(battle, decision, luck)
        case WhereToPlaceTerrain():
            return opening.place_terrain(battle, decision, luck)
        case WhichPost():
            return opening.pick_post(battle, decision, luck)
        case WhoCarries():
            return opening.load_cargo(battle, decision)
        case WhetherToCloak():
            return gadgets.cloak(battle, decision)
        case WhetherToReroll():
            return gadgets.reroll(battle, decision)
        case WhatToRepair():
            return gadgets.repair(battle, decision)
        case WhomToJam():
            return gadgets.jam(battle, decision)
        case WhereToEmerge():
            return gadgets.emerge(battle, decision)
        case WhereToSteer():
            return gadgets.steer(battle, decision)
    raise AssertionError(decision)
