"""A system with more than one game. A file names the system and a theatre; the engine has a name for each pair."""

from collections.abc import Collection

from scenarios.document import Section

THEATRES = {"fulton": {"ground": "fulton", "space": "fulton-space"}}
"""The first theatre of each system is the one that is meant when a file names none."""


def game_of(system: str, theatre: str = "") -> str:
    return THEATRES.get(system, {}).get(theatre, system)


def naming(game: str) -> dict[str, str]:
    """The keys by which a file names one of the engine's games."""
    for system, theatres in THEATRES.items():
        for theatre, name in theatres.items():
            if name == game:
                return {"system": system, "theatre": theatre}
    return {"system": game}


def spoken(game: str) -> str:
    """As in "fulton (space)"."""
    return "{system} ({theatre})".format(**keys) if "theatre" in (keys := naming(game)) else game


def read_game_name(document: Section, known: Collection[str], usual: str | None = None) -> str:
    """Which of the known games a file is for. Without a `usual` one, it must say."""
    systems = dict.fromkeys(naming(game)["system"] for game in known)
    system = document.one_of("system", systems, usual) if usual else document.one_of("system", systems)
    if system not in THEATRES:
        if "theatre" in document:
            document.fail(f"{system} has only one theatre; remove this", "theatre")
        return system
    theatres = [theatre for theatre, game in THEATRES[system].items() if game in known]
    return game_of(system, document.one_of("theatre", theatres, theatres[0]))
