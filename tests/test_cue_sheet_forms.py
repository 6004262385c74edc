"""Reading a cue sheet's times, fields and forms. Nothing here is rendered."""

import datetime
import io
import math

import openpyxl
import pandas
import pytest

from procsynth import ProcsynthError
from procsynth.cue_sheets import is_sheet
from procsynth.cue_sheets.reading import read_sheet


def cues(source):
    return [(cue.start_s, cue.end_s, cue.words) for cue in read_sheet(source).cues]


def workbook(rows, formats=()):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cell, number_format in formats:
        book.active[cell].number_format = number_format
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    ("line", "start_s", "end_s"),
    [
        *((f"{time} rain", 12, None) for time in ("0:12", "00:12", "00:00:12", "12 s", "12s:", "12000 ms", "12.0")),
        *((f"{time} rain", 12, None) for time in ("[0:12]", "- **0:12** \u2013", "1. 0:12 -", "At 12 s,", "@0:12")),
        *((f"{time} rain", 72.5, None) for time in ("00:01:12.5", "1:12.5", "72,5 s", "1m12.5s", "1'12.5\"")),
        *((f"{span} rain", 2, 5) for span in ("0:02-0:05", "0:02 to 0:05", "0:02 → 0:05", "(0:02 \u2013 0:05):")),
        *((f"{span} rain", 2, 5) for span in ("2-5 s", "2s-5s", "From 2 to 5 seconds,", "0:02   0:05", "2.0 5.0")),
        *((line, 2, 5) for line in ("2,5,rain", "2;5;rain", "2,0\t5,0\train", "| 0:02 | 0:05 | rain |")),
        *((line, 2, 5) for line in ("rain: 0:02-0:05", "1\n00:00:02,000 --> 00:00:05,000\nrain", '0:02,0:05,"rain"')),
        *((line, 2, None) for line in ("rain at 0:02", "rain (0:02)", "2.000000\t2.000000\train", "0:02 rain # wet")),
        *((line, 2, math.inf) for line in ("0:02-end rain", "0:02 onwards rain")),
        ("Throughout: rain", 0, math.inf),
        ("25 fps\n00:00:02:05 rain", 2.2, None),
        ("Frame rate: 24\n01:00:02:12 - 01:00:05:00 rain", 2.5, 5),
        ("23.976 fps\n10:01:00:00 rain", 60.06, None),
        ("29.97 fps\n00:01:00;02 rain", 60.06, None),  # frame 1,800
    ],
)
def test_a_time_is_read_as_editors_write_it(line, start_s, end_s):
    assert cues(line) == [(pytest.approx(start_s), end_s, "rain")]


@pytest.mark.parametrize(
    "words", ["3 dogs bark", "- 3 dogs bark", "8-bit coin", "steps", "2 s click", ".45 pistol", "frying pan dropped"]
)
def test_words_that_look_like_a_time_or_a_field_stay_words(words):
    assert cues(f"0:12 {words}") == [(12, None, words.removeprefix("- "))]


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("0:12 a door slams, name: Front door, gain -3, pan -0,5", ("Front door", -3, -0.5)),
        ("Q12  0:12  a door slams (\u22126 dB, pan L > R)", ("Q12", -6, (-1, 1))),
        ("0:12 a door slams name=Door gain=50% pan=R30", ("Door", pytest.approx(-6.02, abs=0.01), 0.3)),
        ("0:12 a door (-6 dB), name: Door, slams", ("Door", -6, None)),
        ("7\t0:12\ta door slams | +3 dB | pan hard left", ("", 3, -1)),
    ],
)
def test_a_line_can_give_a_name_a_gain_and_a_pan(line, fields):
    (cue,) = read_sheet(line).cues
    assert (cue.words.replace(",", ""), cue.name, cue.gain_db, cue.pan) == ("a door slams", *fields)


ROWS = [["Cue", "In", "Out", "Sound", "Gain (dB)", "Pan"], ["Rain", "0:00", "", "rain", "-6", ""]]
ROWS += [["Door", "0:12.5", "0:14", "a door slams", "3", "L30"]]


@pytest.mark.parametrize(
    "source",
    [
        *("\n".join(mark.join(row) for row in ROWS) for mark in (",", ";", "\t", ", ", " | ")),
        "Scene 4,,,,,\r\n\r\n" + "\r\n".join(",".join(f'"{cell}"' for cell in row) for row in ROWS),
        "# Scene 4\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 6, *ROWS[1:]]),
        "#,Start (ms),Length (ms),SFX,Name,Level,Pan\n1,0,,rain,Rain,-6,\n2,12500,1500,a door slams,Door,+3,-30%\n3",
        "name;time;description;gain;pan\nRain;0;rain;-6;-\nDoor;12,5-14;a door slams;3;-0,3",
        workbook([["Scene 4"], [], *ROWS]),
        [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]],
        pandas.DataFrame(
            [["Rain", 0, None, "rain", -6, None], ["Door", 12.5, 14, "a door slams", 3, -0.3]], None, ROWS[0]
        ),
    ],
    ids=range(12),
)
def test_every_form_of_table_gives_the_same_cues(source):
    sheet = read_sheet(source)
    found = [(cue.name, cue.start_s, cue.end_s, cue.words, cue.gain_db, cue.pan) for cue in sheet.cues]
    assert found == [("Rain", 0, None, "rain", -6, None), ("Door", 12.5, 14, "a door slams", 3, -0.3)]
    assert sheet.notices == []


def test_a_time_that_excel_took_for_hours_and_minutes_is_read_as_it_was_typed():
    rows = [["Time", "Sound"], [datetime.time(1, 12), "rain"], [datetime.time(0, 1, 12, 500_000), "wind"]]
    assert cues(workbook(rows, [("A2", "h:mm"), ("A3", "mm:ss.0")])) == [(72, None, "rain"), (72.5, None, "wind")]


@pytest.mark.parametrize(
    "text", ["Duration: 0:45\n0:01 rain", "0:01 rain\n0:45 END", "Length,45 s\nTime,Sound\n1,rain"]
)
def test_a_sheet_can_state_its_length(text):
    assert (read_sheet(text).duration_s, cues(text)) == (45, [(1, None, "rain")])


def test_what_is_left_out_is_named():
    text = "# Reel 1\nINT. HALL - DAY\nEffects:\n0:01 rain\na dog barks\n0:05 wind"
    assert read_sheet(text).notices == ["left out, for want of a time: 'a dog barks' (line 5)"]
    with pytest.raises(ProcsynthError, match=r"line 5 \('a dog barks'\): it has no time"):
        read_sheet(text, strict=True)
    assert read_sheet("Time,Sound,Notes\n1,rain,wet").notices == ["columns not used: 'Notes'"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0:01 wind\n0:15-0:12 rain", r"line 2 \('rain'\): it ends at 12 s, before it starts at 15 s"),
        ("0:75 rain", "cannot read '0:75'"),
        ("0:7 rain", "cannot read its time"),
        ("0:03, 0:07 a knock", "cannot tell where its time ends"),
        ("0:12,5 dogs bark", "cannot tell where its time ends"),
        ("0:01 wind\n3 dogs bark", "line 2 .* could be a time or a count"),
        ("00:00:12:05 rain", "state their rate"),
        ("24 fps\n00:00:12:24 rain", "no frame 24"),
        ("0:12\n0:14 rain", "line 1: there are no words"),
        ("Time,Sound\n,rain", r"line 2 \('rain'\): it has no time"),
        ("In,Out,Sound\n1-2,4,rain", "both a range and an end"),
        ("Time,Sound\n-2,rain", "before the start"),
        ("Time,Sound\n2,rain, heavy", "more cells than the header"),
        ("Time,Sound,Volume\n2,rain,0.5", "needs a sign or a unit"),
        ("Time,Sound,Pan\n2,rain,30", "cannot read the pan '30'"),
        ("a dog barks\nrain", "there are no cues"),
        ("0:01 rain\n" * 501, "501 cues, and the most is 500"),
    ],
    ids=range(17),
)
def test_what_cannot_be_read_for_sure_is_refused(text, message):
    with pytest.raises(ProcsynthError, match=message):
        read_sheet(text)


@pytest.mark.parametrize(
    "prompt",
    [
        "0:12 a door slams",
        "3 dogs bark\n2 cats meow",
        "It rains.\nAt 0:03 a door slams.",
        "rain, wind\ntime, sound of it",
    ],
)
def test_a_prompt_is_no_sheet(prompt):
    assert not is_sheet(prompt)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_line_end_parts_the_cues_and_none_spoils_a_prompt(line_end):
    assert is_sheet(f"0:01 rain{line_end}0:02 wind")
    assert not is_sheet(f"rain{line_end}and wind\nat night")
