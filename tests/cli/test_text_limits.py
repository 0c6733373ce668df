"""The limits on sources, listings, screenshots and blocks, each by its message."""

import random

from tests.harness import ROOT, CliTest
from tests.helpers.png import chunk, comments, png, png_of

GAME = (ROOT / "examples/tictactoe.game").read_text()
ROUTINE = " org &9000\nstart: ret\n"
FOREVER = " rept 50000\n rept 50000\n.here\n endm\n endm\n"


class Limits(CliTest):
    def refused(self, message, *words):
        result = self.damier(*words, status=1)
        self.assertIn(message, result.stderr)
        self.assertEqual(result.stdout, "")

    def test_every_reader_of_listings_has_the_same_limits(self):
        self.write("code.asm", ROUTINE)
        self.write("printed", "10 CLS\n")
        for text, message in [
            ("10 CLS\n\n" * 65536, "in:131071:1: error: a listing has at most 65535 lines"),
            ("10 CLS\n20 '" + "x" * 2**20, "in:2:1: error: a listing has at most 1048576 char"),
            ("10 CLS".ljust(2**24 + 1), "in is larger than the limit of 16 MiB"),
        ]:
            self.write("in", text)
            for command in ("tokenize in -o out", "list in", "typein in code.asm", "print in",
                            "proof printed in", "proof in printed"):
                with self.subTest(command=command, message=message):
                    self.refused(message, *command.split())

    def test_one_statement_cannot_outrun_the_assemblers_limits(self):
        self.write("in", " dw $" + ",$" * 20000)
        self.refused("limit of 24000000 steps", "asm", "in", "-o", "out", "--dialect", "rasm")

    def test_an_assemblers_listing(self):
        self.write("in", "\n" * 1000001)
        self.refused("limit of 1000000 rows", "asm", "in", "-o", "out", "--listing", "list")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["in"])

    def test_routines_and_blocks_have_a_share_of_the_assemblers_limits(self):
        self.write("in", "10 CLS\n")
        self.write("code.asm", FOREVER)
        self.refused("limit of 40 MiB", "typein", "in", "code.asm")
        self.write("x.game", f"{GAME}define Z80 {{\n{FOREVER}}}\n")
        self.refused("limit of 20 MiB", "build", "x.game")

    def test_the_text_of_blocks_and_of_the_teaching_page(self):
        self.write("x.game", f"{GAME}define Z80 {{\n nop ;{'x' * 2**19}\n}}\n")
        self.refused("the blocks of code have more than 524288 bytes", "build", "x.game")
        self.write("x.game", f"{GAME}#{'x' * 2**20}\n")
        self.refused("the page shows at most 1048576", "explain", "x.game")


class Screenshots(CliTest):
    def printed(self, picture, *flags, status=0):
        self.write("in", "10 CLS\n")
        self.write("shot", picture)
        return self.damier("print", "in", "--screenshot", "shot", *flags, status=status)

    def test_damage_is_found_before_the_press_starts(self):
        sound = png(2, 2, b"abc")
        surplus = png_of(1, 1, bytes(4) + random.Random(1).randbytes(200_000))
        for picture in (surplus, png_of(2, 2, bytes(7)), sound[:-12], sound[:20], sound[:8],
                        sound[:8] + sound[33:]):
            refusal = self.printed(picture, "-o", "x.txt", status=1)
            self.assertIn("shot is a damaged PNG file", refusal.stderr)

    def test_every_form_of_png_gives_the_same_page(self):
        """A black pixel, then a white one, or a clear one on the white paper."""
        black, white = bytes(3), b"\xff" * 3
        self.printed(png_of(2, 1, b"\0" + black + white), "-o", "plain.pdf")
        palette = chunk(b"PLTE", black + b"abc") + chunk(b"tRNS", b"\xff\0")
        for form, picture in {
            "16 bits": png_of(2, 1, b"\0" + black * 2 + white * 2, depth=16),
            "1 bit": png_of(2, 1, b"\0\x40", depth=1, colour_type=0),
            "palette": png_of(2, 1, b"\0\0\1", palette, colour_type=3),
            "alpha": png_of(2, 1, b"\0" + black + b"\xffabc\0", colour_type=6),
            "interlaced": png_of(2, 1, b"\0" + black + b"\0" + white, interlaced=True),
        }.items():
            with self.subTest(form):
                self.printed(picture, "-o", "other.pdf")
                self.assertEqual(self.read("other.pdf"), self.read("plain.pdf"))

    def test_comments_make_no_difference(self):
        self.printed(png(2, 2, b"abc"), "-o", "plain.pdf")
        self.printed(png(2, 2, b"abc", comments(500)), "-o", "wordy.pdf")
        self.assertEqual(self.read("wordy.pdf"), self.read("plain.pdf"))
