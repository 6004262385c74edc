"""Writes the repository's copy of the challenge notebook: python scripts/build_notebook.py"""

from pathlib import Path

from procsynth.submission.notebook import notebook

COPY = Path(__file__).parent.parent / "notebooks" / "dcase2024_task7.ipynb"

if __name__ == "__main__":
    COPY.write_text(notebook(), encoding="utf-8", newline="\n")
