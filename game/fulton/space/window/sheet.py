"""A ship's sheet in the panel: its drives, turrets, magazines, damage and crew."""

from art import theme
from art.fonts import Colour
from game.fulton.space import words
from game.fulton.space.window.figures import condition
from game.story import counted, listed
from game.window.marking.parts import Parts
from rules.fulton.skills import Skill
from rules.fulton.space.battle import Battle
from rules.fulton.space.designs import READY_ROUNDS, Armour, Weapon
from rules.fulton.space.ships import Part, Ship

_HULLS = {Armour.NONE: "", Armour.ARMOURED: ", armoured hull", Armour.HEAVY: ", heavy hull"}
_LINE, _CREW_ROOM = 15, 50


def draw_sheet(parts: Parts, battle: Battle, ship: Ship) -> None:
    ui, room, design = parts.ui, parts.room, ship.design
    parts.line(design.name, ui.take(room, 20), 16, bold=True)
    kind = f"{design.tons:,}-ton {words.noun(design.kind)}{', merchant' * design.merchant}{_HULLS[design.armour]}"
    parts.line(kind, ui.take(room, _LINE, 3), 11, theme.MUTED)
    figures = ("Speed", ship.speed), ("Pilot", ship.skill(Skill.PILOT)), ("Sand", ship.sand), ("Fuel", ship.fuel)
    parts.figures([(name, str(value)) for name, value in (*figures, ("Cargo", ship.cargo))])
    for name, left, most, colour in (
        ("Thrust", ship.thrust, design.manoeuvre, theme.REACH),
        ("Computer", ship.computer, design.computer, theme.LOCK),
        ("Jump", ship.level(Part.JUMP), design.jump, theme.CORRIDOR),
        ("Hull", max(ship.hull, 0), design.hull_points, theme.TEXT),
        ("Ship Pool", ship.points, design.tactics, theme.ACCENT),
    ):
        if most:
            parts.track(name, left, most, colour)
    for text, colour in _notices(battle, ship):
        parts.paragraph(text, 11, colour)
    ui.rule(room, 3)
    _draw_list(parts, "turrets", [_turret(ship, n) for n in range(len(ship.mounts))], ui.px(_CREW_ROOM))
    if design.spare_missiles or design.spare_sand:
        spares = f"Spares: {counted(ship.spare_missiles, 'missile')}, {ship.spare_sand} sand"
        parts.line(spares, ui.take(room, _LINE), 11, theme.MUTED)
    if ship.mounts:
        ui.rule(room, 3)
    _draw_list(parts, "crew", [_hand(ship, n) for n in range(len(design.crew))], 0)


def _notices(battle: Battle, ship: Ship) -> list[tuple[str, Colour]]:
    if ship.fate:
        return [(condition(ship), theme.ACCENT)]
    where = f"Aboard {words.ship_name(ship.aboard)}" if ship.aboard else f"Vector: {words.vector(ship.vector)}"
    notices = [
        (where + ", damaged" * ship.hold_damage, theme.TEXT),
        *[("Undetected", theme.LOCK)] * (not ship.detected),
    ]
    for part in Part.POWER_PLANT, Part.DRIVE, Part.MANOEUVRE, Part.COMPUTER, Part.JUMP, Part.CABIN:
        if ship.hits(part):
            state = "destroyed" if ship.destroyed(part) and part is not Part.CABIN else "damaged"
            notices.append((f"{words.part(part).capitalize()} {state}", theme.BAD))
    if chasing := battle.locked_on(ship.id):
        notices.append((f"{counted(len(chasing), 'missile')} locked on, due from turn {chasing[0].due}", theme.BAD))
    if craft := battle.carried(ship.id):
        notices.append((f"Carries {listed([words.ship_name(one.id) for one in craft])}", theme.MUTED))
    return notices


def _turret(ship: Ship, n: int) -> list[tuple[str, Colour]]:
    weapons, mount, gunnery = ship.design.turrets[n], ship.mounts[n], ship.gunnery(n)
    state = ["No gunner" if gunnery is None else f"Gunnery {gunnery}", "Damaged", "Destroyed"][min(mount.hits, 2)]
    magazines = ("missiles", mount.missiles, Weapon.MISSILE_RACK), ("sand", mount.sand, Weapon.SANDCASTER)
    ready = [f"{name} {left}/{READY_ROUNDS * weapons.count(kind)}" for name, left, kind in magazines if kind in weapons]
    colour = theme.BAD if mount.hits or gunnery is None else theme.FAINT if n in ship.used else theme.TEXT
    arms = words.turret(weapons).removeprefix("1 ").replace(", 1 ", ", ")
    return [(f"{n + 1}: {arms}", colour), ("    " + " · ".join([state, *ready]), theme.MUTED)]


def _hand(ship: Ship, n: int) -> list[tuple[str, Colour]]:
    hand, wounds = ship.design.crew[n], ship.wounds[n]
    skills = ", ".join(f"{words.noun(skill)} {level}" for skill, level in hand.skills.items())
    state = " (out)" if wounds is None else f" (−{wounds})" * bool(wounds)
    return [(f"{hand.name}{state}: {skills or hand.role}", theme.BAD if state else theme.MUTED)]


def _draw_list(parts: Parts, name: str, entries: list[list[tuple[str, Colour]]], kept: int) -> None:
    """As many as leave `kept` pixels. A line explains itself in full, and the last lists those that did not fit."""
    ui, room = parts.ui, parts.room
    for n, entry in enumerate(entries):
        if room.h - kept < ui.px(_LINE * (len(entry) + (n + 1 < len(entries)))):
            if room.h >= ui.px(_LINE):
                strip = ui.take(room, _LINE)
                ui.text(f"{len(entries) - n} more of its {name}…", strip, 11, theme.FAINT)
                rest = "; ".join(" ".join(text.strip() for text, _ in one) for one in entries[n:])
                parts.explain(strip, name.capitalize(), rest)
            return
        for text, colour in entry:
            strip = ui.take(room, _LINE)
            if ui.width_of(text, 11) > strip.w:
                ui.text(text, strip, 11, colour)
                parts.explain(strip, name.capitalize(), text)
            else:
                parts.line(text, strip, 11, colour)
