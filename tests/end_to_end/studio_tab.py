"""The studio as a designer uses it, in few enough moves that both browsers can make them."""

import base64
import shutil
import time
from contextlib import ExitStack, contextmanager

import numpy as np
from browsing import PATIENCE_MS, chromium, visit

# Notes each sound that the page sends to the loudspeakers.
LISTEN = """() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function (when, offset) {
        played.push({buffer: this.buffer, loop: this.loop, offset});
        start.call(this, when, offset);
    };
}"""
LAST_PLAYED = """() => {
    const bytes = new Uint8Array(played.at(-1).buffer.getChannelData(0).buffer);
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""


def named(label):
    return f'[aria-label="{label}"]'


def wait_for(condition):
    given_up_at = time.monotonic() + PATIENCE_MS / 1000
    while not (found := condition()):
        assert time.monotonic() < given_up_at, "it never came about"
        time.sleep(0.03)
    return found


class Tab:
    """A browser adds `visit`, `close`, `reload`, `run`, `click`, `type`, `press`, `upload` and `download`."""

    def ready(self):
        self.until("main:not([inert])")
        self.run(LISTEN)
        self.run("() => switches.querySelector(':last-child > :checked')?.click()")  # no playing after each change
        self.settle()

    def start_afresh(self):
        """As on a first visit. A new tab would take longer."""
        self.run("() => localStorage.clear()")
        self.reload()

    def settle(self):
        """Until the take that is shown is that of the work."""
        self.until("#left:not(.outdated) #picture img:not([hidden])")

    def until(self, selector, text=""):
        wait_for(lambda: any(text in found for found in self.texts(selector)))

    def texts(self, selector):
        return self.run("selector => [...document.querySelectorAll(selector)].map(e => e.textContent)", selector)

    def value(self, label):
        return self.run("selector => document.querySelector(selector).value", named(label))

    def ask(self, prompt):
        self.type("#prompt", prompt)
        self.press("#prompt", "Enter")
        stored = "() => JSON.parse(localStorage['procsynth studio 1: work']).scene.prompt"
        wait_for(lambda: self.run(stored) == prompt)
        self.settle()

    def set(self, label, value):
        self.until(named(label))
        self.type(named(label), str(value))
        self.press(named(label), "Enter")

    def last_played(self):
        """Its first channel."""
        return np.frombuffer(base64.b64decode(self.run(LAST_PLAYED)), "<f4")

    def hear(self):
        self.settle()
        self.run("() => { played.length = 0; do play.click(); while (!played.length); play.click(); }")
        return self.last_played()


class ChromiumTab(Tab):
    def __init__(self, browser):
        self._browser, self._open = browser, ExitStack()

    def visit(self, address):
        self.page = self._open.enter_context(visit(self._browser, address))
        self.ready()

    def close(self):
        self._open.close()

    def reload(self):
        self.page.reload()
        self.ready()

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def click(self, selector):
        self.page.locator(selector).first.click()

    def type(self, selector, text):
        self.page.fill(selector, text)

    def press(self, selector, key):
        self.page.press(selector, key)

    def upload(self, selector, path):
        self.page.set_input_files(selector, path)

    def download(self, selector, folder):
        with self.page.expect_download() as started:
            self.click(selector)
        started.value.save_as(path := folder / started.value.suggested_filename)
        return path


class FirefoxTab(Tab):
    def __init__(self, driver, downloads):
        self._driver, self._downloads, self._home = driver, downloads, driver.current_window_handle

    def visit(self, address):
        self._driver.switch_to.new_window("tab")
        self._driver.get(address)
        self.ready()

    def close(self):
        self._driver.close()
        self._driver.switch_to.window(self._home)

    def reload(self):
        self._driver.refresh()
        self.ready()

    def run(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, selector):
        self._find(selector).click()

    def type(self, selector, text):
        from selenium.webdriver import Keys

        self._find(selector).send_keys(Keys.CONTROL, "a")
        self._find(selector).send_keys(text)

    def press(self, selector, key):
        from selenium.webdriver import Keys

        self._find(selector).send_keys({"Enter": Keys.ENTER, "End": Keys.END, "Home": Keys.HOME}[key])

    def upload(self, selector, path):
        self._find(selector).send_keys(str(path))

    def download(self, selector, folder):
        self.click(selector)
        wait_for(lambda: [file.suffix != ".part" and file.stat().st_size > 0 for file in self._files()] == [True])
        (file,) = self._files()
        return file.replace(folder / file.name)

    def _files(self):
        return list(self._downloads.iterdir())

    def _find(self, selector):
        return self._driver.find_element("css selector", selector)


@contextmanager
def chromium_tab(_):
    with chromium() as browser:
        yield ChromiumTab(browser)


@contextmanager
def firefox_tab(downloads):
    """By Selenium, as Playwright drives only a Firefox of its own making."""
    from selenium import webdriver

    firefox, geckodriver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    assert firefox and geckodriver, "these tests need Firefox and geckodriver on the PATH"
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox
    options.add_argument("-headless")
    for name, value in {"folderList": 2, "dir": str(downloads), "alwaysOpenPanel": False}.items():
        options.set_preference(f"browser.download.{name}", value)
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        driver.set_window_size(1280, 900)
        yield FirefoxTab(driver, downloads)
