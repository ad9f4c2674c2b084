"""What each event sounds like, by the names in `art.sound.recipes`."""

from rules.core.messages import Event, GameEnded
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle
from rules.fulton.space.designs import Weapon
from rules.fulton.space.ships import Fate

_GUNS = {Weapon.PLASMA_GUN: "plasma", Weapon.FUSION_GUN: "plasma", Weapon.PARTICLE_ACCELERATOR: "pulse"}
_FATES = {Fate.EXPLODED: "detonation", Fate.CRASHED: "detonation", Fate.ARRIVED: "salvage"}
_ALWAYS: dict[type[Event], str] = {
    kind: name
    for name, kinds in {
        "round": (e.TurnBegan,),
        "dice": (e.RepairTried, e.SearchSucceeded),
        "die": (e.HitsCounted, e.SandMet, e.InitiativeWon),
        "hit": (e.Struck, e.CraftDamaged, e.CrewHurt),
        "blast": (e.MissilesDestroyed,),
        "missile": (e.MissilesLaunched, e.MissileArrived),
        "vent": (e.SandCast, e.SandLost),
        "jets": (e.Moved, e.Steered, e.CraftLaunched),
        "contact": (e.Searched, e.NothingFound, e.Placed),
        "reveal": (e.Detected, e.Surprised),
        "salvage": (e.Scored,),
        "click": (e.PointsSpent, e.ChipSpent, e.Reloaded, e.PolicySet),
    }.items()
    for kind in kinds
}


def cues(battle: Battle, event: Event, seconds: float, listener: int | None = None) -> list[tuple[str, float]]:
    """Each with how far through the event it comes. `listener` is the side of a lone person playing."""
    match event:
        case e.Fired(weapon=weapon, hit=hit):
            return [(_GUNS.get(weapon, "laser"), 0.0), *[("miss", 0.5)] * (not hit)]
        case e.ShipOut(fate=fate):
            return [(_FATES.get(fate, "shutdown"), 0.0)]
        case GameEnded(outcome=outcome):
            won = listener in (None, outcome.winner)
            return [("round" if outcome.winner is None else "victory" if won else "defeat", 0.0)]
    return [(_ALWAYS[type(event)], 0.0)] if type(event) in _ALWAYS else []
