import dataclasses
import hashlib
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import soundfile
from measures import strongest_hz

import procsynth
from procsynth import Layer, ProcsynthError, ProcsynthWarning, Scene, dsp
from procsynth.library import Continuous, recipe

DOG = "a small dog is barking with water in the background"
DOOR = "a metal door is opening in a hall with traffic in the background"


def test_synthesize_gives_the_challenges_format():
    clips = procsynth.synthesize([DOG, f" {DOOR}."])
    assert list(clips) == [DOG, f" {DOOR}."]
    assert all(audio.shape == (128_000,) and audio.dtype == np.float32 for audio in clips.values())


def test_a_clip_does_not_depend_on_its_neighbours_but_on_its_seed():
    alone = procsynth.render(DOG, seed=3).audio
    assert np.array_equal(procsynth.synthesize([DOOR, DOG], seed=3)[DOG], alone)
    assert np.array_equal(procsynth.render(procsynth.parse(DOG), seed=3).audio, alone)
    assert abs(np.corrcoef(procsynth.render(DOG, seed=4).audio, alone)[0, 1]) < 0.2


def test_another_process_gives_the_same_samples():
    code = f"import procsynth, hashlib; print(hashlib.sha1(procsynth.render({DOOR!r}).audio).hexdigest())"
    changed = {**os.environ, "PYTHONHASHSEED": "123", "OPENBLAS_NUM_THREADS": "1", "PRA_NUM_THREADS": "3"}
    printed = subprocess.run([sys.executable, "-c", code], env=changed, capture_output=True, text=True, check=True)
    assert printed.stdout.strip() == hashlib.sha1(procsynth.render(DOOR).audio).hexdigest()


def test_threads_give_the_same_samples_and_leave_the_global_random_state_alone():
    prompts = [DOG, DOOR, "a cow moos on a farm", "a crowd cheers in a church"] * 2
    state = pickle.dumps(np.random.get_state())
    with ThreadPoolExecutor(4) as pool:
        clips = list(pool.map(lambda prompt: procsynth.render(prompt, duration_s=1), prompts))
    assert pickle.dumps(np.random.get_state()) == state
    for prompt, clip in zip(prompts, clips, strict=True):
        assert np.array_equal(clip.audio, procsynth.render(prompt, duration_s=1).audio)


def test_a_sound_that_the_sample_rate_cannot_hold_is_reported(probes):
    with pytest.warns(ProcsynthWarning, match="probe sustain lies above what 8,000 Hz can hold"):

        @recipe("probe", "sustain", rhythm=Continuous())
        def sustain(take):
            return dsp.tone(take, take.duration_s, 6000)

        procsynth.render("a probe sustains", sample_rate=8000, duration_s=1)


def test_two_prompts_never_share_a_background():
    first, second = (procsynth.render(f"a {animal} with water in the background") for animal in ("dog", "pig"))
    assert abs(np.corrcoef(first.stems["water_flow"], second.stems["water_flow"])[0, 1]) < 0.1


def test_editing_one_layer_leaves_the_other_as_it_was():
    dog, water = procsynth.parse(DOG).layers
    scene = procsynth.Scene([dog, dataclasses.replace(water, ducking=0)], DOG)  # or it would follow the dog
    edited = dataclasses.replace(scene, layers=(dataclasses.replace(dog, count=1), scene.layers[1]))
    before, after = (procsynth.render(s).stems["water_flow"] for s in (scene, edited))
    assert np.corrcoef(before, after)[0, 1] > 0.999999


def test_stems_add_up_to_the_mix():
    clip = procsynth.render(DOG)
    assert list(clip.stems) == ["dog_bark", "water_flow", "floor"]
    assert np.allclose(sum(clip.stems.values()), clip.audio, atol=1e-6)


def test_a_scene_is_plain_immutable_data():
    scene = procsynth.parse(DOG)
    assert pickle.loads(pickle.dumps(scene)) == scene
    assert hash(scene) == hash(procsynth.parse(DOG))
    with pytest.raises(TypeError):
        scene.layers[0].params["size"] = 1


@pytest.mark.parametrize(("duration_s", "rate"), [(0.1, 8000), (1.2345, 44_100), (2, 192_000)])
@pytest.mark.parametrize("loop", [False, True])
def test_any_duration_and_rate_keep_the_pitch(probes, duration_s, rate, loop):
    audio = procsynth.render("a probe sustains", duration_s=duration_s, sample_rate=rate, loop=loop, dry=True).audio
    assert len(audio) == round(duration_s * rate)
    assert strongest_hz(audio, rate) == pytest.approx(1000, rel=0.01)


def test_save_writes_the_same_samples_as_float_wav(tmp_path):
    clip = procsynth.render(DOG)
    clip.save(tmp_path / "new" / "dog.wav")
    audio, rate = soundfile.read(tmp_path / "new" / "dog.wav", dtype="float32")
    assert (rate, soundfile.info(tmp_path / "new" / "dog.wav").subtype) == (32_000, "FLOAT")
    assert np.array_equal(audio, clip.audio)
    content = (tmp_path / "new" / "dog.wav").read_bytes()
    assert b"PEAK" not in content[:400], "the time of writing is in the file"


@pytest.mark.parametrize("prompt", ["zzyzx qwfp", "", "x" * 3000])
def test_every_key_gets_a_clip_and_a_warning_that_says_what_it_is(prompt):
    with pytest.warns(ProcsynthWarning) as caught:
        audio = procsynth.synthesize([prompt])[prompt]
    assert any("rendered room tone instead" in str(warning.message) for warning in caught)
    assert audio.shape == (128_000,) and audio.std() > 0.001
    with pytest.raises(ProcsynthError):
        procsynth.synthesize([prompt], strict=True)


def test_an_unknown_word_is_reported():
    with pytest.warns(ProcsynthWarning, match="Zzyzx"):
        assert procsynth.parse("a Zzyzx dog barks").unknown == ("Zzyzx",)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: procsynth.render("  "), "empty"),
        (lambda: procsynth.render(None), "must be text"),
        (lambda: procsynth.synthesize(DOG), "list of prompts"),
        (lambda: procsynth.render(DOG, seed=1.5), "seed"),
        (lambda: procsynth.render(DOG, duration_s=float("nan")), "duration"),
        (lambda: procsynth.render(DOG, duration_s=1e9), "duration"),
        (lambda: procsynth.render(DOG, sample_rate=100), "sample rate"),
        (lambda: procsynth.render(DOG).save("dog.mp3"), r"end in \.wav"),
        (lambda: procsynth.render(Scene(())), "number of layers"),
        (lambda: procsynth.render(Scene((Layer("dogg", "bark"),))), "did you mean 'dog'"),
        (lambda: procsynth.render(Scene((Layer("dog", "moo"),))), "no action 'moo'"),
        (lambda: procsynth.render(Scene((Layer("dog", "bark", params={"size": 2}),))), "size is 2"),
        (lambda: procsynth.render(Scene((Layer("dog", "bark", place="moon"),))), "no place is called"),
        (lambda: procsynth.render(Scene((Layer("dog", "bark", count=0),))), "count"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ProcsynthError, match=cause):
        call()
