"""Striker II as the engine sees it."""

from rules.core.dice import Dice
from rules.core.game import System
from rules.core.procedure import Procedure
from rules.striker.battle import Battle, Deployment, Pace, Setup, Side
from rules.striker.command_phase import Rallying, WhoRallies
from rules.striker.deployment import Deploying, WhereToDeploy, muster
from rules.striker.events import AnyEvent, Removed, ShownLive, Spotted
from rules.striker.fire_phase import FirePhase, WhoFires
from rules.striker.movement import paces_of
from rules.striker.movement_phase import MovementPhase, WhoMoves
from rules.striker.turns import Turns
from rules.striker.view import view

AnyProcedure = Deploying | Turns | Rallying | MovementPhase | FirePhase
AnyDecision = WhereToDeploy | WhoRallies | WhoMoves | WhoFires


def begin(setup: Setup, dice: Dice) -> tuple[Battle, list[Procedure[Battle]]]:
    """The second player sets up first."""
    teams = {team.id: team for side, plan in enumerate(setup.sides) for team in muster(setup.table, side, plan, dice)}
    battle = Battle(setup.table, list(map(_side, setup.sides)), teams, list(setup.objectives), setup.turns)
    return battle, [*(Deploying(side) for side in (1, 0) if not setup.sides[side].fixed), Turns()]


def _side(plan: Deployment) -> Side:
    force = plan.force
    paces = tuple(pace for pace in Pace if any(pace in paces_of(card.kit) for card in force.cards))
    return Side(force.name, force.tech_level, plan.edge, plan.zone, paces, force.colour)


_REVEALS = Spotted, ShownLive, Removed
STRIKER = System(
    "striker",
    Setup,
    Battle,
    AnyProcedure,
    AnyDecision,
    AnyEvent,
    begin,
    view,
    Battle.scene,
    _REVEALS,
)
