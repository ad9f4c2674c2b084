"""Setting up, and the choices made on a record sheet."""

from collections import Counter
from random import Random

from game.advice import Advice
from game.knights.computer.outlook import Outlook
from game.knights.computer.temper import Reason
from geometry.hexes import Hex, steps
from rules.knights.choices import DrawMarkers, Job, LoseWeapon, Place, Repair
from rules.knights.cups import SYSTEM_MARKERS
from rules.knights.recovery import WhatToRepair
from rules.knights.set_up import WhereToSetUp
from rules.knights.stats import WeaponType
from rules.knights.system_markers import HowManyMarkers, Struck
from rules.knights.systems_hit import WhichWeapon
from rules.knights.units import DESTROYED, Part, Unit

REPAIRS = {
    Part.BODY: 30,
    Part.SENSORS_SCRAMBLED: 20,
    Part.MASKING_SCRAMBLED: 12,
    Part.MASKING: 7,
    Part.HELMET: 5,
    Part.TORSO: 6,
    Part.MEDIKIT: 1,
}
"""What mending each is worth, in points of attack strength. A limb's armour is worth `LIMB`."""
LIMB = 4


def set_up(outlook: Outlook, decision: WhereToSetUp, luck: Random) -> Advice:
    """In cover and apart, at about its medium range from the enemy or, before he is there, from the middle."""
    field, placings = outlook.field, []
    marks = [enemy.hex for enemy in outlook.enemies if enemy.vital] or [
        Hex(field.grid.columns // 2, field.grid.rows // 2)
    ]
    crowd = Counter(friend.hex for friend in outlook.friends)
    for zone in decision.zones:
        gaps = {hex: min(steps(hex, mark) for mark in marks) for hex in zone.hexes}
        for id in zone.units:
            unit = outlook.battle[id]
            liked = max((weapon.ranges[1] for weapon in unit.card.weapons), default=0) / 2
            liked = max(gaps.values()) if outlook.can_wait else liked if outlook.enemies else 0
            scores = {
                hex: field[hex].signature * outlook.temper.cunning
                - abs(gap - liked) * 0.7
                - 4 * crowd[hex]
                - sum(crowd.get(near, 0) for near in field.neighbours[hex])
                + 2 * luck.random()
                for hex, gap in gaps.items()
            }
            best = max(scores, key=scores.__getitem__)
            crowd[best] += 1
            placings.append((id, best))
    return Advice(Place(tuple(placings)), Reason.COVER)


def draw_markers(decision: HowManyMarkers) -> Advice:
    helpful = {struck.value[0] for struck in Struck}
    good = sum(marker in helpful for marker in SYSTEM_MARKERS) / len(SYSTEM_MARKERS)
    return Advice(DrawMarkers(decision.most if good > 0.5 else 0), Reason.MARKERS, figure=good)


def _usefulness(unit: Unit, index: int) -> float:
    """Its strength, and more for being the best that works: any weapon may be fired again and again."""

    def power(n: int) -> float:
        weapon = unit.card.weapons[n]
        if weapon.type is WeaponType.LAUNCHER:
            return max((load.warhead.strength for load in unit.ammunition(n)), default=0) * 0.7
        strength = weapon.strength + unit.aps * weapon.by_aps
        return strength / 2 if weapon.type is WeaponType.CLOSE else strength + weapon.ranges[1] / 5

    others = [power(n) for n in range(len(unit.card.weapons)) if n != index and not unit.weapon_hits(n)]
    return power(index) / 4 + 2 * max(power(index) - max(others, default=-10), 0)


def lose_weapon(outlook: Outlook, decision: WhichWeapon) -> Advice:
    unit = outlook.battle[decision.unit]

    def loss(index: int) -> float:
        """One that is already out of action costs only the hope of mending it."""
        lasting = unit.weapon_hits(index) + decision.hits >= DESTROYED
        return _usefulness(unit, index) * (0.6 * (not unit.weapon_hits(index)) + 0.4 * lasting)

    return Advice(LoseWeapon(min(decision.options, key=loss)), Reason.LEAST_MISSED)


def repair(outlook: Outlook, decision: WhatToRepair) -> Advice:
    unit = outlook.battle[decision.unit]

    def gain(job: Job) -> float:
        if job.part is Part.WEAPON:
            return _usefulness(unit, job.weapon)
        if job.part is Part.SERVOS:
            return 100 if unit.aps < 2 else 4 * unit.servo_hits[-1]
        if job.part is Part.MEDIKIT and unit.wounded:
            return REPAIRS[Part.BODY] / 2
        sensors = {Part.PRIMARY: unit.card.profile.primary, Part.SECONDARY: unit.card.profile.secondary}
        return 3 * sensors[job.part] if job.part in sensors else REPAIRS.get(job.part, LIMB)

    return Advice(Repair(max(decision.options, key=gain)), Reason.MOST_MISSED)
