"""Space battles that have been played as far as some kind of decision."""

from random import Random

from game.fulton.space.random_player import choose
from rules.fulton.space.choices import Listen
from rules.fulton.space.detection import WhereToAmbush
from scenarios.scenario import load_scenario


def at_decision(kind, suits=lambda decision: True, name="tamber-convoy"):
    for seed in range(20):
        game, luck = load_scenario(name).start(seed), Random(seed)
        while game.decision:
            if isinstance(game.decision, kind) and suits(game.decision):
                return game
            game.apply(choose(game.view(game.decision.side), luck))
    raise AssertionError(f"no battle came to {kind.__name__}")


def at_ambush():
    """The corsair stays quiet, and the cruiser gives itself away without finding it."""
    for seed in range(500):
        game = load_scenario("disputed-claim").start(seed)
        game.apply(Listen(tuple(ship.id for ship in game.position.state.fleet(0))))
        game.apply(Listen())
        if isinstance(game.decision, WhereToAmbush):
            return game
    raise AssertionError("nobody had surprise")
