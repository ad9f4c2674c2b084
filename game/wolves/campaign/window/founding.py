"""A new campaign: its crews, who plays them, and how long it lasts."""

from functools import partial
from random import Random

import pygame
from pygame import Rect

from art import theme
from game.folders import file_name, folder, unused
from game.players import HUMAN
from game.story import counted
from game.systems import KITS
from game.window import bars
from game.window.app import App, Screen
from game.window.dialogs import Question, complain
from game.window.set_up import ask_for_number, draw_players, draw_switch
from game.window.ui import Action, Ui
from game.wolves.builder.controls import heading, naming
from game.wolves.campaign import computer
from game.wolves.campaign.book import CAMPAIGNS, Book
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.desk import livery_for
from game.wolves.campaign.window.home import CampaignScreen
from game.wolves.campaign.window.muster import Muster
from game.wolves.campaign.words import title
from rules.wolves.campaign.crawler import Crawler, value_of
from rules.wolves.campaign.state import FEWEST_CREWS, GAMES, GOAL, MOST_CREWS, Terms
from rules.wolves.stats import ARCOLOGIES
from rules.wolves.system import WOLVES
from scenarios.colours import PAINTS
from scenarios.files import FileProblem
from scenarios.saves import SUFFIX

_USUAL_CREWS, _USUAL_RIVAL, _MOST = 4, "normal", 99


class Founding(Screen):
    def __init__(self, app: App, luck: Random | None = None) -> None:
        super().__init__(app)
        self.luck = luck or Random()
        self.title, self.games, self.goal, self.ejection = "The Long Haul", GAMES, GOAL, False
        self.crews: list[Crawler] = []
        self.players: list[str] = []
        self._mustered = False
        """By hand, and so worth asking about."""
        for _ in range(_USUAL_CREWS):
            self._add()

    def _add(self) -> None:
        homes = [home for home in ARCOLOGIES if all(crew.arcology != home for crew in self.crews)] or list(ARCOLOGIES)
        colours = [colour for colour in PAINTS.values() if all(crew.colour != colour for crew in self.crews)]
        crew = computer.rival(self.luck, self.luck.choice(homes), self.luck.choice(colours), self.crews)
        self.players.append(_USUAL_RIVAL if self.crews else HUMAN)
        self.crews.append(crew)

    def _remove(self, n: int) -> None:
        del self.crews[n], self.players[n]

    def _muster(self, n: int) -> None:
        def use(crew: Crawler) -> None:
            self._mustered |= crew != self.crews[n]
            self.crews[n] = crew

        taken = computer.names_in(self.crews[:n] + self.crews[n + 1 :])
        self.app.open(Muster(self.app, self.crews[n], n, use, taken=taken))

    def _begin(self) -> None:
        terms = Terms(tuple(self.crews), self.games, self.goal, self.ejection)
        path = unused(folder(CAMPAIGNS) / f"{file_name(self.title)[:40] or 'Campaign'}{SUFFIX}")
        try:
            book = Book.new(path, self.title, terms, self.players, self.luck.getrandbits(31))
        except FileProblem as problem:
            complain(self.app, "The campaign was not begun", problem)
        else:
            self.app.replace(self, CampaignScreen(self.app, book))

    def _ask_first(self, leave: partial[None]) -> None:
        if not isinstance(self.app.top, Question):
            answers = [Action("cancel", "Stay", lambda: None, primary=True), Action("abandon", "Leave", leave)]
            text = "The crews that you have mustered are kept only once the campaign begins."
            self.app.open(Question(self.app, "Leave without beginning?", text, answers))

    def back(self) -> None:
        leave = partial(self.app.close, self)
        self._ask_first(leave) if self._mustered else leave()

    def may_quit(self) -> bool:
        if self._mustered:
            self._ask_first(partial(self.app.quit_past, self))
        return not self._mustered

    def draw(self, ui: Ui) -> None:
        top, body, prompt = parts.lay_out(ui)
        ui.button(parts.cut(ui, top, 70, 14), Action("back", "Back", self.back), 12)
        ui.text("New campaign", top, 16, theme.ACCENT, bold=True)
        terms, crews = ui.columns(ui.inset(body, 10), (270, 980), 10)
        self._draw_terms(ui, parts.plate(ui, terms, margin=14))
        for n in range(len(self.crews)):
            self._draw_crew(ui, parts.plate(ui, ui.take(crews, 67, 5), margin=6), n)
        if len(self.crews) < MOST_CREWS:
            ui.button(ui.take(crews, 36), Action("add", "Add a crew", self._add))
        names = [crew.name.casefold() for crew in self.crews]
        twins = "Two crews have the same name. Muster one of them to rename it." * (len(set(names)) < len(names))
        begin = Action("begin", "Begin the campaign", self._begin, pygame.K_RETURN, refusal=twins, primary=True)
        said = "Every crew is ready to go. Muster one to make it your own, or begin at once."
        bars.draw_prompt(ui, prompt, twins or said, [begin])

    def _draw_terms(self, ui: Ui, room: Rect) -> None:
        heading(ui, room, "Terms")
        rename = partial(setattr, self, "title")
        ui.field(ui.take(room, 30, 6), naming(self.app, "title", "Title", "Name the campaign", self.title, rename))
        for id, label in (("games", "Games for each crew"), ("goal", "Goal in Survival Points")):
            ask = partial(ask_for_number, self, label, getattr(self, id), (1, _MOST), partial(setattr, self, id))
            ui.field(ui.take(room, 30, 6), Action(id, label, ask, detail=str(getattr(self, id))))
        flip, tip = partial(setattr, self, "ejection", not self.ejection), "Pilots may leave a Frame, and go on foot."
        draw_switch(ui, ui.take(room, 30, 6), Action("ejection", "Ejection", flip, tip=tip, selected=self.ejection))
        ui.rule(room)
        for text in (
            "Each round every crew plays a mission, and brings home Experience, Damage and salvage.",
            "Old-Tech from that salvage can go on a Frame, or into the Arcology's vaults for a Survival Point.",
            "When the games run out, most Survival Points wins. Reaching the goal lets a Pilot carry over.",
        ):
            ui.paragraph(text, room, 13, theme.MUTED)
            ui.skip(room, ui.px(10))

    def _draw_crew(self, ui: Ui, row: Rect, n: int) -> None:
        crew, livery = self.crews[n], livery_for(self.crews[n], n)
        parts.cut(ui, row, 0)
        parts.draw_badge(ui, row, livery, 34)
        words = parts.cut(ui, row, 226).inflate(0, -ui.px(14))
        ui.text(crew.name, ui.take(words, 23), 16, bold=True)
        strength = f"{counted(len(crew.pilots), 'Pilot')}, {value_of(crew.pilots)} PV"
        ui.text(f"{title(crew.arcology)} · {strength}", words, 12, theme.MUTED)
        for hull in crew.frames:
            parts.draw_portrait(ui, parts.cut(ui, row, 42, 0), hull, crew, livery)
        seats, muster, remove = ui.columns(row.inflate(-ui.px(12), -ui.px(25)), (290, 84, 30), 8)
        draw_players(ui, seats, n, KITS[WOLVES.name].players, self.players[n], partial(self.players.__setitem__, n))
        ui.button(muster, Action(f"muster-{n}", "Muster…", partial(self._muster, n)), 12)
        few = f"A campaign needs {FEWEST_CREWS} crews." * (len(self.crews) <= FEWEST_CREWS)
        ui.button(remove, Action(f"remove-{n}", "×", partial(self._remove, n), tip="Leave it out.", refusal=few))
