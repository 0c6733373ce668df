"""Descriptions as people write and save them: what is said of wrong ones, variants, limits, and
the manual's examples."""

import re
import unicodedata

from tests.cli.game_tools import DATA, EXAMPLES, GameTest, perft_counts
from tests.harness import ROOT

LANGUAGE = ROOT / "tests/data/language"
BASE = (LANGUAGE / "base.game").read_text()
ROY = (DATA / "roy.game").read_text()
P4 = (DATA / "puissance4.game").read_text()
MESSAGE = re.compile(r"((\S+:)?\d+:\d+: )?(error|warning|note): ")


class LanguageTest(GameTest):
    def check(self, text, status=0):
        self.write("x.game", text)
        return self.damier("check", "x.game", status=status).stderr


class Messages(LanguageTest):
    def said_of(self, lines, status):
        """The messages, with lines counted from after `variant of`."""
        said = self.check("\n".join(['variant of "base.game"', *lines, ""]), status)
        said = re.sub(r"(?m)^x\.game:(\d+)", lambda line: str(int(line[1]) - 1), said)
        return [line.strip() for line in said.splitlines() if MESSAGE.match(line.strip())]

    def test_each_case(self):
        self.write("base.game", BASE)
        cases = (LANGUAGE / "messages.txt").read_text().strip().split("\n\n")
        for case in (case for case in cases if not case.startswith("#")):
            with self.subTest(case):
                lines = [line for line in case.splitlines() if not MESSAGE.match(line)]
                said = self.said_of(lines, int("error: " in case))
                if "for example" not in case:
                    said = [line for line in said if not re.match("note: (for example|or):", line)]
                self.assertEqual(said, case.splitlines()[len(lines):])

    def test_a_message_shows_its_line_and_a_right_form(self):
        self.assertEqual(self.check(P4.replace("drop disc", "\tdrop dics"), 1), """\
x.game:6:7: error: 'dics' does not fit here; did you mean 'disc'?
   drop dics
        ^~~~
  note: for example: drop disc
""")

    def test_what_is_lacking_is_named(self):
        self.assertIn("x.game:1:1: error: the description has no 'game' sentence",
                      self.check("", 1))
        self.assertIn("x.game:2:1: error: no sentence starts with 'baord'; did you mean 'board'?",
                      self.check(P4.replace("board", "baord"), 1))
        self.assertIn("x.game:3:7: error: no sentence gives yellow a move",
                      self.check(P4.replace("drop disc", ""), 1))
        self.assertIn("x.game:9:1: error: only a variant can remove",
                      self.check(P4 + "without draw\n", 1))

    def test_what_a_game_of_numbers_cannot_say(self):
        for name, old, new, said in [
            ("awale", "4 seeds", "9 seeds", "error: these heaps hold 108 in all"),
            ("awale", "6 by 2", "4 by 3", "error: sowing needs a plain board of one or two"),
            ("awale", "own rank 1", "rank 1", "with pits that both sides sow from"),
            ("awale", "own rank 1", "own rank 1 except rank 1", "a side that has no pit"),
            ("kalah", "6 by 2", "6 by 1", "no pit has another opposite it"),
            ("marienbad", "1 3 5 7", "1 3 5 100", "must be from 0 to 99, not 100"),
            ("marienbad", "1 3 5 7", "1 3 x 7", "this picture has numbers"),
            ("marienbad", "1 3 5 7", "13 5 7", "this row has 3 squares, but the board is 4 wide"),
            ("marienbad", "take any", "# take any", "no sentence sows a heap, or takes from one"),
            ("marienbad", "no matches are left", "3 in a row", "of a game with heaps"),
            ("taquin", "step orthogonally", "copy orthogonally", "with numbered pieces"),
            ("solitaire", "one player", "one player\npass when stuck", "with one player"),
        ]:
            with self.subTest(new):
                text = (EXAMPLES / f"{name}.game").read_text()
                text = re.sub(r"(?s)\nexample .*", "", text).replace(old, new)
                self.assertIn(said, self.check(text, 1))

    def test_what_is_not_text_is_named(self):
        self.assertIn("x.game:1:1: error: this is a control", self.check("\x1b[1m" + P4, 1))
        self.assertIn("x.game:9:1: error: this is a NUL", self.check(P4 + "\0x", 1))


class Building(LanguageTest):
    def files(self, folder):
        return {path.name: path.read_bytes() for path in (self.folder / folder).iterdir()}

    def test_a_wrong_description_leaves_earlier_files_alone_and_writes_none(self):
        self.write("x.game", P4)
        self.damier("build", "x.game", "-o", "old")
        before = self.files("old")
        for wrong in ("win when\n", "example { yellow plays 1 and wins }\n"):
            self.write("x.game", P4 + wrong)
            for folder in ("old", "new"):
                said = self.damier("build", "x.game", "-o", folder, status=1).stderr
                self.assertRegex(said, r"^x\.game:9:\d+: error: ")
        self.assertEqual(self.files("old"), before)
        self.assertFalse((self.folder / "new").exists())

    def test_a_game_too_big_for_the_machine_is_refused(self):
        lines = ['game "Vast"', "board 15 by 15", "sides white, black"]
        lines += [f"piece {kind}: white {kind}, black {kind.upper()}" for kind in "wxyz"]
        lines += ["setup {", "WXYZ" + "." * 11, *["." * 15] * 13, "wxyz" + "." * 11, "}"]
        lines += [f"move pieces: leap {n} by {n // 2} or {n} by {n} or {n} by 0 onto empty or enemy"
                  for n in range(2, 15)]
        lines += [f"only {kind} may stop on c{n + 5}" for n, kind in enumerate("wxyz")]
        self.write("x.game", "\n".join([*lines, "must take", "lose when stuck"]))
        said = self.damier("build", "x.game", "-o", "out", status=1).stderr
        self.assertRegex(said, r"^x\.game:1:6: error: this game is too big for the machine")
        self.assertFalse((self.folder / "out").exists())

    def test_every_way_of_saving_gives_the_same_bytes(self):
        clean = ROY.replace("Le Jeu du Roy", "Le Roy assiégé") + "example { white plays e2-f2 }\n"
        curly = re.sub(r'"(.*)"', r"“\1”", clean)
        ways = {
            "again": clean.encode(),
            "bom": clean.encode("utf-8-sig"),
            "crlf": clean.replace("\n", "\r\n").encode(),
            "cr": clean.replace("\n", "\r").encode(),
            "tabs": re.sub(r"(?m)^  |(?<=[:.]) ", "\t", clean).encode(),
            "trailing blanks": clean.replace("\n", "  \n").encode(),
            "no last newline": clean.strip().encode(),
            "padding": clean.encode() + b"\x1a\0\0\0",
            "windows-1252": curly.encode("cp1252"),
            "utf-16": clean.encode("utf-16"),
            "utf-16 big-endian": ("\ufeff" + clean).encode("utf-16-be"),
            "curly quotes": curly.encode(),
            "guillemets": re.sub(r'"(.*)"', "«\u00a0\\1\u00a0»", clean).encode(),
            "no-break spaces": clean.replace(" ", "\u00a0").encode(),
            "decomposed accents": unicodedata.normalize("NFD", clean).encode(),
            "capitals": re.sub(r"\b(game|board|by|sides|piece|setup|move|slide|take|when|wins)\b",
                               lambda word: word[0].upper(), clean).encode(),
            "brace on its own line": clean.replace(" {", "\n{").encode(),
        }
        self.write("x.game", clean)
        self.damier("build", "x.game", "-o", "clean")
        for way, saved in ways.items():
            with self.subTest(way):
                self.write("x.game", saved)
                self.assertEqual(self.damier("build", "x.game", "-o", way).stderr, "")
                self.assertEqual(self.read(f"{way}/x.bas"), self.read("clean/x.bas"))
        self.assertEqual(self.files("again"), self.files("clean"))


class Names(LanguageTest):
    def test_keywords_can_be_names(self):
        for first, second, soldier, king in [
            ("first", "second", "piece", "square"), ("game", "board", "move", "take"),
            ("dark", "light", "row", "position"), ("left", "right", "step", "corner"),
            ("one", "lines", "fly", "score"), ("up", "down", "then", "groups"),
            ("Bâton", "épée", "écuyer", "preux-chevalier"), ("red", "blue", "a", "the"),
        ]:
            with self.subTest(first):
                names = {"white": first, "black": second, "soldier": soldier, "king": king}
                text = re.sub("|".join(names), lambda name, new=names: new[name[0]], ROY)
                self.assertEqual(self.check(text + f"example {{ {first} plays e2-f2 }}"), "")
                self.assertEqual(self.perft("x.game", 2), perft_counts("roy")[:2])

    def test_a_name_gives_way_where_only_the_keyword_makes_a_sentence(self):
        for name in ("in", "stuck"):
            self.check(P4.replace("disc", name))
            self.assertEqual(self.replay("x.game", ["1 2 1 2 1 2 1"]), ["first"])

    def test_a_region_of_the_author_hides_the_built_in_one(self):
        self.check(ROY + "region edge: e6\nexample {\nwhite soldier on a1\nking on e5\n"
                   "black plays e5-e6 and wins\n}")

    def test_a_region_does_not_take_over_the_start_of_a_sentence(self):
        names = "region whites: e5\nregion take: e1\nempty whites or take is hostile\n"
        self.assertEqual(self.check(ROY.replace("white wins", "whites win") + names), "")
        self.assertEqual(self.check(ROY + names + "take is hostile\nwhites are hostile"), "")

    def test_a_side_can_have_the_name_of_its_only_piece(self):
        text = (EXAMPLES / "foxhounds.game").read_text()
        self.assertEqual(self.check(text.replace("quarry", "fox").replace("pack", "hounds")), "")
        self.assertEqual(self.perft("x.game", 5), perft_counts("foxhounds")[:5])
        self.assertIn("warning: in a rule, 'soldiers' means all of that side's pieces",
                      self.check(ROY.replace("black", "soldiers")))

    def test_sentences_come_in_any_order(self):
        self.check("\n".join(reversed(P4.splitlines())))
        self.assertEqual(self.perft("x.game", 3), [8, 64, 512])

    def test_a_comment_in_a_block_can_hold_braces_and_quotes(self):
        self.assertEqual(self.check(P4 + 'example { # a } and a "\nyellow plays 1 # {\n}'), "")


class Variants(LanguageTest):
    def test_a_variant_of_a_variant_in_another_folder(self):
        self.write("games/p4.game", P4)
        self.write("games/small/three.game",
                   'variant of "../p4.game"\nboard 4 by 3\nwin when 3 in a row instead of 4 in')
        self.check('variant of "games/small/three.game"\nplace disc instead of drop')
        self.assertEqual(self.replay("x.game", ["a3 a1 b3 b1 c3", "1", "e1"]),
                         ["first", "illegal 1", "illegal 1"])

    def test_a_replacement_keeps_its_place_and_an_addition_comes_last(self):
        self.write("p4.game", P4.replace("draw when stuck", "lose after 7 moves"))
        game = ["1 2 1 2 1 2 1"]
        self.check('variant of "p4.game"\nwin when 4 in a row vertically instead of win')
        self.assertEqual(self.replay("x.game", game), ["first"])
        self.check('variant of "p4.game"\nwithout win\nwin when 4 in a row vertically')
        self.assertEqual(self.replay("x.game", game), ["second"])

    def test_without_leaves_the_parents_examples_behind(self):
        self.check(f'''variant of "{EXAMPLES}/roy.game"\nwithout sacrifice\nexample {{
            white soldiers on b3, h8\nblack soldiers on a1, c1\nking on e5
            white plays b3-b1\n}}''')
        self.assertIn("1 example holds", self.damier("check", "x.game").stdout)

    def test_without_every(self):
        self.write("roy.game", ROY)
        self.check('''variant of "roy.game"\nwithout every take\nwithout white wins\nexample {
            white soldiers on b3, d1\nblack soldier on c3\nking on f6\nwhite plays d1-d3\n}''')


class Limits(LanguageTest):
    def test_a_parent_that_cannot_be_had(self):
        self.write("y.game", 'variant of "x.game"')
        for parent, said in [("x.game", "its own ancestor"), ("y.game", "its own ancestor"),
                             ("./x.game", "its own ancestor"), ("z.game", "cannot read z.game"),
                             ("-", "cannot read ./-"), (".", "cannot read")]:
            self.assertRegex(self.check(f'variant of "{parent}"', 1), rf"game:1:12: .*{said}")

    def test_nesting(self):
        self.write("1.game", P4)
        for generation in range(2, 257):
            self.write(f"{generation}.game", f'variant of "{generation - 1}.game"')
        self.damier("check", "256.game")
        self.assertIn("nest too deeply", self.check('variant of "256.game"', 1))

    def test_size(self):
        padding = "#" * 1023 + "\n"
        self.check(P4 + padding * 16383)
        self.assertIn("larger than the limit", self.check(P4 + padding * 16384, 1))
        self.write("half.game", P4 + padding * 9000)
        self.assertIn("bytes in all", self.check('variant of "half.game"\n' + padding * 9000, 1))

    def test_too_much_of_anything(self):
        for text, said in [
            ("draw when stuck\n" * 40_000, "the description is too long"),
            ("setup {" + ".\n" * 200_000 + "}", "the description is too long"),
            ("place disc on " + "beside " * 600 + "a1", "this sentence is too long"),
            ("x" * 100_000, "this word is too long"),
            ('credit "' + "x" * 100_000 + '"', "this string is too long"),
            ("{" * 100_000, "not closed before the next one"),
            ("setup {" + '\\"}{' * 100_000, "this { is never closed"),
            ("“\\" * 100_000, "this string has no closing quote"),
            ("draw when stuck\n" * 24, "at most 24 sentences like this one"),
            ("".join(f"region zone{n}: a1\n" for n in range(65)), "at most 64 regions"),
            ("what\n" * 1000, "only the first 50 errors"),
        ]:
            with self.subTest(said):
                self.assertIn(said, self.check(P4 + text, 1))

    def test_long_sentences_that_nearly_fit_a_change(self):
        self.write("long.game", P4 + ("a " * 499 + "\n") * 90 + "a " * 200 + "b\n")
        said = self.check('variant of "long.game"\n' + f"without {'a ' * 99}b\n" * 2, 1)
        self.assertRegex(said, r"^x\.game:3:9: error: no sentence of the parent has these words")

    def test_chains_without_number_stop_no_command(self):
        rows = ["".join("b" if x % 2 or y % 2 else "." for x in range(11)) for y in range(11)]
        self.write("x.game", """game "Lattice"\nboard 11 by 11\nsides white, black
            piece man: white w, black b\nmove man: hop in all directions over enemy and take it
            must keep hopping\nlose when stuck\nsetup {\nw""" + "\n".join(rows)[1:] + "}")
        self.assertIn('RUN"X"', self.damier("build", "x.game").stdout)
        self.damier("explain", "x.game", "-o", "x.html")
        report = self.damier("balance", "x.game", "--player", "depth=2", "--against", "random",
                             "--games", 2, "--side", "white", "--record", "games.txt").stdout
        self.assertIn("depth 2", report)
        self.assertEqual(self.replay("x.game", self.read("games.txt").decode().splitlines()),
                         ["first"] * 2)


class Manual(LanguageTest):
    """Each block of the page is a description. Its first line names it if it has variants."""

    PAGE = (ROOT / "docs/language.md").read_text()
    BLOCKS = re.findall(r"(?ms)^```game\n(.*?)^```", PAGE)

    def test_its_descriptions_hold_on_the_z80(self):
        for text in self.BLOCKS:
            with self.subTest(text):
                name = re.match(r"# (\S+\.game)", text)
                path = self.write(name[1] if name else "x.game", text)
                self.assertEqual(self.damier("check", path, "--engine", "z80").stderr, "")

    def test_it_shows_every_word_of_the_rules(self):
        grammar = (ROOT / "compiler/language/grammar.y").read_text()
        rules = grammar[grammar.index("\ndeclaration:"):grammar.index("/* Opponents and levels")]
        keywords = set(re.findall(r'"([a-z]+)"', re.sub(r"(?s)\{.*?\}", "", rules)))
        shown = set(re.findall(r"[a-z]+", "\n".join(self.BLOCKS)))
        self.assertEqual(keywords - shown, set())
