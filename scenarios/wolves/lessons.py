"""What a Gamma Wolves lesson may ask, its models, and its steps that are played under the real rules."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import ClassVar

from geometry.arcs import Arc
from geometry.plane import Point
from rules.wolves.battle import WAR_CLOCK, Battle
from rules.wolves.stats import CHASSIS, WEAPONS
from scenarios.document import Section
from scenarios.lessons import LONGEST_REMARK, PAIR, Cast, Goal, Step, StepReader, Task
from scenarios.wolves.positions import STRESS_KEYS, read_position

MOST_IN_PLAY = 8
OVERLAYS = ("sight", "lock", "arcs", "ranges", "reach", "blast", "corridor", "watchers")
PHASES = ("manoeuvre", "gunnery", "cool-down", "battle")
MOMENTS = ("manoeuvre", "snap-fire", "gunnery", "evade", "dodge", "aim", "cool-down")


class Check(StrEnum):
    DISTANCE = auto()
    SIGHT = auto()
    LOCK = auto()
    ARC = auto()
    VULNERABLE = auto()
    BLAST = auto()
    ATTACK = auto()
    DICE = auto()
    ZONE = auto()
    DID = auto()
    CLOCK = auto()
    STRESS = auto()
    WON = auto()


class Deed(StrEnum):
    MOVED = auto()
    FIRED = auto()
    SNAP_FIRED = "snap-fired"
    SHOT_AT = "shot-at"
    EVADED = auto()
    CLAIMED = auto()
    REVEALED = auto()
    DROPPED = auto()
    DAMAGED = auto()
    LEFT = auto()


class Verb(StrEnum):
    MOVE = auto()
    CLAIM = auto()
    SHOOT = auto()
    SNAP_FIRE = "snap-fire"
    HOLD_FIRE = "hold-fire"
    EVADE = auto()
    STAY = auto()
    VENT = auto()
    END_PHASE = "end-phase"


_GOAL_KEYS = {
    Check.DISTANCE: (*PAIR, "min", "max"),
    Check.SIGHT: (*PAIR, "is"),
    Check.LOCK: (*PAIR, "is"),
    Check.ARC: (*PAIR, "is"),
    Check.VULNERABLE: (*PAIR, "is"),
    Check.BLAST: (*PAIR, "max", "is"),
    Check.ATTACK: (*PAIR, "is"),
    Check.DICE: (*PAIR, "min", "max"),
    Check.ZONE: ("model", "at", "radius"),
    Check.DID: ("model", "what", "is", "dice"),
    Check.CLOCK: ("min", "max"),
    Check.STRESS: ("model", "min", "max"),
    Check.WON: (),
}
_ONLY_IN_PLAY = (Check.DID, Check.CLOCK, Check.STRESS, Check.WON)
_TASK_KEYS = {
    Task.PLACE: ("model", "show"),
    Task.MEASURE: (),
    Task.PICK: (),
    Task.PLAY: ("phase", "first", "clock", "seed", "dice", "choices", "show", "enemy", "tips"),
}


@dataclass(frozen=True)
class Cue:
    """A choice written down, for "show me" or for the enemy."""

    verb: Verb
    model: str = ""
    to: Point = (0.0, 0.0)
    facing: float | None = None
    burn: bool = False
    target: str = ""
    weapon: str = ""
    linked: bool = False
    amount: int = 0


@dataclass(frozen=True)
class Playing:
    phase: str
    enemy_first: bool
    seed: int
    dice: tuple[int, ...]
    choices: int | None
    enemy: tuple[Cue, ...] | None
    """None leaves the enemy to the computer player."""
    tips: dict[str, str]


@dataclass(frozen=True)
class PlayedStep(Step[Battle]):
    show: tuple[Cue, ...]
    playing: Playing


class WolvesReader(StepReader[Battle]):
    checks, tasks, overlays, has_side_view = _GOAL_KEYS, _TASK_KEYS, OVERLAYS, True
    words: ClassVar = {Check.ARC: (*(arc.value for arc in Arc), "side")}

    @classmethod
    def read_cast(cls, table: Section, models: list[Section]) -> Cast[Battle]:
        """A model's size gives its base and height."""
        sized = [(CHASSIS[model.one_of("size", CHASSIS)], model.entries) for model in models]
        table.entries["models"] = [
            {"base": f"{chassis.base}in", "height": f"{chassis.height}in", "side": 2} | own for chassis, own in sized
        ]
        battle = read_position(table, STRESS_KEYS)
        scene = battle.scene()
        for frame in battle.frames:
            if scene.in_the_way(frame.body) or battle.table.margin(frame.body.at) < frame.body.radius:
                table.fail(f"{frame.card.name} overlaps terrain, another model or the table's edge; move it")
        return Cast(battle.table, battle, {frame.id: frame.card.name for frame in battle.frames})

    def read(self) -> Step[Battle]:
        step = super().read()
        if self.task is not Task.PLAY:
            return step
        show = tuple(map(self._cue, self.section.sections("show", "show", 50)))
        return PlayedStep(**vars(step), show=show, playing=self._playing())

    def amount(self, section: Section, key: str, check: str) -> float:
        return section.length(key) if check in (Check.DISTANCE, Check.BLAST) else section.number(key)

    def goal(self, section: Section) -> Goal:
        check = section.one_of("check", list(Check))
        section.allow("check", "label", *_GOAL_KEYS[check])
        if check in _ONLY_IN_PLAY and self.task is not Task.PLAY:
            section.fail(f'"{check}" can be checked only in a step with do = "play"', "check")
        if check is Check.ZONE:
            anyone = self.task is Task.PLAY and "model" not in section
            subject, _ = self.models_of(section, () if anyone else ("model",))
            return Goal(check, subject, most=section.length("radius", positive=True), at=section.point("at"))
        goal = super().goal(section)
        if check is not Check.DID:
            return goal
        deed = section.one_of("what", list(Deed))
        if "dice" in section and deed not in (Deed.FIRED, Deed.SNAP_FIRED, Deed.SHOT_AT):
            section.fail("only a shot has dice to count; remove this", "dice")
        return replace(goal, which=deed, least=section.number("dice") if "dice" in section else None)

    def _cue(self, section: Section) -> Cue:
        verb = section.one_of("do", list(Verb))
        match verb:
            case Verb.MOVE:
                section.allow("do", "model", "to", "facing", "burn")
                facing = section.number("facing") if "facing" in section else None
                return Cue(verb, self.model(section, "model"), section.point("to"), facing, section.flag("burn"))
            case Verb.SHOOT:
                section.allow("do", "model", "target", "weapon", "linked")
                model, target = self.model(section, "model"), self.model(section, "target")
                weapon = section.one_of("weapon", WEAPONS["heavy"], "")
                return Cue(verb, model, target=target, weapon=weapon, linked=section.flag("linked"))
            case Verb.CLAIM:
                section.allow("do", "model")
                return Cue(verb, self.model(section, "model"))
            case Verb.VENT:
                section.allow("do", "amount")
                return Cue(verb, amount=section.whole("amount", between=(0, 99)))
        section.allow("do")
        return Cue(verb)

    def _playing(self) -> Playing:
        section, battle = self.section, self.position
        if not (battle.active(0) and battle.active(1)):
            section.fail("a step of play needs a model on each side; give the learner's side = 1")
        if max(len(battle.active(side)) for side in (0, 1)) > MOST_IN_PLAY:
            section.fail(f"a step of play has at most {MOST_IN_PLAY} models on each side; leave some out with without")
        if section.flag("side-view"):
            section.fail("a step of play has no side view; remove this", "side-view")
        if "first" in section and section.one_of("phase", PHASES) == "battle":
            section.fail("in a whole battle the rules decide who goes first; remove this", "first")
        for side in battle.sides:
            side.clock = section.whole("clock", WAR_CLOCK, between=(1, 999))
        dice = [
            Section(section.path, {"dice": face}, section.place).whole("dice", between=(1, 6))
            for face in section.items("dice")
        ]
        by_computer = isinstance(section.entries.get("enemy"), str) and section.one_of("enemy", ("normal",))
        tips = section.section("tips") if "tips" in section else Section(section.path, {})
        tips.allow(*MOMENTS)
        return Playing(
            section.one_of("phase", PHASES),
            section.one_of("first", ("you", "enemy"), "you") == "enemy",
            section.whole("seed", 1),
            tuple(dice),
            section.whole("choices", between=(1, 999)) if "choices" in section else None,
            None if by_computer else tuple(map(self._cue, section.sections("enemy", "enemy", 50))),
            {moment: tips.text(moment, longest=LONGEST_REMARK) for moment in tips.entries},
        )
