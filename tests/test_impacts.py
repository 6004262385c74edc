"""A thing and a contact: speed is the one cause of level, contact time and brightness."""

from dataclasses import replace

import numpy as np
import pytest
from measures import strongest_hz, t60_s

from procsynth import dsp
from procsynth.dsp import Contact, Modes, Take

EVEN = Modes(np.geomspace(100, 15_000, 200), 0.2)


def energies(audio, rate):
    """With no window, which would hide the blow itself."""
    return np.fft.rfftfreq(4 * rate, 1 / rate), np.abs(np.fft.rfft(audio, 4 * rate)) ** 2


def band_db(audio, low_hz, high_hz, rate=32_000):
    hz, energy = energies(audio, rate)
    return 10 * np.log10(energy[(hz > low_hz) & (hz < high_hz)].mean())


def centroid_hz(audio, rate=32_000):
    hz, energy = energies(audio, rate)
    return np.average(hz, weights=energy)


def plate(material, length_m=0.3, damping=0.4, seed=0):
    return dsp.body(Take(seed=seed), material, "plate", length_m=length_m, damping=damping)


def usual_centroid_hz(thing, speed=1.0, rate=32_000, **how):
    hits = (dsp.hit(Take(seed=seed, sample_rate=rate), thing, speed, **how) for seed in range(8))
    return np.mean([centroid_hz(audio, rate) for audio in hits])


@pytest.mark.parametrize("by", dsp.STRIKERS)
@pytest.mark.parametrize("speed", [0.05, 1, 4])
def test_a_blow_peaks_at_its_speed(by, speed):
    assert np.abs(dsp.hit(Take(), plate("wood"), speed, by=by)).max() == pytest.approx(speed)


@pytest.mark.parametrize("chatter_s", [0, 0.01])
def test_eight_times_the_speed_is_a_contact_half_as_long(chatter_s):
    fast = dsp.hit(Take(), EVEN, 8, by=Contact(0.001, chatter_s, noise_db=-200))
    short = dsp.hit(Take(), EVEN, 1, by=Contact(0.0005, chatter_s, noise_db=-200))
    assert fast[:4000] / 8 == pytest.approx(short[:4000], abs=1e-3)


def test_a_faster_blow_is_brighter():
    slow, fast = (usual_centroid_hz(plate("metal"), speed, by="mallet") for speed in (0.25, 4))
    assert fast > 1.25 * slow


def test_each_blow_of_a_run_has_its_own_time_level_and_brightness():
    audio = dsp.hit(Take(), EVEN, [0.125, 1], by="mallet", at_s=[0.5, 0])
    hard, soft = audio[:16_000], audio[16_000:]
    assert np.abs(audio[15_000:16_000]).max() < 1e-5
    assert band_db(hard, 100, 200) - band_db(soft, 100, 200) == pytest.approx(18, abs=3)
    assert centroid_hz(hard) > 1.3 * centroid_hz(soft)


def test_a_soft_thing_draws_the_contact_out_unless_the_striker_is_sharp():
    blunt, sharp = (usual_centroid_hz(plate("cardboard"), by=Contact(0.0001, sharp=s)) for s in (False, True))
    assert sharp > 1.5 * blunt


def test_chatter_lasts_as_long_as_it_says():
    audio = dsp.hit(Take(), dsp.cavity(1000, q=1), by=Contact(0.0002, chatter_s=0.3))
    assert t60_s(audio) == pytest.approx(0.3, rel=0.15)


def test_a_cavity_sounds_its_note():
    audio = dsp.hit(Take(), dsp.cavity(800, q=10), by=Contact(0.0003, noise_db=-25))
    assert strongest_hz(audio) == pytest.approx(800, rel=0.06)


def test_a_thing_has_no_thump_below_its_lowest_mode():
    audio = dsp.hit(Take(), Modes(2000, 0.01), by=Contact(0.0001, noise_db=-200))
    assert band_db(audio, 100, 200) < band_db(audio, 1000, 1100) - 30


def test_a_small_thing_thuds_on_what_holds_it():
    def thud_db(damping):
        audio = dsp.hit(Take(), plate("plastic", length_m=0.1, damping=damping), by="catch")
        return band_db(audio, 60, 200) - band_db(audio, 1000, 8000)

    assert thud_db(1) > thud_db(0) + 10


def test_a_chattering_blow_wakes_the_modes_that_are_not_counted():
    tin = dsp.body(Take(), "metal", "box", length_m=0.2, damping=0.5)
    tin = replace(tin, hz=tin.hz[:1], t60_s=tin.t60_s[:1], gain=tin.gain[:1])
    counted = Modes(tin.hz, tin.t60_s, tin.gain)
    whole, bare = (band_db(dsp.hit(Take(), thing, by="catch")[640:], 2000, 4000) for thing in (tin, counted))
    assert whole > bare + 6


@pytest.mark.parametrize("by", ["mallet", "catch"])
def test_a_hit_is_the_same_at_any_rate(by):
    def balance_db(rate):
        hits = [dsp.hit(Take(seed=seed, sample_rate=rate), plate("wood"), by=by) for seed in range(12)]
        return np.mean([band_db(audio, 2500, 5000, rate) - band_db(audio, 400, 1200, rate) for audio in hits])

    # Noise above 16 kHz takes a share of the peak that it is set by.
    assert balance_db(96_000) == pytest.approx(balance_db(32_000), abs=3.5)


def test_no_two_hits_are_alike_and_a_seed_repeats():
    take, pan = Take(), plate("metal")
    first, second = dsp.hit(take, pan), dsp.hit(take, pan)
    assert not np.array_equal(first, second)
    assert np.array_equal(first, dsp.hit(Take(), pan))


@pytest.mark.parametrize("shape", dsp.SHAPES)
@pytest.mark.parametrize("material", dsp.MATERIALS)
def test_anything_of_any_size_can_be_hit(material, shape):
    take = Take(sample_rate=8000)
    for length_m in (0.005, 0.2, 5):
        audio = dsp.hit(take, dsp.body(take, material, shape, length_m=length_m, damping=0.8))
        assert np.abs(audio).max() == pytest.approx(1)


def test_a_grip_shortens_the_ring():
    free, held = (t60_s(dsp.hit(Take(), plate("metal", damping=damping))) for damping in (0.2, 0.9))
    assert free > 5 * held


def test_a_body_stays_a_body_when_it_is_scaled_or_joined():
    joined = plate("glass").scaled(pitch=2, ring=0.5) + Modes(100, 1)
    assert (joined.material, joined.hz[-1], joined.hz[0]) == ("glass", 100, 2 * plate("glass").hz[0])
    assert joined.crowd_t60_s == pytest.approx(0.5 * plate("glass").crowd_t60_s)


@pytest.mark.parametrize(("speed", "at_s"), [(0, 0), ([], []), (1, -1)])
def test_no_blow_is_silence(speed, at_s):
    assert not dsp.hit(Take(), plate("wood"), speed, at_s=at_s).any()


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ({"by": "elbow"}, "cannot be hit by 'elbow'.*knuckle"),
        ({"speed_m_s": -1}, "speeds of 0 m/s or more"),
        ({"speed_m_s": np.inf}, "finite speeds"),
        ({"at_s": np.inf}, "finite times"),
        ({"at_s": [0, np.nan]}, "finite times"),
    ],
)
def test_a_wrong_blow_is_named(how, message):
    with pytest.raises(ValueError, match=message):
        dsp.hit(Take(), EVEN, **how)


@pytest.mark.parametrize("times_s", [(0, 0), (0.001, -1), (0.001, np.inf), (np.nan, 0)])
def test_a_wrong_contact_is_named(times_s):
    with pytest.raises(ValueError, match="touch_s above 0"):
        Contact(*times_s)


def test_a_low_mode_keeps_its_pitch_at_a_high_rate():
    take = Take(sample_rate=192_000)
    assert strongest_hz(dsp.resonate(take, np.ones(1), Modes(30, 8)), 192_000) == pytest.approx(30, abs=0.15)


def test_a_stroke_goes_from_rest_to_rest_by_its_peak():
    speed = dsp.stroke(Take(), 0.5, peak_at=0.25)
    assert (len(speed), speed[0], speed[-1], speed.max()) == pytest.approx((16_000, 0, 0, 1), abs=1e-3)
    assert speed.argmax() == pytest.approx(4000, abs=40)
