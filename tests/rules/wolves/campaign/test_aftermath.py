"""The mission roll, Injuries, Experience, Advances and salvage, against the book's tables."""

from itertools import product

import pytest
from msgspec.structs import replace

from rules.core.messages import Fault
from rules.wolves.campaign import events as e
from rules.wolves.campaign.advances import Advance, Done, Learning, gains_open_to
from rules.wolves.campaign.casualties import count_pilots
from rules.wolves.campaign.crawler import Find
from rules.wolves.campaign.inventory import Inventory, ReadAs
from rules.wolves.campaign.report import Cargo, CrewReport, FrameReport, PilotReport, Plight, Report, Ruin, Token
from rules.wolves.campaign.snags import Snag
from rules.wolves.campaign.tables import CIVILIAN, Deed, old_tech_for
from rules.wolves.stats import OLD_TECH, TALENTS, Skill
from tests.rules.wolves.campaign.roster import GHOSTS, at, crawler, fighting, pilots, report, seat
from tests.rules.wolves.rig import BODY, SENSORS

DOWN = PilotReport(plight=Plight.OUT_OF_ACTION)


def two_dice(total):
    return total // 2, total - total // 2


def after(told, dice, crew=None):
    """P0, once the mission's Injuries and Experience are counted."""
    crew = crew or crawler()
    career = crew.pilots[0]
    at(None, crew).run(count_pilots, 0, CrewReport({"P0": told}, {}), dice=dice)
    return career


def test_the_mission_table():
    assert [fighting(crawler(), face=face).state.fixtures[0].mission for face in range(1, 7)] == [
        "salvage-yard", "hunting-grounds", "relic-of-the-past", "trial-by-combat", "ghost-and-the-darkness",
        "loading-zone",
    ]  # fmt: skip


@pytest.mark.parametrize("roll", range(3, 13))
def test_the_injury_table(roll):
    career = after(DOWN, [*two_dice(roll), *{11: [], 12: [3, 5]}.get(roll, [3])])
    lasting = {3: ("blurred-vision",), 4: ("tremors",), 10: ("slowed-reaction-time",)}.get(roll, ())
    assert (career.pilot.afflictions, career.resting, career.dead) == (lasting, roll == 11, False)
    assert (career.injuries, career.experience) == (3 if roll == 11 else 3 - 2, 3 * (roll == 12))


def test_a_two_kills_and_ends_an_apprenticeship():
    crew = crawler("vr", arcology="hinode")
    assert after(DOWN, [1, 1], crew).dead
    assert [(career.name, career.pilot.master) for career in crew.pilots] == [("P1", "")]


def test_a_detonation_adds_two_and_more_than_twelve_is_twelve():
    blown = PilotReport(plight=Plight.DETONATED)
    assert after(blown, [1, 1, 1]).pilot.afflictions == ("tremors",)
    assert after(blown, [6, 6, 1, 1]).experience == 1


def test_tremors_worsen_but_slowed_reactions_last_one_mission_in_the_field():
    crew = crawler()
    for dice in [2, 2, 1], [2, 2, 1], [5, 5, 1]:
        after(DOWN, dice, crew)
    at(None, crew).run(count_pilots, 0, CrewReport({}, {}))
    assert crew.pilots[0].pilot.afflictions == ("tremors", "tremors", "slowed-reaction-time")
    assert after(PilotReport(), [1], crew).pilot.afflictions == ("tremors", "tremors")


@pytest.mark.parametrize(("face", "d3"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_a_survivor_sheds_a_d3_of_injuries_and_earns_a_d3(face, d3):
    career = after(PilotReport(injuries=2), [face, face])
    assert (career.injuries, career.experience) == (max(2 - d3, 0), d3)


def test_staying_aboard_heals_everything():
    crew = crawler()
    after(DOWN, [5, 6], crew)
    at(None, crew).run(count_pilots, 0, CrewReport({}, {}))
    assert (crew.pilots[0].injuries, crew.pilots[0].resting) == (0, False)


@pytest.mark.parametrize(
    ("deed", "points"),
    {"damage": 1, "snap-damage": 2, "cripple": 2, "kill": 3, "evasion": 1, "objective": 3, "salvage": 3}.items(),
)
def test_the_experience_table(deed, points):
    assert after(PilotReport({Deed(deed): 2}), [1]).experience == 2 * points + 1


def test_ghosts_roll_only_to_recover_and_neither_they_nor_legends_learn():
    ghost = after(replace(DOWN, deeds={Deed.KILL: 1}), [1], crawler(arcology=GHOSTS))
    assert (ghost.injuries, ghost.experience) == (2, 0)
    crew = crawler()
    crew.pilots[0].pilot = replace(crew.pilots[0].pilot, level="legendary")
    assert after(PilotReport({Deed.KILL: 1}), [], crew).experience == 0


@pytest.mark.parametrize(
    ("level", "cost", "then"),
    [("r", 9, ("trained", 3, 3)), ("t", 12, ("veteran", 4, 4)), ("v", 24, ("legendary", 5, 5))],
)
def test_three_advances_make_a_level(level, cost, then):
    crew = crawler(level)
    career, skill = crew.pilots[0], crew.pilots[0].pilot.skills[Skill.GUNNERY]
    career.experience = cost - 1
    assert at(Learning(0), crew).decision is None
    career.experience = 3 * cost + 1
    game = at(Learning(0), crew).do(Advance("P0", "gunnery"))
    assert game.why(Advance("P0", "gunnery")) is Fault.NOT_ON_OFFER
    game.do(Advance("P0", "scavenger"))
    assert game.why(Advance("P0", "scavenger")) is Fault.NOT_ON_OFFER
    game.do(Advance("P0", "agile" if level != "r" else "dexterous"))
    pilot = career.pilot
    assert (pilot.level, pilot.value, pilot.endurance, career.experience) == (*then, 1)
    assert pilot.skills == {"gunnery": skill - 1, "manoeuvre": skill, "technical": skill}
    assert ("gunnery" in gains_open_to(career), bool(gains_open_to(career))) == (level != "v",) * 2


def test_no_skill_passes_two():
    assert "gunnery" not in gains_open_to(pilots("V")[0])


NEEDS = {
    "gunnery": ["eagle-eyed marksmanship artillerist", "perfect-aim quick-draw", "deadly"],
    "manoeuvre": ["superior-reflexes dexterous light-footed", "agile sixth-sense", "lightning-reflexes"],
    "technical": [
        "energy-efficient jury-rig-repairs scavenger",
        "load-optimiser old-tech-archaeologist",
        "one-with-the-machine",
    ],
}


@pytest.mark.parametrize(("skill", "value"), list(product(NEEDS, (6, 5, 4, 3))))
def test_each_talent_needs_its_skill(skill, value):
    career = pilots("r")[0]
    career.pilot = replace(career.pilot, skills=dict.fromkeys(Skill, 6) | {Skill(skill): value})
    assert set(gains_open_to(career)) - set(Skill) == set(" ".join(NEEDS[skill][: 6 - value]).split())


@pytest.mark.parametrize(("levels", "master"), [("tr", ""), ("vr", "P0")])
def test_an_apprenticeship_ends_at_the_masters_level(levels, master):
    crew = crawler(levels, arcology="hinode")
    crew.pilots[1].experience, crew.pilots[1].advances = 9, 2
    at(Learning(0), crew).do(Advance("P1", "gunnery"))
    assert crew.pilots[1].pilot.master == master


def test_experience_may_be_saved():
    crew = crawler()
    crew.pilots[0].experience = 12
    assert at(Learning(0), crew).do(Done()).decision is None and crew.pilots[0].experience == 12


# As printed, with each item by one word of its name.
OLD_TECH_TABLE = """
shield           survey,civ    drone,civ      powertrain  grapple,civ      mines,civ    repair
accelerator,civ  environment   grapple        fuzzy       drone            accelerator  warfare,civ
warfare          mines         civ            civ         civ              survey       spoof
stabilisers      fuzzy         civ            civ         civ              fuzzy        guidance
emp              survey        civ            civ         civ              mines        bayonet
bayonet,civ      explosive     drone          fuzzy       grapple          collider     environment,civ
synaptic         collider,civ  explosive,civ  override    stabilisers,civ  guidance,civ camouflage
"""
BANDS = {2: 0, 3: 1, 4: 2, 5: 2, 6: 3, 7: 3, 8: 3, 9: 4, 10: 4, 11: 5, 12: 6}


def item(word):
    (found,) = [CIVILIAN] if word == "civ" else [id for id in OLD_TECH if word in id.split("-")]
    return found


def test_the_old_tech_table():
    rows = [line.split() for line in OLD_TECH_TABLE.strip().splitlines()]
    for across, down in product(BANDS, repeat=2):
        cell = rows[BANDS[down]][BANDS[across]]
        assert old_tech_for((*two_dice(across), *two_dice(down))) == tuple(map(item, cell.split(","))), (across, down)


def opened(tokens, dice, talent=None, **details):
    crew = crawler(**details)
    crew.pilots[0].pilot = replace(crew.pilots[0].pilot, talents=(TALENTS[talent],) if talent else ())
    return crew, at(Inventory(0, tokens), crew, dice=dice)


def test_the_military_table():
    column = "camouflage warfare emp mines explosive bayonet accelerator guidance collider stabilisers shield"
    for roll, word in enumerate(column.split(), 2):
        crew, _ = opened([Token(Cargo.MILITARY)], [*two_dice(roll), 1, 1])
        assert (crew.old_tech, crew.parts) == ([Find(item(word))], 300)


def test_a_military_duplicate_is_rerolled():
    crew, _ = opened([Token(Cargo.MILITARY)] * 2, [3, 4, 1, 1, 1, 6, 6, 6, 1, 1])
    assert crew.old_tech == [Find("bayonet-system"), Find("energy-shield")]


@pytest.mark.parametrize(("dice", "parts"), [([1, 2], 300), ([3, 6], 600), ([5, 6], 700)])
def test_parts(dice, parts):
    assert opened([Token()], [3, 4, 3, 4, *dice])[0].parts == parts


def test_a_scavenger_drops_the_lowest_of_three_dice_for_their_own_token():
    assert opened([Token(pilot="P0")], [3, 4, 3, 4, 6, 1, 3], "scavenger")[0].parts == 600
    assert opened([Token(pilot="P1")], [3, 4, 3, 4, 6, 1], "scavenger")[0].parts == 500


def test_an_archaeologist_moves_one_die_by_one():
    crew, game = opened([Token(pilot="P0")], [1, 1, 1, 1], "old-tech-archaeologist")
    found = {old_tech_for(faces)[0] for faces in game.decision.options}
    assert found == {"energy-shield", "survey-system", "magnetic-accelerator"}
    assert game.why(ReadAs((2, 1, 2, 1))) is game.why(ReadAs((0, 1, 1, 1))) is Fault.NOT_ON_OFFER
    game.do(ReadAs((2, 1, 1, 1)), dice=[1, 1])
    assert crew.old_tech == [Find("survey-system"), Find(CIVILIAN)]


def test_ghosts_adapt_what_they_find():
    crew, _ = opened([Token()], [1, 2, 1, 1, 1, 1], arcology=GHOSTS)
    assert crew.old_tech == [Find("survey-system", adapted=True), Find(CIVILIAN)]


def test_the_relic_scores_three_and_is_opened_three_times():
    game = fighting(crew := crawler(), face=3)
    game.do(report(game, tokens=[Token(Cargo.RELIC)]), dice=[1, *[3, 4, 3, 4, 1, 1] * 3])
    assert (game.last(e.Fought).scores, len(crew.old_tech), crew.parts) == ((3, 0), 3, 900)


@pytest.mark.parametrize(("ruin", "parts"), [(Ruin.STRIPPED, 10 * (8 + 6 + 6 + 5 + 12)), (Ruin.DESTROYED, 0)])
def test_a_lost_frame_takes_its_old_tech_and_a_stripped_one_pays_for_each_sound_box(ruin, parts):
    crew, enemy = crawler(old_tech=[Find("fuzzy-dice", adapted=True)]), crawler()
    game = fighting(crew, [seat(0, "fuzzy-dice", "ablative-armour sensors")], enemy)
    game.do(report(game, frame=FrameReport({BODY: 18}, ruin)), dice=[1, 1])
    assert (crew.hull("F0"), crew.old_tech) == (None, [])
    assert (enemy.parts, enemy.old_tech) == (parts, [Find("fuzzy-dice")] * bool(parts))


@pytest.mark.parametrize(("old", "marked", "left"), [(0, 1, 0), (0, 5, 4), (0, 9, 8), (3, 3, 3), (3, 4, 3), (3, 6, 5)])
def test_ablative_armour_needs_no_repair_and_mends_nothing(old, marked, left):
    crew = crawler()
    crew.frames[0].damage = {SENSORS: old} if old else {}
    game = fighting(crew, [seat(0, "ablative-armour sensors")])
    game.do(report(game, frame=FrameReport({SENSORS: marked})), dice=[1])
    assert crew.frames[0].damage.get(SENSORS, 0) == left


def test_a_report_that_could_not_be_true_is_refused():
    game = fighting(crawler())
    for told in PilotReport(injuries=4), PilotReport(injuries=-1), PilotReport({Deed.KILL: -1}):
        assert game.check(report(game, told)).reason is Snag.REPORT
    assert game.check(report(game, frame=FrameReport({BODY: 19}))).reason is Snag.REPORT
    assert game.check(report(game, tokens=[Token(Cargo.RELIC)])).reason is Snag.TOO_MUCH_SALVAGE
    assert game.check(report(game, tokens=[Token(pilot="P5")])).reason is Snag.NOT_ABOARD
    stripped = report(game, frame=FrameReport(ruin=Ruin.STRIPPED)).crews[0]
    assert game.check(Report((stripped, stripped))).reason is Snag.BOTH_STRIPPED
