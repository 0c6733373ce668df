"""What the README, the course and the pages on styles and extras quote is still what damier
writes."""

import re
import shutil

from tests.harness import ROOT, CliTest

COURSE = (ROOT / "docs/course.md").read_text()


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page, re.M | re.S)


class Course(CliTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "examples/puissance4.game", self.folder)

    def test_extracts_are_in_what_damier_writes(self):
        self.damier("build", "puissance4.game")
        self.damier("build", "puissance4.game", "--edition", "basic")
        for kind, name in {"description": "puissance4.game", "basic": "puissance4-basic.txt",
                           "listing": "puissance4.txt", "z80": "puissance4.asm"}.items():
            self.assertTrue(blocks(COURSE, kind))
            for block in blocks(COURSE, kind):
                for extract in block.splitlines() if kind == "basic" else [block.rstrip()]:
                    pattern = ".*".join(map(re.escape, extract.split("...")))
                    self.assertTrue(re.search(pattern, self.read(name).decode()),
                                    f"docs/course.md quotes what {name} lacks:\n{extract}")

    def test_quoted_lines_are_in_the_basic_edition(self):
        self.damier("build", "puissance4.game", "--edition", "basic")
        readme, styles = ((ROOT / name).read_text() for name in ("README.md", "docs/styles.md"))
        self.assertIn(blocks(readme, "description")[0], self.read("puissance4.game").decode())
        shown = blocks(readme, "basic")[0].splitlines()
        self.assertEqual(len(shown), 20)
        to_edit = re.findall(r"\| `(\d+ [^`]+)`", styles)
        self.assertEqual(len(to_edit), 10)
        for line in shown + to_edit + blocks(styles, "basic")[0].splitlines():
            self.assertIn("\n" + line, self.read("puissance4-basic.txt").decode())

    def test_names_and_answers_hold(self):
        self.damier("build", "puissance4.game")
        self.damier("build", "puissance4.game", "--edition", "basic")
        for label in ("think", "make_move"):
            self.assertIn(f"\n{label}:", self.read("puissance4.asm").decode())
        self.assertIn("ld b,ROW-", self.read("puissance4.asm").decode())
        for text in ("DEB=DEB+1", "SYMBOL 129,0,192,240,248,252,252,254,254"):
            self.assertIn(text, self.read("puissance4-basic.txt").decode())

    def test_descriptions_build(self):
        games = blocks(COURSE, "game") + blocks((ROOT / "docs/extras.md").read_text(), "game")
        self.assertGreater(len(games), 3)
        for text in games:
            self.assertEqual(self.damier("explain", self.write("try.game", text)).stderr, "")
