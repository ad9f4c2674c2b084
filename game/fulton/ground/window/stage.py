"""The units on the table, and each event acted out."""

from art import effects, theme
from art.attacks import draw_attack, family_of
from art.fulton.ground import draw_chips, draw_figure, draw_objective
from art.livery import LIVERIES
from art.overlays import Marker
from game.fulton.ground import words
from game.fulton.ground.window.figures import altitude, as_drawn, chips, figure, standing
from game.fulton.ground.window.names import label, signed
from game.story import counted
from game.window.marking.stage import Caption, MarkingStage
from geometry.body import Body
from geometry.ground import footprint
from geometry.paths import path_length
from geometry.plane import Point, advance, bearing_to
from geometry.table import Piece
from rules.core.messages import Event
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.blasts import GUARDED_SIDE
from rules.fulton.ground.movement import cut
from rules.fulton.ground.stats import Form, Gun
from rules.fulton.ground.units import Fate, Pace, Unit

_SECONDS: dict[type[Event], float] = {
    e.Placed: 0.08,
    e.Rolled: 0.6,
    e.Deviated: 0.7,
    e.Fired: 0.65,
    e.Struck: 0.5,
    e.Burst: 0.85,
    e.Spotted: 0.5,
    e.TerrainChanged: 0.5,
    e.RoundArrived: 0.7,
    e.SurpriseGained: 1.1,
    e.MoraleChecked: 0.9,
    e.Hacked: 0.8,
    e.TacticsSpent: 0.4,
}
_INCHES_A_SECOND = {Pace.EVADE: 4.0, Pace.WALK: 6.0, Pace.RUN: 11.0}
_LONGEST_MOVE = 1.5
_EXPLOSIVE = e.Change.BLOWN_OPEN, e.Change.BREACHED, e.Change.DOOR_JAMMED
_FAMILIES = {Form.GRENADE: "grenade", Form.BOMB: "grenade", Form.LAUNCHER: "missile", Form.CANNON: "cannon"}
_FLIGHT = {"grenade": 0.55, "missile": 0.57}
"""How much of such an effect is the round in the air. Its burst is another event."""


def _family(gun: Gun) -> str:
    if "laser" in gun.id:
        return "laser"
    return "missile" if gun.missile else "plasma" if gun.energy else _FAMILIES.get(gun.form, family_of(gun.id))


def middle(piece: Piece) -> Point:
    centre = footprint(piece).centroid
    return centre.x, centre.y


def draw_guarded(marker: Marker, battle: Battle, at: Point) -> None:
    half = battle.table.inches(GUARDED_SIDE) / 2
    corners = [(at[0] + x * half, at[1] + y * half) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))]
    marker.line(corners, theme.LOCK, 1.5, dashed=True)


def _harm(event: Event) -> Caption | None:
    match event:
        case e.Scored(hits=hits):
            return Caption(
                event.target, counted(hits, "hit") if hits else "Miss", theme.ACCENT if hits else theme.MUTED
            )
        case e.Wounded():
            return Caption(event.unit, words.wound_name(event.wound), theme.BAD if event.wound else theme.MUTED)
        case e.Damaged():
            return Caption(event.unit, label(event.harm or event.severity), theme.BAD if event.harm else theme.MUTED)
        case e.Suppressed() | e.Stunned() | e.Discovered():
            return Caption(event.unit, type(event).__name__, theme.BAD)
        case e.Fell():
            return Caption(event.unit, event.fate.title(), theme.BAD)
        case e.ControlChecked(kept=False):
            return Caption(event.unit, "Flailing", theme.BAD)
    return None


class Stage(MarkingStage[Battle]):
    def __init__(self) -> None:
        super().__init__()
        self._standing: tuple[int, list[Body]] = -1, []

    def bodies(self) -> list[Body]:
        if self._standing[0] != self.changes:
            self._standing = self.changes, standing(self.battle)
        return self._standing[1]

    def caption(self, event: Event) -> Caption | None:
        match event:
            case e.Spotted(units=units) if units:
                return Caption(units[0].id, "Spotted", theme.ACCENT)
            case e.Boarded():
                return Caption(event.vehicle, f"{words.unit_name(self.battle, event.unit)} boards", theme.TEXT)
            case e.Dismounted():
                return Caption(event.unit, "Gets out", theme.TEXT)
            case e.Carried():
                return Caption(event.unit, "Lifts" if event.lifted else "Puts down", theme.TEXT)
            case e.Moved(metres=0):
                return Caption(event.unit, label(event.pace), theme.TEXT)
            case e.Dogfought():
                return Caption(event.unit, "On its tail" if event.won else "Outflown", theme.LOCK)
            case e.Intercepted():
                return Caption(event.unit, "Shot down" if event.stopped else "Not stopped", theme.LOCK)
            case e.ExperienceSpent():
                return Caption(event.unit, f"{signed(-event.points)} experience", theme.ACCENT)
            case e.FireCalled():
                return Caption(event.unit, "Calls for fire", theme.BLAST)
            case e.Worked():
                return Caption(event.unit, label(event.job), theme.TEXT)
            case e.Treated():
                return Caption(event.unit, "Healed" if event.healed else "Not healed", theme.GOOD)
            case e.Repaired():
                return Caption(event.unit, "Repaired", theme.GOOD)
            case e.DrugTurned():
                return Caption(event.unit, f"{label(event.drug)} {'works' if event.working else 'ends'}", theme.LOCK)
        return _harm(event)

    def seconds_for(self, event: Event) -> float:
        if isinstance(event, e.Moved) and event.metres:
            inches = path_length(event.path[0], event.path[1:])
            return min(0.2 + inches / _INCHES_A_SECOND.get(event.pace, 10.0), _LONGEST_MOVE)
        return _SECONDS.get(type(event)) or super().seconds_for(event)

    def lands(self, event: Event) -> float:
        if isinstance(event, e.TerrainChanged):
            return 0.3 * (event.change in _EXPLOSIVE)
        if isinstance(event, e.Fell):
            return 0.0 if self.battle[event.unit].person else 0.4
        return 0.0 if isinstance(event, e.Fired | e.Struck | e.TacticsSpent) else super().lands(event)

    def _place(self, unit: Unit) -> Body:
        body, event = self.battle.body(unit), self.event
        if bearer := next((other for other in self.battle.units.values() if other.carrying == unit.id), None):
            ahead = self._place(bearer)
            return body.moved(advance(ahead.at, ahead.facing + 180, ahead.radius), ahead.facing + 90)
        if isinstance(event, e.Moved) and event.unit == unit.id and event.metres and self.progress < 1:
            gone = cut(event.path, self.progress * path_length(event.path[0], event.path[1:]))
            return body.moved(gone[-1], bearing_to(*(gone[-2:] if len(gone) > 1 else event.path[:2])))
        return body

    def draw_models(self, marker: Marker, seconds: float) -> None:
        surface, camera, battle = marker.surface, marker.camera, self.battle
        self._draw_orders(marker)
        shown = [unit for unit in battle.units.values() if not unit.aboard and unit.fate is not Fate.LEFT]
        for unit in sorted(shown, key=lambda unit: (unit.on_table, unit.flying)):
            body = self._place(unit)
            draw_figure(surface, camera, body, figure(unit), altitude=altitude(unit))
            if unit.on_table:
                draw_chips(surface, camera, body, chips(battle, unit))
                marker.keep_clear(as_drawn(camera, body))
            elif not unit.person:
                effects.draw_smoke(surface, camera, body.at, body.radius, seconds, len(unit.card.name))

    def _draw_orders(self, marker: Marker) -> None:
        """Objectives, rounds on their way and guarded ground."""
        battle = self.battle
        for side, own in enumerate(battle.sides):
            for piece in filter(None, map(battle.piece, own.objectives)):
                holder = LIVERIES[side] if piece.name in own.hacked else None
                draw_objective(marker.surface, marker.camera, middle(piece), 0.6, holder)
                marker.outline(piece, theme.ACCENT, 1)
                marker.tag(Body("", middle(piece), 0.6, 0), piece.name, theme.ACCENT, 10)
            for mission in own.missions:
                blast = battle.table.inches(own.guns[mission.battery].battery.shell.blast)
                marker.cross(mission.at, theme.BLAST)
                marker.ring(mission.at, blast, theme.BLAST, 1.5, dashed=True)
                marker.label(advance(mission.at, 0, blast), f"Lands in turn {mission.due}", theme.BLAST, 10)
        for unit in battle.units.values():
            if unit.guard and unit.guard.at and unit.on_table:
                draw_guarded(marker, battle, unit.guard.at)

    def draw_event(self, marker: Marker) -> None:
        surface, camera, battle, t, seed = marker.surface, marker.camera, self.battle, self.progress, self.count
        match event := self.event:
            case e.Fired(solution=shot):
                unit = battle[shot.unit]
                look = _family(gun := unit.card.guns[shot.gun])
                flown = t * _FLIGHT.get(look, 1) if gun.blast else t
                for n, aim in enumerate(shot.aims):
                    draw_attack(surface, camera, look, unit.at, battle[aim.target].at, flown, True, seed + n)
            case e.Struck():
                draw_attack(surface, camera, "melee", battle[event.unit].at, battle[event.target].at, t, True, seed)
            case e.Burst():
                reach = battle.table.inches(event.metres)
                effects.draw_explosion(surface, camera, event.at, min(max(reach, 0.5), 4), t, seed)
                marker.ring(event.at, reach, theme.BLAST, 1.5)
            case e.RoundArrived(mission=mission):
                marker.ring(mission.at, 3 * (1 - t), theme.BLAST)
                marker.label(mission.at, "Incoming", theme.BLAST, 14)
            case e.TerrainChanged():
                if event.change in _EXPLOSIVE:
                    effects.draw_explosion(surface, camera, event.at, 1.0, t, seed)
                marker.label(advance(event.at, 0, 0.6), label(event.change), theme.ACCENT, 13)
            case e.Hacked() if piece := battle.piece(event.console):
                marker.ring(middle(piece), 2 * t, theme.LOCK)
                marker.label(middle(piece), "Hacked", theme.LOCK, 14)
            case e.SurpriseGained():
                marker.label(camera.centre, f"Surprise: {battle.sides[event.side].name}", theme.ACCENT, 22)
            case e.MoraleChecked():
                said = f"{battle.sides[event.side].name}: morale {'holds' if event.holds else 'breaks'}"
                marker.label(camera.centre, said, theme.GOOD if event.holds else theme.BAD, 20)
            case e.Fell(fate=Fate.WRECKED):
                body = battle.body(battle[event.unit])
                effects.draw_explosion(surface, camera, body.at, 2 * body.radius, t, seed)
        if self.said and (hurt := battle.units.get(self.said.model)):
            body = as_drawn(camera, battle.body(battle.outside(hurt)))
            marker.ring(body.at, body.radius * (1 + t), self.said.colour, 1.5)
            # The usual caption rises only from those who stand on the table.
            if not hurt.on_table:
                said = self.said.text if not hurt.aboard else f"{hurt.card.name}: {self.said.text}"
                marker.label(advance(body.at, 0, body.radius * 1.6), said, self.said.colour, 14)
