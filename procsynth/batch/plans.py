"""What a batch is to make: every clip, with its name, seed and files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Literal, TypeAlias, get_args

from ..errors import ProcsynthError, advise
from ..export.audio import check_format
from ..scene import Settings
from .fingerprints import digest
from .kits import Kit
from .naming import clip_stems
from .rows import Row

Extra: TypeAlias = Literal["stems", "labels", "captions", "scenes", "plot"]
_PLACES = {"labels": "audacity/{}.txt", "scenes": "scenes/{}.toml", "plot": "plots/{}.png"}


@dataclass(frozen=True)
class Order:
    """What all clips of a batch share."""

    settings: Settings
    format: str
    bits: int | None
    include: tuple[Extra, ...]
    strict: bool
    kit: Kit

    def __post_init__(self) -> None:
        check_format(self.format, self.bits)
        for extra in set(self.include) - set(get_args(Extra)):
            raise ProcsynthError(f"a batch cannot include {extra!r}{advise(extra, get_args(Extra))}")

    @cached_property
    def key(self) -> str:
        settings = replace(self.settings, seed=0)  # each clip has its own
        return digest(ascii((settings, self.format, self.bits, self.include, self.strict, self.kit.key)).encode())

    def paths(self, name: str) -> dict[str, str]:
        """Where a clip's files go, other than its stems."""
        extras = {extra: place.format(name) for extra, place in _PLACES.items() if extra in self.include}
        return extras | {"audio": f"audio/{name}.{self.format}"}


@dataclass(frozen=True)
class Item:
    """One clip."""

    index: int
    row: Row
    name: str
    seed: int
    key: str  # a digest of all that its files depend on


class Plan:
    """The clips in order. They are made up as they are asked for, so only the rows take memory."""

    def __init__(self, rows: Sequence[Row], order: Order, variations: int) -> None:
        self.order = order
        self._rows = rows
        self._names = clip_stems(rows)
        self._variations = variations

    def __len__(self) -> int:
        return len(self._rows) * self._variations

    def __iter__(self) -> Iterator[Item]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, index: int) -> Item:
        number, take = divmod(index, self._variations)
        row, name, seed = self._rows[number], self._names[number], self.order.settings.seed + take
        if self._variations > 1:
            name = f"{name}_{take + 1:0{max(2, len(str(self._variations)))}}"
        return Item(index, row, name, seed, digest(ascii((self.order.key, name, seed, row.prompt, row.error)).encode()))

    @cached_property
    def key(self) -> str:
        whole = sha256()
        for item in self:
            whole.update(item.key.encode())
        return whole.hexdigest()[:16]

    def shard(self, number: int, count: int) -> range:
        """Dealt out in turn, so that a sorted list still gives even shares."""
        return range(number - 1, len(self), count)
