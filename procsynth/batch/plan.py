"""What a batch is to make: every clip, with its name, options and files."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any

from ..errors import ProcsynthError
from ..export.audio import check_format
from ..export.clip_files import EXTRAS
from ..export.ownership import digest
from ..files import take_names
from ..limits import MOST_VARIATIONS, check_number
from ..prompt_lists.rows import Row
from ..scene import Settings, check_request
from .clip_names import clip_stems

SETTINGS = tuple(asdict(Settings()))
_PLACES = {"stems": "stems/{}", "labels": "audacity/{}.txt", "scenes": "scenes/{}.toml", "plot": "plots/{}.png"}


@dataclass(frozen=True)
class Options:
    """A batch's, or one row's."""

    settings: Mapping[str, Any]  # only those that were given, since the prompt may state the others
    variations: int
    format: str
    bits: int | None
    include: frozenset[str]
    strict: bool

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Options":
        """Checked, and in one spelling, so that 4 and 4.0 are the same batch."""
        given = {name: values[name] for name in SETTINGS if values.get(name) is not None}
        check_request(checked := Settings(**given))
        check_number("the number of variations", values["variations"], 1, MOST_VARIATIONS, whole=True)
        check_format(values["format"], values["bits"])
        spelling = {"seed": int, "sample_rate": int, "duration_s": float, "lufs": float}
        settings = {name: spelling.get(name, bool)(getattr(checked, name)) for name in ("seed", *given)}
        include = frozenset(filter(values.get, EXTRAS))
        return cls(settings, values["variations"], values["format"], values["bits"], include, bool(values["strict"]))


@dataclass(frozen=True)
class Item:
    """One clip."""

    index: int
    row: Row
    name: str
    seed: int
    options: Options
    key: str  # a digest of all that its audio depends on

    @property
    def file(self) -> str:
        return f"{self.name}.{self.options.format}"

    @property
    def paths(self) -> dict[str, str]:
        extras = {extra: place.format(self.name) for extra, place in _PLACES.items() if extra in self.options.include}
        return extras | {"audio": f"audio/{self.file}"}

    def wants(self, path: str) -> bool:
        return path.startswith(tuple(self.paths.values()))


class Plan:
    """The clips in order. They are made up as they are asked for, so only the rows take memory."""

    def __init__(self, rows: Sequence[Row], defaults: Mapping[str, Any], recipes_key: str) -> None:
        self.options = Options.of(defaults)
        self._rows = [self._with_options(row, defaults) for row in rows]
        self._names = clip_stems(rows, [options.variations for _, options in self._rows])
        self._recipes_key = recipes_key
        self.include = frozenset().union(*(options.include for _, options in self._rows))

    def __iter__(self) -> Iterator[Item]:
        index = 0
        for (row, options), stem in zip(self._rows, self._names, strict=True):
            for seed, name in enumerate(take_names(stem, options.variations), options.settings["seed"]):
                form = {**options.settings, "seed": seed}, options.format, options.bits
                key = digest(ascii((self._recipes_key, name, row.prompt, row.error, form)).encode())
                yield Item(index, row, name, seed, options, key)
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
            return row, Options.of({**defaults, **cells}) if cells else self.options
        except ProcsynthError as error:
            return replace(row, error=row.error or str(error)), self.options
