"""The tool for a fire step. Attacks are declared as a `Plan`, so any can be taken back until all are rolled."""

import dataclasses
import math
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import takewhile
from random import Random

import pygame
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.story import counted
from game.striker import computer, words
from game.striker.window import attacks
from game.striker.window.attacks import Attack
from game.striker.window.desk import Echelon, Focus, Looking, Memory
from game.striker.window.figures import frame, spot, square
from game.striker.window.sight_line import SightLine
from game.window.chores import Chore
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.plane import Point
from geometry.steps import Steps
from rules.core.messages import Refusal
from rules.striker import fire
from rules.striker.battle import Arms, Battle, Team
from rules.striker.choices import Done
from rules.striker.fire import Fire, LaySmoke
from rules.striker.fire_phase import Plan, WhoFires, ready
from rules.striker.sight import standing, station, stations
from rules.striker.targeting import armament, targets, why_silent

_STEPS = "Teams that stood still may fire", "Fire in reply", "Your remaining teams may fire"
_PARTS = {
    Arms.SMALL_ARMS: ("Small arms", "Support weapons stay silent, and their crews fire their own weapons."),
    Arms.SUPPORT: ("Support only", "Only the support weapons fire."),
}


class Firing(Looking):
    def __init__(self, desk: Desk[Battle], decision: WhoFires) -> None:
        super().__init__(desk)
        self.decision = decision
        self.waiting = ready(self.battle)
        """Fewer than the decision's teams if it is asked only so as not to give markers away."""
        self.origin: Point | None = None
        """The point of its move from which the selected team is to fire."""
        self.attack: Attack | None = None
        self.smoke: LaySmoke | None = None
        self.declared = fire.declared(self.battle)
        self._chore: Chore[Attack] = Chore(turn=6)
        self._aimed: object = None
        self._targets: dict[Arms, dict[str, dict[str, float]]] = {}
        self._sighted: tuple[object, SightLine] | None = None
        self._trail = [(at.at, t.id) for t in self.battle.teams.values() for at in stations(self.battle, t)[1:]]

    def remember(self, memory: Memory) -> None:
        if memory.tick != self.battle.tick:
            memory.tick, memory.arms, memory.group = self.battle.tick, Arms.WEAPONS, []
        super().remember(memory)

    @property
    def arms(self) -> Arms:
        return self.memory.arms

    def select(self, ids: Iterable[str]) -> None:
        super().select(ids)
        self.origin = None

    def next(self) -> None:
        self.step_through(lambda team: team.id in self._able(), Echelon.TEAM)

    def _able(self) -> list[str]:
        """To use the chosen arms."""
        if self.arms is Arms.SMOKE:
            return [id for id in self.waiting if armament(self.battle.teams[id], Arms.SMOKE)]
        return list(self.reachable(self.arms))

    def reachable(self, arms: Arms) -> dict[str, dict[str, float]]:
        """Each waiting team's targets."""
        if arms not in self._targets:
            self._targets[arms] = targets(self.battle, [self.battle.teams[id] for id in self.waiting], arms)
        return self._targets[arms]

    def _ranges(self, target: str, arms: Arms) -> dict[str, float]:
        return {id: found[target] for id, found in self.reachable(arms).items() if target in found}

    # Buttons

    def prompt(self) -> str:
        if not (self.waiting or self.battle.orders):
            return "None of your teams has a shot. You are asked so that the enemy cannot tell that."
        if not self.waiting:
            return "Every team that can fire has its order. A right click on an attack takes it back."
        if self.arms is Arms.SMOKE:
            return "Click where the smoke should fall."
        if not self.reachable(self.arms):
            others = any(self.reachable(arms) for arms in Arms if arms is not Arms.SMOKE)
            then = "Choose others under Fire with" if others else "You may lay smoke (under Fire with)"
            ending = "open fire" if self.battle.orders else "hold fire"
            return (
                f"No {'other ' * bool(self.battle.orders)}team has a shot{' with these' * others}. {then}, or {ending}."
            )
        who = "the selected teams' attack" if self.group else "the best attack"
        return f"{_STEPS[self.battle.step]}. Point at an enemy for {who}, and click to declare it."

    def actions(self) -> list[Action]:
        given = bool(self.battle.orders)
        tip = "Declare the attacks that the computer would. You can then take any of them back."
        offers = [Action("suggest", "Suggest attacks", self.suggest, pygame.K_g, tip=tip, primary=not given)]
        if given:
            offers.append(Action("take-back", "Take back", self._take_back_last, pygame.K_BACKSPACE))
        key = pygame.K_RETURN if given else pygame.K_x
        return [
            *offers[not self.waiting :],
            Action(
                "done", "Open fire" if given else "Hold fire", partial(self.desk.commit, Done()), key, primary=given
            ),
        ]

    def tray(self) -> list[Choices]:
        teams = [team for team in self.battle.troops(self.decision.side) if not why_silent(self.battle, team)]
        carried = {Arms.WEAPONS, self.arms, *(arms for arms in Arms if any(armament(team, arms) for team in teams))}
        kinds = [self._arms_button(arms) for arms in Arms if arms.kind is arms and arms in carried]
        if Arms.SUPPORT in carried or self.arms is Arms.SMALL_ARMS:
            parts = [self._arms_button(arms) for arms in _PARTS]
            return [Choices("Fire with", kinds), Choices("", parts), *super().tray()]
        return [Choices("Fire with", kinds)] * (len(kinds) > 1) + super().tray()

    def _arms_button(self, arms: Arms) -> Action:
        label, tip = _PARTS.get(arms, (arms.title(), ""))
        choose = partial(setattr, self.memory, "arms", arms)
        return Action(f"arms-{arms}", label, choose, tip=tip, selected=arms is self.arms)

    def _take_back_last(self) -> None:
        last = self.battle.orders[-1]
        attack = takewhile(lambda order: replace(order, team=last.team) == last, reversed(self.battle.orders))
        self.attempt(Plan(withdrawn=tuple(order.team for order in attack)))

    def suggest(self) -> None:
        """Whatever the computer would add to the attacks declared so far."""
        trial, waiting, added = self.battle.copy(), self.waiting, list[Fire | LaySmoke]()
        while waiting:
            decision = replace(self.decision, teams=tuple(waiting))
            choice = computer.normal(dataclasses.replace(self.desk.view, state=trial, decision=decision), Random(0))
            if not isinstance(choice, Fire | LaySmoke):
                break
            added.append(choice)
            trial.orders += choice.orders
            waiting = [id for id in waiting if all(order.team != id for order in choice.orders)]
        if added:
            self.desk.commit(Plan(tuple(added)))
        else:
            self.desk.say("No further attack is worth the risk to friends, or being seen for.")

    # Pointing

    def _on_a_move(self, at: Point, ids: Iterable[str]) -> tuple[Point, str] | None:
        near = [(far, place, id) for place, id in self._trail if (far := math.dist(at, place)) <= self._near]
        return next(((place, id) for _, place, id in sorted(near) if id in ids), None)

    def _weigh(self, wanted: Fire) -> Steps[Attack]:
        side, ranges, group = self.decision.side, self._ranges(wanted.target, wanted.arms), self.memory.group
        yield
        able = {id: far for id, far in ranges.items() if not group or id in group}
        if (
            group
            and able
            and not (whole := attacks.weigh(self.battle, side, replace(wanted, teams=tuple(able)))).refusal
        ):
            return attacks.with_bystanders(self.battle, whole)
        if able:
            return (yield from attacks.best(self.battle, side, wanted, able))
        nearest = self._nearest(self.battle.teams[wanted.target].at)[0]
        return attacks.weigh(self.battle, side, replace(wanted, teams=(nearest.id,)))

    def _question(self, wanted: Fire) -> tuple[Hashable, Callable[[], Steps[Attack]]]:
        return (wanted, tuple(self.memory.group)), partial(self._weigh, wanted)

    def _nearest(self, at: Point) -> list[Team]:
        """Of the selected teams or else of all, with those that may still fire first."""
        teams = self.group or self.battle.troops(self.decision.side)
        return sorted(teams, key=lambda t: (bool(why_silent(self.battle, t)), math.dist(t.at, at)))

    def _wanted(self, at: Point | None) -> Fire | None:
        if not at or self.arms is Arms.SMOKE or self.mine(self.hovered):
            return None
        if self.hovered:
            return Fire((), self.hovered, self.arms, origin=self.origin)
        passing = self._on_a_move(at, [team.id for team in self.battle.counters(1 - self.decision.side)])
        return Fire((), passing[1], self.arms, passing[0], self.origin) if passing else None

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        self.attack = self.smoke = None
        if (wanted := self._wanted(at)) != self._aimed:
            self._aimed = wanted
            self._chore.drop()
        if wanted:
            self.attack = self._chore.latest(*self._question(wanted))
            self.refusal = self.attack.refusal if self.attack else None
        elif self.hovered and self.mine(self.hovered):
            why = why_silent(self.battle, self.battle.teams[self.hovered])
            self.refusal = Refusal(why) if why else None
        elif at and self.arms is Arms.SMOKE:
            teams = sorted(self._nearest(at), key=lambda t: not (t.card and armament(t, Arms.SMOKE)))
            self.smoke = LaySmoke(teams[0].id, at)
            self.refusal = self.check(self.smoke)

    def press(self, at: Point) -> None:
        wanted = self._wanted(at)
        choice = self._chore.finish(*self._question(wanted)).choice if wanted else self.smoke
        if not choice:
            super().press(at)
        elif refusal := self.check(choice):
            self.desk.say(self.why(refusal))
        else:
            self.select(id for id in self.memory.group if all(order.team != id for order in choice.orders))
            self.desk.commit(Plan((choice,)))

    def alternative(self, at: Point) -> None:
        id = self.model_at(at)
        if withdrawn := tuple(
            order.team
            for order in self.battle.orders
            if id in (order.team, order.target) or (order.at and math.dist(at, order.at) <= self._near)
        ):
            self.attempt(Plan(withdrawn=withdrawn))
        elif not id and (passed := self._on_a_move(at, self.memory.group)):
            self.select([passed[1]])
            self.origin = passed[0]
        else:
            super().alternative(at)

    # Showing

    def sight_line(self) -> SightLine | None:
        battle, attack = self.battle, self.attack
        if attack and attack.shots:
            ends = attack.shots[0].farthest, attack.shots[0].aim
        elif attack:
            ends = (
                station(battle, battle.teams[attack.choice.teams[0]]),
                station(battle, battle.teams[attack.choice.target]),
            )
        elif self.smoke:
            ends = station(battle, battle.teams[self.smoke.team]), standing(self.table, self.smoke.at)
        else:
            return None
        if not self._sighted or self._sighted[0] != ends:
            self._sighted = ends, SightLine(battle, *ends)
        return self._sighted[1]

    def remarks(self) -> list[Row]:
        if self.attack and self.attack.odds:
            return attacks.rows(self.battle, self.attack)
        if self.smoke and not self.refusal and (weapon := self.battle.teams[self.smoke.team].kit.smoke):
            lasting = f"A square of {words.metres(weapon.cloud)}, for {counted(weapon.burns, 'turn')}."
            return [Row(f"Smoke from {self.name(self.smoke.team)}", bold=True), Row(lasting)]
        return super().remarks()

    def focus(self) -> Focus:
        # The note is long. It is put beside both this and the pointer, and so off the target and the line of fire.
        shots = self.attack.shots if self.attack else ()
        berth = spot(shots[0].farthest.at if shots else self.pointer or (0, 0), 4 * self._near)
        focus = super().focus()._replace(subject=berth)
        return focus._replace(team=replace(focus.team, at=self.origin)) if focus.team and self.origin else focus

    def draw_under(self, marker: Marker) -> None:
        for team in self.battle.counters(self.battle.phasing):
            if len(team.path) > 1:
                marker.line(team.path, theme.MUTED, 1)

    def draw_over(self, marker: Marker) -> None:
        teams = self.battle.teams
        for id in self._able():
            frame(marker, teams[id].at, theme.GOOD, 1)
        if self.arms is not Arms.SMOKE:
            found = self.reachable(self.arms)
            for id in {target for firer in self.memory.group or found for target in found.get(firer, ())}:
                frame(marker, teams[id].at, theme.BAD, 1)
        for origin, aim in {(origin.at, shot.aim.at) for shot in self.declared for origin in shot.origins}:
            marker.arrow(origin, aim, theme.BAD)
        clouds = [(order.team, order.at) for order in self.battle.orders if order.at]
        for id, at in clouds + ([(self.smoke.team, self.smoke.at)] if self.smoke and not self.refusal else []):
            if weapon := teams[id].kit.smoke:
                marker.arrow(teams[id].at, at, theme.TEXT, 1)
                marker.line(square(at, self.table.inches(weapon.cloud / 2)), theme.TEXT)
        if self.origin:
            marker.square(self.origin, theme.ACCENT)
        if self.attack:
            attacks.draw(marker, self.battle, self.attack)
        super().draw_over(marker)
