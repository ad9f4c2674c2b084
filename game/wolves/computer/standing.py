"""Who is ahead, and what each mission asks of a Frame."""

from rules.wolves.battle import NEUTRAL, Battle, Frame, Nature, worth
from rules.wolves.missions import LoadingZone, TrialByCombat, home_edge, mission_of

_DUG_IN = 10.0


class Objective:
    """The computer's reading of a mission. This one is for those that are won by fetching salvage."""

    def banked(self, battle: Battle, side: int) -> int:
        """The tokens that a crew can no longer lose."""
        return worth(battle.sides[side].retrieved) + mission_of(battle).award(battle, side)

    def in_play(self, battle: Battle, model: Frame) -> int:
        """The tokens that turn on whether a model gets away."""
        return worth(model.tokens)

    def runs(self, battle: Battle, frame: Frame) -> bool:
        """Whether its whole business is to reach an exit."""
        return False

    def unsettled(self, battle: Battle) -> int:
        """The tokens that are neither on the table nor anyone's yet."""
        return 0

    def on_time_out(self, battle: Battle, side: int) -> int:
        """Those of them that a crew would get if a War-Clock ran out now."""
        return 0


class Hunted(Objective):
    def runs(self, battle: Battle, frame: Frame) -> bool:
        return frame.side != battle.attacker and bool(frame.tokens)


class Fugitive(Objective):
    def in_play(self, battle: Battle, model: Frame) -> int:
        return worth(model.tokens) + TrialByCombat.reward * model.fugitive

    def runs(self, battle: Battle, frame: Frame) -> bool:
        return frame.fugitive

    def unsettled(self, battle: Battle) -> int:
        return TrialByCombat.reward * (battle.fate is None)

    def on_time_out(self, battle: Battle, side: int) -> int:
        return self.unsettled(battle) * (side == battle.attacker)


class Raid(Objective):
    def banked(self, battle: Battle, side: int) -> int:
        return battle.secured * (side == battle.attacker)

    def in_play(self, battle: Battle, model: Frame) -> int:
        return model.card.chassis.holds * (model.side == battle.attacker)

    def runs(self, battle: Battle, frame: Frame) -> bool:
        return frame.side == battle.attacker

    def unsettled(self, battle: Battle) -> int:
        return LoadingZone.stockpile - battle.secured

    def on_time_out(self, battle: Battle, side: int) -> int:
        return self.unsettled(battle) * (side != battle.attacker)


_USUAL = Objective()
_OBJECTIVES = {"hunting-grounds": Hunted(), "trial-by-combat": Fugitive(), "loading-zone": Raid()}


def objective(battle: Battle) -> Objective:
    return _OBJECTIVES.get(battle.mission, _USUAL)


def rivals(battle: Battle, side: int) -> list[int]:
    return [other for other in range(len(battle.sides)) if other != side]


def carried(battle: Battle, side: int) -> int:
    return sum(worth(model.tokens) for model in battle.fighters() if model.side == side)


def held(battle: Battle, side: int) -> int:
    """The tokens that a crew has banked or is carrying."""
    return objective(battle).banked(battle, side) + carried(battle, side)


def majority(battle: Battle, side: int) -> int:
    """So many are more than any other crew could have, even if all the rest went to it."""
    goal = objective(battle)
    banked = [goal.banked(battle, rival) for rival in rivals(battle, side)]
    total = worth(battle.loose) + goal.unsettled(battle) + sum(held(battle, n) for n in range(len(battle.sides)))
    return (total - sum(banked) + max(banked)) // 2 + 1


def has_won(battle: Battle, side: int) -> bool:
    return objective(battle).banked(battle, side) >= majority(battle, side)


def decided(battle: Battle) -> bool:
    return any(has_won(battle, side) for side in range(len(battle.sides)))


def is_behind(battle: Battle, side: int) -> bool:
    """Whether an enemy would win by getting away with what it has."""
    return any(held(battle, rival) >= majority(battle, rival) for rival in rivals(battle, side))


def is_ahead(battle: Battle, side: int) -> bool:
    return all(held(battle, side) > held(battle, rival) for rival in rivals(battle, side))


def faces_a_siege(battle: Battle, side: int) -> bool:
    """Whether every enemy has stayed by its own edge, in a mission that is won by fetching salvage.

    Such a crew has its Stress and its time intact and should not be charged. A stalemate beats it, by one token.
    """
    enemies = [model for model in battle.enemies(side) if model.side != NEUTRAL]
    at_home = (battle.table.depth(model.body.at, home_edge(battle, model.side)) <= _DUG_IN for model in enemies)
    ended = battle.round > 1 or all(battle.sides[rival].finished for rival in rivals(battle, side))
    return objective(battle) is _USUAL and ended and all(at_home) and not any(model.tokens for model in enemies)


def spoils_the_raid(battle: Battle, target: Frame) -> bool:
    """Whether it is a Loading Zone's last Defender, whose fall would end the mission before the raid has won it."""
    if not isinstance(mission_of(battle), LoadingZone) or battle.attacker in (None, target.side):
        return False
    alone = battle.active(target.side) == [target] and all(model.side != target.side for model in battle.contacts)
    return alone and 2 * battle.secured < LoadingZone.stockpile


def is_a_threat(model: Frame) -> bool:
    return model.nature in (Nature.FRAME, Nature.ANCIENT)
