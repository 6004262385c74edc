"""A row's own settings, in every form of list."""

import csv
import io
import json

import numpy as np
import pandas as pd
import pytest
from list_files import listed, workbook

from procsynth import ProcsynthError
from procsynth.prompt_lists.reading import prompt_list, read_prompts

HEADINGS = ["name", "Prompt", "Duration (s)", "Loop?", "Takes", "Status"]
CELLS = [["door", "a door slams, twice", 2.5, False, 3, "done"], ["rain", "rain", None, True, None, None]]
RECORDS = [dict(zip(HEADINGS, cells, strict=True)) for cells in CELLS]
COLUMNS = {name: [record[name] for record in RECORDS] for name in HEADINGS}


def delimited(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def markdown(rows):
    lines = [" | ".join("" if cell is None else str(cell) for cell in row) for row in rows]
    return "".join(f"| {line} |\n" for line in [lines[0], " | ".join(["---"] * len(rows[0])), *lines[1:]])


FILES = {
    "list.csv": delimited([HEADINGS, *CELLS]),
    "german.csv": delimited([HEADINGS, *CELLS], ";").replace("2.5", "2,5").replace("True", "WAHR"),
    "list.tsv": delimited([HEADINGS, *CELLS], "\t"),
    "list.txt": delimited([HEADINGS, *CELLS]),
    "list.json": json.dumps(RECORDS),
    "columns.json": json.dumps(COLUMNS),
    "groups.json": json.dumps({"doors": RECORDS[:1], "weather": {"wet": RECORDS[1:]}}),
    "list.jsonl": "\n".join(map(json.dumps, RECORDS)),
    "list.md": markdown([HEADINGS, *CELLS]),
    "table.txt": markdown([HEADINGS, *CELLS]),
    "list.xlsx": workbook({"Sounds": [HEADINGS, *CELLS]}),
}
OBJECTS = {
    "dictionaries": RECORDS,
    "columns": COLUMNS,
    "frame": pd.DataFrame(RECORDS),
    "frame with NA": pd.DataFrame(RECORDS).convert_dtypes(),
    "frame with an index": pd.DataFrame(RECORDS).set_index("name"),
    "a frame's records": pd.DataFrame(RECORDS).to_dict("records"),
}


@pytest.mark.parametrize("form", [*FILES, *OBJECTS])
def test_every_form_gives_the_same_rows_and_notice(tmp_path, form):
    found = listed(tmp_path, form, FILES[form]) if form in FILES else prompt_list(OBJECTS[form])
    assert [(row.file, row.prompt, row.options, row.error) for row in found.rows] == [
        ("door", "a door slams, twice", {"duration_s": 2.5, "loop": False, "variations": 3}, ""),
        ("rain", "rain", {"loop": True}, ""),
    ]
    assert [type(value) for value in found.rows[0].options.values()] == [float, bool, int]
    assert found.notices == ("columns not used: 'Status'",)


SPELLINGS = [
    ("duration_s", 2.5, "duration_seconds", [2.5, "2,5", "2.5 s", "2.5sec", "~2.5s", "2500 ms", "0:02.5", "2.500"]),
    ("duration_s", 0.75, "Duration", [0.75, np.float32(0.75), ".75", "7.5E-01", "750ms", "00:00:00,75"]),
    ("duration_s", 1.234, "Length", [1.234, "1,234"]),
    ("duration_s", 1.5, "Length (ms)", [1500, "1,500", "1.500", "1 500", "1,500.0", "1.5 s"]),
    ("duration_s", 90.0, "Target length [min]", [1.5, "1:30", "1 min 30 s", "1m30s", "90 seconds"]),
    ("duration_s", 0.25, "durationMs", [250]),
    ("duration_s", 2.0, "Seconds", [2]),
    ("duration_s", 2.0, "DURATION IN SECONDS", [2]),
    ("sample_rate", 48_000, "Sample Rate", [48_000.0, "48 kHz", "48k", 48, "48,000", "48.000 Hz", "48'000"]),
    ("sample_rate", 44_100, "samplerate (kHz)", [44.1, "44,1", "44.100 kHz", "44100 Hz"]),
    ("lufs", -16.5, "LUFS", [-16.5, "\u221216,5", "-16.5 LUFS", "'-16.5", "(16.5)", "16.5-"]),
    ("lufs", -23.0, "Target loudness (LUFS)", [-23]),
    ("seed", 1234, "Seed", [1234.0, np.int64(1234), "1,234", "1234.0"]),
    ("seed", 2**63 + 1, "random_seed", [2**63 + 1]),
    ("variations", 3, "# of Variations", [3, "x3", "3x", "3 takes"]),
    ("variations", 3, "num_variants", [3]),
    ("loop", True, "Looping (Y/N)", [True, np.True_, 1, 1.0, "Yes", "y", "x", "TRUE", "✔️", "loop", "Seamless"]),
    ("loop", False, "is_loop", [False, 0, "no", "FALSE", "no loop", "Non-looping"]),
    ("loop", True, "Type", ["Loop", "looping", "3D loop", "Ambience (looped)", "amb_loop"]),
    ("one_shot", True, "One-shot?", ["yes", "x", "one-shot"]),
    ("one_shot", True, "Loop / One Shot", ["One-shot", "OS", "once", "1 shot"]),
    (
        "one_shot",
        True,
        "Playback type",
        ["One\u2011shot", "OneShot", "one_shot", "single", "SFX (one-shot)", "2D one shot"],
    ),
    ("peak_db", -1.0, "True peak (dBTP)", [-1, "-1 dBTP", "\u22121 dBFS"]),
    ("momentary_lufs", -18.0, "Max momentary (LUFS)", [-18, "-18 LUFS"]),
    ("broadcast", True, "BWF", ["yes"]),
    ("ucs_names", True, "UCS names", ["yes"]),
    ("creator", "McN", "CreatorID", ["McN"]),
    ("project", "Dark Cave", "Project", [" Dark  Cave"]),
    ("dry", False, "Dry", ["no", "wet"]),
    ("stereo", True, "Channels", [2, "Stereo"]),
    ("stereo", False, "Mono/Stereo", ["mono"]),
    ("stereo", False, "Mono", ["x"]),
    ("format", "flac", "File format", ["FLAC", ".flac"]),
    ("bits", 24, "Bit depth", [24, "24-bit", "24 bits"]),
    ("bits", 32, "bits", ["32-bit float"]),
    *[(name, True, name.title(), ["yes", 1]) for name in ("stems", "labels", "captions", "scenes", "plot", "strict")],
]


@pytest.mark.parametrize(("option", "value", "heading", "cells"), SPELLINGS)
def test_headings_and_values_as_people_type_them(option, value, heading, cells):
    found = prompt_list([{"prompt": "rain", heading: cell} for cell in cells])
    assert [(row.options, row.error) for row in found.rows] == [({option: value}, "")] * len(cells)
    assert {type(row.options[option]) for row in found.rows} == {type(value)}
    assert found.notices == ()


def test_a_type_column_may_hold_other_things_too():
    found = prompt_list(
        [{"prompt": "rain", "Type": cell} for cell in ("loop", "UI", "single engine", "loop or one-shot")]
    )
    assert [row.options for row in found.rows] == [{"loop": True}, {}, {}, {}]
    assert "give each a row" in found.rows[3].error
    assert found.notices == (
        "cells that say neither loop nor one-shot: 'UI' under 'Type', 'single engine' under 'Type'",
    )
    assert prompt_list([{"prompt": "rain", "Type": "5.1 bed"}]).notices == ("columns not used: 'Type'",)


def test_what_is_not_a_one_shot_is_a_loop_unless_the_list_says_otherwise():
    rows = prompt_list([{"prompt": "rain", "one-shot": "no", "loop": cell} for cell in (None, "no")]).rows
    assert [row.options["loop"] for row in rows] == [True, False]


def test_an_empty_cell_gives_no_setting():
    empty = [None, float("nan"), pd.NA, "", " ", "-", "\u2014", "n/a", "auto"]
    rows = prompt_list([{"prompt": "rain", "duration": cell, "loop": cell} for cell in empty]).rows
    assert [(row.options, row.error) for row in rows] == [({}, "")] * len(empty)


@pytest.mark.parametrize(
    ("heading", "good", "bad", "advice"),
    [
        ("Duration (s)", "2", "long", "such as 2.5"),
        ("Duration (s)", "2", "2 bars", "such as 2.5"),
        ("Duration (s)", "2", "inf", "such as 2.5"),
        ("Duration (s)", "2", "2026-05-02", "such as 2.5"),
        ("Duration (s)", "2", "3-2", "such as 2.5"),
        ("Length (ms)", "200", "250.000", "write 250 or 250000"),
        ("Seed", "1", "1.000", "write 1 or 1000"),
        ("Seed", "1", "1-3", "whole number"),
        ("Takes", "1", "2.5", "whole number"),
        ("Loop?", "no", "maybe", "yes or no"),
        ("Labels", "no", "2", "yes or no"),
        ("Format", "wav", "mp3", "wav, flac or ogg"),
        ("Channels", "1", "5.1", "mono or stereo"),
        ("Sample rate", "48k", "48 ms", "44.1 kHz"),
    ],
)
def test_a_cell_that_cannot_be_read_fails_its_row_alone(tmp_path, heading, good, bad, advice):
    first, second = listed(tmp_path, "list.csv", f"prompt,{heading}\nrain,{bad}\nwind,{good}\n").rows
    assert first.error.startswith(f"cannot read {bad!r} under {heading!r}: ") and advice in first.error
    assert second.options and not second.error
    assert [row.error for row in read_prompts(tmp_path / "list.csv")] == ["", ""]


def test_a_range_or_a_remark_is_read_with_a_notice(tmp_path):
    found = listed(
        tmp_path, "list.csv", "prompt;length;takes\nrain;50-200ms;2 (light, heavy)\nwind;1\u20132 min loop;\n"
    )
    assert [row.options for row in found.rows] == [
        {"duration_s": 0.2, "variations": 2},
        {"duration_s": 120.0, "loop": True},
    ]
    assert "'50-200ms' under 'length' was read as 0.2 (line 2)" in found.notices[0]


def test_two_columns_of_one_setting_must_agree(tmp_path):
    rows = listed(tmp_path, "list.csv", "prompt,duration,length_ms\nrain,2,2000\nwind,,500\nfire,2,500\n").rows
    assert [row.options["duration_s"] for row in rows[:2]] == [2.0, 0.5]
    assert [row.error for row in rows] == ["", "", "the columns 'duration' and 'length_ms' disagree; empty one of them"]


def test_a_column_that_only_shares_a_settings_heading_is_not_used(tmp_path):
    text = "prompt,labels,scenes,length,Length (frames),Take\nrain,Rain|Water,1,short,24,1\nwind,Wind,2,long,48,2\n"
    found = listed(tmp_path, "list.csv", text)
    assert [(row.options, row.error) for row in found.rows] == [({}, "")] * 2
    assert found.notices == ("columns not used: 'labels', 'scenes', 'length', 'Length (frames)', 'Take'",)


@pytest.mark.parametrize("length", ["Length", "Length (ms)"])
def test_units_titles_comments_and_totals_are_no_clips(tmp_path, length):
    text = f"Group,Prompt,{length},Loop\n,,ms,\nWEATHER,,,\n,rain,1500,TRUE\n# later, perhaps\nTotal,,1500,\n,,,FALSE\n"
    found = listed(tmp_path, "list.csv", text)
    assert [(row.prompt, row.options) for row in found.rows] == [("rain", {"duration_s": 1.5, "loop": True})]
    assert all(place in found.notices[1] for place in ("line 3", "line 5", "line 6"))


@pytest.mark.parametrize(
    ("header", "file", "unused"),
    [
        ("Sound Name,ElevenLabs Prompt,negative_prompt", "a", "'negative_prompt'"),
        ("Event Name,Sound Description,Notes", "a", "'Notes'"),
        ("Name,Prompt,Description", "a", "'Description'"),
        ("name,prompt,filename", "c", "'name'"),
        ("id,prompt,", "", "'id', 'column 3'; to name the clips after one, head it 'name'"),
    ],
)
def test_the_surest_heading_gives_the_prompts_and_the_names(tmp_path, header, file, unused):
    found = listed(tmp_path, "list.csv", f"Prompts,,\nDescription,Sounds of level 1,\n{header}\na,rain,c\n")
    assert [(row.file, row.prompt) for row in found.rows] == [(file, "rain")]
    assert found.notices == (f"columns not used: {unused}",)


@pytest.mark.parametrize(
    "text",
    [
        "prompt,file\na dog barks, twice,dog\nrain,rain\n",
        "prompt,file\na dog barks, twice\nrain,rain\n",
        "prompt,file\na dog barks, twice,\nrain,rain\n",
        "file,prompt\ndog,a dog barks, twice\nrain,rain\n",
        "name,prompt,duration\ndog,a dog barks,2,5\nrain,rain,2\n",
        "| prompt | name |\n|-|-|\n| a dog barks | twice | dog |\n| rain | rain |\n",
    ],
)
def test_half_a_prompt_never_names_a_file(tmp_path, text):
    dog, rain = listed(tmp_path, "list.csv", text).rows
    assert dog.file == "" and ("put quotes round" in dog.error or "\\|" in dog.error)
    assert (rain.file, rain.prompt, rain.error) == ("rain", "rain", "")


@pytest.mark.parametrize(
    "text", ["prompt,file\nrain, a\nwind, b\n", "prompt, file\nrain, a\nwind,b\n", "prompt,file\nrain,a,\nwind,b,\n"]
)
def test_spaces_and_commas_out_of_habit_split_no_prompt(tmp_path, text):
    assert [(row.file, row.error) for row in listed(tmp_path, "list.csv", text).rows] == [("a", ""), ("b", "")]


def test_keys_beside_the_entries_are_named(tmp_path):
    document = {"description": "My sounds", "defaults": {"duration": 2}, "sounds": {"jump": {"description": "boing"}}}
    found = listed(tmp_path, "list.json", json.dumps({**document, "version": 2}))
    assert [(row.file, row.prompt) for row in found.rows] == [("jump", "boing")]
    assert found.notices == ("keys not used: 'description', 'defaults', 'version'",)


def test_a_series_or_a_frame_of_one_column_is_its_values():
    series = pd.Series(["rain", None, "wind"], name="sounds")
    for prompts in (series, series.to_frame(), series.astype("string"), pd.DataFrame(list(series))):
        assert [(row.place, row.prompt) for row in prompt_list(prompts).rows] == [
            ("item 1", "rain"),
            ("item 3", "wind"),
        ]
    assert prompt_list(series.set_axis(pd.Index(["a", "b", "c"], name="file"))).rows[1].file == "c"


def test_a_frame_without_prompts_says_what_it_has():
    frame = pd.DataFrame({"sound": ["rain"], "group": ["weather"]})
    with pytest.raises(ProcsynthError, match="there are 'sound', 'group'"):
        prompt_list(frame)
    assert prompt_list(frame, "sound").rows[0].prompt == "rain"
    with pytest.raises(ProcsynthError, match="no prompts"):
        prompt_list(frame[:0], "sound")


def test_a_programs_own_text_is_left_as_it_is():
    prompts = ["1. rain", "# wind", "0:00 door\n0:02 steps"]
    assert [row.prompt for row in prompt_list(prompts).rows] == prompts
    assert [row.file for row in prompt_list({"text": "a ping", "loop": "an engine"}).rows] == ["text", "loop"]
