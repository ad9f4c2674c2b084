"""Sensors, the ambush, the choice of Intruder, and ship points after a roll."""

from functools import partial

import pygame
from msgspec.structs import replace

from art import theme
from art.fulton.space import draw_ship, draw_vector
from art.livery import LIVERIES
from art.overlays import Marker
from game.fulton.space import words
from game.fulton.space.window.desk import Commanding, Looking
from game.fulton.space.window.figures import alone, figure
from game.fulton.space.window.forecast import distance, search_chance, vector_row
from game.story import counted, percent
from game.window.desk import Desk
from game.window.hex_shading import HexShading
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.hexes import Hex, steps
from geometry.plane import Point
from rules.fulton.space.battle import Battle
from rules.fulton.space.choices import Ambush, Escape, Listen, Spend, TakeRole
from rules.fulton.space.detection import HowToListen, WhereToAmbush, WhichRole, ambush_refusal, ambush_vector
from rules.fulton.space.ships import Ship
from rules.fulton.space.tactics import Stake, WhetherToSpend


class Listening(Looking):
    def __init__(self, desk: Desk[Battle], decision: HowToListen) -> None:
        super().__init__(desk)
        self.ready = [ship.id for ship in self.battle.fleet(decision.side)]
        self.active: set[str] = set()

    def _toggle(self, id: str) -> None:
        self.active ^= {id}

    def click(self, at: Point) -> None:
        if self.hovered and self.hovered in self.ready:
            self._toggle(self.hovered)

    def prompt(self) -> str:
        return "Detection: click any ship that is to use active sensors, and so give itself away."

    def actions(self) -> list[Action]:
        label = f"Search with {len(self.active)} active" if self.active else "All stay quiet"
        chosen = Listen(tuple(id for id in self.ready if id in self.active))
        return [
            self.offer("listen", label, chosen, pygame.K_RETURN, primary=True),
            self.offer("all-active", "All active", Listen(tuple(self.ready))),
        ]

    def tray(self) -> list[Choices]:
        switches = [
            Action(
                f"sensors-{id}",
                f"{words.ship_name(id)}: {'active' if id in self.active else 'quiet'}",
                partial(self._toggle, id),
                detail=percent(search_chance(self.battle[id], id in self.active)),
                selected=id in self.active,
            )
            for id in self.ready
        ]
        return self.above_policy(self.listing("ships", "Chance to find each quiet enemy", switches))

    def remarks(self) -> list[Row]:
        if not (ship := self.battle.ships.get(self.hovered or "")):
            return super().remarks()
        chances = [
            Row(name, percent(search_chance(ship, on))) for name, on in (("Quiet", False), ("Active sensors", True))
        ]
        return [*self.sighting(), Row("To find each quiet enemy:", colour=theme.MUTED), *chances]

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        for body in self.bodies():
            for wave in (2, 3, 4) if body.id in self.active else ():
                marker.ring(body.at, body.radius * wave, theme.mixed(theme.LOCK, theme.NIGHT, wave / 6), 1)


class Ambushing(Looking):
    def __init__(self, desk: Desk[Battle], decision: WhereToAmbush) -> None:
        super().__init__(desk)
        self.begin_with(decision.ships)
        self.side, self._shading = decision.side, HexShading()
        self.zone = frozenset(hex for hex in self.battle.grid if not ambush_refusal(self.battle, self.side, hex))
        self.places: dict[str, Hex] = {}

    def pick(self, id: str) -> None:
        if id in self.ready:
            self.selected = id
        else:
            self.studied = id

    def back(self) -> bool:
        if had := bool(self.places):
            self.selected = self.places.popitem()[0]
        return had

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        placing = self.hex and self.selected and not self.hovered
        self.refusal = ambush_refusal(self.battle, self.side, self.hex) if placing and self.hex else None

    def click(self, at: Point) -> None:
        if not (self.hex and self.selected):
            return
        if refusal := ambush_refusal(self.battle, self.side, self.hex):
            self.desk.say(self.why(refusal))
        else:
            self.places[self.selected] = self.hex
            self.selected = next((id for id in self.ready if id not in self.places), None)

    def prompt(self) -> str:
        if self.selected:
            return f"You have surprise: click a green hex for {words.ship_name(self.selected)}."
        return "You have surprise: begin as the Intruder or the Native."

    def actions(self) -> list[Action]:
        places = tuple(self.places.get(id, self.battle[id].at) for id in self.ready)
        escape = self.offer("escape", "Slip away", Escape(), tip="End the battle now, as a draw.")
        if self.check(Ambush(places)):
            tip = "The computer places every ship, and chooses the Intruder."
            return [
                Action("for-me", "Place them for me", self.desk.delegate, pygame.K_RETURN, tip=tip, primary=True),
                escape,
            ]
        return [*self.role_actions(partial(Ambush, places), "A ship not placed stays where it is."), escape]

    def _placed(self, id: str, hex: Hex) -> Ship:
        east, north = ambush_vector(self.battle, self.battle[id], hex)
        return replace(self.battle[id], past=hex.shifted(-east, -north), at=hex, future=hex.shifted(east, north))

    def remarks(self) -> list[Row]:
        if not (self.selected and self.hex and self.hex in self.zone):
            return super().remarks()
        nearest = min(steps(self.hex, enemy.at) for enemy in self.battle.enemies(self.side))
        return [distance(self.battle, nearest), vector_row(self._placed(self.selected, self.hex))]

    def draw_under(self, marker: Marker) -> None:
        self._shading.draw(marker, self.battle.grid, [(self.zone, (*theme.REACH, 34))])

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        pointed = {self.selected: self.hex} if self.selected and self.hex and self.hex in self.zone else {}
        for id, hex in (self.places | pointed).items():
            ship, centre = self._placed(id, hex), self.battle.grid.centre
            body, livery = alone(self.battle, ship), LIVERIES[self.side]
            draw_vector(
                marker.surface, marker.camera, centre(ship.past), body.at, centre(ship.future), body.radius, livery
            )
            draw_ship(marker.surface, marker.camera, body, figure(ship), 220)
            marker.tag(body, words.ship_name(id), theme.ACCENT, 10)


class ChoosingRole(Looking):
    def __init__(self, desk: Desk[Battle], decision: WhichRole) -> None:
        super().__init__(desk)

    def prompt(self) -> str:
        return "Neither side has surprise, and the choice is yours: Intruder or Native?"

    def actions(self) -> list[Action]:
        return self.role_actions(TakeRole)


def stakes(offer: WhetherToSpend) -> tuple[str, str]:
    """What has been rolled, and what the fewest points would do about it."""
    ship, other, raising = words.ship_name(offer.ship), words.ship_name(offer.other) or "the missiles", offer.raising
    if offer.stake is Stake.HITS:
        whose = f"{ship}'s die for hits" if raising else f"The die for hits on {ship}"
        return whose, "score one more" if raising else "take one fewer"
    if offer.stake is Stake.SAND:
        if raising:
            return f"The sand of {other} stops a missile", "get it through"
        return f"A missile gets through the sand of {ship}", "stop it"
    if offer.stake is Stake.REPAIR:
        return f"{ship} fails its repair", "make it good"
    return (f"{ship} misses {other}", "hit") if raising else (f"{other} hits {ship}", "make it miss")


class Spending(Commanding):
    def __init__(self, desk: Desk[Battle], decision: WhetherToSpend) -> None:
        super().__init__(desk)
        self.asked, self.selected = decision, decision.ship

    def pick(self, id: str) -> None:
        self.studied = id

    def prompt(self) -> str:
        (rolled, effect), roll = stakes(self.asked), self.asked.roll
        against = f" against {roll.needs}+" * bool(roll.needs)
        cost = counted(self.asked.least, "ship point")
        return f"{rolled}: {roll.total}{against}. Spend {cost} of {self.own.points} to {effect}?"

    def actions(self) -> list[Action]:
        least, tip = self.asked.least, f"It {words.sum_of(self.asked.roll)}."
        return [
            self.offer(f"spend-{least}", f"Spend {least}", Spend(least), pygame.K_RETURN, tip=tip, primary=True),
            self.offer("spend-0", "Let it stand", Spend(), pygame.K_n, tip=tip),
        ]

    def tray(self) -> list[Choices]:
        amounts = range(self.asked.least + 1, self.asked.most + 1)
        title = "Or more" + ", in case the enemy answers" * bool(
            self.asked.other and self.asked.stake is not Stake.HITS
        )
        more = [self.offer(f"spend-{n}", f"Spend {n}", Spend(n)) for n in amounts]
        return self.above_policy(self.listing("amounts", title, more))

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        if len(ends := [body.at for body in self.bodies() if body.id in (self.asked.ship, self.asked.other)]) == 2:
            marker.line(ends, theme.ACCENT, 1.5, dashed=True)
