"""A table of things that are each in a module of their own, loaded only when asked for."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TypeVar

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """So that a game of one system does not wait for the code of all the rest."""

    def __init__(self, attribute: str, modules: Mapping[str, str]) -> None:
        self._attribute, self._modules = attribute, modules

    def __getitem__(self, name: str) -> T:
        found: T = getattr(import_module(self._modules[name]), self._attribute)
        return found

    def __contains__(self, name: object) -> bool:
        return name in self._modules

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)
