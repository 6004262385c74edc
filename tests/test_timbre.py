"""Each timbre field moves its own measure the right way, whatever the recipe."""

from dataclasses import replace
from functools import cache
from typing import Annotated

import numpy as np
import pytest
from measures import RATE, balance_db, bursts_s, height_octaves, level_db, powers, strongest_hz, t60_s, time_of_energy_s
from scipy import ndimage, signal

import procsynth
from procsynth import Layer, Scene, dsp
from procsynth.library import Continuous, Once, Range, recipe
from procsynth.library.loading import library
from procsynth.library.performing import Performer
from procsynth.limits import LAYER_NUMBERS


def rendered(layer, duration_s=4.0, **options):
    return procsynth.render(Scene((layer,)), duration_s=duration_s, **options)


@cache
def one_sound(source, action, seed, count=1, **fields):
    """An event, a run of them or a texture, from where its label starts."""
    counted = not isinstance(library().find(source, action).rhythm, Continuous | Once)
    duration_s = 12.0 if source == "thunder" else 4.0  # a peal needs room in which to grow longer
    clip = rendered(Layer(source, action, count=count if counted else None, **fields), duration_s, seed=seed, dry=True)
    return next(iter(clip.stems.values()))[round(clip.events[0].start_s * RATE) :].astype(np.float64)


def brighter_octaves(changed, plain):
    return height_octaves(changed) - height_octaves(plain)


def deeper_octaves(changed, plain):
    return height_octaves(plain, 1) - height_octaves(changed, 1)


def harsher_db(changed, plain):
    """More where the ear is keenest, or for a sound that lies there already, more above it."""
    bands_hz = [(1900, 5200)] + [(5200, 16_000)] * int(balance_db(plain, 1900, 5200) > 3)
    return max(balance_db(changed, *band_hz) - balance_db(plain, *band_hz) for band_hz in bands_hz)


def warmer_db(changed, plain):
    edge_hz = max(1500, 1.3 * 2 ** height_octaves(plain, 1))
    return balance_db(changed, 0, edge_hz) - balance_db(plain, 0, edge_hz)


def punchier_db(changed, plain):
    """In its greatest leap over the 20 ms before, against the level of its loudest 200 ms."""

    def leap_db(audio):
        frames = np.pad(powers(audio, 0.004), (5, 0))
        before = np.lib.stride_tricks.sliding_window_view(frames[:-1], 5).max(1)
        leap = np.max(np.sqrt(frames[5:]) - np.sqrt(before))
        return 10 * np.log10(leap**2 / np.convolve(frames, np.ones(50)).max())

    return leap_db(changed) - leap_db(plain)


def longer_octaves(changed, plain):
    """In the time that is spent at a level near the loudest, as a ratio of 2."""
    new, old = (np.sqrt(powers(audio, 0.005)) for audio in (changed, plain))
    return np.log2(new.sum() ** 2 / np.square(new).sum() / (old.sum() ** 2 / np.square(old).sum()))


def more_ringing_db(changed, plain):
    """In how far the eight most prominent narrow peaks that it has gained stand out of their surroundings."""

    def prominence_db(audio):
        _, power = signal.periodogram(audio, RATE, nfft=4 * RATE)
        levels = 10 * np.log10(power[:-1].reshape(-1, 32).mean(1) + 1e-7 * power.max())
        return (levels - ndimage.median_filter(levels, 31))[25:]

    new, old = prominence_db(changed), prominence_db(plain)
    return np.sort(np.minimum(new, new - old))[-8:].mean()


def added_db(changed, plain):
    """What lies above 700 Hz and is not the plain sound, in dB above a thousandth of the whole."""
    lag = signal.correlate(changed, plain).argmax() - len(plain) + 1  # their labels may start apart
    plain = np.roll(np.resize(plain, len(changed)), lag)
    fitted = plain * (changed @ plain) / (plain @ plain)
    added = signal.sosfilt(signal.butter(4, 700, "high", fs=RATE, output="sos"), changed - fitted)
    return 10 * np.log10(np.square(added).sum() / np.square(changed).sum()) + 30


def rises_octaves(changed, plain):
    def climb(audio):
        middle = round(time_of_energy_s(audio, 0.5) * RATE)
        early = np.interp(np.arange(len(audio)), (0.75 * middle, 1.25 * middle + 1), (1, 0))
        return height_octaves(audio * (1 - early), 0.5) - height_octaves(audio * early, 0.5)

    return climb(changed) - climb(plain)


# The field, its value, its measure, and the least that the measure must move.
CONTROLS = {
    "bright": ("brightness", 0.7, brighter_octaves, 0.1),
    "dark": ("brightness", -0.7, brighter_octaves, -0.1),
    "deep": ("weight", 0.7, deeper_octaves, 0.1),
    "thin": ("weight", -0.7, deeper_octaves, -0.1),
    "harsh": ("harshness", 0.7, harsher_db, 1),
    "warm": ("harshness", -0.7, warmer_db, 1),
    "punchy": ("attack", 0.7, punchier_db, 1),
    "soft": ("attack", -0.7, punchier_db, -1),
    "long": ("sustain", 0.7, longer_octaves, 0.1),
    "short": ("sustain", -0.7, longer_octaves, -0.1),
    "metallic": ("metallic", 0.7, more_ringing_db, 6),
    "rusty": ("rust", 0.7, added_db, 6),
    "wet": ("wetness", 0.7, added_db, 6),
    "retro": ("retro", 1, added_db, 6),
    "rising": ("glide_semitones", 7, rises_octaves, 0.05),
    "falling": ("glide_semitones", -7, rises_octaves, -0.05),
}


def effect(word, source, action, seed):
    """How far the word's measure moves the right way, in units of the least that it must."""
    field, value, measure, least = CONTROLS[word]
    counts = (1, 4) if field == "glide_semitones" else (1,)  # a knock is too brief to glide, but a run of them can
    pairs = ((one_sound(source, action, seed, n, **{field: value}), one_sound(source, action, seed, n)) for n in counts)
    return max(measure(changed, plain) / least for changed, plain in pairs)


# A voice, a blow, a thud, a pure tone, a whole action, a noise and a machine.
SPREAD = [
    ("dog", "bark"),
    ("door", "slam"),
    ("door", "knock"),
    ("microwave", "beep"),
    ("thunder", "rumble"),
    ("rain", "fall"),
    ("engine", "idle"),
]
EVERYTHING = {field: value for field, value, _, _ in CONTROLS.values()} | {"reverb": 0.7}
STEADY = {("rain", "fall"), ("engine", "idle")}  # they fill their time already, and have few decays to hold up


@pytest.mark.parametrize(
    ("word", "source", "action"),
    [(word, *sound) for sound in SPREAD for word in CONTROLS if not (word == "long" and sound in STEADY)],
)
def test_a_word_moves_its_measure(word, source, action):
    # A sound of many parts can hide the change in one take, so a doubt is settled by the median of several.
    effects = (effect(word, source, action, seed) for seed in range(16))
    assert (first := next(effects)) >= 1 or np.median([first, *effects]) >= 1


@pytest.mark.parametrize("place", ["studio", "field", "church"])
def test_reverb_runs_from_the_direct_sound_alone_to_a_longer_tail_than_the_places(probes, place):
    pip = Layer("probe", "pip", times_s=[0.1], place=place, distance_m=3)
    layers = [replace(pip, reverb=reverb) for reverb in (-1, -0.5, 0, 0.7, 1)]
    stems = [rendered(layer).stems["probe_pip"].astype(np.float64) for layer in layers]
    late_db = [level_db(stem[round(0.15 * RATE) :]) - level_db(stem) for stem in stems]
    assert late_db[0] < -40 and np.diff(late_db).min() > 0.5
    assert t60_s(stems[3][round(0.2 * RATE) :]) > max(1.5, t60_s(stems[2][round(0.11 * RATE) :]))


def test_a_dry_clip_has_no_reverb():
    plain, live = (rendered(Layer("door", "knock", reverb=reverb), dry=True).audio for reverb in (0, 1))
    assert np.array_equal(plain, live)


@pytest.mark.parametrize("interval", [12, -12])
def test_a_texture_glides_by_its_interval_about_its_usual_pitch(probes, interval):
    audio = rendered(Layer("probe", "sustain", glide_semitones=interval), dry=True).audio
    heard_hz = [strongest_hz(audio[second * RATE - 400 : second * RATE + 400]) for second in (1, 2, 3)]
    assert heard_hz == pytest.approx(1000 * 2 ** (interval / 12 * np.array([-0.25, 0, 0.25])), rel=0.005)


def test_a_longer_or_shorter_event_keeps_its_pitch():
    pitches_hz = [strongest_hz(one_sound("microwave", "beep", 0, sustain=sustain)[:4000]) for sustain in (-1, 0, 1)]
    assert np.ptp(pitches_hz) < 0.005 * pitches_hz[1]


def test_a_stated_frequency_is_not_moved(own_recipes):
    @recipe("gizmo", "hum", rhythm=Continuous())
    def hum(take, *, hz: Annotated[float, Range(100, 4000, "pitch", unit="Hz")] = 440):
        return dsp.tone(take, take.duration_s, hz)

    drawn, stated = (rendered(Layer("gizmo", "hum", params=params, weight=1), dry=True) for params in ({}, {"hz": 440}))
    assert strongest_hz(drawn.audio) < 400 and strongest_hz(stated.audio) == pytest.approx(440, abs=0.5)


@pytest.mark.parametrize("word", CONTROLS)
def test_events_are_still_where_the_labels_say(probes, word):
    field, value, _, _ = CONTROLS[word]
    clip = rendered(Layer("probe", "pip", times_s=[0.5, 1.5, 2.75], **{field: value}), dry=True)
    assert bursts_s(clip.audio, within_db=35, apart_s=0.3) == pytest.approx([0.5, 1.5, 2.75], abs=0.01)
    for event in clip.events:
        after = clip.audio[round((event.end_s + 0.02) * RATE) :][: RATE // 10]
        assert np.abs(after).max() < 0.03 * np.abs(clip.audio).max()


def test_a_short_texture_stops_where_its_label_says_unless_it_has_a_length_or_loops(probes):
    layer = Layer("probe", "sustain", sustain=-1)
    clip = rendered(layer, dry=True)
    (event,) = clip.events
    assert event.end_s == pytest.approx(4 / 2.25)
    assert (
        level_db(clip.audio[round(1.7 * RATE) : round(1.75 * RATE)]) > -50 > level_db(clip.audio[round(1.8 * RATE) :])
    )
    for whole in (
        rendered(layer, loop=True),
        rendered(replace(layer, end_s=4.0)),
        rendered(replace(layer, length_s=4.0)),
    ):
        assert whole.events[0].end_s == 4 and level_db(whole.audio[-RATE:]) > level_db(whole.audio) - 1


@pytest.mark.parametrize("word", CONTROLS)
def test_a_loop_still_meets_its_own_start(probes, word):
    field, value, _, _ = CONTROLS[word]
    audio = rendered(Layer("probe", "sustain", **{field: value}), 2.0, loop=True, dry=True).audio
    before, after = audio[-1600:], audio[:1600]
    assert abs(audio[0] - audio[-1]) <= np.abs(np.diff(audio)).max()
    assert level_db(before) == pytest.approx(level_db(after), abs=2)
    assert strongest_hz(before) == pytest.approx(strongest_hz(after), rel=0.05)


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(("duration_s", "sample_rate"), [(0.1, 8000), (1.5, 48_000)])
@pytest.mark.filterwarnings("ignore:.*can hold")
def test_all_at_their_ends_in_stereo_are_in_range_repeatable_and_add_up(sign, duration_s, sample_rate):
    ends = {name: sign * LAYER_NUMBERS[name][1] if LAYER_NUMBERS[name][0] else 1.0 for name in EVERYTHING}
    scene = Scene([Layer(*sound, **ends) for sound in SPREAD])
    clip, again = (procsynth.render(scene, 1, duration_s, sample_rate, stereo=True) for _ in range(2))
    assert np.array_equal(clip.audio, again.audio) and 0.1 < np.abs(clip.audio).max() < 1
    assert np.allclose(sum(clip.stems.values()), clip.audio, atol=1e-6)
    assert all(stem.std() > 1e-5 for stem in clip.stems.values())


def test_the_fields_are_saved_and_loaded(tmp_path):
    scene = Scene([Layer("door", "knock", length_s=2.0, **EVERYTHING), Layer("glass", "break", lag_s=0.1)])
    scene.save(tmp_path / "a.toml")
    assert Scene.load(tmp_path / "a.toml") == scene


def test_an_8_bit_sound_dies_away_in_a_few_steps(own_recipes):
    @recipe("gizmo", "ping", rhythm=Once())
    def ping(take):
        return dsp.tone(take, 1.0, 600) * dsp.decay(take, 1.0)

    heights = [
        len(np.unique(np.abs(Performer(library(), Layer("gizmo", "ping", retro=retro), 1, RATE).one_event(2)[:-500])))
        for retro in (1, 0.4)
    ]
    assert heights[0] < 100 < heights[1]


@pytest.mark.parametrize(
    ("prompt", "retro"),
    [
        ("8-bit dog bark", 1),
        ("door slam, 8bit", 1),
        ("chiptune thunder", 1),
        ("retro dog bark", 0.7),
        ("16-bit dog bark", 0.4),
        ("dog bark, 24-bit", 0),
        ("dog bark, 16-bit wav", 0),
        ("dog bark, 44.1 kHz, 16 bit", 0),
    ],
)
@pytest.mark.filterwarnings("ignore:.*could not use")
def test_a_console_is_a_style_and_a_file_format_is_not(prompt, retro):
    scene = procsynth.parse(prompt)
    assert [layer.retro for layer in scene.layers] == [retro]
    assert bool(scene.unknown) == (not retro)
