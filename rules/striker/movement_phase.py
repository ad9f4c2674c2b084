"""A side's movement phase (rule 6). Spotting waits for its end, so that any move can be taken back until then."""

from collections.abc import Sequence

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.striker import crews
from rules.striker.battle import Battle, Control, Phase, Team
from rules.striker.choices import Done, own
from rules.striker.command import pass_orders
from rules.striker.crews import Emplace, Relieve
from rules.striker.events import Hid, Marched, PhaseBegan, audience
from rules.striker.morale import keep_running
from rules.striker.movement import Step, judge, moved, path_of, verify_room, why_idle, why_immobile
from rules.striker.refusals import Why
from rules.striker.spotting import spot
from rules.striker.terrain import Cover


class Move(Choice, frozen=True):
    """Any number of teams at once. A team that moves comes out of hiding."""

    steps: tuple[Step, ...]


class Hide(Choice, frozen=True):
    """Or come out of hiding. Only going into hiding needs orders (5A2c). It may follow a move."""

    teams: tuple[str, ...]
    hiding: bool = True


def why_not_hide(battle: Battle, team: Team, hiding: bool) -> Why | None:
    if team.routed or team.suppressed:
        return Why.ROUTED if team.routed else Why.SUPPRESSED
    if team.hiding == hiding:
        return Why.NO_CHANGE
    if hiding and team.control is not Control.LED:
        return Why.NO_ORDERS
    if hiding and team.heavy:
        return Why.TOO_HEAVY
    return Why.NO_COVER if hiding and (battle.cover(team) is Cover.OPEN or team.rise) else None


def verify_hide(battle: Battle, side: int, choice: Hide) -> None:
    for team in own(battle, side, choice.teams):
        if why := why_not_hide(battle, team, choice.hiding):
            raise Refusal(why, at=team.at)


def hide(play: Play[Battle], ids: Sequence[str], hiding: bool) -> None:
    teams = [play.state.teams[id] for id in ids]
    for only in dict.fromkeys(map(audience, teams)):
        play.emit(Hid(tuple(team.id for team in teams if audience(team) == only), hiding, only=only))


class WhoMoves(Decision[Battle], frozen=True):
    """Answered by `Move`, `Hide`, `Emplace` and `Relieve` as often as the side likes, and then by `Done`."""

    def verify(self, state: Battle, choice: Choice) -> None:
        match choice:
            case Move(steps):
                teams = own(state, self.side, [step.team for step in steps])
                for team, step in zip(teams, steps, strict=True):
                    if why := why_immobile(team):
                        raise Refusal(why, at=team.at)
                    if refusal := judge(state, step).refusal:
                        raise refusal
                verify_room(state, {step.team: path_of(state.teams[step.team], step)[-1] for step in steps})
            case Hide():
                verify_hide(state, self.side, choice)
            case Emplace(id):
                crews.verify_emplace(*own(state, self.side, [id]))
            case Relieve():
                crews.verify_relief(state, self.side, choice)
            case Done():
                pass
            case _:
                raise Refusal(Fault.NOT_ON_OFFER)


class MovementPhase(Procedure[Battle], tag="movement-phase"):
    side: int
    begun: bool = False
    done: bool = False

    def advance(self, play: Play[Battle]) -> Decision[Battle] | None:
        battle = play.state
        if not self.begun:
            self.begun = True
            play.emit(PhaseBegan(battle.turn, Phase.MOVEMENT, self.side))
            crews.tend_weapons(play)
            keep_running(play)
            pass_orders(play, self.side)
        free = (not why_idle(t) or not why_not_hide(battle, t, not t.hiding) for t in battle.counters(self.side))
        if not self.done and any(free):
            return WhoMoves(self.side)
        spot(play)
        play.finish(self)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        match choice:
            case Move(steps):
                # As in setting up, their order must not single the dummies out.
                moves = tuple(moved(play.state, step) for step in sorted(steps, key=lambda step: step.team))
                play.emit(Marched(moves) if len(moves) > 1 else moves[0])
            case Hide(teams, hiding):
                hide(play, teams, hiding)
            case Emplace(id):
                crews.begin_work(play, play.state.teams[id])
            case Relieve():
                crews.relieve(play, choice)
            case _:
                self.done = True
