"""More tags in an OGG or FLAC file than libsndfile has names for."""

import struct
import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

_FLAC_COMMENTS = 4  # the type of that block
_PAGE_HEAD = struct.Struct("<4sBBqIIIB")
_FULL = 255  # bytes of a segment that does not end its packet, and segments of a page
_CONTINUED = 1  # the flag of a page that starts within a packet
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class _Page(NamedTuple):
    flags: int
    position: int  # in frames; 0 on the pages of the headers
    segments: bytes  # the size of each
    content: bytes


def finished_flac(flac: bytes, tags: Mapping[str, object]) -> bytes:
    start = len(b"fLaC")
    while True:
        end = start + 4 + int.from_bytes(flac[start + 1 : start + 4])
        if flac[start] & 0x7F == _FLAC_COMMENTS:
            comments = _with_tags(flac[start + 4 : end], tags)
            return b"".join([flac[: start + 1], len(comments).to_bytes(3), comments, flac[end:]])
        start = end


def finished_ogg(ogg: bytes, tags: Mapping[str, object]) -> bytes:
    """Also with a fixed serial number, which libsndfile draws at random."""
    first, *pages = _pages_of(ogg)
    if tags:
        count = next(number for number, page in enumerate(pages) if page.position > 0)
        packets = _packets_of(pages[:count])
        mark = len(b"\3vorbis")
        packets[0] = packets[0][:mark] + _with_tags(packets[0][mark:], tags)
        # The sound starts on a page of its own, after the comments and the codebooks.
        pages[:count] = _header_pages(packets)
    return b"".join(_encoded(page, number) for number, page in enumerate([first, *pages]))


def _with_tags(comments: bytes, tags: Mapping[str, object]) -> bytes:
    """The encoder's name, a count, and so many texts, each after its length."""
    at = 4 + int.from_bytes(comments[:4], "little")
    count = int.from_bytes(comments[at : at + 4], "little") + len(tags)
    texts = (f"{name}={value}".replace("\0", " ").encode(errors="replace") for name, value in tags.items())
    added = b"".join(struct.pack("<I", len(text)) + text for text in texts)
    return comments[:at] + struct.pack("<I", count) + added + comments[at + 4 :]


def _pages_of(ogg: bytes) -> Iterator[_Page]:
    start = 0
    while start < len(ogg):
        _, _, flags, position, _, _, _, count = _PAGE_HEAD.unpack_from(ogg, start)
        first = start + _PAGE_HEAD.size + count
        segments = ogg[first - count : first]
        start = first + sum(segments)
        yield _Page(flags, position, segments, ogg[first:start])


def _packets_of(pages: list[_Page]) -> list[bytes]:
    content, packets, start, end = b"".join(page.content for page in pages), [], 0, 0
    for size in b"".join(page.segments for page in pages):
        end += size
        if size < _FULL:
            packets.append(content[start:end])
            start = end
    return packets


def _header_pages(packets: list[bytes]) -> Iterator[_Page]:
    for packet in packets:
        sizes = bytes([_FULL] * (len(packet) // _FULL) + [len(packet) % _FULL])
        for first in range(0, len(sizes), _FULL):
            position = 0 if first + _FULL >= len(sizes) else -1  # as no packet ends on the page
            content = packet[first * _FULL : (first + _FULL) * _FULL]
            yield _Page(_CONTINUED * bool(first), position, sizes[first : first + _FULL], content)


def _encoded(page: _Page, number: int) -> bytes:
    def with_checksum(checksum: int) -> bytes:
        head = _PAGE_HEAD.pack(b"OggS", 0, page.flags, page.position, 1, number, checksum, len(page.segments))
        return head + page.segments + page.content

    # Ogg's CRC is zlib's with the bits in the other order, and without its inversions.
    mirrored = zlib.crc32(with_checksum(0).translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return with_checksum(int(f"{mirrored:032b}"[::-1], 2))
