"""Detection and surprise (2.2), and who is the Intruder (2.3)."""

from geometry.hexes import Hex, steps
from rules.core.messages import Choice, Fault, Modifier, Refusal
from rules.core.procedure import Play
from rules.fulton.skills import Skill
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle, Mission
from rules.fulton.space.choices import Ambush, Escape, Listen, TakeRole
from rules.fulton.space.courses import hazard, heading_for
from rules.fulton.space.endings import Ending, end
from rules.fulton.space.events import Sign
from rules.fulton.space.refusals import Why, own_ship
from rules.fulton.space.ships import Ship
from rules.fulton.space.tactics import Asking, Question, chip_search
from rules.fulton.tasks import labelled, task

ACTIVE_NEEDS, QUIET_NEEDS = 8, 15
SENSOR_RANGE = 60
AMBUSH_RANGE = 6, 30
MOST_ROUNDS = 3
"""Two quiet squadrons might never make their throws, so after this many rounds they see each other."""


def reveal(play: Play[Battle], id: str, sign: Sign) -> None:
    if not play.state[id].detected:
        play.emit(e.Detected(play.state[id], sign))
        for craft in play.state.carried(id):
            play.emit(e.Detected(craft, Sign.CARRIED))


def search_modifiers(ship: Ship) -> tuple[Modifier, ...]:
    return labelled(("navigator", ship.skill(Skill.NAVIGATION, Skill.COMPUTER)), ("computer", ship.computer))


def search(play: Play[Battle], in_battle: bool = False) -> None:
    """Each ship throws for each hidden enemy. In the battle, one that is already known has no reason to be quiet."""
    battle = play.state
    for ship in [*battle.fleet(0), *battle.fleet(1)]:
        active = ship.active_sensors or (in_battle and ship.detected)
        needs, modifiers = ACTIVE_NEEDS if active else QUIET_NEEDS, search_modifiers(ship)
        if not in_battle:
            play.emit(e.Searched(ship.id, needs, modifiers, only=ship.side))
        for enemy in battle.fleet(1 - ship.side):
            if enemy.detected or steps(ship.at, enemy.at) > SENSOR_RANGE:
                continue
            if (roll := chip_search(play, task(play.dice, needs, modifiers), ship.side)).passed:
                play.emit(e.SearchSucceeded(ship.id, roll, only=battle[ship.id].secret))
                reveal(play, enemy.id, Sign.SEARCH)


class HowToListen(Question, frozen=True):
    def allow(self, state: Battle, choice: Choice) -> None:
        if not isinstance(choice, Listen):
            raise Refusal(Fault.NOT_ON_OFFER)
        for id in choice.active:
            own_ship(state, self.side, id)


class Detecting(Asking, tag="detecting"):
    """Both sides declare in secret, and then all the throws are made."""

    tactics: tuple[int, ...]
    side: int = 0
    round: int = 1

    def asked(self, battle: Battle) -> int:
        return self.side

    def advance(self, play: Play[Battle]) -> HowToListen | None:
        if self.side < 2:
            return HowToListen(self.side)
        battle = play.state
        for ship in list(battle.ships.values()):
            if ship.active_sensors:
                reveal(play, ship.id, Sign.ACTIVE_SENSORS)
        search(play)
        seeing = [side for side in (0, 1) if battle.enemies(side)]
        if not seeing:
            play.emit(e.NothingFound(self.round))
            if self.round < MOST_ROUNDS:
                self.side, self.round = 0, self.round + 1
                return None
            for ship in *battle.fleet(0), *battle.fleet(1):
                reveal(play, ship.id, Sign.PLAIN_SIGHT)
        play.finish(self)
        if len(seeing) == 1:
            play.emit(e.Surprised(seeing[0]))
        play.start(Ambushing(seeing[0]) if len(seeing) == 1 else Commencing(self.tactics))
        return None

    def obey(self, play: Play[Battle], choice: Choice) -> None:
        assert isinstance(choice, Listen)
        for ship in play.state.fleet(self.side):
            play.emit(e.SensorsSet(ship.id, ship.id in choice.active, only=self.side))
        self.side += 1


def ambush_refusal(battle: Battle, side: int, hex: Hex) -> Refusal | None:
    if hazard(battle, hex):
        return Refusal(Why.NOT_OPEN_SPACE)
    range = min(steps(hex, enemy.at) for enemy in battle.enemies(side))
    if range < AMBUSH_RANGE[0]:
        return Refusal(Why.AMBUSH_TOO_NEAR, range, AMBUSH_RANGE[0])
    return Refusal(Why.AMBUSH_TOO_FAR, range, AMBUSH_RANGE[1]) if range > AMBUSH_RANGE[1] else None


def ambush_vector(battle: Battle, ship: Ship, hex: Hex) -> tuple[int, int]:
    """It keeps its speed, and heads for the nearest enemy."""
    nearest = min(battle.enemies(ship.side), key=lambda enemy: steps(hex, enemy.at))
    return heading_for(hex, nearest.at, ship.speed)


class WhereToAmbush(Question, frozen=True):
    ships: tuple[str, ...]

    def allow(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Escape):
            return
        if not isinstance(choice, Ambush):
            raise Refusal(Fault.NOT_ON_OFFER)
        if len(choice.places) != len(self.ships):
            raise Refusal(Why.PLACE_EVERY_SHIP, len(choice.places), len(self.ships))
        for hex in choice.places:
            if refusal := ambush_refusal(state, self.side, hex):
                raise refusal


class Ambushing(Asking, tag="ambushing"):
    side: int

    def asked(self, battle: Battle) -> int:
        return self.side

    def _ships(self, battle: Battle) -> list[Ship]:
        """A convoy's merchants stay where they are, or they could be set down at their journey's end."""
        convoy = battle.objective.mission is Mission.CONVOY and self.side == 0
        return [ship for ship in battle.fleet(self.side) if not (convoy and ship.design.merchant)]

    def advance(self, play: Play[Battle]) -> WhereToAmbush:
        return WhereToAmbush(self.side, tuple(ship.id for ship in self._ships(play.state)))

    def obey(self, play: Play[Battle], choice: Choice) -> None:
        if not isinstance(choice, Ambush):
            end(play, None, Ending.ESCAPE)
            return
        for ship, hex in zip(self._ships(play.state), choice.places, strict=True):
            play.emit(e.Placed(ship.id, hex, ambush_vector(play.state, ship, hex), only=self.side))
        play.emit(e.RolesTaken(self.side if choice.intruder else 1 - self.side))
        play.finish(self)


class WhichRole(Question, frozen=True):
    def allow(self, state: Battle, choice: Choice) -> None:
        if not isinstance(choice, TakeRole):
            raise Refusal(Fault.NOT_ON_OFFER)


class Commencing(Asking, tag="commencing"):
    """When neither side has surprise. `tactics` is each commander's Space Tactics."""

    tactics: tuple[int, ...]
    winner: int | None = None

    def asked(self, battle: Battle) -> int:
        assert self.winner is not None
        return self.winner

    def advance(self, play: Play[Battle]) -> WhichRole:
        if self.winner is None:
            totals = []
            for side, tactics in enumerate(self.tactics):
                fleet = play.state.fleet(side)
                secret = None if all(ship.detected for ship in fleet) else side
                play.emit(e.InitiativeCounted(side, len(fleet), tactics, only=secret))
                totals.append(len(fleet) + tactics)
            die = play.dice.roll() if totals[0] == totals[1] else 0
            self.winner = int(die > 3 if die else totals[1] > totals[0])
            play.emit(e.InitiativeWon(self.winner, die))
        return WhichRole(self.winner)

    def obey(self, play: Play[Battle], choice: Choice) -> None:
        assert isinstance(choice, TakeRole)
        side = self.asked(play.state)
        play.emit(e.RolesTaken(side if choice.intruder else 1 - side))
        play.finish(self)
