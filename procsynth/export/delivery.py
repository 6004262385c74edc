"""The takes of one scene, and the files that go beside them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import ProcsynthError
from .audio import audio_bytes, check_format, format_of, is_our_audio
from .files import all_or_nothing
from .labels import audacity_labels, dcase_tsv, json_bytes, labels_json, labels_of
from .plot import check_plotting, plot_png
from .scene_file import is_unedited, scene_text

if TYPE_CHECKING:
    from ..clip import Clip

_AUDACITY, _PLOT, _SCENE, _STEMS = ".labels.txt", ".plot.png", ".scene.toml", ".stems"  # for each take
_TSV, _JSON, _CAPTIONS = ".labels.tsv", ".labels.json", ".captions.json"  # for all takes together


@dataclass(frozen=True)
class Delivery:
    output: Path
    takes: int = 1
    bits: int | None = None
    stems: bool = False
    labels: bool = False
    captions: bool = False
    scenes: bool = False
    plot: bool = False

    @property
    def clip_paths(self) -> list[Path]:
        """dog.wav, or dog_01.wav and so on."""
        digits = max(2, len(str(self.takes)))
        numbered = (self.output.with_stem(f"{self.output.stem}_{n:0{digits}}") for n in range(1, self.takes + 1))
        return list(numbered) if self.takes > 1 else [self.output]

    def check(self, *, force: bool) -> None:
        """Refuses, before any work, what could not be written or would destroy someone's file."""
        check_format(format_of(self.output), self.bits)
        if self.plot:
            check_plotting()
        if not force and (foreign := next(self._foreign_files(), None)):
            raise ProcsynthError(f"{foreign} is not as procsynth wrote it; choose another name, or use --force")

    def write(self, clips: Iterable["Clip"]) -> list[str]:
        """Gives the clips' warnings. If one take fails, nothing is written."""
        kind, labels, captions = format_of(self.output), {}, {}
        warnings: list[str] = []
        stale = {stem for path in self.clip_paths for stem in self._old_stems(path) if is_our_audio(stem)}
        with all_or_nothing() as write:
            for path, clip in zip(self.clip_paths, clips, strict=True):
                write(path, audio_bytes(clip.audio, clip.scene, kind, self.bits))
                for name, stem in clip.stems.items() if self.stems else ():
                    stem_path = path.with_suffix(_STEMS) / f"{name}.{kind}"
                    write(stem_path, audio_bytes(stem, clip.scene, kind, self.bits))
                    stale.discard(stem_path)
                if self.labels:
                    labels[path.name] = labels_of(clip)
                    write(path.with_suffix(_AUDACITY), audacity_labels(labels[path.name]))
                if self.captions:
                    captions[path.stem] = clip.caption
                if self.scenes:
                    write(path.with_suffix(_SCENE), scene_text(clip.scene).encode())
                if self.plot:
                    write(path.with_suffix(_PLOT), plot_png(clip))
                warnings += clip.warnings
            if self.labels:
                write(self.output.with_suffix(_TSV), dcase_tsv(labels))
                write(self.output.with_suffix(_JSON), labels_json(labels))
            if self.captions:
                write(self.output.with_suffix(_CAPTIONS), json_bytes(captions))
        for path in stale:  # or the folder's stems would no longer add up to the clip
            path.unlink(missing_ok=True)
        return list(dict.fromkeys(warnings))

    def _old_stems(self, clip: Path) -> list[Path]:
        return list(clip.with_suffix(_STEMS).glob(f"*.{format_of(clip)}")) if self.stems else []

    def _foreign_files(self) -> Iterator[Path]:
        """Labels, captions and pictures bear no mark, so they count as ours where their clip does."""
        for clip in self.clip_paths:
            yield from (path for path in (clip, *self._old_stems(clip)) if path.exists() and not is_our_audio(path))
            scene = clip.with_suffix(_SCENE)
            if self.scenes and scene.exists() and not is_unedited(scene):
                yield scene
            unmarked = [clip.with_suffix(_AUDACITY)] * self.labels + [clip.with_suffix(_PLOT)] * self.plot
            if clip == self.clip_paths[0]:
                unmarked += map(self.output.with_suffix, [_TSV, _JSON] * self.labels + [_CAPTIONS] * self.captions)
            if not any(is_our_audio(clip.with_suffix(ending)) for ending in (clip.suffix, ".wav", ".flac", ".ogg")):
                yield from filter(Path.exists, unmarked)
