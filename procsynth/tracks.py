"""One layer from its recipe to the microphone, at no particular level."""

from dataclasses import dataclass

import numpy as np

from . import dsp
from .clip import Event
from .dsp import Audio, Span, Take
from .library.performing import Performer, fills_its_time
from .library.registry import Library
from .library.rhythms import PassBy
from .mix import places, space
from .mix.loudness import loudness
from .scene import Layer, Motion
from .seeds import derive

_LEAD_IN_S = 0.3  # a texture starts this long before the clip, so its place is already ringing
_OVERHANG_S = 3.0  # how long events may ring on past the end of a loop
_HANDOVER_S = 0.12  # the fade with which one step gives way to the next
_FIRST_WITHIN, _OTHERS_WITHIN = 0.12, 0.45  # share of their window in which individuals begin
_OTHERS_DB = (-7.0, -1.0)  # the rest of a group stand further off
_WALKING_PAST_M_S = (1.0, 1.6)  # for each metre of distance, which passes in about a clip's length


@dataclass(frozen=True)
class Timeline:
    seed: int  # the scene's
    duration_s: float
    sample_rate: int
    loop: bool
    dry: bool


class Track:
    def __init__(self, library: Library, layer: Layer, index: int, seed: int, timeline: Timeline) -> None:
        """Layers of one source that are given one seed are the same individuals: a dog barks, and it growls."""
        self.library, self.layer, self.index, self.timeline = library, layer, index, timeline
        self.body_seed, self.seed = seed, derive(seed, layer.action)
        self.recipe = library.find(layer.source, layer.action)
        self.take = Take(seed=derive(self.seed, "space"), sample_rate=timeline.sample_rate)
        likely_place = places.likely_place(timeline.seed, library.places(layer.source, self.recipe))
        likely_m = float(dsp.blend(self.take.between(0, 1), *self.recipe.distance_m))
        if layer.place:
            likely_m = max(likely_m, places.place(layer.place).telling_distance_m)
        self.place = layer.place or likely_place
        self.distance_m = layer.distance_m or likely_m * (2 if layer.role == "background" else 1)
        self.motion: Motion | None = layer.motion or ("pass" if self.recipe.motion else None)
        self.events: list[Event] = []

    def render(self, window_s: Span) -> Audio:
        """The stem. `events` is filled on the way."""
        length = self.take.samples(self.timeline.duration_s)
        whole = fills_its_time(self.recipe, self.layer) and window_s == (0, self.timeline.duration_s)
        lead_in_s = _LEAD_IN_S if whole else 0.0
        voices = [self._individual(n, window_s, lead_in_s) for n in range(self.layer.individuals)]
        if len(voices) > 1:
            voices = [voice * dsp.db(self._group_level_db(n, voice)) for n, voice in enumerate(voices)]
        dry = dsp.mix(*voices)
        if not (self.timeline.dry or places.place(self.place).size_m):
            dry = space.through_wind(self.take, dry, self.distance_m)
        if self.layer.loudspeaker:
            dry = space.through_loudspeaker(self.take, dry, self.layer.loudspeaker)
        if self.timeline.loop:
            dry = space.crossfade_ends(dry, length) if whole else space.wrap(dry, length)
            return space.wrap(space.convolve(dry, self._response()), length)
        skipped = round(lead_in_s * self.timeline.sample_rate)
        return dsp.mix(np.zeros(length), space.convolve(dry, self._response())[skipped : skipped + length])

    def _individual(self, number: int, window_s: Span, lead_in_s: float) -> Audio:
        start_s, end_s = window_s
        seed = derive(self.seed, "individual", number)
        performer = Performer(self.library, self.layer, seed, self.timeline.sample_rate, derive(self.body_seed, number))
        latest_start = _OTHERS_WITHIN if number else _FIRST_WITHIN
        sounds = performer.perform(end_s - start_s + lead_in_s, latest_start=latest_start)
        for sound in sounds:
            onset_s = min(start_s + sound.onset_s, end_s - 0.001)
            labels = (self.layer.role, self.layer.source, self.layer.action)
            self.events.append(Event(*labels, onset_s, min(start_s + sound.end_s, end_s), self.index, number))

        last_step = end_s >= self.timeline.duration_s
        textured = fills_its_time(self.recipe, self.layer)
        overhang_s = 0.0 if textured else _OVERHANG_S if self.timeline.loop and last_step else _HANDOVER_S
        kept_s = end_s - start_s + lead_in_s + overhang_s
        audio = dsp.scatter(self.take, kept_s, ((sound.start_s, sound.audio) for sound in sounds))
        if self.motion:
            audio = self._moved(Take(seed=derive(seed, "motion"), sample_rate=self.take.sample_rate), audio)
        if lead_in_s:
            return audio
        fade_in_s = _HANDOVER_S if textured else 0.0
        audio = dsp.fade(self.take, audio, in_s=fade_in_s, out_s=0.005 if last_step else _HANDOVER_S)
        return dsp.after(self.take, start_s, audio) if start_s else audio

    def _moved(self, take: Take, audio: Audio) -> Audio:
        slowest, fastest = (min(speed * self.distance_m, 25.0) for speed in _WALKING_PAST_M_S)
        way = self.recipe.motion or PassBy((slowest, fastest))
        speed_m_s = take.between(*way.speed_m_s) * self.layer.tempo
        return space.move(
            take, audio, self.motion or "pass", speed_m_s=speed_m_s, closest_m=self.distance_m, height_m=way.height_m
        )

    def _group_level_db(self, number: int, voice: Audio) -> float:
        behind_db = Take(seed=derive(self.seed, "group", number)).between(*_OTHERS_DB) if number else 0.0
        return behind_db - loudness(self.take, voice).db

    def _response(self) -> Audio:
        muffling = max(self.layer.muffling, places.place(self.place).muffling * (not self.timeline.dry))
        response = np.ones(1)
        if not self.timeline.dry:
            moving, spread = self.motion is not None, self.recipe.ambience
            response = places.impulse_response(self.take, self.place, self.distance_m, moving=moving, spread=spread)
        # A pass-by has already been through its air.
        return space.colouring(self.take, response, distance_m=0 if self.motion else self.distance_m, muffling=muffling)
