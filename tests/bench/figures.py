"""Measures the engines and the listings against their baselines, and writes Markdown.

docs/performance.md gives the method.
"""

import argparse
import resource
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tests.bench import survey
from tests.bench.startup import MODELS, seconds_until_keys
from tests.bench.tools import (BASELINES, STYLES, TITLES, Listing, Moves, Thought, ask, build,
                               example, on_all_cores, random_games, run, show_table, span, think)
from tests.harness import DAMIER, ROOT
from tests.harness.firmware import missing_roms

RACES = {"puissance4": 8, "roy": 4}  # the depth that each is timed to
KEYSTROKE_BASELINES = {
    "puissance4": "7,107 for a period game with no search; 8,945 for the median board game",
    "roy": "11,800 to 12,800, estimated from a prototype",
    "reversi": "10,314 for Amthello",
}
BUILD_RUNS = 21

Row = Sequence[str]


class Race(NamedTuple):
    game: str
    position: str
    ours: Thought
    in_c: Thought
    by_hand: Thought


def race(line: str) -> Race:
    game, position, *moves = line.split()
    depth = RACES[game]
    in_c, by_hand = (ask(BASELINES / "runner", BASELINES / f"{game}-{kind}.bin", depth, *moves)
                     for kind in ("sdcc", "hand"))
    if in_c.score != by_hand.score:
        raise SystemExit(f"the baselines disagree on {line}")
    return Race(game, position, think(example(game), moves, "--depth", depth), in_c, by_hand)


def race_row(game: str, all_races: list[Race]) -> Row:
    races = [race for race in all_races if race.game == game]
    gains = [race.in_c.seconds / race.ours.seconds for race in races]
    return [f"{TITLES[game]}: time to depth {RACES[game]}",
            f"{span((race.ours.seconds for race in races), '.2f')} s, "
            f"{span(gains, '.1f')} times faster than the C",
            f"C {span((race.in_c.seconds for race in races), '.1f')} s; "
            f"by hand {span((race.by_hand.seconds for race in races), '.2f')} s"]


def keystrokes_row(game: str, listings: dict[str, Listing]) -> Row:
    counts = (f"{listing.keystrokes['total']:,} {style}" for style, listing in listings.items())
    return [f"{TITLES[game]}: keystrokes", ", ".join(counts), KEYSTROKE_BASELINES[game]]


def reversi_row(seed: int) -> Row:
    game = example("reversi")
    plies = range(20, 41, 2)
    games = [moves for moves in random_games(game, 2 * len(plies), 60, seed) if len(moves) > 40]
    positions = [moves[:ply] for moves, ply in zip(games, plies)]

    def depth(moves: Moves) -> int | None:
        thought = think(game, moves, "--seconds", 4)
        return None if survey.is_settled(game, moves, thought, 4) else thought.depth

    depths = [found for found in on_all_cores(depth, positions) if found is not None]
    return ["Reversi: depth in 4 s, middle game",
            f"{span(depths)}, median {statistics.median(depths):g}, on {len(depths)} positions",
            "1 in 4.1 s for Amthello"]


def data_rows(style: str, listings: list[Listing]) -> list[Row]:
    rates = [listing.keystrokes["code"] / listing.size["code"] for listing in listings]
    loaders = [listing.keystrokes["loader"] for listing in listings]
    return [[f"DATA lines, {style}: keystrokes for a byte of engine", span(rates, ".2f"),
             "3.2 to 4.6"],
            [f"The loader, {style}: keystrokes", span(loaders), "-"]]


def startup_row(style: str) -> Row:
    name, baseline = f"RUN until keys are accepted, {style}", "20 s or more for a plain loader"
    if missing_roms():
        return [name, "skipped: no ROMs", baseline]
    worst = {title: max(seconds_until_keys(example(game), model, "--style", style)
                        for model in MODELS)
             for game, title in TITLES.items()}
    return [name, ", ".join(f"{title} {seconds:.2f} s" for title, seconds in worst.items()),
            baseline]


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def build_milliseconds(game: str) -> tuple[float, float]:
    """Wall time; and CPU time, which shows whether the host was busy."""
    times, before = [], children_seconds()
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(BUILD_RUNS):
            start = time.perf_counter()
            run(DAMIER, "build", example(game), "--no-verify", "-o", folder)
            times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times), 1000 * (children_seconds() - before) / BUILD_RUNS


def build_row() -> Row:
    times = {title: build_milliseconds(game) for game, title in TITLES.items()}
    return ["`damier build --no-verify`, whole process",
            ", ".join(f"{title} {wall:.1f} ms (CPU {cpu:.1f})"
                      for title, (wall, cpu) in times.items()),
            "11 ms for rasm, iDSK and 2cdt on ready source"]


def show_summary(seed: int) -> None:
    races = on_all_cores(race, (ROOT / "tests/data/games/positions.txt").read_text().splitlines())
    listings = {game: {style: build(example(game), "--style", style) for style in STYLES}
                for game in TITLES}
    show_table("Speed and size", ["Figure", "Measured", "Baseline"],
               [*(race_row(game, races) for game in RACES),
                *(keystrokes_row(game, styles) for game, styles in listings.items()),
                reversi_row(seed),
                *(row for style in STYLES
                  for row in data_rows(style, [styles[style] for styles in listings.values()])),
                *map(startup_row, STYLES), build_row()])
    show_table("Seconds to depth, by position",
               ["Game", "Position", "Depth", "damier", "C", "By hand"],
               [[TITLES[race.game], race.position, RACES[race.game],
                 *(f"{thought.seconds:.2f}" for thought in (race.ours, race.in_c, race.by_hand))]
                for race in races])


def show_sections(_seed: int) -> None:
    for style in STYLES:
        show_sections_in(style)


def show_sections_in(style: str) -> None:
    counts = [build(example(game), "--style", style).keystrokes for game in TITLES]
    keys = dict.fromkeys(key for count in sorted(counts, key=len, reverse=True) for key in count)
    show_table(f"Keystrokes by section, {style}", ["Section", *TITLES.values()],
               [[key, *(f"{count[key]:,}" if key in count else "-" for count in counts)]
                for key in keys if key != "total"])


PARTS: dict[str, Callable[[int], None]] = {
    "summary": show_summary, "sections": show_sections, "examples": survey.show_examples,
    "fast-paths": survey.show_fast_paths}


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench OPTIONS=", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="write only this part")
    parser.add_argument("--seed", type=int, default=1, help="for the random positions")
    options = parser.parse_args()
    for part in options.only or PARTS:
        PARTS[part](options.seed)


if __name__ == "__main__":
    main()
