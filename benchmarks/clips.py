"""Warm time for a whole clip on one core: parsing, synthesis, place and mix.

python benchmarks/clips.py PROMPTS    # a prompt list, as for `procsynth batch`
"""

import statistics
import sys
import time
from pathlib import Path

import procsynth
from procsynth.batch.reading import read_prompts

SEEDS = range(1, 4)


def warm_ms(prompt: str) -> float:
    procsynth.render(prompt)
    start = time.perf_counter()
    for seed in SEEDS:
        procsynth.render(prompt, seed=seed)
    return 1000 * (time.perf_counter() - start) / len(SEEDS)


def main(path: Path) -> None:
    times_ms = {row.prompt: warm_ms(row.prompt) for row in read_prompts(path)}
    for prompt in sorted(times_ms, key=times_ms.__getitem__)[-5:]:
        print(f"{times_ms[prompt]:6.0f} ms  {prompt}")
    mean_ms = statistics.mean(times_ms.values())
    print(f"{len(times_ms)} prompts: mean {mean_ms:.0f} ms a clip, {4000 / mean_ms:.0f}x real time")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
