"""What each event sounds like, by the names in `art.sound.recipes`."""

from rules.core.messages import Event, GameEnded
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.stats import Form, Gun
from rules.fulton.ground.units import Pace, Unit, Wound
from rules.fulton.skills import Skill

_STEP = {Pace.RUN: 0.17, Pace.DRIVE: 0.33}
_FORMS = {
    Form.PISTOL: "sidearm",
    Form.SMG: "rotary",
    Form.SHOTGUN: "scatter",
    Form.SUPPORT: "autocannon",
    Form.GRENADE: "miss",
    Form.BOMB: "miss",
    Form.LAUNCHER: "missile",
    Form.CANNON: "howitzer",
}
_CHANGES = {
    e.Change.OPENED: "vent",
    e.Change.CLOSED: "vent",
    e.Change.UNLOCKED: "salvage",
    e.Change.LOCK_JAMMED: "hit",
}
_ALWAYS: dict[type[Event], str] = {
    kind: name
    for name, kinds in {
        "round": (e.TurnBegan, e.MoraleChecked),
        "dice": (e.Deviated,),
        "melee": (e.Struck,),
        "blast": (e.Burst,),
        "missile": (e.RoundArrived,),
        "rotary": (e.Intercepted,),
        "jets": (e.Dogfought,),
        "miss": (e.Suppressed,),
        "pulse": (e.Stunned, e.DrugTurned),
        "reveal": (e.Spotted, e.SurpriseGained, e.Discovered),
        "contact": (e.FireCalled, e.GuardSet, e.ControlChecked),
        "salvage": (e.Hacked, e.Repaired, e.Treated, e.TacticsSpent, e.ExperienceSpent),
        "scuttle": (e.Worked,),
        "click": (e.Reloaded,),
        "footstep": (e.Placed, e.Boarded, e.Dismounted, e.Carried),
    }.items()
    for kind in kinds
}


def gun_sound(gun: Gun) -> str:
    if gun.missile:
        return "missile"
    if gun.skill is Skill.LASERS or "laser" in gun.id:
        return "laser"
    return "plasma" if gun.energy else _FORMS.get(gun.form, "rifle")


def _gait(unit: Unit) -> str:
    return "jets" if unit.flying else "tracks" if unit.vehicle else "footstep" if unit.person else "stride"


def cues(battle: Battle, event: Event, seconds: float, listener: int | None = None) -> list[tuple[str, float]]:
    """Each with how far through the event it comes. `listener` is the side of a lone person playing."""
    name = _ALWAYS.get(type(event))
    match event:
        case e.Moved():
            count = max(round(seconds / _STEP.get(event.pace, 0.28)), 1)
            return [(_gait(battle[event.unit]), step / count) for step in range(count)]
        case e.Fired(solution=solution):
            name = gun_sound(battle[solution.unit].card.guns[solution.gun])
        case e.Rolled(roll=roll):
            name = "dice" if len(roll.dice) > 1 else "die"
        case e.Scored(hits=0):
            name = "miss"
        case e.Wounded():
            name = "shield" if event.wound is Wound.NONE else "hit"
        case e.Damaged():
            name = "shield" if event.severity is e.Severity.NONE else "hit"
        case e.Fell():
            name = "shutdown" if battle[event.unit].person else "detonation"
        case e.TerrainChanged():
            name = _CHANGES.get(event.change, "blast")
        case GameEnded(outcome=outcome):
            name = "round" if outcome.winner is None else "victory" if listener in (None, outcome.winner) else "defeat"
    return [(name, 0.0)] if name else []
