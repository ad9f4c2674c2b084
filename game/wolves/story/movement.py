"""Moving, being seen, carrying salvage and cooling down."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.story import Line, Tone, counted
from game.wolves import words
from game.wolves.story.voice import Voice, faces, scored
from rules.core.messages import Event, total
from rules.wolves import events as e
from rules.wolves.ancient_drone import WAKING_RANGE
from rules.wolves.battle import RELIC, RELIC_WEIGHT, RELIC_WORTH, Nature
from rules.wolves.missions import mission_of


def tell(voice: Voice, event: Event) -> Iterator[Line]:
    match event:
        case e.Revealed():
            how = f"is spotted by {voice.name(event.spotter)}" if event.spotter else "shows itself"
            frame = voice.battle.find(event.frame)
            what = f": it is {frame.card.name}, a {words.title(frame.card.chassis.id)} Frame" if frame else ""
            what = ": it is a Remote Drone" if voice.nature(event.frame) is Nature.SPOTTER else what
            yield Line(f"Contact {event.frame} {how}{what}.", words.side_of(event.frame))
        case e.DecoyExposed():
            yield voice.model(event.body.id, " is found out: it was a decoy, and is removed.")
        case e.Held():
            yield voice.model(event.frame, " holds.", Tone.DETAIL)
        case e.Moved() if voice.nature(event.frame) is Nature.ANCIENT:
            reach = voice.ruler.exact(WAKING_RANGE)
            yield voice.model(event.frame, f" turns towards the Frame that moved within {reach} of it.")
        case e.Moved():
            length = sum(math.dist(a.at, b.at) for a, b in pairwise(event.poses))
            verb = (
                "burns its jets for" if event.burn else "dodges" if event.evading else voice.verb(event.frame, "moves")
            )
            text = f" {verb} {voice.ruler.rough(length)}." if length else " turns on the spot."
            yield voice.model(event.frame, text)
        case e.Fell():
            height = words.drop(voice.ruler, voice.battle.find(event.frame), event.height)
            yield voice.model(event.frame, f" {voice.verb(event.frame, 'Drops')} {height}.")
        case e.Withdrew() if voice.nature(event.frame) is Nature.SPOTTER:
            yield voice.model(event.frame, " is removed: it lasts only while its Frame is in action.")
        case e.Withdrew():
            load = f" with {counted(event.tokens, 'salvage token')}" if event.tokens else ""
            if event.tokens >= RELIC_WORTH and mission_of(voice.battle).central_token == RELIC:
                load = f" with salvage worth {event.tokens} tokens"
            yield voice.model(event.frame, f" leaves the table{load}.")
        case e.Claimed():
            note = f", which weighs {RELIC_WEIGHT} and counts as {RELIC_WORTH} tokens" * (event.token == RELIC)
            yield voice.model(event.frame, f" claims {words.token_name(event.token)}{note}.")
        case e.SalvageDropped():
            yield voice.model(event.frame, f" drops {words.token_name(event.token)}.")
        case e.GripTested():
            text = f" tests to keep its salvage, a token for each Success: {scored(event.roll)}."
            yield voice.model(event.frame, text, dice=faces(event.roll))
        case e.ReactorManaged():
            free = f", plus {total(event.bonuses)} automatic ({words.modifiers(event.bonuses)})"
            text = f" manages its Reactor: {scored(event.roll)}{free if total(event.bonuses) else ''}."
            yield voice.model(event.frame, text, Tone.DETAIL, faces(event.roll))
        case e.Strained():
            yield voice.model(event.frame, f"'s Pilot takes {event.amount} Stress to add Successes.", Tone.DETAIL)
        case e.Vented():
            text = f" vents {event.amount or 'no'} Reactor Stress, leaving {event.left}."
            yield voice.model(event.frame, text, Tone.DETAIL)
