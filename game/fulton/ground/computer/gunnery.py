"""Choosing shots and blows."""

from game.advice import Advice
from game.fulton.ground.computer import duties
from game.fulton.ground.computer.appraisal import firepower, weigh
from game.fulton.ground.computer.temper import Reason, Temper
from rules.fulton.ground import options
from rules.fulton.ground.battle import Battle, Phase
from rules.fulton.ground.choices import Done, Fire, Mode
from rules.fulton.ground.melee import solve_blow
from rules.fulton.ground.odds import odds
from rules.fulton.ground.targeting import solve
from rules.fulton.ground.units import Pace, Unit

WORTH_THE_ROUNDS = 0.01
WORTH_THE_LAST = 0.1
"""For a weapon with nothing to reload it."""
SILENCED = 0.6
"""About how much of a unit's fire the penalty for suppression takes away."""


def _pinning(battle: Battle, shot: Fire) -> float:
    """The harm that it saves the shooter, who stands for the rest of his side."""
    unit, target = battle[shot.unit], battle[shot.target]
    if target.suppressed or battle.phase is Phase.RETURN_FIRE:
        return 0.0
    theirs = battle.copy()
    theirs.change(unit.id, spotted=True)
    theirs.change(target.id, pace=Pace.STAND, attacks=())
    chance = odds(battle, solve(battle, unit.side, shot))[0].to_hit
    return SILENCED * chance * min(firepower(theirs, theirs[target.id], [unit]), 1.0)


def _best_shot(battle: Battle, unit: Unit, temper: Temper) -> tuple[float, Fire] | None:
    # Attacking to wound only ever does less harm.
    modes = (Mode.NORMAL, Mode.PRECISE, Mode.FACE, Mode.SUPPRESS) if temper.cunning else (Mode.NORMAL,)
    weighed = []
    for shot in options.shots(battle, unit, modes):
        if temper.cunning:
            shot = options.filled_out(battle, shot)
        worth = _pinning(battle, shot) if shot.mode is Mode.SUPPRESS else weigh(battle, shot)
        if worth > (WORTH_THE_ROUNDS if unit.spare[shot.gun] else WORTH_THE_LAST):
            weighed.append((worth, shot))
    return max(weighed, key=lambda pair: pair[0], default=None)


def fire(battle: Battle, side: int, temper: Temper) -> Advice:
    """Whoever has a job that matters more holds his fire, which would cost him the job."""
    for unit in battle.squad(side):
        if best := _best_shot(battle, unit, temper):
            worth, shot = best
            if battle.phase is Phase.RETURN_FIRE or worth > duties.forgone(battle, unit, temper):
                reason = Reason.PIN_DOWN if shot.mode is Mode.SUPPRESS else Reason.BEST_SHOT
                return Advice(shot, reason, shot.target, odds(battle, solve(battle, side, shot))[0].to_hit)
    return Advice(Done(), Reason.NOTHING_TO_GAIN)


def strike(battle: Battle, side: int, temper: Temper) -> Advice:
    modes = (Mode.NORMAL, Mode.FACE) if temper.cunning else (Mode.NORMAL,)
    for unit in battle.squad(side):
        best = max(options.blows(battle, unit, modes), key=lambda blow: weigh(battle, blow), default=None)
        if best and weigh(battle, best) > duties.forgone(battle, unit, temper):
            return Advice(best, Reason.BEST_SHOT, best.target, odds(battle, solve_blow(battle, side, best))[0].to_hit)
    return Advice(Done(), Reason.NOTHING_TO_GAIN)
