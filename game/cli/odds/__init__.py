"""`warclock odds`. Each system has a command here, with its own flags, and a module that is loaded when it runs."""

from typing import Annotated

import typer

app = typer.Typer(
    help="Work out the exact odds of one attack.",
    rich_markup_mode=None,
    context_settings={"token_normalize_func": str.lower},
)

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


@app.command("wolves")
def for_wolves(
    frame: Annotated[str, typer.Option(metavar="SIZE", help="The attacker: light, medium or heavy.")],
    weapon: Annotated[str, typer.Option(metavar="ID", help="As in autocannon or rocket-pack.")],
    pilot: Annotated[str, typer.Option(metavar="LEVEL", help="rookie, trained or veteran.")],
    distance: Annotated[float, typer.Option("--range", metavar="IN", help="Inches between the bases.")],
    arc: Annotated[str, typer.Option("--arc", metavar="ARC", help="The target's front, side or rear.")] = "front",
    vulnerable: Annotated[bool, typer.Option("--vulnerable", help="The target has no cover.")] = False,
    linked: Annotated[bool, typer.Option("--linked", help="Two of the weapon fire together.")] = False,
    snap: Annotated[bool, typer.Option("--snap", help="It is Snap Fire.")] = False,
    stationary: Annotated[bool, typer.Option("--stationary", help="The attacker has not moved or Evaded.")] = False,
    target: Annotated[str, typer.Option(metavar="SIZE", help="The target, whose size alters its Evade.")] = "medium",
    evade: Annotated[str | None, typer.Option(metavar="LEVEL", help="The target Evades, with this Pilot.")] = None,
    json: Json = False,
) -> None:
    """One attack in Gamma Wolves."""
    from game.cli.odds.wolves import Query, run

    run(Query(frame, weapon, pilot, distance, arc, vulnerable, linked, snap, stationary, target, evade), json)


@app.command("knights")
def for_knights(
    attacker: Annotated[str, typer.Option(metavar="UNIT", help="As in battle-armour, warbot or light-tank.")],
    target: Annotated[str, typer.Option(metavar="UNIT", help="Likewise.")],
    distance: Annotated[int, typer.Option("--range", min=0, max=60, metavar="HEXES", help="0 is close combat.")],
    weapon: Annotated[str | None, typer.Option(metavar="ID", help="A flak stopper's is its own by default.")] = None,
    warhead: Annotated[str | None, typer.Option(metavar="ID", help="For a launcher, as in torc or TRC.")] = None,
    sensors: Annotated[bool, typer.Option("--sensors", help="It is a sensor attack, with no weapon.")] = False,
    terrain: Annotated[str, typer.Option(metavar="KIND", help="The target's, as in brush or ruins.")] = "open",
    flight: Annotated[str, typer.Option(metavar="HOW", help="The target's: ground, noe or high.")] = "ground",
    field: Annotated[int | None, typer.Option(min=0, metavar="N", help="Force field boxes that it has left.")] = None,
    locked: Annotated[bool, typer.Option("--locked", help="The attacker has a lock-on, for pinpoint fire.")] = False,
    terminal: Annotated[bool, typer.Option("--terminal", help="It is the Terminal Fire phase.")] = False,
    under_fire: Annotated[bool, typer.Option("--under-fire", help="The attacker is Under Fire.")] = False,
    target_under_fire: Annotated[bool, typer.Option("--target-under-fire", help="The target is.")] = False,
    smoke: Annotated[bool, typer.Option("--smoke", help="The target is in smoke.")] = False,
    emp: Annotated[bool, typer.Option("--emp", help="The target is in an EMP.")] = False,
    json: Json = False,
) -> None:
    """One attack or sensor attack in Gamma Knights."""
    from game.cli.odds.knights import Query, run

    sides = attacker, target, distance, weapon, warhead, sensors
    run(Query(*sides, terrain, flight, field, locked, terminal, under_fire, target_under_fire, smoke, emp), json)


@app.command("fulton")
def for_fulton(
    weapon: Annotated[str, typer.Option(metavar="ID", help="A ship's, as in beam-laser or missile, or as in rifle.")],
    distance: Annotated[float, typer.Option("--range", min=0, metavar="N", help="Hexes for a ship, or else metres.")],
    armour: Annotated[str, typer.Option(metavar="ID", help="A hull, armoured or heavy, or as in cloth.")] = "none",
    skill: Annotated[int | None, typer.Option(min=0, max=9, metavar="N", help="Character: with the weapon.")] = None,
    dexterity: Annotated[int | None, typer.Option(min=1, max=20, metavar="N", help="Character: the score.")] = None,
    movement: Annotated[str | None, typer.Option(metavar="HOW", help="Character: stand, walk or run.")] = None,
    target_movement: Annotated[str | None, typer.Option(metavar="HOW", help="Character: those, or evade.")] = None,
    cover: Annotated[int | None, typer.Option(min=0, max=6, metavar="N", help="Character: its penalty.")] = None,
    obscurement: Annotated[int | None, typer.Option(metavar="N", help="Character: its penalty, 2 or 4.")] = None,
    gunnery: Annotated[int | None, typer.Option(min=0, max=9, metavar="N", help="Ship: the gunner's skill.")] = None,
    computer: Annotated[int | None, typer.Option(min=1, max=9, metavar="N", help="Ship: the attacker's.")] = None,
    tons: Annotated[int | None, typer.Option(min=0, metavar="N", help="Ship: the target's size.")] = None,
    pilot: Annotated[int | None, typer.Option(min=0, max=9, metavar="N", help="Ship: the target's Pilot.")] = None,
    target_computer: Annotated[int | None, typer.Option(min=0, max=9, metavar="N", help="Ship: its model.")] = None,
    sand: Annotated[int | None, typer.Option(min=0, metavar="N", help="Ship: canisters around the target.")] = None,
    own_sand: Annotated[bool, typer.Option("--own-sand", help="Ship: the attacker is in sand of its own.")] = False,
    json: Json = False,
) -> None:
    """One attack in Fulton Galactic, between ships or between characters as the weapon says."""
    from game.cli.odds.fulton import run

    shooter = {"skill": skill, "dexterity": dexterity, "movement": movement}
    personal = shooter | {"target_movement": target_movement, "cover": cover, "obscurement": obscurement}
    attacker = {"gunnery": gunnery, "computer": computer, "own_sand": own_sand or None}
    ships = attacker | {"tons": tons, "pilot": pilot, "target_computer": target_computer, "sand": sand}
    run(weapon, distance, armour, personal, ships, json)


@app.command("striker")
def for_striker(
    weapon: Annotated[str, typer.Option(metavar="ID", help="As in 7mm-assault-rifle or 9mm-acr-ds.")],
    metres: Annotated[float, typer.Option("--range", min=0, metavar="M", help="From the farthest firer.")],
    firers: Annotated[int, typer.Option(min=1, max=24, metavar="N", help="Troopers; a crew counts as one.")] = 4,
    moved: Annotated[bool, typer.Option("--moved", help="Any of the firers moved.")] = False,
    initiative: Annotated[str, typer.Option(metavar="LEVEL", help="Their best: low, average or high.")] = "low",
    cover: Annotated[str, typer.Option(metavar="KIND", help="The target's: open, forest or building.")] = "open",
    hiding: Annotated[bool, typer.Option("--hiding", help="The target is hiding in its cover.")] = False,
    unspotted: Annotated[bool, typer.Option("--unspotted", help="It is recon by fire.")] = False,
    target_moved: Annotated[float, typer.Option(min=0, metavar="M", help="How far the target moved.")] = 0,
    armour: Annotated[str, typer.Option(metavar="ID", help="The target's, as in flak-jacket.")] = "none",
    troopers: Annotated[int, typer.Option(min=1, max=4, metavar="N", help="Those left in the target.")] = 4,
    json: Json = False,
) -> None:
    """One combined attack in Striker II."""
    from game.cli.odds.striker import Query, run

    target = cover, hiding, unspotted, target_moved, armour, troopers
    run(Query(weapon, metres, firers, moved, initiative, *target), json)
