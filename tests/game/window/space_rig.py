"""Space battles that have been played as far as some kind of decision."""

from random import Random

from game.fulton.space.random_player import choose
from scenarios.scenario import load_scenario


def at_decision(kind, suits=lambda decision: True, name="tamber-convoy"):
    for seed in range(20):
        game, luck = load_scenario(name).start(seed), Random(seed)
        while game.decision:
            if isinstance(game.decision, kind) and suits(game.decision):
                return game
            game.apply(choose(game.view(game.decision.side), luck))
    raise AssertionError(f"no battle came to {kind.__name__}")
