"""Users' text on a terminal: on one line, and never as control codes."""

import sys


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in " ".join(text.split()))


def complain(kind: str, message: str, cause: BaseException | None = None) -> None:
    print(f"{kind}: {printable(message)}", file=sys.stderr)
    for note in getattr(cause, "__notes__", ()):  # what had been set aside by then
        complain("note", note)
