"""Rolling for a launcher's rounds, in a scenario of one's own ("Ammunition")."""

from rules.core.procedure import Play, Procedure
from rules.knights import events as e
from rules.knights.battle import Battle
from rules.knights.rolls import d10
from rules.knights.stats import Load

SHORTFALL = 2


def dealt(magazine: tuple[Load, ...], rounds: int) -> tuple[Load, ...]:
    """So many from a full magazine, one of each kind in turn. Any that it has no room for are lost."""
    order = sorted((nth, kind) for kind, load in enumerate(magazine) for nth in range(load.rounds))
    kinds = [kind for _, kind in order[:rounds]]
    return tuple(Load(load.warhead, kinds.count(kind)) for kind, load in enumerate(magazine) if kind in kinds)


class RollingAmmunition(Procedure[Battle], tag="rolling-ammunition"):
    def advance(self, play: Play[Battle]) -> None:
        play.finish(self)
        for unit in list(play.state.units.values()):
            for index, weapon in enumerate(unit.card.weapons):
                if weapon.rolled:
                    roll = d10(play.dice), d10(play.dice)
                    play.emit(e.AmmunitionRolled(unit.id, index, roll, dealt(weapon.ammunition, sum(roll) - SHORTFALL)))
