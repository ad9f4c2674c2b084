"""Frame and Pilot cards, as one page of HTML that needs no other file."""

import base64
import io
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from pathlib import Path

import pygame

from art.livery import liveries
from art.mechs import Mech, portrait
from game.wolves import words
from game.wolves.builder import blurbs
from game.wolves.window.cards import build_line
from game.wolves.window.stage import built
from rules.wolves.battle import ENCUMBRANCE
from rules.wolves.crew import Card, Crew
from rules.wolves.damage import SURVIVABLE_INJURIES
from rules.wolves.legality import USUAL_ALLOWANCE, Allowance, violations
from rules.wolves.stats import Location, Skill, Technical
from scenarios.files import write_bytes

_HIT_ON = {Location.SENSORS: "1", Location.BODY: "3–5", Location.PROPULSION: "6"}
_PICTURE = 280


def save_cards(path: Path, crew: Crew, allowance: Allowance = USUAL_ALLOWANCE) -> None:
    write_bytes(path, page(crew, allowance).encode())


def page(crew: Crew, allowance: Allowance = USUAL_ALLOWANCE) -> str:
    (livery,) = liveries((crew.colour,))
    style = files("game.wolves.builder").joinpath("cards.css").read_text(encoding="utf-8")
    colours = "--crew:rgb({},{},{});--trim:rgb({},{},{})".format(*livery.colour, *livery.trim)
    faults = " ".join(map(blurbs.sentence, violations(crew, allowance)))
    totals = f"{words.title(crew.arcology)} · {crew.pilot_value} PV · {crew.materiel} Materiel"
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            f'<title>{escape(crew.name)}</title><style>{style}</style><body style="{colours}">',
            f"<h1>{escape(crew.name)} <small>{totals}</small></h1>",
            f'<p class="faults">Not legal. {escape(faults)}</p>' * bool(faults),
            *(
                f"<section>{_frame_card(card, built(card, livery, crew.arcology))}{_pilot_card(card, crew)}</section>"
                for card in crew.cards
            ),
            "</body></html>\n",
        ]
    )


def _boxes(count: int, shape: str = "square", marked: int = 0) -> str:
    """In fives."""
    boxes = ['<i class="marked"></i>' if n < marked else "<i></i>" for n in range(count)]
    return "".join(f'<span class="{shape}">{"".join(boxes[n : n + 5])}</span>' for n in range(0, count, 5))


def _damage_boxes(card: Card, at: Location) -> str:
    return _boxes(card.boxes(at), marked=card.damage.get(at, 0))


def _figures(figures: Iterable[tuple[str, object]]) -> str:
    return f"<dl>{''.join(f'<div><dt>{label}</dt><dd>{value}</dd></div>' for label, value in figures)}</dl>"


def _row(label: str, boxes: str, roll: str = "", note: str = "") -> str:
    return f'<tr><td class="roll">{roll}</td><th>{label}</th><td>{boxes}<small>{note}</small></td></tr>'


def _picture(mech: Mech) -> str:
    pygame.image.save(portrait(mech, _PICTURE), data := io.BytesIO(), "png")
    return f'<img alt="" src="data:image/png;base64,{base64.b64encode(data.getvalue()).decode()}">'


def _hardpoint(card: Card, at: Location) -> str:
    weapon, boxes = card.weapon(at) if at in card.weapons else None, _damage_boxes(card, at)
    if not weapon:
        return _row(f"Bare<small>{words.title(at)}</small>", boxes, "2")
    if weapon.limited:
        boxes += f" <em>Shots</em> {_boxes(weapon.limited, 'round')}"
    strikes = card.bash if weapon.barrier else weapon
    figures = "+{} dice · {:g} Damage · {:g}–{:g} in".format(strikes.dice, strikes.damage, *strikes.range)
    note = f"<b>{'Strikes at ' * bool(weapon.barrier)}{figures}</b> · {', '.join(words.traits(weapon))}"
    return _row(f"{words.title(weapon.id)}<small>{words.title(at)}</small>", boxes, "2", note)


def _uses(item: Technical) -> str:
    return f" {_boxes(item.charges, 'round')}" * (item.charges > 1)


def _frame_card(card: Card, mech: Mech) -> str:
    chassis = card.chassis
    figures = [
        ("Speed", f"{card.speed - ENCUMBRANCE * (card.weight > card.tolerance)} in"),
        ("Weight", f"{card.weight}/{card.tolerance}"),
        ("Evade", f"{chassis.evade:+d}"),
        ("Materiel", card.materiel),
    ]
    rows = [
        _row(words.title(at), _damage_boxes(card, at), _HIT_ON[at]) if at in _HIT_ON else _hardpoint(card, at)
        for at in chassis.boxes
    ]
    rows += [_row("Shield", _boxes(card.barrier))] * bool(card.barrier)
    rows.append(_row("Reactor", f"{_boxes(chassis.reactor, 'round')} <em>Salvage</em> {_boxes(chassis.holds)}"))
    notes = [f"<b>{words.title(card.propulsion.id)}.</b> {blurbs.PROPULSIONS[card.propulsion.id]}", blurbs.burden(card)]
    notes += [f"<b>{blurbs.fitting_name(item)}.</b> {blurbs.blurb(item.id)}{_uses(item)}" for item in card.technical]
    measures = f"{card.base:.3g} in base, {card.height:.3g} in tall"
    return (
        f'<article class="frame"><header><h2>{escape(card.name)}</h2>{build_line(card)} · {measures}</header>'
        f"<aside>{_picture(mech)}{_figures(figures)}</aside>"
        f"<table>{''.join(rows)}</table><p>{' '.join(notes)}</p></article>"
    )


def _pilot_card(card: Card, crew: Crew) -> str:
    pilot = card.pilot
    rank = words.title(pilot.level) + (f", {words.title(pilot.ace)} Ace" if pilot.ace else "")
    ties = f"Pilots {escape(card.name)}." + f" Apprentice to {escape(pilot.master)}." * bool(pilot.master)
    past = "".join(f"<p><b>{label}.</b> {blurbs.blurb(id)}</p>" for id, label in blurbs.history(pilot).items())
    return (
        f'<article class="pilot"><header><h2>{escape(pilot.name)}</h2>{rank} · {pilot.value} PV</header>'
        f"{_figures((words.title(skill), f'{pilot.skills[skill]}+') for skill in Skill)}"
        f"<table>{_row('Stress', _boxes(pilot.endurance, 'round'))}"
        f"{_row('Injuries', _boxes(SURVIVABLE_INJURIES, marked=card.injuries), note='−1 each to Tests')}</table>"
        f"<p>{ties}</p>{past}<p><b>{words.title(crew.arcology)}.</b> {blurbs.QUIRKS[crew.arcology]}</p></article>"
    )
