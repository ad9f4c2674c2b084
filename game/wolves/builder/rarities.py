"""Choosing a Frame's Old-Tech, and its Pilot's Talents and lasting injuries."""

import pygame
from pygame import Rect

from art import theme
from game.window.app import App
from game.window.dialogs import Dialog
from game.window.ui import Action, Row, Ui
from game.wolves import words
from game.wolves.builder import blurbs, edits
from game.wolves.builder.controls import Option, heading, offered, options, warn
from game.wolves.builder.draft import Draft
from rules.wolves.crew import hosts
from rules.wolves.legality import WORSENING
from rules.wolves.stats import OLD_TECH, TALENTS, Affliction, Skill, Technical
from scenarios.wolves.crews import host_needed

_WIDTH = 1180


class _Chooser(Dialog):
    """It stays open while choices are made, and says at its foot what is wrong with them."""

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft

    def _draw_choice(self, ui: Ui, cell: Rect, option: Option, kept: int = 0) -> Rect:
        """Its label and detail over its blurb. Gives room at the right of the label, `kept` pixels wide."""
        action, illegal = offered(self.draft, option)
        room = cell.inflate(-ui.px(24), -ui.px(6))
        line = ui.take(room, 21)
        spare = Rect(line.right - ui.px(44 * bool(option.detail)) - kept, line.y + ui.px(1), kept, line.h - ui.px(2))
        over = ui.area(cell.move_to(w=spare.x - cell.x) if kept else cell, action)
        if over and (said := action.refusal or action.tip):
            ui.note([Row(said)], cell)
        fill = theme.PANEL if action.refusal else theme.HOVERED if over else theme.RAISED
        border = theme.ACCENT if option.selected else theme.RULE if action.refusal else None
        ui.box(cell, theme.mixed(fill, theme.ACCENT, 0.2 * option.selected), border, 4)
        if illegal and not action.refusal:
            warn(ui, cell)
        ui.text(option.detail, line, 11, align="midright")
        ui.text(option.label, line, 12, theme.FAINT if action.refusal else theme.TEXT, bold=True)
        ui.paragraph(blurbs.blurb(option.id), room, 11, theme.FAINT if action.refusal else theme.MUTED)
        return spare

    def _draw_foot(self, ui: Ui, room: Rect, summary: str) -> None:
        text, done = ui.columns(Rect(room.x, room.bottom - ui.px(34), room.w, ui.px(34)), (9, 1), 12)
        faults = " ".join(map(blurbs.sentence, self.draft.faults))
        ui.tip(text, faults * (ui.width_of(faults, 12) > text.w))
        ui.text(summary, ui.take(text, 17), 12)
        ui.text(faults or f"This {self.draft.noun} is legal.", text, 12, theme.BAD if faults else theme.GOOD)
        ui.button(done, self.closing(Action("done", "Done", lambda: None, pygame.K_RETURN, primary=True)))


class Vault(_Chooser):
    def draw(self, ui: Ui) -> None:
        draft, card, items = self.draft, self.draft.card, [OLD_TECH[id] for id in self.draft.old_tech()]
        half = -(-len(items) // 2)
        room = self.frame(ui, f"Old-Tech of {card.name}", _WIDTH, ui.px(21 + 47 * half + 42))
        for column, listed in zip(ui.columns(room, (1, 1), 10), (items[:half], items[half:]), strict=True):
            heading(ui, column, "Loadout", "Weight · Materiel")
            for item in listed:
                self._draw_item(ui, ui.take(column, 44, 3), item)
        spent = f"The crew has spent {draft.crew.materiel} of {draft.allowance.materiel} Materiel."
        self._draw_foot(ui, room, f"{spent} This Frame weighs {card.weight} and bears {card.tolerance}.")

    def _draw_item(self, ui: Ui, cell: Rect, item: Technical) -> None:
        draft, card = self.draft, self.draft.card
        held, places = [one.location for one in card.technical if one.id == item.id], hosts(item, card.weapons)
        crew = draft.with_card(edits.without(card, item.id) if held else edits.toggled(card, item.id))
        option = Option(item.id, words.title(item.id), crew, bool(held), f"{item.weight} · {item.materiel}")
        if item.attached and not places and not held:
            option = option._replace(refusal=f"Mount {host_needed(item)} first.")
        spent = draft.old_tech()[item.id]
        if spent and not held:
            option = option._replace(refusal=spent)
        choices = [
            Option(
                f"{item.id}-{at}",
                words.title(at),
                draft.with_card(edits.attached(card, item, at)),
                at in held,
                tip=f"On the {words.title(card.weapons[at].id)}.",
                refusal=spent * (at not in held and (item.each or not held)),
            )
            for at in places
        ]
        options(ui, self._draw_choice(ui, cell, option, ui.px(100 * len(places))), draft, choices, 10)


class Dossier(_Chooser):
    def draw(self, ui: Ui) -> None:
        draft, card, pilot = self.draft, self.draft.card, self.draft.card.pilot
        room = self.frame(ui, f"Talents and injuries of {pilot.name}", _WIDTH, ui.px(2 * 21 + 7 * 61 + 52))
        for column, skill in zip(ui.columns(ui.take(room, 21 + 6 * 61, 8), (1, 1, 1), 10), Skill, strict=True):
            heading(ui, column, f"{words.title(skill)} {pilot.skills[skill]}+", "Skill needed")
            for id, talent in TALENTS.items():
                if talent.skill is skill:
                    crew = draft.with_card(edits.taught(card, id))
                    option = Option(id, words.title(id), crew, talent in pilot.talents, f"{talent.needs}+")
                    self._draw_choice(ui, ui.take(column, 58, 3), option)
        heading(ui, room, "Lasting injuries")
        for cell, injury in zip(ui.columns(ui.take(room, 58), (1, 1, 1), 10), Affliction, strict=True):
            self._draw_injury(ui, cell, injury)
        self._draw_foot(ui, room, "Talents and injuries do not change a Pilot's PV.")

    def _draw_injury(self, ui: Ui, cell: Rect, injury: Affliction) -> None:
        draft, card = self.draft, self.draft.card
        times = card.pilot.afflictions.count(injury)
        label = blurbs.history(card.pilot).get(injury) or words.title(injury)
        option = Option(injury, label, draft.with_card(edits.afflicted(card, injury, int(not times))), bool(times))
        choices = [
            Option(f"{injury}-{n}", f"×{n}", draft.with_card(edits.afflicted(card, injury, n)), n == times)
            for n in (1, 2, 3)
            if injury in WORSENING
        ]
        options(ui, self._draw_choice(ui, cell, option, ui.px(40 * len(choices))), draft, choices, 10)
