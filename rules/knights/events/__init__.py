"""Everything that can happen in a battle, and the mark that each leaves on its state."""

from rules.core.messages import GameEnded
from rules.knights.events.fire import (
    Attacked,
    Cause,
    CloudCleared,
    Detonated,
    Fired,
    FuseRolled,
    InterceptRolled,
    Jettisoned,
    LockGained,
    LockLost,
    LockMissed,
    LockTested,
    ProgramEnded,
    ProgramStarted,
    Scanned,
    WentAstray,
)
from rules.knights.events.harm import (
    ArmourChecked,
    CupRefilled,
    Disrupted,
    FieldHit,
    FieldRegenerated,
    Lost,
    MarkerDrawn,
    MarkerPassedOn,
    MarkerWasted,
    PartHit,
    RecoveryRolled,
    RepairRolled,
    ServosHit,
    SpecialRolled,
    Stunned,
    Unaffected,
    WeaponHit,
    Woke,
)
from rules.knights.events.sequence import (
    AmmunitionRolled,
    CloseCombatBegan,
    CloseCombatEnded,
    CloseCombatRound,
    Grounded,
    Moved,
    PhaseBegan,
    Placed,
    SystemMarkerRevealed,
    SystemMarkersDrawn,
    SystemMarkersSeen,
    Transferred,
    TurnBegan,
)

__all__ = [
    "AmmunitionRolled", "AnyEvent", "ArmourChecked", "Attacked", "Cause", "CloseCombatBegan", "CloseCombatEnded",
    "CloseCombatRound", "CloudCleared", "CupRefilled", "Detonated", "Disrupted", "FieldHit", "FieldRegenerated",
    "Fired", "FuseRolled", "Grounded", "InterceptRolled", "Jettisoned", "LockGained", "LockLost", "LockMissed",
    "LockTested", "Lost", "MarkerDrawn", "MarkerPassedOn", "MarkerWasted", "Moved", "PartHit", "PhaseBegan", "Placed",
    "ProgramEnded", "ProgramStarted", "RecoveryRolled", "RepairRolled", "Scanned", "ServosHit", "SpecialRolled",
    "Stunned", "SystemMarkerRevealed", "SystemMarkersDrawn", "SystemMarkersSeen", "Transferred", "TurnBegan",
    "Unaffected", "WeaponHit", "WentAstray", "Woke",
]  # fmt: skip

AnyEvent = (
    Placed | SystemMarkersDrawn | SystemMarkersSeen | SystemMarkerRevealed | TurnBegan | PhaseBegan | Moved
    | Transferred | Grounded | CloseCombatBegan | CloseCombatRound | CloseCombatEnded | Fired | WentAstray
    | InterceptRolled | FuseRolled | Jettisoned | Detonated | CloudCleared | Attacked | Scanned | LockGained
    | LockMissed | LockLost | LockTested | ProgramStarted | ProgramEnded | Unaffected | SpecialRolled | FieldHit
    | CupRefilled | MarkerDrawn | MarkerWasted | MarkerPassedOn | ArmourChecked | PartHit | WeaponHit | ServosHit
    | Stunned | Disrupted | Lost | Woke | RecoveryRolled | FieldRegenerated | RepairRolled | AmmunitionRolled
    | GameEnded
)  # fmt: skip
