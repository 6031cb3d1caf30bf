"""Writes a PNG in bands of rows. Each is deflated by itself, so that pictures can share it."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from images import palette

try:
    from isal import isal_zlib as zlib
except ImportError:  # There is no build for Windows on ARM.
    import zlib  # type: ignore[no-redef]

_INDEXED, _RAW, _ADLER = 3, -15, 65_521
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"


class Band(NamedTuple):
    chunk: bytes
    size: int
    adler: int


def _chunk(kind: bytes, data: bytes = b"") -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


_OPENING = _chunk(b"PLTE", palette.BYTES) + _chunk(b"IDAT", _ZLIB_HEADER)
_END = _chunk(b"IEND")


def blank(width: int, height: int, entry: int) -> NDArray[np.uint8]:
    """Rows to draw on, from their second column. The first is PNG's byte for "no filter"."""
    row = bytearray([0]) + bytes([entry]) * width
    return np.ndarray((height, 1 + width), np.uint8, row * height)


def band(rows: NDArray[np.uint8]) -> Band:
    deflater = zlib.compressobj(1, zlib.DEFLATED, _RAW)
    blocks = deflater.compress(rows.data) + deflater.flush(zlib.Z_SYNC_FLUSH)
    return Band(_chunk(b"IDAT", blocks), rows.size, zlib.adler32(rows.data))


def joined(width: int, height: int, bands: Sequence[Band]) -> bytes:
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            _chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, _INDEXED, 0, 0, 0)),
            _OPENING,
            *[it.chunk for it in bands],
            _chunk(b"IDAT", _LAST_BLOCK + _adler(bands).to_bytes(4)),
            _END,
        ]
    )


def _adler(bands: Sequence[Band]) -> int:
    """The checksum of all the rows, from those of the bands."""
    total, running = 1, 0
    for _, size, adler in bands:
        running += (adler >> 16) + size * (total - 1)
        total += (adler & 0xFFFF) - 1
    return running % _ADLER << 16 | total % _ADLER
