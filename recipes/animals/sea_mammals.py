"""Whales, dolphins and seals."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, glide, unsteady, utter
from procsynth.library import Age, Audio, Beat, Bouts, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT


@recipe(
    "whale",
    "call",
    nouns={"humpback": {}, "humpback whale": {}, "blue whale": {"size": 1.0}},
    verbs=["sing", "song", "moan", "groan", "cry"],
    names=["whalesong"],
    rhythm=Spaced(gap_s=(0.3, 0.8)),
    places=["underwater"],
    distance_m=(15, 30),
    category="ANMLAqua",
)
def whale_call(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Beat]:
    """Moans, rising whoops and high cries that ring in an air sac and echo off the surface and the seabed."""
    moan_hz, sac_cm, seabed_s = take.around(blend(size, 330, 140)), blend(size, 25, 50), take.between(0.25, 0.5)
    units = [(1.5, [0.7, 1.2, 1.1, 0.7]), (0.8, [0.5, 0.7, 1.2, 2.2]), (1.3, [1.5, 2.4, 1.9, 1.0])]
    while True:
        usual_s, tune = take.choose(*units)
        length_s = take.around(usual_s, 0.25)
        moan = Call(
            length_s,
            tune=take.around(1) * glide(tune, ease=0.3),
            loudness=unsteady(take, length_s, [0, 0.7, 1, 1, 0.7, 0], rate_hz=7, depth_st=4),
            press=take.between(0.0, 0.15),
            breath=0.03,
            roughness=[0.3, 0.05, 0.05, 0.1],
        )
        call = utter(take, Throat(moan_hz, sac_cm), moan, waver_st=0.3, waver_hz=6)
        call = dsp.lowpass(take, dsp.lowpass(take, call, 1.6 * moan_hz), 2.2 * moan_hz)  # blubber
        echoes = (dsp.after(take, bounce * seabed_s, 0.35**bounce * call) for bounce in (1, 2, 3))
        yield Beat(dsp.mix(call, *echoes), length_s + take.between(0.2, 0.8))  # it does not wait for the echoes


@recipe(
    "dolphin",
    "whistle",
    nouns={"porpoise": {"size": 0.1}},
    verbs=["click", "squeak", "chirp", "chatter", "squeal"],
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    places=["field"],
    distance_m=(3, 10),
    category="ANMLAqua",
)
def dolphin_whistle(take: Take, *, size: Size = vary(0.2, 0.6)) -> Iterator[Audio]:
    """Its own looping whistle, and trains of clicks that speed up into a creak."""
    hz = blend(size, 9000, 3500)
    signature = glide(
        [hz * take.between(*span) for span in ((0.55, 0.7), (1, 1.4), (0.7, 1), (1, 1.4), (0.6, 1.2))], ease=0.3
    )
    while True:
        whistle_s, train_s = take.between(0.4, 0.8), take.between(0.4, 0.9)
        whistle = dsp.tone(
            take, whistle_s, unsteady(take, whistle_s, signature, rate_hz=25, depth_st=0.2), harmonics_db=[0, -14]
        )
        whistle = dsp.shape(whistle, unsteady(take, whistle_s, [0, 1, 1, 1, 0.7, 0], rate_hz=20, depth_st=6))
        clicks = dsp.pulses(take, train_s, glide([15, 35, 110, take.between(200, 600)]), jitter=0.03, shimmer_db=2)
        clicks = dsp.fade(take, dsp.bandpass(take, clicks, 0.7 * hz, q=1.5), out_s=0.05)
        yield dsp.mix(dsp.peak(clicks), dsp.after(take, take.between(0.3, 1) * train_s, dsp.peak(whistle, -6)))


source("orca", nouns=["killer whale"], is_a="dolphin", usual="call", settings={"size": vary(0.7, 1)})


@recipe(
    "orca",
    "call",
    verbs=["scream", "cry", "sing"],
    rhythm=Spaced(gap_s=(0.15, 0.7)),
    places=["field"],
    distance_m=(3, 10),
    category="ANMLAqua",
)
def orca_call(take: Take, *, size: Size = vary(0.7, 1)) -> Iterator[Audio]:
    """The call of its pod: lips under the blowhole buzz, leap to a brassy note, and slide off it."""
    orca = Throat(take.around(blend(size, 1400, 650), 0.2), take.between(9, 14))
    usual_s, leaps_at = take.between(0.4, 1.0), take.between(0.1, 0.3)
    dialect = [0.35, 0.45, 1, take.between(0.9, 1.3), take.choose(0.6, 0.8, 1.3)]
    while True:
        call = Call(
            take.around(usual_s, 0.15),
            tune=take.around(1, 0.04) * glide(dialect, [0, leaps_at, leaps_at + 0.06, 0.7, 1]),
            loudness=[0, 0.6, 1, 1, 0.7, 0],
            press=0.65,
            breath=0.2,
            roughness=[0.8, 0.25, 0.15, 0.4],
            subharmonics=0.3,
            band_hz=(500, 4500),
        )
        yield utter(take, orca, call, waver_st=0.5, softness=1.5)


@recipe(
    "seal",
    "bark",
    nouns={"sea lion": {}, "seal pup": {"age": 0.1}},
    verbs=["honk"],
    rhythm=Bouts(rate_hz=(2, 2.8), events=(4, 8), rest_s=(0.4, 0.9), jitter=0.05),
    places=["field", "yard"],
    distance_m=(4, 15),
    category="ANMLAqua",
)
def seal_bark(take: Take, *, size: Size = vary(0.3, 0.9), age: Age = ADULT) -> Iterator[Audio]:
    """Even, hollow honks that stop as sharply as they start."""
    seal = Throat.of_animal(take, size, age, pitch_hz=(430, 240), tract_cm=(18, 28))
    while True:
        call = Call(
            take.between(0.22, 0.3),
            tune=take.around(1, 0.03) * glide([0.6, 0.95, 1.05, 1, 0.8], ease=0.25),
            loudness=[0, 0.7, 1, 1, 0.8, 0],
            mouth=[0.5, 1, 0.7, 0.3],
            tongue=[-0.2, -0.5, -0.8],
            press=0.75,
            breath=0.2,
            roughness=[0.7, 0.3, 0.4],
            subharmonics=0.4,
            band_hz=(400, 2200),
            level_db=take.between(-3, 0),
        )
        yield utter(take, seal, call)
