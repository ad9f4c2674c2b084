"""The units on the map, and each event acted out."""

from art import effects, theme
from art.knights import ALTITUDES, Figure, draw_attack, draw_chips, draw_cloud, draw_field, draw_figure
from art.livery import LIVERIES
from art.overlays import Marker
from game.knights import words
from game.knights.window.figures import alone, chips, family, figure, standing
from game.story import capital
from game.window.hex_shading import outline_hexes
from game.window.marking.stage import Caption, MarkingStage, along
from geometry.body import Body
from geometry.hexes import around
from geometry.plane import bearing_to
from rules.core.messages import Event
from rules.knights import events as e
from rules.knights.battle import Battle, Cloud
from rules.knights.stats import Effect
from rules.knights.units import ARMOUR, DESTROYED, Part, Unit

_HEX_SECONDS = 0.16
_THIN_AIR = 0.55
_SECONDS: dict[type[Event], float] = {
    e.Placed: 0.08,
    e.Fired: 0.65,
    e.Attacked: 0.8,
    e.Scanned: 0.9,
    e.Detonated: 0.8,
    e.CloudCleared: 0.4,
    e.CloseCombatBegan: 0.5,
    e.FieldRegenerated: 0.3,
    e.Lost: 0.9,
}
_CLOUDY = Effect.SMOKE, Effect.GAS, Effect.EMP, Effect.FLARE


def _state_of(unit: Unit, part: Part, hits: int) -> str:
    name = capital(words.part_name(unit, part))
    if part in (Part.MASKING_SCRAMBLED, Part.SENSORS_SCRAMBLED):
        return name
    if part is Part.BODY and not unit.card.robotic:
        return "Wounded"
    return f"{name} {'damaged' if hits < DESTROYED else 'breached' if part in ARMOUR else 'destroyed'}"


def _harm(battle: Battle, event: Event) -> Caption | None:
    match event:
        case e.FieldHit():
            return Caption(event.unit, f"Force field −{event.hits}" if event.left else "Force field down", theme.LOCK)
        case e.ArmourChecked(held=True):
            return Caption(event.unit, "Armour holds", theme.GOOD)
        case e.PartHit():
            return Caption(event.unit, _state_of(battle[event.unit], event.part, event.hits), theme.BAD)
        case e.WeaponHit():
            return Caption(event.unit, f"{battle[event.unit].card.weapons[event.weapon].name} hit", theme.BAD)
        case e.ServosHit():
            return Caption(event.unit, f"Servos {words.aps(-event.lost)}", theme.BAD)
        case e.Stunned() | e.Disrupted() | e.Grounded() | e.Jettisoned():
            return Caption(event.unit, type(event).__name__, theme.BAD)
        case e.Lost():
            return Caption(event.unit, event.fate.title(), theme.BAD)
        case e.Unaffected():
            return Caption(event.unit, "Unaffected", theme.MUTED)
        case e.SystemMarkerRevealed():
            return Caption(event.unit, capital(words.system_marker_name(event.marker)), theme.ACCENT)
    return None


class Stage(MarkingStage[Battle]):
    def __init__(self) -> None:
        super().__init__()
        self._facing: dict[str, float] = {}
        """Only for show: each faces where it last went or fired."""
        self._standing: tuple[int, dict[str, Body]] = -1, {}

    @property
    def places(self) -> dict[str, Body]:
        if self._standing[0] != self.changes:
            self._standing = self.changes, standing(self.battle)
        return self._standing[1]

    def bodies(self) -> list[Body]:
        return list(self.places.values())

    def caption(self, event: Event) -> Caption | None:
        match event:
            case e.Attacked(result=result):
                said = capital(words.result_name(result))
                return Caption(event.target, said, theme.ACCENT if result.letters else theme.MUTED)
            case e.Scanned(success=False):
                return Caption(event.solution.scan.target, "No lock-on", theme.MUTED)
            case e.LockGained():
                return Caption(event.target, "Lock-on", theme.LOCK)
            case e.LockLost() | e.LockTested(kept=False):
                return Caption(event.unit, "Lock-on lost", theme.MUTED)
            case e.WentAstray():
                return Caption(event.unit, "Astray", theme.MUTED)
            case e.FuseRolled(dud=True):
                return Caption(event.unit, "Dud", theme.MUTED)
            case e.InterceptRolled():
                return Caption(event.unit, "Shot down" if event.face >= event.needed else "Not stopped", theme.LOCK)
            case e.ProgramStarted() | e.ProgramEnded():
                running = isinstance(event, e.ProgramStarted)
                return Caption(event.unit, "Program running" if running else "Program ended", theme.LOCK)
            case e.Transferred():
                return Caption(event.unit, "Leaves the R.T.O." if event.parked else "Boards the R.T.O.", theme.TEXT)
            case e.FieldRegenerated():
                return Caption(event.unit, "Force field +1", theme.LOCK)
            case e.RepairRolled(success=True):
                return Caption(event.unit, "Healed" if event.medikit else "Repaired", theme.GOOD)
            case e.RepairRolled():
                return Caption(event.unit, "Not healed" if event.medikit else "Not repaired", theme.MUTED)
            case e.Woke():
                return Caption(event.unit, "Comes round", theme.GOOD)
            case e.RecoveryRolled() if event.face >= event.needed:
                return Caption(event.unit, "Recovers", theme.GOOD)
        return _harm(self.battle, event)

    def seconds_for(self, event: Event) -> float:
        if isinstance(event, e.Moved):
            return 0.15 + _HEX_SECONDS * max(len(event.path), 1)
        return _SECONDS.get(type(event)) or super().seconds_for(event)

    def lands(self, event: Event) -> float:
        return 1.0 if isinstance(event, e.Lost) else super().lands(event)

    def act(self, progress: float) -> None:
        centre = self.battle.field.grid.centre
        match event := self.event:
            case e.Moved(path=path) if path:
                leg = min(int(progress * len(path)), len(path) - 1)
                self._facing[event.unit] = bearing_to(centre((event.start, *path)[leg]), centre(path[leg]))
            case e.Fired(solution=aim) if aim.at != (start := self.battle[aim.shot.unit].hex):
                self._facing[aim.shot.unit] = bearing_to(centre(start), centre(aim.at))
        super().act(progress)

    def draw_models(self, marker: Marker, seconds: float) -> None:
        surface, camera, battle, event = marker.surface, marker.camera, self.battle, self.event
        for unit in battle.units.values():
            if unit.parked:
                draw_figure(surface, camera, alone(battle, unit, unit.parked), Figure("rto", LIVERIES[unit.side]))
            if unit.fate:
                draw_figure(surface, camera, alone(battle, unit, unit.hex), figure(unit), 130)
        units = sorted(battle.active(), key=lambda unit: ALTITUDES[unit.flight])
        for unit in units:
            body, altitude = self.places[unit.id], ALTITUDES[unit.flight]
            at = body.at
            if isinstance(event, e.Moved) and event.unit == unit.id and self.progress < 1:
                at = along([at, *map(battle.field.grid.centre, event.path)], self.progress)
                altitude += (ALTITUDES[event.flight] - altitude) * min(3 * self.progress, 1)
            body = body.moved(at, self._facing.get(unit.id, body.facing))
            draw_figure(surface, camera, body, figure(unit), altitude=altitude)
            if unit.field:
                draw_field(surface, camera, body, unit.field / unit.card.profile.field, seconds)
            draw_chips(surface, camera, body, chips(battle, unit))
            marker.keep_clear(body)
        for cloud in battle.clouds:
            clearing = isinstance(event, e.CloudCleared) and event.cloud == cloud
            self._draw_cloud(marker, cloud, seconds, 1 - self.progress * clearing)
        if battle.close_combat:
            outline_hexes(marker, battle.field.grid, [battle.close_combat], theme.BAD, 3)

    def _draw_cloud(self, marker: Marker, cloud: Cloud, seconds: float, strength: float) -> None:
        field = self.battle.field
        hexes = [hex for hex in around(cloud.at, cloud.warhead.radius) if hex in field]
        strength *= _THIN_AIR if cloud.high else 1
        draw_cloud(marker.surface, marker.camera, field.grid, hexes, cloud.effect.value, seconds, strength)
        if cloud.high:
            marker.label(field.grid.centre(cloud.at), "High", theme.MUTED, 10)

    def draw_event(self, marker: Marker) -> None:
        surface, camera, t, places = marker.surface, marker.camera, self.progress, self.places
        grid = self.battle.field.grid
        match event := self.event:
            case e.Fired(solution=aim) if firer := places.get(aim.shot.unit):
                look = family(self.battle[firer.id].card.weapons[aim.shot.weapon])
                end = places[aim.shot.target].at if aim.shot.target in places else grid.centre(aim.at)
                # A round stops short of its fireball, which is for the warhead to make if it goes off.
                flown = t * _FLIGHT.get(look, 1) if aim.warhead else t
                draw_attack(surface, camera, look, firer.at, end, flown, not aim.astray, self.count)
            case e.Scanned(solution=aim):
                start, end = places[aim.scan.unit].at, places[aim.scan.target].at
                draw_attack(surface, camera, "sensor", start, end, t, event.success, self.count)
            case e.Detonated(warhead=warhead) if warhead.effect in _CLOUDY:
                spread = Cloud(event.side, event.at, warhead, event.high)
                self._draw_cloud(marker, spread, 0, t * (t < 1))
            case e.Detonated(warhead=warhead):
                reach = (warhead.radius + 0.6) * grid.width
                effects.draw_explosion(surface, camera, grid.centre(event.at), reach, t, self.count)
            case e.Lost() if (body := places.get(event.unit)) and self.battle[event.unit].card.robotic:
                effects.draw_explosion(surface, camera, body.at, grid.width, t, self.count)
            case e.FieldHit() | e.PartHit() | e.WeaponHit() | e.ServosHit() | e.Lost() if event.unit in places:
                body = places[event.unit]
                marker.ring(body.at, body.radius * (1 + t), self.said.colour if self.said else theme.BAD)


_FLIGHT = {"grenade": 0.55, "missile": 0.57}
"""How much of a launcher's effect is the round in the air."""
