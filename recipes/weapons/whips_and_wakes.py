"""Whips, and the wake of anything that flies by."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Size, Spaced, Speed, Take, recipe, vary

from ._air import passing_wake, swish
from ._blast import roar, supersonic_crack


@recipe(
    "whoosh",
    "sweep",
    nouns=["swoosh"],
    verbs=["fly", "rush"],
    names=["whoosh", "swoosh", "swish", "woosh"],
    context=["transition", "air"],
    rhythm=Spaced(gap_s=(0.3, 1.0)),
    places=["studio", "yard"],
    distance_m=(1, 3),
    category="WHSH",
)
def whoosh(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Something blunt flying close by: its wake swells, and drops in pitch as it passes."""
    while True:
        wake_hz, passing_s = take.around(blend(size, 2000, 450), 0.15), take.around(blend(speed, 0.22, 0.07), 0.2)
        yield passing_wake(take, wake_hz, passing_s=passing_s, q=1.3)


@recipe(
    "whip",
    "crack",
    nouns={"bullwhip": {"size": 0.8}, "riding crop": {"size": 0.1}},
    verbs=["snap", "lash", "swish", "whip"],
    names=["whipcrack", "whiplash"],
    rhythm=Spaced(gap_s=(0.5, 1.2)),
    places=["yard", "field", "field"],
    distance_m=(2, 6),
    category="WEAPWhip",
)
def whip(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A loop runs down the thong, ever faster, until the tip breaks the sound barrier."""
    while True:
        length_s = take.around(blend(size, 0.28, 0.5), 0.15)
        thong = swish(take, length_s, tip_m_s=take.around(55, 0.15), width_m=0.006, fastest_at=0.7)
        tassel = dsp.highpass(take, roar(take, take.between(0.32, 0.5), peak_hz=4000, top_hz=15_000), 1300)
        crack = dsp.saturate(dsp.mix(supersonic_crack(take, take.between(0.0001, 0.0002)), 0.6 * tassel), 2)
        yield dsp.mix(dsp.peak(thong, take.between(-8, -3)), dsp.after(take, 0.8 * length_s, crack))
