"""What each choice means, in a line."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from game.story import capital
from game.wolves import words
from rules.wolves.crew import Card, Pilot
from rules.wolves.legality import Violation
from rules.wolves.stats import ARCOLOGIES, Level, Size, Technical, Trait, Weapon
from scenarios.wolves.crews import describe

QUIRKS = {
    "bolschev": "Once a Round, one Pilot can push a Redlined Reactor further, for 1 Damage to the Body.",
    "the-burg": "Its Pilots can breathe the air, so a breached Body does not hurt them in Cool-Down.",
    "ghosts-of-tiamat": "Machines, all Trained. Injuries and bad air do not hinder them, and they cool at +1.",
    "hinode": "Each Trained or Veteran Pilot teaches a Rookie in the same size of Frame, "
    "who rolls at +1 while in that Master's Lock.",
    "north-star": "At least half are Rookies. One with Lock on an attacker gives a senior +1 to Evade, "
    "and takes 1 Damage for it.",
    "ronin": "Every Pilot can be an Ace.",
}
FITTINGS = {
    "ablative-armour": "One more damage box in one place.",
    "chaff-launcher": "Once a battle, rockets or missiles attack it at -1.",
    "decoy-beacon": "Deploys a false Contact within 18 in. Not for Heavies.",
    "ejection-system": "If Pilots may eject, throws them up to 12 in.",
    "electronic-countermeasures": "Can jam rockets and missiles with Technical at +1.",
    "energy-shielding": "The first Energy attack on it adds no Reactor Stress.",
    "fuel-reserves": "Puts 3 more on the crew's War-Clock.",
    "heat-sink": "One extra Success whenever it cools down.",
}
OLD_TECH = {
    "auto-repair-system": "Each Cool-Down, mends 1 box of a crippled system if either of 2 dice shows 4+.",
    "bayonet-system": "One primary weapon can strike as a Melee Weapon instead of firing.",
    "crawler-mines": "Once a battle, sends out mines that crawl 8 in a move and attack an enemy's Propulsion.",
    "deployable-stabilisers": "Braces to shoot as if it had stood still. It cannot move or Evade while braced.",
    "electronic-warfare-suite": "Each Cool-Down, its Pilot can hinder the cooling of one enemy within 18 in.",
    "emp-grenade": "One Melee attack a battle, at +2 dice, for D3 Reactor Stress in place of Damage.",
    "energy-shield": "Stops up to 2 Damage of one hit. Raising it again takes a Manoeuvre in a later Round.",
    "explosive-round": "One Rifle has Blast 3 for one shot. A linked pair needs a round each.",
    "fuzzy-dice": "One reroll of one die, once a battle.",
    "improved-powertrain": "Adds 1 in to its Speed.",
    "laser-guidance-system": "One Anti-Tank Missile becomes Indirect.",
    "magnetic-accelerator": "One Autocannon or Rifle rolls one more die.",
    "magnetic-grapple": "Claims salvage from as far as 6 in.",
    "optic-camouflage": "For 1 Reactor Stress a Round, direct fire from beyond 12 in is at -1.",
    "particle-collider": "One Rapid-Fire Energy Weapon has Blast 1. It links only with another that has one.",
    "pilot-emergency-environment-field": "Spares the Pilot the bad air of a breached Body for three Cool-Downs.",
    "remote-drone": "A small scout that moves when the Frame does, and spots for its Indirect fire.",
    "remote-pilot-override": "Can spend its Manoeuvre on moving a friendly Inert Frame.",
    "sensor-spoof": "Two more dice to Evade Indirect fire.",
    "survey-system": "Its crew places one more salvage token, within 14 in of it. A second adds nothing.",
    "synaptic-control-system": "Evades at +1, but each system crippled hurts the Pilot on a roll of 1 to 3.",
}
TALENTS = {
    "eagle-eyed": "Direct fire reaches 1 in further.",
    "marksmanship": "Rerolls one failure on any shot, even Indirect.",
    "artillerist": "Rerolls one failure in Indirect fire.",
    "perfect-aim": "Shifts a shot's Hit Location one step for nothing, except in Snap Fire.",
    "quick-draw": "Snap Fire's halved dice round up.",
    "deadly": "One more Net Success, even after an Evade. Not with Melee or Indirect weapons.",
    "superior-reflexes": "Rerolls one failure when Evading.",
    "dexterous": "Rerolls one failure in Melee.",
    "light-footed": "Crosses broken ground at full Speed.",
    "agile": "Each Turn can be 90°.",
    "sixth-sense": "Attacks from the side have no bonus, and from the rear only +1.",
    "lightning-reflexes": "On a 4+, a location that would be crippled keeps its last box.",
    "energy-efficient": "Rerolls one failure when cooling the Reactor.",
    "jury-rig-repairs": "In place of cooling, can test Technical to mend 1 box of a crippled system.",
    "scavenger": "Gets more Parts from salvage. Acts only after a battle, in a campaign.",
    "load-optimiser": "A salvage token weighs 5, not 10.",
    "old-tech-archaeologist": "Nudges the roll to identify Old-Tech. Acts only after a battle, in a campaign.",
    "one-with-the-machine": "Tests as if with one Injury fewer.",
}
INJURIES = {
    "blurred-vision": "With Stress over half Endurance, rerolls a Gunnery Success for each time suffered.",
    "tremors": "With Stress over half Endurance, rerolls a Manoeuvre Success for each time suffered.",
    "slowed-reaction-time": "One Snap Fire in six is lost, and still costs its Stress.",
}
_BLURBS = QUIRKS | FITTINGS | OLD_TECH | TALENTS | INJURIES
PROPULSIONS = {
    "bipedal": "Half Speed sideways and backwards.",
    "jet": "Full Speed in any direction and over broken ground. Can burn to reach a roof.",
    "multi-limbed": "Ignores broken ground, shoots as if it had stood still, and has one more Propulsion box.",
    "tracked": "Bears 5 more weight, ignores broken ground and gains 2 in on a straight run. Crawls sideways.",
}
TRAITS = {
    Trait.ACCURATE: "rerolls failures if it stood still",
    Trait.ARTILLERY: "fires only if it stood still",
    Trait.ASSAULT: "sixes count twice",
    Trait.BEAM: "only one Success does Damage",
    Trait.ENERGY: "heats the target's Reactor",
    Trait.FRAG: "-1 to Evade in range, weaker beyond",
    Trait.INDIRECT: "can fire without sight",
    Trait.MELEE: "rolls Manoeuvre, and only within reach",
    Trait.SLOW: "no Snap Fire",
    Trait.STRESSFUL: "heats its own Reactor",
}


def blurb(id: str) -> str:
    """For an Arcology's Quirk, a Technical or Old-Tech Loadout, a Talent or a lasting injury."""
    return _BLURBS[id]


def tally(ids: Iterable[str]) -> dict[str, str]:
    """A label for each different id, which says how many there are."""
    return {id: words.title(id) + f" ×{count}" * (count > 1) for id, count in Counter(ids).items()}


def history(pilot: Pilot) -> dict[str, str]:
    """The Talents and lasting injuries, as a `tally`."""
    return tally([*(talent.id for talent in pilot.talents), *pilot.afflictions])


def sentence(violation: Violation) -> str:
    text = describe(violation)
    if not violation.frame:
        text = re.sub("^its ", "the crew's ", re.sub("^it ", "the crew ", text))
        text = capital(text)
    return f"{text}."


def traits_explained(weapon: Weapon) -> list[str]:
    said = [f"{words.title(trait)}: {TRAITS[trait]}." for trait in weapon.traits if trait in TRAITS]
    said += [f"Barrier: soaks up {weapon.barrier} Damage from the front and its own side."] * bool(weapon.barrier)
    said += [f"Blast: 1 more Damage to all within {weapon.blast:g} in of the target."] * bool(weapon.blast)
    return said + [f"Limited: shots for a battle, {weapon.limited}."] * bool(weapon.limited)


def fitting_name(item: Technical) -> str:
    return words.title(item.id) + (f" ({words.title(item.location)})" if item.location else "")


def burden(card: Card) -> str:
    if card.weight >= 2 * card.tolerance:
        return "Overloaded: 2 in slower, and 1 Reactor Stress each Round."
    return "Encumbered: 2 in slower." * (card.weight > card.tolerance)


def quotas(arcology: str, kinds: Sequence[str]) -> list[tuple[str, int, str, bool]]:
    """For each level and size: its name, how many the crew has, how many it may have, and whether that is met."""
    rows = []
    for kind in (*Level, *Size):
        least, most = ARCOLOGIES[arcology].limits.get(kind, (0, 8))
        has = kinds.count(kind)
        allowed = "none" if not most else f"{least}–{most}" if most < 6 else f"{least}+" if least else "any"
        rows.append((words.title(kind), has, allowed, least <= has <= most))
    return rows
