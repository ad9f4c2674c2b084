"""What runs on a cluster's workers."""

import hashlib
import pickle
import threading
from functools import cache
from pathlib import Path

from game.batch.attempts import attempt
from game.problems import BadCall
from game.version import version

_PACKAGES = "game", "geometry", "rules", "scenarios"
_ONE_AT_A_TIME = threading.Lock()
"""A worker's threads would gain nothing by playing at once, and they would share the geometry's caches."""


@cache
def edition() -> str:
    """The version and a digest of the code, since two clones of one version can play different games."""
    root, digest = Path(__file__).parents[2], hashlib.sha256()
    for name in sorted(path.relative_to(root).as_posix() for top in _PACKAGES for path in (root / top).rglob("*.py")):
        digest.update((root / name).read_bytes().replace(b"\r\n", b"\n"))
    return f"{version()}+{digest.hexdigest()[:8]}"


def play_sent(wanted: str, play: bytes, seed: int) -> bytes:
    """Every game checks the edition, because a worker may join in the middle of a run."""
    if edition() != wanted:
        raise BadCall(f"it has Warclock {edition()}")
    with _ONE_AT_A_TIME:
        return pickle.dumps(attempt(pickle.loads(play), seed))
