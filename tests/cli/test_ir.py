"""`damier ir`."""

import re

from tests.cli.game_tools import EXAMPLES, GameTest
from tests.harness import ROOT

FLANKS = """game "Flanks"
board 5 by 5
sides white, black
piece soldier: white w, black b
setup {
  b b b b b
  . . . . .
  . . . . .
  . . . . .
  w w w w w
}
move soldier: step orthogonally
take soldier between 2 enemies
lose when stuck
"""


class Ir(GameTest):
    def test_the_manuals_example_is_what_it_prints(self):
        manual = (ROOT / "docs/ir.md").read_text()
        shown = re.search(r"(?ms)^    EACH_DIRECTION.*?ADD_VICTIM taken$", manual)[0]
        self.write("x.game", FLANKS)
        printed = self.damier("ir", "x.game").stdout
        self.assertIn("# x.game:13: take soldier between 2 enemies\n  BLOCK\n" + shown, printed)

    def test_the_manual_has_every_instruction_and_quotes_real_code(self):
        manual = (ROOT / "docs/ir.md").read_text()
        table = (ROOT / "compiler/rules/ir/instructions.h").read_text()
        names = set(re.findall(r"(?m)^ +X\((\w+),", table))
        self.assertIn("OFFER", names)
        self.assertEqual(names - set(re.findall(r"`([A-Z_]+)", manual)), set())
        self.assertIn(re.search(r"(?s)```c\n(.*?)```", manual)[1],
                      (ROOT / "compiler/rules/sentences/chains.c").read_text())

    def test_regions_are_rectangles_and_leaps_are_files_and_ranks(self):
        self.write("x.game", FLANKS + "move soldier: leap 1 by 2 forward ending on edge")
        printed = self.damier("ir", "x.game").stdout
        self.assertIn("IN a1 to e1, a2 to a5, e2 to e5, b5 to d5\n", printed)
        self.assertIn("EACH_DIRECTION [(+1 +2), (-1 +2), (+2 +1), (-2 +1) | (-1 -2)", printed)

    def test_every_rule_of_draughts_stands_behind_some_part(self):
        path = EXAMPLES / "draughts.game"
        printed = self.damier("ir", path).stdout
        rules = re.findall(r"(?m)^(?:move|must|promote|lose|draw) .*", path.read_text())
        self.assertEqual(len(rules), 9)
        for rule in rules:
            self.assertIn(f": {rule}\n", printed)

    def test_it_says_what_is_proved(self):
        fills = "a move adds a piece, and changes nothing else"
        self.assertIn(fills, self.damier("ir", EXAMPLES / "gomoku.game").stdout)
        self.assertNotIn(fills, self.damier("ir", EXAMPLES / "reversi.game").stdout)

    def test_a_wrong_description_prints_nothing(self):
        self.write("x.game", FLANKS + "take\n")
        done = self.damier("ir", "x.game", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("x.game:15:5: error", done.stderr)
