"""Gamma Wolves as the engine sees it."""

import math

from rules.core.dice import Dice
from rules.core.game import System
from rules.core.procedure import Procedure
from rules.wolves.ancient_drone import DroneFire, cleared
from rules.wolves.attack import Attack, WhetherToCounter
from rules.wolves.battle import RELIC, USUAL_MISSION, Battle, Frame, Setup, Side
from rules.wolves.camouflage import Cloaking, WhetherToCloak
from rules.wolves.cool_down import CoolDown, HowMuchToVent, WhomToJam
from rules.wolves.deployment import Deployment, WhereToDeploy, WhichEdge, WhichPost
from rules.wolves.emerging import Emerging, WhereToEmerge
from rules.wolves.evading import EvasiveMove, WhereToEvade, WhetherToEvade
from rules.wolves.events import AnyEvent, DecoyExposed, Revealed
from rules.wolves.gunnery_phase import GunneryPhase, WhoShoots
from rules.wolves.hits import Hit, WhereToHit
from rules.wolves.luck import WhetherToReroll
from rules.wolves.manoeuvre_phase import ManoeuvrePhase, WhoManoeuvres
from rules.wolves.missions import MISSIONS
from rules.wolves.models import ancient_drone
from rules.wolves.operations import Boarding
from rules.wolves.repairs import Repairing, WhatToRepair
from rules.wolves.roles import ChoosingRoles, Loading, WhichRole, WhoCarries
from rules.wolves.rounds import Rounds
from rules.wolves.salvage import Dropping, WhereToDrop
from rules.wolves.set_up import PlacingSalvage, Surveying, WhereToPlaceSalvage, token_reaches
from rules.wolves.snap_fire import SnapFire, WhoSnapFires
from rules.wolves.specials import specials
from rules.wolves.spoils import Plundering, WhereToPlaceSpoils
from rules.wolves.steering import Steering, WhereToSteer
from rules.wolves.terrain import PlacingTerrain, WhereToPlaceTerrain, lifted
from rules.wolves.view import view

AnyProcedure = (
    ChoosingRoles | PlacingTerrain | PlacingSalvage | Deployment | Loading | Surveying | Rounds | Cloaking
    | ManoeuvrePhase | Emerging | Steering | Boarding | SnapFire | Dropping | GunneryPhase | DroneFire | Attack | Hit
    | EvasiveMove | Plundering | Repairing | CoolDown
)  # fmt: skip
AnyDecision = (
    WhichRole | WhereToPlaceTerrain | WhereToPlaceSalvage | WhichEdge | WhichPost | WhereToDeploy | WhoCarries
    | WhetherToCloak | WhoManoeuvres | WhereToEmerge | WhereToSteer | WhoSnapFires | WhereToDrop | WhoShoots
    | WhetherToCounter | WhetherToEvade | WhetherToReroll | WhereToHit | WhereToEvade | WhereToPlaceSpoils
    | WhatToRepair | WhomToJam | HowMuchToVent
)  # fmt: skip


def begin(setup: Setup, dice: Dice) -> tuple[Battle, list[Procedure[Battle]]]:
    battle, mission = _muster(setup, dice), MISSIONS[setup.mission]
    if setup.place_terrain:
        battle.table, battle.stock = lifted(battle.table)
    if mission.has_drone:
        drone = ancient_drone(battle.table.centre, 45.0 * (dice.roll(8) - 1))
        battle.table = cleared(battle.table, drone)
        drone.body = battle.scene().settled(drone.body)
        battle.frames.append(drone)
    reaches = token_reaches(mission, len(battle.sides), setup.industrial)
    if _tokens_suit(setup, len(reaches)):
        battle.loose, reaches = dict(enumerate(setup.tokens, 1)), ()
        if mission.central_token == RELIC:
            central = min(battle.loose, key=lambda token: math.dist(battle.loose[token], battle.table.centre))
            battle.loose[RELIC] = battle.loose.pop(central)
    return battle, [
        *[ChoosingRoles(setup.clock - setup.attacker_clock)] * mission.has_attacker,
        *[PlacingTerrain()] * bool(battle.stock),
        *[PlacingSalvage(reaches)] * bool(reaches),
        Deployment(),
        *[Loading(mission.cargo)] * bool(mission.cargo),
        *(Surveying(side) for side in range(len(battle.sides)) if mission.has_salvage),
        Rounds(),
    ]


def _tokens_suit(setup: Setup, wanted: int) -> bool:
    """A table's own tokens are laid out for two crews in a Salvage Yard, where any number will do."""
    as_designed = setup.mission == USUAL_MISSION and len(setup.crews) == 2
    return bool(setup.tokens) and not setup.place_terrain and (as_designed or len(setup.tokens) == wanted)


def _muster(setup: Setup, dice: Dice) -> Battle:
    sides = [
        Side(crew.name, crew.arcology, setup.clock, reserves=len(crew.cards), colour=crew.colour)
        for crew in setup.crews
    ]
    # Ids such as A2 are public, so they are dealt at random: the order of a crew's file would identify its Contacts.
    frames = [
        Frame.in_reserve(side, f"{chr(ord('A') + side)}{n}", card, crew.arcology)
        for side, crew in enumerate(setup.crews)
        for n, card in enumerate(dice.shuffled(crew.cards), 1)
    ]
    for frame in frames:
        sides[frame.side].clock += sum(special.extra_time for special in specials(frame).values())
    return Battle(setup.table, sides, frames, mission=setup.mission, ejection=setup.ejection, campaign=setup.campaign)


WOLVES = System(
    "wolves", Setup, Battle, AnyProcedure, AnyDecision, AnyEvent, begin, view, Battle.scene, (Revealed, DecoyExposed)
)
