"""The bundled scenarios have no computers and few special weapons, so random forces cover those."""

from random import Random

import pytest
from msgspec.structs import replace

from game.systems import KITS
from geometry.hexes import around
from rules.core.game import Game
from rules.knights.battle import Entry, Force, Setup
from rules.knights.cards import Card
from rules.knights.stats import PROFILES, WARHEADS, WEAPONS, Effect, Nature
from rules.knights.system import KNIGHTS
from tests.rules.knights.rig import row, rows, table
from tests.rules.test_random_play import Referee

SPECIAL = [weapon for weapon in WEAPONS.values() if weapon.effect is not Effect.PLAIN]


def odd_card(luck):
    card = Card.standard(luck.choice(list(PROFILES)))
    if card.profile.nature is not Nature.SUIT:
        return card
    launcher = luck.choice(list(WARHEADS))
    loaded = WEAPONS[launcher].loaded(dict.fromkeys(luck.sample(list(WARHEADS[launcher]), 4), 2))
    weapons = loaded, luck.choice(SPECIAL), *luck.sample(list(WEAPONS.values()), 2)
    return replace(card, weapons=weapons, programs=luck.randint(0, 2), rto=luck.random() < 0.4, flight=True)


def odd_game(seed):
    luck = Random(seed)
    ground = table(river=rows(9, 10), building=rows(6, 13), gully=rows(8), hilltop=rows(11))
    forces = (
        Force("Odd", tuple(Entry(odd_card(luck)) for _ in range(4)), (tuple(around(row(n), 2)),)) for n in (5, 14)
    )
    return Game.new(KNIGHTS, Setup(ground, tuple(forces)), seed)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_a_game_between_them_keeps_every_promise(seed, tmp_path):
    Referee(game := odd_game(seed), tmp_path).play(KITS["knights"].players["random"])
    assert game.outcome
