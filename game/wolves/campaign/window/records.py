"""The pages that can be read at any time: a Crawler, the standings and fixtures, and the Pilots' records."""

from collections.abc import Sequence

from pygame import Rect

from art import theme
from art.fonts import Colour
from game.window.pane import Pane
from game.window.ui import Ui
from game.wolves.builder import blurbs
from game.wolves.builder.controls import heading
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.desk import Desk
from game.wolves.campaign.words import title
from rules.wolves.campaign.standings import standings

_STANDINGS = {"": 26, "Crew": 250, "Arcology": 140, "Player": 90, "Games": 60, "Won": 50, "Drawn": 56, "PV": 44}
_STANDINGS |= {"Survival Points": 220}
_RECORDS = {"Pilot": 130, "Level": 150, "Fate": 70, "Missions": 62, "Experience": 74}
_RECORDS |= dict.fromkeys(("Hits", "Snap hits", "Cripples", "Kills", "Evasions", "Objectives", "Salvage"), 62)


def draw_crawler(ui: Ui, room: Rect, desk: Desk, crew: int) -> None:
    crawler = desk.campaign.crews[crew]
    parts.draw_stores(ui, ui.take(room, 46, 4), crawler)
    chief = f" · Crew Chief {crawler.chief}" * bool(crawler.chief)
    heading(ui, room, "Pilots", title(crawler.arcology) + chief)
    for career, cell in zip(crawler.pilots, parts.grid(ui, room, 4, 2, 106), strict=False):
        parts.draw_pilot(ui, parts.plate(ui, cell, margin=7), career)
    heading(ui, room, "Frames")
    for hull, cell in zip(crawler.frames, parts.grid(ui, room, 3, 2, 108), strict=False):
        parts.draw_hull(ui, parts.plate(ui, cell, margin=7), hull, crawler, desk.livery(crew))


def _draw_row(
    ui: Ui, row: Rect, columns: dict[str, int], values: Sequence[object], size: float, colour: Colour = theme.TEXT
) -> list[Rect]:
    cells = ui.columns(row.inflate(-ui.px(16), 0), list(columns.values()), 4)
    for cell, value in zip(cells, values, strict=False):
        ui.text(str(value), cell, size, colour)
    return cells


def draw_standings(ui: Ui, room: Rect, desk: Desk, pane: Pane) -> None:
    campaign = desk.campaign
    _draw_row(ui, ui.take(room, 20, 2), _STANDINGS, list(_STANDINGS), 11, theme.MUTED)
    for place, crew, points, value, games, won, drawn in standings(campaign):
        crawler, row = campaign.crews[crew], ui.take(room, 30, 3)
        ui.box(row, theme.RAISED if desk.book.is_person(crew) else theme.PANEL, radius=4)
        values = place, "", title(crawler.arcology), desk.player(crew), games, won, drawn, value
        _, name, *_, score = _draw_row(ui, row, _STANDINGS, values, 13)
        parts.draw_badge(ui, name, desk.livery(crew), 20)
        ui.text(crawler.name, name, 14, bold=True)
        ui.text(f"{points} / {campaign.goal}", parts.cut(ui, score, 58), 14, bold=True)
        ui.meter(score.inflate(0, ui.px(8) - score.h), points / campaign.goal, desk.livery(crew).colour)
    ui.skip(room, ui.px(8))
    room = parts.plate(ui, room)
    heading(ui, room, "Fixtures", f"{campaign.games} games for each crew")

    def paint(ui: Ui, room: Rect) -> None:
        for fixture in sorted(campaign.fixtures, key=lambda fixture: -fixture.round):
            round, home, score, away, mission = ui.columns(ui.take(room, 24), (80, 280, 80, 280, 200))
            ui.text(f"Round {fixture.round}", round, 12, theme.MUTED)
            for cell, crew, align in zip((home, away), fixture.crews, ("midright", "midleft"), strict=True):
                ui.text(campaign.crews[crew].name, cell, 13, bold=crew == fixture.winner, align=align)
            said = " – ".join(map(str, fixture.scores)) or "to play"
            ui.text(said, score, 13, theme.ACCENT if fixture.scores else theme.FAINT, bold=True, align="center")
            ui.text(title(fixture.mission), mission, 12, theme.MUTED)

    pane.draw(ui, room, ui.px(24) * len(campaign.fixtures), paint)


def draw_records(ui: Ui, room: Rect, desk: Desk, crew: int, pane: Pane) -> None:
    crawler, room = desk.campaign.crews[crew], parts.plate(ui, room)
    careers = [(career, "Aboard") for career in crawler.pilots]
    careers += [(career, "Dead" if career.dead else "Departed") for career in reversed(crawler.former)]

    def paint(ui: Ui, room: Rect) -> None:
        _draw_row(ui, ui.take(room, 22), _RECORDS, list(_RECORDS), 11, theme.MUTED)
        for career, fate in careers:
            row, pilot = ui.take(room, 46, 4), career.pilot
            ui.box(row, theme.RAISED, radius=4)
            deeds = (career.deeds.get(deed) or "–" for deed in parts.DEEDS)
            values = "", parts.rank(pilot), "", career.missions, career.earned, *deeds
            name, _, end, *_ = _draw_row(ui, ui.take(row, 26), _RECORDS, values, 12)
            ui.text(pilot.name, name, 14, bold=True)
            ui.text(fate, end, 12, theme.BAD if career.dead else theme.GOOD if fate == "Aboard" else theme.MUTED)
            said = [*(f"{label} {value}" for label, value in parts.skills(pilot)), *blurbs.history(pilot).values()]
            said += [f"Came from {title(career.came_from)}"] * bool(career.came_from)
            ui.text(" · ".join(said), ui.take(row, 16).inflate(-ui.px(16), 0), 11, theme.MUTED)

    pane.draw(ui, room, ui.px(22) + (ui.px(46) + ui.px(4)) * len(careers), paint)
