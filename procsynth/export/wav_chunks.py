"""What a WAV file holds besides its samples: loop points, and the notes of a Broadcast Wave file."""

import re
import struct
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from xml.etree import ElementTree

import soundfile

from .description import Description, Marker

_MIDDLE_C = 60  # the key at which a sampler plays the file unchanged
_NOT_IN_XML = re.compile("[^\t\n\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_ASWG_NAMES = {
    "CATID": "catId",
    "CATEGORY": "category",
    "SUBCATEGORY": "subCategory",
    "FXNAME": "fxName",
    "CREATORID": "creatorId",
    "SOURCEID": "sourceId",
}


def finished_wav(wav: bytes, file: soundfile.SoundFile, *, loop: bool, description: Description | None) -> bytes:
    """libsndfile's bytes for `file`, without the PEAK chunk into which it stamps the time."""
    chunks = [chunk for chunk in _chunks_of(wav) if chunk[:4] != b"PEAK"]
    if loop:
        chunks.append(_sampler_loop(file.frames, file.samplerate))
    if description:
        chunks.insert(1, _broadcast_extension(description, file))  # after "fmt ", which some readers expect first
        chunks += [*_cue_chunks(description.markers), _ixml(description)]
    return b"".join([b"RIFF", struct.pack("<I", 4 + sum(map(len, chunks))), b"WAVE", *chunks])


def _chunks_of(wav: bytes) -> Iterator[bytes | memoryview]:
    start = 12
    while start < len(wav):
        (size,) = struct.unpack_from("<I", wav, start + 4)
        end = start + 8 + size + size % 2
        yield memoryview(wav)[start:end]
        start = end


def _chunk(name: bytes, content: bytes) -> bytes:
    return name + struct.pack("<I", len(content)) + content + b"\0" * (len(content) % 2)


def _sampler_loop(frames: int, rate: int) -> bytes:
    """One endless forward loop. Its end is the last frame that is played, and not the one after."""
    head = struct.pack("<9I", 0, 0, round(1e9 / rate), _MIDDLE_C, 0, 0, 0, 1, 0)
    return _chunk(b"smpl", head + struct.pack("<6I", 0, 0, 0, frames - 1, 0, 0))


def _broadcast_extension(description: Description, file: soundfile.SoundFile) -> bytes:
    """Version 1 of EBU Tech 3285. The date and time are left empty, so that the bytes never depend on them."""
    fields = description.fields
    texts = _ascii(fields["DESCRIPTION"]), _ascii(fields["CREATORID"])
    head = struct.pack("<256s32s50xQH254x", *texts, description.first_frame, 1)
    bits, mode = 32 if file.subtype == "FLOAT" else file.subtype[-2:], "mono" if file.channels == 1 else "stereo"
    history = f"A=PCM,F={file.samplerate},W={bits},M={mode},T={fields['EMBEDDER']}\r\n".encode()
    return _chunk(b"bext", head + history + b"\0" * (len(history) % 2))


def _cue_chunks(markers: Sequence[Marker]) -> list[bytes]:
    points, labels = [struct.pack("<I", len(markers))], [b"adtl"]
    for number, marker in enumerate(markers, 1):
        points.append(struct.pack("<II4sIII", number, marker.frame, b"data", 0, 0, marker.frame))
        labels.append(_chunk(b"labl", struct.pack("<I", number) + _ascii(marker.label) + b"\0"))
    return [_chunk(b"cue ", b"".join(points)), _chunk(b"LIST", b"".join(labels))] if markers else []


def _ixml(description: Description) -> bytes:
    """Library programs read the USER block, or else that of Sony's Audio Standards Working Group."""
    fields, root = description.fields, ElementTree.Element("BWFXML")
    _fill(root, {"IXML_VERSION": "2.10", "PROJECT": fields["SOURCEID"], "NOTE": fields["DESCRIPTION"]})
    points = _fill(ElementTree.SubElement(root, "SYNC_POINT_LIST"), {"SYNC_POINT_COUNT": len(description.markers)})
    for marker in description.markers:
        point = {"TYPE": "RELATIVE", "COMMENT": marker.label, "LOW": marker.frame, "HIGH": 0}
        point["EVENT_DURATION"] = marker.frames
        _fill(ElementTree.SubElement(points, "SYNC_POINT"), {f"SYNC_POINT_{key}": text for key, text in point.items()})
    _fill(ElementTree.SubElement(root, "USER"), fields)
    shared = {name: fields[field] for field, name in _ASWG_NAMES.items() if field in fields}
    _fill(ElementTree.SubElement(root, "ASWG"), {"contentType": "sfx", **shared})
    ElementTree.indent(root)
    text = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return _chunk(b"iXML", text + b"\n" * (len(text) % 2))


def _fill(parent: ElementTree.Element, texts: Mapping[str, object]) -> ElementTree.Element:
    for name, text in texts.items():
        ElementTree.SubElement(parent, name).text = _NOT_IN_XML.sub(" ", str(text))
    return parent


def _ascii(text: str) -> bytes:
    """All that these chunks may hold. Accents are dropped, and other letters become question marks."""
    letters = (letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return "".join(letter if letter.isprintable() else " " for letter in letters).encode("ascii", "replace")
