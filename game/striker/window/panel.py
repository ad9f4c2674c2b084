"""The side panel: the sequence of play, the score, and the unit card of the platoon in view."""

from functools import partial

from pygame import Rect

from art import theme
from art.livery import emblem
from game.story import counted
from game.striker import words
from game.striker.window import cards
from game.striker.window.desk import Echelon, Looking
from game.striker.window.figures import livery_of
from game.window.marking.parts import Parts, draw_boxes
from game.window.ui import Action, Row
from rules.striker.battle import Battle, Control, Phase, Team
from rules.striker.forces import PLATOON_SQUADS, SQUAD_TEAMS, TROOPERS
from rules.striker.movement import why_immobile
from rules.striker.victory import scores

_PLATOONS = "HQ", "1st", "2nd", "3rd", "4th", "5th"
_STEPS = (
    ("Move", "Movement Phase", "{us} moves."),
    ("Fire", "Fire Phase", "The teams of {us} that stood still fire."),
    ("Reply", "Fire Phase", "{them} fires in reply."),
    ("Last", "Fire Phase", "The remaining teams of {us} fire."),
)


def briefing(battle: Battle) -> list[Row]:
    rows = [
        Row("How to win", colour=theme.ACCENT, bold=True),
        Row(f"Have the higher score after turn {battle.turns}, or leave no enemy team on the table."),
        Row("Each enemy team destroyed or fled scores 1, and each objective scores for its holder."),
        Row("To take an objective, end a turn with steady troops in its ring, and none of the enemy's."),
    ]
    for name, side in zip(words.side_names(battle), battle.sides, strict=True):
        rows += [Row(name, bold=True), Row(f"Tech level {side.tech_level}. Routed teams run {side.edge}.")]
    return rows


class Panel:
    """Lives for one drawing."""

    def __init__(self, parts: Parts, battle: Battle, tool: Looking, at_rest: bool) -> None:
        self.parts, self.battle, self.tool, self.at_rest = parts, battle, tool, at_rest
        self.ui, self.room, self.reading = parts.ui, parts.room, parts.reading

    def draw(self) -> None:
        self.parts.heading()
        self._sequence()
        self._score()
        team = self.battle.teams.get(self.reading.shown or "")
        self._platoons(team)
        if team := self.battle.teams.get(self.reading.shown or ""):
            self._card(team)
        else:
            self.parts.briefing(briefing(self.battle))

    def _step(self, cell: Rect, label: str, now: bool) -> None:
        self.ui.box(cell, theme.ACCENT if now else theme.NIGHT, radius=4)
        self.ui.text(label, cell, 10, theme.INK if now else theme.MUTED, bold=now, align="center")

    def _sequence(self) -> None:
        ui, battle, names = self.ui, self.battle, words.side_names(self.battle)
        block = ui.take(self.room, 38, 4)
        command, halves = ui.columns(block, (1, 4.6), 3)
        self._step(command, "Rally", battle.phase is Phase.COMMAND)
        self.parts.explain(command, "Command Phase")
        now = {Phase.MOVEMENT: 0, Phase.FIRE: 1 + battle.step}.get(battle.phase)
        for side in 0, 1:
            badge, *cells = ui.columns(ui.take(halves, 18, 2), (0.45, 1, 1, 1, 1), 2)
            picture = emblem(livery_of(battle, side), min(badge.size))
            ui.surface.blit(picture, picture.get_rect(center=badge.center))
            for n, (cell, (label, term, text)) in enumerate(zip(cells, _STEPS, strict=True)):
                self._step(cell, label, (side, n) == (battle.phasing, now))
                self.parts.explain(cell, term, text.format(us=names[side], them=names[1 - side]))

    def _score(self) -> None:
        ui, battle = self.ui, self.battle
        for side, (name, points) in enumerate(zip(words.side_names(battle), scores(battle), strict=True)):
            livery, plate = livery_of(battle, side), ui.take(self.room, 22, 2)
            ui.box(plate, theme.NIGHT, livery.colour if side == self.reading.deciding else None, 4)
            row = ui.inset(plate, 4)
            ui.surface.blit(emblem(livery, row.h), row)
            row.w -= ui.text(str(points), row, 14, theme.ACCENT, bold=True, align="midright").w + ui.px(6)
            ui.text(name, Rect(row.x + row.h + ui.px(5), row.y, row.w - row.h - ui.px(5), row.h), 12, bold=True)
            self.parts.explain(plate, "Score", f"{name} has lost {counted(battle.sides[side].lost, 'team')}.")
        for aim in battle.objectives:
            row = ui.take(self.room, 14, 1).inflate(-ui.px(8), 0)
            if aim.holder is not None:
                ui.surface.blit(emblem(livery_of(battle, aim.holder), row.h - 2), row.move(0, 1))
            ui.text(aim.name, row.move(ui.px(19), 0).inflate(-ui.px(38), 0).move(-ui.px(19), 0), 11, theme.MUTED)
            ui.text(str(aim.points), row, 11, theme.MUTED, align="midright")
            self.parts.explain(row, "Objective")
        ui.skip(self.room, ui.px(4))

    def _platoons(self, shown: Team | None) -> None:
        """A button for each platoon, and the card of the selected one. Of an enemy's, only what has been spotted."""
        ui, tool = self.ui, self.tool
        first = self.battle.teams.get(tool.selected or "") or shown
        side = self.reading.viewer if self.reading.viewer is not None else first.side if first else 0
        teams = {team.card.code: team for team in self.battle.troops(side) if team.card}
        heads = {team.card.platoon: team for team in sorted(teams.values(), key=lambda t: t.rank) if team.card}
        if not heads:
            return
        chosen = (
            first.card.platoon if first and first.card and first.side == side else min(filter(None, heads), default=0)
        )
        tabs = [
            Action(
                f"platoon-{n}",
                _PLATOONS[n],
                partial(tool.widen, Echelon.PLATOON, head.id),
                tip="Select this platoon" if n else "Select the company's headquarters",
                selected=n == chosen,
            )
            for n, head in sorted(heads.items())
        ]
        cells = ui.columns(ui.take(self.room, 20, 3), [1] * (len(tabs) + 1), 2)
        for cell, tab in zip(cells, tabs, strict=False):
            ui.button(cell, tab, 10)
        self._team(cells[-1], teams.get(f"{chosen}HQ" if chosen else "CO"))
        for letter in "ABCD"[:PLATOON_SQUADS]:
            codes = [f"{chosen}{letter}{n + 1}" for n in range(SQUAD_TEAMS)] if chosen else ["CSM"] * (letter == "A")
            squad = [teams.get(code) for code in codes]
            label, *cells = ui.columns(ui.take(self.room, 20, 2), (0.5, *[1] * SQUAD_TEAMS), 2)
            if leader := next(filter(None, squad), None):
                pick = partial(tool.widen, Echelon.SQUAD, leader.id)
                ui.button(label, Action(f"squad-{letter}", letter, pick, tip="Select the squad"), 10)
            for cell, team in zip(cells, squad, strict=False):
                self._team(cell, team)
        ui.skip(self.room, ui.px(4))

    def _team(self, cell: Rect, team: Team | None) -> None:
        ui = self.ui
        if not team or not team.card:
            ui.box(cell, theme.NIGHT, radius=4)
            return
        if over := ui.area(cell, Action(f"model-{team.id}", team.id, partial(self.reading.pick, team.id))):
            self.reading.shown = team.id
        ui.box(
            cell,
            theme.HOVERED if over else theme.RAISED,
            theme.ACCENT if team.id in self.tool.memory.group else None,
            4,
        )
        spent = self.battle.phase is Phase.MOVEMENT and why_immobile(team)
        ink = theme.CORRIDOR if team.control is not Control.LED else theme.FAINT if spent else theme.TEXT
        ink = theme.BAD if team.routed else theme.BLAST if team.suppressed else ink
        ui.text(team.card.code, Rect(cell.topleft, (cell.w, ui.px(14))), 10, ink, bold=True, align="center")
        pips = Rect(0, 0, ui.px(5) * TROOPERS, ui.px(3)).move_to(midbottom=(cell.centerx, cell.bottom - ui.px(3)))
        draw_boxes(ui, pips, len(team.troopers), TROOPERS, theme.GOOD)

    def _card(self, team: Team) -> None:
        ui, parts, battle, viewer = self.ui, self.parts, self.battle, self.reading.viewer
        head = ui.take(self.room, 20, 3)
        head.w -= ui.text(words.RANKS[team.rank], head, 11, theme.MUTED, align="midright").w
        parts.line(
            cards.title(battle, team.id, viewer),
            head,
            14,
            theme.mixed(livery_of(battle, team.side).colour, theme.TEXT, 0.5),
            bold=True,
        )
        height = ("Height", words.metres(battle.height(team) + team.rise))
        if not team.card:
            parts.figures([height])
            parts.paragraph(cards.condition(battle, team, viewer), 11, theme.MUTED)
            return
        kit = team.kit
        quality = ("Morale", str(team.morale)), ("Initiative", team.initiative.name.title())
        parts.figures([*quality, ("Armour", str(kit.armour.value)), height])
        for n in range(TROOPERS):
            row, fit = ui.take(self.room, 14, 1), n in team.troopers
            job = "gunner" if n == team.gunner else "crew" if n in team.crew else "leader" * (n == 0 and team.rank > 0)
            weapon = kit.support if kit.support and n in team.crew else kit.weapon
            row.w -= ui.text(job if fit else "casualty", row, 10, theme.MUTED if fit else theme.BAD, align="midright").w
            ui.text(weapon.name, row, 11, theme.TEXT if fit else theme.FAINT)
            parts.explain(
                row, weapon.name, f"{cards.bands(weapon)}, damage {weapon.damage}, {weapon.signature} signature."
            )
        extras = [kit.armour.name, *(one.name for one in (kit.grenade, kit.smoke) if one), *["grav belts"] * kit.grav]
        parts.paragraph(", ".join(extras + ["radio"] * bool(team.card.radio)) + ".", 11, theme.MUTED)
        for label, arm in ("Range", kit.weapon), ("Support", kit.support):
            if arm:
                parts.paragraph(f"{label} {cards.bands(arm)}.", 11, theme.MUTED)
        parts.paragraph(cards.condition(battle, team, viewer), 11)
        if self.at_rest and (link := self.tool.links.get(team.id)):
            told = cards.orders(battle, link)
            parts.paragraph(told.text, 11, told.colour)
