"""The reasons for a choice, worked out from the chooser's own view. Any legal choice can be explained."""

from game.window.hint import Explanation
from game.wolves.hints import fighting, moving, opening, upkeep
from rules.core.game import View
from rules.core.messages import Choice
from rules.wolves.attack import Counter, WhetherToCounter
from rules.wolves.battle import Battle
from rules.wolves.camouflage import WhetherToCloak
from rules.wolves.cool_down import HowMuchToVent, Vent, WhomToJam
from rules.wolves.deployment import ChooseEdge, ChoosePost, Deploy
from rules.wolves.emerging import WhereToEmerge
from rules.wolves.evading import FreeMove, WhetherToEvade
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.hits import WhereToHit
from rules.wolves.luck import WhetherToReroll
from rules.wolves.manoeuvre_phase import WhoManoeuvres
from rules.wolves.picks import Take
from rules.wolves.repairs import WhatToRepair
from rules.wolves.roles import WhichRole, WhoCarries
from rules.wolves.salvage import PlaceToken, WhereToDrop
from rules.wolves.set_up import WhereToPlaceSalvage
from rules.wolves.snap_fire import Volley, WhoSnapFires
from rules.wolves.terrain import PlaceTerrain, SetAside


def explain(view: View[Battle], choice: Choice) -> Explanation:
    battle, decision = view.state, view.decision
    assert decision
    match decision, choice:
        case WhichRole() as role, Take(option):
            return opening.role(battle, role, option)
        case _, PlaceTerrain() | SetAside() as placing:
            return opening.terrain(battle, placing)
        case WhereToPlaceSalvage() as salvage, _:
            return opening.salvage(battle, salvage, choice)
        case _, ChooseEdge(edge):
            return opening.edge(battle, edge)
        case _, ChoosePost(at):
            return opening.post(battle, at)
        case _, Deploy() as deploy:
            return opening.deployment(battle, deploy)
        case WhoCarries(), Take(option):
            return opening.cargo(battle, battle.frame(option))
        case WhoManoeuvres() as turn, _:
            return moving.activation(battle, turn, choice)
        case FreeMove() as free, _:
            return moving.free_move(battle, free, choice)
        case WhereToEmerge() as emerging, PlaceToken(at):
            return moving.emerging(battle, emerging, at)
        case WhereToDrop(), PlaceToken(at):
            return moving.dropping(battle, decision.side, at)
        case WhoShoots() as shooting, _:
            return fighting.shot(battle, shooting, choice)
        case WhoSnapFires() as snap, Volley() as volley:
            return fighting.snap_fire(battle, snap, volley)
        case WhetherToEvade() as evading, _:
            return fighting.evade(battle, evading, choice)
        case WhetherToCounter() as countering, Counter(use):
            return fighting.counter(battle, countering, use)
        case WhereToHit() as aiming, _:
            return fighting.aim(battle, aiming, choice)
        case WhetherToReroll() as reroll, Take(option):
            return upkeep.reroll(battle, reroll, option)
        case WhetherToCloak() as cloak, Take(option):
            return upkeep.cloak(battle, cloak, option)
        case WhatToRepair() as repair, Take(option):
            return upkeep.repair(battle, repair, option)
        case WhomToJam() as jam, Take(option):
            return upkeep.jam(battle, jam, option)
        case HowMuchToVent() as venting, Vent() as vent:
            return upkeep.vent(battle, venting, vent)
    raise AssertionError((decision, choice))
