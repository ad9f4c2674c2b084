"""The phases in which a side acts. Each is one decision, asked again after every action while there is more to do."""

from geometry.paths import path_length
from rules.core.messages import Choice, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.fulton.ground import events as e
from rules.fulton.ground import options
from rules.fulton.ground.battle import Battle, Phase
from rules.fulton.ground.choices import Board, CallFire, Carry, Dismount, Done, Fire, Job, Move, Strike, UseDoor, Work
from rules.fulton.ground.fire import attack
from rules.fulton.ground.fixtures import alter, closed, in_doorway, opened, verify_door
from rules.fulton.ground.indirect_fire import call_fire, plan_mission
from rules.fulton.ground.jobs import assess
from rules.fulton.ground.machines import come_down, inflict
from rules.fulton.ground.melee import solve_blow
from rules.fulton.ground.movement import in_the_way, judge, paces, until_met
from rules.fulton.ground.spotting import look_around, report, report_roll, reveal
from rules.fulton.ground.targeting import solve
from rules.fulton.ground.trials import Question, set_policy
from rules.fulton.ground.units import Unit
from rules.fulton.ground.victory import decided
from rules.fulton.ground.working import do_work
from rules.fulton.tasks import Roll


class WhoMoves(Question, frozen=True):
    """Whoever is not moved Stands."""

    def judge(self, battle: Battle, choice: Choice) -> None:
        match choice:
            case Move():
                judge(battle, self.side, choice)
            case UseDoor():
                verify_door(battle, self.side, choice)
            case Board():
                options.verify_boarding(battle, self.side, choice)
            case Carry():
                options.verify_carrying(battle, self.side, choice)
            case Dismount():
                options.verify_dismounting(battle, self.side, choice)
            case _:
                _only_done(choice)


class WhoFires(Question, frozen=True):
    def judge(self, battle: Battle, choice: Choice) -> None:
        if isinstance(choice, Fire):
            solve(battle, self.side, choice)
        else:
            _only_done(choice)


class WhoStrikes(Question, frozen=True):
    def judge(self, battle: Battle, choice: Choice) -> None:
        if isinstance(choice, Strike):
            solve_blow(battle, self.side, choice)
        else:
            _only_done(choice)


class WhoWorks(Question, frozen=True):
    def judge(self, battle: Battle, choice: Choice) -> None:
        if isinstance(choice, Work):
            assess(battle, self.side, choice)
        elif isinstance(choice, CallFire):
            plan_mission(battle, self.side, choice)
        else:
            _only_done(choice)


def _only_done(choice: Choice) -> None:
    if not isinstance(choice, Done):
        raise Refusal(Fault.NOT_ON_OFFER)


def can_act(battle: Battle, unit: Unit) -> bool:
    """Whether it has anything left to do in this phase."""
    if unit.side != battle.acting or not unit.ready:
        return False
    match battle.phase:
        case Phase.MOVEMENT:
            return bool(paces(battle, unit) or options.errands(battle, unit))
        case Phase.DIRECT_FIRE | Phase.RETURN_FIRE:
            return any(options.shots(battle, unit))
        case Phase.MELEE:
            return bool(options.blows(battle, unit))
        case Phase.COMMAND:
            return bool(options.jobs(battle, unit) or options.batteries(battle, unit))
    return False


_QUESTIONS = {Phase.MOVEMENT: WhoMoves, Phase.MELEE: WhoStrikes, Phase.COMMAND: WhoWorks}


class Acting(Procedure[Battle], tag="acting"):
    def advance(self, play: Play[Battle]) -> Question | None:
        battle = play.state
        if adrift := next((u for u in battle.units.values() if u.flying and u.on_table and not battle.crew(u)), None):
            reveal(play, adrift.id)
            come_down(play, adrift)
        elif not decided(play):
            if any(can_act(battle, unit) for unit in battle.units.values()):
                return _QUESTIONS.get(battle.phase, WhoFires)(battle.acting)
            play.finish(self)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        battle, side = play.state, play.state.acting
        match choice:
            case Move():
                _move(play, choice)
            case UseDoor():
                _use_door(play, choice)
            case Board(unit, vehicle):
                if battle[unit].spotted or battle[vehicle].spotted:
                    reveal(play, unit)
                    reveal(play, vehicle)
                report(play, unit, e.Boarded(unit, vehicle))
            case Carry(unit, casualty):
                # The enemy knows where the fallen lie, and so sees who moves them.
                reveal(play, unit)
                play.emit(e.Carried(unit, casualty or battle[unit].carrying, bool(casualty)))
            case Dismount():
                _dismount(play, choice)
            case Fire():
                attack(play, solve(battle, side, choice), choice.tactics)
            case Strike():
                attack(play, solve_blow(battle, side, choice), choice.tactics)
            case Work():
                do_work(play, side, choice)
            case CallFire():
                call_fire(play, side, choice)
            case _:
                if not set_policy(play, side, choice):
                    play.finish(self)


def _move(play: Play[Battle], move: Move) -> None:
    battle = play.state
    unit = battle[move.unit]
    points, met = until_met(battle, unit, judge(battle, unit.side, move).points)
    metres = battle.table.metres(path_length(points[0], points[1:]))
    report(play, unit.id, e.Moved(unit.id, move.pace, points, metres))
    for id in (*met, unit.id) if met else ():
        reveal(play, id)
    look_around(play)
    if unit.suppressed and metres and not unit.moved:
        roll = report_roll(play, unit.id, e.Purpose.CROSSING_FIRE, Roll(play.dice.pool(1), needs=2))
        if not roll.passed:
            inflict(play, unit.id, unit.suppressed.hit)


def _present(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.units.values() if unit.on_table]


def _use_door(play: Play[Battle], choice: UseDoor) -> None:
    battle = play.state
    unit = battle[choice.unit]
    door = verify_door(battle, unit.side, choice)
    if door.fact("door") == "closed":
        alter(play, door, e.Change.OPENED, unit.at, opened(door))
    elif lurking := in_doorway(battle, door, _present(battle)):
        reveal(play, lurking[0].id)
    else:
        alter(play, door, e.Change.CLOSED, unit.at, closed(door))


def _dismount(play: Play[Battle], choice: Dismount) -> None:
    battle = play.state
    unit = battle[choice.unit]
    at = options.verify_dismounting(battle, unit.side, choice)
    if lurking := in_the_way(battle, unit, at, _present(battle)):
        reveal(play, getattr(lurking, "id", unit.id))
    else:
        report(play, unit.id, e.Dismounted(unit.id, at))
        look_around(play)


def reload_empty(play: Play[Battle], side: int) -> None:
    """Whoever has an empty weapon and no other job worth asking about reloads it unasked."""
    for unit in play.state.squad(side):
        ideas = options.jobs(play.state, unit) if 0 in unit.loaded else []
        lone = len(ideas) == 1 and ideas[0].job is Job.RELOAD and not unit.loaded[ideas[0].item]
        if lone and not options.batteries(play.state, unit):
            do_work(play, side, ideas[0])
