"""The sounds of a gun's working parts."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Take

_BOLT = dsp.Contact(0.00002, chatter_s=0.03, noise_db=-8, sharp=True)
_GRIP = dsp.cavity(70, q=1.5)  # the hands that take each jolt


def receiver(take: Take, size: float) -> dsp.Modes:
    """Thick, small steel parts, which give out little below 1 kHz, and the springs that sing faintly among them."""
    hz = take.around(blend(size, 4000, 1800), 0.15)
    radiated_db = {0.08 * hz: -36, 0.3 * hz: -19, hz: 0, 1.8 * hz: take.between(-6, 0), 15_000: take.between(-2, 4)}
    springs = dsp.dense_modes(take, (3500, 11_000), t60_s=take.between(0.2, 0.5), count=4, slope_db_octave=0)
    return dsp.assembly(take, radiated_db, t60_s=take.between(0.1, 0.18)) + springs.scaled(gain_db=-20)


def clack(take: Take, steel: dsp.Modes) -> Audio:
    """Parts with play between them never land all at once. Peaks near 1."""
    lands_s = take.between(0.006, 0.02)
    others_s = take.rng.uniform(0, lands_s + 0.03, take.integer(2, 5))
    speeds = [1, *take.rng.uniform(0.1, 0.6, len(others_s))]
    jolt = dsp.hit(take, _GRIP, 0.05, by="fist", at_s=lands_s)
    return dsp.mix(dsp.hit(take, steel, speeds, by=_BOLT, at_s=[lands_s, *others_s]), jolt)


def slide(take: Take, steel: dsp.Modes, length_s: float) -> Audio:
    """Steel runs on steel rails. Peaks at 1."""
    rubbing = dsp.scrape(take, length_s, [0, 1, 0.8, 0.5], grit=0.6, top_hz=14_000)
    return dsp.peak(dsp.fade(take, dsp.colour(take, rubbing, steel, amount=0.85), out_s=0.004))


def rack(take: Take, steel: dsp.Modes) -> Audio:
    back = dsp.join(0.35 * slide(take, steel, take.between(0.06, 0.14)), 0.7 * clack(take, steel))
    home = dsp.join(0.5 * slide(take, steel, 0.04), clack(take, steel.scaled(pitch=0.9)))
    return dsp.mix(take.between(0.3, 0.8) * clack(take, steel), back, dsp.after(take, take.between(0.22, 0.38), home))
