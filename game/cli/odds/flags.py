"""Reading the flags that name something."""

from collections.abc import Collection

from game.problems import BadCall
from scenarios.document import hint, slug


def option(flag: str, typed: str, known: Collection[str]) -> str:
    if slug(typed) not in known:
        raise BadCall(f'{flag}: "{typed[:80]}" is not known; {hint(slug(typed), known)}')
    return slug(typed)
