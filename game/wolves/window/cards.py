"""A model's card, and what little there is to say of a Contact."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect

from art import theme
from art.fonts import Colour
from art.livery import emblem
from art.mechs import portrait
from game.lengths import Ruler, ruler_for
from game.story import counted
from game.window.ui import Row, Ui
from game.wolves import words
from game.wolves.builder import blurbs
from game.wolves.window.sheet import Sheet
from game.wolves.window.stage import built, livery_of, miniature
from geometry.units import Unit
from rules.wolves.ancient_drone import WAKING_RANGE
from rules.wolves.battle import RELIC, RELIC_WORTH, TOKEN_WEIGHT, Battle, Contact, Frame, Nature, Status
from rules.wolves.crew import HINODE, Card
from rules.wolves.damage import SURVIVABLE_INJURIES
from rules.wolves.old_tech import MINES
from rules.wolves.specials import SPECIALS
from rules.wolves.stats import OLD_TECH, Location, Skill, Weapon

_LABEL = 70
_MOST_EXPLAINED = 10
_FATES = {
    Status.RESERVE: "Not yet deployed",
    Status.INERT: "Inert",
    Status.DESTROYED: "Destroyed",
    Status.WITHDRAWN: "Left the table",
    Status.ABOARD: "Aboard a Frame",
}
_OTHERS = {
    Nature.PILOT: (
        tuple(Skill),
        "Frames hit them only on sixes. They see all round, shoot only at other Pilots on foot, "
        "and can board a friendly Inert Frame within 1 in.",
    ),
    Nature.SPOTTER: (
        (Skill.MANOEUVRE,),
        "It may move whenever its Frame does, sees all round, and spots for that Frame's Indirect fire. "
        "It always Evades, and any hit destroys it.",
    ),
    Nature.MINES: (
        (Skill.GUNNERY, Skill.MANOEUVRE),
        "They attack, once, an enemy Frame that Manoeuvres or Evades while touching them. "
        "Only Snap Fire can hit them, on sixes, and any hit destroys them.",
    ),
    Nature.ANCIENT: (
        (Skill.GUNNERY,),
        f"It turns and Snap Fires at a Frame that ends a move within {WAKING_RANGE:g} in, and opens each Gunnery Phase "
        "on the nearest in Lock. Cripple its Body for its salvage.",
    ),
}
"""The Skills that each uses, and what it does."""


class _Extra(NamedTuple):
    label: str
    tip: str
    colour: Colour


def fate(frame: Frame) -> str:
    fallen = frame.nature is Nature.PILOT and frame.status is Status.DESTROYED
    return "Out of action" if fallen else _FATES.get(frame.status, "")


def build_line(card: Card) -> str:
    return f"{words.title(card.chassis.id)}, {words.title(card.propulsion.id)}"


def pilot_line(card: Card) -> str:
    return f"{card.pilot.name}, {words.title(card.pilot.level)}{' Ace' if card.pilot.ace else ''}"


def token_weight(card: Card) -> int:
    return TOKEN_WEIGHT - sum(talent.lightens for talent in card.pilot.talents)


def profile(weapon: Weapon, ruler: Ruler | None = None) -> str:
    dice = counted(weapon.dice, "die", "dice")
    figures = [f"+{dice}", f"{weapon.damage:g} Dmg", (ruler or Ruler(Unit.INCH)).band(*weapon.range)]
    return " · ".join([*figures * (not weapon.barrier), *words.traits(weapon, ruler)])


def likeness(ui: Ui, battle: Battle, frame: Frame, pixels: int | None = None) -> pygame.Surface:
    """As it left the Crawler, and sculpted at one size: a fresh sculpt for each hit would stall the animation."""
    card, livery = frame.card, livery_of(battle, frame.side)
    mech = built(card, livery, frame.quirk) if frame.nature is Nature.FRAME else miniature(battle, frame)
    picture = portrait(mech, ui.px(58))
    return _shrunk(picture, pixels) if pixels else picture


@lru_cache(maxsize=64)
def _shrunk(picture: pygame.Surface, pixels: int) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, (pixels, pixels))


def _heading(sheet: Sheet, room: Rect, picture: pygame.Surface, name: str, *lines: str) -> None:
    ui = sheet.ui
    head = ui.take(room, 58, 4)
    ui.surface.blit(picture, picture.get_rect(center=(head.x + head.h // 2, head.centery)))
    head = Rect(head.x + ui.px(66), head.y, head.w - ui.px(66), head.h)
    title = ui.take(head, 23)
    ui.text(name, title, 18, bold=True)
    ui.tip(title, name * (ui.width_of(name, 18, True) > title.w))
    for line in lines:
        sheet.line(line, ui.take(head, 16), 12, theme.MUTED)


def _boxes(ui: Ui, rect: Rect, filled: int, count: int, colour: Colour, empty: Colour, pitch: float = 13) -> None:
    step = min(ui.px(pitch), rect.w / max(count, 1))
    for n in range(count):
        left, right = round(rect.x + n * step), round(rect.x + (n + 1) * step)
        box = Rect(left, rect.centery - ui.px(5), right - left - max(ui.px(step / ui.scale / 6), 1), ui.px(10))
        ui.surface.fill(colour if n < filled else empty, box)


def _track(sheet: Sheet, room: Rect, label: str, filled: int, count: int, colour: Colour, tip: str = "") -> None:
    ui = sheet.ui
    row = ui.take(room, 16)
    ui.text(label, row, 12, theme.MUTED)
    ui.text(f"{filled}/{count}", row, 12, theme.BAD if filled >= count else theme.TEXT, align="midright")
    _boxes(
        ui,
        Rect(row.x + ui.px(_LABEL + 22), row.y, row.w - ui.px(_LABEL + 52), row.h),
        filled,
        count,
        colour,
        theme.RULE,
        18,
    )
    sheet.explain(row, label, f"It has {filled}, and room for {count}. {tip}")


def _health(ui: Ui, row: Rect, label: str, left: int, count: int, indent: float, colour: Colour = theme.MUTED) -> str:
    """Boxes fill as they take Damage. Gives the same in words."""
    ui.text(
        label,
        Rect(row.topleft, (ui.px(indent - 4), row.h)),
        12,
        colour if left else theme.BAD,
        bold=colour == theme.TEXT,
    )
    boxes = Rect(row.x + ui.px(indent), row.y, row.w - ui.px(indent), row.h)
    _boxes(ui, boxes, count - left, count, theme.BAD, (176, 186, 196), 8)
    return f"{left} of {count} boxes left."


def _marks(model: Contact) -> list[str]:
    return ["The Fugitive"] * model.fugitive + ["Carries the Relic"] * (RELIC in model.tokens)


def _burden(frame: Frame) -> str:
    return "Overloaded" if frame.overloaded else "Encumbered" if frame.encumbered else ""


def _draw_flags(sheet: Sheet, room: Rect, flags: list[str]) -> None:
    if any(flags):
        sheet.paragraph(" · ".join(filter(None, flags)), room, 12, theme.ACCENT)
        Ui.skip(room, sheet.ui.px(2))


def _draw_figures(sheet: Sheet, room: Rect, frame: Frame, skills: Iterable[Skill]) -> None:
    ui, card = sheet.ui, frame.card
    speed = sheet.ruler.exact(frame.speed)
    slowed = f"Unhindered, it would be {sheet.ruler.exact(card.speed)}." * (frame.speed < card.speed)
    hurt = f"The Pilot has {counted(frame.injuries, 'Injury', 'Injuries')}." * bool(frame.injuries)
    figures = [("Speed", speed, slowed, "Speed", max(len(speed) + 0.5, 5))]
    if frame.nature is Nature.FRAME:
        weight = f"{frame.weight}/{card.tolerance}"
        figures.append(("Weight", weight, f"It is {_burden(frame)}." * frame.encumbered, "Weight", 6))
    for skill in skills:
        name = words.title(skill)
        label = f"{name[:3]}." if frame.nature in (Nature.FRAME, Nature.PILOT) else name
        figures.append((label, f"{card.pilot.skills[skill]}+", hurt, f"{name} Skill", 4))
    cells = ui.columns(ui.take(room, 34, 6), [figure[-1] for figure in figures], 3)
    for cell, (label, value, worse, name, _) in zip(cells, figures, strict=True):
        ui.box(cell, theme.RAISED, radius=4)
        sheet.explain(cell, name, worse)
        ui.text(label, ui.take(cell, 16), 10, theme.MUTED, align="center")
        ui.text(value, ui.take(cell, 16), 13, theme.ACCENT if worse else theme.TEXT, bold=True, align="center")


def _draw_tracks(sheet: Sheet, room: Rect, frame: Frame) -> None:
    card, on_foot = frame.card, frame.nature is Nature.PILOT
    strain = "On foot, each move takes one too." * on_foot
    _track(sheet, room, "Pilot Stress", frame.pilot_stress, card.pilot.endurance, theme.PILOT, strain)
    if not on_foot:
        _track(sheet, room, "Reactor Stress", frame.reactor_stress, card.chassis.reactor, theme.REACTOR)
    end = "is the end of the Pilot" if on_foot else "leaves the Frame Inert"
    hurt = f"One more than that {end}."
    _track(sheet, room, "Injuries", frame.injuries, SURVIVABLE_INJURIES, theme.BAD, hurt)
    if not on_foot:
        relic = f" The Relic weighs {frame.burden(RELIC)}, and is worth {RELIC_WORTH}." * (RELIC in frame.tokens)
        load = f"Each token weighs {frame.burden()}.{relic}"
        _track(sheet, room, "Salvage", len(frame.tokens), card.chassis.holds, theme.RANGE, load)


def _draw_systems(sheet: Sheet, room: Rect, frame: Frame, *locations: Location) -> None:
    ui, card = sheet.ui, frame.card
    for location in locations:
        row, name = ui.take(room, 16), words.title(location)
        sheet.explain(row, name, _health(ui, row, name, frame.boxes_left(location), card.boxes(location), _LABEL))
    if card.barrier:
        row = ui.take(room, 16)
        sheet.explain(row, "Barrier", _health(ui, row, "Shield", frame.barrier_left, card.barrier, _LABEL))
    ui.rule(room, 4)
    _draw_loadouts(sheet, room, frame)


def draw_card(ui: Ui, room: Rect, battle: Battle, frame: Frame) -> None:
    card, sheet = frame.card, Sheet(ui, room.copy(), ruler_for(battle.table))
    _heading(sheet, room, likeness(ui, battle, frame), card.name, *_subtitles(battle, frame))
    burden = _burden(frame)
    hidden = "A Contact to the enemy" if frame.active and not frame.revealed else ""
    braced = "Braced" * (frame.braced and frame.active)
    _draw_flags(sheet, room, [fate(frame), *_marks(frame), hidden, burden * (frame.nature is Nature.FRAME), braced])
    if frame.nature is not Nature.FRAME:
        _draw_other(sheet, room, frame)
        return
    _draw_figures(sheet, room, frame, Skill)
    _draw_tracks(sheet, room, frame)
    ui.rule(room, 4)
    _draw_systems(sheet, room, frame, Location.SENSORS, Location.BODY, Location.PROPULSION)


def _subtitles(battle: Battle, frame: Frame) -> tuple[str, str]:
    if frame.nature is Nature.FRAME:
        return build_line(frame.card), pilot_line(frame.card)
    if frame.nature is Nature.ANCIENT:
        return "Heavy, half buried", "Hostile to every crew"
    parent = words.model_name(battle, frame.owner)
    if frame.nature is Nature.PILOT:
        return f"{words.title(frame.card.pilot.level)} Pilot, on foot", f"Out of {parent}"
    return words.crew_name(battle, frame.side), f"Run by {parent}"


def _draw_other(sheet: Sheet, room: Rect, model: Frame) -> None:
    """The card of a model that is not a crew's Frame."""
    ui, (skills, description) = sheet.ui, _OTHERS[model.nature]
    _draw_figures(sheet, room, model, skills)
    if model.nature is Nature.PILOT:
        _draw_tracks(sheet, room, model)
        ui.rule(room, 4)
    sheet.paragraph(sheet.ruler.prose(description), room, 12, theme.MUTED)
    ui.skip(room, ui.px(6))
    if model.nature is Nature.ANCIENT:
        _draw_systems(sheet, room, model, Location.SENSORS, Location.BODY)
        return
    for weapon in map(model.weapon, model.card.weapons):
        sheet.explain(ui.text(words.title(weapon.id), ui.take(room, 16), 12, bold=True), words.title(weapon.id))
        underfoot = f"+{weapon.dice} dice · {weapon.damage:g} Dmg · always hits Propulsion"
        sheet.line(
            underfoot if weapon.strikes else profile(weapon, sheet.ruler), ui.take(room, 14, 3), 10.5, theme.MUTED
        )
    _draw_extras(sheet, room, _extras(model))


def _weapon_line(frame: Frame, hardpoint: Location, ruler: Ruler) -> tuple[str, list[str]]:
    """Its profile, and its state."""
    shots = frame.shots_left(hardpoint)
    state = ["fired"] * (hardpoint in frame.fired) + ([] if shots is None else [f"{shots} left"])
    return profile(frame.card.weapon(hardpoint), ruler), state


def _draw_loadouts(sheet: Sheet, room: Rect, frame: Frame) -> None:
    ui, extras = sheet.ui, _extras(frame)
    lines = {hardpoint: _weapon_line(frame, hardpoint, sheet.ruler) for hardpoint in frame.card.weapons}
    needed = max((place.bottom for place in _flowed(ui, room.w, extras)), default=0)
    needed += sum(ui.px(19) + ui.height_of(" · ".join([text, *state]), room.w, 10.5) for text, state in lines.values())
    cramped = room.h < needed
    for hardpoint, (figures, state) in lines.items():
        row, name = ui.take(room, 16), words.title(frame.card.weapon(hardpoint).id)
        colour = theme.FAINT if hardpoint in frame.fired or frame.shots_left(hardpoint) == 0 else theme.TEXT
        left = _health(ui, row, name, frame.boxes_left(hardpoint), frame.card.boxes(hardpoint), 172, colour)
        sheet.explain(row, name, f"On the {words.title(hardpoint).lower()} hardpoint, with {left}")
        if cramped:
            sheet.line(" · ".join([*state, figures]), ui.take(room, 14), 10.5, theme.MUTED)
        else:
            sheet.paragraph(" · ".join([figures, *state]), room, 10.5, theme.MUTED)
        ui.skip(room, ui.px(3))
    _draw_extras(sheet, room, extras)


def _extras(frame: Frame) -> list[_Extra]:
    """Its Pilot's Master, Talents and lasting injuries, and its Technical and Old-Tech Loadouts."""
    card, pilot = frame.card, frame.card.pilot
    extras = [_Extra(f"Apprentice to {pilot.master}", blurbs.blurb(HINODE), theme.MUTED)] * bool(pilot.master)
    for id, label in blurbs.tally(item.id for item in card.technical).items():
        items = [item for item in card.technical if item.id == id]
        uses, charges = sum(used.split()[0] == id for used in frame.used), sum(item.charges for item in items)
        if state := _switched(frame, id):
            label += f" ({state})"
        else:
            label += " (used)" if uses >= charges else f" ({charges - uses} left)" * bool(uses)
        places = ", ".join(words.title(item.location) for item in items if item.location)
        colour = theme.ACCENT if id in OLD_TECH and uses < charges and id not in frame.lapsed else theme.MUTED
        extras.append(_Extra(label, blurbs.blurb(id) + f" On its {places}." * bool(places), colour))
    for id, label in blurbs.history(pilot).items():
        extras.append(_Extra(label, blurbs.blurb(id), theme.BAD if id in pilot.afflictions else theme.PILOT))
    return extras


def _switched(frame: Frame, loadout: str) -> str:
    """The state of one that goes on and off."""
    if loadout == MINES:
        return "released" * (MINES in frame.used)
    special, working = SPECIALS[loadout], any(item.id == loadout for item in frame.working)
    if special.absorbs:
        return "up" if working else "down"
    return ("on" if working else "off") if special.cloaks else ""


def _flowed(ui: Ui, width: int, extras: list[_Extra]) -> list[Rect]:
    """Where each label goes, line by line, from (0, 0)."""
    places: list[Rect] = []
    for extra in extras:
        place = Rect(0, 0, min(ui.width_of(extra.label, 11), width), ui.px(15))
        if places:
            place.topleft = places[-1].right + ui.px(11), places[-1].y
            if place.right > width:
                place.topleft = 0, place.bottom
        places.append(place)
    return places


def _draw_extras(sheet: Sheet, room: Rect, extras: list[_Extra]) -> None:
    """Those that do not fit are gathered in the tip of a last label."""
    ui, shown, rest = sheet.ui, extras, list[_Extra]()
    while len(shown) > 1 and _flowed(ui, room.w, shown)[-1].bottom > max(room.h, ui.px(15)):
        rest = extras[-len(rest) - 1 :]
        shown = [*extras[: -len(rest)], _Extra(f"{len(rest)} more…", "", theme.TEXT)]
    for extra, place in zip(shown, _flowed(ui, room.w, shown), strict=True):
        cell = place.move(room.topleft)
        if place.x:
            ui.text("·", cell.move(-ui.px(11), 0).move_to(w=ui.px(11)), 11, theme.FAINT, align="center")
        ui.text(extra.label, cell, 11, extra.colour)
        if ui.hovering(cell):
            told = [extra] if extra.tip else rest
            brief = len(told) > _MOST_EXPLAINED
            rows = [
                (Row(one.label, colour=one.colour, bold=True), Row(sheet.ruler.prose(one.tip)))[: 2 - brief]
                for one in told
            ]
            ui.note([row for pair in rows for row in pair], room.move_to(y=cell.y, h=cell.h), [room])


def draw_contact_card(ui: Ui, room: Rect, battle: Battle, contact: Contact, *, decoy: bool = False) -> None:
    body = contact.body
    sheet = Sheet(ui, room.copy(), ruler_for(battle.table))
    measures = f"{sheet.ruler.rough(2 * body.radius)} base, {sheet.ruler.rough(body.height)} tall"
    sheet.explain(room.move_to(h=ui.px(58)), "Decoy" if decoy else "Contact")
    _heading(
        sheet,
        room,
        emblem(livery_of(battle, contact.side), ui.px(46)),
        f"{'Decoy' if decoy else 'Contact'} {contact.id}",
        words.crew_name(battle, contact.side),
        measures,
    )
    _draw_flags(sheet, room, _marks(contact))
    if decoy:
        told = "The enemy sees a Contact like any other, until one of their Frames has Lock on it."
        sheet.paragraph(told, room, 12, theme.TEXT)
        return
    for label, amount in (
        ("Pilot Stress", contact.pilot_stress),
        ("Reactor Stress", contact.reactor_stress),
        ("Salvage", len(contact.tokens)),
    ):
        row = ui.take(room, 17)
        ui.text(label, row, 12, theme.MUTED)
        ui.text(str(amount), row, 12, bold=True, align="midright")
        sheet.explain(row, label)
    ui.rule(room)
    ui.paragraph(
        "Nothing more is known until one of your Frames gets a line of sight to it, or it fires.", room, 12, theme.MUTED
    )
