"""Buzzers."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Size, Spaced, Take, recipe, vary


@recipe(
    "buzzer",
    "ring",
    nouns={"door buzzer": {}, "intercom": {"size": 0.3}, "scoreboard": {"size": 0.95}, "entry buzzer": {}},
    verbs=["buzz", "go off", "beep", "press"],
    context=["electric", "electronic", "game show", "quiz", "wrong answer"],
    rhythm=Spaced(gap_s=(0.25, 1.0)),
    places=["room", "studio", "corridor", "workshop"],
    distance_m=(0.5, 2),
)
def ring(take: Take, *, size: Size = vary(0.15, 0.85)) -> Iterator[Audio]:
    """An electromagnet slaps its armature against a thin plate while a button is held."""
    on_mains = take.chance(0.5)  # else it breaks its own circuit, at the armature's natural rate
    rate_hz = 2 * take.choose(50, 60) if on_mains else take.around(blend(size, 330, 170), 0.1)
    plate = dsp.dense_modes(take, (blend(size, 900, 350), 11_000), t60_s=0.035, count=26, slope_db_octave=-1)
    rebound, hum_db = take.between(0.15, 0.45), take.between(-14, -3)
    while True:
        length_s = take.between(0.4, 1.2)
        slaps_s = dsp.cycle_times(take, length_s, rate_hz, jitter=0.0012)
        forces = dsp.db(take.noise_rng().normal(0, 0.4, len(slaps_s)))
        slaps = dsp.impulses(take, length_s, slaps_s, forces)
        slaps += dsp.impulses(take, length_s, slaps_s + rebound / rate_hz, 0.4 * forces[::-1])
        rasp = dsp.level(dsp.resonate(take, dsp.fade(take, slaps, in_s=0.008, out_s=0.012), plate))
        hum = dsp.level(dsp.tone(take, length_s, rate_hz, harmonics_db=(0, -4, -12, -14)), hum_db)
        yield dsp.saturate(dsp.mix(rasp, dsp.fade(take, hum)), 2.5)
