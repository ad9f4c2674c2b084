"""The tool for the Manoeuvre Phase."""

import math
from functools import cached_property, partial

import pygame
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.story import counted
from game.window.tool import Choices
from game.window.ui import Action, Row
from game.wolves import words
from game.wolves.hints.outlook import snap_fire_drawn
from game.wolves.operating import Wording, last_frame_warning, standing_risk, wording
from game.wolves.window.desk import Desk, Looking
from game.wolves.window.mover import Mover
from game.wolves.window.moving import Moving
from geometry.plane import Point
from rules.core.messages import Refusal
from rules.wolves.battle import RELIC, TOKEN_RADIUS, Frame, Nature, worth
from rules.wolves.manoeuvre_phase import Claim, Hold, Unload, WhoManoeuvres, activation_refusal, spent
from rules.wolves.movement import Pace
from rules.wolves.operations import BAILING_OUT, Operate, operations
from rules.wolves.salvage import CLAIM_REACH, claim_reach, claimable
from rules.wolves.specials import reactor_room

_UNMOVED = 0.3


class Manoeuvring(Moving):
    def __init__(self, desk: Desk, decision: WhoManoeuvres) -> None:
        super().__init__(desk)
        self.decision = decision
        self.ready = [self.battle.frame(id) for id in decision.ready]
        self.operations = {frame.id: operations(self.battle, frame) for frame in self.ready}
        self.frame: Frame | None = None
        """The selected model, if it may be activated. It has a `mover` unless it is `spent`."""
        self.token: int | None = None
        self.bailing: Operate | None = None
        """A bail-out that is waiting for a second yes, since it cannot be taken back."""
        self._fire_drawn = ""
        """By the selected Frame, if it is activated where it stands."""
        self._picked_at: Point | None = None
        """Where a click selected the Frame. The second half of a double click must not send it there."""

    def pick(self, id: str) -> None:
        frame = self.battle.find(id)
        self.selected, self.frame, self.mover, self.refusal, self.bailing = id, None, None, None, None
        if frame and id in self.decision.ready:
            self.frame, self.mover = frame, None if spent(frame) else Mover(self.battle, frame, Pace.of(frame))
            self._fire_drawn = f"It {snap_fire_drawn(self.battle, frame, [frame.body], evades=False)}."
        elif frame and frame in self.battle.crew(self.decision.side):
            self.desk.say(f"{self.name(id)}: {self.why(activation_refusal(self.battle, frame))}")
        elif frame and frame.active and frame.side == self.decision.side:
            self.desk.say(f"To move the {frame.card.name}, activate {self.name(frame.owner)}.")

    def _can_only_bail_out(self, frame: Frame) -> bool:
        return bool(spent(frame)) and all(choice.action in BAILING_OUT for choice in self.operations[frame.id])

    @cached_property
    def _done(self) -> bool:
        return all(frame.manoeuvred or self._can_only_bail_out(frame) for frame in self.ready)

    def prompt(self) -> str:
        if frame := self.frame:
            name = self.name(frame.id)
            if self.bailing:
                outcome = last_frame_warning(self.battle, frame) or "It goes Inert, and drops any salvage."
                return f"Abandon {name}? {outcome}"
            if why := spent(frame):
                return f"{name}: {self.why(Refusal(why))} See what else it can do, on the right."
            if frame.all_round:
                return f"Click where {name} should go on foot, for 1 Pilot Stress. Right-click for a waypoint."
            return f"Click where {name} should go. Drag to set its facing; right-click for a waypoint."
        if all(map(self._can_only_bail_out, self.ready)):
            return "Nothing of yours can move. End the phase, unless a Pilot is to bail out."
        who = "Frame or Pilot" if any(frame.all_round for frame in self.ready) else "Frame"
        if self._done:
            return f"End the phase, or click a ringed {who} to move it again for more Stress."
        return f"Click a ringed {who} to Manoeuvre it."

    def actions(self) -> list[Action]:
        if self.bailing:
            label, cost, tip = self._wording(self.bailing)
            stay = Action("stay-aboard", "Stay aboard", self.back, pygame.K_n, primary=True)
            return [self.offer("bail-out", label, self.bailing, detail=cost, tip=tip), stay]
        following = Action(
            "next", "Next", partial(self.cycle, list(self.decision.ready)), pygame.K_TAB, tip="Select the next Frame."
        )
        if not (frame := self.frame):
            return [following, *self.waiting(primary=self._done)]
        tip = "It moves no more this Round, which lets the others go again."
        hold = self.offer("hold", "Hold", Hold(frame.id), pygame.K_o, tip=tip)
        return [following, *self._claiming(frame), *self._burning(frame), hold, *self.waiting()]

    def _tokens(self) -> list[int]:
        """Those that the selected Frame could claim: the most valuable first, and then the nearest."""
        if not self.mover:
            return []
        frame, loose = self.mover.frame, self.battle.loose
        return sorted(claimable(self.battle, frame), key=lambda n: (-worth([n]), math.dist(loose[n], frame.body.at)))

    def _claim_terms(self, frame: Frame, token: int) -> str:
        laden = replace(frame, tokens=(*frame.tokens, token))
        burden = " That slows it." * (laden.speed < frame.speed)
        burden += " It will take 1 Reactor Stress each Round." * (laden.overloaded and not frame.overloaded)
        weight = f"It weighs {frame.burden(token)}, making {laden.weight} of {frame.card.tolerance}.{burden}"
        return f"{weight} {standing_risk(self.battle, frame)}"

    def _claiming(self, frame: Frame) -> list[Action]:
        return [
            self.offer(
                "claim",
                "Claim the Relic" if token == RELIC else "Claim salvage",
                Claim(frame.id, token),
                pygame.K_g,
                tip=f"Take it aboard instead of moving. {self._claim_terms(frame, token)} {self._fire_drawn}",
                primary=True,
            )
            for token in self._tokens()[:1]
        ]

    def _burning(self, frame: Frame) -> list[Action]:
        if not (self.mover and frame.jets_work):
            return []
        tip = "Fly over or onto terrain, for 1 more Reactor Stress and 1 from the War-Clock."
        refusal = "A jet burn needs room for 2 Reactor Stress." * (reactor_room(frame) < 2)
        return [
            Action(
                "burn", "Jet burn", self._toggle_burn, pygame.K_j, tip=tip, refusal=refusal, selected=self.mover.burn
            )
        ]

    def _toggle_burn(self) -> None:
        assert self.mover
        self.mover = Mover(self.battle, self.mover.frame, self.mover.pace, not self.mover.burn)

    def tray(self) -> list[Choices]:
        groups = self.standing_orders()
        if not (frame := self.frame) or self.bailing:
            return groups
        if offers := self.operations[frame.id]:
            groups.append(Choices("Instead of moving", [self._operating(choice) for choice in offers], listed=True))
        return groups + (self._dropping(frame) if self.mover and frame.tokens else [])

    def _wording(self, choice: Operate) -> Wording:
        said = wording(self.battle, choice)
        return said._replace(tip=self.ruler.prose(said.tip))

    def _operating(self, choice: Operate) -> Action:
        label, cost, tip = self._wording(choice)
        id = f"{choice.action}-{choice.subject}".rstrip("-")
        if choice.action in BAILING_OUT:
            return Action(id, f"{label}…", partial(setattr, self, "bailing", choice), detail=cost, tip=tip)
        evades = self.battle.frame(choice.frame).all_round
        return self.offer(id, label, choice, detail=cost, tip=tip if evades else f"{tip} {self._fire_drawn}")

    def _dropping(self, frame: Frame) -> list[Choices]:
        tip, carried = f"{standing_risk(self.battle, frame)} {self._fire_drawn}", len(frame.tokens)
        ordinary = carried - (RELIC in frame.tokens)
        plain = [
            self.offer(f"unload-{n}", counted(n, "token"), Unload(frame.id, n), tip=tip) for n in range(1, ordinary + 1)
        ]
        if ordinary == carried:
            return [Choices("Drop salvage instead of moving", plain)]
        relic = [
            self.offer(
                f"unload-relic-{n}", f"And {n - 1} more" if n > 1 else "Alone", Unload(frame.id, n, True), tip=tip
            )
            for n in range(1, carried + 1)
        ]
        keeping = [Choices("Drop salvage, keeping the Relic", plain)] * bool(plain)
        return [*keeping, Choices("Drop the Relic instead of moving", relic)]

    def wants_spot(self, at: Point) -> bool:
        if self._picked_at and math.dist(at, self._picked_at) > _UNMOVED:
            self._picked_at = None
        return super().wants_spot(at) and self.token is None and not (self._picked_at or self.bailing)

    def hover(self, at: Point | None) -> None:
        near = self._tokens() if at and not self.bailing else []
        self.token = next(
            (token for token in near if at and math.dist(self.battle.loose[token], at) <= TOKEN_RADIUS), None
        )
        super().hover(at)

    def click(self, at: Point) -> None:
        if self.bailing:
            self.bailing = None
        elif self.mover and self.token is not None:
            self.attempt(Claim(self.mover.frame.id, self.token))
        elif self.mover and super().wants_spot(at):
            super().click(at)
        elif self.hovered:
            self.pick(self.hovered)
            self._picked_at = at
        elif self.frame and (why := spent(self.frame)):
            self.desk.say(self.why(Refusal(why)))
        else:
            self.selected = None

    def back(self) -> bool:
        bailing, self.bailing = self.bailing, None
        if bailing or super().back():
            return True
        self.frame = self.mover = self.refusal = None
        return Looking.back(self)

    def remarks(self) -> list[Row]:
        if self.frame and self.token is not None:
            return [
                Row(f"Click to claim {words.token_name(self.token)}", colour=theme.ACCENT, bold=True),
                Row(self._claim_terms(self.frame, self.token)),
                Row(self._fire_drawn, bold=True),
            ]
        rows = super().remarks()
        if (mover := self.mover) and (plan := mover.shown) and plan.legal and not plan.course.leaves:
            there, offers = replace(mover.frame, body=plan.course.end), []
            if claimable(self.battle, there):
                offers.append("Salvage in reach: a later Manoeuvre can claim it.")
            if there.nature is Nature.PILOT and operations(self.battle, there):
                offers.append("An Inert Frame in reach: a later Manoeuvre can board it.")
            rows += [Row(offer, colour=theme.RANGE) for offer in offers]
        return rows

    def draw_over(self, marker: Marker) -> None:
        for frame in self.ready:
            if frame.id != self.selected:
                idle = self._can_only_bail_out(frame)
                colour = theme.MUTED if idle else theme.GOOD
                marker.ring(frame.body.at, frame.body.radius + 0.3, colour, 2, dashed=frame.manoeuvred or idle)
        if self.frame and claim_reach(self.frame) > CLAIM_REACH:
            for at in (self.battle.loose[token] for token in self._tokens()):
                marker.line([self.frame.body.at, at], theme.ACCENT, 1.5, dashed=True)
                marker.ring(at, TOKEN_RADIUS + 0.25, theme.ACCENT, 2)
        super().draw_over(marker)
