"""The markers of Gamma Knights."""

from art import chips
from art.chips import Chip, ChipSet

_SET = ChipSet(
    {
        "under-fire": Chip((240, 116, 20), chips.HEXAGON, chips.burst),
        "lock-on": Chip((206, 30, 44), chips.ROUND, chips.sights),
        "stunned": Chip((252, 214, 50), chips.DIAMOND, chips.bolt),
        "disrupted": Chip((140, 76, 200), chips.OCTAGON, chips.saltire),
        "wounded": Chip((240, 238, 230), chips.SQUARE, chips.cross),
        "attack-mode": Chip((30, 120, 124), chips.SHIELD, chips.sword),
    }
)
CHIPS, chip, draw_chips = _SET.kinds, _SET.picture, _SET.draw
