"""A lesson's own sentences, which are written in inches, in the units that the learner has chosen."""

import re

from game.lengths import Ruler
from geometry.units import Unit

_LENGTH = re.compile(r"\d+(?:\.\d+)? in\b(?! (?:an?|the|each|every|any|all|one|this|that|your|its|their)\b)")
"""The 3 of "3 in a Round" is no length."""


def in_units(text: str, ruler: Ruler) -> str:
    if ruler.unit is Unit.INCH:
        return text
    name = "centimetres" if ruler.unit is Unit.CENTIMETRE else ruler.unit
    return _LENGTH.sub(lambda found: ruler.prose(found[0]), text).replace("are in inches", f"are in {name}")
