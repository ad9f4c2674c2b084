"""The computer's crews between battles. It keeps nothing from one choice to the next, and sees only its view."""

from random import Random

from game.wolves.campaign.computer.forces import suggest_force
from game.wolves.campaign.computer.mustering import enlist, fresh_name, muster, names_in, rival
from game.wolves.campaign.computer.ports import ask_for, read_find, refit, trade
from game.wolves.campaign.computer.training import learn
from rules.core.game import View
from rules.core.messages import Choice
from rules.wolves.campaign.advances import WhatToLearn
from rules.wolves.campaign.arcology import WhatToAsk
from rules.wolves.campaign.forces import Send, WhomToSend
from rules.wolves.campaign.free_station import WhatToTrade
from rules.wolves.campaign.inventory import WhatIsIt
from rules.wolves.campaign.refitting import WhatToRefit
from rules.wolves.campaign.state import Campaign

__all__ = ["choose", "enlist", "fresh_name", "muster", "names_in", "rival", "suggest_force"]


def choose(view: View[Campaign], luck: Random) -> Choice:
    """Any decision but how a battle went, which only playing it can answer."""
    campaign = view.state
    match decision := view.decision:
        case WhomToSend():
            return Send(suggest_force(campaign.crews[decision.side], luck))
        case WhatToLearn():
            return learn(campaign.crews[decision.side])
        case WhatIsIt():
            return read_find(decision)
        case WhatToRefit():
            return refit(campaign, decision)
        case WhatToTrade():
            return trade(campaign, decision)
        case WhatToAsk():
            return ask_for(campaign, decision, luck)
    raise ValueError(f"there is no choosing an answer to {decision}")
