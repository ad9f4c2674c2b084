"""A counter in words. `viewer` says whose dummies can be told from markers."""

from art import theme
from game.story import capital, counted
from game.striker import words
from game.window.ui import Row
from rules.striker.battle import Battle, Control, Team
from rules.striker.command import Link
from rules.striker.terrain import Cover
from rules.traveller.weapons import Weapon


def title(battle: Battle, id: str, viewer: int | None) -> str:
    team = battle.teams.get(id)
    return f"Dummy {id}" if team and not team.card and team.side == viewer else words.team_name(battle, id)


def condition(battle: Battle, team: Team, viewer: int | None) -> str:
    cover = battle.cover(team)
    facts = {
        "routed": team.routed,
        "suppressed": team.suppressed,
        "rallying": team.resting,
        "in the open": cover is Cover.OPEN and not (team.pace.aloft or team.heavy),
        "too heavy to conceal": team.heavy,
        f"{'hiding' if team.hiding else 'concealed'} in {'a ' * (cover is Cover.BUILDING)}{words.label(cover)}": cover
        is not Cover.OPEN,
        words.PACES[team.pace]: not team.pace.on_foot,
        f"pop-up of {words.metres(team.rise)}": team.rise,
        f"moved {words.metres(team.travelled)}": team.travelled,
        "fired": team.fired,
        "weapon set up": team.emplaced and not team.work,
        f"{'setting up' if team.emplaced else 'packing'} for {counted(team.work, 'more phase')}": team.work,
        "spotted" if team.spotted else "not yet spotted": team.side == viewer and team.card,
        "lost from sight since it hid": team.slipped,
        "known to be no dummy": team.live and not team.spotted,
    }
    text = ", ".join(fact for fact, holds in facts.items() if holds)
    return f"{capital(text)}."


def orders(battle: Battle, link: Link) -> Row:
    if link.control is Control.LED:
        return Row(words.command(battle, link), colour=theme.MUTED)
    state = "Unled" if link.control is Control.UNLED else "No orders, but it may fire freely"
    return Row(f"{state}. {words.command(battle, link)}", colour=theme.CORRIDOR)


def summary(battle: Battle, team: Team, viewer: int | None, link: Link | None) -> list[Row]:
    rows = [Row(title(battle, team.id, viewer), words.RANKS[team.rank], bold=True)]
    if team.card:
        arms = " and ".join(weapon.name for weapon in (team.kit.weapon, team.kit.support) if weapon)
        rows.append(Row(f"{counted(len(team.troopers), 'trooper')}: {arms}"))
    elif team.side != viewer and not team.live:
        rows.append(Row("It may be a team or a dummy."))
    rows.append(Row(condition(battle, team, viewer), colour=theme.MUTED))
    return rows + ([orders(battle, link)] if link else [])


def bands(weapon: Weapon) -> str:
    ranges = "/".join(str(band.reach or "contact") for band in weapon.bands)
    return f"{ranges} m, penetration {'/'.join(str(band.penetration) for band in weapon.bands)}"
