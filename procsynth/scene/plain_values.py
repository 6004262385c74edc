"""Values that can be hashed, pickled and saved, whatever a program passed in."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any, TypeAlias

from ..errors import ProcsynthError

Value: TypeAlias = float | str
Points: TypeAlias = tuple[float, ...]  # a curve: values spread evenly over the layer's time
_PLAIN_ALREADY = frozenset((float, int, str, bool, type(None)))


def _plain(value: Any) -> Any:
    """NumPy's numbers as Python's, and lists as tuples, so that a scene can be hashed and saved."""
    value = value.tolist() if hasattr(value, "tolist") else value
    return tuple(map(_plain, value)) if isinstance(value, list | tuple) else value


def make_plain(record: Any) -> None:
    for entry in fields(record):
        if type(value := getattr(record, entry.name)) not in _PLAIN_ALREADY:
            object.__setattr__(record, entry.name, _plain(value))


class Params(Mapping[str, Value | Points]):
    """A read-only dictionary that, unlike `MappingProxyType`, can be hashed and pickled."""

    def __init__(self, values: Mapping[str, Value | Points]) -> None:
        if not isinstance(values, Mapping):
            raise ProcsynthError(f"params must pair names with values, not be {values!r}")
        self._values = {name: _plain(value) for name, value in values.items()}

    def __getitem__(self, name: str) -> Value | Points:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)
