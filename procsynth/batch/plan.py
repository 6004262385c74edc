"""What a batch is to make: every clip, with its name, options and files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any

from ..errors import ProcsynthError
from ..export.audio import FileForm
from ..export.clip_files import EXTRAS
from ..export.description import Credits, title_of, ucs_name
from ..export.ownership import digest
from ..files import take_names
from ..limits import MOST_VARIATIONS, check_number
from ..prompt_lists.rows import Row
from ..scene import Settings, check_request, scene_text
from ..scene.settings import displaced_by
from .clip_names import clip_stems, own_stem
from .scene_rows import seed_of

SETTINGS = tuple(asdict(Settings()))
_SPELLING: dict[str, type] = {
    **dict.fromkeys(("seed", "sample_rate", "variation"), int),
    **dict.fromkeys(("loop", "dry", "stereo", "one_shot"), bool),
}
_PLACES = {"stems": "stems/{}", "labels": "audacity/{}.txt", "scenes": "scenes/{}.toml", "plot": "plots/{}.png"}


@dataclass(frozen=True)
class Options:
    """A batch's, or one row's."""

    settings: Mapping[str, Any]  # only those that were given, since the prompt may state the others
    variations: int
    form: FileForm
    ucs_names: Credits | None
    include: frozenset[str]
    strict: bool

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Options":
        """Checked, and in one spelling, so that 4 and 4.0 are the same batch."""
        given = {name: values[name] for name in SETTINGS if values.get(name) is not None}
        check_request(checked := Settings(**given))
        check_number("the number of variations", values["variations"], 1, MOST_VARIATIONS, whole=True)
        broadcast, ucs_names = (
            Credits(values["creator"], values["project"]) if values[name] else None
            for name in ("broadcast", "ucs_names")
        )
        form = FileForm(values["format"], values["bits"], broadcast)
        settings = {name: _SPELLING.get(name, float)(getattr(checked, name)) for name in ("seed", *given)}
        include = frozenset(filter(values.get, EXTRAS))
        return cls(settings, values["variations"], form, ucs_names, include, bool(values["strict"]))


@dataclass(frozen=True)
class Item:
    """One clip."""

    index: int
    row: Row
    name: str
    take: int  # of its row's variations, from 0
    options: Options
    key: str  # a digest of all that its audio depends on

    @property
    def file(self) -> str:
        return f"{self.name}.{self.options.form.kind}"

    @property
    def paths(self) -> dict[str, str]:
        extras = {extra: place.format(self.name) for extra, place in _PLACES.items() if extra in self.options.include}
        return extras | {"audio": f"audio/{self.file}"}

    def wants(self, path: str) -> bool:
        return path.startswith(tuple(self.paths.values()))


class Plan:
    """The clips in order. They are made up as they are asked for, so only the rows take memory."""

    def __init__(
        self, rows: Sequence[Row], defaults: Mapping[str, Any], recipes_key: str, cat_id_of: Callable[[Row], str | None]
    ) -> None:
        """`cat_id_of` is given the rows that get UCS names."""
        self.options = Options.of(defaults)
        with_options = (self._with_options(row, defaults) for row in rows)
        self._rows = [(_named(row, options.ucs_names, cat_id_of), options) for row, options in with_options]
        self._names = clip_stems([row for row, _ in self._rows], [options.variations for _, options in self._rows])
        self._rows = [
            (row, _seeded(row, options, name)) for (row, options), name in zip(self._rows, self._names, strict=True)
        ]
        self._scene_keys = [row.scene and digest(scene_text(row.scene).encode()) for row, _ in self._rows]
        self._recipes_key = recipes_key
        self.include = frozenset().union(*(options.include for _, options in self._rows))

    def __iter__(self) -> Iterator[Item]:
        index = 0
        for (row, options), stem, scene_key in zip(self._rows, self._names, self._scene_keys, strict=True):
            asked = options.settings, options.form
            for take, name in enumerate(take_names(stem, options.variations)):
                key = digest(ascii((self._recipes_key, name, scene_key or row.prompt, row.error, take, asked)).encode())
                yield Item(index, row, name, take, options, key)
                index += 1

    @cached_property
    def key(self) -> str:
        whole = sha256()
        for item in self:
            whole.update(ascii((item.key, sorted(item.options.include), item.options.strict)).encode())
        return whole.hexdigest()[:16]

    def _with_options(self, row: Row, defaults: Mapping[str, Any]) -> tuple[Row, Options]:
        cells = {name: value for name, value in row.options.items() if value is not None}
        if cells.get("format") == "ogg":  # it has no bits, so the batch's are not for this row
            cells.setdefault("bits", None)
        try:
            return row, Options.of({**defaults, **displaced_by(cells), **cells}) if cells else self.options
        except ProcsynthError as error:
            return replace(row, error=row.error or str(error)), self.options


def _seeded(row: Row, options: Options, name: str) -> Options:
    if not row.scene or row.options.get("seed") is not None:
        return options
    return replace(options, settings={**options.settings, "seed": seed_of(row.scene, name, options.settings["seed"])})


def _named(row: Row, credits: Credits | None, cat_id_of: Callable[[Row], str | None]) -> Row:
    if not credits or row.error:
        return row
    try:
        return replace(row, file=ucs_name(cat_id_of(row), own_stem(row.file) or title_of(row.prompt), credits))
    except ProcsynthError as error:
        return replace(row, error=str(error))
