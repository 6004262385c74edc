"""From a scene to a clip."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from typing import cast

import numpy as np
from numpy.typing import NDArray

from . import dsp, timing
from .clip import Clip
from .dsp import Audio, Span, Take
from .dsp.curves import taper
from .library.loading import library
from .library.rhythms import Once
from .limits import MOST_EVENTS, SHORTEST_WINDOW_S
from .mix import levels, looping
from .mix.loudness import loudness
from .scene import Layer, Scene, check_scene
from .seeds import derive
from .tracks import Timeline, Track

# Recipes run within these rates. Below, a sound could lose its very source; above, only time is lost.
_SYNTHESIS_RATES = (32_000, 48_000)
_CUT_FADE_S = 0.002
_LOST_BELOW_DB = -20.0


def render_scene(scene: Scene) -> Clip:
    """Stems have a row for each channel until they are delivered."""
    check_scene(scene)
    settings = scene.settings
    rate = min(max(settings.sample_rate, _SYNTHESIS_RATES[0]), _SYNTHESIS_RATES[1])
    seed = derive(int(settings.seed), *re.findall(r"\w+", scene.prompt.casefold()))
    timeline = Timeline(seed, float(settings.duration_s), rate, settings.loop, settings.dry, settings.stereo)
    tracks = [Track(library(), layer, index, timeline) for index, layer in enumerate(scene.layers)]
    windows_s = timing.windows_s(scene.layers, timeline.duration_s)

    stems: dict[str, Audio] = {}
    gains_db, warnings = {}, list(scene.warnings)
    blows_s: list[float] = []
    for index, window_s in enumerate(windows_s):
        layer = scene.layers[index]
        if layer.lag_s is not None and blows_s:
            times_s = timing.tied_times_s(blows_s, layer.lag_s, window_s)
            tracks[index] = Track(library(), replace(layer, times_s=times_s, count=None), index, timeline)
        track = tracks[index]
        name = _stem_name(track.layer, stems)
        take = Take(seed=derive(track.seed, "level"), sample_rate=rate)
        audio = levels.levelled(take, track.render(window_s), track.layer)
        if any(later.lag_s is not None for later in scene.layers[index + 1 : index + 2]):
            blows_s = _blows_s(track, audio)
        stems[name] = _delivered(audio, timeline, scene)
        warnings += _differences(track, window_s)
        if settings.sample_rate < rate and stems[name].std() < audio.std() * dsp.db(_LOST_BELOW_DB):
            label = f"{track.layer.source} {track.layer.action}"
            warnings.append(f"most of {label} lies above what {settings.sample_rate:,} Hz can hold")
        del audio  # or it would outlive its stem
        gains_db[name] = levels.layer_gain_db(track.layer, track.recipe.usual_m, window_s, settings)
    if not settings.dry:
        stems["floor"] = _delivered(_floor(timeline, max(track.recipe.usual_m for track in tracks)), timeline, scene)

    stems = levels.master(stems, gains_db, ceiling=settings.lufs is None)
    if settings.lufs is not None:
        from .mix.target import at_loudness  # its meter is slow to import

        stems, told = at_loudness(stems, settings.lufs, settings.sample_rate)
        warnings += told
    final = {name: _channels_last(stems.pop(name)) for name in list(stems)}  # each is freed as it is copied
    events = sorted((event for track in tracks for event in track.events), key=lambda event: event.start_s)
    mix = np.zeros_like(final[name])
    for stem in final.values():
        mix += stem
    return Clip(mix, settings.sample_rate, scene, final, tuple(events), tuple(warnings))


def _stem_name(layer: Layer, taken: Container[str]) -> str:
    """Distinct, and safe as a file's name."""
    name = re.sub(r"\W", "_", f"{layer.source} {layer.action}")
    return next(numbered for n in range(1, 99) if (numbered := f"{name}_{n}" if n > 1 else name) not in taken)


def _blows_s(track: Track, audio: Audio) -> list[float]:
    """The moments that a tied layer follows: where each event starts, or where a whole action is loudest."""
    events, rate = track.events[:MOST_EVENTS], track.timeline.sample_rate
    if not isinstance(track.recipe.rhythm, Once):
        return [event.start_s for event in events]
    heard = (audio[0, round(event.start_s * rate) : round(event.end_s * rate) + 1] for event in events)
    return [e.start_s + int(np.abs(part).argmax()) / rate for e, part in zip(events, heard, strict=True) if len(part)]


def _floor(timeline: Timeline, usual_m: float) -> Audio:
    take = Take(seed=derive(timeline.seed, "floor"), sample_rate=timeline.sample_rate)
    level_db = levels.floor_level_db(take, usual_m)
    noises = (levels.floor(take, timeline.duration_s + 0.1 * timeline.loop) for _ in range(1 + timeline.stereo))
    audio = cast(Audio, np.empty((1 + timeline.stereo, take.samples(timeline.duration_s)), np.float32))
    for channel, noise in zip(audio, noises, strict=True):
        channel[:] = looping.crossfade_ends(noise, len(channel))
    audio *= float(dsp.db(level_db - loudness(take, audio[:, : take.samples(1)]).db))  # it is steady, so 1 s tells
    return audio


def _delivered(stem: Audio, timeline: Timeline, scene: Scene) -> Audio:
    """At the rate that was asked for, and with no step where the clip starts or stops. It changes `stem`."""
    take = Take(sample_rate=scene.settings.sample_rate)
    if take.sample_rate != timeline.sample_rate:
        from scipy.signal import resample  # slow to import, and the default rate does without it

        if not timeline.loop:  # the FFT takes the audio for a loop, so it must start and end at rest
            taper(Take(sample_rate=timeline.sample_rate), stem, timeline.duration_s, 0.005, 0.005)
        source, stem = stem, np.empty((len(stem), take.samples(timeline.duration_s)), stem.dtype)
        for channel, made in zip(stem, source, strict=True):  # one at a time, to save memory
            channel[:] = resample(made, len(channel))
    stem -= stem.mean(1, keepdims=True)
    return stem if timeline.loop else taper(take, stem, timeline.duration_s, _CUT_FADE_S, _CUT_FADE_S)


def _channels_last(stem: Audio) -> NDArray[np.float32]:
    return np.ascontiguousarray(stem[0] if len(stem) == 1 else stem.T, dtype=np.float32)


def _differences(track: Track, window_s: Span) -> Iterator[str]:
    layer = track.layer
    made, label = len(track.events) // layer.individuals, f"{layer.source} {layer.action}"
    if layer.count is not None and made < layer.count:
        yield f"only {made} of the {layer.count} events of {label} fit; give it more time"
    if layer.length_s is not None and window_s[1] - window_s[0] < layer.length_s - SHORTEST_WINDOW_S:
        yield f"only {window_s[1] - window_s[0]:.3g} of the {layer.length_s:g} s of {label} fit"
    if layer.pan is not None and not track.timeline.stereo:
        yield f"the position of {label} is heard only in stereo"
