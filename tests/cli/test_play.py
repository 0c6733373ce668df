"""play, through a pipe and on a terminal."""

import os
import pty
import re
import subprocess

from tests.harness import ROOT, CliTest
from tests.harness.case import DAMIER, HANG

EXAMPLES = ROOT / "examples"


def boards(text):
    return re.findall(r"(?m)(?:^ ?\d+ [ \[].* \d+\n)+", text)


class Play(CliTest):
    def play(self, name, words, *options):
        return self.damier("play", EXAMPLES / f"{name}.game", "--seed", 1, "--level", 1, *options,
                           stdin=words).stdout

    def test_recorded_games_end_as_recorded(self):
        for name, wanted, sides in (("puissance4", "", ("yellow", "red")),
                                    ("reversi", "pass", ("black", "white")),
                                    ("breakthrough", "", ("white", "black"))):
            lines = (ROOT / f"tests/data/games/{name}.playouts").read_text().splitlines()
            result, *moves = next(x for x in lines if wanted in x and "draw" not in x).split()
            with self.subTest(name):
                said = self.play(name, "\n".join(moves + ["a1"]), "--players", 2)
                self.assertNotIn("not a legal move", said)
                self.assertIn(f"A win for {sides[result == 'second']} (", said)
                self.assertIn("The game is over.", said)
                self.assertEqual("type pass" in said, wanted == "pass")

    def test_undo_takes_back_the_reply_too_and_the_engine_follows(self):
        said = self.play("roy", "undo e2-f2 undo e2-d2 hint history", "--side", "white")
        self.assertIn("There is no move of yours to take back.", said)
        self.assertEqual(boards(said)[3], boards(said)[0])
        history = re.search(r"history\n(e2-d2 \S+)\n", said)[1]
        hint = re.search(r"would play (\S+)\.", said)[1]
        replayed = self.damier("replay", EXAMPLES / "roy.game", stdin=f"{history} {hint}")
        self.assertEqual(replayed.stdout, "unfinished\n")

    def test_the_computer_can_move_first(self):
        said = self.play("tictactoe", "undo", "--side", "noughts")
        self.assertEqual(boards(said)[1].count("X"), 1)
        self.assertIn("There is no move of yours", said)

    def test_a_chain_is_typed_and_taken_back_whole(self):
        self.write("hop.game", """game "Hop" as HOP\nboard 5 by 3\nsides white, black
            piece man: white w, black b\nsetup {\nb . . . .\n. . . . .\nw b . b .\n}
            move man: hop orthogonally over enemy and take it\nmust keep hopping
            lose when stuck\n""")
        said = self.damier("play", "hop.game", stdin="a1-c1 A1-C1-E1 undo").stdout
        self.assertIn("a1-c1 is not a legal move. That piece can play:\n a1-c1-e1\n", said)
        self.assertIn("A win for white (lose when stuck).", said)
        self.assertEqual(boards(said)[2], boards(said)[0])

    def test_recorded_games_of_several_steps_end_as_recorded(self):
        for name, sides in (("morris", ("white", "black")), ("kalah", ("south", "north")),
                            ("isola", ("red", "blue")), ("marienbad", ("first", "second"))):
            lines = (ROOT / f"tests/data/games/wide/{name}.playouts").read_text().splitlines()
            result, *moves = min((x for x in lines if x.startswith(("first", "second"))),
                                 key=len).split()
            with self.subTest(name):
                said = self.play(name, "\n".join(moves), "--players", 2)
                self.assertIn(f"A win for {sides[result == 'second']} (", said)

    def test_an_unfinished_turn_is_told_how_to_go_on(self):
        said = self.play("amazons", "moves d1-d2 d1-d2/a9 history", "--players", 2)
        self.assertEqual(len(re.findall(r"\w-\w+\.\.\.", said)), 80)
        self.assertIn("d1-d2 is not a whole turn: you must then choose a square to shoot at.\n"
                      " d1-d2/a2 d1-d2/a5 ", said)
        self.assertIn("d1-d2/a9 is not a legal move. After d1-d2, choose a square", said)
        self.assertIn("No move has been played.", said)

    def test_each_sort_of_board_is_drawn(self):
        self.assertIn(" 2   4   4  [5] [5] [5] [5] 2\n 1   4   4  [0] [5] [5] [0] 1\n"
                      "     a   b   c   d   e   f\n   south: score 2   north: score 0\n",
                      self.play("kalah", "c1/f1", "--players", 2))
        said = self.play("morris", "d2", "--players", 2)
        self.assertIn(" 2  |   . -----[w]----- .   |  2\n    |           |           |\n", said)
        self.assertIn("white:  w 1, 8 in hand   black:  b 0, 9 in hand", said)
        self.assertRegex(self.play("hex", "a2", "--players", 2),
                         r"\n     3  \. .*\n   2 \[r\]  \. .*\n 1  \.   \. ")
        said = self.play("isola", "c1-c2/a1 d8-d7/f8", "--players", 2)
        self.assertIn(" 1 [ ] . [.] .  .  .  1\n", said)
        self.assertIn(" 1     .  .  .  .  .  1\n", said)

    def test_one_player_follows_the_hints_and_is_told_the_count(self):
        self.write("row.game", """game "Row" as ROW\nboard 4 by 1\none player\npiece peg: o
            setup { o o . o }\nmove peg: hop sideways over a peg and take it
            move peg on d1: leave the board\nwin when position is { . o . . }\n""")
        said = self.damier("play", "row.game", stdin="hint a1-c1 hint d1-b1 new d1-off hint a1-c1")
        self.assertRegex(said.stdout, r"(?s)would play a1-c1\..*move 2> hint\n[^\n]* d1-b1\..*"
                         r"Solved in 2 moves.*There is no solution from here.*"
                         r"Not solved, after 2 moves \(no move is left\)")
        self.assertIn("one player",
                      self.damier("play", "row.game", "--players", 2, status=2).stderr)

    def test_moves_are_read_however_they_were_saved(self):
        clean = self.play("connect4", "4\n3\nhistory\n")
        for saved in (b"\xef\xbb\xbf4\r\n\r\n3\r\nhistory", b" 4\t3\xa0history\r",
                      "4\r\n3\r\nhistory\r\n".encode("utf-16")):
            self.assertEqual(self.play("connect4", saved), clean)

    def test_nonsense_changes_nothing_and_quit_stops(self):
        said = self.play("connect4", "9 undi \033[2J quit 4")
        self.assertIn(" 1 2 3 4 5 6 7\n", said)
        self.assertIn("Did you mean undo?", said)
        self.assertNotIn("\033", said)
        self.assertEqual(len(boards(said)), 1)

    def test_a_terminal_gets_colour_unless_it_declines(self):
        for no_colour in ("", "1"):
            ours, theirs = pty.openpty()
            subprocess.run([DAMIER, "play", EXAMPLES / "tictactoe.game"], stdout=theirs, input=b"",
                           env=os.environ | {"TERM": "xterm", "NO_COLOR": no_colour},
                           timeout=HANG, check=True)
            self.assertEqual(b"\033[" in os.read(ours, 4096), not no_colour)
            os.close(ours)
            os.close(theirs)
