"""A picture of a clip: waveform, spectrogram and events."""

import io
import textwrap
import warnings
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ..extras import require
from ..rendered import Rendered

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_COLUMNS = 1000
_WINDOW_S = 0.024
_RANGE_DB = 80.0
_LOGARITHMIC_FROM_HZ = 700.0


def check_plotting() -> None:
    require("plot", "matplotlib")


def figure(clip: Rendered) -> "Figure":
    check_plotting()
    from matplotlib.figure import Figure

    lanes = len(clip.scene.layers)
    picture = Figure(figsize=(10, 5.4 + 0.3 * lanes), layout="constrained")
    wave, spectrum, events = picture.subplots(3, sharex=True, height_ratios=(1.3, 3.2, 0.3 * lanes + 0.1))
    title = " ".join(clip.scene.prompt.encode(errors="replace").decode().split())
    wave.set_title(textwrap.shorten(title, 110, placeholder="…"), parse_math=False)
    _draw_waveform(wave, clip)
    draw_spectrogram(spectrum, clip)
    _draw_events(events, clip)
    return picture


def plot_png(clip: Rendered) -> bytes:
    buffer = io.BytesIO()
    with warnings.catch_warnings():  # a prompt in another script is drawn as boxes
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure(clip).savefig(buffer, format="png", dpi=100, metadata={"Software": "procsynth"})
    return buffer.getvalue()


def draw_spectrogram(axes: "Axes", clip: Rendered) -> None:
    size = round(_WINDOW_S * clip.sample_rate)
    mono = np.pad(_channels(clip).mean(0), size // 2 + 1)
    starts = np.linspace(0, len(clip.audio), _COLUMNS).astype(int)
    frames = np.lib.stride_tricks.sliding_window_view(mono, size)[starts] * np.hanning(size)
    level_db = 20 * np.log10(np.abs(np.fft.rfft(frames)).T + 1e-9)
    hz = np.fft.rfftfreq(size, 1 / clip.sample_rate)
    axes.pcolormesh(starts / clip.sample_rate, hz, level_db, vmin=level_db.max() - _RANGE_DB, cmap="magma")
    knee = _LOGARITHMIC_FROM_HZ
    axes.set_yscale("function", functions=(lambda f: np.arcsinh(f / knee), lambda m: knee * np.sinh(m)))
    axes.set_yticks([250, 500, 1000, 2000, 4000, 8000, 16_000])
    axes.set(ylabel="Hz", ylim=(0, min(hz[-1], 24_000)), xlim=(0, len(clip.audio) / clip.sample_rate))


def _draw_waveform(axes: "Axes", clip: Rendered) -> None:
    starts = np.unique(np.linspace(0, len(clip.audio) - 1, 2 * _COLUMNS).astype(int))
    for channel in _channels(clip):
        low, high = np.minimum.reduceat(channel, starts), np.maximum.reduceat(channel, starts)
        axes.fill_between(starts / clip.sample_rate, low, high, alpha=1 if clip.audio.ndim == 1 else 0.6, lw=0.5)
    axes.set(ylim=(-1, 1), ylabel="amplitude")


def _draw_events(axes: "Axes", clip: Rendered) -> None:
    for index in range(len(clip.scene.layers)):
        spans = [(event.start_s, event.end_s - event.start_s) for event in clip.events if event.layer == index]
        axes.broken_barh(spans, (index - 0.35, 0.7), facecolor=f"C{index}", edgecolor="white", alpha=0.8)
    names = [f"{layer.source} {layer.action}" for layer in clip.scene.layers]
    axes.set_yticks(range(len(names)), names, parse_math=False)
    axes.set(xlabel="seconds", ylim=(len(names) - 0.5, -0.5))


def _channels(clip: Rendered) -> NDArray[np.float32]:
    return np.atleast_2d(clip.audio.T)
