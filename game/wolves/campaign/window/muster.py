"""Mustering a crew: its Arcology, its Pilots and its Frames."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace as amended
from functools import partial
from random import Random
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from game.window import bars
from game.window.app import App, Screen
from game.window.dialogs import Question
from game.window.set_up import draw_remark
from game.window.ui import Action, Ui
from game.wolves.builder import blurbs
from game.wolves.builder.controls import gauge, heading, naming
from game.wolves.builder.roster import draw_paints, draw_quotas
from game.wolves.campaign import computer, words
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.desk import livery_for
from game.wolves.campaign.window.veterans import ask_for_veteran
from game.wolves.campaign.words import title
from rules.wolves.campaign.crawler import MOST_PILOTS, MUSTER_VALUE, Career, Crawler
from rules.wolves.campaign.mustering import muster_flaws, pilot_flaws, recruited_as, with_masters
from rules.wolves.crew import HINODE, Pilot
from rules.wolves.stats import ARCOLOGIES, PROPULSION, TRAINING, Level, Size, Skill


def choices(id: str, kinds: Iterable[str], now: str | None, use: Callable[[Any], None]) -> list[Action]:
    return [Action(f"{id}-{kind}", title(kind), partial(use, kind), selected=kind == now) for kind in kinds]


def level_choices(id: str, now: str, use: Callable[[Level], None]) -> list[Action]:
    tips = (f"{t.value} PV. Skills {t.skill}+, Endurance {t.endurance}." for t in map(TRAINING.__getitem__, Level))
    return [amended(action, tip=tip) for action, tip in zip(choices(id, Level, now, use), tips, strict=True)]


def ace_choices(id: str, now: Skill | None, use: Callable[[Skill | None], None]) -> list[Action]:
    tip = "For 1 PV more: one more Endurance, and this Skill is better."
    aces = (amended(action, label=f"{action.label} Ace", tip=tip) for action in choices(id, Skill, now, use))
    return [Action(f"{id}-none", "No Ace", partial(use, None), selected=now is None), *aces]


def propulsion_choices(id: str, now: str, use: Callable[[str], None]) -> list[Action]:
    offered = zip(choices(id, PROPULSION, now, use), PROPULSION, strict=True)
    return [amended(action, tip=blurbs.PROPULSIONS[kind]) for action, kind in offered]


def _taught(crew: Crawler) -> Crawler:
    """Masters stay as they are while every senior Pilot has an apprentice, and are otherwise dealt afresh."""
    seniors = {career.name for career in crew.pilots if career.pilot.level != Level.ROOKIE}
    rookies = [career for career in crew.pilots if career.name not in seniors]
    sound = crew.arcology == HINODE and {career.pilot.master for career in rookies} >= seniors
    pilots = [c if sound and c in rookies else replace(c, pilot=replace(c.pilot, master="")) for c in crew.pilots]
    return replace(crew, pilots=with_masters(crew.arcology, pilots))


class Muster(Screen):
    """`use` is given a legal crew. With `pilots_only`, it is a crew that has disbanded and keeps the rest."""

    def __init__(
        self,
        app: App,
        crew: Crawler,
        number: int,
        use: Callable[[Crawler], None],
        pilots_only: bool = False,
        taken: Sequence[str] = (),
    ) -> None:
        super().__init__(app)
        self.crew, self.number, self.use, self.pilots_only = crew, number, use, pilots_only
        self.taken = taken
        """The names that are not to be suggested."""
        self.past: list[Crawler] = []
        self.luck = Random()

    @property
    def faults(self) -> list[str]:
        crew = self.crew
        flaws = pilot_flaws(crew.arcology, crew.pilots) if self.pilots_only else muster_flaws(crew)
        return list(dict.fromkeys(words.flaw(crew, flaw) for flaw in flaws))

    # Changes

    def change(self, **changes: Any) -> None:
        if (crew := _taught(replace(self.crew, **changes))) != self.crew:
            self.past.append(self.crew)
            self.crew = crew

    def _undo(self) -> None:
        self.crew = self.past.pop()

    def _set(self, field: str, value: str) -> None:
        self.change(**{field: value})

    def _change_pilot(self, n: int, field: str, value: Any) -> None:
        pilots, old = list(self.crew.pilots), self.crew.pilots[n].pilot
        plan: dict[str, Any] = {"name": old.name, "level": old.level, "ace": old.ace, "master": old.master}
        pilots[n] = Career(Pilot.recruit(**plan | {field: value}))
        self.change(pilots=pilots)

    def _next_master(self, n: int) -> None:
        """If the old Master would be left with nobody, the two apprentices change places."""
        pilots = self.crew.pilots
        seniors = [career.name for career in pilots if career.pilot.level != Level.ROOKIE]
        masters = [career.pilot.master for career in pilots]
        new = seniors[(seniors.index(masters[n]) + 1) % len(seniors)]
        if masters.count(masters[n]) == 1 and new in masters:
            masters[masters.index(new)] = masters[n]
        masters[n] = new
        self.change(pilots=[replace(c, pilot=replace(c.pilot, master=m)) for c, m in zip(pilots, masters, strict=True)])

    def _change_frame(self, n: int, field: str, value: str) -> None:
        frames = list(self.crew.frames)
        frames[n] = replace(frames[n], **{field: str(value)})
        self.change(frames=frames)

    def _add(self, career: Career | None = None) -> None:
        name = computer.fresh_name([*self.taken, *computer.names_in([self.crew])], self.luck)
        self.change(pilots=[*self.crew.pilots, career or Career(Pilot.recruit(name, Level.TRAINED))])

    def _roll(self) -> None:
        rolled = computer.muster(self.luck, self.crew.arcology, taken=self.taken)
        self.change(pilots=rolled.pilots, frames=self.crew.frames if self.pilots_only else rolled.frames)

    def _finish(self) -> None:
        self.app.close(self)
        self.use(self.crew)

    def back(self) -> None:
        if self.past:
            self._ask_first(partial(self.app.close, self))
        else:
            self.app.close(self)

    def may_quit(self) -> bool:
        if self.past and not isinstance(self.app.top, Question):
            self._ask_first(partial(self.app.quit_past, self))
        return not self.past

    def _ask_first(self, leave: Callable[[], None]) -> None:
        answers = [
            Action("keep", "Keep them", self._finish, refusal=" ".join(self.faults[:1]), primary=True),
            Action("abandon", "Drop them", leave),
            Action("cancel", "Cancel", lambda: None),
        ]
        self.app.open(Question(self.app, "Leave the muster?", "You have made changes to this crew.", answers))

    # Drawing

    def draw(self, ui: Ui) -> None:
        (top, body, prompt), faults = parts.lay_out(ui), self.faults
        ui.button(parts.cut(ui, top, 70, 14), Action("back", "Back", self.back), 12)
        ui.text("Enlist new Pilots" if self.pilots_only else "Muster a crew", top, 16, theme.ACCENT, bold=True)
        left, right = (parts.plate(ui, column) for column in ui.columns(ui.inset(body, 8), (316, 940), 8))
        self._draw_crew(ui, left, faults)
        self._draw_pilots(ui, right)
        if not self.pilots_only:
            self._draw_frames(ui, right)
        actions = [
            Action("undo", "Undo", self._undo, pygame.K_z, refusal="There is nothing to undo." * (not self.past)),
            Action("random", "Fill at random", self._roll, pygame.K_r, tip="A legal crew of this Arcology."),
            Action("done", "Done", self._finish, pygame.K_RETURN, refusal=" ".join(faults[:1]), primary=True),
        ]
        said = faults[0] if faults else "Choose Pilots and Frames. Loadouts are chosen afresh for each mission."
        bars.draw_prompt(ui, prompt, said, actions, theme.BAD if faults else theme.TEXT)

    def _draw_crew(self, ui: Ui, room: Rect, faults: Sequence[str]) -> None:
        crew, app = self.crew, self.app
        if not self.pilots_only:
            name = naming(app, "crew-name", "Crew", "Name the crew", crew.name, partial(self._set, "name"))
            chief = naming(app, "chief", "Crew Chief", "Name the Crew Chief", crew.chief, partial(self._set, "chief"))
            ui.field(ui.take(room, 28, 4), name, 14)
            ui.field(ui.take(room, 26, 8), chief)
            draw_paints(ui, ui.take(room, 20, 10), app, crew.colour, partial(self._set, "colour"))
            homes = choices("arcology", ARCOLOGIES, crew.arcology, partial(self._set, "arcology"))
            for first in range(0, len(homes), 2):
                ui.row(room, homes[first : first + 2])
        draw_remark(ui, ui.take(room, 48, 6), blurbs.QUIRKS[crew.arcology], 11)
        recruits = [recruited_as(career) for career in crew.pilots]
        kinds = [*(level for level, _ in recruits), *(hull.size for hull in crew.frames)]
        draw_quotas(ui, ui.take(room, 44, 8), crew.arcology, kinds)
        gauge(ui, room, "PV", sum(value for _, value in recruits), MUSTER_VALUE)
        verdict = "Not legal yet" if faults else "This crew is legal"
        ui.text(verdict, ui.take(room, 26, 2), 14, theme.BAD if faults else theme.GOOD, bold=True)
        draw_remark(ui, room, " ".join(faults), 12, theme.TEXT)

    def _draw_pilots(self, ui: Ui, room: Rect) -> None:
        pilots = self.crew.pilots
        heading(ui, room, "Pilots", f"{len(pilots)} of {MOST_PILOTS}")
        rows = [ui.take(room, 27, 4) for _ in range(MOST_PILOTS)]
        for n, (career, row) in enumerate(zip(pilots, rows, strict=False)):
            self._draw_pilot(ui, row, n, career)
        if len(pilots) < MOST_PILOTS:
            ui.button(parts.cut(ui, row := rows[len(pilots)], 160), Action("add", "Add a Pilot", self._add), 12)
            if not self.pilots_only:
                ask = partial(ask_for_veteran, self.app, self._add)
                tip = "One Pilot may come from a crew that reached the goal in an earlier campaign."
                ui.button(parts.cut(ui, row, 200), Action("carry-over", "Carry a Pilot over…", ask, tip=tip), 12)

    def _draw_pilot(self, ui: Ui, row: Rect, n: int, career: Career) -> None:
        pilot, change, pilots = career.pilot, partial(self._change_pilot, n), self.crew.pilots
        name, levels, aces, master, remove = ui.columns(row, (160, 190, 384, 134, 28), 7)
        drop = partial(self.change, pilots=pilots[:n] + pilots[n + 1 :])
        ui.button(remove, Action(f"remove-{n}", "×", drop, tip=f"Leave {pilot.name} out."))
        if career.came_from:
            ui.text(pilot.name, name, 13, bold=True, align="midright")
            past = [parts.rank(pilot), f"from {title(career.came_from)}", *blurbs.history(pilot).values()]
            draw_remark(ui, levels.union(master).move(0, ui.px(5)), " · ".join(past), 12, theme.ACCENT)
            return
        rename = partial(change, "name")
        ui.field(name, naming(self.app, f"pilot-{n}", f"{pilot.value} PV", "Name the Pilot", pilot.name, rename))
        _draw_choices(ui, levels, level_choices(f"level-{n}", pilot.level, partial(change, "level")))
        _draw_choices(ui, aces, ace_choices(f"ace-{n}", pilot.ace, partial(change, "ace")))
        if pilot.master:
            turn = partial(self._next_master, n)
            ui.field(master, Action(f"master-{n}", "Master", turn, detail=pilot.master, tip="Click for another."), 12)

    def _draw_frames(self, ui: Ui, room: Rect) -> None:
        crew = self.crew
        heading(ui, room, "Frames")
        for n, hull in enumerate(crew.frames):
            row, change = ui.take(room, 44, 1), partial(self._change_frame, n)
            parts.draw_portrait(ui, parts.cut(ui, row, 48), hull, crew, livery_for(crew, self.number))
            name, sizes, drives = ui.columns(row.inflate(0, -ui.px(16)), (190, 250, 410), 12)
            ui.field(
                name, naming(self.app, f"frame-{n}", "Frame", "Name the Frame", hull.name, partial(change, "name"))
            )
            _draw_choices(ui, sizes, choices(f"size-{n}", Size, hull.size, partial(change, "size")))
            _draw_choices(ui, drives, propulsion_choices(f"drive-{n}", hull.propulsion, partial(change, "propulsion")))


def _draw_choices(ui: Ui, row: Rect, actions: Sequence[Action]) -> None:
    widths = [ui.width_of(action.label, 11, True) + ui.px(14) for action in actions]
    for cell, action in zip(ui.columns(row, widths, 3), actions, strict=True):
        ui.button(cell, action, 11)
