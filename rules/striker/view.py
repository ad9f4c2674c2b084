"""Limited intelligence (rule 3A1): what one side knows."""

from msgspec.structs import replace

from rules.striker.battle import Battle, Control, Team


def marker(team: Team) -> Team:
    """What anyone can see of a counter that lies face down."""
    return Team(team.id, team.side, team.at, team.floor, team.pace, team.path, team.travelled, team.rise, team.live)


def face_up(team: Team) -> Team:
    return replace(team, control=Control.LED, acted=False, spotted=True, live=True)


def as_known(team: Team) -> Team:
    """To its enemy."""
    return face_up(team) if team.spotted else marker(team)


def view(battle: Battle, side: int | None) -> Battle:
    return Battle(
        battle.table,
        list(battle.sides),
        {id: team if team.side == side else as_known(team) for id, team in battle.teams.items()},
        list(battle.objectives),
        battle.turns,
        battle.turn,
        battle.phase,
        battle.phasing,
        battle.step,
        battle.orders if battle.firing == side else (),
        battle.smoke,
        battle.just_found,
        dict(battle.names),
    )
