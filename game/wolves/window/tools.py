"""Which tool answers each decision, and which decisions a standing order answers unasked."""

from collections.abc import Callable

from game.wolves.window import moving, picking, placing, reacting, venting
from game.wolves.window.desk import Looking, Order
from game.wolves.window.emerging import Emerging
from game.wolves.window.manoeuvring import Manoeuvring
from game.wolves.window.shooting import Shooting
from rules.core.game import View
from rules.core.messages import Choice
from rules.wolves.attack import Counter, WhetherToCounter
from rules.wolves.battle import Battle, Nature
from rules.wolves.camouflage import WhetherToCloak
from rules.wolves.cool_down import HowMuchToVent, WhomToJam
from rules.wolves.emerging import WhereToEmerge
from rules.wolves.evading import Evade, StandFast, WhereToEvade, WhetherToEvade
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.hits import Strike, WhereToHit
from rules.wolves.luck import WhetherToReroll
from rules.wolves.manoeuvre_phase import WhoManoeuvres
from rules.wolves.picks import DECLINE, USE, Take
from rules.wolves.repairs import WhatToRepair
from rules.wolves.snap_fire import Volley, WhoSnapFires
from rules.wolves.steering import WhereToSteer

TOOLS: dict[type, Callable[..., Looking]] = {
    **placing.TOOLS,
    WhoManoeuvres: Manoeuvring,
    WhereToEmerge: Emerging,
    WhereToSteer: moving.Steering,
    WhereToEvade: moving.Dodging,
    WhoShoots: Shooting,
    WhoSnapFires: reacting.SnapFiring,
    WhetherToEvade: reacting.Evading,
    WhetherToCounter: reacting.Countering,
    WhereToHit: reacting.Aiming,
    HowMuchToVent: venting.Venting,
    WhetherToCloak: picking.Cloaking,
    WhetherToReroll: picking.Rerolling,
    WhatToRepair: picking.Repairing,
    WhomToJam: picking.Jamming,
}
_DECLINED: dict[type, Order] = {
    WhetherToCloak: Order.NEVER_CLOAK,
    WhetherToReroll: Order.NEVER_REROLL,
    WhomToJam: Order.NEVER_JAM,
}


def standing_answer(view: View[Battle], orders: set[Order]) -> Choice | None:
    match decision := view.decision:
        case WhoSnapFires() if Order.ALWAYS_SNAP in orders:
            shots = reacting.usual_volley(decision)
            return None if any(not s or s.weapon.limited for s in shots.values()) else reacting.volley_of(shots)
        case WhoSnapFires() if Order.NEVER_SNAP in orders:
            return Volley()
        case WhetherToEvade() if orders & {Order.ALWAYS_EVADE, Order.NEVER_EVADE}:
            return Evade() if Order.ALWAYS_EVADE in orders else StandFast()
        case WhetherToCounter() if orders & {Order.ALWAYS_COUNTER, Order.NEVER_COUNTER}:
            return Counter(Order.ALWAYS_COUNTER in orders)
        case WhereToHit() if Order.NEVER_AIM in orders and decision.face is not None:
            return Strike(decision.aims[0].location)
        case WhereToHit() if Order.NEVER_REROLL in orders and len(decision.aims) == 1:
            return Strike(decision.aims[0].location)
        case HowMuchToVent() if Order.ALWAYS_VENT in orders:
            vent = venting.full_venting(decision)
            return vent if venting.clock_after(view.state, decision.side, vent) >= venting.CLOCK_WARNING else None
    return _about_old_tech(view, orders)


def _about_old_tech(view: View[Battle], orders: set[Order]) -> Choice | None:
    battle = view.state
    match decision := view.decision:
        case WhereToSteer() if Order.NEVER_SCOUT in orders and battle.frame(decision.frame).nature is Nature.SPOTTER:
            return StandFast()
        case WhetherToCloak() if Order.ALWAYS_CLOAK in orders and battle.frame(decision.frame).spare_reactor > 1:
            return Take(USE)
        case WhatToRepair() if Order.NEVER_REPAIR in orders and DECLINE in decision.options:
            return Take(DECLINE)
        case WhatToRepair() if Order.ALWAYS_REPAIR in orders:
            return picking.usual_repair(decision)
        case WhomToJam() if Order.ALWAYS_JAM in orders:
            return picking.usual_jamming(battle, decision)
    return Take(DECLINE) if _DECLINED.get(type(decision)) in orders else None
