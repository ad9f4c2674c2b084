"""Striker's overlays."""

from functools import partial

import numpy as np
import pygame

from art import theme
from art.camera import Camera
from art.overlays import Marker
from game.striker import words
from game.striker.window import ground
from game.striker.window.desk import Focus
from game.striker.window.figures import frame
from game.striker.window.ground import Seen
from game.window.chores import Chore
from game.window.overlays import Overlays, Switch
from geometry.plane import Floats, Point, advance, bearing_to
from geometry.steps import Steps
from rules.striker import hit_table
from rules.striker.battle import Battle, Control, Team
from rules.striker.command import VOICE, Means, command_range, commands
from rules.striker.sight import station
from rules.striker.spotting import Sighting, sightings
from rules.striker.targeting import band_reach

_MOST_WATCHERS = 6
_CIRCLE = np.array([advance((0, 0), bearing, 1) for bearing in range(0, 360, 2)])


class Lens(Switch):
    COMMAND = (
        "Command",
        pygame.K_c,
        "CORRIDOR",
        "Each team's link to its leader: white by voice, green by touch or chain, blue by radio. A purple frame and"
        " a broken line mark a team with no orders.",
    )
    COMMAND_RANGE = (
        "Leading",
        pygame.K_l,
        "PILOT",
        "The selected leader's command ranges, and how far his voice carries.",
    )
    SIGHT = "Sight", pygame.K_v, "SIGHT", "Ground that is out of sight, from the team's height, is dark."
    SPOTTING = (
        "Spotting",
        pygame.K_b,
        "LOCK",
        "Where the team would spot an enemy who is standing still and not hiding.",
    )
    RANGES = "Ranges", pygame.K_r, "RANGE", "Where each profile of the team's weapons ends."
    REACH = "Reach", pygame.K_m, "REACH", "How far the team can go in a straight line."
    SEEN_BY = (
        "Seen by",
        pygame.K_w,
        "BAD",
        "The enemy counters that could spot the team there, if they are real and alert.",
    )


class Lenses(Overlays[Focus]):
    switches = tuple(Lens)

    def __init__(self) -> None:
        super().__init__(Lens.COMMAND, Lens.SIGHT, Lens.REACH, Lens.SEEN_BY)
        self._survey: Chore[Seen] = Chore(turn=2)
        self._watchers: Chore[list[Sighting]] = Chore()
        self._about: str | None = None
        self._shade: tuple[Seen, object, tuple[pygame.Surface, Point] | None] | None = None

    def draw_under(self, marker: Marker, focus: Focus) -> None:
        battle, team = focus.battle, focus.team
        if (about := team.id if team else None) != self._about:
            self._about = about
            self._survey.drop()
            self._watchers.drop()
        if team and self.on & {Lens.SIGHT, Lens.SPOTTING}:
            self._draw_sight(marker, battle, team)
        if focus.reaching and Lens.REACH in self.on:
            _loop(marker, np.array(ground.reach(battle.table, focus.reaching[0].at, focus.reaching[1])), theme.REACH)
        if team and team.card and Lens.RANGES in self.on:
            self._draw_ranges(marker, battle, team)
        if team and team.rank and Lens.COMMAND_RANGE in self.on:
            reaches = {command_range(team, other) for other in battle.troops(team.side) if commands(team, other)}
            for metres, name in *((metres, "Command") for metres in reaches), (VOICE, "Voice"):
                _ring(marker, battle, team, metres, name, theme.PILOT, -35)
        if Lens.COMMAND in self.on:
            self._draw_links(marker, focus)

    def _draw_sight(self, marker: Marker, battle: Battle, team: Team) -> None:
        eye = station(battle, team)
        eye = eye._replace(height=eye.height + team.rise)

        def steps() -> Steps[Seen]:
            seen = yield from ground.survey(battle, eye, team.moved)
            yield
            self._paint(seen, marker.camera, battle.table.size)
            return seen

        seen = self._survey.latest((eye, team.moved, battle.smoke), steps)
        if seen and (shade := self._paint(seen, marker.camera, battle.table.size)):
            marker.surface.blit(*shade, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _paint(self, seen: Seen, camera: Camera, size: Point) -> tuple[pygame.Surface, Point] | None:
        look = camera.key, frozenset(self.on), theme.LOCK
        if not self._shade or self._shade[0] is not seen or self._shade[1] != look:
            pixels = np.zeros((*seen.in_sight.shape, 4), np.uint8)
            pixels[~seen.in_sight] = 14, 8, 6, 105 * (Lens.SIGHT in self.on)
            pixels[seen.spotted] = *theme.LOCK_GROUND[::-1], 60 * (Lens.SPOTTING in self.on)
            pixels[..., :3] = pixels[..., :3] * (pixels[..., 3:] / 255)
            picture = pygame.image.frombuffer(pixels.data, seen.in_sight.shape[::-1], "BGRA")
            old = self._shade[2][0] if self._shade and self._shade[2] else None
            self._shade = seen, look, ground.stretched(picture, camera, size, old)
        return self._shade[2]

    def _draw_ranges(self, marker: Marker, battle: Battle, team: Team) -> None:
        weapons = (team.kit.weapon, 0, theme.RANGE), (team.kit.support, 30, theme.BLAST)
        for weapon, bearing, colour in weapons:
            for n, band in enumerate(weapon.bands if weapon else ()):
                name = words.profile(hit_table.DIFFICULT + n).title()
                _ring(marker, battle, team, band_reach(battle, band), name, colour, bearing + 8 * n)

    def _draw_links(self, marker: Marker, focus: Focus) -> None:
        teams = focus.battle.teams
        colours = {Means.VOICE: theme.SIGHT, Means.RADIO: theme.LOCK}
        for id, link in focus.links.items():
            if id in teams and link.leader in teams:
                ends = [teams[link.leader].at, teams[id].at]
                colour = theme.CORRIDOR if link.lack else colours.get(link.means or Means.TOUCH, theme.GOOD)
                marker.line(ends, colour, 1, dashed=bool(link.lack))

    def draw_over(self, marker: Marker, focus: Focus) -> None:
        battle, team = focus.battle, focus.team
        for id, link in focus.links.items() if Lens.COMMAND in self.on else ():
            if link.control is not Control.LED and id in battle.teams:
                frame(marker, battle.teams[id].at, theme.CORRIDOR)
        if team and Lens.SEEN_BY in self.on:
            question = team, tuple(battle.counters(1 - team.side)), battle.smoke
            for n, sighting in enumerate(self._watchers.latest(question, partial(_watchers, battle, team)) or ()):
                marker.dot(sighting.eye.at, theme.BAD, 2)
                if n < _MOST_WATCHERS:
                    marker.line([sighting.eye.at, sighting.seen_at.at], theme.mixed(theme.BAD, theme.MUTED, 0.3), 1)


def _watchers(battle: Battle, team: Team) -> Steps[list[Sighting]]:
    alert = [enemy for enemy in battle.counters(1 - team.side) if not (enemy.suppressed or enemy.routed)]
    yield
    return sightings(battle, alert, [team]).get(team.id, [])


def _loop(marker: Marker, points: Floats, colour: tuple[int, int, int]) -> None:
    """In one call, since it has many strokes."""
    pygame.draw.aalines(marker.surface, colour, True, marker.camera.all_to_screen(points).tolist())


def _ring(
    marker: Marker, battle: Battle, team: Team, metres: float, name: str, colour: tuple[int, int, int], bearing: float
) -> None:
    radius = battle.table.inches(metres)
    middle = battle.table.size[0] / 2, battle.table.size[1] / 2
    _loop(marker, _CIRCLE * radius + team.at, colour)
    marker.label(
        advance(team.at, bearing_to(team.at, middle) + bearing, radius), f"{name} {words.metres(metres)}", colour, 10
    )
