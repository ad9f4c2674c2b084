"""What it is worth to a Frame to stand in each of many places: its shots, the enemy's, and its errand."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from game.wolves.computer.clock import quiet_rounds
from game.wolves.computer.errands import Errand, Purpose, claim_radius, distances, stride
from game.wolves.computer.firepower import Angles, Gun, bounty, foes, guns
from game.wolves.computer.standing import decided, is_behind
from game.wolves.computer.temper import Temper
from geometry.clearance import Clearance
from geometry.ground import Ground
from geometry.plane import Flags, Floats, Indices, Point, Points
from geometry.scene import Scene
from geometry.sight import sees
from rules.wolves.battle import Battle, Frame, Phase

_CORRIDOR = 1.2
"""Half the width of a typical corridor between two bases."""
_NEXT_ROUND = 0.35
"""The weight of a weapon that cannot fire again in this Round."""
_MAY_TURN = 0.6
"""The weight of an enemy that sees the Frame but faces away."""
_MAY_APPEAR = 0.15
"""The weight of one that cannot see it yet."""
_DISTRACTION = 0.6
"""How much of an enemy's fire each friend in its sight draws, against 1 for the Frame itself."""
_EARSHOT = 16.0
"""Within this distance an unseen enemy is worth facing."""
_DESPERATE = 0.5
_LOOK_AHEAD = 4
_CRAWL = 4
"""A move shorter than this is never a full one: it costs as much time as a long one."""


class Survey:
    """The places as they stand to the enemy. Arrays have a row for each enemy and a column for each place."""

    def __init__(self, battle: Battle, scene: Scene, frame: Frame, errand: Errand, places: Sequence[Point]) -> None:
        self.battle, self.frame, self.errand = battle, frame, errand
        self.enemies = foes(battle, frame.side)
        self.at: Points = np.array([complex(*place) for place in places])
        bodies = [enemy.body for enemy in self.enemies]
        theirs = np.array([complex(*body.at) for body in bodies])[:, None]
        self.towards: Points = theirs - self.at
        self.distance = np.abs(self.towards) - frame.body.radius - np.array([body.radius for body in bodies])[:, None]
        self.bearings = bearings_of(self.towards)
        self.off_their_bow = apart(self.bearings + 180, np.array([body.facing for body in bodies])[:, None])

        raised = bool(len(scene.ground.mounds)) or frame.jets_work or frame.body.elevation > 0
        ghosts = [scene.settled(frame.body.moved(at)) if raised else frame.body.moved(at) for at in places]
        self.friends = [friend for friend in battle.active(frame.side) if friend.id != frame.id]
        friends = [friend.body for friend in self.friends]
        lines = sees(scene, [(ours, body) for body in bodies for ours in ghosts + friends]).reshape(len(bodies), -1)
        self.seen: Flags = lines[:, : len(ghosts)]
        self.watched_by: Flags = lines[:, len(ghosts) :]
        """A column for each friend."""
        self.in_the_open = np.zeros_like(self.seen)
        enemy, place = self.seen.nonzero()
        self.in_the_open[enemy, place] = _cover(scene.ground).clear(self.at[place], theirs[enemy, 0])

    def best_facings(self, temper: Temper) -> Floats:
        """Towards the enemies that matter or, with none about, along the route."""
        urgency = np.array([bounty(self.battle, enemy, temper) * enemy.body.radius for enemy in self.enemies])[:, None]
        weights = urgency * np.where(self.seen, 1.0, _MAY_APPEAR) / (self.distance.clip(0) + _CORRIDOR) ** 1.5
        threat = (weights * self.towards / np.abs(self.towards)).sum(0)
        onward = self.errand.route.ahead(self.at, _LOOK_AHEAD) - self.at
        wary = self.seen.any(0) | (np.abs(onward) < _LOOK_AHEAD / 2)
        if self.errand.purpose is not Purpose.HOME:
            wary |= self.distance.min(0) < _EARSHOT
        return bearings_of(np.where(wary, threat, onward))

    def worth(self, facings: Floats, temper: Temper) -> Floats:
        """The first place is where the Frame stands now, and may keep the benefits of standing still."""
        off_our_bow = apart(self.bearings, facings)
        moved = replace(self.frame, manoeuvred=True, only_drove=False)
        offence = self._offence(moved, off_our_bow, temper)
        if not self.frame.manoeuvred and self.battle.phase is Phase.MANOEUVRE:
            offence[0] = self._offence(self.frame, off_our_bow, temper)[0]
        return offence - self._caution(temper) * self._danger(off_our_bow, temper) + self._progress(temper)

    def snap_fire(self, facings: Floats, temper: Temper, *, evading: bool = True) -> Floats:
        """The price of ending a Manoeuvre in each place: so much for each enemy in sight with Stress to spare."""
        risk: Floats = temper.snap_caution * self.seen[[enemy.spare_endurance > 0 for enemy in self.enemies]].sum(0)
        return risk

    @staticmethod
    def readiness(frame: Frame, gun: Gun) -> float:
        return _NEXT_ROUND if frame.spare_endurance <= 0 or gun.mounts[0] in frame.fired else 1.0

    def _offence(self, frame: Frame, off_our_bow: Floats, temper: Temper) -> Floats:
        """Each weapon against its best target."""
        lock = self.seen & (off_our_bow < 90)
        bonus = arc_bonus(self.off_their_bow) + (lock & self.in_the_open)
        best: dict[object, Floats] = {}
        for n, enemy in enumerate(self.enemies):
            angles = Angles(self.distance[n], lock[n], off_our_bow[n] < 45, bonus[n])
            for gun in guns(frame, enemy):
                value = gun.expected(angles) * (bounty(self.battle, enemy, temper) * self.readiness(frame, gun))
                best[gun.mounts] = np.maximum(best.get(gun.mounts, 0.0), value)
        return sum(best.values(), np.zeros(len(self.at)))

    def _danger(self, off_our_bow: Floats, temper: Temper) -> Floats:
        bonus = arc_bonus(off_our_bow) + self.in_the_open
        likelihood = np.where(self.seen, np.where(self.off_their_bow < 100, 1.0, _MAY_TURN), _MAY_APPEAR)
        anywhere = np.ones(len(self.at), dtype=bool)
        threats = np.zeros(self.seen.shape)
        for n, enemy in enumerate(self.enemies):
            angles = Angles(self.distance[n].clip(0), anywhere, anywhere, bonus[n])
            for gun in guns(enemy, self.frame):
                threats[n] += gun.expected(angles) * self.readiness(enemy, gun)
        attention = 1 / (1 + _DISTRACTION * self.watched_by.sum(1))
        danger: Floats = (threats * likelihood * attention[:, None]).sum(0)
        return danger

    def _caution(self, temper: Temper) -> float:
        battle = self.battle
        caution = temper.caution + temper.carrier_caution * bool(self.frame.tokens)
        if is_behind(battle, self.frame.side) or decided(battle):
            caution *= _DESPERATE
        return caution * _DESPERATE ** quiet_rounds(battle)

    def _progress(self, temper: Temper) -> Floats:
        errand, frame = self.errand, self.frame
        left = distances(frame, errand.route, self.at)
        if errand.purpose is Purpose.HUNT:
            left = np.where(self.seen.any(0), np.maximum(left, errand.stand_off), left + errand.stand_off)
        progress: Floats = -errand.pull * left / max(stride(frame), _CRAWL)
        if errand.token:
            progress += temper.within_reach * (np.abs(self.at - complex(*errand.token)) <= claim_radius(frame))
        return progress


@lru_cache(maxsize=16)
def _cover(ground: Ground) -> Clearance:
    """A corridor is taken to be open if a disc could slide along it. Hills and models are overlooked."""
    outlines = ground.capsules.pick((ground.solid | ground.broken)[ground.capsules.owner])
    return Clearance(outlines, ground.table.size, _CORRIDOR)


def bearings_of(vectors: Points) -> Floats:
    bearings: Floats = np.degrees(np.arctan2(vectors.real, vectors.imag))
    return bearings


def apart(a: Floats, b: Floats) -> Floats:
    degrees: Floats = np.abs((a - b + 180) % 360 - 180)
    return degrees


def arc_bonus(off_the_bow: Floats) -> Indices:
    bonus: Indices = (off_the_bow > 45).astype(np.intp) + (off_the_bow > 135)
    return bonus
