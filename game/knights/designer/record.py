"""The left of the designer: the suit's budgets, and the record that it would take into battle."""

from pygame import Rect

from art import theme
from game.knights.designer import words
from game.knights.words import reach
from game.story import counted
from game.window.pane import Pane
from game.window.ui import Row, Ui
from rules.knights.cards import Card
from rules.knights.design.fielding import card_of, row_of
from rules.knights.design.suit import Suit
from rules.knights.stats import WEAPONS, Effect, Weapon, WeaponType
from scenarios.knights.suits import spoken


def heading(ui: Ui, room: Rect, title: str) -> None:
    ui.text(title.upper(), ui.take(room, 18, 3), 11, theme.MUTED, bold=True)


def use_of(suit: Suit, option: str) -> str:
    if not (weapon := WEAPONS.get(option)):
        return words.effect(option)
    special = f", {spoken(weapon.effect)}" * (weapon.effect is not Effect.PLAIN)
    return _figures(weapon, row_of(suit.chassis).aps) + special


def _figures(weapon: Weapon, aps: int) -> str:
    strength = f"strength {weapon.strength + aps * weapon.by_aps}" * (weapon.type is not WeaponType.LAUNCHER)
    return ", ".join(filter(None, (strength, f"range {reach(weapon)}" * any(weapon.ranges))))


def draw_budgets(ui: Ui, room: Rect, suit: Suit) -> None:
    used = sum(suit.used().values())
    for label, amount, limit, over in (
        ("Slots", used, suit.slots, theme.BAD),
        ("Power, with everything on", suit.demand, suit.supply, theme.ACCENT),
    ):
        strip = ui.take(room, 18, 1)
        ui.text(label, strip, 12, theme.MUTED)
        ui.text(f"{amount} / {limit}", strip, 14, over if amount > limit else theme.TEXT, bold=True, align="midright")
        ui.meter(ui.take(room, 6, 6), amount / max(limit, 1), over if amount > limit else theme.GOOD)
    enough = "Power is enough for everything at once."
    short = "The wearer switches power between systems, as in most suits. It costs nothing in battle."
    text = f"{counted(suit.hot_plates, 'hot plate')}. {short if suit.demand > suit.supply else enough}"
    ui.paragraph(text, ui.take(room, 32, 6), 10.5, theme.MUTED)


def draw_record(ui: Ui, room: Rect, suit: Suit, pane: Pane) -> None:
    card, usual = card_of(suit), row_of(suit.chassis)
    heading(ui, room, "In battle")
    profile = card.profile
    figures = [
        ("Action points", profile.aps, True),
        ("Armour", f"{profile.armour}+", True),
        ("Signature", profile.armour_signature, True),
        ("Force field", profile.field, profile.field == usual.field),
        ("Its signature", profile.field and str(profile.field_signature), profile.field == usual.field),
        ("Sensors", f"{profile.primary}/{profile.secondary}", profile.primary == usual.primary),
        ("Lock-ons", profile.locks, True),
        ("Repair", card.repair and f"{profile.repair}+", profile.repair == usual.repair),
        ("Medikit", card.medikit and f"{profile.medikit}+", True),
    ]
    for first in range(0, len(figures), 3):
        cells = ui.columns(ui.take(room, 38, 4), [1] * 3, 4)
        for cell, (label, value, same) in zip(cells, figures[first : first + 3], strict=True):
            ui.box(cell, theme.RAISED, radius=4)
            ui.text(label, ui.take(cell, 18), 10, theme.MUTED, align="center")
            ink = theme.TEXT if same else theme.ACCENT
            ui.text(str(value or "none"), ui.take(cell, 16), 14, ink, bold=True, align="center")
    ui.skip(room, ui.px(4))
    rows = _rows(suit, card)
    height = ui.rows_height(rows, room.w - ui.px(12), 11.5)
    pane.draw(ui, room, height, lambda inner, whole: inner.rows(rows, whole.move_to(w=whole.w - ui.px(4)), 11.5))


def _rows(suit: Suit, card: Card) -> list[Row]:
    rows = []
    for weapon in card.weapons:
        figures = _figures(weapon, card.profile.aps).replace("strength ", "").replace(", range", ",")
        rows.append(Row(weapon.name, figures, bold=True))
        if weapon.type is WeaponType.LAUNCHER:
            load = ", ".join(f"{each.rounds} {each.warhead.code}" for each in weapon.ammunition)
            rows.append(Row(load or "Not loaded.", colour=theme.MUTED if load else theme.ACCENT))
    rows = [Row("Weapons", "strength, range", theme.FAINT), *rows] if rows else [Row("No weapons.", bold=True)]
    rows += [Row(" "), Row("Flight", "yes" if card.flight else "no"), Row("R.T.O.", "yes" if card.rto else "no")]
    rows.append(Row("Computer programs at once", str(card.programs or "none")))
    if card.programs:
        programs = "Automatic fire, proximity sanction or antimissile fire, with guns on the helmet or either plate."
        rows.append(Row(programs, colour=theme.MUTED))
    if idle := words.idle_note(suit):
        rows += [Row(" "), Row(idle, colour=theme.MUTED)]
    return rows + [Row(" "), Row(words.BUILT_IN, colour=theme.FAINT)] * bool(suit.supply)
