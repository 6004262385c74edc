"""The warm time for a whole clip: parsing, synthesis, place and mix."""

import os
import platform
import statistics
import time
from collections.abc import Sequence

from llvmlite.binding import get_host_cpu_name  # type: ignore[import-untyped]

from .results import Column
from .takes import take


def measure_speed(prompts: Sequence[str], seeds: range) -> Column:
    clock_ms, processor_ms = [], []
    for prompt in prompts:
        take(prompt, seeds.start - 1)  # compiles its kernels; a timed seed would also leave its room in the cache
        for seed in seeds:
            clock, processor = time.perf_counter(), time.process_time()
            take(prompt, seed)
            clock_ms.append(1000 * (time.perf_counter() - clock))
            processor_ms.append(1000 * (time.process_time() - processor))
    return {
        "clips": len(clock_ms),
        "mean time (ms)": statistics.mean(clock_ms),
        "longest time (ms)": max(clock_ms),
        "mean processor time (ms)": statistics.mean(processor_ms),
    }


def machine() -> str:
    processor = f"{platform.machine()} {get_host_cpu_name()}, {os.cpu_count()} cores"
    return f"{processor}, {platform.system()}, Python {platform.python_version()}"
