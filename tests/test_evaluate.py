"""The tests at the end need outside data, laid out as docs/evaluation.md says, and are skipped without it."""

import hashlib
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
import scipy.linalg
import soundfile

import procsynth
from procsynth.cli import main
from procsynth.cli.commands import evaluate as commands
from procsynth.evaluate.frechet import embedding_files, frechet_distance, read_embeddings
from procsynth.evaluate.hearing import Heard
from procsynth.evaluate.prompt_sets import Case, find_set, read_scenes, read_set
from procsynth.evaluate.recognition import Trial, likeness, shares, varieties
from procsynth.evaluate.recordings import by_group, origin, read_recording
from procsynth.evaluate.takes import noise, take

DATA = Path(os.environ.get("PROCSYNTH_TEST_DATA", Path(__file__).parents[2] / "shared")).resolve()
MODEL = DATA / "listen/models/yamnet.tflite"
needs_data = pytest.mark.skipif(not MODEL.exists(), reason="PROCSYNTH_TEST_DATA does not hold the outside data")

RATE = 32_000
LABELS = (
    *("Beep", "Dog", "Water", "Cat", "Pig", "Crow", "Rain", "Wind"),
    *("White noise", "Pink noise", "Static", "Music", "Synthesizer", "Sine wave", "Chirp tone", "Sound effect"),
)


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def heard(embedding=(1, 0), labels=LABELS, **scores):
    named = {label.replace("_", " "): score for label, score in scores.items()}
    return Heard(labels, np.array([named.get(label, 0) for label in labels]), np.array(embedding))


class BandTagger:
    """Hears a beep where the power lies near 1 kHz, and noise elsewhere. Its embedding is the power in eight bands."""

    def __init__(self, labels):
        self.labels = labels

    def hear(self, audio):
        power = np.abs(np.fft.rfft(audio, 4 * RATE)) ** 2
        beep = power[3_600:4_400].sum() / power.sum()
        bands = np.add.reduceat(power, 500 * 2 ** np.arange(8) - 500) / power.sum()
        return heard(bands, self.labels, Beep=beep, Buzzer=0.9 * beep, White_noise=0.9 - beep)


@pytest.fixture
def model(monkeypatch):
    """The arguments for a stand-in model."""
    scene = read_scenes(write("one.txt", "a buzzer with water in the background"))[0]
    monkeypatch.setattr(commands, "_tagger", lambda _: BandTagger((*LABELS, *scene.labels, *scene.background)))
    return ["--model", str(write("model.tflite", "stand-in"))]


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def tone(hz=1000, seconds=4, rate=RATE):
    return 0.5 * np.sin(2 * np.pi * hz * np.arange(seconds * rate) / rate)


def save(name, audio, rate=RATE, subtype="FLOAT"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(name, audio, rate, subtype=subtype)
    return Path(name)


def results():
    return json.loads(Path("results.json").read_text(encoding="utf-8"))


def test_synthesis_imports_nothing_of_evaluation():
    code = "import sys, procsynth.api, procsynth.cli; print([m for m in sys.modules if m.startswith(tuple(sys.argv))])"
    unwanted = ["procsynth.evaluate", "procsynth.submission", "ai_edge_litert", "typst"]
    root = Path(procsynth.__file__).parent.parent
    assert subprocess.check_output([sys.executable, "-c", code, *unwanted], cwd=root, text=True).strip() == "[]"


def test_our_own_clips_pass_the_format_check():
    procsynth.render("a door slams").save("clips/door.wav")
    write("clips/stats/cached.txt", "the scorer's own subfolder")
    assert main(["evaluate", "format", "clips"]) == 0
    assert results()["format of clips"]["figures"] == {"files": {"checked": 1, "in the right format": 1}}


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: save("clips/a.wav", tone()[:-1]), "127,999 samples"),
        (lambda: save("clips/a.wav", tone(), rate=44_100), "44,100 Hz"),
        (lambda: save("clips/a.wav", np.c_[tone(), tone()]), "2 channels"),
        (lambda: save("clips/a.wav", tone(), subtype="PCM_16"), "not 32 bit"),
        (lambda: save("clips/a.flac", tone(), subtype="PCM_24"), "is FLAC"),
        (lambda: save("clips/a.wav", np.r_[tone()[1:], np.nan]), "not finite"),
        (lambda: save("clips/a.wav", 3 * tone()), "peaks at 1.500"),
        (lambda: save("clips/a.wav", 1e-6 * tone()), "is silent"),
        (lambda: save("clips/a.wav", np.zeros(0)), "has 0 samples"),
        (lambda: write("clips/manifest.csv", "file,prompt"), "manifest.csv cannot be read as audio"),
        (lambda: write("clips/a.raw", "bytes"), "a.raw cannot be read as audio"),
        (lambda: Path("clips/audio").mkdir(parents=True), "holds no files"),
    ],
)
def test_the_format_check_names_each_fault(make, fault, capsys):
    make()
    assert main(["evaluate", "format", "clips"]) == 1
    assert fault in capsys.readouterr().err


def test_the_format_check_leaves_no_file_among_the_clips():
    save("a.wav", tone())
    assert main(["evaluate", "format", "."]) == 1
    assert os.listdir() == ["a.wav"]


def test_the_distance_of_60_vectors_in_2048_dimensions_has_its_closed_form():
    vectors = np.random.default_rng(0).normal(size=(60, 2048))
    mean, spread = vectors.mean(axis=0), vectors.var(axis=0, ddof=1).sum()
    stretched = mean + 3 * (vectors - mean) + 0.5
    assert frechet_distance(vectors, stretched) == pytest.approx(0.5**2 * 2048 + (3 - 1) ** 2 * spread, rel=1e-12)
    assert frechet_distance(vectors, vectors[::-1]) == pytest.approx(0, abs=1e-9)


def test_sets_in_unshared_dimensions_share_no_variance():
    first, second = np.random.default_rng(1).normal(size=(2, 60, 2048))
    first[:, :1024], second[:, 1024:] = 0, 0
    expected = sum(np.sum(side.mean(axis=0) ** 2) + side.var(axis=0, ddof=1).sum() for side in (first, second))
    assert frechet_distance(first, second) == pytest.approx(expected, rel=1e-12)


def test_the_distance_matches_the_matrix_root_where_that_is_well_defined():
    rng = np.random.default_rng(2)
    first, second = (rng.normal(size=(count, 6)) @ rng.normal(size=(6, 6)) for count in (50, 80))
    one, two = np.cov(first.T), np.cov(second.T)
    trace = np.trace(one + two - 2 * scipy.linalg.sqrtm(one @ two)).real
    assert frechet_distance(first, second) == pytest.approx(np.sum((first.mean(0) - second.mean(0)) ** 2) + trace)


def save_embeddings(folder, vectors):
    Path(folder).mkdir(parents=True)
    for number, vector in enumerate(vectors):
        np.save(f"{folder}/{number}.npy", np.array([vector], dtype=np.float16))


def test_frechet_reads_the_official_layout_and_does_not_sum_in_half_precision(capsys):
    save_embeddings("dev/embeddings/panns-wavegram-logmel", [[0, 0], [2, 0]])
    save_embeddings("ours", [[0, 300], [6, 300]])
    assert main(["evaluate", "frechet", "dev", "ours"]) == 0
    assert capsys.readouterr().out.startswith(f"{2**2 + 300**2 + 8}.0000\n")
    assert results()["panns-wavegram-logmel of ours against dev"]["conditions"]["reference"]["vectors"] == 2
    assert main(["evaluate", "frechet", "ours", "ours", "--embedding", "vggish", "--for-report"]) == 1


@pytest.mark.parametrize(
    ("vectors", "cause"),
    [
        ([], "no .npy files"),
        ([[1, 2]], "at least two"),
        ([[1, 2, 3], [3, 2, 1]], "2 and 3 dimensions"),
        ([[1, 2], [1, 2, 3]], "1.npy has 3 dimensions"),
        ([[1, 2], [1, np.inf]], "1.npy must hold finite"),
    ],
)
def test_unusable_embeddings_are_refused(vectors, cause, capsys):
    save_embeddings("dev", [[0, 0], [2, 0]])
    save_embeddings("ours", vectors)
    assert main(["evaluate", "frechet", "dev", "ours"]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"Dog": 0.06}, True),
        ({"Dog": 0.04}, False),
        ({"Dog": 0.9, "Pink_noise": 0.5}, False),
        ({"Dog": 0.5, "Cat": 0.6, "Pig": 0.6, "Crow": 0.6, "Rain": 0.6}, True),
        ({"Dog": 0.5, "Cat": 0.6, "Pig": 0.6, "Crow": 0.6, "Rain": 0.6, "Wind": 0.6}, False),
    ],
)
def test_a_label_is_heard_by_rank_and_score_unless_the_clip_is_noise(scores, expected):
    clip = heard(**{"Beep": 0.02, "Water": 0.01} | scores)
    assert Trial(Case("", ("Dog",)), [clip]).hits(["Dog"]) == [expected]


def test_shares_count_foreground_and_background_apart_and_together():
    others = {"Cat": 0.03, "Pig": 0.02, "Crow": 0.01}
    clips = [heard(**others, **scores) for scores in ({"Dog": 1, "Water": 1}, {"Dog": 1}, {"Dog": 1}, {"Music": 1})]
    assert shares([Trial(Case("", ("Dog",), "water", ("Water",)), clips)]) == {
        "clips": 4,
        "heard (%)": 75,
        "background heard (%)": 25,
        "both heard (%)": 25,
        "sounds synthetic (%)": 25,
        "water heard (%)": 25,
    }


def test_the_forced_choice_goes_to_the_strongest_class():
    trial = Trial(Case("", ("Dog",), "dog"), [heard(Dog=0.5, Cat=0.6), heard(Dog=0.5, Cat=0.4, Wind=0.9)])
    assert shares([trial], [("Cat",), ("Dog",)])["picked from all classes (%)"] == 50


def test_variety_is_one_for_clips_as_far_apart_as_recordings_and_nothing_for_copies():
    real = [heard(point) for point in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    made = [*real[:2], real[2], real[2]]
    assert varieties(made, real, list("abcd"), list("xxyy")) == pytest.approx([1, 0])
    assert varieties(made, real, list("aacd"), list("xxyy")) == pytest.approx([0])  # cuts of one recording say nothing


def test_likeness_is_a_half_for_like_clips_and_nothing_for_unlike():
    rng, origins = np.random.default_rng(3), list(map(str, range(400)))
    real, like, unlike = ([heard(v) for v in rng.normal(centre, size=(400, 8))] for centre in (3, 3, -3))
    assert likeness(like, real, origins) == pytest.approx(0.5, abs=0.08)
    assert likeness(unlike, real, origins) == 0


def test_cuts_of_one_recording_are_not_neighbours():
    origins = [origin(Path(name)) for name in ("4-77-A-0.wav", "4-77-B.flac", "4-78-A-0.wav")]
    real = [heard((1, 0)), heard((1, 0)), heard((0, 1))]
    assert likeness([heard((1, 0.1))] * 3, real, origins) == 1


def test_a_recording_is_cut_to_its_loudest_four_seconds():
    audio = np.r_[np.zeros(44_100), tone(rate=44_100), np.zeros(22_050)]
    cut = read_recording(save("long.wav", np.c_[audio, audio], rate=44_100))
    assert len(cut) == 4 * RATE
    assert np.sqrt(np.mean(cut**2)) == pytest.approx(0.5 / np.sqrt(2), rel=0.005)


def test_esc50_as_published_gives_its_fourth_fold():
    write("esc/meta/esc50.csv", "filename,fold,category\n4-2-A-0.wav,4,dog\n1-1-A-0.wav,1,dog\n4-3-A-5.wav,4,cat\n")
    assert by_group(Path("esc"), ["dog"]) == {"dog": [Path("esc/audio/4-2-A-0.wav")]}


def test_the_noise_control_falls_by_0_3_and_6_db_an_octave():
    for number in range(3):
        power = np.abs(np.fft.rfft(noise(number, seed=0))) ** 2
        fall_db = 10 * np.log10(power[4_000:8_000].mean() / power[8_000:16_000].mean())
        assert fall_db == pytest.approx(3 * number, abs=0.3)


def test_what_is_measured_is_what_the_challenge_gets():
    prompt = "a door slams with rain in the background"
    assert np.array_equal(take(prompt, 7).audio, procsynth.synthesize([prompt], seed=7)[prompt])
    assert [layer.source for layer in take(prompt, 7, background_only=True).scene.layers] == ["rain"]


def test_a_users_set_may_be_any_table_in_any_letter_case():
    table = write("mine.csv", "\ufeffLabels;Prompt\r\n dog | WHITE NOISE ;a dog, barking\r\n;\r\n")
    assert read_set(table, LABELS) == [Case("a dog, barking", ("Dog", "White noise"))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("prompt,labels\na dog,Dog\na cat,Catt\n", "line 3: the model has no label 'Catt'; the nearest: Cat"),
        ("prompt,labels\na dog,\n", "line 2: no labels"),
        ("prompt,labels\n,Dog\n", "line 2: no prompt"),
        ("prompt,label\na dog,Dog\n", "no column is headed labels"),
    ],
)
def test_a_faulty_set_is_refused(text, cause):
    with pytest.raises(procsynth.ProcsynthError, match=cause):
        read_set(write("mine.csv", text), LABELS)


def test_a_scene_with_no_known_labels_is_refused():
    with pytest.raises(procsynth.ProcsynthError, match="line 1: no labels are known"):
        read_scenes(write("captions.txt", "an owl hoots with water in the background"))


WHISTLE = """
from procsynth import dsp
from procsynth.library import Continuous, recipe

@recipe("gizmo", "sustain", rhythm=Continuous(), distance_m=(1, 1))
def sustain(take):
    return dsp.tone(take, take.duration_s, 1000)
"""


def test_a_designer_checks_a_recipe_against_recordings(model, own_recipes, capsys):
    write("sounds/gizmo.py", WHISTLE)
    write("mine.csv", "group,prompt,labels\ngizmo,a gizmo,Beep\nother,a blorf,Dog\n")
    for hz in (1000, 3000):
        save(f"real/gizmo/{hz}.wav", tone(hz))
    options = ["--recipes", "sounds", "--recordings", "real", "--seeds", "2", "--first-seed", "5"]
    assert main(["evaluate", "recognition", "mine.csv", *model, *options]) == 0
    assert "warning: a blorf: could not use: blorf" in capsys.readouterr().err
    result = results()["recognition mine.csv, with sounds"]
    ours, real = result["figures"]["procsynth"], result["figures"]["recordings"]
    assert (ours["clips"], ours["likeness (%)"], real["clips"]) == (4, 100, 2)
    conditions = result["conditions"]
    assert (conditions["version"], conditions["seeds"]) == (procsynth.__version__, {"first": 5, "last": 6})
    assert conditions["model"]["sha256"] == hashlib.sha256(b"stand-in").hexdigest()
    assert main(["evaluate", "hear", "a gizmo", *model, "--seeds", "1"]) == 0
    assert "seed 0: Beep" in capsys.readouterr().out


def test_likeness_is_not_given_for_fewer_clips_than_recordings(model, capsys):
    write("mine.csv", "group,prompt,labels\ndoor,a door slams,Beep\n")
    for hz in (1000, 3000):
        save(f"real/door/{hz}.wav", tone(hz))
    assert main(["evaluate", "recognition", "mine.csv", *model, "--recordings", "real", "--seeds", "1"]) == 0
    assert "--seeds 2" in capsys.readouterr().err
    assert "likeness (%)" not in results()["recognition mine.csv"]["figures"]["procsynth"]


def test_the_controls_lie_further_from_recordings_that_are_our_own_clips(model, capsys):
    prompts = ["a buzzer sounds with water in the background", "a buzzer buzzes with water in the background"]
    write("captions.csv", "file,caption\na.wav,{}\nb.wav,{}\nunrecorded.wav,{}\n".format(*prompts, prompts[0]))
    for name, prompt in zip("ab", prompts, strict=True):
        save(f"real/{name}.wav", take(prompt, 0).audio)
    assert main(["evaluate", "scenes", "captions.csv", *model, "--recordings", "real", "--seeds", "1"]) == 0
    assert "not the challenge's FAD" in capsys.readouterr().out
    figures = results()["scenes"]["figures"]
    assert [column["clips"] for column in figures.values()] == [3, 2, 2, 2, 2]
    distance = {kind: column.get("YAMNet Fréchet distance") for kind, column in figures.items()}
    assert distance["procsynth, recorded prompts"] == 0 < min(distance["backgrounds alone"], distance["noise"])


def test_a_result_replaces_its_namesake_and_keeps_the_others():
    save("clips/a.wav", tone())
    write("prompts.txt", "a door slams")
    for arguments in (["speed", "prompts.txt", "--seeds", "1"], ["format", "clips"], ["speed", "prompts.txt"]):
        assert main(["evaluate", *arguments]) == 0
    assert list(results()) == ["speed", "format of clips"]
    assert results()["speed"]["figures"]["procsynth"]["clips"] == 3


@pytest.mark.parametrize("text", ["my notes", '{"accuracy": 0.9}', "[]"])
def test_another_programs_file_is_not_overwritten(text, capsys):
    write("results.json", text)
    assert main(["evaluate", "speed", str(write("prompts.txt", "a door slams"))]) == 1
    assert "not a results file" in capsys.readouterr().err
    assert Path("results.json").read_text() == text


def test_a_file_that_is_not_yamnet_is_refused(capsys):
    write("text.tflite", "not a model")
    with zipfile.ZipFile("labels_only.tflite", "w") as archive:
        archive.writestr("yamnet_label_list.txt", "Dog")
    for name in ("text.tflite", "labels_only.tflite"):
        assert main(["evaluate", "hear", "a dog", "--model", name]) == 1
        assert f"{name} is not YAMNet" in capsys.readouterr().err


@pytest.fixture(scope="module")
def yamnet():
    return commands._tagger(MODEL)


@needs_data
def test_scores_are_the_published_models_own_but_for_its_rounding(yamnet):
    from ai_edge_litert.interpreter import Interpreter
    from scipy.signal import resample_poly

    audio = read_recording(next((DATA / "listen/real/esc50/rain").iterdir()))[:31_200]
    published = Interpreter(str(MODEL))
    published.allocate_tensors()
    published.set_tensor(0, resample_poly(0.9 * audio / np.abs(audio).max(), 1, 2).astype(np.float32))
    published.invoke()
    rounded = published.get_tensor(published.get_output_details()[0]["index"])[0]
    assert rounded.max() > 0.3
    assert yamnet.hear(audio).scores == pytest.approx(rounded, abs=0.05)


@needs_data
def test_the_built_in_sets_use_the_models_labels(yamnet):
    assert [len(read_set(find_set(name), yamnet.labels)) for name in ("esc50", "catalogue", "mixes")] == [47, 203, 203]


@needs_data
def test_the_sound_engineers_scenes_are_heard_as_published(yamnet):
    files = {
        case: DATA / f"listen/real/dcase/{case.recording}.flac" for case in read_scenes(DATA / "dcase/captions.csv")
    }
    figures = shares([Trial(case, [yamnet.hear(read_recording(f))]) for case, f in files.items() if f.exists()])
    assert (len(files), figures["clips"]) == (60, 35)
    assert (figures["heard (%)"], figures["background heard (%)"]) == pytest.approx((71.4, 88.6), abs=3)


@needs_data
def test_halves_of_the_official_embeddings_lie_about_63_apart():
    vectors = read_embeddings(embedding_files(DATA / "dcase", "panns-wavegram-logmel"))
    assert vectors.shape == (60, 2048)
    rng = np.random.default_rng(0)
    distances = [frechet_distance(*np.split(rng.permutation(vectors), 2)) for _ in range(30)]
    assert np.mean(distances) == pytest.approx(63, abs=3)
