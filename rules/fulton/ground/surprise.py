"""The rolls by which each side may detect the other before the battle (3.2)."""

from rules.core.messages import total
from rules.core.procedure import Play
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle, Disposition
from rules.fulton.ground.spotting import TO_SPOT, disposition, look_around, lookout, scanner
from rules.fulton.ground.trials import Trial

MOST_ATTEMPTS = 6
"""After so many, the sides blunder into each other."""


class Searching(Trial, tag="searching"):
    found: tuple[bool, ...]

    def conclude(self, play: Play[Battle]) -> None:
        search(play, (*self.found, self.roll.passed))


def search(play: Play[Battle], found: tuple[bool, ...] = ()) -> None:
    """The sides try in turn until either succeeds. `found` is how each try so far has gone."""
    battle, side = play.state, len(found) % 2
    if not side and (any(found) or len(found) == 2 * MOST_ATTEMPTS):
        _meet(play, found[-2:])
        return
    enemy = disposition(battle, 1 - side)
    buried = enemy is Disposition.TOTALLY_CONCEALED
    watch = [unit for unit in battle.squad(side) if not unit.vehicle and (scanner(battle, unit) or not buried)]
    shining = any(scanner(battle, unit) for unit in watch) and any(u.card.armour.reflec for u in battle.squad(1 - side))
    if shining or not watch:
        search(play, (*found, shining))
        return
    best = max(watch, key=lambda unit: total(lookout(battle, unit, buried)))
    modifiers, purpose = lookout(battle, best, buried), e.Purpose.SPOTTING
    play.start(Searching(found, side=side, purpose=purpose, hand=best.id, modifiers=modifiers, needs=TO_SPOT[enemy]))


def _meet(play: Play[Battle], found: tuple[bool, ...]) -> None:
    surprise = found.index(True) if sum(found) == 1 else None
    for side in (0, 1):
        if side != surprise:
            play.emit(e.Detected(side))
    if surprise is not None:
        play.emit(e.SurpriseGained(surprise))
    look_around(play)
