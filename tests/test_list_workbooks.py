import io
import zipfile
from datetime import date, time, timedelta

import pytest
from list_files import listed, workbook

from procsynth import ProcsynthError


def rewritten(content, old, new):
    """With the first sheet's XML as another program writes it."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(result, "w") as target:
        for name in source.namelist():
            part = source.read(name).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            assert name != "xl/worksheets/sheet1.xml" or old in part
            target.writestr(name, part.replace(old, new))
    return result.getvalue()


def test_titles_margins_and_empty_rows_change_nothing(tmp_path):
    rows = [
        [None, "Sound prompts"],
        [],
        [None, "File", "Prompt", "Seed"],
        [None, 7.0, "rain", 3.0],
        [],
        [None, "b", "wind"],
    ]
    found = listed(tmp_path, "list.xlsx", workbook({"Sheet": rows}))
    assert [(row.place, row.file, row.prompt, row.options) for row in found.rows] == [
        ("row 4", "7", "rain", {"seed": 3}),
        ("row 6", "b", "wind", {}),
    ]
    assert found.notices == ()


def test_every_visible_sheet_with_prompts_is_read(tmp_path):
    sheets = {
        "Read me": [["Ask before you edit"]],
        "Weather": [["prompt"], ["rain"]],
        "Old": [["prompt"], ["hail"]],
        "Doors": [["name", "Description"], ["door", "a door slams"]],
        "Empty": [],
    }
    found = listed(tmp_path, "list.xlsx", workbook(sheets, lambda book: setattr(book["Old"], "sheet_state", "hidden")))
    assert [(row.place, row.prompt) for row in found.rows] == [
        ("row 2 of 'Weather'", "rain"),
        ("row 2 of 'Doors'", "a door slams"),
    ]
    assert len(found.notices) == 1 and found.notices[0].endswith(": 'Read me', 'Old'")


def test_a_formula_gives_its_result_or_fails_its_row(tmp_path):
    rows = [["prompt", "duration"], ["a", "=1+1"], ["b", "=2+2"], ["c", "=T(1)"], ["d", "#REF!"], ['="e"', 1]]
    content = rewritten(workbook({"Sheet": rows}), b"<f>1+1</f><v></v>", b"<f>1+1</f><v>2</v>")
    content = rewritten(content, b'<c r="B4">', b'<c r="B4" t="str">')
    done, pending, empty, broken, prompt = listed(tmp_path, "list.xlsx", content).rows
    assert (done.options, done.error, empty.options, empty.error) == ({"duration_s": 2.0}, "", {}, "")
    assert pending.error.startswith("cannot read '=2+2' under 'duration': the formula has no result")
    assert "'#REF!' under 'duration'" in broken.error and "under 'prompt'" in prompt.error


def test_a_length_is_what_the_cell_shows(tmp_path):
    cells = [time(1, 30), time(0, 1, 30), timedelta(seconds=90), date(2026, 5, 2)]
    rows = [["prompt", "length"], *[["rain", cell] for cell in cells]]
    content = workbook({"Sheet": rows}, lambda book: setattr(book["Sheet"]["B2"], "number_format", "h:mm"))
    *lengths, day = listed(tmp_path, "list.xlsx", content).rows
    assert [row.options for row in lengths] == [{"duration_s": 90.0}] * 3
    assert "'2026-05-02'" in day.error


def test_a_merged_cell_is_a_title_across_and_a_shared_value_down(tmp_path):
    def merge(book):
        book["Sheet"].merge_cells("A2:B2")
        book["Sheet"].merge_cells("B3:B4")

    found = listed(
        tmp_path, "list.xlsx", workbook({"Sheet": [["prompt", "length"], ["Weather"], ["rain", 5], ["wind"]]}, merge)
    )
    assert [(row.prompt, row.options["duration_s"]) for row in found.rows] == [("rain", 5.0), ("wind", 5.0)]
    assert found.notices == ("taken for headings: 'Weather' (row 2)",)


def test_a_wrong_stated_size_loses_no_row(tmp_path):
    content = rewritten(workbook({"Sheet": [["prompt"], ["rain"], ["wind"]]}), b'ref="A1:A3"', b'ref="A1:A1"')
    assert [row.prompt for row in listed(tmp_path, "no suffix", content).rows] == ["rain", "wind"]


def test_a_single_column_needs_no_heading(tmp_path):
    found = listed(tmp_path, "list.xlsx", workbook({"Sheet": [["rain"], ["wind"]]}))
    assert [row.prompt for row in found.rows] == ["rain", "wind"]
    assert "'rain' was read as one" in found.notices[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (workbook({"Sheet": [["Level 1"], ["id", "sound"], [1, "rain"]]}), "there are 'id', 'sound'.*--column"),
        (workbook({"Sheet": []}), "no prompts"),
        (workbook({"Sheet": [["prompt"], ["rain"]]})[:-200], "save it as .xlsx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "without a password"),
    ],
    ids=["no heading", "empty", "cut short", "xls"],
)
def test_a_workbook_that_cannot_be_read_names_the_cause(tmp_path, content, cause):
    with pytest.raises(ProcsynthError, match=cause):
        listed(tmp_path, "list.xlsx", content)
