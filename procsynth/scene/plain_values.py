"""Values that can be hashed, pickled and saved, whatever a program passed in."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any, TypeAlias

from ..errors import ProcsynthError
from .keyframes import Keyframes

Value: TypeAlias = float | str
Points: TypeAlias = tuple[float, ...]  # a curve: values spread evenly over the layer's time
_PLAIN_ALREADY = frozenset((float, int, str, bool, type(None)))


def _plain(value: Any) -> Any:
    """NumPy's numbers as Python's, and lists as tuples, so that a scene can be hashed and saved."""
    value = value.tolist() if hasattr(value, "tolist") else value
    return tuple(map(_plain, value)) if isinstance(value, list | tuple) else value


def plain_curve(name: str, value: Any) -> Any:
    """A dictionary, or a list of pairs as in a scene file, means keyframes."""
    if type(value) in _PLAIN_ALREADY or isinstance(value, Keyframes):
        return value
    value = _plain(value)
    paired = isinstance(value, tuple) and any(isinstance(item, tuple) for item in value)
    if not (paired or (isinstance(value, Mapping) and not any(isinstance(key, str) for key in value))):
        return value
    try:
        return Keyframes(value)
    except ProcsynthError as error:
        raise ProcsynthError(f"{name}: {error}") from error


def make_plain(record: Any) -> None:
    for entry in fields(record):
        if type(value := getattr(record, entry.name)) not in _PLAIN_ALREADY:
            object.__setattr__(record, entry.name, _plain(value))


class Params(Mapping[str, Value | Points | Keyframes]):
    """A read-only dictionary that, unlike `MappingProxyType`, can be hashed and pickled."""

    def __init__(self, values: Mapping[str, Value | Points | Keyframes]) -> None:
        if not isinstance(values, Mapping):
            raise ProcsynthError(f"params must pair names with values, not be {values!r}")
        self._values = {name: plain_curve(name, value) for name, value in values.items()}

    def __getitem__(self, name: str) -> Value | Points | Keyframes:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)
