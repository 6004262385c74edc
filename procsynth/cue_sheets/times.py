"""A cue's start and end, from seconds, a clock's time or a timecode. Bad text raises `ValueError` with advice."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from ..prompt_lists.cells import NOT_GIVEN, one_spelling, seconds_of

UNIT = r"(?:ms(?:ecs?)?|milliseconds?|s|secs?|seconds?|mins?|minutes?)(?![^\W\d_]|[-'\u2019][^\W\d_])"
RANGE_MARK = r"\s*(?:-*>|[-\u2010-\u2015\u2212~]+|[→⇒…]|\.\.+|(?<![^\W\d_])(?:to|until|till|through)\b)\s*"
TO_THE_END = r"(?:the )?end|onwards?"

_WHOLE_CLIP = re.compile(r"throughout|all|continuous|constant|sustained|whole \w+|full|loop(ed|ing)?|bed")
_TIMECODE = re.compile(r"(\d\d?):([0-5]\d):([0-5]\d)([:;])(\d\d)")
_HOUR = re.compile(r"(\d\d?):\d\d:\d\d")
_FRAME_RATE = re.compile(r"(\d\d(?:[.,]\d+)?) ?fps\b|(?:frame ?rate|fps)\W{0,5}(\d\d(?:[.,]\d+)?)", re.IGNORECASE)
_ADVICE = "write a time, such as 12.5, 0:12 or 00:01:12.5, or a range, such as 0:12-0:15"


@dataclass(frozen=True)
class Clock:
    """How a sheet counts time."""

    frames_per_s: float | None = None
    first_hour: int = 0  # a reel's timecode starts on a whole hour, most often 1 or 10

    @classmethod
    def of(cls, starts: Iterable[str], other_lines: Iterable[str]) -> "Clock":
        rates = (found[1] or found[2] for line in other_lines if (found := _FRAME_RATE.search(line)))
        hours = [int(found[1]) for start in starts if (found := _HOUR.search(start))]
        return cls(next((float(rate.replace(",", ".")) for rate in rates), None), min(hours, default=0))

    def span_s(self, start: str, end: str = "", length: str = "") -> tuple[float, float | None]:
        """`start` may be a range. An end comes before a length, which a sheet often works out from it."""
        start, end, length = map(_bare, (start, end, length))
        if _WHOLE_CLIP.fullmatch(start):
            return 0.0, math.inf
        start, *ends = re.split(rf"(?<=\S)(?:{RANGE_MARK}| (?=onward))", start, maxsplit=1)
        if ends and end:
            raise ValueError("it has both a range and an end; leave one of them out")
        end = (ends[0] or "end") if ends else end
        if ends and re.fullmatch(r"[\d.,]+", start) and (unit := re.fullmatch(rf"[\d.,]+ ?({UNIT})", ends[0])):
            start += unit[1]
        start_s = 0.0 if start in ("start", "top", "beginning") else self.time_s(start)
        if re.fullmatch(TO_THE_END, end) or _WHOLE_CLIP.fullmatch(end or length):
            return start_s, math.inf
        if not end:
            return start_s, start_s + self.time_s(length) if length else None
        return start_s, self.time_s(end)

    def time_s(self, text: str) -> float:
        text = re.sub(r"^(\d+)['\u2032] ?(\d[\d.,]*)(?:\"|''|\u2032\u2032)?$", r"\1 min \2 s", _bare(text))
        text = re.sub(r"(:[\d.,]+) ?s$", r"\1", text)
        if (hour := _HOUR.match(text)) and int(hour[1]) >= self.first_hour:
            text = f"{int(hour[1]) - self.first_hour}{text[hour.end(1) :]}"
        if timecode := _TIMECODE.fullmatch(text):
            return self._timecode_s(timecode)
        try:
            time_s = seconds_of(re.sub(r'"$', " s", text), "")
        except (ValueError, LookupError, ArithmeticError):
            raise ValueError(f"cannot read {text[:40]!r}; {_ADVICE}") from None
        if time_s < 0:
            raise ValueError(f"{text!r} is before the start")
        return time_s

    def _timecode_s(self, timecode: re.Match[str]) -> float:
        minutes, seconds, frame = 60 * int(timecode[1]) + int(timecode[2]), int(timecode[3]), int(timecode[5])
        if not self.frames_per_s:
            raise ValueError("a timecode counts frames; state their rate on a line above the cues, such as 24 fps")
        counted = round(self.frames_per_s)  # 23.976 and 29.97 count to 24 and 30, and so run slow
        if frame >= counted:
            raise ValueError(f"at {self.frames_per_s:g} fps there is no frame {frame}")
        if counted == self.frames_per_s:
            return 60 * minutes + seconds + frame / counted
        # A semicolon marks drop-frame code, which skips numbers in nine minutes of ten to keep up.
        skipped = counted // 15 * (minutes - minutes // 10) if timecode[4] == ";" else 0
        return ((60 * minutes + seconds) * counted + frame - skipped) * 1.001 / counted


def _bare(typed: str) -> str:
    text = re.sub(r"^(?:[~≈@]|at |from |about |approx\.? |t ?= ?) ?", "", one_spelling(typed).strip(" []()*"))
    return "" if text in NOT_GIVEN else text
