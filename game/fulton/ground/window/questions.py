"""Taking up posts, choosing a role, and spending Tactics or experience once a roll is seen."""

from functools import partial

import pygame
import shapely

from art import theme
from art.fulton.ground import draw_figure
from art.overlays import Marker
from game.fulton.ground import words
from game.fulton.ground.story.rolls import heading
from game.fulton.ground.window.desk import Commanding, Looking
from game.fulton.ground.window.figures import altitude, figure
from game.fulton.ground.window.footing import Footing
from game.fulton.ground.window.lenses import Focus
from game.fulton.ground.window.names import result_name, signed
from game.story import counted
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action
from geometry.plane import Point
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Done, Place, SpendExperience, SpendTactics, TakeRole
from rules.fulton.ground.events import Purpose, Severity
from rules.fulton.ground.machines import ESCAPE_COST, WhetherToEscape
from rules.fulton.ground.set_up import WhereToStand, WhichRole
from rules.fulton.ground.trials import WhetherToSpend
from rules.fulton.ground.units import Harm, Unit, Wound
from rules.fulton.ground.wounds import WhetherToSave


class Placing(Commanding):
    def __init__(self, desk: Desk[Battle], decision: WhereToStand) -> None:
        super().__init__(desk)
        self.post: Place | None = None
        self.footing: Footing
        self.begin_with([unit.id for unit in self.battle.squad(self.side) if unit.on_table])

    @property
    def shown(self) -> str | None:
        """So that a battle opens with its objectives in view."""
        return self.hovered or self.studied

    def pick(self, id: str) -> None:
        """A passenger goes where his vehicle does."""
        super().pick(self.battle[id].aboard or id)
        if self.battle[id].aboard:
            self.studied = id

    def take_up(self, unit: Unit) -> None:
        self.footing = Footing(self.battle, unit)

    def consider(self) -> None:
        pointing = self.at and self.table.margin(self.at) >= 0 and not self.picking
        self.post = (
            Place(self.selected, self.footing.snapped(self.at)) if pointing and self.selected and self.at else None
        )
        self.refusal = self.check(self.post) if self.post else None

    def click(self, at: Point) -> None:
        if self.picking and self.hovered:
            self.pick(self.hovered)
        elif self.post:
            self.attempt(self.post)

    def prompt(self) -> str:
        return f"Set-up. Click in the green zone to move {self.name(self.selected)}, or begin. F shows the whole table."

    def actions(self) -> list[Action]:
        following = Action("next-unit", "Next unit", partial(self.cycle, self.ready), pygame.K_TAB)
        return [following, self.offer("begin", "Begin", Done(), pygame.K_RETURN, primary=True)]

    def focus(self) -> Focus:
        focus = super().focus()
        if self.unit and self.post and not self.refusal:
            focus.subject = focus.target = self.battle.body(self.unit, self.post.at)
        return focus

    def draw_under(self, marker: Marker) -> None:
        for side, own in enumerate(self.battle.sides):
            (west, south), (east, north) = own.zone
            corners, colour = [(west, south), (east, south), (east, north), (west, north)], theme.REACH
            if side == self.side:
                marker.fill(corners, colour, 34)
            else:
                colour = theme.BAD
                view = marker.camera.viewport
                seen = shapely.box(*marker.camera.to_table(view.bottomleft), *marker.camera.to_table(view.topright))
                if part := seen & shapely.box(west, south, east, north):
                    left, bottom, right, top = part.bounds
                    at = (left + right) / 2, top - (top - bottom) / 20
                    marker.label(at, f"{own.name}: somewhere in here", colour, 11)
            marker.line([*corners, corners[0]], colour, 1.5, dashed=side != self.side)

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        if (unit := self.unit) and self.post and not self.refusal:
            body = self.battle.body(unit, self.post.at)
            draw_figure(marker.surface, marker.camera, body, figure(unit), 200, altitude(unit))


class ChoosingRole(Looking):
    def __init__(self, desk: Desk[Battle], decision: WhichRole) -> None:
        super().__init__(desk)

    def prompt(self) -> str:
        return "You have the larger Tactics pool. Will you be the Intruder or the Native?"

    def actions(self) -> list[Action]:
        return self.role_actions(TakeRole)


def outcome(decision: WhetherToSpend, points: int) -> str:
    """What the roll would give with so many points spent on it."""
    result = decision.result(points)
    match decision.purpose:
        case Purpose.WOUND:
            return words.wound_name(Wound(result))
        case Purpose.PENETRATION:
            return result_name(list(Severity)[result])
        case Purpose.EFFECT:
            return words.harm_name(list(Harm)[result])
        case Purpose.DEVIATION:
            return f"{1 - result or 'nobody'} in the blast"
        case Purpose.TO_HIT | Purpose.MELEE:
            return counted(result, "hit") if result else "a miss"
        case Purpose.STUN:
            return "stunned" if result else "not stunned"
    return "success" if result else "failure"


class Spending(Looking):
    """Each way of spending is a line of the tray, and Enter lets things be."""

    def __init__(self, desk: Desk[Battle], decision: WhetherToSpend | WhetherToSave | WhetherToEscape) -> None:
        super().__init__(desk)
        self.decision = decision
        about = decision.unit or getattr(decision, "target", "")
        self.concerned = about if about in self.battle.units else None
        # Whoever was acting is still the one to go on with afterwards.
        self.selected = desk.selected if desk.selected in self.battle.units else None

    @property
    def shown(self) -> str | None:
        return self.hovered or self.studied or self.concerned

    def pick(self, id: str) -> None:
        self.studied = id

    def back(self) -> bool:
        return False

    def prompt(self) -> str:
        asked = self.decision
        if isinstance(asked, WhetherToSave):
            return f"{self.name(asked.unit)}: {words.wound_name(asked.wound)}. Spend Experience on a save?"
        if isinstance(asked, WhetherToEscape):
            return f"{self.name(asked.unit)} is caught in the explosion. Spend Experience to escape?"
        roller, roll = asked.side if asked.own else 1 - asked.side, asked.roll
        what = heading(self.battle, asked.purpose, roller, asked.unit, asked.target)
        needing = f" against {roll.needs}+" * bool(roll.needs)
        contested = any(modifier.label == ("enemy-tactics" if asked.own else "tactics") for modifier in roll.modifiers)
        return f"{what}: {roll.total}{needing}{' after enemy Tactics' * contested}, {outcome(asked, 0)}. Change it?"

    def offers(self) -> list[tuple[str, str, str, SpendTactics | SpendExperience]]:
        asked = self.decision
        if isinstance(asked, WhetherToSave):
            points = range(1, asked.most + 1)
            return [(f"save-{n}", f"{25 * n}% save", f"{n} XP", SpendExperience(n)) for n in points]
        if isinstance(asked, WhetherToEscape):
            return [("escape", "Escape", f"{ESCAPE_COST} XP", SpendExperience(ESCAPE_COST))]
        way = 1 if asked.own else -1
        return [
            *(
                (
                    f"spend-{n}",
                    f"{signed(way * n)}: {outcome(asked, n)}",
                    "decisive" if n == asked.turning else counted(n, "point"),
                    SpendTactics(n),
                )
                for n in asked.costs
            ),
            *[("reroll", "Roll again", "1 XP", SpendExperience())] * asked.reroll,
        ]

    def actions(self) -> list[Action]:
        """The offer that matters most is repeated here, beside the question."""
        asked, offers = self.decision, self.offers()
        decisive = (
            one for one in offers if isinstance(asked, WhetherToSpend) and one[3] == SpendTactics(asked.turning)
        )
        _, label, _, choice = next(decisive, offers[-1])
        cost = f"{choice.points} XP" if isinstance(choice, SpendExperience) else counted(choice.points, "point")
        return [
            self.offer("accept", label, choice, detail=cost),
            self.offer("decline", "Let it stand", Done(), pygame.K_RETURN, primary=True),
        ]

    def key(self, key: int) -> None:
        if key == pygame.K_n:
            self.attempt(Done())
        super().key(key)

    def tray(self) -> list[Choices]:
        buttons = [
            self.offer(id, label, choice, pygame.K_1 + n if n < 9 else None, detail=cost)
            for n, (id, label, cost, choice) in enumerate(self.offers())
        ]
        pool = self.battle.sides[self.side].tactics
        title = f"Spend (Tactics pool: {pool})" if isinstance(self.decision, WhetherToSpend) else "Spend"
        return [Choices(title, buttons, listed=True), *super().tray()]

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        ids = self.decision.unit, getattr(self.decision, "target", "")
        marked = {self.battle.outside(self.battle[id]).id for id in ids if id in self.battle.units}
        for body in self.bodies():
            if body.id in marked:
                marker.halo(body, theme.LOCK, 2.5)
