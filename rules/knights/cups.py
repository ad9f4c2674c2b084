"""The two cups of markers ("Damage Markers", "System Markers")."""

from enum import StrEnum

from rules.core.tables import read_table


class Marker(StrEnum):
    """One side of a damage marker. A kind that is on both sides hits twice on the heavy one."""

    HELMET = "helmet"
    TORSO = "torso"
    LEFT_ARM = "left-arm"
    RIGHT_ARM = "right-arm"
    LEFT_LEG = "left-leg"
    RIGHT_LEG = "right-leg"
    RANGED_WEAPON = "ranged-weapon"
    LAUNCHER = "launcher"
    CLOSE_WEAPON = "close-weapon"
    WEAPON = "weapon"
    REPAIR = "repair"
    MASKING = "masking"
    MEDIKIT = "medikit"
    PRIMARY = "primary"
    SECONDARY = "secondary"
    SERVOS_1 = "servos-1"
    SERVOS_2 = "servos-2"
    SERVOS_3 = "servos-3"
    SERVOS_4 = "servos-4"
    FLIGHT = "flight"
    MASKING_SCRAMBLED = "masking-scrambled"
    SENSORS = "sensors"
    SENSORS_SCRAMBLED = "sensors-scrambled"
    STUNNED = "stunned"
    JETTISON = "jettison"


class SystemMarker(StrEnum):
    HEAVY_ARMOUR = "heavy-armour"
    WEAK_ARMOUR = "weak-armour"
    REINFORCED_WEAPON = "reinforced-weapon"
    FRAGILE_WEAPON = "fragile-weapon"
    REINFORCED_SYSTEM = "reinforced-system"
    FRAGILE_SYSTEM = "fragile-system"
    REINFORCED_FIELD = "reinforced-field"
    FRAGILE_FIELD = "fragile-field"
    FACE_DOWN = "face-down"
    """Any of the others, as an opponent sees it."""


def _counted(cup: str) -> list[str]:
    return [kind for kind, count in read_table("rules.knights", "cups")[cup].items() for _ in range(count)]


LIGHT = tuple(map(Marker, _counted("light")))
_RED = _counted("heavy")
# The stride spreads each kind of red side over many kinds of yellow one.
HEAVY = tuple(Marker(_RED[number * 37 % len(_RED)]) for number in range(len(_RED)))
"""A marker is known by its place in both `LIGHT` and `HEAVY`."""

SYSTEM_MARKERS = tuple(map(SystemMarker, _counted("system")))
MOST_SYSTEM_MARKERS = 4
