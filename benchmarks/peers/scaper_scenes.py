"""Mixes scenes with Scaper, and prints the processor seconds that each kind takes. scenes.py runs it.

It needs only Scaper, so that it can run in an environment of its own.
"""

import json
import logging
import sys
import time
import warnings
from pathlib import Path

import scaper  # type: ignore[import-not-found]

SAMPLE_RATE, DURATION_S = 32_000, 4.0
KINDS = {"mixing alone": (None, None), "with pitch shift and reverb": (("uniform", -2, 2), 0.3)}


def mixed_s(folder: Path, label: str, seed: int, pitch_shift: object, reverb: float | None) -> float:
    """From the description of a scene to its samples. No file is written."""
    start = time.process_time()
    scene = scaper.Scaper(DURATION_S, str(folder / "foreground"), str(folder / "background"), random_state=seed)
    scene.sr, scene.ref_db = SAMPLE_RATE, -35
    source = {"label": ("const", label), "source_file": ("choose", []), "source_time": ("const", 0)}
    scene.add_background(**source)
    scene.add_event(
        **source,
        event_time=("uniform", 0, 0.5),
        event_duration=("const", DURATION_S - 0.5),
        snr=("uniform", 6, 12),
        pitch_shift=pitch_shift,
        time_stretch=None,
    )
    scene.generate(reverb=reverb, disable_instantiation_warnings=True)
    return time.process_time() - start


def main(folder: Path, label: str, seeds: list[int]) -> dict[str, float]:
    return {kind: sum(mixed_s(folder, label, seed, *how) for seed in seeds) / len(seeds) for kind, how in KINDS.items()}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable()
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps(main(Path(request["folder"]), request["label"], request["seeds"])), flush=True)
