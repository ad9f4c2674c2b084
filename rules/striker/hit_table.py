"""The Hit Table (rule 8A1b)."""

from rules.core.messages import Modifier
from rules.traveller.weapons import Weapon

PROFILES = "simple", "routine", "difficult", "formidable", "impossible", "impossible+1", "impossible+2"
DIFFICULT = PROFILES.index("difficult")
MOST_HITS = 6
_LAST_ROW = 23


def needs(profile: int) -> int:
    """The modified roll that scores one hit."""
    return 3 + 4 * profile


def hits(profile: int, roll: int) -> int:
    return max((min(roll, _LAST_ROW) - needs(profile)) // 4 + 1, 0)


def most_hits(weapon: Weapon, troops: int) -> int:
    """A round that bursts strikes only one trooper (8A1b5), and each firer has one round."""
    return min(troops, MOST_HITS) if weapon.burst else MOST_HITS


def shakes(profile: int, roll: int) -> bool:
    """Whether the target must check morale: a hit, or the table's M."""
    return roll >= max(needs(profile) - 4, needs(0))


def weight_of_fire(troops: int) -> Modifier:
    """The shift of profile, by whole stands of four."""
    stands = troops // 4
    return Modifier("weight-of-fire", -2 if stands > 4 else -1 if stands > 2 else 0)
