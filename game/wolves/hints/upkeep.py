"""Reasons for venting, repairs, camouflage, jamming and rerolls."""

from game.lengths import ruler_for
from game.story import counted, listed, percent
from game.window.hint import Explanation, Sketch
from game.wolves import words
from game.wolves.computer.clock import chance_on_leaving
from game.wolves.hints.outlook import named, sentences, successes
from geometry.body import gap
from geometry.sight import can_see
from rules.wolves.battle import Battle
from rules.wolves.camouflage import WhetherToCloak
from rules.wolves.cool_down import HowMuchToVent, Vent, WhomToJam
from rules.wolves.hooks import Purpose
from rules.wolves.luck import WhetherToReroll, charm
from rules.wolves.odds import success_chances
from rules.wolves.picks import DECLINE, USE
from rules.wolves.repairs import WhatToRepair
from rules.wolves.stats import Location, Skill
from rules.wolves.testing import pilot_test

_MENDING = {
    Location.BODY: "keeps the bad air from the Pilot",
    Location.PROPULSION: "gives the Frame its Speed back",
    Location.SENSORS: "ends the -1 to its attacks",
}


def vent(battle: Battle, decision: HowMuchToVent, choice: Vent) -> Explanation:
    frames = [battle.frame(cooling.frame) for cooling in decision.coolings]
    shares = list(zip(frames, choice.amounts, strict=True))
    amount, clock = sum(choice.amounts), battle.sides[decision.side].clock
    each = [f"{share} from {words.model_name(battle, frame.id)}" for frame, share in shares if share]
    moves = counted(sum(frame.spare_reactor for frame in battle.active(decision.side)) + amount, "move")
    if amount >= clock:
        odds = percent(chance_on_leaving(battle, decision.side))
        reason = sentences(
            f"that uses the last {clock} on your War-Clock, and your crew must disengage",
            f"its chance of getting away with a winning share of the salvage is {odds}",
        )
    else:
        time = f"falls from {clock} to {clock - amount}" if amount else f"stays at {clock}"
        reason = sentences(f"your War-Clock {time}", f"your Frames will have room in their Reactors for {moves} in all")
    deed = f"Vent {listed(each)}" if each else "Vent nothing"
    return Explanation(deed, reason, Sketch(tuple(frame.body for frame, share in shares if share)))


def cloak(battle: Battle, decision: WhetherToCloak, option: str) -> Explanation:
    frame, scene = battle.frame(decision.frame), battle.scene()
    far = [
        enemy
        for enemy in battle.enemies(frame.side)
        if gap(enemy.body, frame.body) > words.CLOAKED_BEYOND and can_see(scene, enemy.body, frame.body)
    ]
    name, watchers = words.model_name(battle, frame.id), named(battle, far) or "no enemy"
    return Explanation(
        f"Power {name}'s camouflage" if option == USE else f"Leave {name}'s camouflage off",
        sentences(
            f"it hinders shots from over {ruler_for(battle.table).exact(words.CLOAKED_BEYOND)}, "
            f"and {watchers} can see it from so far",
            f"it takes 1 Reactor Stress, of {frame.spare_reactor} to spare, "
            f"and your War-Clock is at {battle.sides[frame.side].clock}",
        ),
        Sketch((frame.body,)),
    )


def reroll(battle: Battle, decision: WhetherToReroll, option: str) -> Explanation:
    frame, test = battle.frame(decision.frame), decision.roll.test
    chance = percent(sum(test.score(face) > 0 for face in range(1, 7)) / 6)
    return Explanation(
        "Reroll a failure" if option == USE else "Keep the roll",
        sentences(
            f"it has {successes(decision.roll.successes)}, and a reroll succeeds {chance} of the time",
            f"the {words.title(charm(frame))} can be used only once",
        ),
        Sketch((frame.body,)),
    )


def repair(battle: Battle, decision: WhatToRepair, option: str) -> Explanation:
    frame, name = battle.frame(decision.frame), words.model_name(battle, decision.frame)
    odds = f"a repair is {percent(1 - success_chances(decision.test)[0])} on {words.pool(decision.test)}"
    heat = f"trying leaves its {frame.reactor_stress} Reactor Stress unvented, with {frame.spare_reactor} to spare"
    if option == DECLINE:
        return Explanation(f"Cool {name} instead", sentences(f"{odds}, but {heat}"), Sketch((frame.body,)))
    place = Location(option)
    return Explanation(
        f"Mend {name}'s {words.location_name(battle, frame.id, place)}",
        sentences(f"{odds}, and {_MENDING.get(place, 'restores a box of it')}", heat * (DECLINE in decision.options)),
        Sketch((frame.body,)),
    )


def jam(battle: Battle, decision: WhomToJam, option: str) -> Explanation:
    frame = battle.frame(decision.frame)
    test = pilot_test(frame, Skill.TECHNICAL, purpose=Purpose.INTERFERENCE)
    effect = f"each Success on {words.pool(test)} wastes a point of the enemy's cooling"
    target = next((enemy for enemy in battle.enemies(frame.side) if enemy.id == option), None)
    if not target:
        return Explanation("Jam nobody", sentences(f"{effect}, and so of its War-Clock"), Sketch((frame.body,)))
    clock = battle.sides[target.side].clock
    return Explanation(
        f"Jam {words.model_name(battle, target.id)}",
        sentences(f"it has {target.reactor_stress} Reactor Stress, and its War-Clock is at {clock}", effect),
        Sketch((frame.body,), shots=((frame.body, target.body),)),
    )
