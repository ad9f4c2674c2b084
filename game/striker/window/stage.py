"""The table as it is shown, and each event acted out on it."""

import pygame
from pygame import Rect

from art import striker as art
from art import theme
from art.attacks import draw_attack, family_of
from art.camera import Camera
from art.effects import draw_explosion
from art.fonts import lettering
from art.overlays import Marker
from game.story import counted
from game.striker.cues import weapon_named
from game.striker.window.figures import chips, draw_counter, livery_of, moved_to, spot, square
from game.window.marking.stage import Caption, MarkingStage, along
from geometry.body import Body
from geometry.plane import Point, advance
from rules.core.messages import Event
from rules.striker import events as e
from rules.striker.battle import Battle, Team
from rules.striker.terrain import BASE

_MOVE, _FLEE, _SHOT, _BRIEF = 0.6, 0.3, 0.7, 0.22
_SHADED = 24
_FATES = {e.Fate.DUMMY: "Dummy", e.Fate.DESTROYED: "Wiped out", e.Fate.FLED: "Fled", e.Fate.MERGED: "Joined"}


def name_place(camera: Camera, at: Point, radius: float, size: tuple[int, int], counters: list[Rect]) -> Rect:
    """On an objective's ring: to the south, unless fewer counters would cover it somewhere else."""
    sides = (180, "center"), (0, "center"), (90, "midleft"), (270, "midright")
    places = [Rect((0, 0), size).move_to(**{by: camera.to_screen(advance(at, way, radius))}) for way, by in sides]
    return min(places, key=lambda place: len(place.collidelistall(counters)))


class Stage(MarkingStage[Battle]):
    def __init__(self) -> None:
        super().__init__()
        self._marching: dict[str, tuple[Point, ...]] = {}
        self._standing: dict[str, tuple[Team, Body]] = {}

    def show(self, state: Battle) -> None:
        super().show(state)
        self._marching = {}

    def _body(self, team: Team) -> Body:
        kept = self._standing.get(team.id)
        if not kept or kept[0] is not team:
            kept = self._standing[team.id] = team, self.battle.body(team)
        if path := self._marching.get(team.id):
            return moved_to(kept[1], along(path, self.progress))
        return kept[1]

    def bodies(self) -> list[Body]:
        return [self._body(team) for team in self.battle.teams.values()]

    def begin(self, event: Event, afterwards: Battle) -> float:
        self._marching = {one.team: one.path for one in e.singly(event) if isinstance(one, e.Moved)}
        return super().begin(event, afterwards)

    def caption(self, event: Event) -> Caption | None:
        match event:
            case e.Spotted(team):
                return Caption(team.id, "Spotted", theme.LOCK)
            case e.Removed(team, fate):
                return Caption(team, _FATES[fate], theme.MUTED if fate is e.Fate.DUMMY else theme.BAD)
            case e.Rolled(target, hits=hits, shaken=shaken):
                text = counted(hits, "hit") if hits else "Near miss" if shaken else "Miss"
                return Caption(target, text, theme.ACCENT if hits else theme.MUTED)
            case e.Struck(team, casualties=fallen):
                text = counted(len(fallen), "casualty", "casualties") if fallen else "Armour holds"
                return Caption(team, text, theme.BAD if fallen else theme.GOOD)
            case e.MoraleChecked(team, verdict=e.Verdict.PASSED):
                return Caption(team, "Morale holds", theme.GOOD)
            case e.MoraleChecked(team, verdict=verdict, to_rally=rallying):
                return Caption(team, "Still routing" if rallying else verdict.title(), theme.BAD)
            case e.Rallied(team):
                return Caption(team, "Rallied", theme.GOOD)
            case e.Exhorted(team):
                return Caption(team, "Rallying", theme.TEXT)
            case e.Worked(team, emplaced):
                return Caption(team, "Setting up" if emplaced else "Packing", theme.TEXT)
            case e.Relieved(crew=crew):
                return Caption(crew, "New crew", theme.TEXT)
            case e.Moved(team, rise=rise) | e.Marched([e.Moved(team, rise=rise), *_]) if rise:
                return Caption(team, "Pops up", theme.TEXT)
        return None

    def seconds_for(self, event: Event) -> float:
        match event:
            case e.Moved():
                return _FLEE if event.routing or len(event.path) < 2 else _MOVE
            case e.Fired():
                return _SHOT
            case e.Marched() | e.SmokeLaid() | e.Taken():
                return _MOVE
            case (
                e.Spotted()
                | e.Rolled(hits=0)
                | e.MoraleChecked(verdict=e.Verdict.PASSED)
                | e.Removed(fate=e.Fate.DUMMY)
            ):
                return _BRIEF
        return super().seconds_for(event)

    def lands(self, event: Event) -> float:
        return 1.0 if isinstance(event, e.Removed | e.Moved | e.Marched) else super().lands(event)

    def draw_models(self, marker: Marker, seconds: float) -> None:
        battle, surface, camera = self.battle, marker.surface, marker.camera
        liveries, view = [livery_of(battle, side) for side in (0, 1)], camera.viewport.inflate(200, 200)
        across = 2 * art.shown_radius(camera, spot((0, 0))) * camera.scale
        counters = [Rect(0, 0, across, across).move_to(center=camera.to_screen(t.at)) for t in battle.teams.values()]
        for n, aim in enumerate(battle.objectives):
            colour = theme.TEXT if aim.holder is None else theme.mixed(liveries[aim.holder].colour, theme.TEXT, 0.45)
            radius = battle.table.inches(aim.radius)
            taken = isinstance(self.event, e.Taken) and self.event.objective == n
            marker.ring(aim.at, radius * (1 + taken * (1 - self.progress)), colour, 1.5)
            # Not a label, which would cover the counters.
            name = lettering(f"{aim.name} · {aim.points}", round(10 * marker.scale), colour, True)
            place = name_place(camera, aim.at, radius, name.size, counters)
            pygame.draw.rect(surface, theme.NIGHT, place.inflate(8, 0), border_radius=place.h // 3)
            surface.blit(name, place)
        # Short of solid a counter casts no shadow, which is slow to draw and lost on so small a one.
        solid = 255 - (BASE * camera.scale < _SHADED)
        leaving = self.event.team if isinstance(self.event, e.Removed) else None
        shown = [
            (team, self._body(team))
            for team in battle.teams.values()
            if view.collidepoint(camera.to_screen(team.at)) or self._marching
        ]
        for team, body in shown:
            alpha = round(255 * (1 - self.progress)) if team.id == leaving else solid
            draw_counter(marker, team, body, liveries[team.side], alpha)
        for team, body in shown:
            if kinds := chips(team):
                art.draw_chips(surface, camera, body, kinds)
        clouds = [(cloud, 1.0) for cloud in battle.smoke]
        clouds += [(self.event.cloud, self.progress)] if isinstance(self.event, e.SmokeLaid) else []
        for cloud, strength in clouds:
            art.draw_screen(surface, camera, square(cloud.at, battle.table.inches(cloud.size / 2))[:4], 0, strength)

    def draw_event(self, marker: Marker) -> None:
        event, surface, camera = self.event, marker.surface, marker.camera
        if isinstance(event, e.Spotted) and (watcher := self.battle.teams.get(event.by)):
            marker.line([watcher.at, event.team.at], theme.LOCK, 1)
        if isinstance(event, e.Fired):
            family = family_of(event.weapon) if event.target else "grenade"
            for n, origin in enumerate(event.origins):
                draw_attack(surface, camera, family, origin, event.at, self.progress, True, 7 * self.count + n)
            if (weapon := weapon_named(event.weapon)) and weapon.burst:
                radius = self.battle.table.inches(weapon.burst)
                draw_explosion(surface, camera, event.at, radius, (self.progress - 0.55) / 0.45, self.count)
