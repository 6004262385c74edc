"""A whole scene from its prompt, beside the time that Scaper takes to mix it from finished recordings.

python benchmarks/scenes.py PROMPTS [PYTHON]

PYTHON is that of an environment with `pip install scaper "numpy<2" "pandas<3"`, which needs
Debian's sox and libsox-dev.
Scaper's recordings are our own dry foreground and background for each prompt. Both run warm, on one core and in turns.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from dataclasses import replace
from pathlib import Path

import procsynth
from procsynth.prompt_lists.reading import read_prompts

SEEDS = [1, 2, 3]
PEER = Path(__file__).parent / "peers" / "scaper_scenes.py"


def record(prompt: str, folder: Path) -> None:
    scene = procsynth.parse(prompt)
    for role in ("foreground", "background"):
        layers = tuple(replace(layer, lateness=0) for layer in scene.layers if layer.role == role)
        if not layers:
            sys.exit(f"{prompt!r} has no {role}, and the comparison needs both")
        procsynth.render(replace(scene, layers=layers), dry=True).save(folder / role / "sound" / "take.wav", bits=16)


def rendered_s(prompt: str) -> float:
    start = time.process_time()
    for seed in SEEDS:
        procsynth.render(prompt, seed)
    return (time.process_time() - start) / len(SEEDS)


def main(path: Path, python: str) -> None:
    warnings.simplefilter("ignore", procsynth.ProcsynthWarning)
    ours_s, theirs_s = [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([python, PEER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer,
    ):
        assert peer.stdin and peer.stdout
        for row in read_prompts(path):
            record(row.prompt, Path(folder))
            for _ in range(2):  # the first round warms both
                print(json.dumps({"folder": folder, "label": "sound", "seeds": SEEDS}), file=peer.stdin, flush=True)
                answer = peer.stdout.readline() or sys.exit(f"Scaper did not run in {python}")
                seconds = rendered_s(row.prompt)
            ours_s.append(seconds)
            theirs_s.append(json.loads(answer))
    ours_ms = 1000 * statistics.mean(ours_s)
    print(f"{ours_ms:5.1f} ms        procsynth, from the prompt ({len(ours_s)} prompts)")
    for kind in theirs_s[0]:
        theirs_ms = 1000 * statistics.mean(times_s[kind] for times_s in theirs_s)
        print(f"{theirs_ms:5.1f} ms {theirs_ms / ours_ms:5.2f}x Scaper, {kind}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else sys.executable)
