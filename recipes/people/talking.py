"""One person speaking, with no words."""

from procsynth import dsp
from procsynth.dsp import Throat, blend, utter
from procsynth.library import Age, Audio, Continuous, Effort, Speed, Take, recipe, vary

from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import OFF
from ._speech import SPEAKING_VERBS, Manner, speech


@recipe(
    "person",
    "talk",
    nouns=["narrator", "announcer", "commentator", "reporter", "presenter", "talker"],
    verbs={
        **{verb: {} for verb in SPEAKING_VERBS},
        **{verb: {"effort": 0.1} for verb in ("mumble", "mutter", "murmur")},
        **{verb: {"effort": 0.75} for verb in ("announce", "argue", "exclaim", "preach")},
    },
    names=["speech", "voice", "talk", "speak", "narration", "monologue", "announcement", "lecture", "commentary"],
    context=["question", "something", "word", "phrase", "sentence", "language", "give", "deliver"],
    rhythm=Continuous(),
    distance_m=(0.4, 2),
    category="VOXMisc",
)
def talk(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.35, 0.65),
    speed: Speed = vary(0.35, 0.65),
) -> Audio:
    """Phrases of made-up syllables, with the melody and breaths of speech but no words."""
    throat = Throat.of_person(take, voice, age)
    pace_hz = blend(speed, 3.4, 7.2) * (1 - 0.2 * throat.frailty) / throat.scale**0.3
    manner = Manner(pace_hz, effort, melody_st=take.between(2.5, 6))
    spoken = utter(take, throat, speech(take, take.duration_s, manner))
    return dsp.fit(take, spoken, take.duration_s)


@recipe(
    "person",
    "whisper",
    names=["whisper"],
    context=["word", "secret"],
    rhythm=Continuous(),
    distance_m=(0.15, 0.6),
    category="VOXWhsp",
)
def whisper(take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, speed: Speed = vary(0.3, 0.6)) -> Audio:
    """Speech with no words, in which the hiss of half-open folds stands in for their buzz."""
    throat = Throat.of_person(take, voice, age)
    gesture = speech(take, take.duration_s, Manner(blend(speed, 3.2, 6.5), syllables=(3, 9)))
    for pose in gesture.poses:
        # A narrow or shut mouth lets little of the hiss out, and the open folds raise the lowest formant.
        hiss_db = pose["voice"] - 24 + (pose["first"] - 600) / 40 - 9 * pose["shut"]
        pose.update(air=max(-42, pose["air"] - 3, hiss_db), voice=OFF, shut=0, first=0.55 * pose["first"] + 470)
    return dsp.fit(take, utter(take, throat, gesture, softness=0.9), take.duration_s)
