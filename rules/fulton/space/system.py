"""Fulton Galactic's space combat as the engine sees it."""

from rules.core.dice import Dice
from rules.core.game import System
from rules.core.procedure import Procedure
from rules.fulton.skills import Skill
from rules.fulton.space.battle import Battle, Setup, Side
from rules.fulton.space.damage_control import Repairing
from rules.fulton.space.detection import Ambushing, Commencing, Detecting, HowToListen, WhereToAmbush, WhichRole
from rules.fulton.space.events import AnyEvent, Detected
from rules.fulton.space.laser_fire import FirePhase, Raking, Shooting, WhoFires
from rules.fulton.space.missiles import Exploding, Impacts, ThroughSand
from rules.fulton.space.movement import Steering, WhoSteers
from rules.fulton.space.ordnance import OrdnancePhase, WhoLaunches
from rules.fulton.space.tactics import Mustering, WhetherToSpend
from rules.fulton.space.turns import Turns
from rules.fulton.tasks import ability_modifier

AnyProcedure = (
    Detecting | Ambushing | Commencing | Turns | Steering | FirePhase | Shooting | Raking | Impacts | ThroughSand
    | Exploding | OrdnancePhase | Repairing | Mustering
)  # fmt: skip
AnyDecision = HowToListen | WhereToAmbush | WhichRole | WhoSteers | WhoFires | WhoLaunches | WhetherToSpend


def begin(setup: Setup, dice: Dice) -> tuple[Battle, list[Procedure[Battle]]]:
    commanders = [squadron.commander for squadron in setup.squadrons]
    tactics = tuple(hand.skills.get(Skill.SPACE_TACTICS, 0) for hand in commanders)
    chips = (skill + ability_modifier(hand.intelligence) for skill, hand in zip(tactics, commanders, strict=True))
    opening = Detecting(tactics) if setup.detection else Commencing(tactics)
    return Battle.opening(setup), [Mustering(tuple(max(count, 0) for count in chips)), opening, Turns()]


def view(battle: Battle, side: int | None) -> Battle:
    """Another side's undetected ships, its fleet chips and its policy are secret."""
    seen = battle.copy()
    seen.ships = {id: ship for id, ship in battle.ships.items() if ship.detected or ship.side == side}
    seen.sides = tuple(one if n == side else Side(one.name, one.score, one.hits) for n, one in enumerate(battle.sides))
    return seen


SPACE = System(
    "fulton-space", Setup, Battle, AnyProcedure, AnyDecision, AnyEvent, begin, view, Battle.scene, (Detected,)
)
