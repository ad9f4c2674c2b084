"""Direct fire, return fire and melee."""

import dataclasses
import math
from functools import partial

import pygame
import shapely
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.fulton.ground.window.desk import Commanding
from game.fulton.ground.window.forecast import attack_rows, draw_blast, fallout
from game.fulton.ground.window.lenses import Focus
from game.fulton.ground.window.names import ATTACKS, PHASES, label
from game.story import percent
from game.window.desk import Desk
from game.window.lenses import draw_sight
from game.window.tape import nearest_edges
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.plane import Point
from geometry.scene import scene_of
from geometry.sight import sight
from rules.core.messages import Refusal
from rules.fulton.ground import options
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Fire, Mode, Strike
from rules.fulton.ground.melee import solve_blow
from rules.fulton.ground.odds import odds
from rules.fulton.ground.phases import WhoFires, WhoStrikes, can_act
from rules.fulton.ground.refusals import Why
from rules.fulton.ground.solutions import Solution
from rules.fulton.ground.targeting import MOST_SINGLE_SHOTS, OFF_THE_LINE, most_targets, solve, verify_gun
from rules.fulton.ground.units import Unit

Plan = tuple[Fire | Strike, Solution]
_BLOWS = Mode.NORMAL, Mode.FACE, Mode.WOUND


class Firing(Commanding):
    def __init__(self, desk: Desk[Battle], decision: WhoFires | WhoStrikes) -> None:
        super().__init__(desk)
        self.melee = isinstance(decision, WhoStrikes)
        self.gun, self.mode, self.rounds, self.spread = 0, Mode.NORMAL, 0, True
        self.spotter: str | None = None
        """None for whoever helps most, and empty for nobody."""
        self.marked: tuple[str, ...] = ()
        """The secondary targets that the person has picked. With none, the nearest are taken."""
        self._plans: dict[str, Plan | Refusal] = {}
        self._tags: dict[str, str] = {}
        self._rows: dict[str, list[Row]] = {}
        self._spotters: list[str] | None = None
        self._unsuited: dict[tuple[str, int, Mode], str] = {}
        self.begin_with([unit.id for unit in self.battle.squad(self.side) if can_act(self.battle, unit)])

    def take_up(self, unit: Unit) -> None:
        first = None if self.melee else next(options.shots(self.battle, unit), None)
        self.change(gun=first.gun if first else 0, mode=Mode.NORMAL, rounds=0, marked=(), spotter=None)

    def change(self, **settings: object) -> None:
        vars(self).update(settings)
        self._plans, self._rows, self._spotters = {}, {}, None
        plans = {foe.id: self.plan(foe.id) for foe in self.battle.enemies(self.side)} if self.unit else {}
        self._tags = {
            id: percent(odds(self.battle, plan[1])[0].to_hit)
            for id, plan in plans.items()
            if not isinstance(plan, Refusal)
        }
        self.consider()

    def plan(self, target: str) -> Plan | Refusal:
        if target not in self._plans:
            assert self.unit
            try:
                self._plans[target] = self._blow(self.unit, target) if self.melee else self._shot(self.unit, target)
            except Refusal as refusal:
                self._plans[target] = self._blamed(refusal, self.unit, self.battle[target])
        return self._plans[target]

    def _blamed(self, refusal: Refusal, unit: Unit, target: Unit) -> Refusal:
        if refusal.reason is not Why.NO_SIGHT:
            return refusal
        verdict = sight(scene_of(self.table, ()), self.battle.body(unit), self.battle.body(target))
        return dataclasses.replace(refusal, causes=verdict.blockers)

    def _blow(self, unit: Unit, target: str) -> Plan:
        strike = Strike(unit.id, target, self.mode, self.tactics)
        return strike, solve_blow(self.battle, self.side, strike)

    def _shot(self, unit: Unit, target: str) -> Plan:
        battle, fire = self.battle, Fire(unit.id, target, self.gun, self.mode, rounds=self.rounds, tactics=self.tactics)
        solve(battle, self.side, fire)
        if self.marked:
            fire = replace(fire, others=tuple(id for id in self.marked if id != target))
        elif self.spread and (room := most_targets(unit, fire) - 1):
            fire = replace(fire, others=tuple(options.secondaries(battle, fire)[:room]))
        spotter = next(iter(options.spotters(battle, fire)), "") if self.spotter is None else self.spotter
        fire = replace(fire, spotter=spotter)
        return fire, solve(battle, self.side, fire)

    @property
    def aimed(self) -> Plan | None:
        plan = self.plan(self.hovered) if self.unit and self.hovered and not self.picking else None
        return None if isinstance(plan, Refusal) else plan

    def model_at(self, at: Point | None) -> str | None:
        """A target comes before the flyer that is drawn over it."""
        targets = [(math.dist(at, body.at), body) for body in self.bodies() if at and body.id in self._tags]
        under = [(far, body.id) for far, body in targets if far <= body.radius]
        return min(under)[1] if under else super().model_at(at)

    def consider(self) -> None:
        plan = self.plan(self.hovered) if self.unit and self.hovered and not self.picking else None
        self.refusal = plan if isinstance(plan, Refusal) else None

    def click(self, at: Point) -> None:
        if self.picking and self.hovered:
            self.pick(self.hovered)
        elif aimed := self.aimed:
            self.attempt(aimed[0])
        else:
            self.desk.say(self.why(self.refusal))

    def alternative(self, at: Point) -> None:
        if (id := self.hovered) and not self.picking and not self.melee:
            rest = tuple(other for other in self.marked if other != id)
            self.change(marked=rest if id in self.marked else (*rest, id))

    def back(self) -> bool:
        had = bool(self.marked)
        self.change(marked=())
        return had

    def remarks(self) -> list[Row]:
        if not (aimed := self.aimed):
            return super().remarks()
        if (id := aimed[0].target) not in self._rows:
            self._rows[id] = attack_rows(self.battle, aimed[1])
        return self._rows[id]

    def prompt(self) -> str:
        phase, who = PHASES[self.battle.phase], self.name(self.selected)
        if self._tags:
            return f"{phase}. Click whom {who} {'strikes' if self.melee else 'fires at'}."
        refusals = [plan for plan in self._plans.values() if isinstance(plan, Refusal)]
        telling = [refusal for refusal in refusals if refusal.reason not in (Why.NO_SIGHT, Why.NOT_IN_CONTACT)]
        return f"{who}: {self.why(next(iter(telling + refusals), None))}"

    def actions(self) -> list[Action]:
        return self.phase_actions()

    def _weapon(self, unit: Unit, n: int) -> Action:
        gun, refusal = unit.card.guns[n], ""
        try:
            verify_gun(self.battle, unit, n)
        except Refusal as refused:
            refusal = self.why(refused)
        run = partial(self.change, gun=n, mode=Mode.NORMAL, rounds=0, marked=())
        key, left = pygame.K_1 + n if n < 9 else None, f"{unit.loaded[n]}/{gun.magazine}"
        return Action(f"weapon-{n}", gun.name, run, key, left, refusal=refusal, selected=n == self.gun)

    def _mode(self, unit: Unit, mode: Mode) -> Action:
        """An automatic weapon can attack to wound only with single shots."""
        automatic = not self.melee and unit.card.guns[self.gun].burst > MOST_SINGLE_SHOTS
        rounds = MOST_SINGLE_SHOTS * (automatic and mode is Mode.WOUND)
        run = partial(self.change, mode=mode, rounds=rounds, marked=())
        tip = f"{ATTACKS[mode]}. {self.glossary[ATTACKS[mode]].meaning}" if mode in ATTACKS else ""
        return Action(
            f"mode-{mode}",
            label(mode),
            run,
            tip=tip,
            refusal=self._unsuitable(unit, mode, rounds),
            selected=mode is self.mode,
        )

    def _unsuitable(self, unit: Unit, mode: Mode, rounds: int) -> str:
        """Why the weapon cannot make this attack on anyone, found by trying it on one whom it can fire at."""
        if (key := (unit.id, self.gun, mode)) not in self._unsuited and self._tags and not self.melee:
            self._unsuited[key] = ""
            try:
                solve(self.battle, self.side, Fire(unit.id, next(iter(self._tags)), self.gun, mode, rounds=rounds))
            except Refusal as refusal:
                self._unsuited[key] = self.why(refusal) * (refusal.reason in (Why.WRONG_WEAPON, Why.NEEDS_AIMED_RIFLE))
        return self._unsuited.get(key, "")

    def _settings(self, unit: Unit) -> list[Choices]:
        gun, groups = unit.card.guns[self.gun], []
        if gun.burst > 1 and self.mode not in (Mode.PRECISE, Mode.SUPPRESS):
            counts = [*range(1, min(gun.burst - 1, MOST_SINGLE_SHOTS) + 1), 0]
            buttons = [
                Action(f"rounds-{n}", str(n or gun.burst), partial(self.change, rounds=n), selected=n == self.rounds)
                for n in counts
            ]
            groups.append(Choices("Rounds", buttons))
        extras = []
        if gun.targets > 1 and self.mode in (Mode.NORMAL, Mode.SUPPRESS) and not self.rounds:
            tip = f"{self.glossary['Secondary target'].meaning} Right click enemies to pick them yourself."
            state = f"{len(self.marked)} picked" if self.marked else "nearest" if self.spread else "none"
            run = partial(self.change, spread=bool(self.marked) or not self.spread, marked=())
            extras.append(Action("spread", "Secondary targets", run, detail=state, tip=tip))
        if (helpers := self._helpers()) or self.spotter is not None:
            ring = [None, *helpers, ""]
            following = ring[(ring.index(self.spotter) + 1) % len(ring)] if self.spotter in ring else None
            who = "the best" if self.spotter is None else self.name(self.spotter) if self.spotter else "none"
            run = partial(self.change, spotter=following)
            extras.append(Action("spotter", "Spotter", run, detail=who, tip=self.glossary["Spotter"].meaning))
        return groups + [Choices("", extras, listed=True)] * bool(extras)

    def _helpers(self) -> list[str]:
        if self._spotters is None:
            shots = [plan[0] for plan in self._plans.values() if not isinstance(plan, Refusal)]
            found = (id for shot in shots if isinstance(shot, Fire) for id in options.spotters(self.battle, shot))
            self._spotters = list(dict.fromkeys(found))
        return self._spotters

    def tray(self) -> list[Choices]:
        if not (unit := self.unit) or not (self.melee or unit.card.guns):
            return super().tray()
        modes = [self._mode(unit, mode) for mode in (_BLOWS if self.melee else Mode)]
        groups = [Choices("Attack", modes[:3]), *[Choices("", modes[3:])] * (not self.melee)]
        if not self.melee:
            weapons = Choices("Weapon", [self._weapon(unit, n) for n in range(len(unit.card.guns))], listed=True)
            groups = [weapons, *groups, *self._settings(unit)]
        return groups + self.staking() + super().tray()

    def focus(self) -> Focus:
        focus, unit = super().focus(), self.unit
        if unit and unit.on_table and unit.card.guns and not self.melee:
            focus.gun = unit.card.guns[self.gun]
        if self.pointed and not self.picking:
            # The note keeps clear of everything from here to the pointer, which is the line of fire.
            focus.target, focus.aiming = focus.subject, True
            if (aimed := self.aimed) and (blast := fallout(self.battle, aimed[1])):
                # From close by, as with a bomb, the rings take in the line of fire too.
                rings = self.round_blast(self.pointed.at, *blast)
                if rings and math.dist(rings.at, focus.subject.at) <= 2 * rings.radius:
                    focus.target = rings
        return focus

    def draw_under(self, marker: Marker) -> None:
        if not ((aimed := self.aimed) and self.unit and isinstance(fire := aimed[0], Fire)):
            return
        target = self.battle[fire.target]
        if most_targets(self.unit, fire) > 1:
            lane = shapely.LineString([self.unit.at, target.at]).buffer(self.table.inches(OFF_THE_LINE))
            marker.fill([(x, y) for x, y in lane.exterior.coords], theme.CORRIDOR, 50)
        if blast := fallout(self.battle, aimed[1]):
            draw_blast(marker, self.battle, self.side, target.at, *blast)

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        battle, aimed, shown = self.battle, self.aimed, {body.id: body for body in self.bodies()}
        for id in self.marked:
            marker.halo(shown[id], theme.CORRIDOR, 2.5)
        for id, chance in self._tags.items():
            marker.tag(shown[id], chance, theme.ACCENT)
        if not (self.unit and self.unit.on_table and (target := self.pointed)) or self.picking:
            return
        eye, mark = battle.body(self.unit), battle.body(target)
        if not aimed:
            marker.line(nearest_edges(eye, mark), theme.BAD, 1.5, dashed=True)
            return
        draw_sight(marker, eye, mark, sight(scene_of(self.table, ()), eye, mark))
        cover = aimed[1].aims[0].cover
        for piece in filter(None, map(battle.piece, filter(None, (cover.by, cover.obscured_by)))):
            marker.outline(piece, theme.RANGE, 2)
        for aim in aimed[1].aims[1:]:
            marker.halo(shown[aim.target], theme.CORRIDOR, 2.5)
