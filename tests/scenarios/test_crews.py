import pytest

from rules.wolves.legality import Breach, Violation
from rules.wolves.stats import Location, Skill
from scenarios.wolves.crews import describe, load_crew
from tests.scenarios.typed import CREW, TABLE, complaint, write


def arms(card):
    return {hardpoint: weapon.id for hardpoint, weapon in card.weapons.items()}


def test_a_crew_reads_as_typed(tmp_path):
    crew = load_crew(write(tmp_path, CREW))
    bass, tenor, treble = crew.cards
    assert (crew.name, crew.arcology, treble.name, treble.pilot.name) == ("Slag Choir", "bolschev", "Treble", "Nadia")
    assert (bass.pilot.ace, bass.propulsion.id, bass.technical[0].id) == (Skill.GUNNERY, "tracked", "heat-sink")
    assert [(card.base, card.height) for card in crew.cards] == [(5, 5), (3, 3.5), (2, 2)]
    assert arms(tenor) == {
        Location.PRIMARY_LEFT: "rifle",
        Location.PRIMARY_RIGHT: "ballistic-shield",
        Location.SECONDARY: "rocket-pack",
    }


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"rotary-cannon"', '"Rotary Cannon"'),
        ('"multi-limbed"', '"Multi_Limbed"'),
        ('["heat-sink"]', '"heat–sink"'),
        ('propulsion = "bipedal"', ""),
        ('system = "wolves"', ""),
    ],
)
def test_other_spellings_mean_the_same(tmp_path, old, new):
    assert load_crew(write(tmp_path, CREW, old, new)) == load_crew(write(tmp_path, CREW))


def test_a_left_hardpoint_may_be_bare_and_a_model_may_have_its_own_measurements(tmp_path):
    path = write(
        tmp_path, CREW, '["rifle", "ballistic-shield"]', '["none", "rifle"]\nbase = "80mm"\nheight = "22.86cm"'
    )
    tenor = load_crew(path).cards[1]
    assert arms(tenor) == {Location.PRIMARY_RIGHT: "rifle", Location.SECONDARY: "rocket-pack"}
    assert (tenor.base, tenor.height) == (pytest.approx(80 / 25.4), 9)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"rifle"', '"riffle"', 'frame 2 ("Tenor"), primary: "riffle" is not known; did you mean "rifle"?'),
        ('"rifle"', '"howitzer"', "only a heavy Frame"),
        ('["shot-cannon"]', '["rifle", "rifle"]', "room for 1, not 2"),
        ('["shot-cannon"]', "[]", "Treble needs at least one Offensive Loadout"),
        ('["rocket-pack"]', '["rifle"]', "secondary hardpoint"),
        ('"bipedal"', '"jet"', "Treble has jet propulsion, which its Arcology lacks"),
        ('"Ilya", level = "trained"', '"Ilya", level = "rookie"', "trained pilots: it has 1, and needs at least 2"),
        ('"Treble"', '"Treble"\nheight = 10', "past the 9 in limit"),
        ('"Treble"', '""', "frame 3, name: this is blank"),
        ('{ name = "Nadia", level = "trained" }', '"Nadia"', "pilot: this should be a table"),
        ('"gunnery"', "true", "pilot, ace: this should be text"),
        ('"wolves"', '"foxes"', "system: "),
    ],
)
def test_an_unreadable_or_illegal_crew_is_refused(tmp_path, old, new, said):
    assert said in complaint(load_crew, write(tmp_path, CREW, old, new))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TABLE, "this is a table, not a crew"),
        ('arcology = "ronin"', "no Frames"),
        ("[[frames]]\n" * 9, "the limit is 8"),
    ],
    ids=["table", "none", "nine"],
)
def test_a_crew_has_one_to_eight_frames(tmp_path, text, said):
    assert said in complaint(load_crew, write(tmp_path, text))


def test_every_breach_has_its_own_words():
    subjects = {Breach.NO_HOST: "explosive-round", Breach.UNSKILLED: "deadly"}
    said = {describe(Violation(breach, "Bass", subjects.get(breach, "rifle"), 2, 1)) for breach in Breach}
    assert len(said) == len(Breach)
