"""The countryside after dark."""

from typing import Annotated

from procsynth import dsp
from procsynth.library import Audio, Choice, Continuous, Take, play, recipe, source, vary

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
    """A few crickets close by, over the shimmer of a whole field of them."""
    length_s = take.duration_s
    near = [dsp.level(play(take, length_s, "cricket", "chirp"), level_db) for level_db in (0, -6, -10)]
    chorus_hz = take.between(3000, 4800)
    chorus = dsp.bandpass(take, dsp.band(take, length_s, chorus_hz, q=12), chorus_hz, q=6)
    # Neighbours fall into step, so the whole field throbs.
    chorus *= 1 + 0.35 * dsp.wobble(take, length_s, rate_hz=take.between(1.8, 3))
    still_air = dsp.noise(take, length_s, {50: 0, 400: -12, 2000: -24, 10_000: -36})
    voices = [*near, dsp.level(chorus, -7), dsp.level(still_air, -10)]
    if kind == "marsh":
        voices += [dsp.level(play(take, length_s, "frog", "croak"), level_db) for level_db in (2, -2, -6)]
    if kind == "tropical":
        voices += [
            dsp.level(play(take, length_s, *singer), -5) for singer in (("grasshopper", "chirp"), ("frog", "trill"))
        ]
    return dsp.mix(*voices)
