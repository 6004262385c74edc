"""docs/dsp.md is what the docstrings say, and what they show is true."""

import doctest
import inspect

import numpy as np
import pytest

from procsynth import dsp
from scripts.build_dsp_reference import PAGE, documented, page, parsed

every_name = pytest.mark.parametrize("name", documented())
EXPLAINED_ONCE = {"take", "audio", "duration_s"}
MADE_BY_A_FUNCTION = {"Body"}


def test_the_page_is_current_and_names_everything_public():
    text = PAGE.read_text(encoding="utf-8")
    assert text == page(), "run python scripts/build_dsp_reference.py"
    assert [name for name in dsp.__all__ if f"`{name}`" not in text] == []


@every_name
def test_its_example_runs(name):
    names = {"dsp": dsp, "np": np, "take": dsp.Take(seed=1)}
    examples = doctest.DocTestFinder().find(getattr(dsp, name), name, module=False, globs=names)
    assert not any(doctest.DocTestRunner().run(example).failed for example in examples)


@every_name
def test_it_has_an_example_and_explains_every_argument(name):
    value = getattr(dsp, name)
    docstring = parsed(value)
    explained = {argument.strip("* ") for entry in docstring.params for argument in entry.arg_name.split(",")}
    arguments = set() if name in MADE_BY_A_FUNCTION else set(inspect.signature(value).parameters)
    assert explained - EXPLAINED_ONCE == arguments - EXPLAINED_ONCE
    assert docstring.examples
