"""The left panel: the crew as a whole, and its Frames."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from art import theme
from art.livery import liveries
from art.mechs import portrait
from game.window.app import App
from game.window.ui import Action, Ui
from game.wolves import words
from game.wolves.builder import blurbs, edits
from game.wolves.builder.controls import Option, asking, gauge, heading, naming, offered, options, warn
from game.wolves.builder.draft import Draft
from game.wolves.window.cards import pilot_line
from game.wolves.window.stage import built
from rules.wolves.stats import ARCOLOGIES
from scenarios.colours import PAINTS
from scenarios.wolves.crews import MOST_FRAMES


def draw_roster(ui: Ui, room: Rect, app: App, draft: Draft) -> None:
    crew = draft.crew
    rename = naming(app, "crew-name", "Crew", "Name the crew", crew.name, partial(_rename, draft))
    ui.field(ui.take(room, 28, 6), rename, 14)
    draw_paints(ui, ui.take(room, 20, 8), app, crew.colour, lambda colour: draft.commit(replace(crew, colour=colour)))
    arcologies = [
        Option(id, words.title(id), edits.paired(replace(crew, arcology=id)), id == crew.arcology, tip=quirk)
        for id, quirk in blurbs.QUIRKS.items()
        if id in ARCOLOGIES
    ]
    for first in range(0, len(arcologies), 2):
        options(ui, ui.take(room, 24, 3), draft, arcologies[first : first + 2])
    ui.paragraph(blurbs.QUIRKS[crew.arcology], ui.take(room, 46, 3), 11, theme.MUTED)
    kinds = [kind for card in crew.cards for kind in (card.pilot.level, card.chassis.id)]
    draw_quotas(ui, ui.take(room, 44, 8), crew.arcology, kinds)
    value, materiel = ui.columns(ui.take(room, 31, 4), (1, 1), 14)
    gauge(ui, value, "PV", crew.pilot_value, draft.allowance.pilot_value)
    gauge(ui, materiel, "Materiel", crew.materiel, draft.allowance.materiel)
    heading(ui, room, "Frames", "Materiel")
    _draw_frames(ui, room, draft)


def draw_quotas(ui: Ui, row: Rect, arcology: str, kinds: Sequence[str]) -> None:
    """`kinds` has each Pilot's level and each Frame's size."""
    for cell, (kind, has, allowed, met) in zip(
        ui.columns(row, [1] * 6, 3), blurbs.quotas(arcology, kinds), strict=True
    ):
        ui.box(cell, theme.NIGHT, None if met else theme.BAD, 4)
        ui.tip(cell, f"{kind}: the crew has {has}, and {words.title(arcology)} may have {allowed}.")
        ui.text(kind, ui.take(cell, 15), 10, theme.MUTED, align="center")
        ui.text(str(has), ui.take(cell, 14), 13, theme.TEXT if met else theme.BAD, bold=True, align="center")
        ui.text(allowed, ui.take(cell, 14), 10, theme.FAINT, align="center")


def _rename(draft: Draft, name: str) -> None:
    draft.commit(replace(draft.crew, name=name))


def _paint(use: Callable[[str], None], typed: str) -> str:
    found = re.fullmatch(r"#?([0-9a-f]{6})", typed.strip().lower())
    if typed.strip() and not found:
        return "Write six hexadecimal digits, as in #2c74e8."
    use(f"#{found[1]}" if found else "")
    return ""


def draw_paints(ui: Ui, row: Rect, app: App, colour: str, use: Callable[[str], None]) -> None:
    *cells, other = ui.columns(row, [*[1] * len(PAINTS), 2.6], 3)
    for cell, (name, paint) in zip(cells, PAINTS.items(), strict=True):
        over = ui.area(cell, Action(f"colour-{name}", name, partial(_paint, use, paint), tip=name.title()))
        if over or paint == colour:
            ui.box(cell.inflate(ui.px(4), ui.px(4)), theme.PANEL, theme.TEXT, 5)
        ui.box(cell, liveries((paint,))[0].colour, radius=4)
    advice = "As in #2c74e8. Left blank, the crew wears the colour of its side."
    typed = asking(app, "colour", "Other", colour, "The crew's colour", advice, partial(_paint, use))
    ui.button(other, Action(typed.id, typed.label, typed.run, selected=colour not in PAINTS.values()), 10)


def _draw_frames(ui: Ui, room: Rect, draft: Draft) -> None:
    crew, (livery,) = draft.crew, liveries((draft.crew.colour,))
    height = min((room.h / ui.scale - 28) / len(crew.cards), 62) - 4
    for n, card in enumerate(crew.cards):
        row = ui.take(room, height, 4)
        over = ui.area(row, Action(f"frame-{n}", card.name, partial(draft.select, n)))
        ui.box(row, theme.HOVERED if over else theme.RAISED, theme.ACCENT if n == draft.index else None)
        ui.surface.blit(
            portrait(built(card, livery, draft.crew.arcology), row.h - ui.px(4)), row.move(ui.px(4), ui.px(2))
        )
        text = Rect(row.x + row.h + ui.px(8), row.centery - ui.px(17), row.w - row.h - ui.px(16), ui.px(34))
        name, faulty = ui.take(text, 18), any(fault.frame == card.name for fault in draft.faults)
        name.w -= ui.text(str(card.materiel), name, 13, bold=True, align="midright").w + ui.px(6)
        ui.text(card.name, name, 14, theme.BAD if faulty else theme.TEXT, bold=True)
        text.w -= ui.text(f"{card.pilot.value} PV", text, 11, theme.MUTED, align="midright").w + ui.px(6)
        ui.text(f"{words.title(card.chassis.id)} · {pilot_line(card)}", text, 11, theme.MUTED)
    full = f"A crew has at most {MOST_FRAMES} Frames." * (len(crew.cards) >= MOST_FRAMES)
    add, copy, remove = ui.columns(ui.take(room, 26), (1, 1, 1), 4)
    for cell, id, label, like in ((add, "add", "Add a Frame", None), (copy, "copy", "Copy it", draft.card)):
        larger = edits.with_frame(crew, like)
        action, illegal = offered(draft, Option(id, label, larger))
        ui.button(
            cell, Action(id, label, partial(draft.commit, larger, len(crew.cards)), tip=action.tip, refusal=full), 12
        )
        if illegal and not full:
            warn(ui, cell)
    last = "A crew needs at least one Frame." * (len(crew.cards) == 1)
    options(ui, remove, draft, [Option("remove", "Remove it", edits.without_frame(crew, draft.index), refusal=last)])
