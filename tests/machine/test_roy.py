"""Le Jeu du Roy on the screen, point by point after the manual."""

import re

from tests.harness import Cpc
from tests.machine.player import BASIC, COMPACT, JOYSTICK, MAGAZINE, GameTest, name_of, square_of

BLACK, BLUE, YELLOW, WHITE = 0, 11, 24, 26
START = {"w": "d1 e1 f1 e2 d9 e9 f9 e8 a4 a5 a6 b5 i4 i5 i6 h5", "b": "e3 e4 e6 e7 c5 d5 f5 g5",
         "K": "e5"}


def position(**pieces):
    return {square_of(name): piece for piece, names in pieces.items() for name in names.split()}


def piece_in(patch):
    """By the middle of the square, which the marks of the last move leave alone."""
    middle = b"".join(patch[16 * y + 4:16 * y + 11] for y in range(3, 12))
    if set(middle) <= {BLUE, YELLOW}:  # there may be a dot
        return None
    return "w" if middle.count(WHITE) > 25 else "K" if WHITE in middle else "b"


def pieces(player):
    screen = player.colours()
    found = {square: piece_in(player.square(screen, square)) for square in player.squares}
    return {square: piece for square, piece in found.items() if piece}


def has_hand(patch):
    """Its palm, at the bottom right."""
    return patch[16 * 12 + 7:16 * 12 + 14] == bytes([YELLOW] * 7)


def hand(player):
    """Where the hand is seen: squares, or the corner."""
    screen = player.colours()
    squares = [square for square in player.squares if has_hand(player.square(screen, square))]
    return list(map(name_of, squares)) + ["corner"] * has_hand(player.patch(screen, 38, 1))


def losses(player):
    """The pieces in the trays."""
    screen = player.colours()
    rows = [row for row in range(11, 20) if screen[8 * (row - 1)][8 * 23] == BLUE]
    patches = [player.patch(screen, column, row)
               for row in rows[::2] for column in range(24, 40, 2)]
    return "".join(filter(None, map(piece_in, patches)))


def after(board, move):
    """The manual's rules, written apart from damier's."""
    def is_enemy(square, piece):
        return square in board and (board[square] == "w") != (piece == "w")

    def flanked(square, way):
        return all(is_enemy((square[0] + k * way[0], square[1] + k * way[1]), board[square])
                   for k in (-1, 1))

    start, end = map(square_of, move.split("-"))
    board = dict(board)
    board[end] = board.pop(start)
    axes, taken = [(1, 0), (0, 1)], set()
    for way in axes + [(-1, 0), (0, -1)]:
        victim = end[0] + way[0], end[1] + way[1]
        if is_enemy(victim, board[end]):
            if all(flanked(victim, axis) for axis in (axes if board[victim] == "K" else [way])):
                taken.add(victim)
    if board[end] != "K" and any(flanked(end, axis) for axis in axes):
        taken.add(end)
    return {square: piece for square, piece in board.items() if square not in taken}


def selected(player):
    """The texts in yellow on blue, in the panel."""
    screen, rows = player.colours(), player.cpc.screen().split("\n")
    return [rows[row][23:].strip() for row in range(3, 21)
            if set(screen[8 * row + 4][184:312]) == {YELLOW, BLUE}]


class Menu(GameTest):
    overclock = 4

    def test_loads_from_tape_with_control_and_enter(self):
        self.build("roy", *COMPACT, "--baud", "3000")
        with Cpc("464", tape=self.stem.with_suffix(".cdt")) as cpc:
            cpc.press("CTRL+ENTER")
            cpc.wait_for("Press PLAY")
            cpc.press("SPACE")
            cpc.wait_for("Un nouveau", 300, poll=50)
            cpc.wait_for("FIL", 1)

    def test_options_with_the_joystick_then_the_board(self):
        player = self.at_menu("roy", "6128", controls=JOYSTICK)
        self.assertEqual(pieces(player), {})
        seen = []
        for count in (2, 3, 3, 2):
            for _ in range(count):
                seen.append(selected(player)[-1].replace("▒", "é").lower())
                player.press("down")
            player.press("right", "left", "up", "down")
            if len(seen) < 10:
                player.press("fire")
        self.assertEqual(seen, ["vous et moi", "a deux", "napoléon", "henri iv", "césar",
                                "débutant", "joueur moyen", "bon joueur", "normale", "waterloo"])
        self.assertEqual(len(selected(player)), 4)

        player.press("fire")
        self.assertEqual(pieces(player), position(**START))
        self.assertTrue(player.shows("VOUS") and player.shows("Napoléon"))

        player.press("RETURN")
        player.choose("César", "Waterloo")
        self.assertTrue(player.shows("César"))
        self.assertNotEqual(pieces(player), position(**START))
        self.assertEqual(sorted(pieces(player).values()), sorted(position(**START).values()))

    def test_accents_look_the_same_on_both_roms(self):
        shapes = []
        for model in ("464", "6128f"):
            player = self.at_menu("roy", model)
            while not player.shows("Débutant"):
                player.press("fire")
            row = player.cpc.screen().split("butant")[0].count("\n")
            shapes.append([line[8 * 25:8 * 26] for line in player.colours()[8 * row:8 * row + 8]])
            player.cpc.close()
        drawn = ["".join(".#"[pixel == YELLOW] for pixel in line) for line in shapes[0]]
        self.assertEqual(drawn[:4], ["....##..", "...##...", "..####..", ".##..##."])
        self.assertEqual(shapes[0], shapes[1])


class Hand(GameTest):
    def test_it_rests_picks_up_carries_and_returns(self):
        player = self.at_menu("roy", controls=JOYSTICK)
        player.choose()
        player.press("left")
        self.assertEqual(hand(player), ["corner"])
        player.press("fire")
        self.assertEqual(hand(player), ["e5"])
        player.press("fire", "down", "fire", "left")  # neither the king nor a black soldier comes
        self.assertEqual(hand(player), ["d4"])
        player.press("down", "down", "right", "fire", "up", "down")  # e2, blocked both ways
        self.assertEqual(hand(player), ["e2"])
        player.press("right", "up")
        self.assertEqual(hand(player), ["f2"])
        self.assertNotIn(square_of("e2"), pieces(player))
        player.press("left", "fire", "up", "down", "down", "left", "fire")  # put back; then d1
        self.assertEqual(player.message(), "A vous de jouer")
        player.press(*["up"] * 5)
        self.assertEqual(hand(player), ["d4"])

        seen, hands = [], set()

        def watch():
            if player.shows("Je réfléchis"):
                seen.append(pieces(player))
                hands.update(hand(player))

        player.press("fire", meanwhile=watch)
        self.assertEqual(seen[0], after(position(**START), "d1-d4"))
        self.assertNotEqual(seen[-1], seen[0])
        self.assertEqual(hands - {"corner"}, set())
        self.assertEqual(hand(player), ["corner"])

    def test_the_menu_is_one_key_away(self):
        player = self.at_menu("roy", "664")
        for keys in ("RETURN", "fire ENTER", "fire down down down fire ENTER"):
            player.choose()
            self.assertEqual(pieces(player), position(**START))
            player.press(*keys.split())
            self.assertEqual(selected(player), ["Reprendre"])

    def test_a_game_is_resumed_and_taken_back(self):
        player = self.at_menu("roy")
        player.choose("A deux")
        board = position(**START)
        for move in "d1-d3", "e7-a7", "f1-f3":
            before, board = board, after(board, move)
            player.press(*move.replace("-", ""))
        player.press("RETURN", "RETURN")
        self.assertEqual((pieces(player), losses(player)), (board, "b"))
        player.press("DEL")
        self.assertEqual((pieces(player), losses(player)), (before, ""))

    def check_pace(self, *options):
        player = self.at_menu("roy", options=options)
        player.press(*["fire"] * (self.outline.questions - 1))
        board_seconds = player.drawing_time("SPACE", 200, square_of("f9"))
        player.settle()
        player.press("fire", "down", "down")
        self.assertLessEqual(player.drawing_time("DOWN", 25, square_of("e2")), 0.2)
        player.press("fire")
        self.assertLessEqual(player.drawing_time("LEFT", 25, square_of("d2")), 0.2)
        return board_seconds

    def test_the_board_and_the_hand_are_quick(self):
        for style, seconds in (MAGAZINE, 1.7), (COMPACT, 1.5):
            with self.subTest(style):
                self.assertLessEqual(self.check_pace(*style), seconds)

    def test_the_hand_is_quick_in_the_basic_edition(self):
        self.check_pace(*BASIC)


class Rules(GameTest):
    overclock = 4

    def with_setups(self, cases):
        text = f'variant of "{self.example("roy")}"\nwithout every setup\n'
        for number, board in enumerate(cases):
            rows = ("".join(board.get((file, rank), ".") for file in range(9))
                    for rank in reversed(range(9)))
            text += f'setup "Cas {number}" {{\n' + "\n".join(rows) + "\n}\n"
        return self.at_menu(self.write("cases.game", text), "6128")

    def test_captures_and_endings_between_two_people(self):
        cases = [  # the position; the moves; the trays; the message
            (position(w="b3 d5 d1", b="c3 d4", K="f6"), "d1-d3", "bb", "Les noirs jouent"),
            (position(w="e4 h8", b="e2", K="e5"), "h8-h7 e2-e3", "w", "Les blancs jouent"),
            (position(w="b3 d1", b="a1 c1", K="e5"), "b3-b1", "wb", "Les noirs jouent"),
            (position(w="a1 c1 d5", b="b3 d1", K="e5"), "d5-d4 b3-b1", "wb", "Les blancs jouent"),
            (position(w="d5 f5 e6 d4", b="e3", K="e5"), "d4-e4", "wK", "Les blancs gagnent !"),
            (position(w="d4", b="g3", K="e7"), "d4-d3 e7-e9", "", "Les noirs gagnent !"),
            (position(w="a2 c2 b4 d2 a1 c1", b="b1", K="b2"), "b4-b3", "", "Les blancs gagnent !"),
            (position(w="d4", b="d6", K="e5"), "d4-d3 d6-d7 d3-d4 d7-d6 " * 2, "", "Partie nulle"),
        ]
        player = self.with_setups([case[0] for case in cases])
        for number, (board, moves, lost, message) in enumerate(cases):
            player.choose("A deux", f"Cas {number}")
            for move in moves.split():
                player.play(move)
                board = after(board, move)
            self.assertEqual((pieces(player), losses(player), player.message().split(".")[0]),
                             (board, lost, message))
            top = player.cpc.screen().split("\n")[:2]
            player.press("RETURN")
        self.assertRegex(top[0], "Les blancs +Gagn.es 2 +Perdues 1")
        self.assertRegex(top[1], "Les noirs +Gagn.es 1 +Perdues 2")

    def test_the_remark_and_the_totals_follow_the_result_and_the_captures(self):
        ring = "d5 f5 e6 d4"
        cases = [(position(w=ring, b="b2", K="e5"), "d4-e4", "sans coup férir", "1 +Perdues 0"),
                 (position(w=ring, b="e3", K="e5"), "d4-e4", "Le Roy est pris", "2 +Perdues 0"),
                 (position(w="d4", b="b2", K="e5"), "d4-d3", "Le Roy court encore", "2 +Perdues 1")]
        player = self.with_setups([case[0] for case in cases])
        for number, (_, move, remark, totals) in enumerate(cases):
            player.choose(f"Cas {number}")
            player.play(move)
            self.assertTrue(player.shows(remark), player.cpc.screen())
            self.assertRegex(player.cpc.screen(), re.compile("^ VOUS +Gagn.es " + totals))
            player.press("fire")
            self.assertFalse(player.shows(remark) or player.shows("Perdues"))

    def test_the_screen_follows_the_referee_move_by_move(self):
        player = self.at_menu("roy")
        self.assertEqual(selected(player), ["Vous et moi"])
        player.choose()
        self.assertEqual((player.width, player.height), (9, 9))

        def compare(moves):
            board = position(**START)
            for move in moves:
                board = after(board, move)
            self.assertEqual(pieces(player), board)
            self.assertEqual(len(losses(player)), 25 - len(board))

        self.play_to_the_end(player, 3, compare)
