"""Activating Pilots to attack ("Gunnery Phase")."""

from rules.core.messages import Choice, Decision
from rules.core.procedure import Play
from rules.wolves.alternation import Alternation, Done, Pass, begin_phase, can_pass, verify_waiting
from rules.wolves.ancient_drone import DroneFire
from rules.wolves.attack import Attack, take_aim
from rules.wolves.battle import Battle, Phase
from rules.wolves.targeting import Shoot, Solution, is_armed, solutions, solve


class WhoShoots(Decision[Battle], frozen=True):
    solutions: tuple[Solution, ...]

    def verify(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Shoot):
            solve(state, self.side, choice)
        else:
            verify_waiting(state, self.side, choice)


class GunneryPhase(Alternation, tag="gunnery-phase"):
    @classmethod
    def begin(cls, play: Play[Battle]) -> None:
        begin_phase(play, Phase.GUNNERY)
        play.start(*[DroneFire()] * bool(play.state.ancient), cls(play.state.initiative))

    def offer(self, battle: Battle) -> Decision[Battle] | Choice:
        if found := solutions(battle, self.turn):
            return WhoShoots(self.turn, tuple(found))
        # An Evade's move may yet bring a target into view, so a Pass is never worse than ending.
        hopeful = can_pass(battle, self.turn) and any(map(is_armed, battle.crew(self.turn)))
        return Pass() if hopeful else Done()

    def activate(self, play: Play[Battle], choice: Choice) -> None:
        assert isinstance(choice, Shoot)
        solution = solve(play.state, play.state.frame(choice.frame).side, choice)
        take_aim(play, solution)
        play.start(Attack([solution]))
