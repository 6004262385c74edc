"""32-bit float WAV files that are the same, byte for byte, whenever they are written."""

import io
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from ..errors import ProcsynthError
from .files import write_whole


def check_wav_name(path: Path) -> None:
    if path.suffix.lower() != ".wav":
        raise ProcsynthError(f"cannot write {path}: the name must end in .wav")


def write_wav(path: Path, audio: NDArray[np.float32], sample_rate: int) -> None:
    check_wav_name(path)
    buffer = io.BytesIO()
    soundfile.write(buffer, audio, sample_rate, format="WAV", subtype="FLOAT")
    content = bytearray(buffer.getvalue())
    # libsndfile stamps the time into the PEAK chunk, after its name, size and version.
    chunk = content.find(b"PEAK", 0, content.index(b"data"))
    if chunk >= 0:
        content[chunk + 12 : chunk + 16] = bytes(4)
    write_whole(path, bytes(content))
