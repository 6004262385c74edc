"""Elephants."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, flutter, glide, regimes, unsteady, utter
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
        length_s = take.between(0.8, 2.0)
        push = glide([0, 0.85, 1, take.between(0.7, 1), 0], [0, 0.12, 0.4, 0.8, 1])
        pitch_hz = unsteady(
            take,
            length_s,
            take.around(elephant.pitch_hz)
            * (0.6 + 0.45 * push)
            * glide([0.95, 1.12, take.between(0.95, 1.1), 0.85], ease=0.3),
            rate_hz=18,
            depth_st=0.6,
        )
        chaos = regimes(take, length_s, (0.15, 0.35, 0.7), rate_hz=6) + elephant.hoarseness
        buzz = dsp.folds(take, length_s, pitch_hz=pitch_hz, press=0.4 + 0.6 * effort * push, roughness=chaos)
        flaps = dsp.shape(flutter(take, length_s, 35, depth=0.2, unevenness=0.3), push)
        blast = dsp.shape(buzz + 0.45 * dsp.band(take, length_s, 1800, q=0.6), flaps)
        # The narrow tip sends out little bass, and the soft walls soak up most of the treble.
        sent = dsp.highpass(take, dsp.pipe(take, blast, delay_s=round_trip_s, feedback=-0.45), 700, q=0.8)
        yield dsp.level(dsp.lowpass(take, dsp.lowpass(take, sent, 4200), 4200, q=1.3) + dsp.db(-24) * sent)


@recipe(
    "elephant",
    "rumble",
    verbs=["growl", "grumble"],
    rhythm=Spaced(gap_s=(0.5, 1.5)),
    places=["field", "forest"],
    distance_m=(5, 20),
    category="ANMLWild",
)
def elephant_rumble(take: Take, *, size: Size = vary(0.3, 0.9), age: Age = ADULT) -> Iterator[Audio]:
    """A long arch on a note too low to hear, whose harmonics throb through the trunk."""
    elephant = Throat.of_animal(take, size, age, pitch_hz=(26, 16), tract_cm=(70, 110), newborn=0.6)
    while True:
        arch = glide([0.8, take.between(1.1, 1.5), 1.1, 0.8], ease=0.4)
        call = Call(
            take.between(2.2, 4),
            tune=arch,
            mouth=[0.3, 0.8, 0.3],
            press=0.85,
            breath=0.2,
            roughness=0.25,
            band_hz=(40, 500),
        )
        yield utter(take, elephant, call)
