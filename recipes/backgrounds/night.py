"""The countryside after dark."""

from typing import Annotated

from procsynth import dsp
from procsynth.library import Audio, Choice, Continuous, Take, recipe, source, vary

from ..creatures._chorus import throughout
from ..creatures.frog import croak, trill
from ..creatures.singers import crickets, grasshopper

Kind = Annotated[str, Choice(("meadow", "marsh", "tropical"), "where the night is spent")]

source("swamp", is_a="night", nouns=["marsh", "wetland", "bayou"], settings={"kind": "marsh"})


@recipe(
    "night",
    "hum",
    nouns=["nighttime", "night time", "evening", "dusk", "night insects", "summer night"],
    verbs=["chirp", "sing"],
    context={"summer": {}, "pond": {"kind": "marsh"}, "jungle": {"kind": "tropical"}},
    rhythm=Continuous(),
    places=("field", "forest"),
    distance_m=(5, 12),
    ambience=True,
)
def night(take: Take, *, kind: Kind = vary("meadow", "meadow", "marsh", "tropical")) -> Audio:
    """A field of crickets, joined by frogs near water and by rasping insects in the tropics."""
    voices = [dsp.level(crickets(take, size=take.between(0.15, 0.7)), 2)]
    if kind == "marsh":
        for level_db in (2, -2, -6):
            frog = croak(take, call=take.choose("ribbit", "rattle", "quack"), size=take.between(0.2, 0.75))
            voices.append(throughout(take, frog, level_db))
    if kind == "tropical":
        voices += [throughout(take, singer(take, size=take.between(0.2, 0.7)), -5) for singer in (grasshopper, trill)]
    return dsp.mix(*voices)
