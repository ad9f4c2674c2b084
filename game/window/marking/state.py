"""All that the shared stage, presenter and historian need to know of a system's state."""

from typing import Protocol, Self, TypeVar

from geometry.table import Table


class Markable(Protocol):
    @property
    def table(self) -> Table: ...

    def copy(self) -> Self:
        """One that can be marked without changing this."""


Marked = TypeVar("Marked", bound=Markable)
