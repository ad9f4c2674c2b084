"""Morale and rallying (3.9)."""

from rules.core.messages import Modifier
from rules.core.procedure import Play
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.trials import Trial
from rules.fulton.ground.units import Fate, Unit
from rules.fulton.ground.victory import finish
from rules.fulton.skills import Skill
from rules.fulton.tasks import labelled

TO_HOLD, LEADERLESS_TURNS = 7, 2


def losses(battle: Battle, side: int) -> int:
    """Those out of the battle or wounded, however lightly. All of them have been spotted."""
    return sum(not unit.vehicle and (unit.fate is not Fate.ACTIVE or bool(unit.wounds)) for unit in battle.squad(side))


def leader(battle: Battle, side: int) -> Unit | None:
    return next((unit for unit in battle.squad(side) if unit.card.leader and unit.able), None)


def morale_modifiers(battle: Battle, side: int) -> tuple[Modifier, ...]:
    own, chief = battle.sides[side], leader(battle, side)
    mourning = own.leader_fell is not None and battle.turn < own.leader_fell + LEADERLESS_TURNS
    return labelled(
        ("military", int(own.military)),
        ("leader", chief.card.skill(Skill.LEADER) if chief else 0),
        ("leader's-tactics", int(bool(chief and chief.card.trained(Skill.TACTICS)))),
        ("leader's-wounds", -chief.pain if chief else 0),
        ("half-lost", -2 * (2 * losses(battle, side) >= own.strength)),
        ("leader-down", -2 * mourning),
    )


def must_check(battle: Battle, side: int) -> bool:
    """In its own turn once a quarter is lost; in the enemy's, the first time and for each further quarter."""
    own, lost = battle.sides[side], losses(battle, side)
    if own.broken or 4 * lost < own.strength or not any(unit.person and unit.able for unit in battle.squad(side)):
        return False
    return side == battle.active or 4 * (lost - own.losses_checked) >= own.strength


class Steadying(Trial, tag="steadying"):
    @classmethod
    def of(cls, battle: Battle, side: int, purpose: e.Purpose) -> "Steadying":
        return cls(side=side, purpose=purpose, modifiers=morale_modifiers(battle, side), needs=TO_HOLD)

    def conclude(self, play: Play[Battle]) -> None:
        play.emit(e.MoraleChecked(self.side, losses(play.state, self.side), self.roll.passed))
        if self.purpose is e.Purpose.RALLY and not self.roll.passed:
            finish(play, 1 - self.side, "morale")


def check_morale(play: Play[Battle]) -> None:
    battle = play.state
    sides = battle.active, 1 - battle.active
    play.start(*(Steadying.of(battle, side, e.Purpose.MORALE) for side in sides if must_check(battle, side)))


def rally(play: Play[Battle], side: int) -> None:
    """A broken side has one chance, if anyone in it has Leader skill. Otherwise it flees or surrenders."""
    if any(unit.able and unit.card.trained(Skill.LEADER) for unit in play.state.squad(side)):
        play.start(Steadying.of(play.state, side, e.Purpose.RALLY))
    else:
        finish(play, 1 - side, "morale")
