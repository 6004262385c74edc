"""Independent random streams that are the same in every process."""

import hashlib


def derive(*parts: int | str) -> int:
    """A seed that depends on the parts alone. Python's own `hash` changes from run to run."""
    return int.from_bytes(hashlib.blake2b(ascii(parts).encode(), digest_size=8).digest(), "big")
