"""Tools for the questions that interrupt: Snap Fire, Evading and correcting aim."""

from dataclasses import replace
from functools import partial

import pygame

from art import theme
from art.overlays import Marker
from game.story import counted, listed
from game.window.lenses import Focus
from game.window.tool import Choices
from game.window.ui import Action, Row
from game.wolves import words
from game.wolves.builder.blurbs import blurb
from game.wolves.operating import on_mines
from game.wolves.window.arsenal import is_futile, name_of, on_a_button, one_use, strongest
from game.wolves.window.briefing import briefing, draw_line_of_fire, outlook, second_chances, stress_rows
from game.wolves.window.desk import Desk, Looking, Order
from geometry.plane import Point
from rules.wolves.attack import Counter, WhetherToCounter
from rules.wolves.evading import Evade, StandFast, WhetherToEvade, can_evade, evade_test
from rules.wolves.hits import GROUPS, Aim, Strike, WhereToHit
from rules.wolves.luck import charm
from rules.wolves.picks import USE, Take
from rules.wolves.snap_fire import Volley, WhoSnapFires
from rules.wolves.specials import granting
from rules.wolves.stats import Trait
from rules.wolves.targeting import Solution
from rules.wolves.testing import SkillTest

_TRAY_LINES = 16
_ALWAYS_SNAP_TIP = (
    "Always Snap Fire, but ask if only a Limited weapon or one-use item could. You can cancel that later."
)


def usual_volley(decision: WhoSnapFires) -> dict[str, Solution | None]:
    """Each Frame's best shot, sparing Limited weapons unless it has nothing else. A one-use item is never chosen."""
    options: dict[str, list[Solution]] = {}
    for solution in decision.solutions:
        options.setdefault(solution.shot.frame, []).extend([solution] * (not one_use(solution.shot)))
    return {
        frame: strongest(solution for solution in shots if not solution.weapon.limited) or strongest(shots)
        for frame, shots in options.items()
    }


def volley_of(shots: dict[str, Solution | None]) -> Volley:
    return Volley(tuple(solution.shot for solution in shots.values() if solution))


def _spelt_out(test: SkillTest) -> list[str]:
    return [f"{row.text}: {row.value}." for row in second_chances(test)]


class SnapFiring(Looking):
    def __init__(self, desk: Desk, decision: WhoSnapFires) -> None:
        super().__init__(desk)
        self.decision, self.shots = decision, usual_volley(decision)
        self.target = self.battle.frame(decision.target)
        self.shots |= {id: None for id, shot in self.shots.items() if shot and is_futile(shot, self.target)}
        self.evades = {
            s.shot: evade_test(self.target, s, self.battle) for s in decision.solutions if decision.can_evade
        }

    @property
    def shown(self) -> str | None:
        return super().shown or self.target.id

    def prompt(self) -> str:
        evades = "It Evades for free." if self.evades else "It cannot Evade."
        return f"Snap Fire at {self.name(self.target.id)}? Each shot costs 1 Pilot Stress. {evades}"

    def actions(self) -> list[Action]:
        volley = volley_of(self.shots)
        names = [self.name(shot.frame) for shot in volley.shots]
        who = counted(len(names), "Frame") if len(names) > 3 else listed(names) or "nobody is chosen"
        return [
            self.offer("fire", "Fire", volley, pygame.K_RETURN, detail=who, primary=True),
            self.offer("hold-fire", "Hold fire", Volley(), pygame.K_n),
            self.ordering(Order.ALWAYS_SNAP, "Always", _ALWAYS_SNAP_TIP),
            self.ordering(Order.NEVER_SNAP, "Never"),
        ]

    def tray(self) -> list[Choices]:
        groups = []
        for id, chosen in self.shots.items():
            frame = self.battle.frame(id)
            offered = {name_of(frame, s.shot): s for s in self.decision.solutions if s.shot.frame == id}
            actions = [
                Action(
                    f"snap-{id}-{n}",
                    on_a_button(name),
                    partial(self.shots.__setitem__, id, None if lit else solution),
                    detail=outlook(solution, self.target, self.evades.get(solution.shot)),
                    tip=f"{name}: {self._terms(solution)} Click to {'hold its fire' if lit else 'choose it'}.",
                    selected=lit,
                )
                for n, (name, solution) in enumerate(offered.items())
                for lit in [chosen is not None and name_of(frame, chosen.shot) == name]
            ]
            if len(self.decision.solutions) + len(self.shots) > _TRAY_LINES and len(actions) > 1:
                actions = [self._in_turn(id, actions)]
            groups.append(
                Choices(f"{self.name(frame.id)}: {frame.spare_endurance} Pilot Stress to spare", actions, listed=True)
            )
        return groups

    def _terms(self, solution: Solution) -> str:
        slow = granting(self.battle.frame(solution.shot.frame), lambda special: special.hesitates)
        said = [f"{words.pool(solution.test)}.", *_spelt_out(solution.test)]
        said += [f"{row.text}: {row.value}." for row in stress_rows(self.battle.frame(solution.shot.frame), solution)]
        said += ["This uses it up."] * one_use(solution.shot)
        return " ".join([*said, blurb(slow)] if slow else said)

    def _in_turn(self, id: str, options: list[Action]) -> Action:
        """One button that steps through a Frame's weapons and holding its fire, for when they will not all fit."""
        tip = "Click for its next weapon, or to hold its fire."
        lit = next((n for n, option in enumerate(options) if option.selected), None)
        if lit is None:
            return Action(f"snap-{id}", "Holds its fire", options[0].run, tip=tip)
        return replace(options[lit], id=f"snap-{id}", run=options[min(lit + 1, len(options) - 1)].run, tip=tip)

    def click(self, at: Point) -> None:
        if self.hovered in self.shots:
            self.shots[self.hovered] = None if self.shots[self.hovered] else usual_volley(self.decision)[self.hovered]

    def focus(self) -> Focus | None:
        return None

    def exposed(self) -> None:
        return None

    def draw_over(self, marker: Marker) -> None:
        marker.halo(self.target.body, theme.BAD, 3)
        for id, solution in self.shots.items():
            frame = self.battle.frame(id)
            marker.halo(frame.body, theme.ACCENT if solution else theme.FAINT)
            if solution:
                draw_line_of_fire(marker, self.scene, frame, self.target.body)


class _UnderFire(Looking):
    solution: Solution

    @property
    def shown(self) -> str | None:
        return super().shown or self.solution.shot.target

    def focus(self) -> Focus | None:
        return None

    def exposed(self) -> None:
        return None

    def remarks(self) -> list[Row]:
        return (
            briefing(self.battle, self.solution)
            if self.hovered in (self.solution.shot.frame, self.solution.shot.target)
            else []
        )

    def draw_over(self, marker: Marker) -> None:
        self.footnotes.fit(marker.camera.viewport.h / marker.scale)
        attacker, target = map(self.battle.frame, (self.solution.shot.frame, self.solution.shot.target))
        marker.halo(attacker.body, theme.ACCENT)
        marker.halo(target.body, theme.BAD, 3)
        draw_line_of_fire(marker, self.scene, attacker, target.body)


class Evading(_UnderFire):
    def __init__(self, desk: Desk, decision: WhetherToEvade) -> None:
        super().__init__(desk)
        self.solution, self.target = decision.solution, self.battle.frame(decision.solution.shot.target)

    def prompt(self) -> str:
        solution = self.solution
        mines = ", and set off the mines under it" * on_mines(self.battle, self.target)
        attack = f"{words.shot_name(solution)}, {words.pool(solution.test)}"
        return f"{self.name(solution.shot.frame)} attacks {self.name(self.target.id)} ({attack}). Evade{mines}?"

    def actions(self) -> list[Action]:
        evade, spare = evade_test(self.target, self.solution, self.battle), self.target.spare_endurance
        cost = f"It costs 1 Pilot Stress, of {spare} to spare" if spare else "It is a Light Frame's extra Evade"
        tip = f"Roll {words.pool(evade)} to cancel Successes, then move at half Speed. {cost}."
        tip = " ".join([tip, *_spelt_out(evade)])
        return [
            self.offer(
                "evade",
                "Evade",
                Evade(),
                pygame.K_RETURN,
                detail=f"hit {outlook(self.solution, self.target, evade)}",
                tip=tip,
                primary=True,
            ),
            self.offer(
                "stand-fast",
                "Take it",
                StandFast(),
                pygame.K_n,
                detail=f"hit {outlook(self.solution, self.target)}",
                tip="The attacker then chooses where the blow lands." * (Trait.MELEE in self.solution.weapon.traits),
            ),
            self.ordering(Order.ALWAYS_EVADE, "Always"),
            self.ordering(Order.NEVER_EVADE, "Never"),
        ]


class Countering(_UnderFire):
    def __init__(self, desk: Desk, decision: WhetherToCounter) -> None:
        super().__init__(desk)
        self.decision, self.solution = decision, decision.solution
        self.target = self.battle.frame(decision.solution.shot.target)

    def prompt(self) -> str:
        attack = f"{self.name(self.solution.shot.frame)}'s {words.shot_name(self.solution)}"
        return f"Use {self.name(self.target.id)}'s {words.title(self.decision.loadout)} against {attack}?"

    def actions(self) -> list[Action]:
        plain, spoilt = self.solution, self.decision.countered
        evade = evade_test(self.target, plain, self.battle) if plain.snap or can_evade(self.target) else None
        if spoilt.jamming:
            tip = (
                f"Roll {words.pool(spoilt.jamming)} in place of an Evade, for 1 Pilot Stress. The Frame does not move."
            )
        else:
            tip = f"The attack then rolls {words.pool(spoilt.test)}. It works once in a battle."
        used, kept = (f"hit {outlook(solution, self.target, evade)}" for solution in (spoilt, plain))
        return [
            self.offer("counter", "Use it", Counter(True), pygame.K_RETURN, detail=used, tip=tip, primary=True),
            self.offer(
                "keep",
                "Not now",
                Counter(False),
                pygame.K_n,
                detail=kept,
                tip="The odds assume an Evade." * bool(evade),
            ),
            self.ordering(Order.ALWAYS_COUNTER, "Always"),
            self.ordering(Order.NEVER_COUNTER, "Never"),
        ]


class Aiming(_UnderFire):
    def __init__(self, desk: Desk, decision: WhereToHit) -> None:
        super().__init__(desk)
        self.decision, self.solution = decision, decision.solution
        self.attacker, self.target = map(self.battle.frame, (self.solution.shot.frame, self.solution.shot.target))
        self.talent = words.title(granting(self.attacker, lambda special: special.free_aim))

    def prompt(self) -> str:
        if self.decision.face is None:
            return f"{self.name(self.target.id)} did not Evade: choose where the blow lands, on the right."
        aims = self.decision.aims
        ways = [
            "Keep it",
            *[f"shift it free with {self.talent}"] * any(aim.free for aim in aims),
            *["spend Net Successes to correct it"] * any(abs(aim.shift) > aim.free for aim in aims),
            *["reroll it"] * self.decision.may_reroll,
        ]
        return f"The Hit Location roll is {self.decision.face}. {', '.join(ways[:-1])}, or {ways[-1]}."

    def remarks(self) -> list[Row]:
        """The pointer is still on the target, and the odds of a roll that has been made would only hide the log."""
        return []

    def _option(self, aim: Aim, primary: bool = False) -> Action:
        weapon = self.target.card.weapons.get(aim.location)
        struck = (
            "; roll again"
            if aim.location in GROUPS
            else f" to {counted(self.target.boxes_left(aim.location), 'box', 'boxes')}"
        )
        cost = abs(aim.shift) - aim.free
        terms = [f"Costs {counted(cost, 'Net Success', 'Net Successes')}."] * bool(cost)
        terms += [f"{self.talent} gives a step for nothing."] * bool(aim.free)
        return self.offer(
            f"strike-{aim.location}",
            words.title(weapon.id if weapon else aim.location) + " (free)" * bool(aim.free and not cost),
            Strike(aim.location),
            pygame.K_RETURN if primary else None,
            detail=f"{aim.damage} Damage{struck}",
            tip=" ".join(terms),
            primary=primary,
        )

    def actions(self) -> list[Action]:
        if self.decision.face is None:
            return []
        aims, loadout = self.decision.aims, words.title(charm(self.attacker))
        reroll = self.offer(
            "reroll", "Reroll", Take(USE), detail=loadout, tip="Roll this die again. It works once a battle."
        )
        order = (Order.NEVER_AIM, "Never correct") if len(aims) > 1 else (Order.NEVER_REROLL, "Never reroll")
        return [
            *(self._option(aim, not aim.shift) for aim in aims),
            *[reroll] * self.decision.may_reroll,
            self.ordering(*order),
        ]

    def tray(self) -> list[Choices]:
        free = [self._option(aim) for aim in self.decision.aims]
        return [Choices("Hit Location", free, listed=True)] if self.decision.face is None else []
