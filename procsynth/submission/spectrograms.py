"""The report's picture: one clip for each of the challenge's categories."""

import io

from matplotlib.figure import Figure

from ..evaluate.takes import take
from ..export.plot import draw_spectrogram

SEED = 0
PROMPTS = (
    "a siren is wailing with traffic in the background",
    "a cat is meowing with birds in the background",
    "a wooden door is creaking",
    "a woman is laughing with water in the background",
    "a hand saw is sawing with crowd in the background",
    "a motorcycle is passing by",
)


def spectrograms() -> bytes:
    figure = Figure(figsize=(7.4, 4.3), layout="constrained")
    for axes, prompt in zip(figure.subplots(3, 2, sharex=True, sharey=True).flat, PROMPTS, strict=True):
        draw_spectrogram(axes, take(prompt, SEED))
        axes.set(ylabel="", yticks=[500, 2000, 8000])
        axes.tick_params(labelsize=8)
        axes.set_title(prompt, fontsize=8.5)
    figure.supxlabel("Time (s)", fontsize=8.5)
    figure.supylabel("Frequency (Hz)", fontsize=8.5)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=170)
    return picture.getvalue()
