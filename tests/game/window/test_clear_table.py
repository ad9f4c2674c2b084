"""Nothing on the table hides what a player must read, and no frame waits for a sculpt."""

import threading
from copy import deepcopy
from itertools import combinations

import pygame
import pytest
from pygame import Rect

from art import theme
from art.camera import CLOSEST, Camera
from art.livery import DERELICT
from art.mechs import Mech, draw_mech, miniature, portrait
from art.overlays import Marker
from art.sculpt import orders
from art.sculpt.figurine import Figurine
from art.tokens import counters
from game.wolves.set_up.forces import draw_force
from game.wolves.window import stage
from geometry.body import Body
from rules.wolves import events
from rules.wolves.battle import Contact
from rules.wolves.crew import Crew
from tests.game.window.driver import Person
from tests.rules.wolves import rig
from tests.rules.wolves.rig import frame, rubble


def melee():
    foes = [
        frame(f"B{n}", at, 180) for n, at in enumerate([(20.8, 24), (24, 24), (27.2, 24), (22.4, 27), (25.6, 27)], 1)
    ]
    for foe in foes:
        foe.pilot_stress = foe.reactor_stress = 1
    person = Person.playing(rig.gunnery(frame("A1", (24, 15), 0, primary=["rifle"]), *foes))
    person.wait()
    return person, foes


def test_the_odds_in_a_melee_cover_no_base_no_counter_and_no_other_odds(monkeypatch):
    person, foes = melee()
    plates, beside = [], Marker._beside
    monkeypatch.setattr(Marker, "_beside", lambda *given: plates.append(beside(*given)) or plates[-1])
    person.app.draw()
    table = person.screen.table
    hidden = [table.covering(foe.body) for foe in foes]
    hidden += [place for foe in foes for _, place in counters(table.camera, foe.body, 1, 1, 0)]
    assert len(plates) >= 3
    assert not any(a.colliderect(b) for a, b in combinations(plates, 2))
    assert all(plate.collidelist(hidden) < 0 for plate in plates)


def test_a_ring_passes_under_the_counters():
    pygame.font.init()
    body, sheet = Body("", (0, 0), 1.5, 3), pygame.Surface((200, 200))
    marker = Marker(sheet, Camera(sheet.get_rect(), (0, 0), 30), 1)
    ((chip, place),) = laid = counters(marker.camera, body, 0, 2, 0)
    marker.keep_clear(body, laid)
    marker.ring(body.at, 1.9, theme.ACCENT, 4)
    marker.finish()
    assert all(sheet.get_at((place.x + x, place.y + 13)) == chip.get_at((x, 13)) for x in range(6, 20))


@pytest.mark.parametrize("x", [2, 46])
def test_the_note_by_a_ghost_stays_off_the_panels(x):
    person = Person.playing(rig.manoeuvre(frame("A1", (x, 20), 0), frame("B1", (24, 44), 180)))
    person.wait()
    person.click((x, 20))
    view = person.screen.table.camera.viewport

    def margins():
        person.frame()
        strips = Rect(view.right, 0, 100, view.h), Rect(view.x - 100, 0, 100, view.h)
        return [pygame.image.tobytes(person.app.surface.subsurface(strip), "RGB") for strip in strips]

    before = margins()
    person.point((x, 24))
    assert person.note() and margins() == before


def test_a_frame_is_sculpted_on_another_thread_while_its_contact_is_revealed(monkeypatch):
    hidden = frame("B1", (24, 24), 0, primary=["rifle"])
    afterwards = rig.gunnery(frame("A1", (24, 10), 0), hidden).position.state
    afterwards.sides[1].colour = "#123457"  # Worn in no other test, so that it must be sculpted.
    before, shown, threads, assemble = deepcopy(afterwards), stage.Stage(), [], miniature._assemble
    before.frames, before.contacts = [before.frame("A1")], [Contact(side=1, body=hidden.body)]
    monkeypatch.setattr(miniature, "_assemble", lambda *a: threads.append(threading.current_thread()) or assemble(*a))
    shown.show(before)
    shown.begin(events.Revealed("B1", "A1"), afterwards)
    shown.act(0.3)
    assert not shown.battle.find("B1")
    orders._sculptor.submit(int).result()
    shown.act(1)
    sheet, waiting = pygame.Surface((200, 200)), orders.Orders()
    waiting.live = True
    marker = Marker(sheet, Camera(sheet.get_rect(), (24, 24), 60, waiting), 1)
    stage.draw_model(marker, shown.battle, revealed := shown.battle.frame("B1"))
    for pixels in (40, 87):
        portrait(stage.miniature(shown.battle, revealed), pixels)
    assert threads and threading.current_thread() not in threads


@pytest.mark.slow
def test_a_heavy_walking_close_up_is_lit_once_for_a_straight_leg_and_stands_where_it_rests(monkeypatch):
    body, mech = Body("", (0, 0), 2.4, 5, 33), Mech("heavy", "bipedal", (), DERELICT)
    camera, lit, light = Camera(Rect(0, 0, 1200, 1200), (0, 0), CLOSEST), [], Figurine.lit

    def outline(camera, strides):
        sheet = pygame.Surface(camera.viewport.size, pygame.SRCALPHA)
        draw_mech(sheet, camera, body, mech, strides=strides)
        return sheet.get_bounding_rect(240)

    resting = outline(camera, None)
    monkeypatch.setattr(Figurine, "lit", lambda *given: lit.append(given) or light(*given))
    for strides in (0.5, 1, 1.5):
        assert max(abs(a - b) for a, b in zip(outline(camera, strides), resting, strict=True)) <= 6
    assert len(lit) == 2


@pytest.mark.parametrize(
    ("stress", "warning", "damage"),
    [(0, "Stressful +1 Reactor Stress", 0), (4, "Stressful, on a full Reactor takes 1 Damage", 1)],
)
def test_a_stressful_weapon_says_what_it_will_do_to_its_own_frame(stress, warning, damage):
    ours = frame("A1", (24, 10), 0, primary=["rapid-fire-energy-weapon"], reactor_stress=stress)
    person = Person.playing(game := rig.gunnery(ours, frame("B1", (24, 20), 0, pilot_stress=3)))
    person.wait()
    person.point((24, 20))
    assert warning in person.note()
    assert person.app.control("weapon-2").action.label == "2  Rapid-Fire Energy"
    person.click((24, 20))
    assert sum(game["A1"].damage.values()) == damage


def test_a_move_refused_on_broken_ground_says_where_the_inch_went():
    game = rig.manoeuvre(frame("A1", (24, 10), 0), frame("B1", (24, 44), 0), terrain=[rubble(10, 5, 40, 30)])
    person = Person.playing(game)
    person.wait()
    person.click((24, 10))
    person.click((24, 12), button=pygame.BUTTON_RIGHT)
    person.point((24, 18))
    assert "Too far" in person.note() and "Broken ground Speed -1 in" in person.note()


def test_terrain_is_not_named_through_a_model(monkeypatch):
    game = rig.manoeuvre(frame("A1", (24, 10), 0), frame("B1", (24, 44), 0), terrain=[rubble(10, 5, 40, 30)])
    person, notes = Person.playing(game), []
    person.wait()
    monkeypatch.setattr(type(person.app.ui), "note", lambda _, rows, *__: notes.append(rows[0].text))
    for at, named in (((24, 10), False), ((30, 20), True)):
        person.screen.table.pointer = at
        person.screen.table.annotate(person.app.ui, [])
        assert bool(notes) is named


@pytest.mark.parametrize("height", [400, 100])
def test_a_frame_on_the_set_up_screen_names_its_old_tech(height, monkeypatch):
    crew = Crew("Test", "ronin", (rig.card(technical=["energy-shield"]),))
    ui, notes = Person().app.ui, []
    monkeypatch.setattr(ui, "note", lambda rows, *_: notes.extend(row.text for row in rows))
    ui.mouse = 30, 50
    draw_force(ui, Rect(0, 0, 300, height), crew, DERELICT)
    assert "Energy Shield" in notes
