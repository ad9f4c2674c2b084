"""Gamma Wolves, as the program asks for it."""

from game.systems import Kit
from game.wolves import computer, cues, random_player, story, words

KIT = Kit(
    players={**computer.LEVELS, "random": random_player.choose},
    tell=story.tell,
    refusal=words.refusal,
    side_names=words.side_names,
    cues=cues.cues,
    presenter_module="game.wolves.window.presenter",
)
