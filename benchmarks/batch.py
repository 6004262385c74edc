"""Whole runs of `procsynth batch`, start-up included. PROMPTS is a prompt list, repeated to the length wanted.

python benchmarks/batch.py jobs PROMPTS [--count 1000]      # the speed-up of 2 jobs over 1
python benchmarks/batch.py growth PROMPTS [--count 300]     # time and memory at that count and at ten times it
python benchmarks/batch.py resume PROMPTS [--count 10000]   # one run against one that is killed halfway and run again

Other options go to `procsynth batch`. The clips go to the temporary folder: 5 GB for each run of 10,000.
"""

import argparse
import filecmp
import itertools
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil  # type: ignore[import-untyped]

from procsynth.export.ownership import SET_ASIDE
from procsynth.prompt_lists.reading import read_prompts

POLL_S = 0.1


@dataclass
class Run:
    folder: Path
    seconds: float = 0.0
    caller_mb: float = 0.0
    worker_mb: float = 0.0
    summary: str = "killed"

    def __str__(self) -> str:
        memory = f"caller {self.caller_mb:.0f} MB, largest worker {self.worker_mb:.0f} MB"
        return f"{self.folder.name}: {self.seconds:.1f} s; {memory}; {self.summary}"


@dataclass
class Bench:
    prompts: Sequence[str]
    scratch: Path
    options: Sequence[str]

    def run(self, name: str, count: int, *options: str, kill_at: int | None = None) -> Run:
        listing, run = self.scratch / "prompts.txt", Run(self.scratch / name)
        listing.write_text("\n".join(itertools.islice(itertools.cycle(self.prompts), count)), encoding="utf-8")
        command = [sys.executable, "-m", "procsynth", "batch", listing, "-o", run.folder, *self.options, *options]
        start = time.perf_counter()
        with tempfile.TemporaryFile("w+") as log:
            process = psutil.Popen(command, stdout=log, stderr=log)
            while process.poll() is None:
                with suppress(psutil.Error, FileNotFoundError):
                    run.caller_mb = max(run.caller_mb, resident_mb(process))
                    run.worker_mb = max([run.worker_mb, *map(resident_mb, process.children())])
                    if kill_at and len(os.listdir(run.folder / "audio")) >= kill_at:
                        process.kill()
                time.sleep(POLL_S)
            run.seconds = time.perf_counter() - start
            log.seek(0)
            printed = log.read().strip()
        if (process.returncode != 0) != bool(kill_at):
            sys.exit(f"{name} ended with status {process.returncode}:\n{printed}")
        if not kill_at:
            run.summary = next(line for line in printed.splitlines() if " clips rendered" in line).partition(";")[0]
        print(run, flush=True)
        return run


def resident_mb(process: psutil.Process) -> float:
    return float(process.memory_info().rss / 1e6)


def compare(first: Path, second: Path) -> None:
    names = {path.relative_to(folder) for folder in (first, second) for path in folder.rglob("*") if path.is_file()}
    names = {name for name in names if name.parts[0] != SET_ASIDE}
    _, different, missing = filecmp.cmpfiles(first, second, sorted(map(str, names)), shallow=False)
    if different or missing:
        sys.exit(f"the folders differ in {len(different + missing)} files, first {(different + missing)[0]}")
    print(f"the folders are the same, byte for byte, in all {len(names):,} files")


def jobs(bench: Bench, count: int = 1_000) -> None:
    one, two = (bench.run(f"jobs_{number}", count, "--jobs", str(number)) for number in (1, 2))
    print(f"2 jobs are {one.seconds / two.seconds:.2f} times as fast as 1")
    compare(one.folder, two.folder)


def growth(bench: Bench, count: int = 300) -> None:
    small, large = (bench.run(f"prompts_{number}", number, "--jobs", "2") for number in (count, 10 * count))
    print(f"10 times the prompts take {large.seconds / small.seconds:.1f} times as long")


def resume(bench: Bench, count: int = 10_000) -> None:
    whole = bench.run("uninterrupted", count)
    bench.run("resumed", count, kill_at=count // 2)
    compare(whole.folder, bench.run("resumed", count).folder)


def main() -> None:
    modes = {mode.__name__: mode for mode in (jobs, growth, resume)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("mode", choices=modes)
    parser.add_argument("prompts", type=Path)
    parser.add_argument("--count", type=int)
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench([row.prompt for row in read_prompts(arguments.prompts)], Path(scratch), options)
        bench.run("warm_up", min(len(bench.prompts), 100))  # fills Numba's cache
        modes[arguments.mode](bench, *filter(None, [arguments.count]))


if __name__ == "__main__":
    main()
