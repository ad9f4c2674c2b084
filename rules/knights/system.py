"""Gamma Knights as the engine sees it."""

from rules.core.dice import Dice
from rules.core.game import System
from rules.core.procedure import Procedure
from rules.knights.ammunition import RollingAmmunition
from rules.knights.battle import Battle, Setup
from rules.knights.close_combat import CloseCombat, WhoStrikes
from rules.knights.cups import SystemMarker
from rules.knights.damage import Blasting, DrawingDamage
from rules.knights.events import AnyEvent, SystemMarkerRevealed, SystemMarkersSeen
from rules.knights.fire_phases import FirePhase, WhoFires
from rules.knights.movement_phase import MovementPhase, Moving, WhoMoves
from rules.knights.programs import AutomaticFire
from rules.knights.recovery import Repairing, WhatToRepair
from rules.knights.set_up import SettingUp, WhereToSetUp
from rules.knights.stats import Nature
from rules.knights.system_markers import DrawingMarkers, HowManyMarkers
from rules.knights.systems_hit import LosingWeapon, WhichWeapon
from rules.knights.turns import Turns

AnyProcedure = (
    SettingUp | DrawingMarkers | Turns | FirePhase | AutomaticFire | MovementPhase | Moving | CloseCombat | Blasting
    | DrawingDamage | LosingWeapon | Repairing | RollingAmmunition
)  # fmt: skip
AnyDecision = WhereToSetUp | HowManyMarkers | WhoFires | WhoMoves | WhoStrikes | WhichWeapon | WhatToRepair


def begin(setup: Setup, dice: Dice) -> tuple[Battle, list[Procedure[Battle]]]:
    battle = Battle.opening(setup)
    return battle, [
        RollingAmmunition(),
        *(SettingUp.of(battle, side, setup.forces[side]) for side in (setup.sets_up_first, 1 - setup.sets_up_first)),
        *(DrawingMarkers(unit.id) for unit in battle.units.values() if unit.card.profile.nature is Nature.SUIT),
        Turns(),
    ]


def view(battle: Battle, side: int | None) -> Battle:
    """The faces of another side's system markers are the only secret in the game."""
    seen = battle.copy()
    for unit in battle.units.values():
        if unit.system_markers and unit.side != side:
            seen.change(unit.id, system_markers=(SystemMarker.FACE_DOWN,) * len(unit.system_markers))
    return seen


REVEALS = SystemMarkersSeen, SystemMarkerRevealed
KNIGHTS = System("knights", Setup, Battle, AnyProcedure, AnyDecision, AnyEvent, begin, view, Battle.scene, REVEALS)
