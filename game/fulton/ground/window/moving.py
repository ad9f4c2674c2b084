"""The movement phase: the four options, doors, and getting in and out of vehicles."""

import dataclasses
from collections.abc import Callable
from functools import cache, partial

import pygame
from msgspec.structs import replace

from art import theme
from art.fulton.ground import draw_figure
from art.overlays import Marker
from game.fulton.ground.window.desk import Commanding
from game.fulton.ground.window.figures import altitude, figure
from game.fulton.ground.window.footing import Footing
from game.fulton.ground.window.lenses import Focus, Reach, watchers
from game.fulton.ground.window.names import label, signed
from game.story import counted, percent
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.body import Body
from geometry.paths import path_length
from geometry.plane import Point, bearing_to
from geometry.table import Piece
from rules.core.messages import Choice, Refusal
from rules.fulton.ground import options
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Board, Carry, Dismount, Move, UseDoor
from rules.fulton.ground.fixtures import within_reach
from rules.fulton.ground.movement import judge, metres_left, paces, plan, verify_pace
from rules.fulton.ground.phases import WhoMoves, can_act
from rules.fulton.ground.refusals import Why, actor
from rules.fulton.ground.sight import cover_from, touching
from rules.fulton.ground.stats import Gear
from rules.fulton.ground.targeting import ACTIONS, SNAP_SHOT, VEHICLE_MOVEMENT, action_of
from rules.fulton.ground.units import Pace, Unit
from rules.fulton.ground.zero_g import weightless

_ON_FOOT = Pace.EVADE, Pace.WALK, Pace.RUN
_HUES = {Pace.RUN: ("RANGE", 34), Pace.WALK: ("REACH", 58), Pace.EVADE: ("LOCK", 70), Pace.DRIVE: ("REACH", 44)}
_MOST_WATCHERS = 4


def ghost(battle: Battle, move: Move) -> Body:
    unit = battle[move.unit]
    points = unit.at, *move.path
    return battle.body(replace(unit, facing=bearing_to(*points[-2:]) if move.path else unit.facing), points[-1])


def prospects(battle: Battle, move: Move) -> list[Row]:
    """How the unit would stand after a move."""
    unit, body = battle[move.unit], ghost(battle, move)
    if unit.vehicle:
        rows = [Row("Return Fire", "yes, by fire control" if Gear.FIRE_CONTROL in unit.devices else "none")]
    else:
        snap = SNAP_SHOT.get(move.pace, 0) + 2 * (Gear.TARGETING_DISPLAY in unit.gear)
        rows = [Row("Its own fire", "none" if move.pace is Pace.EVADE else f"{signed(snap)}, no return fire")]
    seeing = watchers(battle, unit, body)
    rows.append(
        Row("Seen by", counted(len(seeing), "known enemy", "known enemies"), theme.BAD if seeing else theme.GOOD)
    )
    there = replace(unit, at=body.at, facing=body.facing, moved=1.0)
    if chassis := unit.card.chassis:
        for action, value in zip(ACTIONS, VEHICLE_MOVEMENT[chassis.hull], strict=True):
            if names := [foe.card.name for foe in seeing if action_of(there, foe) == action]:
                whom = names[0] if len(names) == 1 else f"{len(names)} of them"
                rows.append(Row(f"To {whom}", f"{action}, {signed(value)} to hit it"))
        return rows
    covers = [(cover_from(battle, battle.body(foe), body), foe) for foe in seeing]
    covers.sort(key=lambda pair: -pair[0].value - pair[0].obscurement)
    for cover, foe in covers[:_MOST_WATCHERS]:
        parts = [f"{percent(cover.share)} hidden, {signed(cover.value)}"] * bool(cover.value)
        parts += [f"obscured {signed(cover.obscurement)}"] * bool(cover.obscurement)
        rows.append(Row(f"From {foe.card.name}", "; ".join(parts) or "no cover", theme.GOOD if parts else theme.BAD))
    if rest := [cover.value + cover.obscurement for cover, _ in covers[_MOST_WATCHERS:]]:
        rows.append(
            Row(f"From {counted(len(rest), 'other')}", f"{signed(min(rest))} at best" if any(rest) else "no cover")
        )
    warnings = {
        "Cover counts only once it Stands or Evades.": move.pace is not Pace.EVADE and any(c.value for c, _ in covers),
        "Suppressed: 1 time in 6 it is hit as it sets off.": unit.suppressed and not unit.moved and move.path,
        "Zero-G: it must keep control there.": weightless(battle, there),
        "It ends in contact, for Melee.": any(
            not foe.vehicle and touching(battle, there, foe) for foe in battle.enemies(unit.side)
        ),
    }
    return rows + [Row(text, colour=theme.ACCENT) for text, wanted in warnings.items() if wanted]


def errand_name(battle: Battle, errand: Choice) -> str:
    match errand:
        case UseDoor(door=name):
            door = battle.piece(name)
            return f"{'Close' if door and door.fact('door') == 'open' else 'Open'} {name}"
        case Board():
            return f"Board {battle[errand.vehicle].card.name}"
        case Dismount():
            return f"{battle[errand.unit].card.name} gets out"
        case Carry(unit=id, casualty=casualty):
            return f"{'Lift' if casualty else 'Put down'} {battle[casualty or battle[id].carrying].card.name}"
    return label(type(errand).__name__)


class Moving(Commanding):
    def __init__(self, desk: Desk[Battle], decision: WhoMoves) -> None:
        super().__init__(desk)
        self.pace: Pace | None = None
        """With none chosen it Walks, or Runs if it must."""
        self.deed: Choice | None = None
        self.beyond: list[Point] = []
        """The whole way, if the move stops short."""
        self.footing: Footing
        self._reach: Callable[[], Reach] | None = None
        self._rows: list[Row] | None = None
        able = [unit for unit in self.battle.squad(self.side) if can_act(self.battle, unit)]
        self.ready = [unit.id for unit in able if unit.on_table and unit.pace is Pace.STAND]
        if desk.selected in [unit.id for unit in able if unit.on_table]:
            self.pick(desk.selected or "")
        else:
            self.begin_with(self.ready)
        if not self.selected and able:
            self.pick(able[0].id)

    def take_up(self, unit: Unit) -> None:
        self.footing, self.open = Footing(self.battle, unit), paces(self.battle, unit)
        self.errands = [
            errand
            for one in self.battle.squad(self.side)
            if unit.id in (one.id, one.aboard)
            for errand in options.errands(self.battle, one)
        ]
        self._go(None)

    def _go(self, pace: Pace | None) -> None:
        self._reach = cache(partial(self._find_reach, [pace] if pace else self.open[::-1]))
        self.change(pace=pace)

    def _find_reach(self, shown: list[Pace]) -> Reach:
        unit = self.footing.unit
        areas = self.footing.reach(tuple(self.table.inches(metres_left(unit, pace)) for pace in shown))
        return [(area, getattr(theme, _HUES[pace][0]), _HUES[pace][1]) for area, pace in zip(areas, shown, strict=True)]

    def consider(self) -> None:
        self.deed, self.refusal, self.beyond, self._rows = None, None, [], None
        if self.unit and self.at and self.table.margin(self.at) >= 0:
            try:
                self.deed = self._deed(self.unit, self.at)
            except Refusal as refusal:
                self.refusal = None if self.picking else refusal

    def _deed(self, unit: Unit, at: Point) -> Choice | None:
        other, piece = self.pointed, self.piece
        if other and other.id == unit.id:
            return None
        actor(self.battle, self.side, unit.id)
        if other and other.side == self.side and other.vehicle and not self.check(Board(unit.id, other.id)):
            return Board(unit.id, other.id)
        if not other and piece and piece.fact("door") and piece in within_reach(self.battle, unit):
            if refusal := self.check(UseDoor(unit.id, piece.name)):
                raise dataclasses.replace(refusal, causes=refusal.causes or (piece,))
            return UseDoor(unit.id, piece.name)
        if not other and (fallen := self.fallen) and not self.check(Carry(unit.id, fallen.id)):
            return Carry(unit.id, fallen.id)
        if not self.open:
            verify_pace(self.battle, unit, Pace.DRIVE if unit.vehicle else self._taken(unit))
            raise Refusal(Why.IMMOBILE if not unit.moved else Why.TOO_FAR, self._metres(unit, [at]))
        shut = piece if piece and (piece.fact("security") or piece.fact("door") in ("closed", "jammed")) else None
        thing: Unit | Piece | None = other or (None if unit.flying else shut)
        return self._move(unit, self.footing.beside(thing, at) if thing else self.footing.snapped(at))

    @staticmethod
    def _taken(unit: Unit) -> Pace:
        return Pace.EVADE if unit.pace is Pace.STAND else unit.pace

    def _metres(self, unit: Unit, way: list[Point]) -> float:
        return self.table.metres(path_length(unit.at, way))

    def _move(self, unit: Unit, goal: Point) -> Move:
        wished = [self.pace] if self.pace else [pace for pace in self.open if pace is not Pace.EVADE] or self.open
        if (way := self.footing.way_to(goal)) is None:
            try:
                plan(self.battle, unit.id, wished[0], goal)
            except Refusal as refusal:
                raise self.footing.cut_off(goal) if refusal.reason is Why.NO_WAY else refusal from None
        metres = self._metres(unit, way or [])
        if pace := next((pace for pace in wished if metres <= metres_left(unit, pace)), None):
            judge(self.battle, self.side, move := Move(unit.id, pace, tuple(way or ())))
            return move
        self.beyond = way or []
        return plan(self.battle, unit.id, wished[-1], goal, short=True)

    def click(self, at: Point) -> None:
        if self.picking and self.hovered:
            self.pick(self.hovered)
        elif isinstance(move := self.deed, Move) and self._finishes(move):
            # The next tool begins with whoever is selected now.
            after = [id for id in self.ready if id != move.unit]
            order = list(self.battle.units)
            self.selected = min(
                after, key=lambda id: (order.index(id) - order.index(move.unit)) % len(order), default=move.unit
            )
            self.attempt(move)
        else:
            self._do()

    def _finishes(self, move: Move) -> bool:
        """Whoever ends beside a door, a vehicle or a casualty probably has more to do."""
        there = replace(self.battle[move.unit], at=ghost(self.battle, move).at)
        after = self.battle.copy()
        after.change(there.id, at=there.at, pace=move.pace)
        return not options.errands(after, after[there.id]) or bool(there.carrying)

    def alternative(self, at: Point) -> None:
        """It keeps the unit selected, and steps into an open doorway rather than shutting the door."""
        if self.unit and self.open and self.piece and self.piece.fact("door") == "open" and not self.pointed:
            try:
                self.deed = self._move(self.unit, self.footing.snapped(at))
            except Refusal as refusal:
                self.deed, self.refusal = None, refusal
        self._do()

    def _do(self) -> None:
        if self.deed:
            self.attempt(self.deed)
        else:
            self.desk.say(self.why(self.refusal))

    def remarks(self) -> list[Row]:
        if self._rows is None:
            self._rows = self._remarks()
        return self._rows

    def _remarks(self) -> list[Row]:
        deed, unit = self.deed, self.unit
        if not (deed and unit):
            return super().remarks()
        if self.picking:
            what = errand_name(self.battle, deed) if isinstance(deed, Board) else "Go beside"
            return [*self.about(), Row(f"Click to select. Right click: {what}.", colour=theme.FAINT)]
        if not isinstance(deed, Move):
            return [Row(errand_name(self.battle, deed), colour=theme.ACCENT, bold=True), *self.about()[1:]]
        cost = f"{self._metres(unit, list(deed.path)):.1f} of {metres_left(unit, deed.pace):.1f} m"
        rows = [Row("Fly" if unit.flying else label(deed.pace), cost, theme.ACCENT, bold=True)]
        if self.beyond:
            rows.append(
                Row(f"It stops short: the whole way is {self._metres(unit, self.beyond):.1f} m.", colour=theme.BAD)
            )
        return rows + prospects(self.battle, deed) + self.about()

    def prompt(self) -> str:
        if not (unit := self.unit):
            return "Click one of your units."
        if unit.aboard:
            then = "Get out from the list, or pick another." if self.errands else "Pick another, or end the phase."
            return f"{unit.card.name} is aboard {self.name(unit.aboard)}. {then}"
        if not self.open:
            return f"{unit.card.name} can go no further. Pick another, or end the phase."
        if unit.pace is not Pace.STAND:
            left = f"{unit.card.name} has {metres_left(unit, unit.pace):.1f} m left."
            return f"{left} Click to go on{', or end the phase' * (not self.ready)}."
        return f"Click where {unit.card.name} goes. Whoever is not moved Stands."

    def actions(self) -> list[Action]:
        return self.phase_actions()

    def _option(self, unit: Unit, pace: Pace, n: int) -> Action:
        refusal = "" if pace in self.open else self.why(self.check(Move(unit.id, pace))) or "It has no move left."
        run = partial(self._go, None if pace is self.pace else pace)
        tip, left = self.glossary[label(pace)].meaning, f"{round(metres_left(unit, pace), 1):g} m"
        return Action(
            f"pace-{pace}", f"{n}  {label(pace)}", run, pygame.K_0 + n, left, tip, refusal, selected=pace is self.pace
        )

    def tray(self) -> list[Choices]:
        if not (unit := self.unit):
            return super().tray()
        groups = []
        if unit.on_table and not unit.vehicle:
            chosen = [self._option(unit, pace, n) for n, pace in enumerate(_ON_FOOT, 1)]
            still = self.offer(
                "evade-here", "4  Evade on the spot", Move(unit.id, Pace.EVADE), pygame.K_4, detail="0 m"
            )
            title = (
                "Movement option"
                if self.pace or not {Pace.WALK, Pace.RUN} <= {*self.open}
                else "Walk or Run, unless you choose"
            )
            groups.append(Choices(title, chosen + [still] * (unit.pace is Pace.STAND), listed=True))
        errands = [
            self.offer(f"errand-{n}", errand_name(self.battle, errand), errand) for n, errand in enumerate(self.errands)
        ]
        return groups + [Choices("At hand", errands, listed=True)] * bool(errands) + super().tray()

    def focus(self) -> Focus:
        focus = super().focus()
        if self.unit and self.unit.on_table:
            focus.reach = self._reach if self.open else None
            if isinstance(self.deed, Move) and not self.picking:
                focus.subject = focus.target = ghost(self.battle, self.deed)
        return focus

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        deed, unit = self.deed, self.unit
        if isinstance(deed, UseDoor) and self.piece:
            marker.outline(self.piece, theme.ACCENT, 2.5)
        elif isinstance(deed, Move) and unit and not self.picking:
            if self.beyond:
                marker.line([unit.at, *self.beyond], theme.BAD, 1.5, dashed=True)
            marker.line([unit.at, *deed.path], getattr(theme, _HUES[deed.pace][0]), 2.5)
            look = figure(replace(unit, pace=deed.pace))
            draw_figure(marker.surface, marker.camera, ghost(self.battle, deed), look, 200, altitude(unit))
