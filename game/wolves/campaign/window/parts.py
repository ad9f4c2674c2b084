"""What the campaign's screens are made of: their frame, and the cards of Pilots and Frames."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import Rect

from art import theme
from art.fonts import Colour
from art.livery import Livery, emblem
from art.mechs import Mech, portrait
from game.window import bars
from game.window.set_up import draw_remark
from game.window.ui import Action, Ui
from game.wolves.builder import blurbs
from game.wolves.campaign.words import title
from rules.wolves.campaign.advances import ADVANCES_A_LEVEL
from rules.wolves.campaign.crawler import Career, Crawler, Find, Hull
from rules.wolves.campaign.tables import ADVANCE_COSTS, CIVILIAN, Deed
from rules.wolves.crew import Pilot
from rules.wolves.damage import SURVIVABLE_INJURIES
from rules.wolves.stats import Location, Skill

DEEDS = {
    Deed.DAMAGE: "Damaging attacks",
    Deed.SNAP_DAMAGE: "Damaging Snap Fire",
    Deed.CRIPPLE: "Systems crippled",
    Deed.KILL: "Frames put out",
    Deed.EVASION: "Attacks evaded",
    Deed.OBJECTIVE: "Objectives",
    Deed.SALVAGE: "Salvage won",
}
_TOP = 44


def lay_out(ui: Ui) -> tuple[Rect, Rect, Rect]:
    """Clear the window, and give the room in its top bar, its body and the place of its prompt."""
    body = ui.window.copy()
    top = ui.take(body, _TOP)
    body.h -= ui.px(bars.PROMPT_HEIGHT)
    ui.surface.fill(theme.NIGHT)
    ui.surface.fill(theme.PANEL, top)
    ui.surface.fill(theme.RULE, (0, top.bottom - 1, top.w, 1))
    return ui.inset(top, 8), body, Rect(0, body.bottom, body.w, ui.window.h - body.bottom)


def cut(ui: Ui, room: Rect, width: float, gap: float = 6) -> Rect:
    """Cut a strip from the left of some room, which shrinks."""
    strip, step = room.move_to(w=ui.px(width)), ui.px(width + gap)
    room.update(room.x + step, room.y, room.w - step, room.h)
    return strip


def grid(ui: Ui, room: Rect, across: int, down: int, height: float) -> list[Rect]:
    return [cell for _ in range(down) for cell in ui.columns(ui.take(room, height, 6), [1] * across)]


def plate(ui: Ui, rect: Rect, action: Action | None = None, margin: float = 9) -> Rect:
    """A card, which with an action is also a button. Gives the room on it."""
    lit = action and ui.area(rect, action) and not action.refusal
    fill = theme.HOVERED if lit else theme.RAISED if action and not action.refusal else theme.PANEL
    ui.box(rect, fill, theme.ACCENT if action and action.selected else theme.RULE)
    return ui.inset(rect, margin)


def aside(ui: Ui, row: Rect, text: str, size: float = 12, colour: Colour = theme.MUTED, bold: bool = False) -> None:
    """At the right of a row, which shrinks."""
    row.w -= ui.text(text, row, size, colour, bold=bold, align="midright").w + ui.px(8)


def draw_badge(ui: Ui, row: Rect, livery: Livery, size: float) -> None:
    """At the left of a row, which shrinks."""
    badge = emblem(livery, ui.px(size))
    ui.surface.blit(badge, badge.get_rect(center=cut(ui, row, size, size / 3).center))


def draw_figures(ui: Ui, row: Rect, figures: Sequence[tuple[str, object]], size: float = 14) -> None:
    for cell, (label, value) in zip(ui.columns(row, [1] * len(figures), 3), figures, strict=True):
        ui.box(cell, theme.NIGHT, radius=4)
        ui.text(label, ui.take(cell, size + 1), size - 4.5, theme.MUTED, align="center")
        ui.text(str(value), ui.take(cell, size), size, bold=True, align="center")


def draw_counter(ui: Ui, row: Rect, id: str, label: str, value: int, most: int, use: Callable[[int], None]) -> None:
    name, less, figure, more = ui.columns(row, (row.w / ui.scale - 110, 32, 36, 32), 3)
    ui.text(label, name, 13, theme.TEXT if value else theme.MUTED)
    ui.text(str(value), figure, 14, theme.ACCENT if value else theme.FAINT, bold=True, align="center")
    ui.button(less, Action(f"{id}-less", "−", partial(use, value - 1), refusal="There are none." * (value <= 0)))
    ui.button(more, Action(f"{id}-more", "+", partial(use, value + 1), refusal=f"{most} at most." * (value >= most)))


def rank(pilot: Pilot) -> str:
    return title(pilot.level) + (f", {title(pilot.ace)} Ace" if pilot.ace else "")


def skills(pilot: Pilot) -> list[tuple[str, object]]:
    return [*((title(skill), f"{pilot.skills[skill]}+") for skill in Skill), ("Endurance", pilot.endurance)]


def draw_pilot(ui: Ui, room: Rect, career: Career) -> None:
    """It needs a height of 96, and uses any more for the Talents."""
    pilot, name = career.pilot, ui.take(room, 18, 2)
    aside(ui, name, f"{rank(pilot)} · {pilot.value} PV", 10.5)
    ui.text(pilot.name, name, 14, bold=True)
    draw_figures(ui, ui.take(room, 30, 3), skills(pilot), 13)
    line, cost = ui.take(room, 15, 2), ADVANCE_COSTS.get(pilot.level)
    if career.resting or career.injuries:
        aside(ui, line, "Resting" if career.resting else f"Hurt {career.injuries}/{SURVIVABLE_INJURIES}", 11, theme.BAD)
    progress = f"Experience {career.experience}/{cost} · Advances {career.advances}/{ADVANCES_A_LEVEL}"
    ui.text(progress if cost else "Has nothing left to learn", line, 10.5, theme.MUTED)
    past = blurbs.history(pilot)
    said = [*past.values(), *[f"Apprentice to {pilot.master}"] * bool(pilot.master)]
    draw_remark(ui, room, ", ".join(said) or "No Talents yet", 10.5, theme.ACCENT if said else theme.FAINT)
    ui.tip(room, " ".join(f"{label}: {blurbs.blurb(id)}" for id, label in past.items()))


def build(hull: Hull) -> str:
    return f"{title(hull.size)}, {title(hull.propulsion)}"


def draw_portrait(ui: Ui, rect: Rect, hull: Hull, crawler: Crawler, livery: Livery) -> None:
    wear = round(sum(hull.damage.values()) / sum(hull.boxes.values()), 1)
    picture = portrait(Mech(hull.size, hull.propulsion, (), livery, wear, arcology=crawler.arcology), min(rect.size))
    ui.surface.blit(picture, picture.get_rect(center=rect.center))


def draw_boxes(ui: Ui, row: Rect, marked: int, count: int, longest: int) -> list[Rect]:
    """Damage is marked from the left. Rows that share a `longest` line up."""
    pitch = min(row.w / longest, row.h)
    size = max(int(pitch) - max(ui.px(1), 1), 1), max(min(round(row.h * 0.7), round(pitch * 1.6)), 1)
    boxes = [Rect((0, 0), size).move_to(midleft=(row.x + round(n * pitch), row.centery)) for n in range(count)]
    for n, box in enumerate(boxes):
        ui.surface.fill(theme.BAD if n < marked else theme.mixed(theme.GOOD, theme.PANEL, 0.6), box)
    return boxes


def draw_location(ui: Ui, row: Rect, hull: Hull, at: Location, size: float) -> None:
    colour = theme.BAD if at in hull.crippled else theme.MUTED
    ui.text(title(at), cut(ui, row, size * 8.5, 2), size, colour)
    draw_boxes(ui, row, hull.damage.get(at, 0), hull.boxes[at], max(hull.boxes.values()))


def draw_hull(ui: Ui, room: Rect, hull: Hull, crawler: Crawler, livery: Livery) -> None:
    """It needs a height of 92."""
    name = ui.take(room, 16, 1)
    aside(ui, name, build(hull) + " · crippled" * (not hull.operational), 10.5)
    ui.text(hull.name, name, 14, theme.TEXT if hull.operational else theme.BAD, bold=True)
    draw_portrait(ui, cut(ui, room, 66), hull, crawler, livery)
    height = min(room.h / ui.scale / len(hull.boxes), 15)
    for at in hull.boxes:
        draw_location(ui, ui.take(room, height), hull, at, 9.5)


def find_name(find: Find) -> str:
    return title(find.item) + " (not adapted)" * find.adaptable


def use_of(item: str) -> str:
    return "Of no use on a Frame, but the Arcology values it." if item == CIVILIAN else blurbs.blurb(item)


def stock(finds: Iterable[Find]) -> dict[Find, str]:
    """Each kind, with a label that says how many there are."""
    held = list(finds)
    return {find: find_name(find) + f" ×{held.count(find)}" * (held.count(find) > 1) for find in held}


def draw_stores(ui: Ui, row: Rect, crawler: Crawler, *more: tuple[str, object]) -> None:
    room = plate(ui, row, margin=6)
    figures = [("Survival Points", crawler.survival_points), ("Parts", crawler.parts), *more]
    draw_figures(ui, cut(ui, room, 88 * len(figures), 12), figures)
    held = ", ".join(stock(crawler.old_tech).values())
    draw_remark(ui, room, f"Old-Tech: {held or 'none'}", 12, theme.TEXT if held else theme.MUTED)
