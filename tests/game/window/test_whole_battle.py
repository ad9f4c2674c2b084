import pytest

from game import sittings
from game.players import ask
from game.window.battle import BattleScreen
from game.window.menu import MainMenu
from game.window.result import ResultDialog
from rules.wolves import events
from tests.game.window.driver import Person
from tests.game.window.hands import make


@pytest.mark.slow
def test_a_quick_battle_is_played_from_the_menu_to_the_result_by_mouse_and_keys(monkeypatch):
    monkeypatch.setattr(sittings, "fresh_seed", lambda: 3)
    person = Person()
    person.press("quick-battle")
    session, asked = person.screen.session, set()
    for _ in range(600):
        person.wait()
        if not isinstance(person.screen, BattleScreen):
            break
        person.assert_controls_fit()
        assert person.screen.tool.prompt()
        asked.add(type(session.view.decision).__name__)
        before = session.version
        make(person, ask(session.game, session.kit.players["normal"]))
        assert session.version > before, person.app.toast

    assert isinstance(person.screen, ResultDialog)
    assert person.screen.outcome == session.game.outcome
    assert asked >= {"WhereToPlaceSalvage", "WhereToDeploy", "WhoManoeuvres", "WhoShoots", "WhetherToEvade"}
    assert asked >= {"WhoSnapFires", "WhereToEvade", "WhereToHit", "HowMuchToVent"}
    assert any(isinstance(event, events.Claimed) and event.frame[0] == "A" for event in session.game.events)
    assert any(line.dice for line in session.lines)
    person.press("leave")
    assert isinstance(person.screen, MainMenu)
