"""PNG files, sound or not."""

import struct
import zlib


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_of(width: int, height: int, rows: bytes, before: bytes = b"",
           depth: int = 8, colour_type: int = 2, interlaced: bool = False) -> bytes:
    """In 8-bit RGB by default. `before` is other chunks, between the header and the pixels."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0,
                                        interlaced))
    pixels = chunk(b"IDAT", zlib.compress(rows))
    return b"\x89PNG\r\n\x1a\n" + header + before + pixels + chunk(b"IEND", b"")


def png(width: int, height: int, pixel: bytes, before: bytes = b"") -> bytes:
    return png_of(width, height, (b"\0" + pixel * width) * height, before)


def comments(count: int) -> bytes:
    """Chunks of 7 KB that inflate to 7 MB each."""
    return chunk(b"zTXt", b"Comment\0\0" + zlib.compress(b"x" * 7_000_000)) * count
