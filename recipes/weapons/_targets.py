"""What a weapon lands on, and how that answers a point, an edge or a blunt head."""

from typing import Annotated, Literal

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Take, play

Target = Annotated[str, Choice(("flesh", "armour", "wood", "stone"), "what it lands on")]
_WORDS = {
    "flesh": "body, enemy, meat, skin, head, skull, torso, back, throat, gut, victim, foe, opponent",
    "armour": "armor, metal, steel, helmet, plate armour, plate armor, chain mail, chainmail, breastplate",
    "wood": "tree, tree trunk, trunk, board, target, bullseye, door, wooden shield, shield, plank, post, wooden staff",
    "stone": "wall, rock, concrete, brick, ground",
}
TARGETS: dict[str, dict[str, str]] = {
    **{word: {"target": target} for target, words in _WORDS.items() for word in words.split(", ")},
    **{word: {} for word in ("battle", "combat", "melee", "blow")},
}
Head = Literal["point", "edge", "blunt"]
_WOUNDS = {"point": "pierce", "edge": "slice", "blunt": "thud"}


def landing(take: Take, target: str, head: Head, *, weight: float, effort: float) -> Audio:
    """`weight` runs from a dart (0) to a war hammer (1). Peaks at 1."""
    if target == "flesh":
        return play(take, 1, "flesh", _WOUNDS[head], one_event=True, size=weight, effort=effort)
    if target == "armour":
        return play(take, 1, "armour", "hit", one_event=True, size=weight, effort=effort)
    speed_m_s = blend(effort, 1, 6)
    contact = dsp.Contact(0.0008 if head == "blunt" else 0.0003, noise_db=-6, sharp=True)
    mass = dsp.burst(take, blend(weight, 0.1, 0.3), (50, blend(weight, 600, 220)), attack_s=0.002)
    if target == "wood":
        timber = dsp.body(take, "wood", "plate", length_m=take.around(blend(weight, 0.4, 0.8)), damping=0.8, count=26)
        knock = dsp.peak(dsp.hit(take, timber, speed_m_s, by=contact))
        broken = dsp.crackle(take, 0.25, [700, 150, 20], hz=(600, 7000), t60_s=0.01, strength=[1, 0.3, 0.1, 0])
    else:
        steel = dsp.body(take, "metal", "bar", length_m=take.around(blend(weight, 0.1, 0.25)), damping=0.7, count=10)
        knock = dsp.peak(dsp.hit(take, steel, speed_m_s, by=dsp.Contact(0.0001, noise_db=6, sharp=True)))
        broken = dsp.particles(take, 0.4, [500, 90, 20], hz=(1200, 8000), t60_s=0.008, strength=[1, 0.3, 0.1, 0])
    chips = dsp.peak(broken, blend(effort, -20, -6) - 6 * (head == "blunt"))
    return dsp.peak(dsp.saturate(dsp.mix(knock, 0.6 * mass, chips), 2))


def after_stroke(take: Take, air: Audio, blow: Audio, air_db: float) -> Audio:
    """The blow stops the weapon when it is at its fastest, which is late in its stroke."""
    return dsp.mix(dsp.peak(air, air_db), dsp.after(take, 0.72 * take.seconds(air), blow))
