"""What every rule name on the battle screen means."""

from game.glossary import Glossary, Term

_TERMS = (
    Term("Turn", "Each side in its turn fires, moves, fires with those who held back, and recovers.", r"Turn \d+"),
    Term("Set-up", "Each unit goes anywhere in its zone. Friends may share a hex."),
    Term("Initial Fire", "A shot costs 2 APs and a sensor attack 1. Whoever acts now is in attack mode."),
    Term("Movement", "Units spend their APs to enter hexes. Entering an enemy's hex starts a close combat."),
    Term("Terminal Fire", "One free attack, on one die, for each unit that did nothing in Initial Fire."),
    Term("Recovery", "Force fields regain a point, repairs are tried, and the stunned and disrupted come round."),
    Term(
        "Attack mode", "It acted in Initial Fire, so it moves one hex at most and has no Terminal Fire.", "attack mode"
    ),
    Term("AP", "Action points, which pay for attacks or for movement. A wound adds 1 to every cost."),
    Term("Strength", "The weapon, the sensors and the range. The dice are added, and doubles roll on."),
    Term("Signature", "How hard a unit is to find, from 0 to 10. It picks the Attack Table's column.", "signature"),
    Term("Attack Table", "H is a heavy marker, L a light one and T a lock-on. After the stroke come force field hits."),
    Term("Saturation", "Fire without a lock-on. It does less harm, but may gain one.", "saturation"),
    Term("Pinpoint", "Fire with a lock-on, which does more harm. Any die of 1 loses the lock-on.", "pinpoint"),
    Term("Lock-on", "Makes fire at that unit pinpoint. It is lost when either leaves the other's sight.", "lock-ons?"),
    Term("Sensor attack", "A roll to gain a lock-on, which does no harm.", "sensor attacks?"),
    Term("Sensors", "Primary and secondary. Both add to a gun's strength, and make sensor attacks easier."),
    Term("Under Fire", "It has been shot at: until it recovers its attacks are 2 weaker, and scanning it is 2 easier."),
    Term("Force field", "Takes hits in the armour's place. It regains 1 a turn, but never from 0.", "force field"),
    Term("Armour", "A hit does nothing if a die reaches this value. The second that tells breaches the section."),
    Term("Breach", "Hits on this section now reach whoever is inside, as do gas and needles.", "breached"),
    Term(
        "Damage markers", "Drawn from a cup, each naming what is hit. Heavy ones are worse.", "(?:light|heavy) markers?"
    ),
    Term("System markers", "Secret quirks of a suit: each adds or takes away one hit, once.", "system markers?"),
    Term("Repair", "Once a turn, a die of this value or more mends one damaged thing."),
    Term("Medikit", "Once a turn, a die of this value or more heals a wound."),
    Term("Wounded", "Every action costs 1 AP more, and a second wound is the end.", "wounded"),
    Term("Stunned", "It can do nothing until its Recovery phase.", "stunned"),
    Term("Disrupted", "It can do nothing until a die reaches its recovery value.", "disrupted"),
    Term("NOE", "Nap-of-the-earth flight: 1 AP a hex over anything, at 2 less signature."),
    Term("High altitude", "Half as many APs again. It sees and is seen by all, and has no cover.", "high altitude"),
    Term("R.T.O.", "A tracked carriage with 10 APs, which tows a heavy gun. Getting in or out costs 4 APs."),
    Term("Close combat", "Enemies in one hex trade attacks, defenders first, while their APs last.", "close combat"),
    Term("Blast", "It attacks all within its radius, friends too, and is 2 weaker for each hex out.", "fall-off"),
    Term("Dud", "A launched round fails if its first two dice come to 3 or less.", "dud"),
    Term("Vital", "A side loses as soon as all its vital units are lost.", "vital"),
)
GLOSSARY = Glossary(_TERMS)
