"""The cuckoo clock."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.library import Audio, Size, Steady, Take, recipe, source, vary

source("cuckoo clock", is_a="clock", usual="chime")


def _pipe(take: Take, hz: float, length_s: float) -> Audio:
    """A stopped wooden pipe under a falling bellows: odd harmonics, wind, and a pitch that sags."""
    note = dsp.tone(take, length_s, [0.97 * hz, hz, hz, 0.96 * hz], harmonics_db=[0, -30, -14, -36, -28])
    wind = dsp.band(take, length_s, hz, q=6) + 0.4 * dsp.band(take, length_s, 3 * hz, q=1.5)
    return (note + 0.18 * wind) * dsp.envelope(take, length_s, attack_s=0.025, release_s=0.08)


@recipe(
    "cuckoo clock",
    "chime",
    verbs=["cuckoo", "coo", "strike", "whistle", "sing"],
    rhythm=Steady(rate_hz=(0.8, 1.05), jitter=0.01),
    places=["room", "kitchen"],
)
def chime(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A hammer on a coiled gong, then two small bellows blow two pipes a third apart."""
    high_hz = take.around(dsp.blend(size, 900, 560), 0.04)
    low_hz = high_hz * dsp.semitones(-take.between(3, 4.2))
    gong = dsp.body(take, "metal", "bar", length_m=0.6, thickness_m=0.012, damping=0.25, count=12)  # wound into a coil
    case = dsp.body(take, "wood", "box", length_m=0.18, damping=1, count=16)
    while True:
        hammer = dsp.hit(take, gong, 0.25, by=dsp.Contact(0.0004, chatter_s=0.002, noise_db=-14))
        lever = dsp.hit(take, case, 0.13)
        call = dsp.join(_pipe(take, high_hz, 0.17), dsp.silence(take, 0.09), _pipe(take, low_hz, 0.26))
        yield dsp.mix(hammer, dsp.after(take, 0.14, dsp.mix(call, lever)))
