"""How time and memory grow with duration, for the heaviest kinds of sound.

python benchmarks/growth.py [PROMPT ...]

Each render runs in a process of its own, so that the peak of resident memory is that render's.
"""

import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import procsynth

HEAVY = (
    "a dog is barking with water in the background",
    "a motorcycle is starting with crowd in the background",
    "a train passes by in heavy rain",
    "church bells are ringing with birds in the background",
    "a crowd cheers and applauds",
)
KNOCKS = procsynth.Scene(tuple(procsynth.Layer("door", "knock", count=1) for _ in range(32)))
DURATIONS_S = (6, 60, 600)


def measured(prompt: str | procsynth.Scene, duration_s: float, sample_rate: int, stereo: bool) -> tuple[float, float]:
    """Seconds of processor time when warm, and the most megabytes held."""
    procsynth.render(prompt, sample_rate=sample_rate, stereo=stereo)
    start = time.process_time()
    procsynth.render(prompt, duration_s=duration_s, sample_rate=sample_rate, stereo=stereo)
    seconds = time.process_time() - start
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e6 / 1024
    )


def main(prompts: list[str]) -> None:
    cases = [(duration_s, 32_000, False) for duration_s in DURATIONS_S] + [(DURATIONS_S[-1], 48_000, True)]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        for prompt in prompts:
            print(prompt)
            for duration_s, rate, stereo in cases:
                seconds, megabytes = pool.submit(measured, prompt, duration_s, rate, stereo).result()
                kind = f"{rate // 1000} kHz {'stereo' if stereo else 'mono'}"
                print(f"{duration_s:5} s {kind:14}{1000 * seconds / duration_s:6.1f} ms a second {megabytes:6.0f} MB")
        seconds, megabytes = pool.submit(measured, KNOCKS, *cases[-1]).result()
        print(f"32 layers of one knock each, in the last of these forms: {seconds:.1f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1:] or list(HEAVY))
