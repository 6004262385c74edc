"""The styles of an interface. Each plays the same few gestures, so that all its sounds belong together."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Range, Take, vary

Style = Annotated[
    str,
    Choice(("soft", "felted", "warm", "glassy", "metallic", "digital", "wooden", "retro"), "the look of the whole set"),
]
Notes = Annotated[float, Range(1, 8, "how many notes it has")]
Direction = Annotated[str, Choice(("rising", "falling"), "which way its pitch goes")]
ANY_STYLE = vary("soft", "soft", "felted", "felted", "warm", "glassy", "digital", "wooden")

MAJOR_CHORD, PENTATONIC = (0, 4, 7), (0, 2, 4, 7, 9)
_MIDDLE_C_HZ, _LOWEST_HZ = 261.63, 85.0
# Every sound starts from C, F or G, so that two which overlap are still in one key.
_ROOTS = np.array([octave + degree for octave in range(-24, 48, 12) for degree in (0, 5, 7)])
_FRAME_S = 1 / 60  # a console changes its sound once for each picture
_DUTY = 0.25  # of its pulse wave
_AUDIBLE_SHARE = 0.7  # of a note's ringing time


def climb(scale: Sequence[int], count: float, first: int = 0) -> list[int]:
    """So many notes up a scale, in semitones from its root."""
    return [scale[step % len(scale)] + 12 * (step // len(scale)) for step in range(first, first + round(count))]


class Skin(ABC):
    """One designer's instrument. Pitches are in semitones from its root, and each part peaks near 1.

    The sounds of a set are made from different seeds, so a seed picks only the touch, never the instrument or its room.
    """

    usual_hz: float
    harmonics_db: Sequence[float]  # of a held tone
    room_s, room_db, room_hz = 0.6, -18.0, 4000.0  # its tail: how long, how loud, and above what it dies sooner
    rings_on = True  # whether a note goes on under the next

    def __init__(self, take: Take, size: float) -> None:
        self.take = take
        wanted = 12 * np.log2(self.usual_hz / _MIDDLE_C_HZ) + blend(size, 12, -12)
        self.root_hz = _MIDDLE_C_HZ * dsp.semitones(float(_ROOTS[np.abs(_ROOTS - wanted).argmin()]))
        self.edge = take.between(0.25, 0.75)  # how hard it is played

    @abstractmethod
    def _note(self, hz: float, ring_s: float) -> Audio: ...

    @abstractmethod
    def _tick(self, hz: float) -> Audio: ...

    def _grain(self, length_s: float, path: Audio) -> Audio:
        """What a moving thing is made of, beside the air: an open fifth, over which a filter moves."""
        fifth = dsp.mix(*(dsp.sawtooth(self.take, length_s, self.hz(step)) for step in (-12, -5)))
        return dsp.lowpass(self.take, fifth, 2 * self.root_hz * dsp.semitones(1.5 * path), q=3)

    def _in_its_space(self, audio: Audio, space: float) -> Audio:
        return dsp.reverberate(self.take, audio, space * self.room_s, wet_db=self.room_db, damping_hz=self.room_hz)

    def hz(self, step: float) -> float:
        """A note that a small loudspeaker or the sample rate cannot hold sounds in another octave."""
        hz = self.root_hz * dsp.semitones(float(step))
        while hz < _LOWEST_HZ:
            hz *= 2
        while hz > 0.8 * self.take.top_hz:
            hz /= 2
        return hz

    def note(self, step: float, ring_s: float) -> Audio:
        return dsp.peak(self._note(self.hz(step), max(ring_s, 0.02)))

    def chord(self, steps: Sequence[float], ring_s: float) -> Audio:
        return dsp.peak(self.tune(steps, 0.006, ring_s, together=True))

    def tick(self, step: float = 0.0) -> Audio:
        """A contact too brief to have much of a pitch."""
        return dsp.peak(self._tick(self.hz(step)))

    def tune(self, steps: Sequence[float], gaps_s: dsp.Curve, ring_s: float, *, together: bool = False) -> Audio:
        """Notes in turn, hurried if time is short. The gaps go round, and the last note rings longest."""
        gaps_s = np.resize(gaps_s, len(steps) - 1)
        haste = min(1.0, self.take.duration_s / (gaps_s.sum() + _AUDIBLE_SHARE * ring_s))
        rings_s = [ring_s if together else max(0.6 * ring_s, gap_s) if self.rings_on else gap_s for gap_s in gaps_s]
        played = zip(steps, np.append(0, np.cumsum(gaps_s)), (*rings_s, ring_s), strict=True)
        return dsp.mix(
            *(
                dsp.after(self.take, haste * at_s, self.note(step, haste * length_s) * self.take.between(0.75, 1))
                for step, at_s, length_s in played
            )
        )

    def glide(self, length_s: float, path: dsp.Curve) -> Audio:
        """A held tone that moves through the pitches of `path`."""
        hz = np.minimum(self.root_hz * dsp.semitones(dsp.curve(self.take, length_s, path)), 0.8 * self.take.top_hz)
        return dsp.peak(dsp.tone(self.take, length_s, hz, harmonics_db=self.harmonics_db))

    def bloop(self, length_s: float, path: dsp.Curve) -> Audio:
        """A glide that dies away, like a drop of water."""
        return self.glide(length_s, path) * dsp.decay(self.take, length_s, t60_s=1.4 * length_s, attack_s=0.003)

    def buzz(self, length_s: float, step: float, clash: float) -> Audio:
        """Two reedy tones that are `clash` semitones apart, and beat."""
        take, hz = self.take, self.hz(step)
        reeds = dsp.square(take, length_s, hz, duty=0.4) + dsp.sawtooth(take, length_s, hz * dsp.semitones(clash))
        muffled = dsp.lowpass(take, reeds, hz * (2 + len(self.harmonics_db)) * blend(self.edge, 1, 2), q=1.2)
        return dsp.peak(dsp.fade(take, muffled, in_s=0.004, out_s=0.03))

    def swish(self, length_s: float, path: Sequence[float], *, peak_at: float, tone_db: float) -> Audio:
        """Something slides across the screen: air in a moving band, and the style's own grain."""
        take, length_s = self.take, min(length_s, self.take.duration_s)
        steps = dsp.glide(path, ease=0.3)
        band_hz = 2 * self.root_hz * dsp.semitones(1.5 * steps)
        air = dsp.lowpass(take, dsp.band(take, length_s, band_hz, q=blend(self.edge, 3, 1.2)), 1.4 * band_hz)
        moving = dsp.mix(dsp.level(air), dsp.level(self._grain(length_s, steps), tone_db))
        return dsp.peak(moving * dsp.stroke(take, take.seconds(moving), peak_at=peak_at, sharpness=1.5))

    def finish(self, *parts: Audio, space: float = 1.0) -> Audio:
        """The parts with the style's tail, `space` times its usual length, and within the time."""
        take, audio = self.take, self._in_its_space(dsp.mix(*parts), space)
        if take.seconds(audio) <= take.duration_s:
            return audio
        return dsp.fade(take, audio[: take.samples(take.duration_s)], in_s=0, out_s=0.3 * take.duration_s)

    def _struck(self, hz: float, ring_s: float, partials_db: dict[float, float], attack_s: float) -> Audio:
        ratios, levels_db = list(partials_db), list(partials_db.values())
        modes = dsp.tuned_modes(self.take, hz, ratios, t60_s=ring_s, levels_db=levels_db, beat_hz=1.2)
        return dsp.fade(self.take, dsp.resonate(self.take, np.ones(1), modes), in_s=attack_s)


class Soft(Skin):
    """A round tone with hardly an overtone, close to the ear."""

    usual_hz = 420.0
    harmonics_db: Sequence[float] = (0, -14, -24, -34)
    room_s, room_db, room_hz = 0.4, -22.0, 2000.0

    def _note(self, hz: float, ring_s: float) -> Audio:
        return self._struck(hz, 0.7 * ring_s, {1: 0, 2: blend(self.edge, -36, -20), 4: -34}, 0.006)

    def _tick(self, hz: float) -> Audio:
        take, length_s = self.take, blend(self.edge, 0.07, 0.03)
        pad = dsp.sweep(take, length_s, [2.4 * hz, 1.3 * hz], haste=6) * dsp.decay(take, length_s)
        return dsp.mix(dsp.peak(pad), dsp.peak(dsp.burst(take, 0.02, (hz, 9 * hz)), blend(self.edge, -12, -2)))


class Felted(Soft):
    """A piano with felt between its hammers and its strings, in a recital room."""

    usual_hz, harmonics_db = 400.0, (0, -7, -13, -20, -28, -36)
    room_s, room_db, room_hz = 1.3, -11.0, 3000.0

    def _note(self, hz: float, ring_s: float) -> Audio:
        # Stiffness sharpens a string's overtones, and felt leaves each weaker than the last.
        string = {k * (1 + 2e-4 * k * k): blend(self.edge, -6.5, -3.5) * (k - 1) for k in range(1, 13)}
        hammer = dsp.burst(self.take, 0.06, (90, 700), attack_s=0.002)
        return dsp.mix(dsp.peak(self._struck(hz, 1.6 * ring_s, dict(string), 0.002)), dsp.peak(hammer, -20))


class Warm(Soft):
    """An electric piano's tine."""

    usual_hz, harmonics_db = 420.0, (0, -10, -18, -28, -36)
    room_s, room_db, room_hz = 0.7, -17.0, 3500.0

    def _note(self, hz: float, ring_s: float) -> Audio:
        take = self.take
        index = blend(self.edge, 0.9, 2.2) * dsp.decay(take, ring_s, t60_s=2.5 * ring_s)
        tine = self._struck(hz, 0.15 * ring_s, {7: 0}, 0.001)
        return dsp.mix(dsp.fm(take, ring_s, hz, index=index) * dsp.decay(take, ring_s, attack_s=0.003), 0.03 * tine)


class Glassy(Skin):
    """A wine glass, in a bright hall."""

    usual_hz, harmonics_db = 880.0, (0, -30, -22)
    room_s, room_db, room_hz = 1.0, -13.0, 8000.0
    partials = (1, 2.32, 4.25, 6.63)

    def _note(self, hz: float, ring_s: float) -> Audio:
        partials = {ratio: blend(self.edge, -13, -7) * k for k, ratio in enumerate(self.partials)}
        return self._struck(hz, 1.3 * ring_s, partials, 0.0005)

    def _tick(self, hz: float) -> Audio:
        bead = dsp.tuned_modes(self.take, min(2 * hz, 0.8 * self.take.top_hz), self.partials, t60_s=0.07)
        return dsp.strike(self.take, bead, contact_s=0.0001, click_db=-4)

    def _grain(self, length_s: float, path: Audio) -> Audio:
        times_s = np.linspace(0, 0.9 * length_s, 3 + round(40 * length_s))
        hz = [self.hz(step + self.take.choose(7, 12, 19)) for step in dsp.value_at(path, times_s, length_s)]
        return dsp.grains(self.take, length_s, times_s, hz=np.array(hz), t60_s=0.2)


class Metallic(Glassy):
    """A steel bar, in a small hard room."""

    usual_hz, partials = 700.0, (1, 2.76, 5.40, 8.93)
    room_s, room_db, room_hz = 0.5, -16.0, 6000.0


class Digital(Skin):
    """Clean frequency modulation that is switched on and off, with a quick echo."""

    usual_hz, harmonics_db, rings_on = 700.0, (0, -20, -10, -26, -17), False

    def _note(self, hz: float, ring_s: float) -> Audio:
        take, length_s = self.take, min(ring_s, 0.06 + 0.3 * ring_s)
        snap = 1 + 0.5 * dsp.decay(take, length_s, t60_s=0.012, attack_s=0)  # it falls onto its pitch
        index = blend(self.edge, 0.5, 1.8) * np.array([1.5, 0.8, 0.5])
        tone = dsp.fm(take, length_s, hz * snap, ratio=2.0, index=index)
        return dsp.fade(take, tone * dsp.decay(take, length_s, t60_s=4 * length_s), in_s=0, out_s=0.3 * length_s)

    def _tick(self, hz: float) -> Audio:
        take = self.take
        pip = dsp.fm(take, 0.018, min(3 * hz, 0.8 * take.top_hz), ratio=0.71, index=[3, 0]) * dsp.decay(take, 0.018)
        return dsp.mix(pip, dsp.peak(dsp.burst(take, 0.006, (3000, 12_000)), -5))

    def _grain(self, length_s: float, path: Audio) -> Audio:
        return dsp.ring_modulate(self.take, self.glide(length_s, path), blend(self.edge, 18, 45))

    def _in_its_space(self, audio: Audio, space: float) -> Audio:
        return dsp.delay(self.take, audio, space * 0.08, feedback=0.3, wet_db=-16)


class Wooden(Skin):
    """A marimba's bar under a rubber mallet, and a temple block for its ticks."""

    usual_hz, harmonics_db = 480.0, (0, -26, -20)

    @cached_property
    def _block(self) -> dsp.Modes:
        span_hz = 1.5 * self.root_hz, 12 * self.root_hz
        return dsp.dense_modes(self.take, span_hz, t60_s=0.045, count=9, slope_db_octave=-4)

    def _note(self, hz: float, ring_s: float) -> Audio:
        ring_s = min(ring_s, 0.7)
        overtones = self._struck(hz, 0.25 * ring_s, {3.93: 0, 9.2: -8}, 0.0005)
        mallet = dsp.burst(self.take, 0.02, (400, 3500))
        return dsp.mix(
            dsp.peak(self._struck(hz, ring_s, {1: 0}, 0.001)),
            dsp.peak(overtones, blend(self.edge, -14, -4)),
            dsp.peak(mallet, -13),
        )

    def _tick(self, hz: float) -> Audio:
        return dsp.strike(self.take, self._block.scaled(pitch=hz / self.root_hz), contact_s=0.0002, click_db=-6)

    def _grain(self, length_s: float, path: Audio) -> Audio:
        ridges = dsp.pulses(self.take, length_s, 55 * dsp.semitones(path), jitter=0.08, shimmer_db=2)
        return dsp.resonate(self.take, ridges, dsp.cavity(2 * self.root_hz, q=9), ring_out=False)


class Retro(Skin):
    """One pulse channel of an 8-bit console, whose pitch and volume move in steps."""

    usual_hz, harmonics_db, rings_on = 620.0, tuple(-1.5 * k for k in range(12)), False

    def _stepped(self, length_s: float, values: dsp.Curve) -> Audio:
        frames_s = (dsp.time(self.take, length_s) // _FRAME_S) * _FRAME_S
        return dsp.value_at(np.atleast_1d(np.asarray(values, float)), frames_s, length_s)

    def _note(self, hz: float, ring_s: float) -> Audio:
        length_s = min(ring_s, 0.06 + 0.35 * ring_s)
        pulse = dsp.square(self.take, length_s, hz, duty=_DUTY)
        return dsp.fade(self.take, pulse * self._stepped(length_s, [1, 0.15]), in_s=0.0005, out_s=0.002)

    def _tick(self, hz: float) -> Audio:
        return self._note(min(2 * hz, 0.8 * self.take.top_hz), 2 * _FRAME_S)

    def chord(self, steps: Sequence[float], ring_s: float) -> Audio:
        """With one channel, a chord is its notes in very quick turns."""
        turns = np.resize(steps, max(len(steps), round(0.4 * ring_s / (2 * _FRAME_S))))
        return dsp.shape(self.tune(list(turns), 2 * _FRAME_S, 2 * _FRAME_S), [1, 0.1])

    def glide(self, length_s: float, path: dsp.Curve) -> Audio:
        hz = np.minimum(self.root_hz * dsp.semitones(self._stepped(length_s, path)), 0.8 * self.take.top_hz)
        return dsp.peak(dsp.square(self.take, length_s, hz, duty=_DUTY))

    def _grain(self, length_s: float, path: Audio) -> Audio:
        return self.glide(length_s, path)

    def swish(self, length_s: float, path: Sequence[float], *, peak_at: float, tone_db: float) -> Audio:
        pulse = super().swish(length_s, path, peak_at=peak_at, tone_db=tone_db + 12)
        return dsp.crush(self.take, pulse, bits=4, rate_hz=11_000)

    def _in_its_space(self, audio: Audio, space: float) -> Audio:
        return audio


_SKINS = {skin.__name__.lower(): skin for skin in (Soft, Felted, Warm, Glassy, Metallic, Digital, Wooden, Retro)}


def skin_of(take: Take, style: str, size: float) -> Skin:
    return _SKINS[style](take, size)
