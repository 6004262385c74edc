"""Designing, downloading and working on a recipe. test_studio_keeps_work.py has the ways of losing work."""

import zipfile

import numpy as np
import pytest
import soundfile
from browsing import chromium, server, visit
from playwright.sync_api import expect
from studio_tab import ChromiumTab, named, wait_for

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
    paint: Annotated[float, Range(0, 1, "which cannot be heard")] = 0,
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
    with chromium() as browser, server(folder, "studio", "--recipes", "mine") as address:
        yield browser, address
        browser.new_page().goto(address)  # the server must stop cleanly with a tab left open


@pytest.fixture(scope="module")
def open_tab(studio):
    tab = ChromiumTab(studio[0])
    tab.visit(studio[1])
    yield tab
    tab.close()


@pytest.fixture
def tab(open_tab, folder):
    if (folder / "mine/zorb.py").read_text() != RECIPE:
        (folder / "mine/zorb.py").write_text(RECIPE)
    open_tab.start_afresh()
    return open_tab


@pytest.fixture
def page(tab):
    return tab.page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def pitch_hz(audio, rate=32_000):
    return round(np.abs(np.fft.rfft(audio)).argmax() * rate / len(audio), -2)


def saved(tab, folder):
    return procsynth.Scene.load(tab.download("#save", folder))


def drag(page, grip, right=0, down=0):
    grip.hover()
    box = grip.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2 + right, box["y"] + box["height"] / 2 + down, steps=5)
    page.mouse.up()


def test_a_new_recipe_is_tuned_and_exported_as_ten_takes(tab, page, folder, tmp_path, own_recipes):
    tab.ask("a zorb hums")
    assert pitch_hz(tab.hear()) == 500
    drag(page, page.get_by_label("Slider for pitch_hz (Hz)"), right=200)
    assert pitch_hz(tab.hear()) == 4000
    press(page, "Undo")  # the whole drag is one step
    assert pitch_hz(tab.hear()) == 500
    page.locator(named("pitch_hz (Hz)")).press_sequentially("1200")
    page.select_option(named("octave"), "upper")
    page.get_by_label("Slider for coils").press("ArrowRight")
    tab.set("shift_hz", 100)
    assert pitch_hz(tab.hear()) == 2500
    for label, value in {"gain (dB)": -6, "distance (m)": 2, "Duration (s)": 0.5, "Takes": 10}.items():
        tab.set(label, value)
    page.select_option(named("place"), "cave")
    tab.click("#download-tab")
    page.select_option(named("Sample rate"), label="48 kHz")
    page.select_option(named("Format"), label="WAV, 24-bit")
    for box in ("stereo", "loop", "stems", "scenes"):
        page.get_by_label(box, exact=True).check()
    expect(page.locator(".take")).to_have_count(10)

    zipfile.ZipFile(tab.download("#download-all", tmp_path)).extractall(tmp_path)
    clips = sorted(tmp_path.glob("*.wav"))
    assert [clip.stem for clip in clips] == [f"a_zorb_hums_seed{seed}" for seed in range(10)]
    forms = [(info.samplerate, info.subtype, info.channels, info.frames) for info in map(soundfile.info, clips)]
    assert forms == [(48_000, "PCM_24", 2, 24_000)] * 10
    assert np.allclose(soundfile.read(clips[0])[0][:, 0], tab.hear(), atol=1e-6)
    last = soundfile.read(clips[-1])[0]
    stems = [soundfile.read(stem)[0] for stem in clips[-1].with_suffix(".stems").iterdir()]
    assert np.allclose(sum(stems), last, atol=1e-6)
    procsynth.load_recipes(folder / "mine")
    scene = procsynth.Scene.load(clips[-1].with_suffix(".scene.toml"))
    (layer,) = scene.layers
    assert dict(layer.params) == {"pitch_hz": 1200, "octave": "upper", "coils": 2, "shift_hz": 100}
    assert (layer.gain_db, layer.distance_m, layer.place, scene.settings.seed) == (-6, 2, "cave", 9)
    assert np.allclose(procsynth.render(scene).audio, last, atol=1e-6)

    tab.click("#layer-tab")
    press(page, "Reset")
    assert pitch_hz(tab.hear(), 48_000) == 500


def test_layers_are_moved_trimmed_soloed_added_and_drawn_anew(tab, page, tmp_path):
    expect(page.locator("#understanding")).to_contain_text("count = 3")
    expect(page.locator(".lane.hue0 .marks i")).to_have_count(3)
    second_px = page.locator(".track").first.bounding_box()["width"] / 4
    before = procsynth.render(saved(tab, tmp_path))
    drag(page, page.locator(".lane.hue0 .bar"), right=second_px)
    drag(page, page.locator(".lane.hue1 .bar .end"), right=-2 * second_px)
    press(page, "Add a layer")
    page.keyboard.type("heavy rain")
    page.locator(".card", has_text="effort =").first.get_by_role("button", name="Add as a layer").click()
    clip = procsynth.render(saved(tab, tmp_path))
    barks_s = [[event.start_s for event in take.events if event.layer == 0] for take in (before, clip)]
    assert (len(barks_s[1]), barks_s[1][0]) == (3, pytest.approx(barks_s[0][0] + 1, abs=0.02))
    assert clip.scene.layers[1].end_s == pytest.approx(2, abs=0.02)

    dog, birds, rain, *_ = clip.stems.values()
    press(page, "Mute: birds chirp")
    assert np.allclose(tab.hear(), clip.audio - birds, atol=1e-6)
    press(page, "Solo: dog bark")
    press(page, "Solo: rain fall")
    assert np.allclose(tab.hear(), dog + rain, atol=1e-6)
    press(page, "Solo: dog bark")
    press(page, "Draw anew: dog bark")
    assert np.corrcoef(tab.hear(), rain)[0, 1] > 0.9999
    press(page, "Solo: rain fall")
    press(page, "Solo: dog bark")
    assert abs(np.corrcoef(tab.hear(), dog)[0, 1]) < 0.5


def test_a_curve_is_drawn_dragged_and_heard(tab, page, tmp_path):
    tab.ask("a zorb hums")
    press(page, "Curve for gain (dB)")
    drag(page, page.locator(".plot b").last, down=200)
    press(page, "Add a point")
    tab.set("gain, point 2: seconds", 1)
    tab.set("gain, point 2: value", 0)
    assert dict(saved(tab, tmp_path).layers[0].gain_db) == {0: 0, 1: 0, 4: -40}
    expect(page.locator(".track polyline")).to_have_count(1)
    levels_db = 20 * np.log10(tab.hear().reshape(40, -1).std(axis=1))
    assert levels_db[25] - levels_db[8] == pytest.approx(-20.7, abs=3)


def test_a_loop_plays_through_a_change_and_keys_step_through_takes(tab, page):
    page.get_by_label("loop", exact=True).check()
    tab.settle()
    tab.run("() => { played.length = 0 }")
    page.keyboard.press("Space")
    wait_for(lambda: tab.run("() => +picture.style.getPropertyValue('--played') > 0"))
    page.get_by_label("Slider for retro").press("End")
    wait_for(lambda: tab.run("() => played.length == 2"))
    assert tab.run("() => [played[1].loop, played[1].offset > 0]") == [True, True]
    for width in (390, 1280):
        page.set_viewport_size({"width": width, "height": 700})
        page.get_by_label("Slider for tempo").scroll_into_view_if_needed()
        expect(page.locator("#picture")).to_be_in_viewport(ratio=1)
        assert tab.run("() => document.documentElement.scrollWidth") == width
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_text("Play")

    page.get_by_label("play after a change").check()
    tab.set("Duration (s)", 0.5)
    expect(page.locator("#play")).to_have_text("Stop")
    tab.set("Takes", 12)
    press(page, "Next takes")
    assert tab.texts(".take") == [f"Seed {seed}" for seed in range(10, 20)]
    page.keyboard.press("ArrowRight")
    expect(page.locator("#take-name")).to_have_text("Seed 11")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    assert (tab.texts(".take")[0], tab.texts(".take[aria-pressed=true]")) == ("Seed 0", ["Seed 9"])


def test_kept_takes_of_several_prompts_download_together(tab, page, tmp_path):
    tab.set("Seed", 9)
    tab.click(".take:nth-child(2)")
    press(page, "Keep")
    tab.ask("a door slams, one-shot")
    tab.click(".take:nth-child(3)")
    slam = procsynth.render("a door slams, one-shot", seed=10, variation=3)
    assert np.allclose(tab.hear(), slam.audio, atol=1e-6)
    press(page, "Keep")
    tab.click("#download-tab")
    page.select_option(named("Format"), label="FLAC, 16-bit")
    page.select_option(named("Sample rate"), label="44.1 kHz")
    with zipfile.ZipFile(tab.download("#download-kept", tmp_path)) as archive:
        rates = {name: soundfile.info(archive.open(name)).samplerate for name in archive.namelist()}
    dog = "a_large_dog_barks_three_times_with_birds_in_the_background"
    assert rates == {f"{dog}_seed10.flac": 44_100, "a_door_slams_one_shot_seed10_var03.flac": 44_100}


def test_messages_stand_by_their_cause_and_go_with_it(tab, page):
    def knob(label):
        return page.locator(".knob", has=page.locator(named(label)))

    for typed, complaint in (("", "Type a whole number."), ("1.5", "It is still 0"), ("2", "")):
        tab.set("Seed", typed)
        assert complaint in tab.texts("#settings .complaint")[0]
    assert tab.texts("#settings .complaint") == ["", "", ""]
    expect(knob("pan")).to_contain_text("only in stereo")
    tab.set("gain (dB)", 20)
    expect(knob("gain (dB)")).to_contain_text("turned down by")
    press(page, "birds chirp")
    press(page, "Solo: birds chirp")
    levels_db = []
    for distance_m in (10, 40):
        tab.set("distance (m)", distance_m)
        levels_db.append(20 * np.log10(tab.hear().std()))
    assert levels_db[0] - levels_db[1] > 6
    tab.ask("a zorb hums")
    tab.set("paint", 1)
    expect(knob("paint")).to_contain_text("no difference")
    expect(knob("tempo")).to_contain_text("no events")
    tab.ask("un chien aboie")
    expect(page.locator("#understanding")).to_contain_text("only English")
    tab.type("#prompt", "")
    tab.press("#prompt", "Enter")
    expect(page.locator("#asking .problem")).to_contain_text("empty")
    tab.ask("a bell rings")
    expect(page.locator(".problem, .warning")).to_have_count(0)


def test_a_saved_recipe_takes_effect_and_a_broken_one_is_shown(tab, page, folder, tmp_path):
    file = folder / "mine/zorb.py"
    tab.ask("a zorb hums")
    page.select_option(named("octave"), "upper")
    tab.set("coils", 2)
    tab.download("#download-take", tmp_path)  # so the next one need not wait for its worker to start
    with page.expect_response("**/status"):
        pass  # the page will not look again for a second, so the download is the first to meet the broken file
    file.write_text(RECIPE + f"raise ValueError('{MARKUP}')")
    press(page, "Download this take")
    expect(page.locator("#take-messages")).to_contain_text(f"zorb.py, line 22: ValueError: {MARKUP}")
    assert pitch_hz(tab.hear()) == 1000
    expect(page.locator("#take-download .problem")).to_contain_text("zorb.py")
    file.write_text(RECIPE.replace("= 500", "= 700").replace("coils", "turns"))
    expect(page.locator("#understanding")).to_contain_text("no longer takes coils = 2")
    expect(page.get_by_label("Slider for turns")).to_be_visible()
    assert pitch_hz(tab.hear()) == 1400
    expect(page.locator(".problem")).to_have_count(0)


def test_an_endless_recipe_is_an_error_until_it_is_mended(tab, page, folder):
    file = folder / "mine/zorb.py"
    tab.ask("a zorb hums")
    file.write_text(RECIPE.replace("    return sum", "    while octave == 'upper':\n        pass\n    return sum"))
    page.select_option(named("octave"), "upper")
    expect(page.locator("#take-messages .problem")).to_contain_text("endless loop in zorb hum")
    file.write_text(RECIPE)
    assert pitch_hz(tab.hear()) == 1000


def test_tuning_goes_on_during_a_long_download_which_can_be_cancelled(tab, page, tmp_path):
    tab.ask("a zorb hums")
    tab.set("Takes", 100)
    tab.click("#download-tab")
    page.get_by_label("plots").check()
    press(page, "Download all 100 takes")
    tab.click("#layer-tab")
    page.select_option(named("octave"), "upper")
    assert pitch_hz(tab.hear()) == 1000
    tab.click("#download-tab")
    press(page, "Cancel")
    expect(page.locator("#all-download")).to_have_text("Cancelled.")
    page.get_by_label("plots").uncheck()
    assert pitch_hz(soundfile.read(tab.download("#download-take", tmp_path))[0]) == 1000


def test_the_catalogue_leads_to_a_sound_and_text_stays_text(tab, page):
    page.get_by_role("tab", name="Catalogue").click()
    press(page, "Yours 1")
    expect(page.locator(".card")).to_contain_text(MARKUP)
    page.get_by_label("Search").fill("zrb")
    press(page, "zorb")
    press(page, "Use as the prompt")
    expect(page.get_by_label("Prompt")).to_have_value("zorb")
    expect(page.locator("#layer")).to_contain_text(MARKUP)
    tab.ask(f'../a bell rings "{MARKUP}"')
    expect(page.locator("#understanding .warning").first).to_contain_text("onerror")
    expect(page.locator("#asking img, #right img")).to_have_count(0)


def test_two_tabs_show_one_work(tab, page, studio):
    with visit(*studio) as other:
        other.locator(named("size")).fill("0.1")
        expect(page.locator(named("size"))).to_have_value("0.1")
        tab.set("age", 0.9)
        other.reload()
        expect(other.locator(named("age"))).to_have_value("0.9")
        expect(other.locator(named("size"))).to_have_value("0.1")


def test_it_serves_no_files_but_its_own_and_no_other_site(studio, folder):
    browser, address = studio
    for path in ("mine/zorb.py", "..%2Froutes.py", f"{'..%2F' * 20}{folder}/mine/zorb.py"):
        assert browser.request.get(address + path).status == 404, path
    assert browser.request.get(address, headers={"host": "other.invalid"}).status == 400
    assert browser.request.post(f"{address}api/status", headers={"origin": "http://other.invalid"}).status == 403
