"""Warm processor time for a whole clip on one core: parsing, synthesis, place and mix.

python benchmarks/clips.py PROMPTS    # a prompt list, as for `procsynth batch`

Times are also given in passes of a fixed SciPy filter, which compare across machines. Leave every third
prompt out of any profiling, and its figure shows whether a gain is general.
"""

import itertools
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from scipy import signal

import procsynth
from procsynth.prompt_lists.reading import read_prompts

SEEDS = range(1, 4)
CLIP_MS = 4000
YARDSTICK = partial(signal.sosfilt, signal.butter(16, 0.2, output="sos"), np.random.default_rng(0).random(128_000))


def timed_ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def main(path: Path) -> None:
    warnings.simplefilter("ignore", procsynth.ProcsynthWarning)
    prompts = [row.prompt for row in read_prompts(path)]
    for prompt, seed in itertools.product(prompts, SEEDS):  # any take may be the first to load some kernel
        procsynth.render(prompt, seed)
    times_ms, passes_ms = {}, []
    for prompt in prompts:
        times_ms[prompt] = statistics.mean(timed_ms(partial(procsynth.render, prompt, seed)) for seed in SEEDS)
        passes_ms.append(min(timed_ms(YARDSTICK) for _ in range(3)))
    for prompt in sorted(times_ms, key=times_ms.__getitem__)[-5:]:
        print(f"{times_ms[prompt]:6.0f} ms {CLIP_MS / times_ms[prompt]:4.0f}x real time  {prompt}")
    mean_ms, pass_ms = statistics.mean(times_ms.values()), statistics.median(passes_ms)
    print(f"{len(times_ms)} prompts: mean {mean_ms:.1f} ms a clip, {CLIP_MS / mean_ms:.0f}x real time")
    print(f"{mean_ms / pass_ms:.1f} passes of sosfilt (8 sections, 128,000 samples: {pass_ms:.2f} ms)")
    if set_aside := [times_ms[prompt] for prompt in prompts[2::3]]:
        print(f"{statistics.mean(set_aside) / pass_ms:.1f} passes for every third prompt")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
