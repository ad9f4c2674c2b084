"""The mats that have no soil: a ship's deck, and space."""

import numpy as np

from art.noise import Field, Grid, flat, fraction, lots, off_beat, ramp, rgb, tint

_STARS = (0.31, 0.2, 0.007, 0.7), (0.9, 0.3, 0.013, 1.0), (3.1, 0.4, 0.024, 1.4)
"""For each magnitude: the inches between them, the share of places that have one, their radius and brightness."""


def deck(grid: Grid, length: float, square: float, ruled: bool) -> Field:
    """Riveted plates, some of tread and a few of grating. Like a plan's squares, they start in the south-west."""
    x, y = grid.x / square, (length - grid.y) / square
    # Unruled, the plates are staggered so that nobody takes them for squares to play on.
    run = x if ruled else x / 2 + np.floor(y) * 0.37
    east, north = off_beat(run, 1) * square * (1 if ruled else 2), off_beat(y, 1) * square
    edge, lot, stains = np.minimum(east, north), lots(7, run, y), grid.clouds(71, 5)
    close, inner = min(max(grid.density * square / 30 - 0.6, 0), 1), edge > square * 0.12
    tone = 1 + (lots(301, run, y) - 0.5) * 0.08 + stains * 0.025 + grid.grit(72, 0.02, 0.5) * 0.012
    tone += inner * (lot > 0.72) * np.sin((x + y) * 44) * np.sin((x - y) * 44) * (0.07 * close)
    tone -= inner * (lot < 0.035) * (0.13 + np.sin(x * 63) * (0.16 * close))
    tone += ramp(np.hypot(east - square * 0.07, north - square * 0.07), square * 0.03, square * 0.012) * (0.25 * close)
    tone += grid.line(fraction(-y) * square - 0.014, 0.008) * 0.14 - grid.line(edge, 0.012) * 0.36
    picture: Field = flat(grid, (112, 120, 128)) * tone
    tint(picture, (84, 76, 66), ramp(stains + grid.grit(73, 0.08) * 0.2, 0.9, 3) * 0.3)
    return picture


def space(grid: Grid) -> Field:
    broad, wisps = grid.clouds(81, 22), grid.clouds(82, 6)
    picture = flat(grid, (7, 9, 18))
    tint(picture, (50, 30, 76), ramp(broad + wisps * 0.35, -1.2, 2.4) ** 1.5 * 0.62)
    tint(picture, (14, 52, 72), ramp(grid.clouds(83, 17) + wisps * 0.3, -0.6, 2.4) ** 1.5 * 0.6)
    for seed, (spacing, share, radius, brightness) in enumerate(_STARS):
        # A turned lattice hides its rows.
        u, v = (grid.x * 0.8 + grid.y * 0.6) / spacing, (grid.y * 0.8 - grid.x * 0.6) / spacing
        lot = lots(seed * 411, u, v) / share
        out = (fraction(u) - 0.15 - fraction(lot * 37) * 0.7) ** 2 + (
            fraction(v) - 0.15 - fraction(lot * 113) * 0.7
        ) ** 2
        size = max(radius, 0.6 / grid.density)
        out *= (spacing / size) ** 2
        light = (lot < 1) * (0.35 + lot * 0.65) / (1 + out * out) * (brightness * (radius / size) ** 0.4)
        picture += light * (rgb((190, 210, 255)) + rgb((65, 10, -80)) * fraction(lot * 7))
    return picture
