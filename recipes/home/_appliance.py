"""What every appliance shares: it runs, is switched on and spins up, and is switched off and coasts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span
from procsynth.library import Audio, Choice, Continuous, Once, Size, Speed, Take, Words, recipe, source, vary

RUNNING = ("whir", "whirr", "hum", "buzz", "drone", "spin", "roar", "whine", "vibrate")
STARTING = ("switch on", "turn on", "start up", "power on", "power up", "spin up", "kick in", "come on")
STOPPING = ("switch off", "turn off", "shut off", "shut down", "power off", "power down", "wind down", "slow down")


@dataclass(frozen=True, eq=False)
class Drive:
    """One appliance at work."""

    size: float
    speed: float
    kind: str
    spin: Audio  # the share of its full speed, at each sample
    power: Audio  # 1 while current flows


Model = Callable[[Take, Drive], Audio]


def appliance(
    name: str,
    *,
    spin_up_s: float,
    coast_s: float,
    places: Sequence[str],
    distance_m: Span,
    category: str,
    kinds: Sequence[str] = (),
    rare_kinds: Sequence[str] = (),
    nouns: Words = (),
    verbs: Sequence[str] = (),
    names: Words = (),
    context: Words = (),
    ambience: bool = False,
) -> Callable[[Model], Model]:
    """Declares "run", "start" and "stop" for a model. `spin_up_s` and `coast_s` are time constants.

    `kinds` are the options of a parameter "kind". One that is listed twice is twice as likely.
    `rare_kinds` are further options, which are heard only when they are asked for.
    """

    def declare(model: Model) -> Model:
        def run(take: Take, size: float, speed: float, kind: str) -> Audio:
            steady = np.ones(take.samples(take.duration_s))
            return model(take, Drive(size, speed, kind, steady, steady))

        def start(take: Take, size: float, speed: float, kind: str) -> Audio:
            now_s = dsp.time(take, take.duration_s)
            spin = 1 - np.exp(-now_s / min(take.around(spin_up_s, 0.2), take.duration_s / 4))
            running = model(take, Drive(size, speed, kind, spin, 1 - np.exp(-now_s / 0.01)))
            return _with_switch(take, running, 0.0)

        def stop(take: Take, size: float, speed: float, kind: str) -> Audio:
            off_s = take.between(0.25, 0.45) * take.duration_s
            since_s = np.maximum(dsp.time(take, take.duration_s) - off_s, 0)
            # Air drag slows it in proportion to its speed, and the bearings' friction brings it to rest.
            spin = np.maximum(1.1 * np.exp(-since_s / min(take.around(coast_s, 0.2), take.duration_s / 3)) - 0.1, 0)
            running = model(take, Drive(size, speed, kind, spin, np.exp(-since_s / 0.02)))
            return _with_switch(take, running, off_s)

        run.__doc__ = model.__doc__
        start.__doc__ = f"The {name} is switched on and gathers speed."
        stop.__doc__ = f"The running {name} is switched off and coasts."
        source(name, nouns=nouns, usual="run", places=places)
        recipe(
            name,
            "run",
            rhythm=Continuous(),
            verbs=(*RUNNING, *verbs),
            names=names,
            context=context,
            distance_m=distance_m,
            ambience=ambience,
            category=category,
        )(_with_parameters(run, kinds, rare_kinds))
        recipe(name, "start", rhythm=Once(), verbs=STARTING, context=context, distance_m=distance_m, category=category)(
            _with_parameters(start, kinds, rare_kinds)
        )
        recipe(
            name,
            "stop",
            rhythm=Once(under_way=True),
            verbs=STOPPING,
            context=context,
            distance_m=distance_m,
            category=category,
        )(_with_parameters(stop, kinds, rare_kinds))
        return model

    return declare


def _with_parameters(
    act: Callable[[Take, float, float, str], Audio], kinds: Sequence[str], rare_kinds: Sequence[str]
) -> Callable[..., Audio]:
    def of_one_kind(take: Take, *, size: Size = vary(0.2, 0.8), speed: Speed = vary(0.25, 0.85)) -> Audio:
        return act(take, size, speed, "")

    of_one_kind.__doc__ = act.__doc__
    if not kinds:
        return of_one_kind
    options = Choice(tuple(dict.fromkeys((*kinds, *rare_kinds))), "which kind it is")

    def of_several_kinds(
        take: Take,
        *,
        size: Size = vary(0.2, 0.8),
        speed: Speed = vary(0.25, 0.85),
        kind: Annotated[str, options] = vary(*kinds),
    ) -> Audio:
        return act(take, size, speed, kind)

    of_several_kinds.__doc__ = act.__doc__
    return of_several_kinds


def _with_switch(take: Take, running: Audio, at_s: float) -> Audio:
    rocker = dsp.body(take, "plastic", "box", length_m=0.09, damping=1, count=24)
    snap = dsp.hit(take, rocker, take.between(0.6, 1.25) * np.array([0.35, 1]), by="catch", at_s=[0, 0.012])
    return dsp.fade(take, dsp.scatter(take, take.duration_s, [(0, dsp.peak(running)), (at_s, snap)]), in_s=0)


def rush(take: Take, spin: Audio, spectrum_db: Mapping[float, float]) -> Audio:
    """Driven air, of RMS 1 at full speed. Slower, it is much quieter and duller."""
    air = dsp.noise(take, take.duration_s, spectrum_db)
    if spin.min() < 1:
        air = dsp.lowpass(take, air, 600 + 15_000 * spin**2, q=0.55)
    return air * spin**1.5


def orders(
    take: Take, hz: dsp.Curve, *, count: int, slope_db_octave: float, strong: Mapping[int, float] | None = None
) -> Audio:
    """The uneven harmonics of a turning shaft, with the `strong` orders lifted by so many dB. RMS 1."""
    levels_db = slope_db_octave * np.log2(np.arange(1, count + 1)) + take.noise_rng().normal(0, 4, count)
    for order, lift_db in (strong or {}).items():
        levels_db[order - 1] += lift_db
    return dsp.level(dsp.tone(take, take.duration_s, hz, harmonics_db=list(levels_db)))


def shaft_hz(take: Take, drive: Drive, full_hz: float, *, unsteadiness: float) -> Audio:
    """Turns a second, drifting by the share `unsteadiness` with the load and trembling in the bearings."""
    drift = dsp.wander(take, take.duration_s, rate_hz=1.3, depth=unsteadiness)
    return full_hz * drive.spin * (1 + drift + dsp.wander(take, take.duration_s, rate_hz=45, depth=0.0005))


def housed(take: Take, audio: Audio, hz: Span, *, t60_s: float = 0.015, amount: float = 0.3) -> Audio:
    """As heard through a casing whose well-damped resonances lie between two frequencies."""
    return dsp.colour(take, audio, dsp.dense_modes(take, hz, t60_s=t60_s, count=20, slope_db_octave=0), amount=amount)
