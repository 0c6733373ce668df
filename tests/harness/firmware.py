"""The ROMs of each model: where they are kept, and where they keep their variables."""

import os
import zlib
from pathlib import Path
from typing import NamedTuple

PROGRAM = 0x170  # where BASIC keeps its program

ROM_CRCS = {
    "cpc464.rom": 0x40852F25,
    "cpc664.rom": 0x9AB5A036,
    "cpc6128.rom": 0x9E827FE1,
    "cpc6128f.rom": 0x1574923B,
    "amsdos.rom": 0x1FE22ECD,
}


class CpcError(Exception):
    """The harness cannot do what was asked."""


class CpcTimeout(CpcError):
    """Something did not happen within its emulated-time limit."""


class Firmware(NamedTuple):
    """Addresses of the firmware variables that the harness watches."""

    key_tables: int  # normal, SHIFT and CTRL translations, 80 bytes each
    keys_down: int  # debounced key matrix
    keys_queued: int  # keys waiting in the buffer
    mode: int
    program_end: int  # first of BASIC's four end-of-area pointers
    current_line: int  # points to the number of the line being run
    prompt: tuple[int, ...]  # bottom stack word while BASIC waits for a line


_BASIC_1_0 = Firmware(0xB34C, 0xB4EB, 0xB540, 0xB1C8, 0xAE83, 0xAE36, (0xC0B3, 0xC062))
_BASIC_1_1 = Firmware(0xB496, 0xB635, 0xB68A, 0xB7C3, 0xAE66, 0xAE1D, (0xC0B2, 0xC056))
MODELS = {"464": _BASIC_1_0, "664": _BASIC_1_1, "6128": _BASIC_1_1, "6128f": _BASIC_1_1}


def rom_folder() -> Path:
    return Path(os.environ.get("DAMIER_ROMS") or "~/.local/share/damier/roms").expanduser()


def missing_roms() -> list[str]:
    return [name for name in ROM_CRCS if not (rom_folder() / name).is_file()]


def read_rom(name: str) -> bytes:
    folder = rom_folder()
    try:
        rom = (folder / name).read_bytes()
    except OSError as error:
        raise CpcError(f"ROM {folder / name}: {error.strerror} (see $DAMIER_ROMS)") from None
    if zlib.crc32(rom) != ROM_CRCS[name]:
        raise CpcError(f"ROM {folder / name}: not the dump with CRC-32 {ROM_CRCS[name]:08x}")
    return rom
