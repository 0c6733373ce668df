"""The tables of docs/limits.md: how time and memory grow, and what a refusal costs.

Each figure is the median CPU time (user and system) of a whole process, and its peak memory.
An argument narrows the run to the cases whose titles hold it.
"""

import gzip
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tests.bench import text_inputs
from tests.bench.tools import run, show_table
from tests.harness import DAMIER, ROOT, scratch_disk
from tests.helpers import formats

Inputs = Mapping[str, str | bytes]  # by file name

MIB = 1 << 20
MOST_RUNS, ENOUGH_SECONDS = 21, 1.0
REFUSAL_SECONDS, REFUSAL_MIB = 2, 256


class Growth(NamedTuple):
    """`command` is run on `inputs(usual)`, and on `inputs(10 * usual)`."""

    title: str  # with {} for the usual size
    command: str
    usual: int
    inputs: Callable[[int], Inputs]


class Refusal(NamedTuple):
    """`command` must end with status 1."""

    title: str
    command: str
    inputs: Callable[[], Inputs] = dict


class Cost(NamedTuple):
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.1f} ms, {self.mebibytes:.1f} MiB"


def tape_of(files: int) -> bytes:
    records = (formats.records_of(b"F%d" % i, formats.noise(16384, i)) for i in range(files))
    return formats.tape(*(formats.turbo(record) for file in records for record in file))


def sound_of(kilobytes: int) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.bin").write_bytes(formats.noise(1024 * kilobytes))
        run(DAMIER, "pack", Path(folder, "in.bin"), "-o", Path(folder, "in.wav"))
        return Path(folder, "in.wav").read_bytes()


def zip_of(member: bytes, count: int) -> bytes:
    return formats.zipped({str(number): member for number in range(count)})


def crowded_disk() -> bytes:
    """As many sectors as there can be, and as many files, each of which points past them all."""
    entries = b"".join(b"\0%-11d\0\0\0\x80" % i + b"\xff" * 16 for i in range(64))
    first = [[0xC1 + i, entries[512 * i :][:512], 0] for i in range(4)]
    rest = [[0xC5, b"", 0]] * 251
    return formats.extended_disk([first + rest] * 2 + [rest] * 120, sides=2)


def image_growth() -> Iterator[Growth]:
    disk = scratch_disk({f"F{i}": formats.noise(16384, i) for i in range(8)})
    yield Growth("`pack`, {} KB onto a disk", "pack in.bin -o out.dsk", 16,
                 lambda size: {"in.bin": formats.noise(1024 * size)})
    yield Growth("`pack`, {} KB as sound", "pack in.bin -o out.wav", 6,
                 lambda size: {"in.bin": formats.noise(1024 * size)})
    yield Growth("`unpack`, {} KB from sound", "unpack in -o out", 6,
                 lambda size: {"in": sound_of(size)})
    yield Growth("`unpack`, a tape of {} files of 16 KB", "unpack in -o out", 10,
                 lambda count: {"in": tape_of(count)})
    yield Growth("`unpack`, a zip of {} disks", "unpack in -o out", 4,
                 lambda count: {"in": zip_of(disk, count)})


def image_refusals() -> Iterator[Refusal]:
    yield Refusal("an image without end (`/dev/zero`)", "ls /dev/zero")
    yield Refusal("a gzip of 1 GiB of zeros", "ls in",
                  lambda: {"in": gzip.compress(bytes(MIB)) * 1024})
    yield Refusal("a zip of 1,000 members on the same 15 MiB", "ls in",
                  lambda: {"in": formats.overlapping_zip(1000, 15 * MIB)})
    yield Refusal("a zip of 50 disks of 30,000 sectors", "ls --layout in",
                  lambda: {"in": zip_of(crowded_disk(), 50)})
    yield Refusal("a tape of 5 million pauses", "ls in",
                  lambda: {"in": formats.tape(b"\x20\xff\xff" * 5_000_000)})
    yield Refusal("a tape with 15 MiB of recorded noise", "ls in",
                  lambda: {"in": formats.tape(formats.direct_recording(formats.noise(15 * MIB)))})
    yield Refusal("a sound with 79 MiB of noise", "ls in",
                  lambda: {"in": formats.sound(formats.noise(79 * MIB))})


def text_growth() -> Iterator[Growth]:
    return (Growth(*case) for case in text_inputs.growth())


def text_refusals() -> Iterator[Refusal]:
    return (Refusal(*case) for case in text_inputs.refusals())


def game_with(text: str) -> Inputs:
    return {"in": (ROOT / "tests/data/games/roy.game").read_text() + text}


def variants(count: int) -> Inputs:
    line = {f"{n}": f'variant of "{n - 1}"\ncredit "Number {n}"' for n in range(1, count)}
    return {"0": game_with("")["in"], **line, "in": f'variant of "{count - 1}"'}


def description_growth() -> Iterator[Growth]:
    example = "example {\nwhite plays e2-f2\nblack plays e3-d3\n}\n"
    for command in ("check in", "build in -o out"):
        yield Growth(f"`{command.split()[0]}`, a description with {{}} examples", command, 500,
                     lambda count: game_with(example * count))
    yield Growth("`build`, a description with {} lines of comment", "build in -o out", 20_000,
                 lambda count: game_with(f"# {'words ' * 12}\n" * count))
    yield Growth("`build`, a description with {} ancestors", "build in -o out", 25, variants)


def description_refusals() -> Iterator[Refusal]:
    texts: dict[str, Callable[[], str]] = {
        "of 17 MiB": lambda: "#" * 17 * MIB,
        "with a line of 7 million words": lambda: "x " * 7 * MIB,
        "with a picture of 15 million pixels": lambda: "picture king {" + "#" * 15 * MIB + "}",
        "with 900,000 sentences": lambda: "draw when stuck\n" * 900_000,
        "with 500,000 examples": lambda: "example { white plays e2-f2 }\n" * 500_000,
        "with 20,000 regions": lambda: "".join(f"region r_{n}: a1\n" for n in range(20_000)),
        "with 99,000 errors after 15 million lines": lambda: "\n" * 15 * MIB + "x\n" * 99_000,
        "with 15 million open braces": lambda: "{" * 15 * MIB,
        "with a number of 200 digits": lambda: f"draw after {'9' * 200} moves",
    }
    for title, text in texts.items():
        yield Refusal(f"a description {title}", "build in", partial(lambda t: game_with(t()), text))
    yield Refusal("a description that is a variant of itself", "build in",
                  lambda: {"in": 'variant of "in"'})
    yield Refusal("a description with 2,000 ancestors", "build in", lambda: variants(2000))


GROWTH = [
    description_growth,
    image_growth,
    text_growth,
]
REFUSALS = [
    description_refusals,
    image_refusals,
    text_refusals,
]


def cpu_seconds(command: list[str], folder: str, expected: int) -> float:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdin=quiet, stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) != expected:
        raise SystemExit(f"{' '.join(command)} did not end with status {expected}")
    return float(usage.ru_utime + usage.ru_stime)


def measure(words: str, inputs: Inputs, status: int = 0) -> Cost:
    """Memory is from GNU time, since a child of this script would be charged with Python's."""
    command = [str(DAMIER), *words.split()]
    with tempfile.TemporaryDirectory() as folder:
        for name, content in inputs.items():
            data = content.encode() if isinstance(content, str) else content
            Path(folder, name).write_bytes(data)
        first = cpu_seconds(["time", "-q", "-f", "%M", "-o", ".peak", *command], folder, status)
        count = max(1, min(MOST_RUNS, int(ENOUGH_SECONDS / (first + 0.001))))
        seconds = statistics.median(cpu_seconds(command, folder, status) for _ in range(count))
        return Cost(seconds, int(Path(folder, ".peak").read_text()) / 1024)


def growth_row(case: Growth) -> list[object]:
    usual, large = (measure(case.command, case.inputs(case.usual * times)) for times in (1, 10))
    return [case.title.format(f"{case.usual:,}"), usual, large]


def refusal_row(case: Refusal) -> list[object]:
    cost = measure(case.command, case.inputs(), status=1)
    met = cost.seconds <= REFUSAL_SECONDS and cost.mebibytes <= REFUSAL_MIB
    return [case.title, f"{cost}{'' if met else ': **over the limit**'}"]


def main() -> None:
    wanted = " ".join(sys.argv[1:])
    show_table("Growth", ["Input", "That size", "Ten times it"],
               (growth_row(case) for each in GROWTH for case in each() if wanted in case.title))
    show_table("Refusals", ["Input", "Refused in"],
               (refusal_row(case) for each in REFUSALS for case in each() if wanted in case.title))


if __name__ == "__main__":
    main()
