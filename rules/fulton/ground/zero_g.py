"""Keeping control in zero gravity (3.10)."""

import numpy as np

from geometry.table import Kind
from rules.core.messages import Modifier, total
from rules.core.procedure import Play
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.fixtures import within_reach
from rules.fulton.ground.spotting import report
from rules.fulton.ground.stats import Form, Recoil
from rules.fulton.ground.trials import Trial
from rules.fulton.ground.units import LIMB, Unit
from rules.fulton.skills import Skill
from rules.fulton.tasks import labelled

TO_KEEP_CONTROL = 5


def weightless(battle: Battle, unit: Unit) -> bool:
    under = (battle.table.terrain[n] for n in np.flatnonzero(battle.ground.holding(unit.at)))
    return unit.person and unit.on_table and any(piece.fact("gravity") == "zero" for piece in under)


def control_modifiers(battle: Battle, unit: Unit) -> tuple[Modifier, ...]:
    """For what it has done since its last command phase. Anything solid within reach is a handhold."""
    guns, blade = [unit.card.guns[n] for n in unit.recoil if n != LIMB], unit.card.blade
    swung = LIMB in unit.recoil
    strain = labelled(("firing", -4 * any(gun.recoil is not Recoil.LOW for gun in guns)), ("swinging", -6 * swung))
    both_hands = any(gun.form not in (Form.PISTOL, Form.GRENADE) for gun in guns) or (
        swung and blade and blade.two_handed
    )
    ways = [unit.skilled(Skill.ZERO_G, "dexterity")]
    if not both_hands and not unit.flailing and any(p.kind is Kind.IMPASSABLE for p in within_reach(battle, unit)):
        ways.append(unit.skilled(Skill.ZERO_G) + labelled(("handhold", 5)))
    return max(ways, key=total) + strain


class Floating(Trial, tag="floating"):
    def conclude(self, play: Play[Battle]) -> None:
        report(play, self.unit, e.ControlChecked(self.unit, self.roll.passed))


def check_control(play: Play[Battle], side: int) -> None:
    """Once a turn, when the side's attacks are over."""
    battle = play.state
    play.start(
        *(
            Floating(
                side=side,
                purpose=e.Purpose.CONTROL,
                unit=unit.id,
                modifiers=control_modifiers(battle, unit),
                needs=TO_KEEP_CONTROL,
            )
            for unit in battle.squad(side)
            if unit.able and weightless(battle, unit)
        )
    )
