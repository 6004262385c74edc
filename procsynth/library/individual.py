"""Running a recipe for one individual: its parameters, its curves, and what may go wrong."""

import math
import traceback
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from .. import dsp
from ..dsp import Audio, Take
from ..dsp.combine import highest
from ..dsp.effects.glide import played
from ..errors import ProcsynthError
from ..limits import DURATION_S
from ..scene import Keyframes, Layer
from ..scene.curves import as_keyframes, is_curve, typical
from ..seeds import derive
from .authoring import check_settings
from .declarations import Recipe
from .following import ChangingSeries, morphed, seconds_of, values_at
from .importing import cause_of
from .long_takes import LONGEST_TAKE_S, pieced
from .parameters import Varying
from .registry import Library
from .rhythms import Beat, Continuous, Once
from .timbre import Timbre

USUAL_S = 4.0  # the time in which an event or a whole action is at ease
_DYING_AWAY_S = 2.0


class Individual:
    """One of a layer, with parameters and random streams of its own."""

    def __init__(
        self, library: Library, layer: Layer, seed: int, sample_rate: float, body_seed: int | None = None, side: int = 0
    ) -> None:
        """Individuals that share a `body_seed` draw the same size, age and voice.

        Those that differ only in `side` make the same choices over different noise.
        The layer's keyframes are counted from the start of the performance.
        """
        self.layer, self.seed, self.sample_rate, self.side = layer, seed, sample_rate, side
        self.recipe: Recipe = library.find(layer.source, layer.action)
        check_settings(self.recipe, layer.params, f"{layer.source} {layer.action}")
        self.curves = {
            name: as_keyframes(value, (0.0, USUAL_S))
            for name, value in layer.params.items()
            if is_curve(value) and not (isinstance(value, tuple) and takes_curves(self.recipe, name))
        }
        self.pitch, self.tempo = (v if type(v) is Keyframes else None for v in (layer.pitch_semitones, layer.tempo))
        # A stream for each parameter, so that setting one leaves the draws of the others alone.
        self.values = {
            name: value.draw(Take(seed=derive(body_seed or seed, "parameter", name)))
            if isinstance(value, Varying)
            else np.array(value)
            if isinstance(value, tuple)
            else value
            for name, value in {**library.defaults(layer.source, self.recipe), **layer.params}.items()
        }
        self.timing = Take(seed=derive(seed, "timing"), sample_rate=sample_rate)
        self.speed_up = float(dsp.semitones(float(typical(layer.pitch_semitones))))
        self.timbre: Timbre | None = None

    def _event_maker(self, duration_s: float) -> Callable[[float], Audio | Beat]:
        """Gives the next event of the series, as it is at some time."""
        if not self.curves:
            events = self._checked_events(self._series(duration_s))
            return lambda _: next(events)

        def start(values: dict[str, float], repeat: int) -> Iterator[Audio | Beat]:
            take = self._take(**self._take_arguments(duration_s, repeat))
            return self._checked_events(self._guarded(self.recipe.perform, take, **self.values | values))

        return ChangingSeries(self.timing, self.recipe, self.curves, start).event_at

    def _checked_events(self, events: Iterator[Audio | Beat]) -> Iterator[Audio | Beat]:
        while True:
            event = self._guarded(next, events)
            yield replace(event, audio=self._checked(event.audio)) if isinstance(event, Beat) else self._checked(event)

    def _series(self, duration_s: float) -> Iterator[Audio | Beat]:
        return self._guarded(self.recipe.perform, self._take(**self._take_arguments(duration_s)), **self.values)

    def _speeds(self, duration_s: float, at_s: float) -> Audio:
        """How much faster than it was made a sound is played, for the sake of a pitch that changes."""
        semitones = as_keyframes(self.layer.pitch_semitones, (0.0, USUAL_S)).at(at_s + seconds_of(duration_s))
        return dsp.semitones(semitones - typical(self.layer.pitch_semitones))

    def _bent(self, audio: Audio, at_s: float) -> Audio:
        made_s = self.timing.seconds(audio)
        ample_s = made_s * float(dsp.semitones(24.0))
        speeds, seconds = self._speeds(ample_s, at_s), seconds_of(ample_s)
        duration_s = float(np.interp(made_s, _integral(speeds, seconds), seconds))
        return played(self.timing, audio, self._speeds(duration_s, at_s), duration_s)

    def _whole(self, duration_s: float, repeat: int = 0, at_s: float = 0.0) -> Audio:
        """A texture or an action that starts at `at_s` of its curves."""
        if not (self.pitch or self.curves):
            return self._steadily(self.values, duration_s, repeat)
        curves = {name: curve.later(-at_s) for name, curve in self.curves.items()}
        if not self.pitch:
            return self._following(curves, duration_s, repeat)
        speeds, seconds = self._speeds(duration_s, at_s), seconds_of(duration_s)
        made_s = _integral(speeds, seconds)
        curves = {name: _warped(curve, seconds, made_s) for name, curve in curves.items()}
        return played(self.timing, self._following(curves, made_s[-1] + 0.01, repeat), speeds, duration_s)

    def _following(self, curves: dict[str, Keyframes], duration_s: float, repeat: int) -> Audio:
        if all(takes_curves(self.recipe, name) for name in curves):
            return self._steadily(self.values | values_at(curves, seconds_of(duration_s)), duration_s, repeat)

        def make(values: dict[str, float], length_s: float, lap: int) -> Audio:
            return self._steadily(self.values | values, length_s, repeat + 2 * lap)

        return morphed(self.timing, self.recipe, curves, make, duration_s)

    def _steadily(self, values: dict[str, Any], duration_s: float, repeat: int) -> Audio:
        arguments = self._take_arguments(duration_s, repeat)
        if arguments["duration_s"] <= LONGEST_TAKE_S:
            audio = self._made(self._take(**arguments), values)
        elif self.recipe.rhythm == Once(under_way=True):  # in pieces, it would run its course in each
            arguments["duration_s"] = LONGEST_TAKE_S
            audio = self._made(self._take(**arguments), values)
            audio = dsp.fade(self.timing, audio, in_s=0, out_s=_DYING_AWAY_S)
        else:
            audio = pieced(self._made, values, has_ends=isinstance(self.recipe.rhythm, Once), **arguments)
        return audio[: self.timing.samples(duration_s)]

    def _made(self, take: Take, values: dict[str, Any]) -> Audio:
        audio = self._checked(self._guarded(self.recipe.perform, take, **values))
        if isinstance(self.recipe.rhythm, Continuous) and take.seconds(audio) < take.duration_s - 0.01:
            raise self._fault(f"it made {take.seconds(audio):.2f} s, but must fill {take.duration_s:.2f} s")
        return self.timbre.coloured(audio) if self.timbre else audio

    def _take(self, **arguments: Any) -> Take:
        return Take(**arguments)

    def _take_arguments(self, duration_s: float, repeat: int = 0) -> dict[str, Any]:
        # Audio made for a lower rate and played at the real one is higher and quicker.
        return {
            "seed": derive(self.seed, "sound"),
            "duration_s": duration_s * self.speed_up,
            "sample_rate": self.sample_rate / self.speed_up,
            "repeat": repeat + self.side,
        }

    def _checked(self, audio: object) -> Audio:
        if not isinstance(audio, np.ndarray) or audio.ndim != 1 or not len(audio) or audio.dtype.kind not in "fiu":
            found = f"{audio.dtype} of shape {audio.shape}" if isinstance(audio, np.ndarray) else type(audio).__name__
            raise self._fault(f"its audio must be a one-dimensional NumPy array of real numbers, not {found}")
        if not math.isfinite(highest(audio := audio.astype(np.float64, copy=False))):
            raise self._fault("its audio holds NaN or infinity")
        return audio

    def _guarded(self, function: Callable[..., Any], *args: object, **kwargs: object) -> Any:
        try:
            return function(*args, **kwargs)
        except StopIteration:
            raise self._fault("it must keep yielding events (use `while True`)") from None
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == self.recipe.origin]
            raise self._fault(cause_of(error), f", line {lines[-1]}" if lines else "") from error

    def _fault(self, cause: str, line: str = "") -> ProcsynthError:
        return ProcsynthError(f"recipe {self.recipe.label} ({self.recipe.origin}{line}): {cause}")


def takes_curves(recipe: Recipe, name: str) -> bool:
    """Whether the recipe follows an array for this parameter by itself."""
    return getattr(recipe.parameters[name].domain, "follows", False)


def _integral(speeds: Audio, seconds: Audio) -> Audio:
    return np.append(0, np.cumsum((speeds[1:] + speeds[:-1]) / 2 * np.diff(seconds)))


def _warped(curve: Keyframes, old_s: Audio, new_s: Audio) -> Keyframes:
    times_s = [time_s for time_s in curve if time_s < old_s[-1]] + [old_s[-1]]
    moved_s = np.minimum(np.interp(times_s, old_s, new_s), DURATION_S[1])
    return Keyframes(dict(zip(moved_s.tolist(), curve.at(times_s).tolist(), strict=True)))
