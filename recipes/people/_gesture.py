"""A vocal sound as a series of poses of the breath, folds and mouth, and the sound that they make."""

from typing import NamedTuple, Self

import numpy as np
from scipy.ndimage import gaussian_filter1d

from procsynth import dsp
from procsynth.library import Audio, Take

from ._throat import Throat

OFF = -90.0  # decibels
_POSES_HZ = 500
_LOUDNESS_POWER = 0.4  # levels glide evenly in loudness, which grows about as this power of amplitude


class Vowel(NamedTuple):
    """The lowest formants of a man's tract, in hertz."""

    first: float
    second: float
    third: float

    def toward(self, other: "Vowel", share: float) -> "Vowel":
        return Vowel(*[own + share * (theirs - own) for own, theirs in zip(self, other, strict=True)])


EE, IH, EH, AE = Vowel(290, 2250, 2950), Vowel(410, 1930, 2570), Vowel(550, 1780, 2500), Vowel(700, 1650, 2430)
AH, UH, ER = Vowel(750, 1180, 2520), Vowel(600, 1270, 2480), Vowel(480, 1400, 2350)
AW, OH, OO = Vowel(590, 900, 2480), Vowel(460, 850, 2400), Vowel(320, 900, 2260)
MM, GAPE = Vowel(250, 1150, 2250), Vowel(920, 1450, 2600)

_AT_REST = {
    "voice": OFF,  # level of the folds, in decibels
    "air": OFF,  # level of turbulence in the throat
    "hiss": OFF,  # level of turbulence at the tongue, teeth or nostrils
    "hiss_hz": 4000.0,  # resonance of the cavity in front of that, in a man
    "pitch": 0.0,  # semitones above the speaking pitch
    "press": 0.5,
    "rough": 0.0,
    "halving": 0.0,  # strength of the octave below
    "rattle": 0.0,  # 0 to 1: how far mucus or the uvula chops the flow
    "shut": 0.0,  # 0 to 1: how much of the sound must leave through the nose
}


class Gesture:
    """`to` glides to a new pose, and whatever it does not name stays as it was."""

    def __init__(self, vowel: Vowel = UH, **pose: float) -> None:
        self.times_s: list[float] = []
        self.poses: list[dict[str, float]] = [_AT_REST]
        self._add(0.0, vowel, pose)
        del self.poses[0]

    @property
    def duration_s(self) -> float:
        return self.times_s[-1]

    @property
    def vowel(self) -> Vowel:
        """The shape that the mouth has reached."""
        return Vowel(*(self.poses[-1][name] for name in Vowel._fields))

    def to(self, glide_s: float, vowel: Vowel | None = None, **pose: float) -> Self:
        self._add(self.duration_s + glide_s, vowel, pose)
        return self

    def hush(self, glide_s: float, vowel: Vowel | None = None, **pose: float) -> Self:
        """Glides into silence."""
        return self.to(glide_s, vowel, voice=OFF, air=OFF, hiss=OFF, **pose)

    def then(self, pause_s: float, following: "Gesture") -> Self:
        """Another gesture, after a pause."""
        start_s = self.duration_s + pause_s
        self.times_s += [start_s + time_s for time_s in following.times_s]
        self.poses += following.poses
        return self

    def tracks(self) -> dict[str, Audio]:
        """Each quantity through time, with levels as amplitudes."""
        times_s = np.linspace(0, self.duration_s, int(self.duration_s * _POSES_HZ) + 2)
        tracks = {}
        for name, values in zip(self.poses[0], np.array([list(pose.values()) for pose in self.poses]).T, strict=True):
            if name in ("voice", "air", "hiss"):
                loudness = dsp.db(_LOUDNESS_POWER * values) * (values > OFF)
                tracks[name] = np.interp(times_s, self.times_s, loudness) ** (1 / _LOUDNESS_POWER)
            else:
                tracks[name] = np.interp(times_s, self.times_s, values)
        for name in ("pitch", *Vowel._fields):  # muscles turn no corners
            tracks[name] = gaussian_filter1d(tracks[name], 0.011 * _POSES_HZ, mode="nearest")
        return tracks

    def _add(self, time_s: float, vowel: Vowel | None, pose: dict[str, float]) -> None:
        if not pose.keys() <= _AT_REST.keys():
            raise ValueError(f"a pose has {', '.join(_AT_REST)}, not {', '.join(pose.keys() - _AT_REST.keys())}")
        self.times_s.append(time_s)
        self.poses.append({**self.poses[-1], **pose, **(vowel._asdict() if vowel else {})})


def utter(
    take: Take,
    throat: Throat,
    gesture: Gesture,
    *,
    waver_st: float = 0.25,
    rattle_hz: float = 35.0,
    softness: float = 1.0,
) -> Audio:
    """The sound of a gesture. A level of 0 dB comes out at an RMS of about 1."""
    length_s, tracks = gesture.duration_s, gesture.tracks()
    control = Take(seed=int(take.noise_rng().integers(2**63)), sample_rate=len(tracks["pitch"]) / length_s)

    def drift(rate_hz: float, depth: float) -> Audio:
        return dsp.wander(control, length_s, rate_hz=rate_hz, depth=depth)

    voiced = tracks["voice"] / (tracks["voice"] + tracks["air"] + 1e-9)
    leak = tracks["voice"] * dsp.db(throat.leak_db + 8 * throat.frailty + 14 * tracks["rough"])
    flow = dsp.white(take, length_s)
    airflow = tracks["air"] + leak
    eddies_hz = 1700 * throat.scale * (0.45 + 0.55 * np.sqrt(airflow / (airflow.max() + 1e-9)))  # faster is brighter
    turbulence = dsp.bandpass(take, flow, eddies_hz, q=0.3) * 2.2
    # Through open folds the windpipe soaks up the lowest formant.
    turbulence = dsp.emphasise(
        take, turbulence, tracks["first"] * throat.scale * throat.formant_shares[0], gain_db=-8, q=2.5
    )
    source = dsp.shape(turbulence, airflow * dsp.db(drift(30, 0.4)))
    if tracks["voice"].any():
        unsteadiness = drift(11, waver_st * (1 + 2 * throat.frailty))
        pitch_hz = throat.pitch_hz * dsp.semitones(tracks["pitch"] + unsteadiness)
        buzz = dsp.folds(
            take,
            length_s,
            pitch_hz=pitch_hz,
            press=np.clip(tracks["press"] + drift(9, 0.04), 0, 1),
            roughness=tracks["rough"] + 0.12 * throat.frailty,
            subharmonics=tracks["halving"],
            jitter_st=0.13,
            shimmer_db=0.5,
        )
        # However hard they are pressed, the folds pass a strong fundamental.
        buzz = dsp.emphasise(take, buzz, pitch_hz, gain_db=7 * float(tracks["press"].mean()), q=1.2)
        # Air escapes in puffs while the folds vibrate, which fuses the noise with the tone.
        source *= 1 + dsp.shape(0.7 * np.minimum(np.abs(buzz), 2.5) - 0.4, voiced)
        source += dsp.shape(buzz, tracks["voice"] * dsp.db(drift(14, 1.0)))
    if tracks["rattle"].any():
        source *= 1 + dsp.shape(flapping(take, length_s, rattle_hz) - 1, tracks["rattle"])

    lowest = [tracks[name] for name in Vowel._fields]
    formants: list[Audio | float] = [*lowest, 2750 + 0.28 * lowest[2], 4100 + 0.15 * lowest[1], 5500.0]
    formants_hz = [
        hz * throat.scale * share * (1 + drift(8, 0.006) * (1 + 2 * voiced))
        for hz, share in zip(formants, throat.formant_shares, strict=True)
        if 1.2 * throat.scale * np.max(hz) < take.top_hz
    ]
    sound = 0.4 * dsp.tract(
        take, source, tract_cm=throat.tract_cm, formants_hz=formants_hz, softness=softness / throat.scale**0.5
    )
    if tracks["shut"].any():
        sound += dsp.shape(dsp.lowpass(take, sound, 400 * throat.scale) - 0.85 * sound, tracks["shut"])
    if tracks["hiss"].any():
        cavity_hz = np.minimum(tracks["hiss_hz"] * throat.scale**0.6, 0.9 * take.top_hz)
        jet = dsp.shape(flow, tracks["hiss"] * dsp.db(drift(60, 0.8)))
        sound += 2.2 * dsp.emphasise(take, dsp.bandpass(take, jet, cavity_hz, q=2.2), 1.8 * cavity_hz, gain_db=9, q=2.5)
    for hz, gain_db, q in throat.side_branches:
        if hz < take.top_hz:
            sound = dsp.emphasise(take, sound, hz, gain_db=gain_db, q=q)
    return sound


def flapping(take: Take, duration_s: float, rate_hz: dsp.Curve, *, jitter: float = 0.25) -> Audio:
    """The flow past a flap of tissue that slaps open `rate_hz` times a second. RMS 1."""
    slaps = dsp.pulses(take, duration_s, rate_hz, jitter=jitter, shimmer_db=12 * jitter)
    return dsp.level(dsp.lag(take, np.abs(slaps), rise_s=0.0005, fall_s=0.25 / float(np.mean(rate_hz))))


def breathe_in(take: Take, gesture: Gesture, length_s: float, level_db: float) -> None:
    """Adds a breath drawn through the mouth."""
    mouth = take.choose(EH, ER, AE, UH)
    gesture.hush(0.02, mouth.toward(IH, 0.4), shut=0, rattle=0, hiss_hz=take.around(2600, 0.15))
    gesture.to(0.35 * length_s, air=level_db - 3, hiss=level_db - 13)
    gesture.to(0.4 * length_s, mouth, air=level_db).hush(0.25 * length_s)
