"""The page of rules and keys on the screen, the author's own page, and the manual's tables."""

import re

from tests.cli.game_tools import GameTest
from tests.cli.test_frills import FOUR
from tests.harness import ROOT
from tests.helpers.host import Host

BEASTS = """game "Beasts"
board 3 by 3
sides tiger, goats
piece tiger: tiger t
piece goat: goats g
place tiger
place goat
win when 2 in a row
"""
FORMS = [("x.bas", "--edition z80 --style compact"), ("x-basic.bas", "--edition basic")]


class Page(GameTest):
    def screens(self, text, keys, form=FORMS[0]):
        """What the screen reads after each key."""
        self.damier("build", self.write("x.game", text), "--no-verify", *form[1].split())
        screens = []
        with Host(self.read(form[0])[128:]) as cpc:
            cpc.run(8)
            for key in keys:
                cpc.press(key)
                self.assertEqual(cpc.run(60), "waiting")
                screens.append(cpc.screen())
        return screens

    def refusal(self, text):
        return self.damier("check", self.write("x.game", text), status=1).stderr

    def test_it_says_what_wins_and_which_side_you_have(self):
        for form in FORMS:
            with self.subTest(form[1]):
                keys = ["?", " ", " ", "DOWN", " ", " ", "?"]
                title, *_, game = self.screens(BEASTS, keys, form)
                self.assertRegex(title, r"\AYou win when 2 of your \w+ are in a\s+row")
                self.assertIn("You play the tiger if you go first\n", title)
                self.assertIn("You play the goats\n", game)
                self.assertIn("DEL: undo, TAB: hint, ENTER: menu\n", game)

    def test_the_authors_text_stays_text(self):
        text = FOUR + ('say rules: "One, two: \\"three\\" REM \'four\'"\n'
                       'say rules: "{text}:GOTO 10"\n'
                       'say keys: "Any key"\nsay keys: "will do"\n')
        for form in FORMS:
            with self.subTest(form[1]):
                lines = self.screens(text, "?", form)[0].splitlines()
                # The quote and the braces are drawn in place of other signs.
                self.assertRegex(lines[0], r"^One, two: (.)three\1 REM 'four'$")
                self.assertRegex("|".join(lines[1:3]), r"^\|.text.:GOTO 10$")
                self.assertEqual(lines[6:8], ["Any key", "will do"])

    def test_long_rules_put_the_keys_on_a_second_page(self):
        text = FOUR + "".join(f'say rules: "Rule {n}"\n' for n in range(1, 13))
        rules, keys = self.screens(text, "? ")
        self.assertEqual(rules.splitlines()[0:23:22], ["Rule 1", "Rule 12"])
        self.assertRegex(keys, r"\AYou play Yellow")

    def test_a_text_that_does_not_fit_is_pointed_at(self):
        for text, error in [
                ('say rules: "A"\n' * 13, "19:12: error: this text ends on line 25, and the page"),
                ('say keys: "A"\n' * 21, "27:11: error: .* has room for 20 lines"),
                (f'say rules: "{"x" * 40}"', "7:12: error: a word of this text is longer"),
                ('say rules: " "', "7:12: error: this text is empty"),
                ('say rules: "a 日"', "7:15: error: the CPC has no glyph")]:
            with self.subTest(error):
                self.assertRegex(self.refusal(FOUR + text), "x.game:" + error)

    def test_a_variant_does_not_inherit_the_parents_page(self):
        self.write("parent.game", FOUR + 'say rules: "Four wins"\n')
        variant = 'variant of "parent.game"\nwin when 5 in a row instead of 4 in a row\n'
        self.assertRegex(self.screens(variant, "?")[0], r"\AYou win when 5 of your discs")


class Manual(GameTest):
    def test_the_table_has_every_message_in_both_languages(self):
        source = (ROOT / "compiler/language/messages.c").read_text()
        messages = re.findall(r'= \{"([a-z-]+)",\s+\{"(.*?)",\s+"(.*?)"\}\}', source)
        self.assertEqual(len(messages), len(re.findall(r'\[MESSAGE_\w+\] = \{"[a-z-]+",', source)))
        table = (ROOT / "docs/presentation.md").read_text().partition("| `say` | English")[2]
        table = table.split("\n\n")[0].replace("`", "")
        rows = re.findall(r"(?m)^\| (.*) \| (.*) \| (.*) \|$", table)
        self.assertEqual(rows, messages)

    def test_the_table_has_every_frill(self):
        source = (ROOT / "compiler/language/frills.c").read_text()
        table = (ROOT / "docs/presentation.md").read_text().partition("| Frill |")[2]
        self.assertEqual(re.findall(r"(?m)^\| `(.*?)` \|", table.split("\n\n")[0]),
                         re.findall(r'\[FRILL_\w+\] = "(.*?)"', source))
