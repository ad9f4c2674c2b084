"""Personal combat as the engine sees it."""

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.game import System
from rules.core.procedure import Procedure
from rules.fulton.ground.battle import Battle, Policy, Setup
from rules.fulton.ground.blasts import Deviating
from rules.fulton.ground.events import AnyEvent, Spotted
from rules.fulton.ground.fire import Attack, Dogfight, Flying
from rules.fulton.ground.indirect_fire import Arriving, Falling, Landing
from rules.fulton.ground.machines import Affecting, Damaging, Escaping, Gliding, Leaping, Piercing, WhetherToEscape
from rules.fulton.ground.morale import Steadying
from rules.fulton.ground.phases import Acting, WhoFires, WhoMoves, WhoStrikes, WhoWorks
from rules.fulton.ground.set_up import Deploying, TakingRoles, WhereToStand, WhichRole
from rules.fulton.ground.surprise import Searching
from rules.fulton.ground.trials import WhetherToSpend
from rules.fulton.ground.turns import Encounter, Playing, Turns
from rules.fulton.ground.working import Working
from rules.fulton.ground.wounds import Stunning, Suffering, WhetherToSave, Wounding
from rules.fulton.ground.zero_g import Floating

AnyProcedure = (
    Deploying | TakingRoles | Encounter | Turns | Playing | Acting | Dogfight | Attack | Wounding | Suffering | Piercing
    | Damaging | Escaping | Arriving | Landing | Working | Steadying | Floating | Searching | Stunning | Flying
    | Falling | Deviating | Affecting | Gliding | Leaping
)  # fmt: skip
AnyDecision = (
    WhereToStand | WhichRole | WhoMoves | WhoFires | WhoStrikes | WhoWorks | WhetherToSpend | WhetherToSave
    | WhetherToEscape
)  # fmt: skip


def begin(setup: Setup, dice: Dice) -> tuple[Battle, list[Procedure[Battle]]]:
    return Battle.opening(setup), [Deploying(0), Deploying(1), TakingRoles(), Encounter(), Turns()]


def view(battle: Battle, side: int | None) -> Battle:
    """Of another side, only the units that have been spotted, and nothing of its artillery or its policy."""
    return replace(
        battle,
        units={id: unit for id, unit in battle.units.items() if unit.side == side or unit.spotted},
        sides=tuple(
            own if n == side else replace(own, guns=(), missions=(), policy=Policy.DECISIVE)
            for n, own in enumerate(battle.sides)
        ),
    )


FULTON = System("fulton", Setup, Battle, AnyProcedure, AnyDecision, AnyEvent, begin, view, Battle.scene, (Spotted,))
