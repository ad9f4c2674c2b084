"""The short names that the window gives to phases, jobs and a unit's state."""

from game.fulton.ground import words
from game.story import capital
from game.window.ui import Row
from rules.core.messages import Modifier
from rules.fulton.ground.battle import Battle, Phase
from rules.fulton.ground.choices import Job, Mode, Work
from rules.fulton.ground.events import Severity
from rules.fulton.ground.units import Fate, Unit, Wound
from rules.fulton.ground.victory import knocked_out

PHASES = {phase: "Set-up" if phase is Phase.SET_UP else words.spoken(phase).title() for phase in Phase}
ATTACKS = {
    Mode.PRECISE: "Precise Shot",
    Mode.FACE: "Face Shot",
    Mode.WOUND: "Attacking to Wound",
    Mode.SUPPRESS: "Suppressing Fire",
}
_JOBS = {
    Job.FIRST_AID: "First aid for {}",
    Job.COMBAT_DRUG: "Take the combat drug",
    Job.SLOW_DRUG: "Take the slow drug",
    Job.PICK_LOCK: "Pick {}",
    Job.BLOW_OPEN: "Blow open {}",
    Job.BREACH: "Breach {}",
    Job.HACK: "Hack {}",
    Job.POINT_DEFENCE: "Point defence of {}",
    Job.STAND_DOWN: "End point defence",
}


def label(id: str) -> str:
    return capital(words.spoken(id))


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−") if value else "0"


def modifier_rows(modifiers: tuple[Modifier, ...]) -> list[Row]:
    return [Row(label(modifier.label), signed(modifier.value)) for modifier in modifiers]


def result_name(result: Wound | Severity) -> str:
    return words.wound_name(result) if isinstance(result, Wound) else label(result)


def job_name(battle: Battle, work: Work) -> str:
    if work.job is Job.RELOAD:
        return f"Reload: {battle[work.unit].card.guns[work.item].name}"
    if work.job is Job.REPAIR:
        return f"Repair: {words.spoken(battle[work.target].faults[work.item].harm)}"
    target = words.unit_name(battle, work.target) if work.target in battle.units else work.target
    return _JOBS.get(work.job, f"{label(work.job)} {{}}").format(target or "this ground")


def condition(unit: Unit) -> str:
    if unit.fate is not Fate.ACTIVE:
        return "Got clear" if unit.fate is Fate.LEFT else unit.fate.title()
    if unit.vehicle and knocked_out(unit):
        return "Knocked out"
    return "Wounded" if unit.wounds else "Damaged" if unit.faults else "Unharmed"
