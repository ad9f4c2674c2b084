"""Small battles to test a rule in. Positions are metres, which are centimetres on the table."""

from geometry.table import Kind, Piece, Table
from rules.core.dice import Dice
from rules.core.game import Game, Position
from rules.fulton.ground.armoury import ARMOURS, BLADES, GUNS
from rules.fulton.ground.battle import Battle, Force, Phase, Setup
from rules.fulton.ground.phases import Acting
from rules.fulton.ground.stats import Card, Gear, Squad
from rules.fulton.ground.system import FULTON
from rules.fulton.skills import Skill


def at(x, y=20):
    return x / 2.54, y / 2.54


def block(name, west, south, east, north, height=3, kind=Kind.IMPASSABLE, **facts):
    corners = at(west, south), at(east, south), at(east, north), at(west, north)
    return Piece(name, kind, height / 2.54, corners, facts=tuple((key, str(value)) for key, value in facts.items()))


def person(gun="rifle", skills=None, gear=(), armour="none", blade="fists", name="Someone", **more):
    skills = tuple((Skill(skill), level) for skill, level in (skills or {}).items())
    kit = {"guns": (GUNS[gun],), "gear": tuple(map(Gear, gear)), "armour": ARMOURS[armour], "blade": BLADES[blade]}
    return Card(name, skills=skills, **kit, **more)


def battle(ours, theirs, *terrain, phase=Phase.DIRECT_FIRE, batteries=()):
    """Each side is a list of (card, x) or (card, x, y), and everyone has been spotted."""
    forces = tuple(
        Force(
            Squad("Side", tuple(one[0] for one in side), batteries=batteries),
            (at(0, 0), at(1, 1)),
            tuple(at(*one[1:]) for one in side),
        )
        for side in (ours, theirs)
    )
    state = Battle.opening(Setup(Table("Range", at(500, 60), terrain, system="fulton", scale=100), forces, 10))
    state.turn, state.phase = 1, phase
    for id, unit in state.units.items():
        state.change(id, spotted=True)
        state.change_side(unit.side, detected=True)
    return state


def game(state, *dice, stack=None):
    """The state's phase alone, unless other procedures are given."""
    played = Game(FULTON, None, 1, Position(state, Dice(1, dice), stack or [Acting()]), [], [])
    played.resume()
    return played


def told(played, kind):
    return [event for event in played.events if isinstance(event, kind)]


def labels(modifiers):
    return {modifier.label: modifier.value for modifier in modifiers}
