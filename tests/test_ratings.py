import base64
import csv
import io
import json
import re
import socket
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import soundfile
from fastapi.testclient import TestClient
from scipy import stats

from procsynth import ProcsynthError
from procsynth.cli import main
from procsynth.ratings.disguise import disguised
from procsynth.ratings.naming import named_as_rated
from procsynth.ratings.order import Trial, trials_for
from procsynth.ratings.page import ratings_app
from procsynth.ratings.scoring import results
from procsynth.ratings.store import Rating, add_rating, read_ratings
from procsynth.ratings.systems import Item, match_clips

DOG, BELL = "a dog is barking with water in the background", "a bell is ringing"
FILE = Path("ratings.csv")


def write_tone(path, hz, rate=32_000, duration_s=0.25, channels=1, peak=0.5, subtype=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    tone = peak * np.sin(2 * np.pi * hz * np.arange(round(rate * duration_s)) / rate)
    with soundfile.SoundFile(path, "w", rate, channels, subtype) as file:
        file.artist = path.parent.name
        file.write(np.tile(tone[:, None], channels))


def pitch_hz(wav):
    audio, rate = soundfile.read(io.BytesIO(wav))
    return round(np.abs(np.fft.rfft(audio, rate)).argmax(), -2)


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    """Two systems in different formats: alpha hums at 400 Hz, and omega at 900."""
    monkeypatch.chdir(tmp_path)
    Path("captions.csv").write_text(f"file,caption\ndog.wav,{DOG}\nbell.wav,{BELL}\n")
    for name in ("dog", "bell"):
        write_tone(Path(f"alpha/{name}.wav"), 400, peak=1.5, subtype="FLOAT")
        write_tone(Path(f"omega/{name.upper()}.flac"), 900, rate=44_100, duration_s=0.3, channels=2)


def matched(*folders, prompts="captions.csv"):
    return match_clips([Path(folder) for folder in folders], prompts and Path(prompts))


def client(*folders):
    return TestClient(ratings_app(matched(*folders or ("alpha", "omega"))[0], FILE), base_url="http://127.0.0.1")


def filled_in(page, mark):
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.text))
    return hidden | dict.fromkeys(re.findall(r'type="radio" name="(\w+)"', page.text), mark)


def test_a_batch_is_matched_by_prompt_and_a_plain_folder_by_file_name():
    Path("list.txt").write_text(f"{BELL.upper()}\n{DOG}\n")
    assert main(["batch", "list.txt", "-o", "ours", "--duration", "0.2"]) == 0
    (dog, bell), warnings = matched("ours/audio", "omega")
    assert (dog.prompt, dog.clips["ours"].name[:10], dog.clips["omega"].name) == (DOG, "0002_a_dog", "DOG.flac")
    assert (bell.clips["ours"].name[:11], warnings) == ("0001_a_bell", [])
    assert [item.prompt for item in matched("ours", prompts=None)[0]] == [BELL.upper(), DOG]


def test_a_prompt_that_one_system_lacks_is_left_out_with_a_warning():
    Path("omega/DOG.flac").unlink()
    items, (warning,) = matched("alpha", "omega")
    assert [item.prompt for item in items] == [BELL]
    assert "omega has no clip for 1 of 2" in warning


def test_folders_of_one_name_are_told_apart():
    write_tone(Path("old/alpha/dog.wav"), 200)
    assert list(matched("alpha", "old/alpha")[0][0].clips) == [f"{Path.cwd().name}/alpha", "old/alpha"]


@pytest.mark.parametrize(
    ("spoil", "arguments", "cause"),
    [
        (None, "alpha omega", "--prompts"),
        (None, "alpha nowhere --prompts captions.csv", "nowhere is not a folder"),
        (None, "alpha alpha --prompts captions.csv", "two folders are called"),
        (None, "alpha . --prompts captions.csv", "no clip for any prompt"),
        ("alpha/dog.wav", "alpha --prompts captions.csv", "dog.wav as audio"),
        ("alpha/dog.ogg", "alpha --prompts captions.csv", "keep one"),
        ("ratings.csv", "alpha --prompts captions.csv", "not a ratings file"),
    ],
)
def test_collect_names_what_is_wrong_before_it_starts(spoil, arguments, cause, capsys):
    if spoil:
        Path(spoil).write_text("my notes")
    assert main(["ratings", "collect", *arguments.split(), "-o", "ratings.csv", "--port", "0"]) == 1
    assert cause in capsys.readouterr().err
    assert Path(spoil).read_text() == "my notes" if spoil else not FILE.exists()


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["ratings", "collect", "alpha", "--prompts", "captions.csv", "-o", "r.csv", "--port", port]) == 1
    assert f"port {port}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        (DOG, True),
        ("a dog with no collar barks, with a crowd in the Background.", True),
        (BELL, False),
        ("a bell is ringing with no background", False),
        ("a bell is ringing with nothing in the background", False),
        ("a bell rings without any background noise", False),
    ],
)
def test_which_prompts_have_a_background(prompt, expected):
    assert Item(prompt, 1, {}).has_background == expected


@pytest.mark.parametrize(("prompts", "systems"), [(60, 3), (35, 4), (7, 2), (2, 5), (3, 1)])
def test_the_order_has_every_clip_once_and_is_balanced_wherever_a_rater_stops(prompts, systems):
    items = [Item(str(n), 1, dict.fromkeys("abcde"[:systems])) for n in range(prompts)]
    for rater in map(str, range(20)):
        trials = trials_for(rater, items)
        assert len(set(trials)) == len(trials) == prompts * systems
        assert len({trial.item for trial in trials[:prompts]}) == prompts
        assert all(first.item is not second.item for first, second in pairwise(trials))
        heard = Counter(dict.fromkeys(items[0].clips, 0))
        for trial in trials:
            heard[trial.system] += 1
            assert max(heard.values()) - min(heard.values()) <= 4


def test_each_rater_has_an_order_of_their_own():
    items = [Item(str(n), 1, dict.fromkeys("abc")) for n in range(12)]
    assert trials_for("Zoë  B", items) == trials_for("zoe\u0308 b", items) != trials_for("Zoe", items)
    firsts = Counter(trials_for(str(rater), items)[0].system for rater in range(300))
    assert min(firsts[system] for system in "abc") > 70


def test_clips_differ_in_nothing_but_their_samples():
    dog = matched("alpha", "omega")[0][0]
    alpha, omega = (disguised(Trial(dog, system)) for system in ("alpha", "omega"))
    assert alpha[:44] == omega[:44]
    assert len(alpha) == len(omega) == 44 + 2 * 14_400
    assert (pitch_hz(alpha), pitch_hz(omega)) == (400, 900)
    loud = soundfile.read(io.BytesIO(alpha))[0][:12_000]
    assert np.std(loud) == pytest.approx(0.5**0.5, abs=0.02), "turned down, and not clipped"


def test_each_mark_goes_to_the_system_that_was_heard_and_no_page_names_it():
    looks = set()
    for done in range(4):
        browser = client()  # a restart before each clip
        page = browser.get("/", params={"rater": "first" if done % 2 else " FIRST "})
        assert f"{done} of 4 rated" in page.text
        audio = re.search(r'base64,(.*?)"', page.text)[1]
        assert not re.search("alpha|omega|flac|dog.wav", page.text.replace(audio, "") + str(page.headers), re.I)
        looks.add((DOG in page.text, len(audio), tuple(page.headers)))
        form = filled_in(page, pitch_hz(base64.b64decode(audio)) // 100)
        for _ in range(2):
            after = browser.post("/", data=form)
        assert len(read_ratings(FILE)) == done + 1
    assert "rated every clip" in after.text
    assert len(looks) == 2
    marks = {(r.system, r.prompt, r.foreground_fit, r.background_fit, r.audio_quality) for r in read_ratings(FILE)}
    assert marks == {
        ("alpha", DOG, 4, 4, 4),
        ("alpha", BELL, 4, None, 4),
        ("omega", DOG, 9, 9, 9),
        ("omega", BELL, 9, None, 9),
    }


def test_a_form_that_is_wrong_stale_or_from_another_site_saves_nothing():
    browser = client()
    form = filled_in(browser.get("/?rater=first"), 5)
    assert browser.post("/", data=form | {"audio_quality": 11}).status_code == 422
    assert browser.post("/", data=form | {"rater": " "}).status_code == 422
    assert browser.post("/", data=form, headers={"origin": "http://other.invalid"}).status_code == 403
    assert browser.get("/", headers={"host": "other.invalid"}).status_code == 400
    assert "test has changed" in client("alpha").post("/", data=form).text
    assert read_ratings(FILE) == []


def test_a_clip_that_goes_missing_is_named_to_the_organiser_alone(capsys):
    browser = client()
    for path in Path("omega").iterdir():
        path.unlink()
    page = browser.get("/?rater=first")
    assert (page.status_code, "omega" in page.text, "omega" in capsys.readouterr().err) == (500, False, True)


@pytest.mark.parametrize("text", ["=1+1", "@a", "-b", "+c", "007", "'d", "'=e", 'Zoë, "Z" ; 王', "format_version"])
def test_names_and_prompts_stay_text_in_a_spreadsheet(text):
    rating = Rating(text, text, text, 1, 0, None, 10, "2024-06-01T10:00:00+00:00")
    add_rating(FILE, rating)
    assert read_ratings(FILE) == [rating]
    cells = list(csv.reader(FILE.read_text(encoding="utf-8-sig").splitlines()))[1]
    assert cells[:3] == [text if text[0].isalpha() else f"'{text}"] * 3


def test_a_stored_file_of_version_1_is_read_and_carried_on():
    """Its marks are made up."""
    stored = (Path(__file__).parent / "stored/ratings_1.csv").read_bytes()
    FILE.write_bytes(stored)
    ratings = read_ratings(FILE)
    assert ratings[0] == Rating("test é", "alpha", DOG, 1, 8, 6, 7, "2026-12-01T10:00:00+00:00")
    assert ratings[-1] == Rating("2nd test", "omega", 'a bell rings, "twice"', 2, 0, None, 10, ratings[-1].time)
    assert [(result.system, result.score.mean) for result in results(ratings)] == [("alpha", 7.5), ("omega", 3.625)]
    add_rating(FILE, later := Rating("test é", "alpha", BELL, 1, 1, None, 3))
    assert read_ratings(FILE) == [*ratings, later]


def test_a_file_that_a_spreadsheet_saved_is_carried_on_and_kept():
    header = "Rater;System;Prompt;Take;Foreground fit;Background fit;Audio quality;Time;Format version;Notes"
    saved = f"Pilot\r\n{header}\r\nZoë;ours;a bell, ringing;1E+00;7,0;;8;01.06.2024;1;too loud\r\n;;;".encode("cp1252")
    FILE.write_bytes(saved)
    later = Rating("王", "ours", BELL, 1, 1, 2, 3)
    add_rating(FILE, later)
    assert read_ratings(FILE) == [Rating("Zoë", "ours", "a bell, ringing", 1, 7, None, 8, "01.06.2024"), later]
    assert Path("ratings.csv.1.bak").read_bytes() == saved
    with FILE.open(encoding="utf-8-sig", newline="") as file:
        assert [row["Notes"] for row in csv.DictReader(file)] == ["too loud", ""]


def test_the_organisers_columns_stay_even_if_empty_unheaded_or_alike():
    add_rating(FILE, Rating("a", "b", "c", 1, 5, 5, 5))
    header, row = FILE.read_text(encoding="utf-8-sig").splitlines()
    FILE.write_text(f"{header},Room,Note,Note,,\n{row},,x,y,z,\n")
    for take in (2, 3):
        add_rating(FILE, Rating("a", "b", "c", take, 5, 5, 5))
    header, row, *_ = FILE.read_text(encoding="utf-8-sig").splitlines()
    assert header.endswith(",Room,Note,Note column 14,column 15") and row.endswith(",,x,y,z")
    assert len(list(Path().glob("*.bak"))) == 1


def rate_all(browser, mark):
    count = 0
    while "rated every clip" not in (page := browser.get("/?rater=first")).text:
        assert browser.post("/", data=filled_in(page, mark)).status_code == 200
        count += 1
    return count


def scores(capsys):
    assert main(["ratings", "summary", "ratings.csv", "--json"]) == 0
    return {r["system"]: (r["score"]["mean"], r["ratings"]) for r in json.loads(capsys.readouterr().out)}


def test_marks_count_only_for_the_audio_that_was_heard(capsys):
    assert rate_all(client("alpha"), 2) == 2
    first_dog = Path("alpha/dog.wav").read_bytes()
    write_tone(Path("alpha/dog.wav"), 500)
    assert "1 of 2 rated" in client("alpha").get("/?rater=first").text
    assert scores(capsys) == {"alpha": (2, 1), "alpha (earlier audio)": (2, 1)}
    assert rate_all(client("alpha"), 8) == 1
    assert scores(capsys)["alpha"] == (5.75, 2)
    Path("alpha/dog.wav").write_bytes(first_dog)
    assert rate_all(client("alpha"), 0) == 0
    assert scores(capsys) == {"alpha": (2, 2), "alpha (earlier audio)": (8, 1)}


def test_a_clip_that_changes_under_an_open_form_takes_no_marks():
    browser = client("alpha")
    form = filled_in(browser.get("/?rater=first"), 5)
    for name in ("dog", "bell"):
        write_tone(Path(f"alpha/{name}.wav"), 500)
    assert (browser.post("/", data=form).status_code, read_ratings(FILE)) == (409, [])


def test_ratings_of_format_1_are_tied_to_the_audio_that_is_found():
    stored = (Path(__file__).parent / "stored/ratings_1.csv").read_bytes()
    FILE.write_bytes(stored)
    before = read_ratings(FILE)
    assert "0 of 2 rated" not in client("alpha").get("/", params={"rater": "test é"}).text
    assert [replace(rating, fingerprint="") for rating in read_ratings(FILE)] == before
    assert Path("ratings.csv.1.bak").read_bytes() == stored
    write_tone(Path("alpha/dog.wav"), 500)
    client("alpha").get("/?rater=other")
    assert read_ratings(FILE)[0].replaced


@pytest.mark.parametrize("given", [("alpha", "new/alpha"), ("new/alpha", "alpha")])
def test_a_system_keeps_its_name_when_a_namesake_joins(given):
    rate_all(client("alpha"), 5)
    for name in ("dog", "bell"):
        write_tone(Path(f"new/alpha/{name}.wav"), 200)
    items, warnings = named_as_rated(matched(*given)[0], list(map(Path, given)), read_ratings(FILE))
    assert {name: str(path.parent) for name, path in items[0].clips.items()} == {n: n for n in given}
    assert (warnings, rate_all(TestClient(ratings_app(items, FILE), base_url="http://127.0.0.1"), 5)) == ([], 2)
    alone, _ = named_as_rated(matched("new/alpha")[0], [Path("new/alpha")], read_ratings(FILE))
    assert list(alone[0].clips) == ["new/alpha"]


def test_a_namesake_of_an_untied_system_gets_a_warning():
    write_tone(Path("new/alpha/dog.wav"), 200)
    folders, old = [Path("alpha"), Path("new/alpha")], [Rating("first", "alpha", DOG, 1, 5, 5, 5)]
    items, (warning,) = named_as_rated(matched(*folders)[0], folders, old)
    assert list(items[0].clips) == ["alpha", "new/alpha"] and "the first given" in warning


def test_other_marks_from_a_second_tab_are_refused_aloud():
    browser = client()
    page = browser.get("/?rater=first")
    browser.post("/", data=filled_in(page, 3))
    second = browser.post("/", data=filled_in(page, 9))
    assert second.status_code == 409 and "already given this clip 3, 3" in second.text
    assert [rating.audio_quality for rating in read_ratings(FILE)] == [3]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a,b,c,1,11,5,5,,1", "line 3: foreground_fit must be a whole number from 0 to 10, not '11'"),
        ("a,b,c,1,5,7.5,5,,1", "background_fit"),
        ("a,b,c,1,5,5,5,,3", "version 3 needs a newer procsynth"),
        (",b,c,1,5,5,5,,1", "rater is empty"),
        ("a,b,c,1,5", "format_version"),
    ],
)
def test_a_bad_row_is_named(row, cause):
    add_rating(FILE, Rating("a", "b", "c", 1, 5, 5, 5))
    FILE.write_bytes(FILE.read_bytes() + row.encode())
    with pytest.raises(ProcsynthError, match=cause):
        read_ratings(FILE)


def test_the_summary_weighs_two_one_one_and_flags_under_half(capsys):
    for system, marks in {"low": [(9, 4, 5), (7, None, 5)], "high": [(9, 6, 8), (9, None, 6)]}.items():
        for prompt, three in zip((DOG, BELL), marks, strict=True):
            add_rating(FILE, Rating("first", system, prompt, 1, *three))
    assert main(["ratings", "summary", "ratings.csv", "--json"]) == 0
    found = [(r["system"], r["score"]["mean"], r["under_half"]) for r in json.loads(capsys.readouterr().out)]
    assert found == [("high", 7.75, []), ("low", 6.25, ["background_fit"])]
    assert main(["ratings", "summary", "ratings.csv", "ratings.csv"]) == 0
    printed = capsys.readouterr()
    assert re.search(r"^high +7\.75 \[.* 1 +2 +2$", printed.out, re.M)
    assert "low: under half the scale in background fit\n" in printed.out
    assert "4 of 8 rows repeat" in printed.err


def test_one_raters_interval_is_students():
    marks = np.random.default_rng(0).integers(2, 9, (12, 3))
    (result,) = results([Rating("first", "ours", str(n), 1, *row) for n, row in enumerate(marks)])
    assert result.score.interval == pytest.approx(stats.ttest_1samp(marks @ [0.5, 0.25, 0.25], 0).confidence_interval())
    assert results([Rating("first", "ours", BELL, 1, 9, None, 6)])[0].score.mean == 8
    assert results([Rating("first", "ours", BELL, 1, 9, None, 6)])[0].score.interval is None


def test_the_interval_covers_the_truth_when_raters_and_prompts_both_differ():
    random, covered = np.random.default_rng(1), []
    for _ in range(400):
        taste = 5 + random.normal(size=(5, 1, 1)) + random.normal(size=(1, 12, 1)) + random.normal(size=(5, 12, 3))
        marks = taste.round().clip(0, 10).astype(int)
        ratings = [Rating(str(rater), "ours", str(n), 1, *marks[rater, n]) for rater, n in np.ndindex(5, 12)]
        low, high = results(ratings)[0].score.interval
        covered.append(low <= 5 <= high)
    assert 0.92 <= np.mean(covered) <= 0.98
