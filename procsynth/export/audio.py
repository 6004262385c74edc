"""WAV, FLAC and OGG files that are the same, byte for byte, whenever they are written."""

import io
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import soundfile
from numpy.typing import NDArray

from ..errors import ProcsynthError
from ..mix.true_peak import CEILING_DB, true_peak_db
from ..rendered import Rendered
from ..scene import Scene
from ..version import __version__
from .description import Credits, description_of
from .integers import as_integers
from .stem_parts import StemPart
from .vorbis_comments import finished_flac, finished_ogg
from .wav_chunks import finished_wav

# For each format, libsndfile's name for each number of bits. None is the default.
_SUBTYPES: dict[str, dict[int | None, str]] = {
    "wav": {None: "FLOAT", 16: "PCM_16", 24: "PCM_24", 32: "FLOAT"},
    "flac": {None: "PCM_24", 16: "PCM_16", 24: "PCM_24"},
    "ogg": {None: "VORBIS"},
}
FORMATS = tuple(_SUBTYPES)
_INTEGER_BITS = {"PCM_16": 16, "PCM_24": 24}
_BLOCK = 32_768  # libsndfile's Vorbis encoder puts a whole write on the stack
_LONGEST_TAG_BYTES = 2_040  # libsndfile reads no longer one from a WAV
_VORBIS_MARGIN_DB = 0.1  # the next encoding has other errors, and needs some room for them
_UNHEARD_DB = 0.5


@dataclass(frozen=True)
class FileForm:
    kind: str = "wav"
    bits: int | None = None
    broadcast: Credits | None = None  # with these, a file describes itself to a sound library

    def __post_init__(self) -> None:
        if self.kind not in FORMATS:
            raise ProcsynthError(f"the format must be wav, flac or ogg, not {self.kind!r}")
        if self.bits not in list(_SUBTYPES[self.kind]):  # it may not be hashable
            allowed = " or ".join(str(bits) for bits in _SUBTYPES[self.kind] if bits)
            raise ProcsynthError(f"{self.kind} has {allowed or 'no choice of'} bits, so {self.bits!r} cannot be used")


def format_of(path: Path) -> str:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise ProcsynthError(f"cannot write {path}: the name must end in .wav, .flac or .ogg")
    return kind


def audio_bytes(
    clip: Rendered, form: FileForm, part: StemPart | None = None, warn: Callable[[str], object] = lambda _: None
) -> bytes:
    """A clip's audio or one of its stems, tagged with the prompt, the seed, our version and any loop points."""
    settings, description = clip.scene.settings, None
    stem, audio = (part.stem, part.audio) if part else (None, clip.audio)
    is_stamped = part is not None and part.is_stamped
    if form.broadcast or is_stamped:  # a WAV keeps its time stamp among the notes of a Broadcast Wave file
        description = description_of(clip, form.broadcast or Credits(), stem, part.frames if part else None)
    tags: dict[str, object] = {"LOOPSTART": 0, "LOOPLENGTH": len(audio)} if settings.loop else {}
    tags |= description.fields if description else {}
    tags |= {"TIME_REFERENCE": description.first_frame} if description and is_stamped else {}
    if form.kind == "ogg":
        content, lowered_db = _vorbis_under_the_ceiling(audio, clip.scene)
        if stem is None and lowered_db > _UNHEARD_DB and (settings.lufs or settings.momentary_lufs):
            warn(f"the OGG file is {lowered_db:.1f} dB under its loudness, as the encoder raises its peaks")
        return finished_ogg(content, tags)
    content, file = _encoded(audio, clip.scene, form)
    if form.kind == "flac":
        return finished_flac(content, tags)
    return finished_wav(content, file, loop=settings.loop, description=description)


def _encoded(audio: NDArray[np.float32], scene: Scene, form: FileForm) -> tuple[bytes, soundfile.SoundFile]:
    settings, subtype, buffer = scene.settings, _SUBTYPES[form.kind][form.bits], io.BytesIO()
    rate, take = settings.sample_rate, f"variation {settings.variation}, " if settings.one_shot else ""
    blocks: Iterable[Any] = (audio[start : start + _BLOCK] for start in range(0, len(audio), _BLOCK))
    try:
        with soundfile.SoundFile(buffer, "w", rate, audio.ndim, subtype, format=form.kind) as file:
            if title := _tag(scene.prompt):
                file.title = title
            file.comment = _tag(f"procsynth {__version__}, {take}seed {settings.seed}")
            file.software = f"procsynth {__version__}"
            for block in as_integers(blocks, _INTEGER_BITS[subtype]) if subtype in _INTEGER_BITS else blocks:
                file.write(block)
    except soundfile.LibsndfileError as error:
        raise ProcsynthError(f"{form.kind} cannot hold this clip at {rate:,} Hz: {error.error_string}") from error
    return buffer.getvalue(), file


def _vorbis_under_the_ceiling(audio: NDArray[np.float32], scene: Scene) -> tuple[bytes, float]:
    """Also gives the decibels by which the audio was turned down, so that it decodes to no higher peak."""
    ceiling_db, lowered_db = CEILING_DB if scene.settings.peak_db is None else scene.settings.peak_db, 0.0
    while True:
        content, _ = _encoded(audio * np.float32(10 ** (-lowered_db / 20)), scene, FileForm("ogg"))
        decoded, _ = soundfile.read(io.BytesIO(content), dtype="float32", always_2d=True)
        excess_db = true_peak_db(decoded.T, ceiling_db) - ceiling_db
        if excess_db <= 0:
            return content, lowered_db
        lowered_db += excess_db + _VORBIS_MARGIN_DB


class Tags(NamedTuple):
    """Which sound an audio file holds, whatever its format."""

    prompt: str
    seed: int
    duration_ms: int
    variation: int | None  # of a one-shot

    def first_of_series(self, number: int) -> "Tags":
        """What all takes of one --variations have in common, if this is the take with that number."""
        if self.variation is None:
            return self._replace(seed=self.seed - number)
        return self._replace(duration_ms=0, variation=self.variation - number)


def our_tags(path: Path) -> Tags | None:
    """None unless procsynth was the last to write the file. An editor puts its own name there, or none."""
    with suppress(OSError, soundfile.LibsndfileError), path.open("rb") as handle, soundfile.SoundFile(handle) as file:
        if file.software.startswith("procsynth "):
            seed, variation = re.search(r"seed (-?\d+)$", file.comment), re.search(r"variation (\d+)", file.comment)
            duration_ms = round(1000 * file.frames / file.samplerate)
            return Tags(file.title, int(seed[1]) if seed else 0, duration_ms, int(variation[1]) if variation else None)
    return None


def _tag(text: str) -> str:
    return text.replace("\0", " ").encode(errors="replace")[:_LONGEST_TAG_BYTES].decode(errors="ignore")
