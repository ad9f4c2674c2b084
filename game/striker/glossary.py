"""The rule names of Striker II."""

from game.glossary import Glossary, Term


def _term(name: str, meaning: str, also: str = "") -> Term:
    return Term(name, meaning, "|".join(filter(None, [f"(?i:{name})s?", also])))


GLOSSARY = Glossary(
    _term(*entry)
    for entry in (
        ("Command Phase", "Routed leaders try to pull themselves together, and steady ones may rally routed teams."),
        ("Movement Phase", "One side moves any of its teams that have orders. Both sides spot as it ends."),
        (
            "Fire Phase",
            "Three steps: the moving side's teams that stood still, the enemy's reply, and then the moving side's"
            " other teams. Morale is checked after each, and a team fires once in the phase.",
        ),
        ("Score", "The points of the objectives that a side holds, and one for each enemy team destroyed or fled."),
        ("Objective", "As a turn ends it goes to a side that alone has steady troops near the ground in its ring."),
        ("Marker", "A counter that has not been spotted. Only its owner knows whether it is a team or a dummy."),
        ("Dummy", "It moves like a team and needs no orders, but cannot fire or spot. Once seen it goes.", "dummies"),
        ("Initiative", "High needs no leader. The best in an attack adds to the roll: 2 for high and 1 for average."),
        (
            "Morale",
            "Two dice plus the team's morale, with leaders, cover and nearby casualties. 14 passes, 9 to 13"
            " suppresses, and less routs. Each casualty costs a point.",
            "(?i:morale check)",
        ),
        ("Orders", "A team moves only if a leader who has orders can reach it, and can see it or is in command range."),
        ("Unled", "With no orders it cannot move. It fires only within 100 m, where it must."),
        (
            "Command range",
            "How far a leader commands those whom he cannot see: 100 m to a team, 200 m to a squad's NCO, and 400 m"
            " to a more senior one. An officer has 400 m to all.",
        ),
        ("Voice", "Voice and hand signals carry 250 m, along a line of sight."),
        ("Chain", "Orders pass up to 250 m along teams whose bases touch."),
        ("Radio", "It needs no sight, but both teams must have one. From tech level 9 every team does."),
        ("Suppressed", "For a whole turn it cannot move, fire or spot. In cover, it hides."),
        ("Routed", "It runs for its own edge each turn until it is rallied.", "(?i:routs?|routing)"),
        ("Rally", "A leader gives up his turn, and every routed team that he sees within 100 m stops.", "rallies"),
        ("Concealed", "In a forest or a building: harder to spot, -1 to hit, better protected and +2 to morale."),
        ("Hiding", "Heads down in cover: it cannot spot, fire or be spotted. -2 to hit, and +3 to morale."),
        ("Spotted", "Its card is known to the enemy, for good. Until then, fire at it is recon by fire."),
        ("Recon by fire", "Fire at a marker, at -4. A hit shows what is there."),
        ("Signature", "A weapon's flash and noise, which add to the range at which its firer is spotted."),
        (
            "Profile",
            "What two dice and the modifiers must reach for a hit: simple 3, routine 7, difficult 11, formidable 15,"
            " impossible 19. Each further 4 is another hit, and up to 4 short still tests morale.",
        ),
        ("Weight of fire", "Twelve troopers with one type of weapon make the profile a step easier, and twenty two."),
        ("Firer moved", "The profile is a step harder if any team in the attack moved."),
        ("Autofire", "What automatic fire adds to the roll at this range."),
        ("Gyrostabilised", "The weapon adds 2 to the roll when its firer has moved."),
        ("Danger space", "A strip 20 m wide up to the target. Automatic fire also attacks teams in it, even friends."),
        ("Burst", "Fragments attack every team within this radius of the target, whoever's it is."),
        ("Flechettes", "They sweep a strip 10 m wide about the target, and attack every team in it."),
        (
            "Penetration",
            "Less than the armour does nothing. Twice the armour makes a casualty. In between, the damage is halved,"
            " which stops a weapon of damage 1.",
        ),
        ("Armour", "What a trooper wears. Cover adds to it by thickness of steel, so that 4 with 10 makes 13."),
        ("NOE", "Nap of the earth: grav flight 4 m up, for 350 m. Forests still slow it, but water does not."),
        ("Terrain following", "Grav flight 10 m above whatever is below, for 2,000 m. Each turn costs a tenth."),
        ("Pop-up", "A team in NOE mode rises where it is. In its own fire phase it sees and is seen at the top."),
        ("Smoke", "It blocks sight like a wall 12 m high, for as long as it burns."),
        ("Height", "Anything higher than both ends blocks sight. So does what is higher than the lower end, unless it"
         " is within a quarter of the way from the higher."),
    )
)  # fmt: skip
