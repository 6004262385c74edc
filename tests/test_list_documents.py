"""Prompts as the items of a list, and among the prose of a Markdown document."""

import pytest
from list_files import listed

from procsynth import ProcsynthError

BOTH = pytest.mark.parametrize("name", ["list.txt", "list.md"])
MARKERS = [
    "- ",
    "* ",
    "+ ",
    "• ",
    "\u2013 ",
    "-",
    "-\u00a0",
    "1. ",
    "12) ",
    "(3) ",
    "4: ",
    "5 - ",
    "6.",
    "7\t",
    "1.2. ",
    "a) ",
]
BOXES = ["- [ ] ", "- [x] ", "[X] ", "1. [ ] ", "☐ ", "> - ", "\x1b[32m1. "]


def prompts(found):
    return [row.prompt for row in found.rows]


@BOTH
@pytest.mark.parametrize("marker", MARKERS + BOXES)
def test_a_marker_is_no_part_of_its_prompt(tmp_path, name, marker):
    found = listed(tmp_path, name, f"{marker}door slams\n{marker}rain, heavy\n")
    assert [(row.line, row.prompt) for row in found.rows] == [(1, "door slams"), (2, "rain, heavy")]
    assert found.notices == ()


@BOTH
@pytest.mark.parametrize("marker", ["", "- ", "1. "])
def test_numbers_and_signs_of_the_prompt_survive(tmp_path, name, marker):
    lines = ["3 dogs bark", "0.5 s click", "8-bit jump", "2 - 3 knocks", "-6 dB hum", "0:03 door opens", "#2 pencil"]
    lines += [
        "C# beep",
        "door_slam_01",
        "Window: sash, opened and shut.",
        "Text: a soft ping",
        "[dog barking]",
        "5.1 rain",
    ]
    assert prompts(listed(tmp_path, name, "".join(f"{marker}{line}\n" for line in lines))) == lines


def test_a_year_is_no_marker(tmp_path):
    assert prompts(listed(tmp_path, "list.txt", "1968. Street with trams")) == ["1968. Street with trams"]


@BOTH
@pytest.mark.parametrize(
    "text",
    [
        "# Prompts\n\n## Weather\nrain\n\n## Doors\ndoor slams\n",
        "// draft\nrain  # for level 2\n#hail\n<!-- snow\nsleet -->\ndoor slams\n",
        "Sounds\n======\nrain\n\n---\n\nDoors\n-----\ndoor slams\n",
        'Here are some prompts for your game:\n\n1. **rain**\n2. "door slams"\n',
        "**Weather**\n- rain\n\n== Doors ==\n- `door` slams\n- ~~door creaks~~\n",
        "Weather:\nrain\n\nDoors:\ndoor slams\n",
        "- Weather\n  - rain\n- Doors\n  - door slams\n-\n",
        "```\nrain\ndoor slams\n```\n",
    ],
)
def test_headings_and_comments_are_no_clips(tmp_path, name, text):
    assert prompts(listed(tmp_path, name, text)) == ["rain", "door slams"]


def test_a_line_that_only_looks_like_a_heading_is_named(tmp_path):
    assert listed(tmp_path, "list.txt", "Weather:\n- rain\n").notices == ("taken for headings: 'Weather:' (line 1)",)
    assert prompts(listed(tmp_path, "list.txt", "rain\n---\nwind\n---\nfire")) == ["rain", "wind", "fire"]


@BOTH
def test_a_file_name_can_lead_its_prompt(tmp_path, name):
    rows = listed(tmp_path, name, "- `jump` - a boing\n- **ui/hit.wav**: a thud\n- **Door**: a slam\n").rows
    assert [(row.file, row.prompt) for row in rows] == [
        ("jump", "a boing"),
        ("ui/hit.wav", "a thud"),
        ("", "Door: a slam"),
    ]


def test_a_documents_tables_of_prompts_are_read_and_the_rest_is_named(tmp_path):
    text = """---
title: Sounds
---
- Export all as WAV

| Setting | Description |
|---|---|
| gain | how loud |

## Weather
| File | Prompt | Length |
|:--|:-:|--:|
| **Wet** | | |
| `rain` | "rain<br>on a *tin* roof" | 2 s |

| `wind` | wind \\| gusts |
## Doors
Prompt | Name
--- | ---
door slams | door
"""
    found = listed(tmp_path, "list.md", text)
    assert [(row.line, row.file, row.prompt) for row in found.rows] == [
        (14, "rain", "rain on a tin roof"),
        (16, "wind", "wind | gusts"),
        (20, "door", "door slams"),
    ]
    assert "'Export all as WAV' (line 4), 'Setting | Description'" in found.notices[-1]


@pytest.mark.parametrize(
    "entry",
    [
        '### 1. {name}.wav\n**Length:** 2 s\n**Prompt:** "{prompt}"\n',
        "### `{name}`\n\n```text\n{prompt}\n```\nDuration: 2\n",
        "### A sound\n**File:** `{name}` | **Duration:** 2000 ms\n```\n{prompt}\n```\n",
        "### A sound\n- Name: {name}\n- Length: 2\n- Prompt:\n  > {prompt}\n",
        "### `{name}`\n> {prompt}\n\nLength: 2\n",
        '### A sound\n```json\n{{"file": "{name}", "text": "{prompt}", "duration_seconds": 2}}\n```\n- a note\n',
        "- {prompt}\n  - File: {name}\n  - Length: 2 s\n",
    ],
)
def test_an_entry_takes_the_name_and_settings_beside_it(tmp_path, entry):
    entries = [entry.format(name=name, prompt=prompt) for name, prompt in [("a", "heavy rain"), ("b", "door slams")]]
    text = (
        "# Sounds\nFor level 1.\n\n## List\n"
        + "\n".join(entries)
        + "\n## Notes\n- Keep every one of them short and dry\n"
    )
    rows = listed(tmp_path, "list.md", text).rows
    assert [(row.file.removesuffix(".wav"), row.prompt, row.options) for row in rows] == [
        ("a", "heavy rain", {"duration_s": 2.0}),
        ("b", "door slams", {"duration_s": 2.0}),
    ]


def test_a_wrapped_item_is_one_prompt(tmp_path):
    assert prompts(listed(tmp_path, "list.md", "- rain on\n  a roof\n- wind\n")) == ["rain on a roof", "wind"]


def test_a_block_of_code_is_one_wrapped_prompt_or_one_a_line(tmp_path):
    wrapped = "Heavy rain on the tin roof of a garden shed, heard from within, with\ndrips from the gutter."
    lines = "A heavy wooden door slams at the far end of a long stone corridor\nWind"
    text = f"## Negative prompt\n```\nmusic\n```\n## Rain\n```\n{wrapped}\n```\n## More\n```\n{lines}\n```\n"
    assert prompts(listed(tmp_path, "list.md", text)) == [wrapped.replace("\n", " "), *lines.split("\n")]


def test_a_table_without_prompts_is_refused_until_its_column_is_named(tmp_path):
    text = "- a note\n\n| Event | Sound |\n|---|---|\n| jump | boing |\n| land | thud |\n"
    with pytest.raises(ProcsynthError, match=r"there are 'Event', 'Sound'.*--column"):
        listed(tmp_path, "list.md", text)
    assert prompts(listed(tmp_path, "list.md", text, "sound")) == ["boing", "thud"]
