"""The bases of the Python tests: a folder for each test, and programs run inside it."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import NamedTuple

from .firmware import missing_roms, rom_folder
from .mame import StrPath

ROOT = Path(__file__).resolve().parents[2]
DAMIER = Path(os.environ.get("DAMIER") or ROOT / "build/damier").resolve()
SWEEP = os.environ.get("DAMIER_SWEEP")  # the longest forms of some tests are asked for

HANG = 300  # seconds: tells a hang from a slow machine, and measures nothing

# A sanitizer's usual status, 1, would pass for a refused input.
SANITIZERS = {"ASAN_OPTIONS": "exitcode=99", "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1"}


class Result(NamedTuple):
    """What a program printed. Bytes that are not UTF-8 survive, as surrogates."""

    stdout: str
    stderr: str
    returncode: int


class CliTest(unittest.TestCase):
    """Each test has an empty `self.folder`, which is where its programs run."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="damier-test-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_encode(content))
        return path

    def read(self, name: StrPath) -> bytes:
        return (self.folder / name).read_bytes()

    def tool(self, *words: object, stdin: str | bytes = "", status: int | None = 0) -> Result:
        """Run a program, and fail unless it ends with `status` (None allows 0, 1 and 2)."""
        command = [str(word) for word in words]
        done = subprocess.run(
            command, input=_encode(stdin), capture_output=True, cwd=self.folder,
            env=os.environ | SANITIZERS, timeout=HANG, check=False,
        )
        result = Result(_decode(done.stdout), _decode(done.stderr), done.returncode)
        if done.returncode not in ((0, 1, 2) if status is None else (status,)):
            self.fail(f"{command} ended with {done.returncode}:\n{result.stdout}{result.stderr}")
        return result

    def damier(self, *words: object, stdin: str | bytes = "", status: int | None = 0) -> Result:
        """Run the damier under test, as `tool` does."""
        return self.tool(DAMIER, *words, stdin=stdin, status=status)


@unittest.skipIf(missing_roms(), f"ROMs are missing from {rom_folder()}")
class MachineTest(CliTest):
    """A test that needs the real firmware."""


def _encode(content: str | bytes) -> bytes:
    return content.encode(errors="surrogateescape") if isinstance(content, str) else content


def _decode(content: bytes) -> str:
    return content.decode(errors="surrogateescape")
