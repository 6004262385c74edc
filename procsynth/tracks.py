"""One layer from its recipe to the microphone, at no particular level."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from . import dsp, timing, underfoot
from .dsp import Audio, Curve, Span, Take
from .dsp.curves import taper
from .library.authoring import check_settings
from .library.following import seconds_of
from .library.individual import USUAL_S, takes_curves
from .library.performing import Performer, Sound, fills_its_time
from .library.registry import Library
from .library.rhythms import Bouts, Once, PassBy, Spaced
from .library.timbre import Exposure, start_fade_s
from .mix import looping, panning, places, space
from .mix.loudness import loudness
from .mix.microphone import Microphone
from .mix.stems import Stem
from .rendered import Event
from .scene import Keyframes, Layer, Motion
from .scene.curves import Changing, as_keyframes, is_curve, typical, values_of
from .scene.layer import label_of
from .seeds import derive

_LEAD_IN_S = 0.3  # a texture starts this long before the clip, so its place is already ringing
_OPEN_LEAD_IN_S = 0.1  # enough for a surrounding in the open, which has only a weak tail
_OVERHANG_S = 3.0  # how long events may ring on past the end of a loop
_HANDOVER_S = 0.12  # the fade with which one step gives way to the next
_FADED_IN_S = 0.35  # the fade with which a texture enters late over a background
_ON_TIME_S = 0.004  # the fade with which a texture starts at a stated time
_FIRST_WITHIN, _OTHERS_WITHIN = 0.12, 0.45  # share of their window in which individuals begin
_OTHERS_DB = (-7.0, -1.0)  # the rest of a group stand further off
_WALKING_PAST_M_S = (1.0, 1.6)  # for each metre of distance, which passes in about a clip's length
# How much of a response's energy may be left off its end. A surrounding that never pauses covers its own tail.
_GONE_DB, _MASKED_DB = -60.0, -35.0


@dataclass(frozen=True)
class Timeline:
    seed: int  # the scene's, with the words of its prompt
    duration_s: float
    sample_rate: int
    loop: bool
    dry: bool
    stereo: bool
    one_shot: bool = False
    wordless_seed: int = 0  # for named layers, which no change to the prompt may touch


class Track:
    def __init__(self, library: Library, layer: Layer, index: int, timeline: Timeline) -> None:
        """Layers of one source and variant are the same individuals: a dog barks, and it growls."""
        self.library, self.layer, self.index, self.timeline = library, layer, index, timeline
        scene_seed = timeline.seed if layer.name is None else timeline.wordless_seed
        self.body_seed = derive(scene_seed, layer.source, layer.variant)
        self.seed = derive(self.body_seed, layer.action, *([] if layer.name is None else [layer.name]))
        self.recipe = library.find(layer.source, layer.action)
        check_settings(self.recipe, layer.params, label_of(layer))
        self.take = Take(seed=derive(self.seed, "space"), sample_rate=timeline.sample_rate)
        usual_places = underfoot.places_with(
            layer.params.get(underfoot.GROUND), library.places(layer.source, self.recipe)
        )
        likely_place = places.likely_place(scene_seed, usual_places)
        # A stated distance holds, and a sound that shares its scene with a background is recorded to be heard.
        # The one-shots of a set are all recorded alike.
        free = not (timeline.dry or timeline.one_shot or layer.distance_m or layer.lateness)
        free &= layer.role != "background"
        self.microphone = Microphone.drawn(Take(seed=derive(scene_seed, "microphone"))) if free else Microphone()
        likely_m = float(dsp.blend(self.take.between(0, 1), *self.recipe.distance_m)) * self.microphone.reach
        self.place = layer.place or likely_place
        if not self.recipe.ambience:
            clear_m = places.place(self.place).clear_within_m(self.microphone.directivity)
            likely_m = min(likely_m, max(clear_m, self.recipe.distance_m[0]))
        if layer.place:
            likely_m = max(likely_m, places.place(layer.place).telling_distance_m)
        if underfoot.GROUND in self.recipe.parameters:
            usual_ground = library.defaults(layer.source, self.recipe)[underfoot.GROUND]
            self.layer = underfoot.grounded(derive(self.body_seed, "ground"), layer, self.place, usual_ground)
        self.placed = not timeline.dry and self.place != places.DIRECT
        likely_m *= 2 if layer.role == "background" else 1
        self.distance_m = min(values_of(layer.distance_m or likely_m))  # the nearest, if it changes
        self.motion: Motion | None = layer.motion or ("pass" if self.recipe.motion else None)
        self.textured = fills_its_time(self.recipe, layer)
        self.events: list[Event] = []

    @cached_property
    def _walls(self) -> Take:
        """A stream of its own, so that more reverberation leaves the place's first echoes as they were."""
        return Take(seed=derive(self.seed, "reverb"), sample_rate=self.take.sample_rate)

    def bounded(self, window_s: Span) -> Span:
        """A cue that passes by or runs down does so in the usual time, however much of the clip follows it."""
        layer, (start_s, end_s) = self.layer, window_s
        has_a_course = self.motion or (self.textured and isinstance(self.recipe.rhythm, Once))
        open_ended = (layer.start_s is not None or layer.times_s) and not (layer.end_s or layer.length_s)
        if not (layer.name and has_a_course and open_ended):
            return window_s
        return start_s, min(
            end_s, max(layer.times_s) + USUAL_S if layer.times_s else start_s + USUAL_S * (layer.count or 1)
        )

    def sure_to_sound_s(self, window_s: Span) -> float:
        """A texture or an endless series fills its window. How long other sounds last shows only when they are made."""
        layer, rhythm = self.layer, self.recipe.rhythm
        endless = not (isinstance(rhythm, Once) or layer.count or layer.times_s or layer.lag_s is not None)
        return window_s[1] - window_s[0] if endless or (self.textured and not isinstance(rhythm, Once)) else 0.0

    def render(self, window_s: Span) -> Stem:
        """`events` is filled on the way."""
        throughout = window_s[0] == 0 and self._ends_with_the_clip(window_s)
        lead_in_s = self._lead_in_s() if self.textured and throughout else 0.0
        sent = self._individual(0, window_s, lead_in_s)
        for number in range(1, self.layer.individuals):
            for first, rows in self._individual(number, window_s, lead_in_s).parts():
                sent.add(first, rows)
        sent = self._on_its_way(sent)
        heard = Stem(sent.channels, self.take.samples(self.timeline.duration_s))
        if is_curve(muffling := self.layer.muffling):
            space.muffle(self.take, sent, lambda seconds: self._followed(muffling, seconds, window_s, lead_in_s))
        if is_curve(distance_m := self.layer.distance_m):
            ends_m = self.distance_m, max(values_of(distance_m))
            far = space.carry(
                self.take, sent, lambda at_s: self._followed(distance_m, at_s, window_s, lead_in_s), ends_m
            )
            self._arrive(heard, far, ends_m[1], window_s, lead_in_s)
        self._arrive(heard, sent, self.distance_m, window_s, lead_in_s)
        return heard

    def _arrive(self, heard: Stem, sent: Stem, distance_m: float, window_s: Span, lead_in_s: float) -> None:
        """Adds what was sent, as the place gives it from that distance."""
        delay = round((window_s[0] - lead_in_s) * self.take.sample_rate)
        if self.timeline.loop:
            sent, delay = looping.looped(sent, delay, heard.length, texture=bool(lead_in_s)), 0
        left_db = _MASKED_DB if self.recipe.ambience and lead_in_s else _GONE_DB
        responses = [self._response(left_db, distance_m, reflected=not self.timeline.stereo)] * len(sent.rows)
        space.hear(heard, sent, delay, responses, loop=self.timeline.loop)
        if self.timeline.stereo and not self.timeline.dry and (self.placed or self.layer.reverb > 0):
            # Each ear has reflections of its own, of the whole sound, wherever it stands.
            for _, rows in sent.parts():
                rows[0] += rows[1]
                rows[1] = rows[0]
            responses = [self._response(left_db, distance_m, direct=False) / 2 for _ in sent.rows]
            space.hear(heard, sent, delay, responses, loop=self.timeline.loop)

    def _ends_with_the_clip(self, window_s: Span) -> bool:
        """A cue with an end of its own keeps it, even if the clip happens to end there too."""
        own_end = self.layer.name and (self.layer.end_s or self.layer.length_s) and not self.timeline.loop
        return window_s[1] >= self.timeline.duration_s and not own_end

    def _lead_in_s(self) -> float:
        """A loop needs the time too, as it fades what is left over into its start."""
        rings = places.place(self.place).size_m or self.layer.reverb or not self.recipe.ambience
        return _LEAD_IN_S if rings or self.timeline.loop else _OPEN_LEAD_IN_S

    def _individual(self, number: int, window_s: Span, lead_in_s: float) -> Stem:
        """From the start of the window."""
        stem = self._positioned(number, window_s, lead_in_s)
        if self.layer.individuals > 1:
            stem.scale(dsp.db(self._group_level_db(number, stem)))
        return stem

    def _positioned(self, number: int, window_s: Span, lead_in_s: float) -> Stem:
        seed = derive(self.seed, "individual", number)
        way = self._way(seed, window_s[1] - window_s[0] + lead_in_s)
        wide = self.timeline.stereo and self.textured and self.recipe.ambience and way is None
        sides = [self._performance(number, side, window_s, lead_in_s, way) for side in range(1 + wide)]
        if not self.timeline.stereo:
            return sides[0]
        return panning.positioned(sides, self._pan(number, way, wide, window_s, lead_in_s), self.take.sample_rate)

    def _performance(self, number: int, side: int, window_s: Span, lead_in_s: float, way: space.Way | None) -> Stem:
        """The second `side` of a wide sound is the same thing over other noise."""
        start_s, end_s = window_s
        layer = self._as_performed(window_s, lead_in_s)
        stated_s = layer.times_s if layer.lag_s is None else None
        if way and stated_s:
            layer = replace(layer, times_s=tuple(way.sent_s(np.array(stated_s))))
        seed = derive(self.seed, "individual", number)
        performer = Performer(self.library, layer, seed, self.take.sample_rate, derive(self.body_seed, number), side)
        on_time = layer.start_s is not None or layer.lateness
        latest_start = _OTHERS_WITHIN if number else 0.0 if on_time else _FIRST_WITHIN
        looped = lead_in_s and self.timeline.loop
        exposure = Exposure(loop_s=end_s - start_s) if looped else Exposure(from_s=lead_in_s)
        busy_s = self._over_at_s(window_s) - start_s + lead_in_s
        sounds = performer.one_by_one(busy_s, latest_start=latest_start, exposure=exposure)
        if way and stated_s:
            timed = zip(sounds, stated_s, strict=True)
            sounds = (replace(one, onset_s=at_s, end_s=at_s + one.end_s - one.onset_s) for one, at_s in timed)
        if not side:
            sounds = self._noted(sounds, number, window_s)

        last_step = self._ends_with_the_clip(window_s)
        overhang_s = 0.0 if self.textured else _OVERHANG_S if self.timeline.loop and last_step else _HANDOVER_S
        kept_s = end_s - start_s + lead_in_s + overhang_s
        stem = Stem(1, self.take.samples(kept_s))
        for sound in sounds:
            stem.add(round(sound.start_s * self.take.sample_rate), sound.audio)
        if way:
            stem = Stem.of(way.heard(self.take, stem.rows[0])[None])
        if not lead_in_s:
            usual_s = _ON_TIME_S if layer.start_s is not None else _FADED_IN_S if layer.lateness else _HANDOVER_S
            fade_in_s = start_fade_s(self.layer, usual_s) if self.textured else 0.0
            taper(self.take, stem.rows, kept_s, fade_in_s, 0.005 if last_step else _HANDOVER_S)
        return stem

    def _over_at_s(self, window_s: Span) -> float:
        """Calls and actions that may enter late may also stop early. The last of them still rings out."""
        rhythm = self.recipe.rhythm
        comes_and_goes = isinstance(rhythm, Bouts | Spaced) or (rhythm == Once() and not self.motion)
        may_leave = comes_and_goes and not self._changes()
        return timing.leaving_s(self.seed, self.layer, window_s) if may_leave else window_s[1]

    def _changes(self) -> bool:
        layer = self.layer
        return any(map(is_curve, (layer.pitch_semitones, layer.tempo, *layer.params.values())))

    def _noted(self, sounds: Iterable[Sound], number: int, window_s: Span) -> Iterator[Sound]:
        start_s, end_s = window_s
        for sound in sounds:
            onset_s = min(start_s + sound.onset_s, end_s - 0.001)
            self._add_event(number, onset_s, min(start_s + sound.end_s, end_s))
            yield sound

    def _add_event(self, individual: int, start_s: float, end_s: float) -> None:
        layer = self.layer
        self.events.append(
            Event(layer.role, layer.source, layer.action, start_s, end_s, self.index, individual, layer.name)
        )

    def _as_performed(self, window_s: Span, lead_in_s: float) -> Layer:
        """The layer with its times counted from its window and its curves held through the lead-in."""
        layer, (start_s, end_s) = self.layer, window_s
        if not (layer.times_s or self._changes()):
            return layer

        def in_window(value: Any) -> Any:
            return as_keyframes(value, window_s).later(self._first_s(lead_in_s) - start_s) if is_curve(value) else value

        params = {name: in_window(value) for name, value in layer.params.items()}
        curves = {name: value for name, value in layer.params.items() if is_curve(value)}
        if not layer.spans_s and all(type(v) is tuple and takes_curves(self.recipe, n) for n, v in curves.items()):
            # Each run of such a recipe goes through the whole curve.
            seconds = seconds_of(end_s - start_s + lead_in_s)
            params |= {name: self._followed(value, seconds, window_s, lead_in_s) for name, value in curves.items()}
        times_s = layer.times_s and tuple(sorted(time_s - start_s for time_s in layer.times_s))
        pitch, tempo = in_window(layer.pitch_semitones), in_window(layer.tempo)
        return replace(layer, params=params, times_s=times_s, pitch_semitones=pitch, tempo=tempo)

    def _first_s(self, lead_in_s: float) -> float:
        """When the window starts in what is performed. Only a loop keeps its surplus at the end."""
        return 0.0 if self.timeline.loop else lead_in_s

    def _followed(self, value: Changing, seconds: Audio, window_s: Span, lead_in_s: float) -> Audio:
        """At some seconds of what is performed."""
        first_s = self._first_s(lead_in_s)
        if isinstance(value, Keyframes):
            return value.at(seconds - first_s + window_s[0])
        points = values_of(value)
        return np.interp(seconds, np.linspace(first_s, first_s + (window_s[1] - window_s[0]), len(points)), points)

    def _way(self, seed: int, duration_s: float) -> space.Way | None:
        if not self.motion:
            return None
        take = Take(seed=derive(seed, "motion"))
        slowest, fastest = (min(speed * self.distance_m, 25.0) for speed in _WALKING_PAST_M_S)
        usual = self.recipe.motion or PassBy((slowest, fastest))
        speed_m_s = take.between(*usual.speed_m_s) * typical(self.layer.tempo)
        share = {"pass": take.between(0.35, 0.62), "approach": 1.0, "recede": 0.0}[self.motion]
        return space.Way(speed_m_s, self.distance_m, share * duration_s, usual.height_m)

    def _pan(
        self, number: int, way: space.Way | None, wide: bool, window_s: Span, lead_in_s: float
    ) -> Callable[[Audio], Curve]:
        """Where it stands at each of some seconds."""
        take, stated = Take(seed=derive(self.body_seed, "position", number)), self.layer.pan
        if stated is not None:
            beside = panning.beside_the_first(take, number)
            return lambda seconds: self._followed(stated, seconds, window_s, lead_in_s) + beside
        if way:
            side = take.choose(-1, 1)
            return lambda seconds: side * way.bearing(seconds)
        pan = 0.0 if wide else panning.likely_pan(take, leading=self.layer.role == "foreground" and not number)
        return lambda _: pan

    def _group_level_db(self, number: int, voice: Stem) -> float:
        behind_db = Take(seed=derive(self.seed, "group", number)).between(*_OTHERS_DB) if number else 0.0
        return behind_db - loudness(self.take, voice.rows, voice.passages).db

    def _on_its_way(self, stem: Stem) -> Stem:
        """Through moving air and any loudspeaker, which are the same for both channels."""
        air = Take(seed=derive(self.seed, "air"), sample_rate=self.take.sample_rate)
        # A surrounding comes along many paths, whose wavers cancel.
        if self.placed and not (places.place(self.place).size_m or self.recipe.ambience):
            for _, rows in stem.parts():
                rows *= space.waver(air, rows.shape[1] / air.sample_rate, self.distance_m).astype(np.float32)
        if not self.layer.loudspeaker:
            return stem
        for row in stem.rows:
            cone = Take(seed=derive(self.seed, "cone"), sample_rate=self.take.sample_rate)
            row[:] = space.through_loudspeaker(cone, row, self.layer.loudspeaker)
        return Stem.of(stem.rows)

    def _response(self, left_db: float, distance_m: float, *, direct: bool = True, reflected: bool = True) -> Audio:
        steady = 0.0 if is_curve(self.layer.muffling) else typical(self.layer.muffling)
        muffling = max(steady, places.place(self.place).muffling * (not self.timeline.dry))
        response = np.ones(1)
        if reflected and not self.timeline.dry:
            moving, spread = self.motion is not None, self.recipe.ambience
            response = places.impulse_response(
                self.take,
                self.place,
                distance_m,
                directivity=self.microphone.directivity,
                moving=moving,
                spread=spread,
            )
            if self.layer.reverb:
                response = places.with_reverb(self._walls, response, self.place, self.layer.reverb)
            response = places.down_to(response, left_db)
        response[0] -= 1
        if direct:
            one_path = self.placed and not self.recipe.ambience and self.layer.reverb >= 0
            response = dsp.mix(response, (self.microphone if one_path else Microphone()).direct(self.take))
        # Whatever moves has already been through its air.
        airless = (
            self.motion
            or is_curve(self.layer.distance_m)
            or (self.place == places.DIRECT and not self.layer.distance_m)
        )
        return space.colouring(self.take, response, distance_m=0 if airless else distance_m, muffling=muffling)
