"""Everything that can happen in a battle, and the mark that each leaves on its state.

Whatever a unit does before it is spotted reaches only its own side.
"""

from rules.core.messages import GameEnded
from rules.fulton.ground.events.combat import (
    Burst,
    Damaged,
    Deviated,
    Dogfought,
    Fell,
    FireCalled,
    Fired,
    Intercepted,
    Reloaded,
    RoundArrived,
    Scored,
    Severity,
    Struck,
    Stunned,
    Suppressed,
    Wounded,
)  # fmt: skip
from rules.fulton.ground.events.course import (
    Boarded,
    Carried,
    ControlChecked,
    Detected,
    Dismounted,
    ExperienceSpent,
    MoraleChecked,
    Moved,
    PhaseBegan,
    Placed,
    PolicySet,
    PoolsCounted,
    Purpose,
    RolesTaken,
    Rolled,
    Spotted,
    SurpriseGained,
    TacticsSpent,
    TurnBegan,
)  # fmt: skip
from rules.fulton.ground.events.work import (
    Change,
    Discovered,
    DrugTurned,
    GuardSet,
    Hacked,
    Repaired,
    TerrainChanged,
    Treated,
    Worked,
)  # fmt: skip

__all__ = [
    "AnyEvent", "Boarded", "Burst", "Carried", "Change", "ControlChecked", "Damaged", "Detected", "Deviated",
    "Discovered", "Dismounted", "Dogfought", "DrugTurned", "ExperienceSpent", "Fell", "FireCalled", "Fired",
    "GuardSet", "Hacked", "Intercepted", "MoraleChecked", "Moved", "PhaseBegan", "Placed", "PolicySet",
    "PoolsCounted", "Purpose", "Reloaded", "Repaired", "RolesTaken", "Rolled", "RoundArrived", "Scored", "Severity",
    "Spotted", "Struck", "Stunned", "Suppressed", "SurpriseGained", "TacticsSpent", "TerrainChanged", "Treated",
    "TurnBegan", "Worked", "Wounded",
]  # fmt: skip

AnyEvent = (
    Placed | Detected | Spotted | SurpriseGained | PoolsCounted | RolesTaken | PolicySet | TurnBegan | PhaseBegan
    | Rolled | TacticsSpent | ExperienceSpent | Moved | Boarded | Dismounted | TerrainChanged | Fired | Struck | Scored
    | Suppressed | Dogfought | Intercepted | FireCalled | RoundArrived | Deviated | Burst | Wounded | Stunned | Fell
    | Damaged | MoraleChecked | ControlChecked | Worked | Reloaded | Treated | DrugTurned | Hacked | Discovered
    | Repaired | GuardSet | Carried | GameEnded
)  # fmt: skip
