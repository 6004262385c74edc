"""The names of a clip's stems."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ..scene import Layer

FLOOR = "floor"
_LONGEST_NAME_BYTES = 200


def stem_names(layers: Iterable[Layer]) -> Iterator[str]:
    """Safe as the names of files, and distinct even where letter case does not count."""
    taken, uses = {FLOOR}, Counter[str]()
    for layer in layers:
        name = wanted = (
            re.sub(r"\W", "_", f"{layer.source} {layer.action}") if layer.name is None else _safe(layer.name)
        )
        while name.casefold() in taken:
            uses[wanted] += 1
            name = f"{wanted}_{uses[wanted] + 1}"
        taken.add(name.casefold())
        yield name


def _safe(name: str) -> str:
    from pathvalidate import sanitize_filename  # only named layers need it

    text = name.encode(errors="replace").decode()
    return sanitize_filename(text, "_", platform="universal", max_len=_LONGEST_NAME_BYTES).strip(". ") or "_"
