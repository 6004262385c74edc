"""Our kernels, as recipes call them, beside Faust and Csound on the same 4 s of work.

apt install faust csound g++
python benchmarks/kernels.py

A peer counts only if its samples match ours. Each is tried in several ways, and its best time is shown.
Compiling, parsing scores and copying samples in and out are left out of the peers' times.
"""

import ctypes
import ctypes.util
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from string import Template

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio
from procsynth.dsp._kernel import BLOCK

PEERS = Path(__file__).parent / "peers"
RATE, DURATION_S, LENGTH = 32_000, 4.0, 128_000
REPEATS = 7
MATCH_DB = -40.0  # the most by which a peer may differ; single precision alone gives about -60
FAUST_MODES = ("-scal", "-vec -lv 1 -vs 16")
COMPILER = ("g++", "-O3", "-march=native")
CSOUND_HEADER = f"""
sr = {RATE}
nchnls = 1
0dbfs = 1
instr 1
  gainput in
endin
"""
SILENCE = ctypes.CFUNCTYPE(None)(lambda: None)

TAKE = dsp.Take(seed=1, sample_rate=RATE)
NOISE = dsp.white(TAKE, DURATION_S)
FROM_HZ, TO_HZ = np.geomspace(200, 6000, 8), np.geomspace(9000, 400, 8)

# Each call gives the samples and the seconds that they took.
Run = Callable[[], tuple[Audio, float]]


@dataclass(frozen=True)
class Work:
    name: str  # of its programs in peers/
    title: str
    ours: Callable[[], Audio]
    faust_constants: dict[str, Audio | float]
    faust_steps: Audio  # as host.cpp reads them
    csound_notes: Audio  # p2 onwards
    csound_blocks: tuple[int, ...]  # the values of ksmps to try


def resonators(count: int = 64) -> Work:
    hz, t60_s, gain = np.geomspace(150, 12_000, count), np.geomspace(0.6, 0.05, count), TAKE.rng.uniform(0.2, 1, count)
    return Work(
        "resonators",
        f"{count} resonators",
        lambda: dsp.resonate(TAKE, NOISE, dsp.Modes(hz, t60_s, gain), ring_out=False),
        {"hz": hz, "t60_s": t60_s, "gain": gain},
        np.array([[0.0, LENGTH]]),
        np.column_stack(np.broadcast_arrays(0, DURATION_S, hz, t60_s, gain)),
        (16, 64, 256),
    )


def chain(tract_cm: float = 17.0) -> Work:
    """The formants of a voice, each moving across its whole range."""
    spacing_hz = 35_400 / (2 * tract_cm)
    rest_hz = (np.arange(8) + 0.5) * spacing_hz
    from_hz, to_hz = rest_hz - 0.25 * spacing_hz, rest_hz + 0.4 * spacing_hz
    return Work(
        "chain",
        f"{len(to_hz)} swept filters in a row",
        lambda: dsp.tract(TAKE, NOISE, tract_cm=tract_cm, formants_hz=list(zip(from_hz, to_hz, strict=True))),
        {"from_hz": from_hz, "to_hz": to_hz, "rest_hz": rest_hz, "spacing_hz": spacing_hz},
        sweep_steps(),
        np.column_stack(np.broadcast_arrays(0, DURATION_S, from_hz, to_hz, rest_hz, spacing_hz, to_hz[-1] == to_hz)),
        (BLOCK,),
    )


def bank(q: float = 5.0) -> Work:
    return Work(
        "bank",
        f"{len(TO_HZ)} swept filters side by side",
        lambda: dsp.bands(TAKE, NOISE, list(zip(FROM_HZ, TO_HZ, strict=True)), q=q),
        {"from_hz": FROM_HZ, "to_hz": TO_HZ, "q": q},
        sweep_steps(),
        np.column_stack(np.broadcast_arrays(0, DURATION_S, FROM_HZ, TO_HZ, q)),
        (BLOCK,),
    )


def sweep_steps() -> Audio:
    starts = np.arange(0, LENGTH, BLOCK)
    return np.column_stack(np.broadcast_arrays(starts, BLOCK, starts / starts[-1]))


def grains(count: int = 2000) -> Work:
    starts = np.sort(TAKE.rng.integers(0, LENGTH - 2400, count))
    lengths = TAKE.rng.integers(160, 2400, count)  # 5 to 75 ms
    hz, gain = dsp.blend(TAKE.rng.random(count), 400, 9000), TAKE.rng.random(count)
    times_s, t60_s = (starts + 0.01) / RATE, lengths / RATE  # just after a sample, so that all round to it
    return Work(
        "grains",
        f"{count:,} grains",
        lambda: dsp.grains(TAKE, DURATION_S, times_s, hz=hz, t60_s=t60_s, gain=gain),
        {},
        np.column_stack([starts, lengths, hz, t60_s, gain]),
        np.column_stack([times_s, t60_s, hz, gain]),
        (16, 64, 256),
    )


def timed(make: Callable[[], Audio]) -> tuple[Audio, float]:
    start = time.process_time()
    return make(), time.process_time() - start


def faust_runs(work: Work, folder: Path, *flags: str) -> Iterator[Run]:
    constants = {name: ", ".join(map(str, np.atleast_1d(value))) for name, value in work.faust_constants.items()}
    program, source = folder / f"{work.name}.dsp", folder / f"{work.name}.cpp"
    program.write_text(Template((PEERS / program.name).read_text()).substitute(constants, rate=RATE))
    for mode in FAUST_MODES:
        subprocess.run(["faust", *mode.split(), "-a", PEERS / "host.cpp", program, "-o", source], check=True)
        library = folder / f"{work.name}{mode}{''.join(flags)}.so"
        # Linked apart, or -ffast-math would switch denormals off for the whole process.
        subprocess.run([*COMPILER, *flags, "-fPIC", "-c", source, "-o", folder / "peer.o"], check=True)
        subprocess.run([*COMPILER, "-shared", folder / "peer.o", "-o", library], check=True)
        yield partial(faust_run, work, ctypes.CDLL(str(library)))


def faust_run(work: Work, library: ctypes.CDLL) -> tuple[Audio, float]:
    noise, out, steps = NOISE.astype(np.float32), np.zeros(LENGTH, np.float32), work.faust_steps
    _, seconds = timed(lambda: library.perform(RATE, noise.ctypes, out.ctypes, steps.ctypes, len(steps)))
    return out.astype(np.float64), seconds


def csound_run(work: Work, block: int) -> tuple[Audio, float]:
    api = ctypes.CDLL(ctypes.util.find_library("csound64"))
    api.csoundCreate.restype = ctypes.c_void_p
    api.csoundGetInputBuffer.restype = api.csoundGetOutputBuffer.restype = ctypes.POINTER(ctypes.c_double * LENGTH)
    api.csoundInitialize(3)  # no signal handlers, and nothing at exit
    api.csoundSetDefaultMessageCallback(SILENCE)
    engine = ctypes.c_void_p(api.csoundCreate(None))
    api.csoundSetHostImplementedAudioIO(engine, 1, LENGTH)
    for option in ("-iadc", "-odac", "-d", "-m0", "--sample-accurate", f"--ksmps={block}"):
        api.csoundSetOption(engine, option.encode())
    orchestra = CSOUND_HEADER + (PEERS / f"{work.name}.orc").read_text()
    score = "i 1 0 9\n" + "".join(f"i 2 {' '.join(map(str, note))}\n" for note in work.csound_notes)
    failed = api.csoundCompileOrc(engine, orchestra.encode()) or api.csoundReadScore(engine, score.encode())
    if failed or api.csoundStart(engine):
        raise SystemExit(f"Csound could not start {work.name}.orc")
    np.ctypeslib.as_array(api.csoundGetInputBuffer(engine).contents)[:] = NOISE
    _, seconds = timed(lambda: api.csoundPerformBuffer(engine))
    out = np.array(api.csoundGetOutputBuffer(engine).contents)
    api.csoundDestroy(engine)
    return out, seconds


def compare(work: Work, folder: Path) -> None:
    runs: dict[str, list[Run]] = {
        "procsynth": [lambda: timed(work.ours)],
        "Faust": list(faust_runs(work, folder)),
        "Csound": [partial(csound_run, work, block) for block in work.csound_blocks],
        "Faust with -ffast-math": list(faust_runs(work, folder, "-ffast-math")),
    }
    expected = work.ours()
    best_s, worst_db = dict.fromkeys(runs, np.inf), dict.fromkeys(runs, -np.inf)
    for _ in range(REPEATS):  # in turns, so that a busy moment falls on all alike
        for name, ways in runs.items():
            for run in ways:
                audio, seconds = min(run(), run(), key=lambda result: result[1])  # the second is warm
                best_s[name] = min(best_s[name], seconds)
                worst_db[name] = max(worst_db[name], 20 * np.log10((audio - expected).std() / expected.std() + 1e-20))
    ours_s = best_s.pop("procsynth")
    print(f"{work.title}: procsynth {1000 * ours_s:.2f} ms")
    for name, seconds in best_s.items():
        print(
            f"  {name:24}{1000 * seconds:6.2f} ms {seconds / ours_s:5.1f}x ours  (differs by {worst_db[name]:.0f} dB)"
        )
    if max(worst_db.values()) > MATCH_DB:
        raise SystemExit("the outputs differ, so this was not the same work")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for work in (resonators(), chain(), bank(), grains()):
            compare(work, Path(folder))


if __name__ == "__main__":
    main()
