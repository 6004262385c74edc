"""The Colab notebook, from the cells in notebook.md."""

import re
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from .authors import Entrants

_CELLS = Path(__file__).with_suffix(".md")
_IN_A_CLONE = 'SOURCE = ".."'


def notebook(requirement: str | None = None, entrants: Entrants | None = None) -> str:
    """With no arguments, the copy for the repository, which installs the clone that it lies in."""
    _, *parts = re.split(r"^```(?:python)?\n", _CELLS.read_text(encoding="utf-8"), flags=re.MULTILINE)
    if requirement:
        parts[0] = parts[0].replace(_IN_A_CLONE, f"SOURCE = {requirement!r}")
    if entrants:
        # In a code block, neither Markdown, HTML nor MathJax reads anything into a name.
        lines = [entrants.label, *(f"{author.name}, {author.affiliation}" for author in entrants.authors)]
        parts[1] += "".join(f"    {line}\n" for line in lines)
    cells = [
        (new_markdown_cell if index % 2 else new_code_cell)(part.strip(), id=f"cell-{index}")
        for index, part in enumerate(parts)
        if part.strip()
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return f"{nbformat.writes(new_notebook(cells=cells, metadata={'kernelspec': kernel}))}\n"
