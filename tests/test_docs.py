import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(path):
    return path.read_text(encoding="utf-8")


def test_the_catalogue_is_current():
    current = runpy.run_path(str(ROOT / "scripts/build_catalogue.py"))["page"]()
    assert text(ROOT / "docs/catalogue.md") == current, "run python scripts/build_catalogue.py"


@pytest.mark.parametrize("page", [page for page in PAGES if "```python" in text(page)], ids=lambda page: page.name)
@pytest.mark.sweep
def test_the_examples_run(page, own_recipes, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {}
    for example in re.findall(r"```python\n(.*?)```", text(page), re.DOTALL):
        exec(example, namespace)
    assert "procsynth" in namespace or "dsp" in namespace


def test_ci_runs_the_readmes_test_command():
    (command,) = [line for line in text(ROOT / "README.md").splitlines() if line.endswith("pytest -q")]
    assert command in text(ROOT / ".ci/run")
