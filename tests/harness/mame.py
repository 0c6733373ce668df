"""The MAME process: a pipe to mame.lua, emulated time, and memory. It knows no firmware."""

import os
import re
import select
import shutil
import struct
import subprocess
import tempfile
import weakref
from pathlib import Path

from .firmware import MODELS, CpcError, read_rom

StrPath = str | os.PathLike[str]

FRAME = 0.019968  # seconds: 312 lines of 64 microseconds
STALL = 120  # wall-clock seconds before a silent MAME is given up

MAME_OPTIONS = """
    -noreadconfig -rompath roms -prin printer.prn -autoboot_delay 0 -noplugins -skip_gameinfo
    -video none -sound none -nothrottle -nosleep -nosamples
"""


class Mame:
    """A machine just switched on. Time passes only inside calls."""

    def __init__(self, model: str, disk: StrPath | None, tape: StrPath | None) -> None:
        if model not in MODELS:
            raise CpcError(f"unknown model {model}: choose among {', '.join(MODELS)}")
        self.model = model
        self.has_disk = model != "464" or disk is not None
        self.time = 0.0  # emulated seconds since power-on
        self.speed = 1  # of the Z80, as a multiple of its own
        self._dir = Path(tempfile.mkdtemp(prefix="damier-cpc-"))
        self._owned: list[subprocess.Popen[bytes] | int] = []
        self.close = weakref.finalize(self, _clean_up, self._owned, self._dir)
        self._start(disk, tape)

    def _start(self, disk: StrPath | None, tape: StrPath | None) -> None:
        mame = _find_mame()
        system = f"cpc{self.model}"
        rom = read_rom(f"{system}.rom")
        roms = self._dir / "roms" / system
        roms.mkdir(parents=True)
        (roms / f"{system}.rom").write_bytes(rom)
        if self.has_disk:
            (roms / "cpcados.rom").write_bytes(read_rom("amsdos.rom"))
        (self._dir / "printer.prn").touch()
        command = [mame, system, *MAME_OPTIONS.split()]
        command += ["-autoboot_script", str(Path(__file__).resolve().with_suffix(".lua"))]
        if disk is not None:
            command += ["-exp", "ddi1", "-flop"] if self.model == "464" else ["-flop1"]
            command.append(self._copy(disk, "disk.dsk"))
        if tape is not None:
            suffix = ".wav" if Path(tape).suffix.lower() == ".wav" else ".cdt"
            command += ["-cass", self._copy(tape, "tape" + suffix)]

        their_in, self._requests = os.pipe()
        self._replies, their_out = os.pipe()
        self._owned += [self._requests, self._replies]
        environment = os.environ | {
            "DAMIER_LUA_IN": f"/dev/fd/{their_in}",
            "DAMIER_LUA_OUT": f"/dev/fd/{their_out}",
            "HOME": str(self._dir),
            "XDG_RUNTIME_DIR": str(self._dir),
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        try:
            with open(self._dir / "mame.log", "wb") as log:
                process = subprocess.Popen(
                    command, cwd=self._dir, env=environment, pass_fds=(their_in, their_out),
                    stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                )  # fmt: skip
            self._owned.append(process)
        finally:
            os.close(their_in)
            os.close(their_out)

    def _copy(self, source: StrPath, name: str) -> str:
        try:
            shutil.copyfile(source, self._dir / name)
        except OSError as error:
            raise CpcError(f"cannot read {source}: {error.strerror}") from None
        return name

    def _stopped(self, what: str) -> CpcError:
        log = (self._dir / "mame.log").read_text(errors="replace")
        log = re.sub(r"(?m)^(ALSA |Warning: -video none).*\n", "", log)
        self.close()
        return CpcError(f"MAME {what}\n{log}".strip())

    def _receive(self) -> bytes:
        if not select.select([self._replies], [], [], STALL)[0]:
            raise self._stopped(f"did not answer for {STALL} s")
        if not (chunk := os.read(self._replies, 1 << 16)):
            raise self._stopped("stopped")
        return chunk

    def lua(self, code: str) -> bytes:
        """Run one line of Lua inside MAME and give back what it returns."""
        if not self.close.alive:
            raise CpcError("this machine is closed")
        request = code.replace("\n", " ").encode() + b"\n"
        try:
            while request:
                request = request[os.write(self._requests, request) :]
        except BrokenPipeError:
            raise self._stopped("stopped") from None
        reply = bytearray()
        while b"\n" not in reply:
            reply += self._receive()
        header, _, payload = reply.partition(b"\n")
        status, size = header.split()
        while len(payload) < int(size):
            payload += self._receive()
        if status != b"ok":
            raise CpcError(f"Lua: {payload.decode(errors='replace')}")
        return bytes(payload)

    # Time

    def frames(self, count: int = 1) -> None:
        """Emulate `count` video frames."""
        for done in range(0, count, 250):
            self.time = float(self.lua(f"return run({min(250, count - done)})"))

    def wait(self, seconds: float) -> None:
        """Emulate `seconds`, to the nearest frame."""
        self.frames(round(seconds / FRAME))

    def overclock(self, speed: int) -> None:
        """Run the Z80 so many times as fast, which costs MAME less than as many more frames. The
        screen, the keys and TIME keep their pace; disks and tapes can no longer be read."""
        if speed == self.speed:
            return
        self.speed = speed
        bits = struct.unpack("<q", struct.pack("<d", speed))[0]
        self.lua(f'emu.item(cpu.items["0/m_clock_scale"]):write(0,{bits})')
        # MAME takes notice of a new clock only when it loads a state. A state lacks the choice of
        # ROMs, so the machine must stand still from the saving to the loading.
        for action in ("save", "load"):
            self.lua(f'machine:{action}("faster") emu.pause() run(2)')
        self.lua("emu.unpause()")

    # Memory

    def peek(self, address: int, count: int = 1) -> bytes:
        """Read RAM, ignoring ROMs and banking; a 6128's second 64K starts at 0x10000."""
        self._check_range(address, count)
        return self.lua(f"return peek({address},{count})") if count else b""

    def word(self, address: int) -> int:
        """Read a little-endian 16-bit value."""
        return int.from_bytes(self.peek(address, 2), "little")

    def poke(self, address: int, data: bytes | int) -> None:
        """Write one byte, or several, to RAM."""
        data = bytes([data]) if isinstance(data, int) else data
        self._check_range(address, len(data))
        self.lua(f"poke({address},'{data.hex()}')")

    def _check_range(self, address: int, count: int) -> None:
        size = 0x20000 if self.model.startswith("6128") else 0x10000
        if not 0 <= address <= address + count <= size:
            raise CpcError(f"{count} bytes at {address:#x} are not all in RAM")

    def register(self, name: str) -> int:
        """A Z80 register: "PC", "SP", "HL", "IX"..."""
        return int(self.lua(f"return cpu.state['{name.upper()}'].value"))


def _find_mame() -> str:
    search = os.environ.get("PATH", os.defpath) + os.pathsep + "/usr/games"
    name = os.environ.get("DAMIER_MAME", "mame")
    if (mame := shutil.which(name, path=search)) is None:
        raise CpcError(f"{name} not found: install MAME (apt install mame) or set $DAMIER_MAME")
    return os.path.abspath(mame)


def _clean_up(owned: list[subprocess.Popen[bytes] | int], folder: Path) -> None:
    for item in reversed(owned):
        if isinstance(item, int):
            os.close(item)
        else:
            item.kill()
            item.wait()
    shutil.rmtree(folder, ignore_errors=True)
