"""Elephants."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Throat, flutter, glide, regimes, unsteady
from procsynth.library import Age, Audio, Effort, Size, Spaced, Take, recipe, vary

from ._mammal import ADULT


@recipe(
    "elephant",
    "trumpet",
    verbs=["roar", "cry", "scream"],
    rhythm=Spaced(gap_s=(0.5, 1.3)),
    places=["field", "forest", "valley"],
    distance_m=(8, 30),
    category="ANMLWild",
)
def trumpet(
    take: Take, *, size: Size = vary(0.3, 0.9), age: Age = ADULT, effort: Effort = vary(0.5, 0.95)
) -> Iterator[Audio]:
    """A blast down the trunk, which steepens into a shock wave as it does in a trombone."""
    elephant = Throat.of_animal(take, size, age, pitch_hz=(680, 450), tract_cm=(140, 220), newborn=0.6)
    round_trip_s = 2 * elephant.tract_cm / 100 / dsp.SPEED_OF_SOUND_M_S
    while True:
        length_s = take.between(0.8, 1.6)
        push = glide([0, 0.85, 1, take.between(0.7, 1), 0], [0, 0.12, 0.4, 0.8, 1])
        pitch_hz = unsteady(
            take, length_s, take.around(elephant.pitch_hz) * (0.6 + 0.45 * push), rate_hz=18, depth_st=0.4
        )
        chaos = regimes(take, length_s, (0.08, 0.18, 0.4), rate_hz=6) + elephant.hoarseness
        buzz = dsp.folds(take, length_s, pitch_hz=pitch_hz, press=0.4 + 0.6 * effort * push, roughness=chaos)
        flaps = dsp.shape(flutter(take, length_s, 35, depth=0.2, unevenness=0.3), push)
        blast = dsp.shape(buzz + 0.3 * dsp.band(take, length_s, 1800, q=0.6), flaps)
        # The narrow tip sends out little bass, and the soft walls soak up most of the treble.
        sent = dsp.highpass(take, dsp.pipe(take, blast, delay_s=round_trip_s, feedback=-0.45), 700, q=0.8)
        yield dsp.level(dsp.lowpass(take, dsp.lowpass(take, sent, 4200), 4200, q=1.3) + dsp.db(-24) * sent)
