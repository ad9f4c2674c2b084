"""Tests and roll-offs ("Game Definitions": Tests, Rerolls, Roll-Off)."""

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.messages import Modifier, total
from rules.wolves.battle import Frame
from rules.wolves.hooks import NO_HELP, Occasion, Purpose
from rules.wolves.specials import specials
from rules.wolves.stats import Skill

BASE_POOL = Modifier("basic-pool", 3)


class SkillTest(Struct, frozen=True, omit_defaults=True):
    """A Test before its dice are rolled."""

    skill: Skill
    needs: int
    pool: tuple[Modifier, ...] = (BASE_POOL,)
    modifiers: tuple[Modifier, ...] = ()
    reroll_failures: bool = False
    sixes_count_twice: bool = False
    rerolls: tuple[Modifier, ...] = ()
    """So many Failures are rolled again."""
    spoils: tuple[Modifier, ...] = ()
    """So many Successes are, the least valuable first."""
    automatic: tuple[Modifier, ...] = ()
    only_sixes: bool = False

    @property
    def dice(self) -> int:
        return max(total(self.pool), 0)

    @property
    def lowest_success(self) -> int:
        """The lowest face that succeeds: a natural 1 never does, and a natural 6 always does."""
        return 6 if self.only_sixes else min(max(self.needs - total(self.modifiers), 2), 6)

    @property
    def second_chances(self) -> int:
        return self.dice if self.reroll_failures else total(self.rerolls)

    def score(self, face: int) -> int:
        return 2 if face == 6 and self.sixes_count_twice else int(face >= self.lowest_success)

    def roll(self, dice: Dice) -> "Roll":
        """No die is rolled a third time."""
        first = dice.pool(self.dice)
        if not (self.second_chances or self.spoils):
            return Roll(self, first)
        failures = [n for n, face in enumerate(first) if not self.score(face)]
        successes = sorted((n for n in range(len(first)) if n not in failures), key=first.__getitem__)
        again = *failures[: self.second_chances], *successes[: total(self.spoils)]
        faces = dict(enumerate(first)) | {n: dice.roll() for n in again}
        return Roll(self, tuple(faces.values()), first, again)


class Roll(Struct, frozen=True, omit_defaults=True):
    test: SkillTest
    faces: tuple[int, ...]
    before_rerolls: tuple[int, ...] = ()
    rerolled: tuple[int, ...] = ()
    """Which dice, by their places."""

    @property
    def successes(self) -> int:
        return sum(map(self.test.score, self.faces)) + total(self.test.automatic)


def pilot_test(
    frame: Frame,
    skill: Skill,
    *modifiers: Modifier,
    pool: tuple[Modifier, ...] = (BASE_POOL,),
    purpose: Purpose = Purpose.OTHER,
    occasion: Occasion | None = None,
) -> SkillTest:
    """Dice against one of the Pilot's Skills, less one on each for every Injury, with whatever special rules add."""
    occasion = occasion or Occasion(skill, purpose)
    applied = tuple(modifier for modifier in (*modifiers, Modifier("injuries", -frame.injuries)) if modifier.value)
    helps = {
        id: given for id, special in specials(frame).items() if (given := special.help(frame, occasion)) != NO_HELP
    }
    if not helps:
        return SkillTest(skill, frame.card.pilot.skills[skill], pool, applied)
    each, dice, rerolls, spoils, automatic = (
        tuple(Modifier(id, value) for id, value in zip(helps, values, strict=True) if value)
        for values in zip(*helps.values(), strict=True)
    )
    needs = frame.card.pilot.skills[skill]
    return SkillTest(skill, needs, pool + dice, applied + each, rerolls=rerolls, spoils=spoils, automatic=automatic)


def net_successes(acting: Roll, opposing: Roll | None) -> int:
    """What is automatic in an opposed Test is a Net Success already, and cannot be cancelled."""
    return max(acting.successes - (opposing.successes if opposing else 0), total(acting.test.automatic))


def roll_off(dice: Dice, sides: int) -> tuple[int, tuple[tuple[int, ...], ...]]:
    """The winner, and each round of rolls that it took. Only those who tie for the highest roll again."""
    left, rolls = list(range(sides)), []
    while len(left) > 1:
        rolls.append(faces := dice.pool(len(left)))
        left = [side for side, face in zip(left, faces, strict=True) if face == max(faces)]
    return left[0], tuple(rolls)
