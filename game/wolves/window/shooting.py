"""The tool for attacking in the Gunnery Phase."""

from functools import partial

import pygame

from art import theme
from art.overlays import Marker
from game.window.lenses import Band, Focus
from game.window.tool import Choices
from game.window.ui import Action, Row
from game.wolves import words
from game.wolves.builder.blurbs import blurb
from game.wolves.window.arsenal import best_against, distinct_arms, fires, name_of, on_a_button, one_use
from game.wolves.window.arsenal import strongest as strongest
from game.wolves.window.briefing import briefing, draw_line_of_fire, outlook, unasked_evade
from game.wolves.window.cards import profile
from game.wolves.window.desk import Desk, Looking
from geometry.plane import Point, advance
from rules.core.messages import Refusal
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.targeting import Arms, Shoot, Solution, armaments, unready, weapon_unready


class Shooting(Looking):
    def __init__(self, desk: Desk, decision: WhoShoots) -> None:
        super().__init__(desk)
        self.decision = decision
        self.able = list(dict.fromkeys(solution.shot.frame for solution in decision.solutions))
        self.arms: Arms | None = None
        """None takes whichever weapon does the most to each target, sparing what can be used only once."""
        self.frame = self.battle.frame(desk.selected if desk.selected in self.able else self.able[0])
        self.selected = self.frame.id

    def pick(self, id: str) -> None:
        if id in [frame.id for frame in self.battle.crew(self.decision.side)]:
            self.selected, self.frame, self.arms, self.studied = id, self.battle.frame(id), None, None
        elif id in [enemy.id for enemy in self.battle.enemies(self.decision.side)]:
            self.studied = id
            self.desk.say(f"To attack {self.name(id)}, click it on the table.")

    def click(self, at: Point) -> None:
        if advice := self._advice(self.target):
            self.desk.say(advice)
        elif self.target:
            self.attempt(self._shot(self.target))
        else:
            super().click(at)

    def _open_to(self, target: str | None) -> list[Solution]:
        return [s for s in self.decision.solutions if (s.shot.frame, s.shot.target) == (self.frame.id, target)]

    def _solution(self, target: str | None, arms: Arms | None) -> Solution | None:
        found = [s for s in self._open_to(target) if (fires(arms, s.shot) if arms else not one_use(s.shot))]
        return best_against(self.battle.frame(target), found) if target and found else None

    def _advice(self, target: str | None) -> str:
        """For a target that only a one-use item can attack, until that is chosen."""
        if self.arms or self._solution(target, None) or not (found := self._open_to(target)):
            return ""
        return f"Only its {name_of(self.frame, found[0].shot)} can attack that. Choose it on the right to use it up."

    def _outlook(self, solution: Solution) -> str:
        return outlook(solution, self.battle.frame(solution.shot.target), unasked_evade(self.battle, solution))

    def _shot(self, target: str) -> Shoot:
        """What a click would do. If nothing can fire, it is the attempt whose refusal says the most."""
        if solution := self._solution(target, self.arms):
            return solution.shot
        options = [arms for arms in armaments(self.frame) if not one_use(arms)]
        ready = [arms for arms in options if not weapon_unready(self.frame, arms)]
        arms = self.arms or max(ready or options, key=lambda arms: arms.weapon.range[1], default=None)
        return Shoot(self.frame.id, target, arms.mounts, arms.using) if arms else Shoot(self.frame.id, target, ())

    @property
    def target(self) -> str | None:
        return self.hovered if self.hovered in [enemy.id for enemy in self.battle.enemies(self.decision.side)] else None

    def prompt(self) -> str:
        if self.frame.id not in self.able:
            return f"{self.name(self.frame.id)} has no shot. Click a ringed Frame, or end the phase."
        shots = [solution.shot for solution in self.decision.solutions if solution.shot.frame == self.frame.id]
        if not self.arms and all(map(one_use, shots)):
            item = name_of(self.frame, shots[0])
            return f"{self.name(self.frame.id)} can attack only with its {item}. Choose it on the right, or keep it."
        return f"Click a marked enemy to attack it with {self.name(self.frame.id)}. Point first to see the odds."

    def actions(self) -> list[Action]:
        following = Action("next", "Next Frame", partial(self.cycle, self.able), pygame.K_TAB)
        return [*[following] * (self.able != [self.frame.id]), *self.waiting()]

    def _terms(self, label: str, arms: Arms | None) -> str:
        if not arms:
            return "Whichever weapon averages the most Damage. What works only once is spared."
        return self.ruler.prose(blurb(arms.using)) if arms.using else f"{label}: {profile(arms.weapon, self.ruler)}"

    def tray(self) -> list[Choices]:
        def option(number: int, label: str, arms: Arms | None) -> Action:
            solution = self._solution(self.target, arms)
            why = unready(self.frame, arms.mounts, using=arms.using) if arms else None
            once = "one use" if arms and one_use(arms) else " "
            return Action(
                f"weapon-{number}",
                f"{number}  {on_a_button(label)}",
                partial(setattr, self, "arms", arms),
                pygame.K_0 + number if number < 10 else None,
                self._outlook(solution) if solution and arms else once,
                tip=self._terms(label, arms),
                refusal=self.why(Refusal(why)) if why else "",
                selected=arms == self.arms,
            )

        options = [option(n, *named) for n, named in enumerate(distinct_arms(self.frame).items(), 2)]
        weapons = Choices(
            f"{self.name(self.frame.id)}'s weapon", [option(1, "Best for the target", None), *options], listed=True
        )
        return [*self.standing_orders(), weapons]

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        illegal = not (self._solution(self.target, self.arms) or self._advice(self.target))
        self.refusal = self.check(self._shot(self.target)) if self.target and illegal else None

    def back(self) -> bool:
        chosen, self.arms = self.arms, None
        return chosen is not None

    def remarks(self) -> list[Row]:
        if advice := self._advice(self.target):
            return [Row(advice, colour=theme.ACCENT)]
        solution = self._solution(self.target, self.arms)
        return briefing(self.battle, solution) if solution else super().remarks()

    def focus(self) -> Focus | None:
        focus = self.focus_on(self.frame.id)
        chosen = self._solution(self.target, self.arms) or self.arms
        if focus:
            # Lines from every enemy would bury the one that matters here.
            focus.enemies = ()
        if focus and chosen:
            weapon = chosen.weapon
            focus.bands, focus.blast = [Band(words.title(weapon.id), *weapon.range)], weapon.blast
        elif focus and self.target:
            focus.blast = 0.0
        return focus

    def draw_over(self, marker: Marker) -> None:
        for frame in map(self.battle.frame, self.able):
            if frame is not self.frame:
                marker.ring(frame.body.at, frame.body.radius + 0.3, theme.GOOD, 2)
        for enemy in self.battle.enemies(self.decision.side):
            body = enemy.body
            if solution := self._solution(enemy.id, self.arms):
                for bearing in range(0, 360, 90):
                    marker.line(
                        [advance(body.at, bearing + 45, body.radius + out) for out in (0.15, 0.9)], theme.BAD, 3
                    )
                marker.halo(body, theme.BAD, 2)
                if enemy.id != self.target:
                    marker.tag(body, self._outlook(solution))
            if enemy.id == self.target:
                draw_line_of_fire(marker, self.scene, self.frame, body)
        super().draw_over(marker)
