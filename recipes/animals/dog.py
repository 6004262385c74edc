"""Dogs and wolves."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Size, Take, recipe, source, vary

source(
    "dog",
    nouns={"hound": {"size": 0.7}, "puppy": {"size": 0.08}, "doggy": {}, "canine": {}},
    usual="bark",
    places=("yard", "yard", "street", "room", "field"),
)


@recipe(
    "dog",
    "bark",
    verbs={"yap": {"size": 0.12}, "yip": {"size": 0.05}},
    names=["bark", "woof"],
    rhythm=Bouts(rate_hz=(2.0, 4.0), events=(1, 4), rest_s=(0.35, 1.0)),
    distance_m=(2, 10),
)
def bark(take: Take, *, size: Size = vary(0.15, 0.9), effort: Effort = vary(0.45, 0.85)) -> Iterator[Audio]:
    """One rough call through a mouth that opens and shuts."""
    pitch_hz = take.around(blend(size, 850, 300), 0.12)
    tract_cm = take.around(blend(size, 10, 23), 0.08)
    hoarseness = take.between(0.25, 0.7)
    while True:
        length_s = take.around(blend(size, 0.15, 0.24), 0.12)
        top_hz = take.around(pitch_hz, 0.05)
        call = dsp.voice(
            take,
            length_s,
            pitch_hz=top_hz * dsp.curve(take, length_s, [0.6, 1, 0.92, 0.5], at=[0, 0.25, 0.55, 1]),
            tract_cm=tract_cm,
            loudness=dsp.curve(take, length_s, [0, 0.8, 1, 0.25, 0], at=[0, 0.12, 0.35, 0.7, 1]),
            mouth=[0.3, 0.95, 0.8, 0.4, 0.15],
            tongue=[-0.3, -0.15, -0.5],
            press=[0.3 * effort, 0.65 * effort, 0.4 * effort, 0.1],
            breath=[0.6, 0.25, 0.3, 0.6],
            roughness=[hoarseness, 0.6 * hoarseness, hoarseness],
            subharmonics=take.between(0, 0.6),
        )
        yield dsp.level(dsp.lowpass(take, call, 45_000 / tract_cm), take.between(-3, 0))
