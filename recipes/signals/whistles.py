"""Whistles blown by breath and by steam."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Take, recipe, vary


@recipe(
    "referee whistle",
    "blow",
    nouns=[
        "whistle",
        "referee's whistle",
        "sports whistle",
        "police whistle",
        "pea whistle",
        "coach's whistle",
        "referee",
    ],
    verbs=["shrill", "trill", "blast", "screech", "whistle"],
    context=["coach", "lifeguard", "umpire", "guard"],
    rhythm=Spaced(gap_s=(0.15, 0.9)),
    places=["yard", "field", "hall", "street"],
    distance_m=(3, 12),
    category="WHSTMech",
)
def referee_whistle(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """A jet across a small chamber, in which a cork pea circles and keeps interrupting it."""
    chamber_hz, orbit_hz = blend(size, 3900, 2200), take.around(blend(effort, 28, 55), 0.15)
    while True:
        length_s = take.choose(take.between(0.18, 0.35), take.between(0.6, 1.3))
        breath = dsp.envelope(take, length_s, attack_s=0.035, release_s=0.07)
        breath *= dsp.swell(take, length_s, rate_hz=6, depth_db=0.8)
        pea = dsp.wobble(take, length_s, rate_hz=orbit_hz * (0.5 + 0.5 * breath), unevenness=0.15)
        pitch_hz = (
            chamber_hz * (0.9 + 0.1 * breath) * (1 + 0.03 * pea + dsp.wander(take, length_s, rate_hz=400, depth=0.006))
        )
        note = dsp.tone(take, length_s, pitch_hz, harmonics_db=(0, -22, -26, -36)) * (1 + 0.5 * pea)
        air = 0.12 * dsp.band(take, length_s, pitch_hz, q=8) + 0.025 * dsp.band(take, length_s, 4000, q=0.5)
        yield (note + air) * breath


@recipe(
    "steam whistle",
    "blow",
    nouns={
        "factory whistle": {"size": 0.7},
        "locomotive whistle": {},
        "steamboat whistle": {"size": 0.9},
    },
    verbs=["whistle", "toot", "hoot", "scream", "screech", "shriek", "blast", "wail"],
    context=["steam"],
    rhythm=Spaced(gap_s=(0.15, 0.6)),
    places=["street", "forest", "valley"],
    distance_m=(15, 70),
    category="WHSTMech",
)
def steam_whistle(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """Steam on the lips of stopped pipes. They rise in pitch as it drives the cold air out of them."""
    lowest_hz = blend(size, 800, 230)
    chord = take.choose((0,), (0, 3, 7), (0, 4, 9), (0, 3, 6, 10), (0, 3, 5, 9, 12))
    pipes_hz = [take.around(lowest_hz * 2 ** (step / 12), 0.012) for step in chord]
    while True:
        for length_s in (take.between(1.2, 2.4), take.between(0.4, 1.2)):
            valve = dsp.envelope(take, length_s, attack_s=take.between(0.1, 0.25), release_s=0.2)
            warmth = 0.9 + 0.1 * valve + dsp.wander(take, length_s, rate_hz=2.5, depth=0.005)
            pipes = dsp.mix(*(_steam_pipe(take, length_s, hz * warmth) for hz in pipes_hz))
            steam = dsp.level(dsp.noise(take, length_s, {500: -4, 2500: 0, 9000: -9}), -14)
            yield dsp.level(pipes) * valve + steam * valve**0.4


def _steam_pipe(take: Take, length_s: float, pitch_hz: Audio) -> Audio:
    turbulence = 1 + dsp.wander(take, length_s, rate_hz=90, depth=0.005)
    note = dsp.tone(take, length_s, pitch_hz * turbulence, harmonics_db=(0, -12, -6, -19, -16, -26, -25))
    return note * dsp.swell(take, length_s, rate_hz=25, depth_db=1.8) + 0.2 * dsp.band(take, length_s, pitch_hz, q=20)


recipe(
    "train",
    "whistle",
    context=["blow", "sound", "blare", "screech", "steam"],
    rhythm=Spaced(gap_s=(0.15, 0.6)),
    places=["street", "forest"],
    distance_m=(20, 90),
    category="TRNHorn",
)(steam_whistle)
