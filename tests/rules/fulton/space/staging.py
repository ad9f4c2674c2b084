"""Ships placed on an empty map, with the dice fixed."""

from msgspec.structs import replace

from geometry.hexes import Hex, HexGrid
from geometry.table import Kind, Piece, Table
from rules.core.dice import Dice
from rules.core.game import Game, Position
from rules.fulton.skills import Skill
from rules.fulton.space.battle import Approach, Battle, Mission, Objective, Phase, Setup, Side
from rules.fulton.space.choices import Done
from rules.fulton.space.designs import Class, Design, Hand, Role, Squadron, Weapon
from rules.fulton.space.ships import Ship
from rules.fulton.space.system import SPACE
from rules.fulton.space.turns import SEQUENCE, Turns
from scenarios.surfaces import laid_on, on_hexes

GRID = HexGrid(1.0, 99, 99)
MIDDLE = Hex(50, 50)
A, B = "A:a", "B:b"
DUEL = Objective(Mission.DUEL, MIDDLE, 3, 20)


def table(*worlds):
    pieces = tuple(laid_on(Piece("World", Kind.WORLD), GRID, list(worlds)))
    return on_hexes(Table("Space", GRID.size, pieces), "fulton-space", GRID)


def hand(role, intelligence=7, **skills):
    return Hand(role, Role(role), {Skill(id.replace("_", "-")): level for id, level in skills.items()}, intelligence)


def design(name, *turrets, kind="starship", crew=None, **changes):
    """With no skills, and a computer that cancels the other ship's."""
    turrets = tuple(tuple(map(Weapon, turret.split())) for turret in turrets)
    crew = crew or (hand("pilot"), hand("engineer"), *[hand("gunner")] * len(turrets))
    return replace(Design(name, Class(kind), 400, 2, 2, crew, turrets, jump=2, fuel=20, cargo=20), **changes)


def ship(id, *turrets, north=0, vector=(0, 0), built=None, **state):
    plan = design(id[2:], *turrets, **built or {})
    return replace(
        Ship.launched("AB".index(id[0]), plan, MIDDLE.shifted(0, north), vector), **{"detected": True} | state
    )


def battle(*ships, worlds=(), objective=DUEL, **state):
    return Battle(table(*worlds), objective, (Side("A"), Side("B")), {one.id: one for one in ships}, turn=1, **state)


def staged(state, phase=Phase.LASER_FIRE, dice=()):
    """From the start of one phase of side A's turn."""
    stack = [Turns(SEQUENCE.index((phase is Phase.RETURN_FIRE, phase)))]
    game = Game(SPACE, None, 0, Position(state, Dice(1, tuple(dice)), stack), [], [])
    game.resume()
    return game


def meeting(first, second, dice=()):
    """From the first round of detection, 30 hexes apart."""
    approaches = Approach(MIDDLE.shifted(0, -15), 0), Approach(MIDDLE.shifted(0, 15), 3)
    game = Game.new(SPACE, Setup(table(), (Squadron("A", first), Squadron("B", second)), approaches, DUEL), 1)
    game.position.dice.loaded = tuple(dice)
    return game


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def until(game, reached):
    """Everyone passes until something holds."""
    while not reached(game):
        game.apply(Done())
