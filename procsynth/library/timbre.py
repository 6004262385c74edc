"""A layer's timbre fields, applied to the dry sounds of one individual."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import attrgetter

import numpy as np

from .. import dsp
from ..dsp import Audio, Take
from ..dsp.combine import highest
from ..dsp.effects import attack, console, glide, length, measuring, surfaces, tone
from ..scene import Layer
from ..seeds import derive

_FIELDS = (
    "brightness", "weight", "harshness", "attack", "sustain", "metallic", "rust", "wetness", "glide_semitones", "retro",
)  # fmt: skip
_values = attrgetter(*_FIELDS)
_LONGEST_FACTOR = 2.25
_DEEPEST_SEMITONES = 3.0  # a thing that is 19% larger
_DARKEST_SEMITONES = 3.0
_PURE_OCTAVES = (0.45, 0.8)  # the widths of a spectrum between which a filter begins to tell
_QUICKEST_START_S = 0.002
_DYING_SHARE = 0.3  # of a texture that is cut short


@dataclass(frozen=True)
class Exposure:
    """Which part of a texture is heard."""

    from_s: float = 0.0  # what comes before only sets its place ringing
    loop_s: float | None = None


def has_timbre(layer: Layer) -> bool:
    return any(_values(layer))


def without_timbre(layer: Layer) -> Layer:
    return replace(layer, **dict.fromkeys(_FIELDS, 0.0))  # type: ignore[arg-type]


def start_fade_s(layer: Layer, usual_s: float) -> float:
    """A texture fades in, unless it is to start with a punch."""
    return usual_s * min(1 - layer.attack, 1) ** 3 + _QUICKEST_START_S * max(layer.attack, 0)


class Timbre:
    def __init__(self, layer: Layer, sample: Audio, sample_rate: float, seed: int, body_seed: int) -> None:
        """The `sample` of the untreated sound settles all that must stay the same from event to event."""
        self.layer = layer
        self.take = Take(seed=derive(seed, "timbre"), sample_rate=sample_rate)
        self.length_factor = float(_LONGEST_FACTOR**layer.sustain)
        self.register = measuring.register(self.take, sample)
        self.fleeting = bool(highest(sample)) and measuring.is_fleeting(measuring.contour(self.take, sample))
        self.sheet = surfaces.sheet_metal(Take(seed=derive(body_seed, "metal")), self.register)
        self.joint = surfaces.corroded_joint(Take(seed=derive(body_seed, "rust")))

    @property
    def semitones(self) -> float:
        """A deep thing is a larger one. A pure tone has no treble to lose, so it can darken only by sinking."""
        dullness = max(-self.layer.brightness, -0.6 * self.layer.harshness, 0)
        purity = float(np.interp(self.register.spread_octaves, _PURE_OCTAVES, (1, 0)))
        return -_DEEPEST_SEMITONES * self.layer.weight - _DARKEST_SEMITONES * dullness * purity

    def coloured(self, audio: Audio) -> Audio:
        """With its surface and its tone, and as loud as it was. It may ring on a little longer."""
        take, layer, changed = self.take, self.layer, audio
        if not highest(audio):
            return audio
        if layer.metallic:
            changed = surfaces.metallic(take, changed, layer.metallic, self.sheet, self.register)
        if layer.rust:
            changed = surfaces.rusty(take, changed, layer.rust, *self.joint)
        if layer.wetness:
            changed = surfaces.wet(take, changed, layer.wetness, self.register)
        balances = (tone.harshened, layer.harshness), (tone.weighted, layer.weight), (tone.brightened, layer.brightness)
        for balance, amount in balances:
            if amount:
                changed = balance(take, changed, amount)
        if layer.retro:
            changed = console.retro(take, changed, layer.retro, self.register)
        return audio if changed is audio else measuring.as_loud_as(take, changed, audio)

    def event(self, audio: Audio, *, room_s: float = np.inf, place_in_run: float | None = None) -> Audio:
        """With its length, attack and glide. It is drawn out no further than `room_s`.

        Fleeting events climb or sink one after another, by their place in the run from 0 to 1.
        """
        take, layer = self.take, self.layer
        if not highest(audio):
            return audio
        if layer.sustain:
            audio = length.lengthened(take, audio, self.length_factor, room_s)
        if layer.attack:
            change = attack.punchier if layer.attack > 0 else attack.softer
            audio = measuring.as_loud_as(take, change(take, audio, abs(layer.attack)), audio)
        if not layer.glide_semitones:
            return audio
        if place_in_run is None or not self.fleeting:
            return glide.event_glided(take, audio, layer.glide_semitones)
        speed = float(dsp.semitones(layer.glide_semitones * (min(place_in_run, 1) - 0.5)))
        return glide.played(take, audio, np.full(2, speed), take.seconds(audio) / speed)

    def delay_s(self, event_s: float) -> float:
        """A knock may ring under the next, but a call that is drawn out holds the next one back."""
        return 0.0 if self.fleeting else event_s * max(self.length_factor - 1, 0)

    def texture_s(self, window_s: float, exposure: Exposure) -> float:
        """A short texture stops early, unless it has been given a length or must loop."""
        if exposure.loop_s or self.layer.length_s or self.layer.end_s:
            return window_s
        return window_s - (window_s - exposure.from_s) * max(1 - self.length_factor, 0)

    def texture(self, make: Callable[[float], Audio], window_s: float, exposure: Exposure) -> Audio:
        """What `make` gives for a duration, with its length, attack and glide."""
        take, layer, duration_s = self.take, self.layer, self.texture_s(window_s, exposure)
        if layer.glide_semitones:
            speeds = glide.texture_speeds(duration_s, layer.glide_semitones, exposure.from_s, exposure.loop_s)
            audio = glide.played(take, make(duration_s * float(speeds.mean()) + 0.01), speeds, duration_s)
        else:
            audio = make(duration_s)
        if not highest(audio):
            return audio
        if duration_s < window_s:
            audio = dsp.fade(take, audio, in_s=0, out_s=_DYING_SHARE * (duration_s - exposure.from_s))
        elif layer.sustain:
            audio = length.with_decays(take, audio, layer.sustain)
        if layer.attack:
            audio = attack.texture_with_attack(take, audio, layer.attack, None if exposure.loop_s else exposure.from_s)
        return audio
