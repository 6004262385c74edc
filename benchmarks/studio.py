"""The time from a slider's move until the page starts the changed sound, for scenes of 4 s.

python benchmarks/studio.py    # needs the dev extra, and Chromium on the PATH

Both moments are taken in the page. The sound card's own delay comes on top. Every other move follows a pause, so that
it may find the worker busy with the takes that are not heard.
"""

import re
import shutil
import statistics
import subprocess
import sys

from playwright.sync_api import Page, sync_playwright

PROMPTS = (
    "a large dog barks three times with birds in the background",
    "a heavy wooden door slams in a cave",
    "footsteps on gravel with heavy rain in the background",
    "a car passes, then a crowd cheers, with wind in the background",
)
MOVES = 12
PAUSE_MS = 300
TARGET_MS = 500
PATIENCE_MS = 300_000  # the first take may compile the kernels
MOVE = """([share, pauseMs]) => new Promise((done) => setTimeout(() => {
    const start = AudioBufferSourceNode.prototype.start, moved = performance.now();
    AudioBufferSourceNode.prototype.start = function (...times) {
        AudioBufferSourceNode.prototype.start = start;
        start.apply(this, times);
        done(performance.now() - moved);
    };
    const slider = document.querySelector("#layer input[type=range]");
    slider.value = +slider.min + share * (slider.max - slider.min);
    slider.dispatchEvent(new Event("input"));
}, pauseMs))"""


def delays_ms(page: Page, prompt: str) -> list[float]:
    page.fill("#prompt", prompt)
    with page.expect_response("**/api/read"):
        page.press("#prompt", "Enter")
    page.wait_for_timeout(PAUSE_MS)
    page.wait_for_selector(".take.waiting", state="detached")
    return [page.evaluate(MOVE, [(move + 0.5) / MOVES, PAUSE_MS * (move % 2)]) for move in range(MOVES)]


def report(label: str, times_ms: list[float]) -> None:
    print(f"median {statistics.median(times_ms):4.0f} ms, slowest {max(times_ms):4.0f} ms  {label}")


def measure(address: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        page, all_ms = browser.new_page(), []
        page.set_default_timeout(PATIENCE_MS)
        page.goto(address)
        for prompt in PROMPTS:
            report(prompt, times_ms := delays_ms(page, prompt))
            all_ms += times_ms
        report(f"{sum(ms <= TARGET_MS for ms in all_ms)} of {len(all_ms)} moves within {TARGET_MS} ms", all_ms)


def main() -> None:
    command = [sys.executable, "-m", "procsynth", "studio", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            measure(re.findall(r"http://\S+", server.stdout.readline())[0])
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
