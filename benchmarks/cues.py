"""The time and memory that a ten-minute scene of named cues takes, by the number of its cues.

python benchmarks/cues.py

Each scene has a bed of rain, and is rendered in a process of its own, which is warmed first.
"""

import multiprocessing
import resource
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np

import procsynth
from procsynth import Layer, Scene

DURATION_S = 600.0
COUNTS = (0, 100, 300, 500)
FORMS = ((32_000, False), (48_000, True))
SOUNDS = (
    ("door", "slam"), ("dog", "bark"), ("man", "walk"), ("car", "pass"), ("glass", "break"),
    ("clock", "tick"), ("gun", "shoot"), ("engine", "idle"), ("door", "knock"), ("cow", "moo"),
)  # fmt: skip


def sheet(count: int, duration_s: float) -> Scene:
    """Half of the cues have a time, and half a span of 3 s."""
    layers = [Layer("rain", "fall", role="background", name="bed", spans_s=((0, duration_s),))]
    for number, at_s in enumerate(np.linspace(0, duration_s - 5, count).tolist()):
        when: dict = {"spans_s": [(at_s, at_s + 3)]} if number // len(SOUNDS) % 2 else {"times_s": [at_s]}
        layers.append(Layer(*SOUNDS[number % len(SOUNDS)], name=f"cue {number}", **when))
    return Scene(tuple(layers))


def measured(count: int, sample_rate: int, stereo: bool) -> tuple[float, float]:
    """Seconds of processor time, and the most gigabytes that the process held."""
    procsynth.render(sheet(len(SOUNDS), 30), duration_s=30, sample_rate=sample_rate, stereo=stereo)
    start = time.process_time()
    procsynth.render(sheet(count, DURATION_S), duration_s=DURATION_S, sample_rate=sample_rate, stereo=stereo)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def main() -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        for sample_rate, stereo in FORMS:
            for count in COUNTS:
                seconds, gigabytes = pool.submit(measured, count, sample_rate, stereo).result()
                form = f"{sample_rate:,} Hz {'stereo' if stereo else 'mono'}"
                print(f"{form:17} {count:4} cues {seconds:6.1f} s {gigabytes:5.2f} GB", flush=True)


if __name__ == "__main__":
    main()
