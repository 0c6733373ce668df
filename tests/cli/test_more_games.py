"""Known games written from the manual alone, which mix the primitives as no example does."""

from tests.cli.game_tools import DATA, ENGINES, GameTest, table

KNOWN = DATA / "known"

# These counts and known/playouts.tsv come from a referee in Python, written from each game's rules
# with no sight of the compiler.
PERFT = {
    "chinese": [14, 196, 4648, 110224],
    "losalamos": [10, 100, 1212, 14332],
    "neutron": [13, 1026, 58092],
    "notakto": [9, 72, 504, 2736, 9360, 13440, 4320, 0],
    "triangle": [2, 8, 42, 222, 1074, 5072, 21530, 75758],
    "tsoro": [7, 42, 210, 840, 2520, 4320, 7992, 14688, 27864],
    "turkish": [8, 64, 708, 7538, 85090],
    "yote": [30, 870, 27180],
}
# The largest count that each engine is asked for, so that the slow ones take a moment.
REACH = {"host": 200_000, "z80": 10_000, "basic": 900}


class MoreGames(GameTest):
    def test_every_description_has_figures(self):
        names = {path.stem for path in KNOWN.glob("*.game")}
        self.assertEqual(set(PERFT), names)
        self.assertEqual({row["game"] for row in table("known/playouts.tsv")}, names)

    def test_examples_hold_with_no_warning(self):
        for name in PERFT:
            for engine in ENGINES:
                with self.subTest(game=name, engine=engine):
                    done = self.damier("check", KNOWN / f"{name}.game", "--engine", engine)
                    self.assertRegex(done.stdout, r"no errors, and \d examples? holds?")
                    self.assertEqual(done.stderr, "")

    def test_perft(self):
        for name, counts in PERFT.items():
            for engine, reach in REACH.items():
                depth = next((i for i, count in enumerate(counts) if count > reach), len(counts))
                with self.subTest(game=name, engine=engine):
                    self.assertEqual(self.perft(KNOWN / f"{name}.game", depth, engine),
                                     counts[:depth])

    def test_recorded_games(self):
        for name in PERFT:
            rows = [row for row in table("known/playouts.tsv") if row["game"] == name]
            for engine in REACH:
                with self.subTest(game=name, engine=engine):
                    self.assertEqual(
                        self.replay(KNOWN / f"{name}.game", [row["moves"] for row in rows], engine),
                        [row["result"] for row in rows])

    def test_notakto_is_won_from_the_centre(self):
        # The first player takes the centre, then answers each cross a knight's move away. So the
        # second player makes a row with the sixth cross.
        report = self.damier("balance", KNOWN / "notakto.game", "--depths", "0").stdout
        self.assertIn("a forced win for first in 6 plies, starting with b2", report)
