"""Any game on the machine: the examples, unusual rules, the start, and keys pressed at random.

The examples are shared out between the styles, and left after 16 moves; DAMIER_SWEEP=1 plays each
to its end in both. $DAMIER_RANDOM_KEYS sets how many keys each random run presses."""

import os
import random

from tests.harness import KEYS, ROOT, Cpc
from tests.harness.case import SWEEP
from tests.machine.player import BASIC, COMPACT, MAGAZINE, WIDE, GameTest, Player
from tests.machine.test_puissance4 import discs
from tests.machine.test_roy import losses, pieces

ENDINGS = {"first": ("You win!", "Vous gagnez !"), "second": ("I win!", "Je gagne !"),
           "draw": ("A draw", "Partie nulle"), "unfinished": ("Your move", "A vous de jouer")}
EXAMPLES = sorted(path.stem for path in ROOT.glob("examples/*.game")
                  if path.stem not in ("puissance4", "roy", *WIDE))


class WholeGames(GameTest):
    overclock = 4

    def play_out(self, game, most_moves=None):
        """At the end, no two squares with different contents may look alike."""
        player = self.at_menu(game)
        player.choose()
        _, verdict = self.play_to_the_end(player, seed=1, most_moves=most_moves)
        self.assertIn(player.message(), ENDINGS[verdict])
        screen, looks = player.colours(), {}
        for square, cell in player.board().items():
            looks.setdefault(player.square(screen, square), set()).add(cell)
        self.assertEqual([cells for cells in looks.values() if len(cells) > 1], [])
        player.cpc.close()

    def play_examples(self, share):
        for name in EXAMPLES if SWEEP else EXAMPLES[share::2]:
            with self.subTest(name):
                self.play_out(name, most_moves=None if SWEEP else 16)


class MagazineExamples(WholeGames):
    def test_each_is_played_on_a_464(self):
        self.play_examples(0)


class CompactExamples(WholeGames):
    build_options = COMPACT

    def test_each_is_played_on_a_464(self):
        self.play_examples(1)


class UnusualGames(WholeGames):
    def test_drops_into_a_wide_grid_with_missing_squares(self):
        self.play_out(self.write("wide.game", """game "Wide: \\"a\\", <b>"
            board 11 by 4
            sides black, green
            piece disc
            squares a4, a3, e1, e2, e3, e4, g2 are missing
            drop disc
            win when 3 in a row
            draw when stuck"""))

    def test_four_kinds_that_leap_promote_and_are_collected(self):
        self.play_out(self.write("court.game", """game "A Small Court of Many Different Pieces"
            board 5 by 5
            sides red, blue
            piece pawn: red p, blue q
            piece horse: red h, blue i
            piece tower: red t, blue u
            piece queen: red x, blue y
            squares c3 are missing
            setup {
              u i y i u
              q . q . q
              . . . . .
              p . p . p
              t h x h t
            }
            move pawn: step forward onto empty or enemy
            move horse: leap 1 by 2 onto empty or enemy
            move tower, queen: slide orthogonally onto empty or enemy
            promote pawn to tower on last rank
            win when 3 towers, horses in a row
            lose when no queens are left
            lose when stuck
            draw after 24 moves
            show captures
            keep silent"""))


class Start(GameTest):
    """From RUN, in the CPC's own time."""

    TITLES = {"roy": "Jeu du Roy", "puissance4": "Puissance 4"}

    def check(self, folders, options, title_limit, key_limit):
        for game in (ROOT / folder / f"{name}.game" for folder in folders for name in self.TITLES):
            self.build(game, *options)
            with self.subTest(game), Cpc("464") as cpc:
                cpc.set_program(self.program)
                player = Player(cpc, self.outline)
                cpc.type("RUN")
                start = cpc.time
                cpc.press("RETURN")
                cpc.wait_for(self.TITLES[game.stem], poll=1)
                self.assertLessEqual(cpc.time - start, title_limit)
                cpc.press("SPACE")
                cpc.wait_until(lambda: not cpc._queued())
                self.assertLessEqual(cpc.time - start, key_limit)
                player.settle()
                self.assertEqual(len(player.options()), 2)

    def test_the_compact_style_shows_its_title_and_accepts_a_key_in_time(self):
        self.check(["examples", "tests/data/games"], COMPACT, 1, 3.5)

    def test_so_does_the_magazine_style(self):
        self.check(["examples", "tests/data/games"], MAGAZINE, 2, 5)

    def test_so_does_the_basic_edition(self):
        self.check(["examples"], BASIC, 2, 5)


class RandomKeys(GameTest):
    def rattle(self, game, model, style, is_sound):
        """Mostly the game's own keys, so that games get played; any key at all but ESC."""
        chance = random.Random(model + game)
        useful = [KEYS[name] for name in ("UP", "DOWN", "LEFT", "RIGHT", "SPACE", "FIRE", "JOYUP",
                                          "JOYDOWN", "JOYLEFT", "JOYRIGHT")]
        others = [number for number in range(80) if number != KEYS["ESC"]]
        player = self.start(game, model, options=style)
        player.wait_for("Appuyez sur une touche")
        begun = 0
        for count in range(1, 1 + int(os.environ.get("DAMIER_RANDOM_KEYS", 150))):
            key = chance.choice(useful if chance.random() < 0.7 else others)
            shift = [KEYS[chance.choice(("SHIFT", "CTRL"))]] * (chance.random() < 0.05)
            player.cpc._set_keys([key] + shift)
            player.cpc.frames(chance.randint(2, 5))
            player.cpc.hold()
            player.cpc.frames(chance.randint(2, 6))
            if count % 25 == 0:
                player.settle(60, player.turn_page)
                if not player.shows("puis ESPACE"):
                    begun += 1
                    is_sound(player)
        self.assertGreater(begun, 0)

    def test_puissance_4(self):
        def is_sound(player):
            grid = discs(player)
            self.assertTrue(all(rank == 0 or (file, rank - 1) in grid for file, rank in grid))
            self.assertIn(2 * list(grid.values()).count(24) - len(grid), (0, 1))

        for model, style in (("464", MAGAZINE), ("6128", COMPACT)):
            self.rattle("puissance4", model, style, is_sound)

    def test_roy(self):
        def is_sound(player):
            board = {square: {0: None, 1: "w", 2: "b", 6: "K"}[cell]
                     for square, cell in player.board().items()}
            shown, hidden = pieces(player), {player.square_in("hand"), player.square_in("held")}
            for square in set(board) - hidden:
                self.assertEqual(shown.get(square), board[square])
            everyone = "".join(filter(None, board.values())) + losses(player)
            self.assertEqual("".join(sorted(everyone)), "K" + "b" * 8 + "w" * 16)

        for model, style in (("464", COMPACT), ("6128", MAGAZINE)):
            self.rattle("roy", model, style, is_sound)
