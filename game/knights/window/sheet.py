"""A unit's record sheet, or a flak stopper's counter."""

from pygame import Rect

from art import theme
from art.fonts import Colour
from game.knights import words
from game.story import capital, listed
from game.window.marking.parts import Parts
from rules.core.messages import total
from rules.knights.attack_table import column_for
from rules.knights.battle import Battle
from rules.knights.cups import SystemMarker
from rules.knights.signature import signature
from rules.knights.stats import WeaponType
from rules.knights.systems_hit import fitted
from rules.knights.units import Flight, Part, Unit

_SECTIONS = {
    Part.HELMET: (22, 0, 16, 14),
    Part.TORSO: (16, 16, 28, 28),
    Part.RIGHT_ARM: (2, 16, 12, 32),
    Part.LEFT_ARM: (46, 16, 12, 32),
    Part.RIGHT_LEG: (16, 46, 13, 32),
    Part.LEFT_LEG: (31, 46, 13, 32),
}
"""From the front."""
_SYSTEMS = Part.PRIMARY, Part.SECONDARY, Part.MASKING, Part.REPAIR, Part.MEDIKIT, Part.FLIGHT
_SCRAMBLED = {
    Part.PRIMARY: Part.SENSORS_SCRAMBLED,
    Part.SECONDARY: Part.SENSORS_SCRAMBLED,
    Part.MASKING: Part.MASKING_SCRAMBLED,
}
_HEAD, _BODY, _LINE = 100, 80, 14
_ZOOM = 1.2
"""For a sheet with room to spare, which also gives each weapon a second line."""


def _colour(hits: int) -> Colour:
    return (theme.TEXT, theme.RANGE, theme.BAD)[hits]


def conditions(unit: Unit) -> list[str]:
    if unit.fate:
        return [unit.fate.title()]
    held = {
        "Attack mode": unit.attack_mode,
        "Under Fire": unit.under_fire,
        "Stunned": unit.stunned,
        "Disrupted": unit.disrupted,
        "Circuitry damaged" if unit.card.robotic else "Wounded": unit.wounded,
        "NOE": unit.flight is Flight.NOE,
        "High altitude": unit.high,
        "In its R.T.O.": unit.riding,
    }
    return [name for name, on in held.items() if on]


def draw_sheet(parts: Parts, battle: Battle, unit: Unit) -> None:
    ui, room, profile = parts.ui, parts.room, unit.card.profile
    notes = _notes(battle, unit)
    launchers = sum(weapon.type is WeaponType.LAUNCHER for weapon in unit.card.weapons)
    lines = 2 * len(unit.card.weapons) + launchers + 2 * len(notes)
    roomy = room.h >= ui.px(_HEAD + _ZOOM * (_BODY * (not unit.flak_stopper) + _LINE * lines))
    zoom = _ZOOM if roomy else 1
    head = ui.take(room, 20)
    name, kind = ui.text(words.unit_name(battle, unit.id), head, 15, bold=True), profile.name
    if kind not in unit.card.name:
        beside = name.w + ui.px(6) + ui.width_of(kind, 11) <= head.w
        ui.text(
            kind, head if beside else ui.take(room, _LINE), 11, theme.MUTED, align="midright" if beside else "midleft"
        )
    state = conditions(unit)
    where = words.place_name(battle, unit.at) if unit.at else "Not set up yet"
    parts.paragraph(" · ".join(state) or where, 11 * zoom, theme.ACCENT if state else theme.MUTED)
    ui.skip(room, ui.px(3))
    seen = str(column_for(total(signature(battle, unit)))) if unit.at else "–"
    spent = unit.spent_close if unit.at == battle.close_combat else unit.spent
    figures = [
        ("AP", f"{max(unit.aps - spent, 0)}/{profile.aps}"),
        ("Signature", seen),
        ("Armour", f"{profile.armour}+" if profile.armour else "–"),
        ("Recovery", f"{profile.recovery}+") if unit.flak_stopper else ("Sensors", f"{unit.primary}/{unit.secondary}"),
        ("Lock-on", f"{len(unit.locks)}/{profile.locks}"),
    ]
    parts.figures(figures)
    if profile.field:
        parts.track("Force field", unit.field, profile.field, theme.LOCK)
    if not unit.flak_stopper:
        _draw_body(parts, ui.take(room, _BODY * zoom, 4), unit, zoom)
    for n in range(len(unit.card.weapons)):
        (_spell_out_weapon if roomy else _draw_weapon)(parts, unit, n)
    ui.skip(room, ui.px(3))
    for text, colour in notes:
        if room.h >= ui.height_of(text, room.w, 11 * zoom):
            parts.paragraph(text, 11 * zoom, colour)


def _draw_body(parts: Parts, rect: Rect, unit: Unit, zoom: float) -> None:
    ui, profile = parts.ui, unit.card.profile
    diagram, systems = ui.columns(rect, (64 * zoom, 230 - 64 * zoom))
    for section, shape in _SECTIONS.items():
        x, y, w, h = (length * zoom for length in shape)
        plate, hits = Rect(diagram.x + ui.px(x), diagram.y + ui.px(y), ui.px(w), ui.px(h)), unit.hits(section)
        ui.box(plate, _colour(hits) if hits else theme.HOVERED, theme.FAINT, 3)
        ui.text(("", "/", "×")[hits], plate, 12, theme.INK, bold=True, align="center")
        told = f"{capital(words.label(section))}: {('sound', 'damaged', 'breached')[hits]}."
        parts.explain(plate, "Breach" if hits > 1 else "Armour", told)
    values = {Part.REPAIR: f"{profile.repair}+", Part.MEDIKIT: f"{profile.medikit}+"}
    for part in (part for part in _SYSTEMS if fitted(unit, part)):
        strip, hits = ui.take(systems, 13 * zoom), unit.hits(part)
        scrambled = not hits and part in _SCRAMBLED and unit.hits(_SCRAMBLED[part]) > 0
        state = "scrambled" if scrambled else (values.get(part, "OK"), "damaged", "destroyed")[hits]
        colour = _colour(hits or scrambled)
        ink = theme.MUTED if colour == theme.TEXT else colour
        strip.w -= ui.text(state, strip, 10 * (1 + zoom) / 2, ink, align="midright").w + ui.px(3)
        name, size = capital(words.part_name(unit, part)), 11 * (1 + zoom) / 2
        parts.line(name if ui.width_of(name, size) <= strip.w else name.split()[0], strip, size, colour)


def _explain_weapon(parts: Parts, rect: Rect, unit: Unit, n: int) -> None:
    weapon = unit.card.weapons[n]
    told = ["Its strength, and then the hexes at which short, medium and long range end.", words.about_weapon(weapon)]
    if weapon.type is WeaponType.LAUNCHER:
        rounds = (words.about_warhead(load.warhead) for load in unit.ammunition(n))
        told = [f"It reaches {words.hexes(weapon.ranges[2])}.", *rounds]
    elif not words.reach(weapon):
        told = ["It is used only in close combat."]
    parts.explain(rect, weapon.name, " ".join(told))


def _rounds(unit: Unit, n: int) -> str:
    return " · ".join(f"{load.warhead.code}×{load.rounds}" for load in unit.ammunition(n)) or "No rounds left"


def _spell_out_weapon(parts: Parts, unit: Unit, n: int) -> None:
    ui, room, weapon, hits = parts.ui, parts.room, unit.card.weapons[n], unit.weapon_hits(n)
    strip, launcher = ui.take(room, 17), weapon.type is WeaponType.LAUNCHER
    _explain_weapon(parts, strip.copy(), unit, n)
    strip.w -= ui.text(("", "damaged", "destroyed")[hits], strip, 12, _colour(hits), align="midright").w
    ui.text(weapon.name, strip, 13, _colour(hits), bold=True)
    reach = f"range {words.reach(weapon)}" if weapon.ranges[2] else "close combat"
    figures = reach if launcher else f"strength {weapon.strength + unit.aps * weapon.by_aps}, {reach}"
    ui.text(capital(figures), ui.take(room, 16), 12, theme.MUTED)
    if launcher:
        ui.paragraph(_rounds(unit, n), room, 12, theme.BLAST)


def _draw_weapon(parts: Parts, unit: Unit, n: int) -> None:
    ui, room, weapon, hits = parts.ui, parts.room, unit.card.weapons[n], unit.weapon_hits(n)
    if room.h < ui.px(_LINE):
        return
    strip, launcher = ui.take(room, _LINE), weapon.type is WeaponType.LAUNCHER
    reach = words.reach(weapon) or "close"
    figures = f"range {reach}" if launcher else f"{weapon.strength + unit.aps * weapon.by_aps} · {reach}"
    _explain_weapon(parts, strip.copy(), unit, n)
    told = (figures, "damaged", "destroyed")[hits]
    strip.w -= ui.text(told, strip, 11, _colour(hits) if hits else theme.MUTED, align="midright").w
    ui.text(weapon.name, strip, 11, _colour(hits), bold=True)
    if launcher and room.h >= ui.px(_LINE):
        ui.paragraph(_rounds(unit, n), room, 10, theme.BLAST)


def _notes(battle: Battle, unit: Unit) -> list[tuple[str, Colour]]:
    holders = [words.unit_name(battle, other.id) for other in battle.active() if unit.id in other.locks]
    known = [words.system_marker_name(each) for each in unit.system_markers if each is not SystemMarker.FACE_DOWN]
    clear = [name for name, hexes in battle.field.landmarks.items() if hexes and hexes <= set(unit.sees_through)]
    notes = [
        (unit.locks, f"Lock-on to {listed([words.unit_name(battle, id) for id in unit.locks])}", theme.LOCK),
        (holders, f"Locked on by {listed(holders)}", theme.BAD),
        (clear, f"Sees and is seen through {listed(clear)}", theme.ACCENT),
        (unit.servo_hits, f"Servos: {words.aps(-sum(unit.servo_hits))}", theme.RANGE),
        (unit.markers, f"Damage markers held: {len(unit.markers)}", theme.MUTED),
        (
            unit.system_markers,
            f"System markers: {listed(known) or f'{len(unit.system_markers)} face down'}",
            theme.MUTED,
        ),
        *((True, f"Program: {words.program_name(battle, unit, each)}", theme.LOCK) for each in unit.programs),
    ]
    return [(text, colour) for wanted, text, colour in notes if wanted]
