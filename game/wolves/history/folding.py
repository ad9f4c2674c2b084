"""Carrying a battle forward by its events alone. Nothing is judged and no die is rolled.

Events leave out what goes without saying, such as the Stress that an activation costs, so that is supplied here.
What no screen shows is not followed: the stalemate count, the last aggressor and a Master's support.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from game.wolves.history.opening import copied, twins
from geometry.table import Edge
from rules.core.messages import Event, GameEnded, RoundBegan
from rules.wolves import events as e
from rules.wolves.battle import RELIC, Battle, Contact, Fate, Frame, Nature, Phase, Setup, Status, charge_of
from rules.wolves.hooks import Action
from rules.wolves.old_tech import MINES, SHIELD
from rules.wolves.stats import Affliction
from rules.wolves.targeting import Solution
from rules.wolves.victory import Ending

_CLOAK, _JAMMER, _CHAFF = "optic-camouflage", "electronic-warfare-suite", "chaff-launcher"
_SINGLE_USE = "emp-grenade", "explosive-round"


class Folding:
    """`end` is the next stored state. It is asked only who is who: which Contact is a decoy, and a new model's card."""

    def __init__(self, setup: Setup, start: Battle, events: Sequence[Event], end: Battle) -> None:
        self.setup, self.battle, self.end = setup, copied(start), end
        self._twins = {id: pair for pair in twins(events, end) for id in pair}
        self._down: set[str] = set()
        self._previous: Event | None = None
        self._activated = False
        self._stepping_out = ""
        """A Pilot whose first steps, if they come next, belong to the activation that bailed out."""

    def take(self, event: Event) -> bool:
        """Whether the event is the first of a model's activation."""
        self._activated = False
        self._set_up(event)
        self._sequence(event)
        if frame := self.battle.find(subject_of(event)):
            self._manoeuvre(frame, event)
            self._gunnery(frame, event)
            self._harm(frame, event)
            self._specials(frame, event)
        if not isinstance(event, e.Revealed | e.DecoyExposed):
            self._previous = event
            if not isinstance(event, e.SalvageDropped):
                self._stepping_out = event.body.id if isinstance(event, e.Emerged) else ""
        return self._activated

    def _set_up(self, event: Event) -> None:
        battle = self.battle
        match event:
            case e.RoleChosen():
                battle.attacker = event.side if event.attacks else battle.after(event.side)
                battle.sides[battle.attacker].clock -= self.setup.clock - self.setup.attacker_clock
            case e.TerrainPlaced():
                battle.table = replace(battle.table, terrain=(*battle.table.terrain, *event.pieces))
            case e.SalvagePlaced():
                battle.loose[event.token] = event.at
            case e.EdgeChosen():
                battle.sides[event.side].edge = event.edge
                battle.sides[battle.after(event.side)].edge = event.edge.opposite
            case e.PostChosen():
                side = battle.sides[event.side]
                side.post, side.edge = event.at, min(Edge, key=lambda edge: battle.table.depth(event.at, edge))
            case e.Marked() if frame := battle.find(event.frame):
                frame.fugitive = True
            case e.NoRoom(phase=Phase.DEPLOYMENT):
                battle.sides[event.side].reserves = 0
            case e.Deployed():
                self._deploy(event)
            case e.Emerged() if later := self.end.find(event.body.id):
                self._emerge(event, later)
            case e.DecoyExposed():
                for decoy in [contact for contact in battle.contacts if contact.id == event.body.id]:
                    battle.contacts.remove(decoy)
                    battle.sides[decoy.side].exposed += 1

    def _deploy(self, event: e.Deployed) -> None:
        battle, id = self.battle, event.body.id
        pair = self._twins.get(id, (id,))
        # The count falls for the first of a pair, real or not. Otherwise it would show which is the decoy.
        battle.sides[event.side].reserves -= self._down.isdisjoint(pair)
        self._down.add(id)
        real = next((id for id in pair if self.end.find(id)), "")
        if frame := battle.find(real) or battle.find(pair[0]):
            frame.body = replace(frame.body, id=real)
        if frame and real == id:
            frame.body, frame.status = event.body, Status.ACTIVE
        else:
            battle.contacts.append(Contact(side=event.side, body=event.body))

    def _emerge(self, event: e.Emerged, later: Frame) -> None:
        model = Frame(side=event.side, body=event.body, card=later.card, nature=later.nature, owner=later.owner)
        model.status, model.quirk, model.revealed = Status.ACTIVE, later.quirk, later.nature is not Nature.SPOTTER
        self.battle.frames.append(model)
        if model.nature is Nature.PILOT and (parent := self.battle.find(model.owner)):
            model.injuries, model.manoeuvred = parent.injuries, True
            model.pilot_stress, parent.pilot_stress = parent.pilot_stress, 0
            model.fugitive, parent.fugitive = parent.fugitive and not parent.stowaway, parent.stowaway

    def _sequence(self, event: Event) -> None:
        battle = self.battle
        match event:
            case RoundBegan():
                self._close_round()
                battle.round = event.number
                for frame in battle.frames:
                    frame.manoeuvred = frame.only_drove = frame.holding = frame.evaded = False
                    frame.pushed = frame.tinkering = False
                    frame.spare_evades_used, frame.fired, frame.lapsed = 0, (), ()
            case e.InitiativeTaken():
                order = event.order or (event.side,)
                battle.initiative = event.side
                battle.order = *order, *(side for side in range(len(battle.sides)) if side not in order)
            case e.PhaseBegan():
                battle.phase = event.phase
                for number, (side, passes) in enumerate(zip(battle.sides, event.passes, strict=False)):
                    side.passes, side.finished = passes, len(battle.sides) > 2 and not battle.crew(number)
            case e.Passed():
                battle.sides[event.side].passes -= 1
            case e.Finished():
                battle.sides[event.side].finished = True
            case e.ClockFell():
                battle.sides[event.side].clock = event.left
            case e.Secured():
                battle.secured += event.amount
            case e.FugitiveJudged():
                battle.fate = Fate.ESCAPED if event.escaped else Fate.CAPTURED
            case e.Disengaged():
                self._close_round()
                battle.contacts = [decoy for decoy in battle.contacts if decoy.side != event.side]
            case GameEnded():
                phase = battle.phase
                self._close_round()
                battle.phase, battle.contacts = phase if event.outcome.reason == Ending.NO_FRAMES else battle.phase, []

    def _close_round(self) -> None:
        if self.battle.phase is Phase.COOL_DOWN:
            self.battle.phase = Phase.WAR_CLOCK
            for frame in self.battle.frames:
                frame.pilot_stress = 0

    def _manoeuvre(self, frame: Frame, event: Event) -> None:
        battle, previous = self.battle, self._previous
        match event:
            case e.Moved():
                if not (event.evading or frame.id == self._stepping_out):
                    self._activate(frame)
                frame.body = event.poses[-1]
                if event.burn:
                    _push(frame)
            case e.Held():
                frame.holding = self._activated = True
            case e.Claimed() | e.Loaded():
                self._activate(frame)
                battle.loose.pop(event.token, None)
                frame.tokens = (RELIC, *frame.tokens) if event.token == RELIC else (*frame.tokens, event.token)
            case e.SalvageDropped():
                if not (isinstance(previous, e.SalvageDropped) and previous.frame == frame.id):
                    self._activate(frame)
                frame.tokens = tuple(token for token in frame.tokens if token != event.token)
                battle.loose[event.token] = event.at
            case e.Operated():
                self._activate(frame, event.action)
                _operate(frame, event.action)
            case e.Withdrew():
                battle.sides[frame.side].retrieved += frame.tokens
                frame.status, frame.tokens = Status.WITHDRAWN, ()
            case e.Revealed():
                frame.revealed = True

    def _activate(self, frame: Frame, action: Action | None = None) -> None:
        """Wrecks, drones and mines move and drop things too, but at no cost of their own."""
        if self.battle.phase is Phase.MANOEUVRE and frame.active and frame.nature in (Nature.FRAME, Nature.PILOT):
            self._activated = True
            frame.note_activation(driving=action is Action.OVERRIDE)
            if action in (Action.DISEMBARK, Action.EJECT) or frame.nature is Nature.PILOT:
                frame.pilot_stress += 1
            else:
                _push(frame)

    def _gunnery(self, frame: Frame, event: Event) -> None:
        match event:
            case e.Fired() if frame.nature is not Nature.MINES:
                self._activated = not (event.solution.snap or isinstance(self._previous, e.Countered))
                _pay_for(frame, event.solution)
            case e.Countered():
                self._activated = self.battle.phase is Phase.GUNNERY and not isinstance(self._previous, e.Countered)
                frame.used += (_CHAFF,) * (event.loadout == _CHAFF)
                frame.pilot_stress += event.loadout != _CHAFF
            case e.Evaded() if self.battle.phase is Phase.GUNNERY and frame.nature is not Nature.SPOTTER:
                frame.evaded = True
                frame.spare_evades_used += frame.spare_endurance <= 0
                frame.pilot_stress += frame.spare_endurance > 0
            case e.DieChecked(rule=Affliction.SLOWED_REACTION_TIME, acts=True):
                frame.pilot_stress += 1

    def _harm(self, frame: Frame, event: Event) -> None:
        match event:
            case e.Absorbed():
                frame.absorbed = frame.card.barrier - event.left
            case e.Damaged():
                frame.damage[event.location] = frame.card.boxes(event.location) - event.left
            case e.Repaired():
                frame.damage[event.location] = max(frame.damage.get(event.location, 0) - 1, 0)
            case e.Injured():
                frame.injuries = event.injuries
            case e.WentInert():
                frame.status = Status.INERT
            case e.Wrecked() | e.Detonated():
                frame.status, frame.reactor_stress = Status.DESTROYED, 0
            case e.ReactorStressed():
                frame.reactor_stress += 1
            case e.Vented():
                frame.reactor_stress = event.left

    def _specials(self, frame: Frame, event: Event) -> None:
        match event:
            case e.Rerolled() | e.Insulated() | e.Filtered():
                frame.used += (event.loadout,)
            case e.Screened(collapses=True):
                frame.used, frame.lapsed = (*frame.used, event.loadout), (*frame.lapsed, event.loadout)
            case e.Cloaked():
                frame.reactor_stress += event.powered
                frame.lapsed += (_CLOAK,) * (not event.powered)
            case e.RuleTested() if event.rule == _JAMMER:
                frame.lapsed += (_JAMMER,)
            case e.RuleTested(rule="jury-rig-repairs"):
                frame.tinkering = True
            case e.Boarded() if pilot := self.battle.find(event.pilot):
                _board(frame, pilot)


def subject_of(event: Event) -> str:
    """The id of the model that an event is about, if any."""
    if isinstance(event, e.Fired):
        return event.solution.shot.frame
    return event.body.id if isinstance(event, e.Detonated) else getattr(event, "frame", "")


def _push(frame: Frame) -> None:
    frame.pushed |= frame.spare_reactor <= 0
    frame.reactor_stress += frame.spare_reactor > 0


def _pay_for(frame: Frame, solution: Solution) -> None:
    shot = solution.shot
    frame.pilot_stress += frame.nature is not Nature.ANCIENT
    if shot.using in _SINGLE_USE:
        spent = (item for item in frame.working if item.id == shot.using and item.location in (None, *shot.mounts))
        frame.used += tuple(map(charge_of, spent))
    frame.shots_taken += shot.mounts * bool(solution.weapon.limited)
    frame.fired += shot.mounts * (not solution.snap)


def _operate(frame: Frame, action: Action) -> None:
    match action:
        case Action.BRACE:
            frame.braced = frame.holding = True
        case Action.UNBRACE:
            frame.braced = False
        case Action.RAISE_SHIELD:
            frame.used = tuple(id for id in frame.used if id != SHIELD)
        case Action.LAY_MINES:
            frame.used += (MINES,)


def _board(frame: Frame, pilot: Frame) -> None:
    frame.card = replace(frame.card, pilot=pilot.card.pilot)
    frame.injuries, frame.pilot_stress, frame.manoeuvred = pilot.injuries, pilot.pilot_stress, True
    frame.only_drove = False
    frame.stowaway = frame.fugitive
    frame.fugitive, pilot.fugitive = frame.fugitive or pilot.fugitive, False
    frame.lapsed += (_CLOAK,) * any(item.id == _CLOAK for item in frame.working)
    frame.status, pilot.status = Status.ACTIVE, Status.ABOARD
