"""Who may attack whom, and with what dice ("Gunnery Phase", "Offensive Loadout Traits")."""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from geometry.arcs import Arc, arc_of, reaches_ahead
from geometry.body import Body, gap
from geometry.corridor import cover_between
from geometry.plane import EPSILON, within
from geometry.scene import Scene
from geometry.sight import can_see
from rules.core.messages import Choice, Modifier, Refusal
from rules.wolves.battle import Battle, Frame, Nature
from rules.wolves.hooks import Mounts as Mounts
from rules.wolves.hooks import Occasion, Purpose
from rules.wolves.refusals import Why
from rules.wolves.specials import granting, specials
from rules.wolves.stats import Location, Skill, Trait, Weapon
from rules.wolves.testing import BASE_POOL, SkillTest, pilot_test

ATTACK_VECTOR = {
    Arc.FRONT: Modifier("front-arc", 0),
    Arc.LEFT: Modifier("side-arc", 1),
    Arc.RIGHT: Modifier("side-arc", 1),
    Arc.REAR: Modifier("rear-arc", 2),
}
FRAG_FALL_OFF = 0.5


class Shoot(Choice, frozen=True):
    """One Loadout, or two of a kind linked, against one target. `using` names the Old-Tech that makes the attack."""

    frame: str
    target: str
    mounts: Mounts
    using: str = ""


class Arms(NamedTuple):
    """One way for a model to attack. `bonus` is the Bonus Dice of all its Loadouts together."""

    mounts: Mounts
    using: str
    weapon: Weapon
    bonus: int

    @classmethod
    def of(cls, mounts: Mounts, using: str, profiles: tuple[Weapon, ...]) -> "Arms":
        """A linked pair has only the traits that both have."""
        weapon = min(profiles, key=lambda profile: len(profile.traits))
        return cls(mounts, using, weapon, sum(profile.dice for profile in profiles))


class Aspect(Struct, frozen=True):
    """How a target stands to an attacker. `arc` is the target's arc that holds the attacker."""

    distance: float
    lock: bool
    in_front_arc: bool
    arc: Arc
    vulnerable: bool


class Solution(Struct, frozen=True):
    """A legal attack, worked out up to the roll."""

    shot: Shoot
    weapon: Weapon
    aspect: Aspect
    test: SkillTest
    effective: bool
    snap: bool
    jamming: SkillTest | None = None
    """The target's Test, where a countermeasure takes the place of an Evade."""

    @property
    def indirect(self) -> bool:
        return not self.aspect.lock

    @property
    def damage_each(self) -> float:
        return self.weapon.damage - FRAG_FALL_OFF * (Trait.FRAG in self.weapon.traits and not self.effective)

    @property
    def hinders_evasion(self) -> bool:
        return Trait.FRAG in self.weapon.traits and self.effective

    def damage(self, net: int) -> int:
        """What so many Net Successes inflict."""
        counted = min(net, len(self.shot.mounts)) if Trait.BEAM in self.weapon.traits else net
        return math.floor(counted * self.damage_each)


def aspect(scene: Scene, attacker: Body, target: Body, lock: bool | None = None) -> Aspect:
    """Pass `lock` if a batch of sight queries has already settled it."""
    return _aspect(scene, attacker, target, lock)


@lru_cache(maxsize=256)
def _aspect(scene: Scene, attacker: Body, target: Body, lock: bool | None) -> Aspect:
    """Each shot asks again of every pair, though most shots move nobody."""
    lock = can_see(scene, attacker, target, ahead=True) if lock is None else lock
    return Aspect(
        distance=gap(attacker, target),
        lock=lock,
        in_front_arc=reaches_ahead(attacker, target, 90),
        arc=arc_of(target, attacker.at),
        vulnerable=lock and not cover_between(scene, attacker, target),
    )


def aspect_of(scene: Scene, attacker: Frame, target: Frame, lock: bool | None = None) -> Aspect:
    """The same, allowing for models that have no arcs."""
    if attacker.all_round:
        lock = can_see(scene, attacker.body, target.body)
    seen = aspect(scene, attacker.body, target.body, lock)
    return replace(seen, arc=Arc.FRONT) if target.all_round else seen


def gunnery_aspect(battle: Battle, scene: Scene, attacker: Frame, target: Frame) -> Aspect:
    """For Indirect fire, whatever its Remote Drone can see is in a Frame's front arc."""
    seen = aspect_of(scene, attacker, target)
    spotters = () if seen.lock or seen.in_front_arc else battle.run_by(attacker, Nature.SPOTTER)
    return replace(seen, in_front_arc=True) if any(can_see(scene, s.body, target.body) for s in spotters) else seen


def in_effective_range(weapon: Weapon, distance: float) -> bool:
    return distance >= weapon.range[0] - EPSILON and within(distance, weapon.range[1])


def stationary(frame: Frame, snap: bool) -> bool:
    """Multi-Limbed Frames and those on Stabilisers count as stationary, but only in the Gunnery Phase."""
    moved = frame.evaded or (frame.manoeuvred and not frame.only_drove)
    return ((frame.card.propulsion.stable or frame.braced) and not snap) or not moved


def groupings(frame: Frame) -> list[Mounts]:
    """Each linkable pair, then each Loadout alone. A Particle Collider links only with another."""
    weapons = frame.card.weapons
    alike = [(a, b) for a, b in combinations(weapons, 2) if weapons[a].id == weapons[b].id]
    pairs: list[Mounts] = [(a, b) for a, b in alike if frame.weapon(a).blast == frame.weapon(b).blast]
    return pairs + [(hardpoint,) for hardpoint in weapons]


def arms_of(frame: Frame, mounts: Mounts, using: str = "") -> Arms:
    profiles = specials(frame)[using].attacks(frame)[mounts] if using else tuple(map(frame.weapon, mounts))
    return Arms.of(mounts, using, profiles)


def armaments(frame: Frame) -> list[Arms]:
    """Every way that it has of attacking, ready or not."""
    offers = ((id, *offer) for id, special in specials(frame).items() for offer in special.attacks(frame).items())
    special_arms = [Arms.of(mounts, id, profiles) for id, mounts, profiles in offers]
    return [arms_of(frame, mounts) for mounts in groupings(frame)] + special_arms


def unready(frame: Frame, mounts: Mounts, snap: bool = False, using: str = "") -> Why | None:
    """What stops these Loadouts from firing at anything."""
    return Why.EXHAUSTED if frame.spare_endurance <= 0 else weapon_unready(frame, arms_of(frame, mounts, using), snap)


def weapon_unready(frame: Frame, arms: Arms, snap: bool = False) -> Why | None:
    """`unready`, leaving the Pilot aside."""
    for hardpoint in arms.mounts:
        if frame.disabled(hardpoint):
            return Why.DISABLED
        if arms.weapon.limited and frame.shots_left(hardpoint) == 0:
            return Why.OUT_OF_SHOTS
        if hardpoint in frame.fired:
            return Why.ALREADY_FIRED
    if snap and Trait.SLOW in arms.weapon.traits:
        return Why.TOO_SLOW
    if Trait.ARTILLERY in arms.weapon.traits and not stationary(frame, snap):
        return Why.NOT_STATIONARY
    return None


def unreachable(frame: Frame, weapon: Weapon, seen: Aspect, snap: bool = False) -> Why | None:
    """What stops a weapon from firing at a target in this aspect."""
    if Trait.MELEE in weapon.traits and not in_effective_range(weapon, seen.distance):
        return Why.OUT_OF_REACH
    if seen.lock:
        return None
    if snap or Trait.INDIRECT not in weapon.traits:
        return Why.NO_LOCK
    if frame.crippled(Location.SENSORS):
        return Why.SENSORS_DOWN
    return None if seen.in_front_arc else Why.OUTSIDE_FRONT_ARC


def solution(frame: Frame, shot: Shoot, seen: Aspect, snap: bool = False, target: Frame | None = None) -> Solution:
    """The dice for an attack, without asking whether it is allowed. With no `target`, it is an ordinary Frame."""
    _, _, weapon, bonus = arms_of(frame, shot.mounts, shot.using)
    melee = Trait.MELEE in weapon.traits
    effective = seen.lock and not snap and in_effective_range(weapon, seen.distance)
    pool = [BASE_POOL, Modifier("linked-bonus-dice" if len(shot.mounts) > 1 else "bonus-dice", bonus)]
    if not effective:
        reason = "snap-fire" if snap else "outside-effective-range" if seen.lock else "indirect-fire"
        pool.append(Modifier(reason, bonus // 2 - bonus))
    if snap and bonus % 2 and (talent := granting(frame, lambda special: special.rounds_up_snap_fire)):
        pool.append(Modifier(talent, 1))
    skill = Skill.MANOEUVRE if melee else Skill.GUNNERY
    occasion = Occasion(skill, Purpose.ATTACK, 1, melee, not seen.lock, Trait.INDIRECT in weapon.traits)
    defences = specials(target).items() if target and target.active else ()
    test = pilot_test(
        frame,
        occasion.skill,
        ATTACK_VECTOR[seen.arc],
        Modifier("vulnerable", int(seen.vulnerable)),
        Modifier("sensors-crippled", -frame.crippled(Location.SENSORS)),
        *(Modifier(id, special.hindrance(seen.arc, seen.distance, occasion)) for id, special in defences),
        pool=tuple(pool),
        occasion=occasion,
    )
    test = replace(
        test,
        reroll_failures=Trait.ACCURATE in weapon.traits and stationary(frame, snap),
        sixes_count_twice=Trait.ASSAULT in weapon.traits,
    )
    if target and target.nature in (Nature.PILOT, Nature.MINES) and frame.nature is not Nature.PILOT:
        test = replace(test, only_sixes=True, modifiers=(), automatic=())
    return Solution(shot, weapon, seen, test, effective, snap)


def _too_weak(frame: Frame, target: Frame) -> bool:
    return frame.nature is Nature.PILOT and target.nature is not Nature.PILOT


def solutions_against(frame: Frame, target: Frame, seen: Aspect, snap: bool = False) -> list[Solution]:
    if frame.spare_endurance <= 0 or _too_weak(frame, target):
        return []
    return [
        solution(frame, Shoot(frame.id, target.id, arms.mounts, arms.using), seen, snap, target)
        for arms in armaments(frame)
        if not weapon_unready(frame, arms, snap) and not unreachable(frame, arms.weapon, seen, snap)
    ]


def is_armed(frame: Frame, snap: bool = False) -> bool:
    return frame.spare_endurance > 0 and any(not weapon_unready(frame, arms, snap) for arms in armaments(frame))


def solutions(battle: Battle, side: int) -> list[Solution]:
    """Every attack open to a side in the Gunnery Phase."""
    scene = battle.scene()
    targets = [frame for frame in battle.lookouts() if frame.revealed and frame.side != side]
    return [
        found
        for frame in battle.crew(side)
        if is_armed(frame)
        for target in targets
        for found in solutions_against(frame, target, gunnery_aspect(battle, scene, frame, target))
    ]


def own_frame(battle: Battle, side: int, id: str) -> Frame:
    frame = next((frame for frame in battle.crew(side) if frame.id == id), None)
    if not frame:
        raise Refusal(Why.NOT_YOURS)
    return frame


def solve(battle: Battle, side: int, shot: Shoot) -> Solution:
    """One attack in the Gunnery Phase. Raises a Refusal if it is not allowed."""
    frame = own_frame(battle, side, shot.frame)
    target = next((enemy for enemy in battle.enemies(side) if enemy.id == shot.target), None)
    if not target:
        raise Refusal(Why.NOT_A_TARGET)
    if not isinstance(target, Frame) or not target.revealed:
        raise Refusal(Why.ONLY_A_CONTACT)
    if _too_weak(frame, target):
        raise Refusal(Why.ONLY_A_SIDEARM)
    arms = next((arms for arms in armaments(frame) if (arms.mounts, arms.using) == (shot.mounts, shot.using)), None)
    if not arms:
        raise Refusal(Why.OUT_OF_SHOTS if shot.using else Why.NOT_A_PAIR)
    seen = gunnery_aspect(battle, battle.scene(), frame, target)
    if why := unready(frame, shot.mounts, using=shot.using) or unreachable(frame, arms.weapon, seen):
        raise Refusal(why, seen.distance, arms.weapon.range[1])
    return solution(frame, shot, seen, target=target)
