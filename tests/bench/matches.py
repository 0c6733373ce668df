"""Plays the listings' Z80 engines against the baselines' C, and writes the scores as Markdown.

Each random opening is played with both colours, and `damier replay` judges every move.
"""

import argparse
import math
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from tests.bench.tools import (BASELINES, Moves, ask, example, on_all_cores, random_games, run,
                               show_table, think)
from tests.harness import DAMIER

MOST_PLIES = 100  # a longer game is a draw
SIDES = ("first", "second")


class Terms(NamedTuple):
    title: str
    seconds: int  # ours, for a move
    depth: int  # theirs
    opening_plies: int


MATCHES = {"puissance4": Terms("Puissance 4", 4, 7, 4), "roy": Terms("Roy", 6, 3, 2)}


class Game(NamedTuple):
    side: str  # ours
    points: float
    stopped: bool
    moves: Moves
    seconds: list[float]  # of each of our moves


def openings(name: str, count: int, seed: int) -> list[Moves]:
    """All different: both engines are deterministic, so a repeated one would be the same game."""
    games = random_games(example(name), 4 * count + 20, MATCHES[name].opening_plies, seed)
    different: list[Moves] = list(dict.fromkeys(tuple(moves) for moves in games))
    if len(different) < count:
        raise SystemExit(f"{name} has too few different openings for {2 * count} games")
    return different[:count]


def play(name: str, description: Path, opening: Moves, side: str) -> Game:
    terms, moves = MATCHES[name], list(opening)
    seconds: list[float] = []
    while True:
        verdict = run(DAMIER, "replay", description, stdin=" ".join(moves) + "\n").strip()
        if verdict.startswith("illegal"):
            raise SystemExit(f"{description}: {verdict} in {' '.join(moves)}")
        if verdict != "unfinished" or len(moves) == MOST_PLIES:
            points = float(verdict == side) if verdict in SIDES else 0.5
            return Game(side, points, verdict == "unfinished", moves, seconds)
        if SIDES[len(moves) % 2] == side:
            thought = think(description, moves, "--seconds", terms.seconds)
            seconds.append(thought.seconds)
        else:
            thought = ask(BASELINES / name, terms.depth, *moves)
        moves.append(thought.move)


def score(games: list[Game]) -> str:
    """With Wilson's 95 % interval, which draws make a little wider than it need be."""
    share, slack = mean(game.points for game in games), 1.96 ** 2 / len(games)
    middle = (share + slack / 2) / (1 + slack)
    margin = math.sqrt(slack * share * (1 - share) + slack ** 2 / 4) / (1 + slack)
    low, high = abs(middle - margin), middle + margin
    return f"{100 * share:.1f} % ({100 * low:.0f} to {100 * high:.0f})"


def match_row(terms: Terms, games: list[Game]) -> list[str]:
    points = [game.points for game in games]
    return [f"{terms.title}: {terms.seconds} s a move against the C at depth {terms.depth}",
            str(len(games)), score(games),
            ", ".join(str(points.count(worth)) for worth in (1, 0.5, 0)),
            str(sum(game.stopped for game in games)),
            *(score([game for game in games if game.side == side]) for side in SIDES),
            f"{mean(seconds for game in games for seconds in game.seconds):.1f} s"]


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make bench-matches OPTIONS=", description=__doc__)
    parser.add_argument("--game", choices=MATCHES, help="play only this match")
    parser.add_argument("--games", type=int, default=200, help="in each match; 200 by default")
    parser.add_argument("--seed", type=int, default=1, help="for the openings; tune on others")
    parser.add_argument("--description", type=Path,
                        help="play this file, which has the rules of --game, not the example")
    parser.add_argument("--record", type=Path,
                        help="write each game there: match, our side, our points, moves")
    options = parser.parse_args()
    if options.games < 2 or options.games % 2:
        parser.error("--games must be even, and at least 2: each opening is played twice")
    if options.description and not options.game:
        parser.error("--description needs --game")
    return options


def main() -> None:
    options, rows, record = read_options(), [], []
    for name in [options.game] if options.game else MATCHES:
        description = options.description or example(name)
        starts = [(opening, side) for opening in openings(name, options.games // 2, options.seed)
                  for side in SIDES]
        games = on_all_cores(lambda start: play(name, description, *start), starts)
        rows.append(match_row(MATCHES[name], games))
        record += [f"{name} {game.side} {game.points:g} {' '.join(game.moves)}\n" for game in games]
    show_table(f"Matches, seed {options.seed}",
               ["Match", "Games", "Score (95 % interval)", "Won, drawn, lost",
                f"Stopped at {MOST_PLIES} plies", "Moving first", "Moving second", "Mean time"],
               rows)
    if options.record:
        options.record.write_text("".join(record))


if __name__ == "__main__":
    main()
