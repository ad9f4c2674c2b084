"""An attack's pool, modifiers and odds as facts, each with its reason."""

from game.academy.findings import no_evidence
from game.wolves import words
from game.wolves.academy.facts import Fact, Pairing
from game.wolves.window.briefing import chances
from rules.wolves.battle import Frame
from rules.wolves.evading import evade_test
from rules.wolves.odds import attack_odds
from rules.wolves.targeting import Mounts, Solution

_LABELS = {"vulnerable": "Vulnerable target"}
_REASONS = {
    "bonus-dice": "The weapon's own, added to the 3 of every Test.",
    "linked-bonus-dice": "Two weapons' own, added to the 3 of every Test.",
    "outside-effective-range": "Outside {band}, Bonus Dice are halved.",
    "snap-fire": "Snap Fire halves Bonus Dice at any range.",
    "indirect-fire": "Firing without Lock halves Bonus Dice.",
    "side-arc": "On each die, for attacking from a side.",
    "rear-arc": "On each die, for attacking from behind.",
    "vulnerable": "On each die, as the target has no cover.",
    "sensors-crippled": "On each die, for crippled Sensors.",
    "injuries": "On each die, one for each Injury.",
}


def attack_facts(pairing: Pairing, mounts: Mounts | None, snap: bool) -> list[Fact]:
    if not isinstance(pairing.viewer, Frame):
        return [Fact("Attack", "Unknown", "A Contact's weapons are not known.")]
    if any(isinstance(model, Frame) and not model.active for model in (pairing.viewer, pairing.target)):
        return [Fact("Attack", "None", "An Inert Frame is only terrain: it neither attacks nor is attacked.", False)]
    if not pairing.viewer.card.weapons:
        return [Fact("Attack", "None", f"{pairing.a_name} has no weapons.", False)]
    shot = pairing.attack(mounts, snap)
    if not isinstance(shot, Solution):
        return [Fact("Attack", "None", words.refusal(pairing.battle, shot), False, pairing.can_attack().draw)]
    assert isinstance(pairing.target, Frame)
    test, weapon, evade = shot.test, shot.weapon, evade_test(pairing.target, shot, pairing.battle)
    band = pairing.ruler.band(*weapon.range)
    evidence = {"side-arc": pairing.arc(), "rear-arc": pairing.arc(), "vulnerable": pairing.vulnerable()}
    facts = [
        Fact(
            _LABELS.get(modifier.label) or words.title(modifier.label),
            f"{modifier.value:+d}",
            _REASONS.get(modifier.label, "On each die, for its Arcology's Quirk.").format(band=band),
            modifier.value > 0,
            evidence[modifier.label].draw if modifier.label in evidence else no_evidence,
        )
        for modifier in (*test.pool[1:], *test.modifiers)
    ]
    notes = [f"{words.title(test.skill)} {test.needs}+"]
    notes += ["sixes count twice"] * test.sixes_count_twice + ["rerolls failures"] * test.reroll_failures
    odds = attack_odds(shot)
    return [
        *facts,
        Fact(words.shot_name(shot), words.pool(test), f"{'; '.join(notes)}; {shot.damage_each:g} Damage each."),
        Fact("Odds", chances(odds), "The chance of a hit, and the mean Damage."),
        Fact(
            "If Evaded",
            chances(attack_odds(shot, evade)),
            f"{pairing.b_name} rolls {words.pool(evade)} to cancel Successes.",
        ),
    ]
