"""Whether a folder holds what the challenge asks for, and nothing that would stop its scorer."""

from pathlib import Path

import numpy as np
import soundfile

from ..errors import ProcsynthError

SAMPLE_RATE = 32_000
SAMPLES = 128_000
_SILENT_BELOW = 2**-16  # the scorer rounds to 16 bits


def check_folder(folder: Path) -> dict[str, list[str]]:
    """The faults of each file. Like the scorer, it takes every file for a clip and leaves subfolders alone."""
    files = sorted(path for path in folder.iterdir() if path.is_file())
    if not files:
        raise ProcsynthError(f"{folder} holds no files; give the folder that the clips are in")
    return {file.name: _faults(file) for file in files}


def _faults(file: Path) -> list[str]:
    try:
        info = soundfile.info(file)
        audio = soundfile.read(file, dtype="float32")[0]
    except (soundfile.SoundFileError, TypeError):  # TypeError: a name in .raw asks for a sample rate
        return ["cannot be read as audio, and the scorer reads every file in the folder"]
    peak = np.abs(audio).max(initial=0)
    checks = [
        (info.format in ("WAV", "WAVEX"), f"is {info.format}, not WAV"),
        (info.subtype in ("FLOAT", "PCM_32"), f"is {info.subtype_info}, not 32 bit"),
        (info.samplerate == SAMPLE_RATE, f"is at {info.samplerate:,} Hz, not {SAMPLE_RATE:,}"),
        (info.channels == 1, f"has {info.channels} channels, not 1"),
        (len(audio) == SAMPLES, f"has {len(audio):,} samples, not {SAMPLES:,}"),
        (np.isfinite(peak), "has samples that are not finite"),
        (not 1 < peak < np.inf, f"peaks at {peak:.3f}, past full scale"),
        (not peak < _SILENT_BELOW, "is silent"),
    ]
    return [fault for passed, fault in checks if not passed]
