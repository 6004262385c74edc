"""A bare spectrogram, quick enough to follow a slider."""

import base64
import io

import numpy as np
from matplotlib.image import imsave
from numpy.typing import NDArray

_BAND_HZ = (50.0, 16_000.0)
_ROWS, _COLUMNS = 160, 640
_WINDOW_S = 0.024
_SHOWN_DB = (-72.0, -12.0)  # fixed, so that a change of gain can be seen

# Each label, with its height as a share of the picture's.
TICKS = {
    label: float(np.log(hz / _BAND_HZ[0]) / np.log(_BAND_HZ[1] / _BAND_HZ[0]))
    for label, hz in {"100 Hz": 100, "1 kHz": 1_000, "10 kHz": 10_000}.items()
}


def levels_db(mono: NDArray[np.float32], sample_rate: int) -> NDArray[np.float64]:
    """Rows rise in logarithmic frequency. Each cell has its loudest moment and bin, so no click or tone is missed."""
    window = np.hanning(round(_WINDOW_S * sample_rate))
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(mono, len(window) // 2), len(window))
    edges = np.round(np.geomspace(*_BAND_HZ, _ROWS + 1) * 4 * len(window) / sample_rate).astype(int)
    audible = edges[edges <= 2 * len(window)]
    picture = np.zeros((_ROWS, _COLUMNS))
    starts = np.linspace(0, len(frames) - 1, _COLUMNS + 1).astype(int)
    for column in range(_COLUMNS):
        moments = frames[starts[column] : starts[column + 1] + 1 : len(window) // 2]
        spectrum = np.abs(np.fft.rfft(moments * window, 4 * len(window))).max(axis=0)
        picture[: len(audible) - 1, column] = np.maximum.reduceat(spectrum, audible)[:-1]
    return 20 * np.log10(picture * 2 / window.sum() + 1e-9)


def spectrogram_url(mono: NDArray[np.float32], sample_rate: int) -> str:
    """A PNG, as a data URL."""
    (low, high), png = _SHOWN_DB, io.BytesIO()
    levels, hastily = levels_db(mono, sample_rate), {"compress_level": 1}
    imsave(png, levels, vmin=low, vmax=high, cmap="magma", format="png", origin="lower", pil_kwargs=hastily)
    return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
