"""The command phase, in which routed teams rally (rule 8C5)."""

from rules.core.messages import Choice, Decision, Fault, Refusal, total
from rules.core.procedure import Play, Procedure
from rules.striker import morale
from rules.striker.battle import Battle, Team
from rules.striker.choices import Done, out_of_action, own
from rules.striker.events import Exhorted, MoraleChecked, Rallied, Verdict, audience
from rules.striker.refusals import Why
from rules.striker.sight import seen_within


class Rally(Choice, frozen=True):
    """A leader gives up its turn to rally every routed team that it can."""

    leader: str


def would_rally(battle: Battle, leader: Team) -> list[Team]:
    if not leader.rank or leader.hiding or out_of_action(leader):
        return []
    routed = [team for team in battle.troops(leader.side) if team.routed]
    return seen_within(battle, leader, routed, morale.LEADER_REACH) if routed else []


class WhoRallies(Decision[Battle], frozen=True):
    leaders: tuple[str, ...]

    def verify(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Rally):
            if own(state, self.side, [choice.leader])[0].id not in self.leaders:
                raise Refusal(Why.NOBODY_TO_RALLY, limit=morale.LEADER_REACH)
        elif not isinstance(choice, Done):
            raise Refusal(Fault.NOT_ON_OFFER)


class Rallying(Procedure[Battle], tag="rallying"):
    side: int
    begun: bool = False

    def advance(self, play: Play[Battle]) -> Decision[Battle] | None:
        battle = play.state
        if not self.begun:
            self.begun = True
            for team in sorted(battle.troops(self.side), key=lambda team: -team.rank):
                if team.routed and team.rank:
                    _pull_together(play, team)
        if leaders := tuple(team.id for team in battle.troops(self.side) if would_rally(battle, team)):
            return WhoRallies(self.side, leaders)
        play.finish(self)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        if not isinstance(choice, Rally):
            play.finish(self)
            return
        leader = play.state.teams[choice.leader]
        teams = would_rally(play.state, leader)
        play.emit(Exhorted(leader.id, only=audience(leader)))
        for team in teams:
            play.emit(Rallied(team.id, only=audience(team)))


def _pull_together(play: Play[Battle], leader: Team) -> None:
    parts, dice = morale.modifiers(play.state, leader), play.dice.pool(2)
    result = morale.verdict(sum(dice) + total(parts))
    play.emit(MoraleChecked(leader.id, parts, dice, result, to_rally=True, only=audience(leader)))
    if result is Verdict.PASSED:
        play.emit(Rallied(leader.id, only=audience(leader)))
