"""`warclock odds fulton`, where the weapon says which of the two games is meant."""

from collections.abc import Mapping
from typing import Any

from game.cli.odds import fulton_ground, fulton_space
from game.cli.odds.flags import option
from game.problems import BadCall
from rules.fulton.space.designs import GUNS


def run(
    weapon: str, distance: float, armour: str, personal: Mapping[str, Any], ships: Mapping[str, Any], as_json: bool
) -> None:
    """A flag that was not given is None."""
    id = option("--weapon", weapon, [*GUNS, fulton_space.MISSILE, *fulton_ground.WEAPONS])
    on_foot = id in fulton_ground.WEAPONS
    own, other = (personal, ships) if on_foot else (ships, personal)
    if stray := next((flag for flag, given in other.items() if given is not None), None):
        whose = "a ship's fire" if on_foot else "personal combat"
        raise BadCall(f"--{stray.replace('_', '-')} is for {whose}, and so does not go with --weapon {id}")
    flags = {flag: given for flag, given in own.items() if given is not None}
    if on_foot:
        fulton_ground.run(fulton_ground.Query(id, distance, armour=armour, **flags), as_json)
    elif distance.is_integer():
        fulton_space.run(fulton_space.Query(id, int(distance), armour=armour, **flags), as_json)
    else:
        raise BadCall("a ship's --range is a whole number of hexes")
