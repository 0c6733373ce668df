"""An Amstrad CPC at BASIC's prompt: the original firmware in MAME, one frame at a time."""

from __future__ import annotations

import re
import struct

from .firmware import PROGRAM, CpcError
from .keyboard import Keyboard
from .mame import FRAME, StrPath

ENTRY = re.compile(rb"(?s)..([\0-\x7f]*[\x80-\xff])(.)")
INTEGER, FUNCTION = 1, 0x40  # in the type of a variable


class Cpc(Keyboard):
    """A booted machine. Time passes only inside calls; use it in a `with` block.

    A 464 gets a DDI-1 disk interface only when `disk` is given.
    """

    def __init__(
        self, model: str | int = "6128", disk: StrPath | None = None, tape: StrPath | None = None
    ) -> None:
        super().__init__(str(model), disk, tape)
        try:
            self.wait_ready(10)
            self._learn_layout()
            if tape is not None:
                self.lua("tape:play()")  # it only moves while the CPC runs the motor
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Cpc:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def at_prompt(self) -> bool:
        """Is BASIC waiting for a command (or editing a line after a syntax error)?"""
        return self.word(0xBFFE) in self._firmware.prompt and not self._queued()

    def wait_ready(self, limit: float = 30) -> float:
        """Wait until BASIC is back at its prompt; return the seconds it took."""
        start = busy = self.time

        def settled() -> bool:  # the editor needs a few frames to hand a line over
            nonlocal busy
            if not self.at_prompt():
                busy = self.time
            return self.time - busy > 4.5 * FRAME

        self.wait_until(settled, limit, "BASIC prompt")
        return busy - start

    def command(self, line: str, limit: float = 30) -> float:
        """Enter a line and wait for the prompt; return about the seconds it ran."""
        self.type(line + "\n")
        return self.wait_ready(limit)

    def run_tape(self, name: str = "") -> None:
        """Start the tape with RUN" and answer the PLAY prompt; does not wait for the load."""
        if self.has_disk:
            self.command("|TAPE")
        self.type(f'RUN"{name}\n')
        self.wait_for("Press PLAY", 5)
        self.wait(0.3)
        self.press("SPACE")

    def program(self) -> bytes:
        """The tokenised program from &0170, with its closing 00 00."""
        return self.peek(PROGRAM, self.word(self._firmware.program_end) - PROGRAM)

    def set_program(self, program: bytes) -> None:
        """Put a tokenised program in memory as LOAD would, but instantly."""
        self.poke(PROGRAM, program)
        self.poke(self._firmware.program_end, struct.pack("<H", PROGRAM + len(program)) * 4)

    def line(self) -> int:
        """The number of the line that BASIC is running."""
        return self.word(self.word(self._firmware.current_line))

    def variable(self, name: str) -> int:
        """An integer variable; 0 if it has not been set."""
        _, value = self._find(name, is_array=False)
        return int.from_bytes(value, "little", signed=True)

    def set_variable(self, name: str, value: int) -> None:
        """Change an integer variable under a running program."""
        address, old = self._find(name, is_array=False)
        if not old:
            raise CpcError(f"the program has not set {name}")
        self.poke(address, struct.pack("<h", value))

    def array(self, name: str) -> tuple[int, ...]:
        """An integer array of one dimension."""
        values = self._find(name, is_array=True)[1][5:]  # after its size and its bounds
        return struct.unpack(f"<{len(values) // 2}h", values)

    def _find(self, name: str, is_array: bool) -> tuple[int, bytes]:
        """The address and the bytes of a value. An entry of BASIC's tables is a link, a name with
        bit 5 clear, a type and a value."""
        pointers = self.peek(self._firmware.program_end + 2 + 2 * is_array, 4)
        start, end = struct.unpack("<HH", pointers)
        table, at = self.peek(start, max(0, end - start)), 0
        wanted = bytes(code & 0x5F for code in name.encode())
        while entry := ENTRY.match(table, at):
            kind, at = entry[2][0], entry.end()
            size = 2 if kind & FUNCTION else kind + 1
            if is_array:
                size = 2 + int.from_bytes(table[at : at + 2], "little")
            if kind == INTEGER and bytes(code & 0x5F for code in entry[1]) == wanted:
                return start + at, table[at : at + size]
            at += size
        return 0, b""

    def printer(self) -> str:
        """Everything sent to the 7-bit printer port (PRINT #8) so far, with LF line ends."""
        return (self._dir / "printer.prn").read_bytes().decode("latin-1").replace("\r\n", "\n")

    def listing(self) -> str:
        """The program as the ROM lists it, through the printer port."""
        before = len(self.printer())
        self.command("WIDTH 255:LIST #8", 600)
        return self.printer()[before:]
