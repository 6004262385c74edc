"""Laughter, from a snicker to a belly laugh."""

from collections.abc import Iterator

from procsynth.dsp import blend
from procsynth.library import Age, Audio, Effort, Spaced, Take, recipe, vary

from ._gesture import AE, AH, EH, ER, IH, OFF, UH, Gesture, Vowel, breathe_in, utter
from ._throat import ANY_ADULT, USUAL_AGE, Voice, throat_of


@recipe(
    "person",
    "laugh",
    verbs={
        **{verb: {"effort": 0.2} for verb in ("chuckle", "chortle")},
        **{verb: {"effort": 0.95} for verb in ("guffaw", "cackle", "crack up")},
    },
    names={"laugh": {}, "laughter": {}, "chuckle": {"effort": 0.2}, "belly laugh": {"effort": 0.95}},
    rhythm=Spaced(gap_s=(0.02, 0.25)),
    distance_m=(0.5, 2.5),
)
def laugh(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A run of "ha" that sinks and slows as the lungs empty, and a gulp of air."""
    throat = throat_of(take, voice, age)
    mouth, beat_s = take.choose(AH, AE, UH, EH).toward(UH, 0.3), take.between(0.17, 0.22)
    air_db = take.between(-19, -11)
    while True:
        pitch_st = (blend(effort, 9, 19) + take.between(-2, 2)) / throat.scale
        count = round(take.around(blend(effort, 4, 11), 0.25))
        run = _run(take, mouth, count, beat_s, pitch_st, press=blend(effort, 0.5, 0.85), air_db=air_db)
        yield utter(take, throat, run, waver_st=0.45, softness=1.3)


@recipe(
    "person",
    "giggle",
    verbs={"titter": {}, "snicker": {"effort": 0.15}, "snigger": {"effort": 0.15}},
    names=["giggle"],
    rhythm=Spaced(gap_s=(0.02, 0.3)),
    distance_m=(0.5, 2),
)
def giggle(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.35, 0.75)
) -> Iterator[Audio]:
    """Quick, high "hee-hee" through a half-shut smile."""
    throat = throat_of(take, voice, age)
    mouth, beat_s = IH.toward(take.choose(EH, ER, AE), take.between(0.2, 0.8)), take.between(0.14, 0.18)
    while True:
        pitch_st = (blend(effort, 11, 18) + take.between(-2, 2)) / throat.scale
        air_db = blend(effort, -8, -20)
        run = _run(take, mouth, take.integer(4, 7), beat_s, pitch_st, press=blend(effort, 0.35, 0.6), air_db=air_db)
        yield utter(take, throat, run, waver_st=0.5, softness=1.3)


def _run(
    take: Take, mouth: Vowel, count: int, beat_s: float, pitch_st: float, *, press: float, air_db: float
) -> Gesture:
    """The belly pumps, and the folds catch each push of air for a moment."""
    run = Gesture(mouth, pitch=pitch_st, press=press)
    sink_st, fade_db, arch_st = take.between(3, 8), take.between(4, 12), take.between(3, 7)
    peak_at = take.between(0, 0.3)
    for index in range(count):
        spent = abs(index / count - peak_at)
        level_db = take.between(-3, 0) - fade_db * spent**1.5
        top_st = pitch_st - sink_st * spent + take.between(-1.5, 1.5)
        pulse_s = take.around(beat_s, 0.08) * (0.92 + 0.25 * spent)
        voiced_s = pulse_s * take.around(0.55 - 0.25 * spent, 0.15) * (take.choose(1, 1, 2) if index == 0 else 1)
        shape, air = mouth.toward(take.choose(ER, AE, UH), take.between(0, 0.25) + 0.2 * spent), level_db + air_db
        run.to(0.12 * pulse_s, air=air - 3, pitch=top_st - arch_st, rough=0.15, press=0.7 * press)
        run.to(0.25 * voiced_s, shape, voice=level_db, air=air - 5, pitch=top_st - 0.3, rough=0.03, press=press)
        run.to(0.35 * voiced_s, voice=level_db - 1, pitch=top_st)
        run.to(0.45 * voiced_s, voice=level_db - 20, air=air, pitch=top_st - arch_st, rough=0.15, press=0.6 * press)
        run.to(0.12 * pulse_s, voice=OFF, air=air - 6).to(max(0.82 * pulse_s - voiced_s - 0.02, 0.01), air=air - 12)
    run.hush(0.06).to(take.between(0.02, 0.12))
    if take.chance(0.45):  # the folds sound on the way in too
        run.to(0.08, EH, air=-22, pitch=pitch_st, rough=0.4, press=0.3)
        run.to(take.between(0.12, 0.25), UH, voice=-17, air=-18, pitch=pitch_st + 3).hush(0.05)
    else:
        breathe_in(take, run, take.between(0.25, 0.4), -22)
    return run
