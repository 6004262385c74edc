"""Whatever `batch` or `render` displaces is kept, and can be restored or cleared."""

import re
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from batches import PROMPTS, batch, clips, contents, delivered, manifest, set_aside

import procsynth
from procsynth import ProcsynthError
from procsynth.cli import main
from procsynth.evaluate.recordings import _sound_files

STORED = Path(__file__).parent / "stored"
EXTRAS = ["stems", "labels", "captions", "scenes"]
FLAGS = [f"--{extra}" for extra in EXTRAS]
DOG = "0001_a_dog_barks"


@pytest.fixture(autouse=True)
def out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("procsynth.batch.local_executor", ThreadPoolExecutor)
    return Path("my sounds")


@pytest.fixture
def render(out):
    def run(prompt, *options, name="dog.wav"):
        assert main(["render", str(prompt), "-o", str(out / name), "--duration", "0.2", *options]) == 0
        return sorted(files(out))

    return run


def files(folder):
    return {name: content for name, content in delivered(folder).items() if content is not True}


def follow(advice, printed):
    """Runs the command that a summary gives, as a shell would."""
    assert main(shlex.split(re.search(rf"procsynth (set-aside {advice} .*? \d+)", printed)[1])) == 0


def forbid_rendering(monkeypatch):
    monkeypatch.setattr("procsynth.rendering.render_scene", lambda scene: pytest.fail("rendered again"))


def test_a_wrong_list_is_undone_by_the_command_in_its_summary(out, capsys):
    batch(PROMPTS[:2], out, include=EXTRAS)
    before = files(out)
    Path("wrong.txt").write_text("rain")
    assert main(["batch", "wrong.txt", "-o", str(out), "--duration", "0.3"]) == 0
    printed, wrong = capsys.readouterr().out, files(out)
    assert "2 earlier set aside" in printed and str(out / ".procsynth-set-aside/1") in printed
    assert set_aside(out) == before and sorted(wrong) == ["audio/0001_rain.wav", "manifest.csv"]
    assert _sound_files(out) == [out / "audio/0001_rain.wav"]

    follow("restore", printed)
    assert files(out) == before and set_aside(out, 2) == wrong
    report = batch(PROMPTS[:2], out, include=EXTRAS)
    assert (report.kept, report.set_aside, report.notices) == (2, None, ())
    assert main(["set-aside", "list", str(out)]) == 0
    printed = capsys.readouterr().out
    assert re.search(r"^2: .*, audio/0001_rain.wav, manifest.csv \(0.0 MB\)$", printed, re.MULTILINE)
    follow("clear", printed)
    assert files(out) == before and not (out / ".procsynth-set-aside").exists()


def test_a_restore_can_be_undone(out):
    batch(PROMPTS[:1], out)
    batch(PROMPTS[:2], out, seed=1, include=["stems"])
    second = delivered(out)
    for _ in range(2):
        assert main(["set-aside", "restore", str(out)]) == 0
    assert delivered(out) == second and batch(PROMPTS[:2], out, seed=1, include=["stems"]).kept == 2


def test_a_run_that_is_stopped_says_what_it_had_set_aside(out, monkeypatch, capsys):
    batch(PROMPTS[:1], out)
    before = files(out)
    Path("wrong.txt").write_text("rain\nwind")

    def stop(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("procsynth.batch.report.Tally.add", stop)
    assert main(["batch", "wrong.txt", "-o", str(out), "--duration", "0.3"]) == 130
    follow("restore", capsys.readouterr().err)
    assert files(out) == before


def test_a_list_that_grows_sets_nothing_aside(out):
    batch(PROMPTS[:1], out, include=EXTRAS)
    assert batch(PROMPTS[:2], out, include=EXTRAS).kept == 1
    assert not (out / ".procsynth-set-aside").exists()


def test_leaving_out_extras_renders_nothing_and_keeps_them(out, monkeypatch):
    batch(PROMPTS[:2], out, include=EXTRAS)
    before = files(out)
    forbid_rendering(monkeypatch)
    report = batch(PROMPTS[:2], out)
    assert (report.kept, report.rendered, report.removed) == (2, 0, 0)
    assert sorted(path.name for path in out.glob("[!.]*")) == ["audio", "manifest.csv"]
    assert files(out) | set_aside(out) == before
    assert main(["set-aside", "restore", str(out)]) == 0
    assert batch(PROMPTS[:2], out, include=EXTRAS).kept == 2


def test_adding_an_extra_leaves_the_audio_untouched(out):
    batch(PROMPTS[:1], out)
    written = (out / f"audio/{DOG}.wav").stat().st_mtime_ns
    assert batch(PROMPTS[:1], out, include=EXTRAS).set_aside is None
    batch(PROMPTS[:1], "fresh", include=EXTRAS)
    assert files(out) == files(Path("fresh")) and (out / f"audio/{DOG}.wav").stat().st_mtime_ns == written


def test_strict_renders_nothing_and_keeps_the_clips_that_it_fails(out, monkeypatch):
    prompts = ["a dog barks", "zzyzx"]
    batch(prompts, "fresh", strict=True)
    batch(prompts, out)
    before = files(out)
    forbid_rendering(monkeypatch)
    report = batch(prompts, out, strict=True)
    assert (report.kept, report.failed, report.removed) == (1, 1, 1) and files(out) == files(Path("fresh"))
    assert main(["set-aside", "restore", str(out)]) == 0
    assert files(out) == before and batch(prompts, out).kept == 2


def test_edited_labels_stay_while_their_clip_does_and_go_with_it(out):
    batch(PROMPTS[:1], out, include=EXTRAS)
    edited = [f"audacity/{DOG}.txt", "captions.json", "labels.tsv"]
    for name in [*edited, f"scenes/{DOG}.toml"]:
        (out / name).write_text("mine")
    batch(PROMPTS[:1], out)
    assert all(files(out)[name] == b"mine" for name in edited)
    report = batch(PROMPTS[:1], out, seed=1)
    assert sorted(files(out)) == [f"audio/{DOG}.wav", "manifest.csv", f"scenes/{DOG}.toml"]
    assert all(set_aside(out, 2)[name] == b"mine" and name in report.notices[0] for name in edited)


def test_nothing_is_restored_or_cleared_under_a_running_batch(out, capsys):
    batch(PROMPTS[:1], out)

    def meanwhile(done, total):
        assert [main(["set-aside", command, str(out)]) for command in ("restore", "clear")] == [1, 1]

    batch(["rain"], out, progress=meanwhile)
    assert "a batch is writing" in capsys.readouterr().err and f"audio/{DOG}.wav" in set_aside(out)


def test_a_restore_moves_nothing_outside_its_folder(out):
    Path("elsewhere.txt").write_text("mine")
    (out / ".procsynth-set-aside/1").mkdir(parents=True)
    (out / ".procsynth-set-aside/1/.added").write_text('"../elsewhere.txt"\n"."\n"cut sho')
    assert main(["set-aside", "restore", str(out)]) == 0
    assert Path("elsewhere.txt").read_text() == "mine"


def test_a_folder_with_a_format_1_record_is_finished_and_nothing_in_it_is_lost(out):
    shutil.unpack_archive(STORED / "batch_1.zip", out)
    (out / "stems/dog/floor.wav").unlink()  # as a stop leaves it
    before = contents(out)
    prompts, options = {"dog": "a dog barks", "bad": ""}, {"duration_s": 0.1, "sample_rate": 8000, "bits": 16}
    report = batch(prompts, out, include=EXTRAS, **options)
    assert (report.rendered, report.failed, report.removed) == (1, 1, 1)  # another version made the clip
    batch(prompts, "fresh", include=EXTRAS, **options)
    assert files(out) == files(Path("fresh"))
    assert main(["set-aside", "restore", str(out)]) == 0
    assert before.items() <= contents(out).items()
    assert [row["file"] for row in manifest(out)] == ["dog.wav", ""] and clips(out) == ["dog.wav"]


def test_the_takes_and_labels_of_an_earlier_version_are_known(out, render):
    shutil.unpack_archive(STORED / "render_1.zip", out)
    before = files(out)
    assert render("rain", "--variations", "2") == ["dog_01.wav", "dog_02.wav"]
    assert set_aside(out) == before


def test_render_keeps_edited_labels_and_captions(out, render, capsys):
    render("a dog barks", "--labels", "--captions")
    edited = dict.fromkeys(["dog.captions.json", "dog.labels.tsv", "dog.labels.txt"], b"mine")
    for name in edited:
        (out / name).write_text("mine")
    before = files(out)
    render("a dog barks", "--labels", "--captions")
    assert set_aside(out) == edited and b"mine" not in files(out).values()
    follow("restore", capsys.readouterr().err)
    assert files(out) == before


@pytest.mark.parametrize(("first", "then"), [(1, 1), (3, 2), (2, 1), (1, 2)])
def test_new_audio_has_no_old_labels_stems_or_takes_beside_it(out, render, first, then):
    render("a dog barks", *FLAGS, "--variations", str(first))
    before = delivered(out)
    render("rain", "--variations", str(then))
    assert sorted(delivered(out)) == (["dog.wav"] if then == 1 else ["dog_01.wav", "dog_02.wav"])
    assert main(["set-aside", "restore", str(out)]) == 0
    assert delivered(out) == before


def test_one_new_take_takes_the_labels_of_its_series_with_it(render):
    render("a dog barks", "--captions", "--variations", "2")
    assert render("rain", name="dog_02.wav") == ["dog_01.wav", "dog_02.wav"]


def test_the_same_sound_again_or_in_another_format_displaces_nothing(out, render, capsys):
    first = render("a dog barks", *FLAGS)
    assert render("a dog barks") == first
    assert render("a dog barks", name="dog.flac") == sorted([*first, "dog.flac"])
    assert "set aside" not in capsys.readouterr().err and not (out / ".procsynth-set-aside").exists()


def test_clips_that_were_numbered_by_hand_are_no_takes(render):
    render("a dog barks", name="dog_01.wav")
    render("a dog barks", "--seed", "7", name="dog_02.wav")
    assert render("a dog growls") == ["dog.wav", "dog_01.wav", "dog_02.wav"]


def test_a_scene_file_stays_if_it_is_the_source_or_was_edited(out, render):
    render("a dog barks", "--scenes")
    assert render(out / "dog.scene.toml", "--seed", "1") == ["dog.scene.toml", "dog.wav"]
    with (out / "dog.scene.toml").open("a") as file:
        file.write("# mine\n")
    assert render("rain") == ["dog.scene.toml", "dog.wav"]


def test_force_keeps_the_file_in_the_way_and_never_moves_a_folder(out, render, capsys):
    (out / "folder.wav").mkdir(parents=True)
    (out / "dog.wav").write_text("mine")
    render("rain", "--force")
    assert set_aside(out) == {"dog.wav": b"mine"}
    assert main(["render", "rain", "-o", str(out / "folder.wav"), "--duration", "0.1", "--force"]) == 1
    assert "it is a folder" in capsys.readouterr().err


@pytest.mark.parametrize("path", [None, 7, b"a.wav", "a\0.wav", f"{'n' * 300}/a.wav"], ids=lambda path: repr(path)[:9])
def test_a_bad_path_in_python_is_an_error_of_ours(path):
    clip = procsynth.render("rain", duration_s=0.1)
    for call in (clip.save, clip.save_stems, clip.save_labels, procsynth.load_recipes):
        with pytest.raises(ProcsynthError):
            call(path)
