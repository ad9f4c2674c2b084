"""The manual's links lead somewhere, and it covers the whole command line."""

import re
from pathlib import Path

import pytest
import typer

from game.cli import app

ROOT = Path(__file__).parents[1]
README, GUIDES = ROOT / "README.md", sorted((ROOT / "docs").glob("*.md"))
OWN_PAGES = {"import": "importing.md", "generate": "generator.md"}


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def links(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def commands(group, *path):
    for name, command in group.commands.items():
        yield from commands(command, name) if hasattr(command, "commands") else [(" ".join([*path, name]), command)]


@pytest.mark.parametrize("page", [README, *GUIDES], ids=lambda page: page.name)
def test_every_link_and_anchor_resolves(page):
    assert [
        (to, anchor) for to, anchor in links(page) if not to.exists() or (anchor and anchor not in anchors(to))
    ] == []


def test_the_readme_links_every_page():
    assert {page.resolve() for page in GUIDES} <= {to for to, _ in links(README)}


def test_every_command_and_flag_is_described():
    missing = []
    for name, command in commands(typer.main.get_command(app)):
        page = (ROOT / "docs" / OWN_PAGES.get(name, "commands.md")).read_text("utf-8")
        flags = [parameter.opts for parameter in command.params if parameter.opts[0].startswith("-")]
        for spellings in [f"warclock {name}"], *flags:
            if not any(re.search(rf"{spelling}(?![\w-])", page) for spelling in spellings):
                missing.append((name, spellings[0]))
    assert missing == []
