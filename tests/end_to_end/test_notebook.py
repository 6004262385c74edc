"""The entry's notebook as the organisers would run it: in a new environment, with no network after the install."""

import itertools
import json
import os
import re
import socket
import subprocess
import sys
import venv
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

from procsynth.cli import main
from procsynth.evaluate.clip_format import check_folder
from procsynth.evaluate.prompt_sets import find_set
from procsynth.prompt_lists.reading import read_prompts

ROOT = Path(__file__).parents[2]
# Not the newest, so that a replacement would show.
OLDER_NUMPY = "2.0.2" if sys.version_info < (3, 13) else "2.3.4"
ODD_PROMPTS = [
    *("", " \t\n", "?!", "0", "nan", "blorf gribbles", "🐶🔔", "犬が吠える", "un chien aboie", "\0\x1b[31m", "\ud800"),
    *("../../a dog", "=1+1", 'a "dog" {barks} $HOME 100%', "A DOG IS BARKING!!!", "with in the background"),
    *("a piano plays", "a man says hello", "silence", "no dog barks", "a dog barks 1000000000000 times"),
    *("a dog barks zero times", "a thousand cats meow", "a dog barks, " * 100, "x" * 5000, "a door slams then " * 30),
]

BEFORE = """
import os, numpy
numpy_before = numpy.__version__, os.stat(numpy.__file__).st_mtime_ns
"""
# ZeroMQ opens the kernel's own connections from C, so they never reach the hook.
GUARD = """
import socket, sys, time
refused = []

def refuse(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo", "socket.gethostbyname"):
        refused.append(event)
        raise PermissionError(event)

sys.addaudithook(refuse)
started = time.perf_counter(), time.process_time()
"""
AFTER = """
import importlib.metadata
facts = {{
    "clock_s": time.perf_counter() - started[0],
    "processor_s": time.process_time() - started[1],
    "numpy": [numpy_before, (importlib.metadata.version("numpy"), os.stat(numpy.__file__).st_mtime_ns)],
    "package": procsynth.__file__,
    "keys_are_the_prompts": list(clips) == prompts,
    "refused_in_the_run": list(refused),
}}
try:
    socket.socket().connect(("127.0.0.1", {port}))
except PermissionError:
    facts["guard_works"] = True
print(json.dumps(facts))
"""


def the_prompts():
    sounds = [row.prompt for row in read_prompts(find_set("catalogue"))]
    backgrounds = [*(f" with {name} in the background" for name in ("water", "traffic", "crowd", "birds")), ""]
    scenes = map("".join, zip(itertools.cycle(sounds), itertools.cycle(backgrounds)))
    return [*ODD_PROMPTS, *itertools.islice(scenes, 250 - len(ODD_PROMPTS))]


def built_notebook(folder):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    (wheel,) = folder.glob("*.whl")
    docs = (ROOT / "docs/challenge.md").read_text(encoding="utf-8")
    authors = folder / "authors.toml"
    authors.write_text(re.search(r"```toml\n(.*?)```", docs, re.DOTALL)[1])
    assert main(["submission", "--authors", str(authors), "--source", str(wheel), "-o", str(folder / "entry")]) == 0
    return next(folder.glob("entry/*.ipynb"))


def install_kernel(folder):
    """It goes where Jupyter looks if JUPYTER_PATH is `folder`."""
    venv.create(folder, with_pip=True)
    python = str(folder / ("Scripts" if os.name == "nt" else "bin") / "python")
    subprocess.run([python, "-m", "pip", "install", "-q", "ipykernel", f"numpy=={OLDER_NUMPY}"], check=True)
    (folder / "kernels/fresh").mkdir(parents=True)
    command = [python, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (folder / "kernels/fresh/kernel.json").write_text(json.dumps({"argv": command, "display_name": "fresh"}))


def test_the_notebook_renders_250_prompts_offline_in_a_new_environment(tmp_path, monkeypatch, capsys):
    for name in ("PYTHONPATH", "NUMBA_CACHE_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "venv"))
    path = built_notebook(tmp_path)
    install_kernel(tmp_path / "venv")

    book = nbformat.read(path, as_version=4)
    install, *rest = book.cells
    (prompts_cell,) = (cell for cell in rest if "\nprompts = [" in cell.source)
    prompts_cell.source = f"prompts = {the_prompts()!a}"
    with socket.create_server(("127.0.0.1", 0)) as own_server:  # for the guard to refuse
        after = new_code_cell(AFTER.format(port=own_server.getsockname()[1]))
        book.cells = [new_code_cell(BEFORE), install, new_code_cell(GUARD), *rest, after]
        NotebookClient(book, kernel_name="fresh", timeout=1500, resources={"metadata": {"path": path.parent}}).execute()

    facts = json.loads("".join(output.text for output in after.outputs if output.name == "stdout"))
    with capsys.disabled():
        print("\nAfter the install: {clock_s:.0f} s by the clock, {processor_s:.0f} s on the processor".format(**facts))
    outputs = [output for cell in rest for output in cell.get("outputs", [])]
    printed = "".join(output.get("text", "") for output in outputs)
    assert "250 of 250 clips are 4 s" in printed
    assert re.findall(".*FAILED.*", printed) == []
    assert sum("<audio" in output.get("data", {}).get("text/html", "") for output in outputs) == 6
    assert (facts["keys_are_the_prompts"], facts["refused_in_the_run"], facts["guard_works"]) == (True, [], True)
    assert facts["numpy"][0] == facts["numpy"][1]
    assert Path(facts["package"]).is_relative_to(tmp_path / "venv")
    assert list(check_folder(next(path.parent.glob("clips_*/audio"))).values()) == [[]] * 250
