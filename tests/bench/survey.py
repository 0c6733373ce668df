"""The tables that go beyond the founding games: every example, and the fast paths elsewhere."""

import re
from collections.abc import Sequence
from pathlib import Path
from statistics import median_low

from tests.bench.tools import (Moves, Thought, build, on_all_cores, random_games, show_table,
                               span, think)
from tests.harness import ROOT

BUILT_IN_SECONDS = 4.0  # the top level of a description that names none
TOLERANCE = 0.2
OTHER_GAMES = {"five-9x7": 6, "tafl-7x7": 4}  # and the depth that each is timed to


def spread_positions(game: Path, count: int, seed: int) -> list[Moves]:
    """One from each of `count` random games, from the start to two thirds of the way through."""
    games = random_games(game, count, 60, seed)
    return [moves[:len(moves) * 2 * i // (3 * (count - 1))] for i, moves in enumerate(games)]


def top_level_seconds(game: Path) -> float:
    text = game.read_text()
    if levels := re.findall(r"(?m)^level .*thinks ([\d.]+) second", text):
        return float(levels[-1])
    parent = re.search(r'(?m)^variant of "(.*)"', text)
    return top_level_seconds(game.parent / parent[1]) if parent else BUILT_IN_SECONDS


def is_settled(game: Path, moves: Moves, thought: Thought, budget: float) -> bool:
    """A short search had nothing left to find if twice the budget does not lengthen it."""
    short = budget * (1 - TOLERANCE)
    return thought.seconds < short and think(game, moves, "--seconds", 2 * budget).seconds < short


def example_row(game: Path, seed: int) -> Sequence[object]:
    listing, budget = build(game), top_level_seconds(game)
    counts = listing.keystrokes, build(game, "--style", "compact").keystrokes, listing.size
    sizes = [game.stem, *(f"{count['total']:,}" for count in counts)]
    if re.search(r"(?m)^one player", game.read_text()):
        return [*sizes, *"-----"]
    searches = [(moves, think(game, moves)) for moves in spread_positions(game, 8, seed)]
    timed = [thought for moves, thought in searches if not is_settled(game, moves, thought, budget)]
    gaps = [thought.seconds / budget - 1 for thought in timed]
    shown = timed or [thought for _, thought in searches]
    return [*sizes,
            span(thought.depth for thought in shown),
            f"{median_low(thought.nodes for thought in shown):,}", f"{budget:g} s",
            span((100 * gap for gap in gaps), "+.1f") + " %" if gaps else "-",
            f"{len(searches) - len(timed)} of {len(searches)}"]


def show_examples(seed: int) -> None:
    show_table("Every example at its top level",
               ["Game", "Keystrokes", "Compact", "Z80 bytes", "Depth", "Nodes, median", "Budget",
                "Time against budget", "Stopped early"],
               on_all_cores(lambda game: example_row(game, seed),
                            sorted(ROOT.glob("examples/*.game"))))


def fast_path_row(name: str, seed: int) -> Sequence[object]:
    game, depth = ROOT / f"tests/bench/games/{name}.game", OTHER_GAMES[name]
    positions = spread_positions(game, 4, seed)
    variants: list[list[str]] = [[], ["--no-fast-paths"]]
    cells, scores, totals = [], [], []
    for options in variants:
        thoughts = [think(game, moves, "--depth", depth, *options) for moves in positions]
        scores.append([thought.score for thought in thoughts])
        totals.append(sum(thought.seconds for thought in thoughts))
        keystrokes = build(game, "--style", "compact", *options).keystrokes["total"]
        cells.append(f"{totals[-1]:.2f} s, {keystrokes:,} keystrokes (compact)")
    return [name, depth, *cells, f"{totals[1] / totals[0]:.1f} times",
            "same" if scores[0] == scores[1] else "**different**"]


def show_fast_paths(seed: int) -> None:
    show_table("The fast paths on other games",
               ["Game", "Depth", "Fast paths", "`--no-fast-paths`", "Faster by", "Scores"],
               on_all_cores(lambda name: fast_path_row(name, seed), OTHER_GAMES))
