"""What the families of events share: lines about a crew or a model, and the account of a roll."""

from game.lengths import ruler_for
from game.story import Line, Tone, counted, listed
from game.wolves import words
from rules.wolves.battle import Battle, Nature
from rules.wolves.events import Cause
from rules.wolves.specials import SPECIALS
from rules.wolves.testing import Roll

Faces = tuple[tuple[int, bool | None], ...]

CAUSES = {
    Cause.ATTACK: "",
    Cause.OVERFLOW: " from the overflow",
    Cause.BLAST: " from the Blast",
    Cause.ENERGY: " from the Energy hit",
    Cause.STRESSFUL: " from its Stressful weapon",
    Cause.WEIGHT: " from its weight",
    Cause.DROP: " from the Drop",
    Cause.AMMUNITION: " from its own ammunition",
    Cause.TOXIC_AIR: " from the toxic air",
    Cause.COOLING: " for cooling",
    Cause.JET_BURN: " for the jet burn",
    Cause.LEAVING: " for the Stress taken off the table",
    Cause.DETONATION: " for the lost Reactor",
    Cause.OVERLOADING: " from Overloading its Reactor",
    Cause.DISTRACTION: " as the distraction",
    Cause.SHOCK: " from the pulse",
    Cause.FEEDBACK: " through the synaptic link",
    Cause.INTERFERENCE: " for the cooling that was spoilt",
    Cause.SHUTDOWN: " for an Inert Reactor",
}


class Voice:
    def __init__(self, battle: Battle) -> None:
        self.battle, self.ruler = battle, ruler_for(battle.table)

    def crew(self, side: int, text: str, tone: Tone = Tone.PLAIN) -> Line:
        return Line(f"{words.crew_name(self.battle, side)}{text}", side, tone)

    def model(self, id: str, text: str, tone: Tone = Tone.PLAIN, dice: Faces = ()) -> Line:
        return Line(f"{self.name(id)}{text}", words.side_of(id), tone, dice)

    def name(self, id: str) -> str:
        return words.model_name(self.battle, id)

    def nature(self, id: str) -> Nature:
        """A Contact passes for a Frame."""
        model = self.battle.find(id)
        return model.nature if model else Nature.FRAME

    def verb(self, id: str, singular: str, plural: str = "") -> str:
        """Crawler Mines are the one model with a plural name."""
        return plural or singular.removesuffix("s") if self.nature(id) is Nature.MINES else singular


def faces(roll: Roll) -> Faces:
    return tuple((face, roll.test.score(face) > 0) for face in roll.faces)


def scored(roll: Roll) -> str:
    test = roll.test
    needs = f"{words.title(test.skill)} {test.needs}+"
    notes = [", ".join(filter(None, [needs, words.modifiers(test.modifiers)]))]
    if roll.rerolled:
        failed = any(not test.score(roll.before_rerolls[n]) for n in roll.rerolled)
        spoilt = any(test.score(roll.before_rerolls[n]) for n in roll.rerolled)
        labels = ["accurate"] if test.reroll_failures else [reroll.label for reroll in test.rerolls]
        why = [*labels * failed, *[spoil.label for spoil in test.spoils] * spoilt]
        faces = " ".join(str(roll.before_rerolls[n]) for n in roll.rerolled)
        notes.append(f"{listed([words.title(label) for label in why])} rerolled {faces}")
    if test.automatic:
        notes.append(words.modifiers(test.automatic))
    if test.only_sixes:
        notes.append("only sixes hit so small a target")
    notes += [
        f"{words.title(part.label)} {part.value:+d} dice"
        for part in test.pool
        if part.label in SPECIALS and part != test.pool[0]
    ]
    if test.sixes_count_twice and 6 in roll.faces:
        notes.append("Assault: sixes count twice")
    return f"{counted(roll.successes, 'Success', 'Successes')} ({'; '.join(notes)})"
