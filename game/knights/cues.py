"""What each event sounds like, by the names in `art.sound.recipes`."""

from rules.core.messages import Event, GameEnded
from rules.knights import events as e
from rules.knights.battle import Battle
from rules.knights.stats import GRENADES, Effect, Weapon, WeaponType
from rules.knights.units import Flight

_PACE = 0.33
_GUNS = {
    "laser": ("laser", "maser", "ray"),
    "plasma": ("blaster", "plasma", "fusion", "conversion", "fission"),
    "pulse": ("gravity", "harmonic", "screamer"),
    "heat": ("flame",),
    "rotary": ("gatling", "machine"),
    "scatter": ("shotgun", "shrapneler"),
    "howitzer": ("tank", "artillery"),
}
_ALWAYS: dict[type[Event], str] = {
    kind: name
    for name, kinds in {
        "round": (e.TurnBegan,),
        "dice": (e.Attacked, e.FuseRolled),
        "die": (e.ArmourChecked, e.InterceptRolled, e.LockTested, e.SpecialRolled, e.RecoveryRolled, e.RepairRolled),
        "hit": (e.PartHit, e.WeaponHit, e.ServosHit, e.Disrupted, e.Grounded),
        "shield": (e.FieldHit, e.Unaffected),
        "pulse": (e.Stunned,),
        "miss": (e.WentAstray,),
        "shutdown": (e.Lost,),
        "vent": (e.Jettisoned,),
        "contact": (e.Scanned,),
        "melee": (e.CloseCombatBegan,),
        "reveal": (e.LockGained, e.SystemMarkerRevealed, e.ProgramStarted),
        "footstep": (e.Placed, e.Transferred),
    }.items()
    for kind in kinds
}


def weapon_sound(weapon: Weapon) -> str:
    if weapon.type is WeaponType.LAUNCHER:
        return "howitzer" if weapon.id == GRENADES else "missile"
    if weapon.type is WeaponType.CLOSE:
        return "energy-blade" if weapon.id.startswith(("vibro", "energy")) else "melee"
    return next((sound for sound, signs in _GUNS.items() if set(signs) & set(weapon.id.split("-"))), "rifle")


def cues(battle: Battle, event: Event, seconds: float, listener: int | None = None) -> list[tuple[str, float]]:
    """Each with how far through the event it comes. `listener` is the side of a lone person playing."""
    match event:
        case e.Moved():
            unit, count = battle[event.unit], max(round(seconds / _PACE), 1)
            tracked = unit.riding or "tank" in unit.card.profile.id
            walking = "tracks" if tracked else "footstep" if unit.flak_stopper else "stride"
            return [(walking if event.flight is Flight.GROUND else "jets", step / count) for step in range(count)]
        case e.Fired(solution=solution):
            return [(weapon_sound(battle[solution.shot.unit].card.weapons[solution.shot.weapon]), 0.0)]
        case e.Detonated(warhead=warhead):
            quiet = {Effect.SMOKE: "vent", Effect.GAS: "vent", Effect.FLARE: "heat", Effect.EMP: "pulse"}
            return [(quiet.get(warhead.effect, "blast"), 0.0)]
        case GameEnded(outcome=outcome):
            won = listener in (None, outcome.winner)
            return [("round" if outcome.winner is None else "victory" if won else "defeat", 0.0)]
    return [(_ALWAYS[type(event)], 0.0)] if type(event) in _ALWAYS else []
