"""A ship in a battle: its three markers, its damage, and what it can still do."""

from enum import StrEnum

from msgspec import Struct

from geometry.hexes import Hex, offset, steps
from rules.fulton.skills import Skill
from rules.fulton.space.designs import READY_ROUNDS, Class, Design, Hand, Role, Weapon

Vector = tuple[int, int]
"""Steps along the axes of `geometry.hexes`."""


class Part(StrEnum):
    """The results of the hit and critical tables (2.11)."""

    POWER_PLANT = "power-plant"
    DRIVE = "drive"
    MANOEUVRE = "manoeuvre"
    COMPUTER = "computer"
    TURRET = "turret"
    WEAPONS = "weapons"
    HULL = "hull"
    JUMP = "jump"
    FUEL = "fuel"
    HOLD = "hold"
    CABIN = "cabin"
    CRITICAL = "critical"
    CREW = "crew"
    EXPLODE = "explode"


class Fate(StrEnum):
    EXPLODED = "exploded"
    CRIPPLED = "crippled"
    UNMANNED = "unmanned"
    CRASHED = "crashed"
    LEFT = "left"
    DISENGAGED = "disengaged"
    ARRIVED = "arrived"
    WRECKED_IN_HOLD = "wrecked-in-hold"


class Mount(Struct, frozen=True, omit_defaults=True):
    """The state of one turret. One hit stops it, and a second destroys it."""

    hits: int = 0
    missiles: int = 0
    sand: int = 0


class Ship(Struct, frozen=True, omit_defaults=True):
    id: str
    side: int
    design: Design
    past: Hex
    at: Hex
    future: Hex
    mounts: tuple[Mount, ...]
    wounds: tuple[int | None, ...]
    """The penalty of each of the crew, or None for one who is out of the battle."""
    points: int = 0
    """Left in the Ship Pool."""
    spare_missiles: int = 0
    spare_sand: int = 0
    damage: dict[Part, int] = {}
    sand: int = 0
    detected: bool = False
    active_sensors: bool = False
    aboard: str = ""
    hold_damage: bool = False
    """A carried craft that has been hit cannot be launched."""
    fate: Fate | None = None
    steered: bool = False
    used: tuple[int, ...] = ()
    """The turrets that have fired or launched in this phase."""
    busy: tuple[int, ...] = ()
    """Those that have done so since the ship moved, and whose gunners therefore cannot load."""
    fired_on_by: tuple[str, ...] = ()
    tried_repair: bool = False

    @classmethod
    def launched(cls, side: int, design: Design, at: Hex, vector: Vector) -> "Ship":
        mounts = tuple(
            Mount(0, READY_ROUNDS * turret.count(Weapon.MISSILE_RACK), READY_ROUNDS * turret.count(Weapon.SANDCASTER))
            for turret in design.turrets
        )
        return cls(
            ship_id(side, design.name),
            side,
            design,
            at.shifted(-vector[0], -vector[1]),
            at,
            at.shifted(*vector),
            mounts,
            (0,) * len(design.crew),
            design.tactics,
            design.spare_missiles,
            design.spare_sand,
            aboard=design.carried_by and ship_id(side, design.carried_by),
        )

    @property
    def flying(self) -> bool:
        return not self.fate and not self.aboard

    @property
    def secret(self) -> int | None:
        """The `only` of an event about it."""
        return None if self.detected else self.side

    @property
    def vector(self) -> Vector:
        return offset(self.at, self.future)

    @property
    def speed(self) -> int:
        return steps(self.at, self.future)

    def hits(self, part: Part) -> int:
        return self.damage.get(part, 0)

    def rating(self, part: Part) -> int:
        """The hits that stop a part. One more destroys it."""
        design = self.design
        return {Part.MANOEUVRE: design.manoeuvre, Part.JUMP: design.jump, Part.COMPUTER: design.computer}.get(part, 1)

    def level(self, part: Part) -> int:
        return max(self.rating(part) - self.hits(part), 0)

    def destroyed(self, part: Part) -> bool:
        return self.hits(part) > self.rating(part)

    @property
    def powered(self) -> bool:
        return not self.hits(Part.POWER_PLANT) and not self.hits(Part.DRIVE)

    @property
    def computer(self) -> int:
        return self.level(Part.COMPUTER)

    @property
    def thrust(self) -> int:
        return self.level(Part.MANOEUVRE) if self.powered and self.fuel else 0

    @property
    def hull(self) -> int:
        return self.design.hull_points - self.hits(Part.HULL)

    @property
    def fuel(self) -> int:
        return max(self.design.fuel - 10 * self.hits(Part.FUEL), 0)

    @property
    def cargo(self) -> int:
        return max(self.design.cargo - 10 * self.hits(Part.HOLD), 0)

    @property
    def armed(self) -> bool:
        """Whether a turret with more than sand in it is whole, or can be repaired."""
        turrets = zip(self.design.turrets, self.mounts, strict=True)
        return any(mount.hits < 2 and set(turret) != {Weapon.SANDCASTER} for turret, mount in turrets)

    def hands(self, role: Role | None = None) -> list[tuple[Hand, int]]:
        """Those still at their posts, each with the penalty for wounds."""
        crew = zip(self.design.crew, self.wounds, strict=True)
        return [(hand, wounds) for hand, wounds in crew if wounds is not None and role in (None, hand.role)]

    def skill(self, *skills: Skill) -> int:
        """The best that anyone aboard has in any of these, less wounds."""
        levels = [hand.skills[one] - wounds for hand, wounds in self.hands() for one in skills if one in hand.skills]
        return max([0, *levels])

    def posts(self) -> list[int | None]:
        """For each turret, its gunner's place in the crew. Spare gunners replace the fallen."""
        crew, count = self.design.crew, len(self.mounts)
        gunners = [n for n, hand in enumerate(crew) if hand.role is Role.GUNNER]
        if self.design.kind is Class.SMALL_CRAFT:
            gunners += [n for n, hand in enumerate(crew) if hand.role is Role.PILOT]
        spare = (n for n in gunners[count:] if self.wounds[n] is not None)
        own = [n if self.wounds[n] is not None else None for n in gunners[:count]]
        return [next(spare, None) if n is None else n for n in own] + [None] * (count - len(own))

    def gunnery(self, turret: int) -> int | None:
        """None if nobody serves it. Energy Artillery stands in at one less (1.4.1)."""
        if (post := self.posts()[turret]) is None:
            return None
        skills = self.design.crew[post].skills
        level = max(skills.get(Skill.GUNNERY, 0), skills.get(Skill.ENERGY_ARTILLERY, 0) - 1)
        return level - (self.wounds[post] or 0)


def ship_id(side: int, name: str) -> str:
    """Not a number, which would tell the enemy how many more there are to find."""
    return f"{'AB'[side]}:{name}"
