"""Sounds made at the lips and teeth."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Gesture, Throat, blend, utter
from procsynth.library import Age, Audio, Effort, Spaced, Speed, Take, recipe, vary

from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import EE, ER, IH, MM, OFF, OO, UH
from ._whistling import blown

_NEAR_M = (0.3, 1.2)


@recipe(
    "person",
    "whistle",
    names=["whistle"],
    context=["tune", "melody", "song"],
    rhythm=Spaced(gap_s=(0.15, 0.45)),
    distance_m=(0.6, 3),
    category="WHSTHmn",
)
def whistle(take: Take, *, effort: Effort = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """The mouth rings like a bottle, and the tongue slides it from note to note."""
    lowest_hz, beat_s = take.around(blend(effort, 950, 1500), 0.1), blend(speed, 0.42, 0.16)
    scale_st, step = (0, 2, 4, 5, 7, 9, 12), take.integer(1, 5)
    while True:
        times_s, notes_st, flows = [0.0], [scale_st[step] - 3.0], [0.0]
        for _ in range(take.integer(3, 7)):
            step = min(max(step + take.choose(-2, -1, -1, 1, 1, 3), 0), len(scale_st) - 1)
            note_st, note_s = (
                scale_st[step] + take.between(-0.3, 0.3),
                take.around(beat_s, 0.12) * take.choose(0.6, 1, 1, 2),
            )
            times_s += [times_s[-1] + share * note_s for share in (0.25, 0.8, 1)]
            notes_st += [note_st, note_st + take.between(-0.2, 0.4), note_st - take.between(0, 2)]
            flows += [take.between(0.6, 1), take.between(0.5, 1), take.choose(0, 0.1, 0.5)]
        length_s, at = times_s[-1], [time_s / times_s[-1] for time_s in times_s]
        pitch_hz = lowest_hz * dsp.semitones(dsp.curve(take, length_s, notes_st, at=at))
        yield blown(take, length_s, pitch_hz, dsp.curve(take, length_s, flows, at=at))


@recipe(
    "person",
    "shush",
    verbs=["hush", "hiss"],
    names=["shush", "shh"],
    rhythm=Spaced(gap_s=(0.3, 0.9)),
    distance_m=_NEAR_M,
    category="VOXReac",
)
def shush(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """A long "shh": a jet of air against the teeth, behind pouted lips."""
    throat = Throat.of_person(take, voice, age)
    while True:
        length_s, cavity_hz = take.around(blend(effort, 1.1, 0.55), 0.25), take.around(2700, 0.06)
        gesture = Gesture(EE.toward(OO, 0.2), hiss_hz=0.85 * cavity_hz)
        gesture.to(0.2 * length_s, hiss=0, air=-14, hiss_hz=cavity_hz).to(0.55 * length_s, hiss=-3)
        yield utter(take, throat, gesture.hush(0.25 * length_s, hiss_hz=0.85 * cavity_hz))


@recipe(
    "person",
    "spit",
    verbs=["spit out"],
    names=["spit"],
    rhythm=Spaced(gap_s=(0.7, 1.5)),
    distance_m=_NEAR_M,
    category="HMNSpit",
)
def spit(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.3, 0.9)
) -> Iterator[Audio]:
    """A wet "ptoo" from the lips, and the small splat where it lands."""
    throat = Throat.of_person(take, voice, age)
    while True:
        jet_s = take.around(blend(effort, 0.1, 0.2), 0.2)
        gesture = Gesture(IH, hiss_hz=1100, rattle=0.5).to(0.003, hiss=-10, air=-14).to(0.04, hiss=-3, hiss_hz=4200)
        gesture.to(jet_s, OO.toward(ER, 0.4), hiss=-16, air=-8, hiss_hz=2200, rattle=0.2).hush(0.12)
        spray = dsp.crackle(take, jet_s, [900, 100], hz=(1500, 9000), strength=[1, 0])
        splat = dsp.after(take, take.between(0.3, 0.45), dsp.burst(take, 0.06, (700, 5000)))
        yield dsp.mix(
            dsp.peak(utter(take, throat, gesture, rattle_hz=130, softness=1.8)),
            dsp.peak(spray, -5),
            dsp.peak(splat, -17),
        )


@recipe(
    "person",
    "kiss",
    verbs=["smooch", "smack lips", "blow a kiss"],
    names=["kiss", "smooch"],
    rhythm=Spaced(gap_s=(0.4, 1.1)),
    distance_m=_NEAR_M,
    category="HMNKiss",
)
def kiss(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """Air squeaks in between pursed, wet lips, which part with a smack."""
    throat = Throat.of_person(take, voice, age)
    while True:
        suck_s, cavity_hz = take.around(blend(effort, 0.1, 0.3), 0.3), take.around(1700, 0.15) * throat.scale
        squeak = dsp.stick_slip(
            take, suck_s, [take.between(250, 600), take.between(900, 1800)], irregularity=0.25, breaks_hz=15
        )
        squeak = dsp.shape(dsp.bandpass(take, squeak, [1.3 * cavity_hz, 2.4 * cavity_hz], q=2), [0, 0.4, 0.6, 1, 0.3])
        smack = dsp.emphasise(
            take, dsp.burst(take, 0.05, (600, 9000)), [0.7 * cavity_hz, 1.5 * cavity_hz], gain_db=18, q=5
        )
        mwah = (
            Gesture(MM, pitch=4, press=0.25).to(0.02, air=-6, voice=take.choose(OFF, OFF, -3)).hush(0.14, UH, pitch=0)
        )
        parting = dsp.mix(dsp.peak(smack), dsp.peak(utter(take, throat, mwah), -18))
        yield dsp.join(dsp.peak(squeak, -2), parting)
