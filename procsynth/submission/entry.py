"""The entry's files, and the zip of them."""

import io
import zipfile
from collections.abc import Mapping

from ..evaluate.results import Result
from .authors import Entrants
from .metadata import metadata
from .notebook import notebook
from .report import report
from .source import Source


def entry_files(entrants: Entrants, source: Source, results: Mapping[str, Result]) -> dict[str, bytes]:
    """Each file's content by its name."""
    label = entrants.label
    files = {
        f"{label}.technical_report.pdf": report(entrants, results),
        f"{label}.ipynb": notebook(source.requirement, entrants).encode(),
        f"{label}.meta.yaml": metadata(entrants, source, results).encode(),
    }
    if source.wheel:
        files[source.wheel.name] = source.wheel.read_bytes()
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"task7/{label}/{name}", content)
    return files | {f"{label}.zip": package.getvalue()}
