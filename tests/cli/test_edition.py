"""build --edition basic: its files, its names, and the sentence that chooses them."""

import re

from tests.harness import ROOT, CliTest

EXAMPLES = sorted(ROOT.glob("examples/*.game"))
FOUR = ('game "Four"\nboard 7 by 6\nsides a, b\npiece disc\ndrop disc\n'
        "win when 4 in a row\ndraw when stuck\n")


def variables(listing):
    """Those in small letters. An array has its bracket."""
    code = re.sub(r'"[^"]*"|REM.*|DATA.*|DEFINT a-z|FN[a-z]|ERASE [^:]*', " ", listing)
    return set(re.findall(r"[a-z]+\d*[$!]?\(?", code))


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

    def test_no_example_has_machine_code_or_a_name_with_o_or_l(self):
        for game in EXAMPLES:
            text = self.listing(game)
            self.assertEqual(self.warnings, "")
            self.assertNotRegex(re.sub(r'"[^"]*"|REM.*', "", text), r"CALL|POKE|\|")
            self.assertNotRegex(" ".join(variables(text)), "[ol]")

    def test_the_engine_and_the_screens_share_no_name_by_accident(self):
        def names(folder):
            lines = (ROOT / f"runtime/{folder}/variables.txt").read_text().splitlines()
            return [name for line in lines if line[0] != ";" for name in line.split("|")[0].split()]

        every = names("targets/screens") + names("targets/basic")
        self.assertEqual(len(every), len(set(every)))

    def test_short_cuts_follow_from_the_rules(self):
        five = FOUR.replace("7 by 6", "9 by 7").replace("4 in", "5 in")
        self.assertEqual(re.findall(r"IF ((?:mc|np|hg)\W+\d+)", self.listing(five)),
                         ["np>=5", "mc<9", "hg<5", "mc>=15", "mc>=63", "mc<7"])
        for game, names in [(FOUR.replace("drop", "place"), {"mc"}),
                            (FOUR + "take disc between 2 enemies\n", set()),
                            (FOUR + "squares d3 are missing\n", {"mc"})]:
            self.assertEqual(variables(self.listing(game)) & {"mc", "np", "hg"}, names)
        self.assertNotIn("mc", variables(self.listing(FOUR, "--no-fast-paths")))

    def test_a_name_changes_nothing_else(self):
        def body(text):
            return re.sub(r"REM damier \w+", "", text)

        plain = self.listing(FOUR.replace('"Four"', '"ct b(1) s"'))
        named = self.listing(FOUR.replace('"Four"', '"ct b(1) s"') + (
            "variable RUNS holds the row length\nvariable GRID holds the board\n"
            "variable Cp holds the colour\n"))
        self.assertIn('"ct b(1) s"', named)
        self.assertFalse({"ct", "b(", "s"} & variables(named.replace("Cp", "CP")))
        self.assertEqual(body(plain),
                         body(named).replace("RUNS", "ct").replace("GRID", "b").replace("Cp", "s"))

    def test_the_authors_name_displaces_the_programs_own(self):
        names = variables(self.listing(
            FOUR + "variable X holds the winner\nvariable X2 holds the page\n"))
        self.assertEqual(names & {"x", "x2", "x3", "rs", "pg"}, {"x3"})

    def test_erase_follows_a_displaced_array(self):
        text = self.listing(FOUR.replace("drop", "place") + "variable NB holds the board\n")
        self.assertIn("ERASE nb2:DIM nb2(", text)

    def test_the_z80_edition_is_left_alone(self):
        texts = []
        for extra in ("", "variable D holds the column\n"):
            self.damier("build", self.write("x.game", FOUR + extra))
            texts.append(self.read("x.txt"))
        self.assertEqual(*texts)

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
