"""`warclock odds knights`. It stages the attack on a strip of hexes, so that the rules themselves work it out."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.cli.odds.flags import option
from game.cli.output import print_json, print_table
from game.knights import words
from game.problems import BadCall
from game.story import capital, counted, percent
from geometry.hexes import Hex, HexGrid
from geometry.table import Kind, Piece, Table
from rules.core.messages import Refusal, total
from rules.knights.attack_table import column_for, results
from rules.knights.battle import Battle, Cloud, Phase
from rules.knights.cards import Card
from rules.knights.choices import Fire, Scan
from rules.knights.odds import Odds, scan_odds, shot_odds
from rules.knights.stats import GRENADES, PROFILES, WARHEADS, WEAPONS, Effect, Nature, Weapon, WeaponType
from rules.knights.targeting import ScanSolution, Solution, solve, solve_scan
from rules.knights.terrain import EFFECTS
from rules.knights.units import Flight, Unit
from scenarios.document import slug
from scenarios.surfaces import laid_on, on_hexes

ATTACKER, TARGET = "A1", "B1"
TERRAINS, FLIGHTS = [kind.value for kind in EFFECTS], [flight.value for flight in Flight]


@dataclass(frozen=True)
class Query:
    attacker: str
    target: str
    distance: int
    weapon: str | None = None
    warhead: str | None = None
    sensors: bool = False
    terrain: str = "open"
    flight: str = "ground"
    field: int | None = None
    locked: bool = False
    terminal: bool = False
    under_fire: bool = False
    target_under_fire: bool = False
    smoke: bool = False
    emp: bool = False


def run(query: Query, as_json: bool) -> None:
    battle = _staged(query)
    try:
        if query.sensors:
            _print_scan(solve_scan(battle, Scan(ATTACKER, TARGET)), as_json)
            return
        loads = battle[ATTACKER].ammunition(0)
        solution = solve(battle, Fire(ATTACKER, 0, TARGET, loads[0].warhead.id if loads else ""))
    except Refusal as refusal:
        raise BadCall(f"that attack is impossible. {words.refusal(battle, refusal)}") from None
    odds = shot_odds(battle, solution)
    names = map(words.result_name, results(solution.pinpoint))
    chances = {name: chance for name, chance in zip(names, odds.rows, strict=True) if chance}
    if as_json:
        figures = {"dice": solution.dice, "strength": total(solution.strength), "column": solution.column}
        locks = {"lock_gained": odds.lock_gained, "lock_lost": odds.lock_lost}
        table = {"pinpoint": solution.pinpoint, "results": chances, "hit": odds.hit, "dud": odds.dud}
        print_json(figures | table | locks | odds.toll._asdict())
    else:
        _print_shot(battle, solution, odds, chances)


def _staged(query: Query) -> Battle:
    """The attacker stands on a slope, which alters nothing but lets it see into a gully."""
    kind, flight = Kind(option("--terrain", query.terrain, TERRAINS)), Flight(option("--flight", query.flight, FLIGHTS))
    start, at, grid = Hex(0, 0), Hex(0, query.distance), HexGrid(1.0, 2, query.distance + 2)
    if kind is Kind.RIVER and flight is Flight.GROUND:
        raise BadCall("nobody stands in the river; add --flight noe or --flight high")
    if not query.distance and (query.terminal or flight is Flight.HIGH):
        raise BadCall("--range 0 is close combat, which has no terminal fire and nobody at high altitude")
    ground = {start: Kind.SLOPE, at: kind}
    pieces = tuple(piece for hex, laid in ground.items() for piece in laid_on(Piece("", laid), grid, [hex]))
    attacker = Unit(ATTACKER, 0, _attacker(query), start, locks=(TARGET,) * query.locked, under_fire=query.under_fire)
    card = Card.standard(option("--target", query.target, PROFILES))
    field = card.profile.field if query.field is None else query.field
    if field > card.profile.field:
        raise BadCall(f"--field: the force field of {words.lowered(card.name)} has {card.profile.field} boxes")
    target = Unit(TARGET, 1, card, at, flight=flight, field=field, under_fire=query.target_under_fire)
    screens = {"smoke": query.smoke, "emp": query.emp}
    return Battle(
        on_hexes(Table("", grid.size, pieces), "knights", grid),
        ("", ""),
        {ATTACKER: attacker, TARGET: target},
        phase=Phase.TERMINAL_FIRE if query.terminal else Phase.INITIAL_FIRE if query.distance else Phase.MOVEMENT,
        clouds=tuple(Cloud(1, at, WARHEADS[GRENADES][id]) for id, laid in screens.items() if laid),
        close_combat=None if query.distance else at,
    )


def _attacker(query: Query) -> Card:
    card = Card.standard(option("--attacker", query.attacker, PROFILES))
    if query.locked and card.profile.nature is not Nature.FLAK_STOPPER and not card.profile.primary:
        raise BadCall(f"{words.lowered(card.name)} has no sensors to lock on with; leave out --locked")
    if query.sensors:
        if query.weapon is not None or query.warhead is not None:
            raise BadCall("a sensor attack uses no weapon; leave out --sensors, or --weapon and --warhead")
        return card
    if query.weapon is None and card.profile.nature is not Nature.FLAK_STOPPER:
        raise BadCall("name a weapon, as in --weapon mk-v-blaster, or add --sensors for a sensor attack")
    weapon = card.weapons[0] if query.weapon is None else WEAPONS[option("--weapon", query.weapon, WEAPONS)]
    return replace(card, weapons=(_loaded(weapon, query.warhead),))


def _loaded(weapon: Weapon, typed: str | None) -> Weapon:
    if weapon.type is not WeaponType.LAUNCHER:
        if typed is not None:
            raise BadCall("only a launcher has warheads; leave out --warhead")
        return weapon
    if typed is None:
        raise BadCall("a launcher needs a warhead, as in --warhead high-explosive")
    warheads = WARHEADS[weapon.id]
    coded = {slug(warhead.code): id for id, warhead in warheads.items()}
    warhead = warheads[coded.get(slug(typed)) or option("--warhead", typed, warheads)]
    if warhead.harmless:
        raise BadCall(f"{words.lowered(warhead.name)} lands without a roll and does no damage, so it has no odds")
    return weapon.loaded({warhead.id: 1})


def _print_scan(solution: ScanSolution, as_json: bool) -> None:
    chance, bonus, signature = scan_odds(solution), total(solution.bonus), column_for(total(solution.signature))
    if as_json:
        figures = {"dice": solution.dice, "sensors": solution.sensors, "signature": signature, "bonus": bonus}
        print_json(figures | {"needs": solution.needed, "lock_gained": chance})
        return
    print(f"Sensors {solution.sensors} against signature {signature} ({words.modifiers(solution.signature) or 'none'})")
    roll = counted(solution.dice, "die", "dice") + f" + {words.modifiers(solution.bonus)}" * bool(bonus)
    print(f"Needs {solution.needed} on {roll}: locks on {percent(chance)} of the time ({chance:.6f}).")


def _print_shot(battle: Battle, solution: Solution, odds: Odds, chances: dict[str, float]) -> None:
    unit, toll, strength = battle[ATTACKER], odds.toll, total(solution.strength)
    name = words.round_name(unit, 0, solution.warhead) if solution.warhead else words.weapon_name(unit, 0)
    roll = f"{counted(solution.dice, 'die', 'dice')} {'−' if strength < 0 else '+'} {abs(strength)}"
    kind = "pinpoint" if solution.pinpoint else "saturation"
    print(f"{capital(name)}, {kind} fire: {roll} ({words.modifiers(solution.strength)})")
    print(f"Column {solution.column} ({words.modifiers(solution.signature) or 'no signature'})")
    print(f"Has a result {percent(odds.hit)} of the time ({odds.hit:.6f}).")
    target = battle[TARGET]
    if not target.flak_stopper:
        print(f"On average: force field hits {toll.field_hits:.3f}, ", end="")
        print(f"heavy markers {toll.heavy:.3f}, light markers {toll.light:.3f}.")
    lesser = "Disrupted" if target.flak_stopper else "Wounded"
    others = {
        "Destroyed": toll.destroyed,
        "Stunned" if solution.effect is Effect.STUN else lesser: toll.disrupted,
        "Dud": odds.dud,
        "Lock-on gained": odds.lock_gained,
        "Lock-on lost": odds.lock_lost,
    }
    for label, chance in others.items():
        if chance:
            print(f"{label}: {percent(chance)} ({chance:.6f})")
    print()
    shares = list(chances.values())
    rows = [(name, f"{shares[n]:.2%}", f"{sum(shares[n:]):.2%}") for n, name in enumerate(chances)]
    print_table(("Result", "Exactly", "At least"), rows)
