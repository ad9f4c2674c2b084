"""Flak stoppers on foot and on horseback: a few figures to a base."""

from collections.abc import Callable, Sequence

from art.knights.spec import Figure
from art.people import SKINS, Outfit, add_person, add_rider
from art.people.arms import WOOD
from art.sculpt.paints import BLACK, BRASS, IRON, OLIVE, RUBBER, SILVER, STEEL, WHITE, Paint
from art.sculpt.pen import Pen

_FUR = Paint((150, 112, 70), 0.0)
_HIDES = Paint((150, 92, 50), 0.4), Paint((214, 206, 190), 0.4), Paint((112, 78, 58), 0.4)
_TRIO = (0, 0.3, 0), (-0.43, -0.2, -24), (0.42, -0.24, 22)


def _muster(pen: Pen, size: float, places: Sequence[tuple[float, float, float]], *outfits: Outfit) -> None:
    for index, (x, y, turn) in enumerate(places):
        add_person(pen.at(x, y, turn=turn, scale=size), outfits[index % len(outfits)]._replace(skin=SKINS[index % 3]))


def _colour(figure: Figure) -> Paint:
    return Paint(figure.livery.colour, 0.2)


def _heavy_infantry(pen: Pen, figure: Figure) -> None:
    colour = _colour(figure)
    _muster(pen, 0.58, _TRIO, Outfit(STEEL, SILVER, "visor", "blaster", pack=IRON, pads=colour))


def _light_infantry(pen: Pen, figure: Figure) -> None:
    outfit = Outfit(OLIVE.darker(0.1), _colour(figure), "helmet", "laser", pack=OLIVE.lighter(0.3))
    add_person(pen.at(0, 0.36, scale=0.5), outfit, prone=True)
    _muster(pen, 0.52, ((-0.48, -0.05, -24), (0.48, -0.12, 22)), outfit)


def _gunpowder_infantry(pen: Pen, figure: Figure) -> None:
    places = (-0.5, 0.18, 0), (0, 0.26, 0), (0.5, 0.18, 0), (-0.32, -0.38, 0), (0.2, -0.36, 0)
    _muster(pen, 0.45, places, Outfit(_colour(figure), RUBBER, "brim", "musket", pack=WHITE.darker(0.15)))


def _gunpowder_artillery(pen: Pen, figure: Figure) -> None:
    pen.up(0.05).tube((-0.4, 0.22), (0.4, 0.22), 0.045, IRON)
    pen.up(0.08).hull([(0.17, 0.4), (0.08, -0.56)], _colour(figure), 0.03, 0)
    for side in pen.pair:
        side.up(0.12).egg(0.32, 0.22, 0.075, 0.36, WOOD)
        side.stripe(0.32, 0.22, 0.04, 0.68, STEEL)
    pen.up(0.2).tube((0, 0.3), (0, 0.88), 0.085, BRASS)
    pen.up(0.2).egg(0, 0.2, 0.125, 0.3, BRASS)
    for y, girth in (0.86, 0.11), (0.46, 0.105):
        pen.up(0.21).tube((0, y - 0.03), (0, y + 0.03), girth, BRASS.lighter(0.2))
    for x, y in (0.56, 0.42), (0.66, 0.35), (0.56, 0.3):
        pen.dome(x, y, 0.06, BLACK.lighter(0.2)._replace(gloss=0.9))
    gunner = Outfit(_colour(figure), RUBBER, "brim", "")
    _muster(
        pen,
        0.46,
        ((-0.58, 0.02, 12), (0.45, -0.36, -40), (-0.34, -0.48, 30)),
        gunner._replace(weapon="spear"),
        gunner,
        gunner,
    )


def _cavalry(pen: Pen, figure: Figure) -> None:
    outfit = Outfit(_colour(figure), SILVER, "nasal", "spear")
    for hide, (x, y, turn) in zip(_HIDES, ((-0.48, -0.08, -6), (0, 0.2, 0), (0.48, -0.1, 6)), strict=True):
        add_rider(pen.at(x, y, turn=turn, scale=0.38), outfit, hide, Paint(figure.livery.trim, 0.1))


def _steel_age_infantry(pen: Pen, figure: Figure) -> None:
    colour = _colour(figure)
    front = Outfit(STEEL, SILVER, "nasal", "sword", shield=colour)
    _muster(pen, 0.38, ((-0.42, -0.48, -8), (0.42, -0.48, 8)), Outfit(colour, SILVER, "nasal", "bow"))
    rank = ((-0.55, -0.05, -10), (0, -0.14, 0), (0.55, -0.05, 10))
    _muster(pen, 0.38, rank, Outfit(colour, SILVER, "nasal", "spear"))
    _muster(pen, 0.4, ((-0.3, 0.42, -8), (0.26, 0.42, 8)), front)


def _stone_age_infantry(pen: Pen, figure: Figure) -> None:
    places = [(0, 0.52, 5), (-0.42, 0.38, -30), (0.44, 0.34, 35), (0, 0.08, -15), (-0.6, -0.08, -60)]
    places += [(0.58, -0.12, 50), (-0.3, -0.42, -20), (0.26, -0.4, 25)]
    for index, (x, y, turn) in enumerate(places):
        skin, hair = SKINS[index % 2], (_FUR.darker(0.5), _colour(figure))[index % 3 > 0]
        outfit = Outfit(skin, hair, "hair", "club" if index % 3 else "spear", skin, pack=_FUR)
        add_person(pen.at(x, y, turn=turn, scale=0.35), outfit)


TROOPS: dict[str, Callable[[Pen, Figure], None]] = {
    "heavy-infantry": _heavy_infantry,
    "light-infantry": _light_infantry,
    "gunpowder-infantry": _gunpowder_infantry,
    "gunpowder-artillery": _gunpowder_artillery,
    "cavalry": _cavalry,
    "steel-age-infantry": _steel_age_infantry,
    "stone-age-infantry": _stone_age_infantry,
}
