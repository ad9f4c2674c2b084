"""What a mission leaves of each Frame and Pilot ("Pilot Injuries", "Experience Points and Levels", "Parts")."""

from collections import Counter

from msgspec.structs import replace

from rules.core.procedure import Play
from rules.wolves.campaign.crawler import LEGENDARY, Career, Find
from rules.wolves.campaign.events import Earned, FrameLost, Graduated, InjuryRolled, Recovered, Stripped
from rules.wolves.campaign.forces import old_tech_on
from rules.wolves.campaign.report import CrewReport, PilotReport, Plight, Ruin
from rules.wolves.campaign.state import Campaign
from rules.wolves.campaign.tables import EXPERIENCE, INJURIES, Injury, d3
from rules.wolves.crew import Crew
from rules.wolves.damage import SURVIVABLE_INJURIES
from rules.wolves.stats import Affliction, Level

PARTS_A_BOX = 10
DETONATION_BONUS = 2
LEVELS = *Level, LEGENDARY


def count_frames(play: Play[Campaign], crew: int, enemy: int, force: Crew, report: CrewReport) -> None:
    """Ablative Armour takes the first of a location's Damage, and is then thrown away."""
    crawler = play.state.crews[crew]
    for card in force.cards:
        told, hull, mounted = report.frames[card.name], crawler.hull(card.name), tuple(old_tech_on(card))
        assert hull
        lasting = {at: marked - (card.boxes(at) - hull.boxes[at]) for at, marked in told.damage.items()}
        # Armour that was put on over old Damage does not mend it.
        lasting = {at: max(boxes, min(told.damage[at], card.damage.get(at, 0))) for at, boxes in lasting.items()}
        hull.damage = {at: boxes for at, boxes in lasting.items() if boxes > 0}
        if told.ruin is Ruin.RECOVERED:
            continue
        crawler.frames.remove(hull)
        for item in mounted:
            crawler.old_tech.remove(Find(item, adapted=True))
        play.emit(FrameLost(crew, hull.name, told.ruin is Ruin.STRIPPED, mounted))
        if told.ruin is Ruin.STRIPPED:
            parts = PARTS_A_BOX * (sum(hull.boxes.values()) - sum(hull.damage.values()))
            play.state.crews[enemy].parts += parts
            play.state.crews[enemy].stow(mounted)
            play.emit(Stripped(enemy, hull.name, parts, mounted))


def count_pilots(play: Play[Campaign], crew: int, report: CrewReport) -> None:
    crawler = play.state.crews[crew]
    for career in list(crawler.pilots):
        if told := report.pilots.get(career.name):
            _return_from_mission(play, crew, career, told)
        elif career.injuries or career.resting:
            career.injuries, career.resting = 0, False
            play.emit(Recovered(crew, career.name, None, 0))
    end_apprenticeships(play, crew)


def _return_from_mission(play: Play[Campaign], crew: int, career: Career, told: PilotReport) -> None:
    crawler, fell = play.state.crews[crew], told.plight is not Plight.SURVIVED
    career.missions += 1
    career.deeds = dict(Counter(career.deeds) + Counter(told.deeds))
    career.injuries = SURVIVABLE_INJURIES if fell else told.injuries
    lasting = tuple(a for a in career.pilot.afflictions if a is not Affliction.SLOWED_REACTION_TIME)
    career.pilot = replace(career.pilot, afflictions=lasting)
    result = _roll_injury(play, crew, career, told.plight) if fell and not crawler.ghosts else Injury.NONE
    if result is Injury.DEAD:
        career.dead = True
        crawler.pilots.remove(career)
        crawler.former.append(career)
        return
    if career.injuries and not career.resting:
        roll = d3(play.dice)
        career.injuries = max(career.injuries - roll, 0)
        play.emit(Recovered(crew, career.name, roll, career.injuries))
    if not crawler.ghosts and career.pilot.level != LEGENDARY:
        survival = 0 if fell else d3(play.dice)
        lesson = d3(play.dice) if result is Injury.VALUABLE_LESSON else 0
        deeds = {deed: times for deed, times in told.deeds.items() if times}
        total = survival + lesson + sum(EXPERIENCE[deed] * times for deed, times in deeds.items())
        career.experience += total
        career.earned += total
        play.emit(Earned(crew, career.name, deeds, survival, lesson, total))


def _roll_injury(play: Play[Campaign], crew: int, career: Career, plight: Plight) -> Injury:
    faces, bonus = play.dice.pool(2), DETONATION_BONUS * (plight is Plight.DETONATED)
    result = INJURIES[min(sum(faces) + bonus, max(INJURIES))]
    play.emit(InjuryRolled(crew, career.name, faces, bonus, result))
    career.resting = result is Injury.SLOW_RECOVERY
    if result.value in list(Affliction):
        career.pilot = replace(career.pilot, afflictions=(*career.pilot.afflictions, Affliction(result.value)))
    return result


def end_apprenticeships(play: Play[Campaign], crew: int) -> None:
    """Masters and Apprentices lasts while the Master is aboard, and of a higher level."""
    crawler = play.state.crews[crew]
    for career in crawler.pilots:
        pilot, master = career.pilot, crawler.career(career.pilot.master)
        if pilot.master and not (master and LEVELS.index(master.pilot.level) > LEVELS.index(pilot.level)):
            career.pilot = replace(pilot, master="")
            play.emit(Graduated(crew, pilot.name, pilot.master))
