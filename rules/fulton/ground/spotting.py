"""Spotting and surprise (3.2), and who is told of what."""

from msgspec.structs import replace

from rules.core.messages import Event, Modifier
from rules.core.procedure import Play
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle, Disposition
from rules.fulton.ground.sight import sees
from rules.fulton.ground.stats import Gear, grade
from rules.fulton.ground.units import Harm, Unit
from rules.fulton.skills import Skill
from rules.fulton.tasks import Roll, labelled

TO_SPOT = {
    Disposition.STEALTHY: 14,
    Disposition.TOTALLY_CONCEALED: 14,
    Disposition.CAUTIOUS: 10,
    Disposition.CONCEALED: 10,
    Disposition.NOISY: 6,
}


def report(play: Play[Battle], id: str, event: Event) -> None:
    """Emit an event about a unit, to its own side alone if it has not been spotted."""
    unit = play.state[id]
    play.emit(event if unit.spotted else replace(event, only=unit.side))


def report_roll(play: Play[Battle], id: str, purpose: e.Purpose, roll: Roll, target: str = "") -> Roll:
    report(play, id, e.Rolled(play.state[id].side, purpose, roll, id, target))
    return roll


def _belongs(other: Unit, vehicle: Unit) -> bool:
    """A vehicle's card names its first crew, so they are given away with it even if they have got out."""
    return other.aboard == vehicle.id or (other.side == vehicle.side and other.card.name in vehicle.card.crew)


def reveal(play: Play[Battle], id: str) -> None:
    """With its vehicle or its crew."""
    battle = play.state
    unit = battle.outside(battle[id])
    party = unit, *(other for other in battle.units.values() if _belongs(other, unit))
    if hidden := tuple(one for one in party if not one.spotted):
        play.emit(e.Spotted(hidden))
        for one in hidden:
            reveal(play, one.id)


def look_around(play: Play[Battle]) -> None:
    """Spot every unit of a detected side that an enemy can see."""
    battle = play.state
    present = [unit for unit in battle.units.values() if unit.on_table]
    eyes = [unit for unit in present if not unit.suffers(Harm.SENSES_DESTROYED)]
    for unit in present:
        watched = (eye.side != unit.side and sees(battle, eye, unit) for eye in eyes)
        if not unit.spotted and battle.sides[unit.side].detected and any(watched):
            reveal(play, unit.id)


def disposition(battle: Battle, side: int) -> Disposition:
    given = battle.sides[side].disposition
    stealthy = all(Gear.STEALTH in unit.gear for unit in battle.squad(side))
    return Disposition.STEALTHY if stealthy and given is not Disposition.TOTALLY_CONCEALED else given


def scanner(battle: Battle, unit: Unit) -> int:
    """Its bonus. Anyone aboard may use a vehicle's."""
    return 2 * grade(unit.devices + battle.outside(unit).devices, Gear.SCANNER, Gear.ADVANCED_SCANNER)


def lookout(battle: Battle, unit: Unit, buried: bool) -> tuple[Modifier, ...]:
    bonus = scanner(battle, unit)
    skills = Skill.RECON, Skill.HUNTING, Skill.FORWARD_OBSERVER, *((Skill.NAVIGATION, Skill.COMPUTER) if bonus else ())
    glasses = Gear.BINOCULARS in unit.gear and not (battle.dark or buried)
    aids = labelled(
        ("scanner", bonus), ("binoculars", int(glasses)), ("ship's-computer", battle.outside(unit).computer)
    )
    return unit.skilled(max(skills, key=unit.card.skill)) + aids
