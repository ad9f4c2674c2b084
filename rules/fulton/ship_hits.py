"""The hit and critical tables for ships (2.11), which apply on the ground as well as in space (2.12)."""


def _column(first: int, parts: str) -> dict[int, str]:
    return dict(enumerate(parts.split(), first))


HITS = {
    "starship": _column(2, "power-plant manoeuvre jump fuel hull hull hold computer turret turret critical"),
    "spaceship": _column(2, "power-plant manoeuvre manoeuvre fuel hull hull hold computer turret turret critical"),
    "small-craft": _column(2, "drive drive drive drive cabin computer cabin cabin weapons weapons critical"),
}
"""For each class, the part that each score of two dice strikes."""
CRITICALS = {
    "starship": _column(1, "power-plant manoeuvre jump crew computer explode"),
    "spaceship": _column(1, "power-plant manoeuvre manoeuvre crew computer explode"),
    "small-craft": _column(1, "drive drive drive crew computer explode"),
}
