"""Striker II, as the program asks for it."""

from game.striker import computer, cues, random_player, story, words
from game.systems import Kit

KIT = Kit(
    players={**computer.LEVELS, "random": random_player.choose},
    tell=story.tell,
    refusal=words.refusal,
    side_names=words.side_names,
    cues=cues.cues,
    presenter_module="game.striker.window.presenter",
    round_word="Turn",
    forces_word="Forces",
)
