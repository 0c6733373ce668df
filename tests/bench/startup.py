"""How long a game keeps its player waiting after RUN, on the real firmware in MAME."""

import argparse
import re
import tempfile
from pathlib import Path

from tests.bench.tools import EDITIONS, STYLES, TITLES, example, on_all_cores, run, show_table
from tests.harness import DAMIER, Cpc
from tests.harness.firmware import missing_roms, rom_folder

MENU = re.compile("Players|Joueurs")
MODELS = ("464", "6128")


def seconds_until_keys(game: Path, model: str, *options: str) -> float:
    """From RETURN going down after RUN, until the program takes a key that was pressed at once."""
    with tempfile.TemporaryDirectory() as folder:
        name = re.findall(r'RUN"(.*?)"', run(DAMIER, "build", game, *options, "-o", folder))[0]
        with Cpc(model, disk=next(Path(folder).glob("*.dsk"))) as cpc:
            cpc.command(f'LOAD"{name}"', 60)
            cpc.type("RUN")
            start = cpc.time
            cpc.press("RETURN", "SPACE")
            if not cpc._queued():
                raise SystemExit(f"{game.name}: the key was lost")
            cpc.wait_until(lambda: not cpc._queued(), 60, "reading of a key")
            seconds = cpc.time - start
            cpc.wait_for(MENU)  # so the key was obeyed, and not thrown away
            return seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench-startup OPTIONS=", description=__doc__)
    parser.add_argument("--edition", choices=EDITIONS, action="append", help="both by default")
    parser.add_argument("games", nargs="*", default=list(TITLES), help="names of examples")
    options = parser.parse_args()
    if missing_roms():
        raise SystemExit(f"ROMs are missing from {rom_folder()}")
    columns = [(style, model) for style in STYLES for model in MODELS]

    def row(case: tuple[str, str]) -> list[str]:
        game, edition = case
        seconds = (seconds_until_keys(example(game), model, "--edition", edition, "--style", style)
                   for style, model in columns)
        return [TITLES.get(game, game), edition, *(f"{each:.2f}" for each in seconds)]

    cases = [(game, edition) for edition in options.edition or EDITIONS for game in options.games]
    show_table("Seconds from RUN until keys are accepted",
               ["Game", "Edition", *(f"{style}, {model}" for style, model in columns)],
               on_all_cores(row, cases))


if __name__ == "__main__":
    main()
