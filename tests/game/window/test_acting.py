"""The acting out of events, which a battle and a replay share."""

from game.window.acting import Actor, Part


class Ear(list):
    play = list.append


def cast(*parts):
    waiting, progress = iter(parts), []
    return Actor(lambda: next(waiting, None), progress.append), progress


def test_time_left_over_goes_to_the_next_event_and_each_cue_sounds_once():
    (actor, progress), ear = cast(Part(1, [("a", 0), ("b", 0.75)]), Part(0, []), Part(2, [("c", 0.5)])), Ear()
    actor.advance(0.5, ear)
    assert (progress, ear) == ([0.5], ["a"])
    actor.advance(1, ear)
    assert (progress, ear, actor.busy) == ([0.5, 1, 1, 0.25], ["a", "b"], True)
    actor.advance(9, ear)
    assert (progress[4:], ear, actor.busy) == ([1], ["a", "b", "c"], False)


def test_a_skip_ends_every_event_and_a_stop_ends_none():
    actor, progress = cast(*[Part(1, [("a", 0.5)])] * 3)
    actor.advance(0.25, None)
    actor.stop()
    assert not actor.busy
    actor.advance(float("inf"), None)
    assert progress == [0.25, 1, 1]
