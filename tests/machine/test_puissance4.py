"""Puissance 4 on the screen, point by point after the article."""

from tests.machine.player import COMPACT, JOYSTICK, MAGAZINE, GameTest

YELLOW, RED = 24, 6


def discs(player):
    """The colour of each disc, by square, from a pixel that no mark or glint covers."""
    screen = player.colours()
    found = {square: player.square(screen, square)[16 * 11 + 11] for square in player.squares}
    return {square: colour for square, colour in found.items() if colour in (YELLOW, RED)}


def dotted(player):
    screen = player.colours()
    return {square for square, colour in discs(player).items()
            if player.square(screen, square)[16 * 8 + 8] != colour}


def stacked(moves):
    grid = {}
    for ply, move in enumerate(moves):
        file = int(move) - 1
        grid[file, sum(square[0] == file for square in grid)] = (YELLOW, RED)[ply % 2]
    return grid


def legend(player):
    """Each name in the panel, with the colour of the disc beside it."""
    screen, rows = player.colours(), player.cpc.screen().split("\n")
    return {name: player.patch(screen, player.panel.left, number + 1)[16 * 11 + 11]
            for number, row in enumerate(rows) for name in ("VOUS", "MOI", "Jaune", "Rouge")
            if row.endswith(" " + name)}


class TitlePage(GameTest):
    def test_loops_with_falling_discs_until_a_key_empties_the_grid(self):
        player = self.start("puissance4")
        player.wait_for("Appuyez sur une touche")
        player.cpc.wait(2)
        self.assertEqual(player.cpc.mode(), 1)
        self.assertEqual((player.width, player.height), (8, 8))
        self.assertEqual(legend(player), {"VOUS": YELLOW, "MOI": RED})
        self.assertTrue(player.shows("Un nouveau") and player.shows("l'article"))
        counts = [0]

        def started_again():
            counts.append(len(discs(player)))
            return 0 < counts[-1] < max(counts) - 3

        player.cpc.wait_until(started_again, 120, "second game", 50)
        player.leave_title()
        self.assertEqual(discs(player), {})
        player.choose()
        self.assertEqual(discs(player), {})
        self.assertEqual(player.cpc.screen().count("Gains 0"), 2)

    def test_is_drawn_with_redefined_symbols(self):
        player = self.at_menu("puissance4")
        hole = player.square(player.colours(), (0, 0))
        rows = [sum(128 >> x for x in range(8) if hole[16 * y + x] == 0) for y in range(8)]
        self.assertRegex(self.listing, r"SYMBOL \d+," + ",".join(map(str, rows)))
        self.assertIsNone(player.cpc.cells()[player.bottom - 1][player.left - 1].code)


class TwoPeople(GameTest):
    overclock = 2

    def test_four_in_a_row_win_in_every_direction(self):
        player = self.at_menu("puissance4", "6128")
        games = [("1212121", "Jaune", {(0, 0), (0, 1), (0, 2), (0, 3)}),
                 ("15162718", "Rouge", {(4, 0), (5, 0), (6, 0), (7, 0)}),
                 ("12233434484", "Jaune", {(0, 0), (1, 1), (2, 2), (3, 3)}),
                 ("87766565515", "Jaune", {(7, 0), (6, 1), (5, 2), (4, 3)})]
        for moves, winner, line in games:
            player.choose("A deux")
            self.assertEqual(legend(player), {"Jaune": YELLOW, "Rouge": RED})
            player.press(*moves[:-1])
            self.assertEqual(player.message(), winner + " joue")
            self.assertEqual(len(dotted(player)), 1)
            player.press(moves[-1])
            self.assertEqual(discs(player), stacked(moves))
            self.assertEqual(player.message(), winner + " gagne !")
            self.assertEqual(dotted(player), line)
            screen = player.cpc.screen()
            player.press("fire")
        self.assertRegex(screen, "(?s)Jaune.*Gains 3.*Rouge.*Gains 1")

    def test_a_disc_falls_and_a_full_column_refuses_it(self):
        player = self.at_menu("puissance4", controls=JOYSTICK)
        player.choose("A deux")
        player.press("left", "left", "left", "left")  # from the fourth column round to the eighth
        passed = []
        player.press("fire", meanwhile=lambda: passed.extend(reversed(discs(player))))
        ranks = [rank for file, rank in dict.fromkeys(passed) if file == 7]
        self.assertEqual(ranks, sorted(ranks, reverse=True))
        self.assertGreaterEqual(len(ranks), 5)
        player.press(*["fire"] * 8, "9", "0")
        self.assertEqual(discs(player), stacked("8" * 8))
        self.assertEqual(player.message(), "Cette colonne est pleine")

    def test_a_full_grid_is_a_draw(self):
        self.write("small.game", f'variant of "{self.example("puissance4")}"\nboard 3 by 3\n')
        player = self.at_menu(self.folder / "small.game")
        player.choose("A deux")
        player.press(*"123" * 3)
        self.assertEqual(player.message(), "Partie nulle")

    def test_the_digits_need_no_shift_on_a_french_keyboard(self):
        for style in (MAGAZINE, COMPACT):
            player = self.at_menu("puissance4", "6128f", options=style)
            player.choose("A deux")
            player.press("&", "{", '"', "'", "(", "]", "}", "!", "1", "8")
            self.assertEqual(discs(player), stacked("1234567818"), style)


class AgainstTheComputer(GameTest):
    def test_the_screen_follows_the_referee_move_by_move(self):
        player = self.at_menu("puissance4")
        player.choose("Vous et moi", "Oui")
        self.assertEqual(legend(player), {"VOUS": YELLOW, "MOI": RED})
        self.play_to_the_end(player, 7,
                             lambda moves: self.assertEqual(discs(player), stacked(moves)))

    def test_it_may_go_first_and_keys_pressed_as_it_thinks_make_no_move(self):
        player = self.at_menu("puissance4", "6128")
        player.press("fire", "down", "fire", "up")
        player.cpc.press("SPACE")
        player.wait_for("Je réfléchis...")
        while player.shows("Je réfléchis..."):
            player.cpc.press("1", "SPACE", frames=2, gap=1)
            if discs(player):
                break
        player.settle()
        self.assertEqual(player.message(), "Vous jouez Rouge. A vous de jouer")
        self.assertEqual(legend(player), {"MOI": YELLOW, "VOUS": RED})
        self.assertEqual(list(discs(player).values()), [YELLOW])

    def test_the_board_and_the_disc_in_hand_are_quick(self):
        for style in (MAGAZINE, COMPACT):
            with self.subTest(style):
                player = self.at_menu("puissance4", options=style)
                player.press(*["fire"] * (self.outline.questions - 1))
                self.assertLessEqual(player.drawing_time("SPACE", 100), 1.5)
                self.assertEqual(player.message(), "Vous jouez Jaune. A vous de jouer")
                self.assertLessEqual(player.drawing_time("RIGHT", 25), 0.2)

    def test_games_differ_from_one_run_to_the_next(self):
        games = set()
        for hesitation in (0, 3, 6):  # the title page looks at the keys between its steps
            player = self.start("puissance4")
            player.wait_for("Appuyez sur une touche")
            player.cpc.wait(hesitation)
            player.leave_title()
            player.choose()
            player.press(*"1818")
            games.add(str(discs(player)))
            player.cpc.close()
        self.assertGreater(len(games), 1)
