"""Calling in artillery, and its arrival (3.11)."""

import math

from msgspec.structs import replace

from geometry.plane import Point, bearing_to
from rules.core.procedure import Play, Procedure
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle, Mission
from rules.fulton.ground.blasts import Incoming, Warhead, burst, deviate, metres_to
from rules.fulton.ground.choices import CallFire
from rules.fulton.ground.refusals import Why, require, worker
from rules.fulton.ground.sight import in_sight, spot
from rules.fulton.ground.spotting import scanner
from rules.fulton.ground.stats import Gear, Guidance, grade
from rules.fulton.ground.trials import Trial
from rules.fulton.ground.units import Harm
from rules.fulton.skills import Skill
from rules.fulton.tasks import Roll, labelled

FIRST_SHOT, LATER_SHOT = 18, 14
GUIDED = {Guidance.HOMING: 10, Guidance.LASER: 6}
CLOSE, NEARBY = 5, 50
SAME_TARGET = 50.0
"""A round aimed within so many metres of the battery's last is a subsequent shot."""


def _shots_before(battle: Battle, side: int, call: CallFire) -> int:
    guns = battle.sides[side].guns[call.battery]
    near = guns.last_aim and battle.table.metres(math.dist(guns.last_aim, call.at)) <= SAME_TARGET
    return guns.shots if near else 0


def plan_mission(battle: Battle, side: int, call: CallFire) -> Mission:
    """Raises a Refusal if the call is not allowed. From far away, a die is still to be added to `due`."""
    unit, own = worker(battle, side, call.unit, busy=True), battle.sides[side]
    require(unit.card.trained(Skill.FORWARD_OBSERVER) and not unit.suffers(Harm.ELECTRONICS_IMPEDED), Why.UNSKILLED)
    free = all(mission.battery != call.battery for mission in own.missions)
    require(0 <= call.battery < len(own.guns) and own.guns[call.battery].rounds and free, Why.NO_BATTERY)
    require(all(map(math.isfinite, call.at)) and battle.table.margin(call.at) >= 0, Why.OFF_TABLE)
    post, battery = battle.outside(unit), own.guns[call.battery].battery
    quarry = next((foe for foe in battle.enemies(side) if not foe.flying and not metres_to(battle, foe, call.at)), None)
    mark = battle.body(quarry) if quarry else spot(battle, call.at)
    require(in_sight(battle, battle.body(post), mark), Why.NO_SIGHT)
    gear, guidance = unit.devices + post.devices, battery.shell.guidance
    require(guidance is not Guidance.LASER or Gear.DESIGNATOR in gear, Why.NO_GEAR)
    shots = _shots_before(battle, side, call)
    modifiers = unit.skilled(Skill.FORWARD_OBSERVER) + labelled(
        ("gunner's-skill", battery.skill),
        ("observer's-computer", grade(gear, Gear.COMPUTER, Gear.ADVANCED_COMPUTER)),
        ("observer's-map-box", int(Gear.MAP_BOX in gear)),
        ("observer's-scanner", scanner(battle, unit) // 2),
        ("gunner's-computer", grade(battery.gear, Gear.COMPUTER, Gear.ADVANCED_COMPUTER)),
        ("ship's-computer", battery.computer),
        ("gunner's-map-box", int(Gear.MAP_BOX in battery.gear)),
        ("correction", shots),
    )
    needs = GUIDED.get(guidance, LATER_SHOT if shots else FIRST_SHOT)
    due = battle.turn + (1 if battery.kilometres <= CLOSE else 2)
    followed = quarry.id if quarry and guidance in GUIDED else ""
    bearing = bearing_to(post.at, call.at)
    return Mission(call.battery, call.at, due, needs, modifiers, bearing, followed, unit.id)


def call_fire(play: Play[Battle], side: int, call: CallFire) -> None:
    """The enemy learns nothing until the round arrives."""
    battle = play.state
    mission = plan_mission(battle, side, call)
    if battle.sides[side].guns[call.battery].battery.kilometres > NEARBY:
        roll = Roll(play.dice.pool(1))
        play.emit(e.Rolled(side, e.Purpose.FLIGHT_TIME, roll, only=side))
        mission = replace(mission, due=mission.due + roll.total)
    play.emit(e.FireCalled(side, call.unit, mission, _shots_before(battle, side, call), only=side))


class Arriving(Procedure[Battle], tag="arriving"):
    side: int
    mission: Mission

    def advance(self, play: Play[Battle]) -> None:
        play.finish(self)
        battle, mission = play.state, self.mission
        shell = battle.sides[self.side].guns[mission.battery].battery.shell
        at = battle[mission.quarry].at if mission.quarry else mission.at
        play.emit(e.RoundArrived(self.side, replace(mission, observer=""), shell.name))  # He may still be hidden.
        warhead = Warhead.of_shell(shell)
        falling = Falling(mission, warhead, at=at, side=1 - self.side, purpose=e.Purpose.POINT_DEFENCE)
        if shell.beam:
            falling.arrive(play)
        else:
            falling.approach(play)


class Falling(Incoming, tag="falling"):
    mission: Mission
    warhead: Warhead

    def arrive(self, play: Play[Battle]) -> None:
        mission = self.mission
        play.start(
            Landing(
                self.at,
                mission.bearing,
                self.warhead,
                side=1 - self.side,
                purpose=e.Purpose.INDIRECT_FIRE,
                hand=mission.observer,
                modifiers=mission.modifiers,
                needs=mission.needs,
            )
        )


class Landing(Trial, tag="landing"):
    at: Point
    bearing: float
    warhead: Warhead

    def conclude(self, play: Play[Battle]) -> None:
        if self.roll.passed:
            burst(play, self.at, self.warhead)
        else:
            deviate(play, self.side, self.at, self.bearing, self.warhead, grenade=False)
