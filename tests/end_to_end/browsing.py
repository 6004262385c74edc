"""A command's server and a real browser, with both watched for any reach beyond that server."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 180_000))  # only a failure waits this long
expect.set_options(timeout=PATIENCE_MS)

# As sitecustomize.py, so that it watches the command's workers too.
WATCH = """
import sys

def watch(event, arguments):
    binds_elsewhere = event == "socket.bind" and arguments[1][0] not in ("127.0.0.1", "::1")
    if binds_elsewhere or event in ("socket.connect", "socket.getaddrinfo"):
        print("NETWORK", event, arguments, file=sys.stderr)
        raise OSError("refused by the test")

sys.addaudithook(watch)
"""


@contextmanager
def server(folder, *arguments, **environment):
    """Gives the page's address. The command must stop cleanly, with no error printed and no files left."""
    scratch, log = folder / "scratch", folder / "errors.log"
    scratch.mkdir(exist_ok=True)
    (site := folder / "site").mkdir(exist_ok=True)
    (site / "sitecustomize.py").write_text(WATCH)
    environment |= {"TMPDIR": str(scratch), "PYTHONPATH": os.pathsep.join([str(site), *sys.path])}
    command = [sys.executable, "-m", "procsynth", *arguments, "--port", "0"]
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, cwd=folder, env=os.environ | environment, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as process,
    ):
        try:
            line = next((line for line in process.stdout if line.startswith("Open")), None)
            assert line, log.read_text()
            yield re.search(r"http://127\.0\.0\.1:\d+/", line)[0]
        finally:
            process.terminate()
    errors = [line for line in log.read_text().splitlines() if not line.startswith("procsynth: compiling")]
    assert (process.returncode, errors, list(scratch.iterdir())) == (0, [], [])


@contextmanager
def chromium():
    """It can reach no other machine. Its tabs share their storage."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "these tests need chromium on the PATH"
    offline = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*offline, "--disable-gpu"])
        context = browser.new_context(viewport={"width": 1280, "height": 800})
        context.set_default_timeout(PATIENCE_MS)
        yield context


def is_fault(status):
    return status >= 400 and status != 422


@contextmanager
def visit(browser, address):
    """A new tab. A request to another server, a failed one, a dialog or a script's error fails the test.

    Status 422 is how the studio refuses bad input.
    """
    faults, own = [], (address, "data:", "blob:")
    with browser.new_page() as page:
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        # What the page's own policy stops never becomes a request.
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("response", lambda response: is_fault(response.status) and faults.append(response.url))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(address)
        yield page
    assert faults == []
