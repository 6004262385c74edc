"""A scene as a one-shot. Its layers are performed first, and the clip takes its length from them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from . import memory
from .dsp import Span
from .dsp.curves import taper
from .library.individual import takes_curves
from .library.performing import Sound
from .library.registry import Library
from .library.rhythms import Continuous, Once
from .library.soloing import TEXTURE_S, Soloist
from .limits import DURATION_S, SHORTEST_WINDOW_S
from .mix import space
from .mix.stems import Stem
from .scene import Layer, Scene
from .scene.curves import is_curve
from .scene.layer import keyframes_of
from .scene.settings import stated_duration_s
from .seeds import derive
from .tracks import Timeline, Track

START_S = 0.02  # where the first sound is put, clear of the fade at the start of a stem
RINGING_S = 8.0  # longer than any place's response
_OTHERS_LATER_S = (0.04, 0.3)  # than the first of a group
_PASSING_DISTANCES = 10.0  # the way of a pass-by, in its closest distances: its ends are about 14 dB down
_PASSING_S = (2.0, 10.0)
_PASSING_FADE = 0.25  # of its time, at each end that is far off
_CUT_FADE, _LONGEST_CUT_FADE_S = 0.3, 0.5  # of a layer that outlasts its stated length


class Shot(Track):
    """A track whose individuals sound once, or as often as the layer states."""

    def __init__(self, library: Library, layer: Layer, index: int, timeline: Timeline, variation: int) -> None:
        super().__init__(library, layer, index, timeline)
        self.variation = variation
        self.is_endless = isinstance(self.recipe.rhythm, Continuous) and self.textured and not self.motion
        self.window_s: Span = (0.0, 0.0)
        self.blows_s: list[float] = []  # which a tied layer follows
        self._dry: dict[tuple[int, int], Stem] = {}  # by individual and side

    def perform(self, start_s: float, time_s: float | None, times_s: Sequence[float] | None, latest_s: float) -> None:
        """From `start_s`, or at `times_s`. Its actions share `time_s`, if it has one, and it stops by `latest_s`."""
        layer, rate = self.layer, self.take.sample_rate
        own_s = layer.length_s if layer.end_s is None else START_S + layer.end_s - start_s
        time_s = own_s or (time_s and time_s * layer.share) or self._passing_s()
        start_s = min(start_s, latest_s - SHORTEST_WINDOW_S)
        end_s, kept_s = start_s + SHORTEST_WINDOW_S, min(own_s or latest_s, latest_s - start_s)
        wide = self.timeline.stereo and self.textured and self.recipe.ambience and not self.motion
        for number, side in np.ndindex(layer.individuals, 1 + wide):
            stem = self._dry[number, side] = Stem(1, self.take.samples(latest_s - start_s))
            for sound in self._sounds(number, side, time_s, times_s and [at_s - start_s for at_s in times_s]):
                if sound.onset_s >= kept_s and self.events:
                    break
                stem.add(round(sound.start_s * rate), sound.audio)
                end_s = max(end_s, start_s + sound.start_s + len(sound.audio) / rate)
                if not side:
                    self._note(sound, number, start_s, start_s + kept_s)
        self.window_s = start_s, min(end_s, start_s + kept_s)

    def sure_to_sound_s(self, window_s: Span) -> float:
        return sum(stem.sounding() for stem in self._dry.values()) / self.take.sample_rate

    def _sounds(self, number: int, side: int, time_s: float | None, times_s: Sequence[float] | None) -> Iterable[Sound]:
        layer, seed = self.layer, derive(self.seed, "individual", number)
        who = (self.library, layer, seed, self.take.sample_rate, derive(self.body_seed, number), side)
        soloist = Soloist(*who, self.variation)
        if times_s:
            return soloist.at(times_s, time_s)
        if (
            layer.motion
            and time_s
            and not isinstance(self.recipe.rhythm, Continuous | Once)
            and (layer.count or 1) == 1
        ):
            soloist.layer = replace(soloist.layer, count=None)  # a horse that passes takes more than one step
            return soloist.one_by_one(time_s, latest_start=0.0)
        late_s = soloist.timing.between(*_OTHERS_LATER_S) if number and not self.textured else 0.0
        return _later(soloist.in_a_row(layer.count or 1, time_s), late_s, whole=self.textured or bool(self.motion))

    def _note(self, sound: Sound, number: int, start_s: float, end_s: float) -> None:
        onset_s = min(start_s + max(sound.onset_s, 0.0), end_s - 0.001)
        self._add_event(number, onset_s, min(start_s + sound.end_s, end_s))
        loudest_s = start_s + sound.start_s + int(np.abs(sound.audio).argmax()) / self.take.sample_rate
        self.blows_s.append(loudest_s if isinstance(self.recipe.rhythm, Once) else onset_s)

    def _passing_s(self) -> float | None:
        way = self._way(derive(self.seed, "individual", 0), 1.0)
        if way is None or not (self.layer.motion or self.textured):
            return None
        return float(np.clip(_PASSING_DISTANCES * way.closest_m / way.speed_m_s, *_PASSING_S))

    def _lead_in_s(self) -> float:
        return 0.0

    def _performance(self, number: int, side: int, window_s: Span, lead_in_s: float, way: space.Way | None) -> Stem:
        whole, length_s = self._dry.pop((number, side)), window_s[1] - window_s[0]
        stem = Stem(1, self.take.samples(length_s))
        for first, rows in whole.parts():
            stem.add(first, rows)
        is_cut = whole.passages and whole.passages[-1][1] > stem.length + self.take.samples(SHORTEST_WINDOW_S)
        in_s, out_s = 0.0, min(_CUT_FADE * length_s, _LONGEST_CUT_FADE_S) if is_cut else 0.0
        if way:
            stem = Stem.of(way.heard(self.take, stem.rows[0])[None])
            far_s = _PASSING_FADE * length_s
            in_s = far_s if self.motion != "recede" and self._passing_s() else 0.0
            out_s = min(far_s, _LONGEST_CUT_FADE_S) if self.motion == "approach" else far_s
        taper(self.take, stem.rows, length_s, in_s, out_s)
        return stem


def keeps_time(library: Library, layer: Layer) -> bool:
    """Whether it must know its time before it is performed, which a `Shot` does not."""
    recipe = library.find(layer.source, layer.action)
    followed = (is_curve(v) and n in recipe.parameters and not takes_curves(recipe, n) for n, v in layer.params.items())
    return any((layer.spans_s, *keyframes_of(layer), is_curve(layer.pitch_semitones), is_curve(layer.tempo), *followed))


def performed(library: Library, scene: Scene, timeline: Timeline) -> tuple[list[Shot], Timeline]:
    """The layers, each with its window, and a timeline in which all of them die away.

    A step begins when the one before is over. A texture that has no step lasts as long as the other layers.
    """
    settings, stated_s = scene.settings, stated_duration_s(scene.settings)
    shots = [Shot(library, layer, index, timeline, settings.variation) for index, layer in enumerate(scene.layers)]
    latest_s = START_S + (stated_s or DURATION_S[1] - RINGING_S)
    steps = sorted({layer.step for layer in scene.layers if layer.step is not None and layer.lag_s is None})
    step_s = stated_s and stated_s / max(len(steps), 1)
    chains = _chains(shots)
    beds = [chain for chain in chains if chain[0].is_endless and chain[0].layer.step is None]

    def perform(chain: list[Shot], start_s: float, time_s: float | None) -> float:
        """Gives the time at which it is over."""
        for shot, leader in zip(chain, [None, *chain], strict=False):
            layer = shot.layer
            times_s = layer.times_s and [START_S + at_s for at_s in sorted(layer.times_s)]
            if leader:
                tied_s = [blow_s + (layer.lag_s or 0) for blow_s in sorted(leader.blows_s)]
                times_s, time_s = [at_s for at_s in tied_s if at_s < latest_s] or [leader.window_s[0]], None
            own_s = times_s[0] if times_s else start_s if layer.start_s is None else START_S + layer.start_s
            shot.perform(own_s, time_s, times_s or None, latest_s)
            memory.check(
                replace(settings, duration_s=shot.window_s[1]), sum(s.sure_to_sound_s(s.window_s) for s in shots)
            )
        return max(event.end_s for shot in chain for event in shot.events)

    ends_s = [
        perform(chain, START_S, stated_s) for chain in chains if chain[0].layer.step is None and chain not in beds
    ]
    start_s = START_S
    for number, step in enumerate(steps, 1):
        ends_s.append(max(perform(chain, start_s, step_s) for chain in chains if chain[0].layer.step == step))
        start_s = min(ends_s[-1], START_S + step_s * number) if step_s else ends_s[-1]
    for chain in beds:
        lasts_s = max([TEXTURE_S, *(end_s - START_S for end_s in ends_s)])
        perform(chain, START_S, stated_s or lasts_s)
    timeline = replace(timeline, duration_s=max(shot.window_s[1] for shot in shots) + RINGING_S)
    for shot in shots:
        shot.timeline = timeline
    return shots, timeline


def _chains(shots: list[Shot]) -> list[list[Shot]]:
    """Each layer, with those that are tied to it."""
    chains: list[list[Shot]] = []
    for shot in shots:
        if shot.layer.lag_s is None:
            chains.append([])
        chains[-1].append(shot)
    return chains


def _later(sounds: Iterator[Sound], by_s: float, *, whole: bool) -> Iterator[Sound]:
    """A `whole` sound keeps what comes before it is audible, and so its length."""
    for number, sound in enumerate(sounds):
        by_s -= sound.start_s if whole and not number else 0.0
        yield Sound(sound.start_s + by_s, sound.audio, sound.onset_s + by_s, sound.end_s + by_s)
