"""Warm time to parse a prompt, and how it grows with length.

python benchmarks/parsing.py PROMPTS    # a prompt list, as for `procsynth batch`
"""

import sys
import time
from pathlib import Path

from procsynth.language import understand
from procsynth.prompt_lists.reading import read_prompts


def mean_ms(prompts: list[str]) -> float:
    start = time.perf_counter()
    for prompt in prompts:
        understand(prompt)
    return 1000 * (time.perf_counter() - start) / len(prompts)


def main(path: Path) -> None:
    prompts = [row.prompt for row in read_prompts(path)]
    understand(prompts[0])
    first_ms = mean_ms(prompts)  # a word's phrases and senses are looked up when it is first met
    print(f"{len(prompts)} prompts: mean {mean_ms(prompts):.2f} ms; {first_ms:.2f} ms the first time")
    for repeats in (2, 20):
        prompt = "a small dog barks very loudly in the distant forest and qwfp zzyzx, " * repeats
        print(f"{len(prompt)} characters: {mean_ms([prompt] * 10):.1f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
