"""What each crew must do to win each mission, and how its score comes about."""

from typing import NamedTuple

from art import theme
from game.lengths import ruler_for
from game.window.ui import Row
from game.wolves import words
from rules.wolves.ancient_drone import WAKING_RANGE
from rules.wolves.battle import RELIC, RELIC_WEIGHT, RELIC_WORTH, Battle, Fate, worth
from rules.wolves.missions import HuntingGrounds, LoadingZone, TrialByCombat, mission_of
from rules.wolves.roles import ATTACKER, DEFENDER

_HAUL = "Carry tokens out by your exit. The last crew on the table also takes all that is left there."
_REWARD, _STOCKPILE = TrialByCombat.reward, LoadingZone.stockpile


class Aim(NamedTuple):
    """`scoring` holds for everyone; then comes what to do about it, by role if the mission has roles."""

    scoring: str
    tasks: dict[str, str]


AIMS = {
    "salvage-yard": Aim("The most salvage wins.", {"": _HAUL}),
    "hunting-grounds": Aim(
        f"The most salvage wins. The Defender starts with up to {HuntingGrounds.cargo} tokens aboard.",
        {
            ATTACKER: "Close in from three sides and knock out the carriers. Take what they drop out by the "
            "Defender's edge, or be the last crew on the table.",
            DEFENDER: "You start revealed and laden. Break through, and leave by the Attacker's edge with the tokens.",
        },
    ),
    "relic-of-the-past": Aim(
        f"The most salvage wins, and the Relic counts as {RELIC_WORTH} tokens.",
        {"": f"{_HAUL} The Relic weighs {RELIC_WEIGHT}, so send a strong Frame for it."},
    ),
    "trial-by-combat": Aim(
        f"The most salvage wins. The Fugitive's capture or escape is worth {_REWARD} tokens.",
        {
            ATTACKER: "Destroy the Fugitive, or keep them on the table to the end, and have a Frame still there. "
            "You leave only by the two side edges.",
            DEFENDER: "Get the Fugitive out by the Attacker's edge. Your other Frames may leave by any edge, but "
            "if they all go first the Fugitive is captured.",
        },
    ),
    "ghost-and-the-darkness": Aim(
        "The most salvage wins. The Ancient Drone leaves Military Salvage when it falls.",
        {
            "": f"{_HAUL} The Drone turns and fires on any Frame that ends a move within {WAKING_RANGE:g} in, and "
            "opens each Gunnery Phase on the nearest. Cripple its Body to stop it."
        },
    ),
    "loading-zone": Aim(
        f"The Loading Zone holds {_STOCKPILE} tokens, and whoever ends with more of them wins.",
        {
            ATTACKER: "Run your Frames off the Defender's edge. A Light Frame takes 1 token as it goes, a Medium 2 "
            "and a Heavy 3. The mission ends with the last Defender, so take your tokens before you finish it off.",
            DEFENDER: "Stop enemy Frames from leaving by your edge: you keep every token that they do not take. "
            "Your own Frames cannot leave.",
        },
    ),
}


def role_of(battle: Battle, side: int | None) -> str:
    """Empty if the mission has none, or until they are chosen."""
    return "" if battle.attacker is None or side is None else ATTACKER if side == battle.attacker else DEFENDER


def brief(battle: Battle, viewer: int | None) -> list[Row]:
    """The viewer's own task comes first."""
    aim, own = AIMS[battle.mission], role_of(battle, viewer)
    rows = [Row(aim.scoring)]
    for role in sorted(aim.tasks, key=lambda role: role != own):
        heading = "How to win" if not role else f"You are the {role.title()}" if role == own else f"The {role.title()}"
        task = ruler_for(battle.table).prose(aim.tasks[role])
        rows += [Row(heading, colour=theme.ACCENT, bold=True), Row(task, colour=theme.MUTED)]
    if battle.fate:
        rows.append(Row(_fate(battle), colour=theme.ACCENT, bold=True))
    return rows


def _fate(battle: Battle) -> str:
    return f"The Fugitive {'has escaped' if battle.fate is Fate.ESCAPED else 'is captured'}."


def standing(battle: Battle, side: int) -> tuple[str, str]:
    """A crew's score so far in brief, and spelt out."""
    mission = mission_of(battle)
    if not mission.has_salvage:
        held = mission.award(battle, side) if battle.attacker is not None else 0
        verb = "taken from" if side == battle.attacker else "still kept in"
        return f"Tokens {held}", f"{held} of the {_STOCKPILE} tokens {verb} the Loading Zone."
    home, award = battle.sides[side].retrieved, mission.award(battle, side)
    carried = [token for model in battle.fighters() if model.side == side for token in model.tokens]
    told = f"{worth(home)} taken home{f', {award} for the Fugitive' * bool(award)}, and {worth(carried)} being carried."
    relic = f" The Relic counts as {RELIC_WORTH}." * (RELIC in (*home, *carried))
    return f"Salvage {worth(home) + award}+{worth(carried)}", told + relic


def reckoning(battle: Battle, side: int, score: int) -> list[Row]:
    """The parts of a final score, which add up to it."""
    mission, home = mission_of(battle), battle.sides[side].retrieved
    award = mission.award(battle, side)
    if not mission.has_salvage:
        return [Row(f"{'Taken from' if side == battle.attacker else 'Kept in'} the Loading Zone", str(award))]
    on_field = score - award - worth(home)
    unclaimed = not any(RELIC in crew.retrieved for crew in battle.sides)
    relic_home = RELIC_WORTH * (RELIC in home)
    relic_held = RELIC_WORTH * (mission.central_token == RELIC and unclaimed and on_field >= RELIC_WORTH)
    rows = [
        Row("Salvage taken home", str(worth(home) - relic_home)),
        Row("Salvage held on the field", str(on_field - relic_held)),
    ]
    if mission.central_token == RELIC:
        where = ", taken home" if relic_home else ", held on the field" if relic_held else ""
        rows.append(Row(f"The Relic{where}", str(relic_home + relic_held)))
    if mission.has_fugitive:
        fate = {Fate.CAPTURED: "was captured", Fate.ESCAPED: "escaped", None: "was not taken"}
        rows.append(Row(f"The Fugitive {fate[battle.fate]}", str(award)))
    return rows


def summing_up(battle: Battle) -> str:
    return f"The mission was {words.title(battle.mission)}. {AIMS[battle.mission].scoring}"
