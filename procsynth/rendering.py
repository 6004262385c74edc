"""From a scene to a clip."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from . import dsp
from .clip import Clip
from .dsp import Audio, Span, Take
from .library.loading import library
from .limits import check_request, check_scene
from .mix import levels, space
from .mix.loudness import loudness
from .scene import Layer, Scene
from .seeds import derive
from .tracks import Timeline, Track

# Recipes run within these rates. Below, a sound could lose its very source; above, only time is lost.
_SYNTHESIS_RATES = (32_000, 48_000)
_CUT_FADE_S = 0.002


def render_scene(
    scene: Scene, *, seed: int, duration_s: float, sample_rate: int, loop: bool = False, dry: bool = False
) -> Clip:
    check_request(seed, duration_s, sample_rate)
    check_scene(scene)
    duration_s, sample_rate = float(duration_s), int(sample_rate)
    rate = min(max(sample_rate, _SYNTHESIS_RATES[0]), _SYNTHESIS_RATES[1])
    scene_seed = derive(int(seed), *re.findall(r"\w+", scene.prompt.casefold()))
    timeline = Timeline(scene_seed, duration_s, rate, loop, dry)

    stems, gains_db, tracks = {}, {}, []
    for index, (occurrence, layer) in enumerate(zip(_occurrences(scene.layers), scene.layers, strict=True)):
        name = f"{layer.source} {layer.action} {occurrence}".removesuffix(" 1").replace(" ", "_")
        track = Track(library(), layer, index, derive(scene_seed, layer.source, occurrence), timeline)
        audio = track.render(_window_s(layer, scene.layers, duration_s))
        take = Take(seed=derive(track.seed, "level"), sample_rate=rate)
        stems[name] = levels.levelled(take, audio, layer)
        gains_db[name] = layer.gain_db + levels.distance_gain_db(layer, track.recipe.usual_m)
        tracks.append(track)
    if not dry:
        take = Take(seed=derive(scene_seed, "floor"), sample_rate=rate)
        stems["floor"] = _floor(take, timeline, max(track.recipe.usual_m for track in tracks))

    delivered = {name: _delivered(stem, timeline, sample_rate) for name, stem in stems.items()}
    mastered = {name: stem.astype(np.float32) for name, stem in levels.master(delivered, gains_db).items()}
    events = sorted((event for track in tracks for event in track.events), key=lambda event: event.start_s)
    warnings = (*scene.warnings, *filter(None, (_shortfall(track) for track in tracks)))
    return Clip(np.sum(list(mastered.values()), axis=0), sample_rate, scene, mastered, tuple(events), warnings)


def _occurrences(layers: Sequence[Layer]) -> Iterator[int]:
    """1 for the first layer of each source and action, 2 for the next, whatever else is in the scene."""
    seen: Counter[tuple[str, str]] = Counter()
    for layer in layers:
        seen[layer.source, layer.action] += 1
        yield seen[layer.source, layer.action]


def _window_s(layer: Layer, layers: Sequence[Layer], duration_s: float) -> Span:
    """The steps share the duration equally."""
    if layer.step is None:
        return 0.0, duration_s * layer.share
    steps = sorted({other.step for other in layers if other.step is not None})
    position = steps.index(layer.step)
    return duration_s * (position / len(steps)), duration_s * ((position + layer.share) / len(steps))


def _floor(take: Take, timeline: Timeline, usual_m: float) -> Audio:
    level_db = levels.floor_level_db(take, usual_m)
    length = take.samples(timeline.duration_s)
    audio = levels.floor(take, timeline.duration_s + 0.1 * timeline.loop)
    audio = space.crossfade_ends(audio, length)
    return audio * dsp.db(level_db - loudness(take, audio).db)


def _delivered(stem: Audio, timeline: Timeline, sample_rate: int) -> Audio:
    """At the rate that was asked for, and with no step where the clip starts or stops."""
    take = Take(sample_rate=sample_rate)
    length = take.samples(timeline.duration_s)
    if sample_rate != timeline.sample_rate:
        from scipy.signal import resample  # slow to import, and the default rate does without it

        # The FFT takes the audio for a loop, so a clip that is none must start and end at rest.
        at_rest = stem if timeline.loop else dsp.fade(Take(sample_rate=timeline.sample_rate), stem, out_s=0.005)
        stem = resample(at_rest, length)
    if timeline.loop:
        return stem - stem.mean()
    edges = dsp.envelope(take, timeline.duration_s, attack_s=_CUT_FADE_S, release_s=_CUT_FADE_S)
    return (stem - stem.mean()) * edges


def _shortfall(track: Track) -> str | None:
    layer = track.layer
    made = len(track.events) // layer.individuals
    if layer.count is None or made >= layer.count:
        return None
    return f"only {made} of the {layer.count} events of {layer.source} {layer.action} fit; give it more time"
