"""A battle, heard from its edge."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Take, recipe, vary

from ._layers import Activity, Doing, bed, now_and_then, still_air

Era = Annotated[str, Choice(("modern", "musket", "medieval"), "what it is fought with")]


@recipe(
    "battlefield",
    "rage",
    nouns={
        **{noun: {} for noun in ("battle", "war zone", "warzone", "battleground", "warfare")},
        **{noun: {"era": "modern"} for noun in ("firefight", "front line", "gun battle")},
        "siege": {"era": "medieval"},
    },
    verbs=["rumble", "roar"],
    context={
        **{word: {"era": "medieval"} for word in ("ancient", "viking", "roman")},
        **{word: {"era": "musket"} for word in ("napoleonic", "civil war")},
    },
    rhythm=Continuous(),
    places=("field", "field", "valley"),
    distance_m=(20, 50),
    ambience=True,
    category="AMBWar",
)
def battlefield(take: Take, *, era: Era = "modern", activity: Activity = vary(0.4, 0.8)) -> Audio:
    """Guns near and far under the thud of artillery, or the roar and steel of men at arm's length."""
    pause = blend(activity, 2.5, 0.5)
    if era == "medieval":
        men = (Doing("man", "shout", 1.2), Doing("man", "scream", 1.2), Doing("horse", "neigh", 2.0))
        return dsp.mix(
            bed(take, -3, "crowd", "shout", size=0.7, effort=0.9),
            now_and_then(take, 0.4 * pause, (6, 19), Doing("sword", "clash", 1.3)),
            now_and_then(take, 1.2 * pause, (6, 14), *men, top_hz=5000),
        )
    if era == "musket":
        small_arms: tuple[Doing, ...] = (Doing("gun", "shoot", 1.2, {"size": 0.9}),)
        din = dsp.lowpass(take, bed(take, -6, "crowd", "shout", size=0.9), 2000)
    else:
        small_arms, din = (Doing("machine gun", "fire", 1.6), Doing("rifle", "shoot", 1.5)), still_air(take, -8)
    return dsp.mix(
        din,
        now_and_then(take, 0.7 * pause, (4, 15), *small_arms, top_hz=1800),
        now_and_then(take, 2 * pause, (14, 23), *small_arms, top_hz=7000),
        now_and_then(
            take, 2.2 * pause, (12, 23), Doing("cannon", "fire", 3.0), Doing("bomb", "explode", 3.0), top_hz=900
        ),
    )
