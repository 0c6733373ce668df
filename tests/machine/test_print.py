"""A reader at a 464, with nothing but the printed pages."""

import os
import unittest

from tests.cli.pages import listings_in
from tests.harness import Cpc
from tests.machine.player import COMPACT, MAGAZINE, GameTest, Player


@unittest.skipUnless(os.environ.get("DAMIER_TYPE_IT_ALL"), "set DAMIER_TYPE_IT_ALL: takes minutes")
class Reader(GameTest):
    def test_types_puissance_4_key_by_key_and_plays_it(self):
        self.type_and_play(MAGAZINE)

    def test_does_so_in_the_compact_style(self):
        self.type_and_play(COMPACT)

    def type_and_play(self, style):
        self.build("puissance4", *style)
        self.damier("print", self.game, *style, "-o", "pages.pdf")
        checker, printed = listings_in(self, "pages.pdf")
        with Cpc("464") as cpc:
            for line in checker.lines:
                cpc.command(line)
            cpc.command("CLS:RUN")
            cpc.wait_for("OK", 1)
            cpc.command("NEW")
            for code, line in zip(printed.codes, printed.lines):
                cpc.command("CLS")
                cpc.command(line)
                self.assertIn(f"[{code}]", cpc.screen().replace("\n", ""), line)
            cpc.command("CLS:LIST #8", 300)
            cpc.wait_for(f"={printed.total}", 1)
            self.assertEqual(cpc.program(), self.program)

            cpc.type("RUN\n")
            player = Player(cpc, self.outline)
            player.leave_title()
            player.choose("Vous et moi", "Oui")
            _, verdict = self.play_to_the_end(player, seed=1)
            player.wait_for({"first": "Vous gagnez", "second": "Je gagne",
                             "draw": "Partie nulle"}[verdict])
