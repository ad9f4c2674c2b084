"""Ten-sided dice, and the open-ended roll of an attack ("Attack Dice Rolls")."""

from rules.core.dice import Dice

SIDES = 10
HIGHEST_DUD = 3

Roll = tuple[int, ...]


def d10(dice: Dice) -> int:
    return dice.roll(SIDES)


def attack_roll(dice: Dice, count: int) -> Roll:
    """Doubles earn another die, and so does each die that matches them."""
    faces = [d10(dice) for _ in range(count)]
    while len(faces) > 1 and len(set(faces)) == 1:
        faces.append(d10(dice))
    return tuple(faces)


def is_dud(roll: Roll) -> bool:
    """The first two dice decide, so a double 1 is a dud whatever follows it."""
    return sum(roll[:2]) <= HIGHEST_DUD
