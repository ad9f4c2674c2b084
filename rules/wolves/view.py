"""What one side knows ("Contacts")."""

from msgspec.structs import replace

from rules.wolves.battle import Battle, Contact, Frame, Side


def view(battle: Battle, side: int | None) -> Battle:
    known = [frame for frame in battle.frames if frame.side == side or frame.revealed]
    unknown = [frame for frame in battle.frames if frame.side != side and not frame.revealed and frame.on_table]
    return Battle(
        table=battle.table,
        sides=[_public(crew) for crew in battle.sides],
        frames=[_identified(frame, side) for frame in known],
        contacts=sorted(map(_contact, (*unknown, *battle.contacts)), key=lambda contact: contact.id),
        loose=dict(battle.loose),
        round=battle.round,
        phase=battle.phase,
        initiative=battle.initiative,
        last_eventful_round=battle.last_eventful_round,
        mission=battle.mission,
        ejection=battle.ejection,
        order=battle.order,
        attacker=battle.attacker,
        fate=battle.fate,
        secured=battle.secured,
        aggressor=battle.aggressor,
        stock=battle.stock,
        campaign=battle.campaign,
        seen_by=side,
    )


def _identified(frame: Frame, side: int | None) -> Frame:
    """A Rookie's card would name a Master who may still be a Contact."""
    card = frame.card
    if card.pilot.master and frame.side != side:
        card = replace(card, pilot=replace(card.pilot, master=""))
    return replace(frame, card=card, damage=dict(frame.damage))


def _public(side: Side) -> Side:
    return Side(
        side.name,
        side.arcology,
        side.clock,
        side.edge,
        side.reserves,
        side.passes,
        side.finished,
        side.retrieved,
        side.exposed,
        side.colour,
        side.post,
    )


def _contact(frame: Contact) -> Contact:
    return Contact(
        side=frame.side,
        body=frame.body,
        pilot_stress=frame.pilot_stress,
        reactor_stress=frame.reactor_stress,
        tokens=frame.tokens,
        fugitive=frame.fugitive,
    )
