"""Where hits land, and what they do (2.11). No Tactics points can be spent on these rolls."""

from rules.core.procedure import Play
from rules.fulton.ship_hits import CRITICALS, HITS
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle
from rules.fulton.space.designs import Class, hardpoints
from rules.fulton.space.events import Harm, Injury
from rules.fulton.space.ships import Fate, Part, Ship
from rules.fulton.tasks import labelled, task
from rules.fulton.wounds import Wound, wound_for

BREACH_PENETRATION = 8
VACC_SUIT_ARMOUR = 5
HIT_TABLE, CRITICAL_TABLE = (
    {Class(kind): {score: Part(part) for score, part in column.items()} for kind, column in table.items()}
    for table in (HITS, CRITICALS)
)


def take_out(play: Play[Battle], ship: Ship, fate: Fate) -> None:
    """What it carries goes with it."""
    for one in ship, *play.state.carried(ship.id):
        play.emit(e.ShipOut(one.id, fate, only=one.secret))


def score_hits(play: Play[Battle], id: str, count: int) -> None:
    for _ in range(count):
        if play.state[id].flying:
            _hit(play, play.state[id])
            _take_stock(play, play.state[id])


def _take_stock(play: Play[Battle], ship: Ship) -> None:
    if ship.flying and (ship.destroyed(Part.POWER_PLANT) or ship.destroyed(Part.DRIVE)):
        take_out(play, ship, Fate.CRIPPLED)
    elif ship.flying and not ship.hands():
        take_out(play, ship, Fate.UNMANNED)


def _hit(play: Play[Battle], ship: Ship) -> None:
    dice = play.dice.pool(2)
    part = HIT_TABLE[ship.design.kind][sum(dice)]
    if part is Part.CRITICAL or (part is Part.HULL and not ship.hull) or (part is Part.CABIN and ship.hits(part)):
        play.emit(e.Struck(ship.id, dice, part, Harm.CRITICAL))
        _critical(play, ship)
    elif part in (Part.TURRET, Part.WEAPONS):
        _hit_turret(play, ship, dice, part)
    elif part is Part.HOLD and not ship.cargo and (craft := play.state.carried(ship.id)):
        play.emit(e.Struck(ship.id, dice, part, Harm.DAMAGED))
        play.emit(e.ShipOut(craft[0].id, Fate.WRECKED_IN_HOLD) if craft[0].hold_damage else e.CraftDamaged(craft[0].id))
    elif part in (Part.HULL, Part.CABIN, Part.FUEL, Part.HOLD):
        if {Part.FUEL: ship.fuel, Part.HOLD: ship.cargo}.get(part, 1):
            play.emit(e.Struck(ship.id, dice, part, Harm.DAMAGED, ship.hits(part) + 1))
        else:
            play.emit(e.Struck(ship.id, dice, part, Harm.NOTHING))
        for n, hand in enumerate(ship.design.crew):
            if part is Part.CABIN and not hand.vacc_suit and ship.wounds[n] is not None:
                play.emit(e.CrewHurt(ship.id, n, Injury.VACUUM))
    elif ship.destroyed(part):
        play.emit(e.Struck(ship.id, dice, part, Harm.NOTHING))
    else:
        harm = Harm.DAMAGED if ship.level(part) else Harm.DESTROYED
        play.emit(e.Struck(ship.id, dice, part, harm, ship.hits(part) + 1))


def _hit_turret(play: Play[Battle], ship: Ship, dice: tuple[int, ...], part: Part) -> None:
    """By lot among those not yet destroyed. A battery is three turrets, and so three times as likely."""
    standing = [n for n, mount in enumerate(ship.mounts) if mount.hits < 2]
    lots = [n for n in standing for _ in range(hardpoints(ship.design.turrets[n]))]
    if not lots:
        play.emit(e.Struck(ship.id, dice, part, Harm.NOTHING))
        return
    turret = lots[play.dice.roll(len(lots)) - 1] if len(standing) > 1 else standing[0]
    hits = ship.mounts[turret].hits + 1
    play.emit(e.Struck(ship.id, dice, part, Harm.DAMAGED if hits == 1 else Harm.DESTROYED, hits, turret))


def _critical(play: Play[Battle], ship: Ship) -> None:
    dice = play.dice.pool(1)
    part = CRITICAL_TABLE[ship.design.kind][dice[0]]
    if part is Part.EXPLODE:
        play.emit(e.Struck(ship.id, dice, part, Harm.DESTROYED))
        take_out(play, ship, Fate.EXPLODED)
    elif part is Part.CREW:
        play.emit(e.Struck(ship.id, dice, part, Harm.DAMAGED))
        for n, hand in enumerate(ship.design.crew):
            if ship.wounds[n] is not None:
                armour = VACC_SUIT_ARMOUR * hand.vacc_suit
                roll = task(play.dice, 0, labelled(("penetration", BREACH_PENETRATION), ("vacc-suit", -armour)))
                die = play.dice.roll()
                play.emit(e.CrewHurt(ship.id, n, Injury.BLOWN_OUT if die == 1 else injury(roll.total), roll, die))
    else:
        harm = Harm.NOTHING if ship.destroyed(part) else Harm.DESTROYED
        play.emit(e.Struck(ship.id, dice, part, harm, ship.rating(part) + 1))


def injury(score: int) -> Injury:
    """The wound table (3.12) as it matters in turns of twenty minutes, by which a stun has long worn off."""
    if (wound := wound_for(score)) >= Wound.SERIOUS:
        return Injury.OUT
    return {Wound.LIGHT: Injury.LIGHT, Wound.MODERATE: Injury.MODERATE}.get(wound, Injury.NONE)
