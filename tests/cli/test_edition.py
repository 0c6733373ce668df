"""build --edition basic: its files, its names, and the sentence that chooses them."""

import re

from tests.cli.listings import STYLES, statements_of, variables_of
from tests.harness import ROOT, CliTest

EXAMPLES = sorted(ROOT.glob("examples/*.game"))
FOUR = ('game "Four"\nboard 7 by 6\nsides a, b\npiece disc\ndrop disc\n'
        "win when 4 in a row\ndraw when stuck\n")


class Edition(CliTest):
    def listing(self, game, *options):
        game = self.write("x.game", game) if isinstance(game, str) else game
        self.warnings = self.damier("build", game, "--edition", "basic", *options).stderr
        return self.read(f"{game.stem}-basic.txt").decode("ascii")

    def test_four_files_that_hold_the_same_program(self):
        text = self.listing(FOUR)
        self.assertEqual({path.name for path in self.folder.iterdir()},
                         {"x.game", "x-basic.txt", "x-basic.bas", "x-basic.dsk", "x-basic.cdt"})
        for image in ("x-basic.bas", "x-basic.dsk", "x-basic.cdt"):
            self.assertEqual(self.damier("list", image).stdout, text)
        self.damier("proof", "x.game", "x-basic.dsk", "--edition", "basic")
        self.damier("proof", "x.game", "x-basic.dsk", status=1)

    def test_no_example_has_machine_code_or_a_compact_name_with_o_or_l(self):
        for number, game in enumerate(EXAMPLES):
            for style in STYLES[bool(number % 4):]:
                text = self.listing(game, "--style", style)
                self.assertNotIn("warning", self.warnings)
                self.assertNotRegex(statements_of(text), r"\b(CALL|POKE)\b|\|")
            chosen = set(re.findall(r"(?m)^variable (\w+) holds", game.read_text()))
            self.assertNotRegex(" ".join(variables_of(self, text) - chosen), "[OL]")

    def test_short_cuts_follow_from_the_rules(self):
        names = ("variable MC holds the move count\nvariable NP holds the piece count\n"
                 "variable HG holds the greatest height\n")

        def tests_of(game, *options):
            """Each as its variable and the least value on the upper side of the test."""
            text = self.listing(game + names, "--style", "compact", *options)
            found = re.findall(r"(?:IF|OR|AND) (MC|NP|HG)([<=>]+)(\d+)", text)
            return [f"{name} {int(bound) + (sign in ('>', '<='))}" for name, sign, bound in found]

        five = FOUR.replace("7 by 6", "9 by 7").replace("4 in", "5 in")
        self.assertCountEqual(tests_of(five), ["NP 5", "MC 9", "HG 5", "MC 63", "MC 7"])
        for game, used in [(FOUR.replace("drop", "place"), {"MC"}),
                           (FOUR + "take disc between 2 enemies\n", set()),
                           (FOUR + "squares d3 are missing\n", {"MC"})]:
            self.assertEqual({test[:2] for test in tests_of(game)}, used)
        self.assertEqual(tests_of(FOUR, "--no-fast-paths"), [])

    def test_a_name_changes_nothing_else(self):
        """The names are as long as those that they replace, so lines break in the same places."""
        def body(text):
            return re.sub(r"REM damier \w+", "", text)

        game = FOUR.replace('"Four"', '"COUNT SIDE"')
        plain = self.listing(game)
        named = self.listing(game + "variable TALLY holds the row length\n"
                             "variable GRILL holds the board\nvariable Camp holds the colour\n")
        self.assertIn('"COUNT SIDE"', named)
        self.assertFalse({"COUNT", "BOARD()", "SIDE"} & variables_of(self, named))
        for new, old in ("TALLY", "COUNT"), ("GRILL", "BOARD"), ("Camp", "SIDE"):
            named = named.replace(new, old)
        self.assertEqual(body(plain), body(named))

    def test_the_authors_name_displaces_the_programs_own(self):
        before = variables_of(self, self.listing(FOUR))
        after = variables_of(self, self.listing(
            FOUR + "variable X holds the winner\nvariable X2 holds the page\n"))
        self.assertEqual((before - after, after - before), ({"WINNER", "PAGE"}, {"X2", "X3"}))

    def test_erase_follows_a_displaced_array(self):
        game = FOUR.replace("drop", "place")
        name = re.search(r"ERASE (\w+):DIM \1\(", self.listing(game))[1]
        text = self.listing(game + f"variable {name} holds the board\n")
        self.assertIn(f"ERASE {name}2:DIM {name}2(", text)

    def test_the_z80_edition_takes_the_names_in_the_magazine_style_alone(self):
        for style in STYLES:
            texts = []
            for extra in ("", "variable FILA holds the column\n"):
                self.damier("build", self.write("x.game", FOUR + extra), "--style", style)
                texts.append(self.read("x.txt").decode())
            self.assertEqual(texts[0] == texts[1], style == "compact")
            self.assertEqual("FILA" in variables_of(self, texts[1]), style == "magazine")

    def test_a_variable_that_the_game_lacks_is_a_warning(self):
        self.listing(FOUR.replace("drop", "place") + "variable D holds the column\n")
        self.assertIn("x.game:8:10: warning: this game's program has no variable for the column",
                      self.warnings)

    def test_bad_names_are_located(self):
        for sentences, message in [
            ("variable PEN holds the colour", "8:10: error: BASIC would read a keyword in 'PEN'"),
            ("variable fill holds the board", "8:10: error: BASIC would read a keyword"),
            ("variable FNA holds the board", "8:10: error: BASIC would read a keyword"),
            ("variable 2B holds the board", "8:10: error: a variable's name is a letter"),
            ("variable côté holds the turn", "8:10: error: a variable's name is a letter"),
            ("variable ABCDEFGHI holds the turn", "8:10: error: a variable's name is a letter"),
            ("variable A holds the colum", "8:22: error: no variable holds the colum; did you"),
            ("variable A holds the turn\nvariable a holds the page",
             "9:10: error: the variable A already holds the turn"),
            ("variable A holds the turn\nvariable B holds the turn", "9:10: error:"),
        ]:
            self.write("x.game", FOUR + sentences + "\n")
            self.assertIn("x.game:" + message, self.damier("check", "x.game", status=1).stderr)
