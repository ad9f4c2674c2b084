"""What a goal is judged on in Gamma Wolves."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.wolves import words
from game.wolves.academy.facts import Pairing
from game.wolves.window.stage import find_model
from rules.core.messages import Event, Outcome
from rules.wolves.battle import Battle
from rules.wolves.view import view
from scenarios.lessons import Goal


@dataclass
class Situation:
    battle: Battle
    events: Sequence[Event] = ()
    outcome: Outcome | None = None

    def name(self, id: str) -> str:
        """As the learner knows it."""
        return words.model_name(view(self.battle, 0), id)

    def pairing(self, goal: Goal) -> Pairing:
        viewer, target = find_model(self.battle, goal.subject), find_model(self.battle, goal.other)
        assert viewer and target
        return Pairing(self.battle, viewer, target)
