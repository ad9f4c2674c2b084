"""Setting up and deploying."""

from collections.abc import Iterator

from game.story import Line, Tone
from game.wolves import words
from game.wolves.story.voice import Voice
from rules.core.messages import Event
from rules.wolves import events as e
from rules.wolves.battle import Phase


def tell(voice: Voice, event: Event) -> Iterator[Line]:
    match event:
        case e.RolledOff():
            prize = event.prize.replace("initiative", "Initiative").replace("-", " ")
            prize = prize.replace("edge", "starting point") if len(voice.battle.sides) > 2 else prize
            rolls = ", then ".join(" against ".join(map(str, sorted(roll, reverse=True))) for roll in event.rolls)
            yield voice.crew(event.winner, f" wins the roll-off for the {prize}: {rolls}.")
        case e.RoleChosen():
            role = "attack, with the shorter War-Clock" if event.attacks else "defend"
            yield voice.crew(event.side, f" chooses to {role}.")
        case e.TerrainPlaced():
            yield voice.crew(
                event.side, f" {'places' if event.pieces else 'sets aside'} a piece of terrain: {event.name}."
            )
        case e.SalvagePlaced():
            yield voice.crew(event.side, f" places {words.token_name(event.token)}.")
        case e.PostChosen():
            yield voice.crew(event.side, f" takes the {words.post_name(voice.battle.table, event.at)}.")
        case e.Marked():
            yield voice.model(event.frame, " is drawn as the Fugitive, and deploys first.", Tone.ALARM)
        case e.Loaded():
            yield voice.model(event.frame, " starts with a salvage token aboard.")
        case e.EdgeChosen():
            yield voice.crew(event.side, f" takes the {event.edge} edge.")
        case e.Deployed():
            alias = f" as Contact {event.body.id}" if voice.battle.find(event.body.id) else ""
            yield voice.model(event.body.id, f" deploys{alias}.{' It is the Fugitive.' * event.fugitive}")
        case e.NoRoom():
            what = "a salvage token" if event.phase is Phase.SET_UP else "its remaining Frames"
            yield voice.crew(event.side, f" has no room for {what}.", Tone.ALARM)
