"""Woods by day."""

from typing import Annotated

from procsynth import dsp
from procsynth.library import Audio, Choice, Continuous, Take, play, recipe, vary

from ._under_way import under_way

Kind = Annotated[str, Choice(("temperate", "windy", "tropical"), "the kind of forest")]


@recipe(
    "forest",
    "stir",
    nouns={
        "woods": {},
        "woodland": {},
        "nature": {},
        "wilderness": {},
        **{noun: {"kind": "tropical"} for noun in ("jungle", "rainforest", "rain forest")},
    },
    rhythm=Continuous(),
    places=("forest",),
    distance_m=(5, 12),
    ambience=True,
    category="AMBForst",
)
def forest(take: Take, *, kind: Kind = vary("temperate", "temperate", "windy")) -> Audio:
    """Birds among the trees and air in the crowns; in the tropics, insects and frogs as well."""
    length_s = take.duration_s
    birds = dsp.level(play(take, length_s, "birds", "chirp"))
    if kind == "tropical":
        frog = under_way(take, -8, "frog", "croak", call="ribbit", size=0.15)
        return birds + dsp.level(play(take, length_s, "cicada", "buzz", effort=0.4), -3) + frog
    # The gusts are high above, so they do not buffet the microphone.
    leaves = dsp.highpass(take, play(take, length_s, "leaves", "rustle", effort=0.4), 400)
    return birds + dsp.level(dsp.through_air(take, leaves, 120), 2 if kind == "windy" else -11)
