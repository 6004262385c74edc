"""A program, a command line or a scene file that was written for a release keeps working. More may be added."""

import json
from pathlib import Path

import pytest

from scripts.record_surface import surface

RELEASES = sorted((Path(__file__).parent / "stored").glob("surface_*.json"))
POSITIONAL = ("positional_only", "positional_or_keyword")


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def current():
    return surface()


def positional(arguments):
    return [name for name, (kind, *_) in arguments.items() if kind in POSITIONAL]


def broken_calls(old, new):
    if positional(new)[: len(positional(old))] != positional(old):
        yield f"no longer starts with {positional(old)}"
    for name, (kind, *default) in old.items():
        new_kind, *new_default = new.get(name, ["gone"])
        if new_kind not in (kind, "positional_or_keyword"):
            yield f"{name} was {kind}, and is {new_kind}"
        elif default and new_default != default:
            yield f"{name} had the default {default}, and has {new_default}"
    for name, (kind, *default) in new.items():
        if name not in old and not default and not kind.startswith("var_"):
            yield f"{name} is new and has no default"


def broken_options(old, new):
    for way, use in old.items():
        if new.get(way) not in (use, use.removeprefix("required ")):
            yield f"{way} was a {use}, and is {new.get(way, 'gone')}"
    yield from (f"{way} is new and required" for way in new.keys() - old if new[way].startswith("required"))


def covers(new, old):
    if "options" in old:
        return set(new.get("options", ())) >= set(old["options"])
    same_meaning = (
        "low" in new and new.get("unit") == old.get("unit") and new.get("follows", 0) >= old.get("follows", 0)
    )
    return same_meaning and new["low"] <= old["low"] and new["high"] >= old["high"]


@pytest.mark.parametrize("section", ["python", "commands", "sources", "places"])
def test_no_name_is_gone(released, current, section):
    assert sorted(released[section].keys() - current[section]) == []


def test_every_call_is_still_accepted(released, current):
    calls = {name: old for name, old in released["python"].items() if old is not None}
    assert [
        f"{name}: {fault}" for name, old in calls.items() for fault in broken_calls(old, current["python"][name] or {})
    ] == []


def test_every_command_line_is_still_accepted(released, current):
    assert [
        f"{name}: {fault}"
        for name, old in released["commands"].items()
        for fault in broken_options(old, current["commands"][name])
    ] == []


def test_every_source_still_does_every_action_with_every_value(released, current):
    faults = []
    for source, actions in released["sources"].items():
        for action, owner in actions.items():
            if action not in current["sources"][source]:
                faults.append(f"{source} {action} is gone")
                continue
            parameters = current["recipes"][f"{current['sources'][source][action]} {action}"]
            for name, old in released["recipes"][f"{owner} {action}"].items():
                if not covers(parameters.get(name, {}), old):
                    faults.append(f"{source} {action}: {name} was {old}, and is {parameters.get(name, 'gone')}")
    assert faults == []


@pytest.mark.parametrize(
    "new",
    [
        {"b": ["positional_or_keyword", "1"], "a": ["positional_or_keyword"]},
        {"a": ["positional_or_keyword"]},
        {"a": ["positional_or_keyword"], "b": ["keyword_only", "1"]},
        {"a": ["positional_or_keyword"], "b": ["positional_or_keyword", "2"]},
        {"a": ["positional_or_keyword"], "b": ["positional_or_keyword", "1"], "c": ["keyword_only"]},
    ],
    ids=["swapped", "removed", "keyword only", "another default", "newly required"],
)
def test_a_breaking_change_to_a_call_is_noticed(new):
    assert list(broken_calls({"a": ["positional_or_keyword"], "b": ["positional_or_keyword", "1"]}, new))
