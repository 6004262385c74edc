"""WAV, FLAC and OGG files that are the same, byte for byte, whenever they are written."""

import io
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from mutagen.ogg import OggPage
from numpy.typing import NDArray

from ..errors import ProcsynthError
from ..scene import Scene
from ..version import __version__

# For each format, libsndfile's name for each number of bits. None is the default.
_SUBTYPES: dict[str, dict[int | None, str]] = {
    "wav": {None: "FLOAT", 16: "PCM_16", 24: "PCM_24", 32: "FLOAT"},
    "flac": {None: "PCM_24", 16: "PCM_16", 24: "PCM_24"},
    "ogg": {None: "VORBIS"},
}
FORMATS = tuple(_SUBTYPES)
_BLOCK = 32_768  # libsndfile's Vorbis encoder puts a whole write on the stack
_LONGEST_TAG_BYTES = 2_040  # libsndfile reads no longer one from a WAV


def format_of(path: Path) -> str:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise ProcsynthError(f"cannot write {path}: the name must end in .wav, .flac or .ogg")
    return kind


def check_format(kind: str, bits: int | None) -> None:
    if kind not in FORMATS:
        raise ProcsynthError(f"the format must be wav, flac or ogg, not {kind!r}")
    if bits not in list(_SUBTYPES[kind]):  # it may not be hashable
        allowed = " or ".join(str(bits) for bits in _SUBTYPES[kind] if bits)
        raise ProcsynthError(f"{kind} has {allowed or 'no choice of'} bits, so {bits!r} cannot be used")


def audio_bytes(audio: NDArray[np.float32], scene: Scene, kind: str = "wav", bits: int | None = None) -> bytes:
    """A clip's audio or one of its stems, tagged with the prompt, the seed and our version."""
    check_format(kind, bits)
    rate, subtype, buffer = scene.settings.sample_rate, _SUBTYPES[kind][bits], io.BytesIO()
    try:
        with soundfile.SoundFile(buffer, "w", rate, audio.ndim, subtype, format=kind) as file:
            if title := _tag(scene.prompt):
                file.title = title
            file.comment = _tag(f"procsynth {__version__}, seed {scene.settings.seed}")
            file.software = f"procsynth {__version__}"
            for start in range(0, len(audio), _BLOCK):
                file.write(audio[start : start + _BLOCK])
    except soundfile.LibsndfileError as error:
        raise ProcsynthError(f"{kind} cannot hold this clip at {rate:,} Hz: {error.error_string}") from error
    content = buffer.getvalue()
    return _without_time(content) if kind == "wav" else _with_fixed_serial(content) if kind == "ogg" else content


class Tags(NamedTuple):
    """Which sound an audio file holds, whatever its format."""

    prompt: str
    seed: int
    duration_ms: int


def our_tags(path: Path) -> Tags | None:
    """None unless procsynth was the last to write the file. An editor puts its own name there, or none."""
    with suppress(OSError, soundfile.LibsndfileError), path.open("rb") as handle, soundfile.SoundFile(handle) as file:
        if file.software.startswith("procsynth "):
            seed = re.search(r"seed (-?\d+)$", file.comment)
            return Tags(file.title, int(seed[1]) if seed else 0, round(1000 * file.frames / file.samplerate))
    return None


def _tag(text: str) -> str:
    return text.replace("\0", " ").encode(errors="replace")[:_LONGEST_TAG_BYTES].decode(errors="ignore")


def _without_time(wav: bytes) -> bytes:
    """Leaves out the PEAK chunk, into which libsndfile stamps the time."""
    start = 12
    while wav[start : start + 4] != b"data":
        size = int.from_bytes(wav[start + 4 : start + 8], "little")
        end = start + 8 + size + size % 2
        if wav[start : start + 4] == b"PEAK":
            return b"RIFF" + (len(wav) - 8 - (end - start)).to_bytes(4, "little") + wav[8:start] + wav[end:]
        start = end
    return wav


def _with_fixed_serial(ogg: bytes) -> bytes:
    """libsndfile numbers each stream at random."""
    stream, pages = io.BytesIO(ogg), []
    while stream.tell() < len(ogg):
        page = OggPage(stream)
        page.serial = 1
        pages.append(page.write())
    return b"".join(pages)
