"""What `utter` makes a throat do, written as a series of poses (`Gesture`) or as curves (`Call`)."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache
from itertools import chain
from typing import ClassVar, NamedTuple, Self

import numpy as np

from ._larynx import Movement, air_rms
from .contours import frames_for
from .curves import db, semitones, stretch
from .take import Audio, Curve, Take
from .throats import Throat, formants_of

_POSES_HZ = 500
_DULL_POSES_HZ, _DULL_UP_TO_HZ = 250, 16_000  # enough at a sample rate that holds no sharp clicks
_LOUDNESS_POWER = 0.4  # levels glide evenly in loudness, which grows about as this power of amplitude
_MUSCLE_S = 0.011  # muscles turn no corners: the deviation of the bell curve that rounds them
# Folds that swing less close less sharply, so a voice that fades loses its upper harmonics first.
_PRESS_A_DB, _SLACK_AT_DB = 0.012, -22.0


class Vowel(NamedTuple):
    """A shape of the mouth, as the lowest formants that it gives a man. Other throats scale them.

    Args:
        first: In hertz, from 250 (jaw shut) to 950 (gaping).
        second: In hertz, from 700 (tongue back) to 2300 (tongue forward).
        third: In hertz, from 1500 to 3000.

    Example:
        >>> dsp.VOWELS["ah"].toward(dsp.VOWELS["ee"], 0.5)
        Vowel(first=520.0, second=1715.0, third=2735.0)
    """

    first: float
    second: float
    third: float

    def toward(self, other: "Vowel", share: float) -> "Vowel":
        """The shape that lies `share` (0 to 1) of the way to another."""
        (a, b, c), (x, y, z) = self, other
        return Vowel(a + share * (x - a), b + share * (y - b), c + share * (z - c))


VOWELS = {
    "ee": Vowel(290, 2250, 2950),
    "ih": Vowel(410, 1930, 2570),
    "eh": Vowel(550, 1780, 2500),
    "ae": Vowel(700, 1650, 2430),
    "ah": Vowel(750, 1180, 2520),
    "uh": Vowel(600, 1270, 2480),
    "er": Vowel(480, 1400, 2350),
    "aw": Vowel(590, 900, 2480),
    "oh": Vowel(460, 850, 2400),
    "oo": Vowel(320, 900, 2260),
    "mm": Vowel(250, 1150, 2250),
    "gape": Vowel(920, 1450, 2600),
}


class Gesture:
    """A vocal sound as a series of poses: speech, a cough, a laugh. It starts silent, in the pose given here.

    Args:
        vowel: The shape of the mouth.
        pose: Any of these, which `to` takes too.
            Levels, from `Gesture.OFF` to about 0 dB: `voice` (the folds), `air` (turbulence in the throat) and
            `hiss` (turbulence at the tongue, teeth or nostrils).
            `hiss_hz` is the resonance in front of that hiss in a man, 1000 to 6000.
            `pitch` is in semitones above the throat's own, -12 to 36.
            From 0 to 1: `press` (a soft hoot to a strained yell), `rough` (clear harmonics to chaos), `halving`
            (the octave below), `rattle` (how far mucus or the uvula chops the flow) and `shut` (how much of the
            sound must leave through the nose). Where `voice` is below its loudest, `press` slackens with it.

    Example:
        >>> hey = dsp.Gesture(dsp.VOWELS["eh"]).to(0.05, air=-10).to(0.05, voice=0, pitch=7)
        >>> hey.to(0.3, dsp.VOWELS["ee"], pitch=2).hush(0.1).duration_s
        0.5
    """

    OFF: ClassVar[float] = -90.0

    def __init__(self, vowel: Vowel = VOWELS["uh"], **pose: float) -> None:
        self.times_s: list[float] = [0.0]
        self.poses: list[dict[str, float]] = [_moved(_AT_REST, vowel, pose)]

    @property
    def duration_s(self) -> float:
        """The time of the last pose."""
        return self.times_s[-1]

    @property
    def vowel(self) -> Vowel:
        """The shape that the mouth has reached."""
        pose = self.poses[-1]
        return Vowel(pose["first"], pose["second"], pose["third"])

    def to(self, glide_s: float, vowel: Vowel | None = None, **pose: float) -> Self:
        """Glides to a new pose in `glide_s`. Whatever it does not name stays as it was."""
        self.poses.append(_moved(self.poses[-1], vowel, pose))
        self.times_s.append(self.times_s[-1] + glide_s)
        return self

    def hush(self, glide_s: float, vowel: Vowel | None = None, **pose: float) -> Self:
        """As `to`, into silence."""
        return self.to(glide_s, vowel, voice=self.OFF, air=self.OFF, hiss=self.OFF, **pose)

    def then(self, pause_s: float, following: "Gesture") -> Self:
        """Goes on with another gesture, after a pause."""
        start_s = self.duration_s + pause_s
        self.times_s += [start_s + time_s for time_s in following.times_s]
        self.poses += following.poses
        return self

    def _movement(self, take: Take, throat: Throat) -> Movement:
        poses_hz = _POSES_HZ if take.sample_rate > _DULL_UP_TO_HZ else _DULL_POSES_HZ
        frames, muscle = int(self.duration_s * poses_hz) + 2, _muscle(poses_hz)
        times_s, poses_s = np.arange(frames) * (self.duration_s / (frames - 1)), np.array(self.times_s)
        table = np.fromiter(chain.from_iterable(map(dict.values, self.poses)), float).reshape(len(self.poses), -1)
        values = dict(zip(_AT_REST, table.T, strict=True))

        def track(name: str) -> Audio:
            return np.interp(times_s, poses_s, values[name])

        def amplitude(name: str) -> Audio:
            loudness = np.interp(times_s, poses_s, db(_LOUDNESS_POWER * values[name]) * (values[name] > self.OFF))
            return loudness * loudness * np.sqrt(loudness)

        led_s = np.arange(-(len(muscle) // 2), frames + len(muscle) // 2) * times_s[1]
        pitch_st, first, second, third = (
            np.correlate(np.interp(led_s, poses_s, values[name]), muscle) for name in ("pitch", *Vowel._fields)
        )
        # The tongue drags the fourth and fifth formants a little way with it.
        a_mans_hz = first, second, third, 2750 + 0.28 * third, 4100 + 0.15 * second, np.full(frames, 5500.0)
        lowest_hz = [hz * throat.scale for hz in a_mans_hz if 1.2 * throat.scale * hz.max() < take.top_hz]
        hisses = values["hiss"].max() > self.OFF
        voice = amplitude("voice")
        fading_db = 20 * np.log10(np.maximum(voice / (voice.max() + 1e-9), db(_SLACK_AT_DB)))
        return Movement(
            voice=voice,
            air=amplitude("air"),
            pitch_hz=throat.pitch_hz * semitones(pitch_st),
            press=track("press") + _PRESS_A_DB * (fading_db + 2),
            rough=track("rough"),
            halving=track("halving"),
            formants_hz=formants_of(take, throat, np.full(frames, 0.5), 0.0, lowest_hz),
            jitter_st=0.13,
            shimmer_db=0.5,
            hiss=(amplitude("hiss"), track("hiss_hz") * throat.scale**0.6) if hisses else None,
            rattle=track("rattle") if values["rattle"].any() else None,
            shut=track("shut") if values["shut"].any() else None,
        )


_AT_REST = {
    **dict.fromkeys(("voice", "air", "hiss"), Gesture.OFF),
    **dict.fromkeys(("pitch", "rough", "halving", "rattle", "shut"), 0.0),
    "hiss_hz": 4000.0,
    "press": 0.5,
    **VOWELS["uh"]._asdict(),
}


@cache
def _muscle(poses_hz: int) -> Audio:
    deviation = _MUSCLE_S * poses_hz
    bell = np.exp(-0.5 * (np.arange(-round(3 * deviation), round(3 * deviation) + 1) / deviation) ** 2)
    return bell / bell.sum()


def _moved(pose: dict[str, float], vowel: Vowel | None, changes: dict[str, float]) -> dict[str, float]:
    pose = pose | changes
    if len(pose) > len(_AT_REST):
        raise ValueError(f"a pose has {', '.join(_AT_REST)}, not {', '.join(pose.keys() - _AT_REST.keys())}")
    if vowel:
        pose["first"], pose["second"], pose["third"] = vowel
    return pose


@dataclass(frozen=True, eq=False)
class Call:
    """A gesture of one breath, written as curves that are stretched over it: a bark, a meow, a caw.

    Args:
        duration_s: How long it lasts, above 0.
        tune: Its pitch, as a ratio to the throat's own: 0.25 to 4.
        loudness: Its amplitude, from 0 up. Only the shape counts.
        mouth: From shut (0) to wide open (1).
        tongue: From back (-1, "oo") to front (1, "ee").
        formants_hz: Sets the lowest formants outright, in place of `mouth` and `tongue`.
        press: From a soft, nearly pure hoot (0) to a strained yell (1).
        breath: The share of air noise, from 0 (none) to 1 (a whisper).
        roughness: From clear harmonics (0) to chaos (1).
        subharmonics: The strength of the octave below, 0 to 1.
        jitter_st: How much the pitch differs from one cycle to the next: 0 to 1.
        shimmer_db: The same for the level: 0 to 3.
        nasal: How far the nose is open, 0 to 1.
        band_hz: The band that a muzzle or beak sends out, low and high. By default all of the sound gets out.
        spill_db: How much gets out above that band: -40 to 0.
        level_db: The RMS of the whole call.

    Example:
        >>> yelp = dsp.Call(0.2, tune=[0.6, 1, 0.9, 0.4], mouth=[0.6, 1, 0.2], roughness=[0.5, 0.1, 0.3])
    """

    duration_s: float
    _: KW_ONLY
    tune: Curve = 1.0
    loudness: Curve = (0.0, 1.0, 1.0, 0.8, 0.0)
    mouth: Curve = 0.5
    tongue: Curve = 0.0
    formants_hz: Sequence[Curve] = ()
    press: Curve = 0.5
    breath: Curve = 0.1
    roughness: Curve = 0.0
    subharmonics: Curve = 0.0
    jitter_st: float = 0.2
    shimmer_db: float = 1.0
    nasal: float = 0.0
    band_hz: tuple[Curve, Curve] | None = None
    spill_db: float = -24.0
    level_db: float = 0.0

    def _movement(self, take: Take, throat: Throat) -> Movement:
        frames = frames_for(take, self.duration_s, self.tune, self.loudness, self.mouth, self.press, self.roughness)
        loudness, breath = stretch(self.loudness, frames), np.minimum(np.maximum(stretch(self.breath, frames), 0), 1)
        lowest_hz = [stretch(hz, frames) for hz in self.formants_hz]
        edges_hz = [hz if isinstance(hz, int | float) else stretch(hz, frames) for hz in self.band_hz or ()]
        return Movement(
            voice=loudness * np.sqrt(1 - breath * breath),
            air=loudness * breath * (1 / air_rms(take, throat)),
            pitch_hz=throat.pitch_hz * stretch(self.tune, frames),
            press=stretch(self.press, frames),
            rough=stretch(self.roughness, frames),
            halving=stretch(self.subharmonics, frames),
            formants_hz=formants_of(take, throat, stretch(self.mouth, frames), stretch(self.tongue, frames), lowest_hz),
            jitter_st=self.jitter_st,
            shimmer_db=self.shimmer_db,
            nasal=self.nasal,
            band=(edges_hz[0], edges_hz[1], self.spill_db) if edges_hz else None,
            level_db=self.level_db,
        )
