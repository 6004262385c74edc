"""What the report and the metadata say: the measured results and the external resources."""

import tomllib
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ..errors import ProcsynthError
from ..evaluate.results import Result, read_results

SHIPPED_RESULTS = Path(__file__).with_name("results.json")

# Each result that the report needs, a figure that it has only when measured in full, and the command for it.
_NEEDED = {
    "scenes": ("YAMNet Fréchet distance", "scenes captions.csv --recordings FOLDER"),
    "recognition esc50": ("likeness (%)", "recognition esc50 --recordings FOLDER --seeds 8"),
    "recognition catalogue": ("heard (%)", "recognition catalogue"),
    "speed": ("mean time (ms)", "speed captions.csv"),
}
_OPTIONAL = ("recognition mixes", "development FAD")


def reported_results(path: Path) -> dict[str, Result]:
    results = read_results(path)
    for name, (figure, command) in _NEEDED.items():
        if name not in results or not any(figure in column for column in results[name]["figures"].values()):
            raise ProcsynthError(f'{path} has no full result "{name}"; add it with procsynth evaluate {command}')
    return {name: result for name, result in results.items() if name in (*_NEEDED, *_OPTIONAL)}


def resources() -> dict[str, list[dict[str, Any]]]:
    """Software gets the version that is installed, which is the one that renders the report's clips."""
    listed = tomllib.loads(Path(__file__).with_name("resources.toml").read_text(encoding="utf-8"))
    for software in listed["software"]:
        software["name"] += f" {version(software['name'])}"
    return listed
