"""A distinct, portable file name for every row."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import repeat

from pathvalidate import sanitize_filename

from ..files import take_names
from ..prompt_lists.rows import Row

_LONGEST_SLUG = 60
_LONGEST_STEM_BYTES = 200


def clip_names(rows: Sequence[Row]) -> list[str]:
    """The names in audio/ with the default options."""
    return [f"{stem}.wav" for stem in clip_stems(rows)]


def clip_stems(rows: Sequence[Row], takes: Sequence[int] = ()) -> list[str]:
    """The row's own name where it has one, or else its number and first words. `takes` is each row's variations."""
    digits = max(4, len(str(len(rows))))
    stems = [own_stem(row.file) or f"{n:0{digits}}_{_slug(row.prompt)}".rstrip("_") for n, row in enumerate(rows, 1)]
    wanted, taken, suffixes, names = set(map(name_key, stems)), set[str](), Counter[str](), []
    # A take's name, such as dog_01, can meet another row's only if the rows differ in their number of takes.
    for stem, count in zip(stems, takes if len(set(takes)) > 1 else repeat(1), strict=False):
        key, name = name_key(stem), stem
        while taken & (keys := {name_key(name), *take_names(name_key(name), count)}) or (
            name != stem and name_key(name) in wanted
        ):
            suffixes[key] += 1
            name = f"{stem}_{suffixes[key] + 1}"
        taken |= keys
        names.append(name)
    return names


def own_stem(name: str) -> str:
    stem = re.sub(r"\.(wav|flac|ogg|mp3)$", "", name.encode(errors="replace").decode(), flags=re.IGNORECASE)
    stem = sanitize_filename(stem, replacement_text="_", platform="universal", max_len=_LONGEST_STEM_BYTES)
    # A leading dot would hide the file, and the others start a formula in the manifest.
    return re.sub(r"^[.=+@-]", "_", stem)


def _slug(prompt: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", prompt.lower()))[:_LONGEST_SLUG]


def name_key(stem: str) -> str:
    """Names that Windows or macOS take for the same file."""
    return unicodedata.normalize("NFC", stem).casefold()
