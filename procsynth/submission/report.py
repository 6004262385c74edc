"""The technical report. Everything that varies reaches report.typ as JSON, so that it stays text."""

import json
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import typst

from ..errors import ProcsynthError
from ..evaluate.results import Result, shown, table
from ..language import understand
from ..library.loading import library
from ..version import __version__
from . import spectrograms
from .authors import Entrants
from .facts import resources

_TEMPLATE = Path(__file__).with_suffix(".typ")
_EXAMPLE = "a small dog barks twice, then a door slams, with rain in the background"


def report(entrants: Entrants, results: Mapping[str, Result]) -> bytes:
    facts = {
        "entrants": asdict(entrants),
        "version": __version__,
        "recipes": shown(len({recipe.perform for recipe in library()})),  # one under two names counts once
        "sources": shown(len(library().sources)),
        "example": {"prompt": _EXAMPLE, "readings": [asdict(reading) for reading in understand(_EXAMPLE).readings]},
        "picture_seed": spectrograms.SEED,
        "results": {name: _for_print(result) for name, result in results.items()},
        "resources": resources(),
    }
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "spectrograms.png").write_bytes(spectrograms.spectrograms())
        shutil.copy(_TEMPLATE.with_name("references.yaml"), folder)
        template = str(shutil.copy(_TEMPLATE, folder))
        try:
            # PDF/A makes a letter that no font has an error, where a plain PDF would show a box.
            return typst.compile(template, sys_inputs={"facts": json.dumps(facts)}, pdf_standards=["a-2b"])
        except typst.TypstError as error:
            raise ProcsynthError(f"cannot typeset the report: {error}") from error


def _for_print(result: Result) -> dict[str, Any]:
    figures = result["figures"]
    texts = {kind: {name: shown(value) for name, value in column.items()} for kind, column in figures.items()}
    return {"conditions": result["conditions"], "figures": texts, "table": table(figures)}
