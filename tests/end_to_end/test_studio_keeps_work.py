"""Each way in which work could be lost. STUDIO_BROWSER=firefox runs them in Firefox."""

import os
from contextlib import ExitStack, closing
from dataclasses import replace

import numpy as np
import pytest
import soundfile
from browsing import server
from relay import Relay
from studio_tab import chromium_tab, firefox_tab, named, wait_for

import procsynth

DOOR = "a door slams"


class Studio:
    def __init__(self, folder, relay):
        self._folder, self.relay, self._running = folder, relay, ExitStack()

    def start(self, *arguments):
        self.address = self._running.enter_context(server(self._folder, "studio", *arguments))
        self.relay.lead_to(self.address)

    def close(self):
        self._running.close()


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    procsynth.parse(DOOR).save(folder / "door.toml")
    with closing(Relay()) as relay, closing(Studio(folder, relay)) as studio:
        studio.start("door.toml")
        yield studio


@pytest.fixture(scope="module")
def browser(studio, tmp_path_factory):
    launch = {"chromium": chromium_tab, "firefox": firefox_tab}[os.environ.get("STUDIO_BROWSER", "chromium")]
    with launch(tmp_path_factory.mktemp("downloads")) as tab:
        tab.visit(studio.relay.address)
        yield tab
        tab.close()


@pytest.fixture
def tab(browser):
    """With the command's door, whose size and weight have been tuned."""
    browser.start_afresh()
    browser.press(named("Slider for size"), "End")
    browser.set("weight", 0.5)
    return browser


def door(prompt=DOOR, size=1, seed=0, **fields):
    scene = procsynth.parse(prompt)
    first, *others = scene.layers
    tuned = replace(first, params={**first.params, "size": size}, weight=0.5, **fields)
    return procsynth.render(replace(scene, layers=[tuned, *others]), seed).audio


def is_same(heard, wanted):
    return heard.shape == wanted.shape and np.allclose(heard, wanted, atol=1e-6)


def test_a_reload_and_a_new_tab_have_the_same_scene_takes_and_history(tab, studio):
    tab.click(".take:nth-child(2)")
    tab.click("#keep")
    tab.type("#prompt", "half a thought")

    def reopen():
        tab.close()
        tab.visit(studio.relay.address)

    for come_back in (tab.reload, reopen):
        come_back()
        assert [tab.value(label) for label in ("Prompt", "size", "weight")] == ["half a thought", "1", "0.5"]
        assert (tab.texts(".take"), tab.texts("#keep")) == (["Seed 0", "Seed 1", "Seed 2"], ["Kept"])
        assert is_same(tab.hear(), door(seed=1))
    tab.click("#undo")
    tab.click("#undo")
    assert is_same(tab.hear(), door())


def test_a_saved_scene_opens_again_and_a_bad_file_changes_nothing(tab, tmp_path):
    file = tab.download("#save", tmp_path)
    assert file.name == "a_door_slams.scene.toml"
    assert is_same(procsynth.render(procsynth.Scene.load(file)).audio, door())
    tab.ask("a bell rings")
    file.write_text(file.read_text(), encoding="utf-16", newline="\r\n")  # as Notepad may save it
    tab.upload("#file", file)
    tab.until("#file-messages", "Opened a_door_slams.scene.toml")
    assert is_same(tab.hear(), door())

    (bad := tmp_path / "bad.toml").write_text(file.read_text(encoding="utf-16").replace("weight", "wieght"))
    tab.upload("#file", bad)
    tab.until("#file-messages .problem", "did you mean 'weight'")
    tab.ask(f"{DOOR}.")
    assert is_same(tab.hear(), door())
    assert tab.texts("#file-messages .problem") == []


def test_a_change_made_offline_is_kept_and_heard_later(tab, studio):
    tab.settle()
    tab.run("() => { window.neverReloaded = true }")
    studio.relay.cut()
    tab.press(named("Slider for size"), "Home")
    tab.until("#player .problem", "does not answer")
    studio.relay.lead_to(studio.address)
    assert is_same(tab.hear(), door(size=0))
    assert (tab.texts("#player .problem"), tab.run("() => window.neverReloaded")) == ([], True)


def test_rewording_keeps_the_tuning_and_auditioning_changes_nothing(tab):
    tab.ask(f"{DOOR} ")
    assert is_same(tab.hear(), door())
    tab.ask(longer := f"{DOOR} with rain in the background")
    assert is_same(tab.hear(), door(longer))

    tab.click("#catalogue-tab")
    tab.type("#search", "wooden door")
    tab.until(".card", "material = wood")
    tab.run("() => { played.length = 0 }")
    tab.click(".card button")
    wait_for(lambda: tab.run("() => played.length"))
    assert is_same(tab.last_played(), procsynth.render("wooden door", one_shot=True).audio)
    assert is_same(tab.hear(), door(longer))


def test_undo_and_redo_cover_every_change(tab):
    def shown():
        labels = ("Prompt", "Seed", "Duration (s)")
        pressed = tab.texts("#lanes [aria-pressed=true]:not(.name), #keep")
        return [*map(tab.value, labels), tab.texts(".lane .name"), pressed, hash(tab.hear().tobytes())]

    changes = [
        lambda: tab.ask(f"{DOOR} and a cat meows"),
        lambda: tab.set("Duration (s)", 1.5),
        lambda: tab.press(named("Slider for size"), "Home"),
        lambda: tab.click(named("Mute: cat meow")),
        lambda: tab.click(named("Draw anew: door slam")),
        lambda: tab.click(".take:nth-child(3)"),
        lambda: tab.click("#keep"),
        lambda: tab.click("#reset"),
        lambda: tab.click(named("Remove: door slam")),
    ]
    states = [shown()]
    for change in changes:
        change()
        states.append(shown())
        assert states[-1] != states[-2]
    for button, expected in (("#undo", states[-2::-1]), ("#redo", states[1:])):
        for state in expected:
            tab.click(button)
            assert shown() == state


def test_the_commands_file_keeps_changes_to_itself_and_can_be_undone_over_other_work(tab):
    def as_after_a_new_start():
        tab.run("() => localStorage.removeItem('procsynth studio 1: launch')")
        tab.reload()

    as_after_a_new_start()
    assert is_same(tab.hear(), door())
    tab.ask("a cat meows")
    tab.set("Seed", long_seed := 2**63 - 1)
    as_after_a_new_start()
    tab.until("#file-messages", "Opened door.toml")
    assert is_same(tab.hear(), procsynth.render(DOOR).audio)
    tab.click("#undo")
    assert is_same(tab.hear(), procsynth.render("a cat meows", long_seed).audio)


def test_a_restart_leaves_the_open_tab_its_door(tab, studio, tmp_path):
    """It comes last, as it leaves a studio with no file."""
    studio.close()
    tab.until("#player .problem", "does not answer")
    studio.start()
    file = tab.download("#download-take", tmp_path)
    assert file.name == "a_door_slams_seed0.wav"
    assert is_same(soundfile.read(file)[0], door())
    tab.press(named("Slider for size"), "Home")
    assert is_same(tab.hear(), door(size=0))
