"""Small battles for tests, laid out in metres: place the teams, load the dice, choose, and read the events."""

from msgspec.structs import replace

from game.striker.story import tell
from geometry.table import Edge, Kind, Piece, Table
from geometry.units import Unit
from rules.core.dice import Dice
from rules.core.game import Game, Position
from rules.striker.battle import Battle, Pace, Setup, Side, Team
from rules.striker.choices import Done
from rules.striker.fire_phase import FirePhase
from rules.striker.forces import Equipment, Platoon, organise
from rules.striker.movement import Step
from rules.striker.movement_phase import MovementPhase
from rules.striker.system import STRIKER
from rules.traveller.armour import ARMOURS
from rules.traveller.weapons import WEAPONS
from scenarios.tables import stack_on_hills

inches = Unit.MILLIMETRE.to_inches


def at(x, y):
    return inches(x), inches(y)


def box(kind, west, south, east, north, height=0):
    corners = at(west, south), at(east, south), at(east, north), at(west, north)
    return Piece(kind, Kind(kind), inches(height), corners)


def kit(weapon="7mm-semi-automatic-rifle", armour="none", grav=False, **extras):
    return Equipment(WEAPONS[weapon], ARMOURS[armour], grav=grav, **{key: WEAPONS[id] for key, id in extras.items()})


def team(id, x, y, code="1HQ", gear=None, tech_level=9, **state):
    """By default a spotted platoon officer, who needs nobody's orders. `code` is its place in a company."""
    gear = gear or kit()
    cards = organise(tech_level, [Platoon(gear, [[gear] * 3] * 4)] * 3, gear)
    fresh = Team.fresh(id, "AB".index(id[0]), at(x, y), next(card for card in cards if card.code == code))
    return replace(fresh, **{"spotted": True, "live": state.get("spotted", True)} | state)


def dummy(id, x, y):
    return Team(id, "AB".index(id[0]), at(x, y))


def battle(*teams, terrain=()):
    table = Table("Test", at(4000, 2000), stack_on_hills(list(terrain)), system="striker", scale=1000)
    sides = [Side(edge, 9, edge, (0, 0, 4, 4), tuple(Pace)) for edge in (Edge.WEST, Edge.EAST)]
    return Battle(table, sides, {one.id: one for one in teams}, [], 10, turn=1)


def step(id, *waypoints, **how):
    return Step(id, tuple(at(*point) for point in waypoints), **how)


class Rig:
    def __init__(self, state, *procedures, dice=()):
        self.state = state
        setup = Setup(state.table, (), (), state.turns)
        self.game = Game(STRIKER, setup, 1, Position(state, Dice(1, tuple(dice)), list(procedures)[::-1]), [], [])
        self.game.resume()

    def __getitem__(self, id):
        return self.state.teams[id]

    def do(self, *choices):
        for choice in choices:
            self.game.apply(choice)
        return self

    def finish(self):
        while self.game.decision:
            self.do(Done())
        return self

    def why(self, choice):
        return (refusal := self.game.check(choice)) and refusal.reason

    def all(self, kind):
        return [event for event in self.game.events if isinstance(event, kind)]

    def log(self):
        return "\n".join(line.text for event in self.game.events for line in tell(self.state, event))


def moving(*teams, terrain=(), dice=()):
    """The first player's movement phase, and then his fire phase."""
    return Rig(battle(*teams, terrain=terrain), MovementPhase(0), FirePhase(0), dice=dice)


def firing(*teams, terrain=(), dice=()):
    return Rig(battle(*teams, terrain=terrain), FirePhase(0), dice=dice)
