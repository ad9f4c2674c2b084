"""A name that was offered stays. New ones may join them."""

import json
import re
from pathlib import Path

import pytest

from tests.scenarios.stored.names import flags, json_keys, lost, shelves
from tests.scenarios.stored.samples import NAMES

KEPT = json.loads(NAMES.read_text())
LONG = "analyse", "campaign"


def test_every_command_and_flag_is_still_there():
    assert lost(KEPT["flags"], flags()) == []


def test_every_bundled_file_still_has_its_name():
    assert lost(KEPT["bundled"], shelves()) == []


@pytest.mark.parametrize(
    "call", [pytest.param(call, marks=[pytest.mark.slow] * call.startswith(LONG)) for call in KEPT["json"]]
)
def test_every_json_key_is_still_printed(call):
    assert set(json_keys(call)) >= set(KEPT["json"][call])


def test_a_name_that_goes_is_noticed():
    assert lost({"sim": ["--games", "--seed"], "list": ["--json"]}, {"sim": ["--seed", "--new"]}) == [
        "sim: --games",
        "list: --json",
    ]


def test_the_manual_has_every_flag():
    manual = "".join(page.read_text(encoding="utf-8") for page in (Path(__file__).parents[3] / "docs").glob("*.md"))
    offered = {flag for names in flags().values() for flag in names if flag.startswith("--")}
    assert offered - set(re.findall(r"--[a-z-]+", manual)) == set()
