"""An attack as it is pointed at: the best teams for it, its figures and its odds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.story import counted, percent
from game.striker import words
from game.striker.window.figures import frame
from game.window.ui import Row
from geometry.plane import as_point
from geometry.steps import Steps
from rules.core.messages import Refusal
from rules.striker import fire, hit_table
from rules.striker.battle import Battle, side_of
from rules.striker.damage import protection, wounds
from rules.striker.danger_space import DANGER_WIDTH, FLECHETTE_WIDTH, Exposure, exposures
from rules.striker.events import Role
from rules.striker.fire import Fire
from rules.striker.odds import Odds, attack_odds
from rules.striker.targeting import MOST_TEAMS, Solution

_ROLES = {Role.DANGER_SPACE: "Danger space", Role.FLECHETTES: "Flechettes", Role.FRAGMENTS: "Burst"}
FRAGMENTS = "Fragments attack it even after a miss."
_MOST_TRIED = 9
_WORTH_A_TEAM = 0.01


class Attack(NamedTuple):
    choice: Fire
    shots: Sequence[Solution] = ()
    odds: Odds | None = None
    refusal: Refusal | None = None
    caught: Sequence[Exposure] = ()
    """Besides the target."""

    @property
    def worth(self) -> float:
        return self.odds.mean_casualties + 0.5 * self.odds.check + 0.1 * self.odds.hit if self.odds else -1.0

    @property
    def bursts(self) -> bool:
        """Fragments can then wound and shake the target even if nothing hits it."""
        return any(shot.weapon.burst for shot in self.shots)


def weigh(battle: Battle, side: int, choice: Fire) -> Attack:
    try:
        shots = fire.solutions(battle, side, choice)
    except Refusal as refusal:
        return Attack(choice, refusal=refusal.with_traceback(None))
    return Attack(choice, shots, attack_odds(battle, shots))


def with_bystanders(battle: Battle, attack: Attack) -> Attack:
    rolls = (roll for shot in attack.shots for roll in exposures(battle, shot) if roll.team != shot.target)
    return attack._replace(caught=list({roll.team: roll for roll in rolls}.values()))


def best(battle: Battle, side: int, wanted: Fire, ranges: Mapping[str, float]) -> Steps[Attack]:
    """Of the teams in `ranges`, the fewest that do most.

    Weight of fire comes in steps, so each is tried on top of all that are nearer and then left out if it adds nothing.
    """
    teams = battle.teams
    order = sorted(ranges, key=lambda id: (teams[id].moved, ranges[id]))[:_MOST_TRIED]
    chosen: Attack | None = None
    joined: tuple[str, ...] = ()
    for id in order:
        trial = weigh(battle, side, replace(wanted, teams=(*joined, id)))
        if not chosen or trial.worth > chosen.worth + _WORTH_A_TEAM:
            chosen = trial
        joined = joined if trial.refusal else trial.choice.teams
        yield
        if len(joined) == MOST_TEAMS:
            break
    assert chosen
    for id in chosen.choice.teams[::-1]:
        if rest := tuple(other for other in chosen.choice.teams if other != id):
            trial = weigh(battle, side, replace(wanted, teams=rest))
            chosen = trial if trial.worth >= chosen.worth else chosen
            yield
    return with_bystanders(battle, chosen)


def rows(battle: Battle, attack: Attack) -> list[Row]:
    if not attack.odds:
        return []
    odds, target = attack.odds, battle.teams[attack.choice.target]
    firers = {id for shot in attack.shots for id in shot.teams}
    told = [Row(f"{counted(len(firers), 'team')} at {words.team_name(battle, target.id)}", bold=True)]
    for shot in attack.shots:
        armour = protection(target, shot.aim, shot.weapon).value
        deadly = wounds(shot.penetration, shot.weapon.damage, armour)
        told += [
            Row(
                f"{shot.troops} × {shot.weapon.name}",
                words.metres(shot.metres, shot.weapon.bands[max(shot.band - hit_table.DIFFICULT - 1, 0)].reach),
                theme.ACCENT,
                True,
            ),
            Row("Profile", f"{words.profile(shot.band)}, {hit_table.needs(shot.band)}+"),
            *(Row(_label(part.label), words.steps(part.value), _ink(-part.value)) for part in shot.shifts),
            *(Row(_label(part.label), f"{part.value:+d}", _ink(part.value)) for part in shot.modifiers),
            Row("The dice need", f"{shot.needs}+" if shot.needs > 2 else "anything"),
            Row(
                f"Penetration {shot.penetration}, armour {armour}{' or more' * (not target.card)}",
                "wounds" if deadly else "stopped",
                _ink(deadly - 0.5),
            ),
        ]
    told += [
        Row("A direct hit" if attack.bursts else "A hit", percent(odds.hit), bold=True),
        Row("A casualty", f"{percent(1 - odds.casualties.get(0, 0))}, {odds.mean_casualties:.1f} expected", bold=True),
        Row("A morale check", percent(odds.check), bold=True),
    ]
    if attack.bursts:
        told.append(Row(FRAGMENTS, colour=theme.MUTED))
    if not target.card:
        told.append(Row("That is if the marker is four troopers with no armour.", colour=theme.MUTED))
    for roll in attack.caught:
        friend = side_of(roll.team) != target.side
        name = "your " * friend + words.team_name(battle, roll.team)
        told.append(Row(_ROLES[roll.role], name, theme.BAD if friend else theme.BLAST))
    return told


def _label(id: str) -> str:
    return words.label(id).capitalize()


def _ink(value: float) -> tuple[int, int, int]:
    return theme.GOOD if value > 0 else theme.BAD


def draw(marker: Marker, battle: Battle, attack: Attack) -> None:
    inches = battle.table.inches
    for shot in attack.shots:
        weapon, start, end = shot.weapon, complex(*shot.farthest.at), complex(*shot.aim.at)
        if start != end and (weapon.swathe or weapon.targets > 1):
            way = (end - start) / abs(end - start)
            if half := way * inches(weapon.swathe / 2):
                start = end - half if abs(half) < abs(end - start) else start
                end = start + 2 * half
            aside = way * 1j * inches(FLECHETTE_WIDTH if weapon.swathe else DANGER_WIDTH) / 2
            strip = start + aside, end + aside, end - aside, start - aside, start + aside
            marker.line([as_point(corner) for corner in strip], theme.BLAST, 1.4)
        if weapon.burst:
            marker.ring(shot.aim.at, inches(weapon.burst), theme.BLAST, 1.5)
        for id, origin in zip(shot.teams, shot.origins, strict=True):
            marker.arrow(origin.at, shot.aim.at, theme.ACCENT, 1.4)
            marker.dot(origin.at, theme.ACCENT, 2)
            frame(marker, battle.teams[id].at, theme.ACCENT, 1)
    for roll in attack.caught:
        frame(marker, roll.where.at, theme.BLAST if side_of(roll.team) == side_of(attack.choice.target) else theme.BAD)
