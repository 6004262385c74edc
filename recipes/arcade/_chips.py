"""The sound chip of a games console: a tone whose pitch is programmed, and a noise whose clock is."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Curve, blend
from procsynth.library import Audio, Choice, Take, vary

Style = Annotated[str, Choice(("retro", "16 bit", "polished"), "pulse waves, FM with an echo, or a phone game's bells")]
CONSOLE = vary("retro", "retro", "16 bit")
ANY_STYLE = vary("retro", "16 bit", "polished")

_FRAME_S = 1 / 60  # the program sets pitch and volume once for each picture
_VOLUMES = 15
_FADING = (1.0, 0.6, 0.3, 0.1, 0.0)


class Chip:
    """One game's voice. Each part peaks near 1, and is hurried if the take is too short for it."""

    def __init__(self, take: Take, style: str) -> None:
        self.take, self.style = take, style
        self.duty, self.ratio = take.choose(0.5, 0.5, 0.25, 0.125), take.choose(1.0, 2.0, 2.0, 3.0)
        self.edge, self.room = take.between(0, 1), take.between(0, 1)

    def tone(self, length_s: float, hz: Curve, volume: Curve = _FADING) -> Audio:
        """`hz` is a number, or has one value for each sample."""
        take = self.take
        hz = np.clip(dsp.curve(take, length_s, hz), 20, 0.9 * take.top_hz)
        gain = dsp.curve(take, length_s, volume)
        if self.style == "retro":
            wave = dsp.square(take, length_s, self._held(hz, _FRAME_S / 2), duty=self.duty)
            gain = np.ceil(_VOLUMES * self._held(gain, _FRAME_S)) / _VOLUMES
        elif self.style == "16 bit":
            wave = dsp.fm(take, length_s, hz, ratio=self.ratio, index=blend(self.edge, 1.2, 3.5) * (0.3 + 0.7 * gain))
        else:
            wave = dsp.fm(take, length_s, hz, ratio=self.ratio + 1, index=blend(self.edge, 0.3, 1.2) * gain**2)
            gain = gain**1.5
        return dsp.fade(take, dsp.peak(wave) * gain, in_s=0.001, out_s=0.004)

    def slide(
        self, length_s: float, hz: Sequence[float], *, haste: float = 0, warble_st: float = 0, volume: Curve = _FADING
    ) -> Audio:
        """A tone that glides through `hz`, early if it has `haste`, with a quick vibrato of `warble_st`."""
        take, length_s = self.take, min(length_s, self.take.duration_s)
        done = dsp.curve(take, length_s, [0, 1]) ** (2.0**-haste)
        path_hz = np.exp(dsp.value_at(np.log(hz), done, 1.0))
        warble = warble_st * dsp.wobble(take, length_s, rate_hz=blend(self.room, 9, 22), unevenness=0)
        return self.tone(length_s, path_hz * dsp.semitones(warble), volume)

    def run(self, root_hz: float, steps: Sequence[float], step_s: float, last_s: float) -> Audio:
        """Notes, in semitones from the root. One channel cuts each off with the next, but bells ring on."""
        take = self.take
        haste = min(1.0, take.duration_s / (step_s * (len(steps) - 1) + last_s))
        early = (last_s, _FADING) if self.style == "polished" else (step_s, (1.0, 0.75))
        shapes = [early] * (len(steps) - 1) + [(last_s, _FADING)]
        notes = (
            self.tone(haste * length_s, root_hz * dsp.semitones(float(step)), volume)
            for step, (length_s, volume) in zip(steps, shapes, strict=True)
        )
        return dsp.mix(*(dsp.after(take, haste * step_s * number, note) for number, note in enumerate(notes)))

    def noise(self, length_s: float, clock_hz: Sequence[float], volume: Curve = _FADING) -> Audio:
        """Random bits. The slower their clock, the lower and coarser they sound."""
        take, length_s = self.take, min(length_s, self.take.duration_s)
        clock = np.exp(dsp.curve(take, length_s, np.log(clock_hz)))
        bits, gain = np.sign(dsp.white(take, length_s)), dsp.curve(take, length_s, volume)
        held = dsp.crush(take, bits, rate_hz=clock)
        if self.style == "retro":
            gain = np.ceil(_VOLUMES * self._held(gain, _FRAME_S)) / _VOLUMES
        else:
            held, gain = dsp.lowpass(take, held, clock * (0.8 if self.style == "16 bit" else 0.4)), gain**1.5
        return dsp.fade(take, dsp.peak(dsp.highpass(take, held, 30)) * gain, in_s=0.001, out_s=0.004)

    def finish(self, *parts: Audio) -> Audio:
        take, audio = self.take, dsp.highpass(self.take, dsp.mix(*parts), 25)
        if self.style == "retro":  # the console's output stage, and the television after it
            audio = dsp.lowpass(take, audio, blend(self.edge, 3000, 14_000), q=0.5)
        elif self.style == "16 bit":
            echoed = dsp.delay(take, audio, blend(self.room, 0.05, 0.14), feedback=0.3, wet_db=-14, damping_hz=3000)
            audio = dsp.lowpass(take, echoed, blend(self.edge, 4000, 10_000))
        elif self.style == "polished":
            audio = dsp.reverberate(take, audio, blend(self.room, 0.4, 1.2), wet_db=-13, damping_hz=7000)
        return within_time(take, audio)

    def _held(self, values: Audio, hold_s: float) -> Audio:
        hold = self.take.samples(hold_s)
        return np.repeat(values[::hold], hold)[: len(values)]


def within_time(take: Take, audio: Audio) -> Audio:
    """A tail that is too long for the take is faded, not cut."""
    if take.seconds(audio) <= take.duration_s:
        return audio
    return dsp.fade(take, audio[: take.samples(take.duration_s)], in_s=0, out_s=0.2 * take.duration_s)
