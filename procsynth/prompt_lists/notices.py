"""Short words for what a list holds and a batch does not use."""

from collections.abc import Sequence

from .rows import Row


def listed(names: Sequence[str], most: int) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - most:,} more" if len(distinct) > most else ""
    return ", ".join(distinct[:most]) + more


def lines_notice(why: str, lines: Sequence[Row]) -> str:
    """Empty if there are no such lines."""
    shown = [f"{line.prompt[:40]!r} ({line.place})" for line in lines]
    return f"{why}: {listed(shown, 3)}" if lines else ""


def names_notice(why: str, names: Sequence[str]) -> str:
    """Empty if there are no such names."""
    return f"{why}: {listed([repr(name[:40]) for name in names], 30)}" if names else ""
