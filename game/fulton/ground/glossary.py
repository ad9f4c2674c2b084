"""What every rule name on the battle screen means."""

from game.glossary import Glossary, Term

_TERMS = (
    Term("Turn", "Fifteen seconds, in which the Intruder plays all its phases and then the Native does.", r"Turn \d+"),
    Term("Set-up", "Everyone starts at a post, and may be moved anywhere in the side's zone."),
    Term("Surprise", "A side that spots without being spotted moves, fires and strikes once before the first turn."),
    Term("Disposition", "How hard a side is to spot: 6+ if noisy, 10+ if cautious or concealed, and otherwise 14+."),
    Term("Unspotted", "The enemy does not know where it is. Being seen, attacking or being hit gives it away."),
    Term("Intruder", "The side that plays first in every turn."),
    Term("Native", "The side that plays second in every turn."),
    Term("Movement", "Each character takes one of four options: Stand, Evade, Walk or Run. Vehicles drive."),
    Term("Direct Fire", "The side whose turn it is fires, except for those who Evaded.", "direct fire"),
    Term("Return Fire", "The other side fires with those who Stood, and with fire control.", "return fire"),
    Term("Melee", "Bases in contact strike on 8+, less the parry and skill of the foe. Only Evading gets away."),
    Term("Morale", "With a quarter of a side hurt it needs 7+ to fight on. A broken side has one rally.", "morale"),
    Term("Command", "One job each: reloading, first aid, a drug, a lock, a charge, a hack, a repair or calling fire."),
    Term("Stand", "No move. It fires at no penalty, can return fire, uses cover and adds its Recon to that.", "Stood"),
    Term("Evade", "Up to 9 m with no attack. It keeps its cover, and is hit at a further −2.", "Evaded|[Ee]vading"),
    Term("Walk", "Up to 18 m. It fires at −2, with no cover and no return fire.", "Walked|[Ww]alking"),
    Term("Run", "Up to 45 m. It fires at −4, with no cover and no return fire.", "Ran|[Rr]unning"),
    Term("Encumbered", "It carries more kilograms than its Strength: no running, and −1 to its physical scores."),
    Term("Very encumbered", "With a casualty or a bomb suit, it Walks only 9 m and uses every skill at −2."),
    Term("Tactics", "A side's pool for the battle. A point moves a roll by 1, before or after it is thrown."),
    Term("Experience", "A character's own points: 1 for a reroll, 1 to 3 for a wound save, 5 to escape.", "XP"),
    Term(
        "Range band", "Effective range needs 8+, long 10+ and extreme 12+.", "(?:[Ee]ffective|[Ll]ong|[Ee]xtreme) range"
    ),
    Term("Hits", "One for making the roll and one for every 2 over, up to the rounds fired at that target."),
    Term("Auto-fire", "A weapon's bonus for a full burst. Single shots go without it.", "auto-fire"),
    Term("Secondary target", "A burst may also take in enemies within 4 m of its line, and shares out its rounds."),
    Term("Cover", "From −1 to −6, by how much is hidden and by what. It needs a target that Stood or Evaded.", "cover"),
    Term("Obscurement", "Smoke, brush or darkness: −2 or −4 to fire, but nothing to blast or melee.", "obscurement"),
    Term("Shelter", "Terrain that adds to armour against heavy weapons and fragments.", "shelter"),
    Term("Precise Shot", "One aimed round from a rifle with a sight: −4 to hit, and armour is halved."),
    Term("Face Shot", "From 4 m or less: −4 to hit and no auto-fire, but most armour counts for nothing."),
    Term("Attacking to Wound", "−2 to hit, and the wound is one level less.", "[Aa]ttacking to wound"),
    Term(
        "Suppressing Fire",
        "Twice the ammunition, ignoring cover. Whoever is hit attacks at −4, and is hit 1 time in 6 on moving.",
        "[Ss]uppressed",
    ),
    Term("Spotter", "A friend who sees the target adds Forward Observer skill to an aimed rifle shot.", "spotter"),
    Term("Penetration", "It is added to the damage roll, and the target's armour is taken off.", "penetration"),
    Term("Armour", "It is taken off every damage roll.", "armour"),
    Term("Stun", "The character loses a turn unless two dice come to its Endurance or less.", "Stunned"),
    Term("Light Wound", "−1 to skills and Endurance, and 1.5 m off a move. First aid can heal it."),
    Term("Moderate Wound", "−2 to skills and Endurance, and 3 m off a move."),
    Term("Serious Wound", "This, or anything worse, puts a character out of the battle."),
    Term("STR", "Strength. It adds to the damage of a blow, and sets how much can be carried."),
    Term("DEX", "Dexterity. It modifies every attack, and picking a lock."),
    Term("END", "Endurance. Wounds wear it down, and at 0 the character can do nothing."),
    Term("INT", "Intelligence. It modifies first aid."),
    Term("Zero-G", "A control check of 5+ each turn, harder after recoil. Whoever fails can do nothing.", "Flailing"),
    Term("Blast", "A base under the burst takes the full hit, and any other in the radius one by fragments."),
    Term("Deviation", "A miss lands in one of twelve directions: 20 to 120 m off, or 4 to 24 m for a grenade."),
    Term("Dogfight", "Between flyers of like speed, 8+ with the pilots' skills earns a shot with no movement penalty."),
    Term(
        "Point defence", "A gun set to it shoots down shells and missiles on 10+, and cannot attack.", "point defence"
    ),
    Term("First aid", "Two command phases beside the patient, then 8+ to heal a Light Wound.", "first aid"),
    Term("Combat drug", "It works after two turns: +2 to the physical scores, and 2 points of wounds are hidden."),
    Term("Slow drug", "It works after three turns, and doubles the character's moves and attacks."),
)

GLOSSARY = Glossary(_TERMS)
