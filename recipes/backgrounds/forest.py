"""Woods by day."""

from typing import Annotated

from procsynth import dsp
from procsynth.library import Audio, Choice, Continuous, Take, play, recipe, vary

from ..creatures._chorus import throughout
from ..creatures.frog import croak
from ..creatures.singers import cicada
from ..nature.wind import foliage, gusting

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
)
def forest(take: Take, *, kind: Kind = vary("temperate", "temperate", "windy")) -> Audio:
    """Birds among the trees and air in the crowns; in the tropics, insects and frogs as well."""
    length_s = take.duration_s
    birds = dsp.level(play(take, length_s, "birds", "chirp"))
    if kind == "tropical":
        frog = throughout(take, croak(take, call="ribbit", size=0.15), -8)
        return birds + dsp.level(cicada(take, size=take.between(0.2, 0.8), effort=0.4), -3) + frog
    crowns = dsp.through_air(take, foliage(take, gusting(take), 0.4), 120)
    return birds + dsp.level(crowns, 2 if kind == "windy" else -11)
