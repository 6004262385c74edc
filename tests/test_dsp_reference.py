"""docs/dsp.md is what the docstrings say, and what they show is true."""

import doctest

import numpy as np
import pytest

from procsynth import dsp
from scripts.build_dsp_reference import PAGE, documented, page

every_name = pytest.mark.parametrize("name", documented())


def test_the_page_is_current_and_names_everything_public():
    text = PAGE.read_text(encoding="utf-8")
    assert text == page(), "run python scripts/build_dsp_reference.py"
    assert [name for name in dsp.__all__ if f"`{name}`" not in text] == []


@every_name
def test_its_example_runs(name):
    names = {"dsp": dsp, "np": np, "take": dsp.Take(seed=1)} | {public: getattr(dsp, public) for public in dsp.__all__}
    examples = doctest.DocTestFinder().find(getattr(dsp, name), name, module=False, globs=names)
    assert not any(doctest.DocTestRunner().run(example).failed for example in examples)
