"""One layer from its recipe to the microphone, at no particular level."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

import numpy as np

from . import dsp
from .dsp import Audio, Curve, Span, Take
from .dsp.curves import taper
from .dsp.spectral import add_convolved, convolve
from .library.authoring import check_settings
from .library.performing import Performer, Sound, fills_its_time
from .library.registry import Library
from .library.rhythms import PassBy
from .library.timbre import Exposure, start_fade_s
from .mix import looping, panning, places, space
from .mix.loudness import loudness
from .rendered import Event
from .scene import Layer, Motion, Points
from .seeds import derive

_LEAD_IN_S = 0.3  # a texture starts this long before the clip, so its place is already ringing
_OVERHANG_S = 3.0  # how long events may ring on past the end of a loop
_HANDOVER_S = 0.12  # the fade with which one step gives way to the next
_FIRST_WITHIN, _OTHERS_WITHIN = 0.12, 0.45  # share of their window in which individuals begin
_OTHERS_DB = (-7.0, -1.0)  # the rest of a group stand further off
_WALKING_PAST_M_S = (1.0, 1.6)  # for each metre of distance, which passes in about a clip's length
_CURVE_POINTS_HZ = 50


@dataclass(frozen=True)
class Timeline:
    seed: int  # the scene's
    duration_s: float
    sample_rate: int
    loop: bool
    dry: bool
    stereo: bool


class Track:
    def __init__(self, library: Library, layer: Layer, index: int, timeline: Timeline) -> None:
        """Layers of one source and variant are the same individuals: a dog barks, and it growls."""
        self.library, self.layer, self.index, self.timeline = library, layer, index, timeline
        self.body_seed = derive(timeline.seed, layer.source, layer.variant)
        self.seed = derive(self.body_seed, layer.action)
        self.recipe = library.find(layer.source, layer.action)
        check_settings(self.recipe, layer.params, f"{layer.source} {layer.action}")
        self.take = Take(seed=derive(self.seed, "space"), sample_rate=timeline.sample_rate)
        likely_place = places.likely_place(timeline.seed, library.places(layer.source, self.recipe))
        likely_m = float(dsp.blend(self.take.between(0, 1), *self.recipe.distance_m))
        if layer.place:
            likely_m = max(likely_m, places.place(layer.place).telling_distance_m)
        self.place = layer.place or likely_place
        self.distance_m = layer.distance_m or likely_m * (2 if layer.role == "background" else 1)
        self.motion: Motion | None = layer.motion or ("pass" if self.recipe.motion else None)
        self.textured = fills_its_time(self.recipe, layer)
        self.events: list[Event] = []

    @cached_property
    def _walls(self) -> Take:
        """A stream of its own, so that more reverberation leaves the place's first echoes as they were."""
        return Take(seed=derive(self.seed, "reverb"), sample_rate=self.take.sample_rate)

    def render(self, window_s: Span) -> Audio:
        """The stem, with a row for each channel. `events` is filled on the way.

        Rows are in single precision and are changed in place, so that ten minutes of stereo fit in memory.
        """
        lead_in_s = _LEAD_IN_S if self.textured and window_s == (0, self.timeline.duration_s) else 0.0
        channels = self._individual(0, window_s, lead_in_s)
        for number in range(1, self.layer.individuals):
            channels += self._individual(number, window_s, lead_in_s)
        if window_s[0]:
            channels = np.pad(channels, ((0, 0), (round(window_s[0] * self.take.sample_rate), 0)))
        for channel in channels:
            self._send_on_its_way(channel)
        heard = np.zeros((len(channels), self.take.samples(self.timeline.duration_s)), channels.dtype)
        response = self._response(reflected=not self.timeline.stereo)
        for ear, channel in zip(heard, channels, strict=True):
            self._hear(ear, channel, response, lead_in_s)
        if self.timeline.stereo and not self.timeline.dry:
            # Each ear has reflections of its own, of the whole sound, wherever it stands.
            channels[0] += channels[1]
            for ear in heard:
                self._hear(ear, channels[0], self._response(direct=False) / 2, lead_in_s)
        return heard

    def _individual(self, number: int, window_s: Span, lead_in_s: float) -> Audio:
        """From the start of the window, with a row for each channel."""
        seed = derive(self.seed, "individual", number)
        way = self._way(seed, window_s[1] - window_s[0] + lead_in_s)
        wide = self.timeline.stereo and self.textured and self.recipe.ambience and way is None
        sides = [_single(self._performance(number, side, window_s, lead_in_s, way)) for side in range(1 + wide)]
        audio = sides[0][None]
        if self.timeline.stereo:
            pan = self._pan(number, way, wide, audio.shape[1], window_s[1] - window_s[0], lead_in_s)
            audio = panning.positioned(sides, pan)
        if self.layer.individuals > 1:
            audio *= float(dsp.db(self._group_level_db(number, audio)))
        return audio

    def _performance(self, number: int, side: int, window_s: Span, lead_in_s: float, way: space.Way | None) -> Audio:
        """The second `side` of a wide sound is the same thing over other noise."""
        start_s, end_s = window_s
        layer = self._as_performed(window_s, lead_in_s)
        seed = derive(self.seed, "individual", number)
        performer = Performer(self.library, layer, seed, self.take.sample_rate, derive(self.body_seed, number), side)
        latest_start = _OTHERS_WITHIN if number else _FIRST_WITHIN if layer.start_s is None else 0.0
        looped = lead_in_s and self.timeline.loop
        exposure = Exposure(loop_s=end_s - start_s) if looped else Exposure(from_s=lead_in_s)
        sounds = performer.one_by_one(end_s - start_s + lead_in_s, latest_start=latest_start, exposure=exposure)
        if not side:
            sounds = self._noted(sounds, number, window_s)

        last_step = end_s >= self.timeline.duration_s
        overhang_s = 0.0 if self.textured else _OVERHANG_S if self.timeline.loop and last_step else _HANDOVER_S
        kept_s = end_s - start_s + lead_in_s + overhang_s
        audio = dsp.scatter(self.take, kept_s, ((sound.start_s, sound.audio) for sound in sounds))
        if way:
            audio = way.heard(self.take, audio)
        if lead_in_s:
            return audio
        fade_in_s = start_fade_s(self.layer, _HANDOVER_S) if self.textured else 0.0
        return taper(self.take, audio, self.take.seconds(audio), fade_in_s, 0.005 if last_step else _HANDOVER_S)

    def _noted(self, sounds: Iterable[Sound], number: int, window_s: Span) -> Iterator[Sound]:
        start_s, end_s = window_s
        labels = (self.layer.role, self.layer.source, self.layer.action)
        for sound in sounds:
            onset_s = min(start_s + sound.onset_s, end_s - 0.001)
            self.events.append(Event(*labels, onset_s, min(start_s + sound.end_s, end_s), self.index, number))
            yield sound

    def _as_performed(self, window_s: Span, lead_in_s: float) -> Layer:
        """The layer with its times counted from its window, and its curves held through the lead-in."""
        start_s, end_s = window_s
        points = round((end_s - start_s + lead_in_s) * _CURVE_POINTS_HZ) + 2
        seconds = np.linspace(0, end_s - start_s + lead_in_s, points)
        params = {
            name: self._followed(value, seconds, end_s - start_s, lead_in_s) if isinstance(value, tuple) else value
            for name, value in self.layer.params.items()
        }
        times_s = self.layer.times_s and tuple(sorted(time_s - start_s for time_s in self.layer.times_s))
        return replace(self.layer, params=params, times_s=times_s)  # type: ignore[arg-type]

    def _followed(self, points: Points, seconds: Audio, window_s: float, lead_in_s: float) -> Audio:
        """A loop keeps its surplus at the end, and any other clip at the start."""
        first_s = 0.0 if self.timeline.loop else lead_in_s
        return np.interp(seconds, np.linspace(first_s, first_s + window_s, len(points)), points)

    def _way(self, seed: int, duration_s: float) -> space.Way | None:
        if not self.motion:
            return None
        take = Take(seed=derive(seed, "motion"))
        slowest, fastest = (min(speed * self.distance_m, 25.0) for speed in _WALKING_PAST_M_S)
        usual = self.recipe.motion or PassBy((slowest, fastest))
        speed_m_s = take.between(*usual.speed_m_s) * self.layer.tempo
        share = {"pass": take.between(0.35, 0.62), "approach": 1.0, "recede": 0.0}[self.motion]
        return space.Way(speed_m_s, self.distance_m, share * duration_s, usual.height_m)

    def _pan(
        self, number: int, way: space.Way | None, wide: bool, length: int, window_s: float, lead_in_s: float
    ) -> Curve:
        take, stated = Take(seed=derive(self.body_seed, "position", number)), self.layer.pan
        seconds = np.linspace(0, length / self.take.sample_rate, length // 64 + 2)
        if stated is not None:
            points = stated if isinstance(stated, Sequence) else (stated,)
            return self._followed(points, seconds, window_s, lead_in_s) + panning.beside_the_first(take, number)
        if way:
            return take.choose(-1, 1) * way.bearing(seconds)
        return 0.0 if wide else panning.likely_pan(take, leading=self.layer.role == "foreground" and not number)

    def _group_level_db(self, number: int, voice: Audio) -> float:
        behind_db = Take(seed=derive(self.seed, "group", number)).between(*_OTHERS_DB) if number else 0.0
        return behind_db - loudness(self.take, voice).db

    def _send_on_its_way(self, channel: Audio) -> None:
        take = Take(seed=derive(self.seed, "air"), sample_rate=self.take.sample_rate)  # the same for both channels
        if not (self.timeline.dry or places.place(self.place).size_m):
            channel *= space.waver(take, take.seconds(channel), self.distance_m)
        if self.layer.loudspeaker:
            channel[:] = space.through_loudspeaker(take, channel, self.layer.loudspeaker)

    def _hear(self, ear: Audio, audio: Audio, response: Audio, lead_in_s: float) -> None:
        """Adds to what the ear has."""
        if not self.timeline.loop:
            add_convolved(ear, audio, response, round(lead_in_s * self.timeline.sample_rate))
            return
        audio = looping.crossfade_ends(audio, len(ear)) if lead_in_s else looping.wrap(audio, len(ear))
        add_convolved(ear, audio, response)
        ending = audio[-len(response) :]  # all that still rings when the loop comes round
        ear += looping.wrap(_single(convolve(ending, response)[len(ending) :]), len(ear))

    def _response(self, *, direct: bool = True, reflected: bool = True) -> Audio:
        muffling = max(self.layer.muffling, places.place(self.place).muffling * (not self.timeline.dry))
        response = np.ones(1)
        if reflected and not self.timeline.dry:
            moving, spread = self.motion is not None, self.recipe.ambience
            response = places.impulse_response(self.take, self.place, self.distance_m, moving=moving, spread=spread)
            if self.layer.reverb:
                response = places.with_reverb(self._walls, response, self.place, self.layer.reverb)
        response[0] -= not direct
        # A pass-by has already been through its air.
        return space.colouring(self.take, response, distance_m=0 if self.motion else self.distance_m, muffling=muffling)


def _single(audio: Audio) -> Audio:
    return cast(Audio, audio.astype(np.float32))
