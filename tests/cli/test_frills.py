"""`leave out`, `--plain`, and the price of each frill."""

import re

from tests.cli.game_tools import EXAMPLES, GameTest
from tests.cli.test_article import ArticleTest

FOUR = """game "Four" as FOUR
board 7 by 6
sides yellow, red
piece disc
drop disc
win when 4 in a row
"""
# What shows in a listing that has the frill.
SIGNS = {"large title": "SYMBOL 255", "sounds": "SOUND", "joystick": r"=88\b", "levels": "Beginner",
         "animation": r"FOR STAGE=", "totals": '"Won"', "frame": "CLG", "marks": r"MARK\$",
         "cursor": r"=242\b", "menu key": "ENTER", "accents": r"SYMBOL 123,",
         "strategy": r"WORTH\("}
EDITIONS = {"z80": "x.txt", "basic": "x-basic.txt"}


class Frills(GameTest):
    def listing(self, text, *words, edition="z80"):
        self.write("x.game", text)
        done = self.damier("build", "x.game", "--no-verify", "--edition", edition, *words)
        self.assertEqual(done.stderr, "")
        return (self.folder / EDITIONS[edition]).read_text()

    def test_a_sentence_removes_its_own_frill_and_no_other(self):
        for edition in EDITIONS:
            signs = {name: sign for name, sign in SIGNS.items()
                     if name != "strategy" or edition == "basic"}
            for frill in signs:
                with self.subTest(frill, edition=edition):
                    listing = self.listing(FOUR + f'call red "Doré"\nleave out {frill}',
                                           edition=edition)
                    # Without a cursor, a joystick has nothing to move.
                    self.assertEqual(
                        [name for name, sign in signs.items() if not re.search(sign, listing)],
                        ["joystick", frill] if frill == "cursor" else [frill])

    def test_plain_is_every_frill_left_out(self):
        plain = self.listing(FOUR, "--plain")
        for sentences in ["leave out every frill", "keep silent\nleave out the Large Title\n"
                          "leave out level, the joystick, total, and animations\n"
                          "leave out the frame, marks, cursor, menu key, accents and strategy"]:
            self.assertEqual(self.listing(FOUR + sentences), plain)

    def test_without_levels_the_computer_plays_at_the_top_one(self):
        levels = "level: looks 1 move ahead, errs by 50\nlevel: looks 5 moves ahead, errs by 3\n"
        self.assertRegex(self.listing(FOUR + levels, "--plain"),
                         r"DEPTH=5:TICKS=\d+:BLUR=3")

    def test_a_variant_may_leave_out_what_its_parent_shows(self):
        roy = f'variant of "{EXAMPLES}/roy.game"\n'
        self.assertEqual(self.listing(roy + "leave out every frill"), self.listing(roy, "--plain"))

    def test_leave_and_frill_are_still_free_as_names(self):
        self.listing(FOUR.replace("disc", "frill").replace("red", "leave") +
                     "leave wins after 9 moves\nleave out sounds")

    def test_a_price_is_what_leaving_it_out_saves(self):
        text = FOUR + "keep silent\n"
        whole = len(self.listing(text))
        report = self.damier("build", "x.game", "--keystrokes").stdout.partition("\nfrill")[2]
        prices = dict(re.findall(r"(?m)^([a-z ]+?)  +(\d+|left out)$", report))
        self.assertEqual(prices.pop("sounds"), "left out")
        self.assertEqual(int(prices.pop("all of them")), whole - len(self.listing(text, "--plain")))
        self.assertEqual(len(prices), len(SIGNS) - 1)
        for frill, price in prices.items():
            self.assertEqual(int(price), whole - len(self.listing(text + f"leave out {frill}")))

    def test_proof_compares_with_the_plain_listing(self):
        self.listing(FOUR, "--plain")
        self.damier("proof", "x.game", "x.dsk", "--plain")
        self.damier("proof", "x.game", "x.dsk", status=1)


class Prose(ArticleTest):
    def test_the_article_speaks_only_of_what_the_game_has(self):
        for language, words in ("en", ["joystick", "Beginner"]), ("fr", ["manette", "Beginner"]):
            whole = self.article(FOUR, "--language", language)
            plain = self.article(FOUR, "--language", language, "--plain")
            self.assert_explains_everything(plain)
            for word in words:
                self.assertIn(word, whole)
                self.assertNotIn(word, plain)
