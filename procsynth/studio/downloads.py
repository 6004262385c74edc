"""Takes as the files that `procsynth render` writes, each named for its own prompt and seed."""

import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..export.delivery import Delivery
from ..export.description import Credits, ucs_name
from ..library.categories import category_of
from ..library.loading import library
from ..rendered import Rendered
from ..scene import Scene
from .documents import Table

_EXTRAS = ("stems", "scenes", "labels", "captions", "plot", "reaper")
_LONGEST_NAME = 60


@dataclass(frozen=True)
class _NamedTakes(Delivery):
    names: Sequence[str] = field(default=(), kw_only=True)

    @property
    def clip_paths(self) -> list[Path]:
        return [self.output.with_stem(name) for name in self.names]


def packed(
    scenes: Sequence[Scene], render: Callable[[Scene], Rendered], options: Table, folder: Path
) -> tuple[Path, list[str]]:
    """One clip as it is, or else a zip; and the warnings. `options` has a `format` such as "flac 24" or "ogg"."""
    kind, _, bits = options["format"].partition(" ")
    credits = Credits(**{name: options[name] for name in ("creator", "project") if options.get(name)})
    names = list(_distinct([_name(scene, credits if options.get("ucs_names") else None) for scene in scenes]))
    titles = set(map(_title, scenes))
    files = folder / (names[0] if len(names) == 1 else titles.pop() if len(titles) == 1 else "kept_takes")
    extras: Table = {extra: bool(options.get(extra)) for extra in _EXTRAS}
    delivery = _NamedTakes(
        files / f"{files.name}.{kind}",
        len(names),
        int(bits) if bits else None,
        broadcast=credits if options.get("broadcast") else None,
        names=names,
        **extras | {"stems": extras["stems"] or extras["reaper"]},  # a project plays the stems
    )
    warnings, _ = delivery.write(map(render, scenes))
    if list(files.iterdir()) == [delivery.output]:
        return delivery.output, warnings
    return Path(shutil.make_archive(str(files), "zip", files)), warnings


def _title(scene: Scene) -> str:
    first = scene.layers[0]
    words = re.findall(r"[a-z0-9]+", scene.prompt.lower()) or re.findall(r"\w+", f"{first.source} {first.action}")
    return "_".join(words)[:_LONGEST_NAME].rstrip("_")


def _name(scene: Scene, ucs_credits: Credits | None) -> str:
    settings = scene.settings
    name = f"{_title(scene)}_seed{settings.seed}".replace("seed-", "seedminus")  # a UCS name can have no hyphen
    name += f"_var{settings.variation:02}" if settings.one_shot else ""
    if not ucs_credits:
        return name
    category = category_of(library(), scene)
    return ucs_name(category.id if category else None, name, ucs_credits)


def _distinct(names: Sequence[str]) -> Iterator[str]:
    """One take may have been kept twice, tuned in two ways."""
    seen = Counter[str]()
    for name in names:
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name}-{seen[name]}"
