"""The referee and the Z80 engines against figures and games that come from outside damier."""

import random
import re

from tests.cli.game_tools import (
    DATA, ENGINES, EXAMPLES, SANITIZED, GameTest, perft_counts, playouts, table,
)

CORE = {"puissance4": DATA / "puissance4.game", "roy": DATA / "roy.game"}
RECORDED = sorted(path.stem for path in DATA.glob("*.playouts"))
COUNTED = sorted({row["game"] for row in table("perft.tsv")})


def description(game):
    return CORE.get(game, EXAMPLES / f"{game}.game")


class Perft(GameTest):
    def check(self, engine, most):
        for game in COUNTED:
            with self.subTest(game):
                counts = perft_counts(game)
                while max(counts) > most.get(game, most[None]):
                    counts.pop()
                self.assertEqual(self.perft(description(game), len(counts), engine), counts)

    def test_host(self):
        self.check("host", {None: 200_000 if SANITIZED else 25_000_000})

    def test_z80(self):
        self.check("z80", {None: 5_000} if SANITIZED else
                   {None: 20_000, "puissance4": 262_144, "roy": 353_240})

    def test_the_core_examples_keep_the_core_rules(self):
        for game in CORE:
            self.assertEqual(self.perft(EXAMPLES / f"{game}.game", 3), perft_counts(game)[:3])
            results, games = zip(*playouts(game))
            self.assertEqual(self.replay(EXAMPLES / f"{game}.game", games), list(results))


class RecordedGames(GameTest):
    def check(self, engine, period):
        for game in RECORDED:
            with self.subTest(game):
                results, games = zip(*playouts(game)[::period])
                self.assertEqual(self.replay(description(game), games, engine), list(results))

    def test_host(self):
        self.check("host", 1)

    def test_z80(self):
        self.check("z80", 15 if SANITIZED else 1)

    def test_no_game_ends_early_or_goes_on_after_its_end(self):
        for game in RECORDED:
            for engine in ENGINES:
                moves = playouts(game)[0][1].split()
                games = [" ".join(moves[:-1]), " ".join(moves + moves[-1:])]
                self.assertEqual(self.replay(description(game), games, engine),
                                 ["unfinished", f"illegal {len(moves) + 1}"])

    def test_what_is_no_move_is_illegal(self):
        games = ["", "4 0", "9", "4 4 pass", "a1", "4-5", "1 1 1 1 1 1 1 1 1", "04"]
        for engine in ENGINES:
            self.assertEqual(self.replay(CORE["puissance4"], games, engine),
                             ["unfinished"] + [f"illegal {n}" for n in (2, 1, 3, 1, 1, 9, 1)])
            self.assertEqual(
                self.replay(CORE["roy"], ["E2-F2", "e2", "e2-e2", "e3-f3", "e2-f2-g2", "e2-j2"],
                            engine), ["unfinished"] + ["illegal 1"] * 5)


def roy_example(case):
    """A row of the table, in the language."""
    lines = [f"white soldiers on {case['white'].replace(' ', ', ')}",
             f"black soldiers on {case['black'].replace(' ', ', ')}", f"king on {case['king']}"]
    moves = case["moves"].split()
    sides = ["white", "black"] if moves[0][:2] in case["white"] else ["black", "white"]
    verb = "cannot play" if case["result"] == "illegal" else "plays"
    lines += [f"{sides[ply % 2]} {verb} {move}" for ply, move in enumerate(moves)]
    if case["removed"] != "-":
        lines[-1] += " and takes " + case["removed"].replace(" ", ", ")
    lines[-1] += {f"{sides[0]} wins": " and wins", "draw": " and draws"}.get(case["result"], "")
    return "\n".join([f'example "{case["case"]}" {{', *lines, "}"])


class RoyCases(GameTest):
    EXAMPLES = [roy_example(case) for case in table("roy-cases.tsv")]

    def test_they_hold_on_both_engines(self):
        self.write("roy.game", CORE["roy"].read_text() + "\n".join(self.EXAMPLES))
        for engine in ENGINES:
            done = self.damier("check", "roy.game", "--engine", engine)
            self.assertEqual(done.stdout, "roy.game: no errors, and 19 examples hold\n")

    def test_the_example_has_them_all(self):
        def words(text):
            return " ".join(re.sub(r"soldiers\b", "soldier", text).split())

        for example in self.EXAMPLES:
            self.assertIn(words(example), words((EXAMPLES / "roy.game").read_text()))


class Examples(GameTest):
    NAMES = """puissance4 roy connect4 roy-jump tictactoe gomoku reversi tablut brandubh
               breakthrough hasami foxhounds clobber ataxx konane draughts""".split()
    WIDE = """dames awale kalah morris hex amazons isola loa atarigo gardner marienbad solitaire
              taquin""".split()
    RULE = re.compile(r"""(?:place|drop|move|take|turn|sacrifice|must|may|every|pass|promote|only|
                      nobody|empty|region|squares|win|lose|draw|most|fewest|without|
                      \w+\ (?:wins?|loses?))\b""", re.VERBOSE)

    def test_each_holds_on_the_z80_without_a_warning(self):
        for name in self.NAMES + self.WIDE:
            with self.subTest(name):
                done = self.damier("check", EXAMPLES / f"{name}.game", "--engine", "z80")
                self.assertEqual(done.stderr, "")

    def test_rules_take_at_most_15_lines(self):
        for name in self.NAMES:
            lines = (EXAMPLES / f"{name}.game").read_text().splitlines()
            declarations = [line for line in lines if re.match(r"(board|sides|piece)\b", line)]
            rules = [line for line in lines if self.RULE.match(line)]
            self.assertIn(len(declarations) + len(rules), range(1, 16), name)

    def test_the_wider_games_take_at_most_20(self):
        for name in self.WIDE:
            text = (EXAMPLES / f"{name}.game").read_text().split("# The presentation")[0]
            lines = re.sub(r"(?s)\{.*?\}", "", text).splitlines()
            rules = [line for line in lines if line and not line.startswith(("#", "example"))]
            self.assertLessEqual(len(rules), 20, name)


def row_game(rng, width, height, length, drops):
    """A random game of so many in a row, and its result."""
    board, moves = {}, []
    while len(board) < width * height:
        free = [(x, y) for x in range(width) for y in range(height) if (x, y) not in board
                and (not drops or y == 0 or (x, y - 1) in board)]
        x, y = rng.choice(free)
        side = board[x, y] = len(moves) % 2
        moves.append(str(x + 1) if drops else f"{chr(ord('a') + x)}{y + 1}")
        if any(all(board.get((x + (i - back) * dx, y + (i - back) * dy)) == side
                   for i in range(length))
               for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)) for back in range(length)):
            return ("first", "second")[side], " ".join(moves)
    return "draw", " ".join(moves)


class ChangedCore(GameTest):
    def test_other_sizes_and_rows(self):
        rng = random.Random(1)
        for width, height, length, verb in [
            (3, 3, 3, "drop"), (15, 15, 6, "drop"), (15, 3, 4, "drop"), (3, 15, 5, "drop"),
            (9, 7, 5, "drop"), (5, 4, 2, "drop"), (6, 5, 4, "place"), (15, 14, 5, "place"),
        ]:
            game = self.changed(CORE["puissance4"], ("8 by 8", f"{width} by {height}"),
                                ("4 in", f"{length} in"), ("drop", verb))
            results, games = zip(*(row_game(rng, width, height, length, verb == "drop")
                                   for _ in range(4 if SANITIZED else 12)))
            for engine in ENGINES:
                with self.subTest(width=width, height=height, engine=engine):
                    self.assertEqual(self.replay(game, games, engine), list(results))

    def check_roy(self, changes, *lines):
        game = self.changed(CORE["roy"], *changes)
        self.write(game.name, game.read_text() + "example {\n" + "\n".join(lines) + "\n}\n")
        self.assertIn("1 example holds", self.damier("check", game, "--engine", "z80").stdout)

    def test_other_regions(self):
        self.check_roy([("on edge", "on corner")], "white soldier on c2", "king on e5",
                       "black plays e5-e9", "white plays c2-c3", "black plays e9-a9 and wins")

    def test_other_numbers(self):
        self.check_roy([("between 4", "between 2")], "white soldiers on d5, f1", "king on e5",
                       "white plays f1-f5 and takes e5 and wins")
        self.check_roy([("3 times", "2 times")], "white plays e2-f2", "black plays e3-d3",
                       "white plays f2-e2", "black plays d3-e3 and draws")

    def test_another_board_and_picture(self):
        picture = re.search(r"\{.*\}", CORE["roy"].read_text(), re.DOTALL)[0]
        small = "{\n..w...\n......\nw.Kb.w\n......\n..w...\n}"
        changes = [("9 by 9", "6 by 5"), (picture, small)]
        self.check_roy(changes, "white plays c1-b1", "black plays c3-c1 and wins")
        for engine in ENGINES:
            # c1 and c5 have 5 moves along their rank and 1 along the file; a3 and f3 have 4 and 1.
            self.assertEqual(self.perft(self.changed(CORE["roy"], *changes), 1, engine), [22])
