"""Memory follows what sounds, and a clip that would not fit is refused."""

import subprocess
import sys

import numpy as np
import pytest
from measures import bursts_s, level_db

import procsynth
from procsynth import Layer, ProcsynthError, Scene, dsp
from procsynth.library import Continuous, Once, recipe
from procsynth.mix import stems

KNOCKS = """
import pathlib, re, procsynth
layers = [procsynth.Layer("door", "knock", count=1, start_s=18.0 * n) for n in range(32)]
clip = procsynth.render(procsynth.Scene(layers), duration_s=600, sample_rate=48_000, stereo=True)
assert len(clip.events) == 32 and all(stem.shape == (28_800_000, 2) for stem in clip.stems.values())
assert all(stem.any() for stem in clip.stems.values())
# getrusage would give the peak of the parent, which a child inherits.
print(int(re.search("VmHWM:(.+) kB", pathlib.Path("/proc/self/status").read_text())[1]) * 1024)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.sweep
def test_ten_minutes_of_sparse_stereo_layers_stay_under_one_and_a_half_gigabytes():
    procsynth.render(Scene([Layer("door", "knock")]), stereo=True)  # compiling has memory of its own
    done = subprocess.run([sys.executable, "-c", KNOCKS], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) < 1.5e9


def test_a_clip_that_cannot_fit_is_refused_before_anything_is_made(own_recipes):
    @recipe("gizmo", "hum", rhythm=Continuous())
    def hum(take):
        raise AssertionError

    with pytest.raises(ProcsynthError, match=r"^this clip needs about 8\.\d GB of memory, and the limit is 6; [^\n]*$"):
        procsynth.render(Scene([Layer("gizmo", "hum")] * 32), duration_s=600, sample_rate=48_000, stereo=True)


def test_actions_count_for_as_long_as_they_turn_out_to_last(own_recipes, monkeypatch):
    recipe("gizmo", "blip", rhythm=Once())(lambda take: dsp.tone(take, 0.1, 500))
    recipe("gizmo", "drone", rhythm=Once())(lambda take: dsp.tone(take, take.duration_s, 500))
    monkeypatch.setenv("PROCSYNTH_MEMORY_GB", "0.5")
    assert len(procsynth.render(Scene([Layer("gizmo", "blip")] * 12), duration_s=75).events) == 12
    with pytest.raises(ProcsynthError, match=r"the limit is 0\.5"):
        procsynth.render(Scene([Layer("gizmo", "drone")] * 12), duration_s=75)


@pytest.mark.parametrize("stated", ["lots", "-1", "nan"])
def test_a_limit_that_is_no_amount_is_named(monkeypatch, stated):
    monkeypatch.setenv("PROCSYNTH_MEMORY_GB", stated)
    with pytest.raises(ProcsynthError, match="PROCSYNTH_MEMORY_GB must be a number"):
        procsynth.render("rain")


@pytest.mark.parametrize(
    ("fields", "options"),
    [
        ({}, {}),
        ({"pan": (-1, 1), "gain_db": (0, -12), "individuals": 2}, {"stereo": True, "sample_rate": 44_100}),
        ({"loudspeaker": 1}, {"sample_rate": 22_050}),
        ({"motion": "pass", "distance_m": 300}, {"lufs": -30}),
        ({"times_s": (1, 39.9)}, {"loop": True, "stereo": True, "sample_rate": 96_000}),
    ],
)
def test_leaving_out_the_silences_changes_nothing(probes, monkeypatch, fields, options):
    def rendered():
        layer = Layer("probe", "pip", **{"times_s": (1, 12.3, 30), "place": "hall", **fields})
        return procsynth.render(Scene([layer]), duration_s=40, **options)

    sparse = rendered()
    monkeypatch.setattr(stems, "_LONG_SILENCE", 2**30)
    assert level_db(sparse.audio - rendered().audio) < level_db(sparse.audio) - 45
    assert np.abs(sum(sparse.stems.values()) - sparse.audio).max() < 1e-6


def test_the_stems_of_a_long_clip_are_ordinary_arrays(probes):
    clip = procsynth.render(Scene([Layer("probe", "pip", times_s=(2, 50))]), duration_s=60, dry=True)
    stem = clip.stems["probe_pip"]
    stem *= 0.5
    assert bursts_s(clip.stems["probe_pip"]) == pytest.approx([2, 50], abs=0.002)
    assert np.abs(stem).max() == pytest.approx(np.abs(clip.audio).max() / 2)
