"""A side's fire phase (rule 3B): three steps of fire, each followed by its morale checks."""

from functools import partial

from msgspec import field

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.striker import fire
from rules.striker.battle import Arms, Battle, Control, Phase, Team
from rules.striker.choices import Done, own
from rules.striker.command import pass_orders
from rules.striker.events import Declared, PhaseBegan, Recovered, SmokeCleared, StepBegan, Withdrawn, audience
from rules.striker.fire import Fire, LaySmoke
from rules.striker.morale import Loss, check_morale
from rules.striker.sight import Station, in_sight, stations
from rules.striker.spotting import spot
from rules.striker.targeting import armament, reach, targets, why_silent

STEPS = 3


class Plan(Choice, frozen=True):
    """Takes orders back and gives others. The step then stays open until `Done`, though every team has its order."""

    attacks: tuple[Fire | LaySmoke, ...] = ()
    withdrawn: tuple[str, ...] = ()


class WhoFires(Decision[Battle], frozen=True):
    """Answered by `Fire`, `LaySmoke` and `Plan` as often as the side likes. `Done` rolls them all."""

    teams: tuple[str, ...]
    """Those with no order yet that have something to fire at, or smoke to lay; failing those, the `bluffers`."""

    def verify(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Fire):
            fire.solutions(state, self.side, choice)
        elif isinstance(choice, LaySmoke):
            fire.verify_smoke(state, self.side, choice)
        elif isinstance(choice, Plan) and (choice.attacks or choice.withdrawn):
            self._verify_plan(state.copy(), choice)
        elif not isinstance(choice, Done):
            raise Refusal(Fault.NOT_ON_OFFER)

    def _verify_plan(self, trial: Battle, plan: Plan) -> None:
        if plan.withdrawn:
            own(trial, self.side, plan.withdrawn)
            if set(plan.withdrawn) - {order.team for order in trial.orders}:
                raise Refusal(Fault.NOT_ON_OFFER)
            Withdrawn(plan.withdrawn).mark(trial)
            fire.declared(trial)
        for attack in plan.attacks:
            self.verify(trial, attack)
            trial.orders += attack.orders


def ready(battle: Battle) -> list[str]:
    """Smoke alone is a reason to ask only in the last step, when it spoils nobody's own fire."""
    teams = [team for team in battle.troops(battle.firing) if not why_silent(battle, team)]
    able = {team.id for team in teams if battle.step == STEPS - 1 and _has_smoke(team)}
    kinds = Arms.WEAPONS, Arms.SMALL_ARMS, Arms.GRENADES
    longest = {team.id: max(kinds, key=partial(reach, battle, team)) for team in teams if team.id not in able}
    for arms in kinds:
        able |= targets(battle, [team for team in teams if longest.get(team.id) is arms], arms).keys()
    return [team.id for team in teams if team.id in able]


def bluffers(battle: Battle) -> list[str]:
    """Markers that have a shot, for all that the enemy knows. Passing the step at once would tell him otherwise."""
    markers = [t for t in battle.counters(battle.firing) if not t.spotted and not (battle.step == 0 and t.travelled)]
    if markers and battle.step == STEPS - 1 and any(team.kit.smoke for team in battle.troops(battle.firing)):
        return [marker.id for marker in markers]
    moves = [stations(battle, enemy) for enemy in battle.counters(1 - battle.firing)]
    eyes = {marker.id: stations(battle, marker) for marker in markers}
    # Where the moves ended usually settles it, and costs far less.
    able = _seeing(battle, [(id, own[0]) for id, own in eyes.items()], [move[0] for move in moves])
    rest = [(id, eye) for id, own in eyes.items() if id not in able for eye in own]
    able |= _seeing(battle, rest, [at for move in moves for at in move])
    return [id for id in eyes if id in able]


def _seeing(battle: Battle, eyes: list[tuple[str, Station]], marks: list[Station]) -> set[str]:
    rows = in_sight(battle, [eye for _, eye in eyes], marks).nonzero()[0]
    return {eyes[row][0] for row in rows.tolist()}


def _has_smoke(team: Team) -> bool:
    return team.control is not Control.UNLED and bool(armament(team, Arms.SMOKE))


class FirePhase(Procedure[Battle], tag="fire-phase"):
    side: int
    step: int = 0
    waiting: list[str] | None = None
    """Those who may yet be given an order, once the step has begun."""
    planning: bool = False
    losses: list[Loss] = field(default_factory=list)
    checked: dict[str, bool] = field(default_factory=dict)

    def advance(self, play: Play[Battle]) -> Decision[Battle] | None:
        battle = play.state
        if self.waiting is None:
            if self.step == 0:
                play.emit(PhaseBegan(battle.turn, Phase.FIRE, self.side))
            play.emit(StepBegan(self.step, 1 - self.side if self.step == 1 else self.side))
            pass_orders(play, battle.firing)
            self.waiting = ready(battle) or bluffers(battle)
        if self.waiting or self.planning:
            return WhoFires(battle.firing, tuple(self.waiting))
        self._end_step(play)
        self.step, self.waiting = self.step + 1, None
        if self.step == STEPS:
            spot(play)
            play.finish(self)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        if isinstance(choice, Plan):
            self.planning = True
            if choice.withdrawn:
                play.emit(Withdrawn(choice.withdrawn, only=play.state.firing))
                self.waiting = ready(play.state)
            for attack in choice.attacks:
                self._declare(play, attack)
        elif isinstance(choice, Fire | LaySmoke):
            self._declare(play, choice)
        else:
            self.waiting, self.planning = [], False

    def _declare(self, play: Play[Battle], attack: Fire | LaySmoke) -> None:
        orders = attack.orders
        play.emit(Declared(orders, only=play.state.firing))
        self.waiting = [id for id in self.waiting or () if all(order.team != id for order in orders)]

    def _end_step(self, play: Play[Battle]) -> None:
        battle = play.state
        if self.step:
            fire.compel(play)
        if battle.orders:
            shaken, losses = fire.resolve(play)
            self.losses += losses
            check_morale(play, shaken, self.losses, self.checked)
        for team in list(battle.teams.values()):
            if 0 < team.suppressed_until <= battle.tick:
                play.emit(Recovered(team.id, only=audience(team)))
        for cloud in dict.fromkeys(battle.smoke):
            if cloud.until <= battle.tick:
                play.emit(SmokeCleared(cloud))
