"""Known games that are not among the examples, held to arithmetic and to referees written here
from their rule books."""

import itertools
import random

from tests.cli.game_tools import ENGINES, SANITIZED, GameTest
from tests.cli.test_article import ArticleTest

TEEKO = """game "Teeko"
board 5 by 5
sides black, red
piece marker
each side has 4 markers
place marker
place all pieces before moving
move marker: step in any direction
win when 4 in a row
win when 4 in a square
"""
PENTE = """game "Small Pente"
board 6 by 6
sides white, black
piece stone
place stone
take runs of exactly 2 stones in all directions
win when 5 in a row
win when 4 enemy stones are taken
"""
TOUR = """game "The knight's tour"
board 5 by 5
one player
piece knight: N
setup {
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  N . . . .
}
move knight: leap 1 by 2, then remove the square it left
win when board is full
"""
BAGH_CHAL = """game "Bagh-Chal"
board 5 by 5
sides goats, tigers
piece goat: goats g
piece tiger: tigers T
setup {
  T . . . T
  . . . . .
  . . . . .
  . . . . .
  T . . . T
}
goats have 20 goats
place goat
place all pieces before moving
move pieces: step orthogonally
move pieces on dark squares: step diagonally
move tiger: hop orthogonally over goat and take it
move tiger on dark squares: hop diagonally over goat and take it
tigers win when 5 goats are taken
lose when stuck
"""
SMALL = """game "Small"
board 3 by 3
sides white, black
piece man
piece king
place man
"""
WAYS = [way for way in itertools.product((-1, 0, 1), repeat=2) if any(way)]
WINNERS = ("first", "second")


def name(square):
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"


def along(square, way, steps):
    return square[0] + steps * way[0], square[1] + steps * way[1]


def has_row(own, length):
    return any(all(along(square, way, n) in own for n in range(length))
               for square in own for way in WAYS)


def teeko_game(rng):
    """A random game, and its result. The last move of an unfinished one is a fifth marker."""
    pieces, moves = (set(), set()), []
    for ply in range(60):
        own = pieces[ply % 2]
        free = sorted(set(itertools.product(range(5), repeat=2)) - pieces[0] - pieces[1])
        options = [(None, to) for to in free] if ply < 8 else [
            (start, to) for start in sorted(own) for way in WAYS
            if (to := along(start, way, 1)) in free]
        # Keeping together makes a win likely.
        start, to = max(rng.sample(options, min(3, len(options))), key=lambda move, own=own: sum(
            along(move[1], way, 1) in own - {move[0]} for way in WAYS))
        own.discard(start)
        own.add(to)
        moves.append(f"{name(start)}-{name(to)}" if start else name(to))
        if has_row(own, 4) or any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= own for x, y in own):
            return WINNERS[ply % 2], " ".join(moves)
    return "illegal 61", " ".join([*moves, name(start)])


def pente_game(rng):
    pieces, pairs, moves = (set(), set()), [0, 0], []
    while free := sorted(set(itertools.product(range(6), repeat=2)) - pieces[0] - pieces[1]):
        side, to = len(moves) % 2, rng.choice(free)
        own, enemy = pieces[side], pieces[1 - side]
        own.add(to)
        moves.append(name(to))
        for way in WAYS:
            pair = {along(to, way, 1), along(to, way, 2)}
            if pair <= enemy and along(to, way, 3) in own:
                enemy -= pair
                pairs[side] += 1
        if has_row(own, 5) or pairs[side] >= 2:
            return WINNERS[side], " ".join(moves)
    return "draw", " ".join(moves)


class Rules(GameTest):
    def assert_replays(self, text, cases):
        results, games = zip(*cases)
        for engine in ENGINES:
            self.assertEqual(self.replay(self.write("x.game", text), games, engine), list(results))

    def assert_agrees(self, text, random_game):
        rng = random.Random(1)
        cases = [random_game(rng) for _ in range(8 if SANITIZED else 40)]
        self.assertLessEqual(set(WINNERS), {result for result, _ in cases})
        self.assert_replays(text, cases)

    def test_teeko(self):
        self.assert_agrees(TEEKO, teeko_game)

    def test_pente(self):
        self.assert_agrees(PENTE, pente_game)

    def test_bagh_chal_opens_as_counted_by_hand(self):
        # 21 places for the goat. Each tiger then has 3 moves: a goat beside it turns a step into a
        # hop, and one further off is in no tiger's way.
        for engine in ENGINES:
            self.assertEqual(self.perft(self.write("x.game", BAGH_CHAL), 2, engine), [21, 21 * 12])

    def test_a_knight_has_304_tours_from_the_corner_of_five_by_five(self):
        # Of the 1,728 directed tours of OEIS A165134.
        game = self.write("x.game", TOUR)
        self.assertEqual(self.perft(game, 25)[-2:], [304, 0])
        self.assertEqual(self.perft(game, 8, "z80"), self.perft(game, 8))

    def test_a_removed_square_does_not_hold_the_piece_that_a_goal_wants_there(self):
        text = ('game "x"\nboard 3 by 1\none player\npiece peg: p\nsetup {\np p .\n}\n'
                "move peg: step right onto empty or enemy, then remove the square it left\n"
                "win when position is {\n. p p\n}\n")
        self.assert_replays(text, [("second", "a1-b1 b1-c1")])

    def test_a_side_whose_stock_has_run_out_is_stuck(self):
        text = SMALL + "white has 2 men\nblack has 3 men\nlose when stuck"
        for engine in ENGINES:
            self.assertEqual(self.perft(self.write("x.game", text), 5, engine),
                             [9, 9 * 8, 9 * 8 * 7, 9 * 8 * 7 * 6, 0])
        self.assert_replays(text, [("second", "a1 a2 a3 b1")])

    def test_a_stock_stops_the_fast_path_for_drops(self):
        text = SMALL.replace("place", "drop") + "each side has 2 men\nwin when 3 in a row"
        self.assert_replays(text, [("draw", "1 2 1 2"), ("illegal 5", "1 2 1 2 1")])

    def test_pieces_in_hand_are_left_but_are_not_on_any_square(self):
        text = SMALL + "each side has 3 men\ntake neighbouring men\n"
        self.assert_replays(text + "lose when at most 1 man is left",
                            [("unfinished", "a1 a2"), ("second", "a1 a2 c1 c2")])
        self.assert_replays(text + "win when all men are on rank 1",
                            [("unfinished", "a1 a3 b1 b3"), ("first", "a1 a3 b1 b3 c1")])

    def test_a_side_with_no_piece_does_not_have_them_all_anywhere(self):
        self.assert_replays(SMALL + "take neighbouring men\nwin when all men are on corners",
                            [("unfinished", "b2 b1"), ("first", "b2 b1 a1")])

    def test_only_the_kind_named_is_counted_or_landed_on(self):
        text = SMALL + "promote man to king on centre\n"
        self.assert_replays(text + "most kings wins after 3 moves",
                            [("second", "a1 b2 a2"), ("draw", "a1 b1 a2")])
        self.assert_replays(text + "move man: step orthogonally onto enemy king\nlose when stuck",
                            [("unfinished", "a2 b2 a2-b2"), ("illegal 3", "a2 a1 a2-a1")])


class Prose(ArticleTest):
    def test_each_rule_is_told_in_both_languages(self):
        odd = SMALL + """promote man to king on centre
            move man: step orthogonally onto enemy king
            win when all kings are on edge
            most kings wins after 9 moves"""
        for text, language, phrases in [
            (TEEKO, "en", ["Each side has only 4 markers for the whole game.", "still has one in "
                           "hand", "four of its markers form a square"]),
            (TEEKO, "fr", ["Chaque camp n’a que 4 ", "tant qu’il lui en reste en main"]),
            (BAGH_CHAL, "en", ["The Goats have only 20 goats", "five of the enemy goats have "
                               "been taken"]),
            (PENTE, "en", ["in a line of exactly two stones"]),
            (PENTE, "fr", ["exactement deux pierres", "des pierres adverses ont été prises"]),
            (odd, "en", ["onto an enemy king", "each of its kings stands on", "more kings wins"]),
            (odd, "fr", ["sur un roi adverse", "chacun de ses rois se trouve",
                         "plus de rois gagne"]),
        ]:
            article = self.article(text, "--language", language)
            self.assert_explains_everything(article)
            for phrase in phrases:
                self.assertIn(phrase, " ".join(article.split()))
