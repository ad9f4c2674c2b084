"""Armour, the body inside it, and flak stoppers, who have little of the first ("Armor", "The Living Body")."""

from rules.core.procedure import Play
from rules.knights import events as e
from rules.knights.battle import Battle
from rules.knights.rolls import d10
from rules.knights.stats import Effect
from rules.knights.system_markers import Struck, adjusted
from rules.knights.units import DAMAGED, DESTROYED, Fate, Part


def withstands(play: Play[Battle], id: str, section: Part | None, effect: Effect) -> bool:
    """An armour check. There is none without armour, nor against gas."""
    armour = play.state[id].card.profile.armour
    if not armour or effect is Effect.GAS:
        return False
    check = e.ArmourChecked(id, section, None if effect is Effect.FISSION else d10(play.dice), armour)
    play.emit(check)
    return check.held


def hit_armour(play: Play[Battle], id: str, section: Part, hits: int, effect: Effect) -> None:
    """A breached section gets no check."""
    for _ in range(adjusted(play, id, Struck.ARMOUR, hits)):
        unit = play.state[id]
        if not unit.active:
            return
        if unit.hits(section) == DESTROYED:
            hit_body(play, id, section)
        elif not withstands(play, id, section, effect):
            play.emit(e.PartHit(id, section, unit.hits(section) + 1))


def hit_body(play: Play[Battle], id: str, through: Part) -> None:
    unit = play.state[id]
    play.emit(e.PartHit(id, Part.BODY, DESTROYED if unit.wounded else DAMAGED))
    if unit.wounded:
        fate = Fate.KILLED if through in (Part.HELMET, Part.TORSO) else Fate.INCAPACITATED
        play.emit(e.Lost(id, Fate.DESTROYED if unit.card.robotic else fate))


def hit_flak_stopper(play: Play[Battle], id: str, heavy: int, light: int, effect: Effect) -> None:
    """ "Attack Results": an H destroys it and an L disrupts it, unless its armour stops each one."""
    if any(not withstands(play, id, None, effect) for _ in range(heavy)):
        play.emit(e.Lost(id, Fate.DESTROYED))
    elif not play.state[id].disrupted and any(not withstands(play, id, None, effect) for _ in range(light)):
        play.emit(e.Disrupted(id))
