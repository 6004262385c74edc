"""Many people raising their voices."""

from collections.abc import Callable
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Gesture, Throat, blend
from procsynth.library import Audio, Choice, Continuous, Effort, Once, Size, Take, play, recipe, vary

from ._calls import boo_gesture, scream_gesture, shout_gesture, whoop_gesture
from ._chanting import chant
from ._laughter import Habits, laugh_gesture
from ._poses import AE, AH, EH, UH
from ._throng import brought_to, caller, far_take, talker
from ._whistling import blown

_ARENAS = ("hall", "hall", "street", "field")
_ADULTS = ("male", "female", "male", "female")


def _chorus(take: Take, call: Callable[[Throat], Gesture], *, people: int, near_db: float, pause_s: dsp.Span) -> Audio:
    """Everyone makes the same kind of call, each in their own time. RMS 1."""
    far = far_take(take)
    callers = [caller(far, voice, call, pause_s=pause_s) for voice in _ADULTS]
    mass = dsp.throng(far, callers, people, rt60_s=take.between(0.5, 1.1))
    return dsp.level(brought_to(take, far, mass + dsp.level(dsp.throng(far, callers, 5, spread_db=10), near_db)))


def _roar(take: Take) -> Audio:
    """Open vowels from too many throats to tell apart."""
    return dsp.noise(take, take.duration_s, {200: -16, 550: -2, 900: 0, 1500: -3, 3000: -10, 5000: -24, 10_000: -36})


def _finger_whistle(take: Take) -> Audio:
    length_s = take.between(0.4, 1.0)
    contour = take.choose([0.7, 1, 1.02, 1, 0.75], [0.7, 1, 0.8, 1.05, 0.7])
    return blown(take, length_s, take.between(2200, 3200) * dsp.curve(take, length_s, contour), [0.3, 1, 1, 0.4])


@recipe(
    "crowd",
    "cheer",
    verbs={"roar": {"size": 0.95}, "whoop": {}, "celebrate": {}, "hoot": {}, "go wild": {"effort": 0.95}},
    names={"cheer": {}, "stadium": {"size": 0.95}},
    rhythm=Continuous(),
    places=_ARENAS,
    distance_m=(4, 12),
    category="CRWDCheer",
)
def cheer(take: Take, *, size: Size = vary(0.15, 0.85), effort: Effort = vary(0.6, 0.95)) -> Audio:
    """Yells, whoops, screams and whistles over a roar that surges."""
    duration_s = take.duration_s

    def call(throat: Throat) -> Gesture:
        return take.choose(whoop_gesture, shout_gesture, shout_gesture, scream_gesture, scream_gesture)(
            take, throat, effort
        )

    voices = _chorus(take, call, people=round(blend(size, 8, 48)), near_db=blend(size, 13, 1), pause_s=(0.05, 0.4))
    whistles = ((start_s, _finger_whistle(take)) for start_s in dsp.random_times(take, duration_s, 0.5 * effort))
    claps = play(take, duration_s, "crowd", "applaud", size=size)
    everyone = voices + dsp.level(_roar(take), blend(size, -26, -9)) + dsp.level(claps, take.between(-20, -13))
    return everyone * dsp.swell(take, duration_s, rate_hz=0.6, depth_db=2) + 0.4 * dsp.scatter(
        take, duration_s, whistles
    )


@recipe(
    "crowd",
    "shout",
    verbs={
        "yell": {},
        "holler": {},
        "protest": {},
        "riot": {},
        "scream": {"effort": 1.0},
        "shriek": {"effort": 1.0},
        "brawl": {},
        "chant": {"manner": "chanting"},
    },
    names=["riot", "uproar", "commotion"],
    rhythm=Continuous(),
    places=_ARENAS,
    distance_m=(4, 12),
    category="CRWDAngr",
)
def shout(
    take: Take,
    *,
    size: Size = vary(0.2, 0.7),
    effort: Effort = vary(0.55, 0.85),
    manner: Annotated[str, Choice(("unruly", "chanting"), "each in their own time, or all as one")] = "unruly",
) -> Audio:
    """Everyone yelling over each other, at its height screaming; or one slogan in unison."""
    if manner == "chanting":
        far = far_take(take)
        return brought_to(take, far, chant(far, people=round(blend(size, 10, 48)), effort=effort))

    def call(throat: Throat) -> Gesture:
        return (scream_gesture if take.chance(0.7 * effort**8) else shout_gesture)(take, throat, effort)

    voices = _chorus(take, call, people=round(blend(size, 4, 40)), near_db=blend(size, 5, -7), pause_s=(0.15, 0.7))
    return voices + dsp.level(_roar(take), blend(size, -26, -6))


@recipe(
    "crowd",
    "boo",
    verbs=["jeer", "heckle"],
    names=["boo", "jeer"],
    rhythm=Continuous(),
    places=_ARENAS,
    distance_m=(4, 12),
    category="CRWDReac",
)
def boo(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """Long, low, sinking "oo" on every pitch at once, and a heckler or two."""

    def call(throat: Throat) -> Gesture:
        return (shout_gesture if take.chance(0.25) else boo_gesture)(take, throat, effort)

    voices = _chorus(take, call, people=round(blend(size, 6, 48)), near_db=blend(size, 2, -8), pause_s=(0.1, 0.5))
    return voices + dsp.level(_roar(take), blend(size, -22, -10))


@recipe(
    "crowd",
    "laugh",
    verbs={"chuckle": {"effort": 0.25}, "giggle": {"effort": 0.3}},
    names=["canned laughter"],
    rhythm=Once(),
    places=["hall", "workshop", "room"],
    distance_m=(2, 6),
    category="CRWDLaff",
)
def laugh(take: Take, *, size: Size = vary(0.1, 0.6), effort: Effort = vary(0.45, 0.85)) -> Audio:
    """A wave of laughter that breaks at once, and ebbs to a few stragglers."""
    wave = Take(
        seed=int(take.noise_rng().integers(2**63)),
        duration_s=min(take.duration_s, blend(effort, 3, 6)),
        sample_rate=take.sample_rate,
    )

    def call(throat: Throat) -> Gesture:
        mouth, pitch_st = take.choose(AH, AE, UH, EH), take.around(blend(effort, 17, 27), 0.12) / throat.scale**1.5
        habits, count, beat_s = Habits(air_db=-13, whooping=0.1), take.integer(6, 13), take.between(0.15, 0.21)
        return laugh_gesture(take, habits, mouth, count=count, beat_s=beat_s, pitch_st=pitch_st, press=0.65)

    far = far_take(wave)
    laughers = [caller(far, voice, call, pause_s=(0.01, 0.1)) for voice in _ADULTS]
    mass = dsp.throng(far, laughers, round(blend(size, 3, 24)), rt60_s=take.between(0.3, 0.6))
    mass *= dsp.curve(far, far.duration_s, [0, 0.9, 1, 0.3, 0], at=[0, 0.07, 0.3, 0.65, 1])
    # The nearest start with the rest, and outlast them.
    near = dsp.scatter(far, far.duration_s, ((0.0, one * dsp.db(-4 * rank)) for rank, one in enumerate(laughers[1:])))
    near *= dsp.curve(far, far.duration_s, [1, 1, 0.6, 0], at=[0, 0.5, 0.9, 1])
    return brought_to(wave, far, dsp.level(mass) + dsp.level(near, blend(size, 9, -2)))


@recipe(
    "children",
    "play",
    nouns=["kids", "schoolchildren"],
    verbs=["romp", "frolic", "scamper"],
    names=["playground", "schoolyard", "recess"],
    rhythm=Continuous(),
    places=["yard", "yard", "street"],
    distance_m=(6, 15),
    ambience=True,
    category="CRWDChld",
)
def play_outside(take: Take, *, size: Size = vary(0.2, 0.7), effort: Effort = vary(0.55, 0.9)) -> Audio:
    """A playground: shouts and the odd shriek over high, excited chatter."""

    def call(throat: Throat) -> Gesture:
        if take.chance(0.2):
            return scream_gesture(take, throat, effort, length_s=(0.15, 0.6), arch_st=3, tearing=0.4)
        return take.choose(shout_gesture, shout_gesture, shout_gesture, whoop_gesture)(take, throat, effort)

    far = far_take(take)
    calls = [caller(far, "childlike", call, pause_s=(0.2, 1.2)) for _ in range(3)]
    yard = dsp.throng(far, [talker(far, "childlike", effort), *calls], round(blend(size, 6, 30)), rt60_s=0.6)
    return brought_to(take, far, yard + dsp.level(dsp.throng(far, calls, 5, spread_db=12), blend(size, 8, -1)))
