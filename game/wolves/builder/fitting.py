"""The right panel: everything about one Frame and its Pilot."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from art import theme
from game.window.app import App
from game.window.ui import Action, Ui
from game.wolves import words
from game.wolves.builder import blurbs, edits
from game.wolves.builder.armoury import Armoury
from game.wolves.builder.controls import Option, asking, heading, naming, offered, options, warn
from game.wolves.builder.draft import Draft
from game.wolves.window.cards import profile
from geometry.units import Unit, parse_length
from rules.wolves.crew import ABLATIVE, HEIGHTS, HINODE, masters_for
from rules.wolves.stats import CHASSIS, PROPULSION, TECHNICAL, TRAINING, Level, Location, Skill

_STEP = 0.25


class Fitting:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.draft = app, draft

    def draw(self, ui: Ui, room: Rect) -> None:
        self._draw_pilot(ui, room)
        self._draw_frame(ui, room)
        self.draw_loadouts(ui, room)

    def draw_loadouts(self, ui: Ui, room: Rect) -> None:
        self._draw_hardpoints(ui, room)
        self._draw_technical(ui, room)

    def _draw_pilot(self, ui: Ui, room: Rect) -> None:
        draft, card, pilot = self.draft, self.draft.card, self.draft.card.pilot

        def option(id: str, label: str, level: str, ace: Skill | None, tip: str) -> Option:
            crew = draft.with_card(edits.retrained(card, level, ace))
            return Option(id, label, crew, (level, ace) == (pilot.level, pilot.ace), tip=tip)

        rename = naming(self.app, "pilot-name", "Pilot", "Name the Pilot", pilot.name, self._rename_pilot)
        name, levels = ui.columns(ui.take(room, 26, 4), (2, 3), 4)
        ui.field(name, rename)
        ranks = [
            option(id, words.title(id), id, pilot.ace, f"{t.value} PV. Skills {t.skill}+, Endurance {t.endurance}.")
            for id, t in TRAINING.items()
        ]
        options(ui, levels, draft, ranks)
        aces = [option("no-ace", "Not an Ace", pilot.level, None, "")]
        for skill in Skill:
            tip = f"For 1 PV more: one more Endurance, and a better {words.title(skill)} Skill."
            aces.append(option(f"ace-{skill}", f"{words.title(skill)} Ace", pilot.level, skill, tip))
        options(ui, ui.take(room, 24, 4), draft, aces, 11)
        if draft.crew.arcology == HINODE and pilot.level == Level.ROOKIE and (masters := masters_for(card, draft.crew)):
            choices = [
                Option(f"master-{n}", f"Master: {name}", edits.with_master(draft.crew, draft.index, name), chosen)
                for n, name in enumerate(masters)
                for chosen in [name == pilot.master]
            ]
            options(ui, ui.take(room, 22, 4), draft, choices, 11)
        ui.rule(room, 3)

    def _rename_pilot(self, name: str) -> None:
        self.draft.commit(edits.with_pilot_named(self.draft.crew, self.draft.index, name))

    def _draw_frame(self, ui: Ui, room: Rect) -> None:
        draft, card = self.draft, self.draft.card
        rename = naming(self.app, "frame-name", "Frame", "Name the Frame", card.name, self._rename_frame)
        name, sizes = ui.columns(ui.take(room, 26, 4), (2, 3), 4)
        ui.field(name, rename)
        builds = [
            Option(
                id,
                words.title(id),
                draft.with_card(edits.resized(card, id)),
                id == card.chassis.id,
                tip=f"Speed {size.speed} in, Reactor {size.reactor}, bears {size.tolerance}, Evade {size.evade:+d}.",
            )
            for id, size in CHASSIS.items()
        ]
        options(ui, sizes, draft, builds)
        drives = [
            Option(
                id,
                words.title(id),
                draft.with_card(replace(card, propulsion=drive)),
                id == card.propulsion.id,
                f"{drive.materiel[card.chassis.id]} Materiel",
                blurbs.PROPULSIONS[id],
            )
            for id, drive in PROPULSION.items()
        ]
        options(ui, ui.take(room, 34, 4), draft, drives)
        base, height = ui.columns(ui.take(room, 24, 4), (1, 1), 10)
        self._draw_length(ui, base, "base", card.base, card.chassis.base_range)
        self._draw_length(ui, height, "height", card.height, HEIGHTS)

    def _rename_frame(self, name: str) -> None:
        self.draft.commit(self.draft.with_card(replace(self.draft.card, name=name)))

    def _draw_length(self, ui: Ui, row: Rect, key: str, inches: float, limits: tuple[float, float]) -> None:
        draft, (least, most) = self.draft, limits
        rule = f"A {words.title(draft.card.chassis.id)} Frame's {key} is from {least:g} to {most:g} in."

        def accept(text: str) -> str:
            try:
                crew = draft.with_card(edits.rebuilt(draft.card, **{key: round(parse_length(text, Unit.INCH), 4)}))
            except ValueError:
                return f"Write a length such as {most:g} in or {most * 25:g}mm."
            if not least - 0.1 <= getattr(crew.cards[draft.index], key) <= most + 0.1 or draft.objection(crew):
                return rule
            draft.commit(crew)
            return ""

        field, *steps = ui.columns(row, (5, 1, 1), 3)
        advice = f"{rule} Millimetres will do too."
        ui.field(field, asking(self.app, key, key.title(), f"{inches:.3g} in", f"The model's {key}", advice, accept))
        for cell, id, sign, way in zip(steps, ("less", "more"), "−+", (-1, 1), strict=True):
            length = min(max((round(inches / _STEP) + way) * _STEP, least), most)
            refusal = rule * ((length - inches) * way <= 0)
            ui.button(cell, Action(f"{key}-{id}", sign, partial(accept, f"{length:g}"), refusal=refusal))

    def _draw_hardpoints(self, ui: Ui, room: Rect) -> None:
        card = self.draft.card
        heading(ui, room, "Hardpoints", "Weight · Materiel")
        for at in card.chassis.hardpoints(Location.PRIMARIES) + card.chassis.hardpoints(Location.SECONDARIES):
            row, weapon = ui.take(room, 33, 3), card.weapon(at) if at in card.weapons else None
            over = ui.area(row, Action(f"hardpoint-{at}", words.title(at), partial(self._open_armoury, at)))
            ui.box(row, theme.HOVERED if over else theme.RAISED, theme.RULE)
            place, text, cost = ui.columns(row.inflate(-ui.px(16), -ui.px(3)), (92, 320, 44), 4)
            ui.text(words.title(at), place, 11, theme.MUTED)
            if not weapon:
                ui.text("Bare: click to arm it", text, 12, theme.FAINT)
                continue
            ui.text(f"{weapon.weight} · {weapon.materiel}", cost, 12, align="midright")
            line = ui.take(text, 16)
            name = ui.text(words.title(weapon.id), line, 12, bold=True)
            added = ", ".join(words.title(item.id) for item in card.technical if item.attached and item.location is at)
            ui.text(added, line.clip(line.move(name.w + ui.px(8), 0)), 10, theme.ACCENT)
            ui.text(profile(weapon), text, 10, theme.MUTED)

    def _open_armoury(self, hardpoint: Location) -> None:
        self.app.open(Armoury(self.app, self.draft, hardpoint))

    def _draw_technical(self, ui: Ui, room: Rect) -> None:
        draft, card, held = self.draft, self.draft.card, edits.fittings(self.draft.card)
        heading(ui, room, "Technical Loadouts", "Weight · Materiel")
        height = min((room.h / ui.scale - 27) / len(TECHNICAL), 30) - 2
        for id, item in TECHNICAL.items():
            row = ui.take(room, height, 2)
            if id != ABLATIVE:
                action, illegal = offered(draft, Option(id, id, draft.with_card(edits.toggled(card, id))))
                fill = theme.HOVERED if ui.area(row, action) else theme.RAISED
                chosen = id in held
                ui.box(row, theme.mixed(fill, theme.ACCENT, 0.2 * chosen), theme.ACCENT if chosen else None, 4)
                if illegal:
                    warn(ui, row)
            name, blurb, cost = ui.columns(row.inflate(-ui.px(20), 0), (172, 254, 34), 2)
            ui.text(words.title(id), name, 11, bold=True)
            ui.text(blurbs.FITTINGS[id], blurb, 10, theme.MUTED)
            ui.text(f"{item.weight} · {item.materiel}", cost, 11, align="midright")
            if id == ABLATIVE:
                self._draw_plating(ui, ui.take(room, 22, 5))

    def _draw_plating(self, ui: Ui, row: Rect) -> None:
        card, plates = self.draft.card, []
        for at in card.chassis.boxes:
            item, place = f"{ABLATIVE} {at}", words.title(at)
            label = place.replace("Left ", "L ").replace("Right ", "R ").replace(" Secondary", " Sec.")
            crew, tip = self.draft.with_card(edits.toggled(card, item)), f"{place}: {card.boxes(at)} boxes now."
            plates.append(Option(f"plate-{at}", label, crew, item in edits.fittings(card), tip=tip))
        options(ui, row, self.draft, plates, 10, [len(plate.label) + 5 for plate in plates])
