"""The models as they are shown, which lag behind the game while its events are acted out."""

import math
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from art import effects, theme
from art.bases import draw_contact
from art.detonation import BREACH, draw_detonation
from art.fonts import Colour
from art.livery import DERELICT, Livery, liveries
from art.mechs import Arm, Mech, draw_mech
from art.mechs.gait import draw_wake, eased, strides_along
from art.mechs.miniature import prepare_mech
from art.overlays import Marker
from art.tokens import counters, draw_badge, draw_salvage, draw_scorch, prepare_scorch
from game.window.tape import nearest_edges
from game.wolves.window.captions import caption, seconds_for
from geometry.body import Body
from geometry.plane import Point, advance, between, swing
from rules.core.messages import Event, RoundBegan
from rules.wolves import events as e
from rules.wolves.battle import (
    MILITARY,
    NEUTRAL,
    RELIC,
    TOKEN_RADIUS,
    Battle,
    Contact,
    Frame,
    Nature,
    Phase,
    Status,
    token_body,
)
from rules.wolves.crew import Card
from rules.wolves.specials import granting

_INCHES_A_SECOND = 11.0
_DEGREES_A_SECOND = 420.0
_DRONE_TURN_SECONDS = 0.6
_UNMASKED = 0.7
"""How far through its reveal a Contact gives way to its Frame, which is sculpted meanwhile."""
_CHANGING = (
    e.Claimed, e.Loaded, e.Evaded, e.Damaged, e.Absorbed, e.Vented, e.Operated, e.Cloaked, e.Screened,
    e.Shocked, e.Repaired, e.Boarded, e.SalvageDropped,
)  # fmt: skip
"""Events after which their model looks different."""


def livery_of(battle: Battle, side: int) -> Livery:
    return DERELICT if side == NEUTRAL else liveries(tuple(crew.colour for crew in battle.sides))[side]


def built(card: Card, livery: Livery, arcology: str = "") -> Mech:
    arms = tuple(Arm(hardpoint, weapon.id) for hardpoint, weapon in card.weapons.items())
    return Mech(card.chassis.id, card.propulsion.id, arms, livery, arcology=arcology)


def wear(frame: Frame) -> float:
    return sum(frame.damage.values()) / max(sum(frame.card.chassis.boxes.values()), 1)


def miniature(battle: Battle, frame: Frame) -> Mech:
    card, livery = frame.card, livery_of(battle, frame.side)
    if frame.nature not in (Nature.FRAME, Nature.ANCIENT):
        return Mech(frame.nature.value, "bipedal", (), livery)
    arms = tuple(Arm(hardpoint, weapon.id, frame.disabled(hardpoint)) for hardpoint, weapon in card.weapons.items())
    # In steps, since each new amount is a new sculpt.
    scorching = min(math.ceil(wear(frame) * 8) / 4, 1)
    wrecked = frame.status in (Status.INERT, Status.DESTROYED)
    propulsion = "buried" if frame.nature is Nature.ANCIENT else card.propulsion.id
    return Mech(card.chassis.id, propulsion, arms, livery, scorching, wrecked, frame.quirk)


def draw_model(marker: Marker, battle: Battle, model: Contact, body: Body | None = None, alpha: int = 255) -> None:
    """At its own place, or as a ghost at another."""
    if isinstance(model, Frame):
        draw_mech(marker.surface, marker.camera, body or model.body, miniature(battle, model), alpha=alpha)
    else:
        draw_contact(marker.surface, marker.camera, body or model.body, livery_of(battle, model.side), alpha=alpha)


def badges(model: Contact) -> list[str]:
    """In the order in which they are drawn. A Contact shows only what everyone knows."""
    worn = {}
    if isinstance(model, Frame) and model.active:
        worn["cloaked"] = bool(granting(model, lambda special: special.cloaks))
        worn["shielded"] = bool(granting(model, lambda special: special.absorbs))
        worn["braced"] = model.braced
    worn |= {"fugitive": model.fugitive, "relic": RELIC in model.tokens}
    return [kind for kind, on in worn.items() if on]


def draw_badges(marker: Marker, model: Contact, body: Body | None = None) -> None:
    body = body or model.body
    for kind in badges(model):
        draw_badge(marker.surface, marker.camera, body, kind)
        if kind in ("fugitive", "relic"):
            marker.keep_clear(Body(kind, advance(body.at, 0, body.radius), 1, 0))


def draw_token(marker: Marker, token: int, at: Point, alpha: int = 255) -> None:
    kind = "relic" if token == RELIC else "military" if token >= MILITARY else "salvage"
    draw_salvage(marker.surface, marker.camera, at, TOKEN_RADIUS, alpha=alpha, kind=kind)


def on_table(battle: Battle) -> list[Contact]:
    return [*(frame for frame in battle.frames if frame.on_table), *battle.contacts]


def find_model(battle: Battle, id: str | None) -> Contact | None:
    return next((model for model in (*battle.frames, *battle.contacts) if model.id == id), None)


def _is_before_phases(battle: Battle) -> bool:
    """A Round's start wipes what the Frames did in the last."""
    acted = any(frame.manoeuvred or frame.holding or frame.fired for frame in battle.frames)
    playing = any(frame.active for frame in battle.frames) or bool(battle.contacts)
    return battle.round > 0 and battle.phase in (Phase.DEPLOYMENT, Phase.WAR_CLOCK) and playing and not acted


def _seconds_between(start: Body, end: Body) -> float:
    return math.dist(start.at, end.at) / _INCHES_A_SECOND + abs(swing(start.facing, end.facing)) / _DEGREES_A_SECOND


def _seconds_along(poses: tuple[Body, ...]) -> float:
    return 0.15 + sum(map(_seconds_between, poses, poses[1:]))


def _part_way(poses: tuple[Body, ...], progress: float) -> Body:
    left = eased(progress) * sum(map(_seconds_between, poses, poses[1:]))
    for start, end in pairwise(poses):
        if left < (seconds := _seconds_between(start, end)):
            share = left / seconds
            return end.moved(between(start.at, end.at, share), start.facing + swing(start.facing, end.facing) * share)
        left -= seconds
    return poses[-1]


class Stage:
    def __init__(self) -> None:
        self.battle: Battle
        self.event: Event | None = None
        self.progress = 0.0
        self.changes = 0
        """Counts the changes to `battle`, other than to where a model stands."""
        self.before_phases = False
        """Whether a Round has begun but its first phase has not. Until then `battle` keeps the last Round's phase."""
        self._afterwards: Battle
        self._count = 0

    @property
    def subject(self) -> str | None:
        """The model to which something is happening."""
        said = caption(self.battle, self.event)
        return said.model if said else None

    def show(self, battle: Battle) -> None:
        self.battle, self.event = battle, None
        self.before_phases = _is_before_phases(battle)
        self.changes += 1

    def begin(self, event: Event, afterwards: Battle) -> float:
        self.event, self.progress, self._afterwards = event, 0.0, afterwards
        self._count += 1
        self.changes += 1
        battle = self.battle
        for frame in afterwards.frames:
            if frame.on_table and not battle.find(frame.id):
                prepare_mech(miniature(afterwards, frame), frame.body.radius)
        match event:
            case RoundBegan():
                battle.round, self.before_phases = event.number, True
            case e.PhaseBegan():
                battle.phase, self.before_phases = event.phase, False
            case e.ClockFell():
                battle.sides[event.side].clock = event.left
            case e.SalvagePlaced() | e.SalvageDropped():
                battle.loose[event.token] = event.at
            case e.Claimed():
                del battle.loose[event.token]
            case e.TerrainPlaced():
                battle.table = replace(battle.table, terrain=(*battle.table.terrain, *event.pieces))
            case e.RoleChosen():
                battle.attacker = afterwards.attacker
            case e.EdgeChosen():
                for side, later in zip(battle.sides, afterwards.sides, strict=True):
                    side.edge = later.edge
            case e.PostChosen():
                battle.sides[event.side].post, battle.sides[event.side].edge = (
                    event.at,
                    afterwards.sides[event.side].edge,
                )
            case e.InitiativeTaken():
                battle.initiative, battle.order = event.side, event.order
            case e.Secured():
                battle.secured += event.amount
            case e.FugitiveJudged():
                battle.fate = afterwards.fate
            case e.Deployed():
                if battle.find(event.body.id) or not afterwards.find(event.body.id):
                    self._refresh(event.body.id, event.body)
                else:
                    # It is spotted as it arrives, but that is the next event's news.
                    battle.contacts.append(Contact(side=event.side, body=event.body))
                battle.sides[event.side].reserves -= 1
            case e.Emerged():
                self._refresh(event.body.id, event.body)
            case e.Fired():
                prepare_scorch()
                self._refresh(event.solution.shot.frame)
            case e.Moved() if (drone := battle.ancient) and drone.id == event.frame:
                return _DRONE_TURN_SECONDS
            case e.Moved():
                return _seconds_along(event.poses)
        if isinstance(event, _CHANGING):
            self._refresh(event.frame)
        return seconds_for(battle, event)

    def _refresh(self, id: str, arriving: Body | None = None) -> None:
        """Take a model's details from the end of these events, but not yet its place or its fate."""
        shown, later = find_model(self.battle, id), find_model(self._afterwards, id)
        body = arriving or (shown and shown.body)
        if not (later and body):
            return
        model = replace(later, body=body)
        self._remove(id)
        if isinstance(model, Frame):
            model.status = shown.status if isinstance(shown, Frame) and not arriving else Status.ACTIVE
            self.battle.frames.append(model)
        else:
            self.battle.contacts.append(model)

    def _remove(self, id: str) -> None:
        self.changes += 1
        self.battle.frames = [frame for frame in self.battle.frames if frame.id != id]
        self.battle.contacts = [contact for contact in self.battle.contacts if contact.id != id]

    def act(self, progress: float) -> None:
        earlier, self.progress = self.progress, progress
        match event := self.event:
            case e.Moved() if model := find_model(self.battle, event.frame):
                model.body = _part_way(event.poses, progress)
            case e.Revealed() if progress >= _UNMASKED > earlier:
                self._refresh(event.frame)
            case e.Withdrew() if progress == 1:
                self._set_status(event.frame, Status.WITHDRAWN)
            case e.Wrecked() if progress == 1:
                self._set_status(event.frame, Status.DESTROYED)
            case e.Boarded() if progress == 1:
                self._set_status(event.pilot, Status.ABOARD)
                self._set_status(event.frame, Status.ACTIVE)
            case e.DecoyExposed() if progress == 1:
                self._remove(event.body.id)
            case e.WentInert():
                self._set_status(event.frame, Status.INERT)
            case e.Detonated() if progress > BREACH:
                self._set_status(event.body.id, Status.DESTROYED)

    def _set_status(self, id: str, status: Status) -> None:
        if frame := self.battle.find(id):
            self.changes += frame.status is not status
            frame.status = status
        elif find_model(self.battle, id):
            self._remove(id)

    def draw(self, marker: Marker, seconds: float) -> None:
        surface, camera, battle = marker.surface, marker.camera, self.battle
        for frame in battle.frames:
            if frame.status is Status.DESTROYED and frame.nature is Nature.FRAME:
                draw_scorch(surface, camera, frame.body.at, frame.body.radius * 1.4)
        models = sorted(on_table(battle), key=lambda model: model.body.top)
        for model in models:
            match self.event:
                case e.Moved(frame=model.id, poses=poses) if isinstance(model, Frame) and model.nature is Nature.FRAME:
                    self._draw_travelling(marker, model, poses)
                case _:
                    draw_model(marker, battle, model, alpha=round(255 * self._presence(model.id)))
        # A token is drawn over any base that stands on it, so that it is never lost from view.
        for token, at in battle.loose.items():
            covered = any(math.dist(at, model.body.at) < model.body.radius for model in models)
            draw_token(marker, token, at, 190 if covered else 255)
            marker.ring(at, TOKEN_RADIUS, theme.RANGE, 1.5)
            marker.keep_clear(token_body(at))
        for n, model in enumerate(models):
            draw_badges(marker, model)
            if isinstance(model, Frame) and model.status is Status.INERT:
                effects.draw_smoke(surface, camera, model.body.at, model.body.radius, seconds, n)
                marker.keep_clear(model.body)
            else:
                amounts = model.pilot_stress, model.reactor_stress, len(model.tokens)
                marker.keep_clear(model.body, counters(camera, model.body, *amounts))
        self._draw_event(marker)

    def _draw_travelling(self, marker: Marker, frame: Frame, poses: tuple[Body, ...]) -> None:
        surface, camera, mech, t = marker.surface, marker.camera, miniature(self.battle, frame), self.progress
        strides, path = strides_along(mech.propulsion, poses), partial(_part_way, poses)
        draw_wake(surface, camera, mech.propulsion, self.battle.table.mat, path, t, _seconds_along(poses), strides)
        draw_mech(surface, camera, frame.body, mech, strides=strides * eased(t) if t < 1 else None)

    def _presence(self, id: str) -> float:
        """Models fade in as they emerge, and out as they go."""
        match event := self.event:
            case e.Withdrew(frame=gone) | e.Wrecked(frame=gone) | e.Boarded(pilot=gone) if gone == id:
                return 1 - self.progress
            case e.Emerged() if event.body.id == id:
                return min(2 * self.progress, 1)
        return 1

    def _draw_event(self, marker: Marker) -> None:
        surface, camera, t = marker.surface, marker.camera, self.progress
        match event := self.event:
            case e.Fired(solution=solution):
                attacker, target = (find_model(self.battle, id) for id in (solution.shot.frame, solution.shot.target))
                if attacker and target:
                    muzzle, hit = nearest_edges(attacker.body, target.body)[0], event.roll.successes > 0
                    effects.draw_shot(surface, camera, solution.weapon.id, muzzle, target.body.at, t, hit, self._count)
            case e.Blasted():
                effects.draw_explosion(
                    surface, camera, event.centre.at, event.centre.radius + event.reach, t, self._count
                )
            case e.Detonated():
                draw_detonation(surface, camera, event.body.at, event.body.radius * 2.6 + 1, t, self._count)
            case e.SalvagePlaced():
                self._pulse(marker, event.at, TOKEN_RADIUS, theme.ACCENT)
            case e.Revealed() if model := find_model(self.battle, event.frame):
                self._pulse(marker, model.body.at, model.body.radius, theme.LOCK)
            case e.Shocked() if model := find_model(self.battle, event.frame):
                self._pulse(marker, model.body.at, model.body.radius, theme.REACTOR)
            case e.Emerged():
                self._pulse(marker, event.body.at, event.body.radius, theme.ACCENT)
            case e.TerrainPlaced():
                for piece in event.pieces:
                    marker.outline(piece, theme.ACCENT)
        if (said := caption(self.battle, event)) and (model := find_model(self.battle, said.model)):
            marker.label(advance(model.body.at, 0, model.body.radius + 0.5 + t), said.text, said.colour, 14)

    def _pulse(self, marker: Marker, at: Point, radius: float, colour: Colour) -> None:
        marker.ring(at, radius + 2.2 * (1 - self.progress), colour)
