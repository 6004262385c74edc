"""A layer that sounds in stated spans."""

from collections.abc import Iterator
from dataclasses import replace

from .dsp import Span, Take
from .dsp.curves import taper
from .library.performing import Sound
from .library.spanning import Spanner
from .mix import panning
from .mix.stems import Stem
from .seeds import derive
from .tracks import Track

_OTHERS_LATER = (0.05, 0.3)  # than the first of a group, as a share of the span
_LATEST_S = 1.0
_EDGE_S = (0.002, 0.03)  # the fades of a pass-by, which is mirrored past its ends


class SpannedTrack(Track):
    """The same individuals sound in every span. One that moves goes its whole way in each."""

    def sure_to_sound_s(self, window_s: Span) -> float:
        return sum(end_s - start_s for start_s, end_s in self._spans_s(window_s))

    def _lead_in_s(self) -> float:
        return 0.0

    def _spans_s(self, window_s: Span) -> list[Span]:
        return sorted((start_s, min(end_s, window_s[1])) for start_s, end_s in self.layer.spans_s or ())

    def _positioned(self, number: int, window_s: Span, lead_in_s: float) -> Stem:
        seed, rate = derive(self.seed, "individual", number), self.take.sample_rate
        spans_s = self._own_spans_s(number, window_s)
        wide = self.timeline.stereo and self.textured and self.recipe.ambience and not self.motion
        sides = [self._sounds(number, side, window_s, spans_s) for side in range(1 + wide)]
        whole = Stem(1 + self.timeline.stereo, self.take.samples(window_s[1] - window_s[0]))
        for span_s, *sounds in zip(spans_s, *sides, strict=True):
            from_s, length_s = span_s[0] - window_s[0], span_s[1] - span_s[0]
            way, stems = self._way(seed, length_s), [Stem(1, self.take.samples(length_s)) for _ in sides]
            for stem, own in zip(stems, (self._noted(sounds[0], number, span_s), *sounds[1:]), strict=True):
                for sound in own:
                    stem.add(round(sound.start_s * rate), sound.audio)
            if way:
                stems = [Stem.of(taper(self.take, way.heard(self.take, stems[0].rows[0]), length_s, *_EDGE_S)[None])]
                way = replace(way, closest_at_s=from_s + way.closest_at_s)
            if self.timeline.stereo:
                pan = self._pan(number, way, wide, window_s, 0.0)
                stems = [panning.positioned(stems, pan, rate, from_s)]
            for first, rows in stems[0].parts():
                whole.add(round(from_s * rate) + first, rows)
        return whole

    def _own_spans_s(self, number: int, window_s: Span) -> list[Span]:
        """The first of a group starts on time, and the others join in."""
        spans_s = self._spans_s(window_s)
        if not number or self.textured:
            return spans_s
        take = Take(seed=derive(self.seed, "joining", number))
        return [
            (a + min(take.between(*_OTHERS_LATER) * (b - a), _LATEST_S * take.between(0.3, 1)), b) for a, b in spans_s
        ]

    def _sounds(self, number: int, side: int, window_s: Span, spans_s: list[Span]) -> Iterator[list[Sound]]:
        # With an end of its own, a texture that has a short `sustain` still fills its time.
        layer = replace(self._as_performed(window_s, 0.0), end_s=window_s[1])
        seed, body_seed = derive(self.seed, "individual", number), derive(self.body_seed, number)
        spanner = Spanner(self.library, layer, seed, self.take.sample_rate, body_seed, side)
        return spanner.in_spans([(start_s - window_s[0], end_s - window_s[0]) for start_s, end_s in spans_s])
