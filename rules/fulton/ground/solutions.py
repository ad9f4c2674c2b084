"""An attack, worked out before its dice are rolled."""

from msgspec import Struct

from rules.core.messages import Modifier
from rules.fulton.ground.choices import Mode
from rules.fulton.ground.materials import sheltered
from rules.fulton.ground.sight import Cover
from rules.fulton.ground.units import Hit, Unit
from rules.fulton.tasks import labelled


class Aim(Struct, frozen=True, omit_defaults=True):
    """The attack on one target. `band` is 0 for effective range, 1 for long and 2 for extreme."""

    target: str
    needs: int
    modifiers: tuple[Modifier, ...]
    most_hits: int
    hit: Hit
    metres: float = 0.0
    band: int = 0
    cover: Cover = Cover()

    def hits(self, total: int) -> int:
        """One for making the roll, and one more for every 2 over (3.6 and 3.8)."""
        return min((total - self.needs) // 2 + 1, self.most_hits) if total >= self.needs else 0


class Solution(Struct, frozen=True, omit_defaults=True):
    """The primary target comes first. In melee `gun` is LIMB."""

    unit: str
    gun: int
    mode: Mode
    aims: tuple[Aim, ...]
    rounds: int = 0
    dogfight: tuple[Modifier, ...] | None = None
    """The modifiers of the roll for position, if that must be made first."""


def hit_on(target: Unit, penetration: int, *, armour: int | None = None, shelter: int = 0, shift: int = 0) -> Hit:
    """Against the target's usual armour, unless another value is given."""
    worn = target.card.armour
    armour = (0 if worn.melee_only else worn.value) if armour is None else armour
    modifiers = labelled(
        ("penetration", penetration), ("armour", -armour), ("shelter", armour - sheltered(armour, shelter))
    )
    return Hit(penetration, modifiers, shift)
