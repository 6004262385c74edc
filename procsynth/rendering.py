"""From a scene to a clip."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

import numpy as np

from . import dsp, memory, one_shots, timing
from .dsp import Span, Take
from .library.loading import library
from .library.rhythms import Once
from .limits import MOST_EVENTS, SHORTEST_WINDOW_S
from .mix import levels
from .mix.cutting import cut
from .mix.ducking import make_room
from .mix.floor import floor
from .mix.places import place
from .mix.stems import Stem, summed
from .mix.target import bring_to_target
from .mix.trimming import trim
from .rendered import Event, Rendered
from .scene import Layer, Scene, check_scene
from .scene.settings import stated_duration_s
from .seeds import derive
from .tracks import Timeline, Track

# Recipes run within these rates. Below, a sound could lose its very source; above, only time is lost.
_SYNTHESIS_RATES = (32_000, 48_000)
_LOST_BELOW_DB = -20.0


def render_scene(scene: Scene) -> Rendered:
    check_scene(scene)
    settings = scene.settings
    rate = min(max(settings.sample_rate, _SYNTHESIS_RATES[0]), _SYNTHESIS_RATES[1])
    seed = derive(int(settings.seed), *re.findall(r"\w+", scene.prompt.casefold()))
    form = settings.loop, settings.dry, settings.stereo, settings.one_shot
    timeline = Timeline(seed, float(settings.duration_s), rate, *form)
    tracks, windows_s, timeline = _arranged(scene, timeline)
    settings = replace(settings, duration_s=timeline.duration_s)
    sounding_s = [track.sure_to_sound_s(window_s) for track, window_s in zip(tracks, windows_s, strict=True)]
    memory.check(settings, sum(sounding_s))

    stems: dict[str, Stem] = {}
    faders, warnings = {}, list(scene.warnings)
    blows_s: list[float] = []
    for index, window_s in enumerate(windows_s):
        layer = scene.layers[index]
        if layer.lag_s is not None and blows_s and not settings.one_shot:
            times_s = timing.tied_times_s(blows_s, layer.lag_s, window_s)
            tracks[index] = Track(library(), replace(layer, times_s=times_s, count=None), index, timeline)
        track = tracks[index]
        name = _stem_name(track.layer, stems)
        stem = track.render(window_s)
        levels.level_by_role(Take(seed=derive(track.seed, "level"), sample_rate=rate), stem, track.layer)
        if any(later.lag_s is not None for later in scene.layers[index + 1 : index + 2]):
            blows_s = _blows_s(track, stem)
        stems[name] = cut(stem, rate, settings.sample_rate, timeline.duration_s, loop=settings.loop)
        warnings += _differences(track, window_s)
        if settings.sample_rate < rate and stems[name].power() < stem.power() * dsp.db(2 * _LOST_BELOW_DB):
            label = f"{track.layer.source} {track.layer.action}"
            warnings.append(f"most of {label} lies above what {settings.sample_rate:,} Hz can hold")
        del stem  # or it would outlive its resampled form
        faders[name] = levels.fader(track.layer, track.recipe.usual_m, window_s)
        sounding_s[index] = stems[name].sounding() / settings.sample_rate
        memory.check(settings, sum(sounding_s))
    _make_room(list(zip(scene.layers, stems.values(), strict=True)), settings.sample_rate)
    if placed := [track for track in tracks if track.placed and not settings.one_shot]:
        stems["floor"] = _floor(timeline, placed, settings.sample_rate)

    levels.master(stems, faders, settings.sample_rate, ceiling=settings.lufs is None)
    events = sorted((event for track in tracks for event in track.events), key=lambda event: event.start_s)
    if settings.one_shot:
        trimmed_s = trim(stems, settings.sample_rate, one_shots.START_S, stated_duration_s(scene.settings))
        events = list(_within(events, trimmed_s, next(iter(stems.values())).length / settings.sample_rate))
    total, level_warnings = bring_to_target(stems.values(), settings)
    mix = total.channels_last()
    del total
    final = {name: stems.pop(name).channels_last() for name in list(stems)}  # each is freed as it is copied
    return Rendered(mix, settings.sample_rate, scene, final, tuple(events), (*warnings, *level_warnings))


def _arranged(scene: Scene, timeline: Timeline) -> tuple[list[Track], list[Span], Timeline]:
    """The layers with their windows. A one-shot also finds out how much time it needs."""
    if scene.settings.one_shot:
        shots, timeline = one_shots.performed(library(), scene, timeline)
        return [*shots], [shot.window_s for shot in shots], timeline
    tracks = [Track(library(), layer, index, timeline) for index, layer in enumerate(scene.layers)]
    entries_s = [timing.entry_s(Take(seed=derive(track.seed, "entry")), track.layer.lateness) for track in tracks]
    return tracks, timing.windows_s(scene.layers, entries_s, timeline.duration_s), timeline


def _within(events: Iterable[Event], from_s: float, length_s: float) -> Iterator[Event]:
    for event in (event for event in events if event.end_s > from_s):
        start_s = min(max(event.start_s - from_s, 0.0), length_s - 0.001)
        yield replace(event, start_s=start_s, end_s=min(max(event.end_s - from_s, start_s + 0.001), length_s))


def _stem_name(layer: Layer, taken: Container[str]) -> str:
    """Distinct, and safe as a file's name."""
    name = re.sub(r"\W", "_", f"{layer.source} {layer.action}")
    return next(numbered for n in range(1, 99) if (numbered := f"{name}_{n}" if n > 1 else name) not in taken)


def _blows_s(track: Track, stem: Stem) -> list[float]:
    """The moments that a tied layer follows: where each event starts, or where a whole action is loudest."""
    events, rate = track.events[:MOST_EVENTS], track.timeline.sample_rate
    if not isinstance(track.recipe.rhythm, Once):
        return [event.start_s for event in events]
    heard = (stem.rows[0, round(event.start_s * rate) : round(event.end_s * rate) + 1] for event in events)
    return [e.start_s + int(np.abs(part).argmax()) / rate for e, part in zip(events, heard, strict=True) if len(part)]


def _make_room(made: list[tuple[Layer, Stem]], sample_rate: int) -> None:
    in_front = [stem for layer, stem in made if layer.role == "foreground"]
    yielding = [(layer, stem) for layer, stem in made if layer.role == "background" and layer.ducking]
    if in_front and yielding:
        foreground = summed(in_front) if len(in_front) > 1 else in_front[0]
        for layer, stem in yielding:
            make_room(Take(sample_rate=sample_rate), stem, foreground, layer.ducking)


def _floor(timeline: Timeline, tracks: list[Track], sample_rate: int) -> Stem:
    """Of the first sound's place."""
    take = Take(seed=derive(timeline.seed, "floor"), sample_rate=timeline.sample_rate)
    where, usual_m = place(tracks[0].place), max(track.recipe.usual_m for track in tracks)
    stem = floor(take, where, usual_m, 1 + timeline.stereo, timeline.duration_s, loop=timeline.loop)
    return cut(stem, timeline.sample_rate, sample_rate, timeline.duration_s, loop=timeline.loop)


def _differences(track: Track, window_s: Span) -> Iterator[str]:
    layer = track.layer
    made, label = len(track.events) // layer.individuals, f"{layer.source} {layer.action}"
    if layer.count is not None and made < layer.count:
        yield f"only {made} of the {layer.count} events of {label} fit; give it more time"
    must_last = not isinstance(track, one_shots.Shot)  # a one-shot may be over sooner
    if must_last and layer.length_s is not None and window_s[1] - window_s[0] < layer.length_s - SHORTEST_WINDOW_S:
        yield f"only {window_s[1] - window_s[0]:.3g} of the {layer.length_s:g} s of {label} fit"
    if layer.pan is not None and not track.timeline.stereo:
        yield f"the position of {label} is heard only in stereo"
