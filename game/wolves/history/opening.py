"""The battle before its first event, which no save holds: the first stored state, with the set-up undone."""

from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from rules.core.messages import Event
from rules.wolves import events as e
from rules.wolves.battle import Battle, Frame, Nature, Phase, Setup, Status


def copied(battle: Battle) -> Battle:
    """It shares only what never changes."""
    return replace(
        battle,
        sides=[copy(side) for side in battle.sides],
        frames=[replace(frame, damage=dict(frame.damage)) for frame in battle.frames],
        contacts=[copy(contact) for contact in battle.contacts],
        loose=dict(battle.loose),
    )


def twins(events: Sequence[Event], end: Battle) -> list[tuple[str, str]]:
    """The two ids of each Frame that went down with a decoy: the one that it had in reserve, and the new one."""

    def is_new(event: e.Deployed) -> bool:
        crew = sum(frame.side == event.side and frame.nature is Nature.FRAME for frame in end.frames)
        return int(event.body.id[1:]) > crew

    deployed, pairs = [event for event in events if isinstance(event, e.Deployed)], []
    for n, event in enumerate(deployed):
        if is_new(event):
            # A pair is announced in the order of its ids as text, so A10 comes before its twin and A5 after.
            near = (other for other in deployed[max(n - 1, 0) : n + 2] if other.side == event.side)
            alike = [o.body.id for o in near if not is_new(o) and o.body.facing == event.body.facing]
            pairs += [(old, event.body.id) for old in (alike[-1:] if len(event.body.id) > 2 else alike[:1])]
    return pairs


def opening(setup: Setup, events: Sequence[Event], end: Battle) -> Battle:
    battle, old_ids = copied(end), {new: old for old, new in twins(events, end)}
    for event in reversed(events):
        match event:
            case e.Deployed() if frame := battle.find(event.body.id):
                waiting = Frame.in_reserve(frame.side, old_ids.get(frame.id, frame.id), frame.card, frame.quirk)
                battle.frames[battle.frames.index(frame)] = waiting
            case e.Emerged():
                battle.frames = [frame for frame in battle.frames if frame.id != event.body.id]
            case e.SalvagePlaced():
                battle.loose.pop(event.token, None)
            case e.TerrainPlaced() if event.pieces:
                battle.table = replace(battle.table, terrain=battle.table.terrain[: -len(event.pieces)])
            case e.RoleChosen() if battle.attacker is not None:
                battle.sides[battle.attacker].clock += setup.clock - setup.attacker_clock
                battle.attacker = None
            case e.PhaseBegan(phase=Phase.DEPLOYMENT):
                _clear_the_table(battle)
    return battle


def _clear_the_table(battle: Battle) -> None:
    battle.round, battle.phase, battle.contacts = 0, Phase.SET_UP, []
    for frame in battle.frames:
        frame.fugitive = False
    for number, side in enumerate(battle.sides):
        side.edge, side.post, side.exposed = None, None, 0
        side.reserves = sum(frame.side == number and frame.status is Status.RESERVE for frame in battle.frames)
