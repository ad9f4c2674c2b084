"""What the computer would do, in words."""

import pygame

from game.story import counted, listed
from game.window.dialogs import Question
from game.window.ui import Action
from game.wolves.campaign.window.desk import Desk
from game.wolves.campaign.window.parts import find_name
from game.wolves.campaign.words import title
from rules.core.messages import Choice
from rules.wolves.campaign import arcology, free_station
from rules.wolves.campaign.advances import Advance
from rules.wolves.campaign.events import Port
from rules.wolves.campaign.inventory import ReadAs
from rules.wolves.campaign.refitting import Repair, SetCourse
from rules.wolves.campaign.tables import old_tech_for

COURSES = {Port.FREE_STATION: "Visit a Free Station", Port.ARCOLOGY: "Return to the Arcology", Port.NONE: "Stay out"}


def yield_of(faces: tuple[int, ...]) -> str:
    return listed([title(item) for item in old_tech_for(faces)]) or "Nothing"


def described(choice: Choice) -> str:
    match choice:
        case Advance():
            return f"Give {choice.pilot} an Advance: {title(choice.gain)}"
        case ReadAs():
            return f"Take {yield_of(choice.faces)}"
        case Repair():
            return f"Mend {counted(sum(choice.boxes.values()), 'box', 'boxes')} of {choice.frame}"
        case SetCourse():
            return COURSES[choice.port]
        case free_station.Buy():
            return f"Buy the {title(choice.item)}"
        case free_station.Sell():
            return f"Sell the {find_name(choice.find)}"
        case free_station.Adapt():
            return f"Have the {title(choice.item)} adapted"
        case arcology.Rotate():
            return f"Send {choice.pilot} home for good, and take on {choice.name}"
        case arcology.Recruit(candidate=candidate):
            return f"Recruit {candidate.name}, {title(candidate.level)}, for the {find_name(choice.tribute)}"
        case arcology.Disband():
            return f"Disband, and begin again with {listed([pilot.name for pilot in choice.pilots])}"
        case arcology.Exchange():
            return f"Exchange {choice.frame} for a fresh Frame"
        case arcology.Requisition():
            price = f"for the {find_name(choice.tribute)}" if choice.tribute else "out of moth-balls"
            return f"Requisition a {title(choice.size)} Frame {price}"
        case arcology.Deposit():
            return f"Deposit {counted(len(choice.old_tech), 'piece')} of Old-Tech"
    return "Do nothing more here, and move on"


def suggest(desk: Desk) -> Action:
    def show() -> None:
        choice = desk.suggestion()
        answers = [
            desk.offer("do-it", "Do it", choice, key=pygame.K_RETURN, primary=True),
            Action("cancel", "Dismiss", lambda: None),
        ]
        desk.app.open(Question(desk.app, "The computer suggests", f"{described(choice)}.", answers))

    return Action("suggest", "Suggest", show, pygame.K_i, tip="What the computer would do next.")
