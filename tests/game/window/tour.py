"""Every screen of the game, each reached as a person would reach it, and what must hold on all of them."""

from copy import deepcopy
from functools import cache
from random import Random

import pygame
from msgspec.structs import replace

from game.knights.designer.screen import open_designer
from game.players import play_out
from game.sittings import deployed
from game.systems import KITS
from game.window.battle import BattleScreen
from game.window.replay.screen import ReplayScreen
from game.window.result import HandOver
from rules.fulton.space.laser_fire import WhoFires
from rules.fulton.space.movement import WhoSteers
from rules.fulton.space.ordnance import WhoLaunches
from rules.striker.fire_phase import ready
from rules.wolves.battle import Setup
from scenarios.saves import Sitting
from scenarios.scenario import QUICK_BATTLE, load_scenario
from scenarios.syllabus import syllabus
from tests.game.window import campaign_rig, ground_rig, space_rig
from tests.game.window.driver import Person
from tests.rules.test_random_play import anything_goes
from tests.rules.wolves import rig
from tests.rules.wolves.test_ancient_drone import drone

RANDOM = KITS["wolves"].players["random"]


class Visitor(Person):
    def __init__(self, size=(1280, 720), scale=100):
        super().__init__(size=size)
        self.set(scale=scale)

    @classmethod
    def playing(cls, game, size=(1280, 720), scale=100):
        game.setup, person = Setup(game.position.state.table, ()), cls(size, scale)
        person.app.open(BattleScreen(person.app, Sitting("Test", ("human", "human"), game), saved=False))
        person.frame()
        return person

    def set(self, **changes):
        self.app.change(replace(self.app.settings, **changes))
        self.app.draw()

    def resize(self, size, scale):
        self.app.surface = pygame.display.set_mode(size)
        self.set(scale=scale)

    def in_window(self, rect):
        return self.screen.page.scroller.to_host(rect)

    def pixel(self, at):
        return self.in_window(pygame.Rect(super().pixel(at), (0, 0))).topleft

    def scroll_to(self, control):
        if control.pane:
            control.pane.reveal(control.place.move_to(topleft=control.pane.to_content(control.place.topleft)))
        else:
            self.screen.page.scroller.reveal(control.rect)

    def press(self, id):
        assert self.sees_button(id), f"no {id} among {[control.action.id for control in self.app.ui.controls]}"
        self.scroll_to(self.app.control(id))
        self.app.draw()
        self.drag_pixels(self.in_window(self.app.control(id).rect).center)

    def assert_all_in_reach(self):
        """No control overlaps another, and scrolling can bring the whole of each into the window."""
        ui = self.app.ui
        controls = [control for control in ui.controls if control.place]
        assert controls
        for control in controls:
            name = control.action.id
            peers = [other.place for other in controls if other.pane is control.pane]
            assert len(control.place.collidelistall(peers)) == 1, f"{name} overlaps"
            scroller, rect = deepcopy(control.pane or self.screen.page.scroller), control.place
            if control.pane:
                rect = rect.move_to(topleft=scroller.to_content(rect.topleft))
            else:
                assert not any(rect.colliderect(pane.place) for pane in ui.panes), f"{name} is under a pane"
            assert scroller.extent.contains(rect), f"{name} is clipped"
            scroller.reveal(rect)
            assert rect.w > scroller.view.w or scroller.place.contains(scroller.to_host(rect)), (
                f"{name} is out of reach"
            )
            assert ui.window.contains(scroller.place)


@cache
def _played():
    game = load_scenario(QUICK_BATTLE).start(1)
    play_out(game, [RANDOM] * 2)
    return game


def finished():
    return Sitting("Tour", ("random", "random"), deepcopy(_played()))


@cache
def decisions():
    """A game at each kind of decision. Those that a few random battles do not come to are rigged."""
    foe = rig.frame("B1", (20, 20), reactor_stress=1)
    mender = rig.frame("A1", (24, 10), technical=["auto-repair-system"], damage={rig.SENSORS: 8, rig.PROPULSION: 12})
    jammer = rig.frame("A1", (24, 10), technical=["electronic-warfare-suite"])
    found = {}
    hunt = (
        rig.frame("A1", (24, 30), 0),
        rig.frame("B1", (24, 46), primary=["rocket-pack"]),
        drone(damage={rig.BODY: 27}),
    )
    for game in (
        rig.cool_down(mender, foe),
        rig.cool_down(jammer, foe, rig.frame("B2", (28, 20), reactor_stress=3)),
        rig.gunnery(*hunt, initiative=1).attack(rig.shot(frame="B1", target="A1"), dice=[*rig.pool(1, of=7), 4]),
    ):
        game.setup = Setup(game.position.state.table, ())
        found[type(game.decision).__name__] = game
    missions = (
        ("ghost-and-the-darkness", 2, 2),
        ("relic-of-the-past", 4, 4),
        ("relic-of-the-past", 2, 4),
        ("hunting-grounds", 2, 3),
    )
    for game in (load_scenario(QUICK_BATTLE).start(3), *(anything_goes(*mission) for mission in missions)):
        dice = Random(1)
        while game.decision:
            if (kind := type(game.decision).__name__) not in found:
                found[kind] = deepcopy(game)
            game.apply(RANDOM(game.view(game.decision.side), dice))
    return found


def sit_at(person, game):
    players = ["human" if side == game.decision.side else "random" for side in range(len(game.position.state.sides))]
    person.app.open(BattleScreen(person.app, Sitting("Tour", tuple(players), deepcopy(game)), saved=True))
    person.frame()


def _battle(person):
    game, dice = load_scenario(QUICK_BATTLE).start(3), Random(1)
    while not game.position.state.round:
        game.apply(RANDOM(game.view(game.decision.side), dice))
    sit_at(person, game)


def _result(person):
    person.app.open(BattleScreen(person.app, finished(), saved=True))
    person.frame()


def _replay(person):
    person.app.open(ReplayScreen(person.app, finished()))
    person.screen.head.seek(60)


def _hand_over(person):
    person.app.open(HandOver(person.app, person.screen.session, 0))


def _designer(person):
    open_designer(person.app, "tandem-viii")


def _knights(person):
    person.app.open(BattleScreen(person.app, deployed(load_scenario("road-to-ruin")), saved=True))
    person.frame()


def _striker(asked):
    def sit(person):
        sit_at(person, _striker_at(asked))

    return sit


@cache
def _striker_at(asked):
    game, dice = load_scenario("meeting-at-the-cross").start(1), Random(1)
    while type(game.decision).__name__ != asked or (asked == "WhoFires" and not ready(game.position.state)):
        game.apply(KITS["striker"].players["random"](game.view(game.decision.side), dice))
    return game


def _fulton(name, decision):
    return lambda person: sit_at(person, ground_rig.at_first(name, decision))


def _in_space(kind):
    return lambda person: sit_at(person, space_rig.at_decision(kind))


def _lesson(playing):
    def study(person):
        person.screen.study(next(lesson for lesson in syllabus() if (lesson.steps[0].task == "play") == playing))

    return study


WAYS = {
    "menu": (),
    "load": ("load",),
    "browse": ("load", "browse"),
    "settings": ("settings",),
    "choose keys": ("settings", "choose-keys"),
    "await a key": ("settings", "choose-keys", "bind-hold"),
    "set-up": ("set-up",),
    "choose a table": ("set-up", "open-table"),
    "battle": (_battle,),
    "battle's menu": (_battle, "menu"),
    "save as": (_battle, "save"),
    "keys": (_battle, "keys"),
    "hand over": (_battle, _hand_over),
    "result": (_result,),
    "replay": (_replay,),
    "academy": ("learn",),
    "learner": ("learn", "learner"),
    "lesson": ("learn", _lesson(False)),
    "played lesson": ("learn", _lesson(True)),
    "sandbox": ("learn", "sandbox"),
    "quiz": ("learn", "quiz"),
    "editor": ("workshop",),
    "editor's keys": ("workshop", "keys"),
    "new hex map": ("workshop", "new", "new-knights"),
    "hex painter": ("workshop", "new", "new-knights", "begin"),
    "new table": ("workshop", "new"),
    "striker editor": ("workshop", "new", "new-striker", "tool-sight"),
    "deck editor": ("workshop", "new", "new-fulton"),
    "generate": ("workshop", "generate"),
    "export": ("workshop", "export"),
    "more games": ("more-games",),
    "knights' set-up": ("more-games", "system-knights", "scenario-road-to-ruin", "start"),
    "space: thrust": (_in_space(WhoSteers),),
    "space: fire": (_in_space(WhoFires),),
    "space: ordnance": (_in_space(WhoLaunches),),
    "knights' fire": (_knights, "weapon-3"),
    "striker's set-up": (_striker("WhereToDeploy"), "select-all"),
    "striker's move": (_striker("WhoMoves"), "select-all"),
    "striker's fire": (_striker("WhoFires"), "suggest"),
    "squad's posts": ("more-games", "system-fulton", "scenario-repossession", "start"),
    "squad's moves": (_fulton("repossession", "WhoMoves"), "pace-evade"),
    "squad's fire": (_fulton("payroll-run", "WhoFires"),),
    "squad's jobs": (_fulton("payroll-run", "WhoWorks"),),
    "tactics after a roll": (_fulton("payroll-run", "WhetherToSpend"),),
    "crew builder": ("crews",),
    "suit designer": (_designer,),
    "standard suits": (_designer, "new"),
    "ammunition": (_designer, "load-0"),
    **campaign_rig.WAYS,
}


def go_to(person, place):
    """From the main menu."""
    for step in WAYS[place]:
        person.press(step) if isinstance(step, str) else step(person)
        person.app.draw()
    return person
