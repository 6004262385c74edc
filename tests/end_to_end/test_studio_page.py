import io
import zipfile
from urllib.parse import urljoin

import numpy as np
import pytest
import soundfile
from browsing import chromium, server, visit
from playwright.sync_api import expect

import procsynth

MARKUP = "<img src=x onerror=alert(1)> {{7*7}} ${7*7} [a](b) @children"
RECIPE = f'''
from typing import Annotated

from procsynth import dsp
from procsynth.library import Choice, Continuous, Range, recipe


@recipe("zorb", "hum", rhythm=Continuous())
def hum(
    take,
    *,
    pitch_hz: Annotated[float, Range(200, 4000, "{MARKUP}", unit="Hz")] = 500,
    octave: Annotated[str, Choice(("lower", "upper"), "which octave")] = "lower",
    coils: Annotated[int, Range(1, 8, "a whole number")] = 1,
    shift_hz: Annotated[float, Range(0, float("inf"), "with no upper end")] = 0,
    fixed: Annotated[float, Range(1, 1, "with no room to move")] = 1,
):
    """{MARKUP}"""
    hz = shift_hz + pitch_hz * (2 if octave == "upper" else 1)
    return sum(dsp.tone(take, take.duration_s, hz) for _ in range(coils))
'''


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    (folder / "mine").mkdir()
    (folder / "mine/zorb.py").write_text(RECIPE)
    return folder


@pytest.fixture(scope="module")
def studio(folder):
    """Under an environment that asks Gradio for all that the studio must not do."""
    asked = dict.fromkeys(("GRADIO_SHARE", "GRADIO_ANALYTICS_ENABLED", "GRADIO_SSR_MODE", "GRADIO_MCP_SERVER"), "True")
    asked |= {"GRADIO_SERVER_NAME": "0.0.0.0", "GRADIO_ALLOWED_PATHS": str(folder), "GRADIO_ROOT_PATH": "/other"}
    with chromium() as browser, server(folder, "studio", "--recipes", "mine", **asked) as address:
        yield browser, address
        left_open = browser.new_page()  # the server must stop cleanly all the same
        left_open.goto(address)
        expect(left_open.locator(".heading")).to_be_visible()


@pytest.fixture
def page(studio, folder):
    (folder / "mine/zorb.py").write_text(RECIPE)
    with visit(*studio) as page:
        expect(page.locator(".take")).to_have_count(3)
        yield page


def ask(page, prompt, layer):
    page.get_by_label("Prompt").fill(prompt)
    page.get_by_role("button", name="Render").click()
    expect(page.locator(".layer").first).to_contain_text(layer)


def choose(page, label, option):
    page.get_by_label(label, exact=True).first.click()
    page.get_by_role("option", name=option, exact=True).click()


def download(page, button):
    with page.expect_download() as started:
        button.click()
    return started.value


def pitch_hz(audio, rate):
    mono = audio.reshape(len(audio), -1).mean(axis=1)
    return round(np.abs(np.fft.rfft(mono)).argmax() * rate / len(mono), -2)


def hear(page, wanted):
    """Waits until the first player has audio that is as wanted."""
    while True:
        source = page.locator(".take audio").first.get_attribute("src")
        file = page.request.get(urljoin(page.url, source))  # gone, if later takes have replaced it
        if file.ok and wanted(*soundfile.read(io.BytesIO(file.body()), dtype="float32")):
            return
        expect(page.locator(".take audio").first).not_to_have_attribute("src", source)


def hear_pitch(page, hz):
    hear(page, lambda *heard: pitch_hz(*heard) == hz)


def test_a_new_recipe_is_tuned_and_exported_as_ten_takes(page, folder, tmp_path, own_recipes):
    ask(page, "a zorb hums", "zorb hum")
    hear_pitch(page, 500)
    slider = page.get_by_label("range slider for pitch_hz (Hz)")
    slider.hover()
    page.mouse.down()
    page.mouse.move(page.viewport_size["width"] - 1, slider.bounding_box()["y"], steps=20)
    page.mouse.up()
    hear_pitch(page, 4000)
    page.get_by_label("number input for pitch_hz (Hz)").clear()
    page.get_by_label("number input for pitch_hz (Hz)").press_sequentially("1200")
    hear_pitch(page, 1200)
    choose(page, "octave", "upper")
    page.get_by_label("range slider for coils").press("ArrowRight")
    page.get_by_label("shift_hz").fill("100")
    hear_pitch(page, 2500)
    page.get_by_label("range slider for gain (dB)").fill("-6")
    page.get_by_label("range slider for distance (m)").fill("2")
    choose(page, "place", "cave")
    page.get_by_label("Duration (s)").fill("0.5")
    page.get_by_label("Takes", exact=True).fill("10")
    choose(page, "Sample rate", "48 kHz")
    choose(page, "Format", "WAV, 24-bit")
    for box in ("stereo", "loop", "stems", "scenes"):
        page.get_by_label(box, exact=True).check()
    expect(page.locator(".take audio[loop]")).to_have_count(10)

    zipfile.ZipFile(download(page, page.get_by_role("button", name="Download all")).path()).extractall(tmp_path)
    clips = sorted(tmp_path.glob("*.wav"))
    forms = [(info.samplerate, info.subtype, info.channels, info.frames) for info in map(soundfile.info, clips)]
    assert forms == [(48_000, "PCM_24", 2, 24_000)] * 10
    last = soundfile.read(clips[-1])[0]
    stems = [soundfile.read(stem)[0] for stem in clips[-1].with_suffix(".stems").iterdir()]
    assert np.allclose(sum(stems), last, atol=1e-6)
    procsynth.load_recipes(folder / "mine")
    scene = procsynth.Scene.load(clips[-1].with_suffix(".scene.toml"))
    (layer,) = scene.layers
    assert dict(layer.params) == {"pitch_hz": 1200, "octave": "upper", "coils": 2, "shift_hz": 100}
    assert (layer.gain_db, layer.distance_m, layer.place, scene.settings.seed) == (-6, 2, "cave", 9)
    assert np.allclose(procsynth.render(scene).audio, last, atol=1e-6)

    page.get_by_role("button", name="Undo my changes").click()
    hear_pitch(page, 500)
    expect(page.get_by_label("number input for pitch_hz (Hz)")).to_have_value("500")


def test_takes_play_solo_and_download_as_python_renders_them(page):
    prompt = page.get_by_label("Prompt").input_value()
    expect(page.locator("#understanding")).to_contain_text("count = 3")
    expect(page.locator(".take").first.locator(".lane.hue0 i")).to_have_count(3)
    page.wait_for_function("() => document.querySelector('.take img').naturalWidth > 0")
    page.locator(".take audio").first.evaluate("audio => audio.play()")
    page.wait_for_function("() => document.querySelector('.take audio').currentTime > 0")

    page.get_by_role("button", name="Next takes").click()
    expect(page.locator(".take").first).to_contain_text("Seed 3")
    page.get_by_label("dog bark", exact=True).check()
    dog = procsynth.render(prompt, seed=3).stems["dog_bark"]
    hear(page, lambda audio, rate: np.allclose(audio, dog, atol=1e-6))
    file = download(page, page.get_by_role("button", name="Download this take").nth(1))
    assert file.suggested_filename.endswith("_seed4.wav")
    assert np.allclose(soundfile.read(file.path())[0], procsynth.render(prompt, seed=4).audio, atol=1e-6)

    (layer,) = procsynth.parse("a huge metal door slams in a cave").layers
    ask(page, "a huge metal door slams in a cave", "door slam")
    expect(page.get_by_label("number input for size")).to_have_value(f"{layer.params['size']:g}")
    expect(page.get_by_label("material", exact=True)).to_have_value("metal")
    expect(page.get_by_label("place", exact=True)).to_have_value("cave")
    expect(page.get_by_label("whole mix")).to_be_checked()
    page.get_by_label("Duration (s)").fill("601")
    expect(page.locator("#takes")).to_contain_text("from 0.1 to 600, not 601")


def test_a_saved_recipe_takes_effect_and_a_broken_one_is_shown(page, folder):
    file = folder / "mine/zorb.py"
    ask(page, "a zorb hums", "zorb hum")
    choose(page, "octave", "upper")
    hear_pitch(page, 1000)
    file.write_text(RECIPE + f"raise ValueError('{MARKUP}')")
    expect(page.locator("#header .problem")).to_contain_text(f"zorb.py, line 21: ValueError: {MARKUP}")
    page.get_by_role("button", name="Download all").click()
    expect(page.locator("#delivered .problem")).to_contain_text("zorb.py")
    file.write_text(RECIPE.replace("return ", "return float('nan') * "))
    expect(page.locator("#takes .problem")).to_contain_text("zorb.py")
    expect(page.locator("#header .problem")).to_have_count(0)
    file.write_text(RECIPE.replace("= 500", "= 700").replace("pitch_hz", "note_hz"))
    expect(page.get_by_label("number input for note_hz (Hz)")).to_have_value("700")
    hear_pitch(page, 1400)


def test_the_catalogue_leads_to_a_sound_and_text_stays_text(page):
    page.get_by_role("tab", name="Catalogue").click()
    expect(page.locator(".sources div").first).to_have_text("zorb hum")
    page.get_by_label("Search").fill("zorbs")
    expect(page.locator(".entry")).to_have_count(1)
    expect(page.locator(".entry")).to_contain_text(MARKUP)
    page.locator(".entry").click()
    expect(page.get_by_label("Prompt")).to_have_value("zorb hum")
    expect(page.locator(".layer").first).to_contain_text(MARKUP.partition("*")[0])
    expect(page.locator(".layer a, .layer em, .layer img")).to_have_count(0)

    ask(page, f'../a bell rings "{MARKUP}"', "bell ring")
    expect(page.locator("#understanding .warning").first).to_contain_text("onerror")
    expect(page.locator("#understanding img")).to_have_count(0)
    page.get_by_label("Prompt").fill("")
    page.get_by_label("Prompt").press("Enter")
    expect(page.locator("#takes .problem")).to_contain_text("empty")


def test_it_serves_no_files_but_its_own(studio, folder):
    browser, address = studio
    get, recipe = browser.request.get, folder / "mine/zorb.py"
    for path in (
        f"gradio_api/file={recipe}",
        "gradio_api/file=mine/zorb.py",
        f"gradio_api/file={address}",
        "files/",
    ):
        assert get(address + path).status == 404, path
    for route in ("files", "static", "assets"):
        assert get(f"{address}{route}/{'..%2F' * 20}{recipe}").status in (403, 404)
    assert browser.request.post(f"{address}gradio_api/upload").status == 404
    assert get(address, headers={"host": "other.invalid"}).status == 400
    assert get(f"{address}config").json()["analytics_enabled"] is False
