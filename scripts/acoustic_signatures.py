"""A recipe's signature: its pitch, spectral centre, length, decay and event rate, as ranges over seeds."""

import math
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy import fft, signal

from procsynth import Layer
from procsynth.dsp import Audio
from procsynth.library import Continuous, Once
from procsynth.library.declarations import Recipe
from procsynth.library.loading import library
from procsynth.library.performing import Performer

FOLDER = Path(__file__).parent.parent / "tests" / "stored" / "signatures"
SEEDS = range(1, 17)
RATE = 32_000
WINDOW_S = 3.0
_EVENTS_MEASURED = 4
_FRAME_S = 0.008
_MARGIN = 1.15  # the factor by which a median may lie outside its range; with it, other seeds pass
_SAME_TAKE = 0.01  # rounding, single precision and other processors stay within this share


class Spread(NamedTuple):
    """One measure over the seeds: the second lowest, the median, the second highest, and that of the first seed."""

    low: float
    median: float
    high: float
    first: float


Measures: TypeAlias = dict[str, float]  # of one take, with a pitch of 0 where it has none
Signature: TypeAlias = dict[str, Spread]


def measured(recipe: Recipe, seed: int) -> Measures:
    """One dry take with the recipe's own defaults."""
    sounds = Performer(library(), Layer(recipe.source, recipe.action), seed, RATE).perform(WINDOW_S, latest_start=0)
    events = [np.asarray(sound.audio[: round(WINDOW_S * RATE)], np.float64) for sound in sounds[:_EVENTS_MEASURED]]
    together = np.concatenate(events)
    measures = {"pitch_hz": _pitch_hz(together), "centre_hz": _centre_hz(together)}
    if isinstance(recipe.rhythm, Continuous | Once):
        envelope = _envelope(together)
        return measures | {
            "length_s": _between_shares_s(together, 0.05, 0.95),
            "decay_s": _usual_decay_s(envelope),
            "rate_hz": _bursts(envelope) / WINDOW_S,
        }
    starts_s = [sound.start_s for sound in sounds]
    return measures | {
        "length_s": float(np.median([sound.end_s - sound.onset_s for sound in sounds])),
        "decay_s": float(np.median([_t60_s(event) for event in events if event.any()])),
        "rate_hz": 1 / float(np.diff(starts_s).mean() if len(sounds) > 1 else WINDOW_S),
    }


def signature_of(takes: Sequence[Measures]) -> Signature:
    """It has a pitch only if nearly all takes have one."""
    signature = {}
    for name in takes[0]:
        values = sorted(take[name] for take in takes if take[name])
        if len(values) >= 0.8 * len(takes):
            signature[name] = Spread(values[1], float(np.median(values)), values[-2], takes[0][name])
    return signature


def is_first_take(take: Measures, signature: Signature) -> bool:
    """Whether the first seed still gives the take that the signature was made from."""
    return all(math.isclose(take[name], spread.first, rel_tol=_SAME_TAKE) for name, spread in signature.items())


def departures(takes: Sequence[Measures], signature: Signature, *, margin: float = _MARGIN) -> list[str]:
    """Each measure whose median over the takes has left its stored range."""
    found = []
    for name, spread in signature.items():
        values = [take[name] for take in takes if take[name]]
        median = float(np.median(values)) if len(values) >= len(takes) / 4 else 0.0
        if not spread.low / margin <= median <= spread.high * margin:
            found.append(f"{name} is {_figure(median)}, and was {spread.median:g} ({spread.low:g} to {spread.high:g})")
    return found


def stored() -> dict[str, dict[str, Signature]]:
    """By family, then by the recipe's source and action."""
    return {
        path.stem: {
            label: {name: Spread(**spread) for name, spread in signature.items()}
            for label, signature in tomllib.loads(path.read_text(encoding="utf-8")).items()
        }
        for path in sorted(FOLDER.glob("*.toml"))
    }


def store(family: str, signatures: Mapping[str, Signature]) -> None:
    path = FOLDER / f"{family}.toml"
    lines = ["# Written by scripts/renew_signatures.py"]
    for label, signature in sorted(signatures.items()):
        lines += ["", f'["{label}"]']
        for name, spread in signature.items():
            figures = ", ".join(f"{key} = {_figure(value)}" for key, value in spread._asdict().items())
            lines.append(f"{name} = {{ {figures} }}")
    if signatures:
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    else:
        path.unlink(missing_ok=True)


def _figure(value: float) -> str:
    return f"{float(f'{value:.3g}'):g}"


def _pitch_hz(audio: Audio, frame: int = 2048, lowest_hz: float = 45, clarity: float = 0.6) -> float:
    """The median over the loudest frames, by autocorrelation. 0 unless half of them repeat clearly."""
    frames = np.pad(audio, (0, -len(audio) % frame)).reshape(-1, frame)
    powers = np.square(frames).sum(1)
    loudest = np.argsort(-powers)[:8]
    frames = frames[loudest[powers[loudest] > powers.max() / 30]]
    similarities = fft.irfft(np.abs(fft.rfft(frames, 2 * frame)) ** 2)[:, : round(RATE / lowest_hz)]
    pitches_hz = []
    for similarity in similarities / similarities[:, :1]:
        lags, found = signal.find_peaks(similarity, height=clarity, prominence=clarity)
        if len(lags):  # multiples of the period are about as alike as the period itself
            pitches_hz.append(RATE / lags[(found["peak_heights"] > 0.9 * found["peak_heights"].max()).argmax()])
    return float(np.median(pitches_hz)) if len(pitches_hz) >= len(frames) / 2 else 0.0


def _centre_hz(audio: Audio) -> float:
    """The middle of the spectrum, with each third of an octave from 50 Hz counted by its loudness."""
    size = fft.next_fast_len(max(len(audio), RATE // 4), real=True)
    edges_hz = 45 * 2 ** (np.arange(26) / 3)
    powers = np.add.reduceat(np.abs(fft.rfft(audio, size)) ** 2, (edges_hz * size / RATE).astype(int))[:-1]
    return float(2 ** np.average(np.log2(edges_hz[:-1]) + 1 / 6, weights=powers**0.3))


def _envelope(audio: Audio) -> Audio:
    frame = round(_FRAME_S * RATE)
    return np.sqrt(np.square(np.pad(audio, (frame, frame + -len(audio) % frame))).reshape(-1, frame).mean(1))


def _between_shares_s(audio: Audio, early: float, late: float) -> float:
    """From when one share of the energy has passed until another has."""
    energy = np.cumsum(np.square(audio))
    start, end = np.searchsorted(energy, (early * energy[-1], late * energy[-1]))
    return float(end - start + 1) / RATE


def _t60_s(audio: Audio) -> float:
    """From the backward-integrated energy between -5 and -25 dB."""
    return 3 * _between_shares_s(audio, 1 - 10**-0.5, 1 - 10**-2.5)


def _usual_decay_s(envelope: Audio) -> float:
    """The T60 of a sound with many onsets: an exponential's area over its fall is its time constant."""
    return float(math.log(1000) * _FRAME_S * envelope.sum() / np.maximum(-np.diff(envelope), 0).sum())


def _bursts(envelope: Audio) -> int:
    levels_db = 20 * np.log10(envelope / envelope.max() + 1e-3)
    return len(signal.find_peaks(levels_db, height=-25, prominence=3)[0])
