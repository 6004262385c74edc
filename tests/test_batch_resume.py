"""A folder that is stopped, shared, changed or run into again ends up as a fresh run would leave it."""

import errno
import itertools
import json
import shutil
from pathlib import Path

import pytest
from batches import PROMPTS, ZORBLE, batch, clips, contents, delivered, manifest, recipe_folder, set_aside

from procsynth import ProcsynthError
from procsynth.export.ownership import digest

EXTRAS = {"include": ["stems", "labels", "scenes"]}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def fresh(tmp_path):
    def run(prompts, **options):
        batch(prompts, tmp_path / "fresh", **options)
        return delivered(tmp_path / "fresh")

    return run


def test_a_stop_at_any_step_is_made_good(tmp_path, fresh, monkeypatch):
    options = {"duration_s": 0.1, "dry": True, "include": ["stems", "captions"]}
    expected = fresh(["a clock ticks"], **options)
    for last_step in itertools.count():
        out, steps = tmp_path / str(last_step), itertools.count()
        batch(["a pig grunts"], out, **options)
        earlier = {content for content in delivered(out).values() if content is not True}

        def stopping(change, steps=steps, last_step=last_step):
            def step(path, *arguments, **keywords):
                if Path(path).name != "lock" and next(steps) == last_step:
                    raise KeyboardInterrupt
                return change(path, *arguments, **keywords)

            return step

        with monkeypatch.context() as patch:
            for name in ("replace", "unlink"):
                patch.setattr(Path, name, stopping(getattr(Path, name)))
            patch.setattr(shutil, "move", stopping(shutil.move))
            patch.setattr("shutil.rmtree", lambda *_, **__: None)  # as after a kill
            try:
                batch(["a clock ticks"], out, **options)
                break
            except KeyboardInterrupt:
                pass
        assert set(clips(out)) <= {"0001_a_pig_grunts.wav", "0001_a_clock_ticks.wav"}
        batch(["a clock ticks"], out, **options)
        assert delivered(out) == expected
        assert earlier <= set(contents(out / ".procsynth-set-aside").values())
    assert last_step >= 12


def test_a_full_disk_stops_with_whole_files_and_is_made_good(out, fresh, monkeypatch):
    expected, real_open, files = fresh(PROMPTS), Path.open, itertools.count()

    def filling(path, mode="r", *arguments, **keywords):
        file = real_open(path, mode, *arguments, **keywords)
        if mode == "wb" and next(files) >= 4:
            with file:
                file.write(b"RIFF")
            raise OSError(errno.ENOSPC, "No space left on device")
        return file

    with monkeypatch.context() as patch, pytest.raises(ProcsynthError, match=r"audio.*No space left.*run it again"):
        patch.setattr(Path, "open", filling)
        batch(PROMPTS, out)
    assert contents(out / "audio").items() < {name[6:]: kept for name, kept in expected.items()}.items()
    report = batch(PROMPTS, out)
    assert (report.kept, report.rendered) == (1, 3) and delivered(out) == expected


def test_only_what_is_missing_or_changed_is_rendered(out, fresh):
    batch(PROMPTS, out, **EXTRAS)
    (out / "audio/0001_a_dog_barks.wav").unlink()
    (out / "stems/0002_a_clock_ticks/floor.wav").write_bytes(b"")  # a power cut
    kept = (out / "audio/0003_a_pig_grunts.wav").stat()
    edited = [*PROMPTS[:3], "A knock on a door!"]  # the same name
    report = batch(edited, out, **EXTRAS, duration_s=0.3, seed=0)
    assert (report.rendered, report.kept, report.removed) == (3, 1, 1)
    assert (out / "audio/0003_a_pig_grunts.wav").stat().st_mtime_ns == kept.st_mtime_ns
    assert delivered(out) == fresh(edited, **EXTRAS)


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 1},
        {"duration_s": 0.2},
        {"stereo": True},
        {"bits": 16},
        {"format": "ogg"},
        {"variations": 2},
    ],
    ids=str,
)
def test_other_options_leave_nothing_of_the_earlier_batch(out, fresh, change):
    batch(PROMPTS[:2], out, **EXTRAS)
    assert batch(PROMPTS[:1], out, **EXTRAS | change).kept == 0
    assert delivered(out) == fresh(PROMPTS[:1], **EXTRAS | change)


def test_another_version_renders_again(out, monkeypatch):
    batch(PROMPTS[:1], out, duration_s=1)
    assert batch(PROMPTS[:1], out, duration_s=1.0).kept == 1
    monkeypatch.setattr("procsynth.batch.recipe_packs.code_fingerprint", lambda: "99.0")
    assert batch(PROMPTS[:1], out, duration_s=1).rendered == 1


def test_an_edit_to_a_recipe_or_its_data_renders_again(tmp_path, out):
    reads_data = "int(Path(__file__).with_name('pitch.txt').read_text())"
    mine = recipe_folder(tmp_path / "mine", "from pathlib import Path" + ZORBLE.replace("440", reads_data))

    def kept_after(name, text):
        (mine / name).write_text(text)
        return batch(["a zorble hums"], out, recipes=mine, strict=True).kept, contents(out / "audio")

    first = kept_after("pitch.txt", "440")[1]
    assert kept_after("notes.txt", "unused") == (1, first)
    assert kept_after("pitch.txt", "220")[1] != first
    assert kept_after("zorble.py", ZORBLE) == (0, first)


def test_an_output_folder_among_the_recipes_is_no_change_to_them(tmp_path):
    mine = recipe_folder(tmp_path, f"# Makes zorble.wav{ZORBLE}")
    assert [batch({"zorble": "a zorble hums"}, mine / "out", recipes=mine).kept for _ in range(2)] == [0, 1]


@pytest.mark.parametrize("name", ["audio/0001_a_dog_barks.wav", "manifest.csv", "scenes/0001_a_dog_barks.toml"])
@pytest.mark.parametrize("was_ours", [False, True])
def test_a_users_file_is_displaced_only_by_force_and_is_kept(out, fresh, name, was_ours):
    if was_ours:
        batch(PROMPTS[:1], out, **EXTRAS)
    (out / name).parent.mkdir(parents=True, exist_ok=True)
    (out / name).write_text("mine")
    before = contents(out)
    with pytest.raises(ProcsynthError, match=rf"{Path(name).name}.*--force"):
        batch(PROMPTS[:1], out, **EXTRAS, seed=1)
    assert contents(out) == before
    batch(PROMPTS[:1], out, **EXTRAS, seed=1, force=True)
    assert delivered(out) == fresh(PROMPTS[:1], **EXTRAS, seed=1)
    assert set_aside(out)[name] == b"mine"


def test_a_users_file_is_never_removed_or_written_through(tmp_path, out):
    batch(PROMPTS[:2], out)
    theirs = [out / "audio/0002_a_clock_ticks.wav", out / "audio/recording.wav", tmp_path / "elsewhere.wav"]
    for path in theirs:
        path.write_text("mine")
    (out / "audio/0001_rain.wav").symlink_to(theirs[2])
    (out / ".procsynth/clips/0.json").write_text(
        json.dumps({"key": "", "files": {"../elsewhere.wav": digest(b"mine")}})
    )
    assert batch(["rain"], out, force=True).removed == 2  # the dog, and the link
    assert [path.read_text() for path in theirs] == ["mine"] * 3


def test_a_record_of_a_later_format_is_refused(out):
    batch(PROMPTS[:1], out)
    (out / ".procsynth/index.json").write_text('{"version": 3}')
    with pytest.raises(ProcsynthError, match="format 3"):
        batch(PROMPTS[:1], out, force=True)


def test_shards_one_after_another_make_the_unsharded_folder(out, fresh):
    batch(PROMPTS, out, **EXTRAS, shard=(2, 3))
    assert [row["file"] for row in manifest(out)] == clips(out) == ["0002_a_clock_ticks.wav"]
    assert [batch(PROMPTS, out, **EXTRAS, shard=shard).rendered for shard in [(1, 3), (3, 3), (9, 9)]] == [2, 1, 0]
    assert delivered(out) == fresh(PROMPTS, **EXTRAS)


def test_only_another_shard_can_join_a_running_batch(out, fresh):
    def meanwhile(done, total):
        if done == 1:
            for rival in ({"shard": (1, 2)}, {"shard": (1, 1)}, {"shard": (2, 2), "seed": 1}):
                with pytest.raises(ProcsynthError, match="another batch is writing"):
                    batch(PROMPTS, out, **rival)
            assert batch(PROMPTS, out, shard=(2, 2)).manifest is None

    assert batch(PROMPTS, out, shard=(1, 2), progress=meanwhile).manifest == out / "manifest.csv"
    assert delivered(out) == fresh(PROMPTS)
