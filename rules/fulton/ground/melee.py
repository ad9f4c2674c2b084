"""Working out a blow (3.8)."""

from msgspec.structs import replace

from rules.core.messages import Refusal
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Mode, Strike
from rules.fulton.ground.refusals import Why, actor, afford, enemy, require
from rules.fulton.ground.sight import touching
from rules.fulton.ground.solutions import Aim, Solution, hit_on
from rules.fulton.ground.targeting import SPECIAL, face_armour
from rules.fulton.ground.units import LIMB, Pace
from rules.fulton.tasks import ability_modifier, labelled

TO_STRIKE = 8


def solve_blow(battle: Battle, side: int, strike: Strike) -> Solution:
    """Raises a Refusal if it is not allowed. In a first exchange each uses Reach if that is better."""
    unit, mode = actor(battle, side, strike.unit), strike.mode
    target, blade = enemy(battle, side, strike.target), unit.card.blade
    require(not battle.sides[side].broken, Why.BROKEN)
    if blade is None:
        raise Refusal(Why.NO_SUCH_WEAPON)
    require(not unit.broken(LIMB), Why.WEAPON_OUT)
    require(unit.pace is not Pace.EVADE, Why.EVADING)
    require(len(unit.attacks) < unit.attacks_allowed, Why.ALREADY_ATTACKED)
    require(not target.vehicle and (target.person or mode is Mode.NORMAL), Why.WRONG_TARGET)
    require(mode in (Mode.NORMAL, Mode.FACE, Mode.WOUND), Why.WRONG_WEAPON)
    require(touching(battle, unit, target), Why.NOT_IN_CONTACT)
    afford(battle, side, strike.tactics)

    first = target.id not in unit.foes
    pairs = [("reach", blade.reach) if first and blade.reach > blade.attack else ("weapon", blade.attack)]
    if (guard := target.card.blade) and target.able and not target.broken(LIMB):
        pairs.append(("enemy-reach", -guard.reach) if first and guard.reach > guard.parry else ("parry", -guard.parry))
        pairs.append(("enemy-skill", -target.card.skill(guard.skill)))
    pairs += [("target-evading", -2 * (target.pace is Pace.EVADE)), (f"{mode}-blow", SPECIAL.get(mode, 0))]
    modifiers = unit.skilled(blade.skill, "dexterity") + unit.hindrances + labelled(*pairs, ("tactics", strike.tactics))

    armour = face_armour(target) if mode is Mode.FACE else target.card.armour.value
    hit = hit_on(target, blade.penetration, armour=armour, shift=-blade.unarmed - (mode is Mode.WOUND))
    hit = replace(hit, modifiers=hit.modifiers + labelled(("strength", ability_modifier(unit.strength))))
    return Solution(unit.id, LIMB, mode, (Aim(target.id, TO_STRIKE, modifiers, blade.hits, hit),))
