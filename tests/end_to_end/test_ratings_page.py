import base64
import io
import json
import re

import numpy as np
import soundfile
from browsing import chromium, server, visit
from playwright.sync_api import expect

from procsynth.cli import main
from procsynth.ratings.store import read_ratings

PROMPTS = {"dog": "a <b>dog</b> barks with {{ 7*7 }} in the background", "bell": "=a bell <script>alert(1)</script>"}
RATER = '=<img src=x onerror=alert(1)> "&#'
MARKS = {"alpha": 3, "omega": 9}


def start(page):
    page.get_by_label("Your name").fill(RATER)
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#rater")).to_have_text(RATER)


def hear(page):
    page.evaluate("() => document.querySelector('audio').play()")
    page.wait_for_function("() => document.querySelector('audio').ended")


def rate(page, done):
    """By ear: each system hums at 100 Hz for each mark that it deserves."""
    expect(page.locator("header")).to_contain_text(f"{done} of 4 rated")
    page.wait_for_function("() => document.querySelector('audio').duration === 0.5")
    audio = page.locator("audio").get_attribute("src")
    assert not re.search("alpha|omega", page.url + page.content().replace(audio, ""))
    samples, rate_hz = soundfile.read(io.BytesIO(base64.b64decode(audio.partition(",")[2])))
    mark = round(np.abs(np.fft.rfft(samples, rate_hz)).argmax() / 100)
    hear(page)
    questions = page.get_by_role("group").all()
    assert len(questions) == {PROMPTS["dog"]: 3, PROMPTS["bell"]: 2}[page.locator("h1").inner_text()]
    for question in questions:
        page.get_by_role("button", name="Save").click()  # too early, so the browser keeps the form
        question.get_by_label(str(mark), exact=True).check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator("header")).to_contain_text(f"{done + 1} of 4 rated")


def test_a_rater_comes_back_after_a_restart_and_the_summary_has_the_marks(tmp_path, capsys):
    (tmp_path / "list.csv").write_text("file,caption\n" + "".join(f"{n}.wav,{p}\n" for n, p in PROMPTS.items()))
    for (system, mark), suffix in zip(MARKS.items(), ("wav", "flac"), strict=True):
        (tmp_path / system).mkdir()
        for name in PROMPTS:
            hum = 0.3 * np.sin(2 * np.pi * 100 * mark * np.arange(8_000) / 16_000)
            soundfile.write(tmp_path / system / f"{name}.{suffix}", hum, 16_000)
    command = ["ratings", "collect", *MARKS, "--prompts", "list.csv", "-o", "ratings.csv"]

    with chromium() as browser:
        with server(tmp_path, *command) as address, visit(browser, address) as page:
            start(page)
            rate(page, 0)
            assert [rating.rater for rating in read_ratings(tmp_path / "ratings.csv")] == [RATER]
        with server(tmp_path, *command) as address, visit(browser, address) as page:
            start(page)
            for done in (1, 2, 3):
                rate(page, done)
            expect(page.locator("h1")).to_contain_text("rated every clip")

    assert main(["ratings", "summary", str(tmp_path / "ratings.csv"), "--json"]) == 0
    assert {result["system"]: result["score"]["mean"] for result in json.loads(capsys.readouterr().out)} == MARKS


def test_marks_are_typed_show_in_forced_colours_and_wait_for_the_clip_to_be_heard(tmp_path):
    (tmp_path / "list.csv").write_text("file,caption\nbell.wav,a bell\n")
    (tmp_path / "alpha").mkdir()
    soundfile.write(tmp_path / "alpha/bell.wav", 0.3 * np.sin(np.arange(160_000) / 5), 16_000)
    command = ["ratings", "collect", "alpha", "--prompts", "list.csv", "-o", "ratings.csv"]
    with chromium() as browser, server(tmp_path, *command) as address, visit(browser, address) as page:
        page.emulate_media(forced_colors="active")
        start(page)
        page.wait_for_function("() => document.querySelector('audio').duration === 10")
        page.evaluate("() => document.querySelector('audio').pause()")
        for key in ("1", "0", "Tab", "7", "Enter"):
            page.keyboard.press(key)
        expect(page.get_by_text("Play the clip to its end")).to_be_visible()
        colours = page.locator("fieldset label").evaluate_all(
            "all => all.map(l => getComputedStyle(l).backgroundColor)"
        )
        assert [index for index, colour in enumerate(colours) if colour != colours[0]] == [10, 18]
        page.evaluate("() => { document.querySelector('audio').playbackRate = 16 }")
        hear(page)
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_contain_text("rated every clip")
    assert [rating.marks for rating in read_ratings(tmp_path / "ratings.csv")] == [(10, None, 7)]
