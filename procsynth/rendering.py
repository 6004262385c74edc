"""From a scene to a clip."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from . import dsp, memory, one_shots, timing
from .dsp import Span, Take
from .library.lengths import clip_s
from .library.loading import library
from .library.rhythms import Continuous, Once
from .library.strength import over_usual_db
from .limits import MOST_EVENTS, SHORTEST_WINDOW_S
from .mix import levels
from .mix.cutting import cut
from .mix.floor import floor
from .mix.naming import FLOOR, stem_names
from .mix.places import place
from .mix.stems import Stem, delivered
from .mix.trimming import trim
from .mixing import Channel, Desk
from .rendered import Event, Rendered
from .scene import Layer, Scene, Settings, check_scene, with_settings
from .scene.curves import is_curve
from .scene.layer import label_of
from .scene.settings import lasts_as_needed, stated_duration_s, stated_seed
from .seeds import derive
from .spanned import SpannedTrack
from .tracks import Timeline, Track

# Recipes run within these rates. Below, a sound could lose its very source; above, only time is lost.
_SYNTHESIS_RATES = (32_000, 48_000)
_LOST_BELOW_DB = -20.0
_PLAIN_PLACE, _PLAIN_M = "room", 2.5


def render_scene(scene: Scene) -> Rendered:
    check_scene(scene)
    if stated_seed(scene.settings) is None:  # the clip's scene is of this take, wherever it is rendered again
        scene = with_settings(scene, seed=int(scene.settings.seed))
    by_shots = scene.settings.one_shot and not any(one_shots.keeps_time(library(), layer) for layer in scene.layers)
    if lasts_as_needed(scene.layers, scene.settings) and not scene.settings.one_shot:
        scene = with_settings(scene, duration_s=clip_s(library(), scene.layers))
    tracks, windows_s, timeline = _as_shots(scene) if by_shots else _arranged(scene)
    settings = replace(scene.settings, duration_s=timeline.duration_s)
    channels, warnings = _recorded(tracks, windows_s, settings)

    desk = Desk(channels, settings)
    stems = dict(zip(stem_names(scene.layers), (channel.stem for channel in channels), strict=True))
    if not settings.one_shot and any(track.placed for track in tracks):
        stems[FLOOR] = _floor(timeline, [track for track in tracks if track.placed], settings.sample_rate, desk.fixed)
    desk.balance(stems)
    for index, level_db in desk.over_background_db.items():
        tracks[index].events = [replace(event, over_background_db=level_db) for event in tracks[index].events]
    events = sorted((event for track in tracks for event in track.events), key=lambda event: event.start_s)
    if settings.one_shot:
        trimmed_s = trim(stems, settings.sample_rate, one_shots.START_S, stated_duration_s(scene.settings))
        events = list(_within(events, trimmed_s, next(iter(stems.values())).length / settings.sample_rate))
    mix = desk.finish(stems).channels_last()
    told, turned_down_db = (*scene.warnings, *warnings, *desk.warnings), desk.turned_down_db
    del desk, channels  # or they would keep each stem alive beside its copy
    return Rendered(mix, settings.sample_rate, scene, delivered(stems), tuple(events), told, turned_down_db)


def _timeline(scene: Scene, *take: int) -> Timeline:
    settings = scene.settings
    rate = min(max(settings.sample_rate, _SYNTHESIS_RATES[0]), _SYNTHESIS_RATES[1])
    seed = derive(int(settings.seed), *take, *re.findall(r"\w+", scene.prompt.casefold()))
    form = settings.loop, settings.dry, settings.stereo, settings.one_shot
    return Timeline(seed, float(settings.duration_s), rate, *form, derive(int(settings.seed), *take))


def _as_shots(scene: Scene) -> tuple[list[Track], list[Span], Timeline]:
    """A one-shot finds out how much time it needs by performing its layers."""
    shots, timeline = one_shots.performed(library(), scene, _timeline(scene))
    return [*shots], [shot.window_s for shot in shots], timeline


def _arranged(scene: Scene) -> tuple[list[Track], list[Span], Timeline]:
    """The layers with their windows. A one-shot that keeps to stated times is given more, to die away in."""
    settings, layers = scene.settings, scene.layers
    timeline = _timeline(scene, settings.variation) if settings.one_shot else _timeline(scene)
    duration_s = timeline.duration_s
    if settings.one_shot:
        duration_s = stated_duration_s(settings) or clip_s(library(), layers)
        timeline = replace(timeline, duration_s=duration_s + one_shots.RINGING_S)
        layers = tuple(one if one.count or one.spans_s or one.times_s else replace(one, count=1) for one in layers)
    tracks = [_track(layer, index, timeline) for index, layer in enumerate(layers)]
    entries_s = [timing.entry_s(track.seed, track.layer) for track in tracks]
    windows_s = timing.windows_s(layers, entries_s, duration_s)
    return tracks, [track.bounded(window_s) for track, window_s in zip(tracks, windows_s, strict=True)], timeline


def _track(layer: Layer, index: int, timeline: Timeline) -> Track:
    if timeline.loop and layer.spans_s == ((0, timeline.duration_s),):  # it never stops, so it must come round
        layer = replace(layer, spans_s=None, start_s=0.0)
    return (SpannedTrack if layer.spans_s else Track)(library(), layer, index, timeline)


def _recorded(tracks: list[Track], windows_s: list[Span], settings: Settings) -> tuple[list[Channel], list[str]]:
    """Each track at the level of its role, and any warnings. A tied track is replaced by one that has its times."""
    timeline, fixed = tracks[0].timeline, levels.has_fixed_levels(track.layer for track in tracks)
    rate, channels, warnings = timeline.sample_rate, list[Channel](), list[str]()
    sounding_s = [track.sure_to_sound_s(window_s) for track, window_s in zip(tracks, windows_s, strict=True)]
    memory.check(settings, sum(sounding_s))
    blows_s: list[float] = []
    for index, window_s in enumerate(windows_s):
        if tracks[index].layer.lag_s is not None and blows_s and not isinstance(tracks[index], one_shots.Shot):
            tracks[index] = _tied(tracks[index], tracks[index - 1], blows_s, window_s)
        track, layer = tracks[index], tracks[index].layer
        made = track.render(window_s)
        levels.level_by_role(Take(seed=derive(track.seed, "level"), sample_rate=rate), made, layer, fixed=fixed)
        if any(later.layer.lag_s is not None for later in tracks[index + 1 : index + 2]):
            blows_s = _blows_s(track, made)
        centred = not (layer.name or layer.spans_s)
        stem = cut(made, rate, settings.sample_rate, timeline.duration_s, loop=settings.loop, centred=centred)
        warnings += _differences(track, window_s)
        if settings.sample_rate < rate and stem.power() < made.power() * dsp.db(2 * _LOST_BELOW_DB):
            warnings.append(f"most of {label_of(layer)} lies above what {settings.sample_rate:,} Hz can hold")
        del made  # or it would outlive its resampled form
        stem.pack()
        strength_db = over_usual_db(library(), layer, window_s) if layer.true_level else 0.0
        fader = levels.fader(layer, track.recipe.usual_m, window_s, strength_db)
        channels.append(Channel(layer, stem, fader, [(event.start_s, event.end_s) for event in track.events]))
        sounding_s[index] = stem.sounding() / settings.sample_rate
        memory.check(settings, sum(sounding_s))
    return channels, warnings


def _tied(track: Track, leader: Track, blows_s: list[float], window_s: Span) -> Track:
    layer, lag_s = track.layer, track.layer.lag_s or 0.0
    if leader.layer.spans_s:
        within_s = [(start_s, min(end_s, window_s[1])) for start_s, end_s in leader.layer.spans_s]
        layer = replace(layer, spans_s=timing.tied_spans_s(blows_s, lag_s, within_s), count=1)
    else:
        layer = replace(layer, times_s=timing.tied_times_s(blows_s, lag_s, window_s), count=None)
    return _track(layer, track.index, track.timeline)


def _within(events: Iterable[Event], from_s: float, length_s: float) -> Iterator[Event]:
    for event in (event for event in events if event.end_s > from_s):
        start_s = min(max(event.start_s - from_s, 0.0), length_s - 0.001)
        yield replace(event, start_s=start_s, end_s=min(max(event.end_s - from_s, start_s + 0.001), length_s))


def _blows_s(track: Track, stem: Stem) -> list[float]:
    """The moments that a tied layer follows: where each event starts, or where a whole action is loudest."""
    events, rate = track.events[:MOST_EVENTS], track.timeline.sample_rate
    if not isinstance(track.recipe.rhythm, Once):
        return [event.start_s for event in events]
    heard = (stem.rows[0, round(event.start_s * rate) : round(event.end_s * rate) + 1] for event in events)
    return [e.start_s + int(np.abs(part).argmax()) / rate for e, part in zip(events, heard, strict=True) if len(part)]


def _floor(timeline: Timeline, tracks: list[Track], sample_rate: int, fixed: bool) -> Stem:
    """Of the first sound's place. With fixed levels it is a room's, so that no change to a cue can touch it."""
    if fixed:
        seed, where, usual_m = timeline.wordless_seed, place(_PLAIN_PLACE), _PLAIN_M
    else:
        seed, where, usual_m = timeline.seed, place(tracks[0].place), max(track.recipe.usual_m for track in tracks)
    take = Take(seed=derive(seed, "floor"), sample_rate=timeline.sample_rate)
    stem = floor(take, where, usual_m, 1 + timeline.stereo, timeline.duration_s, loop=timeline.loop)
    return cut(stem, timeline.sample_rate, sample_rate, timeline.duration_s, loop=timeline.loop)


def _differences(track: Track, window_s: Span) -> Iterator[str]:
    layer = track.layer
    made, label = len(track.events) // layer.individuals, label_of(layer)
    if layer.count is not None and made < (wanted := layer.count * len(layer.spans_s or [window_s])):
        yield f"only {made} of the {wanted} events of {label} fit; give it more time"
    if layer.spans_s and (last_s := max(layer.spans_s)[1]) > window_s[1] + SHORTEST_WINDOW_S:
        yield f"{label} is to last until {last_s:g} s, but the clip ends at {window_s[1]:g} s"
    if is_curve(layer.tempo) and isinstance(track.recipe.rhythm, Continuous | Once):
        yield f"{label} has no series of events to follow its tempo; change its pitch or a parameter"
    must_last = not isinstance(track, one_shots.Shot)  # a one-shot may be over sooner
    if must_last and layer.length_s is not None and window_s[1] - window_s[0] < layer.length_s - SHORTEST_WINDOW_S:
        yield f"only {window_s[1] - window_s[0]:.3g} of the {layer.length_s:g} s of {label} fit"
    if layer.pan is not None and not track.timeline.stereo:
        yield f"the position of {label} is heard only in stereo"
