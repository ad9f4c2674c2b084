"""Any battle's position opens in the sandbox, saves, and opens again."""

import pytest

from game.players import ask
from game.systems import KITS
from game.wolves.academy.board import Board
from game.wolves.academy.sandbox import Sandbox
from rules.wolves.battle import Nature
from rules.wolves.models import ancient_drone
from rules.wolves.refusals import Why
from scenarios.wolves.positions import load_position, save_position
from tests.game.window.driver import Person
from tests.rules.test_random_play import anything_goes
from tests.rules.wolves.rig import battle, frame, small


def likeness(position):
    frames = [(f.side, f.nature, f.status, f.card.chassis.id, f.body) for f in position.frames]
    models = frames + [(contact.side, "", "", "", contact.body) for contact in position.contacts]
    return sorted((*rest, *(round(n, 6) for n in (*b.at, b.radius, b.height))) for *rest, b in models)


def reopened(board, folder):
    save_position(folder / "table.toml", board.battle)
    again = load_position(folder / "table.toml")
    assert likeness(again) == likeness(board.battle)
    return Board(again)


@pytest.mark.slow
def test_every_kind_of_model_can_be_inspected_before_and_after_saving(tmp_path):
    own = frame("A1", (10, 10))
    kinds = Nature.PILOT, Nature.SPOTTER, Nature.MINES
    others = [small(f"A{n}", (6 * n + 5, 10), nature, own) for n, nature in enumerate(kinds, 2)]
    crews = frame("C1", (40, 30)), frame("D1", (10, 40))
    board = Board.copy_of(battle(own, *others, *crews, ancient_drone((24, 24), 0), clocks=(40,) * 4))
    assert {model.nature for model in board.models} == set(Nature)
    for shown in (board, reopened(board, tmp_path)):
        person = Person(lambda app, shown=shown: Sandbox(app, shown))
        person.press("lens-reach")
        assert person.screen.pairing("A2", "C1").attack().reason is Why.ONLY_A_SIDEARM
        for model in shown.models:
            person.click(model.body.at)
            assert person.screen.tool.viewer == model.id
            assert person.sees_button("weapon") == (model.nature is Nature.FRAME)
            person.press("swap")


@pytest.mark.parametrize("setting", [("ghost-and-the-darkness", 3, 2), ("salvage-yard", 4, 6)], ids=str)
@pytest.mark.slow
def test_positions_from_whole_games_come_back_as_they_were(setting, tmp_path):
    game, made = anything_goes(*setting), 0
    while game.decision:
        if made % 15 == 0:
            reopened(Board.copy_of(game.view(game.decision.side).state), tmp_path)
        game.apply(ask(game, KITS["wolves"].players["random"]))
        made += 1
    assert made > 30
