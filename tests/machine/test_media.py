"""Both founding games, from every medium on every model, as a person would start and play them.
The styles are shared out among the games; DAMIER_SWEEP=1 plays each in both."""

import itertools

from tests.harness import ROOT, Cpc, tokenize
from tests.harness.case import SWEEP
from tests.machine.player import BASIC, COMPACT, MAGAZINE, GameTest

GAMES = ("puissance4", "roy")
STYLES = (MAGAZINE, COMPACT)
ENDINGS = {"first": "Vous gagnez !", "second": "Je gagne !", "draw": "Partie nulle"}


class Media(GameTest):
    overclock = 4

    def play_both(self, model, medium, *styles):
        for seed, (game, own_style) in enumerate(zip(GAMES, styles)):
            for style in STYLES if SWEEP else [own_style]:
                with self.subTest(game, style=style):
                    player = self.at_menu(game, model, medium, options=style)
                    player.choose()
                    _, verdict = self.play_to_the_end(player, seed)
                    self.assertEqual(player.message(), ENDINGS[verdict])
                    player.cpc.close()


class Tape464(Media):
    def test_464(self):
        self.play_both("464", "cdt", COMPACT, MAGAZINE)


class Tape6128(Media):
    def test_after_the_tape_command(self):
        self.play_both("6128", "cdt", MAGAZINE, COMPACT)


class Disk(Media):
    def test_664(self):
        self.play_both("664", "dsk", MAGAZINE, COMPACT)

    def test_6128(self):
        self.play_both("6128", "dsk", COMPACT, MAGAZINE)

    def test_french_6128(self):
        self.play_both("6128f", "dsk", COMPACT, MAGAZINE)

    def test_runs_again_after_escape(self):
        for game, model, options in [
            ("puissance4", "464", MAGAZINE), ("roy", "6128", MAGAZINE), ("roy", "464", COMPACT),
            ("puissance4", "6128", COMPACT + BASIC),
        ]:
            with self.subTest(game, options=options):
                player = self.at_menu(game, model, options=options)
                player.choose()
                player.cpc.press("ESC", "ESC", frames=6, gap=10)
                player.cpc.wait_ready()
                player.cpc.type("MODE 2:RUN\n")
                player.leave_title()
                player.choose()
                self.assertIn("Vous jouez", player.message())
                player.cpc.close()


class Listing(GameTest):
    def test_both_roms_tokenise_the_text_as_the_bas_file(self):
        for game, model, other in (("puissance4", "464", "6128"), ("roy", "6128", "464")):
            cases = [(MAGAZINE, model), (COMPACT, other)]
            if SWEEP:
                cases = itertools.product([*STYLES, COMPACT + BASIC, BASIC], (model, other))
            for options, judge in cases:
                with self.subTest(game, options=options, model=judge):
                    self.build(game, *options)
                    self.assertEqual(tokenize(self.listing, judge), self.program)

    def test_every_character_has_a_key_on_both_keyboards(self):
        typed = set()
        forms = (MAGAZINE, COMPACT + BASIC, COMPACT, MAGAZINE + BASIC)
        for number, game in enumerate(sorted(ROOT.glob("examples/*.game"))):
            for options in forms if SWEEP else forms[2 * (number % 2):][:2]:
                self.build(game, *options, "--no-verify")
                typed |= set(self.listing)
                self.assertLessEqual(max(map(len, self.listing.split("\n"))), 255)
        for model in ("464", "6128f"):
            with Cpc(model) as cpc:
                self.assertLessEqual(typed, set(cpc._layout))
