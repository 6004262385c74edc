"""The takes of one scene and the files that go beside them, over whatever an earlier render left under that name."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..files import staged, take_names
from ..paths import file_errors
from ..rendered import Rendered
from ..scene.toml_form import is_unedited
from .audio import FORMATS, FileForm, format_of, our_tags
from .clip_files import clip_files
from .description import Credits
from .labels import dcase_tsv, json_bytes, labels_json, labels_of
from .ownership import Changes, file_digest, in_the_way
from .plot import check_plotting
from .reaper import is_untouched

_OF_EACH_TAKE = {"stems": ".stems", "labels": ".labels.txt", "scenes": ".scene.toml", "plot": ".plot.png"}
_PROJECT = ".rpp"
_OF_ALL_TAKES = _TSV, _JSON, _CAPTIONS = ".labels.tsv", ".labels.json", ".captions.json"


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
    broadcast: Credits | None = field(default=None, kw_only=True)
    reaper: bool = field(default=False, kw_only=True)  # only along with the stems

    def __post_init__(self) -> None:
        self._form()  # refuses a bad name or number of bits

    def _form(self) -> FileForm:
        return FileForm(format_of(self.output), self.bits, self.broadcast)

    @property
    def clip_paths(self) -> list[Path]:
        return [self.output.with_stem(name) for name in take_names(self.output.stem, self.takes)]

    def check(self, *, force: bool) -> None:
        """Refuses, before any work, what could not be written or has more likely been named by mistake."""
        if self.plot:
            check_plotting()
        with file_errors("write"):
            if not force and (foreign := next(self._foreign_files(), None)):
                raise in_the_way(foreign)

    def write(self, clips: Iterable[Rendered], scene_file: Path | None = None) -> tuple[list[str], str]:
        """Gives the clips' warnings, and a notice if files were set aside. If one take fails, nothing changes.

        `scene_file` is the one that the clips were rendered from.
        """
        folder, warnings = self.output.parent, list[str]()
        with staged(folder, self._files(clips, warnings)) as new, file_errors("write"), Changes(folder) as changes:
            source = scene_file and os.path.realpath(scene_file)
            outdated = (p.relative_to(folder).as_posix() for p in self._outdated(new) if os.path.realpath(p) != source)
            changes.replace(new, [name for name in outdated if name not in new])
            changes.remove_emptied_folders()
        return list(dict.fromkeys(warnings)), changes.notice

    def _files(self, clips: Iterable[Rendered], warnings: list[str]) -> Iterator[tuple[str, bytes]]:
        labels, captions = {}, {}
        for path, clip in zip(self.clip_paths, clips, strict=True):
            names = {extra: path.stem + ending for extra, ending in _OF_EACH_TAKE.items() if getattr(self, extra)}
            names |= {"reaper": path.stem + _PROJECT} if self.reaper else {}
            warnings += clip.warnings
            yield from clip_files(clip, self._form(), names | {"audio": path.name}, warnings.append)
            labels[path.name] = labels_of(clip)
            captions[path.stem] = clip.caption if self.captions else ""
        if self.labels:
            yield self.output.stem + _TSV, dcase_tsv(labels)
            yield self.output.stem + _JSON, labels_json(labels)
        if self.captions:
            yield self.output.stem + _CAPTIONS, json_bytes(captions)

    def _outdated(self, new: Mapping[str, Path]) -> Iterator[Path]:
        """The takes that this delivery lacks, and whatever describes them or a sound that it replaces."""
        earlier = [*_takes_of(self.output), *([self.output] if our_tags(self.output) else [])]
        dropped = [path for path in earlier if path.name not in new]
        changed = [path for path in self.clip_paths if not _is_there(path, new[path.name])]
        yield from dropped
        for clip in dropped + changed:
            stems, labels, scene, plot = map(clip.with_suffix, _OF_EACH_TAKE.values())
            project = clip.with_suffix(_PROJECT)
            yield from (*_sounds_in(stems, FORMATS), labels, plot, *[project] * is_untouched(project))
            if is_unedited(scene):  # an edited one is a source, and no description
                yield scene
        if dropped or changed:
            yield from map(self.output.with_suffix, _OF_ALL_TAKES)
        if changed == [self.output] and (take := re.fullmatch(r"(.+)_\d{2,4}", self.output.stem)):
            series = self.output.with_stem(take[1])
            yield from map(series.with_suffix, _OF_ALL_TAKES if self.output in _takes_of(series) else ())

    def _foreign_files(self) -> Iterator[Path]:
        """Labels, captions and pictures bear no mark, so they count as ours where their clip does."""
        for clip in self.clip_paths:
            stems, labels, scene, plot = map(clip.with_suffix, _OF_EACH_TAKE.values())
            sounds = [clip, *_sounds_in(stems, [format_of(clip)] * self.stems)]
            yield from (path for path in sounds if path.exists() and not our_tags(path))
            if self.scenes and scene.exists() and not is_unedited(scene):
                yield scene
            if self.reaper and (project := clip.with_suffix(_PROJECT)).exists() and not is_untouched(project):
                yield project
            unmarked = [labels] * self.labels + [plot] * self.plot
            if clip == self.clip_paths[0]:
                unmarked += map(self.output.with_suffix, [_TSV, _JSON] * self.labels + [_CAPTIONS] * self.captions)
            if any(map(Path.exists, unmarked)) and not any(
                map(our_tags, [*_in_any_format(clip), self.output, *_takes_of(self.output)])
            ):
                yield from filter(Path.exists, unmarked)


def _takes_of(output: Path) -> list[Path]:
    """Those of an earlier --variations: several numbered clips of one prompt, whose seeds or variations count up."""
    series = defaultdict(list)
    numbered = re.compile(rf"{re.escape(output.stem)}_(\d{{2,4}}){re.escape(output.suffix)}")
    for match in filter(None, map(numbered.fullmatch, sorted(os.listdir(output.parent)))):
        if tags := our_tags(path := output.with_name(match[0])):
            series[len(match[1]), tags.first_of_series(int(match[1]))].append(path)
    return [path for paths in series.values() if len(paths) > 1 for path in paths]


def _is_there(path: Path, new: Path) -> bool:
    """Whether the folder already has this sound: under this name, or else in another format."""
    if our_tags(path) == our_tags(new):
        return file_digest(path) == file_digest(new)
    return our_tags(new) in map(our_tags, _in_any_format(path))


def _in_any_format(clip: Path) -> list[Path]:
    return [clip, *(clip.with_suffix(f".{kind}") for kind in FORMATS)]


def _sounds_in(folder: Path, kinds: Iterable[str]) -> list[Path]:
    return [path for kind in kinds if os.path.isdir(folder) for path in sorted(folder.glob(f"*.{kind}"))]
