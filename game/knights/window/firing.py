"""Choosing attacks: in the two fire phases, and in close combat."""

import math
from functools import partial
from typing import NamedTuple

import pygame

from art import theme
from art.overlays import Marker
from game.knights import words
from game.knights.window.desk import Looking
from game.knights.window.forecast import blast_worth, friends_caught, scan_rows, shot_rows, worth
from game.knights.window.lenses import Focus
from game.story import capital
from game.window.desk import Desk
from game.window.hex_shading import outline_hexes
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.plane import Point
from rules.core.messages import Refusal
from rules.knights.battle import Battle, Phase
from rules.knights.choices import Cancel, Done, Fire, Run, Scan
from rules.knights.close_combat import WhoStrikes
from rules.knights.fire_phases import WhoFires, can_act
from rules.knights.odds import shot_odds
from rules.knights.programs import PROGRAM_APS
from rules.knights.refusals import Why
from rules.knights.sight import Sight, sight
from rules.knights.stats import WeaponType
from rules.knights.targeting import shots, solve, solve_scan, weapon_fault
from rules.knights.units import Program, Task, Unit

_IN_A_ROW = 4
_BEST = "best"
"""In place of a warhead: whichever should do most harm to the target."""
_TASKS = {
    Task.PROXIMITY: ("Nearest", "The computer fires this weapon at the nearest enemy, every turn."),
    Task.CIWS: ("Antimissile", "The computer fires this weapon at incoming rounds."),
}


class Arm(NamedTuple):
    """What a click attacks with. With no weapon and no `scan`, it is whichever is best against the target."""

    weapon: int | None = None
    warhead: str = ""
    scan: bool = False
    program: bool = False


class Firing(Looking):
    def __init__(self, desk: Desk[Battle], decision: WhoFires | WhoStrikes) -> None:
        super().__init__(desk)
        own = self.battle.active(decision.side)
        self.close = isinstance(decision, WhoStrikes)
        able = decision.units if isinstance(decision, WhoStrikes) else [u.id for u in own if can_act(self.battle, u)]
        self.begin_with(list(able))
        self.arm = Arm()
        self.choice: Fire | Scan | Run | None = None
        self._aimed: object = None
        self._rows: list[Row] = []
        self._best: dict[tuple[str, str], Fire | None] = {}

    def pick(self, id: str) -> None:
        if self.battle[id].side != self.desk.view.side:
            self.studied = id
        elif id != self.selected:
            self.selected, self.arm = id, Arm()

    def back(self) -> bool:
        had, self.arm = self.arm, Arm()
        return had != self.arm

    def best(self, unit: Unit, target: str) -> Fire | None:
        """A round is spent only if no gun can do any harm, and never unasked where it would catch a friend."""
        if (unit.id, target) not in self._best:
            ranked = []
            for shot in shots(self.battle, unit):
                if shot.target == target and not friends_caught(self.battle, aim := solve(self.battle, shot)):
                    value = worth(shot_odds(self.battle, aim).toll)
                    ranked += [((value > 0, not shot.warhead, value), shot)] * (value > 0 or not shot.warhead)
            self._best[unit.id, target] = max(ranked, key=lambda entry: entry[0])[1] if ranked else None
        return self._best[unit.id, target]

    def _round(self, unit: Unit, n: int, target: str = "") -> Fire:
        """With the chosen warhead, or else with the best that spares its friends."""
        at = None if target else self.hex
        if self.arm.warhead != _BEST:
            return Fire(unit.id, n, target, self.arm.warhead, at)

        def merit(shot: Fire) -> tuple[bool, bool, float]:
            if self.check(shot):
                return False, False, 0
            aim = solve(self.battle, shot)
            harm = blast_worth(self.battle, aim) + (worth(shot_odds(self.battle, aim).toll) if target else 0)
            return True, not friends_caught(self.battle, aim), harm

        return max((Fire(unit.id, n, target, load.warhead.id, at) for load in unit.ammunition(n)), key=merit)

    def _screening(self, unit: Unit) -> bool:
        """Whether the chosen round may be dropped on its own side, so that a click there does not select."""
        loads = unit.ammunition(self.arm.weapon or 0)
        return any(load.warhead.harmless for load in loads if load.warhead.id == self.arm.warhead)

    def _wanted(self, unit: Unit) -> Fire | Scan | Run | None:
        arm, over = self.arm, self.battle.units.get(self.hovered or "")
        if not over or over.side == unit.side:
            lobbed = arm.warhead and self.hex and (not over or self._screening(unit))
            return self._round(unit, arm.weapon or 0) if lobbed else None
        if arm.scan or not unit.card.weapons:
            return Scan(unit.id, over.id)
        if arm.weapon is None:
            return self._fallback(unit, over.id)
        if arm.program:
            return Run(unit.id, Program(Task.TARGET, arm.weapon, over.id))
        return self._round(unit, arm.weapon, over.id)

    def _fallback(self, unit: Unit, target: str) -> Fire | Scan:
        """The best shot, or else a sensor attack, or else the longest gun, so that its refusal can be shown."""
        shot = self.best(unit, target)
        if (not shot or self.check(shot)) and not self.check(Scan(unit.id, target)):
            return Scan(unit.id, target)
        weapons = unit.card.weapons
        longest = max(
            range(len(weapons)),
            key=lambda n: (not weapon_fault(self.battle, unit, n), not weapons[n].ammunition, weapons[n].ranges[2]),
        )
        return shot or Fire(unit.id, longest, target, next((load.warhead.id for load in unit.ammunition(longest)), ""))

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        if (aimed := (self.selected, self.arm, self.hovered, self.hex)) == self._aimed:
            return
        self._aimed, self.choice = aimed, self._wanted(self.unit) if self.unit and self.unit.active else None
        self.refusal, self._rows = self.check(self.choice) if self.choice else None, []
        if isinstance(self.choice, Fire) and not self.refusal:
            self._rows = shot_rows(self.battle, solve(self.battle, self.choice))
        elif isinstance(self.choice, Scan) and not self.refusal:
            self._rows = scan_rows(self.battle, solve_scan(self.battle, self.choice))
        elif isinstance(self.choice, Run) and not self.refusal and (unit := self.unit):
            program = words.program_name(self.battle, unit, self.choice.program)
            self._rows = [
                Row(f"Program: {program}", colour=theme.ACCENT, bold=True),
                Row("To start it", words.aps(unit.cost(PROGRAM_APS))),
            ]

    def _obstruction(self) -> Sight | None:
        if not (self.refusal and self.refusal.reason is Why.NO_SIGHT and self.unit and self.hex):
            return None
        over = self.battle.units.get(self.hovered or "")
        ignored = frozenset((*self.unit.sees_through, *(over.sees_through if over else ())))
        return sight(self.battle.field, self.unit.hex, over.hex if over else self.hex, ignored)

    def remarks(self) -> list[Row]:
        if (blocked := self._obstruction()) and blocked.block:
            return [Row(f"{self.why(self.refusal)} {words.BLOCKS[blocked.block]}", colour=theme.BAD), *self.ground()]
        return self._rows or super().remarks()

    def click(self, at: Point) -> None:
        if self.choice:
            self.attempt(self.choice)
        elif self.hovered:
            self.pick(self.hovered)

    def prompt(self) -> str:
        if not (unit := self.unit) or unit.id not in self.ready:
            return "That unit has no attack to make. Press Tab for one that has."
        aim = "Click an enemy or a hex" if self.arm.warhead and not self.close else "Click an enemy"
        if self.arm.program:
            return f"Click the enemy that the computer of {self.name(unit.id)} is to fire at."
        if self.close:
            return f"Close combat. {self.name(unit.id)} strikes. {aim} in its hex."
        if self.battle.phase is Phase.TERMINAL_FIRE:
            return f"Terminal Fire. {self.name(unit.id)} has one attack. {aim}."
        left = words.aps(unit.aps - unit.spent)
        holding = ", or hold fire to move freely" * (not unit.attack_mode)
        return f"Initial Fire. {self.name(unit.id)} has {left}. {aim}{holding}."

    def actions(self) -> list[Action]:
        label = "Hold back" if self.close else "End phase"
        following = Action("next-unit", "Next", partial(self.cycle, self.ready), pygame.K_TAB)
        return [*[following] * (self.ready != [self.selected]), self.offer("end-phase", label, Done(), pygame.K_x)]

    def _arming(self, id: str, label: str, arm: Arm, key: int | None = None, **more: str) -> Action:
        lit = arm == self.arm or (id.startswith("weapon") and arm.weapon == self.arm.weapon)
        return Action(id, label, partial(setattr, self, "arm", arm), key, selected=lit, **more)  # type: ignore[arg-type]

    def tray(self) -> list[Choices]:
        if not (unit := self.unit) or unit.id not in self.ready:
            return super().tray()
        best = "The gun that should do most harm to whoever you point at. It spares your rounds."
        blind = "" if unit.sensors and unit.can_lock else self.why(Refusal(Why.NO_SENSORS))
        modes = [
            self._arming("best", "Best weapon", Arm(), tip=best),
            self._arming("scan", "Sensors", Arm(scan=True), pygame.K_0, tip="Try for a lock-on.", refusal=blind),
        ]
        weapons = [self._weapon(unit, n, count) for n, count in self._armoury(unit)]
        groups = [Choices("Attack with", modes), Choices("", weapons, listed=True)]
        return [
            *(group for group in groups if group.actions),
            *self._warheads(unit),
            *self._programs(unit),
            *super().tray(),
        ]

    def _armoury(self, unit: Unit) -> list[tuple[int, int]]:
        """The weapons worth a button, and how many each stands for. A blade has none until there is a close combat."""
        alike: dict[object, list[int]] = {}
        for n, weapon in enumerate(unit.card.weapons):
            if self.close or weapon.ranges[2]:
                kind = n if weapon.ammunition else (weapon, weapon_fault(self.battle, unit, n))
                alike.setdefault(kind, []).append(n)
        return [(same[0], len(same)) for same in alike.values()]

    def _weapon(self, unit: Unit, n: int, count: int) -> Action:
        weapon, loads = unit.card.weapons[n], unit.ammunition(n)
        empty = weapon.type is WeaponType.LAUNCHER and not loads
        fault = weapon_fault(self.battle, unit, n)
        refusal = self.why(Refusal(fault)) if fault else "It has no rounds left." * empty
        arm, key = Arm(n, _BEST if loads else ""), pygame.K_1 + n if n < 9 else None
        label, tip = weapon.name + f" ×{count}" * (count > 1), words.about_weapon(weapon)
        return self._arming(f"weapon-{n}", label, arm, key, refusal=refusal, tip=tip)

    def _warheads(self, unit: Unit) -> list[Choices]:
        loads = [
            self._arming(
                f"warhead-{kind.id}",
                f"{kind.code} ×{rounds}",
                Arm(self.arm.weapon, kind.id),
                tip=words.about_warhead(kind),
            )
            for kind, rounds in (
                (load.warhead, load.rounds)
                for load in ([] if self.arm.weapon is None else unit.ammunition(self.arm.weapon))
            )
        ]
        if loads:
            tip = "The round that should do most harm where you point, and spare your own side."
            loads.insert(0, self._arming("warhead-best", "Best", Arm(self.arm.weapon, _BEST), tip=tip))
        across = math.ceil(len(loads) / math.ceil(len(loads) / _IN_A_ROW)) if loads else 1
        return [Choices("Warhead" * (not n), loads[n : n + across]) for n in range(0, len(loads), across)]

    def _programs(self, unit: Unit) -> list[Choices]:
        groups, n = [], self.arm.weapon
        if unit.card.programs and n is not None and not self.arm.warhead:
            runs = [
                self.offer(f"program-{task}", label, Run(unit.id, Program(task, n)), tip=tip)
                for task, (label, tip) in _TASKS.items()
            ]
            tip = "Then click an enemy, at which the computer will fire this weapon every turn."
            groups.append(
                Choices("Program", [*runs, self._arming("program-target", "Target", Arm(n, program=True), tip=tip)])
            )
        cancels = [
            self.offer(
                f"cancel-{each.weapon}",
                capital(words.program_name(self.battle, unit, each)),
                Cancel(unit.id, each.weapon),
                detail="cancel",
            )
            for each in unit.programs
        ]
        return groups + [Choices("Running", cancels, listed=True)] * bool(cancels)

    def focus(self) -> Focus | None:
        focus, shot = Focus(self.battle, self.unit if self.unit and self.unit.active else None, self.hex), self.choice
        n = shot.weapon if isinstance(shot, Fire) and shot.unit == self.selected else self.arm.weapon
        focus.origin = self.battle.body(focus.unit) if focus.unit and shot else None
        if focus.unit and n is not None:
            focus.weapon = focus.unit.card.weapons[n]
        if isinstance(shot, Fire) and shot.warhead and not self.refusal and (aim := solve(self.battle, shot)).warhead:
            focus.blast = aim.at, aim.warhead
        return focus

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        grid, places = self.battle.field.grid, {body.id: body for body in self.bodies()}
        if not (self.choice and self.hex):
            return
        end = places[self.hovered].at if self.hovered else grid.centre(self.hex)
        colour = theme.BAD if self.refusal else theme.ACCENT
        marker.line([places[self.choice.unit].at, end], colour, dashed=bool(self.refusal))
        if blocked := self._obstruction():
            outline_hexes(marker, grid, blocked.blockers, theme.BAD, 3)
        elif isinstance(self.choice, Fire) and not self.refusal:
            for friend in friends_caught(self.battle, solve(self.battle, self.choice)):
                marker.tag(places[friend], "At risk", theme.BAD)
