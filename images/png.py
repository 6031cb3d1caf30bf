"""Writes palette entries as a PNG. Pillow's own writer spends five times as long deflating."""

import struct
from zlib import crc32

from PIL import Image

from images import palette

try:
    from isal.isal_zlib import compress
except ImportError:  # There is no build for Windows on ARM.
    from zlib import compress

_INDEXED = 3


def _chunk(kind: bytes, data: bytes = b"") -> bytes:
    return len(data).to_bytes(4) + kind + data + crc32(kind + data).to_bytes(4)


def encode(entries: Image.Image) -> bytes:
    # Cropping past the left edge puts a zero before each row, which is PNG's "no filter".
    rows = entries.crop((-1, 0, *entries.size)).tobytes()
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            _chunk(b"IHDR", struct.pack(">2I5B", *entries.size, 8, _INDEXED, 0, 0, 0)),
            _chunk(b"PLTE", palette.BYTES),
            _chunk(b"IDAT", compress(rows, 2)),
            _chunk(b"IEND"),
        ]
    )
