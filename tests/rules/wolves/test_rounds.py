from rules.core.messages import RoundBegan
from rules.wolves.alternation import Done
from rules.wolves.battle import Phase, Status
from rules.wolves.events import InitiativeTaken, PhaseBegan, RolledOff
from rules.wolves.rounds import RoundStep
from tests.rules.wolves.rig import LEFT, frame, rounds, wall


def test_fewer_frames_in_sight_takes_the_initiative_whichever_way_they_face():
    crews = frame("A1", (10, 10)), frame("A2", (16, 10), 180), frame("B1", (13, 20)), frame("B2", (13, 40))
    game = rounds(*crews, terrain=[wall(0, 30, 48, 32)])
    assert game.all(InitiativeTaken) == [InitiativeTaken(1, (2, 1))]
    assert game.decision.side == 1


def test_a_tie_is_rolled_off_and_inert_frames_do_not_count():
    game = rounds(frame("A1", (10, 10)), frame("A2", (16, 10), status=Status.INERT), frame("B1", (13, 20)), dice=[5, 2])
    assert game.all(RolledOff) == [RolledOff("initiative", ((5, 2),), 0)]


def test_the_phases_come_in_order_and_then_a_new_round():
    game = rounds(frame("A1", (10, 10)), frame("B1", (13, 20)), dice=[5, 2])
    game.do(Done()).do(Done()).do(Done()).do(Done(), dice=[2, 5])
    phases = [event.phase for event in game.all(PhaseBegan)]
    assert phases == [Phase.MANOEUVRE, Phase.GUNNERY, Phase.COOL_DOWN, Phase.MANOEUVRE]
    assert (game.all(RoundBegan), game.decision.side) == ([RoundBegan(2)], 1)


def test_a_new_round_forgets_what_frames_did_but_not_their_reactor_stress():
    busy = frame("A1", (9, 9), manoeuvred=True, holding=True, evaded=True, spare_evades_used=1, fired=(LEFT,))
    busy.reactor_stress = 2
    game = rounds(busy, frame("B1", (13, 20)), step=RoundStep.BEGIN, dice=[5, 2])
    assert game["A1"] == frame("A1", (9, 9), reactor_stress=2, quirk="ronin")
