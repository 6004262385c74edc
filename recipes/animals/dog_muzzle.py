"""What a dog does with its nose and tongue."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, glide, moods, utter
from procsynth.library import Audio, Beat, Bouts, Effort, SelfTimed, Size, Steady, Take, recipe, vary

from ._mammal import airflow

_GAPING = (2, 3.4, 6)  # the resonances of a mouth that hangs open like a horn, over the lowest of an even tube
_TONGUE_HEAVES = glide([0.85, 1, 0.9])


@recipe(
    "dog",
    "pant",
    verbs=["breathe", "huff"],
    rhythm=SelfTimed(),
    places=["room", "yard"],
    distance_m=(0.3, 1),
    category="ANMLDog",
)
def pant(take: Take, *, size: Size = vary(0.3, 0.9), effort: Effort = vary(0.3, 0.8)) -> Iterator[Beat]:
    """Quick, shallow breaths over a hanging tongue: a strong one out and a thinner one in."""
    tract_cm = take.around(blend(size, 18, 26), 0.08)
    usual_s = take.around(blend(size, 0.23, 0.32), 0.12)
    in_db = take.between(-18, -9)
    dog, muzzle_hz = Throat(3600 / tract_cm, tract_cm), (250, 4500)
    for force in moods(take, effort, spread=0.2):
        cycle_s = take.around(usual_s * blend(force, 1.2, 0.85), 0.12)
        if take.chance(0.07):
            yield Beat(_licks_its_chops(take), take.between(0.3, 0.5))
        push = Call(
            0.5 * cycle_s,
            tune=[1, 0.72],
            loudness=[0, 0.6, 1, 0.9, 0.4, 0],
            mouth=[0.7, take.between(0.85, 1), 0.75],
            formants_hz=[take.around(ratio * dog.formant_hz, 0.04) * _TONGUE_HEAVES for ratio in _GAPING],
            breath=1 - 0.15 * force,
            roughness=0.8,
            band_hz=muzzle_hz,
            spill_db=-4,
        )
        out = utter(take, dog, push, softness=0.8)
        back = airflow(
            take,
            0.42 * cycle_s,
            [0, 0.6, 1, 0.7, 0],
            tract_cm=0.88 * tract_cm,
            mouth=0.8,
            softness=2,
            level_db=in_db,
            band_hz=muzzle_hz,
            spill_db=-13,
        )
        breath = dsp.join(out, dsp.silence(take, 0.04 * cycle_s), back)
        spit = dsp.crackle(take, take.seconds(breath), 12, hz=(2000, 8000))
        breath = dsp.level(breath) + dsp.peak(spit, -6)
        yield Beat(breath * dsp.db(blend(force, -7, 0) + take.between(-6, 0)), cycle_s)


def _licks_its_chops(take: Take) -> Audio:
    """The tongue is drawn in to wet it, and the jaws smack shut and part again."""
    return dsp.peak(dsp.crackle(take, 0.25, [120, 10, 10, 90], hz=(900, 7000), t60_s=0.008), 6)


@recipe(
    "dog",
    "sniff",
    verbs=["snuffle", "smell", "snort"],
    rhythm=Bouts(rate_hz=(4.5, 6), events=(3, 7), rest_s=(0.3, 0.7), jitter=0.08),
    places=["room", "yard"],
    distance_m=(0.2, 0.8),
    category="ANMLDog",
)
def sniff(take: Take, *, size: Size = vary(0.3, 0.9)) -> Iterator[Audio]:
    """Bursts of tiny breaths, drawn in at the front of the nostrils and let out at their side slits."""
    nose_cm = take.around(blend(size, 6, 11))
    while True:
        drawn = airflow(
            take, take.between(0.08, 0.13), [0, 0.4, 1, 0.7, 0.2, 0], tract_cm=nose_cm, mouth=0.5, softness=2.5
        )
        let_out = airflow(take, 0.06, [0, 1, 0.4, 0], tract_cm=1.8 * nose_cm, mouth=0.3, level_db=-16)
        yield dsp.join(drawn, let_out) * dsp.db(take.between(-6, 0))


@recipe(
    "dog",
    "lap",
    verbs=["drink", "slurp", "lick"],
    context=["water", "bowl", "water bowl"],
    rhythm=Steady(rate_hz=(2.7, 3.9), jitter=0.05),
    places=["kitchen", "room", "yard"],
    distance_m=(0.4, 1.2),
    category="ANMLDog",
)
def lap(take: Take, *, size: Size = vary(0.3, 0.9)) -> Iterator[Audio]:
    """The tongue slaps the water and pulls up a column, the jaws snap on it, and the rest falls back."""
    cavity_mm = blend(size, 3, 7)
    while True:
        slap = dsp.burst(take, 0.05, (700, 4500), attack_s=0.006)
        plunge = dsp.bubble_cloud(take, 0.16, [350, 120, 0], radius_mm=0.45 * cavity_mm, octaves=0.7, rise=0.6)
        mouth_hz = take.around(3000 / cavity_mm, 0.15)
        closing = dsp.burst(take, 0.1, (200, 4000), attack_s=0.008)
        jaws = dsp.bandpass(take, closing, [0.85 * mouth_hz, 1.3 * mouth_hz], q=5)
        spill = dsp.bubble_cloud(take, 0.25, [60, 260, 80, 0], radius_mm=1.3, octaves=0.8, rise=0.6)
        snap = dsp.mix(dsp.peak(jaws, take.between(-9, 0)), dsp.peak(spill, take.between(-14, -7)))
        sound = dsp.mix(
            dsp.peak(slap, -13), dsp.peak(plunge, take.between(-9, -3)), dsp.after(take, take.between(0.07, 0.12), snap)
        )
        yield sound * dsp.db(take.between(-4, 0))
