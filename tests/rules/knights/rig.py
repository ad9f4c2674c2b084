"""Small battles for tests: place the units, load the dice, choose, and read the events."""

from functools import cache

from msgspec.structs import replace

from game.knights.story import tell
from geometry.hexes import Hex, HexGrid
from geometry.table import Kind, Piece, Table
from rules.core.dice import Dice
from rules.core.game import Game, Position
from rules.knights.battle import Battle, Phase
from rules.knights.cards import Card
from rules.knights.cups import HEAVY, LIGHT
from rules.knights.damage import DrawingDamage
from rules.knights.stats import WEAPONS, Effect
from rules.knights.system import KNIGHTS
from rules.knights.turns import SEQUENCE, Turns
from rules.knights.units import Unit
from scenarios.surfaces import laid_on, on_hexes

GRID = HexGrid(1.0, 12, 24)


def row(number):
    """Most tests are played up and down one column."""
    return Hex(4, number)


def rows(*numbers):
    return tuple(map(row, numbers))


@cache
def table(**kinds):
    """Such as light_forest=rows(3, 4)."""
    pieces = (laid_on(Piece(kind, Kind(kind.replace("_", "-"))), GRID, hexes) for kind, hexes in kinds.items())
    return on_hexes(Table("Test", GRID.size, sum(map(tuple, pieces), ())), "knights", GRID)


def launcher(kind, **rounds):
    return WEAPONS[f"{kind}-launcher"].loaded({id.replace("_", "-"): count for id, count in rounds.items()})


def unit(id, profile, at, *weapons, card=None, **sheet):
    """`at` is a row or a hex. `card` alters the card, and other keywords the record sheet."""
    made = Card.standard(profile, id, [WEAPONS.get(weapon, weapon) for weapon in weapons] or None)
    made, field = replace(made, **card or {}), made.profile.field
    sheet = {"field": field, "lowest_field": field, "vital": True} | sheet
    return Unit(id, "AB".index(id[0]), made, at if isinstance(at, Hex) else row(at), **sheet)


class Rig(Game):
    def __getitem__(self, id):
        return self.state[id]

    @property
    def state(self):
        return self.position.state

    def do(self, choice, *dice):
        """Every die must be rolled, and every event must have words."""
        self.position.dice.loaded = dice
        events = self.apply(choice) if choice else self.resume()
        assert not self.position.dice.loaded, events
        assert all(tell(self.state, event) for event in events)
        return events

    def why(self, choice):
        refusal = self.check(choice)
        return refusal and refusal.reason

    def draw(self, id, marker, *dice, heavy=False, effect=Effect.PLAIN):
        """Take one damage marker of that kind."""
        self.position.decision = None
        self.position.stack.append(DrawingDamage(id, int(heavy), int(not heavy), effect))
        return self.do(None, self.finds(marker, heavy), *dice)

    def finds(self, marker, heavy=False):
        """The roll that draws it from the cup."""
        return [(HEAVY if heavy else LIGHT)[number] for number in self.state.cup()].index(marker) + 1


def battle(*units, phase=Phase.INITIAL_FIRE, dice=(), clouds=(), turns=0, wins_on_time=None, **terrain):
    """Side A is about to play that phase of turn 1."""
    state = Battle(table(**terrain), ("Red", "Blue"), {each.id: each for each in units}, turns, wins_on_time, turn=1)
    state.clouds = clouds
    game = Rig(KNIGHTS, None, 1, Position(state, Dice.seeded(1), [Turns(SEQUENCE.index((0, phase)))]), [], [])
    game.do(None, *dice)
    return game


def of(events, kind):
    return [event for event in events if isinstance(event, kind)]


def one(events, kind):
    (event,) = of(events, kind)
    return event


def printed(events):
    """The results on the Attack Table, as it prints them."""
    return [f"{event.result.letters}/{event.result.hits}" for event in events if hasattr(event, "result")]
