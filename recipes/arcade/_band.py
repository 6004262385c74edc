"""Tunes of a few bars, made by rules, and the instruments that play them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypeAlias

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Take

from ._chips import Chip, within_time
from ._drums import cymbal, timpani

Style = Annotated[str, Choice(("orchestral", "glassy", "wooden", "plucked", "retro", "16 bit"), "who plays it")]
Chord: TypeAlias = tuple[int, ...]  # semitones from the key note, with the bass first

TONIC, SUBDOMINANT, DOMINANT, SUPERTONIC = (0, 4, 7), (5, 9, 0), (7, 11, 2), (2, 5, 9)
FLAT_SIXTH, FLAT_SEVENTH, FLAT_SECOND = (8, 0, 3), (10, 2, 5), (1, 5, 8)
MINOR_TONIC, MINOR_SUBDOMINANT = (0, 3, 7), (5, 8, 0)
_BARS = {"glassy": ((1, 2.76, 5.4, 8.93), 1.6), "wooden": ((1, 3.93, 9.2), 0.55)}  # partials, and ringing time in s
_TAIL_S = 0.25


@dataclass(frozen=True)
class Bar:
    """A chord, and the melody over it as pairs of a pitch in semitones and a length in beats."""

    chord: Chord
    melody: Sequence[tuple[int, float]]

    @property
    def beats(self) -> float:
        return sum(beats for _, beats in self.melody)


def compose(
    take: Take, chords: Sequence[Chord], rhythms: Sequence[Sequence[float]], moves: Sequence[int], *, hold: float
) -> list[Bar]:
    """A melody that walks over the notes of each chord by a choice of `moves`, and holds the root of the last."""
    pitch, bars, rhythm = (-5 if sum(moves) >= 0 else 12), [], take.choose(*rhythms)
    for chord in chords[:-1]:
        ladder, melody = np.array([step for step in range(-8, 20) if step % 12 in chord]), []
        for beats in rhythm:
            rung = int(np.abs(ladder - pitch).argmin()) + take.choose(*moves)
            pitch = int(ladder[np.clip(rung, 0, len(ladder) - 1)])
            melody.append((pitch, beats))
        bars.append(Bar(chord, melody))
        rhythm = rhythm if take.chance(0.6) else take.choose(*rhythms)  # a figure that returns sounds meant
    root = chords[-1][0]
    return [*bars, Bar(chords[-1], [(root + 12 * round((pitch - root + 3 * np.sign(sum(moves))) / 12), hold)])]


class Band:
    """One kind of instrument in three parts: the melody, the chord under it and a bass."""

    def __init__(self, take: Take, style: str, size: float) -> None:
        self.take, self.style = take, style
        self.key_hz = 440 * dsp.semitones(float(round(blend(size, 7, -9)) + 12 * (style == "glassy")))
        self.chip = Chip(take, style) if style in ("retro", "16 bit") else None

    def play(self, bars: Sequence[Bar], beat_s: float, *, force: float = 0.7, drums: bool = False) -> Audio:
        """Faster than `beat_s` if the take is too short."""
        take, beats = self.take, sum(bar.beats for bar in bars)
        beat_s = min(beat_s, max(take.duration_s - _TAIL_S, 0.7 * take.duration_s) / beats)
        sounds, at_s = [], 0.0
        for bar in bars:
            under = min(pitch for pitch, _ in bar.melody)
            inner = [under - 1 - (under - 1 - step) % 12 for step in bar.chord if (step - under) % 12][:2]
            sounds += [(at_s, 0.4 * self.note(step, bar.beats * beat_s, 0.7 * force)) for step in inner]
            sounds.append((at_s, 0.55 * self._bass(bar.chord[0] - 24, bar.beats * beat_s, force)))
            if drums and bar is bars[-1]:
                sounds.append((at_s, self._crash(bar.chord[0])))
            for pitch, length in bar.melody:
                sounds.append((at_s, take.between(0.85, 1) * self.note(pitch, length * beat_s, force)))
                at_s += length * beat_s
        return self.finish(dsp.scatter(take, max(start_s + take.seconds(one) for start_s, one in sounds), sounds))

    def finish(self, audio: Audio) -> Audio:
        if self.chip:
            return self.chip.finish(audio)
        hall_s = self.take.between(1.0, 1.8)
        return within_time(self.take, dsp.reverberate(self.take, audio, hall_s, wet_db=-9, damping_hz=4500))

    def note(self, step: float, length_s: float, force: float) -> Audio:
        take, hz = self.take, self.key_hz * dsp.semitones(float(step))
        while hz > 0.8 * take.top_hz:
            hz /= 2
        if self.chip:
            return self.chip.tone(0.92 * length_s, hz * _vibrato(take, 0.92 * length_s), (1, 0.75, 0.65, 0.55, 0.2))
        if self.style == "orchestral":
            return dsp.peak(dsp.mix(*(brass(take, length_s, hz * detune, force) for detune in (0.997, 1.003))))
        if self.style == "plucked":
            return string(take, hz, force)
        partials, ring_s = _BARS[self.style]
        levels_db = [blend(force, -16, -8) * number for number in range(len(partials))]
        bar = dsp.tuned_modes(take, hz, partials, t60_s=ring_s, levels_db=levels_db)
        return dsp.strike(take, bar, contact_s=0.0002, click_db=-20)

    def _bass(self, step: float, length_s: float, force: float) -> Audio:
        if self.style != "retro":
            return self.note(step, length_s, force)
        triangle = dsp.sweep(self.take, 0.92 * length_s, self.key_hz * dsp.semitones(float(step)), wave="triangle")
        return dsp.fade(self.take, dsp.peak(dsp.crush(self.take, triangle, bits=4), 4))

    def _crash(self, step: int) -> Audio:
        take = self.take
        if self.chip:
            return 0.4 * self.chip.noise(0.5, (16_000, 12_000))
        drum_hz = 80 * 2 ** (np.log2(self.key_hz * dsp.semitones(float(step)) / 80) % 1)
        loud = 1.0 if self.style == "orchestral" else 0.3
        return loud * dsp.mix(0.5 * cymbal(take, 0.6, 2.0), 0.9 * timpani(take, drum_hz))


def brass(take: Take, length_s: float, hz: dsp.Curve, force: float) -> Audio:
    """The lips find the note from below, and the louder it is, the further its wave steepens into overtones."""
    breath = dsp.envelope(take, length_s, attack_s=0.03, release_s=0.04 + 0.2 * length_s)
    breath *= 0.8 + 0.3 * dsp.decay(take, length_s, t60_s=0.5)
    scoop = 1 - 0.04 * dsp.decay(take, length_s, t60_s=0.12, attack_s=0)
    pitch_hz = dsp.curve(take, length_s, hz) * scoop * _vibrato(take, length_s)
    lips = dsp.sawtooth(take, length_s, pitch_hz, jitter=0.002)
    steepened = dsp.lowpass(take, lips, pitch_hz + blend(force, 900, 5000) * breath**2, q=0.8)
    return dsp.peak(dsp.emphasise(take, steepened, 1300, gain_db=8, q=0.9) * breath)


def string(take: Take, hz: float, force: float) -> Audio:
    """A harp's string, plucked a third of the way along."""
    numbers = np.arange(1, 11)
    gains = np.abs(np.sin(0.31 * np.pi * numbers)) / numbers ** blend(force, 2.2, 1.3)
    modes = dsp.Modes(hz * numbers, t60_s=min(30 / hz**0.5, 2.2) / numbers**0.6, gain=gains)
    return dsp.peak(dsp.fade(take, dsp.resonate(take, np.ones(1), modes), in_s=0.002))


def _vibrato(take: Take, length_s: float) -> Audio:
    """Only a held note has time for it."""
    depth_st = np.clip(0.4 * (dsp.time(take, length_s) - 0.2), 0, 0.15)
    return dsp.semitones(depth_st * dsp.wobble(take, length_s, rate_hz=5.5))
