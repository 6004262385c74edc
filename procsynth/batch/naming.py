"""A distinct, portable file name for every row."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from pathvalidate import sanitize_filename

from .rows import Row

_LONGEST_SLUG = 60
_LONGEST_STEM_BYTES = 200


def clip_names(rows: Sequence[Row]) -> list[str]:
    """The names in audio/ with the default options."""
    return [f"{stem}.wav" for stem in clip_stems(rows)]


def clip_stems(rows: Sequence[Row]) -> list[str]:
    """The row's own name where it has one, or else its number and first words."""
    digits = max(4, len(str(len(rows))))
    stems = [_own_stem(row.file) or f"{n:0{digits}}_{_slug(row.prompt)}".rstrip("_") for n, row in enumerate(rows, 1)]
    wanted = {name_key(stem) for stem in stems}
    seen: Counter[str] = Counter()
    names = []
    for stem in stems:
        key, name = name_key(stem), stem
        seen[key] += 1
        if seen[key] > 1:
            while name_key(name := f"{stem}_{seen[key]}") in wanted:
                seen[key] += 1
            wanted.add(name_key(name))
        names.append(name)
    return names


def _own_stem(name: str) -> str:
    stem = re.sub(r"\.(wav|flac|ogg|mp3)$", "", name.encode(errors="replace").decode(), flags=re.IGNORECASE)
    stem = sanitize_filename(stem, replacement_text="_", platform="universal", max_len=_LONGEST_STEM_BYTES)
    # A leading dot would hide the file, and the others start a formula in the manifest.
    return re.sub(r"^[.=+@-]", "_", stem)


def _slug(prompt: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", prompt.lower()))[:_LONGEST_SLUG]


def name_key(stem: str) -> str:
    """Names that Windows or macOS take for the same file."""
    return unicodedata.normalize("NFC", stem).casefold()
