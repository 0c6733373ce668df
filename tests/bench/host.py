"""How much faster than a CPC the host's BASIC runs, and how close its clock is to MAME's."""

import argparse
import random
import statistics
import tempfile
from pathlib import Path

from tests.bench.tools import example, run
from tests.harness import DAMIER, ROOT, Cpc, Outline
from tests.harness.firmware import missing_roms
from tests.helpers.host import Host

HEADER = 128  # AMSDOS's, before the program
DEMONSTRATION = 600  # seconds


def program_of(game: Path, edition: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        run(DAMIER, "build", game, "--edition", edition, "-o", folder)
        return next(Path(folder).glob("*.bas")).read_bytes()[HEADER:]


def demonstration_speed(program: bytes) -> float:
    """The title page plays whole games against itself."""
    with Host(program) as host:
        if (state := host.run(DEMONSTRATION)) != "running":
            raise SystemExit(state)
        return host.time / host.processor_time


def top_level_speed(program: bytes, winner: str) -> float:
    """Five games of random columns. The time spent waiting for a key does not count."""
    chance = random.Random(1)
    with Host(program) as host:
        def press(*keys: str) -> None:
            for key in keys:
                host.press(key)
                if (state := host.run()) != "waiting":
                    raise SystemExit(state)

        for game in range(5):
            press("SPACE", "SPACE", "SPACE", *["UP"] * (game == 0), "SPACE")
            while not host.variable(winner):
                press(chance.choice("12345678"))
        return host.time / host.processor_time


def seconds_to_start(program: bytes) -> tuple[float, float]:
    """From RUN until the menu's first question waits for its answer: in MAME, and by the host."""
    with Host(program, rom_font=True) as host, Cpc("464") as cpc:
        host.press("SPACE")
        host.run()
        cpc.set_program(program)
        cpc.type("RUN")
        start, menu = cpc.time, host.pixels()
        cpc.press("RETURN", "SPACE")
        cpc.wait_until(lambda: cpc.pixels() == menu, 60, "menu", 2)
        return cpc.time - start, host.time


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    games = sorted((ROOT / "examples").glob("*.game"))
    for edition in ("z80", "basic"):
        programs = [program_of(game, edition) for game in games]
        speeds = [demonstration_speed(program) for program in programs]
        names = Outline(example("puissance4"), "--edition", edition).names
        top = top_level_speed(program_of(example("puissance4"), edition), names["winner"])
        print(f"{edition}: demonstrations run {min(speeds):.0f} to {max(speeds):.0f} times as fast"
              f" as on a CPC (median {statistics.median(speeds):.0f}), and Puissance 4 at its top"
              f" level {top:.0f} times", flush=True)
        if missing_roms():
            print(f"{edition}: the clock is not compared, as the ROMs are missing")
            continue
        errors = [100 * (ours / real - 1) for real, ours in map(seconds_to_start, programs)]
        print(f"{edition}: from RUN to the menu, the clock is out by {min(errors):+.1f} %"
              f" to {max(errors):+.1f} %", flush=True)


if __name__ == "__main__":
    main()
