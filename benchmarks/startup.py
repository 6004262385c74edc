"""How long the command takes from a cold start, beside the time that importing its dependencies takes.

python benchmarks/startup.py

Times are the processor's, which a busy machine disturbs less than the clock's. Each is the best of several runs.
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

REPEATS = 5
DEPENDENCIES = "import numba, pyroomacoustics, scipy.signal, soundfile, spacy, typer"
PROMPTS = (
    "a dog is barking with water in the background",
    "a car is starting in a garage with crowd in the background",
)


def timed(*arguments: str, cache: Path) -> tuple[float, str]:
    """The seconds that Python takes over the arguments, and what it says on standard error."""
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(cache), "PYTHONDONTWRITEBYTECODE": ""}  # as when installed
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, run.stderr.strip()


def main(folder: Path) -> None:
    renders = {p: ("-m", "procsynth", "render", p, "-o", str(folder / "clip.wav"), "--force") for p in PROMPTS}
    for prompt, command in renders.items():
        seconds, said = timed(*command, cache=folder / prompt)
        print(f"{seconds:5.1f} s  the very first run of {prompt!r}\n         {said}")

    commands = {"--help": ("-m", "procsynth", "--help"), DEPENDENCIES: ("-c", DEPENDENCIES), **renders}
    # In turns, so that a busy moment falls on all alike.
    rounds = [{name: timed(*run, cache=folder / name)[0] for name, run in commands.items()} for _ in range(REPEATS)]
    best_s = {name: min(times_s[name] for times_s in rounds) for name in commands}
    for name, seconds in best_s.items():
        print(f"{seconds:5.2f} s {seconds / best_s[DEPENDENCIES]:5.2f}x  {name}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
