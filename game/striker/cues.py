"""What each event sounds like. No sound depends on a card, since the opponent may be in the same room."""

from rules.core.messages import Event, GameEnded, RoundBegan
from rules.striker import events as e
from rules.striker.battle import Battle
from rules.traveller.weapons import WEAPONS, Family, Weapon

_WEAPONS = {weapon.name: weapon for weapon in WEAPONS.values()}
_ALWAYS: dict[type[Event], str] = {
    RoundBegan: "round",
    e.Rolled: "dice",
    e.MoraleChecked: "dice",
    e.Spotted: "reveal",
    e.SmokeLaid: "vent",
    e.Taken: "salvage",
    e.Relieved: "footstep",
}


def cues(battle: Battle, event: Event, seconds: float, listener: int | None = None) -> list[tuple[str, float]]:
    """Each with how far through the event it comes. What takes no time is silent."""
    match event:
        case GameEnded(outcome) if outcome.winner is not None:
            return [("victory" if listener in (None, outcome.winner) else "defeat", 0.0)]
        case GameEnded() | RoundBegan():
            return [("round", 0.0)]
        case _ if not seconds:
            return []
        case e.Moved(pace=pace) | e.Marched([e.Moved(pace=pace), *_]):
            return [("footstep", n / 4) for n in range(4)] if pace.on_foot else [("jets", 0.0)]
        case e.Fired() if weapon := weapon_named(event.weapon):
            return [(_report(weapon), 0.0), *[("blast", 0.6)] * bool(weapon.burst)]
        case e.Struck(casualties=fallen):
            return [("hit" if fallen else "shield", 0.0)]
        case e.Removed(fate=fate):
            return [("contact" if fate is e.Fate.DUMMY else "shutdown", 0.0)]
        case e.Rallied() if event.only is None:
            return [("salvage", 0.0)]
    return [(_ALWAYS[type(event)], 0.0)] if type(event) in _ALWAYS and event.only is None else []


def weapon_named(name: str) -> Weapon | None:
    return _WEAPONS.get(name)


def _report(weapon: Weapon) -> str:
    if weapon.energy:
        return "laser" if "laser" in weapon.id else "plasma"
    if weapon.family is Family.HAND_GRENADE:
        return "footstep"
    if weapon.family in (Family.LAUNCHER, Family.RIFLE_GRENADE):
        return "missile"
    if weapon.bands[0].autofire:
        return "autocannon" if weapon.family is Family.CREW_SERVED else "rotary"
    return "rifle"
