"""What lies where in a game's listing, from tests/drivers/outline.c. With it, a test needs to know
nothing of the listing's wording, names or line numbers."""

import subprocess
from typing import NamedTuple

from .case import DAMIER
from .mame import StrPath

Square = tuple[int, int]  # a file and a rank, from 0


class Box(NamedTuple):
    """In characters, from 1."""

    left: int
    top: int
    width: int
    height: int


class Outline:
    """Of the listing that `damier build` makes with the same options. Keys are the templates'."""

    def __init__(self, game: StrPath, *options: str) -> None:
        printed = subprocess.check_output([DAMIER.parent / "drivers/outline", game, *options])
        rows = [line.split() for line in printed.decode().splitlines()]

        def facts(kind: str) -> dict[str, list[int]]:
            return {key: [*map(int, values)] for word, key, *values in rows if word == kind}

        def figures(kind: str) -> dict[str, int]:
            return {key: values[0] for key, values in facts(kind).items()}

        self.labels = figures("label")  # each is below the REMs of its subroutine
        self.names = {row[1]: row[2] for row in rows if row[0] == "variable"}
        self.sections = {key: range(first, last + 1)
                         for key, (first, last) in facts("section").items()}
        self.code_lines = {int(line): address for line, address in figures("code").items()}
        self.addresses = figures("address")  # the Z80 engine's symbols
        self.boxes = {key: Box(*values) for key, values in facts("box").items()}
        numbers = figures("number")
        self.width, self.height = numbers["width"], numbers["height"]
        self.stride, self.a1 = numbers["stride"], numbers["a1"]
        self.size = numbers["size"]  # of a square, in characters
        self.questions = numbers["questions"]  # in the menu, against the computer
        self.by_column, self.carries, self.has_cursor, self.is_compact = (
            bool(numbers[key]) for key in ("by_column", "carries", "cursor", "compact"))
        self.squares = [(file, rank) for rank in range(self.height) for file in range(self.width)]

    def index(self, square: Square) -> int:
        """The number that the program gives to a square."""
        return self.a1 + self.stride * square[1] + square[0]

    def square(self, index: int) -> Square | None:
        """None for the numbers that stand for no square, or for a pass."""
        rank, file = divmod(index - self.a1, self.stride)
        return (file, rank) if rank >= 0 else None
