"""A battle's report, read from its events ("Experience Points and Levels", and each mission's objectives)."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from geometry.body import Body, gap
from rules.core.game import Game
from rules.core.messages import Event
from rules.wolves import events as e
from rules.wolves.battle import MILITARY, NEUTRAL, RELIC, Battle, Fate, Frame, Nature, Setup, Status, token_body
from rules.wolves.campaign.report import Cargo, CrewReport, FrameReport, PilotReport, Plight, Report, Ruin, Token
from rules.wolves.campaign.tables import Deed
from rules.wolves.missions import HuntingGrounds, LoadingZone, mission_of
from rules.wolves.targeting import Solution

Who = tuple[int, str]
"""A side, and the name of one of its Pilots."""

_OF_A_HIT = (
    e.Absorbed, e.Located, e.Damaged, e.Injured, e.ReactorStressed, e.AmmunitionChecked, e.ReactorChecked, e.Blasted,
    e.WentInert, e.Detonated, e.Wrecked, e.Revealed, e.DecoyExposed, e.Screened, e.Shocked, e.Insulated, e.DieChecked,
    e.Rerolled, e.ClockFell, e.Withdrew,
)  # fmt: skip
_CAUSES_OF_A_HIT = (
    None, e.Cause.ATTACK, e.Cause.OVERFLOW, e.Cause.BLAST, e.Cause.ENERGY, e.Cause.AMMUNITION, e.Cause.SHOCK,
    e.Cause.FEEDBACK, e.Cause.DETONATION,
)  # fmt: skip


@dataclass
class _Hit:
    """What has come of one attack so far, by the id of each Frame that it reached."""

    solution: Solution
    crippled: Counter[str] = field(default_factory=Counter)
    """With an entry for every Frame that it harmed."""
    killed: list[str] = field(default_factory=list)


class _Debrief:
    def __init__(self, setup: Setup, end: Battle) -> None:
        self.setup, self.end, self.mission = setup, end, mission_of(end)
        first = {(side, card.name): card.pilot.name for side, crew in enumerate(setup.crews) for card in crew.cards}
        self.seats: dict[str, Who] = {
            frame.id: (frame.side, first[frame.side, frame.card.name])
            for frame in end.frames
            if frame.nature is Nature.FRAME
        }
        """Who is in each model, conscious or not."""
        self.last_in = {who: id for id, who in self.seats.items()}
        """An unconscious Pilot stays aboard when a friend takes the controls."""
        self.fugitive: Who | None = None
        self.deeds: dict[Who, Counter[Deed]] = defaultdict(Counter)
        self.plights: dict[Who, Plight] = {}
        self.carriers: dict[int, str] = {}
        self.brought: dict[int, Who | None] = {}
        self.seized: list[Who | None] = []
        """One for each token taken from the Loading Zone."""
        self.there_at_the_end = [frame for frame in end.frames if frame.active]
        self.out: set[str] = set()
        self._hit: _Hit | None = None
        self._dodging: set[tuple[str, bool]] = set()
        """The Tests that may yet earn a point: by whom, and whether it was a Technical one."""
        self._last: Event | None = None
        self._leaver = ""
        self._disengaging = False

    def at_controls(self, id: str) -> Who | None:
        """Mines are worked from the Frame that laid them."""
        model = self.end.frame(id)
        who = self.seats.get(model.owner if model.nature is Nature.MINES else id)
        return None if model.nature is Nature.MINES and who in self.plights else who

    def credit(self, who: Who | None, deed: Deed, times: int = 1) -> None:
        if who and times:
            self.deeds[who][deed] += times

    def read(self, events: Iterable[Event]) -> None:
        for event in events:
            if not isinstance(event, _OF_A_HIT) or getattr(event, "cause", None) not in _CAUSES_OF_A_HIT:
                self._settle_hit()
            self._follow_attacks(event)
            self._follow_pilots(event)
            self._follow_salvage(event)
            self._last = event
        self._settle_hit()

    def _follow_attacks(self, event: Event) -> None:
        match event:
            case e.Fired() if not isinstance(self._last, e.Fired):
                self._dodging = set()
            case e.Evaded() | e.Jammed():
                self._dodging.add((event.frame, isinstance(event, e.Jammed)))
            case e.Resolved():
                self._hit, target = _Hit(event.solution), event.solution.shot.target
                if not event.net and (test := (target, bool(event.solution.jamming))) in self._dodging:
                    self._dodging.remove(test)
                    self.credit(self.seats.get(target), Deed.EVASION)
            case e.Damaged() | e.Injured() if self._hit:
                self._hit.crippled[event.frame] += isinstance(event, e.Damaged) and event.left <= 0
            case e.WentInert(frame=id, abandoned=False) | e.Detonated(body=Body(id=id)) if self._hit:
                self._hit.crippled[id] += 0
                self._hit.killed += [id] * (id not in self.out)

    def _settle_hit(self) -> None:
        hit, self._hit = self._hit, None
        if not (hit and (who := self.at_controls(hit.solution.shot.frame))):
            return
        for id, crippled in hit.crippled.items():
            victim = self.end.frame(id)
            if victim.side == who[0] or victim.nature not in (Nature.FRAME, Nature.ANCIENT):
                continue
            self.credit(who, Deed.SNAP_DAMAGE if hit.solution.snap else Deed.DAMAGE)
            if id in hit.killed:
                self.credit(who, Deed.KILL)
                self._reward_kill(who, victim)
            else:
                self.credit(who, Deed.CRIPPLE, crippled)

    def _reward_kill(self, who: Who, victim: Frame) -> None:
        attacks = who[0] == self.end.attacker
        laden = isinstance(self.mission, HuntingGrounds) and attacks and victim.id in self.carriers.values()
        raider = isinstance(self.mission, LoadingZone) and not attacks
        wanted = self.fugitive is not None and self.last_in[self.fugitive] == victim.id
        self.credit(who, Deed.OBJECTIVE, laden or raider or wanted or victim.side == NEUTRAL)
        self.credit(who, Deed.SALVAGE, raider)

    def _follow_pilots(self, event: Event) -> None:
        match event:
            case e.Deployed(fugitive=True) if event.body.id in self.seats:
                self.fugitive = self.seats[event.body.id]
            case e.Emerged() if (model := self.end.frame(event.body.id)).nature is Nature.PILOT:
                who = self.seats[model.id] = model.side, model.card.pilot.name
                self.seats.pop(self.last_in[who], None)
                self.last_in[who] = model.id
            case e.Boarded():
                who = self.seats[event.frame] = self.seats.pop(event.pilot)
                self.last_in[who] = event.frame
                self.out.discard(event.frame)
            case e.WentInert(frame=id) | e.Wrecked(frame=id) | e.Detonated(body=Body(id=id)):
                self.out.add(id)
                if not getattr(event, "abandoned", False):
                    plight = Plight.DETONATED if isinstance(event, e.Detonated) else Plight.OUT_OF_ACTION
                    self.plights |= {who: plight for who, model in self.last_in.items() if model == id}

    def _conscious(self, id: str) -> Who | None:
        return None if id in self.out else self.seats.get(id)

    def _follow_salvage(self, event: Event) -> None:
        match event:
            case e.Claimed() | e.Loaded():
                self.carriers[event.token] = event.frame
            case e.SalvageDropped():
                self.carriers.pop(event.token, None)
            case e.Disengaged():
                self._disengaging = True
            case e.Withdrew() if (model := self.end.frame(event.frame)).nature is Nature.FRAME:
                self._leaver, who = model.id, self._conscious(model.id)
                self.there_at_the_end += [model] * self._disengaging
                self.brought |= {token: who for token, id in self.carriers.items() if id == model.id}
                defends = model.side != self.end.attacker
                if isinstance(self.mission, HuntingGrounds):
                    self.credit(who, Deed.OBJECTIVE, defends and event.tokens > 0)
                elif isinstance(self.mission, LoadingZone) and not (defends or self._disengaging):
                    self.credit(who, Deed.OBJECTIVE)
                    self.credit(who, Deed.SALVAGE)
            case e.Secured():
                self.seized += [self._conscious(self._leaver)] * event.amount

    def _nearest(self, body: Body, frames: Iterable[Frame]) -> Who | None:
        others = (frame for frame in frames if frame.nature is Nature.FRAME and frame.id != body.id)
        nearest = min(others, key=lambda frame: gap(frame.body, body), default=None)
        return self._conscious(nearest.id) if nearest else None

    def reward_pursuit(self) -> None:
        fugitive = next((frame for frame in self.end.frames if frame.fugitive), None)
        if fugitive and self.end.fate is not Fate.ESCAPED:
            self.credit(self._nearest(fugitive.body, self.there_at_the_end), Deed.OBJECTIVE)

    def _tokens(self, side: int) -> list[Token]:
        end, holders = self.end, self.end.active(side)
        found = {token: self.brought.get(token) for token in end.sides[side].retrieved}
        found |= {token: self._conscious(frame.id) for frame in holders for token in frame.tokens}
        found |= {token: self._nearest(token_body(at), holders) for token, at in end.loose.items() if holders}
        tokens = []
        for token, who in found.items():
            cargo = Cargo.RELIC if token == RELIC else Cargo.MILITARY if token >= MILITARY else Cargo.ORDINARY
            self.credit(who, Deed.SALVAGE)
            self.credit(who, Deed.OBJECTIVE, cargo is not Cargo.ORDINARY)
            tokens.append(Token(cargo, who[1] if who else ""))
        seized = [Token(pilot=who[1]) for who in self.seized if who and who[0] == side]
        return [*tokens, *seized, *[Token()] * (self.mission.award(end, side) - len(seized))]

    def crew_report(self, side: int) -> CrewReport:
        end, tokens = self.end, self._tokens(side)
        pilots = {
            who[1]: PilotReport(dict(self.deeds[who]), end.frame(id).injuries, self.plights.get(who, Plight.SURVIVED))
            for who, id in self.last_in.items()
            if who[0] == side
        }
        ruins = {Status.DESTROYED: Ruin.DESTROYED} | ({Status.INERT: Ruin.STRIPPED} if end.active(1 - side) else {})
        frames = {
            frame.card.name: FrameReport(dict(frame.damage), ruins.get(frame.status, Ruin.RECOVERED))
            for frame in end.frames
            if frame.side == side and frame.nature is Nature.FRAME
        }
        return CrewReport(pilots, frames, tuple(tokens))


def debrief(battle: Game[Battle]) -> Report:
    """Of a finished battle between two crews."""
    reader = _Debrief(battle.setup, battle.position.state)
    reader.read(battle.events)
    reader.reward_pursuit()
    return Report((reader.crew_report(0), reader.crew_report(1)))
