"""A screen that edits one file: saving it, opening another, and losing nothing on the way out."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Protocol

from game.folders import file_name, folder
from game.window.app import Screen
from game.window.dialogs import ask_before_leaving, complain
from game.window.files import OpenFrom, SaveAs, attempt
from scenarios.files import FileProblem


class Work(Protocol):
    path: Path | None

    @property
    def name(self) -> str: ...

    @property
    def unsaved(self) -> bool: ...

    def save(self, path: Path) -> None: ...


class FilingScreen(Screen):
    noun: str
    shelf: str
    """The folder where such files are kept."""

    @property
    def work(self) -> Work:
        raise NotImplementedError

    def opener(self, path: Path) -> Callable[[], None]:
        """Read a file now, so that a bad one is refused before any question, and give what switches to it."""
        raise NotImplementedError

    def examples(self) -> Iterable[Path]:
        """Bundled files, which Open offers after a person's own."""
        return ()

    def suggested(self, where: Path, suffix: str = ".toml") -> Path:
        return where / f"{file_name(self.work.name)[:40] or self.noun.title()}{suffix}"

    def ask_to_open(self) -> None:
        def use(path: Path) -> None:
            self.opener(path)()

        self.app.open(OpenFrom(self.app, f"Open a {self.noun}", folder(self.shelf), ".toml", use, self.examples()))

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if not (path := self.work.path):
            self.save_as(then)
            return
        try:
            self.work.save(path)
        except FileProblem as problem:
            self.save_as(then, folder(self.shelf))
            complain(self.app, "It was not saved", problem)
        else:
            self.app.say(f"Saved as {path.name}")
            then()

    def save_as(self, then: Callable[[], object] = lambda: None, where: Path | None = None) -> None:
        where = where or (self.work.path.parent if self.work.path else folder(self.shelf))
        self.app.open(SaveAs(self.app, f"Save the {self.noun}", self.suggested(where), self.work.save, then))

    def leaving(self, leave: Callable[[], object]) -> None:
        if self.work.unsaved:
            ask_before_leaving(self.app, f"this {self.noun}", self.save, leave)
        else:
            leave()

    def back(self) -> None:
        self.leaving(partial(self.app.close, self))

    def may_quit(self) -> bool:
        if self.work.unsaved:
            self.leaving(partial(self.app.quit_past, self))
        return not self.work.unsaved

    def dropped(self, path: Path) -> bool:
        if self.app.top is self or self.app.top.modal:
            attempt(self.app, lambda path: self.leaving(self.opener(path)), path)
        return True
